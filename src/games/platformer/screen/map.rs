//! The map: a picture of each world, along which the hen hops from level to level.

use std::time::Duration;

use ratatui::layout::Rect;

use super::ending::Ending;
use super::shelf::Shelf;
use crate::contract::launch;
use crate::games::platformer::level::Scenery;
use crate::games::platformer::level::campaign::Stage;
use crate::games::platformer::progress::{GEMS_FOR_BONUS, Progress};
use crate::games::platformer::rules::run::Course;
use crate::games::platformer::view::map::{self, NODE, TAB, WorldPage};
use crate::games::platformer::view::wording;
use crate::games::platformer::{Platformer, options};
use crate::screen::context::Context;
use crate::screen::labels::{BACK, PLAY};
use crate::screen::{Event, Flow, Screen};
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::form::Values;
use crate::ui::key::Key;

const HOP: Duration = Duration::from_millis(200);

texts! {
    LEVEL = "Level", "레벨";
    pub WORLD = "World", "월드";
    ENDING = "Ending", "엔딩";
    CLEAR_FIRST = "Clear the level before this one first", "앞 레벨을 먼저 깨야 합니다";
    MORE_GEMS = "This level opens with {0} of the world's gems", "이 월드의 보석 {0}개를 모으면 열립니다";
    NOT_YET = "The ending comes after the hawk", "엔딩은 매를 물리친 뒤에 볼 수 있습니다";
}

actions! {
    pub enum Act {
        Left => common::LEFT,
        Right => common::RIGHT,
        Up => common::UP,
        Down => common::DOWN,
        Next => common::NEXT,
        Previous => common::PREVIOUS,
        Play => Binding::like(&common::CONFIRM, PLAY),
        Ending => Binding::new("platformer.ending", &[Key::Char('e')], ENDING),
        Back => common::BACK,
    }
}

pub struct Map {
    progress: Progress,
    page: WorldPage,
    selected: usize,
    /// The place that the hen left, and when.
    hop: Option<(usize, Duration)>,
}

impl Map {
    /// Opens at the level being played, or else at the first that is not cleared.
    pub fn new(progress: Progress, playing: Course) -> Self {
        let due = progress.first_unbeaten().unwrap_or(Stage::FINALE);
        let stage = if let Course::Stage(stage) = playing { stage } else { due };
        let selected = Stage::of_world(stage.world()).position(|other| other == stage).unwrap_or(0);
        Self { selected, ..Self::of_world(progress, stage.world()) }
    }

    pub fn of_world(progress: Progress, world: Scenery) -> Self {
        Self { progress, page: WorldPage::new(world), selected: 0, hop: None }
    }

    /// The tabs are the worlds and then the shelf, and they go round.
    pub fn open_tab(progress: &Progress, tab: isize) -> Flow {
        match Scenery::ALL.get(tab.rem_euclid(Scenery::ALL.len() as isize + 1) as usize) {
            Some(world) => Flow::replace(Self::of_world(progress.clone(), *world)),
            None => Flow::replace(Shelf::new(progress.clone())),
        }
    }

    fn turn(&self, steps: isize) -> Flow {
        Self::open_tab(&self.progress, self.page.world as isize + steps)
    }

    fn step(&mut self, steps: isize, now: Duration) -> Flow {
        match self.selected.checked_add_signed(steps) {
            Some(place) if place < self.page.stages.len() => {
                self.hop = Some((std::mem::replace(&mut self.selected, place), now));
                Flow::Stay
            }
            _ => self.turn(steps),
        }
    }

    fn play(&self, cx: &mut Context) -> Flow {
        let Some(&(stage, ..)) = self.page.stages.get(self.selected) else { return Flow::Stay };
        if !self.progress.is_open(stage) {
            cx.refuse(if stage.is_bonus() {
                MORE_GEMS.with(&[&GEMS_FOR_BONUS])
            } else {
                CLEAR_FIRST
            });
            return Flow::Stay;
        }
        let mut options = Values::default();
        options.set(&options::LEVEL, stage.number());
        launch::new_game::<Platformer>(options)
    }
}

impl Screen for Map {
    type Action = Act;

    fn title(&self) -> Text {
        wording::MAP
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let hop = self.hop.and_then(|(from, start)| Some((from, canvas.progress(start, HOP)?)));
        let rest = map::draw_tabs(canvas, area, self.page.world as usize);
        self.page.draw(canvas, rest, &self.progress, self.selected, hop);
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match event {
            Event::Act(Act::Left) => self.step(-1, cx.now),
            Event::Act(Act::Right) => self.step(1, cx.now),
            Event::Act(Act::Up | Act::Previous) => self.turn(-1),
            Event::Act(Act::Down | Act::Next) => self.turn(1),
            Event::Act(Act::Play) => self.play(cx),
            Event::Act(Act::Ending) if self.progress.is_cleared(Stage::FINALE) => {
                Flow::push(Ending::new(&self.progress, cx))
            }
            Event::Act(Act::Ending) => {
                cx.refuse(NOT_YET);
                Flow::Stay
            }
            Event::Act(Act::Back) => Flow::Pop,
            Event::Pointer(pointer) if let Some(tab) = pointer.clicked(TAB) => {
                Self::open_tab(&self.progress, tab as isize)
            }
            Event::Pointer(pointer) if let Some(place) = pointer.clicked(NODE) => {
                self.selected = place;
                self.play(cx)
            }
            Event::Pointer(pointer) if pointer.wheel() != 0 => self.step(pointer.wheel(), cx.now),
            _ => Flow::Stay,
        }
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        let mut prompts = vec![
            Prompt::group([Act::Left, Act::Right], LEVEL),
            Prompt::new(Act::Next, WORLD),
            Prompt::new(Act::Play, PLAY),
        ];
        prompts.extend(
            self.progress.is_cleared(Stage::FINALE).then(|| Prompt::new(Act::Ending, ENDING)),
        );
        prompts.push(Prompt::new(Act::Back, BACK));
        prompts
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        vec![wording::standing(&self.progress)]
    }
}
