//! Where each node lies on screen, and which node an arrow key leads to.

use ratatui::layout::{Position, Rect, Size};

use crate::games::bloodweb::rules::web::Web;
use crate::ui::pixels::Point;

/// How much wider than tall, or taller than wide, the rings may be.
const MOST_OVAL: f32 = 1.3;
/// How far, in rows, a node may be moved off another.
const FARTHEST_NUDGE: i32 = 40;

#[derive(Clone, Copy)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// How much room a node gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scale {
    /// A bead with no words, for the menu's picture.
    Bead,
    /// Symbol and score, for a web too crowded for more.
    Chip,
    /// The price too.
    Small,
    /// A disc with an icon.
    Medium,
    Large,
}

impl Scale {
    fn fitting(web: &Web, area: Rect) -> Self {
        let room_for_each = area.area() as usize / web.nodes().len();
        match (area.width, area.height, room_for_each) {
            (104.., 50.., 170..) => Self::Large,
            (72.., 34.., 80..) => Self::Medium,
            (44.., 19.., 30..) => Self::Small,
            (44.., 19.., _) => Self::Chip,
            _ => Self::Bead,
        }
    }

    pub fn size(self) -> Size {
        match self {
            Self::Bead => Size::new(2, 1),
            Self::Chip => Size::new(6, 1),
            Self::Small => Size::new(6, 2),
            Self::Medium => Size::new(8, 4),
            Self::Large => Size::new(12, 6),
        }
    }
}

pub struct Places {
    pub area: Rect,
    pub scale: Scale,
    pub root: Point,
    /// The cells of each node.
    pub nodes: Vec<Rect>,
    /// From one ring to the next, across and down.
    pub spacing: Point,
}

impl Places {
    pub fn new(web: &Web, area: Rect) -> Self {
        let scale = Scale::fitting(web, area);
        let (size, rings) = (scale.size(), web.outer_ring() as f32);
        // A column on each side holds the cursor's pointers.
        let across = f32::from(area.width.saturating_sub(size.width + 2)) / 2.0 / rings;
        let down = f32::from(area.height.saturating_sub(size.height)) / rings;
        let spacing = Point::new(across.min(down * MOST_OVAL), down.min(across * MOST_OVAL));
        let root = Point::middle(area, area);
        let mut places = Self { area, scale, root, nodes: Vec::new(), spacing };
        for node in web.nodes() {
            let middle = places.point(node.ring as f32, node.angle);
            let x = (middle.x - f32::from(size.width) / 2.0).round() as u16;
            let y = ((middle.y - f32::from(size.height)) / 2.0).round() as u16;
            let wanted = Position::new(area.x + x, area.y + y);
            let cells = |corner| Rect::from((corner, size));
            let free = spiral(wanted).map(cells).find(|cells| places.is_free(*cells));
            places.nodes.push(free.unwrap_or(cells(wanted)));
        }
        places
    }

    /// Angles run anticlockwise from the right.
    pub fn point(&self, ring: f32, degrees: f64) -> Point {
        let way = Point::heading(0.25 - (degrees.rem_euclid(360.0) / 360.0) as f32) * ring;
        // Rounding to hundredths makes the cell the same on every machine.
        let settled = |offset: f32| (offset * 100.0).round() / 100.0;
        self.root + Point::new(settled(way.x * self.spacing.x), settled(way.y * self.spacing.y))
    }

    /// How many rings out `at` lies.
    pub fn depth(&self, at: Point) -> f32 {
        let away = at - self.root;
        Point::new(away.x / self.spacing.x, away.y / self.spacing.y).length()
    }

    /// `None` is the root.
    pub fn middle(&self, node: Option<usize>) -> Point {
        node.map_or(self.root, |node| Point::middle(self.nodes[node], self.area))
    }

    pub fn radius(&self) -> f32 {
        f32::from(self.scale.size().width) / 2.0
    }

