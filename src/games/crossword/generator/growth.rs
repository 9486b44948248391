//! Adds words to a layout until no more fit. Slots that close a loop go first, and a word is
//! preferred if another could then cross it: a grid that is only a tree plays like a list.

use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Recipe;
use super::layout::{Laid, Layout, Opening};
use crate::games::crossword::grid::{Direction, Slot};
use crate::games::crossword::hangul::{LONGEST, SHORTEST};
use crate::games::crossword::words::{self, Entry, Lexicon, Tier, fits};
use crate::games::kit::random::Random;

const BUILT_IN_LENGTHS: RangeInclusive<usize> = 3..=4;
/// The most words that one look into a list considers, however long the list is.
const GLANCE: usize = 96;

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

/// For each position in a slot, the syllables that would let a wanted word cross it.
type Wishes = [Vec<char>; LONGEST];

struct Growth<'a, 'r> {
    layout: Layout<'a>,
    recipe: Recipe<'a>,
    leads: BinaryHeap<Lead>,
    random: &'r mut Random,
}

/// It ends because each word laid adds a bounded number of leads, and a grid holds few words.
pub fn grow<'a>(layout: Layout<'a>, recipe: Recipe<'a>, random: &mut Random) -> Layout<'a> {
    let mut growth = Growth { layout, recipe, leads: BinaryHeap::new(), random };
    if growth.layout.laid().is_empty() {
        growth.plant();
    }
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
        let (size, rarest) = (self.recipe.size, self.recipe.level.rarest());
        let entry = match self.recipe.own {
            Some(list) => list.entries().choose(self.random)?,
            None => {
                let length = self.random.random_range(BUILT_IN_LENGTHS);
                let words = words::built_in().shortlist(&[None; LONGEST][..length], rarest);
                words.round_from(self.random.random_range(0..words.len().max(1))).next()?
            }
        };
        let direction = *Direction::BOTH.choose(self.random)?;
        let line = self.random.random_range(0..size) * direction.turned().stride(size);
        let depth = self.random.random_range(0..=size - entry.word.len()) * direction.stride(size);
        let slot = Slot::new(line + depth, direction, entry.word.len(), size)?;
        self.layout.lay(Laid { slot, entry, is_own: self.recipe.own.is_some() });
        Some(())
    }

    fn note_leads(&mut self, laid: Slot) {
        let (purpose, lengths) = match self.recipe.own {
            Some(_) => (Purpose::OwnWord, SHORTEST..=LONGEST),
            None => (Purpose::Filler, BUILT_IN_LENGTHS),
        };
        let sideways = laid.direction.turned();
        for cell in laid.cells() {
            for (slot, _, opening) in self.layout.openings_through(cell, sideways, lengths.clone())
            {
                let (crossings, luck) = (opening.crossings(), self.random.random());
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
            }
            (None, Purpose::OwnWord) => self.leads.push(Lead { purpose: Purpose::Bridge, ..lead }),
            (None, Purpose::Bridge) => self.leads.push(Lead { purpose: Purpose::Filler, ..lead }),
            (None, Purpose::Filler) => {}
        }
    }

    fn pick(&mut self, purpose: Purpose, slot: Slot, opening: &Opening) -> Option<&'a Entry> {
        let is_own = purpose == Purpose::OwnWord;
        let (list, rarest) = self.source(is_own)?;
        let shortlist = list.shortlist(opening, rarest);
        let first = self.random.random_range(0..shortlist.len().max(1));
        let glanced = shortlist.round_from(first).take(GLANCE);
        let mut fitting = glanced.filter(|entry| fits(&entry.word, opening)).peekable();
        fitting.peek()?;

        let wishes = self.wishes(slot, opening, purpose != Purpose::Filler);
        let mut best = None;
        for entry in fitting {
            let granted = entry.word.iter().zip(&wishes).filter(|(c, wished)| wished.contains(c));
            let merit = (granted.count(), self.random.random::<u32>());
            if (merit.0 > 0 || purpose != Purpose::Bridge)
                && best.is_none_or(|(best, _)| merit > best)
                && self.layout.welcomes(&entry.word, is_own)
            {
                best = Some((merit, entry));
            }
        }
        best.map(|(_, entry)| entry)
    }

    /// Any of the player's words is wanted, but a built-in word only where it closes a loop.
    fn wishes(&self, slot: Slot, opening: &Opening, for_own: bool) -> Wishes {
        let mut wishes = Wishes::default();
        let Some((list, rarest)) = self.source(for_own) else { return wishes };
        let lengths = if for_own { SHORTEST..=LONGEST } else { BUILT_IN_LENGTHS };
        let is_unused = |entry: &&Entry| {
            !for_own || !self.layout.laid().iter().any(|laid| std::ptr::eq(laid.entry, *entry))
        };
        for position in (0..slot.length).filter(|position| opening[*position].is_none()) {
            let (cell, sideways) = (slot.cell(position), slot.direction.turned());
            for (_, at, crossing) in self.layout.openings_through(cell, sideways, lengths.clone()) {
                if for_own || crossing.crossings() > 0 {
                    let glanced = list.shortlist(&crossing, rarest).iter().take(GLANCE);
                    let wanted = glanced.filter(|e| fits(&e.word, &crossing)).filter(is_unused);
                    wishes[position].extend(wanted.map(|entry| entry.word[at]));
                }
            }
        }
        wishes
    }

    fn source(&self, is_own: bool) -> Option<(&'a Lexicon, Tier)> {
        match is_own {
            true => Some((self.recipe.own?, Tier::Rare)),
            false => Some((words::built_in(), self.recipe.level.rarest())),
        }
    }
}
