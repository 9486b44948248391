//! The game in front of the player, and its other pages.

pub mod actions;
pub mod book;
mod compare;
pub mod map;
pub mod picker;
pub mod scene;

use std::sync::Arc;

use actions::{AutoRun, Showing};
use ratatui::layout::Rect;
use serde::{Deserialize, Serialize};

use super::rules::fault::Fault;
use super::rules::play::{Phase, Play, Step};
use super::rules::position::Position;
use super::rules::relic::Relic;
use super::rules::round::Round;
use super::rules::stage::{MAX_STARS, Stage};
use super::rules::web::{Id, Web};
use super::solver::review::{self, Slip};
use super::view::places::Places;
use super::{generator, solver};
use crate::kit::cancel::Cancel;
use crate::kit::history::History;
use crate::kit::timeline::Travel;
use crate::screen::Inbox;
use crate::screen::context::Context;
use crate::screen::jobs::Job;
use crate::store::save::Marks;
use crate::text::{Text, texts};
use crate::ui::cue::Cue;
use crate::ui::motion::Motion;

pub type Sitting = crate::contract::Sitting<Bloodweb>;

/// Where the nodes lie for a key that comes before the first frame.
const SMALLEST_BOARD: Rect = Rect::new(0, 0, 52, 21);
/// How long a purchase takes to play out, with the Entity's answer.
const PURCHASE_MS: u64 = 640;

texts! {
    NO_FIRST_MOVE = "the budget buys no node next to the root", "예산으로 살 수 있는 첫 노드가 없습니다";
    LOST_CURSOR = "the cursor is on no node of the web", "커서가 거미줄에 없는 노드를 가리킵니다";
}

pub struct Bloodweb {
    pub(super) history: History<Play>,
    pub(super) cursor: usize,
    /// Which of the relics the cursor is on while one must go.
    slot: usize,
    places: Places,
    insight: Insight,
    /// The next web of a run, which is dealt while the player rests.
    next_web: Option<Job<Result<Round, Fault>>>,
    /// The player has asked for that web.
    is_moving_on: bool,
    pub(super) auto_run: Option<AutoRun>,
    inbox: Inbox<Showing>,
    /// The last purchase.
    motion: Motion<()>,
    /// The shell's marks, for the result: help costs stars.
    pub(super) marks: Marks,
}

/// The look back at a finished web.
enum Insight {
    None,
    Reviewing(Job<Option<Slip>>),
    Review(Option<Slip>),
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    history: History<Play>,
    cursor: Id,
    /// Kept so that a finished game opens with its review, without a search.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    slip: Option<Slip>,
}

impl Bloodweb {
    fn new(history: History<Play>) -> Self {
        Self {
            cursor: first_choice(history.state()),
            slot: 0,
            places: Places::new(history.state().web(), SMALLEST_BOARD),
            insight: Insight::None,
            next_web: None,
            is_moving_on: false,
            auto_run: None,
            inbox: Inbox::default(),
            motion: Motion::default(),
            marks: Marks::default(),
            history,
        }
    }

    pub(super) fn start(round: Round) -> Result<Self, Text> {
        Ok(Self::new(History::new(round)?))
    }

    pub(super) fn on_own_web(web: Web, cancel: Cancel) -> Result<Self, Text> {
        if Position::opening(&web).is_over(&web) {
            return Err(NO_FIRST_MOVE);
        }
        Self::start(
            solver::solve(&web, Position::opening(&web), cancel).into_round(Stage::Own, web),
        )
    }

    pub(super) fn from_saved(saved: Saved) -> Result<Self, Text> {
        let mut game = Self::new(saved.history);
        game.cursor = game.web().index_of(saved.cursor).ok_or(LOST_CURSOR)?;
        let slip = saved.slip.filter(|slip| slip.after < game.play().order().len());
        if slip.is_some() && !game.is_buying() {
            game.insight = Insight::Review(slip);
        }
        Ok(game)
    }

    pub(super) fn to_saved(&self) -> Saved {
        let cursor = self.web().node(self.cursor).id;
        Saved { history: self.history.clone(), cursor, slip: self.slip() }
    }

    pub(super) fn play(&self) -> &Play {
        self.history.state()
    }

