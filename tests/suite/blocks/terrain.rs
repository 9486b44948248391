//! Gems, ice, stones, firecrackers and the two goals.

use madang::internals::blocks::rules::moves::{Illegal, Placement, Play};
use madang::internals::blocks::rules::{Outlook, State};

use super::games::{made_up, place};
use super::plain;

fn top_rows(state: &State, count: usize) -> Vec<String> {
    let row = |cells: &Vec<bool>| cells.iter().map(|&cell| if cell { '#' } else { '.' }).collect();
    plain::board_of(state)[..count].iter().map(row).collect()
}

#[test]
fn the_last_gem_wins_and_no_move_follows() {
    let mut game = made_up(&["ooo*ooo.", "ooo*ooo.", "o......."], &["#"; 6]);
    place(&mut game, 0, 0, 7);
    assert_eq!((game.state().targets().count_ones(), game.state().outlook()), (1, Outlook::Open));
    place(&mut game, 1, 1, 7);
    assert!(game.state().is_won() && game.state().outlook() == Outlook::Over);
    let another = Play::Place(Placement { slot: 2, row: 5, column: 5, turns: 0 });
    assert_eq!(game.state().after(another), Err(Illegal::Ended));
}

#[test]
fn ice_takes_two_clears_and_stones_stay() {
    let mut game = made_up(&["%@XXXXo."], &["#", "##", "#"]);
    place(&mut game, 0, 0, 7);
    assert_eq!(top_rows(game.state(), 1), ["######.."]);
    assert_eq!(game.state().terrain.gems.count_ones(), 1);
    place(&mut game, 1, 0, 6);
    assert_eq!(top_rows(game.state(), 1), ["..####.."]);
    assert!(game.state().is_won());
}

#[test]
fn two_lines_that_cross_in_ice_only_crack_it() {
    let mut rows = vec!["o......."; 8];
    (rows[0], rows[1]) = ("%.oooooo", "........");
    let mut game = made_up(&rows, &[".#/##"; 3]);
    place(&mut game, 0, 0, 0);
    assert_eq!((game.state().lines, game.state().terrain.cracked), (2, 1));
}

#[test]
fn firecrackers_set_each_other_off_and_never_reach_round_the_edge() {
    let mut game = made_up(&[".oooooo!", "*.o...!.", "...o*%.X", "......*."], &["#"; 3]);
    place(&mut game, 0, 0, 0);
    assert_eq!(top_rows(game.state(), 4), ["........", "#.#.....", "...###.#", "......#."]);
    assert_eq!((game.state().terrain.ice, game.state().terrain.cracked.count_ones()), (0, 1));
}

#[test]
fn a_board_without_treasure_has_to_be_emptied_of_all_but_stones() {
    let mut game = made_up(&["Xoooooo."], &["#/#", "#", "#"]);
    place(&mut game, 0, 0, 7);
    assert!(!game.state().is_won());
    game.undo();
    place(&mut game, 1, 0, 7);
    assert!(game.state().is_won());
}

#[test]
fn a_level_ends_at_its_limit_even_in_the_middle_of_a_hand() {
    let mut game = made_up(&["*......."], &["#"; 4]);
    for (slot, row) in [(0, 1), (1, 2), (2, 3), (1, 4)] {
        assert_eq!(game.state().outlook(), Outlook::Open);
        place(&mut game, slot, row, 4);
    }
    assert_eq!((game.state().outlook(), game.state().is_won()), (Outlook::Over, false));
}
