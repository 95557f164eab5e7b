"""The tools of a person's MCP servers."""

from core.mcp import tools
from core.tools import Feature

feature = Feature.of(tools)
