//! `madang blocks autoplay`.

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use indicatif::ProgressBar;
use serde::Serialize;

use super::rules::board::Size;
use super::rules::moves::Mode;
use super::{generator, options, solver};
use crate::contract::output;
use crate::text::format::thousands;
use crate::text::{Lang, texts};

texts! {
    LOST = "Seed {0}: {1} {1|piece|pieces}, {2} {2|point|points}", "시드 {0}: 블록 {1}개, {2}점";
    STOPPED = "Seed {0}: {1} {1|piece|pieces}, {2} {2|point|points} (stopped at the limit)",
        "시드 {0}: 블록 {1}개, {2}점 (제한에 이르러 멈춤)";
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Let the solver play, without tools or undo
    Autoplay(Autoplay),
}

#[derive(clap::Args)]
pub struct Autoplay {
    /// Classic deals at random; Fair deals only hands that can be placed
    #[arg(long, value_name = "NAME", default_value = "classic",
        value_parser = PossibleValuesParser::new(["classic", "fair"]).map(|name| options::mode_named(&name)))]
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

pub fn run(Command::Autoplay(asked): Command, lang: Lang) -> anyhow::Result<()> {
    for seed in (0..asked.games).map(|index| asked.seed.wrapping_add(index)) {
        let report = play(&asked, seed);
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
