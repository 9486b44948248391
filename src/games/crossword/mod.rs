//! The Hangul crossword: fill a grid of words from a tray of their syllables, or from clues alone.

mod achievements;
mod club;
mod commands;
mod dealing;
mod generator;
mod import;
pub mod internals;
mod options;
mod print;
mod progress;
mod rules;
mod screen;
mod solver;
mod view;
mod words;

use std::path::Path;
use std::time::Duration;

use commands::Command;
use jiff::civil::Date;
use options::{REVIEW, STAGE};
use progress::{Cleared, Progress};
use ratatui::layout::Rect;
use rules::level::Mode;
use rules::{HINTS, Illegal, Move};
pub use screen::Crossword;
use screen::printer::{self, Printer};
use screen::{Act, Saved, Study, book, lists};
use view::{refusals, result, wording};

use crate::contract::club::{Audit, Glimpse, Handout};
use crate::contract::{
    Achievement, Deal, Game, Info, Milestone, Opened, Outcome, Page, Place, Plot, Question, Tally,
};
use crate::kit::timeline::{Timeline, Travel};
use crate::screen::context::Context;
use crate::screen::{Event, Flow};
use crate::store::save::Marks;
use crate::text::{Lang, Text};
use crate::ui::actions::Prompt;
use crate::ui::canvas::Canvas;
use crate::ui::form::{Field, Values};

type Sitting = crate::contract::Sitting<Crossword>;

impl Game for Crossword {
    const INFO: &'static Info = &options::INFO;
    const ACHIEVEMENTS: &'static [Achievement<Self>] = achievements::ACHIEVEMENTS;
    const MILESTONES: &'static [Milestone<Self>] = achievements::MILESTONES;
    const PAGES: &'static [Page<Self>] = &[
        Page { title: wording::REVIEW, open: |progress, cx| book::review(&progress, cx) },
        Page { title: book::TITLE, open: |progress, cx| book::open(&progress, cx) },
        Page { title: printer::TITLE, open: |_, _| Flow::push(Printer::default()) },
        Page { title: lists::TITLE, open: |_, cx| lists::open(cx) },
    ];
    const HANDOUT: Option<Handout> = Some(club::HANDOUT);
    const RACE: &'static [(&'static Field, &'static str)] = club::RACE;

    type Action = Act;
    type Saved = Saved;
    type Progress = Progress;
    type Details = Cleared;
    type Advice = Move;
    type Command = Command;

    fn deal(deal: &mut Deal, progress: &Progress) -> Result<Self, Text> {
        let (puzzle, stage, study) = dealing::deal(deal, progress)?;
        Self::start(puzzle, stage, study)
    }

    fn resume(saved: Saved) -> Result<Self, Text> {
        saved.try_into()
    }

    fn save(&self) -> Saved {
        self.into()
    }

    fn open(file: &Path, start: &str) -> Option<Result<Opened<Self>, Text>> {
        let start_game = |puzzle| Self::start(puzzle, None, Study::default()).map(Opened::Game);
        Some(dealing::open_ipuz(file, start)?.and_then(start_game))
    }

    fn options_of(command: &Command) -> Option<Values> {
        matches!(command, Command::Review).then(options::of_review)
    }

    fn run(command: Command, lang: Lang) -> anyhow::Result<()> {
        commands::run(command, lang)
    }

    fn handle(&mut self, event: Event<Act>, sitting: &mut Sitting, cx: &mut Context) -> Flow {
        self.respond(event, sitting, cx)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, sitting: &Sitting, cx: &Context) {
        view::draw(self, canvas, area, sitting, cx);
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        self.prompts()
    }

    fn menu(&self) -> Vec<(Act, Text)> {
        vec![(Act::Book, book::TITLE)]
    }

    fn wants_char(&self, typed: char) -> bool {
        self.is_text(typed)
    }

    fn can_cancel(&self) -> bool {
        self.has_something_to_drop()
    }

    fn cancel(&mut self, _: &mut Sitting) {
        self.drop_something();
    }

    fn timeline(&self) -> &dyn Timeline {
        &self.history
    }

    fn timeline_mut(&mut self) -> &mut dyn Timeline {
        &mut self.history
    }

    fn travelled(&mut self, travel: Travel) {
        self.follow(travel);
    }

    fn question(&self, marks: Marks) -> Question<Move> {
        let hint = solver::hint::near(self.puzzle(), self.board(), self.word(), self.cursor.cell);
        let is_spent = self.puzzle().mode() == Mode::Tiles && marks.hints >= HINTS;
        let answer = if is_spent { Err(Illegal::NoHint) } else { hint.ok_or(Illegal::Locked) };
        Question::Settled(answer.map_err(refusals::of_move))
    }

    fn take_advice(&mut self, hint: Move, _: &mut Sitting, cx: &mut Context) {
        self.reveal(hint, cx);
    }

    fn outcome(&self, elapsed: Duration) -> Option<Outcome<Cleared>> {
        self.board().is_cleared().then(|| result::outcome(self, elapsed))
    }

    fn audit(&self, dealt: &Self) -> Audit {
        club::audit(self, dealt)
    }

    fn glimpse(&self) -> Glimpse {
        club::glimpse(self)
    }

    fn advance(progress: &mut Progress, cleared: Cleared) {
        progress.advance(cleared);
    }

    fn next_options(&self, options: &mut Values) {
        options.assign(&STAGE, self.stage.map(|stage| progress::stage_after(stage).to_string()));
        if !self.study.leaves_words_due() {
            options.unset(&REVIEW);
        }
    }

    fn summary(&self) -> Vec<Text> {
        result::summary(self)
    }

    fn standing(progress: &Progress) -> Text {
        result::standing(progress)
    }

    fn plot(progress: &Progress) -> Plot {
        Plot { place: Place::Hall, tally: Tally::new(progress.stage as usize, 12) }
    }

    fn reminder(progress: &Progress, today: Date) -> Option<Text> {
        result::due(progress, today)
    }

    fn ranking_title(ranking: &str) -> Text {
        result::ranking_title(ranking)
    }

    fn preview(game: Option<&Self>, canvas: &mut Canvas, area: Rect) {
        view::preview(game, canvas, area);
    }
}
