//! What the players and the result of a game are called.

use crate::games::chess::progress::Notes;
use crate::games::chess::rules::{Color, Contest, Mode};
use crate::games::chess::view::wording;
use crate::text::{Text, texts};

texts! {
    YOU = "You", "나";
    WINS = "{0} won", "{0} 승리";
    DRAWN = "Drawn", "무승부";
    UNFINISHED = "No result", "결과 없음";
}

pub fn player(contest: &Contest, notes: &Notes, side: Color) -> Text {
    let from_file = contest.record().and_then(|record| record.tag(side.pick("White", "Black")));
    match contest.setup().mode {
        _ if contest.player() == Some(side) => YOU,
        Mode::Computer { .. } if let Some(name) = &notes.engine_name => Text::plain(name),
        Mode::Computer { .. } if notes.outside_engine => wording::OUTSIDE_ENGINE,
        Mode::Computer { opponent, .. } => wording::opponent(opponent),
        _ => from_file.map_or(side.name(), Text::plain),
    }
}

/// Of a game that is over.
pub fn result(contest: &Contest) -> Text {
    match (contest.ending(), contest.record().map(|record| record.result())) {
        (Some(ending), _) => wording::ending(ending),
        (_, Some("1-0")) => WINS.with(&[&Color::White.name()]),
        (_, Some("0-1")) => WINS.with(&[&Color::Black.name()]),
        (_, Some("1/2-1/2")) => DRAWN,
        _ => UNFINISHED,
    }
}
