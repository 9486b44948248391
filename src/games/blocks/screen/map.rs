//! The adventure's map: a patch for each level, and a picture that the levels won fill in.

use ratatui::layout::Rect;

use crate::contract::launch;
use crate::games::blocks::levels::CHAPTER_LENGTH;
use crate::games::blocks::progress::Progress;
use crate::games::blocks::rules::level::LEVELS;
use crate::games::blocks::{Blocks, options, view};
use crate::screen::context::Context;
use crate::screen::labels::{BACK, MOVE, PLAY};
use crate::screen::{Event, Flow, Screen};
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::form::Values;
use crate::ui::list::cycle;
use crate::ui::pointer::Zone;

/// The index is the level's number.
pub const PATCH: Zone = Zone("blocks.patch");

texts! {
    PATCHES = "{0} of {1} patches", "조각 {0}/{1}";
    STARS = "{0} of {1} stars", "별 {0}/{1}";
    pub LOCKED = "Win more of the earlier levels to open this one.", "앞의 레벨을 더 깨면 열립니다.";
}

actions! {
    pub enum Act {
        Up => common::UP,
        Down => common::DOWN,
        Left => common::LEFT,
        Right => common::RIGHT,
        Play => Binding::like(&common::CONFIRM, PLAY),
        Back => common::BACK,
    }
}

pub struct Map {
    pub progress: Progress,
    /// The level under the cursor.
    pub number: u8,
}

impl Map {
    pub fn new(progress: Progress, number: Option<u8>) -> Self {
        Self { number: number.or(progress.next_level()).unwrap_or(1), progress }
    }

    fn step(&mut self, steps: isize) {
        self.number = 1 + cycle(usize::from(self.number - 1), steps, LEVELS.into()) as u8;
    }

    fn play(&self, cx: &mut Context) -> Flow {
        if !self.progress.is_open(self.number) {
            cx.refuse(LOCKED);
            return Flow::Stay;
        }
        let mut options = Values::default();
        options.set(&options::LEVEL, self.number);
        launch::new_game::<Blocks>(options)
    }
}

impl Screen for Map {
    type Action = Act;

    fn title(&self) -> Text {
        options::ADVENTURE
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        view::map::draw(self, canvas, area);
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match event {
            Event::Act(Act::Up) => self.step(-(CHAPTER_LENGTH as isize)),
            Event::Act(Act::Down) => self.step(CHAPTER_LENGTH as isize),
            Event::Act(Act::Left) => self.step(-1),
            Event::Act(Act::Right) => self.step(1),
            Event::Act(Act::Play) => return self.play(cx),
            Event::Act(Act::Back) => return Flow::Pop,
            Event::Pointer(pointer) => match pointer.clicked(PATCH) {
                Some(number) if number == usize::from(self.number) => return self.play(cx),
                Some(number) => self.number = number as u8,
                None => self.step(pointer.wheel()),
            },
            _ => {}
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![
            Prompt::group([Act::Left, Act::Up, Act::Down, Act::Right], MOVE),
            Prompt::new(Act::Play, PLAY),
            Prompt::new(Act::Back, BACK),
        ]
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        vec![
            PATCHES.with(&[&self.progress.levels_won(), &LEVELS]),
            STARS.with(&[&self.progress.stars(), &(3 * u32::from(LEVELS))]),
        ]
    }
}
