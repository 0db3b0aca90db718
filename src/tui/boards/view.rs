//! A game's own board together with what every board shows.

use ratatui::layout::{Position, Rect, Size};

use super::board::{Board, Effect};
use super::legend::{self, LegendEntry};
use super::motion::{self, EFFECTS, Motion, OTHERS_SLIDE};
use super::scene::Scene;
use super::stage::Stage;
use super::tiling::Tiling;
use super::{in_glyphs, in_pixels, numbers, overview, signpost};
use crate::session::SolvedLevel;
use crate::tui::context::Context;
use crate::tui::input::MouseTarget;
use crate::tui::widgets::canvas::Point;
use crate::tui::widgets::display::DisplayOptions;
use crate::tui::widgets::{Painter, Panel, Theme};

pub struct BoardView<'a> {
    pub(super) board: Box<dyn Board + 'a>,
    pub scene: Scene<'a>,
}

impl BoardView<'_> {
    /// With the area that is left for the board. Rulers get their room only if that costs no sprites and no scrolling.
    fn tiling(&self, area: Rect, theme: &Theme) -> (Tiling, Rect) {
        let within =
            |area| (Tiling::new(self.board.as_ref(), &self.scene, area, !theme.is_colourless()), area);
        let whole = within(area);
        let ruled = self.scene.has_rulers.then(|| within(numbers::beside_rulers(area)));
        ruled.filter(|(ruled, _)| !ruled.scrolls && ruled.has_sprites == whole.0.has_sprites).unwrap_or(whole)
    }

    fn tiling_in(&self, room: Size, theme: &Theme) -> Tiling {
        self.tiling(Rect::from((Position::ORIGIN, room)), theme).0
    }

    /// How much of the room it uses.
    pub(super) fn size(&self, room: Size, theme: &Theme) -> Size {
        let (tiling, area) = self.tiling(Rect::from((Position::ORIGIN, room)), theme);
        if tiling.scrolls { room } else { Size::new(tiling.size.width + area.x, tiling.size.height + area.y) }
    }

    /// Whether the close-up can show the whole level without scrolling.
    pub fn fits(&self, room: Size, theme: &Theme) -> bool {
        !self.tiling_in(room, theme).scrolls
    }

    pub fn has_sprites(&self, room: Size, theme: &Theme) -> bool {
        self.tiling_in(room, theme).has_sprites
    }

    /// Close up if there is room for that.
    pub fn draw_whole(&self, painter: &mut Painter<'_>, area: Rect) {
        self.draw(painter, area, !self.fits(area.as_size(), painter.theme), None);
    }

    /// What is picked up flies to `counter`. Returns where the player is on the screen, or the editor's cursor.
    pub(super) fn draw(
        &self,
        painter: &mut Painter<'_>,
        whole: Rect,
        is_overview: bool,
        counter: Option<Point>,
    ) -> Option<Position> {
        let (board, scene, theme) = (self.board.as_ref(), &self.scene, painter.theme);
        if is_overview {
            return overview::draw(board, scene, painter, whole);
        }
        let (tiling, area) = self.tiling(whole, theme);
        let stage = Stage::set(board, scene, tiling, theme);
        if tiling.has_sprites {
            in_pixels::draw(&stage, painter.buffer, area);
        } else {
            in_glyphs::draw(&stage, &mut painter.canvas(area));
        }
        numbers::draw_distances(&stage, &mut painter.canvas(area));
        if area != whole {
            numbers::draw_rulers(&stage, &mut painter.canvas(whole), area);
        }
        if tiling.scrolls && !scene.is_a_draft {
            signpost::draw(&stage, &mut painter.canvas(area));
        }
        if let Some(seconds) = scene.seconds_since_move {
            let counter = counter.unwrap_or(Point { x: i32::from(area.right()) - 2, y: area.y.into() });
            for effect in self.effects(theme) {
                motion::draw(painter, area, &tiling, &effect, seconds, counter);
            }
        }
        let target_at =
            move |position| tiling.cell_at(position).map_or(MouseTarget::Nothing, MouseTarget::Cell);
        painter.hotspots.add_map(area, target_at);
        // Of two columns, the left one has the player's `@`.
        painter
            .canvas(area)
            .position(tiling.text_middle(scene.focus()).shifted(-i32::from(tiling.tile.width == 2), 0))
    }

    /// The game's own, and then those of a win or a loss.
    fn effects(&self, theme: &Theme) -> Vec<Effect> {
        let Scene { player, standing, .. } = self.scene;
        let mut effects = self.board.effects(&self.scene, theme);
        if standing.is_won() {
            // None of them is gold, which would look like coins.
            effects.extend(
                [(theme.ghost, 3.4), (theme.player, 2.3)]
                    .map(|(colour, reach)| Effect::burst(player, "", colour, reach)),
            );
        }
        effects.extend(
            self.scene.ending.map(|words| {
                Effect::burst(player, format!(" {words} "), self.scene.player_colour(theme), 1.2)
            }),
        );
        effects
    }

    /// Of the move that has just been made.
    pub fn start_motion(&self, context: &Context) -> Motion {
        let theme = Theme::new(context.settings(), DisplayOptions::default(), None);
        Motion::new(if self.effects(&theme).is_empty() { OTHERS_SLIDE.end } else { EFFECTS.end }, context)
    }

    /// How the game stands, beside a board that is drawn in that room.
    pub fn panels<'a>(&self, solved: &SolvedLevel, room: Size, theme: &'a Theme) -> Vec<Panel<'a>> {
        self.board.panels(solved, self.has_sprites(room, theme), theme)
    }

    /// Of the board as it is drawn in that room.
    pub fn legend<'a>(&self, room: Size, is_overview: bool, theme: &'a Theme) -> Panel<'a> {
        let (board, scene) = (self.board.as_ref(), &self.scene);
        let stage = Stage::set(board, scene, self.tiling_in(room, theme), theme);
        let of_shade = |shade| {
            let look = if is_overview {
                overview::shade_look(shade, theme)
            } else {
                numbers::shade_look(&stage, shade)
            };
            LegendEntry::new(look, shade.name())
        };
        let entries: Vec<LegendEntry> = match scene.search {
            Some(search) => search.shades().iter().copied().map(of_shade).collect(),
            None if is_overview => overview::legend(board, scene, theme),
            None => stage
                .legend()
                .iter()
                .map(|thing| LegendEntry::of(thing, stage.tiling.has_sprites, theme))
                .collect(),
        };
        legend::panel(&entries, theme)
    }
}
