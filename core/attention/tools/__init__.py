"""The tools of attention."""
