//! The options of a new game, and the stage that they lead to.

use super::rules::campaign::{LEVELS, Level, MAX_PRESTIGE, Progress, Stage};
use super::view::words;
use crate::contract::Deal;
use crate::text::Text;
use crate::ui::form::{Field, FieldKind, Values};

pub const FULL: Field = Field::new(
    "full",
    words::FULL_WEB,
    Text::new(
        "A full web with the Entity, outside the campaign; a seed with no level deals one too",
        "캠페인과 별개로 엔티티가 있는 가장 큰 거미줄에 도전합니다",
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
.only_if(|values| !values.is_on(&FULL));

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
.only_if(|values| !values.is_on(&FULL));

pub fn of_level(level: Level) -> Values {
    let mut values = Values::default();
    values.set(&LEVEL, level.number);
    values.set(&PRESTIGE, level.prestige);
    values
}

/// Decides the stage, and leaves in `deal` the options that give it again with the same seed.
pub fn settle(deal: &mut Deal, progress: &Progress) -> Stage {
    let (number, prestige) = (deal.options.get(&LEVEL), deal.options.get(&PRESTIGE));
    if deal.is_daily {
        return Stage::Daily;
    } else if deal.options.is_on(&FULL) || (deal.is_seeded && number.or(prestige).is_none()) {
        return Stage::Full;
    }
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
