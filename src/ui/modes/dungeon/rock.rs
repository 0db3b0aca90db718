//! The dungeon's rock, with its caves and tunnels hollowed out, in the light of the torch.

use ratatui::style::{Color, Style};

use super::cavern::{Cavern, Ground};
use super::torchlight::{Stone, Torch, Torchlight};
use crate::maze::Cell;
use crate::modes::dungeon::{Dungeon, Lit, State};
use crate::ui::board::{CellLayout, Scene};
use crate::ui::canvas::{Canvas, Point, grain};
use crate::ui::theme::{Texture, Theme};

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
        let mut cavern = Cavern::solid(canvas.area(), self.layout);
        for cell in self.layout.visible_cells() {
            self.hollow_out(&mut cavern, cell);
        }
        let light = Torchlight::new(self.torch(), self.theme);
        for place in canvas.area().positions().map(Point::from) {
            let texture = if self.theme.is_colourless() {
                self.plain_texture(&cavern, &light, place)
            } else {
                self.texture(&cavern, &light, place)
            };
            canvas.put(place, texture.glyph, texture.style);
        }
    }

    fn torch(&self) -> Option<Torch> {
        let Self { dungeon, state, scene, layout, .. } = *self;
        let share_left = match state.light.zip(dungeon.torch) {
            Some((light, full)) => (f64::from(light) / f64::from(full.max(1))).min(1.0),
            None => 1.0,
        };
        let torch =
            Torch { place: layout.middle(scene.player), share_left, step: layout.cell_size.step.width };
        (!scene.is_search() && !scene.is_a_draft).then_some(torch)
    }

    fn hollow_out(&self, cavern: &mut Cavern<'_>, cell: Cell) {
        let Self { dungeon, state, scene, layout, .. } = *self;
        let floor = if self.lit.contains(cell) { Ground::Floor(scene.shade(cell)) } else { Ground::TooFar };
        for (way, _) in dungeon.course().maze.passages(cell) {
            let is_bridge = dungeon.is_bridge(cell, way) && !scene.is_search();
            if is_bridge && state.has_fallen(dungeon, cell, way) {
                continue;
            }
            let ground = if is_bridge { Ground::Chasm } else { floor };
            for place in layout.arm(cell, way).chain([layout.middle(cell)]) {
                cavern.hollow_tunnel(place, ground);
                if cavern.has_wide_tunnels() {
                    cavern.widen_tunnel(place, way, ground);
                }
            }
        }
        // An empty location that no passage leads to is left as rock.
        let is_rock = dungeon.course().maze.passage_count(cell) == 0 && dungeon.worth(cell) == 0;
        if dungeon.is_tunnel(cell) || (is_rock && scene.is_a_draft) {
            cavern.hollow_tunnel(layout.middle(cell), floor);
        } else if !is_rock {
            cavern.hollow_cave(cell, floor);
        }
    }

    /// A character is floor only if both of its dots are.
    fn plain_texture(&self, cavern: &Cavern<'_>, light: &Torchlight, place: Point) -> Texture {
        let upper = place.in_dots();
        let band = light.band_at(upper);
        if cavern.ground(upper) == Ground::Rock || cavern.ground(upper.shifted(0, 1)) == Ground::Rock {
            return Texture { glyph: band.rock_glyph(), style: band.stone(Stone::Face).into() };
        }
        Texture { glyph: ' ', style: Style::new().bg(band.ground(cavern.ground(upper))) }
    }

    /// The glyph follows the rock, so that a copy of the screen's text shows the dungeon too.
    fn texture(&self, cavern: &Cavern<'_>, light: &Torchlight, place: Point) -> Texture {
        let dots = [place.in_dots(), place.in_dots().shifted(0, 1)];
        let [upper, lower] = dots.map(|dot| self.colour(cavern, light, dot));
        let texture = |glyph, front, back| Texture { glyph, style: Style::new().fg(front).bg(back) };
        match dots.map(|dot| cavern.ground(dot) == Ground::Rock) {
            [false, false] => texture(' ', upper, lower),
            [false, true] => texture('▄', lower, upper),
            [true, false] => texture('▀', upper, lower),
            [true, true] => match self.tunnel_beside(cavern, dots[0]) {
                Some((glyph, floor)) => texture(glyph, upper, self.colour(cavern, light, floor)),
                None if upper == lower => texture('█', upper, lower),
                None => texture('▀', upper, lower),
            },
        }
    }

    /// A tunnel that runs down the screen takes half of the character on each side, to look as wide as the rest.
    fn tunnel_beside(&self, cavern: &Cavern<'_>, upper: Point) -> Option<(char, Point)> {
        let is_hollow =
            |right| [0, 1].iter().all(|&down| cavern.ground(upper.shifted(right, down)) != Ground::Rock);
        let is_narrow = |side: i32| is_hollow(side) && !is_hollow(2 * side);
        let (glyph, side) = [('▌', 1), ('▐', -1)].into_iter().find(|&(_, side)| is_narrow(side))?;
        Some((glyph, upper.shifted(side, 0)))
    }

    fn colour(&self, cavern: &Cavern<'_>, light: &Torchlight, dot: Point) -> Color {
        let band = light.band_at(dot);
        match cavern.ground(dot) {
            // On a board that scrolls, grain would add much to what each step sends to the terminal.
            Ground::Rock if self.layout.scrolls => band.stone(Stone::Face),
            Ground::Rock if cavern.is_beside_a_hollow(dot) => band.stone(Stone::Face),
            Ground::Rock if grain(dot).is_multiple_of(3) => band.stone(Stone::Flecked),
            Ground::Rock => band.stone(Stone::Deep),
            ground => band.ground(ground),
        }
    }
}
