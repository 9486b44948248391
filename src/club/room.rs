//! A room: one game among members, from the wait for players to its end.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::name::Name;
use crate::contract::club::{Bout, Offer, Pace, Seat};
use crate::store::records::{Score, Verdict};

/// Chosen by whoever opens the room, so that asking twice opens it once.
pub type RoomId = u64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub id: RoomId,
    pub game: String,
    /// The owner first while it waits; in a duel, by seat.
    pub players: Vec<Name>,
    pub stage: Stage,
    pub touched: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    /// With a guest it is a challenge, which nobody else can take up.
    Waiting {
        pace: Option<Pace>,
        guest: Option<Name>,
    },
    Duel(Match),
    Race(Race),
    /// Called off or cleared away.
    Closed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    pub bout: Bout,
    /// Counts moves and takebacks. A wish names it, so that one sent twice or late does nothing.
    pub version: u32,
    pub offer: Option<(Seat, Offer)>,
    /// Before the game, and what its end added to the first seat's.
    pub ratings: [i32; 2],
    pub gain: i32,
    pub rematch: Option<RoomId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Race {
    /// The `state` of a save with no move in it.
    pub deal: String,
    /// Those who have finished.
    pub results: Vec<(Name, Merit)>,
}

/// A result that the host has checked.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Merit {
    pub verdict: Verdict,
    pub score: Score,
    /// With a hint, an undo or other help.
    pub is_marked: bool,
}

impl Room {
    pub fn seat(&self, name: &Name) -> Option<Seat> {
        Seat::BOTH.get(self.players.iter().position(|player| player == name)?).copied()
    }

    /// Those who hear of every change without asking.
    pub fn party(&self) -> impl Iterator<Item = &Name> {
        let guest =
            if let Stage::Waiting { guest, .. } = &self.stage { guest.as_ref() } else { None };
        self.players.iter().chain(guest)
    }

    pub fn has_ended(&self) -> bool {
        match &self.stage {
            Stage::Waiting { .. } => false,
            Stage::Duel(duel) => duel.bout.end.is_some(),
            Stage::Race(race) => race.results.len() >= self.players.len(),
            Stage::Closed => true,
        }
    }

    /// What the other seat of a duel offers this member.
    pub fn offer_to(&self, name: &Name) -> Option<Offer> {
        let Stage::Duel(Match { offer: Some((from, offer)), .. }) = self.stage else { return None };
        (self.seat(name) == Some(!from)).then_some(offer)
    }

    /// Whether it waits for this member to do something.
    pub fn awaits(&self, name: &Name) -> bool {
        match &self.stage {
            Stage::Waiting { guest, .. } => guest.as_ref() == Some(name),
            Stage::Duel(Match { bout, .. }) => {
                bout.end.is_none() && self.seat(name) == Some(bout.turn())
            }
            Stage::Race(race) => self.players.contains(name) && race.merit(name).is_none(),
            Stage::Closed => false,
        }
    }
}

impl Race {
    pub fn merit(&self, name: &Name) -> Option<Merit> {
        self.results.iter().find(|result| result.0 == *name).map(|result| result.1)
    }
}

/// Best first, with each one's rank. Marked results follow, ranked among themselves.
pub fn ranked(mut results: Vec<(Name, Merit)>) -> Vec<(usize, Name, Merit)> {
    let order =
        |merit: &Merit| (merit.is_marked, std::cmp::Reverse((merit.verdict, merit.score.worth())));
    results.sort_by_key(|(_, merit)| order(merit));
    let rank = |own: &Merit| {
        let ahead = results.partition_point(|(_, other)| order(other) < order(own));
        1 + ahead - results.partition_point(|(_, other)| own.is_marked && !other.is_marked)
    };
    results.iter().map(|(name, merit)| (rank(merit), name.clone(), *merit)).collect()
}
