//! Replays and records.

use jiff::Timestamp;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::ledger::Ledger;
use crate::modes::Outcome;
use crate::modes::english::{capitalised, count};
use crate::modes::{Difficulty, Mode};
use crate::store::{LevelRecord, Summary, Totals, day_of};
use crate::ui::display::LEAST_SIZE;
use crate::ui::painter::{Painter, centred, column, padded, split_head, stars};
use crate::ui::theme::Theme;

const NOTHING_YET: &str = "Nothing here yet. Every game that you finish will be.";

pub fn draw(painter: &mut Painter<'_>, area: Rect, ledger: &Ledger) {
    let theme = painter.theme;
    let above = painter.footer(centred(area, LEAST_SIZE.width, 40));
    let (tabs, mut body) = split_head(padded(painter.frame(above, "Replays and records")), 2);
    painter.lines(tabs, &[painter.tabs(&["Replays", "Records"], ledger.shows_records.into())]);
    let rows: Vec<Row<'_>> = if ledger.shows_records {
        let (totals_area, rest) = split_head(body, 7);
        draw_totals(painter, totals_area);
        body = rest;
        painter.app.profile().records.levels().into_iter().map(Row::Record).collect()
    } else {
        ledger.replays.iter().flatten().map(|(_, summary)| Row::Replay(summary)).collect()
    };
    if rows.is_empty() {
        let is_reading = !ledger.shows_records && ledger.replays.is_none();
        return painter
            .lines(body, &[Line::styled(if is_reading { "Reading…" } else { NOTHING_YET }, theme.dim)]);
    }
    let (head, list) = split_head(body, 1);
    let result = if ledger.shows_records { "Record" } else { "Result" };
    painter.lines(
        head,
        &[Line::styled(format!("  {:9}{:23}{result:26}{:6}Date", "Game", "Level", "Stars"), theme.dim)],
    );
    painter.list(list, rows.len(), ledger.cursor, |index| rows[index].line(theme));
}

fn draw_totals(painter: &mut Painter<'_>, area: Rect) {
    let (theme, records) = (painter.theme, &painter.app.profile().records);
    let difficulties = Difficulty::ALL.map(Some).into_iter().chain([None]);
    let heads = difficulties.clone().map(|it| column(it.map_or("Other", Difficulty::title), 13, theme.dim));
    let mut lines = vec![[column("  Played/won/perfect", 23, theme.dim)].into_iter().chain(heads).collect()];
    for mode in Mode::ALL {
        let counts = difficulties.clone().map(|difficulty| {
            let Totals { played, won, perfect } = records.totals(mode, difficulty);
            column(&format!("{played}/{won}/{perfect}"), 13, if played > 0 { theme.ink } else { theme.dim })
        });
        lines.push(
            [column(&format!("  {}", mode.title()), 23, theme.ink)].into_iter().chain(counts).collect(),
        );
    }
    let streak = records.streak(day_of(painter.app.clock().now));
    lines.extend([
        Line::default(),
        Line::from(vec![column("  Daily streak", 23, theme.ink), Span::raw(count(streak as u64, "day"))]),
    ]);
    painter.lines(area, &lines);
}

enum Row<'a> {
    Replay(&'a Summary),
    Record(&'a LevelRecord),
}

impl Row<'_> {
    fn line(&self, theme: &Theme) -> Line<'static> {
        let line = |mode: Mode, title: &str, (result, colour): (String, _), earned: u8, played: Timestamp| {
            Line::from(vec![
                column(&capitalised(mode.name()), 9, theme.dim),
                column(title, 23, theme.ink),
                column(&result, 26, colour),
                stars(earned, theme),
                Span::styled(format!("   {}", day_of(played)), theme.dim),
            ])
        };
        match *self {
            Self::Replay(&Summary { mode, ref title, played, outcome, score, steps, stars, assisted }) => {
                let (result, colour) = match outcome {
                    Outcome::Won => {
                        (mode.words().short_result(crate::game::Tally { score, moves: steps }), theme.good)
                    }
                    lost => (mode.words().outcome(lost).to_owned(), theme.bad),
                };
                line(mode, title, (result + if assisted { ", assisted" } else { "" }, colour), stars, played)
            }
            Self::Record(&LevelRecord { mode, ref title, played, won, record }) => {
                let result = match record {
                    Some(record) => (mode.words().short_result(record.tally()), theme.good),
                    None => (if won { "won, assisted" } else { "not won yet" }.to_owned(), theme.dim),
                };
                line(mode, title, result, record.map_or(0, |record| record.stars), played)
            }
        }
    }
}
