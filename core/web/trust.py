"""Which queries and addresses a model may use without a button while untrusted text is in its prompt."""

import re
from datetime import timedelta

from sqlmodel import col, select

from core.store.messages import Message
from core.text import plain
from core.tools import Tx
from core.tools.models import ToolCall

# Chinese text follows a link without a space.
_ADDRESS = re.compile(r"(?:https?://|(?<![\w@.-])(?=[a-z0-9-]+\.[a-z]))[^\s<>\"“”，。；！？、（）]+", re.I | re.ASCII)
# Compiled at first use, since a range of Chinese characters takes milliseconds.
_WORD = r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+"
_RECENT = 80
_HITS_LAST = timedelta(days=1)


def addresses_in(text: str) -> list[str]:
    """Links, and names such as example.com."""
    found = [each.rstrip(".,;:!?'") for each in _ADDRESS.findall(text)]
    return [each[:-1] if each.count(")") > each.count("(") and each.endswith(")") else each for each in found]


def _bare(url: str) -> str:
    return url.strip().removeprefix("https://").removeprefix("http://").rstrip("/")


def is_own_wording(tx: Tx, words: str) -> bool:
    """They carry nothing out if the model has seen nothing private, or if all of them are in the person's message."""
    if not tx.private:
        return True
    typed = set(re.findall(_WORD, plain(tx.message.text))) if tx.message and tx.message.from_person else set()
    wanted = re.findall(_WORD, plain(words))
    # Repeated words could spell out anything.
    return typed.issuperset(wanted) and len(wanted) <= len(set(wanted)) + 2


def is_known_address(tx: Tx, url: str) -> bool:
    """The person typed it, or a search returned it. The whole address must be the same, query and all."""
    typed = select(Message.text).where(Message.person_id == tx.person.id, col(Message.from_person))
    texts = tx.db.exec(typed.order_by(col(Message.id).desc()).limit(_RECENT))
    if any(_bare(url) == _bare(each) for text in texts for each in addresses_in(text)):
        return True
    calls = select(ToolCall).where(ToolCall.person_id == tx.person.id, col(ToolCall.at) > tx.now - _HITS_LAST)
    recent = tx.db.exec(calls.order_by(col(ToolCall.at).desc()).limit(_RECENT))
    return any(_bare(url) == _bare(each) for call in recent for each in call.outcome.get("sources", ()))
