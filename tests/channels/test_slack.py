import pytest

from adapters.slack import manifest
from core.messages import Attachment, Button
from core.ports import Rejected


async def test_slacks_spelling_is_turned_into_plain_text(slack):
    text = (
        f"<@U0BOT> ask <@{slack.server.account('priya')}> in <#C1|general> <!here> :tada: "
        "<https://example.com/?a=1&amp;b=2|the doc> <http://example.com|example.com> "
        "<mailto:a@b.c|a@b.c> &lt;3"
    )
    blocks = [{"elements": [{"elements": [{"type": "emoji", "name": "tada", "unicode": "1f389"}]}]}]
    await slack.server.send("ann", text=text, blocks=blocks)
    assert slack.heard[0].text == (
        "ask @Priya in #general @here 🎉 the doc (https://example.com/?a=1&b=2) example.com a@b.c <3"
    )


async def test_cue_runs_a_command_or_passes_the_words_on(slack):
    for words in ("", "Remind me at 3", "/remind", "what is <b>?", "提醒我浇水"):
        await slack.server.command("ann", words)
    texts = ["/help", "/remind me at 3", "/remind", "what is <b>?", "提醒我浇水"]
    assert [heard.text for heard in slack.heard] == texts


@pytest.mark.parametrize("channel", ["C0GENERAL", "D0COLLEAGUE"])
async def test_cue_elsewhere_is_answered_in_the_direct_chat(slack, channel):
    await slack.server.command("ann", "help", channel=channel)
    assert slack.heard[0].chat == slack.server.chat("ann")


@pytest.mark.parametrize("name", ["remind", "save"])
async def test_a_shortcut_keeps_the_text_the_author_and_the_link(slack, name):
    await slack.server.shortcut("ann", name, "Q3 < Q2")
    [heard] = slack.heard
    assert (heard.text, heard.chat) == (f"/{name}", slack.server.chat("ann"))
    assert (heard.quote.text, heard.quote.author, heard.quote.outside) == ("Q3 < Q2", "Priya", True)
    assert heard.quote.link.startswith("https://team.slack.com/archives/C0GENERAL/p")


async def test_a_shortcut_works_while_every_look_up_fails(slack):
    slack.server.hang(2, method="users.info")
    slack.server.fail_next(404, method="chat.getPermalink")
    slack.server.fail_next(500, 2, method="conversations.open")
    await slack.server.shortcut("ann", "save", "Q3")
    [heard] = slack.heard
    assert heard.quote.link.startswith("https://team.slack.com/archives/C0GENERAL/p")
    await slack.send("Saved", chat=heard.chat, replaces=await slack.send("Saving", chat=heard.chat))
    assert [(shown.user, shown.text) for shown in slack.server.shown] == [("ann", "Saving"), ("ann", "Saved")]


async def test_a_profile_is_asked_for_once_and_messages_keep_their_order(slack):
    slack.server.timezones["ann"] = "Europe/Berlin"
    for number in range(5):
        await slack.server.say("ann", str(number), wait=number == 4)
    assert [(heard.text, heard.timezone) for heard in slack.heard] == [(n, "Europe/Berlin") for n in "01234"]
    assert slack.server.calls.count("users.info") == 1


async def test_an_event_delivered_twice_has_one_key(slack):
    event = {
        "user": slack.server.account("ann"),
        "channel": slack.server.chat("ann"),
        "ts": "1.1",
        "text": "hi",
    }
    await slack.server.event(event, event_id="Ev1")
    await slack.server.event(event, event_id="Ev1")
    assert [heard.key for heard in slack.heard] == ["Ev1", "Ev1"]


