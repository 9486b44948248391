//! Turns key events into presses on the pad, for both kinds of terminal.
//!
//! With key releases, keys are simply held. Without them the pad stays latched, and a run also ends
//! when its key's auto-repeats stop. Any other key ends those repeats for good, so nothing tells
//! whether the arrow is still down after a jump. The player's habit decides: who holds arrows is
//! stopped where the jump lands, and who taps them runs on.

use std::time::Duration;

use crate::games::platformer::rules::geometry::Side;
use crate::games::platformer::rules::hero::Hero;
use crate::games::platformer::rules::pad::{Button, Pad};
use crate::games::platformer::view::wording;
use crate::text::Text;
use crate::ui::actions::{Binding, actions, bindings, common};
use crate::ui::key::Key;

/// Keyboards repeat faster than this, and fingers tap slower.
const SLOWEST_REPEAT: Duration = Duration::from_millis(110);
/// Allows for a repeat that is held up on its way.
const REPEAT_SLACK: Duration = Duration::from_millis(45);
/// An arrow that has not begun to repeat by now was tapped.
const LONGEST_REPEAT_DELAY: Duration = Duration::from_millis(800);
/// The least that a held run goes on after another key: long enough for a peck or a dash.
const FINISHING_TICKS: u8 = 12;

bindings! {
    LEFT = "platformer.left", [Key::Left], "Run left", "왼쪽으로 달리기";
    RIGHT = "platformer.right", [Key::Right], "Run right", "오른쪽으로 달리기";
    DOWN = "platformer.down", [Key::Down], "Stop, or drop through", "멈추기, 발판 내려가기";
    JUMP = "platformer.jump", [Key::Char(' ')], "Jump, glide, kick", "점프, 활공, 벽 차기";
    LOW_JUMP = "platformer.low-jump", [Key::Char('v')], "Low jump", "낮은 점프";
    DASH = "platformer.dash", [Key::Char('z')], "Dash", "대시";
    ATTACK = "platformer.attack", [Key::Char('x')], "Peck", "쪼기";
    CHARGE = "platformer.charge", [Key::Char('c')], "Charge, then fire", "기 모으기, 쏘기";
    STEP_LEFT = "platformer.step-left", [Key::Char(',')], "One cell left", "왼쪽으로 한 칸";
    STEP_RIGHT = "platformer.step-right", [Key::Char('.')], "One cell right", "오른쪽으로 한 칸";
}

actions! {
    pub enum Act {
        Left => LEFT,
        Right => RIGHT,
        Down => DOWN,
        Jump => JUMP,
        Up => Binding::new("platformer.up", &[Key::Up], Text::new("Jump as well", "점프 (보조)")),
        LowJump => LOW_JUMP,
        Dash => DASH,
        Attack => ATTACK,
        Charge => CHARGE,
        StepLeft => STEP_LEFT,
        StepRight => STEP_RIGHT,
        Watch => Binding::like(&common::HINT, wording::SHOW_WAY),
        Map => Binding::new("platformer.map", &[Key::Char('m')], wording::MAP),
        Look => Binding::new("platformer.look", &[Key::Char('g')], wording::OTHER_LOOK),
        Assist => Binding::new("platformer.assist", &[Key::Char('p')], wording::ASSIST),
    }
}

impl Act {
    pub fn button(self) -> Option<Button> {
        Some(match self {
            Self::Left => Button::Run(Side::Left),
            Self::Right => Button::Run(Side::Right),
            Self::Down => Button::Down,
            Self::Jump | Self::Up => Button::Jump,
            Self::LowJump => Button::LowJump,
            Self::Dash => Button::Dash,
            Self::Attack => Button::Attack,
            Self::Charge => Button::Charge,
            Self::StepLeft => Button::Step(Side::Left),
            Self::StepRight => Button::Step(Side::Right),
            Self::Watch | Self::Map | Self::Look | Self::Assist => return None,
        })
    }
}

#[derive(Default)]
pub struct Keys {
    /// Whether the terminal reports releases.
    pub are_held: bool,
    /// The directions that are down; the last one wins.
    directions: Vec<Side>,
    last_press: Option<(Button, Duration)>,
    /// When the run ends unless its key repeats again.
    repeat_due: Option<Duration>,
    /// Whether the last arrow that could be told was held, and not tapped.
    is_holder: bool,
    /// The ticks on firm ground after which a held run ends, once another key has hidden its arrow.
    finishing: Option<u8>,
    /// The player's wish that it should not end.
    pub runs_on: bool,
}

