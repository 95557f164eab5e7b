import asyncio
import contextlib
import logging
import os
import random
import shutil
import zlib
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import numpy as np
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from sqlmodel import SQLModel, select

from adapters.embeddings.local import LocalEmbedder
from adapters.embeddings.remote import RemoteEmbedder
from adapters.lancedb.index import LanceIndex
from core.people import Person
from core.ports import SetupError, Unavailable
from core.search import entries, sql
from core.search.entries import Entry, State
from core.search.finder import Search
from core.search.ports import WORDS, IndexRow, Scope
from core.search.scales import FOUND, MAYBE
from core.store import leases
from core.store.database import Database
from core.store.schema import migrate
from tests.servers import s3_variables

S3 = os.environ.get("CUECARD_TEST_S3_URL")
in_a_folder = pytest.mark.skipif(bool(S3), reason="it handles the index's files")
NOW = datetime(2027, 3, 10, tzinfo=UTC)
ANN, BOB = Scope("ann"), Scope("bob' OR '1'='1")
NOTES = [
    "the spare key is with Priya",
    "Mel painted the lake at sunrise",
    "the café closes at 6",
    "我家的橘猫叫团子",
    "iPhone15的发票在书房抽屉里",
    "女儿对花生过敏",
]


@pytest.fixture(scope="module")
def lance(tmp_path_factory):
    """One LanceDB process for all these tests, since it takes seconds to start."""
    folder = tmp_path_factory.mktemp("lance") / "index"
    with pytest.MonkeyPatch.context() as patch:
        for name, value in (s3_variables(S3) if S3 else {}).items():
            patch.setenv(name, value)
        index = LanceIndex(f"s3://cuecard/{uuid4()}" if S3 else str(folder))
        yield index, folder
        asyncio.run(index.close())


@pytest.fixture
async def index(lance):
    await lance[0].keep_only([])
    return lance[0]


@pytest.fixture
async def db(tmp_path, servers):
    database = Database(servers.get("database_url") or tmp_path / "test.db")
    migrate(database.engine, alone=True, tables=SQLModel.metadata)
    people = [Person(id=scope.person_id, created_at=NOW) for scope in (ANN, BOB)]
    await database.write(lambda db: db.add_all(people))
    yield database
    database.close()


@dataclass
class Endpoint:
    """Embeds by letter triples, so that a misspelling is near in "meaning" and shares no word."""

    url: str = ""
    size: int = 256
    down: bool = False
    seen: list = field(default_factory=list)
    holding: str = ""
    held: asyncio.Event = field(default_factory=asyncio.Event)
    release: asyncio.Event = field(default_factory=asyncio.Event)

    async def answer(self, request):
        if self.down:
            return web.Response(status=503)
        texts = (await request.json())["input"]
        self.seen += texts
        if self.holding in texts:
            self.held.set()
            await self.release.wait()
        return web.json_response({"data": [{"embedding": self.vector(text)} for text in texts]})

    def vector(self, text):
        vector = [0.001] * self.size
        for place in range(len(text)):
            vector[zlib.crc32(text[place : place + 3].encode()) % self.size] += 1
        return vector


@pytest.fixture
async def endpoint():
    endpoint, app = Endpoint(), web.Application()
    app.router.add_post("/embeddings", endpoint.answer)
    async with TestServer(app, host="127.0.0.1") as server:
        endpoint.url = str(server.make_url("/"))
        yield endpoint


@pytest.fixture
async def embedder(endpoint):
    embedder = RemoteEmbedder(endpoint.url, "triples")
    yield embedder
    await embedder.close()


async def store(db, texts, scope=ANN, **values):
    values = {"kind": "memory", "at": NOW} | values
    rows = [Entry(person_id=scope.person_id, owner_id=text, text=text, **values) for text in texts]
    await db.write(lambda db: entries.add(db, rows))


async def texts(search, query, scope=ANN, least=MAYBE):
    return [hit.entry.text for hit in await search.find(scope, query) if hit.relevance >= least]


def filler(count):
    return [f"parcel number {number} was delivered" for number in range(count)]


@pytest.mark.parametrize("indexed", [False, True])
async def test_words_are_found_in_both_languages_before_and_after_indexing(db, index, indexed):
    await store(db, NOTES + filler(200))
    search = Search(db, index)
    if indexed:
        await search.catch_up()
        assert len(await index.ids(WORDS)) == 206
        assert len(await index.find(WORDS, ANN, "猫", 10)) == 1
    for query, place in {
        'where are the "spare KEYS?': 0,
        "painting lakes": 1,
        "cafe": 2,
        "猫": 3,
        "ｉＰｈｏｎｅ 发票在哪里": 4,
        "谁对花生过敏": 5,
    }.items():
        assert await texts(search, query) == [NOTES[place]], query
    for query in ("boiler", "血型是什么", "%", "_", "", "\x00"):
        assert await texts(search, query) == [], query


