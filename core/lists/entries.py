"""Cuts words into a list's entries: "milk eggs and olive oil" is three."""

from core.understanding import begins, end_of, ends, find, holds, is_a, match, strip, words_of
from core.understanding.text import Text, is_han


def _at_marks(text: Text, *, at_and: bool) -> list[str]:
    """Commas, new lines and joints part entries, but not inside a known name such as "mac and cheese"."""
    names = list(find("goods", text))
    cuts = {at: at for at in range(1, len(text)) if text.pauses_at(at)}
    for start, end in find("entry_joint", text):
        if at_and or start in cuts:
            cuts[start] = end
    pieces, start = [], 0
    for at in sorted(cuts):
        if at >= start and not any(first < at < last for first, last in names):
            pieces.append(text.slice(start, at))
            start = cuts[at]
    return [each for each in (*pieces, text.slice(start)) if each]


def _at_names(raw: str) -> list[str]:
    """With no marks, each known name ends an entry, unless the next word belongs to it as in "chicken stock"."""
    text = words_of(raw)
    names = [(start, end_of("goods_suffix", text, end)) for start, end in find("goods", text)]
    if len(names) < 2 or holds("goods_purpose", raw):
        return [raw]
    pieces, start = list[str](), 0
    for first, end in names:
        if end <= start:
            continue
        unknown = text.slice(start, first)
        if len(unknown) > 1 and is_han(unknown) and pieces and strip(unknown, "goods_prefix"):
            pieces.append(unknown)
            start = first
        pieces.append(text.slice(start, end))
        start = end
    rest = text.slice(start)
    if len(rest) == 1 or is_a("quantity", rest):
        pieces[-1] = raw[raw.rindex(pieces[-1]) :]
    return [*pieces, rest] if len(rest) > 1 and not is_a("quantity", rest) else pieces


def split(words: str, *, things: bool) -> list[str]:
    """On a list of `things`, "and" parts two entries. On a to-do list it is likelier part of one errand."""
    text = words_of(words)
    pieces = _at_marks(text, at_and=things)
    if not things and len(pieces) == 1:
        errands = _at_marks(text, at_and=True)
        pieces = errands if all(begins("verb", each) and len(words_of(each)) > 1 for each in errands) else pieces
    pieces = [each for each in pieces if not is_a("about_the_entries", each)] or pieces
    if things and "\n" not in words:
        pieces = [entry for piece in pieces for entry in _at_names(piece)]
    return list(filter(None, map(_plain, pieces))) if things else pieces


def _plain(entry: str) -> str:
    """The 点 of 点鸡蛋 is "some", and that of 点心 is not."""
    entry = strip(entry, "entry_opening", "entry_closing")
    return rest if begins("goods", rest := strip(entry, "a_little")) else entry


def is_sentence(entry: str) -> bool:
    return len(words_of(entry)) > 2 and holds("in_a_sentence", entry)


def _entry_in(sentence: str) -> str:
    """What is wanted in "Mum wants prunes". Nothing, for a mere remark such as "we are out again"."""
    if holds("asking_how", sentence):
        return sentence
    plain = strip(sentence, "adding_opening", "adding_closing")
    wanted = strip((match("wanting", sentence) or {}).get("entry", ""), "adding_opening", "adding_closing")
    if wanted and not (is_a("no_entry", wanted) or holds("negation", sentence) or begins("it", wanted)):
        return wanted
    return plain if holds("goods", plain) or (ends("wanted", sentence) and not is_sentence(plain)) else ""


def without_remarks(entries: list[str]) -> list[str]:
    return list(filter(None, (_entry_in(each) if is_sentence(each) else each for each in entries))) or entries


def are_goods(entries: list[str]) -> bool:
    """Whether most of them are things from a shop, and nothing more is said."""
    known = sum(holds("goods", each) and len(words_of(each)) <= (8 if is_han(each[-1]) else 4) for each in entries)
    return bool(entries) and 2 * known >= len(entries)
