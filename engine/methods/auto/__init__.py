"""The default method."""

from engine.methods.proof import METHOD

__all__ = ["METHOD"]
