"""One turn: a command, the fast path or the model. It imports no feature."""
