"""What every feature runs on: the context, the registry, events, the job worker and the sender."""
