//! Words on a grid under construction, and where one more may go.

use std::ops::{Deref, RangeInclusive};

use crate::games::crossword::rules::grid::{Cell, Direction, Slot};
use crate::games::crossword::words::hangul::LONGEST;
use crate::games::crossword::words::{Entry, Pattern};

#[derive(Clone, Copy)]
pub struct Laid<'a> {
    pub slot: Slot,
    pub entry: &'a Entry,
    pub is_own: bool,
}

/// What a slot that is free for a word already holds.
#[derive(Clone, Copy)]
pub struct Opening {
    syllables: [Option<char>; LONGEST],
    length: usize,
}

impl Opening {
    pub fn with(mut self, position: usize, syllable: char) -> Self {
        self.syllables[position] = Some(syllable);
        self
    }

    pub fn crossings(&self) -> usize {
        self.iter().flatten().count()
    }
}

impl Deref for Opening {
    type Target = Pattern;

    fn deref(&self) -> &Pattern {
        &self.syllables[..self.length]
    }
}

pub struct Layout<'a> {
    size: usize,
    laid: Vec<Laid<'a>>,
    answers: Vec<Option<char>>,
    /// For each cell, whether a new word across, or down, must keep out of it.
    barred: Vec<[bool; 2]>,
}

impl<'a> Layout<'a> {
    pub fn new(size: usize) -> Self {
        let cells = size * size;
        Self { size, laid: Vec::new(), answers: vec![None; cells], barred: vec![[false; 2]; cells] }
    }

    /// What is left without the words within `reach` of a cell: the largest part that still
    /// hangs together.
    pub fn cleared_around(&self, centre: Cell, reach: usize) -> Self {
        let size = self.size;
        let is_near = |cell: Cell| {
            (cell / size).abs_diff(centre / size) + (cell % size).abs_diff(centre % size) <= reach
        };
        let mut left = self.laid.clone();
        left.retain(|laid| !laid.slot.cells().any(is_near));
        let mut largest = Self::new(size);
        while left.len() > largest.laid.len() {
            let mut part = Self::new(size);
            let joins = |part: &Self, laid: &Laid| {
                let opening = part.opening(laid.slot);
                part.laid.is_empty() || opening.is_some_and(|opening| opening.crossings() > 0)
            };
            while let Some(next) = left.iter().position(|laid| joins(&part, laid)) {
                part.lay(left.remove(next));
            }
            largest = std::cmp::max_by_key(largest, part, |layout| layout.laid.len());
        }
        largest
    }

    /// Without the built-in words that lead to none of the player's.
    pub fn pruned(&self) -> Self {
        let mut words_at = vec![0; self.answers.len()];
        self.laid.iter().flat_map(|laid| laid.slot.cells()).for_each(|cell| words_at[cell] += 1);
        let mut kept = self.laid.clone();
        let is_dead_end = |laid: &Laid, words_at: &[u8]| {
            !laid.is_own && laid.slot.cells().filter(|cell| words_at[*cell] == 2).count() < 2
        };
        while let Some(end) = kept.iter().rposition(|laid| is_dead_end(laid, &words_at)) {
            kept.remove(end).slot.cells().for_each(|cell| words_at[cell] -= 1);
        }
        let mut pruned = Self::new(self.size);
        kept.into_iter().for_each(|laid| pruned.lay(laid));
        pruned
    }

    /// The same words in the middle of the grid.
    pub fn centred(&self) -> Self {
        let size = self.size;
        let shift = |line_of: &dyn Fn(Cell) -> usize| {
            let lines = || self.laid.iter().flat_map(|laid| laid.slot.cells()).map(line_of);
            let (first, last) = lines().min().zip(lines().max()).unwrap_or_default();
            ((size - 1 - last + first) / 2) as isize - first as isize
        };
        let cells = shift(&|cell| cell / size) * size as isize + shift(&|cell| cell % size);
        let mut centred = Self::new(size);
        for mut laid in self.laid.iter().copied() {
            laid.slot.start = laid.slot.start.saturating_add_signed(cells);
            centred.lay(laid);
        }
        centred
    }

    pub fn laid(&self) -> &[Laid<'a>] {
        &self.laid
    }

    pub fn answers(&self) -> &[Option<char>] {
        &self.answers
    }

    pub fn own_words(&self) -> usize {
        self.laid.iter().filter(|laid| laid.is_own).count()
    }

    pub fn filled_cells(&self) -> usize {
        self.answers.iter().flatten().count()
    }

    /// The cells that belong to two words.
    pub fn crossings(&self) -> usize {
        self.laid.iter().map(|laid| laid.slot.length).sum::<usize>() - self.filled_cells()
    }

    pub fn lay(&mut self, laid: Laid<'a>) {
        let (along, sideways) = (laid.slot.direction, laid.slot.direction.turned());
        for (cell, syllable) in laid.slot.cells().zip(laid.entry.word.iter()) {
            let is_crossing = self.answers[cell].replace(*syllable).is_some();
            self.barred[cell][along as usize] = true;
            self.barred[cell][sideways as usize] = is_crossing;
            // A syllable beside this one makes a run, which only a word across both may do.
            for near in [-1, 1].into_iter().filter_map(|side| sideways.step(cell, side, self.size))
            {
                self.barred[near][along as usize] |= self.answers[near].is_none();
            }
        }
        laid.slot.ends().for_each(|cell| self.barred[cell] = [true; 2]);
        self.laid.push(laid);
    }

    pub fn opening(&self, slot: Slot) -> Option<Opening> {
        let mut syllables = [None; LONGEST];
        for (syllable, cell) in syllables.iter_mut().zip(slot.cells()) {
            if self.barred[cell][slot.direction as usize] {
                return None;
            }
            *syllable = self.answers[cell];
        }
        let has_room = slot.ends().all(|cell| self.answers[cell].is_none());
        has_room.then_some(Opening { syllables, length: slot.length })
    }

    /// Every open slot through `cell`, with the position that the cell has in it.
    pub fn openings_through(
        &self,
        cell: Cell,
        direction: Direction,
        lengths: RangeInclusive<usize>,
    ) -> impl Iterator<Item = (Slot, usize, Opening)> {
        let is_barred = self.barred[cell][direction as usize];
        let lengths = lengths.take(if is_barred { 0 } else { LONGEST });
        let places = lengths.flat_map(|length| (0..length).map(move |at| (length, at)));
        places.filter_map(move |(length, at)| {
            let start = direction.step(cell, -(at as isize), self.size)?;
            let slot = Slot::new(start, direction, length, self.size)?;
            Some((slot, at, self.opening(slot)?))
        })
    }

    pub fn has(&self, entry: &Entry) -> bool {
        self.laid.iter().any(|laid| std::ptr::eq(laid.entry, entry))
    }

    /// No word comes twice, and only the player's own may echo or rival each other.
    pub fn welcomes(&self, entry: &Entry, is_own: bool) -> bool {
        self.laid.iter().all(|laid| {
            if is_own && laid.is_own {
                laid.entry.word != entry.word
            } else {
                !laid.entry.word.echoes(&entry.word) && !laid.entry.rivals(entry)
            }
        })
    }
}
