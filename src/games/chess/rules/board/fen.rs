//! FEN: read as people paste it, written as the standard has it.

use super::{Bitboard, Color, Position, Role, Square, Wing};

const LONGEST: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FenError {
    TooLong { most: usize },
    RankCount(usize),
    RankWidth(u8),
    NotAPiece(char),
    BadTurn(String),
    BadCastling(char),
    BadEnPassant(String),
    BadCounter(String),
    KingCount(Color, u32),
    BackRankPawn(Square),
    WaitingInCheck(Color),
}

impl Position {
    /// Fields after the first may be left out. Rights that cannot hold are dropped; without
    /// `chess960` castling needs the king and the rook on their usual squares.
    pub fn from_fen(fen: &str, chess960: bool) -> Result<Self, FenError> {
        let untagged = fen.trim().strip_prefix("[FEN").and_then(|rest| rest.strip_suffix(']'));
        let fen = untagged.unwrap_or(fen).trim().trim_matches(['"', '\'', '\u{feff}']);
        if fen.len() > LONGEST {
            return Err(FenError::TooLong { most: LONGEST });
        }
        // A web address has underscores for spaces.
        let mut fields =
            fen.split(|c: char| c.is_whitespace() || c == '_').filter(|f| !f.is_empty());
        let mut position = Self::EMPTY;
        position.read_pieces(fields.next().unwrap_or_default())?;
        position.turn = match fields.next().unwrap_or("w") {
            "w" | "W" => Color::White,
            "b" | "B" => Color::Black,
            other => return Err(FenError::BadTurn(other.into())),
        };
        position.check_pieces()?;
        for letter in fields.next().unwrap_or_default().chars().filter(|c| !is_dash(*c)) {
            position.read_castling(letter, chess960)?;
        }
        if let Some(name) = fields.next().filter(|field| !field.chars().all(is_dash)) {
            let square = Square::parse(name).ok_or_else(|| FenError::BadEnPassant(name.into()))?;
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

    /// White's short and long, then Black's.
    pub fn castling_rights(&self) -> [bool; 4] {
        let wing = |index: usize| [Wing::King, Wing::Queen][index % 2];
        std::array::from_fn(|index| {
            self.castling_rook(Color::BOTH[index / 2], wing(index)).is_some()
        })
    }

    /// Where a pawn can be taken in passing.
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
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

    fn read_pieces(&mut self, field: &str) -> Result<(), FenError> {
        let ranks: Vec<&str> = field.split_terminator('/').collect();
        if ranks.len() != 8 {
            return Err(FenError::RankCount(ranks.len()));
        }
        for (rank, letters) in (0..8).rev().zip(ranks) {
            let mut file = 0;
            for letter in letters.chars() {
                if let Some(gap) = letter.to_digit(10) {
                    file += gap;
                    continue;
                }
                let role = Role::from_letter(letter).ok_or(FenError::NotAPiece(letter))?;
                let side = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
                self.toggle(side, role, Square::new(file as u8, rank));
                file += 1;
            }
            if file != 8 {
                return Err(FenError::RankWidth(rank + 1));
            }
        }
        Ok(())
    }

    fn check_pieces(&self) -> Result<(), FenError> {
        for side in Color::BOTH {
            let kings = self.pieces(side, Role::King).len();
            if kings != 1 {
                return Err(FenError::KingCount(side, kings));
            }
        }
        if let Some(pawn) = (self.role(Role::Pawn) & Bitboard::BACK_RANKS).first() {
            return Err(FenError::BackRankPawn(pawn));
        }
        if self.attackers(self.king(!self.turn), self.turn, self.occupied()).any() {
            return Err(FenError::WaitingInCheck(!self.turn));
        }
        Ok(())
    }

    fn read_castling(&mut self, letter: char, chess960: bool) -> Result<(), FenError> {
        let side = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        let rook = match letter.to_ascii_lowercase() {
            'k' => self.outermost_rook(side, Wing::King),
            'q' => self.outermost_rook(side, Wing::Queen),
            file @ 'a'..='h' => Some(Square::new(file as u8 - b'a', side.back_rank())),
            _ => return Err(FenError::BadCastling(letter)),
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

fn number(field: &str) -> Result<u32, FenError> {
    match field.trim_end_matches(';') {
        "-" => Ok(0),
        digits => digits.parse().map_err(|_| FenError::BadCounter(field.into())),
    }
}
