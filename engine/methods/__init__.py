"""The ways to answer a problem, behind one interface."""

from engine.methods.inquiry import Method
from engine.methods.proof import ProofMethod

METHODS: dict[str, Method] = {"auto": ProofMethod(), "proof": ProofMethod()}
