"""Falls back on dateparser for dates written in a language that has no grammar here."""

from core.when.grammar import Fields, word_list
from core.when.tokens import Tokens
from core.when.types import Frame

# Naming the languages matters: left to detect one, dateparser takes seconds.
_LANGUAGES = ("de", "fr", "es", "it", "pt", "nl", "ru")


def written_date(tokens: Tokens, frame: Frame) -> Fields | None:
    """Only a text with a day's number and a foreign month is worth the library's start-up time."""
    months = word_list("foreign_months")
    if len(tokens) > 16 or months.isdisjoint(tokens.folded.replace(".", " ").replace(",", " ").split()):
        return None
    if not any(word.isdigit() and len(word) <= 2 for word in tokens.words):
        return None
    from dateparser.date import DateDataParser

    parser = DateDataParser(
        languages=list(_LANGUAGES),
        settings={
            "RELATIVE_BASE": frame.now.replace(tzinfo=None),
            "PREFER_DATES_FROM": "future",
            "REQUIRE_PARTS": ["day", "month"],
            "RETURN_TIME_AS_PERIOD": True,
            "PARSERS": ["absolute-time"],
        },
    )
    found = parser.get_date_data(tokens.text)
    moment = found.date_obj
    if moment is None:
        return None
    if moment.tzinfo:
        moment = moment.astimezone(frame.zone)
    fields: Fields = {"month": moment.month, "day": moment.day}
    if str(moment.year) in tokens.words:
        fields["year"] = moment.year
    if found.period == "time":
        fields |= {"hour": moment.hour, "minute": moment.minute, "strict": 1}
    # Every number must be accounted for: the library reads "3 mars 15" as a day in 2015.
    used = {*fields.values(), moment.hour % 12} - ({1} if moment.day != 1 else set())
    numbers = {int(word) for word in tokens.words if word.isascii() and word.isdigit()}
    return fields if numbers <= used | {moment.hour, moment.minute} else None
