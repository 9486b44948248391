//! What a game comes to, and where the player stands.

use crate::contract::Outcome;
use crate::games::bloodweb::Bloodweb;
use crate::games::bloodweb::progress::{Award, Finds, Progress};
use crate::games::bloodweb::rules::play::Play;
use crate::games::bloodweb::rules::relic::Relic;
use crate::games::bloodweb::rules::run::{RANKS, Run, WEBS, WEBS_A_NIGHT};
use crate::games::bloodweb::rules::stage::{LEVELS, Stage};
use crate::games::bloodweb::view::wording::{self, lore::Lore};
use crate::store::records::{Score, Verdict};
use crate::text::format::thousands;
use crate::text::{Text, texts};

/// Single webs differ in what they offer, so they are ranked by their share of par.
const CAMPAIGN_RANKING: &str = "campaign-share";
const FULL_RANKING: &str = "full-share";
/// Followed by the rank.
const RUN_RANKING: &str = "run-";
/// Beside "campaign", a ranking of raw scores that older records hold.
const OLD_FULL_RANKING: &str = "full";

texts! {
    FAILED = "Not enough for a star", "별을 얻지 못했습니다";
    ONE_STAR = "One star", "별 하나!";
    TWO_STARS = "Two stars", "별 둘!";
    THREE_STARS = "Par! Three stars", "만점 달성! 별 셋";
    SUMMARY = "Score {0}, par {1}.", "{0}점 / 만점 {1}";
    NEXT_STAR = "Next star at {0}.", "다음 별은 {0}점부터.";
    HINTED = "The third star is for par without hints.", "세 번째 별은 힌트 없이 만점을 내야 받습니다.";
    UNPROVEN = "Par is the best order found; it is not proven.", "만점은 찾아낸 최선일 뿐, 증명되지는 않았습니다.";
    ROUND_DONE = "That was the last level of this round.", "이번 회차의 마지막 레벨을 통과했습니다.";
    NOT_COUNTED = "Auto-buy wins no stars in the campaign.", "자동 구매로 얻은 별은 캠페인에 기록되지 않습니다.";
    SHARE = "{0}% of par", "만점의 {0}%";
    NEXT_LEVEL = "Next level", "다음 레벨";
    NEW_WEB = "New web", "새 거미줄";

    DAWN = "Dawn breaks", "동이 텄습니다";
    SWALLOWED = "Caught in web {0}", "{0}번 거미줄에서 탈락";
    MISSED = "{0} short of the quota.", "목표에 {0}점 모자랐습니다.";
    OF_PAR = "{0}% of par over {1} {1|web|webs}.", "거미줄 {1}개에서 만점의 {0}%.";
    NEXT_RANK = "Rank {0}: {1}", "{0}등급: {1}";
    RUN_SHARE = "rank {0}, {1}/{2} webs, score {3}", "{0}등급, 거미줄 {1}/{2}, {3}점";
    PLAY_AGAIN = "Play again", "한 판 더";

    SCORE = "Score {0}", "{0}점";
    NIGHT = "Night {0}", "{0}일째 밤";
    WEB = "Web {0}/{1}", "거미줄 {0}/{1}";
    RELICS = "{0}/{1} relics", "유물 {0}/{1}";
    BY_SHARE = "{0}, % of par", "{0}, 만점 대비 %";
    BY_SCORE = "{0}, by score", "{0}, 점수순";
    RUN_AT = "Run, rank {0}", "밤길 {0}등급";
}

pub fn outcome(game: &Bloodweb) -> Outcome<Award> {
    match game.play().run() {
        Some(run) => of_run(game, run),
        None => of_web(game),
    }
}