    pub(super) fn round(&self) -> &Arc<Round> {
        self.play().round()
    }

    pub(super) fn web(&self) -> &Web {
        self.play().web()
    }

    pub(super) fn is_buying(&self) -> bool {
        self.play().phase() == Phase::Buying
    }

    /// Each purchase in this web, with the position before it.
    pub(super) fn purchases(&self) -> impl Iterator<Item = (Position, usize)> {
        let order = self.play().order();
        self.round().trail(order).into_iter().zip(order.iter().copied())
    }

    /// A hint costs the last star.
    pub(super) fn most_stars(&self) -> u8 {
        MAX_STARS - u8::from(self.marks.hints > 0)
    }

    pub(super) fn stars(&self) -> u8 {
        self.round().stars(self.play().position().score()).min(self.most_stars())
    }

    pub(super) fn has_passed(&self) -> bool {
        self.stars() > 0 && !self.marks.autoplay
    }

    fn slip(&self) -> Option<Slip> {
        if let Insight::Review(slip) = self.insight { slip } else { None }
    }

    fn relic_to_drop(&self) -> Option<Relic> {
        if self.play().phase() == Phase::Dropping {
            self.play().relics().iter().nth(self.slot)
        } else {
            None
        }
    }

    fn take(&mut self, step: Step, cx: &mut Context) {
        let (before, is_purchase) = (self.play().clone(), matches!(step, Step::Buy(_)));
        if let Err(illegal) = self.history.play(step) {
            return cx.refuse(illegal.into());
        }
        self.start_afresh();
        let (was, now) = (before.position(), self.play().position());
        if !is_purchase {
            let meets_a_boss = self.is_buying() && self.web().twists().boss.is_some();
            return cx.play(if meets_a_boss { Cue::Alert } else { Cue::Place });
        }
        cx.play(if self.play().meets_quota() && !before.meets_quota() {
            Cue::Clear(3)
        } else if self.play().relics() != before.relics() {
            Cue::Collect
        } else {
            Cue::Buy
        });
        if now.eaten().len() > was.eaten().len() {
            cx.play(Cue::Dread);
        }
        self.motion.start((), cx.now, PURCHASE_MS);
    }

    /// Catches up with a move along the timeline. An undone purchase keeps the cursor.
    pub(super) fn follow(&mut self, travel: Travel) {
        self.start_afresh();
        if let (Travel::Undo, Some(&Step::Buy(id))) = (travel, self.history.undone()) {
            self.cursor = self.web().index_of(id).unwrap_or(self.cursor);
        }
    }

    /// Drops whatever belonged to the position before.
    fn start_afresh(&mut self) {
        (self.insight, self.next_web, self.auto_run) = (Insight::None, None, None);
        (self.is_moving_on, self.slot) = (false, 0);
        self.motion.finish();
        self.cursor = self.play().position().last().unwrap_or_else(|| first_choice(self.play()));
        self.places = Places::new(self.web(), self.places.area);
    }

    /// Starts the searches that the position calls for, and takes what they have found.
    fn tend_jobs(&mut self, sitting: &mut Sitting, cx: &mut Context) {
        match &self.insight {
            Insight::None if !self.is_buying() => {
                let play = self.play().clone();
                let job = cx
                    .spawn(move |job| review::find_slip(play.round(), play.order(), job.cancel()));
                self.insight = Insight::Reviewing(job);
            }
            Insight::Reviewing(job) if let Some(slip) = job.poll() => {
                self.insight = Insight::Review(slip);
                sitting.changed = true;
            }
            _ => {}
        }
        match (&self.next_web, self.play().run()) {
            (None, Some(run)) if self.play().phase() == Phase::Resting => {
                let play = self.play().clone();
                self.next_web =
                    Some(cx.spawn(move |job| generator::run::next(run, &play, job.cancel())));
            }
            (Some(job), _) if self.is_moving_on => match job.poll() {
                Some(Ok(round)) => {
                    self.take(Step::Enter(Box::new(round)), cx);
                    sitting.changed = true;
                }
                Some(Err(fault)) => cx.refuse(fault.into()),
                None => {}
            },
            _ => {}
        }
    }
}

fn first_choice(play: &Play) -> usize {
    play.position().turn(play.web()).choices().iter().next().unwrap_or(0)
}
