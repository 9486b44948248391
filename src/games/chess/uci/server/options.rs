//! What `setoption` can set.

use std::time::Duration;

use super::searcher::Task;
use crate::games::chess::rules::{Elo, Level, Opponent};

enum Kind {
    /// The default, the least and the most.
    Spin([u16; 3], fn(&mut Options, u16)),
    Check(fn(&mut Options, bool)),
    ClearHash,
}

const OPTIONS: [(&str, Kind); 10] = [
    ("Hash", Kind::Spin([16, 1, 16_384], |options, size| options.megabytes = size.into())),
    ("Clear Hash", Kind::ClearHash),
    ("Threads", Kind::Spin([1, 1, 256], |options, count| options.threads = count.into())),
    ("MultiPV", Kind::Spin([1, 1, 256], |options, count| options.lines = count.into())),
    (
        "Move Overhead",
        Kind::Spin([30, 0, 5000], |options, time| {
            options.overhead = Duration::from_millis(time.into())
        }),
    ),
    // It tells a client that `go ponder` works. Nothing here depends on it.
    ("Ponder", Kind::Check(|_, _| {})),
    ("Level", Kind::Spin([8, 1, 8], |options, level| options.level = level as u8)),
    ("UCI_LimitStrength", Kind::Check(|options, is_on| options.limits_strength = is_on)),
    ("UCI_Elo", Kind::Spin([1500, Elo::LOWEST, Elo::HIGHEST], |options, elo| options.elo = elo)),
    ("UCI_Chess960", Kind::Check(|options, is_on| options.chess960 = is_on)),
];

#[derive(Clone, Copy, Default)]
pub struct Options {
    megabytes: usize,
    threads: usize,
    pub lines: usize,
    /// What each move loses on its way to the clock.
    pub overhead: Duration,
    pub chess960: bool,
    level: u8,
    limits_strength: bool,
    elo: u16,
}

impl Options {
    /// As they are declared.
    pub fn initial() -> Self {
        let mut options = Self::default();
        for (_, kind) in OPTIONS {
            if let Kind::Spin([default, ..], set) = kind {
                set(&mut options, default);
            }
        }
        options
    }

    pub fn strength(&self) -> Opponent {
        if self.limits_strength {
            Elo::nearest(self.elo.into()).into()
        } else {
            Level::nearest(self.level).into()
        }
    }

    /// Takes the words after `setoption`. A number out of range is brought into it.
    pub fn set(&mut self, words: &[&str]) -> Result<Option<Task>, String> {
        let mut parts =
            words.strip_prefix(&["name"]).unwrap_or(words).splitn(2, |word| *word == "value");
        let [name, value] = [(); 2].map(|()| parts.next().unwrap_or_default().join(" "));
        let option = OPTIONS.iter().find(|option| option.0.eq_ignore_ascii_case(&name));
        let (_, kind) = option.ok_or_else(|| format!("there is no option {name}"))?;
        let (refusal, size) = (format!("cannot set {name} to {value}"), self.size());
        match kind {
            Kind::Spin([_, least, most], set) => {
                let number: i64 = value.parse().or(Err(refusal))?;
                set(self, number.clamp((*least).into(), (*most).into()) as u16);
            }
            Kind::Check(set) => set(self, value.to_lowercase().parse().or(Err(refusal))?),
            Kind::ClearHash => return Ok(Some(Task::Forget)),
        }
        Ok((self.size() != size).then_some(Task::Rebuild(*self)))
    }

    /// The engine's megabytes and threads. A weak one starts afresh at every move, so it is small.
    pub fn size(&self) -> (usize, usize) {
        if self.strength() == Opponent::STRONGEST { (self.megabytes, self.threads) } else { (1, 1) }
    }
}

pub fn declarations() -> impl Iterator<Item = String> {
    OPTIONS.into_iter().map(|(name, kind)| match kind {
        Kind::Spin([default, least, most], _) => {
            format!("option name {name} type spin default {default} min {least} max {most}")
        }
        Kind::Check(_) => format!("option name {name} type check default false"),
        Kind::ClearHash => format!("option name {name} type button"),
    })
}
