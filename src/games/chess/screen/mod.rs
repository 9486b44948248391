//! The game's screen, and chess's side of the contract with the shell.

mod actions;
mod computer;
mod decisions;
mod draw;
mod input;
mod picker;
mod review;

use std::path::Path;
use std::time::Duration;

use actions::Act;
use computer::Computer;
use ratatui::layout::Rect;
use serde::{Deserialize, Serialize};

use super::board::{Color, Move, Square};
use super::clock::Clock;
use super::results::{self, Details, Notes, Progress};
use super::rules::{Mode, State};
use super::table::Table;
use super::view::{player, preview};
use super::{commands, options, pgn_file, words};
use crate::contract::{Achievement, Deal, Game, Info, Opened, Outcome, Question};
use crate::games::chess::Sitting;
use crate::kit::history::History;
use crate::kit::timeline::{Timeline, Travel};
use crate::screen::context::Context;
use crate::screen::{Event, Flow, Inbox};
use crate::store::save::Marks;
use crate::text::{Lang, Text, texts};
use crate::ui::actions::Prompt;
use crate::ui::canvas::Canvas;
use crate::ui::form::Values;
use crate::ui::line_editor::LineEditor;

texts! {
    RECORDED = "Recorded game", "기보";
    MOVE_NUMBER = "Move {0}", "{0}수째";
    NO_SQUARE = "the cursor is not on a square", "커서가 판 위에 있지 않습니다";
}

pub struct Chess {
    table: Table,
    notes: Notes,
    /// The side at the bottom of the board.
    near: Color,
    cursor: Square,
    selected: Option<Square>,
    is_dragging: bool,
    /// The plies shown, while the player looks at an earlier position.
    looking_at: Option<usize>,
    typing: Option<LineEditor>,
    inbox: Inbox<decisions::Decision>,
    /// Why the last thing tried did not happen.
    refusal: Option<Text>,
    computer: Computer,
    /// The time played, in milliseconds, up to which the clock has been run.
    clocked_ms: Option<u64>,
    /// When the last event came, unless the player is away.
    seen_at: Option<Duration>,
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    history: History<State>,
    time_used: Option<Clock>,
    #[serde(default)]
    notes: Notes,
    near: Color,
    cursor: String,
    selected: Option<String>,
    looking_at: Option<usize>,
}

impl Chess {
    fn new(table: Table) -> Self {
        let near = table.player().unwrap_or(Color::White);
        let king = table.position().king(table.player().unwrap_or(table.position().turn()));
        let is_opening = table.position().occupied().len() == 32;
        Self {
            notes: Notes::default(),
            near,
            cursor: if is_opening {
                Square::new(4, if king.rank() < 4 { 1 } else { 6 })
            } else {
                king
            },
            selected: None,
            is_dragging: false,
            looking_at: (table.record().is_some() && table.sheet().plies() > 0).then_some(0),
            typing: None,
            inbox: Inbox::default(),
            refusal: None,
            computer: Computer::default(),
            clocked_ms: None,
            seen_at: None,
            table,
        }
    }

    pub(super) fn table(&self) -> &Table {
        &self.table
    }

    pub(super) fn notes(&self) -> Notes {
        self.notes
    }

    /// The plies that the board shows.
    fn shown(&self) -> usize {
        self.looking_at.unwrap_or(self.table.sheet().plies())
    }

    fn look_at(&mut self, plies: usize) {
        self.looking_at = Some(plies).filter(|plies| *plies < self.table.sheet().plies());
        (self.selected, self.typing) = (None, None);
    }

    /// Whether the arrows go through the moves, and not over the board.
    fn is_browsing(&self) -> bool {
        self.looking_at.is_some() || !self.table.is_live()
    }

    /// Drops whatever belonged to the position that was just left.
    fn leave_position(&mut self) {
        (self.selected, self.refusal) = (None, None);
        self.computer.stop();
    }

