//! Draws a web, from the back: the night, the Entity, the threads, the nodes and the sparks.

use ratatui::layout::Rect;

use super::art::{self, BLOOD, DREAD, SILK};
use super::chip::{Chip, State};
use super::entity::Entity;
use super::pen::{Pen, Thread};
use super::places::{Places, Scale};
use super::{night, wording};
use crate::games::bloodweb::rules::node_set::NodeSet;
use crate::games::bloodweb::rules::paths;
use crate::games::bloodweb::rules::position::Position;
use crate::games::bloodweb::rules::turn::Offer;
use crate::games::bloodweb::rules::web::Web;
use crate::games::bloodweb::solver::review::Slip;
use crate::ui::canvas::Canvas;
use crate::ui::motion::{Burst, ease, pop_up};
use crate::ui::pixels::Pixels;
use crate::ui::pointer::Zone;
use crate::ui::theme::{Hue, yard};

pub const NODE: Zone = Zone("node");

/// The parts of a purchase's effect: the thread arrives, and then the Entity swallows.
const ARRIVED: f32 = 0.25;
const SWALLOWED: f32 = 0.45;

pub struct Board<'a> {
    pub web: &'a Web,
    /// The purchases so far.
    pub order: &'a [usize],
    pub cursor: Option<usize>,
    /// Whether a purchase is to come: the web then shows the Entity's prey, the way to the
    /// cursor, and what buying there would lose.
    pub is_open: bool,
    pub hint: Option<usize>,
    pub slip: Option<Slip>,
    /// The purchase that reaches it is cheered.
    pub quota: Option<u64>,
    /// Of a run, from 0.
    pub night: usize,
    /// How far, from 0 to 1, the last purchase has played out.
    pub settled: f32,
    /// The scenery's clock.
    pub clock: f32,
}

impl<'a> Board<'a> {
    pub fn still(web: &'a Web, order: &'a [usize]) -> Self {
        Self {
            web,
            order,
            cursor: None,
            is_open: !Position::opening(web)
                .trail(web, order)
                .last()
                .is_some_and(|end| end.is_over(web)),
            hint: None,
            slip: None,
            quota: None,
            night: 0,
            settled: 1.0,
            clock: 0.0,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Places {
        let places = Places::new(self.web, area);
        let trail = Position::opening(self.web).trail(self.web, self.order);
        if let Some(now) = trail.last() {
            let before = trail.iter().nth_back(1).unwrap_or(now);
            let scene = Scene { board: self, places: &places, trail: &trail, before, now };
            canvas.clipped(area, |canvas| scene.draw(canvas));
        }
        places
    }
}

struct Scene<'a> {
    board: &'a Board<'a>,
    places: &'a Places,
    trail: &'a [Position],
    /// Before the last purchase, and after it.
    before: &'a Position,
    now: &'a Position,
}

impl Scene<'_> {
    fn draw(&self, canvas: &mut Canvas) {
        let (places, web) = (self.places, self.board.web);
        let (entity, chips) = (self.entity(), self.chips());
        let mut pen = Pen::new(canvas, places.area);
        match &mut pen.pixels {
            Some(pixels) => {
                night::paint(pixels, places, web.outer_ring(), self.board.night);
                entity.iter().for_each(|entity| entity.paint_body(pixels));
            }
            None => night::write(canvas, places, web.outer_ring()),
        }
        entity.iter().for_each(|entity| entity.draw_arms(canvas, &mut pen));
        self.draw_threads(canvas, &mut pen);
        if let Some(pixels) = &mut pen.pixels {
            pixels.disc(places.root, places.radius() * 0.6, BLOOD);
            pixels.disc(places.root, places.radius() * 0.3, yard::YELLOW);
            chips.iter().for_each(|chip| chip.paint_disc(pixels));
        } else if let Some((x, y)) = places.root.cell(places.area) {
            canvas.put(x, y, "@", canvas.look.theme.bad);
        }
        pen.finish(canvas);
        entity.iter().for_each(|entity| entity.draw_face(canvas));
        if canvas.look.has_pixels() {
            if let Some(face) = entity.as_ref().map(Entity::face) {
                // The face never hides a node.
                let mut discs = Pixels::fine(places.area, canvas.look);
                let hidden = chips.iter().filter(|chip| places.nodes[chip.node].intersects(face));
                hidden.for_each(|chip| chip.paint_disc(&mut discs));
                canvas.pixels(&discs);
            }
            let mut icons = Pixels::square(places.area, canvas.look);
            chips.iter().for_each(|chip| chip.paint_icon(&mut icons));
            self.paint_sparks(&mut icons);
            canvas.pixels(&icons);
        }
        for chip in &chips {
            chip.write(canvas);
            if places.scale != Scale::Bead {
                canvas.spot(places.nodes[chip.node], NODE, chip.node);
            }
        }
        self.write_gain(canvas);
    }

