//! The engine's games against itself, from which its evaluation learns.

use std::io::{self, BufWriter, Write};
use std::ops::Range;

use anyhow::Result;
use madang::internals::cancel::Cancel;
use madang::internals::chess::rules::{Position, Trail};
use madang::internals::chess::solver::{Engine, Limits, Score, mate_in};
use madang::internals::random::{self, Random};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::matches;
use crate::sample::Sample;

const RANDOM_PLIES: Range<u8> = 4..10;
/// Most games are adjudicated. The others are played out, to teach how a won game is won.
const PLAYED_OUT: f64 = 0.15;
const CHESS960: f64 = 0.1;

/// Writes the quiet positions. No search starts another depth once it has seen `nodes` nodes.
pub fn write(seeds: Range<u64>, nodes: u64) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let limits = Limits { nodes: 20 * nodes, ..Limits::until(Cancel::NEVER) };
    for seed in seeds {
        let (mut engine, mut random) = (Engine::new(1), random::seeded(seed));
        let is_played_out = random.random_bool(PLAYED_OUT);
        let mut quiet: Vec<(Position, Score)> = Vec::new();
        let winner = matches::play(random_opening(&mut random), |trail| {
            let found =
                engine.deepen(trail, &limits, |lines| lines[0].nodes < nodes).swap_remove(0);
            let (position, best) = (trail.position(), found.line.first().copied());
            let is_calm =
                best.is_some_and(|step| position.victim(step).or(step.promotion).is_none());
            if is_calm && !position.is_check() && mate_in(found.score).is_none() {
                quiet.push((*position, found.score));
            }
            Ok((best, (!is_played_out).then_some(found.score)))
        })?;
        for (position, score) in quiet {
            out.write_all(&Sample::new(&position, score, winner).0)?;
        }
    }
    Ok(out.flush()?)
}

fn random_opening(random: &mut Random) -> Trail {
    let mut trail = Trail::new(match random.random_bool(CHESS960) {
        true => Position::chess960(random.random_range(0..960)),
        false => Position::standard(),
    });
    for _ in 0..random.random_range(RANDOM_PLIES) {
        if let Some(step) = trail.position().moves().choose(random) {
            trail.push(*step);
        }
    }
    trail
}
