"""Renders a draft: as chat text, as what an edit changed, as the list of its quotes, and as a Markdown document."""

import re
from collections.abc import Sequence

from core.drafts import prose
from core.drafts.corrections import one_line
from core.drafts.likeness import key_terms
from core.drafts.models import FROM_THE_CHECK, Body, Draft, DraftStep, OpenPoint
from core.library.citations import Citation, Validity, label, name_of, quoted, validity
from core.library.models import SourceKind, clip
from core.tools import BaseContext, Tx
from core.understanding import join

_OWN_SHOWN_BYTES = 420
_MARKUP = re.compile(r"([\\`*_<>#|]|\](?=[(:]))")


def signed(ctx: BaseContext, citation: Citation) -> str:
    """The source's label, with its author after the title."""
    title, joint, rest = label(ctx, citation).partition(" · ")
    written = citation.speaker and citation.kind in (SourceKind.FILE, SourceKind.PAGE)
    return f"{title}{joint}{citation.speaker} · {rest}" if written and rest else f"{title}{joint}{rest}"


def quote_of(ctx: BaseContext, citation: Citation, most: int = 2000) -> str:
    """In quotation marks, unless it is someone's words that have their own."""
    text = clip(one_line(citation.quote).replace("**", ""), most)
    return quoted(ctx, spoken[1] if (spoken := re.fullmatch(r'["“]([^"“”]+)["”]', text)) else text)


def _in_outline(tx: Tx, body: Body, citation: Citation) -> str:
    """A quote with a corrected figure is no longer a quote, and says so."""
    if (fix := body.correction_of(citation)) and fix.figures:
        return tx.t("drafts.mended", text=one_line(citation.quote).replace(*fix.figures), old=fix.figures[0])
    return quote_of(tx, citation)


def _head(tx: Tx, body: Body, source: str) -> str:
    quotes = body.quotes_of(source)
    states = {validity(tx, each) for each in quotes} - {Validity.CURRENT}
    notes = [tx.t(f"drafts.{state}", version=quotes[0].version) for state in sorted(states)]
    name = label(tx, quotes[0]) if body.in_parts else signed(tx, quotes[0])
    return " · ".join([f"[{body.sources.index(source) + 1}] {name}", *notes])


def _heads(tx: Tx, body: Body, sources: Sequence[str]) -> str:
    return "\n".join(_head(tx, body, source) for source in sources)


def _marked(tx: Tx, body: Body, citation: Citation) -> str:
    return f"{quote_of(tx, citation)} [{body.sources.index(citation.source) + 1}]"


def doubt_line(ctx: BaseContext, doubt: OpenPoint) -> str:
    why = "corrected_to" if doubt.why == "corrected" and doubt.detail else doubt.why
    why = "todo_missing" if doubt.todo else why
    return ctx.t(f"drafts.doubt_{why}", text=clip(doubt.text, 300), detail=doubt.detail, todo=doubt.todo)


def gaps(tx: Tx, body: Body, *, beside_quotes: bool = False) -> list[str]:
    """What is missing or doubtful, the most pressing first. Beside the quotes, also what corrects them."""
    lines, explained = [], [doubt.todo for doubt in body.doubts]
    for each in sorted(body.lookups, key=lambda each: each.breaks_off):
        if each.breaks_off:
            lines += [] if body.points or body.own_first > 1 else [tx.t("drafts.gap_breaks_off", text=each.text)]
        elif (each.lacks_media or each.unanswered or not each.found) and each.text not in explained:
            key = "todo_media" if each.lacks_media else "todo_open" if each.looked else "todo_unread"
            lines.append(tx.t("drafts.todo_to_write" if each.to_write else f"drafts.{key}", text=each.text))
    in_place = [] if body.points else [body.correction_of(each) for each in body.citations]
    settled = bool(body.points and body.analysed) and not (beside_quotes or body.in_parts)
    doubts = (x for x in body.doubts if not (x.figures and x in in_place) and not (settled and x.why == "corrected"))
    lines += [doubt_line(tx, doubt) for doubt in sorted(doubts, key=lambda each: each.why in FROM_THE_CHECK)]
    for number, source in enumerate(body.sources, 1):
        states = {validity(tx, each) for each in body.quotes_of(source)} - {Validity.CURRENT}
        lines += [tx.t(f"drafts.gap_{state}", number=number) for state in sorted(states)]
    if body.uncovered:
        words = tx.t("common.list_gap").join(quoted(tx, each) for each in body.uncovered)
        lines.append(tx.t("drafts.gap_words", words=words))
    lines += [tx.t("drafts.gap_wordless", name=name_of(tx, each)) for each in body.wordless]
    lines += [tx.t("drafts.gap_loose")] * body.loose + [tx.t("drafts.unchecked")] * body.unchecked
    lines += [tx.t("drafts.gap_one_source")] * (len(body.sources) == 1 and not body.own_first)
    return [*lines, *body.questions]


