//! The stars of a pack's levels, as its list and its ending show them.

use ratatui::text::{Line, Span};

use crate::store::{LevelRecord, ListedLevel, Pack, Records};
use crate::ui::text::{column, stars};
use crate::ui::theme::Theme;

fn earned(pack: &Pack, records: &Records) -> u32 {
    pack.levels().map(|level| u32::from(records.stars(&level.fingerprint))).sum()
}

/// Such as "30/36★".
pub(super) fn total(pack: &Pack, records: &Records) -> String {
    format!("{}/{}★", earned(pack, records), 3 * pack.levels().count())
}

pub(super) fn summary(pack: &Pack, records: &Records) -> String {
    let levels = pack.levels().count();
    let won = pack.levels().filter(|level| records.has_won(&level.fingerprint)).count();
    format!("Levels won: {won} of {levels}.\nStars: {} of {}.", earned(pack, records), 3 * levels)
}

pub(super) fn level_line(
    number: Option<usize>,
    level: &ListedLevel,
    width: u16,
    records: &Records,
    theme: &Theme,
) -> Line<'static> {
    let number = number.map(|number| format!("{number:>2} ")).unwrap_or_default();
    let grade = match records.level(&level.fingerprint) {
        Some(LevelRecord { record: None, won: true, .. }) => Span::styled("won", theme.ghost),
        _ => stars(records.stars(&level.fingerprint), theme),
    };
    let title = column(&level.title, width.saturating_sub(number.len() as u16 + 3), theme.ink);
    Line::from(vec![Span::styled(number, theme.accent), title, grade])
}
