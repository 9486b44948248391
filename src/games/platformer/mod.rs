//! The platformer. `rules`, `level` and `solver` are pure; `screen` feeds them keys and time, and
//! `view` draws.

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

use level::campaign::Stage;
use progress::{Clear, Progress};
use ratatui::layout::Rect;
use rules::run::{self, Course, Run};
use screen::Mode;
pub use screen::Platformer;
use screen::atlas::{self, Atlas};
use screen::keys::{self, Act};
use solver::{Effort, Proof};
use view::wording;

use crate::contract::{Achievement, Deal, Game, Info, Opened, Outcome, Page, Question};
use crate::kit::timeline::{Timeline, Travel};
use crate::screen::context::Context;
use crate::screen::{Event, Flow};
use crate::store::records::{Score, Verdict};
use crate::store::save::Marks;
use crate::text::{Lang, Text, format, texts};
use crate::ui::actions::Prompt;
use crate::ui::canvas::Canvas;
use crate::ui::form::Values;

type Sitting = crate::contract::Sitting<Platformer>;

const GENERATED_TABLE: &str = "generated";
const FILE_TABLE: &str = "custom";

texts! {
    NO_ROUTE = "No route through this level was found", "이 레벨을 깨는 길을 찾지 못했습니다";
    RUN = "Run", "이동";
    STOP = "Stop", "멈춤";
    CHARGE = "Charge", "모으기";
    STEP = "Step", "한 칸";
    WATCH = "Watch the route", "길 보기";
    BACK_TO_GAME = "Back to your run", "내 게임으로";
    NOT_GENERATED = "no level could be proven for this seed", "이 시드로는 깰 수 있는 레벨을 만들지 못했습니다";
    CLEARED = "Level cleared!", "레벨 클리어!";
    STAGE_CLEARED = "Level {0} cleared!", "레벨 {0} 클리어!";
    THE_END = "The dokkaebi is beaten!", "도깨비를 물리쳤습니다!";
    RESULT = "{0} of {1} gems, {2} {2|death|deaths}", "보석 {0}/{1}, 실패 {2}번";
    NEXT_LEVEL = "Next level", "다음 레벨";
    ANOTHER = "New level", "새 레벨";
    LEVEL = "Level {0}", "레벨 {0}";
    STANDING = "{0} of {1} levels, {2} {2|gem|gems}", "클리어 {0}/{1}, 보석 {2}개";
}

impl Game for Platformer {
    const INFO: &'static Info = &options::INFO;
    const ACHIEVEMENTS: &'static [Achievement<Self>] = options::ACHIEVEMENTS;
    const PAGES: &'static [Page<Self>] =
        &[Page { title: atlas::TITLE, open: |progress, _| Flow::push(Atlas::new(progress)) }];

    type Action = Act;
    type Saved = run::Saved;
    type Progress = Progress;
    type Details = Clear;
    type Advice = Proof;
    type Command = commands::Command;

    fn deal(deal: &mut Deal, progress: &Progress) -> Result<Self, Text> {
        let chosen = deal.options.get(&options::LEVEL).and_then(Stage::numbered);
        let stage = chosen.or(progress.first_unbeaten().filter(|_| !deal.is_seeded));
        let (course, level) = match stage.filter(|_| !deal.options.is_on(&options::GENERATED)) {
            Some(stage) => {
                deal.options.set(&options::LEVEL, stage.number());
                deal.uses_seed = false;
                (Course::Stage(stage), stage.level().map_err(wording::mistake)?)
            }
            None => {
                let level = generator::generate(deal.seed, deal.cancel);
                (Course::Generated, level.ok_or(NOT_GENERATED)?)
            }
        };
        Ok(Self::new(Run::new(course, Arc::new(level))))
    }

    fn resume(saved: run::Saved) -> Result<Self, Text> {
        Run::resume(saved).map(Self::new).map_err(wording::damage)
    }

    fn save(&self) -> run::Saved {
        self.run.save()
    }

    fn open(file: &Path, _start: &str) -> Option<Result<Opened<Self>, Text>> {
        let play = |level| Opened::Game(Self::new(Run::new(Course::File, Arc::new(level))));
        commands::is_level(file).then(|| commands::read_level(file).map(play))
    }

    fn run(command: Self::Command, lang: Lang) -> anyhow::Result<()> {
        commands::run(command, lang)
    }

