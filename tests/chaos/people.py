"""What people ask for and press while things break, and the model and the post office that serve them."""

import asyncio
import json
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime

from aiohttp import web

from tests.fakes.model import calls

_HANG_SECONDS = 10
"""Longer than the bot waits for the model."""
TAG = re.compile(r"zq[a-z]{4}\b")
# Moving the gong makes the alert that is tied to it overdue, so that it rings only if it has followed.
WORDING = {
    "reminder": "remind me in {seconds} seconds to feed {tag}",
    "chinese": "{seconds}秒后提醒我喂 {tag}",
    "tied": "remind me in 2 hours to strike {gong}\nremind me 1 hour before {gong} to feed {tag}\n"
    "move {gong} to in 30 minutes",
    "nagging": "remind me in {seconds} seconds to feed {tag} and keep at me every minute until it's done",
    "course": "remind me to feed {tag} every 8 hours, 6 doses",
    "completion": "remind me to feed {tag} every 3 days after I do it",
    "memory": "remember that {tag} hums in the cellar",
    "model": "I wonder whether {tag} deserves a reminder of some kind",
    "paused": "I wonder whether {tag} deserves a letter of some kind",
    "letter": "post the letter {tag}",
}


def is_alert(shown):
    """A confirmation has the clock too, and can be undone."""
    return "⏰" in shown.text and not {"Undo", "撤销"} & set(shown.labels)


def is_nag(shown):
    return is_alert(shown) and ("still open" in shown.text or "还没" in shown.text)


def next_step(body):
    """A paused turn makes one change before its card and one after it. Neither may be lost or made twice."""
    talk = body["messages"]
    start = max(place for place, each in enumerate(talk) if each["role"] == "user")
    asked = json.dumps(talk[start]["content"])
    tag, made = TAG.findall(asked)[-1], sum(each["role"] == "tool" for each in talk[start:])
    steps = [calls(("create_reminder", {"text": f"ponder {tag}", "when": "in 5 seconds"}))]
    if f"{tag} deserves a letter" in asked:
        steps += [calls(("post_letter", {"tag": tag})), calls(("add_to_list", {"items": [tag], "name": "stamps"}))]
    return tag, made, [*steps, f"So much for {tag}."][made]


@dataclass
class Request:
    platform: object
    name: str
    kind: str
    tag: str
    at: datetime
    seen: list = field(default_factory=list)
    pressed: str = ""
    """The label of the button that was pressed on its card or its nag."""


class People:
    def __init__(self, platforms, dice):
        self.platforms, self.dice = platforms, dice
        self.chats = [(each, f"{each.name}{number}") for each in platforms for number in range(3)]
        self.accounts = {name: f"{platform.name}:{platform.account(name)}" for platform, name in self.chats}
        self.requests, self.retries = {}, {}
        self.kinds = list(WORDING)
        self.posted, self.model_hangs = Counter(), 0
        self.stalled = None
        """The tag of the request whose model calls all hang."""
        self.moments = defaultdict(asyncio.Event)
        """By name, what a kill can be aimed at. Each is set when it happens."""
        self._read = Counter()

    async def ask(self, kind=None, chat=None):
        platform, name = chat or self.dice.choice(self.chats)
        kind = kind or self.dice.choice(self.kinds)
        tag = "zq" + "".join("bcdfghjklm"[int(digit)] for digit in f"{len(self.requests):04}")
        self.requests[tag] = Request(platform, name, kind, tag, datetime.now(UTC))
        words = {"tag": tag, "seconds": self.dice.randint(1, 8), "gong": tag.replace("zq", "y")}
        for text in WORDING[kind].format(**words).split("\n"):
            await platform.say(name, text, wait=False)
        return tag

    async def read_and_press(self):
        for platform in self.platforms:
            new, self._read[platform] = platform.shown[self._read[platform] :], len(platform.shown)
            for shown in new:
                if shown.labels in (["Try again"], ["重试"]) and shown.buttons[0].id not in self.retries:
                    self.retries[shown.buttons[0].id] = shown
                    await platform.press(shown.user, shown.buttons[0].id, wait=False)
                for tag in set(TAG.findall(shown.text)):
                    await self._take_in(self.requests[tag], shown)

    async def _take_in(self, request, shown):
        if shown.user != request.name:
            return
        request.seen.append(shown)
        if request.pressed:
            return
        if shown.labels[:1] in (["Confirm"], ["确认"]):
            buttons = [shown.buttons[self.dice.random() < 0.15]] * 2
        elif is_nag(shown):
            buttons = shown.buttons[:1]
        else:
            return
        request.pressed = {"确认": "Confirm", "取消": "Cancel"}.get(buttons[0].label, buttons[0].label)
        for button in buttons:
            await request.platform.press(request.name, button.id, wait=False)

    async def post_office(self, request):
        self.posted[request.match_info["tag"]] += 1
        self.moments["action"].set()
        await asyncio.sleep(0.3)  # long enough for a kill to fall between the act and its record
        return web.Response()

    async def model(self, body):
        if not body.get("tools"):
            return "{}"
        tag, made, answer = next_step(body)
        if made >= 2:
            self.moments["resume"].set()
        if tag == self.stalled:
            self.moments["stall"].set()
            await asyncio.sleep(_HANG_SECONDS)
        if self.dice.random() < 0.05:
            self.model_hangs += 1
            await asyncio.sleep(_HANG_SECONDS)
        return answer
