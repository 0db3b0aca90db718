//! The title: a logo, the menu, and a maze that the robot solves once.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::menu;
use crate::app::menu::{Entry, title_progress};
use crate::maze::route::{Finder, Trace};
use crate::maze::{Course, Dice, Grid, carve};
use crate::modes::Puzzle;
use crate::modes::dungeon::Dungeon;
use crate::ui::board;
use crate::ui::canvas::Point;
use crate::ui::display::LEAST_SIZE;
use crate::ui::modes::view_of_search;
use crate::ui::painter::{Painter, centred, split_foot, split_head, split_left};
use crate::ui::theme::{bold, mix};

/// Each row's letter is how far down the colours it is.
const LOGO: &str = "
    00.....00..00000..0000000.0000000.00.....00..00000..000000..000000.
    111...111.11...11.....11..11......11.....11.11...11.11...11.11...11
    2222.2222.22...22....22...22......22..2..22.22...22.22...22.22...22
    33.333.33.3333333...33....33333...33.333.33.3333333.333333..33...33
    44..4..44.44...44..44.....44......4444.4444.44...44.44..44..44...44
    55.....55.55...55.55......55......555...555.55...55.55...55.55...55
    66.....66.66...66.6666666.6666666.66.....66.66...66.66...66.666666.";
const LOGO_SIZE: (u16, u16) = (67, 4);
const TAGLINE: &str = "Three maze games. Every level is solved before you see it.";
const MENU_WIDTH: u16 = 32;
/// Chosen because the robot meets plenty of dead ends in the maze that it makes.
const MAZE_SEED: u64 = 7;

pub(super) fn draw(painter: &mut Painter<'_>, area: Rect, entries: &[Entry], cursor: usize) {
    let scale = if area.width >= 2 * LOGO_SIZE.0 + 6 && area.height >= 44 { 2 } else { 1 };
    let whole = centred(
        area,
        (LOGO_SIZE.0 * scale + 2).max(LEAST_SIZE.width),
        if scale == 1 { LEAST_SIZE.height } else { 44 },
    );
    let (top, detail) = split_foot(painter.footer(whole), 1);
    painter.caption(detail, &entries[cursor].detail, painter.theme.ink);

    let (_, top) = split_head(top, 1);
    let (logo, rest) = split_head(top, LOGO_SIZE.1 * scale);
    draw_logo(painter, centred(logo, LOGO_SIZE.0 * scale, logo.height), scale.into());
    let (tagline, rest) = split_head(rest, 2);
    painter.lines(tagline, &[Line::styled(TAGLINE, painter.theme.dim).centered()]);
    let (left, right) = split_left(centred(split_foot(rest, 1).0, rest.width - 4, rest.height), MENU_WIDTH);
    menu::list(painter, centred(left, MENU_WIDTH, entries.len() as u16), entries, cursor);
    draw_maze(painter, split_left(right, 2).1, scale.into());
}

fn draw_logo(painter: &mut Painter<'_>, area: Rect, scale: i32) {
    let (theme, corner) = (painter.theme, Point { x: area.x.into(), y: area.y.into() });
    let mut canvas = painter.canvas(area);
    if theme.display.ascii {
        let middle = corner.shifted(i32::from(area.width) / 2, i32::from(area.height) / 2);
        let rule = "#".repeat(31);
        for (down, text) in [(-2, &*rule), (-1, "#   M  A  Z  E  W  A  R  D    #"), (0, &rule)] {
            canvas.centre(middle.shifted(0, down), text, bold(theme.gold));
        }
        return;
    }
    let depth = |row: u32| if theme.display.no_colour { 0.0 } else { f64::from(row) / 6.0 };
    canvas.picture(corner.in_dots(), LOGO, scale, |row| {
        Some(mix(theme.gold, theme.bad, depth(row.to_digit(10)?)))
    });
}

fn draw_maze(painter: &mut Painter<'_>, area: Rect, scale: usize) {
    let is_plain = painter.theme.is_plain();
    // A plain dot is two characters wide already.
    let (dots, scale) = (board::dots_in(area, is_plain), if is_plain { 1 } else { scale });
    let grid = Grid::new((dots.rows / scale - 1) / 2, (dots.cols / scale - 1) / 2);
    let course = Course::new(carve(grid, false, 0, &mut Dice::new(MAZE_SEED)), 0, vec![grid.area() - 1]);
    let trace = Trace::record(Finder::Robot, &course, |_| 0);
    let progress = title_progress(painter.app.profile().settings, painter.app.clock());
    let moment = (progress * (trace.moments().len() - 1) as f64) as usize;
    let puzzle = Puzzle::from(Dungeon::new(course));
    let theme = painter.theme;
    view_of_search(&puzzle.start(), &trace, moment).draw(&mut painter.canvas(area), area, true, theme);
}
