//! Relics: rules that the player holds. Most add to a purchase, or take off its price, on some
//! condition; [`super::turn`] applies those, and asks by name for any rule beyond that.

use serde::{Deserialize, Serialize, Serializer};

/// What [`Relic::Pouch`] adds to the budget.
pub const POUCH_COINS: u64 = 3_000;
/// How many more purchases the Entity sleeps through under [`Relic::Lullaby`].
pub const LULLABY_TURNS: usize = 3;
/// How many meals [`Relic::Pollack`] turns aside.
pub const BAITED_MEALS: usize = 3;
/// The purchase that [`Relic::Drum`] doubles, counted from 1.
pub const DRUM_BEAT: usize = 5;
/// The purchase that [`Relic::Abacus`] makes free.
pub const FREE_PURCHASE: usize = 4;
/// What [`Relic::Gong`] adds for each bonus or discount of a purchase.
pub const GONG_BONUS: u64 = 1;
/// The share of a price, in percent, that [`Relic::Incense`] gives back.
pub const INCENSE_REFUND: u64 = 30;

macro_rules! relics {
    ($($(#[$doc:meta])* $name:ident: $effect:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Relic { $($(#[$doc])* $name,)* }

        impl Relic {
            pub const ALL: [Self; [$(Relic::$name),*].len()] = [$(Self::$name),*];

            pub fn effect(self) -> Effect {
                use {Effect::*, When::*};
                const EFFECTS: [Effect; Relic::ALL.len()] = [$($effect),*];
                EFFECTS[self as usize]
            }
        }
    };
}

relics! {
    Spool: Bonus(Chained, 2),
    Clogs: Discount(Chained, 20),
    /// Joins the nodes that lie side by side in a ring.
    Dance: Bonus(SameRing, 2),
    /// Reaches past one node, once a web.
    Bridge: Own,
    Ladder: Bonus(Rising, 3),
    Patchwork: Bonus(NewKind, 2),
    Chopsticks: Bonus(SameKind, 4),
    Bowl: Bonus(Common, 4),
    /// Buying a common node keeps the Entity from its meal.
    Pepper: Discount(Common, 50),
    Stone: Discount(InnerRing, 50),
    Kite: Bonus(OuterRing, 5),
    Stilts: Discount(OuterRing, 50),
    Moon: Bonus(Wished, 5),
    /// Twins leave each other standing.
    Ducks: Bonus(Perk, 3),
    Tooth: Bonus(Marked, 5),
    Tongs: Discount(Marked, 40),
    /// The Entity is also awake from the start.
    Rooster: Bonus(Always, 2),
    Crow: Bonus(BesideMeal, 8),
    /// A refund whenever the Entity feeds.
    Incense: Own,
    /// Bait: the Entity's first meals are scraps.
    Pollack: Bonus(Feeds, 2),
    /// Buying a rare node brings back all that was eaten.
    Spring: Bonus(Revives, 8),
    /// The Entity sleeps longer, and through perks.
    Lullaby: Bonus(Unwatched, 1),
    /// The Entity eats only after every second purchase.
    Cake: Bonus(Unwatched, 2),
    /// The Entity leaves the frontier alone.
    Totem: Bonus(MiddleRing, 3),
    Pouch: Own,
    Abacus: Own,
    Drum: Own,
    /// Adds to every bonus and discount, its own empty one included.
    Gong: Bonus(Always, 0),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// So much more score.
    Bonus(When, u64),
    /// So many percent off what is left of the price.
    Discount(When, u64),
    /// Only a rule of its own.
    Own,
}

/// A condition on the node that is bought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    Always,
    InnerRing,
    MiddleRing,
    OuterRing,
    Perk,
    Common,
    Wished,
    /// It is joined to the last purchase.
    Chained,
    /// Its value is above that of the last purchase.
    Rising,
    /// It is of the last purchase's kind.
    SameKind,
    /// It lies in the last purchase's ring.
    SameRing,
    /// No node of its kind is owned.
    NewKind,
    /// The Entity is about to eat it.
    Marked,
    /// It is joined to a node that was eaten.
    BesideMeal,
    /// The Entity has marked nothing.
    Unwatched,
    /// The Entity eats after it.
    Feeds,
    /// It is rare, and something has been eaten.
    Revives,
}

impl When {
    /// Whether it holds for a node or not, whatever has been bought.
    pub fn is_fixed(self) -> bool {
        use When::*;
        matches!(self, Always | InnerRing | MiddleRing | OuterRing | Perk | Common | Wished)
    }
}

/// A set of relics, which yields them in the order of [`Relic::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "Vec<Relic>")]
pub struct Relics(u32);

impl Relics {
    pub const fn of(relics: &[Relic]) -> Self {
        match relics {
            [] => Self(0),
            [first, rest @ ..] => Self::of(rest).with(*first),
        }
    }

    pub const fn with(self, relic: Relic) -> Self {
        Self(self.0 | 1 << relic as u32)
    }

    pub fn without(self, relic: Relic) -> Self {
        Self(self.0 & !(1 << relic as u32))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn contains(self, relic: Relic) -> bool {
        self.0 >> relic as u32 & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    pub fn len(&self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Relic> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = *Relic::ALL.get(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<Relic> for Relics {
    fn from_iter<All: IntoIterator<Item = Relic>>(relics: All) -> Self {
        relics.into_iter().fold(Self::default(), Self::with)
    }
}

impl From<Vec<Relic>> for Relics {
    fn from(relics: Vec<Relic>) -> Self {
        relics.into_iter().collect()
    }
}

impl Serialize for Relics {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