def listed(heading: str, lines: Sequence[str]) -> str:
    return "\n".join([heading, *(f"• {line}" for line in lines)]) if lines else ""


def title(tx: Tx, draft: Draft, body: Body) -> str:
    name = tx.t("drafts.title" if body.points or body.own_first else "drafts.title_outline", topic=draft.topic)
    return name if draft.version == 1 else tx.t("drafts.with_version", title=name, version=draft.version)


def _ending(text: str) -> str:
    """The last few sentences of a long text."""
    text = re.sub(r"(?s)\A(?:[^\n]{0,30}\n+)?# [^\n]*\n+", "", text)
    tail = text.encode()[-_OWN_SHOWN_BYTES:].decode(errors="ignore")
    if tail == text:
        return text
    start = re.search(r"[。！？\n]\s*|[.!?]\s+", tail[:-20])
    return "…" + tail[start.end() if start else 0 :]


def _continued(own: list[str], text: str) -> list[str]:
    """The person's text and then the model's, which finishes a sentence that broke off."""
    first = text.split()[0]
    goes_on = not first[0].isupper() or first == "I" or bool(key_terms(first))
    last = own[-1].rpartition("\n")[2] if own else "#"
    if (last[-1].isalnum() or last[-1] in ",，、") and goes_on and not last.startswith(("#", "- ")):
        return [*own[:-1], join(own[-1], text)]
    return [*own, text]


def _found_for(body: Body) -> list[tuple[str, str, list[Citation]]]:
    """What was looked up: the key of its heading, the words for that, and its quotes."""
    first = [("first_question", "", [body.first_question])] if body.first_question else []
    keys = ["for_the_break" if x.breaks_off else "todo_near" if x.unanswered else "todo" for x in body.lookups]
    return [*first, *((key, each.text, each.found) for key, each in zip(keys, body.lookups, strict=True) if each.found)]


def _outline(tx: Tx, body: Body) -> list[str]:
    def quotes_of(some: Sequence[Citation]) -> str:
        return listed(_head(tx, body, some[0].source), [_in_outline(tx, body, each) for each in some])

    blocks, role = [], ""
    for ref in body.sources:
        if rest := [each for each in body.quotes_of(ref) if not any(map(each.overlaps, body.looked_up))]:
            before, role = role, "more" if body.own_first else body.roles.get(ref, role)
            heading = f"▸ {tx.t(f'drafts.role_{role}')}\n" if role != before else ""
            blocks.append(heading + quotes_of(rest))
    found = [f"▸ {tx.t(f'drafts.{key}', text=text)}\n{quotes_of(some)}" for key, text, some in _found_for(body)]
    opening = [f"▸ {tx.t('drafts.role_opening')}\n{quotes_of([body.opening])}"] if body.opening else []
    return [*opening, *found, *blocks] if body.own_first else [*opening, *blocks, *found]


def _status(tx: Tx, draft: Draft, body: Body) -> str:
    if draft.step not in (DraftStep.READY, DraftStep.SAVED):
        return tx.t("drafts.not_written_yet")
    if body.analysed is False:
        return tx.t("drafts.not_revised" if body.points else "drafts.not_written")
    return tx.t("drafts.nothing_supported") if body.analysed and not body.points else ""


def as_text(tx: Tx, draft: Draft, body: Body, *, whole: bool = False) -> str:
    """Unless `whole` is set, only the end of the person's own long text is shown."""
    own = [each if whole else f"✍️ {_ending(each)}" for each in body.own]
    before, after = own[: body.own_first], own[body.own_first :]
    if body.points:
        before = _continued(before, prose.joined(body.points, body.sources))
        found = [x for x in _found_for(body) if body.own_first and x[0] in ("first_question", "todo")]
        checks = [listed(tx.t(f"drafts.{key}", text=text), [_marked(tx, body, x) for x in c]) for key, text, c in found]
        middle = [*after, *checks, _heads(tx, body, body.sources)]
    else:
        middle = [*_outline(tx, body), *after]
    end = [listed(tx.t("drafts.still_open"), gaps(tx, body)), _status(tx, draft, body)]
    return "\n\n".join(filter(None, [title(tx, draft, body), *before, *middle, *end]))


def quotes(tx: Tx, body: Body) -> str:
    """The checked material: each source with the exact words that the draft rests on."""
    blocks = (
        "\n".join([_head(tx, body, source), *(quoted(tx, each.quote) for each in body.quotes_of(source))])
        for source in body.sources
    )
    return "\n\n".join(blocks) or tx.t("drafts.no_quotes")


