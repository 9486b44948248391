//! `madang blocks autoplay` and `madang blocks check`.

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use indicatif::ProgressBar;
use serde::Serialize;

use super::rules::State;
use super::rules::board::Size;
use super::rules::level::LEVELS;
use super::rules::moves::Mode;
use super::solver::route::{self, Effort, Finding};
use super::solver::verdict;
use super::{generator, levels, options, solver};
use crate::contract::output;
use crate::kit::cancel::Cancel;
use crate::kit::history::Rules;
use crate::text::format::thousands;
use crate::text::{Lang, texts};

texts! {
    PROVED = "Level {0}: won with {1} {1|piece|pieces}", "레벨 {0}: 블록 {1}개로 깼습니다";
    NOT_PROVED = "Level {0}: no win found", "레벨 {0}: 깨는 방법을 찾지 못했습니다";
    SOME_FAILED = "{0} {0|level was|levels were} not proved", "레벨 {0}개를 증명하지 못했습니다";
    LOST = "Seed {0}: {1} {1|piece|pieces}, {2} {2|point|points}", "시드 {0}: 블록 {1}개, {2}점";
    STOPPED = "Seed {0}: {1} {1|piece|pieces}, {2} {2|point|points} (stopped at the limit)",
        "시드 {0}: 블록 {1}개, {2}점 (제한에 이르러 멈춤)";
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Let the solver play, without tools or undo
    Autoplay(Autoplay),
    /// Prove that every level of the adventure can be won, by searching it afresh
    Check {
        /// Print one JSON object a level
        #[arg(long)]
        json: bool,
    },
}

#[derive(clap::Args)]
pub struct Autoplay {
    /// Classic deals at random; Fair and Combo deal only hands that can be placed
    #[arg(long, value_name = "NAME", default_value = "classic",
        value_parser = PossibleValuesParser::new(["classic", "fair", "combo"]).try_map(|name| options::mode_named(&name).ok_or("no such mode")))]
    mode: Mode,
    /// The side of the board
    #[arg(long, value_name = "N", default_value = "10",
        value_parser = PossibleValuesParser::new(["10", "8"]).map(|name| options::size_named(&name)))]
    size: Size,
    /// The seed of the first game; each further game takes the next
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// Stop each game after so many pieces
    #[arg(long, value_name = "M", default_value_t = 100_000)]
    max_pieces: u64,
    /// Print one JSON object a game
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Report {
    pieces: u64,
    score: u64,
}

#[derive(Serialize)]
struct Proof {
    level: u8,
    solvable: bool,
    pieces: Option<u64>,
}

pub fn run(command: Command, lang: Lang) -> anyhow::Result<()> {
    match command {
        Command::Autoplay(asked) => autoplay(&asked, lang),
        Command::Check { json } => check(json, lang),
    }
}

fn check(json: bool, lang: Lang) -> anyhow::Result<()> {
    let mut failures = 0;
    for level in 1..=LEVELS {
        let pieces = prove(level);
        let line = match pieces {
            _ if json => output::json(&Proof { level, solvable: pieces.is_some(), pieces })?,
            Some(pieces) => PROVED.with(&[&level, &pieces]).get(lang).to_string(),
            None => NOT_PROVED.with(&[&level]).get(lang).to_string(),
        };
        writeln!(io::stdout(), "{line}")?;
        failures += u32::from(pieces.is_none());
    }
    anyhow::ensure!(failures == 0, SOME_FAILED.with(&[&failures]));
    Ok(())
}

/// The pieces of a win that the search finds and the rules accept.
fn prove(level: u8) -> Option<u64> {
    let setup = levels::setup(level)?;
    let start = State::start(&setup).ok()?;
    let Finding::Win(line) = route::search(&setup, &start, Effort::BEAM, Cancel::NEVER) else {
        return None;
    };
    verdict::replay(&setup, &line).filter(State::is_won).map(|end| end.pieces)
}

fn autoplay(asked: &Autoplay, lang: Lang) -> anyhow::Result<()> {
    for seed in output::seeds(Some(asked.seed), asked.games) {
        let report = play(asked, seed);
        let line = if asked.json {
            output::json(&report)?
        } else {
            let text = if report.pieces == asked.max_pieces { STOPPED } else { LOST };
            let (pieces, score) = (thousands(report.pieces), thousands(report.score));
            text.with(&[&seed, &pieces, &score]).get(lang).to_string()
        };
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(())
}

/// One game can take most of a minute, so it has a bar even while results go to the terminal.
fn play(asked: &Autoplay, seed: u64) -> Report {
    let progress = ProgressBar::new(asked.max_pieces);
    let states = solver::autoplay(generator::setup(asked.mode, asked.size, seed));
    let within_limit = states.take_while(|state| state.pieces <= asked.max_pieces);
    within_limit.fold(Report::default(), |_, state| {
        progress.set_position(state.pieces);
        Report { pieces: state.pieces, score: state.score }
    })
}
