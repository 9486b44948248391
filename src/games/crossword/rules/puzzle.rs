//! What is dealt. A [`Plan`] is anything that a file may say; it becomes a [`Puzzle`] only by
//! passing every check.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::games::crossword::rules::grid::{Cell, Direction, SIZES, Slot};
use crate::games::crossword::rules::level::Level;
use crate::games::crossword::words::hangul::Spelling;
use crate::games::crossword::words::{LONGEST_MEANING, Meaning};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub size: usize,
    pub level: Level,
    /// In the order that the cursor visits them.
    pub words: Vec<Word>,
    pub given: BTreeSet<Cell>,
    /// The missing syllables. A tile is known by its place here.
    pub tiles: Vec<char>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Word {
    pub word: Spelling,
    pub start: Cell,
    pub direction: Direction,
    #[serde(flatten)]
    pub meaning: Meaning,
    /// From the player's own list.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub own: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the grid's size must be from {} to {}", SIZES.start(), SIZES.end())]
    Size,
    #[error("{0} runs off the grid")]
    OffGrid(Spelling),
    #[error("{0} does not fit the words around it")]
    Clash(Spelling),
    #[error("{0} comes twice")]
    Twice(Spelling),
    #[error("the meaning of {0} is longer than {LONGEST_MEANING} characters")]
    LongMeaning(Spelling),
    #[error("{0} has no blank")]
    NoBlank(Spelling),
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
}

impl Puzzle {
    pub fn size(&self) -> usize {
        self.plan.size
    }

    pub fn level(&self) -> Level {
        self.plan.level
    }

    pub fn words(&self) -> &[Word] {
        &self.plan.words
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

    /// `None` for a blocked cell, or one outside the grid.
    pub fn answer(&self, cell: Cell) -> Option<char> {
        *self.answers.get(cell)?
    }

    pub fn given(&self, cell: Cell) -> Option<char> {
        self.answer(cell).filter(|_| self.plan.given.contains(&cell))
    }

    pub fn word_at(&self, cell: Cell, direction: Direction) -> Option<usize> {
        self.owners.get(cell)?[direction as usize]
    }

    pub fn words_at(&self, cell: Cell) -> impl Iterator<Item = usize> {
        Direction::BOTH.into_iter().filter_map(move |direction| self.word_at(cell, direction))
    }

    /// The number printed in a cell where a word starts: they count up in reading order.
    pub fn number_at(&self, cell: Cell) -> Option<usize> {
        let is_start = |cell| self.words_at(cell).any(|word| self.slots[word].start == cell);
        is_start(cell).then(|| (0..=cell).filter(|earlier| is_start(*earlier)).count())
    }

    pub fn number(&self, word: usize) -> usize {
        self.number_at(self.slots[word].start).unwrap_or_default()
    }

    fn lay(&mut self, word: &Word) -> Result<(), Flaw> {
        let slot = Slot::new(word.start, word.direction, word.word.len(), self.size());
        let slot = slot.ok_or(Flaw::OffGrid(word.word))?;
        for (cell, &syllable) in slot.cells().zip(word.word.iter()) {
            let is_taken = self.owners[cell][word.direction as usize].replace(self.slots.len());
            if is_taken.is_some() || *self.answers[cell].get_or_insert(syllable) != syllable {
                return Err(Flaw::Clash(word.word));
            }
        }
        self.slots.push(slot);
        Ok(())
    }

    fn check_word(&self, index: usize) -> Result<(), Flaw> {
        let (Word { word, meaning, .. }, slot) = (&self.words()[index], self.slots[index]);
        let sideways = slot.direction.turned();
        let is_open = |cell| self.answer(cell).is_some();
        let grazes = |cell| {
            self.word_at(cell, sideways).is_none()
                && sideways.step(cell, 1, self.size()).is_some_and(is_open)
        };
        let is_long = |text: &str| text.chars().count() > LONGEST_MEANING;
        if slot.ends().any(is_open) || slot.cells().any(grazes) {
            Err(Flaw::Clash(*word))
        } else if self.words()[..index].iter().any(|earlier| earlier.word == *word) {
            Err(Flaw::Twice(*word))
        } else if is_long(&meaning.english) || is_long(&meaning.korean) {
            Err(Flaw::LongMeaning(*word))
        } else if slot.cells().all(|cell| self.given(cell).is_some()) {
            Err(Flaw::NoBlank(*word))
        } else {
            Ok(())
        }
    }

    fn is_connected(&self) -> bool {
        let mut reached = BTreeSet::new();
        let mut pending = Vec::from_iter((!self.slots.is_empty()).then_some(0));
        while let Some(word) = pending.pop() {
            if reached.insert(word) {
                pending.extend(self.slots[word].cells().flat_map(|cell| self.words_at(cell)));
            }
        }
        !reached.is_empty() && reached.len() == self.slots.len()
    }

    fn has_the_missing_tiles(&self) -> bool {
        let blanks = self.cells().filter(|cell| self.given(*cell).is_none());
        let mut missing: Vec<char> = blanks.filter_map(|cell| self.answer(cell)).collect();
        let mut tiles = self.tiles().to_vec();
        missing.sort_unstable();
        tiles.sort_unstable();
        missing == tiles
    }
}

impl TryFrom<Plan> for Puzzle {
    type Error = Flaw;

    fn try_from(plan: Plan) -> Result<Self, Flaw> {
        if !SIZES.contains(&plan.size) {
            return Err(Flaw::Size);
        }
        let (cells, words) = (plan.size * plan.size, plan.words.clone());
        let (answers, owners) = (vec![None; cells], vec![[None; 2]; cells]);
        let mut puzzle = Self { plan, slots: Vec::new(), answers, owners };
        words.iter().try_for_each(|word| puzzle.lay(word))?;
        (0..words.len()).try_for_each(|word| puzzle.check_word(word))?;
        if !puzzle.is_connected() {
            Err(Flaw::Apart)
        } else if puzzle.plan.given.iter().any(|cell| puzzle.answer(*cell).is_none()) {
            Err(Flaw::StrayGiven)
        } else if !puzzle.has_the_missing_tiles() {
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
