import hashlib
import hmac
import json
import re
from base64 import b64encode
from email.header import Header
from functools import partial

import httpx

from adapters.http import listening
from bot.commands.import_files import grant
from bot.settings import Settings
from core.watches import WatchFired
from tests.peers import free_port, ics, meeting

WRITTEN = [
    ("utf-8", "Prêt à signer ✓"),
    ("gb2312", "第三季度合同"),
    ("big5", "請確認會議時間"),
    ("iso-2022-jp", "契約の確認"),
    ("iso-8859-1", "Grüße aus Köln"),
    ("koi8-r", "Срочный договор"),
]


def encoded(number, sender, to, pressing="", headers=""):
    """Every third has raw bytes in its header, as old mail programs send."""
    charset, words = WRITTEN[number % len(WRITTEN)]
    words = f"{words} {number}{pressing}"
    subject = words.encode(charset) if number % 9 < 3 else Header(words, charset).encode(linesep="\r\n").encode()
    head = f"From: {sender}\r\nTo: {to}\r\n{headers}Content-Type: text/plain; charset={charset}\r\n"
    head += "Content-Transfer-Encoding: base64\r\nSubject: "
    return words, head.encode() + subject + b"\r\n\r\n" + b64encode(words.encode(charset))


async def test_of_500_mails_the_vips_five_are_reported_and_few_reach_the_model(world, model, ann, mail, inbox):
    await ann.says("remember Dana is a VIP")
    mails, theirs = [], []
    for number in range(500):
        vip = number % 97 == 50
        # Among the others are newsletters, strangers who shout, and one who borrows her name.
        sender = "Dana <dana@client.example>" if vip else f'"dana@client.example" <someone{number}@example.org>'
        bulk = "List-Id: <news.example.org>\r\n" * (number % 3 == 0)
        words, data = encoded(number, sender, inbox.address, " urgent" * (number % 4 == 0), bulk)
        mails.append(data)
        theirs += [words] * vip
    inbox.deliver(*mails)
    model.otherwise = json.dumps({"items": [{"number": 1, "tell": "now"}, {"number": 2, "tell": "never"}]})

    *reported, chosen = await world.run_until("10:30")
    assert len(theirs) == 5
    assert sorted(each.text for each in reported) == sorted(
        f"Mail from Dana <dana@client.example>: {words}\nWhy: Dana is a VIP." for words in theirs
    )
    assert all("Mute" in each.labels for each in reported)
    assert "the model judged" in chosen.text
    assert 0 < sum(model.prompt(index).count("Mail from") for index in range(len(model.requests))) < 25
    assert inbox.count("UNSEEN") == 500
    digest = await ann.says("/digest")
    assert "new, among them" in digest.text and len(digest.text) < 1500


async def test_a_full_mailbox_is_no_news_and_a_burst_is_gathered(world, ann, connect, mail_settings, inbox):
    inbox.deliver(*(encoded(number, "dana@client.example", inbox.address)[1] for number in range(30)))
    await connect("mail", **mail_settings)
    await ann.says("/watch mail from Dana")
    assert await world.run_until("10:25") == []
    inbox.deliver(*(encoded(number, "dana@client.example", inbox.address)[1] for number in range(30)))
    single = await world.run_until("10:27")
    [gathered] = await world.restart(at="11:00")
    assert len(single) == 10 and "Why: you watch for mail from Dana." in single[0].text
    assert gathered.silent and gathered.text.startswith("20 new")


async def test_a_rule_tells_once_can_be_muted_and_the_rest_goes_to_the_digest(world, ann, mail, inbox):
    fired = []
    world.agent.runtime.registry.listeners[WatchFired].append(lambda tx, event: fired.append(event.watch.words))
    await ann.says("tell me when I get an email about invoice or 发票")
    await ann.says("let me know when Dana emails me")
    inbox.receives("dana@client.example", "Your Invoices")
    inbox.receives("bo@example.com", "Lunch?")
    [notice] = await world.run_until("10:21")
    assert fired == ["invoice, 发票", ""]
    await ann.presses(notice, "Mute")
    inbox.receives("fang@example.cn", "三月发票")
    assert await world.run_until("10:30") == []
    digest = await ann.says("/digest")
    assert "三月发票" in digest.text and "Lunch?" in digest.text


