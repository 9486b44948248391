//! The names and rules of relics, Entities, bosses and ranks. Their figures come from the rules.

use crate::games::bloodweb::rules::entity::{Appetite, Boss, STOLEN_COINS, TOLL_PERCENT};
use crate::games::bloodweb::rules::relic::{self, Effect, Relic};
use crate::games::bloodweb::rules::run::{RANKS, Run};
use crate::games::bloodweb::rules::web::Twists;
use crate::text::Text;
use crate::text::format::thousands;

/// One entry of the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lore {
    Relic(Relic),
    Entity(Appetite),
    Boss(Boss),
    Rank(u32),
}

/// A name and a rule, each in both languages.
macro_rules! entry {
    ($name:literal $korean_name:literal, $rule:literal $korean_rule:literal) => {
        const { (Text::new($name, $korean_name), Text::new($rule, $korean_rule)) }
    };
}

impl Lore {
    pub fn all() -> Vec<Self> {
        let foes = Appetite::ALL.map(Self::Entity).into_iter().chain(Boss::ALL.map(Self::Boss));
        let ranks = (1..=RANKS).map(Self::Rank);
        Relic::ALL.map(Self::Relic).into_iter().chain(foes).chain(ranks).collect()
    }

    pub fn of(twists: Twists) -> Vec<Self> {
        let held =
            twists.boss.map(Self::Boss).into_iter().chain(twists.relics.iter().map(Self::Relic));
        held.chain([Self::Entity(twists.appetite)]).collect()
    }

    pub fn name(self) -> Text {
        self.entry().0.with(&[&self.figure()])
    }

    pub fn rule(self) -> Text {
        self.entry().1.with(&[&self.figure(), &self.second_figure()])
    }

    fn figure(self) -> String {
        thousands(match self {
            Self::Relic(Relic::Pouch) => relic::POUCH_COINS,
            Self::Relic(Relic::Abacus) => relic::FREE_PURCHASE as u64,
            Self::Relic(Relic::Drum) => relic::DRUM_BEAT as u64,
            Self::Relic(Relic::Gong) => relic::GONG_BONUS,
            Self::Relic(Relic::Incense) => relic::INCENSE_REFUND,
            Self::Relic(relic) => match relic.effect() {
                Effect::Bonus(_, figure) | Effect::Discount(_, figure) => figure,
                Effect::Own => 0,
            },
            Self::Boss(Boss::Toll) => TOLL_PERCENT,
            Self::Boss(Boss::Thief) => STOLEN_COINS,
            Self::Rank(rank) => rank.into(),
            Self::Boss(_) | Self::Entity(_) => 0,
        })
    }

    fn second_figure(self) -> String {
        thousands(match self {
            Self::Relic(Relic::Lullaby) => relic::LULLABY_TURNS as u64,
            Self::Relic(Relic::Pollack) => relic::BAITED_MEALS as u64,
            Self::Rank(rank @ 4) => Run { seed: 0, rank }.slots() as u64,
            Self::Rank(rank) => Run { seed: 0, rank }.income(),
            _ => 0,
        })
    }

    fn entry(self) -> (Text, Text) {
        match self {
            Self::Relic(relic) => of_relic(relic),
            Self::Entity(appetite) => of_entity(appetite),
            Self::Boss(boss) => of_boss(boss),
            Self::Rank(rank) => (super::RANK, of_rank(rank)),
        }
    }
}

