//! What the items of a dealt web are called, in English and Korean. A web stores the English.

pub type Names = &'static [(&'static str, &'static str)];

/// From common to mythic.
pub const OF_RARITY: [Names; 5] = [COMMON, UNCOMMON, RARE, EPIC, MYTHIC];

const COMMON: Names = &[
    ("Candle stub", "몽당 양초"),
    ("Straw sandal", "짚신 한 짝"),
    ("Bent nail", "굽은 못"),
    ("Pinch of salt", "소금 한 줌"),
    ("Red beans", "붉은 팥"),
    ("Chipped bowl", "이 빠진 사발"),
    ("Crow feather", "까마귀 깃털"),
    ("Dried mugwort", "말린 쑥"),
    ("Worn broom", "몽당빗자루"),
    ("Cold charcoal", "식은 숯"),
    ("Gourd ladle", "조롱박"),
    ("Tarnished coin", "녹슨 엽전"),
];

const UNCOMMON: Names = &[
    ("Paper lantern", "종이 등롱"),
    ("Brass spoon", "놋숟가락"),
    ("Straw rope", "금줄"),
    ("Peach twig", "복숭아 가지"),
    ("Horn comb", "뿔 빗"),
    ("Ink stone", "벼루"),
    ("Flint pouch", "부싯돌 쌈지"),
    ("Bamboo flute", "대나무 피리"),
    ("Silk thread", "명주실"),
    ("Wind chime", "처마 풍경"),
];

const RARE: Names = &[
    ("Cinnabar charm", "주사 부적"),
    ("Alder mask", "오리나무 탈"),
    ("Shaman's bells", "무당 방울"),
    ("Silver dagger", "은장도"),
    ("Jade hairpin", "옥비녀"),
    ("Bronze mirror", "청동 거울"),
    ("Geomancer's dial", "지관의 나침반"),
    ("Wild ginseng", "산삼"),
];

const EPIC: Names = &[
    ("Tiger's whisker", "호랑이 수염"),
    ("Goblin's cap", "도깨비감투"),
    ("Fox bead", "여우 구슬"),
    ("Reaper's hat", "저승사자의 갓"),
    ("Serpent's scale", "이무기 비늘"),
    ("Winged robe", "날개옷"),
];

const MYTHIC: Names = &[
    ("Dragon's pearl", "여의주"),
    ("Goblin's club", "도깨비방망이"),
    ("Moon mortar", "달토끼 절구"),
    ("Breath flower", "숨살이꽃"),
    ("Book of the dead", "저승 명부"),
];

pub const PERKS: Names = &[
    ("Night eyes", "밤눈"),
    ("Folded roads", "축지법"),
    ("Borrowed shape", "둔갑술"),
    ("Far sight", "천리안"),
    ("Iron stomach", "무쇠 뱃심"),
    ("Second shadow", "분신술"),
];
