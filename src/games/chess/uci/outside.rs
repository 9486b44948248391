//! Another program as an engine. It is trusted with nothing.

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::Program;
use super::process::Process;
use crate::games::chess::rules::{Move, Position, Trail};
use crate::games::chess::solver::{Analysis, MATE, Score};
use crate::kit::cancel::Cancel;
use crate::store::files;
use crate::text::format::harmless;
use crate::text::{Text, texts};

/// How long an engine may be late with an answer.
const PATIENCE: Duration = Duration::from_secs(5);
const POLL: Duration = Duration::from_millis(10);
const LONGEST_NAME: usize = 40;
const MOST_OPTIONS: usize = 500;

texts! {
    SILENT = "it does not answer", "응답이 없습니다";
    NOT_UCI = "it does not speak UCI; some programs need --uci after their name",
        "UCI로 응답하지 않습니다. 이름 뒤에 --uci가 필요한 프로그램도 있습니다";
    DIED = "it stopped running", "실행이 중단되었습니다";
    ILLEGAL = "it played the illegal move \"{0}\"", "둘 수 없는 수를 두었습니다: \"{0}\"";
    NO_CHESS960 = "it does not play Chess960", "체스960을 지원하지 않습니다";
}

/// An outside engine's answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    /// Legal in the position that was asked about.
    pub best: Move,
    /// `None` if the engine gave no score, as for a move from its book.
    pub analysis: Option<Analysis>,
}

/// Every wait ends once its `cancel` is set, and the engine can be asked again after that.
pub struct Outside {
    process: Process,
    name: String,
    /// Each as the engine declared it, from its name on.
    options: Vec<String>,
    chess960: bool,
    /// Whether a search was given up before its `bestmove` came.
    owes_move: bool,
}

impl Outside {
    /// Starts the program and waits until it is ready.
    pub fn start(program: &Program, chess960: bool, cancel: Cancel) -> Result<Self, Text> {
        let process = Process::start(program.command()).map_err(files::cause)?;
        let (mut name, mut options) = (program.name(), Vec::new());
        let mut engine =
            Self { process, name: String::new(), options: Vec::new(), chess960, owes_move: false };
        engine.send("uci")?;
        let greeting = engine.expect("uciok", PATIENCE, cancel, |line| {
            if let Some(given) = line.strip_prefix("id name ") {
                name = given.trim().to_owned();
            } else if options.len() < MOST_OPTIONS {
                options.extend(line.strip_prefix("option name ").map(str::to_owned));
            }
        });
        greeting.map_err(|cause| if cause == SILENT { NOT_UCI } else { cause })?;
        engine.name = harmless(&name).chars().take(LONGEST_NAME).collect();
        engine.options = options;
        if chess960 && !engine.set_option("UCI_Chess960", "true")? {
            return Err(NO_CHESS960);
        }
        engine.new_game(cancel)?;
        Ok(engine)
    }

    /// What the engine calls itself.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Says whether the engine has that option.
    pub fn set_option(&mut self, name: &str, value: &str) -> Result<bool, Text> {
        let is_known = self.option(name).is_some();
        if is_known {
            self.send(&format!("setoption name {name} value {value}"))?;
        }
        Ok(is_known)
    }

    /// The least and the most that a numeric option takes.
    pub fn range(&self, name: &str) -> Option<(i32, i32)> {
        let option = self.option(name)?;
        number(option, "min").zip(number(option, "max")).filter(|(least, most)| least <= most)
    }

    pub fn new_game(&mut self, cancel: Cancel) -> Result<(), Text> {
        self.settle(cancel)?;
        self.send("ucinewgame\nisready")?;
        self.expect("readyok", PATIENCE, cancel, |_| {}).map(drop)
    }

