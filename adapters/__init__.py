"""Adapters: one folder for each external service or format, implementing an interface of core."""
