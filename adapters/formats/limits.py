"""Size and time limits for reading one file. docs/formats.md states the same figures."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from xml.parsers import expat

from core.material import Cause, Unreadable

MB = 2**20
TEXT_BYTES = 50 * MB
CHARACTERS = 100_000_000
UNPACKED_BYTES = 500 * MB
DOCX_XML_BYTES = 50 * MB
RATIO, RATIO_FROM = 200, 20 * MB
MEMBERS = 50_000
NESTING = 3
CELLS = 5_000_000
SECONDS = 120
MEMORY = 2048 * MB


@dataclass
class Allowance:
    """The unpacking budget that a file shares with all the files inside it."""

    unpacked: int = UNPACKED_BYTES
    depth: int = 0

    @contextmanager
    def inside(self) -> Iterator[None]:
        if self.depth >= NESTING:
            raise Unreadable(Cause.TOO_DEEP)
        self.depth += 1
        try:
            yield
        finally:
            self.depth -= 1


def check_size(size: int, limit: int, cause: Cause = Cause.TOO_LARGE) -> None:
    if size > limit:
        raise Unreadable(cause, f"{limit // MB} MB")


@contextmanager
def faults_named() -> Iterator[None]:
    """Turn the libraries' own exceptions into `Unreadable`, since their messages may quote the file."""
    try:
        yield
    except (Unreadable, ImportError):
        raise
    except RecursionError:
        raise Unreadable(Cause.TOO_DEEP) from None
    except MemoryError:
        raise Unreadable(Cause.TOO_HEAVY) from None
    except Exception:
        raise Unreadable(Cause.BROKEN) from None


def refuse_entities(xml: bytes) -> None:
    """No program that people use declares entities, and a few nested ones can stand for gigabytes."""

    def declared(*_: object) -> None:
        raise Unreadable(Cause.TOO_DEEP)

    def root_reached(*_: object) -> None:
        raise StopIteration

    parser = expat.ParserCreate()
    parser.EntityDeclHandler, parser.StartElementHandler = declared, root_reached
    with suppress(StopIteration):
        parser.Parse(xml, True)
