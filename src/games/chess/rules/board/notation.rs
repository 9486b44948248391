//! Moves as people write them: SAN, long algebraic and coordinates.

use super::{Move, MoveError, Position, Role, Square, Wing, refusal};

const LONGEST: usize = 24;
/// Captures, checks and the like, which the board knows better.
const NOISE: &str = "xX×:-−=/+#†‡!?() \u{fe0e}\u{fe0f}";
const FIGURINES: &str = "♙♘♗♖♕♔♟♞♝♜♛♚";

/// What a written move says, before the board is asked.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    pub role: Option<Role>,
    pub file: Option<u8>,
    pub rank: Option<u8>,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl Pattern {
    /// `rest` is in lower case, with no piece letter before it and no punctuation.
    fn read(role: Option<Role>, rest: &str) -> Option<Self> {
        let promotion = rest.chars().last().and_then(Role::from_letter);
        let squares = &rest[..rest.len() - usize::from(promotion.is_some())];
        let (origin, to) = squares.split_at_checked(squares.len().checked_sub(2)?)?;
        let (file, rank) = match *origin.as_bytes() {
            [] => (None, None),
            [file @ b'a'..=b'h'] => (Some(file - b'a'), None),
            [rank @ b'1'..=b'8'] => (None, Some(rank - b'1')),
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => (Some(file - b'a'), Some(rank - b'1')),
            _ => return None,
        };
        let role = role.or((file.is_none() || rank.is_none()).then_some(Role::Pawn));
        let to = Square::parse(to)?;
        let file = file.or((role == Some(Role::Pawn)).then_some(to.file()));
        Some(Self { role, file, rank, to, promotion })
    }

    pub fn starts_at(&self, position: &Position, from: Square) -> bool {
        self.role.is_none_or(|role| position.role_at(from) == Some(role))
            && self.file.is_none_or(|file| file == from.file())
            && self.rank.is_none_or(|rank| rank == from.rank())
    }
}

impl Position {
    /// `12.` before a move of White's, and `12...` before one of Black's.
    pub fn number_label(&self) -> String {
        format!("{}{}", self.move_number, self.turn.pick(".", "..."))
    }

    /// A legal move for UCI, where standard castling is the king's two-square step.
    pub fn uci(&self, step: Move, chess960: bool) -> String {
        if chess960 { step } else { Move { to: self.landing(step), ..step } }.to_string()
    }

    /// Legal moves of standard chess, one after another, for UCI.
    pub fn uci_line(mut self, moves: &[Move]) -> Vec<String> {
        let write = |step: &Move| {
            let next = self.after(*step);
            std::mem::replace(&mut self, next).uci(*step, false)
        };
        moves.iter().map(write).collect()
    }

    /// The legal move that `written` means, or why there is none.
    pub fn read_move(&self, written: &str) -> Result<Move, MoveError> {
        let not_a_move = || MoveError::NotAMove(written.chars().take(LONGEST).collect());
        let bare = written.trim().replace("e.p.", "").replace("e.p", "");
        let is_noise = |c: &char| matches!(c, '\u{2010}'..='\u{2015}') || NOISE.contains(*c);
        let mut text: String =
            bare.chars().take(LONGEST).filter(|c| !is_noise(c)).map(spell_figurine).collect();
        if text.ends_with("3ep") || text.ends_with("6ep") {
            text.truncate(text.len() - 2);
        }
        let lower = text.to_ascii_lowercase();
        match lower.as_str() {
            _ if !text.is_ascii() || written.trim().len() > LONGEST => return Err(not_a_move()),
            "oo" | "00" => return self.castle(Wing::King),
            "ooo" | "000" => return self.castle(Wing::Queen),
            _ => {}
        }
        let role = text.chars().next().and_then(Role::from_letter);
        let of_piece = role.and_then(|role| Pattern::read(Some(role), &lower[1..]));
        let of_pawn = Pattern::read(None, &lower);
        // A "b" may be the file or the bishop: its case says which to try first.
        let readings =
            if text.starts_with('B') { [of_piece, of_pawn] } else { [of_pawn, of_piece] };
        let mut readings = readings.into_iter().flatten();
        let likeliest = readings.next().ok_or_else(not_a_move)?;
        // "Bxc3" in proper case is never the pawn's capture.
        let is_exact = text.starts_with('B') && written.contains(|c: char| c.is_ascii_lowercase());
        let fallback = readings.find(|other| !self.matching(*other).is_empty());
        let is_settled = is_exact || !self.matching(likeliest).is_empty();
        self.resolve(if is_settled { likeliest } else { fallback.unwrap_or(likeliest) })
    }

    /// The legal moves between two squares: one, or four promotions. Otherwise why there is none.
    pub fn moves_between(&self, from: Square, to: Square) -> Result<Vec<Move>, MoveError> {
        let (file, rank) = (Some(from.file()), Some(from.rank()));
        self.candidates(Pattern { role: None, file, rank, to, promotion: None })
    }

    pub(super) fn castle(&self, wing: Wing) -> Result<Move, MoveError> {
        let rook = self.castling_rook(self.turn, wing);
        let step = rook.map(|rook| Move::new(self.king(self.turn), rook));
        step.filter(|step| self.is_legal(*step)).ok_or_else(|| refusal::of_castling(self, wing))
    }

    fn matching(&self, pattern: Pattern) -> Vec<Move> {
        let mut moves = self.moves();
        moves.retain(|step| {
            // A king's step of one square is never castling, even where castling lands there.
            let lands = self.landing(*step) == pattern.to && step.from.distance(pattern.to) > 1;
            (step.to == pattern.to || lands)
                && pattern.starts_at(self, step.from)
                && pattern.promotion.is_none_or(|role| step.promotion == Some(role))
        });
        moves
    }

    fn candidates(&self, pattern: Pattern) -> Result<Vec<Move>, MoveError> {
        let moves = self.matching(pattern);
        if moves.is_empty() { Err(refusal::of_pattern(self, pattern)) } else { Ok(moves) }
    }

    fn resolve(&self, pattern: Pattern) -> Result<Move, MoveError> {
        let moves = self.candidates(pattern)?;
        let first = moves[0];
        match moves.iter().find(|other| other.from != first.from) {
            Some(second) => Err(MoveError::Ambiguous(
                pattern.role.unwrap_or(Role::Pawn),
                [first, *second].map(|step| (self.san(step), step.from)),
            )),
            None if moves.len() > 1 => Err(MoveError::WhichPromotion(self.san(first))),
            None => Ok(first),
        }
    }
}

/// Russian books castle with their own letter O.
fn spell_figurine(symbol: char) -> char {
    if symbol == '\u{41e}' {
        return 'O';
    }
    let place = FIGURINES.chars().position(|figurine| !symbol.is_ascii() && figurine == symbol);
    place.map_or(symbol, |place| Role::ALL[place % 6].letter())
}