    /// The nearest node in the quarter of the screen that lies that way, or else in that half.
    ///
    /// The quarters do not overlap, and distance is measured along the axes. A step towards any
    /// node therefore never leads further from it, so arrows reach every node of any web.
    pub fn toward(&self, from: usize, direction: Direction) -> Option<usize> {
        let here = *self.nodes.get(from)?;
        let ranked = self.nodes.iter().enumerate().filter_map(|(node, at)| {
            let right = i64::from(at.x) - i64::from(here.x);
            let down = 2 * (i64::from(at.y) - i64::from(here.y));
            let (ahead, aside) = match direction {
                Direction::Right => (right, down),
                Direction::Down => (down, -right),
                Direction::Left => (-right, -down),
                Direction::Up => (-down, right),
            };
            let is_outside_quarter = aside <= -ahead || aside > ahead;
            let weight = if is_outside_quarter { 3 } else { 1 };
            (ahead > 0).then_some((
                is_outside_quarter,
                ahead + weight * aside.abs(),
                aside.abs(),
                node,
            ))
        });
        ranked.min().map(|(.., node)| node)
    }

    fn is_free(&self, cells: Rect) -> bool {
        let root = self.root.cell(self.area);
        self.area.union(cells) == self.area
            && root.is_none_or(|root| !cells.contains(root.into()))
            && self.nodes.iter().all(|other| !other.intersects(cells))
    }
}

/// `centre`, then cells ever further from it.
fn spiral(centre: Position) -> impl Iterator<Item = Position> {
    let offsets = (0..=FARTHEST_NUDGE).flat_map(|far| {
        (-far..=far).flat_map(move |down| [(far - down.abs(), down), (down.abs() - far, down)])
    });
    offsets.filter_map(move |(right, down)| {
        let x = u16::try_from(i32::from(centre.x) + 2 * right).ok()?;
        Some(Position::new(x, u16::try_from(i32::from(centre.y) + down).ok()?))
    })
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::Direction::{Down, Left, Right, Up};
    use super::*;
    use crate::games::bloodweb::generator;
    use crate::games::bloodweb::rules::node_set::NodeSet;
    use crate::games::bloodweb::rules::web::{MAX_NODES, Node, Plan, ROOT, Twists};
    use crate::kit::random::{self, Random};

    const AREAS: [Rect; 4] = [
        Rect::new(0, 1, 52, 21),
        Rect::new(0, 1, 71, 26),
        Rect::new(0, 1, 72, 34),
        Rect::new(3, 1, 122, 52),
    ];

    /// As many nodes as a web may have, thrown onto a few rings and angles.
    fn crowded(like: &Node, random: &mut Random) -> Web {
        let (rings, angles) = (random.random_range(1..6), random.random_range(1..360));
        let ids = 1..=MAX_NODES as u32;
        let nodes = ids.clone().map(|id| {
            let angle = random.random_range(0..angles).into();
            Node { id, ring: random.random_range(1..=rings), angle, ..like.clone() }
        });
        let edges = ids.map(|id| [ROOT, id]).collect();
        Web::new(Plan {
            budget: 1,
            entity: false,
            twists: Twists::default(),
            nodes: nodes.collect(),
            edges,
        })
        .unwrap()
    }

    fn assert_playable(web: &Web, area: Rect) {
        let places = Places::new(web, area);
        for (node, cells) in places.nodes.iter().enumerate() {
            assert_eq!(area.union(*cells), area);
            let overlaps = places.nodes[..node].iter().any(|other| other.intersects(*cells));
            assert!(!overlaps, "node {node} overlaps in {area}");
        }
        let steps = |node| [Up, Down, Left, Right].map(|way| places.toward(node, way));
        let steps: Vec<_> = web.all().iter().map(steps).collect();
        for start in web.all().iter() {
            let (mut reached, mut newest) = (NodeSet::EMPTY, NodeSet::of(start));
            while !newest.is_empty() {
                reached |= newest;
                newest = newest.iter().flat_map(|node| steps[node]).flatten().collect();
                newest = newest - reached;
            }
            assert_eq!(reached, web.all(), "from node {start} in {area}");
        }
    }

    #[test]
    fn nodes_never_overlap_and_arrows_reach_them_all() {
        let mut random = random::seeded(1);
        for level in 1..=50 {
            let dealt = generator::weave(Some(level), &mut random).unwrap();
            let crowded = crowded(dealt.node(0), &mut random);
            for area in AREAS {
                assert_playable(&dealt, area);
                assert_playable(&crowded, area);
            }
        }
    }
}
