//! The lobby's list: what waits for the player comes first.

use crate::club::link::{Status, View};
use crate::club::room::{Room, RoomId};
use crate::shell::club::wording;
use crate::shell::games::GAMES;
use crate::text::{Text, texts};

const ENDED_SHOWN: usize = 5;

texts! {
    DUEL = "{0} with anyone", "{0} 상대 구하기";
    CHALLENGE = "Challenge a member", "회원에게 도전";
    pub RACE = "Start a race", "경주 열기";
    RANKINGS = "Daily rankings", "오늘의 도전 순위";
    WORDS = "Play the club's word list", "동호회 단어로 풀기";
    pub INVITE = "Invite people", "초대하기";
    HOST = "Open your club", "내 동호회 열기";
    pub LEAVE = "Leave the club", "동호회 나가기";
}

#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    /// Waits for the player to act.
    Urgent(RoomId),
    Room(RoomId),
    Join(RoomId),
    /// With the game's place in `GAMES`.
    Duel(usize),
    Challenge,
    Race,
    Rankings,
    Words,
    Invite,
    Host,
    Leave,
}

pub fn of(view: &View, is_own_club: bool) -> Vec<(Row, Text)> {
    let words = view.has_handout.then_some((Row::Words, WORDS));
    if !view.is_online() {
        let host = (is_own_club && view.status != Status::Connecting).then_some((Row::Host, HOST));
        let leave = (view.status != Status::Connecting).then_some((Row::Leave, LEAVE));
        return [host, words, leave].into_iter().flatten().collect();
    }
    let (mut ended, mut open): (Vec<&Room>, Vec<&Room>) =
        view.own_rooms().partition(|room| room.has_ended());
    ended.sort_by_key(|room| std::cmp::Reverse(room.touched));
    open.sort_by_key(|room| !room.awaits(&view.name));
    let own = |room: &Room| {
        let row = if room.awaits(&view.name) { Row::Urgent(room.id) } else { Row::Room(room.id) };
        (row, wording::own_room(room, &view.name))
    };
    let listed = |has_begun: bool, row: fn(RoomId) -> Row| {
        let others =
            view.lobby.rooms.iter().filter(|listing| !listing.players.contains(&view.name));
        others
            .filter(move |listing| listing.has_begun == has_begun)
            .map(move |one| (row(one.id), wording::listing(one)))
    };
    let invite = view.invite.as_ref().map(|_| (Row::Invite, INVITE));
    // A club of one needs people before anything else.
    let (invite_first, invite_last) =
        if view.lobby.members.len() < 2 { (invite, None) } else { (None, invite) };
    let duels = GAMES.iter().enumerate().filter(|(_, game)| game.in_club().is_duel());

    let mut rows = Vec::from_iter(invite_first);
    rows.extend(open.into_iter().map(own).chain(listed(false, Row::Join)));
    rows.extend(duels.map(|(place, game)| (Row::Duel(place), DUEL.with(&[&game.info().title]))));
    rows.extend(
        [(Row::Challenge, CHALLENGE), (Row::Race, RACE), (Row::Rankings, RANKINGS)]
            .into_iter()
            .chain(words)
            .chain(invite_last),
    );
    rows.extend(listed(true, Row::Room).chain(ended.into_iter().take(ENDED_SHOWN).map(own)));
    rows.push((Row::Leave, LEAVE));
    rows
}
