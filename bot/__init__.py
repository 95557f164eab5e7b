"""Settings, the command line, and the wiring of adapters to core."""
