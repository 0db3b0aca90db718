//! The panel that names what a board draws.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::tui::widgets::canvas::{Canvas, Extent, Point, Region};
use crate::tui::widgets::panel::{Panel, TEXT_WIDTH};
use crate::tui::widgets::theme::Theme;

/// Between two entries, so that no name touches the next look.
const GAP: usize = 2;
/// Where the second entry of a band starts, if both are short enough.
const SECOND_COLUMN: usize = (TEXT_WIDTH as usize + GAP) / 2;

/// How something looks, and what it is called.
pub struct LegendEntry {
    look: Line<'static>,
    /// Shown in place of the look where there is room.
    picture: Option<Vec<Line<'static>>>,
    name: &'static str,
}

impl LegendEntry {
    pub fn new(look: impl Into<Line<'static>>, name: &'static str) -> Self {
        Self { look: look.into(), picture: None, name }
    }

    /// The picture is drawn by the board's own code.
    pub fn with_picture(self, size: Extent, draw: impl FnOnce(&mut Canvas<'_>, Region)) -> Self {
        let area = Rect::new(0, 0, size.width as u16, size.height as u16);
        let mut buffer = Buffer::empty(area);
        draw(&mut Canvas::new(&mut buffer, area), Region { corner: Point { x: 0, y: 0 }, size });
        // A colour that was never set must stay unset, or the terminal's own would show through.
        let if_set = |colour| Some(colour).filter(|&colour| colour != Color::Reset);
        let span = |cell: &Cell| {
            let style = Style { fg: if_set(cell.fg), bg: if_set(cell.bg), ..cell.style() };
            Span::styled(cell.symbol().to_owned(), style)
        };
        let picture = buffer.content.chunks(area.width.into()).map(|row| row.iter().map(span).collect());
        Self { picture: Some(picture.collect()), ..self }
    }

    fn look_beside_name(&self, theme: &Theme) -> Block {
        let mut line = self.look.clone();
        line.push_span(Span::styled(format!(" {}", self.name), theme.dim));
        vec![line]
    }

    fn picture_above_name(&self, theme: &Theme) -> Block {
        let Some(mut lines) = self.picture.clone() else { return self.look_beside_name(theme) };
        lines.push(Line::from(Span::styled(self.name, theme.dim)));
        // Or the name would seem to belong to the picture below.
        lines.push(Line::default());
        lines
    }
}

/// The lines of one entry, or of two side by side.
type Block = Vec<Line<'static>>;

pub fn legend_panel<'a>(entries: &[LegendEntry], theme: &'a Theme) -> Panel<'a> {
    let mut panel = Panel::new("Legend", theme);
    for line in in_pairs(entries.iter().map(|entry| entry.picture_above_name(theme))) {
        panel.line(line);
    }
    if entries.iter().any(|entry| entry.picture.is_some()) {
        panel.set_brief_form(in_pairs(entries.iter().map(|entry| entry.look_beside_name(theme))));
    }
    panel
}

/// Each block goes beside the first that is still alone and leaves room for it.
fn in_pairs(blocks: impl Iterator<Item = Block>) -> Vec<Line<'static>> {
    let mut bands: Vec<(Block, Option<Block>)> = Vec::new();
    for block in blocks {
        let has_room = |(left, right): &&mut (Block, Option<Block>)| {
            right.is_none()
                && left.len() == block.len()
                && width(left) + GAP + width(&block) <= TEXT_WIDTH.into()
        };
        match bands.iter_mut().find(has_room) {
            Some((_, right)) => *right = Some(block),
            None => bands.push((block, None)),
        }
    }
    bands.into_iter().flat_map(|(left, right)| side_by_side(left, right.unwrap_or_default())).collect()
}

fn side_by_side(mut left: Block, right: Block) -> Block {
    let column = SECOND_COLUMN.min(usize::from(TEXT_WIDTH) - width(&right)).max(width(&left) + GAP);
    for (line, part) in left.iter_mut().zip(right) {
        line.push_span(" ".repeat(column - line.width()));
        line.spans.extend(part.spans);
    }
    left
}

fn width(block: &Block) -> usize {
    block.iter().map(Line::width).max().unwrap_or(0)
}
