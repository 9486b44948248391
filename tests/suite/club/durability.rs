//! Two real programs play through kills and cuts at random moments.

use std::time::Duration;

use madang::internals::club::protocol::ToHost;
use madang::internals::random;
use rand::RngExt;

use super::relay::Relay;
use super::{joined, lobby, type_move};
use crate::support::Home;
use crate::support::club::{Host, Member, long_game};
use crate::support::pty::{ENTER, Pty};

const ROOM: u64 = 1;
const GAMES: u64 = 4;
const MISHAPS_A_GAME: usize = 50;

fn sit_down(home: &Home) -> Pty {
    let mut pty = Pty::play(home, &["club"]);
    pty.wait_until("the game is listed", |pty| {
        pty.screen().contains("Your move") || pty.screen().contains("is to move")
    });
    pty.send(ENTER).wait_for("Esc Menu");
    pty
}

/// The member of a save directory, on a connection of its own.
fn stand_in(host: &Host, home: &Home) -> Member {
    let key = std::fs::read(home.path().join("club/key.json")).unwrap();
    Member::join(&host.invite, "Known", serde_json::from_slice(&key).unwrap()).unwrap()
}

fn play_through_mishaps(seed: u64) {
    let (home, random) = (Home::new(), &mut random::seeded(seed));
    let mut host = Host::start(&home, &[]);
    let relay = Relay::to(&host.invite, Duration::from_millis(2));
    let mut homes = ["Red", "Blue"].map(|name| joined(&relay.invite, name));
    let open = ToHost::Open { room: ROOM, game: "chess".into(), pace: None, guest: None };
    stand_in(&host, &homes[0]).ask(open).unwrap();
    stand_in(&host, &homes[1]).ask(ToHost::Sit(ROOM)).unwrap();
    let mut onlooker = host.admit("Green");
    if onlooker.room(ROOM).players[0].to_string() != "Red" {
        homes.reverse();
    }
    let (mut players, script) = (homes.each_ref().map(sit_down), long_game(seed, MISHAPS_A_GAME));

    for (ply, step) in script.iter().enumerate() {
        let (mover, other) = (ply % 2, 1 - ply % 2);
        type_move(&mut players[mover], step);
        std::thread::sleep(Duration::from_micros(random.random_range(0..20_000)));
        match random.random_range(0..4) {
            0 => relay.cut(),
            1 => {
                host.restart();
                onlooker.reconnect(&host).unwrap();
            }
            2 => players[other] = sit_down(&homes[other]),
            _ => {
                players[mover].signal(nix::sys::signal::Signal::SIGKILL).exit();
                players[mover] = sit_down(&homes[mover]);
                // Only a move that never left its program has to be made again.
                if onlooker.duel(ROOM).bout.moves.len() == ply {
                    type_move(&mut players[mover], step);
                }
            }
        }
        let moves = onlooker.duel_once(ROOM, |duel| duel.bout.moves.len() != ply).bout.moves;
        assert_eq!(moves, script[..=ply], "seed {seed}");
    }

    stand_in(&host, &homes[0]).ask(ToHost::Leave(ROOM)).unwrap();
    host.restart();
    players.iter_mut().for_each(|player| _ = player.wait_for("Club rating"));
    let mut ratings =
        Vec::from_iter(lobby(&mut host.admit("Last")).members.iter().map(|one| one.rating));
    ratings.sort();
    assert_eq!(ratings, [1184, 1200, 1200, 1216]);
}

#[test]
fn no_move_is_lost_or_played_twice_in_200_kills_and_cuts() {
    std::thread::scope(|scope| {
        for seed in 0..GAMES {
            scope.spawn(move || play_through_mishaps(seed));
        }
    });
}
