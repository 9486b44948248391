//! A game being played: what its screen holds besides the game, and how that is saved.

use std::time::Duration;

use super::actions::{self, Act};
use super::computer::Computer;
use super::hand::{Hand, Intent};
use super::{Saved, decisions};
use crate::contract::club::Wish;
use crate::games::chess::Sitting;
use crate::games::chess::progress::{Notes, rated};
use crate::games::chess::rating::Shift;
use crate::games::chess::rules::{Color, Contest, Mode, Move, Opponent, Square, State};
use crate::games::chess::view::board::Effects;
use crate::games::chess::view::{player, wording};
use crate::kit::history::History;
use crate::kit::timeline::Travel;
use crate::screen::context::Context;
use crate::screen::{Event, Flow, Inbox};
use crate::text::Text;

pub struct Play {
    pub contest: Contest,
    pub notes: Notes,
    /// Of the player's rating, once the game is over.
    pub shift: Option<Shift>,
    /// The side at the bottom of the board.
    pub near: Color,
    pub(super) hand: Hand,
    /// What the player will play as soon as the opponent has.
    pub(super) premove: Option<Intent>,
    pub(super) effects: Effects,
    /// The plies shown, while the player looks at an earlier position.
    pub(super) looking_at: Option<usize>,
    pub(super) inbox: Inbox<decisions::Decision>,
    /// Why the last thing tried did not happen.
    pub(super) refusal: Option<Text>,
    pub(super) computer: Computer,
    /// What the player asks of a club's host.
    pub wish: Option<Wish>,
    /// The time played, in milliseconds, up to which the clock has been run.
    pub(super) clocked_ms: Option<u64>,
    /// When the last event came, unless the player is away.
    seen_at: Option<Duration>,
}

impl Play {
    pub fn new(contest: Contest) -> Self {
        let near = contest.player().unwrap_or(Color::White);
        let side = contest.player().unwrap_or(contest.position().turn());
        Self {
            notes: Notes::default(),
            shift: None,
            near,
            hand: Hand::new(contest.position(), side),
            premove: None,
            effects: Effects::default(),
            looking_at: None,
            inbox: Inbox::default(),
            refusal: None,
            computer: Computer::default(),
            wish: None,
            clocked_ms: None,
            seen_at: None,
            contest,
        }
    }

    /// The plies that the board shows.
    pub(super) fn shown(&self) -> usize {
        self.looking_at.unwrap_or(self.contest.sheet().plies())
    }

    pub(super) fn look_at(&mut self, plies: usize) {
        self.looking_at = Some(plies).filter(|plies| *plies < self.contest.sheet().plies());
        self.hand.let_go();
    }

    /// Whether the arrows go through the moves, and not over the board.
    pub(super) fn is_browsing(&self) -> bool {
        self.looking_at.is_some() || !self.contest.is_live() || self.contest.is_watched()
    }

    /// Drops whatever belonged to the position that was just left.
    pub(super) fn leave_position(&mut self) {
        (self.hand.selected, self.premove, self.refusal) = (None, None, None);
        self.computer.stop();
    }

    fn run_clock(&mut self, sitting: &mut Sitting) {
        let now = sitting.elapsed.as_millis() as u64;
        let passed = now.saturating_sub(self.clocked_ms.replace(now).unwrap_or(now));
        if self.contest.pass_time(passed) {
            sitting.changed = true;
            self.leave_position();
            self.look_at(usize::MAX);
        }
    }

    pub(super) fn restore(history: History<State>, saved: Saved) -> Result<Self, Text> {
        let mut game = Self::new(Contest::resume(history, saved.time_used)?);
        game.hand.cursor = saved.cursor()?;
        game.look_at(saved.looking_at.unwrap_or(usize::MAX));
        game.hand.selected = saved.selected(game.reach());
        (game.notes, game.near) = (saved.notes, saved.near);
        Ok(game)
    }

    pub fn saved(&self) -> Saved {
        Saved {
            history: Some(self.contest.history().clone()),
            time_used: self.contest.clock(),
            notes: self.notes.clone(),
            selected: self.hand.selected.map(|square| square.to_string()),
            looking_at: self.looking_at,
            ..Saved::of_board(self.near, self.hand.cursor)
        }
    }

