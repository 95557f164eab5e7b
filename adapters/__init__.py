"""One folder for each outside thing, behind a port of `core.ports`."""
