//! Sets a position up by hand.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::games::chess::rules::{Color, FenError, Piece, Position, Role, Square};
use crate::games::chess::screen::actions::{self as chess, SET_UP};
use crate::games::chess::screen::hand::{Reach, steer};
use crate::games::chess::view::board::{Board, SQUARE};
use crate::games::chess::view::{Stage, player};
use crate::screen::context::Context;
use crate::screen::dialog::CANCEL;
use crate::screen::labels::{MOVE, SELECT};
use crate::screen::{Event, Flow, Inbox, Screen};
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::list::{List, cycle};
use crate::ui::pointer::{Gesture, Pointer, Zone};
use crate::ui::theme::Hue;
use crate::ui::{glyph, layout};

const SUPPLY: Zone = Zone("supply");
const PIECES: &str = "KQRBNPkqrbnp";
const RIGHTS: [char; 4] = ['K', 'Q', 'k', 'q'];

texts! {
    DONE = "Analyse this position", "이 국면 분석하기";
    TO_MOVE = "{0} to move", "{0} 차례";
    CASTLING = "{0} may castle {1}", "{0} 캐슬링 {1}";
    EN_PASSANT = "En passant: {0}", "앙파상: {0}";
    CLEAR = "Clear the board", "판 비우기";
    START = "Starting position", "처음 배치";
    PUT = "Put or remove", "놓기, 치우기";
    FINISH = "Done", "완료";
    PIECE = "Piece", "기물";
    HELP = "KQRBNP and kqrbnp put a piece down. Go right, off the board, to reach this list.",
        "백은 KQRBNP, 흑은 kqrbnp를 눌러도 됩니다. 판의 오른쪽 끝을 넘으면 이 목록입니다.";
}

actions! {
    pub enum Act {
        Up => common::UP,
        Down => common::DOWN,
        Left => common::LEFT,
        Right => common::RIGHT,
        Confirm => Binding::like(&common::CONFIRM, PUT),
        Next => Binding::like(&common::NEXT, Text::new("Next piece", "다음 기물")),
        Previous => Binding::like(&common::PREVIOUS, Text::new("Previous piece", "이전 기물")),
        Erase => common::ERASE,
        Done => Binding::like(&chess::SET_UP_POSITION, DONE),
        Flip => chess::FLIP,
        Back => common::BACK,
    }
}

#[derive(Clone, Copy)]
enum Row {
    Done,
    Turn,
    Right(usize),
    EnPassant,
    Clear,
    Start,
}

const ROWS: [Row; 9] = {
    use Row::*;
    [Done, Turn, Right(0), Right(1), Right(2), Right(3), EnPassant, Clear, Start]
};

pub struct SetupBoard {
    pieces: [Option<Piece>; 64],
    turn: Color,
    /// Asked for, in the order of [`RIGHTS`]. Those that the pieces rule out do not hold.
    castling: [bool; 4],
    en_passant: Option<Square>,
    chess960: bool,
    near: Color,
    cursor: Square,
    /// The piece that Enter or a click puts down, among [`PIECES`].
    held: usize,
    list: List,
    is_in_list: bool,
    inbox: Inbox<Position>,
}

impl SetupBoard {
    pub fn new(Reach { position, near, chess960, .. }: Reach, inbox: &Inbox<Position>) -> Self {
        let mut board = Self {
            pieces: [None; 64],
            turn: Color::White,
            castling: [false; 4],
            en_passant: None,
            chess960,
            near,
            cursor: Square::new(4, 3),
            held: 0,
            list: List::default(),
            is_in_list: false,
            inbox: inbox.clone(),
        };
        board.copy(&position);
        board
    }

    fn copy(&mut self, position: &Position) {
        (self.pieces, self.turn) = (position.placement(), position.turn());
        (self.castling, self.en_passant) = (position.castling_rights(), position.en_passant());
    }

    fn position(&self, en_passant: Option<Square>) -> Result<Position, FenError> {
        let letters = |rank: &[Option<Piece>]| {
            rank.iter().map(|piece| piece.map_or('1', Piece::letter)).collect()
        };
        let ranks: Vec<String> = self.pieces.chunks(8).rev().map(letters).collect();
        let rights: String = RIGHTS
            .iter()
            .zip(self.castling)
            .map(|(right, holds)| if holds { *right } else { '-' })
            .collect();
        let passed = en_passant.map_or("-".to_owned(), |square| square.to_string());
        let fen = format!("{} {} {rights} {passed}", ranks.join("/"), self.turn.pick('w', 'b'));
        Position::from_fen(&fen, self.chess960)
    }

    /// The same piece again takes it away.
    fn put(&mut self) {
        let (there, held) = (&mut self.pieces[self.cursor.index()], piece(self.held));
        *there = (*there != Some(held)).then_some(held);
    }

    fn finish(&self, cx: &mut Context) -> Flow {
        match self.position(self.en_passant) {
            Ok(position) => return Flow::Reply(self.inbox.reply(position)),
            Err(why) => cx.refuse(why.into()),
        }
        Flow::Stay
    }

    fn choose(&mut self, cx: &mut Context) -> Flow {
        match ROWS[self.list.selected] {
            Row::Done => return self.finish(cx),
            Row::Turn => self.turn = !self.turn,
            Row::Right(right) => self.castling[right] ^= true,
            Row::EnPassant => {
                let first = self.en_passant.map_or(0, |square| square.file() + 1);
                let mut squares = (first..8).map(|file| Square::new(file, self.turn.pick(5, 2)));
                self.en_passant =
                    squares.find_map(|square| self.position(Some(square)).ok()?.en_passant());
            }
            Row::Clear => (self.pieces, self.is_in_list) = ([None; 64], false),
            Row::Start => self.copy(&Position::standard()),
        }
        Flow::Stay
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context) -> Flow {
        self.held = pointer.clicked(SUPPLY).unwrap_or(self.held);
        let Some(square) = pointer.over(SQUARE).map(Square::from_index) else {
            return if self.list.point(pointer, ROWS.len()) { self.choose(cx) } else { Flow::Stay };
        };
        match pointer.gesture {
            Gesture::Press => {
                (self.cursor, self.is_in_list) = (square, false);
                self.put();
            }
            Gesture::RightPress => self.pieces[square.index()] = None,
            _ => {}
        }
        Flow::Stay
    }

