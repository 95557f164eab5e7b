"""Showing a value on a card so that nothing in it can hide, or pass for the card's own words."""

import json


def exactly(value: object) -> str:
    """As JSON, with the characters that cannot be seen spelt out."""
    text = json.dumps(value, ensure_ascii=False, indent=1)
    return "".join(each if each.isprintable() or each == "\n" else json.dumps(each)[1:-1] for each in text)
