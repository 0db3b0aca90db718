//! Which sprite stands for each tile and figure, and in what colour. The board and its legend share these.

use ratatui::style::Color;

use super::sprites::{
    CRACKED_WALL, DRAGON, HERO, KEY, LOCKED_EXIT, OPEN_EXIT, OPEN_GATE, ORB, PLATE, Piece, SHUT_GATE,
};
use crate::modes::dragon::{Stun, Tile};
use crate::ui::canvas::{Canvas, Region};
use crate::ui::theme::{Theme, mix};

/// `None` for wall and floor.
pub(super) fn piece_of(tile: Tile, is_exit_open: bool, theme: &Theme) -> Option<Piece> {
    let (sprite, colour) = match tile {
        Tile::Wall | Tile::Floor => return None,
        Tile::Exit if is_exit_open => (&OPEN_EXIT, theme.good),
        Tile::Exit => (&LOCKED_EXIT, theme.gold),
        Tile::Key => (&KEY, theme.gold),
        Tile::Orb => (&ORB, theme.ice),
        Tile::CrackedWall => (&CRACKED_WALL, cracked_wall_colour(theme)),
        Tile::Plate => (&PLATE, gate_colour(theme)),
        Tile::ShutGate => (&SHUT_GATE, gate_colour(theme)),
        Tile::OpenGate => (&OPEN_GATE, gate_colour(theme)),
    };
    Some(Piece { sprite, colour })
}

pub(super) fn hero(colour: Color) -> Piece {
    Piece { sprite: &HERO, colour }
}

pub(super) fn stun_mark(stun: Stun) -> char {
    match stun {
        Stun::Frozen => '*',
        Stun::Dazed => 'z',
    }
}

/// One dragon as it is drawn.
#[derive(Clone, Copy)]
pub(super) struct DragonFigure {
    /// Its place among the maze's dragons.
    pub index: usize,
    /// One of several shows its number.
    pub is_numbered: bool,
    /// With the turns that it will miss.
    pub stun: Option<(Stun, u32)>,
    /// What it stands on.
    pub underfoot: Option<Piece>,
}

impl DragonFigure {
    pub fn draw(self, canvas: &mut Canvas<'_>, body: Region, theme: &Theme) {
        let own_colour = dragon_colour(self.index, theme);
        let colour = match self.stun {
            Some((Stun::Frozen, _)) => theme.ice,
            Some((Stun::Dazed, _)) => mix(own_colour, theme.dim, 0.6),
            None => own_colour,
        };
        Piece { sprite: &DRAGON, colour }.draw(canvas, body, theme.floor(), theme);
        let number = if self.is_numbered { (self.index + 1).to_string() } else { String::new() };
        if body.size.height == 1 {
            canvas.write(body.corner, &self.two_characters(&number), theme.chip(colour));
        } else {
            let stun =
                self.stun.map(|(stun, turns)| format!("{}{turns}", stun_mark(stun))).unwrap_or_default();
            let bottom_left = body.corner.shifted(0, body.size.height - 1);
            canvas.write(bottom_left, &number, theme.chip(own_colour));
            canvas.centre(
                body.middle().shifted(0, body.corner.y - body.middle().y),
                &stun,
                theme.chip(colour),
            );
        }
        if let Some(piece) = self.underfoot {
            piece.draw_badge(canvas, body, theme);
        }
    }

    /// What takes the place of its small sprite. The first says who it is, since a badge may cover the second.
    fn two_characters(self, number: &str) -> String {
        match self.stun {
            Some((stun, _)) if self.is_numbered => format!("{number}{}", stun_mark(stun)),
            Some((stun, _)) => format!("D{}", stun_mark(stun)),
            None if self.is_numbered && self.underfoot.is_some() => number.to_owned(),
            None => format!("D{number}"),
        }
    }
}

/// `index` is its place among the maze's dragons.
pub(super) fn dragon_colour(index: usize, theme: &Theme) -> Color {
    match index {
        0 => theme.bad,
        1 => theme.ghost,
        _ => mix(theme.bad, theme.gold, 0.6),
    }
}

pub(super) fn cracked_wall_colour(theme: &Theme) -> Color {
    mix(theme.wall, theme.ink, 0.3)
}

/// Plates and gates share one, which says that they belong together.
pub(super) fn gate_colour(theme: &Theme) -> Color {
    theme.blue
}
