//! What a player is told on entering a floor: its goal, its guardian, and each piece that they have not met.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::map::draw_portrait;
use crate::modes::Piece;
use crate::modes::mountain::Guardian;
use crate::session::descent::Briefing;
use crate::tui::boards::Thing;
use crate::tui::context::Context;
use crate::tui::input::{Action, Binding, Gesture, MouseTarget, keys};
use crate::tui::screen::{Nature, Next, Screen};
use crate::tui::widgets::canvas::Region;
use crate::tui::widgets::sprite::Sprite;
use crate::tui::widgets::{Painter, bold, centred, padded, wrap};

const WIDTH: u16 = 76;
/// For a piece's picture, and the space after it.
const PICTURE_WIDTH: u16 = 7;
/// Of a guardian's portrait, in pixels.
const PORTRAIT_SIDE: u16 = 12;
/// More would not fit the smallest screen, so they wait for another page.
const PIECES_A_PAGE: usize = 4;

pub struct BriefingScreen(Briefing);

impl BriefingScreen {
    pub fn new(briefing: Briefing) -> Self {
        Self(briefing)
    }
}

impl Screen for BriefingScreen {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![keys::CHOOSE.to("go on"), keys::BACK.to("close"), keys::QUIT]
    }

    fn act(&mut self, _: Action, _: &mut Context) -> Next {
        let pieces = &mut self.0.new_pieces;
        if self.0.guardian.take().is_none() {
            pieces.drain(..pieces.len().min(PIECES_A_PAGE));
        }
        if pieces.is_empty() { Next::Back } else { Next::Stay }
    }

    fn draw(&self, painter: &mut Painter<'_>, area: Rect) {
        if let Some((guardian, introduction)) = &self.0.guardian {
            return draw_guardian(guardian, &format!("{introduction}\n\n{}", self.0.goal), painter, area);
        }
        let theme = painter.theme;
        let text_width = WIDTH - 4 - PICTURE_WIDTH;
        let mut blocks = vec![(Vec::new(), wrap(&self.0.goal, text_width, bold(theme.gold)))];
        for piece in self.0.new_pieces.iter().take(PIECES_A_PAGE) {
            let rule = wrap(&piece.whole_rule().unwrap_or_default(), text_width, theme.ink);
            blocks.push((picture(piece, painter), rule));
        }
        let heights: Vec<u16> =
            blocks.iter().map(|(picture, text)| picture.len().max(text.len() + 1) as u16).collect();
        let above_keys = Rect { height: area.height - 1, ..area };
        let frame = centred(above_keys, WIDTH, heights.iter().sum::<u16>() + 2);
        let inside = padded(painter.frame(frame, "Before you move"));
        for (&row, (picture, text)) in Layout::vertical(heights).split(inside).iter().zip(blocks) {
            let [left, right] = row.layout(&Layout::horizontal([Length(PICTURE_WIDTH), Fill(1)]));
            painter.lines(left, picture);
            painter.lines(right, text);
        }
    }

    fn nature(&self) -> Nature {
        Nature::Popup
    }

    fn point(&mut self, gesture: Gesture, _: MouseTarget, _: &mut Context) -> Option<Next> {
        (gesture == Gesture::Click).then_some(Next::Do(Action::Choose))
    }
}

fn draw_guardian(guardian: &Guardian, text: &str, painter: &mut Painter<'_>, area: Rect) {
    let inside = padded(painter.frame(centred(area, WIDTH, PORTRAIT_SIDE / 2 + 4), guardian.name));
    let [left, right] = inside.layout(&Layout::horizontal([Length(PORTRAIT_SIDE + 4), Fill(1)]));
    draw_portrait(guardian, painter, Region::of_pixels(left).middle(), PORTRAIT_SIDE.into());
    let lines = wrap(text, right.width, painter.theme.ink);
    painter.lines(centred(right, right.width, lines.len() as u16), lines);
}

/// Some rules, such as the torch's, are of nothing that is drawn.
fn picture(piece: &Piece, painter: &Painter<'_>) -> Vec<Line<'static>> {
    let thing = Thing::of(piece);
    match painter.theme {
        _ if !Sprite::exists(piece.id) => Vec::new(),
        theme if theme.is_colourless() => vec![Line::from(thing.as_text(theme)).centered()],
        theme => thing.in_miniature(theme),
    }
}