    fn steer(&mut self, right: i8, up: i8) {
        let next = steer(self.cursor, right, up, self.near);
        if self.is_in_list {
            self.list.step((-up).into(), ROWS.len());
            self.is_in_list = right >= 0;
        } else {
            (self.is_in_list, self.cursor) = (right > 0 && next == self.cursor, next);
        }
    }

    fn label(&self, row: Row, position: Option<&Position>, canvas: &Canvas) -> Text {
        match row {
            Row::Done => DONE,
            Row::Turn => TO_MOVE.with(&[&self.turn.name()]),
            Row::Right(right) => {
                let holds = position.map_or(self.castling, Position::castling_rights)[right];
                let tick = if holds { canvas.look.glyph(glyph::CHECK) } else { " " };
                let right =
                    CASTLING.with(&[&Color::BOTH[right / 2].name(), &["O-O", "O-O-O"][right % 2]]);
                Text::join(&[Text::plain(format!("[{tick}]")), right], " ")
            }
            Row::EnPassant => match position.and_then(Position::en_passant) {
                Some(square) => EN_PASSANT.with(&[&square]),
                None => EN_PASSANT.with(&[&"-"]),
            },
            Row::Clear => CLEAR,
            Row::Start => START,
        }
    }

    /// Returns the room below.
    fn draw_supply(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let rows = if canvas.look.has_pixels() && area.width >= 36 && area.height >= 24 {
            player::TRAY_ROWS
        } else {
            1
        };
        let width = area.width / 6;
        for index in 0..PIECES.len() {
            let (x, y) = (area.x + width * (index % 6) as u16, area.y + rows * (index / 6) as u16);
            let place = Rect::new(x, y, width, rows);
            player::draw_on_tray(canvas, place, piece(index), index == self.held);
            canvas.spot(place, SUPPLY, index);
        }
        layout::split_top(area, 2 * rows + 1).1
    }
}

impl Screen for SetupBoard {
    type Action = Act;

    fn title(&self) -> Text {
        SET_UP
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (look, stage, position) =
            (canvas.look, Stage::new(area), self.position(self.en_passant));
        let cursor = (!self.is_in_list).then_some(self.cursor);
        Board { cursor, ..Board::of_pieces(self.pieces, self.near) }.draw(
            canvas,
            stage.board,
            stage.scale,
        );
        let (rows, rest) =
            layout::split_top(self.draw_supply(canvas, stage.side), ROWS.len() as u16);
        let labels = ROWS.map(|row| look.say(self.label(row, position.as_ref().ok(), canvas)));
        self.list.draw(canvas, rows, ROWS.len(), |canvas, row, index| {
            canvas.line(row, Line::raw(&*labels[index]))
        });
        if !self.is_in_list {
            let row = layout::row(rows, self.list.selected as u16);
            canvas.fill(row, look.theme.base);
            canvas.line(layout::inset(row, 2, 0), &*labels[self.list.selected]);
        }
        let (note, style) = position.map_or_else(
            |why| (why.into(), look.theme.ink(Hue::Orange)),
            |_| (HELP, look.theme.dim),
        );
        canvas.paragraph(layout::inset(rest, 1, 1), &look.say(note), style);
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match event {
            Event::Act(Act::Left) => self.steer(-1, 0),
            Event::Act(Act::Right) => self.steer(1, 0),
            Event::Act(Act::Up) => self.steer(0, 1),
            Event::Act(Act::Down) => self.steer(0, -1),
            Event::Act(Act::Confirm) if self.is_in_list => return self.choose(cx),
            Event::Act(Act::Confirm) => self.put(),
            Event::Act(Act::Next) => self.held = cycle(self.held, 1, PIECES.len()),
            Event::Act(Act::Previous) => self.held = cycle(self.held, -1, PIECES.len()),
            Event::Act(Act::Erase) => self.pieces[self.cursor.index()] = None,
            Event::Act(Act::Flip) => self.near = !self.near,
            Event::Act(Act::Done) => return self.finish(cx),
            Event::Act(Act::Back) => return Flow::Pop,
            Event::Char(typed) if let Some(held) = PIECES.find(typed) => {
                (self.held, self.is_in_list) = (held, false);
                self.put();
            }
            Event::Paste(text) => match Position::from_fen(&text, self.chess960) {
                Ok(position) => self.copy(&position),
                Err(why) => cx.refuse(why.into()),
            },
            Event::Pointer(pointer) => return self.point(pointer, cx),
            _ => {}
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![
            Prompt::group([Act::Left, Act::Up, Act::Down, Act::Right], MOVE),
            Prompt::new(Act::Confirm, if self.is_in_list { SELECT } else { PUT }),
            Prompt::new(Act::Next, PIECE),
            Prompt::new(Act::Done, FINISH),
            Prompt::new(Act::Back, CANCEL),
        ]
    }

    fn wants_char(&self, typed: char) -> bool {
        PIECES.contains(typed)
    }
}

fn piece(index: usize) -> Piece {
    Piece { color: Color::BOTH[index / 6], role: Role::ALL[5 - index % 6] }
}
