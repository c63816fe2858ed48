"""The few light modules of `engine` and `server` that clients need.

Those names are common, so a user's own `engine.py` or `server.py` may hide ours. The modules
are then loaded by path, under private names.
"""

import builtins
import os
import sys
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import find_spec, module_from_spec, spec_from_loader
from types import ModuleType
from typing import TYPE_CHECKING, Any

__all__ = ["address", "protocol", "results", "wire", "wording"]

_ROOT = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
_PACKAGES = ("engine", "server")


def _is_ours(package: str) -> bool:
    if package in sys.modules:
        origin = getattr(sys.modules[package], "__file__", None)
    else:
        origin = getattr(find_spec(package), "origin", None)
    return os.path.realpath(origin or "") == os.path.join(_ROOT, package, "__init__.py")


def _import_privately(name: str, *details: Any) -> ModuleType:
    if name.partition(".")[0] not in _PACKAGES:
        return builtins.__import__(name, *details)
    alias = "rtetui._" + name.replace(".", "_")
    if alias not in sys.modules:
        path = os.path.join(_ROOT, *name.split(".")) + ".py"
        loader = SourceFileLoader(alias, path)
        spec = spec_from_loader(alias, loader)
        assert spec
        module = sys.modules[alias] = module_from_spec(spec)
        vars(module)["__builtins__"] = vars(builtins) | {"__import__": _import_privately}
        loader.exec_module(module)
    return sys.modules[alias]


if TYPE_CHECKING:
    from engine import results, wording
    from server import address, protocol, wire
else:
    _load = import_module if all(map(_is_ours, _PACKAGES)) else _import_privately
    results = _load("engine.results")
    wording = _load("engine.wording")
    address = _load("server.address")
    protocol = _load("server.protocol")
    wire = _load("server.wire")
