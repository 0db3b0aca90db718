//! The dungeon close up.

use ratatui::style::{Color, Style};

use super::treasure::{goal_label, worth_left};
use crate::maze::{Cell, Direction};
use crate::modes::dungeon::Dungeon;
use crate::ui::board::{CellLayout, CellSize, Scene, Shade};
use crate::ui::canvas::{Canvas, Extent, Point, Region, Stroke, arrow, junction};
use crate::ui::modes::arms::draw_arms;
use crate::ui::modes::markers::draw_markers;
use crate::ui::theme::{Theme, bold, mix};

pub(super) const CELL_SIZES: [CellSize; 6] = [
    CellSize { step: Extent::new(4, 2), body: Extent::new(3, 1) },
    CellSize { step: Extent::new(5, 3), body: Extent::new(3, 1) },
    CellSize { step: Extent::new(6, 3), body: Extent::new(3, 1) },
    CellSize { step: Extent::new(8, 4), body: Extent::new(5, 3) },
    CellSize { step: Extent::new(10, 5), body: Extent::new(7, 3) },
    CellSize { step: Extent::new(14, 6), body: Extent::new(9, 5) },
];

/// All that one frame of the close-up is drawn from.
pub(super) struct DungeonDrawing<'a> {
    pub dungeon: &'a Dungeon,
    pub scene: &'a Scene<'a>,
    pub layout: &'a CellLayout,
    pub theme: &'a Theme,
}

