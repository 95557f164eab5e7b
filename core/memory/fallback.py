"""With no model there is still no dead end: a question is searched, and other text can be kept."""

from core import locale
from core.memory import extraction, statements
from core.memory.records import feature
from core.memory.remembering import keeping
from core.tools import Call, Choice, Effect, Reply, Result, Tx


def guess_memory(tx: Tx, text: str) -> Call:
    if any(locale.hear(key, text) is not None for key in ("memory.small_talk", "memory.never_mind")):
        return Call("keep_nothing")
    if statements.is_question(text):
        return Call("recall", {"query": text, "open_question": True})
    if (statement := extraction.plain_statement(text)) and statement.personal:
        return keeping(tx, statements.without_lead(text), with_quote=False)
    return Call("offer_to_keep", {"text": text})


@feature.tool(Effect.READ)
def keep_nothing(tx: Tx) -> Result:
    return Result(Reply(tx.t("memory.okay")))


@feature.tool(Effect.READ)
def offer_to_keep(tx: Tx, text: str) -> Result:
    assert tx.message
    # A reply to one of the agent's own messages is about the reply.
    args = keeping(tx, text, with_quote=not text or tx.replied_to is None).args
    choices = [
        Choice(tx.t("memory.remember_button"), "remember", Call("remember", args | {"origin": tx.message.id})),
        Choice(tx.t("memory.remind_button"), "remind", Call("create_reminder", {"text": args["content"]})),
    ]
    why = tx.t("memory.text_needs_model") if text and tx.runtime.model is None else ""
    return Result(Reply(f"{tx.t('memory.offer')}\n\n{why}".strip(), [choices]))
