"""Web Push: which services the server may post to, and how a notice is encrypted, signed and sent."""
