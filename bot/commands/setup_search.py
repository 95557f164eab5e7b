"""Choosing a web search service at a terminal, and the checks for it and for OCR."""

import io

from bot import wiring
from bot.commands.doctor_checks import NotUsed
from bot.commands.setup_model import Ask
from bot.settings import Settings
from core.material import Unreadable
from core.ports import SetupError, Unavailable
from core.web.ports import Fault, ServiceFailed

_SERVICES = {
    "duckduckgo": "no key; queries go to DuckDuckGo, or to Mojeek if that fails",
    "searxng": "a server of your own",
    "brave": "a key from api-dashboard.search.brave.com",
    "tavily": "a key from app.tavily.com",
    "off": "no web search",
}


def choose_search(settings: Settings, ask: Ask) -> dict[str, str]:
    for number, (name, about) in enumerate(_SERVICES.items(), 1):
        print(f"  {number}. {name}: {about}")
    present = settings.search_with
    answer = ask(f"Service's number or name (Enter keeps {present})").lower()
    if not answer:
        return {}
    name = {str(number): each for number, each in enumerate(_SERVICES, 1)}.get(answer, answer)
    if name not in _SERVICES:
        raise SetupError(f"Give a number from 1 to {len(_SERVICES)}, or a name above.")
    # One service's key and address must not be used for another.
    url, key = (settings.search_url, settings.search_key.get_secret_value()) if name == present else ("", "")
    keeps = " (Enter keeps the present one)"
    if name == "searxng":
        url = ask(f"Its address, such as http://127.0.0.1:8888{keeps if url else ''}") or url
    elif name in ("brave", "tavily"):
        key = ask(f"API key{keeps if key else ''}", hidden=True) or key
    return {"CUECARD_SEARCH_SERVICE": name, "CUECARD_SEARCH_URL": url, "CUECARD_SEARCH_KEY": key}


async def check_search(settings: Settings) -> str:
    if (search := wiring.make_web_search(settings)) is None:
        raise NotUsed("choose a service with `cuecard setup`")
    try:
        await search.search("wikipedia", 1)
    except ServiceFailed as failure:
        lasting = failure.fault in (Fault.WRONG_KEY, Fault.NO_JSON)
        raise (SetupError if lasting else Unavailable)(failure.sentence()) from None
    return f"{settings.search_with} answers"


async def check_chosen_search(settings: Settings) -> str:
    return "off" if settings.search_with == "off" else await check_search(settings)


async def check_ocr(settings: Settings) -> str:
    from PIL import Image, ImageDraw

    if (ocr := wiring.make_ocr(settings)) is None:
        raise NotUsed("pictures and scans are not read; install cuecard[ocr], and leave CUECARD_OCR unset")
    image, file = Image.new("RGB", (320, 90), "white"), io.BytesIO()
    ImageDraw.Draw(image).text((20, 20), "Cuecard", "black", font_size=48)
    image.save(file, "PNG")
    try:
        text = await ocr.picture(file.getvalue())
    except Unreadable:
        text = ""
    finally:
        await ocr.close()
    if "cuecard" not in text.lower():
        raise Unavailable("It could not read a test picture. Install cuecard[ocr] again.")
    return "it reads a test picture"
