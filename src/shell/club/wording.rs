//! Rooms, offers and results in words.

use crate::club::link::Status;
use crate::club::name::Name;
use crate::club::protocol::Listing;
use crate::club::room::{Merit, Room, Stage};
use crate::contract::club::{Offer, Pace};
use crate::shell::games;
use crate::shell::score::{self, MOVES};
use crate::store::records::{Score, Verdict};
use crate::text::{Text, format, texts};

texts! {
    pub CLUB = "Club", "동호회";
    pub IN_CLUB = "Club: {0}", "동호회: {0}";
    pub CLUB_RANKING = "Club ranking", "동호회 순위";
    pub STANDINGS = "Standings", "순위 보기";
    pub HOST_AWAY = "The host is away", "동호회 연결 끊김";
    pub WITH_HELP = "With help", "도움 받음";
    pub DECLINE = "Decline", "거절";
    pub ACCEPT = "Accept", "수락";
    pub RACE = "{0} race", "{0} 경주";
    CONNECTING = "Connecting...", "연결하는 중...";
    RETRYING = "{0}. Trying again; solo play works as ever.", "{0}. 다시 시도하는 중이며, 혼자 하는 놀이는 그대로 됩니다.";
    BY_POST = "no clock", "시간제한 없음";
    CHALLENGES = "{0} challenges you: {1}", "{0} 님의 도전: {1}";
    CHALLENGED = "{1}: waiting for {0}", "{1}: {0} 님을 기다리는 중";
    WAITING = "{0}: waiting for players", "{0}: 참가자를 기다리는 중";
    YOUR_MOVE = "Your move against {0}", "{0} 님과의 대국, 내 차례";
    THEIR_MOVE = "{0} is to move", "{0} 님이 둘 차례";
    WON = "You beat {0} in {1}", "{0} 님에게 {1} 만에 승리";
    LOST = "You lost to {0} in {1}", "{0} 님에게 {1} 만에 패배";
    DREW = "You drew with {0} in {1}", "{0} 님과 {1} 만에 무승부";
    RACE_IS_ON = "{0}: it is on!", "{0}: 진행 중!";
    RACE_RESULT = "{0}: standings", "{0}: 순위";
    JOIN = "Join {0}: {1}", "{0} 님의 판에 참가: {1}";
    WATCH = "Watch {0}: {1}", "관전 {0}: {1}";
    OFFERS_DRAW = "{0} offers a draw", "{0} 님이 무승부를 제안합니다";
    ASKS_TAKEBACK = "{0} asks to take a move back", "{0} 님이 무르기를 청합니다";
    OFFERS_REMATCH = "{0} offers a rematch", "{0} 님이 재대국을 제안합니다";
    POINTS = "{0} {0|point|points}", "{0}점";
    NOT_WON = "Not won", "실패";
}

/// Nothing while all is well.
pub fn status(status: &Status) -> Option<Text> {
    match status {
        Status::Online(_) => None,
        Status::Connecting => Some(CONNECTING),
        Status::Away(reason) => Some(RETRYING.with(&[reason])),
        Status::Barred(reason) => Some(reason.clone()),
    }
}

pub fn pace(pace: Option<Pace>) -> Text {
    pace.map_or(BY_POST, |pace| {
        let minutes = f32::from(pace.seconds) / 60.0;
        Text::plain(format!("{}+{}", (minutes * 100.0).round() / 100.0, pace.increment))
    })
}

/// "Chess, 5+0" or "Crossword race".
pub fn contest(game: &str, clock: Option<Pace>) -> Text {
    match games::find(game) {
        Some(kind) if kind.in_club().is_duel() => {
            Text::join(&[kind.info().title.clone(), pace(clock)], ", ")
        }
        Some(kind) => RACE.with(&[&kind.info().title]),
        None => Text::plain(game),
    }
}

pub fn own_room(room: &Room, own: &Name) -> Text {
    let other = other(room, own);
    match &room.stage {
        Stage::Waiting { pace, guest } => match (contest(&room.game, *pace), guest) {
            (what, Some(guest)) if guest == own => CHALLENGES.with(&[&other, &what]),
            (what, Some(_)) => CHALLENGED.with(&[&other, &what]),
            (what, None) => WAITING.with(&[&what]),
        },
        Stage::Duel(duel) => {
            let line = match duel.bout.end.map(|end| end.winner) {
                None if room.awaits(own) => return YOUR_MOVE.with(&[&other]),
                None => return THEIR_MOVE.with(&[&other]),
                Some(None) => DREW,
                Some(winner) if winner == room.seat(own) => WON,
                Some(_) => LOST,
            };
            line.with(&[&other, &MOVES.with(&[&duel.bout.moves.len().div_ceil(2)])])
        }
        _ if room.awaits(own) => RACE_IS_ON.with(&[&contest(&room.game, None)]),
        _ => RACE_RESULT.with(&[&contest(&room.game, None)]),
    }
}

pub fn listing(listing: &Listing) -> Text {
    let names: Vec<String> = listing.players.iter().take(3).map(Name::to_string).collect();
    let line = if listing.has_begun { WATCH } else { JOIN };
    line.with(&[&names.join(", "), &contest(&listing.game, listing.pace)])
}

pub fn offer(room: &Room, own: &Name) -> Option<Text> {
    let line = match room.offer_to(own)? {
        Offer::Draw => OFFERS_DRAW,
        Offer::Takeback => ASKS_TAKEBACK,
        Offer::Rematch => OFFERS_REMATCH,
    };
    Some(line.with(&[&other(room, own)]))
}

pub fn merit(merit: Merit) -> Text {
    match merit.score {
        Score::Points(points) => POINTS.with(&[&format::thousands(points)]),
        Score::Percent(_) => score::shown(merit.score),
        _ if merit.verdict <= Verdict::Drawn => NOT_WON,
        other => score::shown(other),
    }
}

fn other(room: &Room, own: &Name) -> String {
    room.party().find(|name| *name != own).map(Name::to_string).unwrap_or_default()
}
