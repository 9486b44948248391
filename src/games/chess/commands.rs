//! The subcommands of `madang chess`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::pgn::{Broken, Cutting};
use super::rules::Position;
use super::{pgn_file, puzzle_list, uci};
use crate::contract::output;
use crate::store::files;
use crate::text::{Lang, texts};

texts! {
    LEFT_OUT = "{0} of {1} {1|game|games} could not be read", "대국 {1}개 중 {0}개를 읽지 못했습니다";
}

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
    /// Run the built-in engine for a program that speaks UCI
    Uci,
}

pub fn run(command: Command, lang: Lang) -> Result<()> {
    match command {
        Command::Perft { depth, fen, chess960 } => perft(depth, fen, chess960),
        Command::Pgn { file } => pgn(&file, lang),
        Command::Puzzles(order) => puzzle_list::print(&order, lang),
        Command::Uci => Ok(uci::serve()?),
    }
}

fn perft(depth: u8, fen: Option<String>, chess960: bool) -> Result<()> {
    let position =
        fen.map_or(Ok(Position::standard()), |fen| Position::from_fen(&fen, chess960))?;
    let mut total = u64::from(depth == 0);
    for step in position.moves().into_iter().filter(|_| depth > 0) {
        let nodes = position.after(step).perft(depth - 1);
        writeln!(io::stdout(), "{}: {nodes}", position.uci(step, chess960))?;
        total += nodes;
    }
    Ok(writeln!(io::stdout(), "{total}")?)
}

fn pgn(file: &Path, lang: Lang) -> Result<()> {
    let named = |cause| files::named(file, cause);
    let (mut reader, mut out) = (pgn_file::open(file).map_err(named)?, io::stdout().lock());
    let (mut games, mut broken) = (0_usize, 0_usize);
    pgn_file::in_batches(reader.by_ref(), tidy, |batch| {
        (games, broken) = (games + batch.games, broken + batch.broken);
        batch.faults.into_iter().for_each(|fault| output::message(named(fault.into()).get(lang)));
        out.write_all(batch.text.as_bytes())
    })?;
    out.flush()?;
    if let Some(error) = reader.failure() {
        return Err(named(files::cause(error)).into());
    }
    match (games, broken) {
        (0, _) => Err(named(pgn_file::NO_GAMES).into()),
        (_, 0) => Ok(()),
        _ => Err(named(LEFT_OUT.with(&[&broken, &games])).into()),
    }
}

/// Some games as standard PGN.
#[derive(Default)]
struct Tidied {
    text: String,
    games: usize,
    broken: usize,
    /// Those of the broken games, and the warnings about the others.
    faults: Vec<Broken>,
}

fn tidy(games: Vec<Cutting>) -> Tidied {
    let mut tidied = Tidied { games: games.len(), ..Tidied::default() };
    for game in games {
        match game.read() {
            Ok(record) => {
                record.write(&mut tidied.text);
                tidied.text.push('\n');
                tidied.faults.extend(record.warnings);
            }
            Err(fault) => {
                tidied.broken += 1;
                tidied.faults.push(fault);
            }
        }
    }
    tidied
}
