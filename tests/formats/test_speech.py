import io
import shutil
import subprocess

import pytest
from aiohttp import web

from bot.settings import Settings
from bot.wiring import make_speech
from core.material import Cause, Unreadable
from core.ports import SetupError, Unavailable


async def test_an_endpoint_transcribes_and_its_faults_are_named(serve):
    asked, answers = (
        [],
        [web.json_response({"text": " 提醒我喝水 "}), web.Response(status=500), web.Response(status=401)],
    )

    async def endpoint(request):
        form = await request.post()
        asked.append((request.path, request.headers["Authorization"], form["model"], form["file"].filename))
        return answers.pop(0)

    url = f"http://127.0.0.1:{await serve(endpoint)}/v1"
    speech = make_speech(Settings(_env_file=None, speech_url=url, speech_key="k", speech_model=""))
    assert await speech.transcribe(b"OggS...", "voice.oga") == "提醒我喝水"
    assert asked == [("/v1/audio/transcriptions", "Bearer k", "whisper-1", "recording.ogg")]
    with pytest.raises(Unreadable) as refusal:
        await speech.transcribe(b"OggS...")
    assert refusal.value.cause is Cause.NO_TRANSCRIBER
    with pytest.raises(SetupError, match="CUECARD_SPEECH_KEY"):
        await speech.check()


def spoken(words, container, codec, volume=100):
    import av

    wav = subprocess.check_output(["espeak-ng", "-v", "en-us", "-s", "140", "-a", str(volume), "--stdout", words])
    file = io.BytesIO()
    with av.open(io.BytesIO(wav)) as source, av.open(file, "w", container) as target:
        stream = target.add_stream(codec, 48000)
        for frame in [*source.decode(audio=0), None]:
            target.mux(stream.encode(frame))
    return file.getvalue()


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng speaks the test's recordings")
async def test_local_whisper_hears_what_telegram_and_slack_record():
    pytest.importorskip("av", reason="the voice extra is not installed")
    speech = make_speech(Settings(_env_file=None, speech_model="openai/whisper-tiny"))
    try:
        with pytest.raises(Unreadable) as refusal:
            await speech.transcribe(b"no recording" * 50)
        assert refusal.value.cause is Cause.BROKEN
        try:
            await speech.check()
        except (Unavailable, SetupError) as error:
            if "download failed" not in str(error):
                raise
            pytest.skip(f"the model is not at hand: {error}")
        for container, codec in (("ogg", "libopus"), ("ipod", "aac"), ("webm", "libopus")):
            assert "tomorrow" in (await speech.transcribe(spoken("Call my mother tomorrow", container, codec))).lower()
        assert await speech.transcribe(spoken("Nothing", "ogg", "libopus", volume=0)) == ""
    finally:
        await speech.close()
