//! Saves: resumed, edited and long.

use madang::internals::blocks::rules::board::Size;
use madang::internals::blocks::rules::moves::Mode;
use madang::internals::blocks::rules::shape::Shape;
use madang::internals::blocks::rules::{Outlook, State, fit};
use serde_json::{Value, json};

use super::games::{self, Game};
use crate::support::Home;

#[test]
fn resuming_restores_the_board_the_held_piece_and_what_was_undone() {
    let home = Home::new();
    let mut first = home.play(&["blocks", "--seed", "3"]);
    let after_redo = first.keys("Enter Enter Enter Enter").screen();
    let before = first.keys("u Tab Down Left").screen();
    drop(first);
    let mut second = home.play(&["blocks"]);
    assert_eq!(second.screen(), before);
    assert_eq!(second.keys("y").screen().lines().next(), after_redo.lines().next());
}

#[test]
fn an_edit_that_breaks_a_rule_is_named() {
    let game = games::reaching(Mode::Fair, Size::Ten, |state| state.pieces == 4);
    let hand = json!(game.setup().hand);
    let edits = [
        ("/setup/size", json!(9), "8 or 10"),
        ("/setup/hand/0/shape", json!("#.#"), "shape that is not in the game"),
        ("/moves/0/play/place/row", json!(255), "move 1 is illegal: the piece does not fit"),
        ("/moves/0/play/place/slot", json!(3), "no such piece"),
        ("/moves/0/play", json!("refresh"), "not been earned"),
        ("/moves/0", json!({ "play": game.moves()[0].play, "next": hand }), "a new hand"),
        ("/moves/2/next", Value::Null, "move 3 is illegal: a new hand"),
    ];
    for (pointer, value, cause) in edits {
        let home = Home::new();
        games::edited_save(&home, |state| {
            state["history"] = json!(game);
            *state["history"].pointer_mut(pointer).unwrap() = value;
        });
        let error = home.saves()[0]["error"].to_string();
        assert!(error.contains(cause), "{pointer}: {error}");
    }
}

#[test]
fn an_edit_that_breaks_a_level_is_named() {
    let game = games::level_before_its_end(12, 2);
    let edits = [
        ("/setup/course", Value::Null, "do not suit the mode"),
        ("/setup/mode", json!("classic"), "do not suit the mode"),
        ("/setup/size", json!(10), "do not suit the mode"),
        ("/setup/course/limit", json!(u64::MAX), "do not suit the mode"),
        ("/setup/course/limit", json!(0), "do not suit the mode"),
        ("/setup/course/par", json!(0), "do not suit the mode"),
        ("/setup/course/level/number", json!(0), "do not suit the mode"),
        ("/setup/course/level/board/0", json!("..."), "a square of 8 or 10"),
        ("/setup/course/level/board/0", json!("...가...."), "not in the game"),
        ("/setup/course/level/board/0", json!("XXXXXXXX"), "full already"),
        ("/setup/course/level/board", json!(vec!["........"; 8]), "nothing to clear"),
        (
            "/moves/2",
            json!({ "play": game.moves()[2].play, "next": game.setup().hand }),
            "a new hand",
        ),
    ];
    for (pointer, value, cause) in edits {
        let mut saved = json!(game);
        *saved.pointer_mut(pointer).unwrap() = value;
        let error = serde_json::from_value::<Game>(saved).err().unwrap().to_string();
        assert!(error.contains(cause), "{pointer}: {error}");
    }
}

#[test]
fn a_fair_save_cannot_hold_a_hand_that_does_not_fit() {
    let square = Shape::of("###/###/###");
    let game = games::reaching(Mode::Fair, Size::Eight, |state| {
        !state.hand.contains(&None) && !fit::is_placeable(state.board, [Some(square); 3])
    });
    let mut saved = json!(game);
    saved["moves"][game.moves().len() - 1]["next"] =
        json!(vec![json!({ "shape": square, "color": "blue" }); 3]);
    let error = serde_json::from_value::<Game>(saved).err().unwrap();
    assert!(error.to_string().contains("Fair would not deal it"), "{error}");
}

#[test]
fn no_number_in_a_move_makes_loading_panic() {
    let game = games::whole(Mode::Fair, Size::Eight, 1);
    let mut refused = 0;
    for index in 0..game.moves().len() {
        for (field, number) in ["slot", "row", "column", "turns"].into_iter().zip([200, 7, 255, 3])
        {
            let mut saved = json!(game);
            if let Some(placement) = saved["moves"][index]["play"].get_mut("place") {
                placement[field] = json!(number);
            }
            refused += usize::from(serde_json::from_value::<Game>(saved).is_err());
        }
    }
    assert!(refused > 2 * game.moves().len());
}

#[test]
fn a_held_piece_that_makes_no_sense_is_picked_up_anew() {
    for field in ["slot", "row", "column", "turns"] {
        let home = Home::new();
        games::edited_save(&home, |state| state["held"][field] = json!(255));
        let mut driver = home.play(&["blocks"]);
        driver.keys("Enter");
        assert_eq!(games::saved_game(&home, &mut driver).moves().len(), 1);
    }
}

#[test]
fn a_game_of_five_thousand_moves_opens_and_goes_on() {
    let mut game = games::new(Mode::Fair, Size::Ten, 2);
    while game.moves().len() < 5000 {
        for play in games::quick_plan(game.state()) {
            games::play(&mut game, play);
        }
    }
    assert_eq!(game.state().outlook(), Outlook::Open);
    let home = Home::new();
    let mut driver = games::on_screen(&home, &game);
    crate::support::screens::check(&mut driver);
    let after = games::saved_game(&home, driver.keys("u u y y Enter"));
    let before: State = after.state_after(game.moves().len()).unwrap();
    assert_eq!((&before, after.moves().len()), (game.state(), game.moves().len() + 1));
}
