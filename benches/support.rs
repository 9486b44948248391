//! Timing with percentiles, which is how the targets are stated.

use std::hint::black_box;
use std::time::{Duration, Instant};

pub fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

pub fn percentile<T: Ord + Copy>(samples: &[T], percent: usize) -> T {
    let mut sorted = samples.to_vec();
    sorted.sort();
    sorted[(sorted.len() * percent).div_ceil(100).max(1) - 1]
}

/// Prints the median, p99 and slowest of the samples.
pub fn report(name: &str, samples: &[Duration]) {
    let [median, p99, slowest] = [50, 99, 100].map(|percent| percentile(samples, percent));
    figure(
        name,
        &format!("median {median:.2?}, p99 {p99:.2?}, max {slowest:.2?} ({} runs)", samples.len()),
    );
}

pub fn figure(name: &str, value: &str) {
    println!("  {name:<44} {value}");
}
