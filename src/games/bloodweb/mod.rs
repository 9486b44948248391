//! Bloodweb: buy outwards through a web of items while the Entity eats the best of them.

mod achievements;
mod club;
mod commands;
pub mod generator;
mod options;
pub mod progress;
pub mod rules;
mod screen;
pub mod solver;
mod view;

use std::path::Path;
use std::time::Duration;

use progress::{Award, Progress};
use ratatui::layout::Rect;
use rules::play::Phase;
use rules::stage::{Level, Stage};
use rules::web::Web;
pub use screen::Bloodweb;
use screen::actions::Act;
use screen::book::Book;
use screen::map::Map;
use screen::picker::Picker;
use screen::{Saved, Sitting, scene};
use solver::review::{self, Advice};
use view::{result, wording};

use crate::contract::club::{Audit, Glimpse};
use crate::contract::{
    Achievement, Deal, Game, Info, Milestone, Opened, Outcome, Page, Place, Plot, Question, Tally,
};
use crate::kit::cancel::Cancel;
use crate::kit::timeline::{Timeline, Travel};
use crate::screen::context::Context;
use crate::screen::{Event, Flow};
use crate::store::save::Marks;
use crate::text::{Lang, Text, texts};
use crate::ui::actions::Prompt;
use crate::ui::canvas::Canvas;
use crate::ui::form::{Field, Values};

texts! { SOLD_OUT = "Nothing is left to buy", "더 살 수 있는 노드가 없습니다"; }

impl Game for Bloodweb {
    const INFO: &'static Info = &options::INFO;
    const ACHIEVEMENTS: &'static [Achievement<Self>] = achievements::ACHIEVEMENTS;
    const MILESTONES: &'static [Milestone<Self>] = achievements::MILESTONES;
    const PAGES: &'static [Page<Self>] = &[
        Page { title: wording::CAMPAIGN, open: Map::open },
        Page { title: wording::BOOK, open: Book::open },
    ];
    const RACE: &'static [(&'static Field, &'static str)] = club::RACE;

    type Action = Act;
    type Saved = Saved;
    type Progress = Progress;
    type Details = Award;
    type Advice = Advice;
    type Command = commands::Command;

    fn deal(deal: &mut Deal, progress: &Progress) -> Result<Self, Text> {
        let stage = options::settle(deal, progress);
        if let Stage::Run(run) = stage {
            return Self::start(generator::run::first(run, deal.cancel)?);
        }
        let (web, best) = generator::deal(stage.level().map(|level| level.number), deal.seed)?;
        Self::start(best.into_round(stage, web))
    }

    fn resume(saved: Saved) -> Result<Self, Text> {
        Self::from_saved(saved)
    }

    fn save(&self) -> Saved {
        self.to_saved()
    }

    fn open(file: &Path, start: &str) -> Option<Result<Opened<Self>, Text>> {
        let is_json = start.trim_start().trim_start_matches('[').trim_start().starts_with('{');
        let has_key = |key: &&str| start.contains(&format!("\"{key}\""));
        (is_json && ["budget", "nodes", "edges"].iter().any(has_key)).then(|| {
            Ok(match <[Web; 1]>::try_from(commands::read(file)?) {
                Ok([web]) => Opened::Game(Self::on_own_web(web, Cancel::NEVER)?),
                Err(webs) => Opened::Screen(Box::new(Picker::new(webs))),
            })
        })
    }

    fn run(command: commands::Command, lang: Lang) -> anyhow::Result<()> {
        commands::run(command, lang)
    }

    fn handle(&mut self, event: Event<Act>, sitting: &mut Sitting, cx: &mut Context) -> Flow {
        self.respond(event, sitting, cx)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, sitting: &Sitting, _: &Context) {
        self.draw_scene(canvas, area, sitting);
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        self.prompts()
    }

    fn menu(&self) -> Vec<(Act, Text)> {
        self.menu_actions()
    }

    fn deadline(&self, _: &Context) -> Option<Duration> {
        self.auto_run.as_ref().map(|run| run.next_at)
    }

    fn can_cancel(&self) -> bool {
        self.auto_run.is_some()
    }

    fn cancel(&mut self, _: &mut Sitting) {
        self.auto_run = None;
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
        if !self.is_buying() {
            return Question::Settled(Err(SOLD_OUT));
        }
        let play = self.play().clone();
        Question::open(move |cancel| review::hint(&play, cancel).ok_or(SOLD_OUT))
    }

    fn take_advice(&mut self, advice: Advice, sitting: &mut Sitting, _: &mut Context) {
        (self.cursor, self.marks) = (advice.node, sitting.marks);
    }

    fn outcome(&self, _: Duration) -> Option<Outcome<Award>> {
        (self.play().phase() == Phase::Over).then(|| result::outcome(self))
    }

    fn audit(&self, dealt: &Self) -> Audit {
        club::audit(self, dealt)
    }

    fn glimpse(&self) -> Glimpse {
        club::glimpse(self)
    }

    fn advance(progress: &mut Progress, award: Award) {
        progress.advance(&award);
    }

    /// After a round's last level, and after a run that was won, the progress decides.
    fn next_options(&self, values: &mut Values) {
        match self.round().stage {
            Stage::Level(level) => {
                let next = Level { number: level.number + u32::from(self.has_passed()), ..level };
                *values = if next.exists() {
                    values.overlaid(&options::of_level(next))
                } else {
                    options::of_campaign()
                };
            }
            Stage::Run(run) if !self.play().has_won() => values.set(&options::RANK, run.rank),
            Stage::Full => values.set(&options::FULL, true),
            Stage::Run(_) | Stage::Daily | Stage::Own => {}
        }
    }

    fn summary(&self) -> Vec<Text> {
        result::summary(self.play())
    }

    fn standing(progress: &Progress) -> Text {
        result::standing(progress)
    }

    fn plot(progress: &Progress) -> Plot {
        Plot {
            place: Place::Tree,
            tally: Tally::new(progress.passed(), rules::stage::LEVELS as usize),
        }
    }

    fn ranking_title(table: &str) -> Text {
        result::ranking_title(table)
    }

    fn preview(game: Option<&Self>, canvas: &mut Canvas, area: Rect) {
        scene::preview(game, canvas, area);
    }
}
