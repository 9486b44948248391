//! Where each node lies on screen, and which node an arrow key leads to.

use ratatui::layout::{Position, Rect, Size};

use super::plot::{self, Point};
use crate::games::bloodweb::rules::web::Web;

/// How much wider than tall, in cells, the rings may be. A circle is 2.
const ASPECT: (f64, f64) = (1.7, 2.9);
/// How far, in rows, a node may be moved off another.
const FARTHEST_NUDGE: i32 = 24;

#[derive(Clone, Copy)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// How much room a node gets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// Its symbol alone.
    Dot,
    /// Its symbol and value.
    Chip,
    /// A frame with the price too.
    Card,
}

impl Scale {
    fn fitting(web: &Web, area: Rect) -> Self {
        let room_for_each = area.area() as usize / web.nodes().len();
        match (area.width, area.height) {
            (90.., 35..) if room_for_each >= 90 => Self::Card,
            (44.., 17..) => Self::Chip,
            _ => Self::Dot,
        }
    }

    fn size(self) -> Size {
        match self {
            Self::Dot => Size::new(1, 1),
            Self::Chip => Size::new(6, 1),
            Self::Card => Size::new(9, 3),
        }
    }
}

pub struct Places {
    pub scale: Scale,
    pub root: Position,
    pub nodes: Vec<Position>,
    /// The columns and rows from one ring to the next.
    spacing: Point,
}

impl Places {
    pub fn new(web: &Web, area: Rect) -> Self {
        let scale = Scale::fitting(web, area);
        let size = scale.size();
        let root =
            Position::new(area.x + area.width / 2, area.y + area.height.saturating_sub(1) / 2);
        // One more column on each side holds the cursor's pointers.
        let reach_x = area.width.saturating_sub(size.width + 2) / 2;
        let reach_y = area.height.saturating_sub(size.height) / 2;
        let rings = f64::from(web.nodes().iter().map(|node| node.ring).max().unwrap_or(1));
        let (columns, rows) = (f64::from(reach_x) / rings, f64::from(reach_y) / rings);
        let spacing = (columns.min(rows * ASPECT.1), rows.min(columns / ASPECT.0));
        let mut places = Self { scale, root, nodes: Vec::new(), spacing };
        for node in web.nodes() {
            let (x, y) = places.point(node.ring, node.angle);
            let wanted = Position::new(x as u16, y as u16);
            let is_inside = |at: &Position| {
                at.x.abs_diff(root.x) <= reach_x && at.y.abs_diff(root.y) <= reach_y
            };
            let free = spiral(wanted).filter(is_inside).find(|at| places.is_free(*at));
            places.nodes.push(free.unwrap_or(wanted));
        }
        places
    }

    /// Angles run anticlockwise from the right.
    pub fn point(&self, ring: u32, degrees: f64) -> Point {
        let (sine, cosine) = degrees.rem_euclid(360.0).to_radians().sin_cos();
        let ((x, y), ring) = (plot::middle(self.root), f64::from(ring));
        // Rounding to thousandths keeps the web symmetric where a node falls between two cells.
        let settled = |offset: f64| (offset * 1000.0).round() / 1000.0 * 1.000_001;
        (x + settled(cosine * ring * self.spacing.0), y - settled(sine * ring * self.spacing.1))
    }

    /// `None` is the root.
    pub fn middle(&self, node: Option<usize>) -> Point {
        plot::middle(node.map_or(self.root, |node| self.nodes[node]))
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

    fn is_free(&self, at: Position) -> bool {
        let size = self.scale.size();
        let clears = |other: &Position, columns| {
            at.x.abs_diff(other.x) >= columns || at.y.abs_diff(other.y) >= size.height
        };
        clears(&self.root, size.width / 2 + 2) && self.nodes.iter().all(|o| clears(o, size.width))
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
    use crate::games::bloodweb::rules::generator;
    use crate::games::bloodweb::rules::node_set::NodeSet;
    use crate::games::bloodweb::rules::web::{MAX_NODES, Node, Plan, ROOT};
    use crate::kit::random::{self, Random};

    const AREAS: [Rect; 4] = [
        Rect::new(0, 1, 51, 21),
        Rect::new(0, 1, 71, 26),
        Rect::new(0, 1, 90, 35),
        Rect::new(3, 1, 122, 44),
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
        Web::new(Plan { budget: 1, entity: false, nodes: nodes.collect(), edges }).unwrap()
    }

    fn assert_playable(web: &Web, area: Rect) {
        let places = Places::new(web, area);
        let size = places.scale.size();
        for (node, at) in places.nodes.iter().enumerate() {
            assert!(area.contains(*at));
            let apart = |other: &Position| {
                at.x.abs_diff(other.x) >= size.width || at.y.abs_diff(other.y) >= size.height
            };
            assert!(places.nodes[..node].iter().all(apart), "node {node} overlaps in {area}");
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
