"""Turns dependency trees into CCG derivations."""
