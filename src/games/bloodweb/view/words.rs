//! Puts stages, strategies and results into words.

use crate::games::bloodweb::rules::campaign::{Lesson, MAX_STARS, Stage};
use crate::games::bloodweb::rules::items;
use crate::games::bloodweb::rules::round::{Setup, Slip};
use crate::games::bloodweb::rules::strategy::AutoBuy;
use crate::games::bloodweb::rules::web::{Id, Web};
use crate::text::{Text, texts};
use crate::ui::{Look, glyph};

texts! {
    pub CAMPAIGN = "Campaign", "캠페인";
    pub COMPARE = "Compare", "비교";
    pub FULL_WEB = "Full web", "큰 거미줄";
    pub PRESTIGE = "Prestige {0}", "명성 {0}";
    LEVEL = "Level {0}", "레벨 {0}";
    OWN_WEB = "Your web", "나만의 거미줄";
    ITEM = "{0} ({1})", "{0}({1})";
    SLIP = "Par slipped at purchase {0}: {1} beats {2}.",
        "{0}번째 구매에서 만점 놓침: {2} 대신 {1} 추천";

    NEAREST = "Nearest", "가까운 순";
    NEAREST_PATH = "Nearest path", "가까운 길 순";
    DIJKSTRA = "Dijkstra", "다익스트라";
    CHEAPEST = "Cheapest", "싼 순";
    NEAREST_RULE = "inner ring first, then lowest price", "안쪽 고리부터, 같으면 싼 노드";
    NEAREST_PATH_RULE = "inner ring first, then cheapest path", "안쪽 고리부터, 같으면 싼 경로";
    DIJKSTRA_RULE = "cheapest path from the centre", "중심에서 가장 싼 경로부터";
    CHEAPEST_RULE = "lowest price", "가장 싼 노드부터";

    BUYING = "Buy nodes in [brackets]. The number is the value: own as much as you can.",
        "[괄호] 노드를 사서 뻗어 나가세요. 숫자가 가치입니다. 최대한 모아 보세요.";
    WISH_LIST = "Wish-list items are worth 8 more at no extra price. Find a cheap way there.",
        "찜한 아이템은 가격은 같고 가치가 8 높습니다. 싼 길을 찾아보세요.";
    PERKS = "Perks come as twins with one letter. Buying one destroys the other.",
        "특성은 글자가 같은 쌍둥이로 나옵니다. 하나를 사면 다른 하나는 사라집니다.";
    ENTITY = "Three nodes or a perk wake the Entity. It eats the node marked ! each turn.",
        "노드 3개나 특성을 사면 엔티티가 깨어나 ! 표시된 노드를 매 턴 삼킵니다.";
    RESCUE = "Buy the node marked ! and the Entity goes hungry for that turn.",
        "! 표시된 노드를 먼저 사면 엔티티는 그 턴에 아무것도 삼키지 못합니다.";
    CUT_OFF = "A node with no path left to the centre is lost too. Look before you buy.",
        "중심으로 가는 길이 끊긴 노드도 사라집니다. 사기 전에 살펴보세요.";
}

pub fn stage(stage: Stage) -> Vec<Text> {
    match stage {
        Stage::Level(level) => {
            let prestige = (level.prestige > 0).then(|| PRESTIGE.with(&[&level.prestige]));
            prestige.into_iter().chain([LEVEL.with(&[&level.number])]).collect()
        }
        Stage::Full | Stage::Daily => vec![FULL_WEB],
        Stage::Own => vec![OWN_WEB],
    }
}

pub fn lesson(lesson: Lesson) -> Text {
    match lesson {
        Lesson::Buying => BUYING,
        Lesson::WishList => WISH_LIST,
        Lesson::Perks => PERKS,
        Lesson::Entity => ENTITY,
        Lesson::Rescue => RESCUE,
        Lesson::CutOff => CUT_OFF,
    }
}

/// The order's name, and its rule.
pub fn auto_buy(order: AutoBuy) -> (Text, Text) {
    match order {
        AutoBuy::Nearest => (NEAREST, NEAREST_RULE),
        AutoBuy::NearestPath => (NEAREST_PATH, NEAREST_PATH_RULE),
        AutoBuy::Dijkstra => (DIJKSTRA, DIJKSTRA_RULE),
        AutoBuy::Cheapest => (CHEAPEST, CHEAPEST_RULE),
    }
}

pub fn stars(look: &Look, won: u8) -> String {
    let star = |place| look.glyph(if place < won { glyph::STAR } else { glyph::NO_STAR });
    (0..MAX_STARS).map(star).collect()
}

/// A node's name with its value, for sentences.
pub fn item(web: &Web, node: usize) -> Text {
    ITEM.with(&[&items::name_of(web.node(node)), &web.node(node).value])
}

pub fn slip(setup: &Setup, moves: &[Id], slip: Slip) -> Option<Text> {
    let named = |id| Some(item(&setup.web, setup.web.index_of(id)?));
    Some(SLIP.with(&[&(slip.after + 1), &named(slip.better)?, &named(*moves.get(slip.after)?)?]))
}