async def test_no_query_crosses_people_projects_kinds_or_periods(db, index, embedder):
    rng = random.Random(4)
    words, projects, kinds = ["key", "钥匙", "'", "OR", "fern", "%"], ["", "a'b", "家"], ["memory", "passage"]
    for number in range(60):
        values = {"project": rng.choice(projects), "kind": rng.choice(kinds), "at": NOW + timedelta(number)}
        await store(db, [f"key {rng.choice(words)} {number}"], rng.choice([ANN, BOB]), **values)
    everything = await db.read(lambda db: db.exec(select(Entry)).all())
    indexed = Search(db, index, embedder)
    assert await indexed.catch_up()
    for _ in range(20):
        since = NOW + timedelta(rng.randrange(20))
        person, kind, project = rng.choice([ANN, BOB]).person_id, rng.choice(kinds), rng.choice(projects)
        scope = Scope(person, (kind,), (project,), since, since + timedelta(40))
        allowed = {
            e.id
            for e in everything
            if (e.person_id, e.kind, e.project) == (person, kind, project) and since <= e.at < scope.until
        }
        assert set(await index.find(WORDS, scope, "key", 100)) == allowed
        for search in (indexed, Search(db)):
            assert {hit.entry.id for hit in await search.find(scope, f"key {rng.choice(words)}", 100)} == allowed


async def test_an_entry_forgotten_while_it_is_embedded_never_appears(db, index, embedder, endpoint):
    endpoint.holding = NOTES[0]
    await store(db, NOTES)
    search = Search(db, index, embedder)
    indexing = asyncio.create_task(search.catch_up())
    await endpoint.held.wait()
    assert len(await index.ids(WORDS)) == len(NOTES), "text is indexed before its vectors exist"
    await db.write(lambda db: entries.remove(db, [NOTES[0]]))
    assert NOTES[0] not in await texts(search, NOTES[0] + "?", least=0)
    endpoint.release.set()
    await indexing
    assert NOTES[0] not in await texts(search, NOTES[0], least=0)
    assert len(await index.ids(WORDS)) == len(await index.ids("endpoint:triples/256")) == len(NOTES) - 1


@in_a_folder
async def test_removed_words_leave_every_file_of_the_index(db, index, lance):
    def on_disk(word):
        return any(word.encode() in path.read_bytes() for path in lance[1].rglob("*") if path.is_file())

    await store(db, ["zebrafish", "marmoset"])
    search = Search(db, index)
    await search.catch_up()
    for word in ("zebrafish", "marmoset"):
        assert on_disk(word)
        await db.write(lambda db, word=word: entries.remove(db, [word]))
        async with leases.holding(db, "index"):
            assert not await search.scrub(), "another process is writing"
        assert await search.scrub()
        assert not on_disk(word)


async def test_among_many_vectors_a_small_scope_is_still_searched_whole(index):
    vectors = np.random.default_rng(1).normal(size=(12_500, 16)).astype("<f4")
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    kinds = ["memory"] * 20 + ["passage"] * 12_480
    await index.put("m", [IndexRow(str(n), "ann", kinds[n], "", NOW, vectors[n].tobytes()) for n in range(12_500)])
    like = vectors[77].tobytes()
    assert "77" in await index.find("m", ANN, like, 5)
    assert len(await index.find("m", Scope("ann", ("memory",), ("", "it's"), NOW), like, 60)) == 20
    assert await index.find("m", BOB, like, 5) == []


async def test_a_large_deletion_does_not_hide_what_is_left(db, index):
    doomed = [f"fern {number}" for number in range(100)]
    await store(db, [*doomed, "the fern by the kitchen window needs water on Sundays"])
    search = Search(db, index)
    await search.catch_up()
    await db.write(lambda db: entries.remove(db, doomed))
    assert len(await texts(search, "fern")) == 1


@in_a_folder
async def test_a_deleted_index_is_rebuilt_without_embedding_again(db, index, lance, embedder, endpoint):
    await store(db, NOTES + filler(40))
    search = Search(db, index, embedder)
    await search.catch_up()
    shutil.rmtree(lance[1])
    endpoint.seen.clear()
    assert (await texts(search, "Priyaa sparee", least=0))[0] == NOTES[0]
    await search.catch_up()
    assert len(await index.ids(WORDS)) == len(await index.ids("endpoint:triples/256")) == 46
    assert "Priyaa sparee" in endpoint.seen and set(endpoint.seen).isdisjoint(NOTES + filler(40))