    /// Thinks for so long about a position that has a legal move.
    pub fn analyse(
        &mut self,
        trail: &Trail,
        time: Duration,
        cancel: Cancel,
    ) -> Result<Reply, Text> {
        self.go(trail, &format!("movetime {}", time.as_millis().max(1)), time, cancel)
    }

    /// As [`Self::analyse`], with any limits of UCI's `go`, which should end `within` that time.
    pub fn go(
        &mut self,
        trail: &Trail,
        limits: &str,
        within: Duration,
        cancel: Cancel,
    ) -> Result<Reply, Text> {
        self.settle(cancel)?;
        let ((root, moves), position) = (trail.recent(), trail.position());
        let moves = if moves.is_empty() {
            String::new()
        } else {
            format!(" moves {}", super::spell(root, moves, self.chess960))
        };
        self.send(&format!("position fen {}{moves}\ngo {limits}", root.fen()))?;
        let mut analysis = None;
        let answer = self.expect("bestmove", within + PATIENCE, cancel, |line| {
            analysis = read_info(line, position).or(analysis.take());
        });
        if answer.is_err() {
            self.owes_move = true;
            self.send("stop")?;
        }
        let word: String =
            answer?.split_whitespace().nth(1).unwrap_or("").chars().take(12).collect();
        let best = position.read_move(&word).map_err(|_| ILLEGAL.with(&[&word]))?;
        if let Some(found) = &mut analysis
            && found.line.first() != Some(&best)
        {
            found.line = vec![best];
        }
        Ok(Reply { best, analysis })
    }

    fn option(&self, name: &str) -> Option<&str> {
        let mut options = self.options.iter().filter_map(|option| option.split_once(" type "));
        options.find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, rest)| rest)
    }

    /// Waits for the move of a search that was given up, lest it pass for the next one's.
    fn settle(&mut self, cancel: Cancel) -> Result<(), Text> {
        if self.owes_move {
            self.expect("bestmove", PATIENCE, cancel, |_| {})?;
            self.owes_move = false;
        }
        Ok(())
    }

    fn send(&mut self, command: &str) -> Result<(), Text> {
        self.process.say(command).map_err(|_| DIED)
    }

    /// The line that starts with `answer`. `hear` gets those before it.
    fn expect(
        &self,
        answer: &str,
        within: Duration,
        cancel: Cancel,
        mut hear: impl FnMut(&str),
    ) -> Result<String, Text> {
        let started = Instant::now();
        while started.elapsed() < within && !cancel.is_set() {
            match self.process.hear(POLL) {
                Ok(line) if line.starts_with(answer) => return Ok(line),
                Ok(line) => hear(&line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(DIED),
            }
        }
        Err(SILENT)
    }
}

/// The best line of an `info` that has a score.
fn read_info(line: &str, position: &Position) -> Option<Analysis> {
    let line = line.strip_prefix("info")?.split(" string ").next()?;
    if number(line, "multipv").is_some_and(|rank| rank != 1) {
        return None;
    }
    let of_mate = number(line, "mate").map(|moves| match moves.clamp(-400, 400) {
        moves @ 1.. => MATE - (2 * moves - 1),
        moves => -MATE - 2 * moves,
    });
    let score: Score = of_mate.or(number(line, "cp").map(|score| score.clamp(-20_000, 20_000)))?;
    let play = |position: &mut Position, word| -> Option<Move> {
        let step = position.read_move(word).ok()?;
        *position = position.after(step);
        Some(step)
    };
    Some(Analysis {
        line: after(line, "pv").scan(*position, play).collect(),
        score,
        depth: number(line, "depth").map_or(0, |depth| depth.clamp(0, 255) as u8),
        nodes: after(line, "nodes").next().and_then(|nodes| nodes.parse().ok()).unwrap_or(0),
    })
}

fn after<'a>(line: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    line.split_whitespace().skip_while(move |word| *word != name).skip(1)
}

fn number(line: &str, name: &str) -> Option<i32> {
    after(line, name).next()?.parse().ok()
}
