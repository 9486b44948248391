//! One game on one web: what was dealt, its par and stars, and where par slipped away.

use serde::{Deserialize, Serialize};

use super::campaign::Stage;
use super::position::{Position, Refusal};
use super::solver::{self, Solution};
use super::web::{Id, Web};
use crate::kit::cancel::Cancel;
use crate::kit::history::Rules;
use crate::text::format::thousands;
use crate::text::{Text, texts};

texts! {
    UNKNOWN = "the web has no node {0}", "거미줄에 {0}번 노드가 없습니다";
    NO_SUCH_LEVEL = "the campaign has no such level", "캠페인에 없는 레벨입니다";
    WRONG_PAR = "the best order does not give the par", "최적 순서가 만점과 맞지 않습니다";
    OWNED = "Already yours", "이미 가진 노드입니다";
    LOST = "Lost for good", "사라진 노드입니다";
    OUT_OF_REACH = "Buy a path to it first", "먼저 길을 이어야 합니다";
    SHORT = "{0} {0|point|points} short", "{0} 포인트 부족";
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    pub stage: Stage,
    pub web: Web,
    pub par: Par,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Par {
    pub value: u64,
    pub order: Vec<Id>,
    pub proven: bool,
}

/// The first purchase after which par was out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    /// How many purchases came before it.
    pub after: usize,
    /// What would have kept par.
    pub better: Id,
}

impl Setup {
    pub fn new(stage: Stage, web: Web, best: &Solution) -> Self {
        let (value, order) = (best.line.end.value(), web.ids(&best.line.order));
        Self { stage, web, par: Par { value, order, proven: best.proven } }
    }

    /// The values that one, two and three stars need.
    pub fn star_values(&self) -> [u64; 3] {
        self.stage.star_shares().map(|share| (self.par.value * share).div_ceil(100))
    }

    pub fn stars(&self, value: u64) -> u8 {
        self.star_values().into_iter().filter(|&needed| value >= needed).count() as u8
    }

    pub fn percent_of_par(&self, value: u64) -> u64 {
        (value * 100).checked_div(self.par.value).unwrap_or(100)
    }

    pub fn indices(&self, ids: &[Id]) -> Vec<usize> {
        ids.iter().filter_map(|&id| self.web.index_of(id)).collect()
    }

    pub fn trail(&self, ids: &[Id]) -> Vec<Position> {
        Position::opening(&self.web).trail(&self.web, &self.indices(ids))
    }

    /// The best way on after `moves`. On the way to par it needs no search.
    pub fn advise(&self, moves: &[Id], cancel: Cancel) -> Option<Advice> {
        if let Some(rest) = self.par.order.strip_prefix(moves) {
            let Par { value, proven, .. } = self.par;
            return Some(Advice { node: self.web.index_of(*rest.first()?)?, value, proven });
        }
        let Solution { line, proven } = solver::solve(&self.web, self.trail(moves).pop()?, cancel);
        Some(Advice { node: *line.order.first()?, value: line.end.value(), proven })
    }

    /// `None` if a finished game made par, or if the search cannot prove where it did not.
    pub fn find_slip(&self, moves: &[Id], cancel: Cancel) -> Option<Slip> {
        if self.trail(moves).last()?.value() >= self.par.value {
            return None;
        }
        // From the end, where searches are short.
        for after in (0..moves.len()).rev() {
            let advice = self.advise(&moves[..after], cancel)?;
            if advice.value >= self.par.value {
                return Some(Slip { after, better: self.web.node(advice.node).id });
            } else if !advice.proven {
                break;
            }
        }
        None
    }
}

/// The best next purchase, and the value that it can still lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub node: usize,
    pub value: u64,
    pub proven: bool,
}

impl Rules for Position {
    type Setup = Setup;
    type Move = Id;
    type Error = Text;

    fn start(setup: &Setup) -> Result<Self, Text> {
        if setup.stage.level().is_some_and(|level| !level.exists()) {
            return Err(NO_SUCH_LEVEL);
        }
        let opening = Self::opening(&setup.web);
        match setup.par.order.iter().try_fold(opening, |position, id| position.apply(setup, id)) {
            Ok(end) if end.value() == setup.par.value && end.is_over(&setup.web) => Ok(opening),
            _ => Err(WRONG_PAR),
        }
    }

    fn apply(&self, setup: &Setup, id: &Id) -> Result<Self, Text> {
        let node = setup.web.index_of(*id).ok_or_else(|| UNKNOWN.with(&[id]))?;
        Ok(self.buy(&setup.web, node)?)
    }
}

impl From<Refusal> for Text {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Owned => OWNED,
            Refusal::Lost => LOST,
            Refusal::OutOfReach => OUT_OF_REACH,
            Refusal::Short { by } => SHORT.with(&[&thousands(by)]),
        }
    }
}
