//! Where the player is on the grid, and where the cursor goes next.

use serde::{Deserialize, Serialize};

use crate::games::crossword::rules::grid::{Cell, Direction};
use crate::games::crossword::rules::level::Mode;
use crate::games::crossword::rules::puzzle::Puzzle;
use crate::games::crossword::rules::{Board, Square, Standing};
use crate::ui::list::cycle;

/// Always on a word that runs in its direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    pub cell: Cell,
    pub direction: Direction,
}

impl Cursor {
    /// On the word's first blank, or else its first loose tile, or else its start. A pen always
    /// starts at the start, since words are typed whole.
    pub fn on_word(puzzle: &Puzzle, board: &Board, word: usize) -> Self {
        let slot = puzzle.slot(word);
        let urgency = |cell: &Cell| (board.square(*cell) != Square::Empty, !board.is_free(*cell));
        let urgent =
            if puzzle.mode() == Mode::Tiles { slot.cells().min_by_key(urgency) } else { None };
        Self { cell: urgent.unwrap_or(slot.start), direction: slot.direction }
    }

    pub fn word(self, puzzle: &Puzzle) -> usize {
        puzzle.word_at(self.cell, self.direction).unwrap_or_default()
    }

    /// It keeps its direction if it can, and stays where it is if `cell` is blocked.
    pub fn moved_to(self, puzzle: &Puzzle, cell: Cell) -> Self {
        let mut directions = [self.direction, self.direction.turned()].into_iter();
        let direction = directions.find(|direction| puzzle.word_at(cell, *direction).is_some());
        direction.map_or(self, |direction| Self { cell, direction })
    }

    /// Onto the word that crosses here, if one does.
    pub fn turned(self, puzzle: &Puzzle) -> Self {
        Self { direction: self.direction.turned(), ..self }.moved_to(puzzle, self.cell)
    }

    /// The next open cell that way, over any blocks. Past a line's last, the nearest beside it.
    pub fn stepped(self, puzzle: &Puzzle, direction: Direction, sign: isize) -> Self {
        let place = |cell: Cell| {
            let (row, column) = ((cell / puzzle.size()) as isize, (cell % puzzle.size()) as isize);
            if direction == Direction::Across { (column, row) } else { (row, column) }
        };
        let (depth, line) = place(self.cell);
        let distance = |cell: Cell| {
            let (ahead, aside) = ((place(cell).0 - depth) * sign, (place(cell).1 - line).abs());
            (ahead > 0 && puzzle.answer(cell).is_some()).then_some((aside > 0, aside + ahead, cell))
        };
        let nearest = puzzle.cells().filter_map(distance).min();
        nearest.map_or(self, |(.., cell)| Self { direction, ..self }.moved_to(puzzle, cell))
    }

    /// The next word that needs work, forwards or back; without one, simply the next.
    pub fn on_next_word(self, puzzle: &Puzzle, board: &Board, sign: isize) -> Self {
        let calm = |word: &usize| match board.standing(puzzle, *word) {
            Standing::Open | Standing::Wrong => 0,
            Standing::Full => 1,
            Standing::Solved => 2,
        };
        let word = self.words_round(puzzle, sign).min_by_key(calm);
        word.map_or(self, |word| Self::on_word(puzzle, board, word))
    }

    /// This word's next blank, then the next word's. On a full grid, the first wrong word.
    pub fn next_blank(self, puzzle: &Puzzle, board: &Board) -> Self {
        if let Some(cell) = self.cells_ahead(puzzle).find(|c| board.square(*c) == Square::Empty) {
            return Self { cell, ..self };
        }
        let own = self.word(puzzle);
        let with = |standing| {
            let mut words = [own].into_iter().chain(self.words_round(puzzle, 1));
            words.find(|word| board.standing(puzzle, *word) == standing)
        };
        let word = with(Standing::Open).or_else(|| with(Standing::Wrong));
        word.map_or(self, |word| Self::on_word(puzzle, board, word))
    }

    pub fn next_free_in_word(self, puzzle: &Puzzle, board: &Board) -> Option<Self> {
        let cell = self.cells_ahead(puzzle).find(|cell| board.is_free(*cell))?;
        Some(Self { cell, ..self })
    }

    /// The cells of the word that come after the cursor.
    pub fn cells_ahead(self, puzzle: &Puzzle) -> impl Iterator<Item = Cell> + use<> {
        puzzle.slot(self.word(puzzle)).cells().filter(move |cell| *cell > self.cell)
    }

    pub fn cells_behind(self, puzzle: &Puzzle) -> impl Iterator<Item = Cell> + use<> {
        puzzle.slot(self.word(puzzle)).cells().filter(move |cell| *cell < self.cell)
    }

    /// Every word once, ending with this one.
    fn words_round(self, puzzle: &Puzzle, sign: isize) -> impl Iterator<Item = usize> + use<> {
        let (own, count) = (self.word(puzzle), puzzle.words().len());
        (1..=count as isize).map(move |steps| cycle(own, steps * sign, count))
    }
}
