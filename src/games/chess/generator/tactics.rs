//! Picks a tactics puzzle from the set that was mined from the engine's games.

use crate::games::chess::rules::{Row, Tactic};
use crate::games::chess::solver::motif::Motif;

const SET: &str = include_str!("../../../../puzzles/tactics.csv");
/// A puzzle whose rating is this close to the wish is as good as any.
pub const NEAR: u16 = 100;
/// Where few puzzles are near, the choice is still among so many.
const LEAST_CHOICE: usize = 30;

#[derive(Clone, Copy, Default)]
pub struct Wish {
    /// Seeds in a row pick different puzzles, for as long as there are some.
    pub seed: u64,
    pub rating: Option<u16>,
    pub motif: Option<Motif>,
}

impl Wish {
    /// How far off a puzzle's rating is, if its themes will do.
    pub fn distance(&self, rating: u16, themes: &str) -> Option<u16> {
        let has = |motif: Motif| themes.split_whitespace().any(|theme| theme == motif.tag());
        self.motif.is_none_or(has).then(|| self.rating.map_or(0, |wanted| wanted.abs_diff(rating)))
    }

    /// Where the seed points among so many.
    pub fn place(&self, count: usize) -> usize {
        (self.seed % count.max(1) as u64) as usize
    }
}

/// Every puzzle with the motif, the best for the wish first.
pub fn tactics(wish: Wish) -> impl Iterator<Item = Tactic> {
    let candidate = |line: &'static str| {
        let mut fields = line.split(',');
        let [fen, moves, rating, themes] = std::array::from_fn(|_| fields.next());
        let row = (fen?, moves?, rating?.parse().ok()?, themes?);
        Some((wish.distance(row.2, row.3)?.max(NEAR), row))
    };
    let mut rows: Vec<_> = SET.lines().skip(1).filter_map(candidate).collect();
    rows.sort_by_key(|(distance, _)| *distance);
    let near = rows.partition_point(|(distance, _)| *distance == NEAR);
    let choice = near.max(LEAST_CHOICE).min(rows.len());
    rows[..choice].rotate_left(wish.place(choice));
    rows.into_iter().filter_map(|(_, (fen, moves, rating, themes))| {
        Row { fen: fen.into(), moves: moves.into(), rating, themes: themes.into() }.try_into().ok()
    })
}
