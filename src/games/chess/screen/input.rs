//! Turns keys, clicks and typed text into moves.

use super::Chess;
use super::actions::Act;
use super::decisions::{self};
use crate::contract::Purpose;
use crate::games::chess::Sitting;
use crate::games::chess::rules::{Bitboard, Move, Square};
use crate::games::chess::solver::mate;
use crate::games::chess::view::board::{SEAM, SQUARE};
use crate::games::chess::view::moves::MOVE;
use crate::screen::context::Context;
use crate::screen::{Event, Flow};
use crate::text::{Text, texts};
use crate::ui::cue::Cue;
use crate::ui::key::Key;
use crate::ui::line_editor::LineEditor;
use crate::ui::list::cycle;
use crate::ui::pointer::{Gesture, Pointer};

texts! {
    WAIT = "It is not your turn yet", "아직 내 차례가 아닙니다";
    PICK_OWN = "Pick one of {0}'s pieces", "{0} 기물을 골라 주세요";
    NO_MATE = "{0} does not mate in time: {1} holds out. Try another move.", "{0}에는 {1}의 응수가 있습니다. 다른 수를 찾아보세요.";
    STALEMATES = "{0} is stalemate. Try another move.", "{0}: 스테일메이트입니다. 다른 수를 찾아보세요.";
}

impl Chess {
    pub(super) fn respond(
        &mut self,
        event: Event<Act>,
        sitting: &mut Sitting,
        cx: &mut Context,
    ) -> Flow {
        let outcome = match (event, &mut self.typing) {
            (Event::Char(typed), Some(editor)) => Ok(type_into(editor, &typed.to_string())),
            (Event::Paste(text), Some(editor)) => Ok(type_into(editor, &text)),
            (Event::Act(action), _) => self.act(action, sitting, cx),
            (Event::Pointer(pointer), _) => self.point(pointer),
            (Event::Answered, _) => match self.inbox.take() {
                Some(decision) => self.decide(decision),
                None => Ok(Flow::Stay),
            },
            _ => Ok(Flow::Stay),
        };
        outcome.unwrap_or_else(|reason| {
            cx.play(Cue::Refuse);
            self.refusal = Some(reason);
            Flow::Stay
        })
    }

    fn act(&mut self, action: Act, sitting: &mut Sitting, cx: &mut Context) -> Result<Flow, Text> {
        self.refusal = None;
        let (shown, is_browsing) = (self.shown(), self.is_browsing());
        match (action, &mut self.typing) {
            (Act::Left, Some(editor)) => editor.left(),
            (Act::Right, Some(editor)) => editor.right(),
            (Act::Erase, Some(editor)) => editor.erase(),
            (Act::Confirm, Some(editor)) => {
                let text = editor.text();
                return self.enter(&text);
            }
            (Act::Earlier, _) => self.look_at(shown.saturating_sub(1)),
            (Act::Later, _) => self.look_at(shown + 1),
            (Act::First, _) => self.look_at(0),
            (Act::Last, _) => self.look_at(usize::MAX),
            (Act::Left, _) if is_browsing => self.look_at(shown.saturating_sub(1)),
            (Act::Right, _) if is_browsing => self.look_at(shown + 1),
            (Act::Up, _) if is_browsing => self.look_at(shown.saturating_sub(2)),
            (Act::Down, _) if is_browsing => self.look_at(shown + 2),
            (Act::Confirm | Act::Next | Act::Previous, _) if is_browsing => {
                self.look_at(usize::MAX)
            }
            (Act::Left, _) => self.steer(-1, 0),
            (Act::Right, _) => self.steer(1, 0),
            (Act::Up, _) => self.steer(0, 1),
            (Act::Down, _) => self.steer(0, -1),
            (Act::Next, _) => self.jump(1),
            (Act::Previous, _) => self.jump(-1),
            (Act::Confirm, _) => return self.confirm(sitting.hint.advice()),
            (Act::Erase, _) => self.selected = None,
            (Act::Flip, _) => self.near = !self.near,
            (Act::Type, _) => {
                self.check_live()?;
                self.look_at(usize::MAX);
                self.typing = Some(LineEditor::default());
            }
            (Act::Hint, _) => {
                self.check_turn()?;
                self.look_at(usize::MAX);
                sitting.hint.ask(Purpose::Hint);
            }
            (Act::Review, _) => return self.review(cx),
            (Act::PlayOn, _) => return self.play_on(cx),
            (Act::Export, _) => return Ok(self.export(cx)),
            (Act::OfferDraw, _) => return self.offer_draw(),
            (Act::Resign, _) => return self.ask_to_resign(),
        }
        Ok(Flow::Stay)
    }

