//! The platformer. `rules`, `level`, `generator` and `solver` are pure; `screen` feeds them keys and
//! time, and `view` draws.

mod achievements;
mod club;
mod commands;
pub mod generator;
pub mod level;
mod options;
mod progress;
pub mod rules;
mod screen;
pub mod solver;
pub mod view;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use level::campaign::{Classic, Stage};
use progress::{Clear, Progress};
use ratatui::layout::Rect;
use rules::run::{self, Course, Run};
pub use screen::Platformer;
use screen::actions::Act;
use screen::map::Map;
use screen::play::Mode;
use screen::shelf::Shelf;
use solver::Advice;
use view::picture::Picture;
use view::{result, wording};

use crate::contract::club::{Audit, Glimpse};
use crate::contract::{
    Achievement, Deal, Game, Info, Milestone, Opened, Opener, Outcome, Page, Place, Plot, Question,
    Tally,
};
use crate::kit::timeline::{Timeline, Travel};
use crate::screen::context::Context;
use crate::screen::{Event, Flow};
use crate::store::save::Marks;
use crate::text::{Lang, Text, texts};
use crate::ui::actions::Prompt;
use crate::ui::canvas::Canvas;
use crate::ui::form::{Field, Values};

type Sitting = crate::contract::Sitting<Platformer>;

texts! {
    NO_WAY = "No way on from here was found", "여기서 더 나아가는 길을 찾지 못했습니다";
    BACK_TO_GAME = "Back to your run", "내 게임으로";
    NOT_GENERATED = "no level could be proven for this seed", "이 시드로는 깰 수 있는 레벨을 만들지 못했습니다";
}

