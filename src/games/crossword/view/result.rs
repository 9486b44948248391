//! Where a puzzle and its player stand, and how a puzzle ended.

use std::time::Duration;

use jiff::civil::Date;

use super::wording;
use crate::contract::Outcome;
use crate::games::crossword::Crossword;
use crate::games::crossword::progress::{Cleared, Progress};
use crate::games::crossword::rules::Standing;
use crate::games::crossword::rules::level::{Level, Mode};
use crate::games::crossword::rules::plan::Weave;
use crate::store::records::{Score, Verdict};
use crate::text::{Text, format, texts};

/// The rankings of the puzzles whose times cannot be compared.
const UNRANKED: [(&str, Text); 3] = [
    ("review", wording::REVIEW),
    ("own", wording::OWN_WORDS),
    ("file", Text::new("From a file", "파일에서")),
];

texts! {
    STAGE_NUMBER = "Stage {0}", "스테이지 {0}";
    STAGE_CLEAR = "Stage {0} clear!", "스테이지 {0} 클리어!";
    CLEAR = "Clear!", "클리어!";
    NEXT_STAGE = "Next stage", "다음 스테이지";
    NEXT_PUZZLE = "Next puzzle", "다음 문제";
    REVIEW_MORE = "Review more", "복습 더 하기";
    SHARE = "{0} in {1}", "{0} {1}";
    STANDING = "Stage {0}, {1} {1|word|words}", "스테이지 {0}, 낱말 {1}개";
    DUE = "{0} {0|word|words} due", "복습할 낱말 {0}개";
    MISSED = "{0} with a slip or a hint (*)", "틀리거나 힌트를 본 낱말 {0}개 (*)";
}

pub fn outcome(game: &Crossword, elapsed: Duration) -> Outcome<Cleared> {
    let (puzzle, missed) = (game.puzzle(), &game.study.missed);
    let count = puzzle.words().len();
    let misses = (!missed.is_empty()).then(|| MISSED.with(&[&missed.len()]));
    let heading =
        Vec::from_iter([kind(game), wording::WORDS.with(&[&count])].into_iter().chain(misses));
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by_key(|word| !missed.contains(word));
    let longest = puzzle.words().iter().map(|word| format::width(&word.word.to_string())).max();
    let width = longest.unwrap_or(0).min(10) + u16::from(!missed.is_empty());
    let words = order.into_iter().map(|index| {
        let word = &puzzle.words()[index];
        let spelling = format!("{}{}", word.word, if missed.contains(&index) { "*" } else { "" });
        let meaning = |lang| wording::meaning(&word.meaning, game.meanings.unwrap_or(lang));
        Text::build(|lang| {
            format!("{} \t{}", format::pad(&spelling, width), meaning(lang).unwrap_or_default())
        })
    });
    let credit = wording::has_built_in_clues(puzzle).then_some(wording::MODEL_WRITTEN);
    let mode = if puzzle.mode() == Mode::Clues { "-clues" } else { "" };
    let ranking = match puzzle.weave() {
        Weave::Joined => format!("{:02}-{}{mode}", puzzle.size(), puzzle.level().name()),
        Weave::Islands => UNRANKED[usize::from(!game.study.is_review)].0.to_owned(),
        Weave::Free => UNRANKED[2].0.to_owned(),
    };
    let time = Score::Milliseconds(elapsed.as_millis().try_into().unwrap_or(u64::MAX));
    let without_stage = if game.study.leaves_words_due() { REVIEW_MORE } else { NEXT_PUZZLE };
    let stage = game.stage.map(|stage| STAGE_NUMBER.with(&[&stage]));
    let feat = SHARE.with(&[&kind(game), &format::clock(elapsed)]);
    Outcome {
        verdict: Verdict::Won,
        stars: Some(1 + u8::from(4 * missed.len() <= count) + u8::from(missed.is_empty())),
        headline: game.stage.map_or(CLEAR, |stage| STAGE_CLEAR.with(&[&stage])),
        lines: [Text::join(&heading, ", ")].into_iter().chain(words).chain(credit).collect(),
        share: Text::join(&Vec::from_iter(stage.into_iter().chain([feat])), ", "),
        ranking: Some(ranking),
        score: if puzzle.weave() == Weave::Joined { time } else { Score::Unranked },
        details: Cleared::of(puzzle, game.stage, &game.study),
        next: game.stage.map_or(without_stage, |_| NEXT_STAGE),
    }
}

pub fn summary(game: &Crossword) -> Vec<Text> {
    let (puzzle, all) = (game.puzzle(), game.puzzle().words().len());
    let is_done = |word: &usize| {
        matches!(game.board().standing(puzzle, *word), Standing::Solved | Standing::Full)
    };
    let count = Text::plain(format!("{}/{all}", (0..all).filter(is_done).count()));
    let stage = game.stage.map(|stage| STAGE_NUMBER.with(&[&stage]));
    stage.into_iter().chain([kind(game), count]).collect()
}

pub fn standing(progress: &Progress) -> Text {
    STANDING.with(&[&progress.next_stage(), &format::thousands(progress.words.len() as u64)])
}

pub fn due(progress: &Progress, today: Date) -> Option<Text> {
    let count = progress.due(today).count() as u64;
    (count > 0).then(|| DUE.with(&[&format::thousands(count)]))
}

pub fn ranking_title(ranking: &str) -> Text {
    let sized = || {
        let mut parts = ranking.split('-');
        let (size, level) = (parts.next()?.parse().ok()?, Level::named(parts.next()?)?);
        Some(wording::size_and_level(
            size,
            level,
            parts.next().map_or(Mode::Tiles, |_| Mode::Clues),
        ))
    };
    let named = UNRANKED.into_iter().find(|(name, _)| *name == ranking).map(|(_, title)| title);
    named.or_else(sized).unwrap_or_else(|| Text::plain(ranking))
}

fn kind(game: &Crossword) -> Text {
    if game.study.is_review { wording::REVIEW } else { wording::kind(game.puzzle()) }
}
