//! What the shell says about the platformer: its card, its options and its achievements.

use super::level::campaign::{Classic, Stage};
use super::rules::boss::Foe;
use super::rules::run::{self, Course};
use super::rules::thing::Kind;
use super::screen::Platformer;
use super::screen::metronome::TICK;
use super::view::wording;
use crate::contract::{Achievement, Info, Milestone, Tally};
use crate::text::Text;
use crate::ui::form::{Field, FieldKind};

pub const LEVEL: Field = Field::new(
    "level",
    Text::new("Level", "레벨"),
    Text::new(
        "1 to 20, then the bonus levels; without one, the first not cleared",
        "1~20과 보너스 레벨. 정하지 않으면 아직 못 깬 첫 레벨입니다",
    ),
    FieldKind::Number(1, Stage::COUNT as u32),
)
.once()
.only_if(|options| !options.is_on(&GENERATED) && options.text(&CLASSIC).is_none());

pub const CLASSIC: Field = Field::new(
    "classic",
    Text::new("Classic level", "클래식 레벨"),
    Text::new(
        "One of the twelve classic levels, in place of the adventure",
        "모험 대신 클래식 레벨 열두 개 중 하나를 합니다",
    ),
    FieldKind::Number(1, Classic::COUNT as u32),
)
.once()
.only_if(|options| !options.is_on(&GENERATED));

pub const GENERATED: Field = Field::new(
    "generated",
    wording::GENERATED,
    Text::new("A new level, proven beatable", "깰 수 있는지 확인을 마친 새 레벨을 만듭니다"),
    FieldKind::Switch,
)
.once();

pub const SPEED: Field = Field::new(
    "platformer.speed",
    Text::new("Platformer speed", "플랫포머 속도"),
    Text::new(
        "Slower is an assist: it marks the result, and earns no medal.",
        "느리게 하면 결과에 표시가 남고 메달은 받지 못합니다.",
    ),
    FieldKind::Choice(
        const {
            &[
                ("100", Text::new("Full", "보통")),
                ("75", Text::new("75%", "75%")),
                ("50", Text::new("50%", "50%")),
            ]
        },
    ),
)
.default_to("100");

pub const RUN_ON: Field = Field::new(
    "platformer.run-on",
    Text::new("Run on after a jump", "점프 뒤에도 달리기"),
    Text::new(
        "Without key releases, a held run otherwise ends where a jump lands.",
        "끄면, 키 뗌을 모르는 터미널에서는 착지한 자리에 멈춥니다.",
    ),
    FieldKind::Switch,
);

pub const INFO: Info = Info {
    id: "platformer",
    title: Text::new("Platformer", "플랫포머"),
    tagline: Text::new(
        "A hen, four worlds, and her scattered chicks",
        "병아리를 찾아 마당을 나선 암탉의 모험",
    ),
    how_to_play: &[
        Text::new(
            "Reach the red gate. Arrows run, Space jumps and x pecks.",
            "붉은 문까지 가세요. 방향키로 달리고 Space로 뛰고 x로 쫍니다.",
        ),
        Text::new(
            "Under a >> the hen runs by herself: Down stops her.",
            "머리 위에 >> 표시가 있으면 혼자 달리는 중입니다. 아래 키로 멈춥니다.",
        ),
        Text::new(
            "A fall costs only time. Stuck? i shows the way past.",
            "떨어져도 깃발에서 바로 다시 시작합니다. 막히면 i를 누르세요.",
        ),
    ],
    options: &[LEVEL, CLASSIC, GENERATED],
    settings: &[SPEED, RUN_ON],
    examples: "madang platformer --level 5\nmadang platformer --seed 42\n\
               madang platformer edit my.level\nmadang platformer check my.level\nmadang open my.level",
    real_time: true,
    shows_clock: false,
    replay_step: TICK,
};

pub const ACHIEVEMENTS: &[Achievement<Platformer>] = &[
    Achievement {
        id: "platformer.first-flag",
        title: Text::new("Out of the Yard", "마당을 나서다"),
        how: Text::new("Clear a built-in level", "기본 레벨 하나 깨기"),
        is_earned: |_, sitting| sitting.progress.passed() > 0,
    },
    Achievement {
        id: "platformer.flawless",
        title: Text::new("Not a Feather Lost", "깃털 하나 안 잃고"),
        how: Text::new(
            "Clear a level with every gem and no death",
            "한 번도 죽지 않고 보석을 모두 모아 깨기",
        ),
        is_earned: |game, _| {
            let run = &game.play.run;
            let (taken, all) = run::tally(Kind::Gem, &run.level, &run.world.cleared);
            run.world.is_won && run.world.deaths == 0 && taken == all && run.course != Course::File
        },
    },
    Achievement {
        id: "platformer.dokkaebi",
        title: Text::new("Goblin Chaser", "도깨비 사냥꾼"),
        how: Text::new("Beat the dokkaebi of the rooftops", "지붕 위의 도깨비 물리치기"),
        is_earned: |game, _| {
            let run = &game.play.run;
            let is_dokkaebi = run.level.lair().is_some_and(|lair| lair.foe == Foe::Dokkaebi);
            run.world.is_won && is_dokkaebi && run.course != Course::File
        },
    },
    Achievement {
        id: "platformer.bonus",
        title: Text::new("Gems Well Spent", "보석이 연 길"),
        how: Text::new("Clear a bonus level", "보너스 레벨 하나 깨기"),
        is_earned: |_, sitting| {
            Stage::all().any(|stage| stage.is_bonus() && sitting.progress.is_cleared(stage))
        },
    },
    Achievement {
        id: "platformer.homecoming",
        title: Text::new("Homecoming", "다시 마당으로"),
        how: Text::new("Beat the hawk, and see the ending", "매를 물리치고 엔딩 보기"),
        is_earned: |_, sitting| sitting.progress.is_cleared(Stage::FINALE),
    },
    Achievement {
        id: "platformer.own-level",
        title: Text::new("Home-made", "손수 지은 길"),
        how: Text::new("Clear a level from the editor or a file", "편집기나 파일의 레벨 깨기"),
        is_earned: |game, _| game.play.run.world.is_won && game.play.run.course == Course::File,
    },
];

pub const MILESTONES: &[Milestone<Platformer>] = &[
    Milestone {
        id: "platformer.all-levels",
        title: Text::new("Far from Home", "머나먼 여정"),
        how: Text::new("Clear twelve levels", "레벨 열두 개 깨기"),
        tally: |progress| Tally::new(progress.passed(), 12),
    },
    Milestone {
        id: "platformer.chicks",
        title: Text::new("All Accounted For", "한 마리도 빠짐없이"),
        how: Text::new("Find every chick", "병아리 모두 찾기"),
        tally: |progress| Tally::new(progress.chicks(), Stage::CHICKS),
    },
    Milestone {
        id: "platformer.gold",
        title: Text::new("Golden Eggs", "황금알"),
        how: Text::new("Win five gold medals", "금메달 다섯 개 따기"),
        tally: |progress| Tally::new(progress.golds(), 5),
    },
];
