"""Exports and restores watches, and names those that a `/forget` leaves in place."""

from collections.abc import Iterator, Sequence

from core.attention import Priority
from core.tools import Feature, Tx
from core.tools.events import Document, Restoring
from core.watches.models import On, Tally, Undecided, Watch, watches
from core.watches.tools import RULE_FIELDS, arm, twin_of, watch_from

feature = Feature()


def export_watches(tx: Tx) -> Document:
    return {
        "watches": [
            each.model_dump(include=RULE_FIELDS | {"untrusted"}) | {"due": tx.iso(each.due)} for each in watches(tx)
        ]
    }


def restore_watches(tx: Tx, event: Restoring) -> None:
    for rule in event.document.get("watches", ()):
        watch = watch_from(tx, rule | {"on": On(rule["on"]), "priority": Priority(rule["priority"])})
        watch.untrusted = bool(rule.get("marked"))
        if not twin_of(tx, watch) and (watch.due is None or watch.due > tx.now):
            arm(tx, watch)


def held_in_watches(tx: Tx, texts: Sequence[str]) -> Iterator[str]:
    for watch in watches(tx):
        if any(text and text.casefold() in f"{watch.source} {watch.words}".casefold() for text in texts):
            yield tx.t("watches.holding", watch=watch.described(tx))


feature.keeps(Watch, export=export_watches, restore=restore_watches, holds=held_in_watches)
feature.keeps(Tally, Undecided, not_exported="The progress of a running watch.")
