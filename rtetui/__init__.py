"""Textual entailment that shows why."""
