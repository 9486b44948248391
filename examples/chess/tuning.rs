//! Fits the evaluation's weights to the engine's own games, by logistic regression.

use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result};
use madang::internals::chess::board::{Color, Position, Trail};
use madang::internals::chess::engine::evaluation::{self, FULL_SCALE, OPENING_PHASE};
use madang::internals::chess::engine::{Engine, Limits, WEIGHTS};
use madang::internals::random;
use rand::seq::IndexedRandom;

use crate::matches;

const RANDOM_PLIES: u64 = 6;
/// The score at which the odds of winning are e to 1.
const SCORE_SCALE: f32 = 190.0;
/// How much of the target is the game's result; the rest is the search's score.
const RESULT_SHARE: f32 = 0.4;
/// Holds weights that few positions speak about near where they were.
const RESTRAINT: f32 = 1.5e-8;
const EPOCHS: usize = 300;

pub fn self_play(seeds: Range<u64>, nodes: u64) -> Result<()> {
    let mut engine = Engine::new(2);
    let limits = Limits { nodes, ..Limits::until(&|| false) };
    for seed in seeds {
        let (mut trail, mut random) = (Trail::new(Position::standard()), random::seeded(seed));
        for _ in 0..RANDOM_PLIES + seed % 2 {
            if let Some(step) = trail.position().moves().choose(&mut random) {
                trail.push(*step);
            }
        }
        let mut quiet = Vec::new();
        let winner = matches::play(trail, |trail| {
            let (position, found) = (trail.position(), engine.search(trail, &limits));
            let best = found.line.first().copied();
            let is_calm =
                best.is_some_and(|step| position.victim(step).or(step.promotion).is_none());
            if is_calm && !position.is_check() && found.score.abs() < 1200 {
                quiet.push((position.fen(), position.turn().pick(found.score, -found.score)));
            }
            Ok((best, Some(found.score)))
        })?;
        let result = winner.map_or(0.5, |winner| winner.pick(1.0, 0.0));
        for (fen, score) in quiet {
            writeln!(io::stdout(), "{fen},{score},{result}")?;
        }
    }
    Ok(())
}

struct Sample {
    /// Each weight's place, and how often its term holds.
    terms: Vec<(u16, i16)>,
    /// The shares of the middlegame and the endgame.
    blend: [f32; 2],
    target: f32,
}

impl Sample {
    /// Leaves out the endgames whose score is not a plain sum.
    fn read(line: &str, row_starts: &[usize]) -> Result<Option<Self>> {
        let [fen, score, result] = line.split(',').collect::<Vec<_>>()[..] else { return Ok(None) };
        let (position, score) = (Position::from_fen(fen, false)?, score.parse::<f32>()?);
        let leader = if score > 0.0 { Color::White } else { Color::Black };
        let mut counts = vec![0; *row_starts.last().context("there are no weights")?];
        evaluation::count_terms(&position, &mut |row: usize, entry: usize, count: i32| {
            counts[row_starts[row] + entry] += count as i16;
        });
        let middlegame = evaluation::phase(&position) as f32 / OPENING_PHASE as f32;
        let is_plain = evaluation::scale(&position, leader) == FULL_SCALE
            && position.side(!leader).has_several();
        Ok(is_plain.then_some(Self {
            terms: (0..).zip(counts).filter(|(_, count)| *count != 0).collect(),
            blend: [middlegame, 1.0 - middlegame],
            target: RESULT_SHARE * result.parse::<f32>()? + (1.0 - RESULT_SHARE) * chance(score),
        }))
    }

    fn predict(&self, weights: &[[f32; 2]]) -> f32 {
        let term = |&(place, count): &(u16, i16)| {
            let [middlegame, endgame] = weights[usize::from(place)];
            f32::from(count) * (middlegame * self.blend[0] + endgame * self.blend[1])
        };
        chance(self.terms.iter().map(term).sum())
    }
}

pub fn tune(file: &Path) -> Result<()> {
    let before = |row: usize| WEIGHTS[..row].iter().map(|row| row.len()).sum();
    let row_starts: Vec<usize> = (0..=WEIGHTS.len()).map(before).collect();
    let mut samples = Vec::new();
    for line in std::fs::read_to_string(file)?.lines() {
        samples.extend(Sample::read(line, &row_starts)?);
    }
    let (held_out, training) = samples.split_at(samples.len() / 10);
    let start: Vec<[f32; 2]> =
        WEIGHTS.concat().iter().map(|weight| [weight.0 as f32, weight.1 as f32]).collect();
    let fitted = descend(training, &start);
    let [old, new] = [&start, &fitted].map(|weights| {
        let errors =
            held_out.iter().map(|sample| (sample.predict(weights) - sample.target).powi(2));
        errors.sum::<f32>() / held_out.len() as f32
    });
    eprintln!("{} positions; error on the tenth held out: {old:.5} to {new:.5}", samples.len());
    print_weights(&fitted, &row_starts);
    Ok(())
}

/// Gradient descent with momentum, each weight's step scaled by its recent gradients.
fn descend(samples: &[Sample], start: &[[f32; 2]]) -> Vec<[f32; 2]> {
    let mut weights = start.to_vec();
    let mut moments = vec![(0.0_f32, 0.0_f32); 2 * start.len()];
    for epoch in 0..EPOCHS {
        let mut gradient = vec![[0.0_f32; 2]; start.len()];
        for sample in samples {
            let predicted = sample.predict(&weights);
            let slope = (predicted - sample.target) * predicted * (1.0 - predicted) / SCORE_SCALE;
            for &(place, count) in &sample.terms {
                for (sum, share) in gradient[usize::from(place)].iter_mut().zip(sample.blend) {
                    *sum += slope * f32::from(count) * share;
                }
            }
        }
        let rate = 1.0 - epoch as f32 / EPOCHS as f32;
        for (place, weight) in weights.as_flattened_mut().iter_mut().enumerate() {
            let slope = gradient.as_flattened()[place] / samples.len() as f32
                + RESTRAINT * (*weight - start.as_flattened()[place]);
            let (mean, square) = &mut moments[place];
            (*mean, *square) = (0.9 * *mean + 0.1 * slope, 0.99 * *square + 0.01 * slope * slope);
            *weight -= rate * *mean / (square.sqrt() + 1e-12);
        }
    }
    weights
}

fn print_weights(weights: &[[f32; 2]], row_starts: &[usize]) {
    println!(
        "//! The middlegame and endgame weight of each term, as the `tune` task of the `chess`"
    );
    println!("//! example prints them. The rows are in the order of the evaluation's `Term`.\n");
    println!("#[rustfmt::skip]\npub const WEIGHTS: [&[(i32, i32)]; {}] = [", WEIGHTS.len());
    for row in row_starts.windows(2) {
        let pair = |weight: &[f32; 2]| {
            format!("{:?}", (weight[0].round() as i32, weight[1].round() as i32))
        };
        let line = |chunk: &[[f32; 2]]| chunk.iter().map(pair).collect::<Vec<_>>().join(", ");
        let lines: Vec<String> = weights[row[0]..row[1]].chunks(8).map(line).collect();
        println!("    &[{}],", lines.join(",\n      "));
    }
    println!("];");
}

fn chance(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SCORE_SCALE).exp())
}
