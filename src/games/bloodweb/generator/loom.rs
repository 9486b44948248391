//! Lays out one web. Nodes sit in fixed slots and edges join only slots side by side, so none cross.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::campaign::Lesson;
use super::names;
use crate::games::bloodweb::rules::items::{PERK_PRICE, PERK_VALUE, Rarity, WISH_BONUS};
use crate::games::bloodweb::rules::stage::LEVELS;
use crate::games::bloodweb::rules::web::{Id, Node, Plan, ROOT, Twists};
use crate::kit::random::Random;

const INNER_SLOTS: usize = 6;
const OUTER_SLOTS: usize = 12;
const SMALLEST_RING: u32 = 8;
const WISHES: usize = 4;
const SECOND_PERKS_FROM_LEVEL: u32 = 12;
/// Percentages from common to mythic, in each ring.
const RARITY_SHARES: [[u32; 5]; 3] =
    [[55, 30, 15, 0, 0], [30, 30, 25, 12, 3], [15, 20, 28, 24, 13]];

/// A web with as many nodes and prizes as that level of the campaign has.
pub fn weave(level: u32, budget: u64, twists: Twists, random: &mut Random) -> Plan {
    let mut loom = Loom { random, nodes: Vec::new(), edges: Vec::new() };
    loom.lay_rings(level);
    loom.place_prizes(level);
    loom.name_items();
    let entity = level >= Lesson::Entity.level();
    Plan { budget, entity, twists, nodes: loom.nodes, edges: loom.edges }
}

type Ring = [Option<Id>; OUTER_SLOTS];

struct Loom<'a> {
    random: &'a mut Random,
    nodes: Vec<Node>,
    edges: Vec<[Id; 2]>,
}

impl Loom<'_> {
    fn lay_rings(&mut self, level: u32) {
        let inner: [Id; INNER_SLOTS] = std::array::from_fn(|slot| self.add(1, 15 + 60 * slot));
        self.edges.extend(inner.map(|id| [ROOT, id]));

        let middle = self.fill_ring(2, 0, level, (0..OUTER_SLOTS).collect());
        self.edges.extend((0..OUTER_SLOTS).filter_map(|at| Some([inner[at / 2], middle[at]?])));

        let parents = |slot: usize| -> Vec<Id> {
            [middle[slot], middle[(slot + 1) % OUTER_SLOTS]].into_iter().flatten().collect()
        };
        let with_parent = (0..OUTER_SLOTS).filter(|&slot| !parents(slot).is_empty()).collect();
        let outer = self.fill_ring(3, 15, level, with_parent);
        for (slot, id) in outer.into_iter().enumerate() {
            let Some(id) = id else { continue };
            let mut parents = parents(slot);
            parents.shuffle(self.random);
            let joined = if self.one_in_four() { 2 } else { 1 };
            self.edges.extend(parents.into_iter().take(joined).map(|parent| [parent, id]));
        }
    }

    /// Fills some of `slots`, and joins some that lie side by side.
    fn fill_ring(&mut self, ring: u32, turn: usize, level: u32, mut slots: Vec<usize>) -> Ring {
        slots.shuffle(self.random);
        slots.truncate(self.ring_size(level));
        let ids: Ring = std::array::from_fn(|slot| {
            slots.contains(&slot).then(|| self.add(ring, turn + 30 * slot))
        });
        for slot in 0..OUTER_SLOTS {
            if let (Some(id), Some(next)) = (ids[slot], ids[(slot + 1) % OUTER_SLOTS])
                && self.one_in_four()
            {
                self.edges.push([id, next]);
            }
        }
        ids
    }

    /// Stays near the smallest size for long and is full at the last level, rounded by chance.
    fn ring_size(&mut self, level: u32) -> usize {
        let curve = |level: u32| level * (level + LEVELS / 2);
        let growth = (OUTER_SLOTS as u32 - SMALLEST_RING) * curve(level);
        let rounding = self.random.random_range(0..curve(LEVELS));
        (SMALLEST_RING + (growth + rounding) / curve(LEVELS)) as usize
    }

    fn add(&mut self, ring: u32, angle: usize) -> Id {
        let roll = self.random.random_range(0..100);
        let shares = RARITY_SHARES[ring as usize - 1];
        let up_to = |rarity: Rarity| shares[..=rarity as usize].iter().sum::<u32>();
        let rarity = Rarity::ALL.into_iter().find(|&rarity| roll < up_to(rarity));
        let rarity = rarity.unwrap_or(Rarity::Common);
        let id = self.nodes.len() as Id + 1;
        self.nodes.push(Node {
            id,
            ring,
            angle: angle as f64,
            price: rarity.price(),
            value: rarity.value(),
            perk: false,
            twin: None,
            rarity,
            wish: false,
            name: None,
            relic: None,
        });
        id
    }

    fn place_prizes(&mut self, level: u32) {
        let pairs = [Lesson::Perks.level(), SECOND_PERKS_FROM_LEVEL];
        let pairs = pairs.into_iter().filter(|&from| level >= from).count();
        let wishes = if level >= Lesson::WishList.level() { WISHES } else { 0 };
        let mut outer: Vec<&mut Node> = self.nodes.iter_mut().skip(INNER_SLOTS).collect();
        outer.shuffle(self.random);
        let (perks, others) = outer.split_at_mut(2 * pairs);
        for [one, other] in perks.as_chunks_mut().0 {
            (one.twin, other.twin) = (Some(other.id), Some(one.id));
        }
        for node in perks {
            (node.perk, node.price, node.value) = (true, PERK_PRICE, PERK_VALUE);
            node.rarity = Rarity::costing(PERK_PRICE);
        }
        for node in others.iter_mut().take(wishes) {
            node.wish = true;
            node.value += WISH_BONUS;
        }
    }

    /// A name comes twice only when its list has run out.
    fn name_items(&mut self) {
        let of_rarity = Rarity::ALL.map(|rarity| (Some(rarity), names::OF_RARITY[rarity as usize]));
        for (kind, names) in of_rarity.into_iter().chain([(None, names::PERKS)]) {
            let mut names = names.to_vec();
            names.shuffle(self.random);
            let is_of_kind = |node: &&mut Node| (!node.perk).then_some(node.rarity) == kind;
            for (node, name) in self.nodes.iter_mut().filter(is_of_kind).zip(names.iter().cycle()) {
                node.name = Some(name.0.to_owned());
            }
        }
    }

    fn one_in_four(&mut self) -> bool {
        self.random.random_range(0..4_u32) == 0
    }
}
