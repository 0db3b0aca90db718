//! A list of levels with their stars, beside a preview.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::browser::{Browser, Item, Purpose};
use crate::modes::english::capitalised;
use crate::modes::{Level, Mode};
use crate::store::{Records, Stage};
use crate::ui::painter::{
    Painter, centred, column, fit, padded, split_foot, split_head, split_left, stars, wrap,
};
use crate::ui::theme::Theme;

const LIST_WIDTH: u16 = 30;

pub fn draw(painter: &mut Painter<'_>, area: Rect, browser: &Browser) {
    let (theme, profile, items) = (painter.theme, painter.app.profile(), browser.items());
    let (top, foot) = split_foot(painter.footer(centred(area, 140, 44)), 1);
    let (left, right) = split_left(top, LIST_WIDTH);
    let title = match browser.purpose {
        Purpose::Campaign => "Campaign".to_owned(),
        Purpose::Load => format!("{} · Load", browser.mode.title()),
        Purpose::Watch => "Watch solvers".to_owned(),
    };
    let mut inside = painter.frame(left, &title);
    if browser.purpose != Purpose::Load {
        let (tabs, rest) = split_head(inside, 2);
        let names = Mode::ALL.map(|mode| capitalised(mode.name()));
        painter.lines(tabs, &[painter.tabs(&names, browser.mode as usize).centered()]);
        inside = rest;
    }
    painter.list(inside, items.len(), browser.cursor, |index| row(&items[index], &profile.records, theme));

    let text = |painter: &mut Painter<'_>, title: &str, text: &str, colour| {
        let inside = padded(painter.frame(right, title));
        painter.lines(inside, &wrap(text, inside.width, colour));
    };
    let level: Option<&Level> = match (items.get(browser.cursor), &browser.preview) {
        (Some(Item::Stage(_, stage)), _) => Some(&stage.level),
        (Some(Item::File(_)), Some(Ok(level))) => Some(level),
        (Some(Item::File(_)), Some(Err(cause))) => {
            return text(painter, "This will not open", cause, theme.bad);
        }
        (Some(Item::File(_)), None) => return text(painter, "", "Reading…", theme.dim),
        _ => None,
    };
    let Some(level) = level else {
        let folder = fit(&profile.folders.maps().to_string_lossy(), 300);
        let help = format!(
            "\nPress Enter and type the path of a map file, or a level ID such as {}-hard-7.\n\nMaps in these folders are listed here:\n\n./maps\n{folder}",
            browser.mode.name()
        );
        return text(painter, "Your own mazes", &help, theme.ink);
    };
    let inside = painter.frame(right, &format!("{} · {}", level.title(), level.puzzle.course().grid()));
    super::preview::draw(painter, inside, &level.puzzle);
    let tip = level.tip.as_deref().unwrap_or(level.mode().title());
    painter.caption(foot, tip, theme.ink);
}

fn row(item: &Item<'_>, records: &Records, theme: &Theme) -> Line<'static> {
    match item {
        Item::TypeAPath => Line::styled("Type a path…", theme.ink),
        Item::File(path) => {
            column(&path.file_name().unwrap_or_default().to_string_lossy(), LIST_WIDTH - 4, theme.ink).into()
        }
        Item::Stage(number, Stage { level, fingerprint }) => {
            let earned = match records.level(fingerprint) {
                Some(played) if played.won && played.record.is_none() => Span::styled("won", theme.ghost),
                played => {
                    stars(played.and_then(|played| played.record).map_or(0, |record| record.stars), theme)
                }
            };
            let name = column(&level.title(), LIST_WIDTH - 11, theme.ink);
            Line::from(vec![Span::styled(format!("{number:>2} "), theme.accent), name, earned])
        }
    }
}
