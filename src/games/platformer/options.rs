//! What the shell says about the platformer: its card, its options and its achievements.

use super::level::campaign::Stage;
use super::rules::run;
use super::screen::Platformer;
use super::screen::metronome::TICK;
use super::view::wording;
use crate::contract::{Achievement, Info};
use crate::text::Text;
use crate::ui::form::{Field, FieldKind};

pub const LEVEL: Field = Field::new(
    "level",
    Text::new("Level", "레벨"),
    Text::new(
        "A built-in level; without one, the first you have not cleared",
        "기본 레벨의 번호. 정하지 않으면 아직 못 깬 첫 레벨입니다",
    ),
    FieldKind::Number(1, Stage::COUNT as u32),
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

pub const INFO: Info = Info {
    id: "platformer",
    title: Text::new("Platformer", "플랫포머"),
    tagline: Text::new(
        "Run, jump and dash a hen through three worlds",
        "마당을 나선 암탉의 달리고 뛰는 모험",
    ),
    how_to_play: &[
        Text::new(
            "Reach the chequered flag. Arrows run and Space jumps.",
            "체크무늬 깃발까지 가세요. 방향키로 달리고 Space로 뜁니다.",
        ),
        Text::new(
            "If the hen runs on after you let go, Down stops her.",
            "키를 떼어도 계속 달린다면 아래 방향키로 멈춥니다.",
        ),
        Text::new(
            "z dashes in a run, x attacks, and c charges a shot that breaks walls.",
            "z는 달리면서 대시, x는 공격, c는 벽을 부수는 모아 쏘기입니다.",
        ),
        Text::new(
            "A fall costs only time: you return to the last flag at once.",
            "떨어져도 마지막 깃발에서 곧바로 다시 시작합니다.",
        ),
        Text::new("Stuck? Press i to watch the route.", "막히면 i를 눌러 길을 볼 수 있습니다."),
    ],
    options: &[LEVEL, GENERATED],
    settings: &[],
    examples: "madang platformer --level 5\nmadang platformer --seed 42\n\
               madang platformer check my.level\nmadang open my.level",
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
        is_earned: |Platformer { run, .. }, _| {
            let (taken, all) = run::gems(&run.level, &run.world.cleared);
            run.world.is_won
                && run.world.deaths == 0
                && taken == all
                && run.course != run::Course::File
        },
    },
    Achievement {
        id: "platformer.dokkaebi",
        title: Text::new("Goblin Chaser", "도깨비 사냥꾼"),
        how: Text::new("Beat the dokkaebi in the last level", "마지막 레벨의 도깨비 물리치기"),
        is_earned: |Platformer { run, .. }, _| {
            run.world.is_won && run.course == run::Course::Stage(Stage::LAST)
        },
    },
    Achievement {
        id: "platformer.all-levels",
        title: Text::new("Far from Home", "머나먼 여정"),
        how: Text::new("Clear all twelve levels", "열두 레벨 모두 깨기"),
        is_earned: |_, sitting| sitting.progress.passed() == Stage::COUNT,
    },
];
