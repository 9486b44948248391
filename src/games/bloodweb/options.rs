//! The options of a new game, and the stage that they lead to.

use std::time::Duration;

use super::progress::Progress;
use super::rules::run::{RANKS, Run};
use super::rules::stage::{LEVELS, Level, MAX_PRESTIGE, Stage};
use super::view::wording;
use crate::contract::{Deal, Info};
use crate::screen::labels;
use crate::text::Text;
use crate::ui::form::{Field, FieldKind, Values};

const CAMPAIGN: &str = "campaign";

pub const INFO: Info = Info {
    id: "bloodweb",
    title: Text::new("Bloodweb", "블러드웹"),
    tagline: Text::new(
        "Buy the best of a web before it is eaten",
        "먹히기 전에 거미줄의 보물을 차지하세요",
    ),
    how_to_play: &[
        Text::new(
            "Spend coins on nodes joined to the centre or to one of yours.",
            "중심이나 내 노드에 이어진 노드를 엽전으로 사세요.",
        ),
        Text::new(
            "A node shows its score, and under that its price.",
            "노드의 위 숫자는 점수, 아래 숫자는 가격입니다.",
        ),
        Text::new(
            "Reach the score that the panel asks for. Par is the best possible.",
            "옆에 적힌 점수를 채우세요. 만점은 가능한 최고 점수입니다.",
        ),
        Text::new(
            "The line under the web explains each new rule as you meet it.",
            "새 규칙은 만날 때마다 거미줄 아래에서 알려 줍니다.",
        ),
    ],
    options: &[MODE, RANK, LEVEL, PRESTIGE, FULL],
    settings: &[],
    examples: "\
madang bloodweb                               go on, or start a run
madang bloodweb --mode campaign               the next level of the campaign
madang bloodweb --full                        one full web by the plain rules
madang bloodweb generate --seed 1 > web.json  write a web
madang bloodweb solve web.json                each strategy's order and value
madang open web.json                          play it
madang bloodweb autoplay --games 10           let the solver play ten runs",
    real_time: false,
    shows_clock: false,
    replay_step: Duration::from_millis(800),
};

pub const MODE: Field = Field::new(
    "mode",
    labels::MODE,
    Text::new(
        "A run of nine webs with relics, or the campaign, which teaches one rule at a time",
        "유물을 모으며 거미줄 아홉을 건너는 밤길, 또는 규칙을 하나씩 배우는 캠페인",
    ),
    FieldKind::Choice(const { &[("run", wording::RUN), (CAMPAIGN, wording::CAMPAIGN)] }),
)
.default_to("run")
.only_if(|values| !values.is_on(&FULL));

pub const RANK: Field = Field::new(
    "rank",
    Text::new("Rank", "등급"),
    Text::new(
        "How hard the run is; otherwise the first rank that you have not won",
        "밤길의 난이도. 자동이면 아직 이기지 못한 첫 등급입니다",
    ),
    FieldKind::Number(1, RANKS),
)
.once()
.only_if(|values| !values.is_on(&FULL) && !is_campaign(values));

pub const FULL: Field = Field::new(
    "full",
    wording::FULL_WEB,
    Text::new(
        "One full web by the plain rules; a seed with no other option deals one too",
        "유물 없이 기본 규칙으로 가장 큰 거미줄 하나에 도전합니다",
    ),
    FieldKind::Switch,
)
.once();

pub const LEVEL: Field = Field::new(
    "level",
    Text::new("Level", "레벨"),
    Text::new(
        "The level of the campaign; otherwise your next one",
        "캠페인 레벨. 자동이면 다음 레벨입니다",
    ),
    FieldKind::Number(1, LEVELS),
)
.once()
.only_if(is_campaign);

pub const PRESTIGE: Field = Field::new(
    "prestige",
    Text::new("Prestige", "명성"),
    Text::new(
        "The round of the campaign; each raises the pass mark",
        "캠페인 회차. 높을수록 통과 기준이 오릅니다",
    ),
    FieldKind::Number(0, MAX_PRESTIGE),
)
.once()
.only_if(is_campaign);

/// A level or a prestige asks for the campaign by itself, unless a mode is named.
fn is_campaign(values: &Values) -> bool {
    let names_a_level = values.has(&LEVEL) || values.has(&PRESTIGE);
    let is_asked_for =
        if values.has(&MODE) { values.text(&MODE) == Some(CAMPAIGN) } else { names_a_level };
    is_asked_for && !values.is_on(&FULL)
}

pub fn of_campaign() -> Values {
    let mut values = Values::default();
    values.set(&MODE, CAMPAIGN);
    values
}

pub fn of_level(level: Level) -> Values {
    let mut values = Values::default();
    values.set(&LEVEL, level.number);
    values.set(&PRESTIGE, level.prestige);
    values
}

/// Decides the stage, and leaves in `deal` the options that give it again with the same seed.
pub fn settle(deal: &mut Deal, progress: &Progress) -> Stage {
    let options = &mut deal.options;
    if !is_campaign(options) {
        let names_a_run = deal.is_daily || options.has(&MODE) || options.has(&RANK);
        if options.is_on(&FULL) || (deal.is_seeded && !names_a_run) {
            return Stage::Full;
        }
        let rank = options.get(&RANK).unwrap_or(progress.next_rank());
        options.set(&RANK, rank);
        return Stage::Run(Run { seed: deal.seed, rank });
    }
    let (number, prestige) = (options.get(&LEVEL), options.get(&PRESTIGE));
    let next = progress.next();
    let level = Level {
        number: number.unwrap_or(next.number),
        prestige: prestige.unwrap_or(next.prestige),
    };
    deal.options = of_level(level);
    if level.prestige == 0 {
        deal.options.unset(&PRESTIGE);
    }
    Stage::Level(level)
}
