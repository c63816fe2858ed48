"""Builds the English parser's model. Nothing else imports this package."""
