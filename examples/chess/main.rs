//! Measures and tunes the chess engine. These take minutes, so they are no part of `cargo bench`.

mod matches;
mod sample;
mod self_play;
mod tactics;
mod training;

use std::path::PathBuf;
use std::time::Duration;

use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Play the top level against a UCI engine that is held to a rating
    Match {
        engine: PathBuf,
        #[arg(long, default_value_t = 2500)]
        elo: u32,
        #[arg(long, default_value_t = 100)]
        games: u64,
        /// Milliseconds a move, for each side
        #[arg(long, default_value_t = 100)]
        time: u64,
    },
    /// Play each level against the one below
    Ladder {
        #[arg(long, default_value_t = 40)]
        games: u64,
        /// Milliseconds a move, at most
        #[arg(long, default_value_t = 100)]
        time: u64,
    },
    /// Solve the positions of an EPD file with `bm` operations, such as Win At Chess
    Tactics {
        file: PathBuf,
        /// Milliseconds a position
        #[arg(long, default_value_t = 1000)]
        time: u64,
    },
    /// Print quiet positions from self-play in binary, each with its score and its game's result
    SelfPlay {
        #[arg(long, default_value_t = 0)]
        seed: u64,
        #[arg(long, default_value_t = 2000)]
        games: u64,
        #[arg(long, default_value_t = 250)]
        nodes: u64,
    },
    /// Fit the network to the output of self-play, and print network.bin
    Train(training::Course),
}

fn main() -> anyhow::Result<()> {
    let milliseconds = Duration::from_millis;
    match Task::parse() {
        Task::Match { engine, elo, games, time } => {
            matches::against(&engine, elo, games, milliseconds(time))
        }
        Task::Ladder { games, time } => matches::ladder(games, milliseconds(time)),
        Task::Tactics { file, time } => tactics::solve(&file, milliseconds(time)),
        Task::SelfPlay { seed, games, nodes } => self_play::write(seed..seed + games, nodes),
        Task::Train(course) => training::train(&course),
    }
}
