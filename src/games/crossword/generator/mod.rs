//! Deals a puzzle: lay words, choose the given syllables, and prove that one solution is left.

mod givens;
mod growth;
mod layout;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::level::Level;
use super::puzzle::{Plan, Puzzle, Word};
use super::words::{self, Lexicon};
use crate::games::kit::random::{self, Random};
use layout::Layout;

/// Each starts from an empty grid. With the built-in list the first nearly always succeeds.
const ATTEMPTS: u64 = 24;
/// How often an attempt cuts its best layout back and grows it again.
const REGROWTHS: usize = 24;
/// The player's own words are few and hard to join, and every one that fits counts.
const REGROWTHS_WITH_OWN_WORDS: usize = 1500;

#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub size: usize,
    pub level: Level,
    /// The player's list. Its words come first, and built-in ones join them up.
    pub own: Option<&'a Lexicon>,
}

/// `None` if no attempt gave a fair puzzle, which takes a list of near-identical words.
pub fn generate(recipe: Recipe, seed: u64) -> Option<Puzzle> {
    let lists: Vec<&Lexicon> = recipe.own.into_iter().chain([words::built_in()]).collect();
    (0..ATTEMPTS).find_map(|attempt| {
        let random = &mut random::stream(seed, attempt);
        let layout = best_layout(recipe, random);
        if layout.laid().len() < fewest_words(recipe.size) {
            return None;
        }
        let given = givens::choose(&layout, &lists, random)?;
        plan(recipe, &layout, &given, random).try_into().ok()
    })
}

fn fewest_words(size: usize) -> usize {
    (2 * size).saturating_sub(10).max(6)
}

/// Climbs: every word was laid across an earlier one, so any first few are a layout too.
fn best_layout<'a>(recipe: Recipe<'a>, random: &mut Random) -> Layout<'a> {
    let wanted = recipe.own.map_or(0, |list| list.entries().len());
    let merit = |layout: &Layout| {
        let words = layout.laid().len();
        (words >= fewest_words(recipe.size), layout.own_words(), words + 2 * layout.loops())
    };
    let mut best = Layout::new(recipe.size);
    for round in 0..REGROWTHS_WITH_OWN_WORDS {
        // A list so long that it fills the grid by itself needs no more than the built-in one.
        let is_full = best.own_words() >= wanted || wanted > recipe.size * recipe.size;
        if round >= REGROWTHS && is_full {
            break;
        }
        let kept = random.random_range(0..best.laid().len().max(1));
        let grown = growth::grow(best.first(kept), recipe, random);
        if merit(&grown) >= merit(&best) {
            best = grown;
        }
    }
    best
}

fn plan(recipe: Recipe, layout: &Layout, given: &[bool], random: &mut Random) -> Plan {
    let word = |laid: &layout::Laid| Word {
        word: laid.entry.word,
        start: laid.slot.start,
        direction: laid.slot.direction,
        meaning: words::meaning_or_built_in(&laid.entry.word, &laid.entry.meaning),
        own: laid.is_own,
    };
    let mut words: Vec<Word> = layout.laid().iter().map(word).collect();
    words.sort_by_key(|word| (word.start, word.direction));
    let blanks = layout.answers().iter().zip(given).filter(|(_, given)| !**given);
    let mut tiles: Vec<char> = blanks.filter_map(|(answer, _)| *answer).collect();
    tiles.shuffle(random);
    let given = (0..given.len()).filter(|cell| given[*cell]).collect();
    Plan { size: recipe.size, level: recipe.level, words, given, tiles }
}
