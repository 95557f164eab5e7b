"""Ways for a test to look at what is kept."""

import json


async def kept(person, status="active"):
    return [each["content"] for each in (await person.export())["memories"] if each["status"] == status]


def files_holding(folder, *words):
    wanted = [spelling.lower() for word in words for spelling in (word.encode(), json.dumps(word)[1:-1].encode())]
    files = [path for path in folder.rglob("*") if path.is_file()]
    return sorted(path.name for path in files if any(word in path.read_bytes().lower() for word in wanted))


def proposing(*candidates):
    """What a model answers when asked what is worth keeping."""
    return json.dumps({"memories": [{"quote": each} if isinstance(each, str) else each for each in candidates]})