#[rustfmt::skip]
fn of_relic(relic: Relic) -> (Text, Text) {
    match relic {
        Relic::Spool => entry!("Red spool" "붉은 실패", "+{0} for a node joined to your last purchase." "방금 산 노드에 이어진 노드는 +{0}점."),
        Relic::Clogs => entry!("Clogs" "나막신", "{0}% off a node joined to your last purchase." "방금 산 노드에 이어진 노드는 {0}% 할인."),
        Relic::Dance => entry!("Round dance" "강강술래", "Joins the rings up. +{0} for staying in a ring." "고리를 빙 잇습니다. 같은 고리에서 잇달아 사면 +{0}점."),
        Relic::Bridge => entry!("Magpie bridge" "오작교", "Once a web, jump over a node to the one behind." "거미줄마다 한 번, 노드 하나를 건너뛰어 삽니다."),
        Relic::Ladder => entry!("Ladder" "사다리", "+{0} for a node listed higher than your last one." "방금 산 노드보다 점수가 높은 노드는 +{0}점."),
        Relic::Patchwork => entry!("Patchwork" "조각보", "+{0} for your first node of each kind." "종류마다 처음 사는 노드는 +{0}점."),
        Relic::Chopsticks => entry!("Chopsticks" "젓가락", "+{0} for the same kind as your last purchase." "방금 산 노드와 같은 종류는 +{0}점."),
        Relic::Bowl => entry!("Alms bowl" "바리때", "+{0} for a common node." "일반 노드는 +{0}점."),
        Relic::Pepper => entry!("Red pepper" "붉은 고추", "Commons are {0}% off and stall the Entity." "일반 노드는 {0}% 할인, 사면 엔티티가 굶습니다."),
        Relic::Stone => entry!("Stepping stone" "디딤돌", "{0}% off the inner ring." "안쪽 고리는 {0}% 할인."),
        Relic::Kite => entry!("Kite" "방패연", "+{0} in the outer ring." "바깥 고리의 노드는 +{0}점."),
        Relic::Stilts => entry!("Stilts" "죽마", "{0}% off the outer ring." "바깥 고리는 {0}% 할인."),
        Relic::Moon => entry!("Full moon" "보름달", "+{0} for a wish-list item." "찜한 아이템은 +{0}점."),
        Relic::Ducks => entry!("Wedding ducks" "원앙", "Twins no longer destroy each other. +{0} each." "쌍둥이를 둘 다 살 수 있고, 하나에 +{0}점."),
        Relic::Tooth => entry!("Tiger's tooth" "범 이빨", "+{0} for the node that the Entity reaches for." "엔티티가 노리는 노드는 +{0}점."),
        Relic::Tongs => entry!("Fire tongs" "부집게", "{0}% off the node that the Entity reaches for." "엔티티가 노리는 노드는 {0}% 할인."),
        Relic::Rooster => entry!("Rooster" "수탉", "+{0} for every node. The Entity starts awake." "모든 노드 +{0}점. 엔티티가 처음부터 깨어 있습니다."),
        Relic::Crow => entry!("Crow" "까마귀", "+{0} for a node joined to one that was eaten." "먹힌 노드에 이어진 노드는 +{0}점."),
        Relic::Incense => entry!("Incense" "향로", "{0}% of the price back when the Entity feeds." "엔티티가 먹을 때마다 낸 값의 {0}%를 돌려받습니다."),
        Relic::Pollack => entry!("Dried pollack" "북어", "Bait: its first {1} meals are scraps. +{0} a meal." "미끼: 처음 {1}끼는 찌꺼기만. 먹을 때마다 +{0}점."),
        Relic::Spring => entry!("Spring water" "약수", "A rare node revives all that was eaten, for +{0}." "희귀 노드를 사면 먹힌 노드가 되살아나고 +{0}점."),
        Relic::Lullaby => entry!("Lullaby" "자장가", "It sleeps {1} turns more. +{0} while it is still." "엔티티가 {1}턴 더 잡니다. 잠잠할 때 사면 +{0}점."),
        Relic::Cake => entry!("Rice cake" "떡 하나", "It rests every other turn. +{0} while it is still." "엔티티가 한 턴씩 쉽니다. 잠잠할 때 사면 +{0}점."),
        Relic::Totem => entry!("Village totem" "장승", "Guards nodes next to yours. +{0} in the middle ring." "내 노드의 이웃을 지킵니다. 가운데 고리는 +{0}점."),
        Relic::Pouch => entry!("Lucky pouch" "복주머니", "{0} more coins in every web." "거미줄마다 {0}냥을 더 받습니다."),
        Relic::Abacus => entry!("Abacus" "주판", "Purchase #{0} of each web is free." "거미줄마다 {0}번째 구매는 공짜."),
        Relic::Drum => entry!("Drum" "장구", "Purchase #{0} scores double, bonuses and all." "{0}번째 구매는 덤까지 점수 두 배."),
        Relic::Gong => entry!("Gong" "징", "+{0} a node, and +{0} for each bonus or discount." "모든 노드 +{0}점, 덤이나 할인마다 또 +{0}점."),
    }
}

#[rustfmt::skip]
fn of_entity(appetite: Appetite) -> (Text, Text) {
    match appetite {
        Appetite::Glutton => entry!("The Glutton" "아귀", "Eats the highest score." "최고 점수부터 먹습니다."),
        Appetite::Tiger => entry!("The Tiger" "범", "Eats the best node next to yours." "내 노드의 이웃 중 최고를 먹습니다."),
        Appetite::Rat => entry!("The Rat" "쥐", "Gnaws the cheapest node, cutting paths." "가장 싼 노드를 갉아 길을 끊습니다."),
        Appetite::Goblin => entry!("The Goblin" "도깨비", "Eats the best score for its price." "값에 비해 점수가 높은 것부터 먹습니다."),
        Appetite::Serpent => entry!("The Serpent" "이무기", "Eats the outer ring first." "바깥 고리부터 먹습니다."),
        Appetite::Fox => entry!("The Fox" "구미호", "Eats relics, then the wish list." "유물, 그다음 찜한 것부터 먹습니다."),
    }
}

#[rustfmt::skip]
fn of_boss(boss: Boss) -> (Text, Text) {
    match boss {
        Boss::Sleepless => entry!("Sleepless" "불면", "Awake from the start." "처음부터 깨어 있습니다."),
        Boss::Toll => entry!("Tollkeeper" "통행세", "Each purchase raises all prices {0}%." "살 때마다 모든 값이 {0}% 오릅니다."),
        Boss::Thief => entry!("Thieving" "도둑", "Steals {0} coins with each meal." "먹을 때마다 {0}냥을 훔칩니다."),
        Boss::Fickle => entry!("Fickle" "변덕", "Never buy one kind twice in a row." "같은 종류를 잇달아 살 수 없습니다."),
        Boss::Jealous => entry!("Jealous" "질투", "You cannot buy what it reaches for." "노리는 노드는 살 수 없습니다."),
        Boss::Ravenous => entry!("Ravenous" "폭식", "Eats two nodes a turn." "한 턴에 둘씩 먹습니다."),
    }
}

#[rustfmt::skip]
fn of_rank(rank: u32) -> Text {
    match rank {
        ..=1 => const { Text::new("Nine webs over three nights, with {1} coins for each.", "사흘 밤, 거미줄 아홉. 거미줄마다 {1}냥.") },
        2 => const { Text::new("Quotas are a tenth higher.", "목표가 10% 높습니다.") },
        3 => const { Text::new("As before, and each web pays only {1} coins.", "앞 등급에 더해, 거미줄마다 {1}냥만 받습니다.") },
        4 => const { Text::new("As before, with only {1} slots for relics.", "앞 등급에 더해, 유물을 {1}개만 지닙니다.") },
        _ => const { Text::new("As before, and every web has a boss.", "앞 등급에 더해, 거미줄마다 우두머리가 나옵니다.") },
    }
}
