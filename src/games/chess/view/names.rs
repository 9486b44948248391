//! What the players and the result of a game are called.

use crate::games::chess::board::Color;
use crate::games::chess::results::Notes;
use crate::games::chess::rules::Mode;
use crate::games::chess::table::Table;
use crate::games::chess::words;
use crate::text::{Text, texts};

texts! {
    YOU = "You", "나";
    WINS = "{0} won", "{0} 승리";
    DRAWN = "Drawn", "무승부";
    UNFINISHED = "No result", "결과 없음";
}

pub fn player(table: &Table, notes: Notes, side: Color) -> Text {
    let from_file = table.record().and_then(|record| record.tag(side.pick("White", "Black")));
    match table.setup().mode {
        _ if table.player() == Some(side) => YOU,
        Mode::Computer { .. } if notes.outside_engine => words::OUTSIDE_ENGINE,
        Mode::Computer { level, .. } => words::opponent(level),
        _ => from_file.map_or(side.name(), Text::plain),
    }
}

/// Of a game that is over.
pub fn result(table: &Table) -> Text {
    match (table.ending(), table.record().map(|record| record.result())) {
        (Some(ending), _) => words::ending(ending),
        (_, Some("1-0")) => WINS.with(&[&Color::White.name()]),
        (_, Some("0-1")) => WINS.with(&[&Color::Black.name()]),
        (_, Some("1/2-1/2")) => DRAWN,
        _ => UNFINISHED,
    }
}
