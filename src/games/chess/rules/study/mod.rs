//! A study: a tree of moves with their comments and marks, made by editing a recorded game.

mod edit;
mod record;

use std::sync::Arc;

pub use edit::Edit;
use serde::{Deserialize, Serialize};

use super::board::{Move, Position, Trail};

/// Names a ply for as long as its study lasts. The default is the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place(pub usize);

impl Place {
    pub const START: Self = Self(0);
}

/// A move and the position after it. The start has a null move.
#[derive(Clone)]
pub struct Ply {
    pub step: Move,
    pub position: Position,
    pub parent: Option<Place>,
    /// The first goes on with the line, and the others are its variations.
    pub children: Vec<Place>,
    pub glyphs: Vec<u8>,
    /// The comments before the first move of a variation.
    pub preface: Vec<String>,
    pub comments: Vec<String>,
}

/// Its copies share what they have in common, so that each edit can keep one for undo.
#[derive(Clone)]
pub struct Study {
    tags: Arc<Vec<(String, String)>>,
    pub chess960: bool,
    /// Deleted plies stay here, unlinked, so that no place changes.
    plies: Vec<Arc<Ply>>,
}

impl std::ops::Index<Place> for Study {
    type Output = Ply;

    fn index(&self, place: Place) -> &Ply {
        &self.plies[place.0]
    }
}

impl Study {
    pub fn next(&self, place: Place) -> Option<Place> {
        self[place].children.first().copied()
    }

    /// `place`, and the moves that follow it in its line.
    pub fn line_from(&self, place: Place) -> impl Iterator<Item = Place> {
        std::iter::successors(Some(place), |place| self.next(*place))
    }

    /// `place`, and the moves before it back to the start.
    pub fn back_from(&self, place: Place) -> impl Iterator<Item = Place> {
        std::iter::successors(Some(place), |place| self[*place].parent)
    }

    pub fn moves_to(&self, place: Place) -> Vec<Move> {
        let mut moves: Vec<Move> = self.back_from(place).map(|place| self[place].step).collect();
        moves.pop();
        moves.reverse();
        moves
    }

    pub fn trail(&self, place: Place) -> Trail {
        let mut trail = Trail::new(self[Place::START].position);
        self.moves_to(place).into_iter().for_each(|step| trail.push(step));
        trail
    }

    /// The moves that can stand where this one does, itself among them.
    pub fn alternatives(&self, place: Place) -> &[Place] {
        self[place].parent.map_or(&[], |parent| &self[parent].children)
    }

    /// The first move of the variation that `place` is in; `None` in the main line.
    pub fn branch(&self, place: Place) -> Option<Place> {
        self.back_from(place)
            .find(|place| self.alternatives(*place).first().is_some_and(|first| first != place))
    }

    pub fn child(&self, place: Place, step: Move) -> Option<Place> {
        self[place].children.iter().copied().find(|child| self[*child].step == step)
    }

    /// The ply that was added last.
    pub fn newest(&self) -> Place {
        Place(self.plies.len() - 1)
    }

    /// `place` if it is part of the study, and else the last move before it that is.
    pub fn nearest(&self, place: Place) -> Place {
        if place.0 >= self.plies.len() {
            return Place::START;
        }
        let is_cut = |place: &Place| !self.alternatives(*place).contains(place);
        self.back_from(place)
            .filter(is_cut)
            .filter_map(|cut| self[cut].parent)
            .last()
            .unwrap_or(place)
    }

    fn grow(&mut self, parent: Place, step: Move) -> Place {
        let position = self[parent].position.after(step);
        self.plies.push(Arc::new(Ply { step, parent: Some(parent), ..Ply::start(position) }));
        let place = self.newest();
        self.ply_mut(parent).children.push(place);
        place
    }

    fn ply_mut(&mut self, place: Place) -> &mut Ply {
        Arc::make_mut(&mut self.plies[place.0])
    }
}

impl Ply {
    fn start(position: Position) -> Self {
        let (children, glyphs, preface, comments) = Default::default();
        Self { step: Move::NULL, position, parent: None, children, glyphs, preface, comments }
    }
}
