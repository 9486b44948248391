//! One game: its history, score sheet and clock, kept in step with each other.

use std::time::Duration;

use super::board::{Color, Ending, Move, Position, Trail};
use super::clock::Clock;
use super::sheet::Sheet;
use super::state::{Mode, Refusal, Setup, State, Step};
use crate::games::chess::pgn::{Node, Record};
use crate::kit::history::{History, Rules};
use crate::kit::timeline::{Timeline, Travel};

pub struct Contest {
    history: History<State>,
    sheet: Sheet,
    /// `None` in a game without clocks, and once a fallen flag has been taken back.
    clock: Option<Clock>,
}

impl Contest {
    pub fn new(setup: Setup) -> Result<Self, Refusal> {
        Self::resume(History::new(setup)?, Some(Clock::default()))
    }

    pub fn resume(history: History<State>, clock: Option<Clock>) -> Result<Self, Refusal> {
        let sheet = Sheet::new(*State::start(history.setup())?.trail.position());
        let clock = if history.setup().clock.is_some() { clock } else { None };
        let mut contest = Self { history, sheet, clock };
        contest.copy_to_sheet();
        Ok(contest)
    }

    pub fn history(&self) -> &History<State> {
        &self.history
    }

    pub fn setup(&self) -> &Setup {
        self.history.setup()
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub fn clock(&self) -> Option<Clock> {
        self.clock
    }

    pub fn trail(&self) -> &Trail {
        &self.history.state().trail
    }

    pub fn position(&self) -> &Position {
        self.trail().position()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.history.state().ending
    }

    pub fn is_live(&self) -> bool {
        self.ending().is_none()
    }

    /// The side of a player who is alone at the board.
    pub fn player(&self) -> Option<Color> {
        match self.setup().mode {
            Mode::Computer { player, .. } => Some(player),
            Mode::Club { player, .. } => player,
            Mode::Puzzle { .. } => Some(self.sheet.position(0).turn()),
            Mode::TwoPlayer | Mode::Recorded { .. } => None,
        }
    }

    pub fn is_watched(&self) -> bool {
        matches!(self.setup().mode, Mode::Club { player: None, .. })
    }

    pub fn is_computers_turn(&self) -> bool {
        self.is_live() && self.player() == Some(!self.position().turn())
    }

    /// In a puzzle, the moves that the player still has.
    pub fn moves_to_mate(&self) -> Option<u8> {
        let Mode::Puzzle { mate_in } = self.setup().mode else { return None };
        Some(mate_in.saturating_sub(self.sheet.plies().div_ceil(2) as u8))
    }

    pub fn time_left(&self, side: Color) -> Option<Duration> {
        Some(self.clock?.left(self.setup().clock?, side, self.sheet.moves_by(side)))
    }

    /// The time that `side` had after its last move among the first `plies`.
    pub fn time_noted(&self, side: Color, plies: usize) -> Option<Duration> {
        let at_start = Duration::from_secs(self.setup().clock?.seconds.into());
        let last = (0..plies).rev().find(|ply| self.sheet.position(*ply).turn() == side);
        match last.and_then(|ply| self.history.moves().get(ply)) {
            Some(Step::Move { clock_ms, .. }) => clock_ms.map(Duration::from_millis),
            _ => Some(at_start),
        }
    }

    /// The time of the side to move, if its clock runs. None does before the first move.
    pub fn time_running(&self) -> Option<Duration> {
        let runs = self.is_live() && self.sheet.plies() > 0;
        if runs { self.time_left(self.position().turn()) } else { None }
    }

    /// Runs the mover's clock, and says whether its flag fell. In a club only the host can tell.
    pub fn pass_time(&mut self, milliseconds: u64) -> bool {
        let (turn, is_running) = (self.position().turn(), self.time_running().is_some());
        if is_running && let Some(clock) = &mut self.clock {
            clock.charge(turn, milliseconds);
        }
        self.time_running() == Some(Duration::ZERO)
            && !self.setup().is_in_club()
            && self.take(Step::Flag).is_ok()
    }

    pub fn set_time_left(&mut self, side: Color, milliseconds: u64) {
        if let Some((clock, control)) = self.clock.as_mut().zip(self.history.setup().clock) {
            clock.set(control, side, self.sheet.moves_by(side), milliseconds);
        }
    }

    /// Makes these the game's steps, and says whether that changed it.
    pub fn adopt(&mut self, steps: &[Step]) -> Result<bool, Refusal> {
        let own = self.history.moves();
        let kept = own.iter().zip(steps).take_while(|(own, new)| own.played() == new.played());
        let kept = kept.count();
        if kept == own.len() && kept == steps.len() {
            return Ok(false);
        }
        self.seek(kept);
        steps[kept..].iter().try_for_each(|step| self.take(*step)).map(|()| true)
    }

    pub fn play(&mut self, played: Move) -> Result<(), Refusal> {
        let time = self.time_left(self.position().turn()).zip(self.setup().clock);
        let clock_ms =
            time.map(|(left, control)| left.saturating_add(control.increment()).as_millis() as u64);
        self.take(Step::Move { played, clock_ms })
    }

    pub fn take(&mut self, step: Step) -> Result<(), Refusal> {
        self.history.play(step)?;
        self.copy_to_sheet();
        Ok(())
    }

    /// Takes back the player's last step, with the computer's reply to it.
    fn undo(&mut self) -> bool {
        let steps = self.history.moves();
        let is_players = |index: &usize| {
            steps[*index].played().is_none()
                || self.player().is_none_or(|side| self.sheet.position(*index).turn() == side)
        };
        let last = (0..steps.len()).rev().find(is_players);
        let Some(last) = last else { return false };
        if steps[last] == Step::Flag {
            self.clock = None;
        }
        self.seek(last);
        true
    }

    fn redo(&mut self) -> bool {
        let is_redone = self.history.redo();
        if is_redone && self.is_computers_turn() {
            self.history.redo();
        }
        self.copy_to_sheet();
        is_redone
    }

    fn restart(&mut self) {
        self.history.restart();
        self.clock = self.setup().clock.map(|_| Clock::default());
        self.copy_to_sheet();
    }

    fn seek(&mut self, steps: usize) {
        self.history.seek(steps);
        self.copy_to_sheet();
    }

    pub fn to_record(&self, tags: &[(&str, String)]) -> Record {
        let mut record = Record::starting_at(*self.sheet.position(0), self.setup().chess960);
        record.main.nodes =
            self.history.moves().iter().filter_map(|step| annotated(*step)).collect();
        tags.iter().for_each(|(name, value)| record.set_tag(name, value));
        record.set_tag("Result", self.ending().map_or("*", Ending::result));
        if let Some(control) = self.setup().clock {
            record.set_tag("TimeControl", format!("{}+{}", control.seconds, control.increment));
        }
        if matches!(self.ending(), Some(Ending::OutOfTime(_) | Ending::OutOfTimeDrawn(_))) {
            record.set_tag("Termination", "time forfeit");
        }
        record
    }

    fn copy_to_sheet(&mut self) {
        self.sheet.follow(self.history.moves().iter().filter_map(|step| step.played()));
    }
}

fn annotated(step: Step) -> Option<Node> {
    let Step::Move { played, clock_ms } = step else { return None };
    let command = |s: u64| format!("[%clk {}:{:02}:{:02}]", s / 3600, s / 60 % 60, s % 60);
    Some(Node {
        comments: Vec::from_iter(clock_ms.map(|ms| command(ms / 1000))),
        ..Node::new(played)
    })
}

impl Timeline for Contest {
    fn played(&self) -> usize {
        self.history.played()
    }

    fn revision(&self) -> u64 {
        self.history.revision()
    }

    fn travel(&mut self, travel: Travel) -> bool {
        match travel {
            Travel::Undo => return self.undo(),
            Travel::Redo => return self.redo(),
            Travel::Restart => self.restart(),
            Travel::Seek(steps) => self.seek(steps),
        }
        true
    }
}
