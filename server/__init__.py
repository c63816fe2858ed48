"""The daemon that keeps the engine warm, its protocol, and the language server."""
