//! Draws the map. Each world's picture is a small level, whose flags stand for the real ones.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::hud::{CHICKS, GEM};
use super::lens::Lens;
use super::picture::Picture;
use super::wording;
use crate::games::platformer::level::campaign::{STAGES_PER_WORLD, Stage};
use crate::games::platformer::level::{Level, Scenery};
use crate::games::platformer::progress::{Best, GEMS_FOR_BONUS, LevelKey, Progress};
use crate::games::platformer::rules::geometry::{Point, Side};
use crate::games::platformer::rules::medal::Medal;
use crate::games::platformer::rules::run::Course;
use crate::games::platformer::rules::scene::{Figure, Pose, Scene};
use crate::games::platformer::rules::thing::{Kind, Thing};
use crate::games::platformer::rules::tuning::CELL;
use crate::games::platformer::solver::Proof;
use crate::text::{Text, format, texts};
use crate::ui::canvas::Canvas;
use crate::ui::motion::ease;
use crate::ui::pointer::Zone;
use crate::ui::theme::Hue;
use crate::ui::{Look, glyph, layout};

pub const NODE: Zone = Zone("level");
pub const TAB: Zone = Zone("world");
const CARD_ROWS: u16 = 3;

const SCENES: [&str; 4] = [
    include_str!("../levels/scenes/meadow.level"),
    include_str!("../levels/scenes/cavern.level"),
    include_str!("../levels/scenes/rooftops.level"),
    include_str!("../levels/scenes/peak.level"),
];

texts! {
    pub SHELF = "My levels", "내 레벨";
    LOCKED = "Locked", "잠김";
    NOT_CLEARED = "Not cleared yet", "아직 깨지 못했습니다";
    AS_CLASSIC = "Cleared as a classic level", "클래식 레벨로 깼습니다";
    GEMS_TO_OPEN = "Opens with {0} of this world's gems; you have {1}", "이 월드의 보석 {0}개로 열립니다(지금 {1}개)";
    SLOWED = "slowed down", "느리게";
}

pub struct WorldPage {
    pub world: Scenery,
    /// Each with the solver's ticks.
    pub stages: Vec<(Stage, Level, Option<u32>)>,
    scene: Option<Level>,
}

impl WorldPage {
    pub fn new(world: Scenery) -> Self {
        let load = |stage: Stage| {
            let level = stage.level().ok()?;
            let par = Proof::stored(&level).map(|proof| proof.ticks);
            Some((stage, level, par))
        };
        let stages = Stage::of_world(world).filter_map(load).collect();
        Self { world, stages, scene: Level::parse(SCENES[world as usize]).ok() }
    }

    /// `hop` is the place that the hen has left, and how far she has got.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        progress: &Progress,
        selected: usize,
        hop: Option<(usize, f32)>,
    ) {
        let (field, card) = layout::split_bottom(area, CARD_ROWS);
        let Some(level) = &self.scene else { return };
        let nodes: Vec<_> = (0..).zip(&level.things).zip(&self.stages).collect();
        // She stands before a boss, not on it.
        let beside = |node: &Thing| {
            node.home.moved(if matches!(node.kind, Kind::Boss(_)) { -2 * CELL } else { 0 }, 0)
        };
        let place = |index: usize| level.things.get(index).map_or(level.start, beside);
        let (from, share) = hop.unwrap_or((selected, 1.0));
        let (from, to) = (place(from), place(selected));
        let along = |start: i32, end: i32| start + ((end - start) as f32 * share) as i32;
        let at = Point {
            x: along(from.x, to.x),
            y: along(from.y, to.y) - (ease::pulse(share) * CELL as f32) as i32,
        };
        let pose = if hop.is_some() { Pose::Rise } else { Pose::Stand };
        let facing = if hop.is_some() { Side::of(to.x - from.x) } else { Side::Right };
        let raised = nodes.iter().filter(|((_, node), (stage, ..))| {
            node.kind == Kind::Checkpoint && progress.is_cleared(*stage)
        });
        let is_beaten = self
            .stages
            .get(STAGES_PER_WORLD - 1)
            .is_some_and(|(stage, ..)| progress.is_cleared(*stage));
        let start = Scene::start(level);
        let scene = Scene {
            hero: Figure { at, facing, pose, hp: 1 },
            cleared: raised.map(|((id, _), _)| *id).collect(),
            boss: start.boss.map(|boss| Figure {
                pose: if is_beaten { Pose::Dazed } else { Pose::Stand },
                ..boss
            }),
            ..start
        };
        let lens =
            centred(field, canvas.look, level, (place(0).x + place(self.stages.len() - 1).x) / 2);
        let mut picture = Picture::of(level, scene);
        picture.is_home = self.world == Scenery::Meadow;
        picture.draw(canvas, lens);

        let theme = canvas.look.theme;
        for (index, ((_, node), (stage, ..))) in nodes.into_iter().enumerate() {
            let Some((x, y)) = lens.point(node.home.moved(0, CELL / 2)).cell(field) else {
                continue;
            };
            let style = if index == selected {
                theme.cursor
            } else if progress.is_open(*stage) {
                theme.surface.bold()
            } else {
                theme.base.patch(theme.dim)
            };
            let label = Rect::new(x.saturating_sub(2), y, 5, 2).intersection(field);
            canvas.fill(layout::row(label, 0), style);
            canvas.line_shortened(label, Line::from(stage.to_string()).centered());
            if let Some(best) = progress.best(LevelKey::Stage(*stage)) {
                canvas.fill(layout::row(label, 1), theme.surface);
                canvas.line_shortened(
                    layout::row(label, 1),
                    Line::from(stars(best.medal, canvas.look)).centered(),
                );
            }
            let height = lens.cell as u16;
            canvas.spot(
                Rect { y: y.saturating_sub(height), height: height + 2, ..label },
                NODE,
                index,
            );
        }
        if let Some((stage, level, par)) = self.stages.get(selected) {
            draw_card(canvas, card, *stage, level, *par, progress);
        }
    }
}