impl Game for Platformer {
    const INFO: &'static Info = &options::INFO;
    const ACHIEVEMENTS: &'static [Achievement<Self>] = achievements::ACHIEVEMENTS;
    const MILESTONES: &'static [Milestone<Self>] = achievements::MILESTONES;
    const PAGES: &'static [Page<Self>] = &[
        Page {
            title: wording::MAP,
            open: |progress, _| Flow::push(Map::new(progress, Course::File)),
        },
        Page { title: wording::EDITOR, open: |progress, _| Flow::push(Shelf::new(progress)) },
    ];
    const RACE: &'static [(&'static Field, &'static str)] = club::RACE;

    type Action = Act;
    type Saved = run::Saved;
    type Progress = Progress;
    type Details = Clear;
    type Advice = Advice;
    type Command = commands::Command;

    fn deal(deal: &mut Deal, progress: &Progress) -> Result<Self, Text> {
        let due = if deal.is_seeded { None } else { progress.first_unbeaten() };
        let stage = deal.options.get(&options::LEVEL).and_then(Stage::numbered).or(due);
        let classic = deal.options.get(&options::CLASSIC).and_then(Classic::numbered);
        let (course, level) = match (deal.options.is_on(&options::GENERATED), classic, stage) {
            (false, Some(classic), _) => (Course::Classic(classic), classic.level()),
            (false, None, Some(stage)) => {
                deal.options.set(&options::LEVEL, stage.number());
                (Course::Stage(stage), stage.level())
            }
            _ => (
                Course::Generated,
                Ok(generator::generate(deal.seed, deal.cancel).ok_or(NOT_GENERATED)?),
            ),
        };
        deal.uses_seed = course == Course::Generated;
        Ok(Self::new(Run::new(course, Arc::new(level.map_err(wording::mistake)?))))
    }

    fn resume(saved: run::Saved) -> Result<Self, Text> {
        Run::resume(saved).map(Self::new).map_err(wording::damage)
    }

    fn save(&self) -> run::Saved {
        self.play.run.save()
    }

    fn open(file: &Path, _start: &str) -> Option<Result<Opened<Self>, Text>> {
        let play = |level| Opened::Game(Self::new(Run::new(Course::File, Arc::new(level))));
        commands::is_level(file).then(|| commands::read_level(file).map(play))
    }

    fn command_screen(command: Self::Command) -> Option<Opener> {
        commands::screen(command)
    }

    fn run(command: Self::Command, lang: Lang) -> anyhow::Result<()> {
        commands::run(command, lang)
    }

    fn handle(&mut self, event: Event<Act>, sitting: &mut Sitting, cx: &mut Context) -> Flow {
        self.respond(event, sitting, cx)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, sitting: &Sitting, cx: &Context) {
        self.show(canvas, area, sitting, cx);
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        if self.play.shows_way() {
            return vec![Prompt::new(Act::Watch, BACK_TO_GAME)];
        }
        let playing = if self.play.run.world.is_won { Vec::new() } else { self.play.prompts() };
        playing.into_iter().chain([Prompt::new(Act::Map, wording::MAP)]).collect()
    }

    fn menu(&self) -> Vec<(Act, Text)> {
        let mut choices = vec![(Act::Map, wording::MAP)];
        if !self.play.run.world.is_won {
            choices.extend([
                (Act::Watch, wording::SHOW_WAY),
                (Act::Assist, wording::ASSIST),
                (Act::Look, wording::OTHER_LOOK),
            ]);
        }
        choices
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        self.next_wake(cx)
    }

    fn can_cancel(&self) -> bool {
        self.play.shows_way()
    }

    fn cancel(&mut self, sitting: &mut Sitting) {
        self.play.freeze();
        sitting.hint.forget();
    }

    fn timeline(&self) -> &dyn Timeline {
        &self.play.run
    }

    fn timeline_mut(&mut self) -> &mut dyn Timeline {
        &mut self.play.run
    }

    fn travelled(&mut self, travel: Travel) {
        let run = &self.play.run;
        if let Travel::Seek(ticks) = travel {
            let scene = u32::try_from(ticks).ok().and_then(|tick| run.trail.scene(tick));
            self.play.mode = Mode::Replaying(Box::new(scene.unwrap_or_else(|| run.scene())));
        } else {
            *self = Self::new(Run::new(run.course, Arc::clone(&run.level)));
        }
    }

    fn question(&self, _: Marks) -> Question<Advice> {
        let (level, world) = (Arc::clone(&self.play.run.level), self.play.run.world);
        Question::open(move |cancel| solver::advise(&level, world, cancel).ok_or(NO_WAY))
    }

    fn take_advice(&mut self, advice: Advice, _: &mut Sitting, cx: &mut Context) {
        self.play.show_way(advice, cx.now);
    }

    fn lack_advice(&mut self, reason: Text, cx: &mut Context) {
        cx.refuse(reason);
        self.play.freeze();
    }

    fn outcome(&self, _: Duration) -> Option<Outcome<Clear>> {
        self.play.run.world.is_won.then(|| result::outcome(self))
    }

    fn audit(&self, dealt: &Self) -> Audit {
        club::audit(self, dealt)
    }

    fn glimpse(&self) -> Glimpse {
        club::glimpse(self)
    }

    fn advance(progress: &mut Progress, details: Clear) {
        progress.advance(details);
    }

    fn next_options(&self, options: &mut Values) {
        match self.play.run.course.next() {
            Some(Course::Stage(stage)) => options.set(&options::LEVEL, stage.number()),
            Some(Course::Classic(classic)) => options.set(&options::CLASSIC, classic.number()),
            _ => options.set(&options::GENERATED, true),
        }
    }

    fn summary(&self) -> Vec<Text> {
        vec![wording::title(self.play.run.course, &self.play.run.level)]
    }

    fn standing(progress: &Progress) -> Text {
        wording::standing(progress)
    }

    fn plot(progress: &Progress) -> Plot {
        Plot { place: Place::Run, tally: Tally::new(progress.chicks(), Stage::CHICKS) }
    }

    fn ranking_title(ranking: &str) -> Text {
        result::ranking_title(ranking)
    }

    fn preview(game: Option<&Self>, canvas: &mut Canvas, area: Rect) {
        match game.map(|game| &game.play.run) {
            Some(run) => view::draw_still(canvas, area, Picture::of(&run.level, run.scene())),
            None => view::draw_sample(canvas, area),
        }
    }
}
