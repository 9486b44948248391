//! What the sign beside the hen says, with the player's own keys in it.

use std::ops::Range;

use super::wording;
use crate::games::platformer::level::Level;
use crate::games::platformer::options::RUN_ON;
use crate::games::platformer::rules::geometry::Point;
use crate::games::platformer::rules::thing::Kind;
use crate::games::platformer::rules::tuning::CELL;
use crate::games::platformer::screen::actions;
use crate::screen::context::Context;
use crate::text::{Text, texts};

/// A sign is read from a little before it until well after, and not from another storey.
const ACROSS: Range<i32> = -3 * CELL..11 * CELL;
const DOWN: Range<i32> = -6 * CELL..4 * CELL;

texts! {
    STOP_HELD = "let go to stop", "키를 떼면 멈춤";
    STOP_LATCHED = "after a tap she runs by herself (>>) until {0}", "톡 누르면 {0} 키를 누를 때까지 혼자 달립니다(>>)";
    LANDING_HELD = "Steer in the air with the arrows", "공중에서도 방향을 바꿀 수 있습니다";
    LANDING_LATCHED = "If the arrow was held, she stops where she lands; if it was tapped, she runs on", "방향키를 누르고 있었다면 착지하며 멈추고, 톡 눌렀다면 계속 달립니다";
    LOW_HELD = "a short tap jumps low", "짧게 누르면 낮은 점프";
    LOW_LATCHED = "{0} jumps low", "{0} 낮은 점프";
    SHOOT_HELD = "hold {0}, then let go", "{0} 키를 눌렀다 떼기";
    SHOOT_LATCHED = "press {0}, then {0} again", "{0} 키를 누르고 한 번 더";
    GLIDE_HELD = "press {0} again and hold it to glide", "{0} 키를 다시 누르고 있으면 활공합니다";
    GLIDE_LATCHED = "press {0} again to glide", "{0} 키를 한 번 더 누르면 활공합니다";
    FOLD_HELD = "let go of the key", "키를 떼세요";
    FOLD_LATCHED = "fold your wings with {0}", "{0} 키로 날개를 접으세요";
}

pub fn read(level: &Level, hero: Point, are_held: bool, cx: &Context) -> Option<String> {
    let near = level.things_near(hero.x).filter_map(|(_, thing)| match thing.kind {
        Kind::Sign(digit)
            if ACROSS.contains(&(hero.x - thing.home.x))
                && DOWN.contains(&(hero.y - thing.home.y)) =>
        {
            Some(digit)
        }
        _ => None,
    });
    let sign = wording::caption(level.header.sign(near.last()?)?);
    Some(name_keys(&cx.look.say(sign), are_held, cx))
}

/// Fills a sign's placeholders with the player's own keys and the controls that apply.
fn name_keys(sign: &str, are_held: bool, cx: &Context) -> String {
    let key = |binding| cx.key_label(binding);
    let how = |held: Text, latched: Text, binding| {
        cx.look.say(if are_held { held } else { latched }.with(&[&key(binding)])).into_owned()
    };
    let name = |placeholder: &str| {
        Some(match placeholder {
            "left" => key(&actions::LEFT),
            "right" => key(&actions::RIGHT),
            "down" => key(&actions::DOWN),
            "jump" => key(&actions::JUMP),
            "dash" => key(&actions::DASH),
            "attack" => key(&actions::ATTACK),
            "step" => format!("[{}] [{}]", key(&actions::STEP_LEFT), key(&actions::STEP_RIGHT)),
            "stop" => how(STOP_HELD, STOP_LATCHED, &actions::DOWN),
            "low-jump" => how(LOW_HELD, LOW_LATCHED, &actions::LOW_JUMP),
            "shoot" => how(SHOOT_HELD, SHOOT_LATCHED, &actions::CHARGE),
            "glide" => how(GLIDE_HELD, GLIDE_LATCHED, &actions::JUMP),
            "fold" => how(FOLD_HELD, FOLD_LATCHED, &actions::LOW_JUMP),
            "landing" if cx.settings.values.is_on(&RUN_ON) => {
                cx.look.say(LANDING_HELD).into_owned()
            }
            "landing" => how(LANDING_HELD, LANDING_LATCHED, &actions::JUMP),
            _ => return None,
        })
    };
    let filled = sign.split_inclusive('}').map(|piece| {
        let parts = piece.strip_suffix('}').and_then(|piece| piece.rsplit_once('{'));
        let named =
            parts.and_then(|(before, placeholder)| Some(before.to_owned() + &name(placeholder)?));
        named.unwrap_or_else(|| piece.to_owned())
    });
    filled.collect()
}
