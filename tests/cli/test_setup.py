from dotenv import dotenv_values

from tests.fakes.model import FakeModel


def parts(report, state):
    return [line[6:22].strip() for line in report.out.splitlines() if line.startswith(state)]


async def test_setup_checks_and_saves_each_answer_and_the_doctor_agrees(cuecard, telegram, slack):
    model, key = FakeModel(), "sk-it's #secret"
    await model.start()
    cuecard.settings |= {"CUECARD_TELEGRAM_URL": telegram.url, "CUECARD_SLACK_URL": slack.url}
    cuecard.settings |= {"CUECARD_TZ": None, "OPENAI_BASE_URL": model.url}
    file = cuecard.folder / ".env"
    file.write_text('# 我的\nNOTE="two\nCUECARD_TZ=lines"\n\nexport TELEGRAM_BOT_TOKEN=old\nLAST=1')
    file.chmod(0o644)

    answers = [telegram.token, slack.bot_token, slack.app_token, "Europe/Berlin", "tiny", model.url, key]
    setup = await cuecard("setup", lines=answers)
    assert setup.code == 0 and "@cuecard_bot" in setup.out and "cuecard manifest" in setup.out
    assert file.stat().st_mode & 0o777 == 0o600
    assert file.read_text().startswith(
        f'# 我的\nNOTE="two\nCUECARD_TZ=lines"\n\nexport TELEGRAM_BOT_TOKEN={telegram.token}\nLAST=1\n'
    )
    saved = dotenv_values(file)
    assert (saved["OPENAI_API_KEY"], saved["CUECARD_TZ"]) == (key, "Europe/Berlin")

    doctor = await cuecard("doctor", CUECARD_INDEX_URI=None)
    await model.stop()
    assert doctor.code == 0, doctor.out
    assert {"Settings", "Database", "Queue", "Telegram", "Slack", "Chat model", "Index"} <= set(parts(doctor, "ok"))
    assert len(model.requests) == 2
    for secret in (telegram.token, slack.bot_token, slack.app_token, key):
        assert secret not in setup.out + setup.err + doctor.out + doctor.err


async def test_setup_saves_no_refused_answer_and_keeps_the_others(cuecard, telegram):
    setup = await cuecard("setup", lines=["1:wrong", "", "Europe/Berlin"], CUECARD_TELEGRAM_URL=telegram.url)
    assert setup.code == 1 and "Not saved: Telegram refused" in setup.out
    assert "CUECARD_TZ is also set in your environment" in setup.out
    assert (cuecard.folder / ".env").read_text() == "CUECARD_TZ=Europe/Berlin\n"


async def test_the_doctor_names_each_fault_and_its_remedy(cuecard, telegram, nowhere):
    (cuecard.folder / "data").mkdir()
    (cuecard.folder / "data" / "cuecard.db").write_text("This is no database. " * 100)
    doctor = await cuecard(
        "doctor",
        CUECARD_ALOW="telegram:42",
        CUECARD_REDIS_URL=nowhere.replace("http://", "redis://:hunter2@"),
        CUECARD_TELEGRAM_URL=telegram.url,
        TELEGRAM_BOT_TOKEN="1:wrong",
        SLACK_BOT_TOKEN="xoxb-1",
        SLACK_APP_TOKEN="xapp-1",
        CUECARD_MODEL="tiny",
        CUECARD_EMBEDDING_MODEL="tiny",
        CUECARD_EMBEDDING_URL=nowhere,
        CUECARD_INDEX_URI=str(cuecard.folder / "data" / "cuecard.db"),
    )
    assert doctor.code == 1
    assert parts(doctor, "FAIL") == ["Database", "Queue", "Telegram", "Slack", "Chat model", "Embedding model", "Index"]
    for remedy in ("mean CUECARD_ALLOW?", "CUECARD_REDIS_URL", "@BotFather", "CUECARD_SLACK_PROXY", "OPENAI_BASE_URL"):
        assert remedy in doctor.out
    assert "hunter2" not in doctor.out + doctor.err and "check itself" not in doctor.out
