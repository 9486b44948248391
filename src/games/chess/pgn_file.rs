//! Opens a PGN file as a stream of games, however it was packed and encoded, and reads them on
//! every core.

use std::collections::VecDeque;
use std::io::BufRead;
use std::path::Path;
use std::thread::{self, ScopedJoinHandle};

use super::pgn::{Cutter, Cutting};
use super::solver::STACK_BYTES;
use crate::store::files::{self, MEGABYTE};
use crate::store::packed::{self, Unpacked};
use crate::text::{Text, decode, texts};

const LARGEST: u64 = 4000 * MEGABYTE;
/// A few milliseconds of work: far more than a thread costs, and too little to wait for.
const BATCH_BYTES: usize = 1 << 18;
const MOST_THREADS: usize = 16;

texts! {
    pub NO_GAMES = "the file holds no game", "파일에 대국이 없습니다";
    NOT_TEXT = "the file is not text; unpack it first, unless it is .gz or .zst", "텍스트 파일이 아닙니다. .gz나 .zst가 아닌 압축 파일은 먼저 풀어 주세요";
}

pub type Games = Cutter<decode::Stream<Unpacked>>;

/// Once the games run out, ask [`Cutter::failure`] whether the file did too.
pub fn open(path: &Path) -> Result<Games, Text> {
    let mut input = decode::Stream::new(packed::open(path, LARGEST)?);
    if input.fill_buf().map_err(files::cause)?.iter().take(1024).any(|byte| *byte == 0) {
        return Err(NOT_TEXT);
    }
    Ok(Cutter::new(input))
}

/// Does `work` on batches of games side by side, and hands the results to `take` in their order.
pub fn in_batches<T: Send, E>(
    mut games: impl Iterator<Item = Cutting>,
    work: impl Fn(Vec<Cutting>) -> T + Sync,
    take: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let batches = std::iter::from_fn(|| {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while bytes < BATCH_BYTES
            && let Some(game) = games.next()
        {
            bytes += size_of::<Cutting>() + game.text.as_ref().map_or(0, Vec::len);
            batch.push(game);
        }
        (!batch.is_empty()).then_some(batch)
    });
    side_by_side(batches, 2 * cores() + 1, work, take)
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS)
}

/// Does `work` on so many items at once, and hands the results to `take` in their order.
pub fn side_by_side<I: Send, T: Send, E>(
    items: impl Iterator<Item = I>,
    at_once: usize,
    work: impl Fn(I) -> T + Sync,
    mut take: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let mut finish = |job: ScopedJoinHandle<T>| {
        take(job.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    };
    thread::scope(|scope| {
        let mut running = VecDeque::new();
        for item in items {
            let job =
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || work(item));
            running.push_back(job.expect("the system has room for one more thread"));
            if running.len() >= at_once {
                running.pop_front().map_or(Ok(()), &mut finish)?;
            }
        }
        running.into_iter().try_for_each(finish)
    })
}

/// Whether a file is PGN, by its name or by how it starts.
pub fn is_pgn(path: &Path, start: &str) -> bool {
    let start = start.trim_start();
    let has_tag =
        start.strip_prefix('[').and_then(|rest| rest.split_once(" \"")).is_some_and(|(name, _)| {
            !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric())
        });
    packed::has_extension(path, "pgn") || has_tag || start.starts_with("1.")
}
