"""`make end-to-end`: `cuecard setup` and `serve`, on loopback Telegram and Slack, with a real model."""

import argparse
import asyncio
import json
import os
import sys
import tempfile
import time
from pathlib import Path
from signal import SIGTERM

from tests.cli import conftest as processes
from tests.fakes.slack import FakeSlack
from tests.fakes.telegram import FakeTelegram

BEGAN = time.monotonic()
# Cuecard never acts on a condition without a button, so only a model's call can set this reminder.
FOR_THE_MODEL = (
    "Remind me tomorrow at 9am to descale the kettle if it is still furred up. "
    "Use your create_reminder tool with text 'descale' and when 'tomorrow 9am'."
)


def note(words):
    print(f"{time.monotonic() - BEGAN:5.0f} s  {words}", flush=True)


class Chat:
    def __init__(self, server, name, patience):
        self.server, self.name, self.patience, self._seen = server, name, patience, 0
        self.title = type(server).__name__.removeprefix("Fake")

    async def sees(self, words, button=None):
        while True:
            await self.server.until(lambda: len(self.server.shown) > self._seen, self.patience)
            shown = self.server.shown[self._seen]
            self._seen += 1
            note(f"{self.title} < {shown.text!r} {shown.labels or ''}")
            if words in shown.text and (button is None or button in shown.labels):
                return shown

    async def says(self, text, words, button=None):
        note(f"{self.title} > {text}")
        await self.server.say(self.name, text)
        return await self.sees(words, button)

    async def presses(self, message, label):
        note(f"{self.title} > [{label}]")
        await self.server.press(self.name, message.buttons[message.labels.index(label)].id)
        return await self.sees("")

    async def export(self, cuecard):
        done = await cuecard("export", "--user", f"{self.title.lower()}:{self.server.account(self.name)}")
        assert done.code == 0, done.err
        return json.loads(done.out)


async def everyday(chat):
    await chat.says("remind me in 5 seconds to feed the axolotl", "axolotl")
    await chat.presses(await chat.sees("axolotl", "Done"), "Done")
    await chat.says("remember that the spare key is with Priya", "Priya")
    await chat.says("/memories", "Priya")
    await chat.presses(await chat.says("/forget spare key", "Priya", "Confirm"), "Confirm")
    assert "1. " not in (await chat.says("/memories", "")).text


async def with_the_model(chat, cuecard):
    await chat.says(FOR_THE_MODEL, "")
    # A turn may send several messages, and a person's next one waits for its end.
    await chat.says("remember that the bins go out on Monday", "bins")
    export = await chat.export(cuecard)
    made = [each["text"] for each in export["reminders"] if "descale" in each["text"].lower()]
    note(f"{chat.title}: reminders made by the model's call: {made}")
    return bool(made)


async def run(folder, telegram, slack, given, key):
    cuecard = processes.Cuecard(folder, given.url)
    cuecard.settings |= {"CUECARD_TELEGRAM_URL": telegram.url, "CUECARD_SLACK_URL": slack.url}
    cuecard.settings |= {"CUECARD_TZ": None, "CUECARD_MODEL_TIMEOUT": str(given.patience)}
    answers = [telegram.token, slack.bot_token, slack.app_token, "Asia/Shanghai", given.model, given.url, key]
    setup = await cuecard("setup", lines=answers)
    note(setup.out)
    assert setup.code == 0, setup.err

    chats = [Chat(telegram, "ann", given.patience), Chat(slack, "bob", given.patience)]
    bot = await cuecard.start("serve", CUECARD_ALLOW=f"slack:{slack.account('bob')}")
    try:
        await chats[0].says((await bot.prints("Pairing code")).split()[-1], "")
        await asyncio.gather(*map(everyday, chats))
        called = [await with_the_model(chat, cuecard) for chat in chats]
    except TimeoutError:
        note(f"FAIL no awaited reply in {given.patience} s. A slow model needs a larger --patience.")
        return False
    finally:
        code = await bot.stop(SIGTERM)
        note(f"The bot's log:\n{bot.log}")
    checks = {
        "setup got an answer from the model": "Not checked" not in setup.out,
        "the model's tool call set a reminder on both platforms": all(called),
        "every message kept to its platform's rules": not (telegram.violations or slack.violations),
        "the bot stopped cleanly": code == 0 and "Traceback" not in bot.log,
    }
    for name, held in checks.items():
        note(f"{'ok  ' if held else 'FAIL'} {name}")
    return all(checks.values())


async def main():
    parser = argparse.ArgumentParser(description=__doc__, epilog="The model's key, if any, goes in OPENAI_API_KEY.")
    parser.add_argument("url", help="such as http://127.0.0.1:11434/v1")
    parser.add_argument("model")
    parser.add_argument("--patience", type=int, default=600, help="seconds to wait for each step")
    given, key = parser.parse_args(), os.environ.get("OPENAI_API_KEY", "")
    processes.PATIENCE = given.patience
    for name in [name for name in os.environ if name.startswith(("CUECARD_", "TELEGRAM_", "SLACK_", "OPENAI_"))]:
        del os.environ[name]
    telegram, slack = FakeTelegram(), FakeSlack()
    await asyncio.gather(telegram.start(), slack.start())
    try:
        with tempfile.TemporaryDirectory() as folder:
            return await run(Path(folder), telegram, slack, given, key)
    finally:
        await asyncio.gather(telegram.stop(), slack.stop())


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
