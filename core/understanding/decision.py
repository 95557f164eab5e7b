"""The one decision: which reading of a message is acted on, which are offered, and when there is none.

A reading's score is the classifier's probability for its intent, plus a bonus for a matching template, plus its
reader's evidence. From `SURE` it is acted on. From `LIKELY` it goes to the model, or else is offered as a button.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property
from itertools import combinations_with_replacement

from core import when
from core.tools import Call, Problem, Tx
from core.understanding import clauses, intents, learned
from core.understanding.classifier import classify
from core.understanding.clauses import is_only_time, is_question
from core.understanding.models import LearnedIntent
from core.understanding.readings import Clause, Reading
from core.understanding.templates import begins, ends, holds, is_a
from core.understanding.text import Text, words_of
from core.understanding.things import Lookup

SURE, LIKELY = 0.7, 0.3
LONGEST = 4000
_EXACT, _LOOSE = 1.0, 0.25
_SHOWS_ONLY = 0.12
"""Showing the wrong thing costs little, so it needs less certainty."""
_WORTH_READING = 0.03
_VETO, _AGREES, _RULED_OUT = 0.9, 0.15, 0.005
_LONGEST_INFERRED, _LONGEST_SEVERAL = 400, 800
_MOST_MATCHES, _MOST_PIECES, _MOST_WORDS_ASIDE = 24, 5, 50
_A_REQUEST, _ASKS_BEYOND = 0.85, 0.5
_BEYOND = ("topic.", "other", "memory.recall", "agenda")
_FULL_STOPS = set(".。!！?？")
_SAID_IN_PASSING = ("memory.fact", "reminder.done", "list.tick", "event.cancel", "reminder.skip", "reminder.snooze")
"""A reason is often worded like these: "he finished early", "class is cancelled", "not now"."""

FAMILIES = (
    ("reminder.cancel", "event.cancel", "list.remove", "reminder.skip"),
    ("reminder.move", "event.move", "reminder.snooze"),
    ("reminder.done", "list.tick"),
    ("reminder.errand", "event.create", "reminder.create"),
    ("agenda", "reminder.list", "agenda.free"),
    ("list.delete", "list.clear"),
    ("reminder.rename", "list.rename", "event.rename"),
    ("memory.fact", "memory.remember"),
)
"""Intents that are worded alike. Only the person's things can tell "cancel the dentist" apart."""
_SHARING_SLOTS = {"reminder.cancel": ("event.cancel", "list.remove"), "reminder.done": ("list.tick",)}
_SHARING_SLOTS |= {"reminder.move": ("event.move",), "event.move": ("reminder.move",)}
_SHARING_SLOTS |= {"event.cancel": ("reminder.cancel",), "list.tick": ("reminder.done",)}
_SHARING_SLOTS |= {"reminder.rename": ("list.rename", "event.rename")}
_ALSO_OFFERED = {"reminder.errand": ("event.create",), "event.create": ("reminder.errand",)}
_ALSO_OFFERED |= {"memory.fact": ("reminder.errand",)}


def family_of(intent: str) -> tuple[str, ...]:
    return next((family for family in FAMILIES if intent in family), (intent,))


@dataclass(frozen=True)
class Candidate:
    intent: str
    stage: str
    """What proposed it: `template`, `loose template`, `classifier`, or `phrase` for another feature's own wording."""
    score: float
    reading: Reading

    @property
    def exact(self) -> bool:
        return self.stage in ("template", "phrase")


def _rank(candidate: Candidate) -> tuple[bool, float]:
    return candidate.exact and not candidate.reading.missing, candidate.score


def _settles(candidate: Candidate) -> bool:
    """Whether no reading of a part of the message could be better."""
    inferred_change = (
        not candidate.exact and candidate.intent not in (*FAMILIES[3], "list.add") and candidate.reading.evidence <= 0
    )
    return candidate.score >= SURE and not (candidate.reading.missing or inferred_change)


def _is_reason_for(errand: Candidate, request: Candidate) -> bool:
    """As in "sales open at 3, remind me at 2:50" and "school trip tomorrow, set an alarm for 6"."""
    first, second = (each.reading.call.args for each in (errand, request))
    if not (first.get("reading") and second.get("reading")):
        return False
    event, alert = (when.Reading.from_json(each["reading"]) for each in (first, second))
    if alert.has_date or not (event.start and alert.start and alert.has_time):
        return False
    if not event.has_time:
        return bool(second["sort"] == "alarm")
    return timedelta() < (event.start - alert.start) % timedelta(hours=12) <= timedelta(hours=1)


