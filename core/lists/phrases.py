"""Reads what people say about their lists."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from core import when
from core.lists import entries, tools
from core.lists.models import KIND, SHOPPING, TODO, ListItem, list_named, list_names, shown_name
from core.tools import Call, Feature, Tx, tool_name
from core.understanding import (
    Clause,
    Lookup,
    Reading,
    Thing,
    begins,
    changes,
    find,
    holds,
    is_a,
    label,
    match,
    remove,
    strip,
    words_of,
)
from core.understanding.clauses import is_question
from core.understanding.descriptions import terms_of
from core.understanding.readings import NAMES_A_THING, NAMES_NOTHING, evidence_of
from core.understanding.text import Text
from core.understanding.titles import mention_in

feature = Feature()

ADD = "list.add"
_LONGEST_NAME = 40
_ONE_MORE = 0.2
"""Evidence: "scissors too", just after a list was shown."""
_OPEN_FOR = timedelta(minutes=30)


def _names(tx: Tx) -> list[str]:
    if list_names not in tx.cache:
        tx.cache[list_names] = list_names(tx)
    names: list[str] = tx.cache[list_names]
    return names


def _in_view(tx: Tx, lookup: Lookup) -> str:
    """The list that the agent has just shown."""
    shown = tx.replied_to or tx.previous
    if shown is None or (not tx.replied_to and tx.now - shown.at > _OPEN_FOR):
        return ""
    # What was just ticked is no longer among the person's things, but its list is still the subject.
    ids = [int(ref.partition(":")[2]) for ref in lookup.refs_in_view if ref.startswith(f"{KIND}:")]
    names = {item.list_name for each in ids[:2] if (item := tx.db.get(ListItem, each))}
    asked = tx.asked(tool_name(tools.add_to_list)) or {}
    return str(asked.get("name", "")) or (names.pop() if len(names) == 1 else "")


def list_meant(tx: Tx, clause: Clause, words: str) -> str | None:
    """The name of the list that the words mean: "" for "my list". Songs go to playlists, so it must be a list's."""
    if len(words) > _LONGEST_NAME or holds("other_list", words) or holds("no_list_name", words):
        return None
    if is_a("any_list", words):
        return _in_view(tx, clause.lookup)
    name, names = list_named(strip(words, "list_pointer")), _names(tx)
    if name in (TODO, SHOPPING, *names):
        return name
    near = [each for each in names if each in name or name in each or shown_name(tx, each) in words]
    return near[0] if len(near) == 1 else name if holds("list_noun", words) else None


def _new_name(text: Text) -> tuple[int, int] | None:
    """The words before "list", back to a pause or to a word such as "my"."""
    if (noun := next(find("list_noun", text), None)) is None:
        return None
    if is_a("named_list", text.slice(*noun)):
        return noun
    edges = [end for _, end in find("before_a_name", text) if end <= noun[0]]
    start = max((0, *edges, *filter(text.pauses_at, range(noun[0] + 1))))
    most = 3 if text.slice(start, noun[0]).isascii() else 6
    return (start, noun[1]) if 0 < noun[0] - start <= most else None


def _list_inside(tx: Tx, clause: Clause) -> tuple[str, str]:
    """With no template: the list that a sentence names, and its other words."""
    text, plain = words_of(clause.plain), clause.plain
    for name in _names(tx):
        if name not in (TODO, SHOPPING) and name in plain.lower():
            return name, remove("list_noun", plain.lower().replace(name, " "))
    for name in (SHOPPING, TODO):
        if span := next(find(f"{name}_list", text), None):
            return name, remove("list_noun", text.without(*span))
    if span := _new_name(text):
        return list_named(text.slice(*span)), " ".join((text.slice(0, span[0]), text.slice(span[1])))
    return "", remove("any_list_inside", plain)


def _named(tx: Tx, clause: Clause) -> str | None:
    if not clause.matched:
        return None if holds("other_list", clause.text) else _list_inside(tx, clause)[0]
    return list_meant(tx, clause, clause.slots["list"]) if "list" in clause.slots else ""