    fn point(&mut self, pointer: Pointer) -> Result<Flow, Text> {
        if pointer.wheel() != 0 || pointer.clicked(MOVE).is_some() {
            let scrolled = self.shown().saturating_add_signed(pointer.wheel());
            self.look_at(pointer.clicked(MOVE).unwrap_or(scrolled));
        }
        let square = self.square_under(pointer).filter(|_| self.contest.is_live());
        match (pointer.gesture, square) {
            (Gesture::RightPress, _) => self.selected = None,
            (Gesture::Press, Some(_)) if self.is_browsing() => self.look_at(usize::MAX),
            // Pressing the piece in hand may start a drag, so it stays in hand.
            (Gesture::Press, Some(square)) if self.selected == Some(square) => self.cursor = square,
            (Gesture::Press, Some(square)) => {
                (self.cursor, self.typing, self.refusal) = (square, None, None);
                return self.touch(square);
            }
            (Gesture::Drag, Some(square))
                if self.selected == Some(self.cursor) || self.is_dragging =>
            {
                (self.cursor, self.is_dragging) = (square, true);
            }
            (Gesture::Release, square) => {
                let was_dragging = std::mem::take(&mut self.is_dragging);
                if let Some((from, to)) =
                    self.selected.zip(square).filter(|(from, to)| was_dragging && from != to)
                {
                    return self.move_between(from, to);
                }
            }
            _ => {}
        }
        Ok(Flow::Stay)
    }

    /// Between two squares it is the one that makes sense, and neither if each would be a move.
    fn square_under(&self, pointer: Pointer) -> Option<Square> {
        let Some(upper) = pointer.over(SEAM).map(Square::from_index) else {
            return pointer.over(SQUARE).map(Square::from_index);
        };
        let both = [upper, upper.offset(-self.near.forward())];
        let (targets, movers) = (self.targets(), self.movers());
        let appeal = |square: &Square| (targets.has(*square), movers.has(*square));
        both.into_iter().max_by_key(appeal).filter(|_| !both.iter().all(|each| targets.has(*each)))
    }

    fn movers(&self) -> Bitboard {
        let moves = self.contest.position().moves().into_iter();
        moves.fold(Bitboard::EMPTY, |all, step| all | Bitboard::of(step.from))
    }

    /// Moves the cursor as the player sees the board.
    fn steer(&mut self, right: i8, up: i8) {
        let sign = self.near.pick(1, -1);
        let slide = |line: u8, by: i8| line.saturating_add_signed(by * sign).min(7);
        self.cursor = Square::new(slide(self.cursor.file(), right), slide(self.cursor.rank(), up));
    }

    /// Goes round the targets of the piece in hand, or else the pieces that can move.
    fn jump(&mut self, steps: isize) {
        let stops = if self.selected.is_some() { self.targets() } else { self.movers() };
        let stops: Vec<Square> = (stops | Bitboard::of(self.cursor)).into_iter().collect();
        if let Some(here) =
            stops.iter().position(|stop| *stop == self.cursor).filter(|_| self.check_turn().is_ok())
        {
            self.cursor = stops[cycle(here, steps * self.near.pick(1, -1), stops.len())];
        }
    }

