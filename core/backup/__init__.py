"""Replaces one database's rows with another's: for a backup, a restore, or a move to PostgreSQL."""
