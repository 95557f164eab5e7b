import asyncio
import json
import math
import shutil
import time

import numpy as np
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from safetensors.numpy import save_file
from sentencepiece import SentencePieceProcessor

from adapters.embeddings.convert import convert
from adapters.embeddings.download import REVISIONS
from adapters.embeddings.encoder import Encoder
from adapters.embeddings.local import DEFAULT_MODEL, LocalEmbedder
from adapters.embeddings.pieces import as_sentencepiece
from adapters.embeddings.remote import RemoteEmbedder
from adapters.embeddings.weights import Weights
from core.ports import SetupError, Unavailable

VOCABULARY = ["[PAD]", "[UNK]", "key", "door", "cat", "fern", "bank", "blue"]
WIDTH, HEADS, LAYERS = 32, 4, 2


def small_model(folder, family="bert", cls=False):
    """Writes a randomly weighted model in Hugging Face's layout, and returns its weights."""
    random = np.random.default_rng(1)
    shapes = {
        "embeddings.word_embeddings.weight": (len(VOCABULARY), WIDTH),
        "embeddings.position_embeddings.weight": (16, WIDTH),
        "embeddings.token_type_embeddings.weight": (2, WIDTH),
    }
    norms = ["embeddings"]
    for at in (f"encoder.layer.{number}" for number in range(LAYERS)):
        square = [
            "attention.self.query",
            "attention.self.key",
            "attention.self.value",
            "attention.output.dense",
        ]
        linears = dict.fromkeys(square, (WIDTH, WIDTH))
        for name, shape in (linears | {"intermediate.dense": (64, WIDTH), "output.dense": (WIDTH, 64)}).items():
            shapes |= {f"{at}.{name}.weight": shape, f"{at}.{name}.bias": shape[:1]}
        norms += [f"{at}.attention.output", f"{at}.output"]
    weights = {name: random.normal(0, 0.2, shape) for name, shape in shapes.items()}
    for name in norms:
        weights[f"{name}.LayerNorm.weight"] = random.normal(1, 0.1, WIDTH)
        weights[f"{name}.LayerNorm.bias"] = random.normal(0, 0.1, WIDTH)
    (folder / "1_Pooling").mkdir(parents=True)
    save_file({name: value.astype("f4") for name, value in weights.items()}, folder / "model.safetensors")
    files = {
        "config.json": {
            "model_type": family,
            "hidden_act": "gelu",
            "num_hidden_layers": LAYERS,
            "num_attention_heads": HEADS,
            "max_position_embeddings": 16,
        },
        "1_Pooling/config.json": {"pooling_mode_cls_token": cls, "pooling_mode_mean_tokens": not cls},
        "tokenizer.json": {
            "version": "1.0",
            "added_tokens": [],
            "pre_tokenizer": {"type": "Whitespace"},
            "model": {
                "type": "WordLevel",
                "unk_token": "[UNK]",
                "vocab": {w: n for n, w in enumerate(VOCABULARY)},
            },
        },
    }
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content))
    return weights


