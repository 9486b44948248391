//! Chess's screens. A save is a game being played, a study or a tactics puzzle, and each has its own.

mod actions;
mod analysis;
mod computer;
mod decisions;
mod draw;
mod hand;
pub mod help;
mod input;
mod list;
mod play;
mod remote;
mod review;
mod training;

use std::path::Path;
use std::time::Duration;

pub use actions::Act;
pub use analysis::AnalysisBoard;
pub use computer::question;
use hand::Reach;
pub use play::Play;
use serde::{Deserialize, Serialize};
use training::SavedTactic;
pub use training::Trainer;

use super::pgn::Record;
use super::progress::Notes;
use super::rules::{Clock, Color, Mode, Position, Refusal, Square, State, Study};
use super::view::wording;
use super::{options, puzzle_file};
use crate::contract::{Opened, Page, launch};
use crate::kit::history::History;
use crate::screen::Flow;
use crate::screen::chooser::Chooser;
use crate::screen::context::Context;
use crate::screen::dialog::Dialog;
use crate::store::packed;
use crate::text::{Text, texts};

/// A reply waits this long, so that the player sees the two moves apart.
const BEAT: Duration = Duration::from_millis(300);

texts! {
    NO_SQUARE = "the cursor is not on a square", "커서가 판 위에 있지 않습니다";
    OPEN_FILE = "Open file", "파일 열기";
}

pub const ANALYSIS_PAGE: Page<Chess> = Page {
    title: wording::ANALYSIS,
    open: |_, _| {
        let empty = Record::new(Position::standard(), false);
        analyse(&empty, 0, Color::White).unwrap_or_else(|cause| Flow::push(Dialog::failure(cause)))
    },
};

pub const TACTICS_PAGE: Page<Chess> = Page {
    title: wording::TACTICS,
    open: |_, _| launch::new_game::<Chess>(options::of_training(None)),
};

pub const FILES_PAGE: Page<Chess> = Page {
    title: OPEN_FILE,
    open: |_, _| {
        Flow::push(Chooser::new(OPEN_FILE, &["pgn", "csv"], |file, cx| {
            Ok(match open(file, &packed::start(file)?)? {
                Opened::Deal(options) => launch::new_game::<Chess>(options),
                Opened::Game(game) => visit(&game, cx),
                Opened::Screen(list) => Flow::Push(list),
            })
        }))
    },
};

pub enum Chess {
    Play(Box<Play>),
    Study(Box<AnalysisBoard>),
    Tactic(Box<Trainer>),
}

/// It has one of `history`, `study` and `tactic`.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    #[serde(skip_serializing_if = "Option::is_none")]
    history: Option<History<State>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    study: Option<History<Study>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tactic: Option<SavedTactic>,
    time_used: Option<Clock>,
    #[serde(default)]
    notes: Notes,
    near: Color,
    cursor: String,
    selected: Option<String>,
    /// The plies shown, or the place in a study.
    looking_at: Option<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    engine_off: bool,
}

impl Saved {
    fn of_board(near: Color, cursor: Square) -> Self {
        let (history, study, tactic, time_used, notes, selected, looking_at, engine_off) =
            Default::default();
        let cursor = cursor.to_string();
        Self {
            history,
            study,
            tactic,
            time_used,
            notes,
            near,
            cursor,
            selected,
            looking_at,
            engine_off,
        }
    }

    fn cursor(&self) -> Result<Square, Text> {
        Square::parse(&self.cursor).ok_or(NO_SQUARE)
    }

    fn selected(&self, reach: Reach) -> Option<Square> {
        Square::parse(self.selected.as_ref()?).filter(|square| reach.holds(*square))
    }
}

impl Chess {
    pub(super) fn restore(mut saved: Saved) -> Result<Self, Text> {
        if let Some(study) = saved.study.take() {
            return Ok(AnalysisBoard::restore(study, &saved)?.into());
        }
        if let Some(tactic) = saved.tactic.take() {
            return Ok(Self::Tactic(Box::new(Trainer::restore(tactic, &saved)?)));
        }
        let history = saved.history.take().ok_or(Refusal::NoRecord)?;
        if let Mode::Recorded { pgn } = &history.setup().mode {
            let plies = saved.looking_at.unwrap_or(usize::MAX);
            return Ok(AnalysisBoard::from_pgn(pgn.clone(), plies, saved.near)?.into());
        }
        Ok(Play::restore(history, saved)?.into())
    }

    pub(super) fn play(&self) -> Option<&Play> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    pub(super) fn play_mut(&mut self) -> Option<&mut Play> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }
}

impl From<Play> for Chess {
    fn from(play: Play) -> Self {
        Self::Play(Box::new(play))
    }
}

impl From<AnalysisBoard> for Chess {
    fn from(board: AnalysisBoard) -> Self {
        Self::Study(Box::new(board))
    }
}

/// Opens a file of puzzles or of games. `start` is its first few kilobytes.
pub fn open(file: &Path, start: &str) -> Result<Opened<Chess>, Text> {
    if puzzle_file::is_puzzles(start) {
        Ok(Opened::Deal(options::of_training(Some(file))))
    } else if packed::has_extension(file, "csv") {
        Err(puzzle_file::NOT_PUZZLES)
    } else {
        list::open(file)
    }
}

/// A warning about the file is no part of a save, so it is given here.
fn visit(game: &Chess, cx: &mut Context) -> Flow {
    if let Chess::Study(board) = game
        && let Some(warning) = &board.refusal
    {
        cx.refuse(warning.clone());
    }
    launch::visit(game)
}

/// Opens the analysis board over the screen in front, after so many plies of a game.
fn analyse(record: &Record, plies: usize, near: Color) -> Result<Flow, Text> {
    Ok(launch::visit(&Chess::from(AnalysisBoard::open(record, plies, near)?)))
}