async def test_silence_is_told_only_at_the_deadline_and_a_reply_ends_the_watch(world, ann, mail, inbox):
    assert "Thu, Mar 11 at 17:00" in (await ann.says("tell me if Dana hasn't replied by Thursday")).text
    await ann.says("如果王芳周四前还没回复就告诉我")
    inbox.receives("dana@client.example", "Out of office", Auto_Submitted="auto-replied")
    assert await world.restart(at="03-11 16:59") == []
    inbox.receives("王芳 <fang@example.cn>", "回复：合同")
    [notice] = await world.run_until("17:00")
    assert "Dana" in notice.text
    assert (await ann.export())["watches"] == []


async def test_without_a_mailbox_a_reminder_is_offered_in_place_of_a_watch(world, ann):
    reply = await ann.says("tell me if Dana hasn't replied by Thursday")
    assert "not watching" in reply.text
    await ann.presses(reply, "Remind me to check")
    [reminder] = await world.run_until("03-11 17:00")
    assert "check whether Dana has replied" in reminder.text


async def test_an_event_draws_near_once_even_during_another_and_follows_a_move(world, ann, send_file):
    await ann.says("tell me 10 minutes before each meeting")
    await send_file(ics(meeting("Board", "10T1100", "10T1200"), meeting("Lunch", "10T1200", "10T1300")))
    [first] = await world.run_until("10:55")
    assert first.text.startswith("In 10 min: 11:00–12:00 Board")
    await ann.sends("move lunch to 12:05")
    assert await world.run_until("11:54") == []
    [second] = await world.run_until("11:55")
    assert "12:05–13:05 Lunch" in second.text
    await ann.presses(second, "Stop watching")
    assert (await ann.export())["watches"] == []


async def test_a_file_is_watched_only_within_a_granted_folder(world, ann, tmp_path):
    folder = tmp_path / "reports"
    folder.mkdir()
    await ann.says(f"/watch file {folder}/sales.txt")
    assert (await ann.export())["watches"] == []
    await grant(Settings(_env_file=None, **world.settings), folder, "ann", False)
    (folder / "sales.txt").write_text("1")
    await ann.says("tell me when sales.txt changes")
    assert await world.run_until("10:25") == []
    (folder / "sales.txt").write_text("1, 2")
    [notice] = await world.run_until("10:35")
    assert notice.text.startswith("Changed: sales.txt\nWhy: you watch for changes to")


async def test_a_webhook_needs_its_token_and_a_repeated_delivery_is_one(world, ann, connect, capsys):
    await connect("webhook", name="deploys")
    path, token = re.search(r"(/hooks/\w+).*Bearer (\S+)", capsys.readouterr().out, re.DOTALL).groups()
    await ann.says("/watch webhook deploys about failed")
    runtime, port = world.agent.runtime, free_port()
    routes = {route: partial(answer, runtime) for route, answer in runtime.registry.routes.items()}
    body = b'{"text": "Build 7 failed"}'
    signed = {"X-Hub-Signature-256": "sha256=" + hmac.new(token.encode(), body, hashlib.sha256).hexdigest()}
    async with listening("127.0.0.1", port, routes), httpx.AsyncClient(trust_env=False) as client:
        post = partial(client.post, f"http://127.0.0.1:{port}{path}")
        for wrong in ({}, {"Authorization": "Bearer guess"}, signed):
            assert (await post(content=b"It failed", headers=wrong)).status_code == 401
        for _ in range(2):
            assert (await post(content=body, headers=signed | {"X-GitHub-Delivery": "d1"})).status_code == 202
        await post(content=b"Build 8 passed", headers={"Authorization": f"Bearer {token}"})
    [notice] = await world.news()
    assert notice.text.startswith("deploys: Build 7 failed\nWhy:")
    assert "Build 8 passed" in (await ann.says("/digest")).text
    assert token not in str(await ann.export())


RULES = [
    ("/watch mail from acme.com about the merger, no rush", ("mail", "acme.com", "merger", "P3")),
    ("watch for emails from Dana Lee", ("mail", "Dana Lee", "", "P1")),
    ("if I don't hear back from Bo by Friday noon, let me know", ("reply", "Bo", "", "P1")),
    ("/watch 王芳的邮件", ("mail", "王芳", "", "P1")),
    ("收到关于发票的邮件就通知我", ("mail", "", "发票", "P1")),
    ("每个会议前15分钟提醒我", ("event", "", "", "P0")),
]


async def test_a_watch_in_other_words(ann, mail):
    for words, rule in RULES:
        await ann.says(words)
        [watch] = (await ann.export())["watches"]
        assert tuple(watch[name] for name in ("on", "source", "words", "priority")) == rule
        await ann.says("/watch")
        await ann.says("/watch stop 1")
        assert (await ann.export())["watches"] == []
