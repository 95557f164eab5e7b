"""From a name such as "Portland, Maine" to one place."""

import re
from collections.abc import Iterator

from core import locale
from core.text import plain
from core.weather.ports import Place, Weather

_LONGEST_NAME = 80
_CODES = {"uk": "gb", "usa": "us", "uae": "ae"}
_CITY = "市"


def _readings(words: str) -> Iterator[tuple[str, str]]:
    """Each way to take the words as a name and its region, the likeliest first."""
    name, _, region = words.replace("，", ",").partition(",")
    yield name.strip(), region.rpartition(",")[2].strip()
    parts = [] if region else name.split()
    for cut in range(len(parts) - 1, max(len(parts) - 3, 0), -1):
        yield " ".join(parts[:cut]), " ".join(parts[cut:])
    # In Chinese the larger place comes first: 浙江省杭州市, 北京市朝阳区.
    if nested := re.fullmatch(r"(.{2,}?)省(.{2,})|(.{2,}?市).{2,}", words):
        yield (nested[2], nested[1]) if nested[1] else (nested[3], "")


def _lies_in(place: Place, region: str) -> bool:
    wanted, state = plain(region).replace(".", ""), plain(place.region)
    if _CODES.get(wanted, wanted) == place.country_code.lower() or plain(place.country).startswith(wanted):
        return True
    if len(wanted) == 2 and wanted.isascii():  # A state's code, such as ME or TX.
        return state[:1] == wanted[0] and wanted[1] in state[1:]
    return state.startswith(wanted)


async def find_place(weather: Weather, words: str) -> Place | None:
    """Of several with that name, the one with the most people."""
    language = "zh" if not words.isascii() and locale.detect(words) == "zh" else "en"
    for name, region in _readings(words) if len(words) <= _LONGEST_NAME else ():
        # The service knows 北京 as two villages, and the capital as 北京市.
        stem = name.removesuffix(_CITY) if len(name) > 2 else name
        spellings = [stem, stem + _CITY] if language == "zh" else [name]
        found = [place for each in spellings if len(name) > 1 for place in await weather.places(each, language)]
        found = [place for place in found if not region or _lies_in(place, region)]
        # The service also returns similar names, which win only if they are far larger.
        if found:
            names = set(map(plain, spellings))
            return max(found, key=lambda place: (place.population + 1) * (20 if plain(place.name) in names else 1))
    return None
