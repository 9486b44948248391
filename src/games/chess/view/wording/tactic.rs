//! What is wrong with a tactics puzzle, or with an answer to it.

use crate::games::chess::rules::TacticError;
use crate::text::{Text, texts};

texts! {
    ILLEGAL = "\"{0}\" is not a legal move", "\"{0}\": 둘 수 없는 수입니다";
    NO_SOLUTION = "the moves must begin with the opponent's and end with the solver's, 60 at most",
        "수순은 상대의 수로 시작해 푸는 쪽의 수로 끝나야 하며, 60수까지입니다";
    WRONG = "{0} is not the solution", "{0}: 정답이 아닙니다";
    SOLVED = "The puzzle is solved", "이미 푼 퍼즐입니다";
}

impl From<TacticError> for Text {
    fn from(error: TacticError) -> Self {
        match error {
            TacticError::Fen(why) => why.into(),
            TacticError::Illegal(written) => ILLEGAL.with(&[&written]),
            TacticError::NoSolution => NO_SOLUTION,
            TacticError::Wrong(step) => WRONG.with(&[&step.to_string()]),
            TacticError::Solved => SOLVED,
        }
    }
}
