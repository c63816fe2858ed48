"""The ways to answer a problem. Each is a package of its name, loaded when first asked for."""

from importlib import import_module

from engine.errors import EngineError
from engine.methods.inquiry import Method

METHODS = (
    "auto",
    "proof",
    "proof-forest",
    "bos-markert",
    "meaning-factory",
    "commitments",
    "dependency-match",
)


def method_named(name: str) -> Method:
    if name not in METHODS:
        known = ", ".join(METHODS)
        raise EngineError("method", f"There is no method {name!r}; there are {known}.")
    method: Method = import_module(f"{__name__}.{name.replace('-', '_')}").METHOD
    return method
