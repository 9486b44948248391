//! Tunes the block solver's weights by self-play, with the cross-entropy method.
//!
//! `cargo run --release --example tune_blocks -- [GENERATIONS]` starts from the weights in use and
//! prints the next ones. Ordinary games last too long to compare many candidates, so these deal
//! the large pieces of Fair's top level without its promise that they fit.

use madang::internals::blocks::dealer;
use madang::internals::blocks::rules::board::{Board, Size};
use madang::internals::blocks::rules::rewards::TOP_LEVEL;
use madang::internals::blocks::solver::evaluation::Weights;
use madang::internals::blocks::solver::search::{Beam, search};
use madang::internals::random::{self, Random};
use rand::RngExt;

const CANDIDATES: usize = 24;
const ELITE: usize = 6;
const HANDS: u32 = 1500;
/// The share of the way that each generation moves towards its elite.
const LEARNING_RATE: f64 = 0.6;

/// What is believed about one weight.
#[derive(Clone, Copy)]
struct Belief {
    mean: f64,
    deviation: f64,
}

impl Belief {
    fn around(weight: i32) -> Self {
        let mean = f64::from(weight);
        Self { mean, deviation: 0.6 * mean.abs() + 10.0 }
    }

    /// The sum of twelve uniform numbers is as good as normal.
    fn sample(self, random: &mut Random) -> f64 {
        let normal = (0..12).map(|_| random.random::<f64>()).sum::<f64>() - 6.0;
        self.mean + self.deviation * normal
    }

    fn learn(&mut self, elite: &[f64]) {
        let average = |of: &dyn Fn(f64) -> f64| {
            elite.iter().map(|&value| of(value)).sum::<f64>() / elite.len() as f64
        };
        // Measured from the old mean, the spread stays wide while the mean is still on its way.
        let deviation = average(&|value| (value - self.mean).powi(2)).sqrt();
        self.deviation += LEARNING_RATE * (deviation - self.deviation);
        self.mean += LEARNING_RATE * (average(&|value| value) - self.mean);
    }
}

fn weights_of(values: &[f64]) -> Weights {
    let mut weights = Weights::TUNED;
    for (weight, value) in weights.quick.iter_mut().chain(&mut weights.slow).zip(values) {
        *weight = value.round() as i32;
    }
    weights
}

/// How many of a fixed run of hands could not be placed. Each loss starts a new board.
fn losses(weights: &Weights, seed: u64) -> u32 {
    let mut random = random::seeded(seed);
    let (mut board, mut losses) = (Board::empty(Size::Ten), 0);
    for _ in 0..HANDS {
        let shapes = dealer::blind_hand(&mut random, TOP_LEVEL).map(|piece| Some(piece.shape));
        let plan = search(board, shapes, weights, Beam::NARROW);
        losses += u32::from(!plan.is_complete);
        board = if plan.is_complete { plan.board } else { Board::empty(Size::Ten) };
    }
    losses
}

fn main() -> anyhow::Result<()> {
    let generations: u64 = std::env::args().nth(1).map_or(Ok(12), |count| count.parse())?;
    let start = Weights::TUNED.quick.into_iter().chain(Weights::TUNED.slow);
    let mut beliefs: Vec<Belief> = start.map(Belief::around).collect();
    let mut random = random::seeded(0);
    for generation in 1..=generations {
        let mut candidates: Vec<(u32, Vec<f64>)> = (0..CANDIDATES)
            .map(|_| {
                let values: Vec<f64> =
                    beliefs.iter().map(|belief| belief.sample(&mut random)).collect();
                (losses(&weights_of(&values), generation), values)
            })
            .collect();
        candidates.sort_by_key(|(losses, _)| *losses);
        for (index, belief) in beliefs.iter_mut().enumerate() {
            belief.learn(&Vec::from_iter(candidates[..ELITE].iter().map(|(_, all)| all[index])));
        }
        let means: Vec<f64> = beliefs.iter().map(|belief| belief.mean).collect();
        let median = candidates[CANDIDATES / 2].0;
        println!("{generation}: median {median} of {HANDS} hands lost, {:?}", weights_of(&means));
    }
    Ok(())
}
