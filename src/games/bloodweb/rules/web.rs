//! A web: a [`Plan`] as anyone may write it, and the checked [`Web`] that is played.

use serde::{Deserialize, Serialize, Serializer};

use super::entity::{self, Appetite, Boss};
use super::fault::Fault;
use super::items::{Kind, Rarity};
use super::node_set::NodeSet;
use super::relic::{Relic, Relics};

/// How files and saves name a node. The rules use its index in [`Web::nodes`].
pub type Id = u32;

pub const ROOT: Id = 0;
pub const MAX_NODES: usize = NodeSet::CAPACITY;
/// The most degrees between two nodes of a ring that [`Relic::Dance`] joins.
const SIDE_BY_SIDE: f64 = 30.0;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Node {
    pub id: Id,
    pub ring: u32,
    #[serde(serialize_with = "whole_if_possible")]
    pub angle: f64,
    pub price: u32,
    pub value: u32,
    pub perk: bool,
    pub twin: Option<Id>,
    pub rarity: Rarity,
    /// On the wish list. `value` already includes the bonus.
    pub wish: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// In a run, its buyer holds this from the next web on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relic: Option<Relic>,
}

impl Node {
    pub fn kind(&self) -> Kind {
        if self.relic.is_some() {
            Kind::Relic
        } else if self.perk || self.twin.is_some() {
            Kind::Perk
        } else {
            Kind::Item(self.rarity)
        }
    }
}

/// The rules in force besides the plain ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Twists {
    #[serde(skip_serializing_if = "Appetite::is_plain")]
    pub appetite: Appetite,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boss: Option<Boss>,
    #[serde(skip_serializing_if = "Relics::is_empty")]
    pub relics: Relics,
}

/// A web that nothing has checked yet.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Plan {
    pub budget: u64,
    pub entity: bool,
    #[serde(flatten)]
    pub twists: Twists,
    pub nodes: Vec<Node>,
    pub edges: Vec<[Id; 2]>,
}

/// Every id is known, every twin is mutual and every node can be reached.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Plan", try_from = "serde_json::Value")]
pub struct Web {
    /// Its nodes are sorted by id, so the lower index is the lower id.
    plan: Plan,
    first: NodeSet,
    neighbours: Vec<NodeSet>,
    twins: Vec<Option<usize>>,
    perks: NodeSet,
    /// For each node, those of its kind, itself included.
    alike: Vec<NodeSet>,
    outer_ring: u32,
    meals: Vec<usize>,
    scraps: Vec<usize>,
}

impl Web {
    pub fn new(mut plan: Plan) -> Result<Self, Fault> {
        plan.nodes.sort_by_key(|node| node.id);
        check_nodes(&plan.nodes)?;
        let nodes = &plan.nodes;
        let like =
            |node: &Node| (0..nodes.len()).filter(|&n| nodes[n].kind() == node.kind()).collect();
        let mut web = Self {
            first: NodeSet::EMPTY,
            neighbours: vec![NodeSet::EMPTY; nodes.len()],
            twins: Vec::new(),
            perks: (0..nodes.len()).filter(|&node| nodes[node].perk).collect(),
            alike: nodes.iter().map(like).collect(),
            outer_ring: nodes.iter().map(|node| node.ring).max().unwrap_or(1),
            meals: plan.twists.appetite.order(nodes),
            scraps: entity::scraps(nodes),
            plan,
        };
        web.twins = web.nodes().iter().map(|node| web.find_twin(node)).collect::<Result<_, _>>()?;
        for edge in web.plan.edges.clone() {
            web.join(edge)?;
        }
        if let Some(stray) = (web.all() - web.spread(web.first, web.all())).iter().next() {
            return Err(Fault::Unreachable(web.node(stray).id));
        }
        if web.holds(Relic::Dance) {
            web.join_rings();
        }
        Ok(web)
    }

    /// The same web with nothing to stop a buyer: no budget, Entity, twins or twists.
    pub fn boundless(&self) -> Self {
        let mut web = self.clone();
        web.plan.budget = web.nodes().iter().map(|node| u64::from(node.price)).sum();
        (web.plan.entity, web.plan.twists) = (false, Twists::default());
        web.plan.nodes.iter_mut().for_each(|node| node.twin = None);
        web.twins.fill(None);
        web
    }

    pub fn budget(&self) -> u64 {
        self.plan.budget
    }

    pub fn has_entity(&self) -> bool {
        self.plan.entity
    }

    pub fn twists(&self) -> Twists {
        self.plan.twists
    }

    pub fn holds(&self, relic: Relic) -> bool {
        self.plan.twists.relics.contains(relic)
    }

    pub fn is_under(&self, boss: Boss) -> bool {
        self.plan.twists.boss == Some(boss)
    }

    pub fn outer_ring(&self) -> u32 {
        self.outer_ring
    }

    pub fn nodes(&self) -> &[Node] {
        &self.plan.nodes
    }

