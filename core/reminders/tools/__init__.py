"""The tools of reminders."""
