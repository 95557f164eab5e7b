"""Sentence vectors, from a model on this machine or from an OpenAI-compatible endpoint."""
