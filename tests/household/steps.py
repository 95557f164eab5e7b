def to(person, messages):
    return [each for each in messages if each.user == person.name]


async def agree(host, guest, words):
    [card] = to(guest, await host.sends(words))
    return await guest.taps(card, card.labels[0])


async def items(person, name="shopping"):
    return [each["text"] for each in (await person.export())["lists"] if each["list"] == name and not each["done"]]