    pub fn node(&self, node: usize) -> &Node {
        &self.plan.nodes[node]
    }

    pub fn price(&self, node: usize) -> u64 {
        self.node(node).price.into()
    }

    pub fn value(&self, node: usize) -> u64 {
        self.node(node).value.into()
    }

    pub fn index_of(&self, id: Id) -> Option<usize> {
        self.nodes().binary_search_by_key(&id, |node| node.id).ok()
    }

    pub fn ids(&self, order: &[usize]) -> Vec<Id> {
        order.iter().map(|&node| self.node(node).id).collect()
    }

    pub fn all(&self) -> NodeSet {
        (0..self.nodes().len()).collect()
    }

    /// The root's neighbours.
    pub fn first(&self) -> NodeSet {
        self.first
    }

    pub fn neighbours(&self, node: usize) -> NodeSet {
        self.neighbours[node]
    }

    pub fn around(&self, nodes: NodeSet) -> NodeSet {
        nodes.iter().fold(NodeSet::EMPTY, |around, node| around | self.neighbours[node])
    }

    pub fn twin(&self, node: usize) -> Option<usize> {
        self.twins[node]
    }

    /// The twin that is lost when `node` is bought.
    pub fn rival(&self, node: usize) -> Option<usize> {
        if self.holds(Relic::Ducks) { None } else { self.twins[node] }
    }

    pub fn alike(&self, node: usize) -> NodeSet {
        self.alike[node]
    }

    pub fn perks(&self) -> NodeSet {
        self.perks
    }

    /// The nodes as the Entity wants them.
    pub fn meals(&self) -> &[usize] {
        &self.meals
    }

    /// The nodes as a baited Entity wants them.
    pub fn scraps(&self) -> &[usize] {
        &self.scraps
    }

    /// The nodes of `within` that a walk from `start` reaches without leaving it.
    pub fn spread(&self, start: NodeSet, within: NodeSet) -> NodeSet {
        let mut reached = start & within;
        let mut newest = reached;
        while !newest.is_empty() && reached != within {
            newest = (self.around(newest) & within) - reached;
            reached |= newest;
        }
        reached
    }

    fn find_twin(&self, node: &Node) -> Result<Option<usize>, Fault> {
        let Some(id) = node.twin else { return Ok(None) };
        match self.index_of(id) {
            None => Err(Fault::UnknownTwin(node.id, id)),
            Some(_) if id == node.id => Err(Fault::OwnTwin(id)),
            Some(twin) if self.node(twin).twin == Some(node.id) => Ok(Some(twin)),
            Some(_) => Err(Fault::OneSidedTwin(node.id, id)),
        }
    }

    fn join_rings(&mut self) {
        let nodes = &self.plan.nodes;
        for (node, neighbours) in nodes.iter().zip(&mut self.neighbours) {
            let is_beside = |other: &Node| {
                let apart = (other.angle - node.angle).rem_euclid(360.0);
                other.id != node.id
                    && other.ring == node.ring
                    && apart.min(360.0 - apart) <= SIDE_BY_SIDE
            };
            *neighbours |= (0..nodes.len()).filter(|&other| is_beside(&nodes[other])).collect();
        }
    }

    fn join(&mut self, [from, to]: [Id; 2]) -> Result<(), Fault> {
        let known = |id| self.index_of(id).ok_or(Fault::UnknownEnd([from, to], id));
        match (from, to) {
            _ if from == to => return Err(Fault::Loop(from)),
            (ROOT, id) | (id, ROOT) => {
                let node = known(id)?;
                self.first |= NodeSet::of(node);
            }
            _ => {
                let (from, to) = (known(from)?, known(to)?);
                self.neighbours[from] |= NodeSet::of(to);
                self.neighbours[to] |= NodeSet::of(from);
            }
        }
        Ok(())
    }
}

impl From<Web> for Plan {
    fn from(web: Web) -> Self {
        web.plan
    }
}

fn check_nodes(sorted: &[Node]) -> Result<(), Fault> {
    if sorted.len() > MAX_NODES {
        return Err(Fault::TooMany(sorted.len()));
    }
    if sorted.first().ok_or(Fault::NoNodes)?.id == ROOT {
        return Err(Fault::RootListed);
    }
    if let Some(pair) = sorted.windows(2).find(|pair| pair[0].id == pair[1].id) {
        return Err(Fault::Twice(pair[0].id));
    }
    let at_root = sorted.iter().find(|node| node.ring == 0);
    at_root.map_or(Ok(()), |node| Err(Fault::RingZero(node.id)))
}

/// Writes 15, not 15.0, for readers that expect an integer.
fn whole_if_possible<S: Serializer>(angle: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    match *angle as i32 {
        whole if f64::from(whole) == *angle => serializer.serialize_i32(whole),
        _ => serializer.serialize_f64(*angle),
    }
}
