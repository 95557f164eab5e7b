"""Renders a draft as chat text and as a Markdown document."""

import re

from core.drafts.models import Body, Draft, DraftStep
from core.library.citations import Validity, label, name_of, quoted, validity
from core.library.models import clip
from core.tools import Tx

_OWN_SHOWN = 700
_MARKUP = re.compile(r"([\\`*_<>\[\]#|])")


def _head(tx: Tx, body: Body, number: int, source: str) -> str:
    quotes = body.quotes_of(source)
    states = {validity(tx, each) for each in quotes} - {Validity.CURRENT}
    notes = [tx.t(f"drafts.{state}", version=quotes[0].version) for state in sorted(states)]
    return " · ".join([f"[{number}] {label(tx, quotes[0])}", *notes])


def _analysis(tx: Tx, draft: Draft, body: Body) -> list[str]:
    numbers = {source: f"[{number}]" for number, source in enumerate(body.sources, 1)}
    lines = [
        f"{point.text} {''.join(sorted({numbers[each.source] for each in point.rests_on}))}" for point in body.points
    ]
    if lines:
        return lines
    if draft.step not in (DraftStep.READY, DraftStep.SAVED):
        return [tx.t("drafts.no_analysis_yet")]
    if body.analysed is None:
        return [tx.t("drafts.no_analysis" if body.citations else "drafts.no_analysis_no_material")]
    return [tx.t("drafts.no_analysis_left" if body.analysed else "drafts.no_analysis_failed")]


def gaps(tx: Tx, body: Body) -> list[str]:
    lines = [tx.t(f"drafts.doubt_{doubt.why}", text=doubt.text, detail=doubt.detail) for doubt in body.doubts]
    for number, source in enumerate(body.sources, 1):
        states = {validity(tx, each) for each in body.quotes_of(source)} - {Validity.CURRENT}
        lines += [tx.t(f"drafts.gap_{state}", number=number) for state in sorted(states)]
    if body.uncovered:
        words = tx.t("common.list_gap").join(quoted(tx, each) for each in body.uncovered)
        lines.append(tx.t("drafts.gap_words", words=words))
    lines += [tx.t("drafts.gap_wordless", name=name_of(tx, each)) for each in body.wordless]
    if body.loose:
        lines.append(tx.t("drafts.gap_loose"))
    if len(body.sources) == 1:
        lines.append(tx.t("drafts.gap_one_source"))
    return [*lines, *(body.questions or [tx.t("drafts.gap_go_on" if body.own else "drafts.gap_point")])]


def title(tx: Tx, draft: Draft) -> str:
    key = "drafts.title" if draft.version == 1 else "drafts.title_version"
    return tx.t(key, topic=draft.topic, version=draft.version)


def as_text(tx: Tx, draft: Draft, body: Body, *, whole: bool = False) -> str:
    """The draft as chat text. Unless `whole` is set, only the end of the person's own long text is shown."""
    blocks = [title(tx, draft)]
    if body.own:
        own = [each if whole or len(each) <= _OWN_SHOWN else f"…{each[-_OWN_SHOWN:]}" for each in body.own]
        blocks.append("\n".join([f"✍️ {tx.t('drafts.part_own')}", *own]))
    material = [
        "\n".join([_head(tx, body, number, source), *(quoted(tx, c.quote) for c in body.quotes_of(source))])
        for number, source in enumerate(body.sources, 1)
    ]
    blocks.append(f"① {tx.t('drafts.part_checked')}\n" + ("\n\n".join(material) or tx.t("drafts.no_quotes")))
    blocks.append("\n".join([f"② {tx.t('drafts.part_analysis')}", *_analysis(tx, draft, body)]))
    blocks.append("\n".join([f"③ {tx.t('drafts.part_open')}", *(f"• {line}" for line in gaps(tx, body))]))
    return "\n\n".join(blocks)


def as_markdown(tx: Tx, draft: Draft, body: Body) -> str:
    def plain(text: str) -> str:
        return _MARKUP.sub(r"\\\1", text)

    blocks = [f"# {plain(draft.topic)}", *body.own, f"## {tx.t('drafts.part_checked')}"]
    for number, source in enumerate(body.sources, 1):
        blocks += ["> " + each.quote.replace("\n", "\n> ") for each in body.quotes_of(source)]
        blocks.append(f"[{number}] " + plain(_head(tx, body, number, source).partition(" ")[2]))
    blocks += [f"## {tx.t('drafts.part_analysis')}", *_analysis(tx, draft, body), f"## {tx.t('drafts.part_open')}"]
    blocks += ["\n".join(f"- {plain(line)}" for line in gaps(tx, body)), f"*{tx.t('library.drafted_with')}*"]
    return "\n\n".join(blocks) + "\n"


def progress(tx: Tx, draft: Draft, body: Body) -> str:
    """A short report of the draft's current step and the sources read."""
    read = [f"[{n}] {clip(name_of(tx, body.quotes_of(source)[0]), 50)}" for n, source in enumerate(body.sources, 1)]
    return tx.t(
        "drafts.account",
        topic=draft.topic,
        day=tx.day(draft.updated_at),
        step=tx.t(f"drafts.step_{draft.step}", version=draft.version),
        sources=tx.t("common.list_gap").join(read) or tx.t("drafts.none"),
    )
