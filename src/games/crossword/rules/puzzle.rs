//! What is dealt, once it has passed every check.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::grid::{Cell, Direction, LARGEST, Slot};
use super::level::{Level, Mode};
use super::plan::{Answer, Plan, Weave, Word};
use crate::games::crossword::words::hangul;

/// In characters.
pub const LONGEST_CLUE: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the grid's size must be from 1 to {LARGEST}")]
    Size,
    #[error("{0} is not all Hangul, or is too long")]
    Misspelt(Answer),
    #[error("{0} runs off the grid")]
    OffGrid(Answer),
    #[error("{0} does not fit the words around it")]
    Clash(Answer),
    #[error("{0} comes twice")]
    Twice(Answer),
    #[error("the clue for {0} is longer than {LONGEST_CLUE} characters")]
    LongClue(Answer),
    #[error("{0} has no blank")]
    NoBlank(Answer),
    #[error("there is nothing to fill in")]
    Full,
    #[error("the words are not all connected")]
    Apart,
    #[error("a given syllable is in no word")]
    StrayGiven,
    #[error("the tiles are not the missing syllables")]
    Tiles,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Plan", into = "Plan")]
pub struct Puzzle {
    plan: Plan,
    slots: Vec<Slot>,
    answers: Vec<Option<char>>,
    /// For each cell, its word across and its word down.
    owners: Vec<[Option<usize>; 2]>,
    numbers: BTreeMap<Cell, String>,
}

impl Puzzle {
    pub fn size(&self) -> usize {
        self.plan.size
    }

    /// The columns and rows that are worth showing.
    pub fn extent(&self) -> (usize, usize) {
        let size = self.size();
        let reach = |(columns, rows): (usize, usize), cell: Cell| {
            (columns.max(cell % size + 1), rows.max(cell / size + 1))
        };
        if self.weave() == Weave::Joined {
            (size, size)
        } else {
            self.open_cells().fold((0, 0), reach)
        }
    }

    pub fn level(&self) -> Level {
        self.plan.level
    }

    pub fn mode(&self) -> Mode {
        self.plan.mode
    }

    pub fn weave(&self) -> Weave {
        self.plan.weave
    }

    pub fn title(&self) -> &str {
        &self.plan.title
    }

    /// Hard tiles are solved from the tray alone.
    pub fn has_clues(&self) -> bool {
        (self.mode(), self.level()) != (Mode::Tiles, Level::Hard)
    }

    pub fn is_hangul(&self) -> bool {
        self.answers.iter().flatten().any(|letter| hangul::is_syllable(*letter))
    }

    pub fn words(&self) -> &[Word] {
        &self.plan.words
    }

    pub fn words_going(&self, direction: Direction) -> impl Iterator<Item = usize> {
        (0..self.slots.len()).filter(move |word| self.slots[*word].direction == direction)
    }

    pub fn tiles(&self) -> &[char] {
        &self.plan.tiles
    }

    pub fn slot(&self, word: usize) -> Slot {
        self.slots[word]
    }

