//! The engine's games against itself, from which its evaluation learns.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use madang::internals::cancel::Cancel;
use madang::internals::chess::rules::Position;
use madang::internals::chess::solver::{Engine, Limits, mate_in};
use madang::internals::random::{self, Random};
use rand::RngExt;

use crate::game::{self, Opening};
use crate::sample::{BYTES, Sample};

/// Most games are adjudicated. The others are played out, to teach how a won game is won.
const PLAYED_OUT: f64 = 0.15;

#[derive(clap::Args)]
pub struct Order {
    file: PathBuf,
    /// Stop once the file holds so many
    #[arg(long, default_value_t = 100_000_000)]
    positions: u64,
    /// Give each file its own, or their games are the same
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// No search starts another depth once it has seen so many
    #[arg(long, default_value_t = 400)]
    nodes: u64,
}

pub fn write(order: &Order) -> Result<()> {
    let mut file = File::options().create(true).append(true).open(&order.file)?;
    let mut written = file.metadata()?.len() / BYTES as u64;
    file.set_len(written * BYTES as u64)?;
    // A run that was stopped goes on with other games.
    let (mut engine, mut random) = (Engine::new(1), random::stream(order.seed, written));
    while written < order.positions {
        let samples = play(&mut engine, order.nodes, &mut random)?;
        file.write_all(samples.as_flattened())?;
        written += samples.len() as u64;
    }
    Ok(())
}

/// The quiet positions of one game.
fn play(engine: &mut Engine, nodes: u64, random: &mut Random) -> Result<Vec<[u8; BYTES]>> {
    let limits = Limits { nodes: 8 * nodes, ..Limits::until(Cancel::NEVER) };
    let (is_played_out, mut quiet) = (random.random_bool(PLAYED_OUT), Vec::new());
    let winner = game::play(opening(random).play(engine, random), |trail| {
        let found = engine.deepen(trail, &limits, |lines| lines[0].nodes < nodes).swap_remove(0);
        let (position, best) = (trail.position(), found.line[0]);
        let is_calm = position.victim(best).or(best.promotion).is_none() && !position.is_check();
        if is_calm && mate_in(found.score).is_none() {
            quiet.push((*position, found.score));
        }
        Ok((best, (!is_played_out).then_some(found.score)))
    })?;
    let samples = quiet.iter().enumerate().map(|(index, (position, score))| {
        let result = (index + 1 == quiet.len()).then(|| game::half_points(winner, position.turn()));
        Sample::new(position, *score, result).0
    });
    Ok(samples.collect())
}

fn opening(random: &mut Random) -> Opening {
    let (start, book_plies, random_plies) = match random.random_range(0..10) {
        0 => (Position::chess960(random.random_range(0..960)), 0, 2..6),
        1..4 => (Position::standard(), 0, 5..10),
        _ => (Position::standard(), random.random_range(4..14), 2..5),
    };
    Opening { start, book_plies, random_plies: random.random_range(random_plies), lead: 350 }
}
