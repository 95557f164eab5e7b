"""A person's list entries, as the lookup over all their things sees them."""

from collections.abc import Iterator

from core.lists.models import KIND, items_of
from core.tools import Feature, Tx
from core.understanding import Thing, Things

feature = Feature()


@feature.answers(Things)
def items_as_things(tx: Tx, query: Things) -> Iterator[Thing]:
    for item in items_of(tx):
        yield Thing(item.ref, item.text, KIND, item.list_name, created_at=item.created_at, untrusted=item.untrusted)
