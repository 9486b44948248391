//! A web: a [`Plan`] as anyone may write it, and the checked [`Web`] that is played.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize, Serializer};

use super::items::Rarity;
use super::node_set::NodeSet;
use crate::text::{Text, texts};

/// How files and saves name a node. The rules use its index in [`Web::nodes`].
pub type Id = u32;

pub const ROOT: Id = 0;
pub const MAX_NODES: usize = NodeSet::CAPACITY;

texts! {
    NO_NODES = "the web has no nodes", "거미줄에 노드가 없습니다";
    TOO_MANY = "the web has {0} nodes, more than the limit of {1}", "노드가 {0}개로, 한도인 {1}개를 넘습니다";
    ROOT_LISTED = "id 0 is the root, which is not listed among the nodes", "id 0은 중심이므로 노드 목록에 넣지 않습니다";
    TWICE = "node {0} is listed twice", "{0}번 노드가 두 번 나옵니다";
    RING_ZERO = "node {0}: \"ring\" must be 1 or more", "{0}번 노드: \"ring\"은 1 이상이어야 합니다";
    UNKNOWN_END = "edge [{0}, {1}] names the unknown id {2}", "간선 [{0}, {1}]에 알 수 없는 id가 있습니다: {2}";
    LOOP = "edge [{0}, {0}] joins a node to itself", "간선 [{0}, {0}]의 양 끝이 같습니다";
    UNKNOWN_TWIN = "node {0}: its twin has the unknown id {1}", "{0}번 노드: 쌍둥이의 id를 알 수 없습니다: {1}";
    OWN_TWIN = "node {0} is its own twin", "{0}번 노드의 쌍둥이가 자기 자신입니다";
    ONE_SIDED = "one-sided twin: node {0} names node {1}, which does not name it back",
        "한쪽뿐인 쌍둥이: {0}번 노드는 {1}번을 가리키지만 그 반대는 아닙니다";
    UNREACHABLE = "node {0} is unreachable: no path joins it to the root", "{0}번 노드는 중심에서 닿을 수 없습니다";
}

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
}

/// A web that nothing has checked yet.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Plan {
    pub budget: u64,
    pub entity: bool,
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
    appetite: Vec<usize>,
}

impl Web {
    pub fn new(mut plan: Plan) -> Result<Self, Text> {
        plan.nodes.sort_by_key(|node| node.id);
        check_nodes(&plan.nodes)?;
        let nodes = &plan.nodes;
        let mut appetite: Vec<usize> = (0..nodes.len()).collect();
        appetite.sort_by_key(|&node| Reverse((nodes[node].value, nodes[node].ring)));
        let mut web = Self {
            first: NodeSet::EMPTY,
            neighbours: vec![NodeSet::EMPTY; nodes.len()],
            twins: Vec::new(),
            perks: (0..nodes.len()).filter(|&node| nodes[node].perk).collect(),
            appetite,
            plan,
        };
        web.twins = web.nodes().iter().map(|node| web.find_twin(node)).collect::<Result<_, _>>()?;
        for edge in web.plan.edges.clone() {
            web.join(edge)?;
        }
        match (web.all() - web.spread(web.first, web.all())).iter().next() {
            Some(stray) => Err(UNREACHABLE.with(&[&web.node(stray).id])),
            None => Ok(web),
        }
    }

    /// The same web with nothing to stop a buyer: no budget, no Entity and no twins.
    pub fn boundless(&self) -> Self {
        let mut web = self.clone();
        web.plan.budget = web.nodes().iter().map(|node| u64::from(node.price)).sum();
        web.plan.entity = false;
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

    pub fn perks(&self) -> NodeSet {
        self.perks
    }

    /// The nodes as the Entity wants them: most valuable, then outermost, then lowest id.
    pub fn appetite(&self) -> impl Iterator<Item = usize> {
        self.appetite.iter().copied()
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

    fn find_twin(&self, node: &Node) -> Result<Option<usize>, Text> {
        let Some(id) = node.twin else { return Ok(None) };
        match self.index_of(id) {
            None => Err(UNKNOWN_TWIN.with(&[&node.id, &id])),
            Some(_) if id == node.id => Err(OWN_TWIN.with(&[&id])),
            Some(twin) if self.node(twin).twin == Some(node.id) => Ok(Some(twin)),
            Some(_) => Err(ONE_SIDED.with(&[&node.id, &id])),
        }
    }

    fn join(&mut self, [from, to]: [Id; 2]) -> Result<(), Text> {
        let known = |id| self.index_of(id).ok_or_else(|| UNKNOWN_END.with(&[&from, &to, &id]));
        match (from, to) {
            _ if from == to => return Err(LOOP.with(&[&from])),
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

fn check_nodes(sorted: &[Node]) -> Result<(), Text> {
    if sorted.len() > MAX_NODES {
        return Err(TOO_MANY.with(&[&sorted.len(), &MAX_NODES]));
    }
    if sorted.first().ok_or(NO_NODES)?.id == ROOT {
        return Err(ROOT_LISTED);
    }
    if let Some(pair) = sorted.windows(2).find(|pair| pair[0].id == pair[1].id) {
        return Err(TWICE.with(&[&pair[0].id]));
    }
    let at_root = sorted.iter().find(|node| node.ring == 0);
    at_root.map_or(Ok(()), |node| Err(RING_ZERO.with(&[&node.id])))
}

/// Writes 15, not 15.0, for readers that expect an integer.
fn whole_if_possible<S: Serializer>(angle: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    match *angle as i32 {
        whole if f64::from(whole) == *angle => serializer.serialize_i32(whole),
        _ => serializer.serialize_f64(*angle),
    }
}
