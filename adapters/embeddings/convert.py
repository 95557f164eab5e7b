"""Turns a sentence model's safetensors into an int8 CTranslate2 encoder, without PyTorch."""

import json
import os
import re
import shutil
from pathlib import Path
from typing import Any

import numpy as np

from adapters.embeddings.pieces import as_sentencepiece
from core.ports import SetupError

_ACTIVATIONS = {"gelu": "GELU", "gelu_new": "GELUTanh", "relu": "RELU"}
_FAMILIES = ("bert", "roberta", "xlm-roberta")


def _read(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def check(source: Path) -> None:
    """Refuses a model whose vectors would come out wrong."""
    config = _read(source / "config.json")
    steps = {module["type"].rsplit(".", 1)[-1] for module in _read(source / "modules.json")}
    pooling = {name for name, on in _read(source / "1_Pooling/config.json").items() if on is True}
    if (
        config.get("model_type") not in _FAMILIES
        or config.get("position_embedding_type", "absolute") != "absolute"
        or config.get("hidden_act") not in _ACTIVATIONS
        or steps - {"Transformer", "Pooling", "Normalize"}
        or pooling - {"pooling_mode_cls_token", "pooling_mode_mean_tokens", "include_prompt"}
    ):
        raise SetupError(
            "CUECARD_EMBEDDING_MODEL must be a BERT, RoBERTa or XLM-RoBERTa model with mean or CLS pooling; "
            "serve any other kind at CUECARD_EMBEDDING_URL"
        )


def convert(source: Path, target: Path, name: str) -> None:
    for needed in ("config.json", "tokenizer.json", "model.safetensors"):
        if not (source / needed).exists():
            raise SetupError(f"{source} has no {needed}; check CUECARD_EMBEDDING_MODEL")
    check(source)
    config = _read(source / "config.json")
    # RoBERTa counts positions from after its padding id.
    first_position = 0 if config["model_type"] == "bert" else config.get("pad_token_id", 1) + 1
    spec = _spec(source, config, first_position)
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    # The encoder is given ids, so a list of their names would only take up memory.
    (target / "vocabulary.json").write_text('["<unk>"]', encoding="utf-8")
    if pieces := as_sentencepiece(_read(source / "tokenizer.json")):
        (target / "pieces.model").write_bytes(pieces)
    else:
        shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")

    sentence = _read(source / "sentence_bert_config.json")
    prompts = _read(source / "config_sentence_transformers.json").get("prompts") or {}
    if not any(prompts.values()) and re.search(r"\be5\b", name):
        prompts = {"query": "query: ", "passage": "passage: "}  # E5 needs them, and its files don't say so.
    positions = config["max_position_embeddings"] - first_position
    usage = {
        "max_tokens": min(sentence.get("max_seq_length") or positions, positions),
        "lower_case": sentence.get("do_lower_case", False),
        "cls": _read(source / "1_Pooling/config.json").get("pooling_mode_cls_token", False),
        "query": prompts.get("query", ""),
        "passage": prompts.get("passage") or prompts.get("document", ""),
    }
    (target / "usage.json").write_text(json.dumps(usage), encoding="utf-8")
    for path in target.iterdir():  # A power cut must not leave a finished name on unfinished files.
        with path.open("rb+") as file:
            os.fsync(file.fileno())


def _array(tensor: dict[str, Any]) -> Any:
    if tensor["dtype"] == "BF16":  # The upper half of a float32, for which NumPy has no type.
        values = (np.frombuffer(tensor["data"], "<u2").astype("<u4") << 16).view("<f4")
    else:
        values = np.frombuffer(tensor["data"], f"<f{int(tensor['dtype'][1:]) // 8}")
    return values.reshape(tensor["shape"])


def _spec(source: Path, config: dict[str, Any], first_position: int) -> Any:
    from ctranslate2 import specs
    from safetensors import deserialize

    weights = {
        re.sub(r"^(bert|roberta)\.", "", key).replace(".gamma", ".weight").replace(".beta", ".bias"): tensor
        for key, tensor in deserialize((source / "model.safetensors").read_bytes())  # type: ignore[no-untyped-call]
    }

    def take(*keys: str) -> Any:
        return np.concatenate([_array(weights.pop(key)) for key in keys]).astype(np.float32, copy=False)

    def linear(layer: Any, *keys: str) -> None:
        layer.weight, layer.bias = take(*(f"{k}.weight" for k in keys)), take(*(f"{k}.bias" for k in keys))

    def norm(layer: Any, key: str) -> None:
        layer.gamma, layer.beta = take(f"{key}.LayerNorm.weight"), take(f"{key}.LayerNorm.bias")

    encoder = specs.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation[_ACTIVATIONS[config["hidden_act"]]],
        layernorm_embedding=True,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = take("embeddings.word_embeddings.weight")
    # A single sentence is all of token type 0, so that row can be folded into the positions.
    encoder.position_encodings.encodings = (
        take("embeddings.position_embeddings.weight")[first_position:]
        + take("embeddings.token_type_embeddings.weight")[0]
    )
    norm(encoder.layernorm_embedding, "embeddings")
    for number, layer in enumerate(encoder.layer):
        at = f"encoder.layer.{number}"
        parts = (f"{at}.attention.self.{part}" for part in ("query", "key", "value"))
        linear(layer.self_attention.linear[0], *parts)
        linear(layer.self_attention.linear[1], f"{at}.attention.output.dense")
        norm(layer.self_attention.layer_norm, f"{at}.attention.output")
        linear(layer.ffn.linear_0, f"{at}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{at}.output.dense")
        norm(layer.ffn.layer_norm, f"{at}.output")

    spec = specs.TransformerEncoderModelSpec(encoder)
    spec.register_vocabulary(["<unk>", *map(str, range(1, len(encoder.embeddings[0].weight)))])
    spec.config.layer_norm_epsilon = config.get("layer_norm_eps", 1e-12)
    return spec