impl DungeonDrawing<'_> {
    /// Every passage is drawn before any cave, so that caves cover the ends of passages.
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let has_passage_floors = self.has_tall_cells() && !self.theme.is_plain();
        for cell in self.layout.visible_cells() {
            if has_passage_floors {
                self.draw_passage_floors(canvas, cell);
            }
            self.draw_passage_lines(canvas, cell);
        }
        for cell in self.layout.visible_cells() {
            self.draw_wrap_arrows(canvas, cell);
            self.draw_location(canvas, cell);
        }
        draw_markers(self.scene, self.layout, canvas, self.theme);
    }

    fn has_tall_cells(&self) -> bool {
        self.layout.cell_size.body.height > 1
    }

    /// The directions in which passages leave a cell.
    fn passages(&self, cell: Cell) -> impl Iterator<Item = Direction> {
        self.dungeon.course().maze.passages(cell).map(|(direction, _)| direction)
    }

    fn has_passage(&self, cell: Cell) -> bool {
        self.dungeon.course().maze.passage_count(cell) > 0
    }

    fn draw_passage_floors(&self, canvas: &mut Canvas<'_>, cell: Cell) {
        if !self.has_passage(cell) {
            return;
        }
        let floor = self.theme.tint(self.theme.wall, 0.24);
        // The middle comes first, so that a passage going across can cover its edges.
        draw_wide_floor(canvas, self.layout.middle(cell), floor);
        for direction in self.passages(cell) {
            for place in self.layout.arm(cell, direction) {
                if direction.is_vertical() {
                    draw_wide_floor(canvas, place, floor);
                } else {
                    canvas.put(place, ' ', Style::new().bg(floor));
                }
            }
        }
    }

    /// A line along every passage, with the ghost's path over that, and the player's on top.
    fn draw_passage_lines(&self, canvas: &mut Canvas<'_>, cell: Cell) {
        let Self { scene, layout, theme, .. } = *self;
        let passages = self.passages(cell).fold(0, |set, direction| set | direction.bit());
        let passage_colour = match scene.shade(cell) {
            Shade::Explored => theme.blue,
            Shade::DeadEnd => theme.tint(theme.wall, 0.55),
            _ => mix(theme.wall, theme.ink, 0.1),
        };
        let layers = [
            (passages, Stroke::Light, passage_colour),
            (scene.ghost_path.directions(cell), Stroke::Light, theme.ghost),
            (scene.path.directions(cell), Stroke::Heavy, theme.player),
        ];
        for (directions, stroke, colour) in layers {
            if directions != 0 {
                draw_arms(canvas, layout, cell, directions, stroke, colour.into());
                // The junction shows every passage, so that a path hides no turning.
                canvas.put(layout.middle(cell), junction(passages, stroke), colour);
            }
        }
    }

    /// An arrowhead on each passage that leaves the map and comes back on the other side.
    fn draw_wrap_arrows(&self, canvas: &mut Canvas<'_>, cell: Cell) {
        let Self { dungeon, layout, theme, .. } = *self;
        let body = layout.cell_size.body;
        for direction in self.passages(cell) {
            let stays_on_map = dungeon.course().grid().beside(cell, direction).is_some();
            if stays_on_map {
                continue;
            }
            let middle = layout.middle(cell);
            let reach = if direction.is_vertical() { body.height / 2 + 1 } else { body.width / 2 + 2 };
            if !direction.is_vertical() {
                canvas.put(middle.toward(direction, reach - 1), '─', theme.accent);
            }
            canvas.centre(middle.toward(direction, reach), arrow(direction), bold(theme.accent));
        }
    }

    /// The cave if there is one, then what a search made of it, then the label of a start or a goal.
    fn draw_location(&self, canvas: &mut Canvas<'_>, cell: Cell) {
        let Self { dungeon, scene, layout, theme } = *self;
        let middle = layout.middle(cell);
        let shade = scene.shade(cell);
        let worth = worth_left(dungeon, cell, scene.trail);

        // An empty cave that no passage leads to is left as rock.
        if !dungeon.is_tunnel(cell) && (self.has_passage(cell) || worth > 0) {
            self.draw_cave(canvas, cell, self.cave_floor(shade, worth));
            self.draw_worth(canvas, middle, worth);
        }

        if shade == Shade::Frontier && worth == 0 {
            canvas.put(middle, '●', bold(theme.gold));
        } else if theme.display.no_colour && matches!(shade, Shade::DeadEnd | Shade::Explored) {
            canvas.put(middle, shade.glyph(), theme.dim);
        }

        if dungeon.course().is_goal(cell) {
            canvas.centre(middle, &goal_label(worth), theme.chip(theme.good));
        } else if cell == dungeon.course().start {
            canvas.centre(middle, " S ", theme.chip(theme.dim));
        }
    }

    fn cave_floor(&self, shade: Shade, worth: u32) -> Color {
        let theme = self.theme;
        match shade {
            Shade::Fresh if worth > 0 => theme.tint(theme.accent, 0.27),
            Shade::Fresh => theme.tint(theme.wall, 0.4),
            Shade::Trail | Shade::Path => theme.tint(theme.player, 0.2),
            Shade::Frontier => theme.tint(theme.gold, 0.3),
            Shade::DeadEnd | Shade::Explored => shade.colour(theme),
        }
    }

    fn draw_cave(&self, canvas: &mut Canvas<'_>, cell: Cell, floor: Color) {
        let body = self.layout.body(cell);
        if self.has_tall_cells() && self.theme.is_plain() {
            draw_outline(canvas, body, self.theme.wall);
        } else {
            canvas.fill_region(body, ' ', Style::new().bg(floor));
        }
    }

    /// Larger numbers are shortened, because the smallest cave is three characters wide.
    fn draw_worth(&self, canvas: &mut Canvas<'_>, middle: Point, worth: u32) {
        let theme = self.theme;
        match worth {
            0 => canvas.put(middle, '○', theme.tint(theme.dim, 0.8)),
            1..100 => canvas.centre(middle, &format!("◆{worth:<2}"), bold(theme.gold)),
            100..1000 => canvas.centre(middle, &worth.to_string(), bold(theme.gold)),
            _ => canvas.centre(middle, &format!("{}k+", worth / 1000), bold(theme.gold)),
        }
    }
}

/// Floor two characters wide, so that a passage going down looks as wide as one going across.
fn draw_wide_floor(canvas: &mut Canvas<'_>, place: Point, floor: Color) {
    canvas.centre(place, "▐ ▌", floor);
    canvas.put(place, ' ', Style::new().bg(floor));
}

/// An empty box with round corners.
fn draw_outline(canvas: &mut Canvas<'_>, Region { corner, size }: Region, colour: Color) {
    let edge = "─".repeat(size.width as usize - 2);
    let inside = Region { corner: corner.shifted(1, 0), size: Extent::new(size.width - 2, size.height) };
    canvas.fill_region(Region { corner, size }, '│', colour);
    canvas.fill_region(inside, ' ', colour);
    canvas.write(corner, &format!("╭{edge}╮"), colour);
    canvas.write(corner.shifted(0, size.height - 1), &format!("╰{edge}╯"), colour);
}
