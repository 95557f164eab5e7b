"""A month-old essay's material, and what a model may make of it."""

import json

from core.library.disk import Import, context_of, walk

ECHO = "Stone arcades in Porto hold an echo for 3 seconds, so the city keeps every sound."
COURTYARDS = "Courtyards protect a city from the sound of its own traffic."
ENGLISH = {
    "walls.md": f"# Walls that listen\n\n{ECHO} The covered market opened in 1914. Glass reflects noise downwards.",
    "quiet.md": f"# Quiet yards\n\n{COURTYARDS} The covered market opened in 1917. Glass reflects noise downwards.",
}
HUISHENG = "上海的石库门会把城市的声音留住三秒。"
CHINESE = {
    "墙.md": f"# 会听的墙\n\n{HUISHENG}菜市场在1914年开业。玻璃幕墙把噪音反射回街道。",
    "院子.md": "# 安静的院子\n\n院子替城市挡住了车流的声音。菜市场在1917年开业。玻璃幕墙把噪音反射回街道。",
}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return [folder / name for name in files]


async def imports(world, *paths, user="ann"):
    """What `cuecard import` does. Gives its counts and its complaints."""
    problems = []
    run = Import(await context_of(world.agent.runtime, user), problems.append, by_owner=True)
    left_out = {}
    for path in paths:
        for file in walk(path, world.folder, left_out) if path.is_dir() else [path]:
            await run.take(file)
    await run.finish()
    run.name_left_out(left_out)
    return +run.counts, problems


def written(text, questions=()):
    return json.dumps({"text": text, "questions": list(questions)})


YES_TO_ALL = json.dumps({"unsupported": []})


def parts(text):
    """The draft, and what is listed as open below it."""
    draft, _, still_open = text.replace("还缺的", "Still open").partition("Still open")
    return draft, still_open
