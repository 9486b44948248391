//! Undo, redo, saving and replay for every turn-based game.

use std::fmt::Display;

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::timeline::{Timeline, Travel};

/// A state is kept after this many moves, so that going back never replays a long game.
const CHECKPOINT_EVERY: usize = 32;

/// A game's state between moves.
pub trait Rules: Clone {
    /// Everything that was dealt.
    type Setup: Clone + Serialize + DeserializeOwned;
    type Move: Clone + Serialize + DeserializeOwned;
    type Error: Display;

    /// Refuses a setup that could not have been dealt: it may come from an edited file.
    fn start(setup: &Self::Setup) -> Result<Self, Self::Error>;

    /// The state after a move, or why it is illegal.
    fn apply(&self, setup: &Self::Setup, step: &Self::Move) -> Result<Self, Self::Error>;
}

/// A setup and legal moves. It can only be built, or read from a save, by playing them.
#[derive(Clone)]
pub struct History<R: Rules> {
    setup: R::Setup,
    /// Those from `played` on are undone.
    moves: Vec<R::Move>,
    played: usize,
    state: R,
    checkpoints: Vec<R>,
    revision: u64,
}

impl<R: Rules> History<R> {
    pub fn new(setup: R::Setup) -> Result<Self, R::Error> {
        let state = R::start(&setup)?;
        let checkpoints = vec![state.clone()];
        Ok(Self { setup, moves: Vec::new(), played: 0, checkpoints, state, revision: 0 })
    }

    pub fn setup(&self) -> &R::Setup {
        &self.setup
    }

    pub fn state(&self) -> &R {
        &self.state
    }

    /// The moves that are not undone.
    pub fn moves(&self) -> &[R::Move] {
        &self.moves[..self.played]
    }

    /// The move that a redo would play.
    pub fn undone(&self) -> Option<&R::Move> {
        self.moves.get(self.played)
    }

    /// Plays a move, and forgets those that were undone.
    pub fn play(&mut self, step: R::Move) -> Result<(), R::Error> {
        self.state = self.state.apply(&self.setup, &step)?;
        self.forget_undone();
        self.moves.push(step);
        self.played += 1;
        self.revision += 1;
        if self.played.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.state.clone());
        }
        Ok(())
    }

    pub fn undo(&mut self) -> bool {
        self.played > 0 && self.seek(self.played - 1)
    }

    pub fn redo(&mut self) -> bool {
        self.seek(self.played + 1)
    }

    pub fn restart(&mut self) {
        self.seek(0);
        self.forget_undone();
    }

    /// Undoes or redoes until `played` moves stand, if there are so many.
    pub fn seek(&mut self, played: usize) -> bool {
        let Some(state) = self.state_after(played) else { return false };
        (self.state, self.played) = (state, played);
        self.revision += 1;
        true
    }

    /// The state after the first `count` moves, undone ones included.
    pub fn state_after(&self, count: usize) -> Option<R> {
        let checkpoint = self.checkpoints.get(count / CHECKPOINT_EVERY)?.clone();
        let rest = self.moves.get(count - count % CHECKPOINT_EVERY..count)?;
        rest.iter().try_fold(checkpoint, |state, step| state.apply(&self.setup, step).ok())
    }

    fn forget_undone(&mut self) {
        self.moves.truncate(self.played);
        self.checkpoints.truncate(self.played / CHECKPOINT_EVERY + 1);
    }
}

impl<R: Rules> Timeline for History<R> {
    fn played(&self) -> usize {
        self.played
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn travel(&mut self, travel: Travel) -> bool {
        match travel {
            Travel::Undo => self.undo(),
            Travel::Redo => self.redo(),
            Travel::Seek(played) => self.seek(played),
            Travel::Restart => {
                self.restart();
                true
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Stored<Setup, Moves> {
    setup: Setup,
    moves: Moves,
    played: usize,
}

impl<R: Rules> Serialize for History<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { setup: &self.setup, moves: &self.moves, played: self.played }.serialize(serializer)
    }
}

impl<'de, R: Rules> Deserialize<'de> for History<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::<R::Setup, Vec<R::Move>>::deserialize(deserializer)?;
        let mut history = Self::new(stored.setup).map_err(D::Error::custom)?;
        for (number, step) in (1..).zip(stored.moves) {
            history
                .play(step)
                .map_err(|why| D::Error::custom(format!("move {number} is illegal: {why}")))?;
        }
        if !history.seek(stored.played) {
            return Err(D::Error::custom("more moves are played than listed"));
        }
        Ok(history)
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::kit::random;

    /// Adds numbers up; zero is illegal.
    #[derive(Clone)]
    struct Sum(u32);

    impl Rules for Sum {
        type Setup = u32;
        type Move = u32;
        type Error = &'static str;

        fn start(setup: &u32) -> Result<Self, Self::Error> {
            Ok(Self(*setup))
        }

        fn apply(&self, _: &u32, step: &u32) -> Result<Self, Self::Error> {
            if *step == 0 { Err("zero") } else { Ok(Self(self.0 + step)) }
        }
    }

    #[test]
    fn it_agrees_with_two_plain_stacks_across_saves() {
        let mut random = random::seeded(1);
        let mut history = History::<Sum>::new(7).unwrap();
        let (mut done, mut undone) = (Vec::new(), Vec::new());
        for _ in 0..3000 {
            match random.random_range(0..10) {
                0..=2 => {
                    assert_eq!(history.undo(), done.pop().map(|step| undone.push(step)).is_some())
                }
                3..=4 => {
                    assert_eq!(history.redo(), undone.pop().map(|step| done.push(step)).is_some())
                }
                5 => {
                    history =
                        serde_json::from_str(&serde_json::to_string(&history).unwrap()).unwrap()
                }
                6 => assert_eq!(history.play(0), Err("zero")),
                step => {
                    history.play(step).unwrap();
                    done.push(step);
                    undone.clear();
                }
            }
            assert_eq!(history.moves(), done);
            assert_eq!(history.state().0, 7 + done.iter().sum::<u32>());
        }
    }

    #[test]
    fn an_edited_save_names_its_illegal_move() {
        let read = serde_json::from_str::<History<Sum>>(r#"{"setup":1,"moves":[2,0],"played":1}"#);
        assert!(read.err().unwrap().to_string().starts_with("move 2 is illegal: zero"));
    }
}
