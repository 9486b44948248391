//! The engine's evaluation in floating point, with its gradient.

#![expect(clippy::needless_range_loop, reason = "without LTO, iterator adapters stay calls")]

use anyhow::{Result, ensure};
use madang::internals::chess::solver::evaluation::PAWN;
use madang::internals::chess::solver::network::{
    self, HIDDEN_ONE, INPUTS, LISTENERS, NEURONS, OUTPUT_ONE, ROWS, SCORE_SCALE, TERM_BITS,
    TERM_GRAIN, Viewpoint,
};
use madang::internals::chess::solver::placement::OPENING_PHASE;
use madang::internals::chess::solver::terms::{self, TERMS, Tally};
use multiversion::multiversion;

use crate::sample::Sample;

type Row = [f32; NEURONS];

const ALL_ROWS: usize = ROWS + TERMS;
/// Where the weights of the terms begin.
pub const FIRST_TERM: usize = ROWS * NEURONS;
const WEIGHTS: usize = ALL_ROWS * NEURONS + 2 * TERMS;

/// In the engine's order. The terms' direct weights are in units of [`SCORE_SCALE`].
#[repr(align(64))]
pub struct Model(pub [f32; WEIGHTS]);

impl Model {
    pub const LARGEST: f32 = 1.98;

    pub fn blank() -> Box<Self> {
        Box::new(Self([0.0; WEIGHTS]))
    }

    pub fn unpack(bytes: &[u8]) -> Result<Box<Self>> {
        ensure!(bytes.len() == network::PACKED.len(), "the weights are of another shape");
        let mut model = Self::blank();
        for (index, pair) in bytes.as_chunks().0.iter().enumerate() {
            model.0[index] = f32::from(i16::from_le_bytes(*pair)) / one(index);
        }
        Ok(model)
    }

    pub fn pack(&self) -> Vec<u8> {
        let weights = self.0.iter().enumerate();
        weights
            .flat_map(|(index, weight)| ((weight * one(index)).round() as i16).to_le_bytes())
            .collect()
    }

    #[inline(always)]
    fn row(&self, index: usize) -> &Row {
        &self.0.as_chunks().0[index]
    }

    #[inline(always)]
    fn row_mut(&mut self, index: usize) -> &mut Row {
        &mut self.0.as_chunks_mut().0[index]
    }
}

/// Where a term's direct weight for the opening is. The ending's follows.
#[inline(always)]
fn direct(term: usize) -> usize {
    ALL_ROWS * NEURONS + 2 * term
}

/// What stands for 1 at this place of the engine's weights.
fn one(index: usize) -> f32 {
    match index / NEURONS {
        0..=INPUTS => HIDDEN_ONE.into(),
        row if row < ROWS => OUTPUT_ONE.into(),
        ROWS..ALL_ROWS => (HIDDEN_ONE << TERM_BITS).into(),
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

/// One position's way through the model. Each pair is the mover's, then the other side's.
struct Pass {
    inputs: [Vec<usize>; 2],
    hidden: [Row; 2],
    output: usize,
    /// The terms that apply, and how many times.
    counts: [Vec<(usize, f32)>; 2],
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
        let early = pieces.phase() as f32 / OPENING_PHASE as f32;
        self.shares = [[early, 1.0 - early], [-early, early - 1.0]];
        let (tallies, mut heard) = (terms::count(&pieces, us), [[0.0; NEURONS]; 2]);
        let mut worth = model.row(self.output + 2)[0];
        for turn in 0..2 {
            let counts = &mut self.counts[turn];
            counts.clear();
            tallies[turn]
                .each_change(&Tally::EMPTY, |term, times| counts.push((term, times.into())));
            let (mut sums, mut early, mut late) = ([0.0; NEURONS], 0.0, 0.0);
            for &(term, times) in &*counts {
                add(&mut sums, model.row(ROWS + term), times);
                early += times * model.0[direct(term)];
                late += times * model.0[direct(term) + 1];
            }
            heard[turn] = sums;
            worth += early * self.shares[turn][0] + late * self.shares[turn][1];
        }
        // Sixteen sums at once, which the compiler may not do by itself.
        let mut lanes = [0.0; 16];
        for (turn, side) in [us, !us].into_iter().enumerate() {
            let (view, mut sums) = (Viewpoint::new(side, pieces.king(side)), *model.row(INPUTS));
            self.inputs[turn].clear();
            for square in pieces.occupied() {
                let input = view.input(pieces.piece_on(square), square);
                self.inputs[turn].push(input);
                add(&mut sums, model.row(input), 1.0);
            }
            for at in 0..LISTENERS {
                sums[at] += heard[turn][at] + heard[1 - turn][LISTENERS + at];
            }
            let (onward, mut weighed) = (model.row(self.output + turn), [0.0; NEURONS]);
            for at in 0..NEURONS {
                let value = sums[at].clamp(0.0, 1.0);
                (self.hidden[turn][at], weighed[at]) = (value, value * value * onward[at]);
            }
            for part in weighed.as_chunks().0 {
                add(&mut lanes, part, 1.0);
            }
        }
        chance(
            (worth + lanes.iter().sum::<f32>()) * SCORE_SCALE as f32
                + (PAWN * pieces.lead(us)) as f32,
        )
    }

    #[inline(always)]
    fn back(&self, model: &Model, slope: f32, gradient: &mut Model) {
        gradient.row_mut(self.output + 2)[0] += slope;
        let mut of_terms = [[0.0; NEURONS]; 2];
        for turn in 0..2 {
            let (hidden, onward) = (&self.hidden[turn], model.row(self.output + turn));
            let (mut credit, mut blame) = ([0.0; NEURONS], [0.0; NEURONS]);
            for at in 0..NEURONS {
                credit[at] = hidden[at] * hidden[at];
                blame[at] =
                    if hidden[at] < 1.0 { 2.0 * slope * hidden[at] * onward[at] } else { 0.0 };
            }
            add(gradient.row_mut(self.output + turn), &credit, slope);
            add(gradient.row_mut(INPUTS), &blame, 1.0);
            for row in &self.inputs[turn] {
                add(gradient.row_mut(*row), &blame, 1.0);
            }
            of_terms[turn][..LISTENERS].copy_from_slice(&blame[..LISTENERS]);
            of_terms[1 - turn][LISTENERS..].copy_from_slice(&blame[..LISTENERS]);
        }
        for turn in 0..2 {
            let (blame, [early, late]) = (of_terms[turn], self.shares[turn]);
            for &(term, times) in &self.counts[turn] {
                add(gradient.row_mut(ROWS + term), &blame, times);
                gradient.0[direct(term)] += slope * times * early;
                gradient.0[direct(term) + 1] += slope * times * late;
            }
        }
    }
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], times: f32) {
    for at in 0..N {
        sums[at] += times * row[at];
    }
}
