//! The layout that games and the viewer share: the board, panels beside it, and a message above the keys.

use ratatui::layout::{Rect, Size};

use crate::modes::Level;
use crate::session::SolvedLevel;
use crate::store::campaign;
use crate::ui::board::BoardView;
use crate::ui::display::LEAST_SIZE;
use crate::ui::painter::{Painter, centred, split_foot, split_left};
use crate::ui::panel::{self, Panel};

/// The rows for the message and the keys.
const FOOT: u16 = 3;
/// The space round a board, when there is any to spare.
const AIR: Size = Size::new(6, 2);

pub struct Table {
    pub board: Rect,
    pub side: Rect,
    foot: Rect,
}

impl Table {
    /// As large as the board needs, in the middle of the screen.
    pub fn new(area: Rect, view: &BoardView<'_>) -> Self {
        let rest = Size::new(panel::WIDTH + 2, FOOT + 2);
        let wanted = view.size(Size::new(area.width - rest.width, area.height - rest.height));
        let (width, height) =
            (wanted.width + AIR.width + rest.width, wanted.height + AIR.height + rest.height);
        let whole = centred(area, width.max(LEAST_SIZE.width), height.max(LEAST_SIZE.height));
        let (top, foot) = split_foot(whole, FOOT);
        let (board, side) = split_left(top, top.width - panel::WIDTH);
        Self { board, side, foot }
    }

    pub fn fits(&self, view: &BoardView<'_>) -> bool {
        view.fits(Size::new(self.board.width - 2, self.board.height - 2))
    }

    pub fn draw_board(
        &self,
        painter: &mut Painter<'_>,
        title: &str,
        view: &BoardView<'_>,
        is_overview: bool,
    ) {
        let inside = painter.frame(self.board, title);
        let theme = painter.theme;
        view.draw(&mut painter.canvas(inside), inside, is_overview, theme);
    }

    /// Draws the panels and the keys. Returns the room that is left for a message.
    pub fn draw_rest(&self, painter: &mut Painter<'_>, panels: &[Panel<'_>]) -> Rect {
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
    let (level, mode) = (&solved.level, solved.level.mode());
    match solved.stage {
        Some(stage) => {
            format!("{} · {} of {} · {}", mode.title(), stage + 1, campaign(mode).len(), level.title())
        }
        None => heading(level),
    }
}
