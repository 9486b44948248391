//! A game's action table, with the rows that the shell adds.

use crate::contract::Game;
use crate::ui::actions::{Action, Binding, common};

pub enum Act<G: Game> {
    Game(G::Action),
    Undo,
    Redo,
    Back,
}

impl<G: Game> Act<G> {
    pub fn own(self) -> Option<G::Action> {
        if let Self::Game(own) = self { Some(own) } else { None }
    }
}

// Deriving these would ask the same of the game itself.
impl<G: Game> Copy for Act<G> {}

impl<G: Game> Clone for Act<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Eq for Act<G> {}

impl<G: Game> PartialEq for Act<G> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Game(own), Self::Game(others)) => own == others,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

impl<G: Game> Action for Act<G> {
    fn table() -> Vec<(Self, &'static Binding)> {
        let own =
            G::Action::table().into_iter().map(|(action, binding)| (Self::Game(action), binding));
        let mut table = Vec::from_iter(own);
        if !G::INFO.real_time {
            table.extend([(Self::Undo, &common::UNDO), (Self::Redo, &common::REDO)]);
        }
        table.push((Self::Back, &common::BACK));
        table
    }
}
