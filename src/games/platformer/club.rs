//! The platformer in a club: a generated level, with the other racers as ghosts.

use super::rules::scene::Figure;
use super::rules::thing::Kind;
use super::view::picture::Ghost;
use super::{Platformer, options};
use crate::contract::club::{Audit, Glimpse};
use crate::ui::form::Field;

pub const RACE: &[(&Field, &str)] = &[(&options::GENERATED, "true")];

pub fn audit(played: &Platformer, dealt: &Platformer) -> Audit {
    let (run, deal) = (&played.play.run, &dealt.play.run);
    let is_the_deal = run.course == deal.course && run.level.source == deal.level.source;
    Audit::of(is_the_deal && run.is_genuine(), run.is_assisted)
}

pub fn glimpse(game: &Platformer) -> Glimpse {
    let (level, hero) = (&game.play.run.level, game.play.run.scene().hero);
    let way_to = |x: i32| (x - level.start.x).max(0) as usize;
    let goal = level.all(Kind::Goal).map(|(_, goal)| goal.home.x).max().unwrap_or_default();
    Glimpse { ghost: Some(hero.to_numbers()), ..Glimpse::part(way_to(hero.at.x), way_to(goal)) }
}

pub fn ghosts(rivals: &[(String, Glimpse)]) -> Vec<Ghost> {
    let ghost = |(name, glimpse): &(String, Glimpse)| {
        Some(Ghost { figure: Figure::from_numbers(glimpse.ghost?)?, name: name.clone() })
    };
    rivals.iter().filter_map(ghost).collect()
}
