//! The subcommands of `madang chess`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::rules::Position;
use super::{file_commands, puzzle_list, uci};
use crate::text::Lang;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count the move sequences of a length: one line for each first move, then the total
    Perft {
        /// The length, in plies
        #[arg(value_parser = clap::value_parser!(u8).range(..=15))]
        depth: u8,
        /// The position to count from [default: the start]
        #[arg(long)]
        fen: Option<String>,
        /// Castle by the rules of Chess960
        #[arg(long)]
        chess960: bool,
    },
    /// Print every game of a file as standard PGN, and name those that cannot be read
    Pgn {
        /// A PGN file, perhaps packed as .gz or .zst; - for standard input
        file: PathBuf,
    },
    /// Print tactics puzzles with their solutions, ratings and themes
    Puzzles(puzzle_list::Order),
    /// Mark and explain the errors in every game of a file, and print it as annotated PGN
    Review {
        /// A PGN file, perhaps packed as .gz or .zst; - for standard input
        file: PathBuf,
        /// Print one JSON object a game instead
        #[arg(long)]
        json: bool,
    },
    /// Run the built-in engine for a program that speaks UCI
    Uci,
}

pub fn run(command: Command, lang: Lang) -> Result<()> {
    match command {
        Command::Perft { depth, fen, chess960 } => perft(depth, fen, chess960),
        Command::Pgn { file } => file_commands::pgn(&file, lang),
        Command::Review { file, json } => file_commands::review(&file, json, lang),
        Command::Puzzles(order) => puzzle_list::print(&order, lang),
        Command::Uci => Ok(uci::serve()?),
    }
}

fn perft(depth: u8, fen: Option<String>, chess960: bool) -> Result<()> {
    let position =
        fen.map_or(Ok(Position::standard()), |fen| Position::from_fen(&fen, chess960))?;
    let mut total = u64::from(depth == 0);
    for step in if depth > 0 { position.moves() } else { Vec::new() } {
        let nodes = position.after(step).perft(depth - 1);
        writeln!(io::stdout(), "{}: {nodes}", position.uci(step, chess960))?;
        total += nodes;
    }
    Ok(writeln!(io::stdout(), "{total}")?)
}
