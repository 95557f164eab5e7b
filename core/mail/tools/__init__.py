"""The tools of mail."""
