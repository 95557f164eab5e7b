"""Tells the agent's own voice from quotations and from the writing that was asked for."""

import re

from core.understanding.templates import begins, ends, holds, is_a

_SENTENCE = re.compile(r".+?(?:[.!?]+(?=\s|$)|[。！？]+|\n|$)\s*", re.DOTALL)
_QUOTED = re.compile(
    r"```.*?(?:```|\Z)|^>[^\n]*|\"[^\"\n]*\"|“[^“”]*”|「[^「」]*」|^---+\n.*?\n---+$"
    r"|^(?:[-*] )?(?:[☐□⬜]|\[ \])[^\n]*",  # What stands by an empty box is yet to be done.
    re.DOTALL | re.MULTILINE,
)
_SET_APART = re.compile(r"^(?:>|```|---+\n.+\n---)", re.DOTALL | re.MULTILINE)
_GREETS_A_NAME = re.compile(r"(\w+(?: [a-z]+)?) (?:[A-Z]\w+\.? ?){1,2},")


def _blank(text: str) -> str:
    return re.sub(r"[^\n]", "_", text)


def _letter_span(lines: list[str]) -> range:
    """The lines from a greeting to the signature, or to the end."""
    for start, line in enumerate(lines[:-1]):
        if (
            len(line) < 80
            and begins("letter_opening", line)
            and (":" in line or line.rstrip().endswith(tuple(",，：！")))
        ):
            end = next(
                (at for at in range(start + 1, len(lines)) if is_a("letter_closing", lines[at][:40])), len(lines)
            )
            while end < len(lines) and lines[end].strip():
                end += 1
            return range(start, end)
    return range(0)


def _without_offered(line: str) -> str:
    """Blank what follows "you could say:", and a line that greets somebody else or speaks as the person."""
    head, *rest = re.split(r"(?<=[:：])(?!\d)", line[:1000], maxsplit=1)
    if rest and ends("writing_intro", head):
        return head + _blank(line[len(head) :])
    if holds("persons_voice", line[:1000]) and not holds("claim_for_the_person", line[:1000]):
        return _blank(line)
    named = _GREETS_A_NAME.match(line)
    return _blank(line) if begins("salutation", line[:20]) or (named and is_a("letter_greeting", named[1])) else line


def _names_writing(request: str) -> bool:
    """By a verb, or by a kind of text alone, as in "resignation letter, keep it warm"."""
    head = re.split(r"[,:;.，：；。]", request[:1000], maxsplit=1)[0]
    # The kind must head its phrase, which it does not in "speech therapy at 4".
    bare = ends("kind_of_text", head) or holds("text_with_purpose", head)
    return (bare and not holds("claim_handles_text", request[:1000])) or holds("asks_for_writing", request[:1000])


def asks_for_writing(request: str) -> bool:
    return _names_writing(request) and not holds("asks_for_action", request[:1000])


def own_voice(text: str, request: str = "") -> str:
    """The text at the same length, with quotations and the writing that was asked for blanked."""
    lines = _QUOTED.sub(lambda quoted: _blank(quoted[0]), text).split("\n")
    writes, rewords = asks_for_writing(request), holds("asks_for_rewording", request[:1000])
    letter = _letter_span(lines)
    if not _names_writing(request) and not any(is_a("letter_closing", each[:40]) for each in lines):
        letter = range(0)
    # Where the writing is set apart, the rest is the agent's own.
    writes &= rewords or not _SET_APART.search(text)
    for at, line in enumerate(lines):
        if letter:
            requested = at in letter
        else:
            introduces = at == 0 and line.rstrip().endswith((":", "："))
            requested = writes and not introduces and (rewords or not holds("the_writing", line[:1000]))
        lines[at] = _blank(line) if requested else _without_offered(line)
    return "\n".join(lines)


def sentences(text: str, request: str = "") -> list[tuple[str, str]]:
    """Each sentence as written, and again as `own_voice` leaves it."""
    return [(text[each.start() : each.end()], each[0]) for each in _SENTENCE.finditer(own_voice(text, request))]
