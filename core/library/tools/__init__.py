"""The tools of the library."""
