//! The hen comes home, with every chick that she has found.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::games::platformer::level::Level;
use crate::games::platformer::level::campaign::Stage;
use crate::games::platformer::progress::Progress;
use crate::games::platformer::rules::geometry::Side;
use crate::games::platformer::rules::scene::{Figure, Pose, Scene};
use crate::games::platformer::rules::tuning::{CELL, TICKS_PER_SECOND};
use crate::games::platformer::view::picture::Picture;
use crate::games::platformer::view::{map, wording};
use crate::screen::context::Context;
use crate::screen::{Event, Flow, Screen};
use crate::text::{Text, texts};
use crate::ui::actions::{Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::motion::ease;
use crate::ui::pixels::lettering;

const HOME: &str = include_str!("../levels/scenes/home.level");
const WALK: Duration = Duration::from_secs(5);
/// Keys that were meant for the hawk do not close the ending.
const GRACE: Duration = Duration::from_secs(1);
const WALK_CELLS: f32 = 13.0;
/// The chicks walk in ranks of this many.
const RANK: usize = 12;

texts! {
    TITLE = "Homecoming", "다시 마당으로";
    STORY = "The hawk has flown, the sun is up, and the hen comes home to the yard.", "매는 떠나고 해가 떴습니다. 암탉이 마당으로 돌아옵니다.";
    ALL_HOME = "All {0} chicks are behind her. Thank you for playing!", "병아리 {0}마리가 모두 뒤따릅니다. 함께해 주셔서 고맙습니다!";
    SOME_HOME = "She has found {0} of her {1} chicks. The rest still cheep out there.", "병아리 {1}마리 중 {0}마리가 함께입니다. 나머지는 아직 엄마를 기다립니다.";
    GO_ON = "Go on", "계속";
}

actions! {
    pub enum Act {
        Confirm => common::CONFIRM,
        Back => common::BACK,
    }
}

pub struct Ending {
    yard: Option<Level>,
    chicks: usize,
    standing: Text,
    start: Duration,
}

impl Ending {
    pub fn new(progress: &Progress, cx: &Context) -> Self {
        let (chicks, standing) =
            (progress.chicks().min(Stage::CHICKS), wording::standing(progress));
        Self { yard: Level::parse(HOME).ok(), chicks, standing, start: cx.now }
    }
}

impl Screen for Ending {
    type Action = Act;

    fn title(&self) -> Text {
        TITLE
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (look, Some(yard)) = (canvas.look, &self.yard) else { return };
        let walking = canvas.progress(self.start, WALK);
        let share = walking.unwrap_or(1.0);
        let away = (WALK_CELLS * (1.0 - share) * CELL as f32) as i32;
        let pose = if walking.is_some() { Pose::Run } else { Pose::Stand };
        let hero =
            Figure { at: yard.start.moved(CELL / 4 + away, 0), facing: Side::Left, pose, hp: 1 };
        let tick =
            ((WALK.as_secs_f32() * share + canvas.ambient()) * TICKS_PER_SECOND as f32) as u32;
        let chick = |number: usize| {
            let (place, rank) = ((number % RANK) as i32, (number / RANK) as i32);
            let hop =
                (ease::pulse((tick as f32 / 40.0 + number as f32 * 0.37).fract()) * 150.0) as i32;
            Figure { at: hero.at.moved(1300 + place * 700 + rank * 250, rank * 550 - hop), ..hero }
        };
        let mut picture = Picture::of(yard, Scene { hero, tick, ..Scene::start(yard) });
        (picture.chicks, picture.is_home) = ((0..self.chicks).map(chick).collect(), true);
        let (field, words) = layout::split_bottom(area, 3);
        let lens = map::centred(field, look, yard, yard.start.x + 2 * CELL);
        picture.draw(canvas, lens);
        if share > 0.6 {
            let sky = layout::split_top(layout::inset(field, 0, 1), field.height / 3).0;
            lettering::headline(canvas, sky, "THE END", look.theme.strong);
        }
        let brood = if self.chicks == Stage::CHICKS {
            ALL_HOME.with(&[&self.chicks])
        } else {
            SOME_HOME.with(&[&self.chicks, &Stage::CHICKS])
        };
        for (row, (text, style)) in
            (1..).zip([(STORY, look.theme.strong), (brood, look.theme.accent)])
        {
            canvas.line(layout::row(words, row), Line::from(look.span(text, style)).centered());
        }
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match event {
            Event::Act(Act::Confirm) if cx.now < self.start + GRACE => Flow::Stay,
            Event::Act(_) => Flow::Pop,
            _ => Flow::Stay,
        }
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![Prompt::new(Act::Confirm, GO_ON)]
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        vec![self.standing.clone()]
    }
}
