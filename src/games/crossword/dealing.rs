//! From options and files to a puzzle, for the screens and the commands alike.

use std::path::Path;

use super::generator::{self, Recipe, Source};
use super::import::{Import, Role, Sheet, ipuz};
use super::options::{COLUMNS, LEVEL, ONLY_MINE, OWN_WORDS, REVIEW, SIZE, STAGE, TOPIC};
use super::progress::Progress;
use super::rules::grid::SIZES;
use super::rules::level::{self, Level, Mode};
use super::rules::puzzle::Puzzle;
use super::screen::Study;
use super::view::refusals;
use super::words::hangul::SHORTEST;
use super::words::{Entry, Lexicon, Topic};
use crate::contract::Deal;
use crate::store::files::{self, MEGABYTE};
use crate::text::{Text, texts};

const LARGEST_LIST: u64 = 20 * MEGABYTE;
const LARGEST_IPUZ: u64 = 20 * MEGABYTE;
/// Of the daily, and of whatever has no stage and no list to go by.
pub const USUAL: (usize, Level) = (9, Level::Normal);
/// A week's words make a puzzle by themselves. A longer list gives some of its words to each.
pub const LONGEST_LIST_ALONE: usize = 40;
const REVIEWED_AT_ONCE: usize = 15;

texts! {
    NOT_ROLES = "--columns names each column as word, english, korean or skip, with at least one word, not \"{0}\"",
        "--columns에는 열마다 word, english, korean, skip 중 하나를 쓰고 word가 꼭 있어야 합니다: \"{0}\"";
    SOME_FIT = "{0} of your {1} words fit", "내 낱말 {1}개 중 {0}개가 들어갔습니다";
    NO_CLUE = "No clue for {0}", "뜻풀이 없음: {0}";
    NONE_YET = "The word book is empty. Clear a puzzle, and its words come back for review.",
        "단어장이 비어 있습니다. 문제를 하나 풀면 그 낱말들을 복습할 수 있습니다.";
    NONE_DUE = "No words are due today. The next come on {0}.", "오늘 복습할 낱말이 없습니다. 다음 복습은 {0}입니다.";
}

/// The words that a puzzle is dealt from.
pub enum Pool {
    BuiltIn,
    Topic(Lexicon),
    Own { list: Lexicon, is_alone: bool },
}

impl Pool {
    pub fn of_topic(topic: Option<Topic>) -> Self {
        topic.map_or(Self::BuiltIn, |topic| Self::Topic(topic.words()))
    }

    pub fn of_list(entries: Vec<Entry>, is_alone: bool) -> Self {
        Self::Own { list: Lexicon::new(entries), is_alone }
    }

    /// The size that suits the player's list.
    pub fn size(&self) -> Option<usize> {
        let Self::Own { list, is_alone } = self else { return None };
        Some(if *is_alone { *SIZES.start() } else { level::size_for_list(list.entries().len()) })
    }

    pub fn deal(&self, size: usize, level: Level, mode: Mode, seed: u64) -> Result<Puzzle, Text> {
        let source = match self {
            Self::BuiltIn => Source::BuiltIn,
            Self::Topic(list) => Source::Topic(list),
            Self::Own { list, is_alone: false } => Source::Own(list),
            Self::Own { list, is_alone: true } => Source::Alone(list),
        };
        generator::generate(Recipe { size, level, mode, source }, seed).map_err(refusals::of_deal)
    }

    pub fn own(&self) -> &[Entry] {
        if let Self::Own { list, .. } = self { list.entries() } else { &[] }
    }

    /// Says how many of the player's words a puzzle holds, unless it holds them all.
    pub fn shortfall(&self, puzzle: &Puzzle) -> Option<Text> {
        let (used, all) = (puzzle.words().iter().filter(|word| word.own).count(), self.own().len());
        (used < all).then(|| SOME_FIT.with(&[&used, &all]))
    }
}

