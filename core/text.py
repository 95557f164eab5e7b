"""Small helpers for comparing and shortening text."""

import unicodedata


def plain(text: str) -> str:
    """Normalise case, spacing and a final full stop for comparison. Other signs are kept: -5 is not 5."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split()).rstrip(".。")


def clip(text: str, most: int = 200) -> str:
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1] + "…"
