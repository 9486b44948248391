//! A score in words.

use std::time::Duration;

use crate::store::records::Score;
use crate::text::{Text, format, texts};

texts! {
    pub MOVES = "{0} {0|move|moves}", "{0}수";
    FINISHED = "Finished", "완료";
}

pub fn shown(score: Score) -> Text {
    match score {
        Score::Points(points) => Text::plain(format::thousands(points)),
        Score::Percent(share) => Text::plain(format!("{share}%")),
        Score::Milliseconds(time) => Text::plain(format::stopwatch(Duration::from_millis(time))),
        Score::Moves(moves) => MOVES.with(&[&moves]),
        Score::Unranked => FINISHED,
    }
}
