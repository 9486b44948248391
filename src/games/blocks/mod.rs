//! The block puzzle: place three pieces at a time, and clear full rows and columns.

mod achievements;
mod club;
mod commands;
pub mod generator;
pub mod levels;
mod options;
mod progress;
pub mod rules;
mod screen;
pub mod solver;
mod view;

use std::time::Duration;

use options::Variant;
use progress::{Feat, Progress};
use ratatui::layout::Rect;
use rules::moves::Mode;
pub use screen::Blocks;
use screen::actions::Act;
use screen::coach::Advice;
use screen::map::Map;
use screen::{History, Saved, Sitting};
use view::{result, wording};

use crate::contract::club::{Audit, Glimpse};
use crate::contract::{
    Achievement, Deal, Game, Info, Milestone, Outcome, Page, Place, Plot, Question, Tally,
};
use crate::kit::timeline::{Timeline, Travel};
use crate::screen::context::Context;
use crate::screen::{Event, Flow};
use crate::store::save::Marks;
use crate::text::{Lang, Text};
use crate::ui::actions::Prompt;
use crate::ui::canvas::Canvas;
use crate::ui::form::{Field, Values};

impl Game for Blocks {
    const INFO: &'static Info = &options::INFO;
    const ACHIEVEMENTS: &'static [Achievement<Self>] = achievements::ACHIEVEMENTS;
    const MILESTONES: &'static [Milestone<Self>] = achievements::MILESTONES;
    const PAGES: &'static [Page<Self>] = &[Page {
        title: options::ADVENTURE,
        open: |progress, _| Flow::push(Map::new(progress, None)),
    }];
    const RACE: &'static [(&'static Field, &'static str)] = club::RACE;

    type Action = Act;
    type Saved = Saved;
    type Progress = Progress;
    type Details = Option<Feat>;
    type Advice = Advice;
    type Command = commands::Command;

    fn deal(deal: &mut Deal, progress: &Progress) -> Result<Self, Text> {
        let Variant { mode, size } = Variant::chosen(deal, progress);
        deal.options.set(&options::MODE, mode);
        let setup = match mode {
            Mode::Adventure => {
                let number =
                    deal.options.get(&options::LEVEL).or(progress.next_level()).unwrap_or(1);
                deal.options.set(&options::LEVEL, number);
                deal.uses_seed = false;
                levels::setup(number).ok_or_else(|| wording::no_level(number))?
            }
            Mode::Sprint => generator::sprint::setup(size, deal.seed),
            _ => generator::setup(mode, size, deal.seed),
        };
        Ok(Self::new(History::new(setup).map_err(Text::plain)?, None))
    }

    fn resume(saved: Saved) -> Result<Self, Text> {
        Ok(Self::new(saved.history, saved.held))
    }

    fn save(&self) -> Saved {
        Saved { history: self.history.clone(), held: self.held }
    }

    fn run(command: Self::Command, lang: Lang) -> anyhow::Result<()> {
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
        self.menu_actions()
    }

    fn deadline(&self, _: &Context) -> Option<Duration> {
        self.watch.as_ref()?.due
    }

    fn can_cancel(&self) -> bool {
        self.is_dragging || self.watch.is_some()
    }

    fn cancel(&mut self, sitting: &mut Sitting) {
        self.take_over(sitting);
        self.is_dragging = false;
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

    fn question(&self, _: Marks) -> Question<Advice> {
        self.ask_solver()
    }

    fn take_advice(&mut self, advice: Advice, sitting: &mut Sitting, cx: &mut Context) {
        self.marks = sitting.marks;
        self.show_advice(advice, cx.now);
    }

    fn lack_advice(&mut self, reason: Text, cx: &mut Context) {
        self.watch = None;
        cx.refuse(reason);
    }

    fn outcome(&self, _: Duration) -> Option<Outcome<Self::Details>> {
        self.is_over().then(|| result::of(self))
    }

    fn audit(&self, dealt: &Self) -> Audit {
        club::audit(self, dealt)
    }

    fn glimpse(&self) -> Glimpse {
        club::glimpse(self)
    }

    fn advance(progress: &mut Progress, details: Option<Feat>) {
        if let Some(feat) = details {
            progress.advance(feat);
        }
    }

    fn next_options(&self, options: &mut Values) {
        options::follow(self.history.setup(), self.state().is_won(), options);
    }

    fn summary(&self) -> Vec<Text> {
        wording::summary(self)
    }

    fn standing(progress: &Progress) -> Text {
        progress.standing()
    }

    fn plot(progress: &Progress) -> Plot {
        Plot {
            place: Place::Line,
            tally: Tally::new(progress.levels_won(), rules::level::LEVELS.into()),
        }
    }

    fn ranking_title(ranking: &str) -> Text {
        let variant = Variant::all().find(|variant| variant.ranking() == ranking);
        variant.map_or_else(|| Text::plain(ranking), Variant::title)
    }

    fn preview(game: Option<&Self>, canvas: &mut Canvas, area: Rect) {
        view::preview::draw(game.map(Self::state), canvas, area);
    }
}
