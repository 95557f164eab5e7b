"""The manifest from which Slack creates the app."""

from collections.abc import Sequence
from typing import Any

from adapters.long_text import shorten
from core.locale import DEFAULT, say
from core.messages import Command

SLASH_COMMAND = "/cue"
SHORTCUTS = ("remind", "save")
"""A message shortcut's `callback_id` is the name of the command that it runs."""

_SCOPES = "chat:write commands files:read files:write im:history im:read im:write users:read"


def manifest(commands: Sequence[Command], language: str = DEFAULT, address: str = "") -> dict[str, Any]:
    """With an `address`, Slack calls it in place of using Socket Mode."""
    request = {"request_url": address} if address else {}
    return {
        "display_information": {"name": "Cuecard", "description": say(language, "slack.description")},
        "features": {
            "app_home": {
                "home_tab_enabled": False,
                "messages_tab_enabled": True,
                "messages_tab_read_only_enabled": False,
            },
            "bot_user": {"display_name": "Cuecard", "always_online": True},
            "shortcuts": [
                {
                    "type": "message",
                    "callback_id": name,
                    "name": say(language, f"slack.{name}"),
                    "description": say(language, f"slack.{name}_help"),
                }
                for name in SHORTCUTS
            ],
            "slash_commands": [
                {
                    "command": SLASH_COMMAND,
                    "description": say(language, "slack.command_help"),
                    "usage_hint": shorten(" | ".join(command.name for command in commands) or "help", 1000),
                    "should_escape": False,
                    **({"url": address} if address else {}),
                }
            ],
        },
        "oauth_config": {"scopes": {"bot": _SCOPES.split()}},
        "settings": {
            "event_subscriptions": {"bot_events": ["message.im"], **request},
            "interactivity": {"is_enabled": True, **request},
            "org_deploy_enabled": False,
            "socket_mode_enabled": not address,
            "token_rotation_enabled": False,
        },
    }