impl Keys {
    pub fn press(&mut self, button: Button, now: Duration, pad: &mut Pad) {
        let previous = self.last_press.replace((button, now)).filter(|last| last.0 == button);
        let gap = previous.map(|(_, at)| now.saturating_sub(at));
        let repeat_gap = gap.filter(|gap| !self.are_held && *gap <= SLOWEST_REPEAT);
        let earlier_due = self.repeat_due.take();
        match button {
            Button::Run(side) => {
                self.directions.retain(|other| self.are_held && *other != side);
                self.directions.push(side);
                self.is_holder |= repeat_gap.is_some();
                self.finishing = None;
                // Repeats that arrive in a bunch say nothing about their rate.
                let due = |gap: Duration| now + gap.max(SLOWEST_REPEAT / 3) * 5 / 4 + REPEAT_SLACK;
                self.repeat_due =
                    repeat_gap.map(due).map(|due| due.max(earlier_due.unwrap_or(due)));
            }
            Button::Charge if repeat_gap.is_some() => return,
            Button::Down if self.are_held => pad.steer(None),
            Button::Down | Button::Step(_) if !self.are_held => self.directions.clear(),
            _ => self.hide_arrow(),
        }
        pad.press(button);
    }

    /// A direction that was already down when play began shows only by its repeats.
    pub fn repeat(&mut self, button: Button) {
        if let Button::Run(side) = button
            && !self.directions.contains(&side)
        {
            self.directions.push(side);
        }
    }

    pub fn release(&mut self, button: Button, pad: &mut Pad) {
        match button {
            Button::Run(side) => {
                self.directions.retain(|other| *other != side);
                pad.steer(self.directions.last().copied());
            }
            Button::Jump => pad.let_go_of_jump(),
            Button::Charge => pad.let_go_of_charge(),
            _ => {}
        }
    }

    /// A key that does nothing still ends the repeats.
    pub fn press_other(&mut self) {
        (self.last_press, self.repeat_due) = (None, None);
        self.hide_arrow();
    }

    /// Whether the hen will go on running with no key down.
    pub fn runs_by_herself(&self, pad: &Pad) -> bool {
        let may_be_down = self.is_holder && matches!(self.last_press, Some((Button::Run(_), _)));
        let will_stop = self.are_held || may_be_down || self.finishing.is_some();
        pad.running().is_some() && !self.directions.is_empty() && !will_stop
    }

    fn hide_arrow(&mut self) {
        if self.is_holder && !self.runs_on && !self.are_held {
            self.finishing = Some(FINISHING_TICKS);
        }
    }

    /// Releases go unseen while the player is away. A latched jump keeps its direction, or it would
    /// fall short through no fault of theirs.
    pub fn forget(&mut self, is_in_the_air: bool, pad: &mut Pad) {
        if self.are_held || !is_in_the_air {
            pad.steer(None);
        }
        if self.are_held {
            pad.let_go_of_charge();
        }
        let Self { are_held, is_holder, runs_on, .. } = *self;
        *self = Self { are_held, is_holder, runs_on, ..Self::default() };
        self.directions.extend(pad.running());
        self.hide_arrow();
    }

    pub fn before_tick(&mut self, now: Duration, hero: &Hero, pad: &mut Pad) {
        if let Some((Button::Run(_), at)) = self.last_press
            && pad.running().is_some()
            && now.saturating_sub(at) > LONGEST_REPEAT_DELAY
        {
            self.is_holder = false;
        }
        // Ice shows itself a tick after the landing.
        let least = if hero.is_grounded && !hero.is_sliding { 0 } else { 2 };
        self.finishing = self.finishing.map(|ticks| ticks.saturating_sub(1).max(least));
        let has_finished = self.finishing.take_if(|ticks| *ticks == 0).is_some();
        if self.repeat_due.take_if(|due| *due <= now).is_some() || has_finished {
            self.directions.clear();
            pad.steer(None);
        }
        if let Some(&side) = self.directions.last()
            && self.are_held
        {
            pad.steer(Some(side));
        }
    }
}