    pub fn hear(&mut self, event: Event<Act>, sitting: &mut Sitting, cx: &mut Context) -> Flow {
        self.run_clock(sitting);
        self.seen_at = match event {
            Event::Hidden => None,
            Event::Shown => Some(cx.now),
            _ => self.seen_at.map(|_| cx.now),
        };
        let flow = self.respond(event, sitting, cx);
        self.animate(cx);
        let flow = match flow {
            Flow::Stay if self.seen_at.is_some() => self.await_reply(sitting, cx),
            flow => flow,
        };
        let game = if self.contest.is_live() { None } else { rated(&self.contest, &self.notes) };
        self.shift = game.and_then(|game| sitting.progress.rated.shift(game));
        flow
    }

    fn await_reply(&mut self, sitting: &mut Sitting, cx: &mut Context) -> Flow {
        let (plies, held) = (self.contest.sheet().plies(), self.hand.selected);
        let premove = self.premove.clone();
        let flow = self.consult_computer(sitting, cx);
        if self.contest.sheet().plies() == plies {
            return flow;
        }
        let has_premoved = premove.is_some() && self.contest.is_live();
        self.take_up(held, premove, cx);
        if has_premoved { self.consult_computer(sitting, cx) } else { flow }
    }

    /// After the opponent's move, the player premoves, or keeps a piece that they had picked up.
    pub(super) fn take_up(
        &mut self,
        held: Option<Square>,
        premove: Option<Intent>,
        cx: &mut Context,
    ) {
        self.animate(cx);
        if !self.contest.is_live() {
            self.hand.let_go();
        } else if let Some(premove) = premove {
            self.play_premove(&premove);
            self.animate(cx);
        } else {
            self.hand.selected = held.filter(|square| self.reach().holds(*square));
        }
    }

    fn animate(&mut self, cx: &mut Context) {
        if let Some(cue) = self.effects.follow(self.contest.sheet().position(self.shown()), cx.now)
        {
            cx.play(cue);
        }
    }

    pub fn menu_actions(&self) -> Vec<(Act, Text)> {
        let export = (Act::Export, actions::EXPORT);
        match self.contest.setup().mode {
            Mode::Puzzle { .. } => vec![export],
            _ if self.contest.is_live() => {
                vec![(Act::OfferDraw, actions::OFFER_DRAW), (Act::Resign, actions::RESIGN), export]
            }
            _ => vec![(Act::Review, wording::REVIEW), (Act::Analyse, wording::ANALYSIS), export],
        }
    }

    pub fn next_change(&self) -> Option<Duration> {
        let seen_at = self.seen_at?;
        let clock =
            self.contest.time_running().map(|time| seen_at + player::until_clock_changes(time));
        clock.into_iter().chain(self.computer.deadline().filter(|at| *at > seen_at)).min()
    }

    pub fn is_typing(&self) -> bool {
        self.hand.typing.is_some()
    }

    pub fn has_step_back(&self) -> bool {
        let looks_back = self.contest.is_live() && self.looking_at.is_some();
        self.hand.is_busy() || self.premove.is_some() || looks_back
    }

    pub fn step_back(&mut self) {
        (self.refusal, self.premove) = (None, None);
        self.hand.let_go();
        if self.contest.is_live() {
            self.looking_at = None;
        }
    }

    pub fn follow(&mut self, travel: Travel) {
        self.leave_position();
        if travel == Travel::Restart {
            self.look_at(0);
            (self.clocked_ms, self.notes.outside_engine) = (None, false);
        } else {
            self.look_at(usize::MAX);
        }
    }

    pub fn point_at(&mut self, hint: Move) {
        (self.hand.selected, self.hand.cursor) = (None, hint.from);
    }

    pub fn describe(&self) -> Vec<Text> {
        let setup = self.contest.setup();
        let mode = match setup.mode {
            Mode::Puzzle { mate_in } => return vec![wording::MATE_IN.with(&[&mate_in])],
            // An outside engine may not keep to the rating.
            Mode::Computer { opponent: Opponent::Elo(_), .. }
                if self.notes.engine_name.is_some() =>
            {
                wording::OUTSIDE_ENGINE
            }
            Mode::Computer { opponent, .. } => wording::strength(opponent),
            Mode::Club { .. } => wording::CLUB_GAME,
            Mode::TwoPlayer | Mode::Recorded { .. } => wording::TWO_PLAYERS,
        };
        // A game that is over has no next move.
        let plies = self.shown().saturating_sub((!self.contest.is_live()).into());
        let number =
            wording::MOVE_NUMBER.with(&[&self.contest.sheet().position(plies).move_number()]);
        setup.chess960.then_some(wording::CHESS960).into_iter().chain([mode, number]).collect()
    }
}