class Decision:
    """For one message. `by_meaning` holds the probabilities from the search model's vectors, where there are any."""

    def __init__(self, tx: Tx, raw: str, by_meaning: Mapping[str, float] | None = None) -> None:
        self.tx, self._by_meaning = tx, by_meaning
        self.text = clauses.clean(raw, tx.frame)
        self.lookup = Lookup(tx, self.text)
        self._exact: dict[str, Candidate | None] = {}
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
        by_words = classify(raw)
        if self._by_meaning is None or raw != self.text:
            return by_words
        return {intent: (share + self._by_meaning.get(intent, share)) / 2 for intent, share in by_words.items()}

    def _asks_nothing(self, raw: str) -> float:
        readers = self.tx.runtime.registry.readers
        return sum(share for intent, share in self.probabilities(raw).items() if intent not in readers)

    def _trusts(self, match: intents.Match, raw: str) -> bool:
        """Where the classifier plainly disagrees, an exact template counts as a loose one."""
        agrees = sum(self.probabilities(raw).get(each, 0.0) for each in family_of(match.intent))
        if match.opens_with_slot and not is_only_time(next(iter(match.slots.values())), self.tx.frame):
            return agrees >= _AGREES
        return self._asks_nothing(raw) < _VETO and (agrees > _RULED_OUT or not is_question(raw))

    def _candidate(self, intent: str, stage: str, raw: str, clause: Clause) -> Candidate | None:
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
        score = (0.9 * whole + 0.1 * own if speaks_for_family else own) + reading.evidence
        if intent == "reminder.errand" and reading.evidence > 0:
            # With a time still to come, "the exam is on the 23rd at 9" is worth more as a reminder than as a fact.
            score += shares.get("memory.fact", 0.0) * reading.is_appointment
        score += {"template": _EXACT, "loose template": _LOOSE}.get(stage, 0.0)
        score += 0.0 if reading.label or reading.missing else _SHOWS_ONLY
        return Candidate(intent, stage, round(score, 3), reading)

    def matched(self, raw: str, *, exact: bool) -> Iterator[Candidate]:
        """Of each intent, the closest match that its reader can use, or one that names a thing if that does not."""
        plain, most = clauses.without_closing(raw), _MOST_MATCHES if len(raw) <= _LONGEST_INFERRED else 2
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
        if len(raw) <= _LONGEST_INFERRED:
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
            against = max(taught.values(), default=0.0) / 2
            found = [replace(each, score=each.score + taught.get(each.intent, -against)) for each in found]
        if any(each.score >= SURE and each.reading.evidence > 0 for each in found):
            found = [each for each in found if not each.reading.missing]
        self._inferred[raw] = sorted(found, key=lambda each: (-each.score, each.intent))
        return self._inferred[raw]

    def best(self, raw: str) -> Candidate | None:
        """The best reading of a clause, or of what is left of it once a reason or a remark is set aside."""
        whole = next(iter(self.candidates(raw)), None)
        if len(raw) > _LONGEST_INFERRED or (whole and _settles(whole)) or is_a("exception", raw):
            return whole
        text = words_of(raw)
        pieces, parts = clauses.pieces(text, every_verb=True)[:_MOST_PIECES], list[Candidate]()
        for first, last in combinations_with_replacement(pieces, 2):
            asides = [each for each in (text.slice(0, first.start), text.slice(last.end)) if each]
            if first.start and begins("question_opening", raw) and not any(map(text.pauses_at, range(first.start + 1))):
                continue  # "Do I need an umbrella" is not "I need an umbrella".
            if asides and not ends("dangling", text.slice(0, first.start)) and all(map(self._is_aside, asides)):
                part = self.of_clause(text.slice(first.start, last.end))
                parts += [part] if part and self._stands_for_all(part, asides) else []
        part = max(parts, key=lambda each: (not each.reading.missing, each.score), default=None)
        if part is None or (whole and whole.score >= SURE and (part.reading.missing or part.reading.evidence <= 0)):
            return whole if whole and not (part and part.exact and not part.reading.missing) else part
        return part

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
        return own is None or not (own.exact or (own.score >= _A_REQUEST and own.intent not in _SAID_IN_PASSING))

    def _stands_for_all(self, part: Candidate, asides: Sequence[str]) -> bool:
        """Something new is kept from part of a message only where the rest is mere talk, or it would lose its title."""
        if part.score < SURE or (part.reading.missing and not part.exact):
            return False
        if part.intent == "memory.remember" and not part.reading.call.args.get("content"):
            return False
        if part.intent == "memory.fact" or (part.intent in (*FAMILIES[3], "list.add") and not part.exact):
            talk = all(self.probabilities(each)["chat"] > 0.5 for each in asides)
            return talk and part.score >= _A_REQUEST and not part.reading.leans
        return not part.reading.leans or part.intent not in FAMILIES[3]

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

    def requests(self) -> list[tuple[str, Candidate]]:
        """The clauses of a message that asks for several things, each with its reading. Else none."""
        if len(self.text) > _LONGEST_SEVERAL:
            return []
        text = words_of(self.text)
        pieces = self._with_times_attached(text, clauses.pieces(text))
        found: list[tuple[str, Candidate]] = []
        start = began = 0
        for at in range(1, len(pieces)):
            if at - began > 2 * _MOST_PIECES:
                break
            words = text.slice(start, pieces[at - 1].end)
            if ends("dangling", words) or not (head := self.of_clause(words)) or head.score < SURE:
                continue
            apart = pieces[at - 1].end < pieces[at].start or text.pauses_at(pieces[at].start)
            if ":" in text.gap(pieces[at].start) or (head.reading.missing and not head.exact):
                continue
            asks = head.intent.startswith("topic.") or is_question(words + text.gap(pieces[at - 1].end))
            if not head.exact and not (head.reading.label or (apart and asks)):
                continue
            if any(self._stands_apart(head, text, pieces[at], last) for last in pieces[at : at + 4]):
                found.append((words, head))
                start, began = pieces[at].start, at
        last = self.best(text.slice(start)) if found else None
        last = last if self.is_sure(last) or not found else self.of_clause(text.slice(start))
        return [*found, (text.slice(start), last)] if last else []

    def may_hold_more(self) -> bool:
        """Whether the model should have the whole message, since only some of its requests are sure."""
        return self.tx.runtime.model is not None and (len(self.requests()) > 1 or self._asks_for_something_else())

    def _asks_for_something_else(self) -> bool:
        """Whether a clause before the request, or another sentence, asks for what no reader does, such as mail."""
        text = words_of(self.text)
        pieces = clauses.pieces(text)[:_MOST_PIECES]
        if len(pieces) < 2 or len(self.text) > _LONGEST_INFERRED or (best := self.best(self.text)) is None:
            return False
        begun = False
        for piece in pieces:
            shares = self.probabilities(text.slice(piece.start, piece.end))
            own = sum(shares.get(each, 0.0) for each in family_of(best.intent))
            beyond = sum(share for intent, share in shares.items() if intent.startswith(_BEYOND))
            # After "remind me to", anything may follow until the sentence ends.
            begun = (begun and not _FULL_STOPS & set(text.gap(piece.start))) or own > LIKELY
            if not begun and beyond > _ASKS_BEYOND and piece.end - piece.start > 2:
                return True
        return False

    def _with_times_attached(self, text: Text, pieces: Sequence[clauses.Piece]) -> list[clauses.Piece]:
        """In "and at 5, remind me to go", the time belongs to what follows."""
        joined = list(pieces[:1])
        for piece in pieces[1:]:
            earlier = text.slice(joined[-1].start, joined[-1].end)
            if joined[-1].end == piece.start and is_only_time(earlier, self.tx.frame):
                joined[-1] = replace(joined[-1], end=piece.end)
            else:
                joined.append(piece)
        return joined

    def _stands_apart(self, head: Candidate, text: Text, first: clauses.Piece, last: clauses.Piece) -> bool:
        """Whether these pieces open a request of their own, and do not go on with the one before."""
        words = text.slice(first.start, last.end)
        # What follows "remind me to" may be worded like any request, so there only exact wording begins a new one.
        open_ended = (
            head.intent in ("reminder.create", "household.remind", "memory.remember", "list.add")
            or head.stage == "phrase"
        )
        if is_a("level_word", words):
            return False
        tail = self.of_clause(words) if first is last else self.exact(words)
        if tail is None or tail.score < SURE or (first is not last and tail.intent == "reminder.create"):
            return False
        if head.intent == tail.intent == "reminder.snooze" or (
            head.intent == "list.add" and head.stage == "classifier"
        ):
            return False
        if head.intent.startswith("list.") and tail.intent == "list.add" and not holds("list_noun", words):
            return False
        if tail.reading.call == head.reading.call or (
            tail.reading.call.args.get("id") or 0
        ) == head.reading.call.args.get("id"):
            return False
        if head.intent == "reminder.errand" and tail.intent == "reminder.create" and _is_reason_for(head, tail):
            return False
        if head.intent == "memory.fact" and (head.score < 0.85 or tail.reading.leans or not tail.exact):
            return False
        if tail.exact:
            if head.reading.leans and not tail.intent.startswith(head.intent):
                return head.intent != "reminder.create" or bool(head.reading.call.args.get("text"))
            return not tail.reading.leans or (head.exact and head.intent != "memory.remember")
        if head.intent == "memory.remember" and tail.intent == "reminder.create" and not tail.reading.leans:
            return True
        unfinished = head.intent == "event.create" or (head.reading.leans and head.intent != "reminder.errand")
        unfinished &= tail.intent != "list.add"
        if (
            unfinished
            or tail.reading.missing
            or tail.reading.leans
            or tail.intent == "memory.fact"
            or not tail.reading.label
        ):
            return False
        if family_of(tail.intent) == family_of(head.intent) and tail.intent != "reminder.errand":
            return tail.reading.evidence > 0 and tail.intent in FAMILIES[1]
        names_a_thing = tail.reading.evidence > 0 and tail.intent in (*FAMILIES[0], *FAMILIES[1], *FAMILIES[2])
        return not open_ended or names_a_thing or head.intent == "list.add"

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


def call_of(tx: Tx, requests: Sequence[tuple[str, Candidate]]) -> Call | None:
    """One call for several requests, where they are all of a kind that can share a reply."""
    merge = requests[0][1].reading.merge
    if merge and all(each.reading.merge is merge and not each.reading.doubt for _, each in requests):
        return merge(tx, [each.reading.call for _, each in requests])
    return None
