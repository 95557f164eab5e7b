"""The tools of the calendar."""