/// A puzzle for these options, and its stage if it is one. What was left open is filled in.
pub fn deal(deal: &mut Deal, progress: &Progress) -> Result<(Puzzle, Option<u32>, Study), Text> {
    let options = &mut deal.options;
    let mode = super::options::mode(options);
    if options.is_on(&REVIEW) {
        let due = progress.to_review(deal.today, REVIEWED_AT_ONCE);
        if due.is_empty() {
            return Err(nothing_due(progress));
        }
        let study = Study::review(progress.due(deal.today).count() > due.len());
        let puzzle =
            Pool::of_list(due, true).deal(*SIZES.start(), Level::Normal, mode, deal.seed)?;
        deal.uses_seed = false;
        return Ok((puzzle, None, study));
    }

    let is_alone = options.is_on(&ONLY_MINE);
    let file = options.text(&OWN_WORDS).filter(|file| !file.is_empty());
    let import =
        file.map(|file| read_list(file.as_ref(), options.text(&COLUMNS), is_alone)).transpose()?;
    let mut remarks: Vec<Text> = import
        .iter()
        .flat_map(|list| [refusals::tally(&list.skipped), unclued(&list.entries)])
        .flatten()
        .collect();
    let is_stage = !deal.is_daily && mode == Mode::Tiles && !(is_alone && import.is_some());
    let pool = match import {
        Some(list) => Pool::of_list(list.entries, is_alone),
        None => Pool::of_topic(options.text(&TOPIC).and_then(Topic::named)),
    };
    let stage = is_stage.then(|| options.get(&STAGE).unwrap_or(progress.next_stage()));
    // A list is there to be learnt, so it keeps its clues however far the stages have come.
    let of_list = pool.size().map(|size| (size, Level::Normal));
    let (size, level) = of_list.or(stage.map(level::of_stage)).unwrap_or(USUAL);
    let size = options.get(&SIZE).unwrap_or(size);
    let level = options.text(&LEVEL).and_then(Level::named).unwrap_or(level);
    options.set(&SIZE, size);
    options.set(&LEVEL, level.name());

    let puzzle = pool.deal(size, level, mode, deal.seed)?;
    remarks.splice(..0, pool.shortfall(&puzzle));
    deal.notice = (!remarks.is_empty()).then(|| Text::join(&remarks, ". "));
    Ok((puzzle, stage, Study::default()))
}

pub fn nothing_due(progress: &Progress) -> Text {
    progress.next_due().map_or(NONE_YET, |date| NONE_DUE.with(&[&date.to_string()]))
}

pub fn open_sheet(file: &Path) -> Result<Sheet, Text> {
    let read = files::read(file, LARGEST_LIST)
        .and_then(|bytes| Sheet::of(bytes).map_err(refusals::of_list));
    read.map_err(|cause| files::named(file, cause))
}

pub fn read_list(file: &Path, columns: Option<&str>, is_alone: bool) -> Result<Import, Text> {
    let parse = |list| Role::parse_all(list).ok_or_else(|| NOT_ROLES.with(&[&list]));
    let roles = columns.filter(|list| !list.is_empty()).map(parse).transpose()?;
    let read = open_sheet(file)?.read(roles.as_deref(), shortest(is_alone));
    read.map_err(|cause| files::named(file, refusals::of_list(cause)))
}

/// A word of one syllable crosses nothing, so it can only stand alone.
pub fn shortest(is_alone: bool) -> usize {
    if is_alone { 1 } else { SHORTEST }
}

/// Names the words that have no meaning, of their own or built in.
pub fn unclued(entries: &[Entry]) -> Option<Text> {
    let bare = entries.iter().filter(|entry| entry.meaning.or_built_in(&entry.word).is_empty());
    refusals::naming(NO_CLUE, bare.map(|entry| entry.word))
}

/// `None` if the file is no ipuz.
pub fn open_ipuz(file: &Path, start: &str) -> Option<Result<Puzzle, Text>> {
    let is_json = start.trim_start().trim_start_matches("ipuz(").starts_with('{');
    let is_named = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ipuz"));
    (is_named || (is_json && start.contains("ipuz.org"))).then(|| read_ipuz(file))
}

pub fn read_ipuz(file: &Path) -> Result<Puzzle, Text> {
    ipuz::read(&files::read_text(file, LARGEST_IPUZ)?).map_err(refusals::of_ipuz)
}
