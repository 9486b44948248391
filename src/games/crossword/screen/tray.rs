//! The order of the tiles, and the one that Enter would place.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::games::crossword::rules::puzzle::Puzzle;
use crate::games::crossword::rules::{Board, Home, Tile};
use crate::kit::random::Random;
use crate::ui::list::cycle;

#[derive(Clone, Serialize, Deserialize)]
pub struct Tray {
    order: Vec<Tile>,
    /// A place in `order`. When its tile leaves, the next one stands in.
    place: usize,
    /// As last drawn.
    #[serde(skip)]
    pub columns: usize,
    #[serde(skip)]
    pub top_row: usize,
}

impl Tray {
    pub fn new(puzzle: &Puzzle) -> Self {
        let order = (0..puzzle.tiles().len()).collect();
        Self { order, place: 0, columns: 1, top_row: 0 }
    }

    pub fn holds_each_once(&self, puzzle: &Puzzle) -> bool {
        let count = puzzle.tiles().len();
        self.order.len() == count && (0..count).all(|tile| self.order.contains(&tile))
    }

    /// A tile on the grid leaves a hole until it locks, so that the others keep their places
    /// while a word is being spelt.
    pub fn shown(&self, board: &Board) -> Vec<Tile> {
        self.order.iter().copied().filter(|tile| board.home(*tile) != Home::Locked).collect()
    }

    /// `None` once the tray is empty.
    pub fn picked(&self, board: &Board) -> Option<Tile> {
        let (before, after) = self.order.split_at(self.place.min(self.order.len()));
        after.iter().chain(before.iter().rev()).copied().find(|t| board.home(*t) == Home::Tray)
    }

    pub fn pick(&mut self, tile: Tile) {
        self.place = self.order.iter().position(|other| *other == tile).unwrap_or_default();
    }

    /// Along the rows, going round the ends.
    pub fn step(&mut self, board: &Board, steps: isize) {
        let present: Vec<Tile> = self.present(board).collect();
        let picked = self.picked(board);
        if let Some(at) = present.iter().position(|tile| Some(*tile) == picked) {
            self.pick(present[cycle(at, steps, present.len())]);
        }
    }

    /// To the nearest tile in a row below, or above. Says whether there is one.
    pub fn step_rows(&mut self, board: &Board, sign: isize) -> bool {
        let (shown, picked) = (self.shown(board), self.picked(board));
        let columns = self.columns.max(1);
        let from = shown.iter().position(|tile| Some(*tile) == picked).unwrap_or_default();
        let distance = |(at, tile): (usize, Tile)| {
            let rows = ((at / columns) as isize - (from / columns) as isize) * sign;
            let aside = (at % columns).abs_diff(from % columns);
            (rows > 0 && board.home(tile) == Home::Tray).then_some((rows, aside, tile))
        };
        let nearest = shown.into_iter().enumerate().filter_map(distance).min();
        nearest.inspect(|(.., tile)| self.pick(*tile)).is_some()
    }

    pub fn sort(&mut self, puzzle: &Puzzle) {
        self.order.sort_by_key(|tile| puzzle.tiles()[*tile]);
        self.place = 0;
    }

    pub fn shuffle(&mut self, random: &mut Random) {
        self.order.shuffle(random);
        self.place = 0;
    }

    pub fn present(&self, board: &Board) -> impl Iterator<Item = Tile> {
        self.order.iter().copied().filter(|tile| board.home(*tile) == Home::Tray)
    }
}
