//! Which sprite stands for each tile and figure, and in what colour. The board and its legend share these.

use ratatui::style::Color;
use ratatui::text::Span;

use super::sprites::{
    CRACKED_WALL, Form, HERO, HUNTER, KEY, LOCKED_EXIT, OPEN_EXIT, OPEN_GATE, ORB, PLATE, Piece, SHUT_GATE,
    STALKER, SWIFT,
};
use crate::modes::dragon::{Breed, DragonMaze, DragonState, Stun, Tile};
use crate::tui::widgets::canvas::{Canvas, Region};
use crate::tui::widgets::theme::{Theme, mix};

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

pub(super) fn dragon(breed: Breed, colour: Color) -> Piece {
    let sprite = match breed {
        Breed::Stalker => &STALKER,
        Breed::Hunter => &HUNTER,
        Breed::Swift => &SWIFT,
    };
    Piece { sprite, colour }
}

/// One dragon as it is drawn.
#[derive(Clone, Copy)]
pub(super) struct DragonFigure {
    pub piece: Piece,
    /// Only one of several has one.
    pub number: Option<char>,
    stun: Option<Stun>,
}

impl DragonFigure {
    /// `index` is its place among the maze's dragons.
    pub fn new(maze: &DragonMaze, index: usize, state: DragonState, theme: &Theme) -> Self {
        let own_colour = dragon_colour(index, theme);
        let colour = match state.stun() {
            Some(Stun::Frozen) => theme.ice,
            Some(Stun::Dazed) => mix(own_colour, theme.dim, 0.6),
            None => own_colour,
        };
        let number = char::from_digit(index as u32 + 1, 10).filter(|_| maze.dragons().len() > 1);
        Self { piece: dragon(maze.dragons()[index].breed, colour), number, stun: state.stun() }
    }

    /// Its breed's letter, and then its stun or its number. It wears this at every size, and in the panels.
    pub fn tag(self, theme: &Theme) -> Span<'static> {
        let second = match self.stun {
            Some(Stun::Frozen) => '*',
            Some(Stun::Dazed) => 'z',
            None => self.number.unwrap_or('<'),
        };
        Span::styled(String::from_iter([self.piece.initial(theme), second]), theme.chip(self.piece.colour))
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, body: Region, theme: &Theme) {
        self.piece.draw(canvas, body, theme.floor(), theme);
        let place = match self.piece.sprite.form(body.size, theme) {
            Form::Small => body.middle().shifted(-1, 0),
            Form::Rows(_) => body.corner.shifted(body.size.width - 2, 0),
            Form::Picture(_) => body.corner.shifted(0, body.size.height - 1),
        };
        let tag = self.tag(theme);
        canvas.write(place, &tag.content, tag.style);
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
