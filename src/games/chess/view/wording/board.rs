//! Sides, pieces, and why a position or a move is refused.

use crate::games::chess::rules::{Color, FenError, MoveError, PieceOn, Refusal, Role, Square};
use crate::text::{Argument, Lang, Text, texts};

texts! {
    WHITE = "White", "백";
    BLACK = "Black", "흑";
    PAWN = "pawn", "폰";
    KNIGHT = "knight", "나이트";
    BISHOP = "bishop", "비숍";
    ROOK = "rook", "룩";
    QUEEN = "queen", "퀸";
    KING = "king", "킹";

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

    NOT_A_MOVE = "\"{0}\" is not a move like e4, Nf3, O-O or e2e4", "\"{0}\": e4, Nf3, O-O, e2e4처럼 적어 주세요";
    AMBIGUOUS = "{0} or {1}? The {2}s on {3} and {4} can both go there", "{3}, {4}의 {2} 모두 갈 수 있습니다: {0} 또는 {1}";
    WHICH_PROMOTION = "Name the piece to promote to, as in {0}", "{0}처럼 승격할 기물을 적어 주세요";
    PIECE_ON = "{0} on {1}", "{1} {0}";
    NO_SUCH_PIECE = "{0} has no such piece to move", "그렇게 움직일 {0}의 기물이 없습니다";
    OWN_PIECE = "Your own {0} is in the way", "내 {0}에 막혀 있습니다";
    NONE_REACHES = "No {0} can reach {1}", "어느 {0}도 {1}에 갈 수 없습니다";
    CANNOT_REACH = "The {0} cannot reach {1}", "{0}: {1}에는 갈 수 없습니다";
    PINNED = "The {0} is pinned to the king by the {1}", "{0}: {1}의 핀에 걸려 있습니다";
    IN_CHECK = "The king is in check from the {0}", "{0}의 체크부터 피해야 합니다";
    INTO_CHECK = "The king would be in check from the {0}", "그러면 {0}에게 체크를 당합니다";
    BAD_PROMOTION = "A pawn promotes on the last rank, to Q, R, B or N", "폰은 끝 랭크에서 Q, R, B, N으로만 승격합니다";
    NO_RIGHT = "No castling: the king or that rook has moved", "킹이나 룩이 움직인 뒤에는 캐슬링할 수 없습니다";
    OUT_OF_CHECK = "No castling while in check", "체크 상태에서는 캐슬링할 수 없습니다";
    BLOCKED = "No castling: the {0} is in the way", "{0}에 막혀 캐슬링할 수 없습니다";
    THROUGH_CHECK = "No castling: {0} is attacked", "{0} 칸이 공격받고 있어 캐슬링할 수 없습니다";
    PASS_IN_CHECK = "a null move leaves the king in check", "체크 상태에서는 차례를 넘길 수 없습니다";

    OVER = "the game is over", "대국이 끝났습니다";
    ILLEGAL = "{0} cannot be played", "{0}: 둘 수 없는 수입니다";
    BAD_PUZZLE = "a puzzle is a mate in 2 or 3", "퍼즐은 2수 또는 3수 메이트여야 합니다";
    TOO_LATE = "the puzzle has no moves left", "퍼즐에 남은 수가 없습니다";
    NO_MOVE = "Go to a move first", "먼저 수를 하나 골라 주세요";
    MAIN_LINE = "This is the main line already", "이미 주 수순입니다";
    NO_RECORD = "the recorded game is missing", "기보가 없습니다";
}

impl Color {
    pub fn name(self) -> Text {
        self.pick(WHITE, BLACK)
    }
}

impl Role {
    pub fn name(self) -> Text {
        [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING][self as usize].clone()
    }
}

impl Argument for Square {
    fn in_lang(&self, _: Lang) -> String {
        self.to_string()
    }
}

impl Argument for PieceOn {
    fn in_lang(&self, lang: Lang) -> String {
        PIECE_ON.with(&[&self.0.name(), &self.1]).in_lang(lang)
    }
}

impl From<FenError> for Text {
    fn from(error: FenError) -> Self {
        match error {
            FenError::TooLong { most } => TOO_LONG.with(&[&most]),
            FenError::RankCount(ranks) => RANK_COUNT.with(&[&ranks]),
            FenError::RankWidth(rank) => RANK_WIDTH.with(&[&rank]),
            FenError::NotAPiece(letter) => NOT_A_PIECE.with(&[&letter]),
            FenError::BadTurn(field) => BAD_TURN.with(&[&field]),
            FenError::BadCastling(letter) => BAD_CASTLING.with(&[&letter]),
            FenError::BadEnPassant(field) => BAD_EN_PASSANT.with(&[&field]),
            FenError::BadCounter(field) => BAD_COUNTER.with(&[&field]),
            FenError::KingCount(side, kings) => KING_COUNT.with(&[&side.name(), &kings]),
            FenError::BackRankPawn(square) => BACK_RANK_PAWN.with(&[&square]),
            FenError::WaitingInCheck(side) => WAITING_IN_CHECK.with(&[&side.name()]),
        }
    }
}

impl From<MoveError> for Text {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::NotAMove(written) => NOT_A_MOVE.with(&[&written]),
            MoveError::Ambiguous(role, [one, other]) => {
                AMBIGUOUS.with(&[&one.0, &other.0, &role.name(), &one.1, &other.1])
            }
            MoveError::WhichPromotion(example) => WHICH_PROMOTION.with(&[&example]),
            MoveError::NoSuchPiece(side) => NO_SUCH_PIECE.with(&[&side.name()]),
            MoveError::OwnPiece(piece) => OWN_PIECE.with(&[&piece]),
            MoveError::NoneReaches(role, to) => NONE_REACHES.with(&[&role.name(), &to]),
            MoveError::CannotReach(piece, to) => CANNOT_REACH.with(&[&piece, &to]),
            MoveError::Pinned { piece, by } => PINNED.with(&[&piece, &by]),
            MoveError::InCheck(by) => IN_CHECK.with(&[&by]),
            MoveError::IntoCheck(by) => INTO_CHECK.with(&[&by]),
            MoveError::BadPromotion => BAD_PROMOTION,
            MoveError::NoCastlingRight => NO_RIGHT,
            MoveError::CastlingOutOfCheck => OUT_OF_CHECK,
            MoveError::CastlingBlocked(by) => BLOCKED.with(&[&by]),
            MoveError::CastlingThroughCheck(square) => THROUGH_CHECK.with(&[&square]),
            MoveError::PassInCheck => PASS_IN_CHECK,
        }
    }
}

impl From<Refusal> for Text {
    fn from(error: Refusal) -> Self {
        match error {
            Refusal::Over => OVER,
            Refusal::Illegal(step) => ILLEGAL.with(&[&step.to_string()]),
            Refusal::BadPuzzle => BAD_PUZZLE,
            Refusal::TooLate => TOO_LATE,
            Refusal::Fen(why) => why.into(),
            Refusal::NoMove => NO_MOVE,
            Refusal::MainLine => MAIN_LINE,
            Refusal::NoRecord => NO_RECORD,
            Refusal::Record(why) => why.into(),
        }
    }
}
