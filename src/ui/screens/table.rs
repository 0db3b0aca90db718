//! The layout that games and the viewer share: the board, panels beside it, and a message above the keys.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::app::Solved;
use crate::modes::Level;
use crate::store::campaign;
use crate::ui::LEAST;
use crate::ui::board::{self, Board, Scene};
use crate::ui::painter::{Painter, centred, padded, split_foot, split_left};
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
    pub fn new(area: Rect, board: &dyn Board) -> Self {
        let rest = Size::new(panel::WIDTH + 2, FOOT + 2);
        let wanted = board::size(board, Size::new(area.width - rest.width, area.height - rest.height));
        let (width, height) =
            (wanted.width + AIR.width + rest.width, wanted.height + AIR.height + rest.height);
        let whole = centred(area, width.max(LEAST.width), height.max(LEAST.height));
        let (top, foot) = split_foot(whole, FOOT);
        let (board, side) = split_left(top, top.width - panel::WIDTH);
        Self { board, side, foot: padded(foot) }
    }

    pub fn fits(&self, board: &dyn Board) -> bool {
        board::fits(board, Size::new(self.board.width - 2, self.board.height - 2))
    }

    /// The width of a message, and how many lines of it there is room for.
    pub fn message_room(&self, painter: &Painter<'_>) -> (u16, usize) {
        (self.foot.width, usize::from(FOOT).saturating_sub(painter.key_bar(self.foot.width).len()))
    }

    pub fn draw_board(&self, painter: &mut Painter<'_>, title: &str, scene: &Scene<'_>, is_overview: bool) {
        let inside = painter.frame(self.board, title);
        board::draw(painter, inside, scene, is_overview);
    }

    pub fn draw_rest(&self, painter: &mut Painter<'_>, panels: &[Panel<'_>], message: &[Line<'_>]) {
        panel::stack(painter, self.side, panels);
        let bar = painter.key_bar(self.foot.width);
        let (above, below) = split_foot(self.foot, bar.len() as u16);
        painter.lines(above, message);
        painter.lines(below, &bar);
    }
}

/// Such as "Dragon maze · Medium · dragon-medium-7".
pub fn heading(level: &Level) -> String {
    let difficulty = level.id.map(|id| format!("{} · ", id.difficulty.title())).unwrap_or_default();
    format!("{} · {difficulty}{}", level.mode().title(), level.title())
}

pub fn game_heading(solved: &Solved) -> String {
    let (level, mode) = (&solved.level, solved.level.mode());
    match solved.stage {
        Some(stage) => {
            format!("{} · {} of {} · {}", mode.title(), stage + 1, campaign(mode).len(), level.title())
        }
        None => heading(level),
    }
}
