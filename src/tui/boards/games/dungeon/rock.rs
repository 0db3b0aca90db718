//! The dungeon's rock, with its caves and passages hollowed out, in the light of the torch.
//!
//! Rock is plain and comes in whole characters, so that the only gaps in it are ways through.

use ratatui::style::{Color, Style};

use crate::maze::{Cell, Direction};
use crate::modes::dungeon::{Dungeon, Lit, State};
use crate::tui::boards::{BORDER, CellLayout, Scene, Shade};
use crate::tui::widgets::canvas::{Canvas, Extent, Point, Region};
use crate::tui::widgets::theme::{Texture, Theme, mix};

const FLAME: Color = Color::from_u32(0xffa838);
/// The 256 colours have no dark browns, and the nearest are pink or olive. So this is picked from them.
const ROCK_OF_256: Color = Color::from_u32(0xaf875f);
/// Light comes in a few bands, so that a step changes only the characters on their rims.
const BANDS: f64 = 8.0;
/// In steps, how far the light of a spent torch and of a full one reaches.
const LEAST_REACH: f64 = 1.5;
const FULL_REACH: f64 = 5.0;
/// A passage that runs down the screen is this wide, and so looks about as wide as one that runs across.
const PASSAGE_WIDTH: i32 = 3;

pub(super) struct RockDrawing<'a> {
    pub dungeon: &'a Dungeon,
    pub state: State,
    pub lit: &'a Lit,
    pub scene: &'a Scene<'a>,
    pub layout: &'a CellLayout,
    pub theme: &'a Theme,
}

impl RockDrawing<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let rock = self.layout.whole_board().grown(BORDER);
        for place in canvas.area().positions().map(Point::from).filter(|&place| rock.contains(place)) {
            let Texture { glyph, style } = self.rock_at(place);
            canvas.put(place, glyph, style);
        }
        for cell in self.layout.visible_cells() {
            self.hollow_location(canvas, cell);
            for (way, _) in self.dungeon.course().maze.passages(cell) {
                self.hollow_passage(canvas, cell, way);
            }
        }
    }

    fn rock_at(&self, place: Point) -> Texture {
        if !self.theme.has_blends() {
            return self.theme.solid_wall();
        }
        let colour = self.rock_colour(place);
        Texture { glyph: '█', style: Style::new().fg(colour).bg(colour) }
    }

    fn rock_colour(&self, place: Point) -> Color {
        let theme = self.theme;
        if !theme.display.true_colour {
            return ROCK_OF_256;
        }
        let unlit = mix(theme.wall, theme.shadow, 0.08);
        mix(unlit, FLAME, 0.4 * self.brightness(place))
    }

    /// From 0 to 1. It falls off from the player, and sooner as the torch burns down.
    fn brightness(&self, place: Point) -> f64 {
        let Self { dungeon, state, scene, layout, .. } = *self;
        if scene.is_search() || scene.is_a_draft {
            return 0.0;
        }
        let share_left = match state.light.zip(dungeon.torch) {
            Some((light, full)) => (f64::from(light) / f64::from(full.max(1))).min(1.0),
            None => 1.0,
        };
        let steps = LEAST_REACH + (FULL_REACH - LEAST_REACH) * share_left;
        let reach = steps * f64::from(layout.cell_size.step.width);
        let torch = layout.middle(scene.player).in_dots();
        let distance = f64::from(place.x - torch.x).hypot(f64::from(place.in_dots().y - torch.y));
        ((1.0 - distance / reach).max(0.0) * BANDS).round() / BANDS
    }

    fn floor(&self, cell: Cell) -> Color {
        // Floor that the torch will not last to is left unlit.
        if self.lit.contains(cell) {
            floor_colour(self.scene.shade(cell), self.theme)
        } else {
            self.theme.paper
        }
    }

    fn hollow_location(&self, canvas: &mut Canvas<'_>, cell: Cell) {
        let Self { dungeon, scene, layout, .. } = *self;
        let is_empty_and_sealed = dungeon.course().maze.passage_count(cell) == 0 && dungeon.worth(cell) == 0;
        if is_empty_and_sealed && !scene.is_a_draft {
            return;
        }
        if is_empty_and_sealed || dungeon.is_tunnel(cell) {
            self.hollow(canvas, stretch_at(layout.middle(cell)), self.floor(cell));
        } else {
            self.hollow(canvas, layout.body(cell), self.floor(cell));
            self.round_corners(canvas, layout.body(cell));
        }
    }

    fn round_corners(&self, canvas: &mut Canvas<'_>, cave: Region) {
        if cave.size.height == 1 || self.theme.is_colourless() {
            return;
        }
        for x in [0, cave.size.width - 1] {
            for (y, glyph) in [(0, '▀'), (cave.size.height - 1, '▄')] {
                let corner = cave.corner.shifted(x, y);
                canvas.put(corner, glyph, self.rock_colour(corner));
            }
        }
    }

    /// The half of it that is nearer to the cell. A bridge that has fallen leaves no way through.
    fn hollow_passage(&self, canvas: &mut Canvas<'_>, cell: Cell, way: Direction) {
        let Self { dungeon, state, layout, .. } = *self;
        if state.has_fallen(dungeon, cell, way) {
            return;
        }
        for place in layout.arm(cell, way) {
            let region = if way.is_vertical() {
                stretch_at(place)
            } else {
                Region { corner: place, size: Extent::new(1, 1) }
            };
            self.hollow(canvas, region, self.floor(cell));
        }
    }

    fn hollow(&self, canvas: &mut Canvas<'_>, region: Region, floor: Color) {
        canvas.fill_region(region, ' ', Style::new().fg(self.theme.ink).bg(floor));
    }
}

/// One row of a passage that runs down the screen.
fn stretch_at(middle: Point) -> Region {
    Region { corner: middle.shifted(-PASSAGE_WIDTH / 2, 0), size: Extent::new(PASSAGE_WIDTH, 1) }
}

pub(super) fn floor_colour(shade: Shade, theme: &Theme) -> Color {
    match shade {
        Shade::Fresh | Shade::Trail => theme.floor(),
        Shade::Path | Shade::Frontier => theme.tint(shade.colour(theme), 0.25),
        Shade::DeadEnd | Shade::Explored => shade.colour(theme),
    }
}
