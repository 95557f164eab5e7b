"""Search over what a person has stored, shared by memory and the library."""
