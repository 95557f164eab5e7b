"""PPTX: each slide as a page, with its speaker's notes and comments."""

from adapters.formats import limits, markup, office
from adapters.formats.source import COMMENT, Prose, Source, only_pictures
from core.material import Cause, Document, Unreadable


def _on_every_slide(layouts: list[office.Part]) -> list[str]:
    """The words that the layouts and their masters show. Their placeholders hold only prompts."""
    masters = {master.name: master for each in layouts for master in each.linked("slideMaster")}
    shapes = ((part, shape) for part in (*layouts, *masters.values()) for shape in part.xml().iter("{*}sp"))
    said = (line for part, shape in shapes if shape.find(".//{*}ph") is None for line in office.lines(part, shape))
    return list(dict.fromkeys(line for line in said if any(map(str.isalpha, line))))


def read(source: Source) -> list[Document]:
    archive = source.archive
    assert archive
    archive.check_parts(limits.DOCX_XML_BYTES)
    deck = office.Part(archive, "ppt/presentation.xml")
    prose, opening, skipped = Prose(), "", []
    layouts: dict[str, office.Part] = {}
    for number, listed in enumerate(deck.xml().iterfind("{*}sldIdLst/{*}sldId"), 1):
        if (name := deck.target(listed)) not in archive.members:
            skipped.append((f"{source.stem} ({number})", Unreadable(Cause.BROKEN)))
            continue
        slide = office.Part(archive, name)
        layouts |= {each.name: each for each in slide.linked("slideLayout")}
        shapes = list(slide.xml().iterfind("{*}cSld/{*}spTree/*"))
        titles = [each for each in shapes if office.placeholder(each) in ("title", "ctrTitle")]
        # Shapes are stored from back to front, so the title may come last.
        shapes.sort(key=lambda shape: shape not in titles)
        lines = [line for shape in shapes for line in office.lines(slide, shape) if line.strip()]
        opening = lines[0] if number == 1 and titles and lines else opening
        prose.add("\n".join(lines), mark=("page", str(number)))
        notes = [line for part in slide.linked("notesSlide") for line in office.lines(part, part.xml())]
        for part in slide.linked("comments"):
            said = [*map(markup.words, part.xml().iter("{*}text")), *office.lines(part, part.xml())]
            notes += [f"{COMMENT} {each}" for each in said if each.strip()]
        prose.add("\n".join(filter(str.strip, notes)), mark=None if lines else ("page", str(number)))
    if only_pictures(prose.text):
        raise Unreadable(Cause.SCANNED)
    prose.add("\n".join(_on_every_slide(list(layouts.values()))))
    about = office.properties(archive)
    # A deck's stated title is usually that of its template.
    title = "" if only_pictures(opening) else opening
    marks = tuple(prose.marks)
    return [Document(title, prose.text, "slides", "", about.date, about.author, marks=marks, skipped=tuple(skipped))]
