"""Bytes to text, in whatever encoding they were saved.

General detectors need a few hundred bytes, and many notes are one line. So the likely encodings are tried
first, and each is judged by how ordinary the characters are that it gives.
"""

import codecs
import re
from contextlib import suppress
from functools import lru_cache

from core.material import Cause, Unreadable

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 4000
_WIDER = {"gb2312": "gb18030", "gbk": "gb18030", "big5": "cp950", "shift_jis": "cp932", "euc_kr": "cp949"}
# Servers claim these by default, whatever they send.
_SAYS_NOTHING = ("ascii", "iso8859-1", "cp1252", "utf-8", "utf-16", "utf-16-le", "utf-16-be")
_OTHERS = [*(f"cp125{last}" for last in range(9)), "koi8_r", "cp874", "cp932", "cp949", "gb18030", "big5hkscs"]
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_TERMINAL_COLOUR = r"\x1b\[[0-9;]{0,20}m"
_UNWANTED = re.compile(_TERMINAL_COLOUR + r"|[\x00-\x08\x0e-\x1f\ufeff\ufffe\uffff\ud800-\udfff]")
_LINE_END = re.compile(r"\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_BEYOND_ASCII = re.compile(r"[^\x00-\x7f]+")
_WESTERN_SIGNS = "‘’‚“”„–—…•€£¥¢§©®°±²³µ·«»¿¡×÷½¼¾™\xa0"


def decode(data: bytes, declared: str = "") -> str:
    """`declared` is the charset that a server or the file itself names."""
    text = _decode(data, declared)
    sample = text[:_SAMPLE].rstrip("\0")
    if len(_CONTROL.findall(sample)) > max(1, len(sample) // 50):
        raise Unreadable(Cause.UNSUPPORTED)
    return clean(text)


def clean(text: str) -> str:
    """With `\\n` line ends and ordinary spaces, and nothing that a database or XML would refuse."""
    return _UNWANTED.sub("", _LINE_END.sub("\n", text.replace("\r\r\n", "\n").replace("\xa0", " ")))


def _decode(data: bytes, declared: str) -> str:
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return data.decode(encoding, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    head = data[: 2 * _SAMPLE]
    wide = max((_as_utf16(head, order), order) for order in ("utf-16-le", "utf-16-be")) if b"\0" in head else None
    if wide and wide[0] > 0.8:
        return data.decode(wide[1], "replace")
    text = data.decode("utf-8", "replace")
    faults = text.count("\ufffd") - data.count("\ufffd".encode())
    # A file that was cut short, or had a stray byte pasted in, is still UTF-8.
    if not faults or faults * 10 <= len(text) - len(text.encode("ascii", "ignore")) - faults:
        return text
    if b"\0" in head.rstrip(b"\0"):
        raise Unreadable(Cause.UNSUPPORTED)
    with suppress(LookupError, ValueError):
        if (name := codecs.lookup(declared).name) not in _SAYS_NOTHING:
            return data.decode(_WIDER.get(name, name))
    return data.decode(_guess(data), "replace")


def _guess(data: bytes) -> str:
    first = re.search(rb"[\x80-\xff]", data)
    start = max(0, first.start() - 1) if first else 0
    sample = data[start : start + 2 * _SAMPLE]
    scores = {
        "cp1252": _as_western(sample),
        "cp949": _as_korean(sample),
        **{name: _as_japanese(sample, name) for name in ("cp932", "euc_jp")},
        **{name: _as_chinese(sample, name) for name in ("gb18030", "cp950")},
        **{name: _as_utf16(data[: 2 * _SAMPLE], name) - 0.1 for name in ("utf-16-le", "utf-16-be")},
    }
    best = max(scores, key=scores.__getitem__)
    if scores[best] >= 0.7:
        return best
    from charset_normalizer import from_bytes

    match = from_bytes(data[: 50 * _SAMPLE], cp_isolation=_OTHERS).best()
    if match and (match.coherence > 0.1 or scores[best] < 0.4):
        return match.encoding
    if scores[best] < 0.4:
        raise Unreadable(Cause.ENCODING)
    return best


def _tried(sample: bytes, encoding: str) -> str:
    # Incrementally, because a sample may end in the middle of a character.
    return codecs.getincrementaldecoder(encoding)("replace").decode(sample, len(sample) < 2 * _SAMPLE)


def _as_western(sample: bytes) -> float:
    runs = _BEYOND_ASCII.findall(_tried(sample, "cp1252"))
    weights = {1: 1.0, 2: 0.75, 3: 0.5}  # Accents come singly; Chinese bytes come in long runs.
    good = sum(weights.get(len(run), 0) for run in runs for each in run if each.isalpha() or each in _WESTERN_SIGNS)
    return good / max(1, sum(map(len, runs)))


def _as_korean(sample: bytes) -> float:
    """Korean's bytes are also those of common Chinese characters, but it has spaces between its words."""
    text = _tried(sample, "euc_kr")
    letters = "".join(_BEYOND_ASCII.findall(text))
    spaced = len(re.findall("[가-힣] [가-힣]", text))
    return float(spaced > 2 and len(re.findall("[가-힣]", letters)) > 0.97 * len(letters))


def _as_japanese(sample: bytes, encoding: str) -> float:
    runs = _BEYOND_ASCII.findall(_tried(sample, encoding))
    letters = "".join(runs)
    if "\ufffd" in letters:
        return 0
    # Big5's commonest characters are kana in EUC-JP, so Chinese that fits well wins.
    score = 0.8 * (len(re.findall("[ぁ-ん]", letters)) > max(2, len(letters) / 5))
    # A table may have no kana. Everyday kanji have bytes that Chinese seldom uses, and come in runs, unlike ’s.
    if encoding == "cp932" and 2 * sum(len(run) for run in runs if len(run) > 1) > len(letters):
        everyday = sum(b"\x81\x40" <= each.encode(encoding, "ignore") <= b"\x98\x72" for each in letters)
        return max(score, 0.97 * everyday / len(letters))
    return score


def _as_chinese(sample: bytes, encoding: str) -> float:
    letters = "".join(_BEYOND_ASCII.findall(_tried(sample, encoding)))
    return sum(_ordinary(each, encoding) for each in letters) / max(1, len(letters))


def _as_utf16(sample: bytes, order: str) -> float:
    text = _tried(sample, order)
    return sum(_ordinary(each, "utf-16") for each in text) / max(1, len(text))


@lru_cache(maxsize=2**15)
def _ordinary(letter: str, encoding: str) -> float:
    if letter.isascii():
        return float(letter.isprintable() or letter in "\t\r\n")
    if letter in "，。、；：？！“”‘’（）《》「」『』【】—…·～￥\u3000":
        return 1
    # Both standards list their few thousand everyday characters first.
    simplified = b"\xb0\xa1" <= letter.encode("gb2312", "ignore") <= b"\xd7\xf9"
    traditional = b"\xa4\x40" <= letter.encode("big5", "ignore") <= b"\xc6\x7e"
    if traditional if encoding == "cp950" else simplified:
        return 1
    if traditional:
        return 0.8 if encoding == "gb18030" else 1
    if encoding == "utf-16" and (letter < "\u0700" or "\u3040" < letter < "\u3100" or letter > "\U0001f000"):
        return 0.85
    return -1 if letter == "\ufffd" else 0.4 if "\u4e00" <= letter <= "\u9fff" else 0
