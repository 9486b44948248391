//! What a cleared level comes to, and the top ten that it counts for.

use super::wording;
use crate::contract::Outcome;
use crate::games::platformer::Platformer;
use crate::games::platformer::progress::Clear;
use crate::games::platformer::rules::run::{self, Course};
use crate::store::records::{Score, Verdict};
use crate::text::{Text, texts};

/// The names of the top tens. A classic level's is its place alone.
const ADVENTURE_RANKING: &str = "adventure-";
const GENERATED_RANKING: &str = "generated";
const FILE_RANKING: &str = "custom";

texts! {
    NEXT_LEVEL = "Next level", "다음 레벨";
    ANOTHER = "New level", "새 레벨";
    LEVEL = "Level {0}", "레벨 {0}";
}

pub fn outcome(game: &Platformer) -> Outcome<Clear> {
    let run = &game.play.run;
    let (medal, par) = (game.medal(), game.par().map(|par| par.world.tick));
    let time = Score::Milliseconds(run::duration(run.world.tick).as_millis() as u64);
    let (ranking, score) = match run.course {
        Course::Stage(stage) => (format!("{ADVENTURE_RANKING}{stage}"), time),
        Course::Classic(classic) => (classic.to_string(), time),
        Course::Generated => (GENERATED_RANKING.to_owned(), time),
        // Times on levels of any length say nothing about each other.
        Course::File => (FILE_RANKING.to_owned(), Score::Unranked),
    };
    Outcome {
        verdict: Verdict::Won,
        headline: wording::headline(run),
        lines: [wording::haul(run)]
            .into_iter()
            .chain(par.map(|par| wording::medal_line(medal, par, run)))
            .collect(),
        share: wording::share(run, medal),
        ranking: Some(ranking),
        score,
        stars: par.map(|_| medal.map_or(0, |medal| medal as u8 + 1)),
        details: Clear::of(run, medal),
        next: if run.course.next().is_some() { NEXT_LEVEL } else { ANOTHER },
    }
}

pub fn ranking_title(ranking: &str) -> Text {
    match (ranking, ranking.strip_prefix(ADVENTURE_RANKING)) {
        (GENERATED_RANKING, _) => wording::GENERATED,
        (FILE_RANKING, _) => wording::OWN_LEVEL,
        (_, Some(stage)) => LEVEL.with(&[&stage]),
        (classic, None) => wording::CLASSIC.with(&[&classic]),
    }
}
