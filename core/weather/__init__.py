"""The weather, on request and in the digest."""

from core.tools import Feature
from core.weather import export, jobs, phrases, tools

feature = Feature.of(tools, jobs, export, phrases)
