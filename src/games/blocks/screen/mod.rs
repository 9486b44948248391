//! Turns keys and the mouse into moves.

pub mod actions;
pub mod coach;
pub mod grip;
pub mod review;
pub mod sweep;

use actions::Act;
use coach::Activity;
use sweep::Sweep;

use super::rules::Outlook;
use super::rules::cells::Spot;
use super::rules::moves::{Illegal, Mode, Play};
use super::rules::piece::HAND_SIZE;
use super::rules::rewards::Tool;
use super::{Blocks, generator};
use crate::contract::Purpose;
use crate::games::blocks::Sitting;
use crate::kit::timeline::Travel;
use crate::screen::Event;
use crate::screen::context::Context;
use crate::text::{Text, texts};
use crate::ui::actions::Prompt;
use crate::ui::cue::Cue;
use crate::ui::pointer::{Gesture, Pointer, Zone};

/// The index is the cell's bit.
pub const CELL: Zone = Zone("blocks.cell");
pub const SLOT: Zone = Zone("blocks.slot");
pub const TOOL: Zone = Zone("blocks.tool");

texts! {
    MOVE = "Move", "이동";
    PLACE = "Place", "놓기";
    PIECE = "Piece", "블록";
    HINT = "Hint", "힌트";
    SPEED = "Speed", "속도";
    TAKE_OVER = "Take over", "직접 하기";
    STEP = "Step", "넘기기";
    pub ROTATE = "Rotate", "회전";
    pub REFRESH = "Refresh", "교체";
    NO_ROOM = "The piece does not fit there", "여기에는 놓을 수 없습니다";
    ALREADY_PLACED = "That piece is already placed", "이미 놓은 블록입니다";
    SYMMETRIC = "This piece is the same every way round", "돌려도 모양이 같은 블록입니다";
    NO_TOOLS = "Classic has no tools", "클래식 모드에는 아이템이 없습니다";
    NOT_EARNED = "Clear {0} more {0|line|lines} to earn this tool", "{0}줄을 더 지우면 이 아이템을 얻습니다";
}

impl Blocks {
    pub(super) fn on_event(&mut self, event: Event<Act>, sitting: &mut Sitting, cx: &mut Context) {
        self.sweep = self.sweep.take().and_then(|sweep| sweep.advanced(cx.now));
        match event {
            Event::Act(action) => self.on_action(action, sitting, cx),
            Event::Pointer(pointer) => self.on_pointer(pointer, sitting, cx),
            Event::Tick | Event::Shown => self.hear_from_coach(sitting, cx),
            Event::Hidden => self.is_dragging = false,
            _ => {}
        }
        self.solver_has_played = sitting.marks.autoplay;
    }

    fn on_action(&mut self, action: Act, sitting: &mut Sitting, cx: &mut Context) {
        let is_over = self.is_over();
        match (&mut self.activity, action) {
            (Activity::Watching(watch), Act::Left | Act::Down) => watch.change_speed(-1),
            (Activity::Watching(watch), Act::Right | Act::Up) => watch.change_speed(1),
            (Activity::Watching(_), _) => self.take_over(sitting),
            (Activity::Reviewing(review), Act::Left | Act::Up | Act::Previous) => review.step(-1),
            (Activity::Reviewing(review), Act::Right | Act::Down | Act::Next) => review.step(1),
            (_, Act::Review) => self.start_review(cx),
            _ if is_over => {}
            (_, Act::Up) => self.nudge(-1, 0),
            (_, Act::Down) => self.nudge(1, 0),
            (_, Act::Left) => self.nudge(0, -1),
            (_, Act::Right) => self.nudge(0, 1),
            (_, Act::Place) => self.confirm(cx),
            (_, Act::Next) => self.cycle(1, cx),
            (_, Act::Previous) => self.cycle(HAND_SIZE - 1, cx),
            (_, Act::First) => self.pick(0, cx),
            (_, Act::Second) => self.pick(1, cx),
            (_, Act::Third) => self.pick(2, cx),
            (_, Act::Rotate) => self.use_tool(Tool::Rotate, cx),
            (_, Act::Refresh) => self.use_tool(Tool::Refresh, cx),
            (_, Act::Hint) => sitting.hint.ask(Purpose::Hint),
            (_, Act::Watch) => self.start_watching(sitting),
        }
    }

    fn on_pointer(&mut self, pointer: Pointer, sitting: &mut Sitting, cx: &mut Context) {
        let is_playing = matches!(self.activity, Activity::Playing) && !self.is_over();
        match pointer.gesture {
            Gesture::WheelUp => self.on_action(Act::Previous, sitting, cx),
            Gesture::WheelDown => self.on_action(Act::Next, sitting, cx),
            Gesture::RightPress => self.on_action(Act::Rotate, sitting, cx),
            Gesture::Press if !is_playing => self.on_action(Act::Next, sitting, cx),
            Gesture::Press => self.grab(pointer, cx),
            Gesture::Drag | Gesture::Release if is_playing && self.is_dragging => {
                self.drag(pointer, cx)
            }
            Gesture::Drag | Gesture::Release => {}
        }
    }

    fn grab(&mut self, pointer: Pointer, cx: &mut Context) {
        self.is_dragging = pointer.over(CELL).is_some();
        if let Some(&tool) = pointer.over(TOOL).and_then(|index| Tool::ALL.get(index)) {
            self.use_tool(tool, cx);
        } else if let Some(slot) = pointer.over(SLOT) {
            self.pick(slot as u8, cx);
            self.is_dragging = self.held.is_some_and(|held| usize::from(held.slot) == slot);
        } else {
            self.drag(pointer, cx);
        }
    }

