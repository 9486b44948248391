//! Turns keys and the mouse into moves.

pub mod actions;
pub mod coach;
pub mod effect;
pub mod grip;
pub mod map;
mod prompts;
pub mod referee;
pub mod review;

use actions::Act;
use coach::Watch;
use effect::Effect;
use map::Map;
use referee::Referee;
use serde::{Deserialize, Serialize};

use super::generator;
use super::options::Variant;
use super::rules::cells::Spot;
use super::rules::moves::{Illegal, Placement, Play};
use super::rules::piece::HAND_SIZE;
use super::rules::rewards::Tool;
use super::rules::{Outlook, State};
use crate::contract::Purpose;
use crate::kit::timeline::Travel;
use crate::screen::context::Context;
use crate::screen::{Event, Flow, Inbox};
use crate::store::save::Marks;
use crate::text::{Text, texts};
use crate::ui::cue::Cue;
use crate::ui::motion::Motion;
use crate::ui::pointer::{Gesture, Pointer, Zone};

pub type Sitting = crate::contract::Sitting<Blocks>;
pub type History = crate::kit::history::History<State>;

/// The index is the cell's bit.
pub const CELL: Zone = Zone("blocks.cell");
pub const SLOT: Zone = Zone("blocks.slot");
pub const TOOL: Zone = Zone("blocks.tool");

texts! {
    NO_ROOM = "The piece does not fit there", "여기에는 놓을 수 없습니다";
    ALREADY_PLACED = "That piece is already placed", "이미 놓은 블록입니다";
    SYMMETRIC = "This piece is the same every way round", "돌려도 모양이 같은 블록입니다";
    NO_TOOLS = "This mode has no tools", "이 모드에는 아이템이 없습니다";
    NOT_EARNED = "Clear {0} more {0|line|lines} to earn this tool", "{0}줄을 더 지우면 이 아이템을 얻습니다";
}

pub struct Blocks {
    pub(super) history: History,
    /// `None` when no piece fits, however it is turned.
    pub(super) held: Option<Placement>,
    pub(super) is_dragging: bool,
    /// `Some` while the solver plays.
    pub(super) watch: Option<Watch>,
    pub(super) motion: Motion<Effect>,
    pub(super) referee: Referee,
    /// For the result: a hint costs a level its third star.
    pub(super) marks: Marks,
    /// The last win that a hint found in a level, from the level's start.
    hinted_line: Vec<Placement>,
    /// From the review: the number of moves to go back to.
    retry: Inbox<usize>,
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    pub(super) history: History,
    pub(super) held: Option<Placement>,
}

impl Blocks {
    /// A held piece that makes no sense is picked up anew, since it is no part of the game.
    pub(super) fn new(history: History, held: Option<Placement>) -> Self {
        let state = history.state();
        let first = grip::pick_up_next(state, grip::focus(state, None));
        Self {
            held: first.and(held.filter(|&held| grip::is_on_board(state, held)).or(first)),
            history,
            is_dragging: false,
            watch: None,
            motion: Motion::default(),
            referee: Referee::default(),
            marks: Marks::default(),
            hinted_line: Vec::new(),
            retry: Inbox::default(),
        }
    }

    pub(super) fn state(&self) -> &State {
        self.history.state()
    }

    pub(super) fn variant(&self) -> Variant {
        Variant { mode: self.history.setup().mode, size: self.history.setup().size }
    }

    pub(super) fn is_over(&self) -> bool {
        self.state().outlook() == Outlook::Over
    }

    pub(super) fn most_stars(&self) -> u8 {
        if self.marks.hints > 0 { 2 } else { 3 }
    }

    pub(super) fn respond(
        &mut self,
        event: Event<Act>,
        sitting: &mut Sitting,
        cx: &mut Context,
    ) -> Flow {
        self.marks = sitting.marks;
        match event {
            Event::Act(Act::Review) => return self.open_review(cx),
            Event::Act(Act::Map) => {
                let level = self.history.setup().level().map(|level| level.number);
                return Flow::push(Map::new(sitting.progress.clone(), level));
            }
            Event::Act(action) => self.on_action(action, sitting, cx),
            Event::Pointer(pointer) => self.on_pointer(pointer, sitting, cx),
            Event::Tick | Event::Shown => self.play_when_due(sitting, cx),
            Event::Answered if let Some(played) = self.retry.take() => {
                self.go_back(played, sitting)
            }
            Event::Hidden => self.is_dragging = false,
            _ => {}
        }
        self.consult_referee(cx);
        Flow::Stay
    }

    fn on_action(&mut self, action: Act, sitting: &mut Sitting, cx: &mut Context) {
        let is_over = self.is_over();
        match (&mut self.watch, action) {
            (Some(watch), Act::Left | Act::Down) => watch.change_speed(-1),
            (Some(watch), Act::Right | Act::Up) => watch.change_speed(1),
            (Some(_), _) => self.take_over(sitting),
            (_, Act::Rewind) => self.rewind(sitting, cx),
            (_, Act::Review | Act::Map) => {}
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
        let is_playing = self.watch.is_none() && !self.is_over();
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
            picked => {
                self.held = picked;
                cx.play(Cue::Pick);
            }
        }
    }

    /// With nothing to hold, only a refresh is left.
    fn confirm(&mut self, cx: &mut Context) {
        self.play(self.held.map_or(Play::Refresh, Play::Place), cx);
    }

    fn use_tool(&mut self, tool: Tool, cx: &mut Context) {
        let state = self.state();
        match tool {
            _ if !state.mode.is_fair() => cx.refuse(NO_TOOLS),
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
        let (focus, before) = (self.focus(), self.state().clone());
        let step = generator::complete(&before, self.history.setup().seed, play);
        match step.and_then(|step| self.history.play(step)) {
            Err(Illegal::NoRoom) => cx.refuse(NO_ROOM),
            Err(other) => cx.refuse(Text::plain(other)),
            Ok(()) => {
                self.face_new_position(focus);
                effect::start(&mut self.motion, before, play, self.history.state(), cx);
            }
        }
    }

    fn focus(&self) -> Spot {
        grip::focus(self.state(), self.held)
    }

    fn face_new_position(&mut self, focus: Spot) {
        self.held = grip::pick_up_next(self.state(), focus);
        self.is_dragging = false;
    }

    /// Takes back every move after the first `played`. They can still be redone.
    fn go_back(&mut self, played: usize, sitting: &mut Sitting) {
        self.history.seek(played);
        sitting.marks.undo = true;
        self.follow(Travel::Undo);
    }

    pub(super) fn follow(&mut self, travel: Travel) {
        (self.watch, self.referee) = (None, Referee::default());
        self.motion.finish();
        self.face_new_position(grip::focus(self.state(), None));
        // A piece that is taken back hovers where it lay.
        if let Some(Play::Place(placement)) = self.history.undone().map(|step| step.play)
            && travel == Travel::Undo
        {
            self.held = Some(placement);
        }
    }
}
