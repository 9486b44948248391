//! FEN: read as people paste it, written as the standard has it.

use super::{Bitboard, Color, Position, Role, Square, Wing};
use crate::text::{Text, texts};

const LONGEST: usize = 256;

texts! {
    TOO_LONG = "a FEN has at most {0} characters", "FEN은 {0}자를 넘을 수 없습니다";
    RANK_COUNT = "a FEN has 8 ranks, and this has {0}", "FEN의 랭크는 8개여야 하는데 {0}개입니다";
    RANK_WIDTH = "rank {0} does not have 8 squares", "{0}랭크가 8칸이 아닙니다";
    NOT_A_PIECE = "\"{0}\" is not a piece", "\"{0}\": 기물이 아닙니다";
    BAD_TURN = "the side to move is w or b, not \"{0}\"", "둘 차례는 \"{0}\" 대신 w나 b여야 합니다";
    BAD_CASTLING = "\"{0}\" is not a castling right", "\"{0}\": 캐슬링 권리가 아닙니다";
    BAD_EN_PASSANT = "\"{0}\" is not an en passant square", "\"{0}\": 앙파상 칸이 아닙니다";
    BAD_COUNTER = "\"{0}\" is not a move counter", "\"{0}\": 수 번호가 아닙니다";
    KING_COUNT = "{0} must have one king, and has {1}", "{0}의 킹은 하나여야 하는데 {1}개입니다";
    BACK_RANK_PAWN = "the pawn on {0} is on a back rank", "{0} 폰이 맨 끝 랭크에 있습니다";
    WAITING_IN_CHECK = "{0} is in check, but it is not their move", "둘 차례가 아닌 {0}이 체크 상태입니다";
}

impl Position {
    /// Fields after the first may be left out. Rights that cannot hold are dropped; without
    /// `chess960` castling needs the king and the rook on their usual squares.
    pub fn from_fen(fen: &str, chess960: bool) -> Result<Self, Text> {
        let untagged = fen.trim().strip_prefix("[FEN").and_then(|rest| rest.strip_suffix(']'));
        let fen = untagged.unwrap_or(fen).trim().trim_matches(['"', '\'', '\u{feff}']);
        if fen.len() > LONGEST {
            return Err(TOO_LONG.with(&[&LONGEST]));
        }
        // A web address has underscores for spaces.
        let mut fields =
            fen.split(|c: char| c.is_whitespace() || c == '_').filter(|f| !f.is_empty());
        let mut position = Self::EMPTY;
        position.read_pieces(fields.next().unwrap_or_default())?;
        position.turn = match fields.next().unwrap_or("w") {
            "w" | "W" => Color::White,
            "b" | "B" => Color::Black,
            other => return Err(BAD_TURN.with(&[&other])),
        };
        position.check_pieces()?;
        for letter in fields.next().unwrap_or_default().chars().filter(|c| !is_dash(*c)) {
            position.read_castling(letter, chess960)?;
        }
        if let Some(name) = fields.next().filter(|field| !field.chars().all(is_dash)) {
            let square = Square::parse(name).ok_or_else(|| BAD_EN_PASSANT.with(&[&name]))?;
            position.en_passant = Some(square).filter(|square| position.was_skipped(*square));
        }
        // An EPD has operations here instead, each ended by a semicolon.
        let mut counters = fields.take_while(|field| !fen.contains(';') || number(field).is_ok());
        let quiet_plies = counters.next().map_or(Ok(0), number)?;
        position.quiet_plies = u16::try_from(quiet_plies).unwrap_or(u16::MAX);
        position.move_number = counters.next().map_or(Ok(1), number)?.max(1);
        position.survey();
        Ok(position)
    }

    /// Castling rights are X-FEN: a file's letter only where K or Q would mean another rook.
    pub fn fen(&self) -> String {
        let ranks: Vec<String> = (0..8).rev().map(|rank| self.write_rank(rank)).collect();
        let mut rights = String::new();
        for side in Color::BOTH {
            for (wing, usual) in [(Wing::King, 'k'), (Wing::Queen, 'q')] {
                if let Some(rook) = self.castling_rook(side, wing) {
                    let is_outermost = self.outermost_rook(side, wing) == Some(rook);
                    let letter = if is_outermost { usual } else { rook.file_letter() };
                    rights.push(side.pick(letter.to_ascii_uppercase(), letter));
                }
            }
        }
        format!(
            "{} {} {} {} {} {}",
            ranks.join("/"),
            self.turn.pick('w', 'b'),
            if rights.is_empty() { "-" } else { &rights },
            self.en_passant.map_or("-".to_owned(), |square| square.to_string()),
            self.quiet_plies,
            self.move_number
        )
    }