def _adding(tx: Tx, items: list[str], name: str, evidence: float = 0.0) -> Reading:
    shown = tx.t("common.list_gap").join(items)
    call = Call.of(tools.add_to_list, items=items, name=name)
    return Reading(call.with_intent(ADD), label(tx, "add", name=shown_name(tx, name), items=shown), evidence)


def _is_no_plain_entry(slots: dict[str, str]) -> bool:
    """In "packing list, what is left" and "show the list, please", the words around the name add nothing."""
    if "list" not in slots:
        return holds("list_noun", slots.get("goods", ""))
    return holds("about_a_list", slots.get("items", "")) or any(
        begins(it, slots["list"]) for it in ("look", "make", "drop")
    )


@feature.intent(ADD)
def read_add(tx: Tx, clause: Clause) -> Reading | None:
    if (name := _named(tx, clause)) is None or (is_question(clause.plain) and not clause.exact):
        return None
    slots, seen = clause.slots, _in_view(tx, clause.lookup)
    if clause.matched and not clause.exact and _is_no_plain_entry(slots):
        return None
    said = "list" in slots or (not clause.matched and (bool(name) or holds("list_noun", clause.text)))
    words = slots.get("items") or slots.get("goods") or slots.get("more", "")
    if not clause.matched:
        words = strip(_list_inside(tx, clause)[1], "adding_opening", "adding_closing")
    if not words or is_a("no_entry", words):
        return Reading(Call.of(tools.ask_for_items, name=name or seen).with_intent(ADD), missing=True) if said else None
    goods = entries.are_goods(entries.split(words, things=True))
    if is_a("length", words) or (not said and holds("not_to_be_had", clause.text)):
        return None
    if not said and (when.find(words, tx.frame) or holds("length", words) or ("more" in slots and not (seen or goods))):
        # "Buy milk tomorrow" is a reminder.
        return None
    if clause.exact and "goods" in slots and not goods:
        return None
    follows = "more" in slots or not (goods or said)
    if not name:
        names = _names(tx)
        usual = names[0] if said and len(names) == 1 else TODO if begins("verb", words) and not goods else SHOPPING
        name = seen if seen and follows else SHOPPING if goods else usual
    things = (name != TODO and not begins("verb", words)) or goods
    items = entries.split(words, things=things)
    items = entries.without_remarks(items) if things else items
    evidence = NAMES_A_THING if goods or (seen and "more" in slots) else 0.0 if said else NAMES_NOTHING
    evidence = evidence if clause.matched else min(evidence, 0.1)
    if said and not holds("about_a_list", words) and _reads_as_adding(clause.text, items):
        evidence = max(evidence, NAMES_A_THING)
    elif seen and follows and not clause.matched and holds("one_more", clause.text):
        evidence = _ONE_MORE
    return replace(_adding(tx, items, name, evidence), doubt=_doubt(tx, items, things=things), leans="more" in slots)


def _reads_as_adding(raw: str, items: list[str]) -> bool:
    """By its verb, or by a list's name with entries after it."""
    named_first = len(items) > 1 and holds("list_noun", raw.partition(items[0])[0])
    return named_first or holds("adding_verb", raw) or (len(words_of(items[0])) < 4 and is_a("onto_a_list", raw))


def _doubt(tx: Tx, items: list[str], *, things: bool) -> str:
    if unknown := next((each for each in items if holds("needs_knowledge", each)), ""):
        return tx.t("understanding.needs_knowledge", words=unknown)
    sentence = next((each for each in items if things and entries.is_sentence(each)), "")
    return tx.t("understanding.left_over", words=sentence) if sentence else ""


@feature.intent("list.create")
def read_create(tx: Tx, clause: Clause) -> Reading | None:
    if holds("other_list", clause.text):
        return None
    words = clause.slots.get("name", "") if clause.matched else _list_inside(tx, clause)[0]
    listed = clause.slots.get("items", "")
    if not listed and (parts := match("name_and_entries", words if clause.matched else clause.plain)):
        words, listed = parts["name"] if clause.matched else words, strip(parts["items"], "adding_opening")
    name = list_named(strip(words, "new_list_word", "new_list_word")) if strip(words, "new_list_word") else ""
    items = entries.without_remarks(entries.split(listed, things=name != TODO)) if name else []
    return Reading(Call.of(tools.create_list, name=name, items=items), label(tx, "new_list", name=shown_name(tx, name)))


