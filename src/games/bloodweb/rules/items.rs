//! What nodes hold: rarities with their prices and values, and the items' names.

use serde::{Deserialize, Serialize};

use super::web::Node;
use crate::text::{Text, texts};

pub const PERK_PRICE: u32 = 4_000;
pub const PERK_VALUE: u32 = 15;
pub const WISH_BONUS: u32 = 8;

texts! { UNNAMED = "Node {0}", "{0}번 노드"; }

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rarity {
    Common,
    Uncommon,
    Rare,
    Epic,
    Mythic,
}

impl Rarity {
    pub const ALL: [Self; 5] = [Self::Common, Self::Uncommon, Self::Rare, Self::Epic, Self::Mythic];

    pub fn price(self) -> u32 {
        [2_000, 2_500, 3_250, 4_000, 5_000][self as usize]
    }

    pub fn value(self) -> u32 {
        [1, 2, 4, 7, 12][self as usize]
    }

    /// The highest rarity that `price` would pay for.
    pub fn costing(price: u32) -> Self {
        Self::ALL.into_iter().rfind(|rarity| rarity.price() <= price).unwrap_or(Self::Common)
    }

    pub fn title(self) -> Text {
        match self {
            Self::Common => const { Text::new("Common", "일반") },
            Self::Uncommon => const { Text::new("Uncommon", "고급") },
            Self::Rare => const { Text::new("Rare", "희귀") },
            Self::Epic => const { Text::new("Epic", "영웅") },
            Self::Mythic => const { Text::new("Mythic", "신화") },
        }
    }

    pub fn items(self) -> &'static [Text] {
        [COMMON, UNCOMMON, RARE, EPIC, MYTHIC][self as usize]
    }
}

/// A web stores the English name; one of ours is shown translated, any other as it is.
pub fn name_of(node: &Node) -> Text {
    let Some(name) = &node.name else { return UNNAMED.with(&[&node.id]) };
    let mut ours = Rarity::ALL.into_iter().flat_map(Rarity::items).chain(PERKS);
    let known = ours.find(|item| item.get(Default::default()) == name);
    known.cloned().unwrap_or_else(|| Text::plain(name))
}

macro_rules! names {
    ($($visibility:vis $list:ident = [$($english:literal $korean:literal),*];)*) => {
        $($visibility const $list: &[Text] = &[$(Text::new($english, $korean)),*];)*
    };
}

names! {
    COMMON = [
        "Candle stub" "몽당 양초", "Straw sandal" "짚신 한 짝", "Bent nail" "굽은 못",
        "Pinch of salt" "소금 한 줌", "Red beans" "붉은 팥", "Chipped bowl" "이 빠진 사발",
        "Crow feather" "까마귀 깃털", "Dried mugwort" "말린 쑥", "Worn broom" "몽당빗자루",
        "Cold charcoal" "식은 숯", "Gourd ladle" "조롱박", "Tarnished coin" "녹슨 엽전"
    ];
    UNCOMMON = [
        "Paper lantern" "종이 등롱", "Brass spoon" "놋숟가락", "Straw rope" "금줄",
        "Peach twig" "복숭아 가지", "Horn comb" "뿔 빗", "Ink stone" "벼루",
        "Flint pouch" "부싯돌 쌈지", "Bamboo flute" "대나무 피리", "Silk thread" "명주실",
        "Wind chime" "처마 풍경"
    ];
    RARE = [
        "Cinnabar charm" "주사 부적", "Alder mask" "오리나무 탈", "Shaman's bells" "무당 방울",
        "Silver dagger" "은장도", "Jade hairpin" "옥비녀", "Bronze mirror" "청동 거울",
        "Geomancer's dial" "지관의 나침반", "Wild ginseng" "산삼"
    ];
    EPIC = [
        "Tiger's whisker" "호랑이 수염", "Goblin's cap" "도깨비감투", "Fox bead" "여우 구슬",
        "Reaper's hat" "저승사자의 갓", "Serpent's scale" "이무기 비늘", "Winged robe" "날개옷"
    ];
    MYTHIC = [
        "Dragon's pearl" "여의주", "Goblin's club" "도깨비방망이", "Moon mortar" "달토끼 절구",
        "Breath flower" "숨살이꽃", "Book of the dead" "저승 명부"
    ];
    pub PERKS = [
        "Night eyes" "밤눈", "Folded roads" "축지법", "Borrowed shape" "둔갑술",
        "Far sight" "천리안", "Iron stomach" "무쇠 뱃심", "Second shadow" "분신술"
    ];
}
