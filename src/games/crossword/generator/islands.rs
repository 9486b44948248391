//! Lays every word of a list and no other: crossing where they can, and apart where they cannot.

use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, SliceRandom};

use super::layout::{Laid, Layout};
use crate::games::crossword::rules::grid::{Direction, Slot};
use crate::games::crossword::words::{Entry, fits};
use crate::kit::random::Random;

/// For each size, so many words are laid in all: a short list gets more tries.
const EFFORT: usize = 1200;

/// The layout with the most crossings, in the smallest of `sizes` that leaves them room.
pub fn lay<'a>(
    entries: &'a [Entry],
    sizes: RangeInclusive<usize>,
    random: &mut Random,
) -> Option<Layout<'a>> {
    let (least, most) = sizes.into_inner();
    // A word needs its own cells, and about as many blocks again.
    let room: usize = entries.iter().map(|entry| 2 * entry.word.len() + 1).sum();
    (room.isqrt().clamp(least, most)..=most).find_map(|size| {
        let tries =
            (0..EFFORT / entries.len().max(1)).filter_map(|_| try_once(entries, size, random));
        tries.max_by_key(Layout::crossings)
    })
}

fn try_once<'a>(entries: &'a [Entry], size: usize, random: &mut Random) -> Option<Layout<'a>> {
    let meets_another = |entry: &Entry| {
        let mut others =
            entries.iter().filter(|other| other.word != entry.word && other.word.len() > 1);
        others.any(|other| other.word.iter().any(|syllable| entry.word.contains(syllable)))
    };
    // The last goes first. Single syllables come at the end, so that nothing runs through them.
    let mut waiting: Vec<&Entry> = entries.iter().collect();
    waiting.shuffle(random);
    waiting.sort_by_cached_key(|entry| (entry.word.len() > 1, meets_another(entry)));
    let mut layout = Layout::new(size);
    let mut grown = 0;
    while let Some(entry) = waiting.pop() {
        let slot = shore(&layout, size, entry, meets_another(entry), random)?;
        layout.lay(Laid { slot, entry, is_own: true });
        while let Some(laid) = layout.laid().get(grown).copied() {
            grown += 1;
            waiting.retain(|entry| {
                let slot = across(&layout, laid, entry);
                slot.inspect(|&slot| layout.lay(Laid { slot, entry, is_own: true })).is_none()
            });
        }
    }
    Some(layout)
}

/// Where a new island starts: with room around it if it may grow, or else in the first gap.
fn shore(
    layout: &Layout,
    size: usize,
    entry: &Entry,
    may_grow: bool,
    random: &mut Random,
) -> Option<Slot> {
    let length = entry.word.len();
    let directions = if length > 1 { &Direction::BOTH[..] } else { &[Direction::Across] };
    let starts = (0..size * size).flat_map(|cell| directions.iter().map(move |way| (cell, *way)));
    let slots = starts.filter_map(|(cell, direction)| Slot::new(cell, direction, length, size));
    let free = slots.filter(|slot| layout.opening(*slot).is_some_and(|open| open.crossings() == 0));
    let choices = if may_grow && length > 1 { 3 * size } else { directions.len() };
    Vec::from_iter(free.take(choices)).choose(random).copied()
}

/// A place for `entry` across a word that is laid.
fn across(layout: &Layout, laid: Laid, entry: &Entry) -> Option<Slot> {
    let (length, sideways) = (entry.word.len(), laid.slot.direction.turned());
    let cells = laid.slot.cells().zip(laid.entry.word.iter());
    let shared = cells.filter(|(_, syllable)| length > 1 && entry.word.contains(syllable));
    let mut openings =
        shared.flat_map(|(cell, _)| layout.openings_through(cell, sideways, length..=length));
    openings.find(|(.., opening)| fits(&entry.word, opening)).map(|(slot, ..)| slot)
}
