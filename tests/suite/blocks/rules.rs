//! The rules, against their plain version.

use madang::internals::blocks::rules::board::Size;
use madang::internals::blocks::rules::cells::Spot;
use madang::internals::blocks::rules::moves::{Illegal, Mode, Placement, Play};
use madang::internals::blocks::rules::rewards::Tool;
use madang::internals::blocks::rules::shape::Shape;
use madang::internals::blocks::rules::{Outlook, fit};

use super::games::{self, Game, VARIANTS};
use super::plain;

fn some_games(seeds: u64) -> impl Iterator<Item = Game> {
    (0..seeds).flat_map(|seed| VARIANTS.map(|(mode, size)| games::whole(mode, size, seed)))
}

#[test]
fn the_deck_is_sixteen_shapes_in_four_rotations() {
    let pictures = "# ## ### #### ##### ##/## ###/### ###/###/### ##/#. ##./.## .##/##. .#./### \
        ###/#../#.. #../#../### ##/#./#. ##/.#/.#";
    let shapes = pictures.split_whitespace().map(plain::parse);
    let expected = shapes.flat_map(|shape| [0, 1, 2, 3].map(|turns| plain::turned(&shape, turns)));
    let grid = |shape: Shape| plain::parse(&shape.to_string());
    assert_eq!(Shape::DECK.map(grid).to_vec(), Vec::from_iter(expected));
    for (shape, turns) in Shape::DECK.into_iter().flat_map(|shape| [1, 2, 3].map(|n| (shape, n))) {
        assert_eq!(grid(shape.turned(turns)), plain::turned(&grid(shape), turns));
    }
}

#[test]
fn boards_scores_and_tools_agree_with_plain_arrays() {
    let (mut turned, mut refreshed, mut emptied, mut longest_streak) = (0, 0, 0, 0);
    for game in some_games(12) {
        let mode = game.setup().mode;
        let (mut combo, mut misses) = (0, 0);
        let mut board = plain::board_of(&game.state_after(0).unwrap());
        let (mut score, mut lines, mut streak, mut rotates, mut refreshes) = (0, 0, 0, 0, 0);
        let states = Vec::from_iter(games::states(&game));
        for (step, pair) in game.moves().iter().zip(states.windows(2)) {
            let (before, after) = (&pair[0], &pair[1]);
            let mut cleared = 0;
            if let Play::Place(at) = step.play {
                let picture = before.hand[usize::from(at.slot)].unwrap().shape.to_string();
                let shape = plain::turned(&plain::parse(&picture), at.turns);
                (board, cleared) =
                    plain::place(&board, &shape, at.row.into(), at.column.into()).unwrap();
                score += plain::count(&shape) + 5 * cleared * (cleared + 1);
                rotates -= u32::from(at.turns > 0);
                turned += at.turns as usize;
            } else {
                (refreshes, refreshed) = (refreshes - 1, refreshed + 1);
            }
            streak = if cleared > 0 { streak + 1 } else { 0 };
            misses = if cleared > 0 { 0 } else { misses + u32::from(step.play != Play::Refresh) };
            combo = if misses >= 3 { 0 } else { combo + u64::from(cleared > 0) };
            if mode != Mode::Classic && cleared > 0 {
                let is_empty = u64::from(plain::count(&board) == 0);
                score += match mode {
                    Mode::Fair => 10 * (streak - 1) + 100 * is_empty,
                    _ => 5 * cleared * (cleared + 1) * (combo.min(10) - 1) + 300 * is_empty,
                };
                (emptied, longest_streak) = (emptied + is_empty, streak.max(longest_streak));
                for _ in 0..cleared {
                    lines += 1;
                    rotates = (rotates + u32::from(lines % 8 == 0)).min(3);
                    refreshes = (refreshes + u32::from(lines % 20 == 0)).min(2);
                }
            }
            assert_eq!((plain::board_of(after), after.score), (board.clone(), score));
            assert_eq!(Tool::ALL.map(|tool| after.stock(tool)), [rotates, refreshes]);
        }
    }
    assert!(turned > 0 && refreshed > 0 && emptied > 0 && longest_streak > 2);
}

#[test]
fn a_placement_is_legal_exactly_where_the_plain_rules_say() {
    for state in some_games(1).flat_map(|game| Vec::from_iter(games::states(&game))) {
        let board = plain::board_of(&state);
        for (slot, piece) in (0..).zip(state.hand).filter_map(|(slot, piece)| Some((slot, piece?)))
        {
            let shape = plain::parse(&piece.shape.to_string());
            for (row, column) in (0..11).flat_map(|row| (0..11).map(move |column| (row, column))) {
                let corner = Spot { row, column };
                let fits = plain::place(&board, &shape, row.into(), column.into()).is_some();
                let after = state.after(Play::Place(Placement::new(slot, 0, corner)));
                assert_eq!(after.err(), (!fits).then_some(Illegal::NoRoom));
                assert_eq!(state.board.room_for(piece.shape) & corner.cell() != 0, fits);
            }
        }
    }
}

#[test]
fn verdicts_agree_with_brute_force() {
    let all = some_games(6).chain(Tool::ALL.map(games::needing));
    for state in all.flat_map(|game| Vec::from_iter(games::states(&game))) {
        let (board, hand) = (plain::board_of(&state), plain::hand_of(&state));
        let fits = |turns| {
            let mut shapes = hand.iter().map(|shape| plain::turned(shape, turns));
            shapes.any(|shape| plain::outcomes(&board, &shape).next().is_some())
        };
        let expected = match Tool::ALL.map(|tool| state.stock(tool) > 0) {
            _ if fits(0) => Outlook::Open,
            [true, _] if (1..4).any(fits) => Outlook::OnlyWith(Tool::Rotate),
            [_, true] => Outlook::OnlyWith(Tool::Refresh),
            _ => Outlook::Over,
        };
        assert_eq!(state.outlook(), expected);
        let is_placeable = fit::is_placeable(state.board, state.shapes());
        assert_eq!(is_placeable, plain::is_placeable(&board, &hand));
    }
}

#[test]
fn classic_has_no_tools_however_many_lines_are_cleared() {
    let can_turn = |piece: Option<Shape>| piece.is_some_and(|shape| shape.rotations() > 1);
    let game = games::reaching(Mode::Classic, Size::Eight, |state| {
        state.lines >= 20 && can_turn(state.shapes()[0])
    });
    assert_eq!(game.state().after(Play::Refresh), Err(Illegal::NoTool));
    assert_eq!(game.state().piece(0, 1), Err(Illegal::NoTool));
}
