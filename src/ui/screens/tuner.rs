//! The changes that would make a level harder or easier, with the one at the cursor on the board.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::board_layout::BoardLayout;
use super::editor::view_of_draft;
use crate::app::screens::editor::Tuner;
use crate::game::Rung;
use crate::modes::{Tuning, Wish};
use crate::ui::list::{Scroll, list};
use crate::ui::painter::Painter;
use crate::ui::panel::{self, Panel};
use crate::ui::text::column;
use crate::ui::theme::{Theme, bold};

pub fn draw(painter: &mut Painter<'_>, area: Rect, tuner: &Tuner) {
    let theme = painter.theme;
    let draft = tuner.draft();
    let unplayed = draft.puzzle().start();
    let mut view = view_of_draft(&unplayed);
    let spots = tuner.offers.get(tuner.cursor).into_iter().flat_map(|offer| &offer.tweak.spots);
    view.scene.cursors = spots.filter_map(|&spot| draft.size().find(spot)).collect();
    let wish = if tuner.wish == Wish::Harder { "harder" } else { "easier" };
    let layout = BoardLayout::new(area, &view);
    layout.draw_board(painter, &format!("Editor · Make it {wish}"), &view, false);

    let height = if tuner.offers.is_empty() { 0 } else { tuner.offers.len() as u16 + 2 };
    let [offers, rest] = layout.side.layout(&Layout::vertical([Length(height), Fill(1)]));
    draw_offers(painter, offers, tuner);
    let caption = match &tuner.tuning {
        None => "Measuring the level…".to_owned(),
        Some(Err(reason)) => reason.to_string(),
        Some(Ok(tuning)) => {
            panel::stack(
                painter,
                rest,
                vec![comparison(tuner, tuning, theme), progress(tuner, tuning, theme)],
            );
            match tuner.offers.is_empty() {
                _ if tuner.tried < tuning.tweaks.len() => {
                    "Trying small changes. You need not wait for them all.".to_owned()
                }
                true => format!("No small change makes it {wish}. Change more yourself, and ask again."),
                false => "These range from the greatest change to the least. Undo takes one back.".to_owned(),
            }
        }
    };
    let foot = layout.draw_panels_and_keys(painter, Vec::new());
    painter.caption(foot, &caption, theme.ink);
}

fn draw_offers(painter: &mut Painter<'_>, area: Rect, tuner: &Tuner) {
    if tuner.offers.is_empty() {
        return;
    }
    let theme = painter.theme;
    let inside = painter.frame(area, "Change, and its rung");
    list(painter, inside, Scroll { len: tuner.offers.len(), cursor: tuner.cursor }, |index| {
        let offer = &tuner.offers[index];
        Line::from(vec![
            column(&offer.tweak.words, inside.width - 4, theme.ink),
            Span::styled(format!("{:>2}", Rung::of_effort(offer.effort)), bold(theme.good)),
        ])
    });
}

fn comparison<'a>(tuner: &Tuner, tuning: &Tuning, theme: &'a Theme) -> Panel<'a> {
    let mut panel = Panel::new("With this one", theme);
    let Some(offer) = tuner.offers.get(tuner.cursor) else { return panel };
    let change = |before: Option<u32>, after: u32| match before {
        None => after.to_string(),
        Some(before) if before == after => format!("still {after}"),
        Some(before) => format!("{before} to {after}"),
    };
    let rung = |effort| Rung::of_effort(effort).number();
    panel.fact("Rung", change(tuning.effort.map(rung), rung(offer.effort)), theme.good);
    panel.fact("Effort", change(tuning.effort, offer.effort), theme.good);
    panel.fact("Par", offer.par, theme.ink);
    panel
}

fn progress<'a>(tuner: &Tuner, tuning: &Tuning, theme: &'a Theme) -> Panel<'a> {
    let all = tuning.tweaks.len();
    let mut panel = Panel::new("Search", theme);
    panel.gauge("Tried", tuner.tried as u32, all as u32, theme.accent);
    panel
}
