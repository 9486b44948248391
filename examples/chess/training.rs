//! Fits the network to self-play, in floating point, and prints it as the engine reads it.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use madang::internals::chess::rules::Role;
use madang::internals::chess::solver::evaluation::PAWN;
use madang::internals::chess::solver::network::{
    self, HIDDEN_ONE, INPUTS, NEURONS, OUTPUT_ONE, ROWS, SCORE_SCALE, Viewpoint,
};
use madang::internals::random;
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::sample::{BYTES, Sample};

const BATCH: usize = 4096;
const LARGEST_WEIGHT: f32 = 1.98;
const DECAY: f32 = 0.1;

type Row = [f32; NEURONS];

#[derive(clap::Args)]
pub struct Course {
    /// What self-play printed. The last hundredth is held out, to measure the error
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[arg(long, default_value_t = 3)]
    epochs: usize,
    /// The first learning rate, which falls to nothing
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// How much of a position's target is that of the next in its game; the rest is its own score
    #[arg(long, default_value_t = 0.6)]
    hindsight: f32,
    /// Start from random weights, not from the engine's own
    #[arg(long)]
    afresh: bool,
}

pub fn train(course: &Course) -> Result<()> {
    let mut samples = Vec::new();
    for file in &course.files {
        samples.extend(with_targets(std::fs::read(file)?.as_chunks().0, course.hindsight));
    }
    ensure!(samples.len() >= BATCH, "there are too few positions");
    let held_out = samples.split_off(samples.len() - samples.len() / 100);
    let mut random = random::seeded(1);
    let mut weights: Vec<Row> = (0..ROWS)
        .map(|row| match course.afresh {
            true => std::array::from_fn(|_| random.random_range(-0.05..0.05)),
            false => network::WEIGHTS[row].map(|weight| f32::from(weight) / one(row)),
        })
        .collect();
    let mut descent = Descent::new();
    let steps = (course.epochs * samples.len().div_ceil(BATCH)) as f32;
    for epoch in 1..=course.epochs {
        samples.shuffle(&mut random);
        for batch in samples.chunks(BATCH) {
            for (sample, target) in batch {
                let pass = Pass::new(&weights, sample);
                pass.back(&weights, pass.chance - target, &mut descent.gradient);
            }
            descent.step(&mut weights, course.rate * (1.0 - descent.steps as f32 / steps));
        }
        let squared =
            |(sample, target): &(_, f32)| (Pass::new(&weights, sample).chance - target).powi(2);
        let error = held_out.iter().map(squared).sum::<f32>() / held_out.len() as f32;
        eprintln!("epoch {epoch} of {} positions: error {error:.6}", samples.len());
    }
    let packed = weights.iter().enumerate().flat_map(|(row, weights)| {
        weights.map(|weight| ((weight * one(row)).round() as i16).to_le_bytes())
    });
    Ok(io::stdout().write_all(packed.collect::<Vec<_>>().as_flattened())?)
}

/// Gives each position the mover's chances as the rest of its game showed them. The result alone
/// says too little about the opening, and the score alone teaches nothing new.
fn with_targets(packed: &[[u8; BYTES]], hindsight: f32) -> impl Iterator<Item = (Sample, f32)> {
    let (mut whites_chance, mut pieces_after) = (0.5, usize::MAX);
    packed.iter().rev().copied().map(Sample).map(move |sample| {
        let flip = |chance: f32| sample.turn().pick(chance, 1.0 - chance);
        let pieces = sample.pieces().count();
        // Within a game, pieces only leave the board.
        let ends_game = std::mem::replace(&mut pieces_after, pieces) > pieces;
        let later = if ends_game { sample.result() } else { flip(whites_chance) };
        let target = hindsight * later + (1.0 - hindsight) * chance(sample.score());
        whites_chance = flip(target);
        (sample, target)
    })
}

/// What stands for 1 in this row of the engine's weights.
fn one(row: usize) -> f32 {
    f32::from(if row <= INPUTS { HIDDEN_ONE } else { OUTPUT_ONE })
}

