//! The engine's evaluation in floating point, with its gradient.

use anyhow::{Result, ensure};
use madang::internals::chess::solver::evaluation::PAWN;
use madang::internals::chess::solver::network::{
    self, HIDDEN_ONE, INPUTS, NEURONS, OUTPUT_ONE, ROWS, SCORE_SCALE, TERM_GRAIN, Viewpoint,
};
use madang::internals::chess::solver::placement::OPENING_PHASE;
use madang::internals::chess::solver::terms::{self, TERMS, Tally};
use multiversion::multiversion;

use crate::sample::Sample;

type Row = [f32; NEURONS];

pub struct Model {
    rows: Vec<Row>,
    /// In the opening and in the ending, in units of [`SCORE_SCALE`].
    terms: Vec<[f32; 2]>,
}

impl Default for Model {
    fn default() -> Self {
        Self { rows: vec![[0.0; NEURONS]; ROWS], terms: vec![[0.0; 2]; TERMS] }
    }
}

impl Model {
    pub const LARGEST: f32 = 1.98;

    pub fn of_engine() -> Result<Self> {
        Self::unpack(network::PACKED)
    }

    pub fn unpack(bytes: &[u8]) -> Result<Self> {
        ensure!(bytes.len() == network::PACKED.len(), "the weights are of another shape");
        let numbers = bytes.as_chunks().0.iter().map(|pair| f32::from(i16::from_le_bytes(*pair)));
        let weights: Vec<f32> =
            numbers.enumerate().map(|(index, number)| number / one(index)).collect();
        let (rows, terms) = weights.split_at(ROWS * NEURONS);
        Ok(Self { rows: rows.as_chunks().0.to_vec(), terms: terms.as_chunks().0.to_vec() })
    }

    pub fn pack(&self) -> Vec<u8> {
        let weights = self.rows.as_flattened().iter().chain(self.terms.as_flattened()).enumerate();
        weights
            .flat_map(|(index, weight)| ((weight * one(index)).round() as i16).to_le_bytes())
            .collect()
    }

    /// The network's weights, and then the terms'.
    pub fn part(&mut self, part: usize) -> &mut [f32] {
        if part == 0 { self.rows.as_flattened_mut() } else { self.terms.as_flattened_mut() }
    }
}

/// What stands for 1 at this place of the engine's weights.
fn one(index: usize) -> f32 {
    match index / NEURONS {
        0..=INPUTS => HIDDEN_ONE.into(),
        row if row < ROWS => OUTPUT_ONE.into(),
        _ => (TERM_GRAIN * SCORE_SCALE) as f32,
    }
}

pub fn chance(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SCORE_SCALE as f32).exp())
}

/// Adds the gradient of the squared error.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn learn(model: &Model, batch: &[(Sample, f32)], gradient: &mut Model) {
    let mut pass = Pass::new();
    for (sample, target) in batch {
        let chance = pass.forward(model, sample);
        pass.back(model, (chance - target) * chance * (1.0 - chance), gradient);
    }
}

/// The mean of the squares.
pub fn error(model: &Model, samples: &[(Sample, f32)]) -> f64 {
    let mut pass = Pass::new();
    let squares = samples
        .iter()
        .map(|(sample, target)| f64::from(pass.forward(model, sample) - target).powi(2));
    squares.sum::<f64>() / samples.len() as f64
}

#[derive(Default)]
struct Counts(Vec<(usize, f32)>);

impl Tally for Counts {
    #[inline(always)]
    fn add(&mut self, term: usize, times: u32) {
        self.0.push((term, times as f32));
    }
}

/// One position's way through the model. Each pair is the mover's, then the other side's.
struct Pass {
    inputs: [Vec<usize>; 2],
    hidden: [Row; 2],
    output: usize,
    counts: [Counts; 2],
    /// The shares of the opening's weights and the ending's, negative for the other side.
    shares: [[f32; 2]; 2],
}

impl Pass {
    fn new() -> Self {
        let hidden = [[0.0; NEURONS]; 2];
        Self {
            inputs: Default::default(),
            hidden,
            output: 0,
            counts: Default::default(),
            shares: [[0.0; 2]; 2],
        }
    }

    /// The mover's chances.
    #[inline(always)]
    fn forward(&mut self, model: &Model, sample: &Sample) -> f32 {
        let (us, pieces) = (sample.turn(), sample.placement());
        self.output = network::output_row(pieces.occupied().len() as usize);
        self.counts.iter_mut().for_each(|counts| counts.0.clear());
        terms::count(&pieces, us, &mut self.counts);
        let early = pieces.phase() as f32 / OPENING_PHASE as f32;
        self.shares = [[early, 1.0 - early], [-early, early - 1.0]];
        // Sixteen sums at once, which the compiler may not do by itself.
        let (mut lanes, mut worth) = ([0.0; 16], model.rows[self.output + 2][0]);
        for (turn, side) in [us, !us].into_iter().enumerate() {
            let (view, mut sums) = (Viewpoint::new(side, pieces.king(side)), model.rows[INPUTS]);
            self.inputs[turn].clear();
            for square in pieces.occupied() {
                let input = view.input(pieces.piece_on(square), square);
                self.inputs[turn].push(input);
                add(&mut sums, &model.rows[input]);
            }
            for (value, sum) in self.hidden[turn].iter_mut().zip(&sums) {
                *value = sum.clamp(0.0, 1.0);
            }
            let onward = model.rows[self.output + turn].as_chunks::<16>().0;
            for (values, weights) in self.hidden[turn].as_chunks::<16>().0.iter().zip(onward) {
                (0..16).for_each(|at| lanes[at] += values[at] * values[at] * weights[at]);
            }
            let [early, late] = self.shares[turn];
            for (term, times) in &self.counts[turn].0 {
                worth += times * (early * model.terms[*term][0] + late * model.terms[*term][1]);
            }
        }
        chance(
            (worth + lanes.iter().sum::<f32>()) * SCORE_SCALE as f32
                + (PAWN * pieces.lead(us)) as f32,
        )
    }

    #[inline(always)]
    fn back(&self, model: &Model, slope: f32, gradient: &mut Model) {
        gradient.rows[self.output + 2][0] += slope;
        for turn in 0..2 {
            let (hidden, onward) = (&self.hidden[turn], &model.rows[self.output + turn]);
            let (mut credit, mut blame) = ([0.0; NEURONS], [0.0; NEURONS]);
            for at in 0..NEURONS {
                credit[at] = slope * hidden[at] * hidden[at];
                blame[at] =
                    if hidden[at] < 1.0 { 2.0 * slope * hidden[at] * onward[at] } else { 0.0 };
            }
            add(&mut gradient.rows[self.output + turn], &credit);
            for row in self.inputs[turn].iter().chain([&INPUTS]) {
                add(&mut gradient.rows[*row], &blame);
            }
            for (term, times) in &self.counts[turn].0 {
                add(
                    &mut gradient.terms[*term],
                    &self.shares[turn].map(|share| slope * times * share),
                );
            }
        }
    }
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N]) {
    sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += term);
}
