"""One list that everybody shares and changes while things break."""

import asyncio

from tests.chaos.process import PATIENCE


class Household:
    def __init__(self, people):
        self.people, self.dice = people, people.dice
        self.added, self.ticked = {}, set()

    async def _answer(self, platform, name, words):
        async with asyncio.timeout(PATIENCE):
            while not (found := [each for each in platform.shown if each.user == name and words in each.text]):
                await asyncio.sleep(0.1)
        return found[0]

    async def set_up(self):
        for platform, name in self.people.chats:
            # An offer waits for the end of quiet hours, and a run may begin at any hour.
            await platform.say(name, "/quiet off", wait=False)
            await platform.say(name, "/todo notes: hello", wait=False)
            await self._answer(platform, name, "hello")
        (home, host), *guests = self.people.chats
        await home.say(host, "create a family list", wait=False)
        for platform, name in guests:
            await home.say(host, f"/share family with {self.people.accounts[name]}", wait=False)
            card = await self._answer(platform, name, "would like to share")
            await platform.press(name, card.buttons[0].id, wait=False)
            await self._answer(platform, name, "You now share")

    async def change_something(self):
        chat = platform, name = self.dice.choice(self.people.chats)
        # Slack delivers a refused message later, so a tick sent before the confirmation could overtake its item.
        confirmed = "\n".join(each.text for each in platform.shown if each.user == name)
        own = [tag for tag, who in self.added.items() if who == chat and tag not in self.ticked and tag in confirmed]
        if own and self.dice.random() < 0.4:
            self.ticked.add(own[0])
            await platform.say(name, f"/todo done {own[0]}", wait=False)
            return
        tag = "".join(self.dice.choices("bcdfghjklm", k=12))  # Tags that are nearly alike would be taken for typos.
        self.added[tag] = chat
        await platform.say(name, f"/todo family: {tag}", wait=False)

    def wrong_copies(self, exports):
        expected, wrong = sorted(self.added.keys() - self.ticked), []
        for name, export in exports.items():
            held = [each["text"] for each in export.get("lists", ()) if each["list"] == "family" and not each["done"]]
            if sorted(held) != expected:
                wrong.append(f"{name}'s copy of the shared list has {sorted(held)}, not {expected}")
        return wrong