def changes(tx: Tx, draft: Draft, old: Body, new: Body) -> str | None:
    """What an edit changed. None where the new text itself is the shorter way to show that."""

    def parts(body: Body) -> list[str]:
        shown = [each.text for each in body.points] or [_in_outline(tx, body, each) for each in body.citations]
        return [*body.own, *shown]

    dropped = [ref for ref in old.sources if ref not in new.sources and ref in new.dropped]
    explained = [quote_of(tx, c) for c in old.citations if c.source in dropped or new.correction_of(c)]
    removed = [each for each in parts(old) if each not in parts(new) and each not in explained]
    added = [each for each in parts(new) if each not in parts(old)]
    same_order = [each for each in parts(old) if each in parts(new)] == [x for x in parts(new) if x in parts(old)]
    written = [each for each in (*removed, *added) if each not in new.own]
    if not same_order or 2.5 * len("".join(written).encode()) > max(len("".join(parts(new)).encode()), 400):
        return None
    lines = [tx.t("drafts.change_dropped", name=name_of(tx, old.quotes_of(ref)[0])) for ref in dropped]
    lines += [f"➖ {clip(each, 160)}" for each in removed] + [f"➕ {each}" for each in added]
    new_gaps = [each for each in gaps(tx, new) if each not in gaps(tx, old)]
    blocks = ["\n".join([title(tx, draft, new), *lines]), "\n".join(new_gaps), _status(tx, draft, new)]
    blocks += [] if lines or new_gaps or blocks[-1] else [tx.t("drafts.change_none")]
    return "\n\n".join(filter(None, [*blocks, _heads(tx, new, new.sources) if new.sources != old.sources else ""]))


def for_export(tx: Tx, draft: Draft, body: Body) -> str:
    """A draft that release 0.1.0 made keeps the text that it had then."""
    if not body.in_parts:
        return as_text(tx, draft, body, whole=True)
    analysis = prose.joined(body.points, body.sources) or tx.t(
        "drafts.no_analysis" if body.analysed is None else "drafts.no_analysis_left"
    )
    asked = [] if body.questions else [tx.t("drafts.gap_go_on" if body.own else "drafts.gap_point")]
    name = tx.t("drafts.title", topic=draft.topic)
    return "\n\n".join(
        [
            name if draft.version == 1 else tx.t("drafts.with_version", title=name, version=draft.version),
            *(["\n".join([f"✍️ {tx.t('drafts.part_own')}", *body.own])] if body.own else []),
            f"① {tx.t('drafts.part_checked')}\n{quotes(tx, body)}",
            f"② {tx.t('drafts.part_analysis')}\n{analysis}",
            listed(f"③ {tx.t('drafts.part_open')}", [*gaps(tx, body), *asked]),
        ]
    )


def as_markdown(tx: Tx, draft: Draft, body: Body) -> str:
    def plain(text: str) -> str:
        return _MARKUP.sub(r"\\\1", text)

    before, after = body.own[: body.own_first], body.own[body.own_first :]
    blocks = [] if before and "\n# " in f"\n{before[0][:200]}" else [f"# {plain(draft.topic)}"]
    text = re.sub(r"\n+", "\n\n", plain(prose.joined(body.points, body.sources)))
    blocks += _continued(before, text) if text else before
    blocks += after
    role = None
    for source in body.sources:
        earlier, role = role, "" if text else body.roles.get(source, role or "")
        blocks += [f"## {tx.t(f'drafts.role_{role}' if role else 'drafts.part_sources')}"] * (role != earlier)
        blocks.append(plain(_head(tx, body, source)))
        for each in body.quotes_of(source):
            mended = (fix := body.correction_of(each)) and fix.figures
            blocks.append(plain(_in_outline(tx, body, each)) if mended else "> " + each.quote.replace("\n", "\n> "))
    found = [(text, quotes[0]) for key, text, quotes in _found_for(body) if key == "todo"]
    answered = [(text, body.sources.index(quote.source) + 1) for text, quote in found]
    todos = [f"{tx.t('drafts.todo', text=text)} [{number}]" for text, number in answered]
    if lines := [*todos, *gaps(tx, body, beside_quotes=True)]:
        blocks += [f"## {tx.t('drafts.still_open')}", "\n".join(f"- {plain(line)}" for line in lines)]
    return "\n\n".join([*blocks, f"*{tx.t('library.drafted_with')}*"]) + "\n"


def progress(tx: Tx, draft: Draft, body: Body) -> str:
    """A short report of the draft's current step, how its text ends and the sources read."""
    step = tx.t(f"drafts.step_{draft.step}", version=draft.version)
    text = " ".join([*body.own[: body.own_first], *(each.text for each in body.points), *body.own[body.own_first :]])
    blocks = [tx.t("drafts.account", topic=draft.topic, day=tx.day(draft.updated_at), step=step)]
    blocks += [f"✍️ {_ending(text)}" if text else "", _heads(tx, body, body.sources)]
    return "\n\n".join(
        filter(None, [*blocks, listed(tx.t("drafts.still_open"), gaps(tx, body) or [tx.t("drafts.no_gaps")])])
    )
