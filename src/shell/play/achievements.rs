//! Awards achievements: each game's own, and those of the collection as a whole.

use jiff::civil::Date;

use super::report::MADANG;
use crate::contract::{Game, Sitting};
use crate::screen::context::Context;
use crate::shell::erased::Badge;
use crate::shell::games::GAMES;
use crate::store::records::Records;
use crate::text::{Text, texts};

texts! { EARNED = "Achievement: {0}", "업적 달성: {0}"; }

type Condition = fn(&Records, Date) -> bool;

const fn badge(id: &'static str, title: Text, how: Text) -> Badge {
    Badge { id, title, how }
}

const OF_COLLECTION: [(Badge, Condition); 5] = [
    (
        badge(
            "first",
            Text::new("Into the yard", "마당에 첫발"),
            Text::new("Play any game to its end", "아무 게임이나 끝까지 하기"),
        ),
        |records, _| !records.results.is_empty(),
    ),
    (
        badge(
            "all-games",
            Text::new("All-rounder", "팔방미인"),
            Text::new("Play every game to its end", "모든 게임을 한 번씩 끝까지 하기"),
        ),
        |records, _| GAMES.iter().all(|game| records.results_of(game.info().id).next().is_some()),
    ),
    (
        badge(
            "all-dailies",
            Text::new("A full day", "알찬 하루"),
            Text::new("Finish all the dailies of one day", "하루에 오늘의 도전 모두 끝내기"),
        ),
        |records, today| {
            GAMES.iter().all(|game| records.dailies(Some(game.info().id)).contains(&today))
        },
    ),
    (
        badge(
            "week",
            Text::new("Regular", "단골손님"),
            Text::new("Finish a daily seven days in a row", "오늘의 도전 7일 연속으로 끝내기"),
        ),
        |records, today| records.streak(None, today) >= 7,
    ),
    (
        badge(
            "hundred",
            Text::new("Keeper of the yard", "마당지기"),
            Text::new("Play 100 games to their end", "100판 끝까지 하기"),
        ),
        |records, _| records.results.len() >= 100,
    ),
];

/// Every achievement, under the title of its game.
pub fn all() -> Vec<(Text, Vec<Badge>)> {
    let of_games = GAMES.iter().map(|game| (game.info().title.clone(), game.badges()));
    std::iter::once((MADANG, OF_COLLECTION.map(|(badge, _)| badge).into()))
        .chain(of_games)
        .collect()
}

pub fn check_game<G: Game>(game: &G, sitting: &Sitting<G>, cx: &mut Context) {
    for achievement in G::ACHIEVEMENTS {
        award_if(achievement.id, &achievement.title, cx, |_| {
            (achievement.is_earned)(game, sitting)
        });
    }
}

pub fn check_collection(cx: &mut Context) {
    let today = cx.environment.today();
    for (badge, condition) in &OF_COLLECTION {
        award_if(badge.id, &badge.title, cx, |records| condition(records, today));
    }
}

/// Gives back what a game from the history had earned, when the records have lost it.
pub fn recall(of_game: Vec<&'static str>, date: Date, records: &mut Records) {
    let is_due = |(badge, condition): &&(Badge, Condition)| {
        !records.achievements.contains_key(badge.id) && condition(records, date)
    };
    let of_collection: Vec<_> =
        OF_COLLECTION.iter().filter(is_due).map(|(badge, _)| badge.id).collect();
    for id in of_game.into_iter().chain(of_collection) {
        records.achievements.entry(id.to_owned()).or_insert(date);
    }
}

fn award_if(
    id: &'static str,
    title: &Text,
    cx: &mut Context,
    is_earned: impl FnOnce(&Records) -> bool,
) {
    let is_new = {
        let records = cx.store.records();
        !records.achievements.contains_key(id) && is_earned(&records)
    };
    if is_new {
        let today = cx.environment.today();
        cx.store.change_records(move |records| {
            records.achievements.entry(id.to_owned()).or_insert(today);
        });
        cx.celebrate(EARNED.with(&[title]));
    }
}
