"""A recording's bytes to the spectrograms that Whisper hears."""

import io
from collections.abc import Iterator
from typing import Any

import av
import numpy as np

from core.material import Cause, Unreadable

MAX_MINUTES = 30
_RATE, _FRAME, _HOP = 16000, 400, 160
_WINDOW = 30 * _RATE
# Playlists are left out: they would have FFmpeg open other files and addresses.
_CONTAINERS = "ogg,mov,matroska,mp3,wav,flac,aac,amr,aiff,caf"


def samples(data: bytes) -> Any:
    """Mono, at 16 kHz."""
    pieces, count = [], 0
    resampler = av.AudioResampler("flt", "mono", _RATE)
    try:
        with av.open(io.BytesIO(data), "r", options={"format_whitelist": _CONTAINERS}) as file:
            if not file.streams.audio:
                raise Unreadable(Cause.EMPTY)
            for frame in file.decode(audio=0):
                for piece in resampler.resample(frame):
                    pieces.append(piece.to_ndarray()[0])
                    count += piece.samples
                if count > MAX_MINUTES * 60 * _RATE:
                    raise Unreadable(Cause.TOO_LONG, str(MAX_MINUTES))
    except (av.FFmpegError, ValueError, OSError):
        raise Unreadable(Cause.BROKEN) from None
    if not pieces:
        raise Unreadable(Cause.BROKEN)
    return np.concatenate(pieces)


def stretches(sound: Any) -> Iterator[Any]:
    """At most 30 seconds each, cut at the quietest moment of the last five so that no word is halved."""
    step = _RATE // 5
    while len(sound):
        end = len(sound)
        if end > _WINDOW:
            last = _WINDOW - 5 * _RATE
            end = last + step * int(np.abs(sound[last:_WINDOW]).reshape(-1, step).sum(axis=1).argmin()) + step // 2
        if np.abs(sound[:end]).max() > 0.003:  # Whisper invents words for silence.
            yield sound[:end]
        sound = sound[end:]


def spectrogram(stretch: Any, bands: int) -> Any:
    padded = np.pad(np.pad(stretch, (0, _WINDOW - len(stretch))), _FRAME // 2, mode="reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, _FRAME)[::_HOP][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(_FRAME + 1)[:-1])) ** 2
    levels = np.log10(np.maximum(_mel_filters(bands) @ power.T, 1e-10))
    return np.ascontiguousarray((np.maximum(levels, levels.max() - 8) + 4)[None] / 4, np.float32)


def _mel_filters(bands: int) -> Any:
    """Slaney's scale: linear up to 1 kHz, which is 15 mel, and logarithmic above."""
    growth = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(_RATE / 2 / 1000) / growth, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(growth * (mels - 15)))[:, None]
    low, middle, high, hertz = edges[:-2], edges[1:-1], edges[2:], np.fft.rfftfreq(_FRAME, 1 / _RATE)
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    return np.maximum(0, triangles) * 2 / (high - low)
