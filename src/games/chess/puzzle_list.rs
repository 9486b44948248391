//! `madang chess puzzles`.

use std::io::{self, Write};

use serde::Serialize;

use super::generator::tactics::{Wish, tactics};
use super::review::line_label;
use super::rules::Tactic;
use super::solver::motif::Motif;
use super::{options, view};
use crate::contract::output;
use crate::text::{Lang, Text};

#[derive(clap::Args)]
pub struct Order {
    /// The seed of the first puzzle; each further puzzle takes the next [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many puzzles to print
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,
    /// Choose among the puzzles nearest to this rating [default: any]
    #[arg(long, value_name = "R")]
    rating: Option<u16>,
    /// Choose among the puzzles with this theme, as in `madang chess --help`
    #[arg(long, value_name = "NAME", value_parser = |typed: &str| options::MOTIF.accept(typed))]
    motif: Option<String>,
    /// Print one JSON object a puzzle
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listed<'a> {
    fen: String,
    moves: Vec<String>,
    rating: u16,
    themes: Vec<&'a str>,
}

pub fn print(order: &Order, lang: Lang) -> anyhow::Result<()> {
    let (motif, mut out) = (order.motif.as_deref().and_then(options::motif), io::stdout().lock());
    for seed in output::seeds(order.seed, order.count) {
        let wish = Wish { seed, rating: order.rating, motif };
        let tactic = tactics(wish).next().ok_or(view::training::NO_PUZZLE)?;
        let line = if order.json { as_json(&tactic)? } else { as_text(&tactic, lang) };
        writeln!(out, "{line}")?;
    }
    Ok(())
}

fn as_json(tactic: &Tactic) -> serde_json::Result<String> {
    let (position, themes) = (tactic.position(), tactic.themes.split(' ').collect());
    let moves = position.uci_line(tactic.solution());
    output::json(&Listed { fen: position.fen(), moves, rating: tactic.rating, themes })
}

fn as_text(tactic: &Tactic, lang: Lang) -> String {
    let motifs = tactic.themes.split(' ').filter_map(Motif::from_tag);
    let names = Text::join(&Vec::from_iter(motifs.map(Motif::name)), ", ");
    let (fen, solution) =
        (tactic.position().fen(), line_label(tactic.position(), tactic.solution()));
    format!("{fen}\t{solution}\t{}\t{}", tactic.rating, names.get(lang))
}
