//! The panel that names what a board draws.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::ui::canvas::{Canvas, Extent, Point, Region};
use crate::ui::panel::{Panel, TEXT_WIDTH};
use crate::ui::theme::Theme;

/// Beside a wider picture there is no room for its name, which then goes below it.
const WIDEST_BESIDE_ITS_NAME: usize = 4;

/// How something looks, and what it is called.
pub struct LegendEntry {
    picture: Vec<Line<'static>>,
    name: &'static str,
}

impl LegendEntry {
    pub fn new(look: impl Into<Line<'static>>, name: &'static str) -> Self {
        Self { picture: vec![look.into()], name }
    }

    /// With a picture that is drawn by the board's own code.
    pub fn drawn(size: Extent, name: &'static str, draw: impl FnOnce(&mut Canvas<'_>, Region)) -> Self {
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
        Self { picture: picture.collect(), name }
    }

    /// The picture and its name, in lines of one width.
    fn block(self, theme: &Theme) -> Vec<Line<'static>> {
        let Self { picture: mut lines, name } = self;
        let picture_width = lines[0].width();
        let width = if picture_width <= WIDEST_BESIDE_ITS_NAME {
            lines[0].push_span(Span::styled(format!(" {name}"), theme.dim));
            lines[0].width().max(usize::from(TEXT_WIDTH) / 2)
        } else {
            lines.push(Line::from(Span::styled(name, theme.dim)));
            name.len().max(picture_width + 1)
        };
        for line in &mut lines {
            line.push_span(" ".repeat(width - line.width()));
        }
        lines
    }
}

/// As many to a band as fit. A short screen loses the last bands, so what most needs naming comes first.
pub fn legend_panel(entries: Vec<LegendEntry>, theme: &Theme) -> Panel<'_> {
    let mut bands: Vec<Vec<Line<'static>>> = Vec::new();
    for block in entries.into_iter().map(|entry| entry.block(theme)) {
        match bands.last_mut() {
            Some(band)
                if band.len() == block.len() && band[0].width() + block[0].width() <= TEXT_WIDTH.into() =>
            {
                for (line, part) in band.iter_mut().zip(block) {
                    line.spans.extend(part.spans);
                }
            }
            _ => bands.push(block),
        }
    }
    let mut panel = Panel::new("Legend", theme);
    for band in bands {
        panel.optional_lines(band);
    }
    panel
}
