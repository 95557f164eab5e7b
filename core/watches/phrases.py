"""Recognises `/watch` and requests about watches, without a model."""

from core import locale, when
from core.store.messages import by_number
from core.tools import Call, Feature, Problem, Tx
from core.watches.models import KIND, On, watches
from core.watches.tools import create_watch, list_watches, stop_watch

feature = Feature()

_LONGEST = 400
_CREATE = "watch.create"


def _rule(tx: Tx, words: str, *, commanded: bool) -> Call | None:
    priority = None
    for name in ("P2", "P3"):
        if heard := locale.hear(f"watches.{name.lower()}", words):
            priority, words = name, heard["rest"]
    for on in (On.REPLY, On.WEBHOOK, On.MAIL, On.EVENT, On.FILE):
        for heard in locale.hear_all(f"watches.{on}", words):
            time = heard.get("when", "")
            if on == On.REPLY and when.read(time, tx.frame).problem in ("unknown", "vague"):
                continue
            if on == On.EVENT and time and not when.duration(time):
                continue
            if not commanded and locale.hear("watches.more_to_do", words) is not None:
                return None
            keywords = (locale.hear("watches.quoted", heard.get("words", "")) or heard).get("words", "")
            for either in (locale.load(each, "watches")["keywords"]["either"] for each in locale.LANGUAGES):
                keywords = keywords.replace(either, ", ")
            return Call.unchecked(
                create_watch, **(heard | {"on": on.value, "words": keywords, "priority": priority})
            ).with_intent(_CREATE)
    return None


def _stopping(tx: Tx, which: str) -> Call | None:
    if which.isascii() and which.isdigit() and len(which) < 5:
        found = [watch_id] if (watch_id := by_number(tx.db, tx.person.id, KIND, int(which))) else []
    else:
        rule = _rule(tx, which, commanded=True)
        wanted = (rule and (rule.args.get("source") or rule.args["words"])) or which
        found = [each.id for each in watches(tx) if wanted.casefold() in each.described(tx).casefold()]
    if len(found) > 1:
        return Call.of(list_watches).with_intent("watch.list")
    return Call.of(stop_watch, id=found[0]).with_intent("watch.stop") if found else None


@feature.command("watch", "watches.watch_help")
def watch_command(tx: Tx, words: str) -> Call:
    if not words or locale.hear("watches.list_word", words) is not None:
        return Call.of(list_watches).with_intent("watch.list")
    if heard := locale.hear("watches.stop_word", words):
        if call := _stopping(tx, heard["which"]):
            return call
        raise Problem(tx.t("watches.no_such", words=heard["which"]))
    if len(words) <= _LONGEST and (call := _rule(tx, words, commanded=True) or hear_watch(tx, words)):
        return call
    raise Problem(f"{tx.t('watches.unread')}\n{tx.t('watches.usage')}")


def hear_watch(tx: Tx, text: str) -> Call | None:
    if len(text) > _LONGEST:
        return None
    if locale.hear("watches.list", text) is not None:
        return Call.of(list_watches).with_intent("watch.list")
    if heard := locale.hear("watches.stop", text):
        return _stopping(tx, heard["which"])
    asked = (_rule(tx, "".join(each.values()), commanded=False) for each in locale.hear_all("watches.ask", text))
    return next(filter(None, asked), None)
