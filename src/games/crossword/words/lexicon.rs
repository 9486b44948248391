//! A word list, indexed to answer "which words fit these cells?".

use super::{Entry, Tier};
use crate::games::crossword::words::hangul::{self, LONGEST, SYLLABLES, Spelling};

/// The syllables that a word must have; `None` is any.
pub type Pattern = [Option<char>];

/// One for each position in each length of word.
const POSITIONS: usize = LONGEST * (LONGEST + 1) / 2;

pub struct Lexicon {
    entries: Vec<Entry>,
    /// Entry numbers, grouped by [`shelf`]; on each shelf the best known words come first.
    shelved: Vec<u32>,
    /// Where each shelf starts, and where the last one ends.
    starts: Vec<u32>,
}

impl Lexicon {
    pub fn new(entries: Vec<Entry>) -> Self {
        let mut starts = vec![0; POSITIONS * (SYLLABLES + 1) + 1];
        for shelf in entries.iter().flat_map(|entry| shelves_of(&entry.word)) {
            starts[shelf] += 1;
        }
        let mut total = 0;
        for end in &mut starts {
            total += *end;
            *end = total;
        }
        // Filling each shelf from its end leaves `starts` at the beginnings.
        let mut shelved = vec![0; total as usize];
        for tier in Tier::ALL.into_iter().rev() {
            for (number, entry) in entries.iter().enumerate().filter(|(_, e)| e.tier == tier) {
                for shelf in shelves_of(&entry.word) {
                    starts[shelf] -= 1;
                    shelved[starts[shelf] as usize] = number as u32;
                }
            }
        }
        Self { entries, shelved, starts }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn find(&self, word: &Spelling) -> Option<&Entry> {
        let pattern: Vec<Option<char>> = word.iter().copied().map(Some).collect();
        self.shortlist(&pattern, Tier::Rare).iter().find(|entry| entry.word == *word)
    }

    /// Few words, among which are all that fit `pattern` and are no rarer than `rarest`.
    pub fn shortlist(&self, pattern: &Pattern, rarest: Tier) -> Shortlist<'_> {
        let on_shelf = |position, syllable| {
            let shelf = shelf(pattern.len(), position, syllable);
            &self.shelved[self.starts[shelf] as usize..self.starts[shelf + 1] as usize]
        };
        let known = pattern.iter().enumerate().filter(|(_, syllable)| syllable.is_some());
        let numbers = known
            .map(|(position, syllable)| on_shelf(position, *syllable))
            .min_by_key(|numbers| numbers.len())
            .unwrap_or_else(|| on_shelf(0, None));
        let count = numbers.partition_point(|n| self.entries[*n as usize].tier <= rarest);
        Shortlist { entries: &self.entries, numbers: &numbers[..count] }
    }
}

#[derive(Clone, Copy)]
pub struct Shortlist<'a> {
    entries: &'a [Entry],
    numbers: &'a [u32],
}

impl<'a> Shortlist<'a> {
    pub fn len(self) -> usize {
        self.numbers.len()
    }

    pub fn iter(self) -> impl Iterator<Item = &'a Entry> {
        self.round_from(0)
    }

    /// Every word once, starting with the one at `first`.
    pub fn round_from(self, first: usize) -> impl Iterator<Item = &'a Entry> {
        let (before, after) = self.numbers.split_at(first.min(self.len()));
        after.iter().chain(before).map(move |number| &self.entries[*number as usize])
    }
}

pub fn fits(word: &Spelling, pattern: &Pattern) -> bool {
    word.iter().zip(pattern).all(|(own, wanted)| wanted.is_none_or(|wanted| wanted == *own))
}

/// The words of one length with one syllable in one position. Without a syllable, all of them.
fn shelf(length: usize, position: usize, syllable: Option<char>) -> usize {
    let place = length * (length - 1) / 2 + position;
    place * (SYLLABLES + 1) + syllable.map_or(SYLLABLES, hangul::ordinal)
}

fn shelves_of(word: &Spelling) -> impl Iterator<Item = usize> {
    let known = word.iter().enumerate().map(|(at, c)| shelf(word.len(), at, Some(*c)));
    known.chain([shelf(word.len(), 0, None)])
}
