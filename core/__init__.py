"""The agent. It knows no platform: the outside world reaches it through `core.ports`."""
