"""A model's turn: the prompt, the choice of tools, the rounds of calls, and the guards on what it says."""