    /// Letting go anywhere but on the board drops nothing.
    fn drag(&mut self, pointer: Pointer, cx: &mut Context) {
        let lets_go = pointer.gesture == Gesture::Release;
        self.is_dragging &= !lets_go;
        if let (Some(held), Some(bit)) = (self.held, pointer.over(CELL)) {
            let moved = grip::dragged(self.state(), held, Spot::of_bit(bit as u32));
            self.held = Some(moved);
            if lets_go {
                self.play(Play::Place(moved), cx);
            }
        }
    }

    fn nudge(&mut self, down: i8, right: i8) {
        self.held = self.held.map(|held| grip::nudged(self.state(), held, down, right));
    }

    fn cycle(&mut self, step: usize, cx: &mut Context) {
        if let Some(held) = self.held {
            self.pick(grip::slot_beside(self.state(), held, step), cx);
        }
    }

    /// A piece that is held already stays as it is.
    fn pick(&mut self, slot: u8, cx: &mut Context) {
        match grip::pick_up(self.state(), slot, 0, self.focus()) {
            None => cx.refuse(ALREADY_PLACED),
            Some(_) if self.held.is_none_or(|held| held.slot == slot) => {}
            picked => self.held = picked,
        }
    }

    /// With nothing to hold, only a refresh is left.
    fn confirm(&mut self, cx: &mut Context) {
        self.play(self.held.map_or(Play::Refresh, Play::Place), cx);
    }

    fn use_tool(&mut self, tool: Tool, cx: &mut Context) {
        let state = self.state();
        match tool {
            _ if state.mode == Mode::Classic => cx.refuse(NO_TOOLS),
            _ if state.stock(tool) == 0 => {
                cx.refuse(NOT_EARNED.with(&[&(tool.price() - state.lines % tool.price())]))
            }
            Tool::Refresh => self.play(Play::Refresh, cx),
            Tool::Rotate => self.rotate(cx),
        }
    }

    /// Looking is free: the tool is spent when a turned piece is placed.
    fn rotate(&mut self, cx: &mut Context) {
        let Some(held) = self.held else { return };
        match self.state().piece(held.slot, 0).map_or(1, |piece| piece.shape.rotations()) {
            1 => cx.refuse(SYMMETRIC),
            rotations => {
                let turns = (held.turns + 1) % rotations;
                self.held = grip::pick_up(self.state(), held.slot, turns, self.focus());
            }
        }
    }

    fn play(&mut self, play: Play, cx: &mut Context) {
        let focus = self.focus();
        let step = generator::complete(self.state(), self.history.setup().seed, play);
        match step.and_then(|step| self.history.play(step)) {
            Err(Illegal::NoRoom) => return cx.refuse(NO_ROOM),
            Err(other) => return cx.refuse(Text::plain(other)),
            Ok(()) => self.face_new_position(focus),
        }
        if let Some(gain) = self.state().gain.filter(|gain| gain.lines.count() > 0) {
            self.sweep = (!cx.look.reduced_motion).then(|| Sweep::start(gain, cx.now));
            cx.play(Cue::Clear(1));
        }
    }

    fn focus(&self) -> Spot {
        grip::focus(self.state(), self.held)
    }

    fn face_new_position(&mut self, focus: Spot) {
        self.held = grip::pick_up_next(self.state(), focus);
        self.is_dragging = false;
    }

    /// Ends watching or a review.
    pub(super) fn take_over(&mut self, sitting: &mut Sitting) {
        self.activity = Activity::Playing;
        sitting.hint.forget();
    }

    pub(super) fn arrive(&mut self, travel: Travel) {
        if travel == Travel::Restart {
            return *self = Self::new(self.history.clone(), None);
        }
        (self.activity, self.sweep) = (Activity::Playing, None);
        self.face_new_position(grip::focus(self.state(), None));
        // A piece that is taken back hovers where it lay.
        if let Some(Play::Place(placement)) = self.history.undone().map(|step| step.play)
            && travel == Travel::Undo
        {
            self.held = Some(placement);
        }
    }

    pub(super) fn prompts(&self) -> Vec<Prompt<Act>> {
        let sideways = |label| Prompt::group([Act::Left, Act::Right], label);
        match (&self.activity, self.state().outlook()) {
            (Activity::Watching(_), _) => vec![sideways(SPEED), Prompt::new(Act::Place, TAKE_OVER)],
            (Activity::Reviewing(_), _) => vec![sideways(STEP)],
            (_, Outlook::Over) => {
                Vec::from_iter(self.offer().map(|(action, label)| Prompt::new(action, label)))
            }
            (_, Outlook::OnlyWith(Tool::Refresh)) => vec![Prompt::new(Act::Place, REFRESH)],
            _ => vec![
                Prompt::group([Act::Left, Act::Up, Act::Down, Act::Right], MOVE),
                Prompt::new(Act::Place, PLACE),
                Prompt::new(Act::Next, PIECE),
                Prompt::new(Act::Hint, HINT),
            ],
        }
    }

    /// What the pause menu or the result panel adds.
    pub(super) fn offer(&self) -> Option<(Act, Text)> {
        match self.is_over() {
            true => self.could_have_survived().then_some((Act::Review, actions::REVIEW)),
            false => Some((Act::Watch, actions::WATCH)),
        }
    }
}