    pub fn cells(&self) -> std::ops::Range<Cell> {
        0..self.answers.len()
    }

    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|cell| self.answers[*cell].is_some())
    }

    /// `None` for a blocked cell, or one outside the grid.
    pub fn answer(&self, cell: Cell) -> Option<char> {
        *self.answers.get(cell)?
    }

    pub fn given(&self, cell: Cell) -> Option<char> {
        if self.plan.given.contains(&cell) { self.answer(cell) } else { None }
    }

    pub fn word_at(&self, cell: Cell, direction: Direction) -> Option<usize> {
        self.owners.get(cell)?[direction as usize]
    }

    pub fn words_at(&self, cell: Cell) -> impl Iterator<Item = usize> {
        Direction::BOTH.into_iter().filter_map(move |direction| self.word_at(cell, direction))
    }

    pub fn number_at(&self, cell: Cell) -> Option<&str> {
        self.numbers.get(&cell).map(String::as_str)
    }

    pub fn number(&self, word: usize) -> &str {
        self.number_at(self.slots[word].start).unwrap_or_default()
    }

    fn lay(&mut self, Word { word, start, direction, meaning, .. }: &Word) -> Result<(), Flaw> {
        let is_letters = !word.is_empty() && word.iter().all(|letter| letter.is_alphanumeric());
        if !is_letters || (self.weave() != Weave::Free && word.spelling().is_none()) {
            return Err(Flaw::Misspelt(word.clone()));
        }
        if [&meaning.english, &meaning.korean]
            .iter()
            .any(|half| half.chars().count() > LONGEST_CLUE)
        {
            return Err(Flaw::LongClue(word.clone()));
        }
        let slot = Slot::new(*start, *direction, word.len(), self.size());
        let slot = slot.ok_or_else(|| Flaw::OffGrid(word.clone()))?;
        for (cell, &letter) in slot.cells().zip(word.iter()) {
            let is_taken = self.owners[cell][*direction as usize].replace(self.slots.len());
            if is_taken.is_some() || *self.answers[cell].get_or_insert(letter) != letter {
                return Err(Flaw::Clash(word.clone()));
            }
        }
        self.slots.push(slot);
        Ok(())
    }

    /// What holds for the words that we lay ourselves.
    fn check_word(&self, index: usize) -> Result<(), Flaw> {
        let (word, slot) = (&self.words()[index].word, self.slots[index]);
        let sideways = slot.direction.turned();
        let is_open = |cell| self.answer(cell).is_some();
        let grazes = |cell| {
            self.word_at(cell, sideways).is_none()
                && sideways.step(cell, 1, self.size()).is_some_and(is_open)
        };
        if slot.ends().any(is_open) || slot.cells().any(grazes) {
            Err(Flaw::Clash(word.clone()))
        } else if self.words()[..index].iter().any(|earlier| earlier.word == *word) {
            Err(Flaw::Twice(word.clone()))
        } else if slot.cells().all(|cell| self.given(cell).is_some()) {
            Err(Flaw::NoBlank(word.clone()))
        } else {
            Ok(())
        }
    }

    fn is_connected(&self) -> bool {
        let (mut reached, mut pending) = (BTreeSet::new(), vec![0]);
        while let Some(word) = pending.pop() {
            if reached.insert(word) {
                pending.extend(self.slots[word].cells().flat_map(|cell| self.words_at(cell)));
            }
        }
        reached.len() == self.slots.len()
    }
}

impl TryFrom<Plan> for Puzzle {
    type Error = Flaw;

    fn try_from(plan: Plan) -> Result<Self, Flaw> {
        if !(1..=LARGEST).contains(&plan.size) {
            return Err(Flaw::Size);
        }
        let (cells, words, mut numbers) =
            (plan.size * plan.size, plan.words.clone(), plan.numbers.clone());
        if numbers.is_empty() {
            let starts: BTreeSet<Cell> = words.iter().map(|word| word.start).collect();
            numbers.extend(starts.into_iter().zip((1..).map(|number: u32| number.to_string())));
        }
        let (answers, owners) = (vec![None; cells], vec![[None; 2]; cells]);
        let mut puzzle = Self { plan, slots: Vec::new(), answers, owners, numbers };
        words.iter().try_for_each(|word| puzzle.lay(word))?;
        if puzzle.weave() != Weave::Free {
            (0..words.len()).try_for_each(|word| puzzle.check_word(word))?;
        }
        let blanks = puzzle.open_cells().filter(|cell| puzzle.given(*cell).is_none());
        let missing = sorted(blanks.filter_map(|cell| puzzle.answer(cell)).collect());
        let wanted = if puzzle.mode() == Mode::Tiles { &missing[..] } else { &[] };
        if missing.is_empty() {
            Err(Flaw::Full)
        } else if puzzle.weave() == Weave::Joined && !puzzle.is_connected() {
            Err(Flaw::Apart)
        } else if puzzle.plan.given.iter().any(|cell| puzzle.answer(*cell).is_none()) {
            Err(Flaw::StrayGiven)
        } else if sorted(puzzle.tiles().to_vec()) != wanted {
            Err(Flaw::Tiles)
        } else {
            Ok(puzzle)
        }
    }
}

impl From<Puzzle> for Plan {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.plan
    }
}

fn sorted(mut letters: Vec<char>) -> Vec<char> {
    letters.sort_unstable();
    letters
}
