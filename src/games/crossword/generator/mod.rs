//! Deals a puzzle: lay words, choose the given syllables, and prove that one solution is left.

mod givens;
mod growth;
mod islands;
mod joined;
mod layout;

use growth::Stock;
use layout::{Laid, Layout};
use rand::seq::SliceRandom;

use crate::games::crossword::rules::grid::{LARGEST, SIZES};
use crate::games::crossword::rules::level::{Level, Mode};
use crate::games::crossword::rules::plan::{Answer, Plan, Weave, Word};
use crate::games::crossword::rules::puzzle::Puzzle;
use crate::games::crossword::words::hangul::{LONGEST, SHORTEST};
use crate::games::crossword::words::{self, Lexicon, Tier};
use crate::kit::random::{self, Random};

/// The most that [`Source::Alone`] takes.
pub const MOST_WORDS_ALONE: usize = 100;
/// Each starts from an empty grid. With the built-in list the first nearly always succeeds.
const ATTEMPTS: u64 = 24;
/// A topic that has too few words of a level borrows from the next, after so many attempts.
const ATTEMPTS_A_TIER: u64 = 2;

#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub size: usize,
    pub level: Level,
    pub mode: Mode,
    pub source: Source<'a>,
}

#[derive(Clone, Copy)]
pub enum Source<'a> {
    BuiltIn,
    /// These built-in words only.
    Topic(&'a Lexicon),
    /// As many of the player's words as fit, joined up by built-in ones.
    Own(&'a Lexicon),
    /// All of the player's words and no other. The grid grows past its size if it must.
    Alone(&'a Lexicon),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPuzzle {
    /// The words are too alike, or cross nothing.
    Unfair,
    /// More than [`MOST_WORDS_ALONE`], or more than the largest grid holds.
    TooMany,
}

impl Recipe<'_> {
    /// Tiles, from the built-in list.
    pub fn new(size: usize, level: Level) -> Self {
        Self { size, level, mode: Mode::Tiles, source: Source::BuiltIn }
    }
}

pub fn generate(recipe: Recipe, seed: u64) -> Result<Puzzle, NoPuzzle> {
    for attempt in 0..ATTEMPTS {
        let random = &mut random::stream(seed, attempt);
        let (layout, lists) = match recipe.source {
            Source::Alone(list) => (Some(lay_alone(list, recipe.size, random)?), vec![list]),
            _ => {
                let stock = stock(recipe, attempt);
                let lists = stock.own.into_iter().chain([words::built_in()]).collect();
                let is_newspaper =
                    matches!((recipe.source, recipe.mode), (Source::BuiltIn, Mode::Clues));
                (joined::lay(&stock, is_newspaper, random), lists)
            }
        };
        let Some(layout) = layout else { continue };
        let given = match recipe.mode {
            Mode::Tiles => givens::choose(&layout, &lists, random),
            Mode::Clues => Some(vec![false; layout.answers().len()]),
        };
        if let Some(Ok(puzzle)) =
            given.map(|given| plan(recipe, &layout, &given, random).try_into())
        {
            return Ok(puzzle);
        }
    }
    Err(NoPuzzle::Unfair)
}

fn lay_alone<'a>(
    list: &'a Lexicon,
    size: usize,
    random: &mut Random,
) -> Result<Layout<'a>, NoPuzzle> {
    if list.entries().len() > MOST_WORDS_ALONE {
        return Err(NoPuzzle::TooMany);
    }
    islands::lay(list.entries(), size.min(*SIZES.end())..=LARGEST, random).ok_or(NoPuzzle::TooMany)
}

fn stock(recipe: Recipe<'_>, attempt: u64) -> Stock<'_> {
    let (size, level) = (recipe.size, recipe.level.rarest());
    let (own, fillers, rarest) = match recipe.source {
        Source::Own(list) => (Some(list), words::built_in(), level.min(tier_of(list))),
        Source::Topic(list) => {
            let tier = level as usize + (attempt / ATTEMPTS_A_TIER) as usize;
            (None, list, Tier::ALL.get(tier).copied().unwrap_or(Tier::Rare))
        }
        Source::BuiltIn | Source::Alone(_) => (None, words::built_in(), level),
    };
    let is_stage = recipe.mode == Mode::Tiles
        && rarest > Tier::Beginner
        && !matches!(recipe.source, Source::Topic(_));
    Stock { size, own, fillers, rarest, lengths: if is_stage { 3..=4 } else { SHORTEST..=LONGEST } }
}

/// How hard a list is: the hardest of its words that the built-in list knows.
fn tier_of(list: &Lexicon) -> Tier {
    let known = list.entries().iter().filter_map(|entry| words::built_in().find(&entry.word));
    known.map(|entry| entry.tier).max().unwrap_or(Tier::Everyday)
}

fn plan(recipe: Recipe, layout: &Layout, given: &[bool], random: &mut Random) -> Plan {
    let word = |&Laid { slot, entry, is_own }: &Laid| Word {
        word: Answer(entry.word.to_vec()),
        start: slot.start,
        direction: slot.direction,
        meaning: entry.meaning.or_built_in(&entry.word),
        own: is_own,
    };
    let mut words: Vec<Word> = layout.laid().iter().map(word).collect();
    let mut tiles = Vec::new();
    match recipe.mode {
        Mode::Tiles => {
            words.sort_by_key(|word| (word.start, word.direction));
            let blanks = layout.answers().iter().zip(given).filter(|(_, given)| !**given);
            tiles.extend(blanks.filter_map(|(answer, _)| *answer));
            tiles.shuffle(random);
        }
        Mode::Clues => words.sort_by_key(|word| (word.direction, word.start)),
    }
    Plan {
        size: given.len().isqrt(),
        level: recipe.level,
        mode: recipe.mode,
        weave: if let Source::Alone(_) = recipe.source { Weave::Islands } else { Weave::Joined },
        title: String::new(),
        words,
        given: (0..given.len()).filter(|cell| given[*cell]).collect(),
        tiles,
        numbers: Default::default(),
    }
}
