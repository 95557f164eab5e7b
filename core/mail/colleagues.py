"""A Slack message to a colleague, which the bot sends in the person's name."""

import re
from typing import Annotated

from pydantic import Field
from sqlmodel import select

from core.mail.accounts import one_line
from core.memory import contacts
from core.messages import Outgoing
from core.people.identity import Account
from core.ports import Blocked, Rejected, Unavailable
from core.tools import BaseContext, Call, Context, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()

_SLACK = "slack"


def has_slack(ctx: BaseContext) -> bool:
    return _SLACK in ctx.runtime.channels


@feature.tool(Effect.REVERSIBLE, topic="mail", available=has_slack)
def message_colleague(tx: Tx, to: str, text: Annotated[str, Field(min_length=1, max_length=2500)]) -> Call:
    """Slack DM to a contact, once the user confirms."""
    own = tx.db.exec(select(Account).where(Account.person_id == tx.person.id, Account.channel == _SLACK)).first()
    if own is None:
        raise Problem(tx.t("mail.not_on_slack"))
    mention = re.fullmatch(r"<?@?([UW][A-Z0-9]{6,20})(?:\|.*)?>?", to.strip())
    who = mention[1] if mention else to.strip().removeprefix("@")
    found = [each for each in contacts.find(tx, who) if re.fullmatch(r"[UW][A-Z0-9]+", each.slack_id)]
    if len(found) > 1:
        raise Problem(tx.t("mail.which_contact", who=who, names=tx.t("common.list_gap").join(c.name for c in found)))
    if not (found or mention):
        raise Problem(tx.t("mail.no_slack_id", who=who))
    signed = tx.t("mail.slack_signed", name=one_line(tx.person.name) or own.user, text=text.strip())
    user, name = (found[0].slack_id, f"{found[0].name} ({found[0].slack_id})") if found else (who, who)
    return Call("deliver_slack_message", {"user": user, "name": name, "text": signed})


def _card(tx: Tx, user: str, name: str, text: str) -> Reply:
    warning = f"{tx.t('mail.after_outside_text')}\n" if tx.marked else ""
    return Reply(warning + tx.t("mail.slack_card", name=name, text=text))


@feature.tool(Effect.IRREVERSIBLE, card=_card, available=has_slack)
async def deliver_slack_message(ctx: Context, user: str, name: str, text: str) -> Result:
    try:
        await ctx.runtime.channels[_SLACK].send(Outgoing(user, user, text, ctx.now))
    except (Rejected, Blocked):
        raise Problem(ctx.t("mail.slack_refused", name=name)) from None
    except Unavailable:
        raise Problem(ctx.t("gate.unknown_outcome")) from None
    return Result(Reply(ctx.t("mail.slack_sent", name=name, text=text)))