fn of_run(game: &Bloodweb, run: Run) -> Outcome<Award> {
    let (play, won) = (game.play(), game.play().has_won());
    let pars: u64 = play.webs().map(|(round, _)| round.par.score).sum();
    let short = game.round().quota.unwrap_or(0).saturating_sub(play.position().score());
    let opens_a_rank = won && run.rank < RANKS && !game.marks.autoplay;
    let lines = [
        (short > 0).then(|| MISSED.with(&[&short])),
        Some(OF_PAR.with(&[&(play.total() * 100 / pars.max(1)), &(play.web_index() + 1)])),
        opens_a_rank.then(|| NEXT_RANK.with(&[&(run.rank + 1), &Lore::Rank(run.rank + 1).rule()])),
    ];
    Outcome {
        verdict: if won { Verdict::Won } else { Verdict::Lost },
        stars: None,
        headline: if won { DAWN } else { SWALLOWED.with(&[&(play.web_index() + 1)]) },
        lines: lines.into_iter().flatten().collect(),
        share: RUN_SHARE.with(&[&run.rank, &play.cleared(), &WEBS, &play.total()]),
        ranking: Some(format!("{RUN_RANKING}{}", run.rank)),
        score: Score::Points(play.total()),
        details: Award {
            rank_won: if won { run.rank } else { 0 },
            finds: Finds::of(play),
            ..Award::default()
        },
        next: PLAY_AGAIN,
    }
}

fn of_web(game: &Bloodweb) -> Outcome<Award> {
    let (round, score, stars) = (game.round(), game.play().position().score(), game.stars());
    let (stage, percent) = (round.stage, round.percent_of_par(score));
    let next_star = round.star_scores()[..game.most_stars().into()]
        .iter()
        .copied()
        .find(|&needed| needed > score);
    let ends_round = game.has_passed() && stage.level().is_some_and(|level| level.number == LEVELS);
    let lines = [
        Some(SUMMARY.with(&[&thousands(score), &thousands(round.par.score)])),
        next_star.map(|needed| NEXT_STAR.with(&[&thousands(needed)])),
        (stars < round.stars(score)).then_some(HINTED),
        (!round.par.proven).then_some(UNPROVEN),
        (game.marks.autoplay && stage.level().is_some()).then_some(NOT_COUNTED),
        ends_round.then_some(ROUND_DONE),
    ];
    let mut share = wording::stage(stage);
    share.push(SHARE.with(&[&percent]));
    let (ranking, next) = match stage {
        Stage::Level(_) if game.has_passed() => (Some(CAMPAIGN_RANKING), NEXT_LEVEL),
        Stage::Level(_) => (Some(CAMPAIGN_RANKING), NEW_WEB),
        Stage::Full => (Some(FULL_RANKING), NEW_WEB),
        Stage::Daily => (Some(FULL_RANKING), PLAY_AGAIN),
        Stage::Own | Stage::Run(_) => (None, PLAY_AGAIN),
    };
    let (hinted, finds) = (game.marks.hints > 0, Finds::of(game.play()));
    Outcome {
        verdict: if stars > 0 { Verdict::Won } else { Verdict::Lost },
        stars: Some(stars),
        headline: [FAILED, ONE_STAR, TWO_STARS, THREE_STARS][usize::from(stars)].clone(),
        lines: lines.into_iter().flatten().collect(),
        share: Text::join(&share, ", "),
        ranking: ranking.map(str::to_owned),
        score: Score::Percent(percent),
        details: Award { level: stage.level(), stars, hinted, finds, rank_won: 0 },
        next,
    }
}

pub fn summary(play: &Play) -> Vec<Text> {
    let mut parts = wording::stage(play.round().stage);
    if play.run().is_some() {
        let web = play.web_index();
        parts.extend([NIGHT.with(&[&(web / WEBS_A_NIGHT + 1)]), WEB.with(&[&(web + 1), &WEBS])]);
    } else {
        parts.push(SCORE.with(&[&play.total()]));
    }
    parts
}

pub fn standing(progress: &Progress) -> Text {
    let mut parts = vec![wording::RANK.with(&[&progress.next_rank()])];
    parts.push(RELICS.with(&[&progress.finds.relics.len(), &Relic::ALL.len()]));
    parts.extend(wording::stage(Stage::Level(progress.next())));
    Text::join(&parts, ", ")
}

pub fn ranking_title(ranking: &str) -> Text {
    match ranking {
        CAMPAIGN_RANKING => BY_SHARE.with(&[&wording::CAMPAIGN]),
        FULL_RANKING => BY_SHARE.with(&[&wording::FULL_WEB]),
        OLD_FULL_RANKING => BY_SCORE.with(&[&wording::FULL_WEB]),
        _ if let Some(rank) = ranking.strip_prefix(RUN_RANKING) => RUN_AT.with(&[&rank]),
        _ => BY_SCORE.with(&[&wording::CAMPAIGN]),
    }
}
