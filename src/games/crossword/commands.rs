//! `madang crossword generate`, `words` and `review`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::dealing::{self, Pool, USUAL};
use super::print::{self, html, ipuz, worksheet};
use super::rules::grid::SIZES;
use super::rules::level::{Level, Mode};
use super::view::{refusals, wording};
use super::words::{self, Entry, Topic};
use crate::contract::output;
use crate::store::files;
use crate::text::{Lang, Text, texts};

texts! { LEFT_OUT = "Left out: {0}. --only-mine takes them all", "빠진 낱말: {0}. --only-mine을 쓰면 모두 들어갑니다"; }

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print puzzles: as text, as a page for a browser to print, or as ipuz
    Generate(Generate),
    /// Print the built-in list, or FILE as it was understood
    ///
    /// The columns are tab-separated: word, tier, English meaning, Korean clue. The built-in
    /// meanings and clues are model-written.
    Words {
        #[arg(id = "words", value_name = "FILE")]
        file: Option<PathBuf>,
        #[command(flatten)]
        reading: Reading,
    },
    /// Play a puzzle of the word book's words that are due
    Review,
}

#[derive(clap::Args)]
pub struct Generate {
    /// Cells a side, 7 to 13 [default: 9, or what suits --words]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u8).range(*SIZES.start() as i64..=*SIZES.end() as i64))]
    size: Option<u8>,
    /// Beginner, everyday, familiar or all words. Hard tiles have no clues
    #[arg(long, default_value = "normal")]
    level: Level,
    #[arg(long, default_value = "tiles")]
    mode: Mode,
    /// Words of one topic only
    #[arg(long, value_name = "NAME", conflicts_with = "words")]
    topic: Option<Topic>,
    /// The first puzzle's seed; the next ones count up from it [default: any]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many puzzles
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,
    /// Your own list: text, CSV, TSV, .xlsx or .ods
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[arg(long, default_value = "text")]
    format: Format,
    /// The heading of the sheet
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Leave the tiles off an HTML sheet
    #[arg(long)]
    no_tiles: bool,
}

#[derive(clap::Args)]
pub struct Reading {
    /// What each column of the list holds: word, english, korean or skip
    #[arg(long, value_name = "LIST", requires = "words")]
    columns: Option<String>,
    /// All of the list's words, even of one syllable, and no other
    #[arg(long, requires = "words")]
    only_mine: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// A worksheet, with the answers after a form feed
    Text,
    /// One A4 page to print, and the answers on a second
    Html,
    /// One ipuz document a line
    Ipuz,
}

pub fn run(command: Command, lang: Lang) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match command {
        Command::Generate(request) => generate(&request, lang, &mut out)?,
        Command::Words { file: Some(file), reading } => {
            list(&reading.aloud(&file, lang)?, &mut out)?
        }
        Command::Words { file: None, .. } => list(words::built_in().entries(), &mut out)?,
        // The shell starts it as a game.
        Command::Review => {}
    }
    Ok(out.flush()?)
}

impl Reading {
    /// Reads a list, and explains on standard error what was skipped.
    fn aloud(&self, file: &Path, lang: Lang) -> Result<Vec<Entry>, Text> {
        let import = dealing::read_list(file, self.columns.as_deref(), self.only_mine)?;
        for remark in refusals::explanations(&import.skipped)
            .into_iter()
            .chain(dealing::unclued(&import.entries))
        {
            output::message(files::named(file, remark).get(lang));
        }
        Ok(import.entries)
    }
}

fn list(entries: &[Entry], out: &mut impl Write) -> io::Result<()> {
    entries.iter().try_for_each(|entry| {
        let meaning = entry.meaning.or_built_in(&entry.word);
        let (word, tier) = (entry.word.to_string(), (entry.tier as u8).to_string());
        out.write_all(print::tsv_row(&[&word, &tier, &meaning.english, &meaning.korean]).as_bytes())
    })
}

fn generate(request: &Generate, lang: Lang, out: &mut impl Write) -> anyhow::Result<()> {
    let pool = match &request.words {
        Some(file) => Pool::of_list(request.reading.aloud(file, lang)?, request.reading.only_mine),
        None => Pool::of_topic(request.topic),
    };
    let size = request.size.map(usize::from).or(pool.size()).unwrap_or(USUAL.0);
    for (index, seed) in (0..).zip(output::seeds(request.seed, request.count)) {
        let puzzle = pool.deal(size, request.level, request.mode, seed)?;
        let usual_title = match (&request.words, request.format) {
            (Some(file), Format::Html) => html::title_of(file),
            _ => wording::sheet_title(&puzzle, seed),
        };
        let title = request.title.as_deref().unwrap_or(usual_title.get(lang));
        let (before, sheet) = match request.format {
            Format::Ipuz => {
                (String::new(), output::json(&ipuz::document(&puzzle, title, lang))? + "\n")
            }
            Format::Text => {
                let separator = if index > 0 { worksheet::separator() } else { String::new() };
                (separator, worksheet::pages(&puzzle, title, lang))
            }
            Format::Html => {
                let start = if index == 0 { html::start(title, lang) } else { String::new() };
                let end = if index + 1 == request.count { html::END } else { "" };
                (start, html::pages(&puzzle, title, !request.no_tiles, lang) + end)
            }
        };
        write!(out, "{before}{sheet}")?;
        if request.count == 1
            && let Some(count) = pool.shortfall(&puzzle)
        {
            let is_used =
                |entry: &&Entry| puzzle.words().iter().any(|used| *used.word == *entry.word);
            let unused = pool.own().iter().filter(|entry| !is_used(entry)).map(|entry| entry.word);
            let remarks: Vec<Text> =
                [count].into_iter().chain(refusals::naming(LEFT_OUT, unused)).collect();
            output::message(Text::join(&remarks, ". ").get(lang));
        }
    }
    Ok(())
}
