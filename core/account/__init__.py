"""The person's own set-up: the greeting, help, settings and export."""

from core.account import export, leaving, linking, preferences, welcome
from core.tools.registry import Registry

feature = Registry([welcome.feature, preferences.feature, export.feature, linking.feature, leaving.feature])
