"""What comes first, and what counts as an answer. Words alone decide here, so no model is loaded."""

import math
from datetime import UTC, datetime, timedelta

import pytest
from sqlmodel import SQLModel

from core.clock import SimulatedClock
from core.people import Person
from core.search import entries
from core.search.entries import Entry
from core.search.finder import Search
from core.search.ports import Scope
from core.search.score import Weights
from core.store.database import Database
from core.store.schema import migrate

NOW = datetime(2027, 3, 10, 10, tzinfo=UTC)  # A Wednesday.


class Notebook:
    def __init__(self, db):
        self.db = db
        self.search = Search(db, clock=SimulatedClock(NOW))

    async def add(self, text, days_ago=0, **values):
        values = {"person_id": "ann", "kind": "memory", "at": NOW - timedelta(days_ago)} | values
        await self.db.write(lambda db: entries.add(db, [Entry(owner_id=text, text=text, **values)]))

    async def talk(self, *lines, thread="chat", **values):
        for position, line in enumerate(lines):
            speaker, text = line.split(": ")
            await self.add(text, speaker=speaker, thread=thread, position=position, **values)

    async def hits(self, query, **how):
        return await self.search.find(Scope("ann", projects=("",)), query, **how)

    async def texts(self, query, **how):
        return [hit.entry.text for hit in await self.hits(query, **how)]

    async def answers(self, query, **how):
        return [hit.entry.text for hit in await self.hits(query, **how) if hit.found]


@pytest.fixture
async def book(tmp_path, servers):
    database = Database(servers.get("database_url") or tmp_path / "test.db")
    migrate(database.engine, alone=True, tables=SQLModel.metadata)
    await database.write(lambda db: db.add_all(Person(id=name, created_at=NOW) for name in ("ann", "bob")))
    yield Notebook(database)
    database.close()


async def test_a_year_old_exact_answer_beats_a_fresh_important_remark(book):
    await book.add("the spare house key is with Priya", 365, importance=0.1)
    await book.add("my house key is bent", importance=1)
    old, fresh = await book.hits("where is the spare house key?")
    assert "Priya" in old.entry.text and old.score > fresh.score


async def test_recency_and_importance_settle_a_tie_by_the_weights_set(book):
    await book.add("parked on level 2", 30, importance=0.9)
    await book.add("parked on level 5", 1, importance=0.5)
    new, old = await book.hits("where did I park?")
    assert new.entry.text == "parked on level 5"
    assert old.score == pytest.approx(0.6 * old.relevance + 0.2 * math.exp(-0.05 * 30) + 0.2 * 0.9)
    book.search = Search(book.db, clock=SimulatedClock(NOW), weights=Weights(0.6, 0, 0.4))
    assert (await book.texts("where did I park?"))[0] == "parked on level 2"


@pytest.mark.parametrize(
    ("query", "answers"),
    [
        ("what did I say about the boiler last week?", {"the boiler is leaking", "the boiler man came last week"}),
        ("boiler in January", {"the boiler is noisy", "the boiler was fitted in January"}),
        ("boiler in 2019", set()),
        ("what did I say yesterday?", {"the boiler man came last week"}),
        ("我上周说过热水器什么", {"热水器漏水了"}),
    ],
)
async def test_a_period_keeps_what_was_said_then_or_speaks_of_then(book, query, answers):
    await book.add("the boiler is noisy", 55)
    await book.add("the boiler was off last week", 100)
    await book.add("the boiler was fitted in January", 20)
    await book.add("the boiler is leaking", 7)
    await book.add("the boiler man came last week", 1)
    await book.add("热水器漏水了", 7)
    await book.add("热水器是新的", 30)
    assert set(await book.answers(query)) == answers


async def test_a_day_without_a_year_is_looked_for_in_an_old_history(book):
    await book.add("watched a film about whales", at=datetime(2023, 5, 2, 20, tzinfo=UTC))
    await book.add("watched a film about bees", at=datetime(2023, 5, 20, 20, tzinfo=UTC))
    assert await book.answers("which film did I watch on 2 May?") == ["watched a film about whales"]
    assert await book.answers("which film did I watch last May?") == []


async def test_a_day_to_come_hides_nothing(book):
    await book.add("the dentist is on Hill Street", 40)
    assert await book.answers("where is the dentist tomorrow?") == ["the dentist is on Hill Street"]


async def test_one_relative_or_name_is_not_taken_for_another(book):
    for text in ("Mum's birthday party is at the lake", "Leo is badly allergic to nuts", "妈妈的生日是八月初三"):
        await book.add(text)
    assert await book.answers("where is my mother's birthday party?") == ["Mum's birthday party is at the lake"]
    for near_miss in ("dad's birthday party at the lake", "is Anna badly allergic to nuts?", "爸爸的生日是八月吗"):
        hits = await book.hits(near_miss)
        assert hits[0].maybe and not hits[0].found, near_miss


async def test_a_reply_is_found_by_the_question_before_it_and_a_speaker_by_name(book):
    await book.talk("Joe: Where did you go on holiday?", "Mel: Lisbon, and it was lovely", "Joe: Lucky you")
    await book.talk("Joe: I adopted a tortoise", thread="later")
    await book.talk("Mel: I adopted a parrot", thread="latest")
    assert "Lisbon, and it was lovely" in (await book.texts("Where did Mel go on holiday?"))[:2]
    assert await book.answers("What did Mel adopt?") == ["I adopted a parrot"]
    assert await book.answers("what did joe adopt") == ["I adopted a tortoise"]


async def test_neighbours_never_come_from_another_person_or_project(book):
    await book.talk("Joe: Where is the key?")
    await book.talk("Joe: Hello", "Mel: Under the mat", person_id="bob")
    await book.talk("Joe: Hello", "Mel: In the safe", project="work")
    assert await book.texts("key") == ["Where is the key?"]


async def test_the_search_before_a_turn_sees_each_change_at_once(book):
    await book.add("the spare key is with Priya")
    await book.add("the spare key is in the shed", person_id="bob")
    assert await book.answers("spare key", quick=True) == ["the spare key is with Priya"]
    await book.db.write(lambda db: entries.remove(db, ["the spare key is with Priya"]))
    await book.add("the spare key is with Tom")
    assert await book.texts("spare key", quick=True) == ["the spare key is with Tom"]


@pytest.mark.parametrize(
    ("fact", "question", "near_miss"),
    [
        ("toms cell is 917 555 0142", "whats toms phone number", "whats toms email"),
        ("the front tyre pressure is 34 psi", "front tire pressure", "what's the rear tyre pressure?"),
        ("Marta's birthday is on 4 June", "when was Marta born?", "when is Marco's birthday?"),
        ("老王的电话是13800138000", "老王手机号多少", "小王电话多少"),
        ("我妈的生日是5月6号", "妈妈哪天过生日", "我婆婆生日是哪天"),
        ("我的工号是30417", "我工号多少", "我的学号是多少"),
    ],
)
async def test_a_near_miss_is_offered_and_never_given_as_the_answer(book, fact, question, near_miss):
    await book.add(fact)
    assert await book.answers(question) == [fact]
    [hit] = await book.hits(near_miss)
    assert hit.maybe and not hit.found


async def test_an_irregular_verb_is_found_in_any_form(book):
    await book.add("I bought a lamp")
    await book.add("I sold a lamp")
    assert await book.answers("did I buy a lamp?") == ["I bought a lamp"]
