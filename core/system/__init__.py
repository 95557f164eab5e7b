"""Tidying the workspace, and running the scripts that the owner registered. There is no open shell."""

from core.system import scripts, tidying
from core.tools.registry import Registry

feature = Registry([tidying.feature, scripts.feature])

__all__ = ["feature"]
