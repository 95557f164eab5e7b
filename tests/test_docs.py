"""The manual's example conversations are true.

In a `chat` block, `> text` is typed, `> [Label]` presses the latest such button, and `@ 03-11 08:00` moves
the clock. The lines that follow are what the person sees.
"""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
EXAMPLES = {
    f"{page.name}-{number}": block
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    for number, block in enumerate(re.findall(r"```chat\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL), 1)
}


def lines(text):
    return [line.strip() for line in text.splitlines() if line.strip()]


@pytest.mark.parametrize("name", EXAMPLES)
async def test_an_example_conversation(world, ann, name):
    _, *parts = re.split(r"^([>@] .*)$", EXAMPLES[name], flags=re.MULTILINE)
    assert parts
    seen = []
    for action, expected in zip(parts[::2], parts[1::2], strict=True):
        if action.startswith("@"):
            news = await world.run_until(action[2:])
        elif label := re.fullmatch(r"> \[(.+)\]", action):
            news = await ann.taps(next(each for each in reversed(seen) if label[1] in each.labels), label[1])
        else:
            news = await ann.sends(action[2:])
        seen += news
        shown = [f"{each.text}\n{' '.join(f'[{label}]' for label in each.labels)}" for each in news]
        assert lines("\n".join(shown)) == lines(expected), action


def test_every_link_leads_to_a_page_and_the_readme_to_all():
    def linked(page):
        targets = re.findall(r"\]\((?!https?:)([^)#]+\.md)", page.read_text(encoding="utf-8"))
        return {(page.parent / target).resolve() for target in targets}

    pages = {page.resolve() for page in (ROOT / "docs").glob("*.md")}
    assert pages <= linked(ROOT / "README.md")
    assert [(page.name, target.name) for page in pages for target in linked(page) if not target.exists()] == []
