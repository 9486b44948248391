//! A full club: how soon a move reaches the opponent, and what the host needs.

use std::ops::Range;
use std::thread;
use std::time::{Duration, Instant};

use madang::internals::club::protocol::{Sight, ToHost, ToMember};
use madang::internals::club::room::{Room, Stage};
use madang::internals::club::{Pace, Wish};
use tempfile::TempDir;

use crate::host::{Host, Member, long_game};
use crate::support::{figure, report};
use crate::terminal::peak_memory;

const GAMES: u64 = 200;
const IN_THE_LOBBY: usize = 100;
/// Moves a second in each game, and for how many seconds.
const LOADS: [(u32, u32); 4] = [(1, 30), (5, 5), (10, 5), (30, 5)];

struct Table {
    room: u64,
    players: [Member; 2],
    script: Vec<String>,
}

impl Table {
    /// From each move's being sent until the opponent has it.
    fn play(&mut self, plies: Range<u32>, first: Instant, every: Duration) -> Vec<Duration> {
        let relay = |(ply, turn): (u32, u32)| {
            thread::sleep((first + every * turn).saturating_duration_since(Instant::now()));
            let (mover, sent) = (ply as usize % 2, Instant::now());
            let wish = Wish::Move(self.script[ply as usize].clone());
            self.players[mover].send(ToHost::Wish { room: self.room, version: ply, wish });
            self.players[1 - mover].expect(|reply| match reply {
                ToMember::Room(Room { stage: Stage::Duel(duel), .. }) if duel.version > ply => {
                    Some(())
                }
                _ => None,
            });
            sent.elapsed()
        };
        plies.zip(0..).map(relay).collect()
    }
}

pub fn run() {
    let home = TempDir::new().unwrap();
    let host = Host::start(&home, &[]);
    let plies: u32 = LOADS.iter().map(|(rate, seconds)| rate * seconds).sum();
    let table = |room| {
        let mut players = host.duel(room, Some(Pace { seconds: 600, increment: 5 }));
        players.iter_mut().for_each(|player| player.ask(ToHost::Look(Sight::Nothing)).unwrap());
        Table { room, players, script: long_game(room, plies as usize) }
    };
    let mut tables: Vec<Table> = (0..GAMES).map(table).collect();
    let mut idlers =
        Vec::from_iter((0..IN_THE_LOBBY).map(|number| host.admit(&number.to_string())));
    let mut played = 0;
    for (rate, seconds) in LOADS {
        idlers.iter_mut().for_each(|idler| idler.ask(ToHost::Look(Sight::Lobby)).unwrap());
        let (start, every) = (Instant::now(), Duration::from_secs(1) / rate);
        let plies = played..played + rate * seconds;
        let delays: Vec<Duration> = thread::scope(|scope| {
            let games = Vec::from_iter(tables.iter_mut().map(|table| {
                let first = start + every * table.room as u32 / GAMES as u32;
                let plies = plies.clone();
                scope.spawn(move || table.play(plies, first, every))
            }));
            games.into_iter().flat_map(|game| game.join().unwrap()).collect()
        });
        played = plies.end;
        report(&format!("500 members, 200 games, {rate} moves a second each"), &delays);
        let relayed = delays.len() as f64 / start.elapsed().as_secs_f64();
        let memory = peak_memory(host.process.id());
        figure(
            "  moves relayed, and the host's memory",
            &format!("{relayed:.0} a second, {memory}"),
        );
    }
}
