//! The dragon maze's legend.

use ratatui::text::{Line, Span};
use strum::VariantArray;

use super::drawing::{DragonDrawing, ROUTE_MARK};
use super::figures::{DragonFigure, hero};
use super::marks::Marks;
use super::masonry::Masonry;
use super::sprites::{Form, Piece};
use crate::maze::{Cell, Spot};
use crate::modes::dragon::{Stun, Tile};
use crate::tui::boards::{LegendEntry, Shade};
use crate::tui::widgets::canvas::{Canvas, Region};

/// The hero, the dragons, the pieces, and then the marks.
pub(super) fn legend(marks: &Marks<'_>) -> Vec<LegendEntry> {
    let drawing = marks.drawing;
    let DragonDrawing { scene, layout, theme, .. } = *drawing;
    let you = hero(scene.player_colour(theme));
    let mut entries = vec![piece_entry(drawing, you, you.small_look(theme).into(), "You")];
    entries.extend(dragon_entries(drawing));

    let cells: Vec<Cell> = layout.visible_cells().collect();
    for &tile in Tile::VARIANTS {
        let cell = cells.iter().find(|&&cell| drawing.tile(cell) == tile);
        if let Some(piece) = cell.and_then(|&cell| drawing.piece_on(cell)) {
            let look = piece.look(layout.cell_size.body, theme);
            entries.push(piece_entry(drawing, piece, look, tile.piece().label));
        }
    }

    let by_cell = marks.by_cell();
    let floor = || cells.iter().copied().filter(|cell| drawing.is_bare(*cell) && !by_cell.contains_key(cell));
    if floor().any(|cell| scene.shade(cell) == Shade::Trail) {
        let look = Masonry::new(false, theme).floor(Shade::Trail, Spot { row: 0, col: 0 }).look();
        entries.push(LegendEntry::new(look, "Trail"));
    }
    if floor().any(|cell| scene.ghost_path.contains(cell)) {
        entries.push(LegendEntry::new(Span::styled(format!("{ROUTE_MARK} "), theme.ghost), "Route"));
    }
    if scene.ghost.is_some_and(|ghost| ghost != scene.player) {
        entries.push(LegendEntry::new(Span::styled("&&", theme.chip(theme.ghost)), "Ghost"));
    }
    let mut kinds = Vec::from_iter(by_cell.into_values());
    kinds.sort_by_key(|mark| mark.name());
    kinds.dedup_by_key(|mark| mark.name());
    entries.extend(kinds.into_iter().map(|mark| LegendEntry::new(mark.look(theme), mark.name())));
    entries
}

/// Dragons that differ only by their number share one.
fn dragon_entries(drawing: &DragonDrawing<'_>) -> Vec<LegendEntry> {
    let DragonDrawing { maze, state, theme, .. } = *drawing;
    let mut kinds = Vec::new();
    let mut entries = Vec::new();
    for (index, dragon) in state.dragons() {
        let kind = (dragon.stun(), maze.dragons()[index].breed);
        let name = match kind {
            (Some(Stun::Frozen), _) => "Frozen",
            (Some(Stun::Dazed), _) => "Dazed",
            (None, breed) => breed.piece().label,
        };
        if !kinds.contains(&kind) {
            kinds.push(kind);
            let figure = DragonFigure::new(maze, index, dragon, theme);
            let entry = LegendEntry::new(figure.tag(theme), name);
            entries.push(pictured(drawing, entry, figure.piece, |canvas, body| {
                figure.draw(canvas, body, theme)
            }));
        }
    }
    entries
}

fn piece_entry(
    drawing: &DragonDrawing<'_>,
    piece: Piece,
    look: Line<'static>,
    name: &'static str,
) -> LegendEntry {
    let theme = drawing.theme;
    pictured(drawing, LegendEntry::new(look, name), piece, |canvas, body| {
        piece.draw(canvas, body, theme.floor(), theme)
    })
}

/// Gives an entry its piece's picture, if that is how the board draws it.
fn pictured(
    drawing: &DragonDrawing<'_>,
    entry: LegendEntry,
    piece: Piece,
    draw: impl FnOnce(&mut Canvas<'_>, Region),
) -> LegendEntry {
    let size = drawing.layout.cell_size.body;
    match piece.sprite.form(size, drawing.theme) {
        Form::Picture(_) => entry.with_picture(size, draw),
        Form::Small | Form::Rows(_) => entry,
    }
}
