//! Turns key events into presses on the pad, for both kinds of terminal.
//!
//! With key releases, keys are simply held. Without them the pad stays latched, and a run also ends
//! when its key's auto-repeats stop. Any other key ends those repeats even though the arrow is still
//! down, so after one the run goes on.

use std::time::Duration;

use crate::games::platformer::rules::geometry::Side;
use crate::games::platformer::rules::pad::{Button, Pad};
use crate::text::Text;
use crate::ui::actions::{Binding, actions, bindings, common};
use crate::ui::key::Key;

/// Keyboards repeat faster than this, and fingers tap slower.
const SLOWEST_REPEAT: Duration = Duration::from_millis(110);
/// Allows for a repeat that is held up on its way.
const REPEAT_SLACK: Duration = Duration::from_millis(45);

bindings! {
    LEFT = "platformer.left", [Key::Left], "Run left", "왼쪽으로 달리기";
    RIGHT = "platformer.right", [Key::Right], "Run right", "오른쪽으로 달리기";
    DOWN = "platformer.down", [Key::Down], "Stop, or drop through", "멈추기, 발판 내려가기";
    JUMP = "platformer.jump", [Key::Char(' ')], "Jump", "점프";
    LOW_JUMP = "platformer.low-jump", [Key::Char('v')], "Low jump", "낮은 점프";
    DASH = "platformer.dash", [Key::Char('z')], "Dash", "대시";
    ATTACK = "platformer.attack", [Key::Char('x')], "Attack", "공격";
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
        Watch => Binding::like(&common::HINT, Text::new("Watch the route", "길 보기")),
        Map => Binding::new("platformer.map", &[Key::Char('m')], Text::new("Level map", "레벨 지도")),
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
            Self::Watch | Self::Map => return None,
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
                // Repeats that arrive in a bunch say nothing about their rate.
                let due = |gap: Duration| now + gap.max(SLOWEST_REPEAT / 3) * 5 / 4 + REPEAT_SLACK;
                self.repeat_due =
                    repeat_gap.map(due).map(|due| due.max(earlier_due.unwrap_or(due)));
            }
            Button::Charge if repeat_gap.is_some() => return,
            Button::Down if self.are_held => pad.steer(None),
            _ => {}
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
        *self = Self { are_held: self.are_held, ..Self::default() };
    }

    pub fn before_tick(&mut self, now: Duration, pad: &mut Pad) {
        if self.repeat_due.take_if(|due| *due <= now).is_some() {
            self.directions.clear();
            pad.steer(None);
        }
        if let Some(&side) = self.directions.last().filter(|_| self.are_held) {
            pad.steer(Some(side));
        }
    }
}
