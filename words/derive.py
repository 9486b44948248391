"""Writes list.tsv and examples.tsv from meanings.tsv, and checks it against the source."""

import re
import sys
from pathlib import Path

from sources import candidates

HERE = Path(__file__).parent
WORD = re.compile(r"[가-힣]{2,5}")
BEGINNER = "0"
TIERS = (BEGINNER, "1", "2", "3")

# The fields that follow each word.
Rows = dict[str, list[str]]


class TableError(Exception):
    """A table is malformed or contradicts another."""


def read_table(path: Path, widths: tuple[int, ...]) -> Rows:
    """Reads rows of non-empty fields, keyed by the word in the first."""
    rows: Rows = {}
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        place = f"{path.name}:{number}"
        word, *rest = fields = [field.strip() for field in line.split("\t")]
        if len(fields) not in widths or not all(fields):
            raise TableError(f"{place}: a field is empty, missing or too many")
        if not WORD.fullmatch(word):
            raise TableError(f"{place}: {word} is not two to five Hangul syllables")
        if word in rows:
            raise TableError(f"{place}: {word} is listed twice")
        rows[word] = rest
    return rows


def check(source: set[str], meanings: Rows, removed: Rows) -> None:
    """Raises TableError at the first row that cannot go into the list."""
    for word in source.difference(meanings, removed):
        raise TableError(f"{word} is in the source, but neither explained nor removed")
    for word, (tier, _, clue, *example) in meanings.items():
        if word in removed:
            raise TableError(f"{word} is both removed and explained")
        if tier not in TIERS:
            raise TableError(f"{word} has tier {tier}")
        # Spacing does not hide an answer from the player.
        if word in clue.replace(" ", ""):
            raise TableError(f"the clue for {word} contains its answer")
        if (tier == BEGINNER) != bool(example):
            raise TableError(f"{word}: beginner words, and only they, have an example")


def write_table(name: str, rows: Rows) -> None:
    text = "".join("\t".join([word, *rows[word]]) + "\n" for word in sorted(rows))
    (HERE / name).write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    try:
        meanings = read_table(HERE / "meanings.tsv", (4, 5))
        check(set(candidates()), meanings, read_table(HERE / "removed.tsv", (2,)))
    except (OSError, UnicodeDecodeError, TableError) as error:
        sys.exit(f"derive.py: {error}")
    write_table("list.tsv", {word: row[:3] for word, row in meanings.items()})
    examples = {word: row[3:] for word, row in meanings.items() if row[3:]}
    write_table("examples.tsv", examples)


if __name__ == "__main__":
    main()
