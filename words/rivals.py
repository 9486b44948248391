"""Writes rivals.tsv: for each word, the later words whose clues could fit it too."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations

import numpy as np
import onnxruntime
from derive import HERE, read_table, write_table
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"
# Both err towards too many rivals, which costs the generator little.
NEAR_IN_ENGLISH = 0.7
NEAR_IN_KOREAN = 0.5
BATCH = 256
# A pair of syllables that is in more clues than this says nothing about any of them.
COMMON = 300

Pair = tuple[str, str]


def senses(meaning: str) -> set[str]:
    """Reads "a pear (fruit), to pair" as "pear" and "pair"."""
    parts = re.split(r"[,;]| or ", re.sub(r"\(.*?\)", "", meaning.lower()))
    return {re.sub(r"^(a|an|the|to) ", "", part.strip()) for part in parts} - {""}


def holders(keys: dict[str, set[str]]) -> Iterable[list[str]]:
    """For each key, the words that have it."""
    words = defaultdict(list)
    for word, own in keys.items():
        for key in own:
            words[key].append(word)
    return words.values()


def within(groups: Iterable[list[str]]) -> Iterator[Pair]:
    for group in groups:
        yield from combinations(sorted(group), 2)


def alike_in_korean(clues: dict[str, str]) -> Iterator[Pair]:
    """Clues that have half of their pairs of syllables in common."""
    bare = {word: re.sub(r"[^가-힣]", "", clue) for word, clue in clues.items()}
    grams = {w: {c[i : i + 2] for i in range(len(c) - 1)} for w, c in bare.items()}
    shared = Counter(within(group for group in holders(grams) if len(group) <= COMMON))
    for (first, second), count in shared.items():
        both = len(grams[first] & grams[second]) if count > 1 else 0
        if 2 * both >= NEAR_IN_KOREAN * (len(grams[first]) + len(grams[second])):
            yield first, second


def embed(texts: list[str]) -> NDArray[np.float32]:
    """Returns a vector of length one for each text."""
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json")).compile()
    model = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
    batches = []
    for start in range(0, len(texts), BATCH):
        encoded = [
            tokenizer.encode(text, padding=None).ids
            for text in texts[start : start + BATCH]
        ]
        ids = np.zeros((len(encoded), max(map(len, encoded))), dtype=np.int64)
        for row, tokens in zip(ids, encoded):
            row[: len(tokens)] = tokens
        mask = np.sign(ids)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids}
        batches.append((model.run(None, inputs)[0] * mask[..., None]).sum(axis=1))
    vectors = np.concatenate(batches)
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    return np.asarray(vectors / lengths, dtype=np.float32)


def alike_in_english(meanings: dict[str, str]) -> Iterator[Pair]:
    words = sorted(meanings, key=lambda word: len(meanings[word]))
    vectors = embed([meanings[word] for word in words])
    for start in range(0, len(words), BATCH):
        near = vectors[start : start + BATCH] @ vectors.T >= NEAR_IN_ENGLISH
        for row, column in np.argwhere(near):
            if words[start + row] < words[column]:
                yield words[start + row], words[column]


def main() -> None:
    rows = read_table(HERE / "list.tsv", (4,))
    meanings = {word: row[1] for word, row in rows.items()}
    groups = (HERE / "synonyms.txt").read_text(encoding="utf-8").splitlines()
    pairs = {
        *within(group.split() for group in groups),
        *within(holders({word: senses(text) for word, text in meanings.items()})),
        *alike_in_korean({word: row[2] for word, row in rows.items()}),
        *alike_in_english(meanings),
    }
    later = defaultdict(list)
    for first, second in sorted(pairs):
        if first in rows and second in rows:
            later[first].append(second)
    write_table("rivals.tsv", {word: [" ".join(rest)] for word, rest in later.items()})


if __name__ == "__main__":
    main()