    fn handle(&mut self, event: Event<Act>, sitting: &mut Sitting, cx: &mut Context) -> Flow {
        self.respond(event, sitting, cx)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, sitting: &Sitting, cx: &Context) {
        view::draw(self, canvas, area, sitting.progress.best(self.key), cx);
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        if self.shows_route() {
            return vec![Prompt::new(Act::Watch, BACK_TO_GAME)];
        }
        if self.run.world.is_won {
            return vec![Prompt::new(Act::Map, atlas::TITLE), Prompt::new(Act::Watch, WATCH)];
        }
        let mut prompts = vec![
            Prompt::group([Act::Left, Act::Right], RUN),
            Prompt::new(Act::Jump, keys::JUMP.label.clone()),
            Prompt::new(Act::Dash, keys::DASH.label.clone()),
            Prompt::new(Act::Attack, keys::ATTACK.label.clone()),
            Prompt::new(Act::Charge, CHARGE),
        ];
        if !self.keys.are_held {
            prompts.extend([
                Prompt::new(Act::Down, STOP),
                Prompt::new(Act::LowJump, keys::LOW_JUMP.label.clone()),
                Prompt::group([Act::StepLeft, Act::StepRight], STEP),
            ]);
        }
        prompts.extend([Prompt::new(Act::Watch, WATCH), Prompt::new(Act::Map, atlas::TITLE)]);
        prompts
    }

    fn menu(&self) -> Vec<(Act, Text)> {
        let watch = (!self.run.world.is_won).then_some((Act::Watch, WATCH));
        watch.into_iter().chain([(Act::Map, atlas::TITLE)]).collect()
    }

    fn deadline(&self, _: &Context) -> Option<Duration> {
        self.next_tick_at()
    }

    fn can_cancel(&self) -> bool {
        self.shows_route()
    }

    fn cancel(&mut self, sitting: &mut Sitting) {
        self.freeze();
        sitting.hint.forget();
    }

    fn timeline(&self) -> &dyn Timeline {
        &self.run
    }

    fn timeline_mut(&mut self) -> &mut dyn Timeline {
        &mut self.run
    }

    fn travelled(&mut self, travel: Travel) {
        if let Travel::Seek(ticks) = travel {
            let scene = u32::try_from(ticks).ok().and_then(|tick| self.run.trail.scene(tick));
            self.mode = Mode::Replaying(Box::new(scene.unwrap_or_else(|| self.run.scene())));
        } else {
            *self = Self::new(Run::new(self.run.course, Arc::clone(&self.run.level)));
        }
    }

    fn question(&self, _: Marks) -> Question<Proof> {
        let level = Arc::clone(&self.run.level);
        Question::open(move |cancel| solver::prove(&level, Effort::Full, cancel).or(Err(NO_ROUTE)))
    }

    fn take_advice(&mut self, proof: Proof, _: &mut Sitting, cx: &mut Context) {
        self.show_route(proof, cx.now);
    }

    fn lack_advice(&mut self, reason: Text, cx: &mut Context) {
        cx.refuse(reason);
        self.freeze();
    }

    fn outcome(&self, _: Duration) -> Option<Outcome<Clear>> {
        let Run { course, level, world, .. } = &self.run;
        if !world.is_won {
            return None;
        }
        let (time, (gems, all_gems)) =
            (run::duration(world.tick), run::gems(level, &world.cleared));
        let result = RESULT.with(&[&gems, &all_gems, &world.deaths]);
        let (headline, next, table) = match *course {
            Course::Stage(Stage::LAST) => (THE_END, ANOTHER, Stage::LAST.to_string()),
            Course::Stage(stage) => {
                (STAGE_CLEARED.with(&[&stage.to_string()]), NEXT_LEVEL, stage.to_string())
            }
            Course::Generated => (CLEARED, ANOTHER, GENERATED_TABLE.to_owned()),
            Course::File => (CLEARED, ANOTHER, FILE_TABLE.to_owned()),
        };
        // Times on levels of any length say nothing about each other.
        let is_ranked = *course != Course::File;
        Some(Outcome {
            verdict: Verdict::Won,
            stars: None,
            headline,
            lines: vec![result.clone()],
            share: Text::join(
                &[wording::title(&self.run), Text::plain(format::stopwatch(time)), result],
                ", ",
            ),
            ranking: Some(table),
            score: if is_ranked {
                Score::Milliseconds(time.as_millis() as u64)
            } else {
                Score::Unranked
            },
            details: Clear::of(&self.run),
            next,
        })
    }

    fn advance(progress: &mut Progress, details: Clear) {
        progress.add(details);
    }

    fn next_options(&self, options: &mut Values) {
        match self.run.course {
            Course::Stage(stage) if stage != Stage::LAST => {
                options.set(&options::LEVEL, stage.number() + 1)
            }
            _ => options.set(&options::GENERATED, true),
        }
    }

    fn summary(&self) -> Vec<Text> {
        vec![wording::title(&self.run)]
    }

    fn standing(progress: &Progress) -> Text {
        STANDING.with(&[&progress.passed(), &Stage::COUNT, &progress.gems()])
    }

    fn ranking_title(table: &str) -> Text {
        match table {
            GENERATED_TABLE => wording::GENERATED,
            FILE_TABLE => wording::OWN_LEVEL,
            stage => LEVEL.with(&[&stage]),
        }
    }

    fn preview(game: Option<&Self>, canvas: &mut Canvas, area: Rect) {
        match game {
            Some(game) => view::draw_still(canvas, area, &game.run.level, &game.run.scene()),
            None => view::draw_sample(canvas, area),
        }
    }
}
