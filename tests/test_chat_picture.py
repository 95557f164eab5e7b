from bench.chat_picture import PICTURE, ROOT, draw


def test_the_picture_shows_the_readmes_conversation():
    drawn = draw((ROOT / "README.md").read_text(encoding="utf-8"))
    assert "<text" in drawn
    assert PICTURE.read_text(encoding="utf-8") == drawn, "run `python -m bench.chat_picture`"
