//! Adds words to a layout until no more fit. Slots that close a loop go first, and a word is
//! preferred if another could then cross it: a grid that is only a tree plays like a list.

use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::layout::{Laid, Layout, Opening};
use crate::games::crossword::rules::grid::{Direction, Slot};
use crate::games::crossword::words::hangul::{LONGEST, SHORTEST};
use crate::games::crossword::words::{Entry, Lexicon, Tier, fits};
use crate::kit::random::Random;

/// The most words that one look into a list considers, however long the list is.
const GLANCE: usize = 96;
/// How many built-in words compete for a slot. More would favour the same few in every puzzle.
const CANDIDATES: usize = 8;
/// A branch that closes a loop counts as so many more that do not.
const LOOP_WORTH: usize = 3;
/// In percent. Short words pack tighter.
const HEAD_START_OF_THREES: u32 = 35;

/// What a grid is grown from.
#[derive(Clone)]
pub struct Stock<'a> {
    pub size: usize,
    /// The player's list. Its words come first, and fillers join them up.
    pub own: Option<&'a Lexicon>,
    pub fillers: &'a Lexicon,
    pub rarest: Tier,
    pub lengths: RangeInclusive<usize>,
}

/// What a slot is tried for. Each that fails falls back to the one before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Purpose {
    Filler,
    /// A built-in word that one of the player's could then cross.
    Bridge,
    OwnWord,
}

/// The greatest is tried first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    purpose: Purpose,
    crossings: usize,
    luck: u32,
    slot: Slot,
}

/// An open slot across a word that is about to be laid.
struct Branch {
    /// Where they meet: in the word, and in the slot.
    position: usize,
    at: usize,
    opening: Opening,
}

struct Growth<'a, 'r> {
    layout: Layout<'a>,
    stock: &'r Stock<'a>,
    leads: BinaryHeap<Lead>,
    /// The syllables of some of the player's words that are not laid yet: what a bridge leads to.
    wanted: Vec<char>,
    random: &'r mut Random,
}

/// It ends because each word adds a bounded number of leads, and a grid holds few words.
pub fn grow<'a>(layout: Layout<'a>, stock: &Stock<'a>, random: &mut Random) -> Layout<'a> {
    let mut growth = Growth { layout, stock, leads: BinaryHeap::new(), wanted: Vec::new(), random };
    if growth.layout.laid().is_empty() {
        growth.plant();
    }
    growth.note_wanted();
    for index in 0..growth.layout.laid().len() {
        growth.note_leads(growth.layout.laid()[index].slot);
    }
    while let Some(lead) = growth.leads.pop() {
        growth.follow(lead);
    }
    growth.layout
}

