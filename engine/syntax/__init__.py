"""From text to CCG derivations."""
