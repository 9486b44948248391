//! Awards achievements: each game's own, and those of the collection as a whole.

use jiff::civil::Date;

use super::launch;
use super::report::MADANG;
use crate::contract::{Game, Sitting, Tally};
use crate::screen::context::Context;
use crate::shell::erased::Badge;
use crate::shell::games::{GAMES, IDS};
use crate::store::records::{GameResult, Records};
use crate::text::{Text, texts};

texts! { EARNED = "Achievement: {0}", "업적 달성: {0}"; }

/// An achievement of the collection as a whole.
struct Feat {
    id: &'static str,
    title: Text,
    how: Text,
    tally: fn(&Records, Date) -> Tally,
}

static OF_COLLECTION: &[Feat] = &[
    Feat {
        id: "first",
        title: Text::new("Into the yard", "마당에 첫발"),
        how: Text::new("Play any game to its end", "아무 게임이나 끝까지 하기"),
        tally: |records, _| Tally::new(records.results.len(), 1),
    },
    Feat {
        id: "all-games",
        title: Text::new("All-rounder", "팔방미인"),
        how: Text::new("Play every game to its end", "모든 게임을 한 번씩 끝까지 하기"),
        tally: |records, _| of_games(|game| records.results_of(game).next().is_some()),
    },
    Feat {
        id: "all-dailies",
        title: Text::new("A full day", "알찬 하루"),
        how: Text::new("Finish all the dailies of one day", "하루에 오늘의 도전 모두 끝내기"),
        tally: |records, today| of_games(|game| records.dailies(Some(game)).contains(&today)),
    },
    Feat {
        id: "week",
        title: Text::new("Regular", "단골손님"),
        how: Text::new("Finish a daily seven days in a row", "오늘의 도전 7일 연속으로 끝내기"),
        tally: |records, today| Tally::new(records.streak(None, today), 7),
    },
    Feat {
        id: "late",
        title: Text::new("Better late", "늦어도 괜찮아"),
        how: Text::new(
            "Finish three missed dailies from the calendar",
            "달력에서 놓친 도전 세 개 끝내기",
        ),
        tally: |records, _| of_results(records, |result| result.late.is_some(), 3),
    },
    Feat {
        id: "race",
        title: Text::new("Good company", "어깨동무"),
        how: Text::new("Finish a race in a club", "동호회에서 경주 한 판 끝내기"),
        tally: |records, _| of_results(records, launch::is_race, 1),
    },
    Feat {
        id: "hundred",
        title: Text::new("Keeper of the yard", "마당지기"),
        how: Text::new("Play 100 games to their end", "100판 끝까지 하기"),
        tally: |records, _| Tally::new(records.results.len(), 100),
    },
];

fn of_results(records: &Records, counts: fn(&GameResult) -> bool, needed: usize) -> Tally {
    Tally::new(records.results.iter().filter(|result| counts(result)).count(), needed)
}

fn of_games(counts: impl Fn(&str) -> bool) -> Tally {
    Tally::new(IDS.into_iter().filter(|game| counts(game)).count(), IDS.len())
}

/// Every achievement, under the title of its game.
pub fn all(records: &Records, today: Date) -> Vec<(Text, Vec<Badge>)> {
    let badge = |feat: &Feat| Badge {
        id: feat.id,
        title: feat.title.clone(),
        how: feat.how.clone(),
        tally: Some((feat.tally)(records, today)),
    };
    let of_games = GAMES.iter().map(|game| (game.info().title.clone(), game.badges(records)));
    std::iter::once((MADANG, OF_COLLECTION.iter().map(badge).collect())).chain(of_games).collect()
}

/// The id and title of each achievement that a game earns as it stands, and the records lack.
pub fn due<G: Game>(
    game: &G,
    sitting: &Sitting<G>,
    records: &Records,
) -> Vec<(&'static str, Text)> {
    let is_new = |id| !records.achievements.contains_key(id);
    let deeds =
        G::ACHIEVEMENTS.iter().filter(|one| is_new(one.id) && (one.is_earned)(game, sitting));
    let counted = G::MILESTONES
        .iter()
        .filter(|one| is_new(one.id) && (one.tally)(&sitting.progress).is_full());
    let deeds = deeds.map(|one| (one.id, one.title.clone()));
    deeds.chain(counted.map(|one| (one.id, one.title.clone()))).collect()
}

fn due_of_collection(records: &Records, today: Date) -> Vec<(&'static str, Text)> {
    let is_due = |feat: &&Feat| {
        !records.achievements.contains_key(feat.id) && (feat.tally)(records, today).is_full()
    };
    OF_COLLECTION.iter().filter(is_due).map(|feat| (feat.id, feat.title.clone())).collect()
}

pub fn check_game<G: Game>(game: &G, sitting: &Sitting<G>, cx: &mut Context) {
    let earned = due(game, sitting, &cx.store.records());
    award(earned, cx);
}

pub fn check_collection(cx: &mut Context) {
    let earned = due_of_collection(&cx.store.records(), cx.environment.today());
    award(earned, cx);
}

/// Gives back what a game from the history had earned, when the records have lost it.
pub fn recall(of_game: Vec<&'static str>, date: Date, records: &mut Records) {
    let of_collection = due_of_collection(records, date).into_iter().map(|(id, _)| id);
    for id in of_game.into_iter().chain(of_collection) {
        records.achievements.entry(id.to_owned()).or_insert(date);
    }
}

fn award(earned: Vec<(&'static str, Text)>, cx: &mut Context) {
    for (id, title) in earned {
        let today = cx.environment.today();
        cx.store.change_records(move |records| {
            records.achievements.entry(id.to_owned()).or_insert(today);
        });
        cx.celebrate(EARNED.with(&[&title]));
    }
}