impl<'a> Growth<'a, '_> {
    /// Lays a first word anywhere.
    fn plant(&mut self) -> Option<()> {
        let (size, rarest) = (self.stock.size, self.stock.rarest);
        let entry = match self.stock.own {
            Some(list) => list.entries().choose(self.random)?,
            None => {
                let length = self.random.random_range(self.lengths(false));
                let words = self.stock.fillers.shortlist(&[None; LONGEST][..length], rarest);
                words.round_from(self.random.random_range(0..words.len().max(1))).next()?
            }
        };
        let direction = *Direction::BOTH.choose(self.random)?;
        let line = self.random.random_range(0..size) * direction.turned().stride(size);
        let depth = self.random.random_range(0..=size - entry.word.len()) * direction.stride(size);
        let slot = Slot::new(line + depth, direction, entry.word.len(), size)?;
        self.layout.lay(Laid { slot, entry, is_own: self.stock.own.is_some() });
        Some(())
    }

    fn note_wanted(&mut self) {
        let own = self.stock.own.map_or(&[][..], Lexicon::entries);
        let waiting = own.iter().filter(|entry| !self.layout.has(entry)).take(GLANCE);
        self.wanted = waiting.flat_map(|entry| entry.word.iter().copied()).collect();
    }

    fn note_leads(&mut self, laid: Slot) {
        let has_own = self.stock.own.is_some();
        let purpose = if has_own { Purpose::OwnWord } else { Purpose::Filler };
        let lengths = self.lengths(has_own);
        let sideways = laid.direction.turned();
        for cell in laid.cells() {
            for (slot, _, opening) in self.layout.openings_through(cell, sideways, lengths.clone())
            {
                let head_start = if slot.length == 3 { HEAD_START_OF_THREES } else { 0 };
                let luck = self.random.random_range(0..100) + head_start;
                let crossings = opening.crossings();
                self.leads.push(Lead { purpose, crossings, luck, slot });
            }
        }
    }

    fn follow(&mut self, lead: Lead) {
        let Lead { purpose, slot, .. } = lead;
        let Some(opening) = self.layout.opening(slot) else { return };
        match (self.pick(purpose, slot, &opening), purpose) {
            (Some(entry), _) => {
                self.layout.lay(Laid { slot, entry, is_own: purpose == Purpose::OwnWord });
                self.note_leads(slot);
                if purpose == Purpose::OwnWord {
                    self.note_wanted();
                }
            }
            (None, Purpose::OwnWord) => self.leads.push(Lead { purpose: Purpose::Bridge, ..lead }),
            (None, Purpose::Bridge) => self.leads.push(Lead { purpose: Purpose::Filler, ..lead }),
            (None, Purpose::Filler) => {}
        }
    }

    fn pick(&mut self, purpose: Purpose, slot: Slot, opening: &Opening) -> Option<&'a Entry> {
        let is_own = purpose == Purpose::OwnWord;
        if !self.lengths(is_own).contains(&slot.length) {
            return None;
        }
        let (list, rarest) = self.source(is_own)?;
        let shortlist = list.shortlist(opening, rarest);
        let first = self.random.random_range(0..shortlist.len().max(1));
        let glanced = shortlist.round_from(first).take(GLANCE);
        let leads_on = |entry: &Entry| {
            let mut added = entry.word.iter().zip(opening.iter()).filter(|(_, old)| old.is_none());
            purpose != Purpose::Bridge || added.any(|(syllable, _)| self.wanted.contains(syllable))
        };
        let mut fitting =
            glanced.filter(|entry| fits(&entry.word, opening) && leads_on(entry)).peekable();
        fitting.peek()?;

        let for_own = purpose != Purpose::Filler;
        let mut branches = self.branches(slot, opening, for_own);
        if for_own && let Some(list) = self.stock.own {
            // Most branches suit none of the player's words, whatever is laid here.
            let suits = |branch: &Branch| {
                let mut words = list.shortlist(&branch.opening, Tier::Rare).iter().take(GLANCE);
                words.any(|own| fits(&own.word, &branch.opening) && !self.layout.has(own))
            };
            branches.retain(suits);
        }
        if purpose == Purpose::Bridge && branches.is_empty() {
            return None;
        }
        let mut best = None;
        for entry in fitting.take(if for_own { GLANCE } else { CANDIDATES }) {
            let promise = self.promise(entry, &branches, for_own);
            if (promise > 0 || purpose != Purpose::Bridge)
                && best.is_none_or(|(best, _)| promise > best)
                && self.layout.welcomes(entry, is_own)
            {
                best = Some((promise, entry));
            }
        }
        best.map(|(_, entry)| entry)
    }

    fn branches(&self, slot: Slot, opening: &Opening, for_own: bool) -> Vec<Branch> {
        let lengths = self.lengths(for_own);
        let through = |position| {
            let (cell, sideways) = (slot.cell(position), slot.direction.turned());
            let openings = self.layout.openings_through(cell, sideways, lengths.clone());
            openings.map(move |(_, at, opening)| Branch { position, at, opening })
        };
        (0..slot.length).filter(|position| opening[*position].is_none()).flat_map(through).collect()
    }

    /// How well words could grow from `entry`: the player's unused ones, or any built-in one.
    fn promise(&self, entry: &Entry, branches: &[Branch], for_own: bool) -> usize {
        let Some((list, rarest)) = self.source(for_own) else { return 0 };
        let mut by_position = [0; LONGEST];
        for branch in branches {
            let worth = 1 + LOOP_WORTH * branch.opening.crossings();
            if worth <= by_position[branch.position] {
                continue;
            }
            let pattern = branch.opening.with(branch.at, entry.word[branch.position]);
            let is_wanted = |other: &Entry| {
                fits(&other.word, &pattern)
                    && other.word != entry.word
                    && (!for_own || !self.layout.has(other))
            };
            if list.shortlist(&pattern, rarest).iter().take(GLANCE).any(is_wanted) {
                by_position[branch.position] = worth;
            }
        }
        by_position.iter().sum()
    }

    fn source(&self, is_own: bool) -> Option<(&'a Lexicon, Tier)> {
        Some(if is_own {
            (self.stock.own?, Tier::Rare)
        } else {
            (self.stock.fillers, self.stock.rarest)
        })
    }

    fn lengths(&self, is_own: bool) -> RangeInclusive<usize> {
        if is_own { SHORTEST..=LONGEST } else { self.stock.lengths.clone() }
    }
}
