//! A tactics puzzle being solved: what its screen holds, and how that is saved.

mod deal;
mod draw;
mod input;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Saved;
use super::actions::{self, Act};
use super::hand::Hand;
use crate::contract::{Outcome, Question};
use crate::games::chess::Sitting;
use crate::games::chess::progress::Details;
use crate::games::chess::rules::{Color, Move, Sheet, Solving, Tactic, TacticError};
use crate::games::chess::training::{Attempt, Help};
use crate::games::chess::view::board::Effects;
use crate::games::chess::view::{training, wording};
use crate::kit::history::History;
use crate::kit::timeline::Travel;
use crate::screen::Inbox;
use crate::text::Text;

pub struct Trainer {
    pub history: History<Solving>,
    pub attempt: Attempt,
    /// From the opponent's first move on.
    pub sheet: Sheet,
    pub near: Color,
    hand: Hand,
    effects: Effects,
    /// The plies on the board.
    shown: usize,
    /// When the board shows the reply, or the next move of the solution.
    next_beat: Option<Duration>,
    is_demonstrating: bool,
    promotion: Inbox<Move>,
    /// Why the last thing tried did not happen.
    refusal: Option<Text>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedTactic {
    history: History<Solving>,
    attempt: Attempt,
}

impl Trainer {
    fn new(tactic: Tactic, attempt: Attempt) -> Result<Self, Text> {
        Ok(Self::of(SavedTactic { history: History::new(tactic)?, attempt }))
    }

    fn of(SavedTactic { history, attempt }: SavedTactic) -> Self {
        let start = history.setup().position();
        let mut trainer = Self {
            sheet: Sheet::new(history.setup().before()),
            near: start.turn(),
            hand: Hand::new(&start, start.turn()),
            effects: Effects::default(),
            shown: 0,
            next_beat: None,
            is_demonstrating: false,
            promotion: Inbox::default(),
            refusal: None,
            history,
            attempt,
        };
        trainer.catch_up();
        trainer
    }

    pub(super) fn restore(tactic: SavedTactic, saved: &Saved) -> Result<Self, Text> {
        let mut trainer = Self { near: saved.near, ..Self::of(tactic) };
        trainer.hand.cursor = saved.cursor()?;
        trainer.look_at(saved.looking_at.unwrap_or(usize::MAX));
        trainer.hand.selected = saved.selected(trainer.reach());
        Ok(trainer)
    }

    pub fn saved(&self) -> Saved {
        let (history, attempt) = (self.history.clone(), self.attempt.clone());
        Saved {
            tactic: Some(SavedTactic { history, attempt }),
            selected: self.hand.selected.map(|square| square.to_string()),
            looking_at: self.is_looking_back().then_some(self.shown),
            ..Saved::of_board(self.near, self.hand.cursor)
        }
    }

    fn solver(&self) -> Color {
        self.history.setup().position().turn()
    }

    fn is_solved(&self) -> bool {
        self.history.state().wanted.is_none()
    }

    fn is_looking_back(&self) -> bool {
        self.shown < self.sheet.plies() && self.next_beat.is_none()
    }

    /// Whether the arrows go through the moves, and not over the board.
    fn is_browsing(&self) -> bool {
        self.is_solved() || self.is_looking_back()
    }

    fn look_at(&mut self, plies: usize) {
        self.shown = plies.min(self.sheet.plies());
        self.hand.let_go();
    }

    /// Shows the position that the history has reached.
    fn catch_up(&mut self) {
        self.sheet.follow(self.history.state().line.iter().copied());
        (self.next_beat, self.refusal) = (None, None);
        self.look_at(usize::MAX);
    }

    pub fn follow(&mut self, travel: Travel) {
        if travel == Travel::Restart && self.attempt.is_settled {
            self.attempt.before = None;
        }
        self.is_demonstrating = false;
        self.catch_up();
    }

    pub fn question(&self) -> Question<Move> {
        Question::Settled(self.history.state().wanted.ok_or(TacticError::Solved.into()))
    }

    /// A miss counts at once, or leaving the puzzle would undo it.
    fn count_miss(&self, was_clean: bool, sitting: &mut Sitting) {
        if was_clean && !self.attempt.is_clean() && self.attempt.before.is_some() {
            let tactic = Some(training::as_try(self.history.setup(), &self.attempt));
            sitting.advance = Some(Details { tactic, ..Details::default() });
        }
    }

    pub fn point_at(&mut self, hint: Move, sitting: &mut Sitting) {
        let was_clean = self.attempt.is_clean();
        self.attempt.note_help(Help::Hint);
        self.count_miss(was_clean, sitting);
        self.look_at(usize::MAX);
        self.hand.cursor = hint.from;
    }

    pub fn outcome(&self, elapsed: Duration) -> Option<Outcome<Details>> {
        let played = &self.history.state().line[1..];
        let tactic = self.history.setup();
        self.is_solved().then(|| training::outcome(tactic, played, &self.attempt, elapsed))
    }

    pub fn menu_actions(&self) -> Vec<(Act, Text)> {
        if self.is_solved() {
            vec![(Act::Analyse, wording::ANALYSIS)]
        } else {
            vec![(Act::Resign, actions::SOLUTION)]
        }
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.next_beat
    }

    pub fn is_typing(&self) -> bool {
        self.hand.typing.is_some()
    }

    pub fn has_step_back(&self) -> bool {
        self.hand.is_busy() || (self.is_looking_back() && !self.is_solved())
    }

    pub fn step_back(&mut self) {
        self.refusal = None;
        self.look_at(if self.is_solved() { self.shown } else { usize::MAX });
    }

    pub fn describe(&self) -> Vec<Text> {
        vec![wording::TACTICS]
    }
}
