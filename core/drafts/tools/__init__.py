"""The tools of drafts."""
