"""The handlers of the protocol's requests, one module for each group."""

from server.methods import checking, files, housekeeping, proofs
from server.service import Handler

HANDLERS = {
    handler.method.name: handler
    for module in (checking, files, housekeeping, proofs)
    for handler in vars(module).values()
    if isinstance(handler, Handler)
}
