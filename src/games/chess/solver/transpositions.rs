//! The transposition table: what earlier searches found out about a position.
//!
//! Threads share it with no lock. An entry's check mixes its key with its contents, so one that
//! two threads wrote at once is not recognised.

use std::io;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use memmap2::MmapMut;
use prefetch_index::prefetch_index;
use zerocopy::FromBytes;

use super::score::{DECISIVE, Score};
use crate::games::chess::rules::Move;

const WAYS: usize = 3;
const AGES: u8 = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    /// Only the evaluation is known.
    None,
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Finding {
    /// May be illegal, since two positions can share a check.
    pub best: Move,
    pub score: Score,
    pub evaluation: Score,
    pub depth: i32,
    pub bound: Bound,
    /// Whether the position has ever been on the best line.
    pub was_principal: bool,
}

impl Finding {
    /// Whether the score settles a search of this window.
    #[inline]
    pub fn settles(&self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::None => false,
            Bound::AtLeast => self.score >= beta,
            Bound::AtMost => self.score <= alpha,
            Bound::Exact => true,
        }
    }
}

/// From the lowest bits up: the move, score and evaluation in 16 each, the depth in 8, the bound
/// in 2, `was_principal`, and the age.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    #[inline]
    fn new(found: Finding, age: u8) -> Self {
        let flags = found.bound as u8 | u8::from(found.was_principal) << 2 | age << 3;
        let last = u16::from_le_bytes([found.depth as u8, flags]);
        let parts = [last, found.evaluation as u16, found.score as u16, found.best.pack()];
        Self(parts.into_iter().fold(0, |bits, part| bits << 16 | u64::from(part)))
    }

    #[inline]
    fn finding(self) -> Finding {
        let bounds = [Bound::None, Bound::AtLeast, Bound::AtMost, Bound::Exact];
        Finding {
            best: Move::unpack(self.0 as u16),
            score: ((self.0 >> 16) as i16).into(),
            evaluation: ((self.0 >> 32) as i16).into(),
            depth: self.depth(),
            bound: bounds[(self.0 >> 56) as usize & 3],
            was_principal: self.0 >> 58 & 1 == 1,
        }
    }

    fn depth(self) -> i32 {
        ((self.0 >> 48) as u8).into()
    }

    fn searches_ago(self, age: u8) -> i32 {
        (age.wrapping_sub((self.0 >> 59) as u8) % AGES).into()
    }

    fn check(self, key: u64) -> u16 {
        let folded = self.0 ^ self.0 >> 32;
        (key ^ folded ^ folded >> 16) as u16
    }
}

/// The entries, and then a word that holds their checks.
type Bucket = [AtomicU64; WAYS + 1];

/// Owns the memory of the table.
pub struct Storage {
    memory: MmapMut,
    /// 0 until the first search.
    age: u8,
}

impl Storage {
    pub fn new(megabytes: usize) -> io::Result<Self> {
        let memory = MmapMut::map_anon(megabytes.max(1) << 20)?;
        // With small pages most look-ups also miss the address cache. The system may decline.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Ok(Self { memory, age: 0 })
    }

    pub fn clear(&mut self) {
        if self.age > 0 {
            self.memory.fill(0);
        }
        self.age = 0;
    }

    /// The table for a new search, to which whatever was stored so far gives way.
    pub fn next_search(&mut self) -> Transpositions<'_> {
        self.age = self.age % AGES + 1;
        let buckets =
            <[Bucket]>::mut_from_bytes(&mut self.memory).expect("pages hold whole buckets");
        Transpositions { buckets, age: self.age % AGES }
    }
}

#[derive(Clone, Copy)]
pub struct Transpositions<'a> {
    buckets: &'a [Bucket],
    age: u8,
}

impl Transpositions<'_> {
    /// Starts fetching the key's entries from memory, which takes as long as a node.
    #[inline]
    pub fn expect(&self, key: u64) {
        prefetch_index(self.buckets, self.place(key));
    }

    #[inline]
    pub fn find(&self, key: u64, ply: usize) -> Option<Finding> {
        let found = look_up(&self.buckets[self.place(key)], key)?.1.finding();
        Some(Finding { score: shift_mate(found.score, -(ply as Score)), ..found })
    }

    #[inline]
    pub fn store(&self, key: u64, ply: usize, mut found: Finding) {
        let bucket = &self.buckets[self.place(key)];
        let way = if let Some((way, old)) = look_up(bucket, key) {
            let is_much_deeper = old.searches_ago(self.age) == 0 && old.depth() > found.depth + 3;
            if is_much_deeper && found.bound != Bound::Exact {
                return;
            } else if found.best == Move::NULL {
                found.best = old.finding().best;
            }
            way
        } else {
            let worth = |entry: Entry| match entry.0 {
                0 => i32::MIN,
                _ => entry.depth() - 4 * entry.searches_ago(self.age),
            };
            let rank = |way: usize| (worth(Entry(bucket[way].load(Relaxed))), way);
            (1..WAYS).fold(rank(0), |least, way| least.min(rank(way))).1
        };
        found.score = shift_mate(found.score, ply as Score);
        let entry = Entry::new(found, self.age);
        let others = bucket[WAYS].load(Relaxed) & !(0xffff << (16 * way));
        bucket[way].store(entry.0, Relaxed);
        bucket[WAYS].store(others | u64::from(entry.check(key)) << (16 * way), Relaxed);
    }

    #[inline]
    fn place(&self, key: u64) -> usize {
        (((key >> 32) * self.buckets.len() as u64) >> 32) as usize
    }
}

#[inline]
fn look_up(bucket: &Bucket, key: u64) -> Option<(usize, Entry)> {
    let checks = bucket[WAYS].load(Relaxed);
    let mut entries = (0..WAYS).map(|way| (way, Entry(bucket[way].load(Relaxed))));
    entries.find(|(way, entry)| entry.check(key) == (checks >> (16 * way)) as u16 && entry.0 != 0)
}

/// The search counts a mate from its root, and the table from the position itself.
#[inline]
fn shift_mate(score: Score, plies: Score) -> Score {
    if score.abs() > DECISIVE { score + score.signum() * plies } else { score }
}
