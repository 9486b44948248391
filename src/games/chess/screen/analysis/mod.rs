//! The analysis board: a study, a place in it, and the engine's opinion.

mod adviser;
mod draw;
mod input;
mod menus;
mod setup;

use std::time::Duration;

use adviser::Adviser;
use menus::Inboxes;

use super::Saved;
use super::actions::Act;
use super::hand::{Hand, Reach};
use crate::games::chess::pgn::Record;
use crate::games::chess::review::line_label;
use crate::games::chess::rules::{Color, Edit, Place, Position, Sheet, Study};
use crate::games::chess::view::board::Effects;
use crate::games::chess::view::notation::Notation;
use crate::games::chess::view::wording;
use crate::kit::history::History;
use crate::kit::timeline::{Timeline, Travel};
use crate::screen::context::Context;
use crate::screen::{Event, Flow};
use crate::text::{Text, format};
use crate::ui::cue::Cue;

/// In columns, of a player in a study's name.
const LONGEST_NAME: u16 = 16;
/// A study with no players goes by its first moves.
const PLIES_IN_NAME: usize = 4;

pub struct AnalysisBoard {
    history: History<Study>,
    at: Place,
    /// The moves up to `at`.
    pub sheet: Sheet,
    pub near: Color,
    hand: Hand,
    /// Whether the arrows go over the board, and not through the moves.
    is_moving: bool,
    is_engine_off: bool,
    adviser: Adviser,
    is_seen: bool,
    effects: Effects,
    notation: Notation,
    /// White's chances along the main line as the file gives them, and the revision.
    graph: Option<(Vec<f32>, u64)>,
    /// The first line of the comment in view.
    scroll: usize,
    /// Why the last thing tried did not happen, or what was wrong with the file.
    pub(super) refusal: Option<Text>,
    inboxes: Inboxes,
}

impl AnalysisBoard {
    /// Shows the game after so many plies.
    pub fn open(record: &Record, plies: usize, near: Color) -> Result<Self, Text> {
        let mut board = Self::from_pgn(record.to_string(), plies, near)?;
        board.refusal = record.warnings.first().cloned().map(Text::from);
        Ok(board)
    }

    pub fn from_pgn(pgn: String, plies: usize, near: Color) -> Result<Self, Text> {
        let mut board = Self::new(History::new(pgn)?, near);
        board.seek(plies);
        Ok(board)
    }

    fn new(history: History<Study>, near: Color) -> Self {
        let start = history.state()[Place::START].position;
        Self {
            history,
            at: Place::START,
            sheet: Sheet::new(start),
            near,
            hand: Hand::new(&start, start.turn()),
            is_moving: false,
            is_engine_off: false,
            adviser: Adviser::default(),
            is_seen: false,
            effects: Effects::default(),
            notation: Notation::default(),
            graph: None,
            scroll: 0,
            refusal: None,
            inboxes: Inboxes::default(),
        }
    }

    pub(super) fn restore(history: History<Study>, saved: &Saved) -> Result<Self, Text> {
        let mut board = Self::new(history, saved.near);
        board.go(Place(saved.looking_at.unwrap_or_default()));
        board.hand.cursor = saved.cursor()?;
        board.is_engine_off = saved.engine_off;
        Ok(board)
    }

    pub fn saved(&self) -> Saved {
        Saved {
            study: Some(self.history.clone()),
            engine_off: self.is_engine_off,
            looking_at: Some(self.at.0),
            ..Saved::of_board(self.near, self.hand.cursor)
        }
    }

    pub fn hear(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match event {
            Event::Shown => self.is_seen = true,
            Event::Hidden => self.is_seen = false,
            _ => {}
        }
        let flow = self.respond(event, cx).unwrap_or_else(|reason| {
            cx.play(Cue::Refuse);
            self.refusal = Some(reason);
            Flow::Stay
        });
        if let Some(cue) = self.effects.follow(&self.position(), cx.now) {
            cx.play(cue);
        }
        if self.is_seen && !self.is_engine_off {
            self.adviser.consult(|| self.history.state().trail(self.at), cx);
        } else {
            self.adviser.pause();
        }
        flow
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.adviser.deadline()
    }

    pub fn is_typing(&self) -> bool {
        self.hand.typing.is_some()
    }

    pub fn has_step_back(&self) -> bool {
        self.hand.is_busy() || self.is_moving
    }

    pub fn step_back(&mut self) {
        self.is_moving &= self.hand.is_busy();
        self.refusal = None;
        self.hand.let_go();
    }

    /// Whether the player has written about a move of a variation.
    pub fn has_annotated_a_variation(&self) -> bool {
        matches!(self.history.moves().last(), Some(Edit::Comment { at, words })
            if !words.is_empty() && self.study().branch(*at).is_some())
    }

    pub fn describe(&self) -> Vec<Text> {
        let (study, header) = (self.study(), self.study().header());
        let surname = |side| {
            let name = header.tag(side)?.split(',').next()?;
            format::wrap(name, LONGEST_NAME).into_iter().next()
        };
        let subject = match surname("White").zip(surname("Black")) {
            Some((white, black)) => format!("{white} - {black}"),
            None => {
                let first = study.line_from(Place::START).skip(1).take(PLIES_IN_NAME);
                let first: Vec<_> = first.map(|place| study[place].step).collect();
                line_label(study[Place::START].position, &first)
            }
        };
        let subject = (!subject.is_empty()).then(|| Text::plain(subject));
        [wording::ANALYSIS].into_iter().chain(subject).collect()
    }

    fn study(&self) -> &Study {
        self.history.state()
    }

    fn position(&self) -> Position {
        self.study()[self.at].position
    }

    fn reach(&self) -> Reach {
        let position = self.position();
        Reach { position, side: position.turn(), near: self.near, chess960: self.study().chess960 }
    }

    /// Goes to `place`, or as near as the study still allows.
    fn go(&mut self, place: Place) {
        let (study, left) = (self.history.state(), *self.sheet.position(usize::MAX));
        self.at = study.nearest(place);
        if *self.sheet.position(0) != study[Place::START].position {
            self.sheet = Sheet::new(study[Place::START].position);
        }
        self.sheet.follow(study.moves_to(self.at).into_iter());
        if left != self.position() {
            self.adviser.forget();
        }
        (self.scroll, self.refusal) = (0, None);
        self.hand.let_go();
    }

    /// Along the main line.
    fn seek(&mut self, plies: usize) {
        let main = self.study().line_from(Place::START);
        self.go(main.take(plies.saturating_add(1)).last().unwrap_or_default());
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Text> {
        self.history.play(edit)?;
        self.show_last_edit();
        Ok(())
    }

    fn show_last_edit(&mut self) {
        self.go(match self.history.moves().last() {
            Some(Edit::Add { .. }) => self.study().newest(),
            edit => edit.and_then(Edit::place).unwrap_or(self.at),
        });
    }
}

/// Undo and redo go through the edits, and a replay through the main line.
impl Timeline for AnalysisBoard {
    fn played(&self) -> usize {
        let plies = self.study().line_from(Place::START).count() - 1;
        plies.max((self.history.played() > 0).into())
    }

    fn revision(&self) -> u64 {
        self.history.revision()
    }

    fn travel(&mut self, travel: Travel) -> bool {
        match travel {
            Travel::Seek(plies) => self.seek(plies),
            _ if !self.history.travel(travel) => return false,
            Travel::Redo => self.show_last_edit(),
            Travel::Undo => self.go(self.history.undone().and_then(Edit::place).unwrap_or(self.at)),
            Travel::Restart => self.go(Place::START),
        }
        true
    }
}
