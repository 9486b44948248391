//! A level in front of the player: waiting for a key, being played, or showing the way.

use std::time::Duration;

use ratatui::layout::Rect;

use super::actions::{self, Act, Keys};
use super::demo::Demo;
use super::metronome::Metronome;
use crate::games::platformer::level::campaign::Stage;
use crate::games::platformer::options::{RUN_ON, SPEED};
use crate::games::platformer::progress::Best;
use crate::games::platformer::rules::pad::Button;
use crate::games::platformer::rules::run::{Course, Run};
use crate::games::platformer::rules::scene::Scene;
use crate::games::platformer::rules::track::Track;
use crate::games::platformer::rules::verbs::Verb;
use crate::games::platformer::solver::Advice;
use crate::games::platformer::view::picture::{Ghost, Picture};
use crate::games::platformer::view::{View, hud, wording};
use crate::screen::Event;
use crate::screen::context::Context;
use crate::screen::preferences::GLYPHS;
use crate::text::{Text, texts};
use crate::ui::actions::Prompt;
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::pointer::Gesture;

texts! {
    NO_RUN = "A dash needs a run: press an arrow first", "대시는 달리는 중에만 됩니다. 방향키를 먼저 누르세요";
    NO_BREATH = "Out of breath: wait for the gauge", "숨이 찹니다. 게이지가 찰 때까지 기다리세요";
    NOT_LEARNT = "The hen cannot do that in this level", "이 레벨에서는 쓸 수 없는 기술입니다";
    SPEED_IS = "Speed: {0}", "속도: {0}";
    pub RUN = "Run", "이동";
    pub JUMP = "Jump", "점프";
    pub STOP = "Stop", "멈춤";
    pub CHARGE = "Charge", "모으기";
    STEP = "Step", "한 칸";
}

pub enum Mode {
    /// Nothing moves until the next key.
    Frozen,
    Playing,
    Searching,
    Watching(Box<Demo>),
    /// A replay, at this moment of the trail.
    Replaying(Box<Scene>),
}

/// Someone who races the player as a ghost.
pub struct Rival<'a> {
    pub name: Text,
    pub track: &'a Track,
}

pub struct Play {
    pub run: Run,
    pub mode: Mode,
    pub keys: Keys,
    view: View,
    metronome: Metronome,
}

impl Play {
    pub fn new(run: Run) -> Self {
        let (keys, view, metronome) = Default::default();
        Self { run, mode: Mode::Frozen, keys, view, metronome }
    }

    pub fn next_tick_at(&self) -> Option<Duration> {
        let is_moving = match self.mode {
            Mode::Playing => !self.run.world.is_won,
            Mode::Watching(_) => true,
            Mode::Frozen | Mode::Searching | Mode::Replaying(_) => false,
        };
        is_moving.then_some(self.metronome.next_at)
    }

    pub fn respond(&mut self, event: &Event<Act>, cx: &mut Context) {
        // The ticks that came before a key are played before it.
        self.catch_up(cx);
        self.keys.are_held = cx.reports_releases;
        let is_playing = matches!(self.mode, Mode::Playing);
        match *event {
            Event::Act(Act::Look) => cx.change_setting(
                &GLYPHS,
                Some(if cx.look.ascii { "unicode" } else { "ascii" }.to_owned()),
            ),
            Event::Act(Act::Assist) => {
                self.freeze();
                cx.change_setting(&SPEED, SPEED.stepped(&cx.setting_values(), 1));
                cx.notify(SPEED_IS.with(&[&SPEED.shown(&cx.setting_values())]));
            }
            Event::Act(Act::Map | Act::Watch) | Event::Hidden => self.freeze(),
            Event::Act(action) => self.press(action.button(), cx),
            Event::Char(_) | Event::Key(_) => self.press(None, cx),
            Event::Pointer(pointer) if pointer.gesture == Gesture::Press => self.press(None, cx),
            Event::Repeat(action) if is_playing && let Some(button) = action.button() => {
                self.keys.repeat(button)
            }
            Event::Release(action) if is_playing && let Some(button) = action.button() => {
                self.keys.release(button, &mut self.run.pad)
            }
            _ => {}
        }
    }

    pub fn shows_way(&self) -> bool {
        matches!(self.mode, Mode::Searching | Mode::Watching(_))
    }

    pub fn show_way(&mut self, advice: Advice, now: Duration) {
        self.mode = Mode::Watching(Box::new(Demo::new(advice, &self.run.level)));
        self.metronome.start(now);
    }

