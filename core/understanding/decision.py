"""The one decision: which reading of a message is acted on, which are offered, and when there is none.

A reading's score is the classifier's probability for its intent, plus a bonus for a matching template, plus its
reader's evidence. From `SURE` it is acted on. From `LIKELY` it goes to the model, or else is offered as a button.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations_with_replacement

from core.tools import Problem, Tx
from core.understanding import clauses, intents, learned
from core.understanding.classifier import classify
from core.understanding.clauses import is_only_time, is_question
from core.understanding.families import CHANGES, CREATES, MOVES, Candidate, family_of
from core.understanding.models import LearnedIntent
from core.understanding.readings import Clause, Reading
from core.understanding.templates import begins, ends, holds, is_a
from core.understanding.text import words_of
from core.understanding.things import Lookup

SURE, LIKELY = 0.7, 0.3
LONGEST = 4000
_EXACT, _LOOSE = 1.0, 0.25
_SHOWS_ONLY = 0.12
"""Showing the wrong thing costs little, so it needs less certainty."""
_WORTH_READING = 0.03
_VETO, _AGREES, _RULED_OUT = 0.9, 0.15, 0.005
LONGEST_INFERRED = 400
_MOST_MATCHES, MOST_PIECES, _MOST_WORDS_ASIDE = 24, 5, 50
_A_REQUEST, _MOSTLY = 0.85, 0.6
_CLOSE = 0.1
_PASSED_ON = 0.8
"""How much of the probability of changes to things that the person does not have goes to the other readings."""
_SAID_IN_PASSING = ("memory.fact", "reminder.done", "list.tick", "event.cancel", "reminder.skip", "reminder.snooze")
"""A reason is often worded like these: "he finished early", "class is cancelled", "not now"."""

_NEVER_IN_PASSING = ("reminder.move", "reminder.rename")

_SHARING_SLOTS = {"reminder.cancel": ("event.cancel", "list.remove"), "reminder.done": ("list.tick",)}
_SHARING_SLOTS |= {"reminder.move": ("event.move",), "event.move": ("reminder.move",)}
_SHARING_SLOTS |= {"event.cancel": ("reminder.cancel",), "list.tick": ("reminder.done",)}
_SHARING_SLOTS |= {"reminder.rename": ("list.rename", "event.rename")}
_ALSO_OFFERED = {"reminder.errand": ("event.create",), "event.create": ("reminder.errand",)}
_ALSO_OFFERED |= {"memory.fact": ("reminder.errand",)}


def _rank(candidate: Candidate) -> tuple[bool, float]:
    return candidate.exact and not candidate.reading.missing, candidate.score


def _settles(candidate: Candidate) -> bool:
    """Whether no reading of a part of the message could be better."""
    if candidate.score < SURE or candidate.reading.missing:
        return False
    if candidate.exact or candidate.intent == "list.add":
        return candidate.exact
    return candidate.share >= SURE if candidate.intent in CREATES else candidate.reading.evidence > 0


def _is_timed_errand(candidate: Candidate) -> bool:
    reading = candidate.reading
    return (
        candidate.intent == "reminder.errand" and not reading.leans and holds("verb", reading.call.args.get("text", ""))
    )


def _unless_too_close(found: list[Candidate]) -> list[Candidate]:
    """Two sure readings that would change different things are both only likely."""
    acting = [each for each in found if each.score >= SURE and each.reading.label and not each.reading.missing]
    if not acting or acting[0] is not found[0] or found[0].exact:
        return found
    rivals = [each for each in acting if (each.intent in CHANGES) != (found[0].intent in CHANGES)]
    if not rivals or found[0].score - rivals[0].score >= _CLOSE:
        return found
    return [replace(each, score=min(each.score, SURE - 0.01)) for each in found]


class Decision:
    """For one message. `by_meaning` holds the probabilities from the search model's vectors, where there are any."""

    def __init__(self, tx: Tx, raw: str, by_meaning: Mapping[str, float] | None = None) -> None:
        self.tx, self._by_meaning = tx, by_meaning
        self.text = clauses.clean(raw, tx.frame)
        self._typed = raw if raw != self.text and holds("denial", raw) and not holds("denial", self.text) else ""
        self.lookup = Lookup(tx, self.text)
        self._exact: dict[str, Candidate | None] = {}
        self._best: dict[str, Candidate | None] = {}
        self._inferred: dict[str, list[Candidate]] = {}
        self._readings: dict[object, Reading | None] = {}

    def take_over(self, earlier: "Decision") -> None:
        """Keep what a decision on the same message has just worked out. Only the whole text is scored by meaning."""
        self._exact = {raw: found for raw, found in earlier._exact.items() if raw != self.text}
        self._inferred = {raw: found for raw, found in earlier._inferred.items() if raw != self.text}
        self._readings = earlier._readings

    def is_sure(self, candidate: Candidate | None) -> bool:
        if candidate is None or candidate.score < SURE or candidate.reading.doubt:
            return False
        reading = candidate.reading
        return self.tx.runtime.model is None or not (reading.for_model or (reading.missing and not candidate.exact))

    def probabilities(self, raw: str) -> Mapping[str, float]:
        # "At 10, not 9" is cleaned to "at 10", which no longer shows that something moves.
        by_words = classify(self._typed if self._typed and raw == self.text else raw)
        if self._by_meaning is None or raw != self.text:
            return by_words
        return {intent: (share + self._by_meaning.get(intent, share)) / 2 for intent, share in by_words.items()}

    def share(self, raw: str, family: Sequence[str]) -> float:
        shares = self.probabilities(raw)
        return sum(shares.get(each, 0.0) for each in family)

    def _asks_nothing(self, raw: str) -> float:
        readers = self.tx.runtime.registry.readers
        return sum(share for intent, share in self.probabilities(raw).items() if intent not in readers)

    def _trusts(self, match: intents.Match, raw: str) -> bool:
        """Where the classifier plainly disagrees, an exact template counts as a loose one."""
        agrees = self.share(raw, family_of(match.intent))
        if match.opens_with_slot and not is_only_time(next(iter(match.slots.values())), self.tx.frame):
            return agrees >= _AGREES
        return self._asks_nothing(raw) < _VETO and (agrees > _RULED_OUT or not is_question(raw))

    def _candidate(self, intent: str, stage: str, raw: str, clause: Clause) -> Candidate | None:
        if intent in CHANGES and holds("refusing_a_change", clause.text):
            return None
        key = intent, clause.text, tuple(clause.slots.items()), clause.matched, clause.exact
        if key not in self._readings:
            read = self.tx.runtime.registry.readers.get(intent)
            self._readings[key] = read(self.tx, clause) if read else None
        if (reading := self._readings[key]) is None:
            return None
        if reading.call.intent is None:
            reading = replace(reading, call=reading.call.with_intent(intent))
        shares, family = self.probabilities(raw), family_of(intent)
        own, whole = shares.get(intent, 0.0), sum(shares.get(each, 0.0) for each in family)
        speaks_for_family = reading.evidence > 0 or all(own >= shares.get(each, 0.0) for each in family)
        share = 0.9 * whole + 0.1 * own if speaks_for_family else own
        score = share + reading.evidence
        if intent == "reminder.errand" and reading.evidence > 0:
            # With a time still to come, "the exam is on the 23rd at 9" is worth more as a reminder than as a fact.
            score += shares.get("memory.fact", 0.0) * reading.is_appointment
        score += {"template": _EXACT, "loose template": _LOOSE}.get(stage, 0.0)
        score += 0.0 if reading.label or reading.missing else _SHOWS_ONLY
        return Candidate(intent, stage, round(score, 3), reading, share)

    def matched(self, raw: str, *, exact: bool) -> Iterator[Candidate]:
        """Of each intent, the closest match that its reader can use, or one that names a thing if that does not."""
        plain, most = clauses.without_closing(raw), _MOST_MATCHES if len(raw) <= LONGEST_INFERRED else 2
        matches, settled = intents.matches(words_of(plain), exact=exact)[:most], set[str]()
        for match in matches:
            trusted = exact and self._trusts(match, raw)
            for intent in (match.intent, *(() if exact else _SHARING_SLOTS.get(match.intent, ()))):
                if intent in settled:
                    continue
                clause = Clause(plain, self.lookup, match.slots, matched=True, exact=trusted)
                if found := self._candidate(intent, "template" if trusted else "loose template", raw, clause):
                    settled |= set() if found.reading.missing else {intent}
                    yield found

    def exact(self, raw: str) -> Candidate | None:
        """The stage for wording that can mean nothing else."""
        if raw not in self._exact:
            self._exact[raw] = max(self.matched(raw, exact=True), key=_rank, default=None)
        return self._exact[raw]

    @cached_property
    def _learned(self) -> Sequence[LearnedIntent]:
        return learned.of(self.tx)

    def candidates(self, raw: str) -> list[Candidate]:
        """Every reading of a clause, the best first."""
        if raw in self._inferred:
            return self._inferred[raw]
        found = list(filter(None, [self.exact(raw)]))
        if len(raw) <= LONGEST_INFERRED:
            found += self.matched(raw, exact=False)
            shares, taught = self.probabilities(raw), learned.boosts(self._learned, raw)
            settled = {each.intent for each in found if not each.reading.missing}
            clause = Clause(clauses.without_closing(raw), self.lookup)
            for intent in self.tx.runtime.registry.readers.keys() - settled:
                worth = sum(shares.get(each, 0.0) for each in family_of(intent)) + taught.get(intent, 0.0)
                if (worth >= _WORTH_READING or (intent == "reminder.errand" and shares["memory.fact"] > LIKELY)) and (
                    candidate := self._candidate(intent, "classifier", raw, clause)
                ):
                    found.append(candidate)
            found = self._without_the_impossible(raw, found)
            against = max(taught.values(), default=0.0) / 2
            found = [replace(each, score=each.score + taught.get(each.intent, -against)) for each in found]
        if any(each.score >= SURE and each.reading.evidence > 0 for each in found):
            found = [each for each in found if not each.reading.missing]
        self._inferred[raw] = _unless_too_close(sorted(found, key=lambda each: (-each.score, each.intent)))
        return self._inferred[raw]

    def _without_the_impossible(self, raw: str, found: list[Candidate]) -> list[Candidate]:
        """The classifier does not know that there is nothing to snooze or to move, so its doubt is passed on."""
        possible = {family_of(each.intent) for each in found if not each.reading.missing}
        idle = self.share(raw, [each for each in CHANGES if family_of(each) not in possible])
        if idle > _A_REQUEST or holds("plain_change", raw):
            return found
        gain = 1 / (1 - _PASSED_ON * idle) - 1
        # With nothing to put off, "again in six hours" is a new errand.
        again = 0.0 if MOVES in possible else self.probabilities(raw)["reminder.snooze"] / 2
        return [
            each
            if each.reading.missing
            else replace(each, score=each.score + gain * each.share + again * _is_timed_errand(each))
            for each in found
        ]

    def best(self, raw: str) -> Candidate | None:
        """The best reading of a clause, or of what is left of it once a reason or a remark is set aside."""
        if raw not in self._best:
            self._best[raw] = self._whole_or_part(raw)
        return self._best[raw]

    def _whole_or_part(self, raw: str) -> Candidate | None:
        whole = next(iter(self.candidates(raw)), None)
        if len(raw) > LONGEST_INFERRED or (whole and _settles(whole)) or is_a("exception", raw):
            return whole
        part = max(self._parts(raw), key=lambda each: (not each.reading.missing, each.score), default=None)
        if whole is None or part is None:
            return whole or part
        if part.reading.missing:
            return whole if whole.score >= SURE else part
        if whole.score < SURE or (whole.reading.missing and part.intent in CHANGES):
            return part
        if whole.intent == "list.add":
            return part if part.exact and part.intent == whole.intent and self._rest_is_talk(raw, part) else whole
        if whole.intent in CREATES:
            return part if part.intent in CHANGES and part.score > whole.score else whole
        return part if part.exact or part.reading.evidence > 0 else whole

    def _rest_is_talk(self, raw: str, part: Candidate) -> bool:
        """Whether the words after "add milk to groceries" are a sentence, and so no further entries."""
        rest = raw.partition(part.reading.call.args["items"][-1])[2] if part.reading.call.args.get("items") else ""
        return holds("in_a_sentence", rest) and not holds("goods", rest) and not holds("wanting", rest)

    def _parts(self, raw: str) -> Iterator[Candidate]:
        text = words_of(raw)
        for first, last in combinations_with_replacement(clauses.pieces(text, every_verb=True)[:MOST_PIECES], 2):
            asides = [each for each in (text.slice(0, first.start), text.slice(last.end)) if each]
            paused = any(map(text.pauses_at, range(first.start + 1)))
            if first.start and begins("question_opening", raw) and not paused:
                continue  # "Do I need an umbrella" is not "I need an umbrella".
            if asides and not ends("dangling", text.slice(0, first.start)) and all(map(self._is_aside, asides)):
                words = text.slice(first.start, last.end)
                found = (self.of_clause(words), *self._as_the_whole_asks(raw, words, asides))
                yield from (each for each in found if each and self._stands_for_all(each, raw, asides))

    def _as_the_whole_asks(self, raw: str, words: str, asides: Sequence[str]) -> Iterator[Candidate | None]:
        """In "flight is late, 7:15 then", only the whole shows a move, and only its second part says to when."""
        family = max(map(family_of, CHANGES), key=lambda each: self.share(raw, each))
        if self.share(raw, family) > LIKELY and all(
            self.share(each, family) < max(self.share(words, family), LIKELY) for each in asides
        ):
            clause = Clause(clauses.without_closing(words), self.lookup)
            found = (self._candidate(intent, "classifier", raw, clause) for intent in family)
            yield from (each for each in found if each and not each.reading.missing)

    def _is_aside(self, raw: str) -> bool:
        """A reason or a remark, which neither asks for something nor limits what is asked."""
        if (
            len(words_of(raw)) > _MOST_WORDS_ASIDE
            or holds("condition", raw)
            or clauses.names_a_clock(raw, self.tx.frame)
        ):
            return False
        shares = self.probabilities(raw)
        if (
            sum(share for intent, share in shares.items() if intent.startswith(("other", "topic."))) > SURE
            and len(words_of(raw)) > 4
        ):
            return False
        own = next(iter(self.candidates(raw)), None)
        only_shows = own is not None and not (own.exact or own.reading.label or own.reading.missing)
        if only_shows and not (is_question(raw) or begins("look", raw)):
            return True
        if own and own.intent == "reminder.errand" and not own.exact and not begins("verb", raw):
            return True
        return own is None or not (own.exact or (own.score >= _A_REQUEST and own.intent not in _SAID_IN_PASSING))

    def _stands_for_all(self, part: Candidate, raw: str, asides: Sequence[str]) -> bool:
        """Something new is kept from part of a message only where the rest is mere talk, or it would lose its title."""
        if part.score < SURE or (part.reading.missing and not part.exact):
            return False
        if part.intent == "memory.remember" and not part.reading.call.args.get("content"):
            return False
        if not part.exact and any(self._asks_otherwise(each, part) for each in (raw, *asides)):
            return False
        if part.intent == "memory.fact" and self.probabilities(raw)["chat"] > 0.5:
            return False
        if part.intent in (*CREATES, "list.add", "memory.fact", "memory.remember") and not part.exact:
            talk = all(self.probabilities(each)["chat"] > 0.5 for each in asides)
            return talk and part.score >= _A_REQUEST and not part.reading.leans
        return not part.reading.leans or part.intent not in CREATES

    def _asks_otherwise(self, raw: str, part: Candidate) -> bool:
        """In "the release is frozen, push the upgrade to Tuesday", the first part alone reads as an errand done."""
        others = {family_of(each) for each in _NEVER_IN_PASSING} - {family_of(part.intent)}
        return any(self.share(raw, family) > _MOSTLY for family in others)

    def of_clause(self, raw: str) -> Candidate | None:
        """As the first of `candidates`, but the clause may also be in another feature's own wording."""
        if (exact := self.exact(raw)) and exact.exact and not exact.reading.missing:
            return exact
        for hear in self.tx.runtime.registry.clause_phrases:
            try:
                if call := hear(self.tx, raw):
                    return Candidate(
                        call.intent or call.tool, "phrase", 1 + _EXACT, Reading(call, leans=is_a("points_back", raw))
                    )
            except Problem:
                return None
        return next(iter(self.candidates(raw)), None)

    def offers(self) -> list[Candidate]:
        """Up to three concrete readings of a message that is likely to ask for something."""
        best = self.best(self.text)
        if best is None or best.score < LIKELY or best.reading.missing:
            return []
        found = [best, *(each for each in self.candidates(self.text) if each.score >= LIKELY / 2)]
        clause = Clause(clauses.without_closing(self.text), self.lookup)
        found += filter(
            None,
            (self._candidate(each, "classifier", self.text, clause) for each in _ALSO_OFFERED.get(best.intent, ())),
        )
        usable = [each for each in found if each.reading.label and not each.reading.missing]
        distinct = {each.reading.call.tool: each for each in reversed(usable)}
        return sorted(distinct.values(), key=lambda each: -each.score)[:3] if best.reading.label else []
