//! Draws a web: rings, then edges, then nodes.

use ratatui::layout::Rect;

use super::chip::{Chip, State};
use super::places::{Places, Scale};
use super::plot::{self, Plot, Weight};
use crate::games::bloodweb::rules::node_set::NodeSet;
use crate::games::bloodweb::rules::paths;
use crate::games::bloodweb::rules::position::Position;
use crate::games::bloodweb::rules::web::Web;
use crate::ui::canvas::Canvas;
use crate::ui::glyph::Glyph;
use crate::ui::pointer::Zone;
use crate::ui::theme::Hue;

pub const NODE: Zone = Zone("node");

const ROOT: Glyph = Glyph::new("◉", "@");
/// More rings than this would be a blur.
const MOST_RINGS_DRAWN: u32 = 6;

pub struct Board<'a> {
    pub web: &'a Web,
    /// The purchases so far.
    pub order: &'a [usize],
    pub cursor: Option<usize>,
    /// Whether to show the way to the cursor, and what buying there would lose.
    pub looks_ahead: bool,
    /// How far, from 0 to 1, the last purchase has played out.
    pub settled: f64,
}

impl<'a> Board<'a> {
    pub fn still(web: &'a Web, order: &'a [usize]) -> Self {
        Self { web, order, cursor: None, looks_ahead: false, settled: 1.0 }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Places {
        let places = Places::new(self.web, area);
        let trail = Position::opening(self.web).trail(self.web, self.order);
        let Some(position) = trail.last() else { return places };
        let mut plot = Plot::new(canvas, area);
        self.draw_rings(canvas, &mut plot, &places);
        self.draw_edges(canvas, &mut plot, &places, position);
        self.draw_purchases(canvas, &mut plot, &places, &trail);
        self.draw_way_to_cursor(canvas, &mut plot, &places, position);
        plot.show(canvas);
        canvas.clipped(area, |canvas| self.draw_nodes(canvas, &places, &trail));
        places
    }

    fn draw_rings(&self, canvas: &Canvas, plot: &mut Plot, places: &Places) {
        let rings = self.web.nodes().iter().map(|node| node.ring).max().unwrap_or(0);
        // Among ASCII edges the dots would be taken for more of them.
        if rings > MOST_RINGS_DRAWN || (canvas.look.ascii && places.scale != Scale::Card) {
            return;
        }
        for ring in 1..=rings {
            let dots = ring * if places.scale == Scale::Card { 36 } else { 18 };
            for dot in 0..dots {
                let angle = 360.0 * f64::from(dot) / f64::from(dots);
                plot.dot(places.point(ring, angle), canvas.look.theme.faint);
            }
        }
    }

    fn draw_edges(&self, canvas: &Canvas, plot: &mut Plot, places: &Places, position: &Position) {
        let standing = position.open() | position.owned();
        for node in standing.iter() {
            let others =
                (self.web.neighbours(node) & standing).iter().filter(|&other| other < node);
            let root = self.web.first().contains(node).then_some(None);
            for other in others.map(Some).chain(root) {
                let (from, to) = (places.middle(other), places.middle(Some(node)));
                plot.line(from, to, Weight::Thin, canvas.look.theme.dim);
            }
        }
    }

    /// Lights the edge that each purchase came by.
    fn draw_purchases(
        &self,
        canvas: &Canvas,
        plot: &mut Plot,
        places: &Places,
        trail: &[Position],
    ) {
        for (count, (&node, before)) in (1..).zip(self.order.iter().zip(trail)) {
            let from = places.middle(self.came_by(before, node));
            let grown = if count == self.order.len() { self.settled } else { 1.0 };
            let tip = plot::between(from, places.middle(Some(node)), grown);
            plot.line(from, tip, Weight::Thick, canvas.look.theme.ink(Hue::Red));
        }
    }

    fn draw_way_to_cursor(&self, canvas: &Canvas, plot: &mut Plot, places: &Places, at: &Position) {
        let Some(cursor) = self.cursor.filter(|_| self.looks_ahead) else { return };
        let path = paths::purchases_to(self.web, at, cursor);
        let mut from = path.first().and_then(|&first| self.came_by(at, first));
        for node in path {
            let ends = (places.middle(from), places.middle(Some(node)));
            plot.line(ends.0, ends.1, Weight::Thin, canvas.look.theme.accent);
            from = Some(node);
        }
    }

    fn came_by(&self, before: &Position, node: usize) -> Option<usize> {
        paths::from_root(self.web, before.owned())[node]?.from
    }

    fn draw_nodes(&self, canvas: &mut Canvas, places: &Places, trail: &[Position]) {
        let (web, look) = (self.web, canvas.look);
        let Some(position) = trail.last() else { return };
        let padding = if places.scale == Scale::Dot { "" } else { " " };
        let root = format!("{padding}{}{padding}", look.glyph(ROOT));
        canvas.put(places.root.x - padding.len() as u16, places.root.y, &root, look.theme.bad);

        let before = trail.iter().nth_back(1).filter(|_| self.settled < 1.0);
        let vanishing =
            before.map_or(NodeSet::EMPTY, |before| position.lost(web) - before.lost(web));
        let bought = self.cursor.filter(|_| self.looks_ahead).map(|node| position.buy(web, node));
        let doomed = bought.and_then(Result::ok).map_or(NodeSet::EMPTY, |next| next.lost(web));
        let marked = position.marked(web).filter(|_| !position.is_over(web));
        // The cursor comes last, since its pointers reach into a neighbour's room.
        for node in web.all().iter().chain(self.cursor) {
            let is_vanishing = vanishing.contains(node);
            let chip = Chip {
                web,
                node,
                state: if is_vanishing { State::Distant } else { State::of(web, position, node) },
                is_marked: is_vanishing || (marked == Some(node) && vanishing.is_empty()),
                is_doomed: (doomed & position.open()).contains(node),
                has_cursor: self.cursor == Some(node),
            };
            let taken = chip.draw(canvas, places.nodes[node], places.scale);
            if places.scale != Scale::Dot {
                canvas.spot(taken, NODE, node);
            }
        }
    }
}
