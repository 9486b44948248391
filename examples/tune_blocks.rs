//! Tunes the block solver's weights by self-play, with the cross-entropy method.
//!
//! `cargo run --release --example tune_blocks -- [GENERATIONS]` starts from the weights in use and
//! prints the next ones. The solver loses too seldom for losses to rank many candidates, so they
//! play with larger pieces, and are judged by how many test hands their boards could not take.

use madang::internals::blocks::generator;
use madang::internals::blocks::rules::board::{Board, Size};
use madang::internals::blocks::rules::fit::{Shapes, is_placeable};
use madang::internals::blocks::rules::rewards::TOP_LEVEL;
use madang::internals::blocks::solver::evaluation::Weights;
use madang::internals::blocks::solver::search::{Beam, search};
use madang::internals::random::{self, Random};
use rand::RngExt;

const CANDIDATES: usize = 24;
const ELITE: usize = 6;
const HANDS: usize = 1200;
const PLAYED_LEVEL: u32 = 6;
const TEST_HANDS: usize = 64;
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
        Self { mean, deviation: 0.6 * mean.abs() + 20.0 }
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
    for (weight, value) in weights.quick.iter_mut().chain([&mut weights.deadly_hand]).zip(values) {
        *weight = value.round() as i32;
    }
    weights
}

/// The hands that all candidates of a generation play, and those that their boards are tested with.
struct Trial {
    played: Vec<Shapes>,
    tests: Vec<Shapes>,
}

impl Trial {
    fn new(random: &mut Random) -> Self {
        let mut hands = |count, level| {
            let mut hand = || generator::blind_hand(random, level).map(|piece| Some(piece.shape));
            (0..count).map(|_| hand()).collect()
        };
        Self { played: hands(HANDS, PLAYED_LEVEL), tests: hands(TEST_HANDS, TOP_LEVEL) }
    }

    /// Square roots keep one unlucky stretch from deciding. Each loss starts a new board.
    fn danger(&self, weights: &Weights) -> f64 {
        let (mut board, mut danger) = (Board::empty(Size::Ten), 0.0);
        for &shapes in &self.played {
            let plan = &search(board, shapes, weights, Beam::NARROW)[0];
            let fails = |hand: &&Shapes| !(plan.is_complete && is_placeable(plan.board, **hand));
            danger += (self.tests.iter().filter(fails).count() as f64).sqrt();
            board = if plan.is_complete { plan.board } else { Board::empty(Size::Ten) };
        }
        danger
    }
}

fn main() -> anyhow::Result<()> {
    let generations: u64 = std::env::args().nth(1).map_or(Ok(12), |count| count.parse())?;
    let start = Weights::TUNED.quick.into_iter().chain([Weights::TUNED.deadly_hand]);
    let mut beliefs: Vec<Belief> = start.map(Belief::around).collect();
    let mut random = random::seeded(0);
    for generation in 1..=generations {
        let trial = Trial::new(&mut random);
        let mut candidates: Vec<(f64, Vec<f64>)> = (0..CANDIDATES)
            .map(|_| {
                let values: Vec<f64> =
                    beliefs.iter().map(|belief| belief.sample(&mut random)).collect();
                (trial.danger(&weights_of(&values)), values)
            })
            .collect();
        candidates.sort_by(|one, other| one.0.total_cmp(&other.0));
        for (index, belief) in beliefs.iter_mut().enumerate() {
            belief.learn(&Vec::from_iter(candidates[..ELITE].iter().map(|(_, all)| all[index])));
        }
        let means: Vec<f64> = beliefs.iter().map(|belief| belief.mean).collect();
        let median = candidates[CANDIDATES / 2].0;
        println!("{generation}: median danger {median:.0}, {:?}", weights_of(&means));
    }
    Ok(())
}
