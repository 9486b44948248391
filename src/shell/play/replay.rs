//! Watches any game, with pause, step and speed.

use std::time::Duration;

use ratatui::layout::Rect;

use super::travel;
use crate::contract::{Game, Sitting};
use crate::kit::timeline::Travel;
use crate::screen::context::Context;
use crate::screen::labels::BACK;
use crate::screen::{Event, Flow, Screen};
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::pointer::Gesture;

/// In quarters of the normal speed.
const SPEEDS: [(u32, &str); 6] =
    [(1, "0.25x"), (2, "0.5x"), (4, "1x"), (8, "2x"), (16, "4x"), (64, "16x")];
const NORMAL_SPEED: usize = 2;
const SHORTEST_FRAME: Duration = Duration::from_millis(16);

texts! {
    TITLE = "{0} replay", "{0} 다시 보기";
    PLAY = "Play", "재생";
    PAUSE = "Pause", "멈춤";
    STEP = "Step", "한 칸씩";
    SPEED = "Speed", "속도";
}

actions! {
    pub enum Act {
        Toggle => Binding::like(&common::CONFIRM, Text::new("Play or pause", "재생, 멈춤")),
        Earlier => Binding::like(&common::LEFT, Text::new("One step back", "한 칸 뒤로")),
        Later => Binding::like(&common::RIGHT, Text::new("One step on", "한 칸 앞으로")),
        Faster => Binding::like(&common::UP, Text::new("Faster", "빠르게")),
        Slower => Binding::like(&common::DOWN, Text::new("Slower", "느리게")),
        First => common::FIRST,
        Last => common::LAST,
        Back => common::BACK,
    }
}

pub struct Replay<G: Game> {
    game: G,
    sitting: Sitting<G>,
    length: usize,
    position: usize,
    speed: usize,
    is_playing: bool,
    stepped_at: Duration,
}

impl<G: Game> Replay<G> {
    pub fn new(mut game: G) -> Self {
        let length = game.timeline().played();
        travel(&mut game, Travel::Seek(0));
        let sitting = Sitting { is_replay: true, ..Sitting::new(G::Progress::default()) };
        Self {
            game,
            sitting,
            length,
            position: 0,
            speed: NORMAL_SPEED,
            is_playing: length > 0,
            stepped_at: Duration::ZERO,
        }
    }

    fn step_time(&self) -> Duration {
        G::INFO.replay_step * 4 / SPEEDS[self.speed].0
    }

    fn go_to(&mut self, position: usize, keep_playing: bool) {
        self.position = position.min(self.length);
        self.is_playing = keep_playing && self.position < self.length;
        travel(&mut self.game, Travel::Seek(self.position));
    }

    fn act(&mut self, action: Act) -> Flow {
        match action {
            Act::Toggle if self.position == self.length => self.go_to(0, true),
            Act::Toggle => self.is_playing = !self.is_playing,
            Act::Earlier => self.go_to(self.position.saturating_sub(1), false),
            Act::Later => self.go_to(self.position + 1, false),
            Act::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Act::Slower => self.speed = self.speed.saturating_sub(1),
            Act::First => self.go_to(0, false),
            Act::Last => self.go_to(self.length, false),
            Act::Back => return Flow::Pop,
        }
        Flow::Stay
    }
}

impl<G: Game> Screen for Replay<G> {
    type Action = Act;

    fn title(&self) -> Text {
        TITLE.with(&[&G::INFO.title])
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        canvas.clipped(area, |canvas| self.game.draw(canvas, area, &self.sitting, cx));
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        let action = match event {
            Event::Tick if self.is_playing => {
                let steps =
                    cx.now.saturating_sub(self.stepped_at).div_duration_f64(self.step_time())
                        as u32;
                self.stepped_at += self.step_time() * steps;
                self.go_to(self.position + steps as usize, true);
                return Flow::Stay;
            }
            Event::Shown => None,
            Event::Act(action) => Some(action),
            Event::Pointer(pointer) => match pointer.gesture {
                Gesture::Press => Some(Act::Toggle),
                Gesture::WheelUp => Some(Act::Earlier),
                Gesture::WheelDown => Some(Act::Later),
                _ => return Flow::Stay,
            },
            _ => return Flow::Stay,
        };
        self.stepped_at = cx.now;
        action.map_or(Flow::Stay, |action| self.act(action))
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![
            Prompt::new(Act::Toggle, if self.is_playing { PAUSE } else { PLAY }),
            Prompt::group([Act::Earlier, Act::Later], STEP),
            Prompt::group([Act::Faster, Act::Slower], SPEED),
            Prompt::new(Act::Back, BACK),
        ]
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        let place = format!("{}/{}", self.position, self.length);
        self.game
            .summary()
            .into_iter()
            .chain([Text::plain(place), Text::plain(SPEEDS[self.speed].1)])
            .collect()
    }

    fn deadline(&self, _: &Context) -> Option<Duration> {
        self.is_playing.then(|| self.stepped_at + self.step_time().max(SHORTEST_FRAME))
    }
}
