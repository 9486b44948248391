//! The built-in engine as a UCI program.
//!
//! One thread reads commands and never waits for a search, so `stop`, `isready` and `quit` are
//! always heard. Another does the searches, and what must come between them, in the order given.

mod options;
mod order;
mod searcher;

use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;

use options::Options;
use order::{Order, Signals};
use searcher::Task;

use crate::games::chess::rules::{Move, Position, Trail};
use crate::games::chess::solver::STACK_BYTES;
use crate::text::format;

const LONGEST_LINE: u64 = 1 << 20;
const COMMANDS: [&str; 11] = [
    "uci",
    "debug",
    "isready",
    "setoption",
    "register",
    "ucinewgame",
    "position",
    "go",
    "stop",
    "ponderhit",
    "quit",
];

struct Server {
    tasks: Sender<Task>,
    options: Options,
    /// `None` after a position that was refused: no move is better than one for another board.
    trail: Option<Trail>,
    /// Of the searches that may not have ended yet.
    searches: Vec<Arc<Signals>>,
}

/// Answers commands on standard input until `quit` or its end.
pub fn serve() -> io::Result<()> {
    let (tasks, queue) = mpsc::channel();
    let searcher = thread::Builder::new().stack_size(STACK_BYTES).spawn(|| searcher::run(queue))?;
    let trail = Some(Trail::new(Position::standard()));
    let heard = Server { tasks, options: Options::initial(), trail, searches: Vec::new() }.listen();
    searcher.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).and(heard)
}

impl Server {
    fn listen(mut self) -> io::Result<()> {
        let mut line = Vec::new();
        while io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
            let text = String::from_utf8_lossy(&line);
            // The protocol has unknown words skipped, up to the first command.
            let words = text.trim_start_matches('\u{feff}').split_whitespace();
            let words: Vec<&str> = words.skip_while(|word| !COMMANDS.contains(word)).collect();
            if words.first() == Some(&"quit") {
                self.stop();
                break;
            }
            self.obey(&words).inspect_err(|_| self.stop())?;
            line.clear();
        }
        Ok(())
    }

    fn obey(&mut self, words: &[&str]) -> io::Result<()> {
        match words {
            ["uci", ..] => {
                say(concat!("id name Madang ", env!("CARGO_PKG_VERSION")))?;
                say("id author the Madang project")?;
                options::declarations().try_for_each(|line| say(&line))?;
                say("uciok")?;
            }
            ["isready", ..] => say("readyok")?,
            ["stop", ..] => self.stop(),
            ["ponderhit", ..] => self.searches.iter().for_each(|search| search.start_clock()),
            ["ucinewgame", ..] => self.assign(Task::Forget),
            ["setoption", rest @ ..] => match self.options.set(rest) {
                Ok(Some(task)) => self.assign(task),
                Ok(None) => {}
                Err(complaint) => say(&format!("info string {complaint}"))?,
            },
            ["position", rest @ ..] => {
                self.trail = None;
                match read_position(rest, self.options.chess960) {
                    Ok(trail) => self.trail = Some(trail),
                    Err(cause) => say(&format!("info string {cause}"))?,
                }
            }
            ["go", rest @ ..] => {
                let order = self
                    .trail
                    .clone()
                    .map(|trail| Box::new(Order::read(rest, trail, self.options)));
                let signals = order.as_ref().map(|order| order.signals.clone());
                self.assign(Task::Search(order));
                self.searches.extend(signals);
            }
            _ => {}
        }
        Ok(())
    }

    fn stop(&mut self) {
        self.searches.drain(..).for_each(|search| search.stop());
    }

    fn assign(&mut self, task: Task) {
        self.stop_endless();
        // It fails only if the output is closed, which the end of `serve` reports.
        let _ = self.tasks.send(task);
    }

    /// A search with a limit may finish, so that commands can be piped in.
    fn stop_endless(&mut self) {
        self.searches.retain(|search| Arc::strong_count(search) > 1);
        self.searches.iter().filter(|search| search.is_endless()).for_each(|search| search.stop());
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop_endless();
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

fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", format::harmless(line))
}
