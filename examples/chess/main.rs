//! Measures and trains the chess engine. These take minutes, so they are no part of `cargo bench`.

mod game;
mod matches;
mod model;
mod puzzles;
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
    /// Find tactics puzzles in the computer's games against itself
    Mine(puzzles::mining::Order),
    /// Give mined puzzles their themes and ratings, and write the set that ships
    Rate(puzzles::rating::Order),
    /// Compare the motifs that we find with a Lichess puzzle file's themes
    Themes(puzzles::themes::Comparison),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Match(fixture) => matches::play(&fixture),
        Task::Tactics(suite) => tactics::solve(&suite),
        Task::SelfPlay(order) => self_play::write(&order),
        Task::Train(course) => training::train(&course),
        Task::Mine(order) => puzzles::mining::mine(&order),
        Task::Rate(order) => puzzles::rating::rate(&order),
        Task::Themes(comparison) => puzzles::themes::compare(&comparison),
    }
}
