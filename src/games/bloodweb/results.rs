//! What a game comes to: its outcome, the achievements, and where the player stands.

use super::Bloodweb;
use super::rules::campaign::{Award, LEVELS, MAX_STARS, Progress, Stage};
use super::view::words;
use crate::contract::{Achievement, Outcome};
use crate::store::records::{Score, Verdict};
use crate::text::format::thousands;
use crate::text::{Text, texts};

const CAMPAIGN_TABLE: &str = "campaign";
const FULL_TABLE: &str = "full";

texts! {
    FAILED = "Not enough for a star", "별을 얻지 못했습니다";
    ONE_STAR = "One star", "별 하나!";
    TWO_STARS = "Two stars", "별 둘!";
    THREE_STARS = "Par! Three stars", "만점 달성! 별 셋";
    SUMMARY = "Value {0} of a possible {1} ({2}%), for {3} {3|point|points}.", "가치 {0} / 만점 {1} ({2}%), {3} 포인트 사용";
    NEXT_STAR = "{0} more for the next star.", "다음 별까지 가치가 {0} 모자랍니다.";
    UNPROVEN = "Par is the best order found; it is not proven.", "만점은 찾아낸 최선일 뿐, 증명되지는 않았습니다.";
    ROUND_DONE = "That was the last level of this round.", "이번 회차의 마지막 레벨을 통과했습니다.";
    NOT_COUNTED = "Auto-buy wins no stars in the campaign.", "자동 구매로 얻은 별은 캠페인에 기록되지 않습니다.";
    SHARE = "{0}/3 stars, {1}% of par", "별 {0}/3, 만점의 {1}%";
    NEXT_LEVEL = "Next level", "다음 레벨";
    NEW_WEB = "New web", "새 거미줄";
    STARS = "{0} {0|star|stars}", "별 {0}개";
}

pub const ACHIEVEMENTS: &[Achievement<Bloodweb>] = &[
    Achievement {
        id: "bloodweb.par",
        title: Text::new("Not a point wasted", "한 푼도 헛되지 않게"),
        how: Text::new(
            "Make par against the Entity with no help",
            "도움 없이 엔티티를 상대로 만점 달성",
        ),
        is_earned: |game, sitting| {
            let is_dealt = game.setup().stage != Stage::Own;
            let is_perfect = game.is_over() && game.stars() == MAX_STARS;
            is_dealt && is_perfect && game.web().has_entity() && sitting.marks.are_clean()
        },
    },
    Achievement {
        id: "bloodweb.rescue",
        title: Text::new("Out of its jaws", "먹이 가로채기"),
        how: Text::new("Buy three marked nodes in one web", "한 판에 엔티티의 먹이 3개 가로채기"),
        is_earned: |game, _| {
            let (setup, moves) = (game.setup(), game.history.moves());
            let turns = setup.trail(moves).into_iter().zip(setup.indices(moves));
            let rescues = turns.filter(|(before, node)| before.marked(&setup.web) == Some(*node));
            setup.stage != Stage::Own && rescues.count() >= 3
        },
    },
    Achievement {
        id: "bloodweb.ten",
        title: Text::new("Well entangled", "거미줄에 빠지다"),
        how: Text::new("Pass the first ten levels of the Bloodweb", "블러드웹 레벨 10까지 통과"),
        is_earned: |_, sitting| sitting.progress.next().number > 10,
    },
    Achievement {
        id: "bloodweb.prestige",
        title: Text::new("Prestige", "명성을 떨치다"),
        how: Text::new("Pass all 50 levels of the Bloodweb", "블러드웹 50레벨 모두 통과"),
        is_earned: |_, sitting| sitting.progress.next().prestige > 0,
    },
];

pub fn outcome(game: &Bloodweb) -> Outcome<Award> {
    let (setup, position, stars) = (game.setup(), game.position(), game.stars());
    let (value, stage) = (position.value(), setup.stage);
    let percent = setup.percent_of_par(value);
    let [shown_value, par, spent] =
        [value, setup.par.value, position.spent(&setup.web)].map(thousands);
    let next_star = setup.star_values().into_iter().find(|&needed| needed > value);
    let ends_round = game.has_passed() && stage.level().is_some_and(|level| level.number == LEVELS);
    let lines = [
        Some(SUMMARY.with(&[&shown_value, &par, &percent, &spent])),
        next_star.map(|needed| NEXT_STAR.with(&[&thousands(needed - value)])),
        game.slip_text(),
        (!setup.par.proven).then_some(UNPROVEN),
        (game.is_auto_bought && stage.level().is_some()).then_some(NOT_COUNTED),
        ends_round.then_some(ROUND_DONE),
    ];
    let mut share = words::stage(stage);
    share.push(SHARE.with(&[&stars, &percent]));
    let (table, next) = match stage {
        Stage::Level(_) => {
            (Some(CAMPAIGN_TABLE), if game.has_passed() { NEXT_LEVEL } else { NEW_WEB })
        }
        Stage::Full => (Some(FULL_TABLE), NEW_WEB),
        Stage::Daily => (Some(FULL_TABLE), words::CAMPAIGN),
        Stage::Own => (None, words::CAMPAIGN),
    };
    Outcome {
        verdict: if stars > 0 { Verdict::Won } else { Verdict::Lost },
        stars: None,
        headline: [FAILED, ONE_STAR, TWO_STARS, THREE_STARS][usize::from(stars)].clone(),
        lines: lines.into_iter().flatten().collect(),
        share: Text::join(&share, ", "),
        ranking: table.map(str::to_owned),
        score: Score::Points(value),
        details: Award { level: stage.level(), stars },
        next,
    }
}

pub fn standing(progress: &Progress) -> Text {
    let next = progress.next();
    let mut parts = words::stage(Stage::Level(next));
    parts.push(STARS.with(&[&progress.stars_in_round(next.prestige)]));
    Text::join(&parts, ", ")
}

pub fn ranking_title(table: &str) -> Text {
    if table == FULL_TABLE { words::FULL_WEB } else { words::CAMPAIGN }
}
