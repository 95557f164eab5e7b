"""Finds the sources that a request describes without naming: "both essays", "the two prices", "my Skye trip"."""

from collections.abc import Sequence
from itertools import combinations
from statistics import fmean

from sqlmodel import col, select

from core.drafts import amounts, offers, readings, selection
from core.drafts.likeness import Likeness, key_terms, key_words, measure
from core.drafts.readings import Reading
from core.library import models, search
from core.library.models import AGENT, SOURCE, Source, SourceKind
from core.library.search import Excerpt
from core.library.tools.sources import in_list
from core.store.messages import latest_before, mentioned
from core.tools import Context, Tx
from core.understanding.templates import holds, remove, strip

_MESSAGES_IN_VIEW, _MOST_IN_VIEW, _MOST_RECENT, _MOST_PAIRED = 16, 16, 60, 10


def in_conversation(tx: Tx) -> list[str]:
    """The refs of the sources that the last few turns showed, the latest first."""
    near = latest_before(tx.db, tx.message, _MESSAGES_IN_VIEW) if tx.message else ()
    ids = (id for message in near for id in mentioned(tx.db, message.id, SOURCE))
    return [f"{SOURCE}:{id}" for id in dict.fromkeys(ids)][:_MOST_IN_VIEW]


def _recent(tx: Tx) -> list[str]:
    texts = select(Source.id).where(*models.visible(tx), Source.author != AGENT, Source.kind != SourceKind.HISTORY)
    return [f"{SOURCE}:{id}" for id in tx.db.exec(texts.order_by(col(Source.at).desc()).limit(_MOST_RECENT))]


def likeness_to_a_view(reading: Reading) -> float:
    """From 0 to 1."""
    return 0.45 * bool(reading.author) + 0.08 * min(reading.stands, 5) + 0.15 * min(len(reading.claims) / 12, 1)


async def two_sources(ctx: Context, words: str, topic: str = "") -> list[Reading]:
    """The two that are of the kind that the words name, and most like each other. `topic` is a weaker hint."""
    priced = holds("offer_noun", words) or (holds("asks_about_price", words) and not holds("opinion_noun", words))
    kind = offers.likeness_to_an_offer if priced else likeness_to_a_view
    named_kind = priced or holds("opinion_noun", words)
    subject = remove("pair_word", words)
    subject = subject if key_words(subject) else ""
    request, found = await search.find_passages(ctx, subject or topic) if subject or topic else (None, [])
    about = await selection.on_subject(ctx, request, found) if request and request.words else []
    about = about if len(about) > 1 else await selection.candidates(ctx, subject, [x for x in found if x.sure])

    def load(tx: Tx) -> tuple[list[str], list[str], list[Reading]]:
        listed, seen = in_list(tx), in_conversation(tx)
        others = [*listed, *seen, *_recent(tx)] if named_kind else [] if subject else listed or seen
        refs = dict.fromkeys([*(each.ref for each in about), *others])
        unfinished = {x.ref for x in models.owned(tx, [x.partition(":")[2] for x in refs]).values() if x.unfinished}
        return listed, seen, readings.read_all(tx, [x for x in refs if x not in unfinished or len(refs) < 3])

    listed, seen, read = await ctx.read(load)
    shown = [each for each in read if each.ref in listed]
    # The two that were just shown are meant, unless they are of the other kind.
    other_kind = named_kind and any((offers.likeness_to_an_offer(each) > 0.6) != priced for each in shown)
    if len(listed) == len(shown) == 2 and not subject and not other_kind:
        return shown
    place = {each.ref: at for at, each in enumerate(about)}
    sure = {each.ref for each in found if each.sure}

    def fit(each: Reading) -> float:
        on_subject = (0.5 - 0.03 * place[each.ref] + 0.25 * (each.ref in sure)) if each.ref in place else 0
        return kind(each) * (2 if named_kind else 1) + on_subject + 0.25 * (each.ref in seen)

    best = sorted((each for each in read if not named_kind or kind(each) >= 0.2), key=lambda each: -fit(each))
    best = best[:_MOST_PAIRED]
    likeness = await measure(ctx, [each.gist for each in best])

    def as_a_pair(pair: tuple[Reading, Reading]) -> float:
        prices = [price[1] for each in pair if priced and (price := offers.price_of(each))]
        alike = likeness.between(pair[0].gist, pair[1].gist) + (amounts.closeness(*prices) if len(prices) == 2 else 0)
        return fit(pair[0]) + fit(pair[1]) + alike

    pair = max(combinations(best, 2), key=as_a_pair, default=())
    # The kind alone does not do where the words name a subject that the library knows nothing of.
    stated = subject and (holds("on_the_subject", words) or not named_kind)
    known = not stated or any(each.ref in place or each.ref in seen for each in pair)
    return sorted(pair, key=lambda each: (each.passages[0].at.date(), each.title)) if known else []


async def sources_called(ctx: Context, words: str, topic: str, beside: Sequence[Reading]) -> list[Reading]:
    """What one item of "use both essays and my Skye trip" means. Of two that fit, the one like those `beside` it."""
    name = strip(words, "side_opening", "side_closing") or words
    several = holds("several_sources", words)

    def by_name(tx: Tx) -> list[Reading]:
        named = search.named(tx, name) or search.written_by(tx, name)
        exact = [each for each in named if each.name.rpartition(".")[0].casefold() == name.casefold()]
        chosen = exact or ([] if several else named if len(named) == 1 else [])
        return readings.read_all(tx, [each.ref for each in chosen[:1]], topic)

    if read := await ctx.read(by_name):
        return read
    if several and (holds("offer_noun", words) or holds("opinion_noun", words)):
        return await two_sources(ctx, words, topic)
    name = remove("pair_word", name) if several else name
    found = (await search.find_passages(ctx, name, any_time=True))[1] if key_terms(name) else []
    seen = await ctx.read(lambda tx: readings.read_all(tx, in_conversation(tx)))
    read = [*await selection.candidates(ctx, name, found, 6), *seen]
    likeness = await measure(ctx, [each.gist for each in (*read, *beside)])
    near = {x.ref: fmean([likeness.between(x.gist, each.gist) for each in beside] or [0]) for x in read}
    return _best_called(name, [each for each in read if each not in beside], found, near)[: 2 if several else 1]


def _best_called(name: str, read: list[Reading], found: list[Excerpt], near: dict[str, float]) -> list[Reading]:
    likeness = Likeness(each.text for each in read)
    relevance = {each.ref: each.relevance for each in reversed(found)}
    scored = {
        each.ref: likeness.cover(name, each.text)
        + likeness.cover(name, each.title)
        + relevance.get(each.ref, 0)
        + 0.2 * (read.count(each) > 1)
        for each in read
    }
    fitting = {each.ref: each for each in read if scored[each.ref] >= 0.55}
    return sorted(fitting.values(), key=lambda each: -scored[each.ref] - 2 * near[each.ref])
