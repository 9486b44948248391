"""Compares the marks of `madang chess review --json` with Stockfish's opinion at depth 16.

    madang chess review games.pgn --json > review.jsonl
    python3 examples/chess/judge_review.py games.pgn scores.json review.jsonl

Needs `stockfish` on the path and PyPI's `chess`. Stockfish's scores are kept in scores.json, so
that a second run takes no time.
"""

import argparse
import json
import math
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import chess.engine
import chess.pgn

DEPTH = 16
MATE = 10_000


def games(file: Path) -> Iterator[chess.pgn.Game]:
    with file.open(encoding="utf-8-sig", errors="replace") as text:
        while game := chess.pgn.read_game(text):
            yield game


def scores(game: chess.pgn.Game) -> list[int]:
    """Of every position from the start, for the side to move."""
    with chess.engine.SimpleEngine.popen_uci("stockfish") as engine:
        boards = (node.board() for node in [game, *game.mainline()])
        found = (
            engine.analyse(board, chess.engine.Limit(depth=DEPTH)) for board in boards
        )
        return [info["score"].relative.score(mate_score=MATE) for info in found]


def expected(score: int) -> float:
    """Points of 100, on the curve that Lichess fitted to its players' games."""
    return 100 / (1 + math.exp(-0.00368208 * score))


def losses(each: list[int]) -> list[float]:
    return [expected(before) - expected(-after) for before, after in pairwise(each)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    parser.add_argument("scores", type=Path)
    parser.add_argument("review", type=Path, nargs="?")
    args = parser.parse_args()
    if not args.scores.exists():
        args.scores.write_text(json.dumps([scores(game) for game in games(args.games)]))
    if args.review is None:
        return
    reviews = [
        json.loads(line)["moves"] for line in args.review.read_text().splitlines()
    ]
    moves = [
        (loss, move["mark"] in ("?", "??"))
        for each, review in zip(
            json.loads(args.scores.read_text()), reviews, strict=True
        )
        for loss, move in zip(losses(each), review, strict=True)
    ]
    for name, marks in [
        ("20 points or more", [is_marked for loss, is_marked in moves if loss >= 20]),
        ("under 3 points", [is_marked for loss, is_marked in moves if loss < 3]),
    ]:
        print(f"Moves that lose {name}: {sum(marks)} of {len(marks)} marked ? or ??")


if __name__ == "__main__":
    main()
