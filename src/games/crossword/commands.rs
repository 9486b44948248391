//! `madang crossword generate` and `madang crossword words`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::contract::output;
use crate::games::crossword::generator::{self, Recipe};
use crate::games::crossword::import::{self, Import};
use crate::games::crossword::print::{self, ipuz, worksheet};
use crate::games::crossword::rules::grid::SIZES;
use crate::games::crossword::rules::level::{self, Level};
use crate::games::crossword::rules::puzzle::Puzzle;
use crate::games::crossword::words::{self, Entry, Lexicon};
use crate::screen::environment::Environment;
use crate::store::files::{self, MEGABYTE};
use crate::text::{Lang, Text, texts};

const LARGEST_LIST: u64 = 20 * MEGABYTE;
const MOST_NAMED: usize = 20;
const USUAL_SIZE: usize = 9;

texts! {
    NO_PUZZLE = "these words make no puzzle with exactly one solution: too many are alike, or none crosses a built-in word",
        "이 낱말들로는 답이 하나뿐인 문제를 만들 수 없습니다. 비슷한 낱말이 너무 많거나 기본 낱말과 이어지지 않습니다";
    NOT_USED = "Left out: {0}", "빠진 낱말: {0}";
    LEFT_OUT = "{0} of your {1} words fit", "내 낱말 {1}개 중 {0}개가 들어갔습니다";
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print puzzles, as worksheets or as ipuz
    Generate(Generate),
    /// Print the built-in list, or FILE as it was understood
    ///
    /// The columns are tab-separated: word, tier, English meaning, Korean clue. The built-in
    /// meanings and clues are model-written.
    Words { file: Option<PathBuf> },
}

#[derive(clap::Args)]
pub struct Generate {
    /// Cells a side, 7 to 13 [default: 9, or what suits --words]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u8).range(*SIZES.start() as i64..=*SIZES.end() as i64))]
    size: Option<u8>,
    /// Everyday words, familiar words, or all words and no clues
    #[arg(long, default_value = "normal")]
    level: Level,
    /// The first puzzle's seed; the next ones count up from it [default: any]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many puzzles
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,
    /// Your own list: one word a line, or CSV or TSV with meanings
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A worksheet to print, with the answers on a second page
    Text,
    /// One ipuz document a line
    Ipuz,
}

pub fn run(command: Command, lang: Lang) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match command {
        Command::Generate(request) => generate(&request, lang, &mut out)?,
        Command::Words { file: Some(file) } => list(&read_aloud(&file, lang)?, &mut out)?,
        Command::Words { file: None } => list(words::built_in().entries(), &mut out)?,
    }
    Ok(out.flush()?)
}

pub fn read_list(file: &Path) -> Result<Import, Text> {
    let read = files::read(file, LARGEST_LIST).and_then(|bytes| import::read(&bytes));
    read.map_err(|cause| files::named(file, cause))
}

pub fn puzzle(recipe: Recipe, seed: u64) -> Result<Puzzle, Text> {
    generator::generate(recipe, seed).ok_or(NO_PUZZLE)
}

/// Says how many of the player's words a puzzle holds, unless it holds them all.
pub fn left_out(puzzle: &Puzzle, own: &Lexicon) -> Option<Text> {
    let (used, all) = (puzzle.words().iter().filter(|word| word.own).count(), own.entries().len());
    (used < all).then(|| LEFT_OUT.with(&[&used, &all]))
}

fn names_left_out(puzzle: &Puzzle, own: &Lexicon) -> Text {
    let is_used = |entry: &&Entry| puzzle.words().iter().any(|used| used.word == entry.word);
    let mut names =
        own.entries().iter().filter(|entry| !is_used(entry)).map(|e| e.word.to_string());
    let first = Vec::from_iter(names.by_ref().take(MOST_NAMED)).join(", ");
    NOT_USED.with(&[&(first + names.next().map_or("", |_| ", ..."))])
}

/// Reads a list, and explains on standard error what was skipped.
fn read_aloud(file: &Path, lang: Lang) -> Result<Vec<Entry>, Text> {
    let import = read_list(file)?;
    for explanation in import.explanations() {
        output::message(files::named(file, explanation).get(lang));
    }
    Ok(import.entries)
}

fn list(entries: &[Entry], out: &mut impl Write) -> io::Result<()> {
    entries.iter().try_for_each(|Entry { word, tier, meaning }| {
        let (word, tier) = (word.to_string(), (*tier as u8).to_string());
        let row = print::tsv_row(&[&word, &tier, &meaning.english, &meaning.korean]);
        out.write_all(row.as_bytes())
    })
}

fn generate(request: &Generate, lang: Lang, out: &mut impl Write) -> anyhow::Result<()> {
    let own = request.words.as_deref().map(|file| read_aloud(file, lang)).transpose()?;
    let suited = own.as_ref().map_or(USUAL_SIZE, |entries| level::size_for_list(entries.len()));
    let own = own.map(Lexicon::new);
    let size = request.size.map_or(suited, usize::from);
    let recipe = Recipe { size, level: request.level, own: own.as_ref() };
    let first_seed = request.seed.unwrap_or_else(|| Environment::detect().fresh_seed());
    for index in output::progress(request.count).wrap_iter(0..request.count) {
        let seed = first_seed.wrapping_add(index);
        let puzzle = puzzle(recipe, seed)?;
        match request.format {
            Format::Ipuz => {
                writeln!(out, "{}", output::json(&ipuz::document(&puzzle, seed, lang))?)?
            }
            Format::Text => {
                let separator = if index > 0 { worksheet::separator() } else { String::new() };
                write!(out, "{separator}{}", worksheet::pages(&puzzle, seed, lang))?;
            }
        }
        if let Some(own) = recipe.own.filter(|_| request.count == 1)
            && let Some(count) = left_out(&puzzle, own)
        {
            output::message(Text::join(&[count, names_left_out(&puzzle, own)], ". ").get(lang));
        }
    }
    Ok(())
}
