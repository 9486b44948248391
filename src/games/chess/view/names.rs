//! What the players and the result of a game are called.

use crate::games::chess::pgn::Record;
use crate::games::chess::progress::Notes;
use crate::games::chess::rules::{Color, Contest, Mode};
use crate::games::chess::view::wording;
use crate::text::{Text, texts};

texts! {
    YOU = "You", "나";
}

pub fn player(contest: &Contest, notes: &Notes, side: Color) -> Text {
    match contest.setup().mode {
        Mode::Club { ref names, .. } => Text::plain(side.pick(&names[0], &names[1])),
        _ if contest.player() == Some(side) => YOU,
        Mode::Computer { .. } if let Some(name) = &notes.engine_name => Text::plain(name),
        Mode::Computer { .. } if notes.outside_engine => wording::OUTSIDE_ENGINE,
        Mode::Computer { opponent, .. } => wording::opponent(opponent),
        _ => side.name(),
    }
}

/// With the rating, if the tags have one.
pub fn recorded(record: &Record, side: Color) -> Text {
    let [name, rating] =
        side.pick(["White", "WhiteElo"], ["Black", "BlackElo"]).map(|tag| record.tag(tag));
    let name = name.map_or(side.name(), Text::plain);
    rating.map_or(name.clone(), |rating| Text::join(&[name, Text::plain(rating)], " "))
}

/// Of a game that is over.
pub fn result(contest: &Contest) -> Text {
    contest.ending().map(wording::ending).unwrap_or_default()
}
