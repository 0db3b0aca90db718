//! The layout that games and the viewer share: the board, panels beside it, and a message above the keys.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::Span;

use super::view::BoardView;
use crate::maze::Grid;
use crate::modes::Level;
use crate::tui::widgets::Theme;
use crate::tui::widgets::canvas::Point;
use crate::tui::widgets::display::LEAST_SIZE;
use crate::tui::widgets::painter::{Painter, centred};
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::text::fit;

/// The rows for the message and the keys.
const FOOT_HEIGHT: u16 = 2;
/// All but the inside of the board's frame.
const SURROUND: Size = Size::new(panel::WIDTH + 2, FOOT_HEIGHT + 2);
/// The space round a board, when there is any to spare.
const BOARD_MARGIN: Size = Size::new(6, 2);

/// Room for the panels and a legend with pictures. It is fixed, so that the board keeps still as they change.
const PANELS_HEIGHT: u16 = 36;

pub struct BoardLayout {
    pub board: Rect,
    pub side: Rect,
    foot: Rect,
}

impl BoardLayout {
    /// As large as the board and its panels need, in the middle of the screen.
    pub fn new(area: Rect, view: &BoardView<'_>, theme: &Theme) -> Self {
        let room = Size::new(area.width - SURROUND.width, area.height - SURROUND.height);
        let wanted = view.size(room, theme);
        let width = wanted.width + BOARD_MARGIN.width + SURROUND.width;
        let for_board = wanted.height + BOARD_MARGIN.height + SURROUND.height;
        let height = for_board.max(PANELS_HEIGHT + FOOT_HEIGHT);
        let whole = centred(area, width.max(LEAST_SIZE.width), height);
        let [top, foot] = whole.layout(&Layout::vertical([Fill(1), Length(FOOT_HEIGHT)]));
        let [board, side] = top.layout(&Layout::horizontal([Fill(1), Length(panel::WIDTH)]));
        Self { board, side, foot }
    }

    /// The inside of the board's frame.
    pub fn room(&self) -> Size {
        self.board.inner(Margin::new(1, 1)).as_size()
    }

    pub fn draw_board(
        &self,
        painter: &mut Painter<'_>,
        title: &str,
        view: &BoardView<'_>,
        is_overview: bool,
    ) {
        let inside = painter.frame(self.board, title);
        let counter = Point { x: i32::from(self.side.right()) - 5, y: i32::from(self.side.y) + 1 };
        painter.hotspots.focus = view.draw(painter, inside, is_overview, Some(counter));
    }

    /// On the bottom of the board's frame.
    pub fn label_board(&self, painter: &mut Painter<'_>, text: &str) {
        let row = Rect { y: self.board.bottom() - 1, height: 1, ..self.board.inner(Margin::new(2, 0)) };
        painter.render(row, Span::styled(fit(text, row.width), painter.theme.ink));
    }

    /// Returns the room that is left for a message.
    pub fn draw_panels_and_keys(&self, painter: &mut Painter<'_>, panels: Vec<Panel<'_>>) -> Rect {
        panel::stack(painter, self.side, panels);
        painter.footer(self.foot)
    }
}

/// The largest tile maze that a game can show whole, at its smallest: two characters to a tile.
pub fn tiles_in_window(window: Size) -> Grid {
    let rows = window.height.saturating_sub(SURROUND.height);
    let cols = window.width.saturating_sub(SURROUND.width) / 2;
    Grid::new(rows.into(), cols.into())
}

/// Such as "Dragon maze · Medium · dragon-medium-7".
pub fn heading(level: &Level) -> String {
    let difficulty = level.id.map(|id| format!("{} · ", id.difficulty.title())).unwrap_or_default();
    level.full_title(&format!(" · {difficulty}"))
}