def forward(weights, text, first_position, cls):
    def linear(x, name):
        return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def norm(x, name):
        x = (x - x.mean(-1, keepdims=True)) / x.std(-1, keepdims=True)
        return x * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    ids = [VOCABULARY.index(word) for word in text.split()][: 16 - first_position]
    x = weights["embeddings.word_embeddings.weight"][ids] + weights["embeddings.token_type_embeddings.weight"][0]
    x = norm(x + weights["embeddings.position_embeddings.weight"][first_position:][: len(ids)], "embeddings")
    for at in (f"encoder.layer.{number}" for number in range(LAYERS)):
        q, k, v = (
            linear(x, f"{at}.attention.self.{part}").reshape(len(ids), HEADS, -1).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        attention = np.exp(q @ k.swapaxes(1, 2) / math.sqrt(WIDTH / HEADS))
        mixed = (attention / attention.sum(-1, keepdims=True) @ v).swapaxes(0, 1).reshape(len(ids), -1)
        x = norm(x + linear(mixed, f"{at}.attention.output.dense"), f"{at}.attention.output")
        inner = linear(x, f"{at}.intermediate.dense")
        inner *= (1 + np.vectorize(math.erf)(inner / math.sqrt(2))) / 2
        x = norm(x + linear(inner, f"{at}.output.dense"), f"{at}.output")
    pooled = x[0] if cls else x.mean(0)
    return pooled / np.linalg.norm(pooled)


def numbers(vector):
    return np.frombuffer(vector, "<f4")


@pytest.fixture
async def closing():
    opened = []
    yield lambda thing: opened.append(thing) or thing
    for thing in opened:
        await thing.close()


@pytest.fixture
def serving(closing):
    async def serve(handler):
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", handler)
        server = closing(TestServer(app, host="127.0.0.1"))
        await server.start_server()
        return str(server.make_url("")).rstrip("/")

    return serve


@pytest.mark.parametrize(("family", "first_position", "cls"), [("bert", 0, False), ("xlm-roberta", 2, True)])
async def test_vectors_match_a_plain_forward_pass(tmp_path, closing, monkeypatch, family, first_position, cls):
    # Without VNNI, oneDNN sums int8 products in 16 bits. Random weights overflow that, where trained ones hardly
    # do. MKL's sums are exact, so what is left to differ is the conversion. Builds without MKL ignore this.
    monkeypatch.setenv("CT2_USE_MKL", "1")
    weights = small_model(tmp_path / "model", family, cls)
    embedder = closing(LocalEmbedder(str(tmp_path / "model"), cache=tmp_path / "cache"))
    await embedder.load()
    texts = ["key door cat fern blue", "cat", "bank blue", "door key " * 20] * 20
    vectors = await embedder.embed(texts)
    for text, vector in zip(texts, vectors, strict=True):
        assert numbers(vector) @ forward(weights, text, first_position, cls) > 0.998

    # The bound is tight enough to tell the slips that a conversion can make.
    query, key = (f"encoder.layer.0.attention.self.{part}.weight" for part in ("query", "key"))
    types = "embeddings.token_type_embeddings.weight"
    for wrong in (
        forward(weights | {query: weights[key], key: weights[query]}, texts[0], first_position, cls),
        forward(weights | {types: weights[types][::-1]}, texts[0], first_position, cls),
        forward(weights, texts[0], first_position + 1, cls),
        forward(weights, texts[0], first_position, not cls),
    ):
        assert numbers(vectors[0]) @ wrong < 0.998


@pytest.fixture
def converted(tmp_path):
    weights = small_model(tmp_path / "model")
    (tmp_path / "converted").mkdir()
    convert(tmp_path / "model", tmp_path / "converted", "small")
    return tmp_path / "converted", weights


def test_converted_weights_read_back_as_they_were(converted):
    folder, original = converted
    stored = Weights(folder)
    for ours, theirs in (
        ("embeddings_0/weight", "embeddings.word_embeddings.weight"),
        ("layer_1/ffn/linear_1/weight", "encoder.layer.1.output.dense.weight"),
    ):
        assert np.allclose(stored.rows(ours), original[theirs], atol=np.abs(original[theirs]).max() / 127)


def test_an_idle_model_is_unloaded_and_gives_the_same_vectors_afterwards(converted):
    encoder = Encoder(converted[0], rest_after=0.01)
    before = encoder.embed(["blue door"], False)
    while not encoder.resting:
        time.sleep(0.01)
    assert encoder.embed(["blue door"], False) == before


def test_only_the_default_model_judges(converted):
    assert Encoder(converted[0]).judge("key", ["blue door"]) == []


def test_a_tokenizer_rewritten_for_sentencepiece_keeps_its_ids():
    pieces = ["<s>", "<pad>", "</s>", "<unk>", "▁", "▁key", "s", "▁k", "ey", "钥匙", "钥", "匙"]
    tokenizer = {
        "added_tokens": [{"id": id} for id in range(4)],
        "normalizer": {"type": "Precompiled", "precompiled_charsmap": ""},
        "model": {"type": "Unigram", "unk_id": 3, "vocab": [[piece, -5.0] for piece in pieces]},
    }
    lean = SentencePieceProcessor(model_proto=as_sentencepiece(tokenizer))
    assert [lean.bos_id(), *lean.encode("keys  钥匙猫"), lean.eos_id()] == [0, 5, 6, 4, 9, 3, 2]
    assert as_sentencepiece(tokenizer | {"normalizer": {"type": "Lowercase"}}) is None


async def test_two_processes_fetch_a_model_once_from_a_mirror_through_a_proxy(tmp_path, closing, serving, monkeypatch):
    small_model(tmp_path / "model")
    fetched = []

    async def hub(request):
        name = request.path.removeprefix("/acme/small/resolve/main/")
        path = tmp_path / "model" / name
        if name == request.path or not path.exists():
            return web.Response(status=404)
        if request.method == "GET":
            fetched.append(name)
        return web.Response(body=path.read_bytes(), headers={"ETag": f'"{len(name)}"', "X-Repo-Commit": "a" * 40})

    async def only_by_proxy(request):
        return web.Response(status=403)

    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    route = {"mirror": await serving(only_by_proxy), "proxy": await serving(hub)}
    both = [closing(LocalEmbedder("acme/small", cache=tmp_path / "cache", **route)) for _ in range(2)]
    assert not both[0].is_downloaded()
    await asyncio.gather(*(embedder.load() for embedder in both))
    assert fetched.count("model.safetensors") == 1
    assert both[0].is_downloaded()
    assert await both[0].embed(["cat"]) == await both[1].embed(["cat"])
    assert not list((tmp_path / "cache").rglob("*.safetensors"))


@pytest.mark.parametrize("held", [[REVISIONS[DEFAULT_MODEL], "main"], ["main"]], ids=["pinned", "main only"])
async def test_the_default_model_comes_from_its_pinned_revision_where_there_is_one(tmp_path, closing, serving, held):
    small_model(tmp_path / "model")
    fetched = set()

    async def hub(request):
        revision, _, name = request.path.removeprefix(f"/{DEFAULT_MODEL}/resolve/").partition("/")
        path = tmp_path / "model" / name
        if revision not in held or not path.exists():
            return web.Response(status=404)
        fetched.add(revision)
        return web.Response(body=path.read_bytes(), headers={"ETag": f'"{len(name)}"', "X-Repo-Commit": "a" * 40})

    await closing(LocalEmbedder(cache=tmp_path / "cache", mirror=await serving(hub))).load()
    assert fetched == {held[0]}


async def test_a_model_that_cannot_be_used_says_why_and_leaves_nothing_half_made(tmp_path, closing):
    small_model(tmp_path / "model", family="mpnet")
    with pytest.raises(SetupError, match="must be a BERT"):
        await closing(LocalEmbedder(str(tmp_path / "model"), cache=tmp_path / "cache")).load()
    shutil.rmtree(tmp_path / "model")
    with pytest.raises(SetupError, match=r"has no config\.json"):
        await closing(LocalEmbedder(str(tmp_path / "model"), cache=tmp_path / "cache")).load()
    assert not list((tmp_path / "cache").rglob("model.bin"))


async def test_an_endpoint_may_reorder_its_answers_and_refuse_long_texts(closing, serving):
    async def endpoint(request):
        texts = (await request.json())["input"]
        if request.headers.get("Authorization") != "Bearer sesame":
            return web.Response(status=401)
        if "garble" in texts:
            return web.json_response({"data": None})
        if max(map(len, texts)) > 600:
            return web.Response(status=413)
        rows = [{"index": n, "embedding": [3, 4 if "cat" in text else -4]} for n, text in enumerate(texts)]
        return web.json_response({"data": rows[::-1]})

    url = await serving(endpoint)
    embedder = closing(RemoteEmbedder(url, "any", key="sesame"))
    vectors = await embedder.embed(["cat"] + ["dog"] * 11 + ["cat " * 900])
    assert [round(float(numbers(vector)[1]), 3) for vector in vectors] == [0.8] + [-0.8] * 11 + [0.8]
    with pytest.raises(Unavailable):
        await embedder.embed(["garble"])
    with pytest.raises(SetupError, match="CUECARD_EMBEDDING_KEY"):
        await closing(RemoteEmbedder(url, "any", key="wrong")).embed(["cat"])
