//! Replays and records.

use jiff::Timestamp;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use crate::app::screens::records::{RecordsScreen, TAB_NAMES, Tab};
use crate::modes::english::{capitalised, count};
use crate::modes::{Difficulty, Mode, Outcome};
use crate::store::{LevelRecord, ReplaySummary, Totals, day_of};
use crate::ui::display::LEAST_SIZE;
use crate::ui::list::{Scroll, table, tabs};
use crate::ui::painter::{Painter, centred, padded};
use crate::ui::text::{fit, stars};
use crate::ui::theme::Theme;

const TITLE_WIDTH: u16 = 22;
const RESULT_WIDTH: u16 = 25;
const TOTALS_HEIGHT: u16 = 7;
/// The frame, the tabs, the header and the keys.
const OTHER_ROWS: usize = 7;
const GREATEST_HEIGHT: usize = 40;

pub fn draw(painter: &mut Painter<'_>, area: Rect, screen: &RecordsScreen) {
    let theme = painter.theme;
    let levels = painter.app.profile().records.levels();
    // Both tabs have one height, so that the tabs stay where they are.
    let rows = screen.replays.as_ref().map_or(0, Vec::len).max(levels.len() + usize::from(TOTALS_HEIGHT));
    let height = (rows + OTHER_ROWS).min(GREATEST_HEIGHT) as u16;
    let above_keys = painter.footer(centred(area, LEAST_SIZE.width, height));
    let inside = padded(painter.frame(above_keys, "Replays and records"));
    let [head, body] = inside.layout(&Layout::vertical([Length(2), Fill(1)]));
    tabs(painter, head, &TAB_NAMES, screen.tab as usize);
    match (screen.tab, &screen.replays) {
        (Tab::Replays, None) => painter.lines(body, Line::styled("Reading…", theme.dim)),
        (Tab::Replays, Some(replays)) => {
            let scroll = Scroll { len: replays.len(), cursor: screen.cursor };
            draw_results(painter, body, "Result", scroll, |index| replay_row(&replays[index].1, theme));
        }
        (Tab::Records, _) => {
            let [totals, rest] = body.layout(&Layout::vertical([Length(TOTALS_HEIGHT), Fill(1)]));
            draw_totals(painter, totals.inner(Margin::new(2, 0)));
            let scroll = Scroll { len: levels.len(), cursor: screen.cursor };
            draw_results(painter, rest, "Record", scroll, |index| record_row(levels[index].1, theme));
        }
    }
}

fn draw_results(
    painter: &mut Painter<'_>,
    area: Rect,
    result_heading: &'static str,
    scroll: Scroll,
    row: impl Fn(usize) -> Row<'static>,
) {
    let dim = painter.theme.dim;
    if scroll.len == 0 {
        return painter
            .lines(area, Line::styled("Nothing here yet. Every game that you finish will be.", dim));
    }
    let header = Row::new(["Game", "Level", result_heading, "Stars", "Date"]).style(dim);
    let columns = Table::default().header(header).widths([8, TITLE_WIDTH, RESULT_WIDTH, 5, 10]);
    table(painter, area, columns, scroll, row);
}

fn draw_totals(painter: &mut Painter<'_>, area: Rect) {
    let theme = painter.theme;
    let records = &painter.app.profile().records;
    let difficulties = || Difficulty::ALL.map(Some).into_iter().chain([None]);
    let headings = difficulties().map(|difficulty| difficulty.map_or("Other", Difficulty::title));
    let header = Row::new(["Played/won/perfect"].into_iter().chain(headings)).style(theme.dim);
    let row_of = |mode: Mode| {
        let counts = difficulties().map(|difficulty| totals_cell(records.totals(mode, difficulty), theme));
        Row::new([Span::raw(mode.title())].into_iter().chain(counts))
    };
    let streak = count(records.streak(day_of(painter.app.clock().now)), "day");
    let streak_row = Row::new(["Daily streak".to_owned(), streak]).top_margin(1);
    let rows = Mode::ALL.map(row_of).into_iter().chain([streak_row]);
    let widths = [Length(20)].into_iter().chain(difficulties().map(|_| Fill(1)));
    painter.render(area, Table::new(rows, widths).header(header));
}

fn totals_cell(Totals { played, won, perfect }: Totals, theme: &Theme) -> Span<'static> {
    Span::styled(format!("{played}/{won}/{perfect}"), if played > 0 { theme.ink } else { theme.dim })
}

fn replay_row(replay: &ReplaySummary, theme: &Theme) -> Row<'static> {
    let words = replay.mode.words();
    let help = if replay.assisted { ", assisted" } else { "" };
    let result = match replay.outcome {
        Outcome::Won => Span::styled(words.short_result(replay.tally()) + help, theme.good),
        lost => Span::styled(words.outcome(lost).to_owned() + help, theme.bad),
    };
    result_row(replay.mode, &replay.title, result, replay.stars, replay.played, theme)
}

fn record_row(level: &LevelRecord, theme: &Theme) -> Row<'static> {
    let result = match level.record {
        Some(record) => Span::styled(level.mode.words().short_result(record.tally()), theme.good),
        None if level.won => Span::styled("won, assisted", theme.dim),
        None => Span::styled("not won yet", theme.dim),
    };
    let earned = level.record.map_or(0, |record| record.stars);
    result_row(level.mode, &level.title, result, earned, level.played, theme)
}

fn result_row(
    mode: Mode,
    title: &str,
    result: Span<'_>,
    earned: u8,
    played: Timestamp,
    theme: &Theme,
) -> Row<'static> {
    Row::new([
        Span::styled(capitalised(mode.name()), theme.dim),
        Span::raw(fit(title, TITLE_WIDTH)),
        Span::styled(fit(&result.content, RESULT_WIDTH), result.style),
        stars(earned, theme),
        Span::styled(day_of(played).to_string(), theme.dim),
    ])
}
