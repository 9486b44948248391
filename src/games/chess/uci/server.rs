//! The built-in engine as a UCI program.

use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::allowance;
use crate::games::chess::rules::{Level, Move, Position, Trail};
use crate::games::chess::solver::{Analysis, Engine, Limits, mate_in};
use crate::kit::cancel::Cancel;
use crate::kit::random;
use crate::text::format;

const LONGEST_LINE: u64 = 1 << 20;
const HASH_MEGABYTES: usize = 16;
const MOST_HASH_MEGABYTES: usize = 1024;
const STACK_BYTES: usize = 16 << 20;

struct Server {
    engine: Arc<Mutex<Engine>>,
    /// `None` after a position that was refused: no move is better than one for another board.
    trail: Option<Trail>,
    megabytes: usize,
    level: Level,
    chess960: bool,
    stop: Arc<AtomicBool>,
    /// The search under way, and whether it ends by itself.
    search: Option<(JoinHandle<io::Result<()>>, bool)>,
}

/// Answers commands on standard input until `quit` or its end.
pub fn serve() -> io::Result<()> {
    let mut server = Server {
        engine: Arc::new(Mutex::new(Engine::new(HASH_MEGABYTES))),
        trail: Some(Trail::new(Position::standard())),
        megabytes: HASH_MEGABYTES,
        level: Level::TOP,
        chess960: false,
        stop: Arc::default(),
        search: None,
    };
    let mut line = Vec::new();
    while io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
        let text = String::from_utf8_lossy(&line);
        let words: Vec<&str> = text.trim_start_matches('\u{feff}').split_whitespace().collect();
        if words == ["quit"] {
            return server.halt();
        }
        server.obey(&words)?;
        line.clear();
    }
    server.wait()
}

impl Server {
    fn obey(&mut self, words: &[&str]) -> io::Result<()> {
        match words {
            ["uci"] => {
                say(concat!("id name Madang ", env!("CARGO_PKG_VERSION")))?;
                say("id author the Madang project")?;
                say(&format!(
                    "option name Hash type spin default {HASH_MEGABYTES} min 1 max {MOST_HASH_MEGABYTES}"
                ))?;
                say("option name Level type spin default 8 min 1 max 8")?;
                say("option name UCI_Chess960 type check default false")?;
                say("uciok")
            }
            ["isready"] => say("readyok"),
            ["stop" | "ponderhit"] => self.halt(),
            ["ucinewgame"] => self.forget(),
            ["setoption", "name", name, "value", value] => self.set(&name.to_lowercase(), value),
            ["position", rest @ ..] => {
                let trail = read_position(rest, self.chess960);
                self.trail = trail.as_ref().ok().cloned();
                trail.map_or_else(|cause| say(&format!("info string {cause}")), |_| Ok(()))
            }
            ["go", rest @ ..] => self.go(rest),
            // The protocol has unknown words skipped.
            [_, rest @ ..] if rest.len() < 64 => self.obey(rest),
            _ => Ok(()),
        }
    }

    fn set(&mut self, name: &str, value: &str) -> io::Result<()> {
        match (name, value.parse::<usize>()) {
            ("hash", Ok(megabytes)) => {
                self.megabytes = megabytes.clamp(1, MOST_HASH_MEGABYTES);
                return self.forget();
            }
            ("level", Ok(number)) => self.level = Level::nearest(number.min(255) as u8),
            ("uci_chess960", _) => self.chess960 = value.eq_ignore_ascii_case("true"),
            _ => return say(&format!("info string cannot set {name} to {value}")),
        }
        Ok(())
    }

    fn forget(&mut self) -> io::Result<()> {
        self.wait()?;
        self.engine = Arc::new(Mutex::new(Engine::new(self.megabytes)));
        Ok(())
    }

