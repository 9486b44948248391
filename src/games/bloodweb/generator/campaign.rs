//! What each level of the campaign deals, and what it is there to teach.

use crate::games::bloodweb::rules::entity::{Appetite, Boss};
use crate::games::bloodweb::rules::node_set::NodeSet;
use crate::games::bloodweb::rules::position::Position;
use crate::games::bloodweb::rules::relic::{Relic, Relics};
use crate::games::bloodweb::rules::stage::LEVELS;
use crate::games::bloodweb::rules::web::{Twists, Web};
use crate::games::bloodweb::solver::Solution;
use crate::games::bloodweb::solver::strategy::Greedy;

const FULL_BUDGET: u64 = 30_000;

/// From each of these levels on: the relics lent, and the Entity.
const CHAPTERS: [(u32, &[Relic], Appetite); 9] = [
    (7, &[Relic::Spool], Appetite::Glutton),
    (11, &[Relic::Spool], Appetite::Tiger),
    (16, &[Relic::Bridge], Appetite::Glutton),
    (21, &[Relic::Patchwork], Appetite::Serpent),
    (26, &[Relic::Pepper, Relic::Bowl], Appetite::Goblin),
    (31, &[Relic::Spring], Appetite::Glutton),
    (36, &[Relic::Crow], Appetite::Rat),
    (41, &[Relic::Tooth, Relic::Pollack], Appetite::Fox),
    (46, &[Relic::Drum, Relic::Tooth, Relic::Spool], Appetite::Glutton),
];
/// One on every tenth level.
const BOSSES: [Boss; 5] =
    [Boss::Sleepless, Boss::Toll, Boss::Fickle, Boss::Jealous, Boss::Ravenous];

/// The one plain rule that an early level brings in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Buying,
    WishList,
    Perks,
    Entity,
    Rescue,
    CutOff,
}

impl Lesson {
    const IN_ORDER: [Self; 6] =
        [Self::Buying, Self::WishList, Self::Perks, Self::Entity, Self::Rescue, Self::CutOff];

    pub fn of_level(number: u32) -> Option<Self> {
        Self::IN_ORDER.into_iter().find(|lesson| lesson.level() == number)
    }

    pub fn level(self) -> u32 {
        self as u32 + 1
    }
}

pub fn twists(level: u32) -> Twists {
    let Some(&(_, relics, appetite)) = CHAPTERS.iter().rfind(|chapter| chapter.0 <= level) else {
        return Twists::default();
    };
    let boss = level.is_multiple_of(10).then(|| BOSSES[level as usize / 10 - 1]);
    Twists { appetite, boss, relics: Relics::of(relics) }
}

/// Grows quickly through the lessons, then evenly to that of a full web.
pub fn budget(level: u32) -> u64 {
    let (level, last_lesson) = (u64::from(level), u64::from(Lesson::CutOff.level()));
    let taught = 13_000 + 1_000 * level.min(last_lesson);
    let later = (FULL_BUDGET - taught) * level.saturating_sub(last_lesson);
    (taught + later / (u64::from(LEVELS) - last_lesson)) / 250 * 250
}

/// A lesson's best order must show its rule at work, and later no greedy player may reach par.
pub(super) fn suits(level: u32, web: &Web, best: &Solution) -> bool {
    let (opening, order, end) = (Position::opening(web), &best.line.order, best.line.end);
    let trail = opening.trail(web, order);
    let mut turns = trail.windows(2).zip(order).map(|(pair, &node)| (pair[0], node, pair[1]));
    let greedy = Greedy::ALL.map(|greedy| greedy.play(web, opening).end.score());
    match Lesson::of_level(level) {
        Some(Lesson::Buying) => greedy.iter().all(|score| score * 10 >= end.score() * 8),
        Some(Lesson::WishList) => order.iter().any(|&node| web.node(node).wish),
        Some(Lesson::Perks) => order.iter().any(|&node| web.node(node).perk),
        Some(Lesson::Entity) => end.lost(web).len() >= 2,
        Some(Lesson::Rescue) => turns.any(|(before, node, _)| before.marked(web).contains(node)),
        Some(Lesson::CutOff) => turns.any(|(before, node, after)| {
            let taken = NodeSet::from_iter(web.twin(node)) | NodeSet::of(node) | before.marked(web);
            !(before.open() - after.open() - taken).is_empty()
        }),
        None => best.proven && greedy.iter().all(|&score| score < end.score()),
    }
}
