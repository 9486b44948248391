"""Writes list.tsv from the source dictionaries, meanings.tsv and removed.tsv."""

import sys
from pathlib import Path

from sources import PLAYABLE, candidates

HERE = Path(__file__).parent
EXPLAINED_TIERS = ("1", "2")
UNEXPLAINED = ["3", "", ""]

# The fields that follow each word.
Table = dict[str, list[str]]


class TableError(Exception):
    """A table is malformed or contradicts another."""


def read_table(path: Path, width: int) -> Table:
    """Reads rows of `width` non-empty fields, keyed by the word in the first."""
    table: Table = {}
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        place = f"{path.name}:{number}"
        fields = [field.strip() for field in line.split("\t")]
        if len(fields) != width or not all(fields):
            raise TableError(
                f"{place}: expected {width} non-empty tab-separated fields"
            )
        word = fields[0]
        if not PLAYABLE.fullmatch(word):
            raise TableError(f"{place}: {word} is not three or four Hangul syllables")
        if word in table:
            raise TableError(f"{place}: {word} is listed twice")
        table[word] = fields[1:]
    return table


def check(source: set[str], meanings: Table, removed: Table) -> None:
    """Raises TableError at the first row that cannot go into the list."""
    for word in removed:
        if word in meanings:
            raise TableError(f"{word} is both removed and explained")
        if word not in source:
            raise TableError(f"{word} is removed, but the source lacks it")
    for word, (tier, _, clue) in meanings.items():
        if tier not in EXPLAINED_TIERS:
            raise TableError(
                f"{word} has tier {tier}; an explained word is in tier 1 or 2"
            )
        # Spacing does not hide an answer from the player.
        if word in clue.replace(" ", ""):
            raise TableError(f"the clue for {word} contains its answer")


def derive(source: set[str], meanings: Table, removed: Table) -> str:
    """Returns the text of the list, sorted by word."""
    check(source, meanings, removed)
    words = sorted(source.union(meanings).difference(removed))
    return "".join(
        "\t".join([word, *meanings.get(word, UNEXPLAINED)]) + "\n" for word in words
    )


def main() -> None:
    try:
        meanings = read_table(HERE / "meanings.tsv", 4)
        removed = read_table(HERE / "removed.tsv", 2)
        text = derive(set(candidates()), meanings, removed)
    except (OSError, UnicodeDecodeError, TableError) as error:
        sys.exit(f"derive.py: {error}")
    (HERE / "list.tsv").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
