//! Measures and trains the chess engine. These take minutes, so they are no part of `cargo bench`.

mod game;
mod matches;
mod model;
mod sample;
mod self_play;
mod tactics;
mod training;

use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Play two engines against each other, each opening with both colours
    Match(matches::Fixture),
    /// Solve the positions of an EPD file with `bm` operations, such as Win At Chess
    Tactics(tactics::Suite),
    /// Add the quiet positions of games against itself to a file, until stopped or full
    SelfPlay(self_play::Order),
    /// Fit the network to self-play, and write network.bin
    Train(training::Course),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Match(fixture) => matches::play(&fixture),
        Task::Tactics(suite) => tactics::solve(&suite),
        Task::SelfPlay(order) => self_play::write(&order),
        Task::Train(course) => training::train(&course),
    }
}
