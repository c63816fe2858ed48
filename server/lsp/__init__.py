"""The language server for `.rte` files: a client of the daemon, with one module a feature."""
