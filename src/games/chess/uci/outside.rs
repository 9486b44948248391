//! Another program as an engine. It is trusted with nothing, and never outlives its handle.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::games::chess::rules::{Move, Position, Trail};
use crate::games::chess::solver::{Analysis, MATE, Score};
use crate::kit::cancel::Cancel;
use crate::store::files;
use crate::text::{Text, texts};

/// How long an engine may be late with an answer.
const PATIENCE: Duration = Duration::from_secs(5);
const POLL: Duration = Duration::from_millis(10);
const LONGEST_LINE: u64 = 16_384;

texts! {
    SILENT = "it does not answer", "응답이 없습니다";
    DIED = "it stopped running", "실행이 중단되었습니다";
    ILLEGAL = "it played the illegal move \"{0}\"", "둘 수 없는 수를 두었습니다: \"{0}\"";
    NO_CHESS960 = "it does not play Chess960", "체스960을 지원하지 않습니다";
}

pub struct Outside<'a> {
    child: Child,
    lines: Receiver<String>,
    chess960: bool,
    cancel: Cancel<'a>,
}

impl<'a> Outside<'a> {
    /// Starts the program and waits until it is ready. Any wait ends once `cancel` says so.
    pub fn start(program: &Path, chess960: bool, cancel: Cancel<'a>) -> Result<Self, Text> {
        let mut command = Command::new(program);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().map_err(files::cause)?;
        let (sender, lines) = mpsc::sync_channel(256);
        if let Some(mut output) = child.stdout.take().map(BufReader::new) {
            thread::spawn(move || {
                let mut line = Vec::new();
                while matches!(
                    (&mut output).take(LONGEST_LINE).read_until(b'\n', &mut line),
                    Ok(1..)
                ) && sender.send(String::from_utf8_lossy(&line).into_owned()).is_ok()
                {
                    line.clear();
                }
            });
        }
        let mut engine = Self { child, lines, chess960, cancel };
        let mut plays_chess960 = false;
        engine.ask("uci", "uciok", PATIENCE, |line| {
            plays_chess960 |= line.contains("UCI_Chess960")
        })?;
        match chess960 {
            true if plays_chess960 => engine.set_option("UCI_Chess960", "true")?,
            true => return Err(NO_CHESS960),
            false => {}
        }
        engine.new_game()?;
        Ok(engine)
    }

    pub fn set_option(&mut self, name: &str, value: &str) -> Result<(), Text> {
        self.send(&format!("setoption name {name} value {value}"))
    }

    pub fn new_game(&mut self) -> Result<(), Text> {
        self.ask("ucinewgame\nisready", "readyok", PATIENCE, |_| {}).map(drop)
    }

    /// Thinks about a position that has a legal move. The line that comes back is legal.
    pub fn analyse(&mut self, trail: &Trail, time: Duration) -> Result<Analysis, Text> {
        let (root, moves) = trail.recent();
        let (mut position, mut command) = (*root, format!("position fen {}", root.fen()));
        for (index, step) in moves.iter().enumerate() {
            command += if index == 0 { " moves " } else { " " };
            command += &position.uci(*step, self.chess960);
            position = position.after(*step);
        }
        command += &format!("\ngo movetime {}", time.as_millis().max(1));
        let mut found = Analysis::default();
        let answer = self.ask(&command, "bestmove", time + PATIENCE, |line| {
            read_info(line, &position, &mut found)
        })?;
        let word: String =
            answer.split_whitespace().nth(1).unwrap_or("").chars().take(12).collect();
        let best = position.read_move(&word).map_err(|_| ILLEGAL.with(&[&word]))?;
        if found.line.first() != Some(&best) {
            found.line = vec![best];
        }
        Ok(found)
    }

    fn send(&mut self, command: &str) -> Result<(), Text> {
        let input = self.child.stdin.as_mut().ok_or(DIED)?;
        input.write_all(format!("{command}\n").as_bytes()).map_err(|_| DIED)
    }

    /// Sends a command, and returns the line that starts with `answer`. `hear` gets those before.
    fn ask(
        &mut self,
        command: &str,
        answer: &str,
        within: Duration,
        mut hear: impl FnMut(&str),
    ) -> Result<String, Text> {
        self.send(command)?;
        let started = Instant::now();
        while started.elapsed() < within && !self.cancel.is_set() {
            match self.lines.recv_timeout(POLL) {
                Ok(line) if line.trim_start().starts_with(answer) => return Ok(line),
                Ok(line) => hear(&line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(DIED),
            }
        }
        Err(SILENT)
    }
}

/// Each step fails only if the engine is gone already.
impl Drop for Outside<'_> {
    fn drop(&mut self) {
        // The engine may be a script, with children of its own in its process group.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn read_info(line: &str, position: &Position, found: &mut Analysis) {
    let after = |name| line.split_whitespace().skip_while(move |word| *word != name).skip(1);
    let number = |name| after(name).next()?.parse::<Score>().ok();
    let of_mate = number("mate").map(|moves| match moves.clamp(-400, 400) {
        moves @ 1.. => MATE - (2 * moves - 1),
        moves => -MATE - 2 * moves,
    });
    let score = of_mate.or(number("cp").map(|score| score.clamp(-20_000, 20_000)));
    if let Some(score) = score.filter(|_| number("multipv").is_none_or(|rank| rank == 1)) {
        let play = |position: &mut Position, word| -> Option<Move> {
            let step = position.read_move(word).ok()?;
            *position = position.after(step);
            Some(step)
        };
        (found.score, found.line) = (score, after("pv").scan(*position, play).collect());
    }
}
