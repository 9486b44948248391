//! The rules once more, on plain arrays, sharing no logic with the bitboard.

use madang::internals::blocks::rules::State;
use madang::internals::blocks::rules::cells::Spot;

pub type Grid = Vec<Vec<bool>>;

pub fn parse(picture: &str) -> Grid {
    picture.split('/').map(|row| row.chars().map(|mark| mark == '#').collect()).collect()
}

pub fn turned(shape: &Grid, turns: u8) -> Grid {
    (0..turns).fold(shape.clone(), |shape, _| {
        (0..shape[0].len()).map(|x| shape.iter().rev().map(|row| row[x]).collect()).collect()
    })
}

pub fn board_of(state: &State) -> Grid {
    let side = state.board.size().side();
    let is_filled = |row, column| state.board.filled() & Spot { row, column }.cell() != 0;
    (0..side).map(|row| (0..side).map(|column| is_filled(row, column)).collect()).collect()
}

pub fn hand_of(state: &State) -> Vec<Grid> {
    state.hand.iter().flatten().map(|piece| parse(&piece.shape.to_string())).collect()
}

pub fn count(grid: &Grid) -> u64 {
    grid.iter().flatten().filter(|&&cell| cell).count() as u64
}

/// The board after a placement and the number of lines cleared, if the shape fits there.
pub fn place(board: &Grid, shape: &Grid, top: usize, left: usize) -> Option<(Grid, u64)> {
    let all = (0..shape.len()).flat_map(|y| (0..shape[0].len()).map(move |x| (y, x)));
    let cells = all.filter(|&(y, x)| shape[y][x]).map(|(y, x)| (top + y, left + x));
    let side = board.len();
    if cells.clone().any(|(y, x)| y >= side || x >= side || board[y][x]) {
        return None;
    }
    let mut board = board.clone();
    cells.for_each(|(y, x)| board[y][x] = true);
    let rows: Vec<usize> = (0..side).filter(|&y| (0..side).all(|x| board[y][x])).collect();
    let columns: Vec<usize> = (0..side).filter(|&x| (0..side).all(|y| board[y][x])).collect();
    rows.iter().for_each(|&y| board[y].fill(false));
    columns.iter().for_each(|&x| board.iter_mut().for_each(|row| row[x] = false));
    Some((board, (rows.len() + columns.len()) as u64))
}

pub fn outcomes(board: &Grid, shape: &Grid) -> impl Iterator<Item = Grid> {
    let side = board.len();
    (0..side * side).filter_map(move |at| Some(place(board, shape, at / side, at % side)?.0))
}

pub fn is_placeable(board: &Grid, hand: &[Grid]) -> bool {
    hand.is_empty()
        || (0..hand.len()).any(|index| {
            let mut rest = hand.to_vec();
            let shape = rest.remove(index);
            outcomes(board, &shape).any(|board| is_placeable(&board, &rest))
        })
}