async def test_unfurls_bots_and_other_events_are_acknowledged_and_ignored(slack):
    message = {"user": slack.server.account("ann"), "ts": "1.1", "text": "<https://example.com>"}
    unfurl = {"message": message | {"attachments": [{"title": "Example"}]}, "previous_message": message}
    for event in (
        unfurl | {"subtype": "message_changed"},
        message | {"bot_id": "B0OTHER"},
        {"subtype": "message_deleted", "previous_message": message},
        message | {"type": "app_home_opened"},
        message | {"ts": "soon"},
    ):
        await slack.server.event(event | {"channel": slack.server.chat("ann")})
    assert slack.heard == []


async def test_a_command_that_was_not_stored_is_not_acknowledged(slack):
    slack.disk_full = True
    await slack.server.say("ann", "/help", wait=False)
    await slack.refused()
    slack.disk_full = False
    await slack.server.say("ann", "hello")
    assert [envelope["type"] for envelope in slack.server.unacknowledged.values()] == ["slash_commands"]


async def test_it_reconnects_when_slack_asks(slack):
    await slack.server.say("ann", "before")
    slack.server.fail_next(500, method="apps.connections.open")
    await slack.server.ask_to_reconnect()
    await slack.server.until(lambda: slack.server.calls.count("apps.connections.open") == 3)
    await slack.server.say("ann", "after")
    assert [heard.text for heard in slack.heard] == ["before", "after"]


@pytest.mark.parametrize("ending", ["/", "/api", "/api/"])
async def test_the_servers_address_may_end_in_api(slack, ending):
    assert await slack.another(url=slack.server.url + ending).connect([]) == "@cuecard"


async def test_an_address_in_plain_text_can_be_clicked(slack):
    await slack.send("看（https://example.com/a_b?x=1&y=2）。")
    [block] = slack.server.shown[0].request["blocks"]
    runs = block["elements"][0]["elements"]
    assert [run.get("url") for run in runs] == [
        None,
        "https://example.com/a_b?x=1&y=2",
        None,
    ]


async def test_markdown_becomes_mrkdwn(slack):
    await slack.send("# A **b**\n\n> *c*\n> `d<`\n\n1. 很**好** [e](https://example.com)", markdown=True)
    assert slack.server.shown[0].request["blocks"][0]["text"]["text"] == (
        "*A b*\n\n> _c_\n> `d&lt;`\n\n1. 很\u200b*好* <https://example.com|e>"
    )


async def test_the_token_goes_to_no_other_server(slack):
    other = type(slack.server)()
    await other.start()
    with pytest.raises(Rejected, match="not kept in Slack"):
        await slack.channel.fetch(Attachment(f"{other.url}/api/auth.test", "doc"))
    await other.stop()
    assert other.calls == []


async def test_the_server_refuses_a_button_without_a_label(slack):
    with pytest.raises(Rejected):
        await slack.send("Pick", buttons=((Button("a", "", "undo"),),))
    assert slack.server.violations.pop() == "invalid_blocks label"


async def test_the_manifests_shortcuts_and_command_are_the_ones_that_work(slack):
    features = manifest(slack.commands)["features"]
    assert features["slash_commands"][0]["usage_hint"] == "help | remind"
    assert [shortcut["name"] for shortcut in features["shortcuts"]] == ["Remind me", "Save"]
    for shortcut in features["shortcuts"]:
        await slack.server.shortcut("ann", shortcut["callback_id"], "Q3")
    assert [heard.text for heard in slack.heard] == ["/remind", "/save"]


async def test_a_bare_event_is_taken_without_checking_the_token_again(slack, monkeypatch):
    monkeypatch.setenv("SLACK_BOT_TOKEN", slack.server.bot_token)
    await slack.start()
    slack.server.calls.clear()
    event = {
        "type": "message",
        "user": slack.server.account("ann"),
        "channel": "D1",
        "ts": "1.1",
        "text": "hi",
    }
    await slack.server.deliver("events_api", {"type": "event_callback", "event_id": "Ev1", "event": event})
    assert [heard.text for heard in slack.heard] == ["hi"]
    assert set(slack.server.calls) <= {"apps.connections.open", "users.info"}