    fn go(&mut self, words: &[&str]) -> io::Result<()> {
        self.wait()?;
        let Some(trail) = self.trail.clone() else { return say("bestmove 0000") };
        let order = Order::read(words, trail.position());
        let ends = !order.is_infinite;
        self.stop = Arc::default();
        let (engine, stop) = (self.engine.clone(), self.stop.clone());
        let (level, chess960) = (self.level, self.chess960);
        let search = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
            let best = order.carry_out(&mut engine, &trail, level, chess960, &stop);
            while order.is_infinite && !stop.load(Ordering::Relaxed) {
                thread::park();
            }
            say(&format!("bestmove {}", trail.position().uci(best.unwrap_or(Move::NULL), chess960)))
        })?;
        self.search = Some((search, ends));
        Ok(())
    }

    fn halt(&mut self) -> io::Result<()> {
        self.stop.store(true, Ordering::Relaxed);
        self.wait()
    }

    /// Lets a bounded search finish, so that commands can be piped in.
    fn wait(&mut self) -> io::Result<()> {
        let Some((search, ends)) = self.search.take() else { return Ok(()) };
        self.stop.fetch_or(!ends, Ordering::Relaxed);
        search.thread().unpark();
        search.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

/// What `go` asks for.
struct Order {
    started: Instant,
    depth: u8,
    nodes: u64,
    /// No new depth starts after the first, and the search stops at the second.
    times: (Duration, Duration),
    moves: Vec<Move>,
    is_infinite: bool,
}

impl Order {
    fn read(words: &[&str], position: &Position) -> Self {
        let after =
            |name: &'static str| words.iter().skip_while(move |word| **word != name).skip(1);
        let number = |name| Some(after(name).next()?.parse::<i64>().ok()?.max(0) as u64);
        let time = |name| number(name).map(Duration::from_millis);
        let (clock, increment) = position.turn().pick(("wtime", "winc"), ("btime", "binc"));
        let by_clock = time(clock).map(|left| {
            let moves_to_go = number("movestogo").map(|moves| moves.min(100) as u32);
            let usual = allowance(left, time(increment).unwrap_or_default(), moves_to_go);
            (usual / 3 * 2, (usual * 2).min(left / 4 * 3))
        });
        let times = time("movetime").map(|exactly| (exactly, exactly)).or(by_clock);
        let depth = number("depth").or(number("mate").map(|moves| moves.min(40) * 4 + 8));
        let is_bounded = times.is_some() || depth.or(number("nodes")).is_some();
        Self {
            started: Instant::now(),
            depth: depth.unwrap_or(255).min(255) as u8,
            nodes: number("nodes").unwrap_or(u64::MAX),
            times: times.unwrap_or((Duration::MAX, Duration::MAX)),
            moves: after("searchmoves").map_while(|word| position.read_move(word).ok()).collect(),
            is_infinite: !is_bounded || words.contains(&"infinite") || words.contains(&"ponder"),
        }
    }

    fn carry_out(
        &self,
        engine: &mut Engine,
        trail: &Trail,
        level: Level,
        chess960: bool,
        stop: &AtomicBool,
    ) -> Option<Move> {
        let is_due = || stop.load(Ordering::Relaxed) || self.started.elapsed() >= self.times.1;
        if level < Level::TOP {
            let mut random = random::seeded(trail.position().key());
            return engine.choose(level, trail, &mut random, Cancel::when(&is_due));
        }
        let limits = Limits {
            depth: self.depth,
            nodes: self.nodes,
            only: &self.moves,
            ..Limits::until(Cancel::when(&is_due))
        };
        let tell = |found: &Analysis| {
            say(&info(found, trail.position(), chess960, self.started.elapsed())).is_ok()
        };
        let found = engine
            .deepen(trail, &limits, |lines| {
                tell(&lines[0]) && self.started.elapsed() < self.times.0
            })
            .swap_remove(0);
        tell(&found);
        found.line.first().copied()
    }
}

fn read_position(words: &[&str], chess960: bool) -> anyhow::Result<Trail> {
    let mut parts = words.splitn(2, |word| *word == "moves");
    let mut trail = Trail::new(match parts.next().unwrap_or_default() {
        ["startpos"] => Position::standard(),
        ["fen", fields @ ..] | fields => Position::from_fen(&fields.join(" "), chess960)?,
    });
    for word in parts.next().unwrap_or_default() {
        let passes = *word == "0000" && !trail.position().is_check();
        trail.push(if passes { Move::NULL } else { trail.position().read_move(word)? });
    }
    Ok(trail)
}

fn info(found: &Analysis, position: &Position, chess960: bool, spent: Duration) -> String {
    let Analysis { depth, nodes, score, .. } = *found;
    let score = mate_in(score).map_or(format!("cp {score}"), |moves| format!("mate {moves}"));
    let (time, speed) =
        (spent.as_millis(), u128::from(nodes) * 1_000_000 / spent.as_micros().max(1));
    let mut text =
        format!("info depth {depth} score {score} nodes {nodes} nps {speed} time {time}");
    let mut position = *position;
    for (index, step) in found.line.iter().enumerate() {
        text += if index == 0 { " pv " } else { " " };
        text += &position.uci(*step, chess960);
        position = position.after(*step);
    }
    text
}

fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", format::harmless(line))
}
