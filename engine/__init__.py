"""The inference engine: a plain library, with no terminal and no sockets."""
