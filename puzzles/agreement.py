"""Asks Stockfish whether each puzzle's first move is the best, and by how much.

Usage: madang chess puzzles --seed 0 --count 300 --json | python agreement.py PATH_TO_STOCKFISH
"""

import json
import sys

import chess
import chess.engine

LIMIT = chess.engine.Limit(depth=14)
# In hundredths of a pawn.
MARGIN = 150


def margin(engine: chess.engine.SimpleEngine, fen: str, move: str) -> int | None:
    """How much better the move is than the next best; None if it is not the best."""
    best, second = engine.analyse(chess.Board(fen), LIMIT, multipv=2, game=fen)
    if best["pv"][0].uci() != move:
        return None
    ours, next_best = (
        line["score"].relative.score(mate_score=100_000) for line in (best, second)
    )
    return ours - next_best


def main() -> None:
    puzzles = [json.loads(line) for line in sys.stdin]
    same = clear = 0
    with chess.engine.SimpleEngine.popen_uci(sys.argv[1]) as engine:
        for puzzle in puzzles:
            found = margin(engine, puzzle["fen"], puzzle["moves"][0])
            same += found is not None
            if found is not None and found >= MARGIN:
                clear += 1
            else:
                print(f"{puzzle['fen']}: {puzzle['moves']}, margin {found}")
    print(
        f"of {len(puzzles)}: the same move in {same}, and by {MARGIN} or more in {clear}"
    )


if __name__ == "__main__":
    main()
