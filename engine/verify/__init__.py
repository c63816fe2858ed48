"""Checks a claim against a folder of documents."""
