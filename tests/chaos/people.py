"""What people ask for while things break, and whether each of them got it."""

import asyncio
import json
import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from aiohttp import web

from tests.fakes.model import calls

_TAG = re.compile(r"zq[a-z]{4}\b")
# Moving the gong makes the alert that is tied to it overdue, so that it rings only if it has followed.
_WORDING = {
    "reminder": "remind me in {seconds} seconds to feed {tag}",
    "chinese": "{seconds}秒后提醒我喂 {tag}",
    "tied": "remind me in 2 hours to strike {gong}\nremind me 1 hour before {gong} to feed {tag}\n"
    "move {gong} to in 30 minutes",
    "nagging": "remind me in {seconds} seconds to feed {tag} and keep at me every 2 hours until it's done",
    "course": "remind me to feed {tag} every 8 hours, 6 doses",
    "completion": "remind me to feed {tag} every 3 days after I do it",
    "memory": "remember that {tag} hums in the cellar",
    "model": "I wonder whether {tag} deserves a reminder of some kind",
    "letter": "post the letter {tag}",
}


def _is_alert(shown):
    """A confirmation has the clock too, and can be undone."""
    return "⏰" in shown.text and not any(button.label in ("Undo", "撤销") for button in shown.buttons)


@dataclass
class Request:
    platform: object
    name: str
    kind: str
    tag: str
    pressed: bool = False

    @property
    def seen(self):
        return [shown for shown in self.platform.shown if shown.user == self.name and self.tag in shown.text]

    @property
    def reminded(self):
        return any(_is_alert(shown) for shown in self.seen)


class People:
    def __init__(self, platforms, dice):
        self.dice = dice
        self.chats = [(each, f"{each.name}{number}") for each in platforms for number in range(3)]
        self.accounts = {name: f"{platform.name}:{platform.account(name)}" for platform, name in self.chats}
        self.requests = []
        self.posted = Counter()
        self.model_hangs = 0

    async def ask_something(self):
        platform, name = self.dice.choice(self.chats)
        kind = self.dice.choice([*_WORDING, "reminder", "letter"])
        tag = "zq" + "".join("bcdfghjklm"[int(digit)] for digit in f"{len(self.requests):04}")
        self.requests.append(Request(platform, name, kind, tag))
        words = {"tag": tag, "seconds": self.dice.randint(1, 8), "gong": tag.replace("zq", "y")}
        for text in _WORDING[kind].format(**words).split("\n"):
            await platform.say(name, text, wait=False)

    async def approve_letters(self):
        for request in self.requests:
            if request.kind == "letter" and not request.pressed and (cards := request.seen):
                request.pressed = True
                for _ in range(2):
                    await request.platform.press(request.name, cards[0].buttons[0].id, wait=False)

    async def post_office(self, request):
        self.posted[request.match_info["tag"]] += 1
        await asyncio.sleep(0.3)  # long enough for a kill to fall between the act and its record
        return web.Response()

    async def model(self, body):
        if not body.get("tools"):
            return "{}"
        if self.dice.random() < 0.2:
            self.model_hangs += 1
            await asyncio.Event().wait()
        asked = next(each["content"] for each in reversed(body["messages"]) if each["role"] == "user")
        tag = _TAG.findall(json.dumps(asked))[-1]
        if body["messages"][-1]["role"] == "tool":
            return f"So much for {tag}."
        return calls(("create_reminder", {"text": f"ponder {tag}", "when": "in 5 seconds"}))

    def unanswered(self):
        """A model's turn may fail, but then the person must have been told."""
        missing, apologies = [], Counter()
        for platform, name in self.chats:
            said = [shown.text for shown in platform.shown if shown.user == name]
            apologies[name] = sum("set it aside" in text or "isn't answering" in text for text in said)
        for request in self.requests:
            seen = request.seen
            if request.kind == "model" and not seen and apologies[request.name]:
                apologies[request.name] -= 1
            elif not seen:
                missing.append(f"no answer to {request.kind} {request.tag} from {request.name}")
            elif request.kind in ("reminder", "chinese", "model", "tied", "nagging") and not request.reminded:
                missing.append(f"reminder {request.tag} never came to {request.name}")
            elif request.kind == "letter" and not self._closed(request):
                missing.append(f"the card of {request.tag} was never closed for {request.name}")
        return missing

    def _closed(self, request):
        cards = {shown.id for shown in request.seen if shown.buttons}
        return any(shown.edit and shown.id in cards for shown in request.platform.shown)

    def out_of_order(self):
        """Each person's requests are first answered in the order in which they were made."""
        wrong = []
        for platform, name in self.chats:
            answers = [shown.text for shown in platform.shown if shown.user == name and not _is_alert(shown)]
            tags = list(dict.fromkeys(tag for text in answers for tag in _TAG.findall(text)))
            wrong += [f"{name} heard of {b} after {a}" for a, b in zip(tags, tags[1:], strict=False) if a > b]  # noqa: RUF007
        return wrong

    def done_wrongly(self, exports):
        wrong = [f"the letter {tag} was posted {count} times" for tag, count in self.posted.items() if count > 1]
        for request in self.requests:
            held = exports[request.name]
            texts = [each["text"] for each in held["reminders"]] + [each["content"] for each in held["memories"]]
            stored = sum(request.tag in text for text in texts)
            if stored != (request.kind != "letter" and bool(request.seen)):
                wrong.append(f"{request.kind} {request.tag} is stored {stored} times")
            if any("Posted" in shown.text for shown in request.seen) and not self.posted[request.tag]:
                wrong.append(f"the letter {request.tag} was reported and never posted")
        return wrong

    def repeats(self, kills):
        """How many sends were repeated, for each chat and each life of the server that sent the earlier copy."""
        repeated = Counter()
        for platform, name in self.chats:
            copies = defaultdict(list)
            for shown in platform.shown:
                if shown.user == name and not shown.edit and _TAG.search(shown.text):
                    # A late reminder is worded differently, so a second telling must count as a copy too.
                    copies[_TAG.search(shown.text)[0] if _is_alert(shown) else shown.text].append(shown.at)
            for times in copies.values():
                repeated.update((name, sum(kill < at for kill in kills)) for at in times[:-1])
        return repeated
