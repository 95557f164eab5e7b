"""Turns Whisper's safetensors into an int8 CTranslate2 model, without PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np

from adapters.embeddings.download import Download
from core.ports import SetupError

_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")


class WhisperDownload(Download):
    setting = "CUECARD_SPEECH_MODEL"

    def _fetch(self, into: Path) -> None:
        for name in _FILES:
            self._get(name, into)

    def _convert(self, source: Path, target: Path) -> None:
        for name in _FILES:
            if not (source / name).exists():
                raise SetupError(f"{source} has no {name}; check {self.setting}")
        config, generation, tokenizer = (json.loads((source / name).read_bytes()) for name in _FILES[:3])
        if config.get("model_type") != "whisper" or "lang_to_id" not in generation:
            raise SetupError(f"{self.setting} must be a multilingual Whisper model")
        spec = _spec(source, config)
        ids = tokenizer["model"]["vocab"] | {each["content"]: each["id"] for each in tokenizer["added_tokens"]}
        tokens = sorted(ids, key=ids.get)
        timestamps = [f"<|{step * 0.02:.2f}|>" for step in range(config["vocab_size"] - len(tokens))]
        spec.register_vocabulary(tokens + timestamps)
        spec.config.suppress_ids = generation["suppress_tokens"]
        spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
        spec.config.lang_ids = sorted(generation["lang_to_id"].values())
        spec.config.alignment_heads = generation.get("alignment_heads", [])
        spec.validate()
        spec.optimize(quantization="int8")
        spec.save(str(target))
        shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _spec(source: Path, config: dict[str, Any]) -> Any:
    from ctranslate2 import specs
    from safetensors.numpy import load_file

    weights = load_file(source / "model.safetensors")

    def take(*keys: str) -> Any:
        return np.concatenate([weights.pop(f"model.{key}") for key in keys]).astype(np.float32, copy=False)

    def linear(layer: Any, *keys: str) -> None:
        for key in keys:  # Attention's keys have no bias.
            weights.setdefault(f"model.{key}.bias", np.zeros(len(weights[f"model.{key}.weight"]), np.float32))
        layer.weight, layer.bias = take(*(f"{k}.weight" for k in keys)), take(*(f"{k}.bias" for k in keys))

    def norm(layer: Any, key: str) -> None:
        layer.gamma, layer.beta = take(f"{key}.weight"), take(f"{key}.bias")

    def attention(layer: Any, key: str, *groups: str) -> None:
        for part, group in zip(layer.linear, groups, strict=False):
            linear(part, *(f"{key}.{letter}_proj" for letter in group))
        linear(layer.linear[-1], f"{key}.out_proj")
        norm(layer.layer_norm, f"{key}_layer_norm")

    sides = ("encoder", "decoder")
    spec = specs.WhisperSpec(*(config[f"{side}_{what}"] for side in sides for what in ("layers", "attention_heads")))
    linear(spec.encoder.conv1, "encoder.conv1")
    linear(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = take("decoder.embed_tokens.weight")
    for side in sides:
        stack = getattr(spec, side)
        stack.position_encodings.encodings = take(f"{side}.embed_positions.weight")
        norm(stack.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(stack.layer):
            at = f"{side}.layers.{number}"
            attention(layer.self_attention, f"{at}.self_attn", "qkv")
            if side == "decoder":
                attention(layer.attention, f"{at}.encoder_attn", "q", "kv")
            linear(layer.ffn.linear_0, f"{at}.fc1")
            linear(layer.ffn.linear_1, f"{at}.fc2")
            norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")
    return spec
