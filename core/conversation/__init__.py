"""Receives a message and answers it with a command, a phrase handler or the model. It imports no feature."""