    pub fn freeze(&mut self) {
        if self.shows_way() {
            self.view = View::default();
        }
        self.view.catch_up();
        self.mode = Mode::Frozen;
        self.keys.forget(!self.run.world.hero.is_grounded, &mut self.run.pad);
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        best: Option<&Best>,
        rivals: &[Rival],
        racers: Vec<Ghost>,
        cx: &Context,
    ) {
        let Run { level, course, .. } = &self.run;
        let (scene, world) = match &self.mode {
            Mode::Replaying(scene) => (**scene, None),
            Mode::Watching(demo) => (Scene::of(&demo.world, level), Some(demo.world)),
            _ => (self.run.scene(), Some(self.run.world)),
        };
        let is_racing = !self.shows_way() && !self.run.world.is_won;
        let ghost = |rival: &Rival| {
            Some(Ghost {
                figure: rival.track.at(scene.tick)?,
                name: canvas.look.say(&rival.name).into_owned(),
            })
        };
        let ghosts: Vec<Ghost> = if is_racing {
            rivals.iter().filter_map(ghost).chain(racers).collect()
        } else {
            Vec::new()
        };
        let mut picture = Picture::of(level, scene);
        picture.ghosts = &ghosts;
        picture.is_home = *course == Course::Stage(Stage::FIRST);
        picture.is_won = world.is_some_and(|world| world.is_won) && !self.shows_way();
        picture.runs_by_herself = is_racing && self.keys.runs_by_herself(&self.run.pad);
        let (status, field) = layout::split_top(area, 1);
        self.view.draw(canvas, field, picture);
        hud::draw_status(canvas, status, level, &scene, world.as_ref(), best);
        if world.is_some() && is_racing {
            hud::draw_controls(canvas, status, self, cx);
        }
        if !canvas.is_covered {
            hud::draw_message(canvas, field, self, &scene, cx);
        }
    }

    /// The keys of the level's verbs, and those that a terminal without releases needs.
    pub fn prompts(&self) -> Vec<Prompt<Act>> {
        let (verbs, is_latched) = (self.run.level.header.verbs, !self.keys.are_held);
        let prompts = [
            (true, Prompt::group([Act::Left, Act::Right], RUN)),
            (true, Prompt::new(Act::Jump, JUMP)),
            (is_latched, Prompt::new(Act::Down, STOP)),
            (true, Prompt::new(Act::Attack, actions::ATTACK.label.clone())),
            (verbs.has(Verb::Dash), Prompt::new(Act::Dash, actions::DASH.label.clone())),
            (verbs.has(Verb::Shot), Prompt::new(Act::Charge, CHARGE)),
            (self.run.world.deaths > 0, Prompt::new(Act::Watch, wording::SHOW_WAY)),
            (is_latched, Prompt::new(Act::LowJump, actions::LOW_JUMP.label.clone())),
            (is_latched, Prompt::group([Act::StepLeft, Act::StepRight], STEP)),
            (self.run.world.deaths == 0, Prompt::new(Act::Watch, wording::SHOW_WAY)),
        ];
        prompts.into_iter().filter(|(applies, _)| *applies).map(|(_, prompt)| prompt).collect()
    }

    fn press(&mut self, button: Option<Button>, cx: &mut Context) {
        if self.shows_way() {
            return self.freeze();
        }
        if matches!(self.mode, Mode::Frozen) {
            let settings = cx.setting_values();
            self.mode = Mode::Playing;
            self.keys.runs_on = settings.is_on(&RUN_ON);
            self.metronome.percent = settings.get(&SPEED).unwrap_or(100);
            self.metronome.start(cx.now);
        }
        match button {
            Some(button) => self.keys.press(button, cx.now, &mut self.run.pad),
            None => self.keys.press_other(),
        }
        let verbs = self.run.level.header.verbs;
        match button {
            Some(Button::Charge) if !verbs.has(Verb::Shot) => cx.notify(NOT_LEARNT),
            Some(Button::Dash) if !verbs.has(Verb::Dash) => cx.notify(NOT_LEARNT),
            Some(Button::Charge) if !self.run.world.hero.can_afford_shot() => cx.refuse(NO_BREATH),
            Some(Button::Dash) if self.run.pad.running().is_none() => cx.notify(NO_RUN),
            _ => {}
        }
    }

    fn catch_up(&mut self, cx: &mut Context) {
        while self.next_tick_at().is_some()
            && let Some(due) = self.metronome.take_due(cx.now)
        {
            let (before, after) = if let Mode::Watching(demo) = &mut self.mode {
                if demo.is_over() {
                    return self.freeze();
                }
                let before = demo.world;
                demo.tick(&self.run.level);
                (before, demo.world)
            } else {
                let before = self.run.world;
                self.keys.before_tick(due, &before.hero, &mut self.run.pad);
                self.run.is_assisted |= self.metronome.percent < 100;
                self.run.tick();
                (before, self.run.world)
            };
            if after.tick != before.tick
                && let Some(cue) = self.view.notice(&before, &after, &self.run.level, cx.now)
            {
                cx.play(cue);
            }
            if after.is_won {
                self.view.catch_up();
            }
        }
    }
}
