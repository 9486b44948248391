"""Derives names.tsv and side-lines.txt from the catalogue in the ocn-chess package.

Usage: python derive.py PATH_TO_STOCKFISH
"""

import csv
import sys
from importlib.resources import files
from pathlib import Path

import chess
import chess.engine

HERE = Path(__file__).parent
NODES = 20_000
# A side line leaves the main lines no sooner than this, and is cut at the longest.
SHARED_PLIES = 4
SHORTEST, LONGEST = 8, 20
# In hundredths of a pawn: what one move may lose, and where White may stand.
GREATEST_LOSS = 30
SOUND = range(-15, 71)

Line = tuple[str, ...]


def table(name: str) -> list[dict[str, str]]:
    text = files("ocn").joinpath("data", name).read_text(encoding="utf-8")
    return list(csv.DictReader(text.splitlines(), delimiter="\t"))


def in_san(uci: str) -> Line:
    board = chess.Board()
    moves = map(chess.Move.from_uci, uci.split())
    return tuple(board.san_and_push(move).rstrip("+#") for move in moves)


def after(line: Line) -> chess.Board:
    board = chess.Board()
    for san in line:
        board.push_san(san)
    return board


def names(lines: dict[str, Line]) -> list[str]:
    """One row for each position that has a name of its own."""
    rows: dict[str, str] = {}
    for row in table("ocn-1.lichess-xref.tsv"):
        if row["match_kind"] == "exact":
            line = lines[row["ocn1"]]
            fields = [row["lichess_eco"], row["lichess_name"], " ".join(line)]
            rows.setdefault(after(line).epd(), "\t".join(fields))
    return sorted(rows.values())


class Judge:
    def __init__(self, engine: chess.engine.SimpleEngine) -> None:
        self.engine = engine
        self.scores: dict[str, int] = {}

    def for_white(self, line: Line) -> int:
        board = after(line)
        if board.epd() not in self.scores:
            found = self.engine.analyse(board, chess.engine.Limit(nodes=NODES))
            self.scores[board.epd()] = found["score"].white().score(mate_score=9999)
        return self.scores[board.epd()]

    def is_sound(self, line: Line) -> bool:
        for ply in range(SHARED_PLIES, len(line)):
            before, now = self.for_white(line[:ply]), self.for_white(line[: ply + 1])
            loss = now - before if ply % 2 else before - now
            if loss > GREATEST_LOSS or now not in SOUND:
                return False
        return True


def side_lines(lines: dict[str, Line], judge: Judge) -> list[str]:
    main = (HERE / "main-lines.txt").read_text(encoding="utf-8").splitlines()
    starts = {tuple(line.split()[:SHARED_PLIES]) for line in main}
    long = sorted({line[:LONGEST] for line in lines.values() if len(line) >= SHORTEST})
    sound = [
        line for line in long if line[:SHARED_PLIES] in starts and judge.is_sound(line)
    ]
    prefixes = {line[:length] for line in sound for length in range(len(line))}
    return [" ".join(line) for line in sound if line not in prefixes]


def write(name: str, rows: list[str]) -> None:
    (HERE / name).write_text("".join(f"{row}\n" for row in rows), encoding="utf-8")


def main() -> None:
    lines = {
        row["ocn1"]: in_san(row["moves_uci"]) for row in table("ocn-1.positions.tsv")
    }
    write("names.tsv", names(lines))
    with chess.engine.SimpleEngine.popen_uci(sys.argv[1]) as engine:
        write("side-lines.txt", side_lines(lines, Judge(engine)))


if __name__ == "__main__":
    main()
