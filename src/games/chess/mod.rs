//! Chess and Chess960: an engine to play, puzzles, a review of any game, and PGN files.

mod achievements;
mod annotation;
mod catalogue;
mod club;
mod commands;
mod file_commands;
pub mod generator;
mod options;
pub mod pgn;
mod pgn_file;
mod progress;
pub mod puzzle_file;
mod puzzle_list;
mod rating;
pub mod review;
pub mod rules;
mod screen;
pub mod solver;
mod training;
pub mod uci;
mod view;

use std::path::Path;
use std::time::Duration;

use progress::{Details, Progress};
use ratatui::layout::Rect;
use rules::{Color, Contest, Move};
pub use screen::Chess;
use screen::{Act, Play, Saved, Trainer, help};
use view::{preview, result};

use crate::contract::club::{Audit, Duel, Glimpse};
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
use crate::ui::form::Values;

type Sitting = crate::contract::Sitting<Chess>;

/// Asks whichever screen the save has.
macro_rules! either {
    ($chess:expr, $screen:ident => $answer:expr) => {
        match $chess {
            Chess::Play($screen) => $answer,
            Chess::Study($screen) => $answer,
            Chess::Tactic($screen) => $answer,
        }
    };
}

impl Game for Chess {
    const INFO: &'static Info = &options::INFO;
    const ACHIEVEMENTS: &'static [Achievement<Self>] = achievements::ACHIEVEMENTS;
    const MILESTONES: &'static [Milestone<Self>] = achievements::MILESTONES;
    const PAGES: &'static [Page<Self>] =
        &[screen::TACTICS_PAGE, screen::ANALYSIS_PAGE, screen::FILES_PAGE];
    const DUEL: Option<Duel<Self>> = Some(club::DUEL);

    type Action = Act;
    type Saved = Saved;
    type Progress = Progress;
    type Details = Details;
    type Advice = Move;
    type Command = commands::Command;

    fn deal(deal: &mut Deal, progress: &Progress) -> Result<Self, Text> {
        if deal.is_daily {
            deal.options = options::of_daily();
        }
        if options::is_training(&deal.options) {
            return Ok(Self::Tactic(Box::new(Trainer::deal(deal, &progress.tactics)?)));
        }
        Ok(Play::new(Contest::new(options::deal(deal, progress)?)?).into())
    }

    fn resume(saved: Saved) -> Result<Self, Text> {
        Self::restore(saved)
    }

    fn save(&self) -> Saved {
        either!(self, screen => screen.saved())
    }

    fn open(file: &Path, start: &str) -> Option<Result<Opened<Self>, Text>> {
        (pgn_file::is_pgn(file, start) || puzzle_file::is_puzzles(start))
            .then(|| screen::open(file, start))
    }

    fn run(command: commands::Command, lang: Lang) -> anyhow::Result<()> {
        commands::run(command, lang)
    }

    fn handle(&mut self, event: Event<Act>, sitting: &mut Sitting, cx: &mut Context) -> Flow {
        match self {
            Self::Play(play) => play.hear(event, sitting, cx),
            Self::Tactic(trainer) => trainer.hear(event, sitting, cx),
            Self::Study(board) => board.hear(event, cx),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, sitting: &Sitting, cx: &Context) {
        match self {
            Self::Play(play) => play.draw_all(canvas, area, sitting, cx.now),
            Self::Tactic(trainer) => trainer.draw(canvas, area, sitting, cx.now),
            Self::Study(board) => board.draw(canvas, area, sitting.is_replay, cx.now),
        }
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        either!(self, screen => screen.prompts())
    }

    fn menu(&self) -> Vec<(Act, Text)> {
        either!(self, screen => screen.menu_actions())
    }

    fn how_to_play(&self) -> &'static [Text] {
        help::how_to_play(self)
    }

    fn explain(&self, action: Act, usual: Text) -> Option<Text> {
        help::explain(self, action, usual)
    }

    fn deadline(&self, _: &Context) -> Option<Duration> {
        either!(self, screen => screen.next_change())
    }

    fn wants_char(&self, typed: char) -> bool {
        either!(self, screen => screen.is_typing())
            || self.play().is_some_and(|play| play.starts_move(typed))
    }

    fn takes_documents(&self) -> bool {
        matches!(self, Self::Study(_)) && !self.wants_char(' ')
    }

    fn can_cancel(&self) -> bool {
        either!(self, screen => screen.has_step_back())
    }

    fn cancel(&mut self, _: &mut Sitting) {
        either!(self, screen => screen.step_back())
    }

    fn timeline(&self) -> &dyn Timeline {
        match self {
            Self::Play(play) => &play.contest,
            Self::Tactic(trainer) => &trainer.history,
            Self::Study(board) => &**board,
        }
    }

    fn timeline_mut(&mut self) -> &mut dyn Timeline {
        match self {
            Self::Play(play) => &mut play.contest,
            Self::Tactic(trainer) => &mut trainer.history,
            Self::Study(board) => &mut **board,
        }
    }

    fn travelled(&mut self, travel: Travel) {
        match self {
            Self::Play(play) => play.follow(travel),
            Self::Tactic(trainer) => trainer.follow(travel),
            Self::Study(_) => {}
        }
    }

    fn question(&self, _: Marks) -> Question<Move> {
        if let Self::Tactic(trainer) = self {
            trainer.question()
        } else {
            screen::question(self.play())
        }
    }

    fn take_advice(&mut self, hint: Move, sitting: &mut Sitting, _: &mut Context) {
        match self {
            Self::Play(play) => play.point_at(hint),
            Self::Tactic(trainer) => trainer.point_at(hint, sitting),
            Self::Study(_) => {}
        }
    }

    fn outcome(&self, elapsed: Duration) -> Option<Outcome<Details>> {
        match self {
            Self::Play(play) => result::outcome(&play.contest, &play.notes, play.shift, elapsed),
            Self::Tactic(trainer) => trainer.outcome(elapsed),
            Self::Study(_) => None,
        }
    }

    fn audit(&self, dealt: &Self) -> Audit {
        club::audit(self, dealt)
    }

    fn glimpse(&self) -> Glimpse {
        Glimpse::default()
    }

    fn advance(progress: &mut Progress, details: Details) {
        progress.advance(details);
    }

    fn next_options(&self, chosen: &mut Values) {
        if let Some(level) =
            self.play().and_then(|play| progress::next_level(&play.contest, &play.notes))
        {
            chosen.set(&options::LEVEL, level.number());
        }
    }

    fn summary(&self) -> Vec<Text> {
        either!(self, screen => screen.describe())
    }

    fn standing(progress: &Progress) -> Text {
        progress.standing()
    }

    fn plot(progress: &Progress) -> Plot {
        Plot {
            place: Place::Table,
            tally: Tally::new(progress.levels_beaten(), rules::Level::TOP.number().into()),
        }
    }

    fn ranking_title(id: &str) -> Text {
        result::ranking_title(id)
    }

    fn preview(game: Option<&Self>, canvas: &mut Canvas, area: Rect) {
        match game {
            Some(Self::Play(play)) => preview::draw(canvas, area, play.contest.sheet(), play.near),
            Some(Self::Study(board)) => preview::draw(canvas, area, &board.sheet, board.near),
            Some(Self::Tactic(trainer)) => {
                preview::draw(canvas, area, &trainer.sheet, trainer.near)
            }
            None => preview::draw(canvas, area, &preview::sample(), Color::White),
        }
    }
}
