//! The names of openings. They belong to positions, so the order of the moves does not matter.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::book;
use crate::games::chess::rules::{Move, Position};

const NAMES: &str = include_str!("../../../../openings/names.tsv");
/// No named position comes later.
const LAST_PLY: usize = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// Such as `B90`.
    pub eco: &'static str,
    /// In English, such as `Sicilian Defense: Najdorf Variation, English Attack`.
    pub name: &'static str,
}

static BY_POSITION: LazyLock<HashMap<u64, Opening>> =
    LazyLock::new(|| NAMES.lines().filter_map(read).collect());

fn read(row: &'static str) -> Option<(u64, Opening)> {
    let (eco, rest) = row.split_once('\t')?;
    let (name, moves) = rest.split_once('\t')?;
    let play = |position: Position, san: &str| Some(position.after(book::read(&position, san)?));
    Some((moves.split(' ').try_fold(Position::standard(), play)?.key(), Opening { eco, name }))
}

impl Opening {
    pub fn at(position: &Position) -> Option<Self> {
        BY_POSITION.get(&position.key()).copied()
    }

    /// That of the last named position which these legal moves reach.
    pub fn of_game(start: &Position, moves: impl IntoIterator<Item = Move>) -> Option<Self> {
        let mut position = *start;
        moves.into_iter().take(LAST_PLY).fold(Self::at(start), |known, step| {
            position = position.after(step);
            Self::at(&position).or(known)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_names_a_position_of_its_own() {
        assert_eq!(BY_POSITION.len(), NAMES.lines().count());
        let plies = NAMES.lines().filter_map(|row| row.rsplit('\t').next());
        assert!(plies.map(|moves| moves.split(' ').count()).all(|plies| plies <= LAST_PLY));
    }
}
