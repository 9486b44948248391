//! The player's strength, as the games against the built-in engine show it.

use serde::{Deserialize, Serialize};

use super::rules::{Elo, Opponent};

/// Low, so that a newcomer starts by winning.
const FIRST_GUESS: f64 = 800.0;
/// The most that one game moves the estimate: much at first, and never less than the last.
const FIRST_SWING: f64 = 500.0;
const LAST_SWING: f64 = 60.0;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct RatedGame {
    /// With the opponent's rating, it tells one game from another.
    pub seed: u64,
    pub against: u16,
    /// The player's: 0, 1 or 2.
    pub half_points: u8,
}

impl RatedGame {
    fn is(&self, other: &Self) -> bool {
        (self.seed, self.against) == (other.seed, other.against)
    }
}

/// What one game did to the player's rating.
#[derive(Clone, Copy)]
pub struct Shift {
    pub before: i64,
    pub after: i64,
}

/// In the order played.
#[derive(Default, Serialize, Deserialize)]
pub struct RatedGames(Vec<RatedGame>);

impl RatedGames {
    /// Only a game's first ending counts, however it goes on after an undo.
    pub fn add(&mut self, game: RatedGame) {
        if !self.0.iter().any(|old| old.is(&game)) {
            self.0.push(game);
        }
    }

    /// To the nearest ten, once there is a game to go by.
    pub fn rating(&self) -> Option<i64> {
        (!self.0.is_empty()).then(|| estimate(&self.0))
    }

    /// An opponent that the player should beat about half the time.
    pub fn equal(&self) -> Opponent {
        Elo::nearest(estimate(&self.0)).into()
    }

    /// Whether or not the game was added yet. `None` if it had another ending first.
    pub fn shift(&self, game: RatedGame) -> Option<Shift> {
        let (earlier, later) =
            self.0.split_at(self.0.iter().take_while(|old| !old.is(&game)).count());
        later.first().is_none_or(|first| first.half_points == game.half_points).then(|| Shift {
            before: estimate(earlier),
            after: estimate(&[earlier, &[game]].concat()),
        })
    }
}

fn estimate(games: &[RatedGame]) -> i64 {
    let rating = (0..).zip(games).fold(FIRST_GUESS, |rating, (earlier, game)| {
        let expected = expected_score(rating, game.against);
        let swing = (FIRST_SWING * 0.88_f64.powi(earlier)).max(LAST_SWING);
        rating + swing * (f64::from(game.half_points.min(2)) / 2.0 - expected)
    });
    (rating / 10.0).round() as i64 * 10
}

/// From 0 to 1, by Elo's formula.
pub fn expected_score(rating: f64, against: u16) -> f64 {
    1.0 / (1.0 + 10_f64.powf((f64::from(against) - rating) / 400.0))
}
