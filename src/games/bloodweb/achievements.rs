//! The game's achievements. A web from a file earns none.

use super::Bloodweb;
use super::rules::play::Phase;
use super::rules::position::Position;
use super::rules::relic::Relic;
use super::rules::run::{RANKS, WEBS_A_NIGHT};
use super::rules::stage::{LEVELS, Stage};
use crate::contract::{Achievement, Milestone, Tally};
use crate::text::Text;

pub const ACHIEVEMENTS: &[Achievement<Bloodweb>] = &[
    Achievement {
        id: "bloodweb.par",
        title: Text::new("Not a coin wasted", "한 푼도 헛되지 않게"),
        how: Text::new(
            "Make par against the Entity with no help",
            "도움 없이 엔티티를 상대로 만점 달성",
        ),
        is_earned: |game, sitting| {
            let is_dealt = game.round().stage != Stage::Own;
            let is_perfect = game.play().phase() != Phase::Buying
                && game.play().position().score() >= game.round().par.score;
            is_dealt && is_perfect && game.web().has_entity() && sitting.marks.are_clean()
        },
    },
    Achievement {
        id: "bloodweb.rescue",
        title: Text::new("Out of its jaws", "먹이 가로채기"),
        how: Text::new("Buy three marked nodes in one web", "한 판에 엔티티의 먹이 3개 가로채기"),
        is_earned: |game, _| {
            let rescues =
                game.purchases().filter(|(before, node)| before.marked(game.web()).contains(*node));
            game.round().stage != Stage::Own && rescues.count() >= 3
        },
    },
    Achievement {
        id: "bloodweb.night",
        title: Text::new("First light", "첫닭이 울다"),
        how: Text::new("Get past the first boss of a run", "밤길에서 첫 우두머리 넘기"),
        is_earned: |game, _| game.play().cleared() >= WEBS_A_NIGHT,
    },
    Achievement {
        id: "bloodweb.run",
        title: Text::new("Three nights", "사흘 밤"),
        how: Text::new("Win a run with no hint", "힌트 없이 밤길 완주"),
        is_earned: |game, sitting| game.play().has_won() && sitting.marks.hints == 0,
    },
    Achievement {
        id: "bloodweb.chord",
        title: Text::new("In concert", "사물놀이"),
        how: Text::new("Set off four relics with one purchase", "한 번의 구매로 유물 넷 발동"),
        is_earned: |game, _| {
            let is_chord = |(before, node): (_, _)| {
                Position::turn(&before, game.web()).at_work(node).len() >= 4
            };
            game.play().run().is_some() && game.purchases().any(is_chord)
        },
    },
];

pub const MILESTONES: &[Milestone<Bloodweb>] = &[
    Milestone {
        id: "bloodweb.ten",
        title: Text::new("Well entangled", "거미줄에 빠지다"),
        how: Text::new("Pass the first ten levels of the Bloodweb", "블러드웹 레벨 10까지 통과"),
        tally: |progress| Tally::new(progress.passed(), 10),
    },
    Milestone {
        id: "bloodweb.prestige",
        title: Text::new("Prestige", "명성을 떨치다"),
        how: Text::new("Pass all 50 levels of the Bloodweb", "블러드웹 50레벨 모두 통과"),
        tally: |progress| Tally::new(progress.passed(), LEVELS as usize),
    },
    Milestone {
        id: "bloodweb.book",
        title: Text::new("Collector", "수집가"),
        how: Text::new("Fill the book with every relic", "도감의 유물 모두 모으기"),
        tally: |progress| Tally::new(progress.finds.relics.len(), Relic::ALL.len()),
    },
    Milestone {
        id: "bloodweb.rank",
        title: Text::new("Master of the night", "밤의 주인"),
        how: Text::new("Win a run at the highest rank", "가장 높은 등급의 밤길 완주"),
        tally: |progress| Tally::new(progress.rank_won as usize, RANKS as usize),
    },
];
