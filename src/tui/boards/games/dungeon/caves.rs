//! The dungeon's caves close up, with what lies in them, and the thief.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::game::Position;
use crate::maze::{Cell, Direction};
use crate::modes::dungeon::{Dungeon, Lit, State};
use crate::tui::boards::{CellLayout, Scene, Shade};
use crate::tui::widgets::canvas::{Canvas, Point};
use crate::tui::widgets::theme::{Theme, bold};

pub(super) struct CaveDrawing<'a> {
    pub dungeon: &'a Dungeon,
    pub position: Position<'a, State>,
    pub lit: &'a Lit,
    pub scene: &'a Scene<'a>,
    pub layout: &'a CellLayout,
    pub theme: &'a Theme,
}

impl CaveDrawing<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        for cell in self.layout.visible_cells() {
            self.draw_location(canvas, cell);
        }
    }

    /// With an arrow on the way that he will go.
    pub fn draw_thief(&self, canvas: &mut Canvas<'_>, step: Option<Direction>) {
        let Self { position, layout, theme, .. } = *self;
        let Some(thief) = position.state.thief else { return };
        let label = thief_look(theme);
        canvas.centre(layout.middle(thief.cell()), &label.content, label.style);
        if let Some(way) = step {
            canvas.write(beside(layout, thief.cell(), way), way.arrow(), theme.chip(theme.bad));
        }
    }

    /// What lies there, and over that the label of a start or a goal.
    fn draw_location(&self, canvas: &mut Canvas<'_>, cell: Cell) {
        let Self { dungeon, position, layout, theme, .. } = *self;
        let middle = layout.middle(cell);
        let worth = dungeon.treasure_left(position, cell);
        let oil = position.state.oil_at(dungeon, cell);
        let is_goal = dungeon.course().is_goal(cell);
        let is_lit = self.lit.contains(cell);
        let mut draw = |place, label: Span<'_>| canvas.centre(place, &label.content, label.style);

        if worth > 0 {
            draw(middle, if is_lit { gems(worth, theme) } else { too_far(&gems(worth, theme), theme) });
        } else if let Some(mark) = self.mark_of_empty_location(cell) {
            draw(middle, if is_lit { mark } else { mark.style(faded(theme)) });
        }
        if let Some(oil) = oil {
            let is_shared = worth > 0 || is_goal;
            let below =
                if layout.cell_size.body.height > 1 { middle.shifted(0, 1) } else { middle.shifted(2, 1) };
            let label = if is_lit { flask(oil, theme) } else { too_far(&flask(oil, theme), theme) };
            draw(if is_shared { below } else { middle }, label);
        }

        if is_goal {
            draw(middle, goal(worth, theme));
        } else if cell == dungeon.course().start {
            draw(middle, start(theme));
        }
    }

    fn mark_of_empty_location(&self, cell: Cell) -> Option<Span<'static>> {
        let Self { dungeon, scene, theme, .. } = *self;
        if scene.is_search() {
            return searched(scene.shade(cell), theme);
        }
        let is_marked = (scene.is_a_draft || dungeon.course().maze.passage_count(cell) > 0)
            && !scene.ghost_path.contains(cell);
        is_marked.then(|| step(scene.trail.contains(cell), theme))
    }
}

/// The first place along a passage that a location's label does not cover.
pub(super) fn beside(layout: &CellLayout, cell: Cell, way: Direction) -> Point {
    layout.middle(cell).toward(way, if way.is_vertical() { 1 } else { 2 })
}

pub(super) const FOOTPRINT: char = '∙';

/// Marks every empty location, so that steps can be counted.
pub(super) fn step(is_walked: bool, theme: &Theme) -> Span<'static> {
    Span::styled("•", if is_walked { theme.player } else { theme.tint(theme.dim, 0.75) })
}

/// What a search leaves on an empty location. `None` on its path, which is a line.
pub(super) fn searched(shade: Shade, theme: &Theme) -> Option<Span<'static>> {
    match shade {
        Shade::Frontier => Some(Span::styled("●", bold(theme.gold))),
        Shade::DeadEnd | Shade::Explored => Some(Span::styled(shade.glyph().to_string(), theme.dim)),
        Shade::Fresh | Shade::Trail | Shade::Path => None,
    }
}

pub(super) fn start(theme: &Theme) -> Span<'static> {
    Span::styled(" S ", theme.chip(theme.dim))
}

/// The label of a prize that is out of reach. A gem is hollow too, since not every terminal can strike text through.
pub(super) fn too_far(prize: &Span<'_>, theme: &Theme) -> Span<'static> {
    Span::styled(prize.content.replace('◆', "◇"), faded(theme).crossed_out())
}

fn faded(theme: &Theme) -> Style {
    theme.tint(theme.dim, 0.7).into()
}

/// The label on a goal, with the worth that lies there.
pub(super) fn goal(worth: u32, theme: &Theme) -> Span<'static> {
    let label = if worth > 0 { format!("E{worth:<2}") } else { " E ".to_owned() };
    Span::styled(label, theme.chip(theme.good))
}

/// Larger numbers are shortened, because the smallest cave is three characters wide.
pub(super) fn gems(worth: u32, theme: &Theme) -> Span<'static> {
    let label = match worth {
        0..100 => format!("◆{worth:<2}"),
        100..1000 => worth.to_string(),
        _ => format!("{}k+", worth / 1000),
    };
    Span::styled(label, bold(theme.gold))
}

pub(super) fn flask(oil: u32, theme: &Theme) -> Span<'static> {
    let label = if oil < 100 { format!("+{oil:<2}") } else { "+++".to_owned() };
    Span::styled(label, theme.chip(theme.accent))
}

pub(super) fn thief_look(theme: &Theme) -> Span<'static> {
    Span::styled(" T ", theme.chip(theme.bad))
}

pub(super) fn bridge(way: Direction, theme: &Theme) -> (char, Style) {
    (if way.is_vertical() { '╪' } else { '╫' }, bold(theme.ice))
}