/// One position's way through the network. Each pair is the mover's, then the other side's.
struct Pass {
    inputs: [[usize; 32]; 2],
    pieces: usize,
    hidden: [Row; 2],
    chance: f32,
}

impl Pass {
    fn new(weights: &[Row], sample: &Sample) -> Self {
        let us = sample.turn();
        let mut views = [None; 2];
        for (piece, square) in sample.pieces().filter(|(piece, _)| piece.role == Role::King) {
            views[usize::from(piece.color != us)] = Some(Viewpoint::new(piece.color, square));
        }
        let (mut inputs, mut pieces, mut points) = ([[0; 32]; 2], 0, 0);
        for (piece, square) in sample.pieces() {
            for (inputs, view) in inputs.iter_mut().zip(views.iter().flatten()) {
                inputs[pieces] = view.input(piece, square);
            }
            pieces += 1;
            points += if piece.color == us { 1 } else { -1 } * piece.role.points();
        }
        let hidden = inputs.map(|inputs| {
            let mut sums = weights[INPUTS];
            inputs[..pieces].iter().for_each(|input| add(&mut sums, &weights[*input]));
            sums.map(|sum| sum.clamp(0.0, 1.0))
        });
        let output = &weights[network::output_row(pieces)..];
        let terms: Row = std::array::from_fn(|at| {
            hidden[0][at].powi(2) * output[0][at] + hidden[1][at].powi(2) * output[1][at]
        });
        let worth = (total(&terms) + output[2][0]) * SCORE_SCALE as f32;
        Self { inputs, pieces, hidden, chance: chance(worth + (PAWN * points) as f32) }
    }

    /// Adds the gradient of the squared error.
    fn back(&self, weights: &[Row], error: f32, gradient: &mut [Row]) {
        let slope = error * self.chance * (1.0 - self.chance);
        let output = network::output_row(self.pieces);
        gradient[output + 2][0] += slope;
        for (side, (hidden, inputs)) in self.hidden.iter().zip(&self.inputs).enumerate() {
            add(&mut gradient[output + side], &hidden.map(|value| slope * value * value));
            let onward = &weights[output + side];
            let blame: Row = std::array::from_fn(|at| match hidden[at] < 1.0 {
                true => 2.0 * slope * hidden[at] * onward[at],
                false => 0.0,
            });
            for row in inputs[..self.pieces].iter().chain([&INPUTS]) {
                add(&mut gradient[*row], &blame);
            }
        }
    }
}

/// Adam with weight decay: each weight's step is scaled by its recent gradients.
struct Descent {
    gradient: Vec<Row>,
    means: Vec<Row>,
    squares: Vec<Row>,
    steps: i32,
}

impl Descent {
    fn new() -> Self {
        let zeros = vec![[0.0; NEURONS]; ROWS];
        Self { gradient: zeros.clone(), means: zeros.clone(), squares: zeros, steps: 0 }
    }

    fn step(&mut self, weights: &mut [Row], rate: f32) {
        self.steps += 1;
        let warmth = (1.0 - 0.999_f32.powi(self.steps)).sqrt();
        let moments = self.means.as_flattened_mut().iter_mut().zip(self.squares.as_flattened_mut());
        let slopes = self.gradient.as_flattened_mut().iter_mut().map(std::mem::take);
        for ((weight, slope), (mean, square)) in
            weights.as_flattened_mut().iter_mut().zip(slopes).zip(moments)
        {
            // The small constants keep both clear of subnormal numbers, which are slow.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
            *square = 0.999 * *square + 0.001 * slope * slope + 1e-20;
            let step = warmth * *mean / (square.sqrt() + 1e-6) + DECAY * *weight;
            *weight = (*weight - rate * step).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
}

fn add(sums: &mut Row, row: &Row) {
    sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += term);
}

/// Sums in sixteen lanes, which the compiler may not do by itself.
fn total(row: &Row) -> f32 {
    let lanes =
        row.as_chunks::<16>().0.iter().fold([0.0; 16], |lanes: [f32; 16], chunk| {
            std::array::from_fn(|at| lanes[at] + chunk[at])
        });
    lanes.iter().sum()
}

fn chance(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SCORE_SCALE as f32).exp())
}
