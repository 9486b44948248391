//! The cursor, the piece in hand and the move being typed, for every screen where pieces move.

use std::fmt;

use ratatui::layout::Rect;

use super::actions::Act;
use crate::games::chess::rules::{Bitboard, Color, Move, Position, Square};
use crate::games::chess::view::board::{Board, SEAM, SQUARE};
use crate::screen::Event;
use crate::screen::labels::MOVE;
use crate::text::{Text, texts};
use crate::ui::actions::Prompt;
use crate::ui::canvas::Canvas;
use crate::ui::key::Key;
use crate::ui::layout;
use crate::ui::line_editor::LineEditor;
use crate::ui::list::cycle;
use crate::ui::pointer::{Gesture, Pointer};

texts! {
    PICK_OWN = "Pick one of {0}'s pieces", "{0} 기물을 골라 주세요";
    STUCK = "This piece has no legal move", "이 기물은 갈 곳이 없습니다";
    TYPE_HELP = "Such as e4, Nf3, O-O or e7e8q", "예: e4, Nf3, O-O, e7e8q";
    PICK_UP = "Pick up", "집기";
    PUT_DOWN = "Put down", "놓기";
    pub TYPE = "Type", "입력";
    TARGETS = "Targets", "갈 수 있는 칸";
    PLAY = "Play", "두기";
}

pub struct Hand {
    pub cursor: Square,
    pub selected: Option<Square>,
    pub typing: Option<LineEditor>,
    is_dragging: bool,
}

/// What the hand is over.
#[derive(Clone, Copy)]
pub struct Reach {
    pub position: Position,
    /// Whose pieces it moves. Out of turn, it makes premoves.
    pub side: Color,
    pub near: Color,
    pub chess960: bool,
}

/// A move as the player gave it, not yet held to the rules.
#[derive(Clone)]
pub enum Intent {
    Between(Square, Square),
    Written(String),
}

pub type Handled = Result<Option<Intent>, Text>;

impl Intent {
    /// One legal move, or the four promotions.
    pub fn moves(&self, position: &Position) -> Result<Vec<Move>, Text> {
        Ok(match self {
            Self::Between(from, to) => position.moves_between(*from, *to)?,
            Self::Written(written) => vec![position.read_move(written)?],
        })
    }
}

impl fmt::Display for Intent {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Between(from, to) => write!(formatter, "{from}-{to}"),
            Self::Written(written) => formatter.write_str(written),
        }
    }
}

impl Reach {
    pub fn holds(&self, square: Square) -> bool {
        self.position.side(self.side).has(square)
    }

    /// In Chess960 castling is shown on the rook.
    fn targets(&self, from: Square) -> Bitboard {
        if self.side != self.position.turn() {
            return self.position.premove_targets(from);
        }
        let moves = self.position.moves().into_iter().filter(|step| step.from == from);
        moves
            .map(|step| if self.chess960 { step.to } else { self.position.landing(step) })
            .collect()
    }

    fn movers(&self) -> Bitboard {
        self.position.side(self.side).into_iter().filter(|at| self.targets(*at).any()).collect()
    }
}

impl Hand {
    /// On the king's pawn in a full army, and else on the king.
    pub fn new(position: &Position, side: Color) -> Self {
        let king = position.king(side);
        let pawn = Square::new(4, if king.rank() < 4 { 1 } else { 6 });
        let cursor = if position.occupied().len() == 32 { pawn } else { king };
        Self { cursor, selected: None, typing: None, is_dragging: false }
    }

    pub fn is_busy(&self) -> bool {
        self.typing.is_some() || self.selected.is_some()
    }

    pub fn let_go(&mut self) {
        (self.selected, self.typing) = (None, None);
    }

    /// Does nothing for an action that is not about the cursor or the typed move.
    pub fn act(&mut self, action: Act, reach: Reach) -> Handled {
        match (action, &mut self.typing) {
            (Act::Left, Some(editor)) => editor.left(),
            (Act::Right, Some(editor)) => editor.right(),
            (Act::Erase, Some(editor)) => editor.erase(),
            (Act::Confirm, Some(editor)) => {
                // A refused move is typed afresh.
                let typed = std::mem::take(editor).text();
                match typed.trim().trim_start_matches('/') {
                    "" => self.typing = None,
                    written => return Ok(Some(Intent::Written(written.to_owned()))),
                }
            }
            (Act::Confirm, None) => return self.touch(self.cursor, reach),
            (Act::Next, _) => self.jump(1, reach),
            (Act::Previous, _) => self.jump(-1, reach),
            (Act::Erase, _) => self.selected = None,
            (Act::Type, _) => (self.selected, self.typing) = (None, Some(LineEditor::default())),
            (Act::Left, _) => self.cursor = steer(self.cursor, -1, 0, reach.near),
            (Act::Right, _) => self.cursor = steer(self.cursor, 1, 0, reach.near),
            (Act::Up, _) => self.cursor = steer(self.cursor, 0, 1, reach.near),
            (Act::Down, _) => self.cursor = steer(self.cursor, 0, -1, reach.near),
            _ => {}
        }
        Ok(None)
    }

    /// Picking up the piece of a hint also aims it, so that Enter twice plays the hint.
    pub fn act_on_hint(&mut self, action: Act, reach: Reach, hint: Option<&Move>) -> Handled {
        let handled = self.act(action, reach);
        if let Some(hint) = hint
            && action == Act::Confirm
            && self.selected == Some(hint.from)
            && matches!(handled, Ok(None))
        {
            self.cursor = hint.to;
        }
        handled
    }

