"""The local channel: a chat at the terminal, or JSON lines for scripts."""