    /// What the last purchase loses stays until the Entity has swallowed.
    fn shown(&self) -> &Position {
        if self.board.settled < SWALLOWED { self.before } else { self.now }
    }

    fn marked(&self) -> NodeSet {
        let (web, shown) = (self.board.web, self.shown());
        let has_ended = self.board.settled >= SWALLOWED && !self.board.is_open;
        if has_ended { NodeSet::EMPTY } else { shown.marked(web) - self.now.owned() }
    }

    fn entity(&self) -> Option<Entity<'_>> {
        let (web, settled) = (self.board.web, self.board.settled);
        let [before, now] = [self.before, self.now].map(|at| at.eaten().len() as f32);
        let grown = ease::out(ease::part(settled, SWALLOWED, 1.0));
        Some(Entity {
            places: self.places,
            twists: web.twists(),
            rings: web.outer_ring(),
            is_awake: self.shown().entity_sleeps(web)? == 0,
            meals: before + (now - before) * grown,
            prey: self.marked().iter().collect(),
            reached: if settled < SWALLOWED { 1.0 } else { grown },
            clock: self.board.clock,
        })
    }

    /// The cursor comes last, since it reaches into its neighbours' room.
    fn chips(&self) -> Vec<Chip<'_>> {
        let (board, web, shown) = (self.board, self.board.web, self.shown());
        let (turn, marked) = (self.now.turn(web), self.marked());
        let choices = if board.is_open { turn.choices() } else { NodeSet::EMPTY };
        let doomed = match board.cursor.map(|node| turn.buy(node)) {
            Some(Ok(next)) if board.is_open => next.lost(web) & self.now.open(),
            _ => NodeSet::EMPTY,
        };
        let best = board.hint.or_else(|| web.index_of(board.slip?.better));
        let chip = |node: usize| {
            let listed = Offer { gain: web.value(node), price: web.price(node) };
            let bought = board
                .order
                .iter()
                .zip(self.trail.windows(2))
                .enumerate()
                .find(|(_, turn)| *turn.0 == node);
            let (state, offer) = match bought {
                Some((earlier, (_, pair))) => (
                    State::Owned(earlier + 1),
                    Offer { gain: pair[1].score() - pair[0].score(), ..listed },
                ),
                None if shown.eaten().contains(node) => (State::Eaten, listed),
                None if !shown.open().contains(node) => (State::Gone, listed),
                None if choices.contains(node) => (State::Affordable, turn.offer(node)),
                None => (State::Distant, turn.offer(node)),
            };
            Chip {
                web,
                places: self.places,
                node,
                state,
                offer,
                is_marked: marked.contains(node),
                is_doomed: doomed.contains(node),
                is_best: best == Some(node),
                has_cursor: board.cursor == Some(node),
            }
        };
        let others = web.all() - board.cursor.into_iter().collect();
        others.iter().chain(board.cursor).map(chip).collect()
    }

    fn draw_threads(&self, canvas: &mut Canvas, pen: &mut Pen) {
        let (board, web, places, theme) =
            (self.board, self.board.web, self.places, canvas.look.theme);
        let silk =
            Thread { color: theme.paint(SILK), thickness: 0.0, style: theme.dim, letter: None };
        let standing = self.shown().open() | self.shown().owned();
        for node in standing.iter() {
            let others = (web.neighbours(node) & standing).iter().filter(|&other| other < node);
            let root = web.first().contains(node).then_some(None);
            for other in others.map(Some).chain(root) {
                pen.line(canvas, places.middle(other), places.middle(Some(node)), silk);
            }
        }
        if let Some(cursor) = board.cursor
            && board.is_open
        {
            let way = Thread { color: theme.paint(yard::YELLOW), style: theme.accent, ..silk };
            let path = paths::purchases_to(web, self.now, cursor);
            let mut from = path.first().and_then(|&first| self.came_by(self.now, first));
            for node in path {
                pen.line(canvas, places.middle(from), places.middle(Some(node)), way);
                from = Some(node);
            }
        }
        let red = Thread {
            color: theme.paint(BLOOD),
            thickness: places.radius() * 0.4,
            style: theme.ink(Hue::Red),
            letter: Some("#"),
        };
        for (count, (&node, before)) in (1..).zip(board.order.iter().zip(self.trail)) {
            let from = places.middle(self.came_by(before, node));
            let grown = if count == board.order.len() {
                ease::part(board.settled, 0.0, ARRIVED)
            } else {
                1.0
            };
            pen.line(canvas, from, from.towards(places.middle(Some(node)), grown), red);
        }
    }

    /// The owned node that a purchase's thread starts from, the latest if it can; `None` for the root.
    fn came_by(&self, before: &Position, node: usize) -> Option<usize> {
        let web = self.board.web;
        let mut near = NodeSet::of(node);
        if !before.frontier().contains(node) {
            near = web.neighbours(node) & before.frontier();
        }
        let starts = web.around(near) & before.owned();
        before.last().filter(|&last| starts.contains(last)).or(starts.iter().next())
    }

    fn paint_sparks(&self, pixels: &mut Pixels) {
        let (settled, places) = (self.board.settled, self.places);
        let mut burst = |node, count, start, colours: &[_]| {
            let burst = Burst::new(places.middle(Some(node)), count, places.radius() * 2.8);
            burst.paint(pixels, ease::part(settled, start, 1.0), 1, colours);
        };
        if let Some(node) = self.now.last() {
            let colour = art::livery(self.board.web.node(node).kind()).bright;
            burst(node, 4 + self.gain().min(30) as usize, ARRIVED, &[colour, BLOOD]);
        }
        for node in (self.before.open() - self.now.open() - self.now.owned()).iter() {
            burst(node, 14, SWALLOWED, &[DREAD, art::DREAD_DARK]);
        }
        if self.meets_quota() {
            let cheer = Burst::new(places.root, 90, places.root.y * 1.2);
            cheer.paint(pixels, ease::part(settled, ARRIVED, 1.0), 1, &[yard::YELLOW, yard::HANJI]);
        }
    }

    fn write_gain(&self, canvas: &mut Canvas) {
        if self.board.settled < 1.0 && self.gain() > 0 {
            let style = canvas.look.theme.cursor;
            let (from, rise) =
                (self.places.middle(self.now.last()), ease::part(self.board.settled, ARRIVED, 1.0));
            let mut text = format!("+{}", self.gain());
            if self.meets_quota() {
                text = format!(" {text} {}! ", canvas.look.say(wording::QUOTA_MET));
            }
            pop_up(canvas, self.places.area, from, &text, style, rise);
        }
    }

    /// Whether the last purchase is the one that met it.
    fn meets_quota(&self) -> bool {
        let passed = self.before.score() + 1..=self.now.score();
        self.board.quota.is_some_and(|quota| passed.contains(&quota))
    }

    fn gain(&self) -> u64 {
        self.now.score() - self.before.score()
    }
}
