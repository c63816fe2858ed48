"""Measures of a problem that the learned methods share. Each is named "group: what it is"."""