/// A lens on the bottom of a picture that is a level, with `middle` in the middle.
pub fn centred(field: Rect, look: &Look, level: &Level, middle: i32) -> Lens {
    // Such a picture needs more width than play does, and less height.
    let (width, height) = (field.width - field.width / 16, field.height.saturating_mul(5) / 4);
    let lens = Lens { field, ..Lens::fitting(Rect { width, height, ..field }, look) };
    let spare = (lens.height() - 7 * lens.cell).max(0) / 3;
    Lens {
        corner: (
            lens.dots(middle) - lens.width() / 2,
            (level.rows() * lens.cell + spare - lens.height()) & !1,
        ),
        ..lens
    }
}

/// Returns what is left of `area`.
pub fn draw_tabs(canvas: &mut Canvas, area: Rect, open: usize) -> Rect {
    let (look, (row, rest)) = (canvas.look, layout::split_top(area, 1));
    let numbered = |(number, world)| Text::join(&[Text::plain(number), wording::world(world)], " ");
    let names: Vec<_> =
        (1..).zip(Scenery::ALL).map(numbered).chain([SHELF]).map(|name| look.say(name)).collect();
    let mut row = layout::centered(row, names.iter().map(|name| format::width(name) + 4).sum(), 1);
    for (index, name) in names.iter().enumerate() {
        let tab;
        (tab, row) = layout::split_left(row, format::width(name) + 4);
        canvas.fill(
            tab,
            if index == open { look.theme.fill(Hue::Cyan).bold() } else { look.theme.dim },
        );
        canvas.line(layout::inset(tab, 2, 0), &**name);
        canvas.spot(tab, TAB, index);
    }
    rest
}

pub fn best_time(best: &Best) -> Text {
    let time = Text::plain(wording::time(best.ticks));
    if best.is_assisted { Text::join(&[time, SLOWED], " ") } else { time }
}

fn stars(medal: Option<Medal>, look: &Look) -> Span<'static> {
    let lit = medal.map_or(0, |medal| medal as usize + 1);
    Span::styled(look.stars(lit, Medal::ALL.len()), look.theme.accent)
}

fn draw_card(
    canvas: &mut Canvas,
    area: Rect,
    stage: Stage,
    level: &Level,
    par: Option<u32>,
    progress: &Progress,
) {
    let (look, theme) = (canvas.look, canvas.look.theme);
    let best = progress.best(LevelKey::Stage(stage));
    let mut title = vec![look.span(wording::title(Course::Stage(stage), level), theme.accent)];
    let chicks = look.say(CHICKS);
    let counts = [
        (Kind::Gem, look.glyph(GEM), Hue::Cyan, best.map_or(0, |best| best.gems)),
        (Kind::Chick, &*chicks, Hue::Yellow, best.map_or(0, |best| best.chicks)),
    ];
    for (kind, icon, hue, taken) in counts {
        let all = level.all(kind).count();
        title.extend(
            (all > 0).then(|| Span::styled(format!("   {icon} {taken}/{all}"), theme.ink(hue))),
        );
    }
    let mut facts = vec![match best {
        Some(best) => best_time(best),
        None if progress.is_cleared(stage) => AS_CLASSIC,
        None if progress.is_open(stage) => NOT_CLEARED,
        None if stage.is_bonus() => {
            GEMS_TO_OPEN.with(&[&GEMS_FOR_BONUS, &progress.gems_in(stage.world())])
        }
        None => LOCKED,
    }];
    if let Some((best, par)) = best.zip(par) {
        facts.extend(
            best.medal
                .map(wording::medal)
                .into_iter()
                .chain([wording::next_medal(best.medal, par)]),
        );
    }
    canvas.line(layout::row(area, 1), Line::from(title).centered());
    canvas.line(
        layout::row(area, 2),
        Line::from(look.span(Text::join(&facts, look.glyph(glyph::SEPARATOR)), theme.dim))
            .centered(),
    );
}
