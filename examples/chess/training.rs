//! Fits the evaluation to self-play, in floating point, and writes it as the engine reads it.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use madang::internals::chess::solver::network;
use madang::internals::random;
use rand::seq::SliceRandom;

use crate::model::{FIRST_TERM, Model, chance, error, learn};
use crate::sample::{BYTES, Sample};

const BATCH: usize = 8192;

#[derive(clap::Args)]
pub struct Course {
    /// What self-play wrote. The last twentieth of the last is held out, to measure the error
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Written after every epoch
    #[arg(long)]
    output: PathBuf,
    /// Start from these weights, not from the engine's own
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 3)]
    epochs: usize,
    /// The first learning rate of the network, which falls to nothing
    #[arg(long, default_value_t = 0.0002)]
    rate: f32,
    /// The same for the terms
    #[arg(long, default_value_t = 0.001)]
    term_rate: f32,
    /// How strongly the weights are drawn to zero
    #[arg(long, default_value_t = 0.3)]
    decay: f32,
    /// How much of a position's target is that of the next in its game; the rest is its own score
    #[arg(long, default_value_t = 0.8)]
    hindsight: f32,
}

pub fn train(course: &Course) -> Result<()> {
    let (mut samples, mut held_out) = (Vec::new(), Vec::new());
    for (index, file) in course.files.iter().enumerate() {
        let bytes = fs::read(file)?;
        let mut packed = bytes.as_chunks().0;
        if index + 1 == course.files.len() {
            let (rest, last) = packed.split_at(packed.len() - packed.len() / 20);
            packed = rest;
            held_out.extend([0.8, 1.0].map(|hindsight| with_targets(last, hindsight)));
        }
        samples.append(&mut with_targets(packed, course.hindsight));
    }
    ensure!(samples.len() >= BATCH, "there are too few positions");
    let mut model = match &course.from {
        Some(file) => Model::unpack(&fs::read(file)?)?,
        None => Model::unpack(network::PACKED)?,
    };
    let report = |model: &Model, epoch| {
        let [of_targets, of_results] = [0, 1].map(|kind| error(model, &held_out[kind]));
        eprintln!("epoch {epoch}: error {of_targets:.6}, and {of_results:.6} against the results");
    };
    report(&model, 0);
    let (mut descent, mut random) = (Descent::new(), random::seeded(1));
    let steps = (course.epochs * samples.len().div_ceil(BATCH)) as f32;
    for epoch in 1..=course.epochs {
        samples.shuffle(&mut random);
        for batch in samples.chunks(BATCH) {
            learn(&model, batch, &mut descent.gradient);
            descent.step(&mut model, course, 1.0 - descent.steps as f32 / steps);
        }
        report(&model, epoch);
        fs::write(&course.output, model.pack())?;
    }
    Ok(())
}

/// Gives each position the mover's chances as the rest of its game showed them. The result alone
/// says too little about the opening, and the score alone teaches nothing new.
fn with_targets(packed: &[[u8; BYTES]], hindsight: f32) -> Vec<(Sample, f32)> {
    let mut whites_chance = None;
    let targets = packed.iter().rev().copied().map(Sample).filter_map(|sample| {
        let flip = |chance: f32| sample.turn().pick(chance, 1.0 - chance);
        let later = sample.result().or(whites_chance.map(flip))?;
        let target = hindsight * later + (1.0 - hindsight) * chance(sample.score());
        whites_chance = Some(flip(target));
        Some((sample, target))
    });
    targets.collect()
}

/// Adam with weight decay: each weight's step is scaled by its recent gradients.
struct Descent {
    gradient: Box<Model>,
    means: Box<Model>,
    squares: Box<Model>,
    steps: i32,
}

impl Descent {
    fn new() -> Self {
        Self { gradient: Model::blank(), means: Model::blank(), squares: Model::blank(), steps: 0 }
    }

    fn step(&mut self, model: &mut Model, course: &Course, pace: f32) {
        self.steps += 1;
        // The first steps are small, while the moments are guesses.
        let warmth =
            (1.0 - 0.999_f32.powi(self.steps)).sqrt() * (self.steps as f32 / 20.0).min(1.0);
        for (at, weight) in model.0.iter_mut().enumerate() {
            let rate = if at < FIRST_TERM { course.rate } else { course.term_rate };
            let slope = std::mem::take(&mut self.gradient.0[at]);
            let (mean, square) = (&mut self.means.0[at], &mut self.squares.0[at]);
            // The small constants keep both clear of subnormal numbers, which are slow.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
            *square = 0.999 * *square + 0.001 * slope * slope + 1e-20;
            let step = warmth * *mean / (square.sqrt() + 1e-3) + course.decay * *weight;
            *weight = (*weight - pace * rate * step).clamp(-Model::LARGEST, Model::LARGEST);
        }
    }
}
