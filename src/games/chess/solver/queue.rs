//! The moves of one position, handed out best first. Most searches end after one or two, so each
//! kind of move is only listed when its turn comes, and nothing is sorted.

use multiversion::multiversion;

use super::exchange;
use super::history::{History, Recent, Trace};
use super::threats::{Threats, checking_squares, is_quiet, mover};
use crate::games::chess::rules::{Move, Position, Role, Wanted};

/// So many keys are compared at once.
const LANES: usize = 8;
/// A count is a byte, which is more than any game reaches. The last lanes are filled up.
const MOST_MOVES: usize = 256 + LANES;

/// Where a move came from, in the order of their turns.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The best move of an earlier search.
    #[default]
    Known,
    /// Captures and promotions that lose no material.
    Winning,
    /// The quiet move that last refuted something at this ply.
    Killer,
    Quiet,
    Losing,
}

/// What the ranking goes by.
pub struct Outlook<'a> {
    pub position: &'a Position,
    pub threats: Threats,
    pub recent: Recent,
}

impl<'a> Outlook<'a> {
    pub fn at_root(position: &'a Position) -> Self {
        Self { position, threats: Threats::of(position), recent: Recent::default() }
    }

    #[inline]
    pub fn trace(&self, step: Move) -> Trace {
        if is_quiet(self.position, step) {
            Trace::quiet(self.position, step, self.threats.all)
        } else {
            Trace::forcing(self.position, step)
        }
    }
}

pub struct Queue {
    stage: Stage,
    is_listed: bool,
    skips_quiet: bool,
    /// Packed moves, as are the next.
    known: u16,
    killer: u16,
    /// Each move under its rank, so that the next is the greatest below the last.
    keys: [i32; MOST_MOVES],
    count: u8,
    last_key: i32,
    losing: Vec<Move>,
}

impl Default for Queue {
    fn default() -> Self {
        Self {
            stage: Stage::Known,
            is_listed: false,
            skips_quiet: false,
            known: 0,
            killer: 0,
            keys: [0; MOST_MOVES],
            count: 0,
            last_key: 0,
            losing: Vec::new(),
        }
    }
}

impl Queue {
    #[inline]
    pub fn start(&mut self, known: Move, killer: Option<Move>) {
        (self.stage, self.is_listed, self.skips_quiet) = (Stage::Known, false, false);
        (self.known, self.killer) = (known.pack(), killer.map_or(0, Move::pack));
        self.losing.clear();
    }

    #[inline]
    pub fn skip_quiet(&mut self) {
        self.skips_quiet = true;
    }

    #[inline(always)]
    fn next(&mut self, history: &History, outlook: &Outlook) -> Option<(Stage, Move)> {
        let position = outlook.position;
        if self.stage == Stage::Known {
            self.stage = Stage::Winning;
            if self.known != 0 && position.is_legal(Move::unpack(self.known)) {
                return Some((Stage::Known, Move::unpack(self.known)));
            }
        }
        if self.stage == Stage::Winning {
            if !self.is_listed {
                self.list_forcing(history, outlook);
            }
            while let Some(step) = self.pop() {
                let is_minor_promotion = step.promotion.is_some_and(|role| role != Role::Queen);
                if !is_minor_promotion && exchange::wins(position, step, -20) {
                    return Some((Stage::Winning, step));
                }
                self.losing.push(step);
            }
            self.losing.reverse();
            (self.stage, self.is_listed) = (Stage::Quiet, false);
            let killer = Move::unpack(self.killer);
            let is_new = !self.skips_quiet && self.killer != 0 && self.killer != self.known;
            if is_new && is_quiet(position, killer) && position.is_legal(killer) {
                return Some((Stage::Killer, killer));
            }
            self.killer = 0;
        }
        if !self.skips_quiet {
            if !self.is_listed {
                self.list_quiet(history, outlook);
            }
            if let Some(step) = self.pop() {
                return Some((Stage::Quiet, step));
            }
            self.skips_quiet = true;
        }
        self.losing.pop().map(|step| (Stage::Losing, step))
    }

    #[inline(always)]
    fn list_forcing(&mut self, history: &History, &Outlook { position, recent, .. }: &Outlook) {
        self.list(
            position,
            Wanted::Forcing,
            0,
            #[inline(always)]
            |step| {
                let trace = Trace::forcing(position, step);
                let gain = trace.prey.map_or(0, exchange::worth)
                    + step.promotion.map_or(0, exchange::worth);
                4 * gain + history.merit(trace, recent) / 16 - mover(position, step) as i32
            },
        );
    }

    #[inline(always)]
    fn list_quiet(
        &mut self,
        history: &History,
        &Outlook { position, ref threats, recent }: &Outlook,
    ) {
        let checks = checking_squares(position);
        self.list(
            position,
            Wanted::Quiet,
            self.killer,
            #[inline(always)]
            |step| {
                let role = mover(position, step) as usize;
                let danger = threats.by_cheaper[role];
                let escape = i32::from(danger.has(step.from)) - i32::from(danger.has(step.to));
                let is_safe_check = (checks[role] & !threats.all).has(step.to);
                history.merit(Trace::quiet(position, step, threats.all), recent) / 4
                    + escape * (3000 + 1000 * role as i32)
                    + 2400 * i32::from(is_safe_check)
            },
        );
    }

    /// A rank must fit in 16 bits.
    #[inline(always)]
    fn list(
        &mut self,
        position: &Position,
        wanted: Wanted,
        tried: u16,
        rank: impl Fn(Move) -> i32,
    ) {
        let mut count = 0_u8;
        position.each_move(
            wanted,
            #[inline(always)]
            |step| {
                self.keys[usize::from(count)] = step.pack().into();
                count = count.saturating_add(1);
            },
        );
        let (keys, rest) = self.keys.split_at_mut(count.into());
        rest[..LANES].fill(i32::MIN);
        for key in keys {
            let packed = *key as u16;
            let is_tried = packed == self.known || packed == tried;
            *key = if is_tried { i32::MIN } else { rank(Move::unpack(packed)) << 16 | *key };
        }
        (self.count, self.is_listed, self.last_key) = (count, true, i32::MAX);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Move> {
        let mut best = [i32::MIN; LANES];
        for keys in &self.keys.as_chunks::<LANES>().0[..usize::from(self.count).div_ceil(LANES)] {
            for at in 0..LANES {
                best[at] = best[at].max(if keys[at] < self.last_key { keys[at] } else { i32::MIN });
            }
        }
        self.last_key = best.into_iter().fold(i32::MIN, i32::max);
        (self.last_key != i32::MIN).then(|| Move::unpack(self.last_key as u16))
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn next_move(
    queue: &mut Queue,
    history: &History,
    outlook: &Outlook<'_>,
) -> Option<(Stage, Move)> {
    queue.next(history, outlook)
}