    pub(super) fn castling_rook(&self, side: Color, wing: Wing) -> Option<Square> {
        let mut rooks = (self.castling & self.side(side)).into_iter();
        rooks.find(|rook| Wing::of(self.king(side), *rook) == wing)
    }

    fn outermost_rook(&self, side: Color, wing: Wing) -> Option<Square> {
        let rooks = (self.pieces(side, Role::Rook) & Bitboard::rank(side.back_rank())).into_iter();
        let king = self.king(side);
        rooks.filter(|rook| Wing::of(king, *rook) == wing).max_by_key(|rook| rook.distance(king))
    }

    fn write_rank(&self, rank: u8) -> String {
        let letter = |square| self.piece_at(square).map_or('1', |piece| piece.letter());
        let letters: String = Bitboard::rank(rank).into_iter().map(letter).collect();
        (2..=8).rev().fold(letters, |text, run| text.replace(&"1".repeat(run), &run.to_string()))
    }

    fn read_pieces(&mut self, field: &str) -> Result<(), Text> {
        let ranks: Vec<&str> = field.split_terminator('/').collect();
        if ranks.len() != 8 {
            return Err(RANK_COUNT.with(&[&ranks.len()]));
        }
        for (rank, letters) in (0..8).rev().zip(ranks) {
            let mut file = 0;
            for letter in letters.chars() {
                if let Some(gap) = letter.to_digit(10) {
                    file += gap;
                    continue;
                }
                let role = Role::from_letter(letter).ok_or_else(|| NOT_A_PIECE.with(&[&letter]))?;
                let side = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
                self.toggle(side, role, Square::new(file as u8, rank));
                file += 1;
            }
            if file != 8 {
                return Err(RANK_WIDTH.with(&[&(rank + 1)]));
            }
        }
        Ok(())
    }

    fn check_pieces(&self) -> Result<(), Text> {
        for side in Color::BOTH {
            let kings = self.pieces(side, Role::King).len();
            if kings != 1 {
                return Err(KING_COUNT.with(&[&side.name(), &kings]));
            }
        }
        if let Some(pawn) = (self.role(Role::Pawn) & Bitboard::BACK_RANKS).first() {
            return Err(BACK_RANK_PAWN.with(&[&pawn.to_string()]));
        }
        match self.attackers(self.king(!self.turn), self.turn, self.occupied()).any() {
            true => Err(WAITING_IN_CHECK.with(&[&(!self.turn).name()])),
            false => Ok(()),
        }
    }

    fn read_castling(&mut self, letter: char, chess960: bool) -> Result<(), Text> {
        let side = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        let rook = match letter.to_ascii_lowercase() {
            'k' => self.outermost_rook(side, Wing::King),
            'q' => self.outermost_rook(side, Wing::Queen),
            file @ 'a'..='h' => Some(Square::new(file as u8 - b'a', side.back_rank())),
            _ => return Err(BAD_CASTLING.with(&[&letter])),
        };
        let king = self.king(side);
        let holds = |rook: &Square| {
            king.rank() == side.back_rank()
                && self.pieces(side, Role::Rook).has(*rook)
                && self.castling_rook(side, Wing::of(king, *rook)).is_none()
                && (chess960 || (king.file() == 4 && matches!(rook.file(), 0 | 7)))
        };
        self.castling |= rook.filter(holds).map_or(Bitboard::EMPTY, Bitboard::of);
        Ok(())
    }

    /// Whether a pawn can just have passed over `square`.
    fn was_skipped(&self, square: Square) -> bool {
        let (from, to) = (square.offset(self.turn.forward()), square.offset(-self.turn.forward()));
        square.rank_for(self.turn) == 5
            && self.pieces(!self.turn, Role::Pawn).has(to)
            && (self.occupied() & (Bitboard::of(square) | Bitboard::of(from))).is_empty()
    }
}

/// Word processors turn hyphens into dashes.
fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '\u{2013}' | '\u{2014}')
}

fn number(field: &str) -> Result<u32, Text> {
    match field.trim_end_matches(';') {
        "-" => Ok(0),
        digits => digits.parse().map_err(|_| BAD_COUNTER.with(&[&field])),
    }
}
