//! A whole game: one web, or the nine of a run with what passes between them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::position::Position;
use super::relic::{Relic, Relics};
use super::round::Round;
use super::run::{MOST_SAVINGS, Run, WEBS};
use super::stage::Stage;
use super::turn::Refusal;
use super::web::{Id, Web};
use crate::kit::history::Rules;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// Leaves a web whose quota is met, with the coins that are left.
    Stop,
    /// Gives up a relic for which there is no slot.
    Drop(Relic),
    /// Goes on to the next web, which is saved as it was dealt.
    Enter(Box<Round>),
    #[serde(untagged)]
    Buy(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Purchase(Refusal),
    UnknownNode(Id),
    NoSuchStage,
    WrongPar,
    /// The web does not start from the run's coins and relics.
    WrongWeb,
    BelowQuota {
        by: u64,
    },
    OutOfTurn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Buying,
    /// More relics are held than there are slots.
    Dropping,
    /// The next web may be entered.
    Resting,
    Over,
}

#[derive(Clone)]
pub struct Play {
    round: Arc<Round>,
    position: Position,
    /// The purchases in this web.
    order: Vec<usize>,
    /// Those that the web began with or has given, less any that were dropped.
    relics: Relics,
    has_stopped: bool,
    /// Each earlier web, with its score.
    past: Vec<(Arc<Round>, u64)>,
    /// Every relic that the game has held.
    found: Relics,
}

impl Play {
    pub fn round(&self) -> &Arc<Round> {
        &self.round
    }

    pub fn web(&self) -> &Web {
        &self.round.web
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn order(&self) -> &[usize] {
        &self.order
    }

    pub fn relics(&self) -> Relics {
        self.relics
    }

    pub fn found(&self) -> Relics {
        self.found
    }

    pub fn run(&self) -> Option<Run> {
        self.round.stage.run()
    }

    /// Which web of a run this is, from 0.
    pub fn web_index(&self) -> usize {
        self.past.len()
    }

    /// Every web so far with its score, this one last.
    pub fn webs(&self) -> impl Iterator<Item = (&Round, u64)> {
        let past = self.past.iter().map(|(round, score)| (&**round, *score));
        past.chain([(&*self.round, self.position.score())])
    }

    pub fn total(&self) -> u64 {
        self.webs().map(|(_, score)| score).sum()
    }

    pub fn meets_quota(&self) -> bool {
        self.round.quota.is_some_and(|quota| self.position.score() >= quota)
    }

    /// How many webs of a run have ended with their quota met.
    pub fn cleared(&self) -> usize {
        self.past.len() + usize::from(self.meets_quota() && self.phase() != Phase::Buying)
    }

    pub fn has_won(&self) -> bool {
        self.cleared() == WEBS
    }

    pub fn savings(&self) -> u64 {
        self.position.coins().min(MOST_SAVINGS)
    }

    pub fn phase(&self) -> Phase {
        if !self.has_stopped && !self.position.is_over(self.web()) {
            return Phase::Buying;
        }
        match self.run() {
            Some(run) if self.meets_quota() && self.web_index() + 1 < WEBS => {
                if self.relics.len() > run.slots() { Phase::Dropping } else { Phase::Resting }
            }
            _ => Phase::Over,
        }
    }

    fn open(round: &Round, savings: u64, relics: Relics) -> Result<Self, Illegal> {
        let (exists, follows) = match round.stage {
            Stage::Run(run) => {
                let start = (round.web.budget(), round.web.twists().relics);
                (run.exists(), round.quota.is_some() && start == (run.income() + savings, relics))
            }
            stage => (stage.level().is_none_or(|level| level.exists()), round.quota.is_none()),
        };
        if !exists {
            return Err(Illegal::NoSuchStage);
        } else if !follows {
            return Err(Illegal::WrongWeb);
        } else if !round.keeps_its_word() {
            return Err(Illegal::WrongPar);
        }
        Ok(Self {
            round: Arc::new(round.clone()),
            position: Position::opening(&round.web),
            order: Vec::new(),
            relics: round.web.twists().relics,
            has_stopped: false,
            past: Vec::new(),
            found: round.web.twists().relics,
        })
    }

    pub fn after(&self, step: &Step) -> Result<Self, Illegal> {
        let mut next = self.clone();
        match (step, self.phase(), self.round.quota) {
            (&Step::Buy(id), ..) if !self.has_stopped => {
                let node = self.web().index_of(id).ok_or(Illegal::UnknownNode(id))?;
                next.position = self.position.buy(self.web(), node).map_err(Illegal::Purchase)?;
                next.order.push(node);
                if let Some(relic) = self.web().node(node).relic {
                    (next.relics, next.found) = (self.relics.with(relic), self.found.with(relic));
                }
            }
            (Step::Stop, Phase::Buying, Some(_)) if self.meets_quota() => next.has_stopped = true,
            (Step::Stop, Phase::Buying, Some(quota)) => {
                return Err(Illegal::BelowQuota { by: quota - self.position.score() });
            }
            (&Step::Drop(relic), Phase::Dropping, _) if self.relics.contains(relic) => {
                next.relics = self.relics.without(relic);
            }
            (Step::Enter(round), Phase::Resting, _) if round.stage == self.round.stage => {
                next.past.push((self.round.clone(), self.position.score()));
                let opening = Self::open(round, self.savings(), self.relics)?;
                next = Self { past: next.past, found: self.found, ..opening };
            }
            _ => return Err(Illegal::OutOfTurn),
        }
        Ok(next)
    }
}

impl Rules for Play {
    type Setup = Round;
    type Move = Step;
    type Error = Illegal;

    fn start(first: &Round) -> Result<Self, Illegal> {
        Self::open(first, 0, Relics::default())
    }

    fn apply(&self, _: &Round, step: &Step) -> Result<Self, Illegal> {
        self.after(step)
    }
}
