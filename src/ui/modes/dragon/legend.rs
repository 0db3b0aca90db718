//! The dragon maze's legend.

use ratatui::style::Stylize;
use ratatui::text::Span;

use super::colours::dragon_colour;
use super::figures::{DragonFigure, hero, piece_of};
use super::marks::reply_style;
use super::pieces::DRAGON;
use super::sprite::Piece;
use crate::modes::dragon::{DragonMaze, Place, State, Stun, Tile};
use crate::ui::board::LegendEntry;
use crate::ui::canvas::Extent;
use crate::ui::theme::{Theme, bold};

/// Only the pieces that matter in this maze, as they are now. The rarer come first.
pub(super) fn legend(maze: &DragonMaze, state: State, size: Extent, theme: &Theme) -> Vec<LegendEntry> {
    let has_dragon = !maze.dragons().is_empty();
    let tiles = [
        (maze.has_cracked_walls(), Tile::CrackedWall, "Crack"),
        (maze.has_gates(), Tile::Plate, "Plate"),
        (maze.has_gates(), Tile::ShutGate, "Gate"),
        (maze.has_gates(), Tile::OpenGate, "Open"),
        (has_dragon && maze.orbs().next().is_some(), Tile::Orb, "Orb"),
        (maze.key().is_some(), Tile::Key, "Key"),
        (true, Tile::Exit, "Exit"),
    ];
    let of_piece = |piece: Piece, name| {
        LegendEntry::drawn(size, name, |canvas, body| piece.draw(canvas, body, theme.floor(), theme))
    };
    let mut entries = Vec::new();
    for (_, tile, name) in tiles.into_iter().filter(|&(is_there, ..)| is_there) {
        entries.extend(piece_of(tile, state.is_unlocked, theme).map(|piece| of_piece(piece, name)));
    }
    entries.extend(dragon(maze, state, size, theme));
    entries.push(of_piece(hero(theme.player), "You"));
    if has_dragon && theme.marks_danger {
        entries.push(LegendEntry::new(Span::styled("××", bold(theme.bad)), "Danger"));
        entries.push(LegendEntry::new(Span::styled(" ↑", reply_style(0, theme)), "Dragon, if you go ↑"));
    }
    entries
}

/// The first that is still in the game, as it looks now.
fn dragon(maze: &DragonMaze, state: State, size: Extent, theme: &Theme) -> Option<LegendEntry> {
    let (index, dragon) = state.dragons().next()?;
    let name = match dragon.stun() {
        None => "Dragon",
        Some(Stun::Frozen) => "Frozen",
        Some(Stun::Dazed) => "Dazed",
    };
    let stun = dragon.stun().map(|stun| (stun, dragon.turns_to_miss().into()));
    let figure = DragonFigure { index, is_numbered: maze.dragons().len() > 1, stun, underfoot: None };
    Some(LegendEntry::drawn(size, name, |canvas, body| figure.draw(canvas, body, theme)))
}

/// At the smallest size.
pub fn place_look(place: Place, theme: &Theme) -> Span<'static> {
    let wall = theme.solid_wall();
    let piece = match place {
        Place::Hero => Some(hero(theme.player)),
        Place::Dragon(_) => Some(Piece { sprite: &DRAGON, colour: dragon_colour(0, theme) }),
        Place::Tile(Tile::Wall) => return Span::styled(wall.glyph.to_string().repeat(2), wall.style),
        Place::Tile(tile) => piece_of(tile, true, theme),
    };
    piece.map_or(Span::styled(" ∙", theme.dim).bg(theme.floor()), |piece| piece.small_look(theme))
}
