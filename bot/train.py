"""`make train`: fits the intent classifier to the project's examples, by their words and by their vectors."""

import asyncio
import hashlib
import shelve
from collections.abc import Sequence

from platformdirs import user_cache_path

from adapters.embeddings.local import LocalEmbedder
from core.understanding import classifier, intents, meaning, train

_BATCH = 64


async def _vectors(embedder: LocalEmbedder, texts: Sequence[str]) -> list[bytes]:
    """They are kept, since making them all takes minutes and a change to the examples needs only a few."""
    keys = [hashlib.sha256(f"{embedder.name} {text}".encode()).hexdigest()[:24] for text in texts]
    with shelve.open(user_cache_path("cuecard", ensure_exists=True) / "example-vectors") as kept:
        new = sorted(
            ((key, text) for key, text in zip(keys, texts, strict=True) if key not in kept), key=lambda it: len(it[1])
        )
        try:
            for at in range(0, len(new), _BATCH):
                batch = dict(new[at : at + _BATCH])
                kept.update(zip(batch, await embedder.embed(list(batch.values()), query=True), strict=True))
        finally:
            await embedder.close()
        return [kept[key] for key in keys]


def main() -> None:
    examples, embedder = sorted(intents.examples()), LocalEmbedder()
    classifier.WEIGHTS.write_bytes(train.by_words(examples))
    print(f"Fitted {len(classifier.weights().hashes):,} n-grams to {len(examples):,} examples.")
    if not embedder.is_downloaded():
        print("The search model is not downloaded, so the weights for its vectors stay as they are.")
        return
    vectors = asyncio.run(_vectors(embedder, [text for text, _ in examples]))
    meaning.WEIGHTS.write_text(train.by_vectors(examples, vectors, embedder.name), encoding="utf-8")
    print("Fitted the weights for the search model's vectors.")


if __name__ == "__main__":
    main()
