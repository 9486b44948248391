//! The host's rules for a game between two members.

use madang::internals::club::protocol::{Refusal, ToHost};
use madang::internals::club::room::Stage;
use madang::internals::club::{Cause, End, Offer, Pace, Seat, Wish};

use super::lobby;
use crate::support::Home;
use crate::support::club::{Host, Member};

const ROOM: u64 = 1;

fn play(pair: &mut [Member; 2], moves: &str) {
    for (ply, step) in moves.split(' ').enumerate() {
        pair[ply % 2].play(ROOM, step).unwrap();
    }
}

fn ratings(pair: &mut [Member; 2]) -> [i32; 2] {
    let members = lobby(&mut pair[0]).members;
    pair.each_ref().map(|own| members.iter().find(|one| one.name == own.name).unwrap().rating)
}

#[test]
fn a_move_must_be_legal_in_turn_and_a_players() {
    let home = Home::new();
    let host = Host::start(&home, &[]);
    let [mut white, mut black] = host.duel(ROOM, None);
    for step in ["e2e5", "e7e5", "e1g1", "", "\x1b[2J", "한수"] {
        assert_eq!(white.play(ROOM, step), Err(Refusal::IllegalMove), "{step:?}");
    }
    assert_eq!(black.play(ROOM, "e2e4"), Err(Refusal::IllegalMove));
    let mut onlooker = host.admit("Green");
    assert_eq!(onlooker.play(ROOM, "e2e4"), Err(Refusal::NotNow));
    assert_eq!(onlooker.ask(ToHost::Sit(ROOM)), Err(Refusal::NoSuchRoom));
    onlooker.ask(ToHost::Leave(ROOM)).unwrap();
    white.play(ROOM, "e2e4").unwrap();
    let bout = onlooker.duel(ROOM).bout;
    assert_eq!((bout.moves, bout.end), (vec!["e2e4".to_owned()], None));
}

#[test]
fn a_move_that_is_sent_again_is_not_played_again() {
    let home = Home::new();
    let host = Host::start(&home, &[]);
    let mut pair = host.duel(ROOM, None);
    play(&mut pair, "g1f3 g8f6 f3g1 f6g8");
    pair[0].ask(ToHost::Wish { room: ROOM, version: 0, wish: Wish::Move("g1f3".into()) }).unwrap();
    assert_eq!(pair[1].duel(ROOM).bout.moves.len(), 4);
}

#[test]
fn a_mate_is_rated_once_and_a_rematch_swaps_the_seats() {
    let home = Home::new();
    let host = Host::start(&home, &[]);
    let mut pair = host.duel(ROOM, None);
    play(&mut pair, "f2f3 e7e5 g2g4 d8h4");
    let end = End { winner: Some(Seat::Second), cause: Cause::Rules };
    assert_eq!(pair[0].duel(ROOM).bout.end, Some(end));
    assert_eq!(pair[1].wish(ROOM, Wish::Resign), Err(Refusal::NotNow));
    assert_eq!(pair[0].wish(ROOM, Wish::Offer(Offer::Takeback)), Err(Refusal::NotNow));
    pair.iter_mut().for_each(|one| one.wish(ROOM, Wish::Offer(Offer::Rematch)).unwrap());
    assert_eq!(ratings(&mut pair), [1184, 1216]);
    let sequel = pair[0].duel(ROOM).rematch.unwrap();
    assert_eq!(pair[0].room(sequel).players[0], pair[1].name);
    assert_eq!(pair[0].duel(sequel).ratings, [1216, 1184]);
}

#[test]
fn takebacks_and_draws_take_both_players() {
    let home = Home::new();
    let host = Host::start(&home, &[]);
    let mut pair = host.duel(ROOM, None);
    play(&mut pair, "e2e4 e7e5 g1f3 b8c6");
    let [white, black] = &mut pair;
    for offer in [Offer::Takeback, Offer::Takeback, Offer::Draw, Offer::Draw] {
        white.wish(ROOM, Wish::Offer(offer)).unwrap();
    }
    black.wish(ROOM, Wish::Decline).unwrap();
    let duel = white.duel(ROOM);
    assert_eq!((duel.bout.moves.len(), duel.bout.end, duel.offer), (4, None, None));

    pair.iter_mut().for_each(|one| one.wish(ROOM, Wish::Offer(Offer::Takeback)).unwrap());
    assert_eq!(pair[0].duel(ROOM).bout.moves, ["e2e4", "e7e5"]);
    pair[0].wish(ROOM, Wish::Offer(Offer::Draw)).unwrap();
    pair[0].play(ROOM, "g1f3").unwrap();
    pair[1].wish(ROOM, Wish::Offer(Offer::Draw)).unwrap();
    assert_eq!(pair[0].duel(ROOM).bout.end, Some(End { winner: None, cause: Cause::Agreement }));
    assert_eq!(ratings(&mut pair), [1200, 1200]);
}

#[test]
fn the_host_calls_the_flag_by_itself() {
    let home = Home::new();
    let host = Host::start(&home, &[]);
    let mut pair = host.duel(ROOM, Some(Pace { seconds: 1, increment: 3 }));
    play(&mut pair, "e2e4");
    let bout = pair[0].duel_once(ROOM, |duel| duel.bout.end.is_some()).bout;
    assert_eq!(bout.end, Some(End { winner: Some(Seat::First), cause: Cause::Time }));
    assert_eq!(bout.clocks_ms, [4000, 0]);
}

#[test]
fn a_challenge_is_for_its_guest_alone() {
    let home = Home::new();
    let host = Host::start(&home, &[]);
    let [mut red, mut blue, mut green] = ["Red", "Blue", "Green"].map(|name| host.admit(name));
    let guest = Some(blue.name.clone());
    red.ask(ToHost::Open { room: ROOM, game: "chess".into(), pace: None, guest }).unwrap();
    assert_eq!(lobby(&mut green).rooms, []);
    assert_eq!(green.ask(ToHost::Sit(ROOM)), Err(Refusal::NoSuchRoom));
    blue.ask(ToHost::Leave(ROOM)).unwrap();
    assert_eq!(red.room(ROOM).stage, Stage::Closed);
}