    fn run_clock(&mut self, sitting: &mut Sitting) {
        let now = sitting.elapsed.as_millis() as u64;
        let passed = now.saturating_sub(self.clocked_ms.replace(now).unwrap_or(now));
        if self.table.pass_time(passed) {
            sitting.changed = true;
            self.leave_position();
            self.look_at(usize::MAX);
        }
    }
}

impl Game for Chess {
    const INFO: &'static Info = &Info {
        id: "chess",
        title: Text::new("Chess", "체스"),
        tagline: Text::new(
            "An opponent, a coach and mate puzzles",
            "대국부터 복기, 메이트 퍼즐까지",
        ),
        how_to_play: &[
            Text::new(
                "Enter picks up a piece and shows its moves; Enter again puts it down.",
                "Enter로 기물을 집으면 갈 수 있는 칸이 보입니다. 다시 Enter로 놓습니다.",
            ),
            Text::new(
                "You can also click, drag, or press / and type a move such as Nf3.",
                "클릭하거나 끌어도 되고, /를 누른 뒤 Nf3처럼 입력해도 됩니다.",
            ),
            Text::new(
                "Attack the enemy king so that it cannot escape, and you win.",
                "상대 킹을 피할 곳 없이 공격하면 이깁니다.",
            ),
            Text::new(
                "Esc, then New game, has levels, clocks, two players and puzzles.",
                "Esc 메뉴의 새 게임에서 레벨, 제한 시간, 2인 대국, 퍼즐을 고릅니다.",
            ),
        ],
        options: options::OPTIONS,
        settings: &[options::OPPONENT, options::REVIEWER],
        examples: "madang chess --level 5 --side black --minutes 5 --increment 3\n\
            madang chess --mode mate-in-2\n\
            madang chess --mode two-player --chess960\n\
            madang chess pgn games.pgn > clean.pgn\n\
            madang chess perft 5",
        real_time: false,
        shows_clock: false,
        replay_step: Duration::from_millis(800),
    };
    const ACHIEVEMENTS: &'static [Achievement<Self>] = results::ACHIEVEMENTS;

    type Action = Act;
    type Saved = Saved;
    type Progress = Progress;
    type Details = Details;
    type Advice = Move;
    type Command = commands::Command;

    fn deal(deal: &mut Deal, _: &Progress) -> Result<Self, Text> {
        Ok(Self::new(Table::new(options::deal(deal)?)?))
    }

    fn resume(saved: Saved) -> Result<Self, Text> {
        let mut game = Self::new(Table::resume(saved.history, saved.time_used)?);
        (game.notes, game.near) = (saved.notes, saved.near);
        game.cursor = Square::parse(&saved.cursor).ok_or(NO_SQUARE)?;
        game.look_at(saved.looking_at.unwrap_or(usize::MAX));
        let selected = saved.selected.as_deref().and_then(Square::parse);
        game.selected = selected.filter(|square| game.can_pick_up(*square));
        Ok(game)
    }

    fn save(&self) -> Saved {
        Saved {
            history: self.table.history().clone(),
            time_used: self.table.clock(),
            notes: self.notes,
            near: self.near,
            cursor: self.cursor.to_string(),
            selected: self.selected.map(|square| square.to_string()),
            looking_at: self.looking_at,
        }
    }

    fn open(file: &Path, start: &str) -> Option<Result<Opened<Self>, Text>> {
        pgn_file::is_pgn(file, start).then(|| picker::open(file))
    }

    fn run(command: commands::Command, lang: Lang) -> anyhow::Result<()> {
        commands::run(command, lang)
    }

    fn handle(&mut self, event: Event<Act>, sitting: &mut Sitting, cx: &mut Context) -> Flow {
        self.run_clock(sitting);
        self.seen_at = match event {
            Event::Hidden => None,
            Event::Shown => Some(cx.now),
            _ => self.seen_at.map(|_| cx.now),
        };
        match self.respond(event, sitting, cx) {
            Flow::Stay if self.seen_at.is_some() => self.consult_computer(sitting, cx),
            flow => flow,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, sitting: &Sitting, _: &Context) {
        self.draw_all(canvas, area, sitting);
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        self.prompts()
    }

    fn menu(&self) -> Vec<(Act, Text)> {
        let export = (Act::Export, actions::EXPORT);
        match self.table.setup().mode {
            Mode::Puzzle { .. } => vec![export],
            Mode::Recorded { .. } => {
                vec![(Act::Review, words::REVIEW), (Act::PlayOn, actions::PLAY_ON), export]
            }
            _ if self.table.is_live() => {
                vec![(Act::OfferDraw, actions::OFFER_DRAW), (Act::Resign, actions::RESIGN), export]
            }
            _ => vec![(Act::Review, words::REVIEW), export],
        }
    }

    fn deadline(&self, _: &Context) -> Option<Duration> {
        let seen_at = self.seen_at?;
        let clock =
            self.table.time_running().map(|time| seen_at + player::until_clock_changes(time));
        clock.into_iter().chain(self.computer.deadline().filter(|at| *at > seen_at)).min()
    }

    fn wants_char(&self, _: char) -> bool {
        self.typing.is_some()
    }

    fn can_cancel(&self) -> bool {
        let looks_back = self.table.is_live() && self.looking_at.is_some();
        self.typing.is_some() || self.selected.is_some() || looks_back
    }

    fn cancel(&mut self, _: &mut Sitting) {
        (self.refusal, self.typing, self.selected) = (None, None, None);
        if self.table.is_live() {
            self.looking_at = None;
        }
    }

    fn timeline(&self) -> &dyn Timeline {
        &self.table
    }

    fn timeline_mut(&mut self) -> &mut dyn Timeline {
        &mut self.table
    }

    fn travelled(&mut self, travel: Travel) {
        self.leave_position();
        if travel == Travel::Restart {
            self.look_at(0);
            (self.clocked_ms, self.notes.outside_engine) = (None, false);
        } else {
            self.look_at(usize::MAX);
        }
    }

    fn question(&self, _: Marks) -> Question<Move> {
        computer::question(&self.table)
    }

    fn take_advice(&mut self, hint: Move, _: &mut Sitting, _: &mut Context) {
        (self.selected, self.cursor) = (None, hint.from);
    }

    fn outcome(&self, elapsed: Duration) -> Option<Outcome<Details>> {
        results::outcome(&self.table, self.notes, elapsed)
    }

    fn advance(progress: &mut Progress, details: Details) {
        progress.advance(details);
    }

    fn next_options(&self, chosen: &mut Values) {
        if let Some(level) = results::next_level(&self.table, self.notes) {
            chosen.set(&options::LEVEL, level.number());
        }
    }

    fn summary(&self) -> Vec<Text> {
        let setup = self.table.setup();
        let mode = match setup.mode {
            Mode::Puzzle { mate_in } => return vec![words::MATE_IN.with(&[&mate_in])],
            Mode::Computer { level, .. } => words::LEVEL.with(&[&level.number()]),
            Mode::TwoPlayer => words::TWO_PLAYERS,
            Mode::Recorded { .. } => RECORDED,
        };
        // A game that is over has no next move.
        let plies = self.shown().saturating_sub((!self.table.is_live()).into());
        let number = MOVE_NUMBER.with(&[&self.table.sheet().position(plies).move_number()]);
        setup.chess960.then_some(words::CHESS960).into_iter().chain([mode, number]).collect()
    }

    fn standing(progress: &Progress) -> Text {
        progress.standing()
    }

    fn ranking_title(table: &str) -> Text {
        results::ranking_title(table)
    }

    fn preview(game: Option<&Self>, canvas: &mut Canvas, area: Rect) {
        match game {
            Some(game) => preview::draw(canvas, area, game.table.sheet(), game.near),
            None => preview::draw(canvas, area, &preview::sample(), Color::White),
        }
    }
}