    pub(super) fn can_pick_up(&self, square: Square) -> bool {
        let position = self.contest.position();
        self.check_turn().is_ok() && position.side(position.turn()).has(square)
    }

    /// Where the piece in hand can go. In Chess960 castling is shown on the rook.
    pub(super) fn targets(&self) -> Bitboard {
        let position = self.contest.position();
        let moves = position.moves().into_iter().filter(|step| Some(step.from) == self.selected);
        let target = |step: Move| {
            if self.contest.setup().chess960 { step.to } else { position.landing(step) }
        };
        moves.fold(Bitboard::EMPTY, |all, step| all | Bitboard::of(target(step)))
    }

    /// Picking up the piece of a hint also aims it, so that Enter twice plays the hint.
    fn confirm(&mut self, hint: Option<&Move>) -> Result<Flow, Text> {
        let flow = self.touch(self.cursor)?;
        if let Some(hint) = hint.filter(|hint| self.selected == Some(hint.from)) {
            self.cursor = hint.to;
        }
        Ok(flow)
    }

    fn touch(&mut self, square: Square) -> Result<Flow, Text> {
        self.check_turn()?;
        let position = self.contest.position();
        let is_move =
            |from| !self.can_pick_up(square) || position.is_legal(Move::new(from, square));
        match self.selected {
            Some(from) if from == square => self.selected = None,
            Some(from) if is_move(from) => return self.move_between(from, square),
            _ if self.can_pick_up(square) => self.selected = Some(square),
            _ => return Err(PICK_OWN.with(&[&position.turn().name()])),
        }
        Ok(Flow::Stay)
    }

    fn move_between(&mut self, from: Square, to: Square) -> Result<Flow, Text> {
        match self.contest.position().moves_between(from, to)?[..] {
            [only] => self.attempt(only),
            ref promotions => Ok(decisions::ask_promotion(promotions, &self.inbox)),
        }
    }

    fn enter(&mut self, typed: &str) -> Result<Flow, Text> {
        if typed.trim().is_empty() {
            self.typing = None;
            return Ok(Flow::Stay);
        }
        self.check_turn()?;
        // A refused move is typed afresh.
        self.typing = Some(LineEditor::default());
        let flow =
            self.attempt(self.contest.position().read_move(typed.trim().trim_start_matches('/'))?)?;
        self.typing = None;
        Ok(flow)
    }

    /// Plays the player's legal move, unless it spoils a puzzle.
    pub(super) fn attempt(&mut self, step: Move) -> Result<Flow, Text> {
        self.check_turn()?;
        let (position, next) = (*self.contest.position(), self.contest.position().after(step));
        if let Some(moves) =
            self.contest.moves_to_mate().filter(|moves| !mate::is_lost(&next, *moves))
        {
            self.notes.wrong_tries = self.notes.wrong_tries.saturating_add(1);
            self.selected = None;
            return Err(match mate::best_defence(&next, moves.saturating_sub(1)) {
                Some(reply) => NO_MATE.with(&[&position.san(step), &next.san(reply)]),
                None => STALEMATES.with(&[&position.san(step)]),
            });
        }
        self.contest.play(step)?;
        self.cursor = position.landing(step);
        self.leave_position();
        Ok(Flow::Stay)
    }

    fn check_turn(&self) -> Result<(), Text> {
        self.check_live()?;
        if self.contest.is_computers_turn() { Err(WAIT) } else { Ok(()) }
    }
}

/// With a Korean or Russian layout on, the keys still spell the move.
fn type_into(editor: &mut LineEditor, text: &str) -> Flow {
    let latin = |typed: char| match Key::Char(typed).normalized() {
        Key::Char(letter) if !typed.is_ascii() => letter,
        _ => typed,
    };
    editor.insert(&text.chars().take(64).map(latin).collect::<String>());
    Flow::Stay
}
