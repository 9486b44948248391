//! What a player can earn.

use super::level::campaign::Stage;
use super::rules::boss::Foe;
use super::rules::run::{self, Course};
use super::rules::thing::Kind;
use super::screen::Platformer;
use crate::contract::{Achievement, Milestone, Tally};
use crate::text::Text;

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
