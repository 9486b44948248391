//! The game in front of the player: waiting for a key, being played, or showing the route.

pub mod atlas;
pub mod keys;
pub mod metronome;

use std::time::Duration;

use super::progress::LevelKey;
use super::rules::pad::{Button, Pad};
use super::rules::route::Route;
use super::rules::run::{self, Run};
use super::rules::scene::Scene;
use super::rules::world::World;
use super::solver::Proof;
use super::view::View;
use crate::contract::Purpose;
use crate::games::platformer::Sitting;
use crate::screen::context::Context;
use crate::screen::{Event, Flow};
use crate::text::texts;
use crate::ui::pointer::Gesture;
use atlas::Atlas;
use keys::{Act, Keys};
use metronome::Metronome;

texts! {
    NO_RUN = "A dash needs a run: press an arrow first", "대시는 달리는 중에만 됩니다. 방향키를 먼저 누르세요";
    NO_MP =  "Not enough MP yet", "MP가 아직 모자랍니다";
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

/// The solver playing in a world of its own.
pub struct Demo {
    route: Route,
    pad: Pad,
    pub world: World,
}

impl Demo {
    /// Starts at the player's checkpoint if the route passes it, and otherwise at the start.
    fn new(proof: Proof, run: &Run) -> Self {
        let start = || (Pad::default(), World::new(&run.level));
        let (mut pad, mut world) = start();
        while world.checkpoint != run.world.checkpoint && world.tick < proof.ticks {
            proof.route.drive(&mut pad, &mut world, &run.level);
        }
        let (pad, world) = if world.is_won { start() } else { (pad, world) };
        Self { route: proof.route, pad, world }
    }
}

pub struct Platformer {
    pub(super) run: Run,
    pub(super) key: LevelKey,
    pub(super) mode: Mode,
    pub(super) keys: Keys,
    pub(super) view: View,
    metronome: Metronome,
}

impl Platformer {
    pub(super) fn new(run: Run) -> Self {
        Self {
            key: LevelKey::of(run.course, &run.level),
            run,
            mode: Mode::Frozen,
            keys: Keys::default(),
            view: View::default(),
            metronome: Metronome::default(),
        }
    }

    pub(super) fn next_tick_at(&self) -> Option<Duration> {
        self.is_moving().then_some(self.metronome.next_at)
    }

    pub(super) fn respond(
        &mut self,
        event: Event<Act>,
        sitting: &mut Sitting,
        cx: &mut Context,
    ) -> Flow {
        // The ticks that came before a key are played before it.
        self.catch_up(cx.now);
        sitting.elapsed = run::duration(self.run.world.tick);
        self.keys.are_held = cx.reports_releases;
        match event {
            Event::Act(Act::Map) => return Flow::push(Atlas::new(sitting.progress.clone())),
            Event::Act(Act::Watch) if !self.shows_route() => {
                self.freeze();
                self.mode = Mode::Searching;
                sitting.hint.ask(Purpose::Hint);
            }
            Event::Act(action) => self.press(action.button(), cx),
            Event::Char(_) | Event::Key(_) => self.press(None, cx),
            Event::Pointer(pointer) if pointer.gesture == Gesture::Press => self.press(None, cx),
            Event::Repeat(action) if matches!(self.mode, Mode::Playing) => {
                action.button().into_iter().for_each(|button| self.keys.repeat(button))
            }
            Event::Release(action) if matches!(self.mode, Mode::Playing) => {
                let pad = &mut self.run.pad;
                action.button().into_iter().for_each(|button| self.keys.release(button, pad))
            }
            Event::Hidden => self.freeze(),
            _ => {}
        }
        if !self.shows_route() {
            sitting.hint.forget();
        }
        Flow::Stay
    }

    pub(super) fn shows_route(&self) -> bool {
        matches!(self.mode, Mode::Searching | Mode::Watching(_))
    }

    pub(super) fn freeze(&mut self) {
        if self.shows_route() {
            self.view = View::default();
        }
        self.mode = Mode::Frozen;
        self.keys.forget(!self.run.world.hero.is_grounded, &mut self.run.pad);
    }

    fn is_moving(&self) -> bool {
        match self.mode {
            Mode::Playing => !self.run.world.is_won || self.view.is_animating(),
            Mode::Watching(_) => true,
            Mode::Frozen | Mode::Searching | Mode::Replaying(_) => false,
        }
    }

    fn press(&mut self, button: Option<Button>, cx: &mut Context) {
        if self.shows_route() {
            return self.freeze();
        }
        if matches!(self.mode, Mode::Frozen) {
            self.mode = Mode::Playing;
            self.metronome.start(cx.now);
        }
        match button {
            Some(button) => self.keys.press(button, cx.now, &mut self.run.pad),
            None => self.keys.press_other(),
        }
        if button == Some(Button::Charge) && !self.run.world.hero.can_afford_shot() {
            cx.refuse(NO_MP);
        } else if button == Some(Button::Dash) && self.run.pad.running().is_none() {
            cx.notify(NO_RUN);
        }
    }

    fn catch_up(&mut self, now: Duration) {
        while self.is_moving()
            && let Some(due) = self.metronome.take_due(now)
        {
            if let Mode::Watching(demo) = &mut self.mode {
                let before = demo.world;
                demo.route.drive(&mut demo.pad, &mut demo.world, &self.run.level);
                self.view.notice(&before, &demo.world, &self.run.level);
                if demo.world.is_won {
                    self.freeze();
                }
            } else {
                let before = self.run.world;
                self.keys.before_tick(due, &mut self.run.pad);
                self.run.tick();
                self.view.notice(&before, &self.run.world, &self.run.level);
            }
        }
    }

    pub(super) fn show_route(&mut self, proof: Proof, now: Duration) {
        self.view = View::default();
        self.mode = Mode::Watching(Box::new(Demo::new(proof, &self.run)));
        self.metronome.start(now);
    }
}