@feature.intent("list.show")
def read_show(tx: Tx, clause: Clause) -> Reading | None:
    name = "" if is_a("all_lists", clause.slots.get("list", "")) else _named(tx, clause)
    if name is None:
        return None
    if (
        not clause.matched
        and (holds("adding_verb", clause.text) or holds("emptying", clause.text))
        and not is_question(clause.plain)
    ):
        return None
    if name not in ("", TODO, SHOPPING, *_names(tx)) and not (clause.exact or is_question(clause.text)):
        return None
    if not name and holds("buying", clause.text):
        name = SHOPPING
    return Reading(
        Call.of(tools.show_list, name=name),
        evidence=NAMES_A_THING if clause.matched and name in _names(tx) else 0.0,
    )


def _is_named(entry: Thing, spoken: set[str], pool: list[Thing]) -> bool:
    """In full, or by a last word that no other entry has: "bulbs" for "light bulbs"."""
    if spoken.issuperset(entry.terms):
        return True
    last = entry.terms[-1]
    return last.isascii() and last in spoken and sum(last in each.terms for each in pool) == 1


def _could_not_get(clause: Clause) -> bool:
    """What the shop did not have is still wanted. "Got the eggs, no luck with rice" is read by its parts."""
    if not holds("could_not_get", clause.text) or holds("wants_it_gone", clause.text):
        return False
    return not holds("buying", remove("could_not_get", clause.text))


def _on_items(
    tx: Tx, clause: Clause, words: str, action: str, tool: Callable[[list[int]], Call], *, closing: bool
) -> Reading | None:
    if _could_not_get(clause):
        return None
    name = _named(tx, clause)
    if name is None:
        return None
    said = "list" in clause.slots or (not clause.matched and (bool(name) or holds("list_noun", clause.text)))
    if not clause.matched and said:
        words = remove("action_word", remove("done_word", _list_inside(tx, clause)[1]))
    words, things = remove("list_verb", words), clause.lookup.things
    pool = [each for each in things if each.kind == KIND and name in ("", each.group)]
    wide = () if said else clause.lookup.find(words, (KIND, "reminder", "event"), closing=closing).things
    # An alert that has rung comes before an entry with the same word.
    if wide and (all(each.kind != KIND for each in wide) or (closing and any(each.rung_at for each in wide))):
        return None
    found = clause.lookup.among(words, pool, closing=closing)
    if found.description.sort in ("alarm", "timer", "reminder"):
        return None
    if found.description.every and found.description.points and not found.description.but:
        group = name or _in_view(tx, clause.lookup) or (SHOPPING if holds("buying", clause.text) else "")
        found = replace(found, things=tuple(each for each in pool if each.group == group))
    spoken = set(terms_of(clause.text))
    named = tuple(each for each in pool if _is_named(each, spoken, pool) and mention_in(clause.text, each.title))
    named = tuple(each for each in named if not any(set(each.terms) < set(other.terms) for other in named))
    if len({each.terms for each in named}) == len(named) > 1 and not (
        found.together
        or holds("negation", clause.text)
        or holds("keeping_one", clause.text)
        or holds("still_wanted", clause.text)
    ):
        found = replace(found, things=named, fit=1.0, together=True)
    if found.sure and (found.together or len(found.things) == 1):
        titles = tx.t("common.list_gap").join(each.title for each in found.things)
        return Reading(
            tool([int(each.id) for each in found.things]), label(tx, action, text=titles), evidence_of(clause, found)
        )
    if not (said or clause.exact or found.things):
        return None
    call = Call.of(tools.show_list, name=name, note=tx.t("lists.not_there", items=words) if words else "")
    return Reading(call, evidence=NAMES_NOTHING, missing=True)


