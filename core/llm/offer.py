"""The tools that one turn shows its model, chosen by the classifier, by keywords and by the talk so far."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from core import when
from core.llm import tool_choice
from core.llm.asks import Ask, asks_in
from core.llm.prompt import Prompt
from core.llm.rounds import CallResult
from core.llm.tool_choice import MORE_TOOLS, size
from core.store.messages import Message
from core.tools import Call, Context, Effect, Result
from core.understanding.classifier import classify
from core.understanding.clauses import pieces
from core.understanding.templates import begins, holds
from core.understanding.text import words_of

HAND_OVER = "start_task"
"""The tool that is always offered. Once it has run, the task replies instead of this turn."""
END_TURN = "end_turn"
"""The call by which a model says that the changes beside it are the whole job, which saves asking it again."""

_END_SCHEMA = {
    "type": "function",
    "function": {
        "name": END_TURN,
        "description": "Add this to your last changes if their confirmations say it all. If one fails, you go on.",
        "parameters": {"type": "object", "properties": {}},
    },
}
_TALK_BYTES, _JOB_BYTES = 6_600, 11_000
"""The budgets for the instructions, the message and the tools that are offered at first."""
_SLACK_BYTES, _BRIEF_BYTES = 300, 1_000
_READ_CHARACTERS = 600
_SHORT_BYTES = 50
_MOST_OF_A_JOB = 5
"""A message that touches more topics than this is only talking about them."""
_LIKELY, _SURE, _PLAIN = 0.3, 0.5, 0.75
_TOPICS_OF = {
    "reminder": ["reminders"],
    "event": ["calendar"],
    "agenda": ["calendar"],
    "list": ["lists"],
    "memory": ["memory"],
    "files": ["documents", "data", "system"],
    "routine": ["routines"],
}
"""By the first word of an intent. The others, such as `topic.mail`, are named after their topic."""


def _shares(text: str) -> dict[str, float]:
    """For each topic, the highest probability that the classifier gives it in the text or in one of its clauses."""
    words, best = words_of(text[:_READ_CHARACTERS]), dict[str, float]()
    clauses = [words.slice(each.start, each.end) for each in pieces(words) if each.end - each.start > 2]
    for part in filter(None, dict.fromkeys([words.raw, *clauses])):
        shares = Counter[str]()
        for intent, share in classify(part).items():
            family = re.split(r"\W", intent.removeprefix("topic."))[0]
            shares.update(dict.fromkeys(_TOPICS_OF.get(family, [family]), share))
        best = {topic: max(share, best.get(topic, 0)) for topic, share in shares.items()}
    return best


class Offer:
    def __init__(self, ctx: Context, request: Message) -> None:
        self._request = request
        self.topics = tool_choice.available(ctx)
        self.allowed = {tool.name for tools in self.topics.values() for tool in tools}
        self._always = [ctx.runtime.registry.tools[HAND_OVER].schema] if HAND_OVER in self.allowed else []
        self._shown: list[str] = []
        self._shares = {topic: share for topic, share in _shares(request.text).items() if topic in self.topics}
        self._named = tool_choice.relevant(self.topics, request.text)
        names_a_time = any(each.reading.has_time for each in when.mentions(request.text[:_READ_CHARACTERS], ctx.frame))
        self._timed = ["reminders", "calendar"] if names_a_time else []
        self.asked = frozenset([*self._named, *self._above(_SURE)])
        """The topics that the person's message asks for."""

    def _above(self, least: float) -> list[str]:
        return sorted((each for each in self._shares if self._shares[each] >= least), key=lambda it: -self._shares[it])

    def choose(self, prompt: Prompt, room: int) -> None:
        # Include the last two messages, since "yes, do both" names no topic.
        before = [str(each["content"])[:500] for each in prompt.messages[1:-1][-2:]]
        quoted = self._request.quote.text if self._request.quote else ""
        named = sorted(self._named, key=lambda topic: -self._shares.get(topic, _LIKELY))
        leans = quoted or not self.asked or size(self._request.text) < _SHORT_BYTES
        talk = tool_choice.relevant(self.topics, quoted, *reversed(before)) if leans else []
        wanted = dict.fromkeys(
            [*named, *self._above(_SURE), *prompt.topics, *talk, *self._above(_LIKELY), *self._timed]
        )
        base = size([prompt.messages[0], prompt.messages[-1], self.schemas(), _END_SCHEMA])
        most = min(_TALK_BYTES, room * 3 // 4)
        self._shown = tool_choice.within(self.topics, filter(self.topics.__contains__, wanted), most - base)
        # Keep a conversation's first request small even when notes fill it. The model can still ask for tools.
        opens_briefly = len(prompt.messages) == 2 and size(self._request.text + quoted) < _BRIEF_BYTES
        if opens_briefly and size([prompt.messages, self.schemas()]) > _TALK_BYTES + _SLACK_BYTES:
            self._shown = []
        # A job gets more room, since a missing tool would cost it a whole call.
        text = self._request.text[:_READ_CHARACTERS]
        asks = asks_in(text)
        needed = list(dict.fromkeys([*self._implied(asks, prompt), *named, *self._above(_SURE)]))
        guesses = classify(text)
        several = len(needed) > 1 and guesses["chat"] + guesses["other"] < _SURE
        orders = [each for each in asks if each.doable and not each.for_agent]
        is_job = bool(orders and needed) or ((several or self._above(_PLAIN)) and len(needed) <= _MOST_OF_A_JOB)
        if (is_job or "mail" in needed[:1]) and not holds("asking_an_opinion", text):
            meant = filter(self.topics.__contains__, prompt.topics)
            left = min(_JOB_BYTES, room * 3 // 4) - base
            self._shown = tool_choice.within(self.topics, dict.fromkeys([*needed, *meant, *self._shown]), left)

    def _implied(self, asks: Sequence[Ask], prompt: Prompt) -> list[str]:
        """The topics that a job needs without naming them: "let Sam know" is mail, and "move the dentist" an event."""
        text = self._request.text[:_READ_CHARACTERS]
        implied = ["mail"] if any(each.reaches_someone for each in asks) or holds("part_of_mail", text) else []
        implied += prompt.topics if any(each.doable and not each.for_agent for each in asks) else []
        plans = "part_plans" if self._timed else "part_holds_time"
        implied += ["calendar"] if any(begins(plans, each.words) for each in asks) else []
        return [each for each in implied if each in self.topics]

    def schemas(self) -> list[dict[str, Any]]:
        shown = [each for each in tool_choice.schemas(self.topics, self._shown) if each not in self._always]
        changes = any(tool.effect is not Effect.READ for topic in self._shown for tool in self.topics[topic])
        return [*self._always, *shown, *([_END_SCHEMA] if changes else [])]

    def show_more(self, call: Call | None, call_id: str, room: int) -> CallResult:
        call = call or Call(MORE_TOOLS)
        topic = str(call.args.get("topic"))
        if topic not in self.topics:
            return CallResult(call_id, call, Result(error=f"The topics are: {', '.join(self.topics)}", retryable=True))
        self._shown = tool_choice.within(self.topics, dict.fromkeys([topic, *self._shown]), room // 2)
        return CallResult(call_id, call, Result(data=[tool.name for tool in self.topics[topic]]))
