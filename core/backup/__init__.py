"""Putting one database's rows in the place of another's: for a backup, a restore, or a move to PostgreSQL."""