    /// With a Korean or Russian layout on, the keys still spell the move.
    pub fn hear_text<A>(&mut self, event: &Event<A>) {
        let text = match event {
            Event::Char(typed) => &typed.to_string(),
            Event::Paste(text) => text,
            _ => return,
        };
        let latin = |typed: char| match Key::Char(typed).normalized() {
            Key::Char(letter) if !typed.is_ascii() => letter,
            _ => typed,
        };
        if let Some(editor) = &mut self.typing {
            editor.insert(&text.chars().take(64).map(latin).collect::<String>());
        }
    }

    pub fn point(&mut self, pointer: Pointer, reach: Reach) -> Handled {
        match (pointer.gesture, self.square_under(pointer, reach)) {
            (Gesture::RightPress, _) => self.selected = None,
            // Pressing the piece in hand may start a drag, so it stays in hand.
            (Gesture::Press, Some(square)) if self.selected == Some(square) => self.cursor = square,
            (Gesture::Press, Some(square)) => {
                (self.cursor, self.typing) = (square, None);
                return self.touch(square, reach);
            }
            (Gesture::Drag, Some(square))
                if self.selected == Some(self.cursor) || self.is_dragging =>
            {
                (self.cursor, self.is_dragging) = (square, true);
            }
            (Gesture::Release, square) => {
                if std::mem::take(&mut self.is_dragging)
                    && let Some((from, to)) = self.selected.zip(square)
                    && from != to
                {
                    return Ok(Some(Intent::Between(from, to)));
                }
            }
            _ => {}
        }
        Ok(None)
    }

    pub fn show_on(&self, board: &mut Board, reach: Reach) {
        board.cursor = self.typing.is_none().then_some(self.cursor);
        (board.selected, board.targets) = (self.selected, self.targets(reach));
    }

    /// Draws the move being typed, if any, on the first row of `area`, and returns the rest.
    pub fn draw_typing(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let Some(editor) = &self.typing else { return area };
        let (row, rest) = layout::split_top(area, 1);
        let (slash, field) = layout::split_left(row, 2);
        canvas.put(slash.x, slash.y, "/", canvas.look.theme.accent);
        editor.draw(canvas, field, canvas.look.theme.surface.underlined());
        rest
    }

    pub fn remark(&self, reach: Reach) -> Option<Text> {
        let is_stuck = self.selected.is_some() && self.targets(reach).is_empty();
        if self.typing.is_some() { Some(TYPE_HELP) } else { is_stuck.then_some(STUCK) }
    }

    pub fn prompts(&self) -> Vec<Prompt<Act>> {
        let arrows = Prompt::group([Act::Left, Act::Up, Act::Down, Act::Right], MOVE);
        if self.typing.is_some() {
            vec![Prompt::new(Act::Confirm, PLAY)]
        } else if self.selected.is_some() {
            vec![arrows, Prompt::new(Act::Confirm, PUT_DOWN), Prompt::new(Act::Next, TARGETS)]
        } else {
            vec![arrows, Prompt::new(Act::Confirm, PICK_UP), Prompt::new(Act::Type, TYPE)]
        }
    }

    fn targets(&self, reach: Reach) -> Bitboard {
        self.selected.map_or(Bitboard::EMPTY, |from| reach.targets(from))
    }

    /// Between two squares it is the one that makes sense, and neither if each would be a move.
    fn square_under(&self, pointer: Pointer, reach: Reach) -> Option<Square> {
        let Some(upper) = pointer.over(SEAM).map(Square::from_index) else {
            return pointer.over(SQUARE).map(Square::from_index);
        };
        let both = [upper, upper.offset(-reach.near.forward())];
        let (targets, movers) = (self.targets(reach), reach.movers());
        if both.iter().all(|each| targets.has(*each)) {
            return None;
        }
        both.into_iter().max_by_key(|square| (targets.has(*square), movers.has(*square)))
    }

    /// Goes round the targets of the piece in hand, or else the pieces that can move.
    fn jump(&mut self, steps: isize, reach: Reach) {
        let stops = self.selected.map_or_else(|| reach.movers(), |from| reach.targets(from));
        let stops: Vec<Square> = (stops | Bitboard::of(self.cursor)).into_iter().collect();
        let here = stops.iter().position(|stop| *stop == self.cursor).unwrap_or_default();
        self.cursor = stops[cycle(here, steps * reach.near.pick(1, -1), stops.len())];
    }

    fn touch(&mut self, square: Square, reach: Reach) -> Handled {
        let is_move = |from| {
            !reach.holds(square)
                || reach.targets(from).has(square)
                || reach.position.is_legal(Move::new(from, square))
        };
        match self.selected {
            Some(from) if from == square => self.selected = None,
            Some(from) if is_move(from) => return Ok(Some(Intent::Between(from, square))),
            _ if reach.holds(square) => self.selected = Some(square),
            _ => return Err(PICK_OWN.with(&[&reach.side.name()])),
        }
        Ok(None)
    }
}

/// Where an arrow key takes the cursor, as the player sees the board.
pub fn steer(cursor: Square, right: i8, up: i8, near: Color) -> Square {
    let slide = |line: u8, by: i8| line.saturating_add_signed(by * near.pick(1, -1)).min(7);
    Square::new(slide(cursor.file(), right), slide(cursor.rank(), up))
}