@feature.intent("list.tick")
def read_tick(tx: Tx, clause: Clause) -> Reading | None:
    words = clause.slots.get("what") if clause.exact else changes.finished_words(tx, clause, "list.tick")
    if words is None:
        return None
    return _on_items(tx, clause, words, "done", lambda ids: Call.of(tools.tick_items, ids=ids), closing=True)


@feature.intent("list.remove")
def read_remove(tx: Tx, clause: Clause) -> Reading | None:
    words = changes.thing_words(clause)
    if is_a("everything", words) and "list" in clause.slots:
        reading = read_clear(tx, clause)
        return replace(reading, call=reading.call.with_intent("list.clear")) if reading else None
    return _on_items(tx, clause, words, "remove", lambda ids: Call.of(tools.remove_items, ids=ids), closing=False)


def _on_list(tx: Tx, clause: Clause, action: str, tool: Callable[[str], Call]) -> Reading | None:
    if (name := _named(tx, clause)) is None:
        return None
    names = _names(tx)
    name = name or _in_view(tx, clause.lookup) or (names[0] if len(names) == 1 else "")
    if name not in names:
        note = tx.t("lists.no_such", name=shown_name(tx, name)) if name else tx.t("lists.which")
        return Reading(Call.of(tools.show_list, note=note), evidence=NAMES_NOTHING, missing=True)
    return Reading(tool(name), label(tx, action, text=shown_name(tx, name)))


@feature.intent("list.clear")
def read_clear(tx: Tx, clause: Clause) -> Reading | None:
    return _on_list(tx, clause, "clear", lambda name: Call.of(tools.clear_list, name=name))


@feature.intent("list.delete")
def read_delete(tx: Tx, clause: Clause) -> Reading | None:
    if holds("from_a_list", clause.slots.get("list", "")):
        return None
    return _on_list(tx, clause, "delete", lambda name: Call.of(tools.delete_list, name=name))


@feature.intent("list.rename")
def read_rename(tx: Tx, clause: Clause) -> Reading | None:
    if "list" in clause.slots:
        new = list_named(clause.slots["new"])
        return _on_list(tx, clause, "rename", lambda name: Call.of(tools.rename_list, name=name, new=new))
    rename = changes.rename_in(tx, clause, (KIND, "reminder", "event"))
    if rename is None or not rename[0].sure or len(things := rename[0].only(KIND).things) != 1:
        return None
    text = rename[1](things[0])
    return Reading(
        Call.of(tools.rename_item, id=int(things[0].id), text=text), label(tx, "rename", text=text), NAMES_A_THING
    )


@feature.command("todo", "lists.help")
def todo_command(tx: Tx, words: str) -> Call:
    if not words or list_named(words) in _names(tx):
        return Call.of(tools.show_list, name=words).with_intent("list.show")
    clause = Clause(words, Lookup(tx), matched=True, exact=True)
    for rule, read in (("todo_tick", read_tick), ("todo_clear", read_clear), ("todo_show", read_show)):
        if (slots := match(rule, words)) is not None and (reading := read(tx, replace(clause, slots=slots))):
            return reading.call.with_intent(rule.replace("todo_", "list."))
    slots = match("todo_add", words) or {}
    name = list_named(slots.get("name", ""))
    return _adding(tx, entries.split(slots.get("items", words), things=name == SHOPPING), name).call


def hear_list_answer(tx: Tx, text: str) -> Call | None:
    """The name or the entries that were just asked for."""
    if not text or is_question(text) or is_a("no_answer", text) or is_a("refusal", text):
        return None
    if tx.asked(tool_name(tools.create_list)) is not None and len(text) <= _LONGEST_NAME:
        return Call.of(tools.create_list, name=list_named(strip(text, "new_list_word"))).with_intent("list.create")
    if (asked := tx.asked(tool_name(tools.add_to_list))) is not None:
        items = entries.split(strip(text, "adding_opening"), things=asked["name"] != TODO)
        return _adding(tx, items, asked["name"] or (SHOPPING if entries.are_goods(items) else TODO)).call
    return None
