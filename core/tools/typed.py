"""Asks the model for JSON that fits a pydantic model, without relying on any provider's JSON mode."""

import json
import re
from collections.abc import Sequence
from functools import cache
from itertools import islice
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from core.runtime.context import Context
from core.runtime.registry import lean_schema

M = TypeVar("M", bound=BaseModel)

_PLACES_TRIED = 50
_DECODER = json.JSONDecoder(strict=False)


@cache
def request_for(shape: type[BaseModel]) -> str:
    schema = json.dumps(lean_schema(shape.model_json_schema()), ensure_ascii=False, separators=(",", ":"))
    return f"Answer with one JSON object and nothing else. Its schema: {schema}"


def parse(text: str, shape: type[M]) -> M | None:
    """The first JSON object of that shape in the text, whatever fences or prose stand around it."""
    for brace in islice(re.finditer(r"\{", text), _PLACES_TRIED):
        try:
            found, _ = _DECODER.raw_decode(text, brace.start())
            # Escapes can spell NUL and half characters, which cannot be stored.
            clean = re.sub(r"(?<!\\)\\u0000", "", json.dumps(found, ensure_ascii=False)).encode(errors="ignore")
            answer = shape.model_validate(json.loads(clean))
        except (ValueError, ValidationError, RecursionError):
            continue
        # Where every field has a default, any object at all would pass.
        if answer.model_fields_set:
            return answer
    return None


async def ask_typed(
    ctx: Context, messages: Sequence[dict[str, Any]], shape: type[M], *, tries: int = 2, background: bool = False
) -> M | None:
    """Returns None if no answer fits `shape` in `tries` calls. Raises `Unavailable` or `Rejected`."""
    *earlier, last = messages
    talk = [*earlier, last | {"content": f"{last['content']}\n\n{request_for(shape)}"}]
    for _ in range(tries):
        completion = await ctx.ask_model(talk, background=background)
        if answer := parse(completion.text, shape):
            return answer
        talk += [
            {"role": "assistant", "content": completion.text[:500] or "…"},
            {"role": "user", "content": "That is not a JSON object of the schema. Answer with the object alone."},
        ]
    return None
