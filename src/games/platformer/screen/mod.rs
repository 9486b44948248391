//! The game in front of the player, and its other pages.

pub mod actions;
pub mod demo;
pub mod editor;
pub mod ending;
pub mod map;
pub mod metronome;
pub mod play;
pub mod shelf;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use actions::Act;
use ending::Ending;
use map::Map;
use play::{Mode, Play, Rival};
use ratatui::layout::Rect;

use super::Sitting;
use super::level::campaign::Stage;
use super::progress::LevelKey;
use super::rules::medal::Medal;
use super::rules::run::{self, Course, Run};
use crate::contract::Purpose;
use crate::screen::context::Context;
use crate::screen::{Event, Flow};
use crate::text::texts;
use crate::ui::canvas::Canvas;

texts! {
    OWN_BEST = "best", "최고";
    SOLVER = "solver", "풀이";
}

pub struct Platformer {
    pub(super) play: Play,
    key: LevelKey,
    /// The level's own route as it is played, if it reaches the goal.
    par: OnceLock<Option<Run>>,
    /// Set in the moment of the last win, until the ending has been opened.
    owes_ending: bool,
}

impl Platformer {
    pub(super) fn new(run: Run) -> Self {
        let key = LevelKey::of(run.course, &run.level);
        Self { key, play: Play::new(run), par: OnceLock::new(), owes_ending: false }
    }

    pub(super) fn par(&self) -> Option<&Run> {
        let Run { course, level, .. } = &self.play.run;
        let play_route = || {
            let (route, mut run) =
                (level.header.route.as_ref()?, Run::new(*course, Arc::clone(level)));
            for tick in 0..route.replay(level)?.tick {
                route.press(tick, &mut run.pad);
                run.tick();
            }
            Some(run)
        };
        self.par.get_or_init(play_route).as_ref()
    }

    pub(super) fn medal(&self) -> Option<Medal> {
        let run = &self.play.run;
        if run.is_assisted { None } else { Medal::earned(run.world.tick, self.par()?.world.tick) }
    }

    pub(super) fn respond(
        &mut self,
        event: Event<Act>,
        sitting: &mut Sitting,
        cx: &mut Context,
    ) -> Flow {
        let (was_won, showed_way) = (self.play.run.world.is_won, self.play.shows_way());
        self.play.respond(&event, cx);
        let Run { course, world, is_assisted, .. } = self.play.run;
        sitting.elapsed = run::duration(world.tick);
        sitting.marks.slowed |= is_assisted;
        match event {
            Event::Act(Act::Map) => return Flow::push(Map::new(sitting.progress.clone(), course)),
            Event::Act(Act::Watch) if !showed_way && !world.is_won => {
                self.play.mode = Mode::Searching;
                sitting.hint.ask(Purpose::Hint);
            }
            // By now the progress has this level too.
            Event::Tick if std::mem::take(&mut self.owes_ending) => {
                return Flow::push(Ending::new(&sitting.progress, cx));
            }
            _ => {}
        }
        self.owes_ending |= world.is_won && !was_won && course == Course::Stage(Stage::FINALE);
        if !self.play.shows_way() {
            sitting.hint.forget();
        }
        Flow::Stay
    }

    pub(super) fn next_wake(&self, cx: &Context) -> Option<Duration> {
        self.play.next_tick_at().or(self.owes_ending.then_some(cx.now))
    }

    /// The player's best races them, and so does the solver until they have gold.
    pub(super) fn show(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        sitting: &Sitting,
        cx: &Context,
    ) {
        let best = sitting.progress.best(self.key);
        let mut rivals =
            Vec::from_iter(best.map(|best| Rival { name: OWN_BEST, track: &best.ghost }));
        if best.is_some_and(|best| best.medal != Some(Medal::Gold)) && self.par().is_some() {
            let par = self.par.get().into_iter().flatten();
            rivals.extend(par.map(|par| Rival { name: SOLVER, track: &par.trail.hero }));
        }
        self.play.draw(canvas, area, best, &rivals, super::club::ghosts(&sitting.rivals), cx);
    }
}
