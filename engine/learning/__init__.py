"""Metrics, and what learns from examples."""
