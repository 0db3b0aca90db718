//! The layout that games and the viewer share: the board, panels beside it, and a message above the keys.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use crate::modes::Level;
use crate::session::SolvedLevel;
use crate::store::campaign;
use crate::ui::board::BoardView;
use crate::ui::display::LEAST_SIZE;
use crate::ui::painter::{Painter, centred, padded};
use crate::ui::panel::{self, Panel};

/// The rows for the message and the keys.
const FOOT_HEIGHT: u16 = 3;
/// All but the inside of the board's frame.
const SURROUND: Size = Size::new(panel::WIDTH + 2, FOOT_HEIGHT + 2);
/// The space round a board, when there is any to spare.
const BOARD_MARGIN: Size = Size::new(6, 2);

pub struct BoardLayout {
    pub board: Rect,
    pub side: Rect,
    foot: Rect,
}

impl BoardLayout {
    /// As large as the board needs, in the middle of the screen.
    pub fn new(area: Rect, view: &BoardView<'_>) -> Self {
        let wanted = view.size(Size::new(area.width - SURROUND.width, area.height - SURROUND.height));
        let width = wanted.width + BOARD_MARGIN.width + SURROUND.width;
        let height = wanted.height + BOARD_MARGIN.height + SURROUND.height;
        let whole = centred(area, width.max(LEAST_SIZE.width), height.max(LEAST_SIZE.height));
        let [top, foot] = whole.layout(&Layout::vertical([Fill(1), Length(FOOT_HEIGHT)]));
        let [board, side] = top.layout(&Layout::horizontal([Fill(1), Length(panel::WIDTH)]));
        Self { board, side, foot }
    }

    pub fn message_width(&self) -> u16 {
        padded(self.foot).width
    }

    /// Takes rows from the board if it must, leaving one row for the keys.
    pub fn make_room_for_message(&mut self, rows: u16) {
        let missing = (rows + 1).saturating_sub(self.foot.height);
        self.board.height -= missing;
        self.side.height -= missing;
        self.foot.y -= missing;
        self.foot.height += missing;
    }

    pub fn fits(&self, view: &BoardView<'_>) -> bool {
        view.fits(self.board.inner(Margin::new(1, 1)).as_size())
    }

    pub fn draw_board(
        &self,
        painter: &mut Painter<'_>,
        title: &str,
        view: &BoardView<'_>,
        is_overview: bool,
    ) {
        let theme = painter.theme;
        let inside = painter.frame(self.board, title);
        view.draw(&mut painter.canvas(inside), inside, is_overview, theme);
    }

    /// Returns the room that is left for a message.
    pub fn draw_panels_and_keys(&self, painter: &mut Painter<'_>, panels: Vec<Panel<'_>>) -> Rect {
        panel::stack(painter, self.side, panels);
        painter.footer(self.foot)
    }
}

/// Such as "Dragon maze · Medium · dragon-medium-7".
pub fn heading(level: &Level) -> String {
    let difficulty = level.id.map(|id| format!("{} · ", id.difficulty.title())).unwrap_or_default();
    format!("{} · {difficulty}{}", level.mode().title(), level.title())
}

pub fn game_heading(solved: &SolvedLevel) -> String {
    let level = &solved.level;
    let Some(stage) = solved.stage else { return heading(level) };
    let stages = campaign(level.mode()).len();
    format!("{} · {} of {stages} · {}", level.mode().title(), stage + 1, level.title())
}