async def test_after_an_import_a_keyword_does_not_wait_for_vectors_and_a_paraphrase_does(db, index, embedder, endpoint):
    await store(db, NOTES + filler(100))
    search = Search(db, index, embedder, patient=True)
    assert (await texts(search, "spare key"))[0] == NOTES[0]
    assert len(endpoint.seen) < 50
    assert (await texts(search, "sunrize paintid", least=0))[0] == NOTES[1]
    assert len(await index.ids("endpoint:triples/256")) == 106


@in_a_folder
async def test_a_damaged_index_is_passed_over_and_can_be_rebuilt(db, index, lance):
    await store(db, NOTES)
    await Search(db, index).catch_up()
    await index.ids(WORDS)
    for path in lance[1].rglob("*.manifest"):
        path.write_bytes(b"noise")
    search = Search(db, index, patient=True)
    assert await texts(search, "spare key") == [NOTES[0]]
    await Search(db, index).rebuild()
    assert len(await index.ids(WORDS)) == len(NOTES)


async def test_a_model_of_another_size_reindexes_while_search_works(db, index, embedder, endpoint):
    await store(db, NOTES + filler(40))
    await Search(db, index, embedder).catch_up()
    endpoint.size, endpoint.holding = 128, filler(40)[-1]
    search = Search(db, index, embedder)
    indexing = asyncio.create_task(search.catch_up())
    await endpoint.held.wait()
    endpoint.holding = ""
    assert (await texts(search, "spare key"))[0] == NOTES[0]
    endpoint.release.set()
    assert await indexing
    assert (await texts(search, "Priyaa sparee", least=0))[0] == NOTES[0]
    assert len(await index.ids("endpoint:triples/128")) == 46
    assert await index.ids("endpoint:triples/256") == set()


async def test_without_the_model_words_answer_and_the_log_says_so_once(db, index, embedder, endpoint, caplog):
    endpoint.down = True
    await store(db, NOTES)
    search = Search(db, index, embedder, patient=True)
    with caplog.at_level(logging.WARNING):
        assert await texts(search, "spare key") == await texts(search, "Priya") == [NOTES[0]]
    [line] = caplog.messages
    assert "full-text search answers" in line


@pytest.mark.parametrize(
    ("few", "scanned", "calls"),
    [(1500, 20_000, set()), (2, 20_000, {"names"}), (2, 2, {"names", "find"})],
    ids=["a small library lets it rest", "a larger one wakes it", "the largest waits for it"],
)
async def test_search_by_meaning_answers_while_the_index_rests(db, index, embedder, monkeypatch, few, scanned, calls):
    await store(db, NOTES)
    search = Search(db, index, embedder)
    await search.catch_up()
    [awake, *_] = await search.find(ANN, "sunrize paintid")
    made, call = set(), index._shelves.call
    monkeypatch.setattr(index._shelves, "call", lambda method, *args: made.add(method) or call(method, *args))
    monkeypatch.setattr(LanceIndex, "resting", True)
    monkeypatch.setattr("core.search.sql._FEW", few)
    monkeypatch.setattr("core.search.sql._MOST_SCANNED_VECTORS", scanned)
    monkeypatch.setattr(sql, "of", sql.Statements)
    [resting, *_] = await search.find(ANN, "sunrize paintid")
    assert resting.entry.text == awake.entry.text == NOTES[1]
    assert made == calls


async def test_only_the_lease_holder_indexes_and_it_finds_what_others_stored(db, index):
    def waiting(db):
        return db.exec(select(Entry).where(Entry.state == State.NEW)).all()

    serving = asyncio.create_task(Search(db, index).run())
    async with leases.holding(db, "index"):
        await store(db, NOTES)
        assert await texts(Search(db, index, patient=True), "spare key") == [NOTES[0]]
        assert await index.ids(WORDS) == set()
    while await db.read(waiting):
        await asyncio.sleep(0.05)
    assert len(await index.ids(WORDS)) == len(NOTES)
    serving.cancel()
    with contextlib.suppress(asyncio.CancelledError):
        await serving


async def test_the_real_model_finds_by_meaning_across_languages_and_finds_nothing_too(db, index):
    model = LocalEmbedder()
    try:
        try:
            await model.load()
        except (Unavailable, SetupError) as error:
            pytest.skip(f"the embedding model cannot be had: {error}")
        await store(db, [*NOTES, "I'm vegetarian", "passport is in the blue drawer"])
        search = Search(db, index, model, patient=True)
        assert await texts(search, "do I eat meat?", least=FOUND) == ["I'm vegetarian"]
        assert await texts(search, "护照在哪", least=FOUND) == ["passport is in the blue drawer"]
        assert await texts(search, "what is my daughter allergic to?", least=FOUND) == ["女儿对花生过敏"]
        for query in ("what is the capital of France?", "tax return", "我的血型是什么", "儿子对什么过敏"):
            assert await texts(search, query, least=FOUND) == []
    finally:
        await model.close()
