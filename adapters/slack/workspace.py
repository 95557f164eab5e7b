"""Looks up what a payload leaves out, through the Web API. Each lookup has a deadline, so that acks are on time."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass

from adapters.slack.api import Api, Json
from core.ports import Blocked, Rejected, Unavailable

_PROFILE_SECONDS = 3600
_RETRY_SECONDS = 60
_RECENT_MESSAGES = 200


@dataclass(frozen=True)
class Profile:
    name: str = ""
    language: str = ""
    timezone: str = ""


class Workspace:
    """A `deadline` is on the event loop's clock."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self.bot_user = ""
        self.url = ""
        self.direct_chats: dict[str, str] = {}
        self._profiles: dict[str, tuple[Profile, float]] = {}
        self._recent: dict[tuple[str, str], Json] = {}

    async def _ask(self, deadline: float, method: str, **arguments: object) -> Json | None:
        """None where Slack did not answer in time, and empty where it refused."""
        with suppress(Unavailable, TimeoutError):
            try:
                async with asyncio.timeout_at(deadline):
                    return await self._api.call(method, **arguments)
            except (Blocked, Rejected):
                return {}
        return None

    async def profile(self, user: str, deadline: float) -> Profile:
        profile, fresh_until = self._profiles.get(user, (Profile(), 0.0))
        if time.monotonic() < fresh_until:
            return profile
        answer = await self._ask(deadline, "users.info", user=user, include_locale=True)
        if found := (answer or {}).get("user"):
            name = found.get("profile", {}).get("display_name") or found.get("real_name") or found.get("name")
            profile = Profile(name or "", found.get("locale") or "", found.get("tz") or "")
        self._profiles[user] = profile, time.monotonic() + (_PROFILE_SECONDS if found else _RETRY_SECONDS)
        return profile

    async def direct_chat(self, user: str, deadline: float, used_in: str = "") -> str:
        """The person's chat with the bot. Failing that their user id, to which Slack also delivers."""
        if user not in self.direct_chats:
            # `used_in` may be a direct chat with a colleague, so it counts only where Slack cannot be asked.
            answer = await self._ask(deadline, "conversations.open", users=user)
            if not answer or "channel" not in answer:
                return used_in if answer is not None and used_in.startswith("D") else user
            self.direct_chats[user] = answer["channel"]["id"]
        return self.direct_chats[user]

    async def permalink(self, chat: str, ts: str, deadline: float) -> str:
        # Slack gives no link into a conversation that the bot is not in, but links have one form.
        answer = await self._ask(deadline, "chat.getPermalink", channel=chat, message_ts=ts)
        root = self.url.rstrip("/") or "https://slack.com"
        return (answer or {}).get("permalink") or f"{root}/archives/{chat}/p{ts.replace('.', '')}"

    def note(self, chat: str, message: Json) -> None:
        """Keep a message at hand, as a reply in its thread will not repeat it."""
        self._recent[chat, message["ts"]] = message
        if len(self._recent) > _RECENT_MESSAGES:
            del self._recent[next(iter(self._recent))]

    async def message(self, chat: str, ts: str, deadline: float) -> Json:
        if (chat, ts) in self._recent:
            return self._recent[chat, ts]
        answer = await self._ask(deadline, "conversations.history", channel=chat, latest=ts, inclusive=True, limit=1)
        return next((one for one in (answer or {}).get("messages", ()) if one.get("ts") == ts), {})
