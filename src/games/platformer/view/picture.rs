//! Everything that one frame of a level shows, whichever look draws it.

use super::effects::Effect;
use super::lens::Lens;
use super::{lettered, painted};
use crate::games::platformer::level::Level;
use crate::games::platformer::rules::scene::{Figure, Scene};
use crate::games::platformer::rules::terrain::Tile;
use crate::ui::canvas::Canvas;

/// Another hen's run, shown beside the player's.
#[derive(Clone)]
pub struct Ghost {
    pub figure: Figure,
    /// Written above her.
    pub name: String,
}

pub struct Picture<'a> {
    pub level: &'a Level,
    pub scene: Scene,
    pub ghosts: &'a [Ghost],
    pub chicks: Vec<Figure>,
    /// Each with its progress.
    pub effects: Vec<(Effect, f32)>,
    /// Whether the hen runs with no key held, which is marked above her.
    pub runs_by_herself: bool,
    /// Whether the hen's house stands at the start.
    pub is_home: bool,
    /// Whether a result will stand under it.
    pub is_won: bool,
    /// Whether the distance and the props are drawn.
    pub has_scenery: bool,
    is_roofed: bool,
}

impl<'a> Picture<'a> {
    pub fn of(level: &'a Level, scene: Scene) -> Self {
        Self {
            level,
            scene,
            ghosts: &[],
            chicks: Vec::new(),
            effects: Vec::new(),
            runs_by_herself: false,
            is_home: false,
            is_won: false,
            has_scenery: true,
            is_roofed: (0..level.columns()).all(|column| level.tile(column, 0) == Tile::Solid),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, lens: Lens) {
        canvas.clipped(lens.field, |canvas| {
            if canvas.look.has_pixels() {
                painted::draw(canvas, lens, self);
            } else {
                lettered::draw(canvas, lens, self);
            }
            // Ghosts that run together have their names one above the other.
            for (rank, Ghost { figure, name }) in (0..3).cycle().zip(self.ghosts) {
                let above = lens.point(figure.at.moved(-400, -2000));
                if let Some((x, y)) = above.cell(lens.field)
                    && figure.at.distance(self.scene.hero.at) > 1500
                {
                    canvas.label(x, y.saturating_sub(rank), name, canvas.look.theme.dim);
                }
            }
        });
    }

    /// As it is drawn: ground and water go on below the map, and so does a roof above it.
    pub fn tile(&self, column: i32, row: i32) -> Tile {
        match self.level.tile(column, row.min(self.level.rows() - 1)) {
            _ if row < 0 && self.is_roofed => Tile::Solid,
            tile @ (Tile::Solid | Tile::Ice | Tile::Water | Tile::Updraft) => tile,
            _ if row >= self.level.rows() => Tile::Air,
            Tile::Cracked(wall) if self.scene.cleared.contains(wall) => Tile::Air,
            tile => tile,
        }
    }

    /// Whether the cell is ground that its neighbours join without an edge.
    pub fn is_ground(&self, column: i32, row: i32) -> bool {
        matches!(self.tile(column, row), Tile::Solid | Tile::Ice | Tile::Slope { .. })
    }
}
