"""What runs in the transcriber's process. A refusal is returned, and the sidecar raises it in the parent."""

import json
import os
import zlib
from functools import cached_property
from pathlib import Path
from typing import Any

import ctranslate2
from tokenizers import Tokenizer

from adapters.speech import sound
from core.locale import LANGUAGES
from core.material import Unreadable

# Whisper writes Chinese in either script, and follows the one that came before.
_SIMPLIFIED = "以下是普通话的句子。"
_GAP = "[…]"


class Listener:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @cached_property
    def _model(self) -> Any:
        return ctranslate2.models.Whisper(str(self._folder), intra_threads=min(4, os.cpu_count() or 1))

    @cached_property
    def _tokenizer(self) -> Any:
        return Tokenizer.from_file(str(self._folder / "tokenizer.json")).compile()

    @cached_property
    def _ids(self) -> dict[str, int]:
        tokens = json.loads((self._folder / "vocabulary.json").read_bytes())
        return {token: number for number, token in enumerate(tokens)}

    def load(self) -> bool:
        return bool(self._model and self._tokenizer)

    def vet(self, data: bytes) -> Unreadable | None:
        try:
            sound.samples(data)
        except Unreadable as refusal:
            return refusal
        return None

    def transcribe(self, data: bytes) -> str | Unreadable:
        try:
            heard = [self._hear(stretch) for stretch in sound.stretches(sound.samples(data))]
        except Unreadable as refusal:
            return refusal
        # A stretch that was not understood is shown as a gap, unless it only trails.
        return " ".join(each or _GAP for each in heard).rstrip(f" {_GAP}")

    def _hear(self, stretch: Any) -> str:
        heard = self._model.encode(ctranslate2.StorageView.from_array(sound.spectrogram(stretch, self._model.n_mels)))
        # A few seconds of speech are easily taken for a neighbouring language, so another than ours must be clear.
        guesses = self._model.detect_language(heard)[0]
        language = next(token for token, share in guesses if share > 0.8 or token[2:-2] in LANGUAGES)
        prompt = [self._ids[each] for each in ("<|startoftranscript|>", language, "<|transcribe|>", "<|notimestamps|>")]
        if language == "<|zh|>":
            before = self._tokenizer.encode(_SIMPLIFIED, add_special_tokens=False).ids
            prompt = [self._ids["<|startofprev|>"], *before, *prompt]
        [result] = self._model.generate(heard, [prompt], beam_size=3, return_scores=True, return_no_speech_prob=True)
        text = str(self._tokenizer.decode(result.sequences_ids[0])).strip()
        # Noise makes it unsure, or sends it round in circles. No words are better than invented ones.
        unsure = result.scores[0] < (-0.5 if result.no_speech_prob > 0.6 else -1.5)
        circling = len(text.encode()) > 3 * len(zlib.compress(text.encode()))
        return "" if unsure or circling or not any(map(str.isalnum, text)) else text
