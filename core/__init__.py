"""The agent's logic. It imports no platform SDK; adapters plug in through the interfaces in `core.ports`."""
