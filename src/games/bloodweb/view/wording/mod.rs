//! Puts stages, nodes, strategies and results into words. Coins are what is spent, score is what
//! is won, and a sentence points at a node only by a tag that the web shows.

mod faults;
pub mod lore;

use lore::Lore;

use crate::games::bloodweb::generator::campaign::{self, Lesson};
use crate::games::bloodweb::generator::names;
use crate::games::bloodweb::rules::items::{Kind, Rarity};
use crate::games::bloodweb::rules::round::Round;
use crate::games::bloodweb::rules::stage::{MAX_STARS, Stage};
use crate::games::bloodweb::rules::web::Node;
use crate::games::bloodweb::solver::review::Slip;
use crate::games::bloodweb::solver::strategy::AutoBuy;
use crate::text::{Lang, Text, texts};
use crate::ui::Look;

texts! {
    pub RUN = "Run", "밤길";
    pub CAMPAIGN = "Campaign", "캠페인";
    pub BOOK = "Book", "도감";
    pub COMPARE = "Compare", "비교";
    pub FULL_WEB = "Full web", "큰 거미줄";
    pub RANK = "Rank {0}", "{0}등급";
    pub COINS = "{0} {0|coin|coins}", "{0}냥";
    pub QUOTA_MET = "Quota met", "목표 달성";
    pub WISHED = "Wish list", "찜";
    pub BEST = "best", "최선";
    PRESTIGE = "Prestige {0}", "명성 {0}";
    LEVEL = "Level {0}", "레벨 {0}";
    OWN_WEB = "Your web", "나만의 거미줄";
    UNNAMED = "Node {0}", "{0}번 노드";
    PAR_SLIPPED = "Par slipped at purchase #{0}: the node tagged \"best\" would have kept it.",
        "{0}번째 구매에서 만점을 놓쳤습니다. \"최선\" 노드를 샀어야 합니다.";
    CHOSE_RELIC = "A relic pays off later. For points alone, \"best\" marks the better buy at #{0}.",
        "유물 덕은 나중에 봅니다. 만점은 {0}번째 구매의 \"최선\" 노드에 있었습니다.";
    QUOTA_SLIPPED = "The quota slipped at purchase #{0}: the node tagged \"best\" would have kept it.",
        "{0}번째 구매에서 목표를 놓쳤습니다. \"최선\" 노드를 샀어야 합니다.";

    COMMON = "Common", "일반";
    UNCOMMON = "Uncommon", "고급";
    RARE = "Rare", "희귀";
    EPIC = "Epic", "영웅";
    MYTHIC = "Mythic", "신화";
    PERK = "Twin", "쌍둥이";
    RELIC = "Relic", "유물";

    NEAREST = "Nearest", "가까운 순";
    NEAREST_PATH = "Nearest path", "가까운 길 순";
    DIJKSTRA = "Dijkstra", "다익스트라";
    CHEAPEST = "Cheapest", "싼 순";
    NEAREST_RULE = "inner ring first, then lowest price", "안쪽 고리부터, 같으면 싼 노드";
    NEAREST_PATH_RULE = "inner ring first, then cheapest path", "안쪽 고리부터, 같으면 싼 경로";
    DIJKSTRA_RULE = "cheapest path from the centre", "중심에서 가장 싼 경로부터";
    CHEAPEST_RULE = "lowest price", "가장 싼 노드부터";

    BUYING = "Buy outwards from the centre. A node shows its score, and under it its price.",
        "중심에서 바깥으로 사 나가세요. 노드의 위 숫자는 점수, 아래는 가격입니다.";
    WISH_LIST = "Wish-list items score 8 more at no extra price. Find a cheap way there.",
        "찜한 아이템은 가격은 같고 8점 더 높습니다. 싼 길을 찾아보세요.";
    PERKS = "Twins share a letter. Buying one destroys the other.",
        "쌍둥이는 글자가 같습니다. 하나를 사면 다른 하나는 사라집니다.";
    ENTITY = "Three nodes or a twin wake the Entity. It then eats the node it reaches for.",
        "노드 3개나 쌍둥이를 사면 엔티티가 깨어나, 손을 뻗은 노드를 삼킵니다.";
    RESCUE = "Buy the node that the Entity reaches for, and it goes hungry for that turn.",
        "엔티티가 노리는 노드를 먼저 사면 그 턴에는 아무것도 삼키지 못합니다.";
    CUT_OFF = "A node with no path left to the centre is lost too. Look before you buy.",
        "중심으로 가는 길이 끊긴 노드도 사라집니다. 사기 전에 살펴보세요.";
}

pub fn stage(stage: Stage) -> Vec<Text> {
    match stage {
        Stage::Level(level) => {
            let prestige = (level.prestige > 0).then(|| PRESTIGE.with(&[&level.prestige]));
            prestige.into_iter().chain([LEVEL.with(&[&level.number])]).collect()
        }
        Stage::Run(run) => vec![RANK.with(&[&run.rank])],
        Stage::Full | Stage::Daily => vec![FULL_WEB],
        Stage::Own => vec![OWN_WEB],
    }
}

/// The rule that a level brings in, if it is one of the plain ones.
pub fn lesson(level: u32) -> Option<Text> {
    Some(match Lesson::of_level(level)? {
        Lesson::Buying => BUYING,
        Lesson::WishList => WISH_LIST,
        Lesson::Perks => PERKS,
        Lesson::Entity => ENTITY,
        Lesson::Rescue => RESCUE,
        Lesson::CutOff => CUT_OFF,
    })
}

/// The relics and Entities that no level before this one has.
pub fn novelties(level: u32) -> Vec<Lore> {
    let known = Vec::from_iter((1..level).map(campaign::twists).flat_map(Lore::of));
    Lore::of(campaign::twists(level)).into_iter().filter(|lore| !known.contains(lore)).collect()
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
    look.stars(won.into(), MAX_STARS.into())
}

pub fn kind(kind: Kind) -> Text {
    match kind {
        Kind::Item(Rarity::Common) => COMMON,
        Kind::Item(Rarity::Uncommon) => UNCOMMON,
        Kind::Item(Rarity::Rare) => RARE,
        Kind::Item(Rarity::Epic) => EPIC,
        Kind::Item(Rarity::Mythic) => MYTHIC,
        Kind::Perk => PERK,
        Kind::Relic => RELIC,
    }
}

/// One of our names is shown translated, any other as it is.
pub fn name(node: &Node) -> Text {
    match (node.relic, &node.name) {
        (Some(relic), _) => Lore::Relic(relic).name(),
        (None, None) => UNNAMED.with(&[&node.id]),
        (None, Some(name)) => {
            let mut ours = names::OF_RARITY.into_iter().flatten().chain(names::PERKS);
            let korean = ours.find(|known| known.0 == name).map_or(&**name, |known| known.1);
            Text::build(|lang| if lang == Lang::Korean { korean } else { name }.to_owned())
        }
    }
}

pub fn slip(round: &Round, order: &[usize], slip: Slip) -> Text {
    let score = round.trail(order).last().map(|end| end.score());
    let is_relic = |&node: &usize| round.web.node(node).relic.is_some();
    let text = if score < round.quota {
        QUOTA_SLIPPED
    } else if round.quota.is_some() && order.iter().skip(slip.after).any(is_relic) {
        CHOSE_RELIC
    } else {
        PAR_SLIPPED
    };
    text.with(&[&(slip.after + 1)])
}
