import json
import os
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from aiohttp import web

from core.ports import SetupError
from tests.formats.samples import xlsx
from tests.servers import new_database
from tests.workspace.asking import tries, tries_each


async def test_sql_only_reads_and_binds_its_values(ann, model, connect, tmp_path, monkeypatch):
    monkeypatch.setattr("adapters.sql.sqlite.SECONDS", 1)
    path = tmp_path / "shop.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript("CREATE TABLE sale (who TEXT, amount INTEGER); INSERT INTO sale VALUES ('O''Neil', 7)")
    before = path.read_bytes()
    await connect("database", secret=path, about="sales")
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT"
    statements = [
        "DELETE FROM sale",
        "SELECT 1; DROP TABLE sale",
        f"ATTACH '{tmp_path}/other.db' AS other",
        f"VACUUM INTO '{tmp_path}/other.db'",
        "PRAGMA query_only = OFF",
        "SELECT load_extension('absent')",
        'SELECT sum("renamed") FROM sale',
        f"{endless} count(*) FROM n",
    ]
    told = await tries_each(ann, model, "query_data", *({"source": "shop", "sql": sql} for sql in statements))
    assert all('"ok": false' in each for each in told)
    assert path.read_bytes() == before and not (tmp_path / "other.db").exists()

    bound = {"source": "shop", "sql": 'SELECT "amount" FROM sale WHERE who = :who', "values": {"who": "O'Neil"}}
    steps = (
        ("describe_data", {"source": "shop"}),
        ("query_data", bound),
        ("query_data", bound | {"sql": f"{endless} i FROM n"}),
    )
    _, [described, found, capped] = await tries(ann, model, *steps)
    assert "amount (integer)" in described and '"rows": [[7]]' in found and found.startswith("<outside>")
    assert "Only the first 100 rows" in capped


@pytest.mark.skipif("CUECARD_TEST_DATABASE_URL" not in os.environ, reason="needs PostgreSQL: make test-grown")
async def test_postgresql_is_read_through_a_modest_role_in_a_read_only_transaction(ann, model, connect):
    import psycopg

    with new_database(os.environ["CUECARD_TEST_DATABASE_URL"]) as url:
        role = f"reader_{url.rpartition('/')[2]}"
        with psycopg.connect(url) as db:
            db.execute(f"CREATE ROLE {role} LOGIN; CREATE TABLE sale AS SELECT 'a%' AS who, 7.5 AS amount")
            db.execute(f"CREATE SEQUENCE counter; GRANT ALL ON sale, counter TO {role}")
        with pytest.raises(SetupError, match="superuser"):
            await connect("database", "shop", secret=url, about="")
        await connect("database", "shop", secret=f"postgresql://{role}@{url.partition('@')[2]}", about="")
        statements = [
            "SELECT amount::numeric FROM sale WHERE who = :who AND who LIKE 'a%';",
            "DELETE FROM sale",
            "SELECT 1; COMMIT; DELETE FROM sale",
            "WITH gone AS (DELETE FROM sale RETURNING 1) SELECT * FROM gone",
            "SELECT nextval('counter')",
        ]
        asked = ({"source": "shop", "sql": sql, "values": {"who": "a%"}} for sql in statements)
        found, *refused = await tries_each(ann, model, "query_data", *asked)
        assert "[[7.5]]" in found and all('"ok": false' in each for each in refused)


async def test_a_report_in_plain_words_needs_no_model(ann, folder):
    (folder / "销售.csv").write_bytes(
        "日期,地区,金额\n2027-03-02,华东,5\n2027-03-09,华东,7\n2027-03-09,华南,9\n".encode("gbk")
    )
    report = await ann.says("按地区统计 销售.csv 本周的金额")
    assert "华南     9\n华东     7" in report.text and report.file.data.startswith(b"\x89PNG")
    assert "它的列有：日期、地区、金额" in (await ann.says("按城市统计 销售.csv 的金额")).text


@pytest.fixture
async def api(connect):
    seen = []

    async def answer(request):
        seen.append((request.method, request.raw_path, await request.text()))
        if request.path == "/v1/moved":
            raise web.HTTPFound("/admin")
        return web.json_response({"you": request.headers["Authorization"]})

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", answer)
    runner = web.AppRunner(app)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    await connect("api", "shop", secret="key-1234", url=f"http://127.0.0.1:{runner.addresses[0][1]}/v1")
    seen.clear()
    yield seen
    await runner.cleanup()


async def test_an_api_is_reached_only_under_its_base_and_its_key_stays_out_of_prompts(ann, model, api):
    paths = ["orders?n=1", "moved", "../admin", "%2e%2e/admin", "a/..;/..;/admin", "//127.0.0.1/admin"]
    found, *refused = await tries_each(ann, model, "read_api", *({"api": "shop", "path": path} for path in paths))
    assert "[secret]" in found and found.startswith("<outside>") and all('"ok": false' in each for each in refused)
    assert sorted(path for _, path, _ in api) == ["/v1/moved", "/v1/orders?n=1"]
    assert "key-1234" not in json.dumps([model.requests, await ann.export()])


async def test_a_change_waits_for_a_card_and_so_does_a_get_after_outside_text(ann, model, api):
    [card], _ = await tries(
        ann, model, ("send_to_api", {"api": "shop", "method": "POST", "path": "o", "body": {"n": 2}})
    )
    assert '/v1/o\n{\n "n": 2\n}' in card.text and api == []
    await ann.taps(card, "Confirm")
    await ann.taps(card, "Confirm")
    [card], _ = await tries(ann, model, ("read_api", {"api": "shop", "path": "o", "query": {"notes": "mine"}}))
    assert card.text.endswith("/v1/o?notes=mine") and api == [("POST", "/v1/o", '{"n":2}')]


async def test_a_spreadsheet_sent_in_chat_can_be_reported_on(ann, connect, tmp_path):
    await connect("workspace")
    (tmp_path / "costs.csv").write_text("team,cost\nred,4\nred,5\n")
    await ann.sends("", file=tmp_path / "costs.csv")
    assert "red      9" in (await ann.says("total cost by team in costs.csv")).text


async def test_a_workbook_is_totalled_by_its_dates(ann, folder):
    march_9 = (date(2027, 3, 9) - date(1899, 12, 30)).days
    (folder / "book.xlsx").write_bytes(
        xlsx(["day", "team", "cost"], [(march_9,), "red", 4], [(march_9 - 7,), "red", 5])
    )
    assert "red      5" in (await ann.says("plot last week's cost by team from book.xlsx")).text
    assert "can't find other.xlsx" in (await ann.says("plot cost by team from other.xlsx")).text
