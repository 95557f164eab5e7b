"""Imports an adapter module on first use, so that it does not slow start-up."""

from importlib import import_module
from typing import Any


class OnFirstUse:
    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        return getattr(import_module(self._module), name)
