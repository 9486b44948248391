//! Test suites of positions with a known best move.

use std::path::PathBuf;

use anyhow::Result;
use madang::internals::cancel::Cancel;
use madang::internals::chess::rules::{Position, Trail};
use madang::internals::chess::solver::{Engine, Limits};

#[derive(clap::Args)]
pub struct Suite {
    file: PathBuf,
    /// For each position
    #[arg(long, default_value_t = 200_000)]
    nodes: u64,
}

pub fn solve(suite: &Suite) -> Result<()> {
    let limits = Limits { nodes: suite.nodes, ..Limits::until(Cancel::NEVER) };
    let (mut solved, mut tried, mut nodes) = (0, 0, 0);
    for line in std::fs::read_to_string(&suite.file)?.lines() {
        let Some((fen, operations)) = line.split_once(" bm ") else { continue };
        let position = Position::from_fen(fen, false)?;
        let answers = operations.split(';').next().unwrap_or_default().split_whitespace();
        let answers = answers.map(|san| position.read_move(san)).collect::<Result<Vec<_>, _>>()?;
        let found = Engine::new(16).search(&Trail::new(position), &limits);
        (tried, nodes) = (tried + 1, nodes + found.nodes);
        match found.line.first() {
            Some(best) if answers.contains(best) => solved += 1,
            _ => println!("missed at depth {}: {operations}", found.depth),
        }
    }
    println!("solved {solved} of {tried}, in {nodes} nodes");
    Ok(())
}
