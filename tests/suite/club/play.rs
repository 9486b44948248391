//! Whole games between real programs, from the lobby to the result.

use std::time::Duration;

use madang::internals::cancel::Cancel;
use madang::internals::crossword::Puzzle;
use madang::internals::platformer::level::Level;
use madang::internals::platformer::rules::route::Route;
use madang::internals::platformer::solver::{self, Effort};
use serde_json::from_value;

use super::relay::Relay;
use super::{joined, lobby, type_move, until_shown};
use crate::platformer::type_route;
use crate::support::club::Host;
use crate::support::pty::{ENTER, Pty, eventually};
use crate::support::{Home, press, select, state_of};

const ESC: &str = "\x1b[27u";

fn play_chess(delay: Duration) {
    let home = Home::new();
    let host = Host::start(&home, &[]);
    let relay = Relay::to(&host.invite, delay);
    let homes = ["Red", "Blue"].map(|name| joined(&relay.invite, name));
    let mut players = homes.each_ref().map(|home| Pty::play(home, &["club"]));
    players[0].choose("Chess with anyone").choose("Chess, 10+5");
    players[1].choose("Join Red: Chess, 10+5");
    players.iter_mut().for_each(|player| _ = player.wait_for("Red (1200)"));
    if lobby(&mut host.admit("Green")).rooms[0].players[0].to_string() != "Red" {
        players.reverse();
    }

    players[0].send("i").wait_for("No hints in a club game");
    for (ply, step) in "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#".split(' ').enumerate() {
        type_move(&mut players[ply % 2], step);
        players[1 - ply % 2].wait_for(&format!("▸{step}"));
    }
    let [white, black] = &mut players;
    white.wait_for("Club rating 1216 (+16)").wait_for("You beat");
    black.wait_for("Club rating 1184 (-16)").choose("Rematch");
    white.wait_for("offers a rematch").choose("Rematch");
    type_move(black.wait_for("(1184)"), "d4");
    white.wait_for("▸d4").send(ESC);
    white.choose("Resign").wait_for("Resign the game").choose("Resign");
    black.wait_for("Club rating 1184 (+0)").choose("Review").wait_for("ccuracy");
}

#[test]
fn a_game_of_chess_is_played_rated_played_again_and_reviewed() {
    play_chess(Duration::ZERO);
}

#[test]
fn a_link_with_200_ms_of_delay_makes_no_difference() {
    play_chess(Duration::from_millis(200));
}

/// The program has dealt, saved, and closed its how-to.
fn racing<'a>(pty: &'a mut Pty, rival: &str) -> &'a mut Pty {
    pty.wait_for("How to play").send(ESC).wait_for(&format!("{rival} 0%"))
}

/// `step` plays on a little.
fn race(title: &str, step: impl Fn(&mut Pty, &Home)) {
    let home = Home::new();
    let host = Host::start(&home, &[]);
    let homes = ["Red", "Blue"].map(|name| joined(&host.invite, name));
    let [mut red, mut blue] = homes.each_ref().map(|home| Pty::play(home, &["club"]));
    red.choose("Start a race").wait_for("▸ Hangul").choose(title);
    blue.choose("Join Red").wait_for("Red starts the race");
    red.wait_for("Start when everybody is in").send(ENTER);
    racing(&mut red, "Blue");
    racing(&mut blue, "Red");

    let finish = |pty: &mut Pty, home: &Home| {
        assert!(eventually(|| !home.saves().is_empty()));
        let ended = (0..200).any(|_| {
            step(pty, home);
            home.saves()[0]["finished"] == true
        });
        assert!(ended, "the race does not end:\n{}", pty.screen());
        pty.choose("Standings");
    };
    finish(&mut red, &homes[0]);
    red.wait_for("1.   Red").wait_for("Not everybody has finished");
    finish(blue.wait_for("Red: "), &homes[1]);
    red.wait_for(".   Blue").choose("Race again").wait_for("Anybody in the lobby");
    blue.choose("Race again").wait_for("Red starts the race");
}

/// Sends keys, and waits until they have made a move.
fn make_move(pty: &mut Pty, home: &Home, keys: &str) {
    let before = home.moves();
    pty.send(keys).wait_until("the move is saved", |_| home.moves() != before);
}

#[test]
fn two_race_at_blocks() {
    race("Block", |pty, home| make_move(pty, home, ENTER));
}

#[test]
fn two_race_at_the_bloodweb() {
    race("Bloodweb", |pty, home| make_move(pty, home, "\t\r"));
}

#[test]
fn two_race_at_the_crossword() {
    race("Hangul", |pty, home| {
        let mut state = state_of(&home.save_file());
        let puzzle: Puzzle = from_value(state["history"]["setup"].take()).unwrap();
        let cursor = &mut state["cursor"];
        let (cell, direction) =
            (from_value(cursor["cell"].take()), from_value(cursor["direction"].take()));
        let word = &puzzle.words()[puzzle.word_at(cell.unwrap(), direction.unwrap()).unwrap()].word;
        make_move(pty, home, &format!("\x1b[200~{word}\x1b[201~"));
    });
}

/// A route needs an exact clock, so the driver runs it while a real program looks on.
#[test]
fn a_racer_in_the_platformer_is_a_ghost_to_the_others() {
    let home = Home::new();
    let host = Host::start(&home, &[]);
    let homes = ["Red", "Blue"].map(|name| joined(&host.invite, name));
    let (mut red, mut blue) = (homes[0].play(&["club"]), Pty::play(&homes[1], &["club"]));
    select(until_shown(&mut red, "Start a race"), "Start a race").keys("Enter");
    select(&mut red, "Platformer").keys("Enter");
    blue.choose("Join Red");
    until_shown(until_shown(&mut red, "Start when").keys("Enter"), "How to play")
        .keys("Esc")
        .flush();
    racing(&mut blue, "Red");

    let lines: Vec<String> = from_value(state_of(&homes[0].save_file())["level"].take()).unwrap();
    let level = Level::parse(&lines.join("\n")).unwrap();
    let mut start = solver::prove(&level, Effort::Brief, Cancel::NEVER).unwrap().route;
    let rest = Route(start.0.split_off(6));
    type_route(&mut red, &start);
    blue.wait_until("the ghost has its name", |pty| {
        pty.screen().split_once("♥").is_some_and(|(_, below)| below.contains("Red"))
    });
    type_route(&mut red, &rest);
    press(red.stall(1000).wait(3000), "Standings");
    until_shown(&mut red, "1.   Red");
    blue.wait_for("Red: ");
}
