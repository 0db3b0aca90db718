//! The editor's panel on what the solvers make of a draft.

use ratatui::text::Line;

use crate::app::editor::Appraiser;
use crate::game::Tally;
use crate::modes::english::capitalised;
use crate::modes::{Appraisal, IdlePiece, Measure};
use crate::ui::panel::Panel;
use crate::ui::theme::{Theme, bold};

pub(super) fn panel<'a>(appraiser: &Appraiser, theme: &'a Theme) -> Panel<'a> {
    let mut panel = Panel::new("Verdict", theme);
    match (&appraiser.missing, &appraiser.appraisal) {
        (Some(missing), _) => panel.text(missing, theme.gold),
        (None, None) => panel.text("Solving…", theme.dim),
        (None, Some(appraisal)) => match appraisal.verdict.best() {
            Some(best) => add_win(&mut panel, appraisal, best, theme),
            None => {
                let puzzle = &appraiser.puzzle;
                panel.text(&puzzle.mode().words().no_win(&appraisal.verdict, puzzle.limit()), theme.bad);
            }
        },
    }
    add_idle_pieces(&mut panel, &appraiser.idle_pieces, theme);
    panel
}

fn add_win(panel: &mut Panel<'_>, appraisal: &Appraisal, best: Tally, theme: &Theme) {
    panel.text("It can be won.", bold(theme.good));
    let is_proven = appraisal.verdict.is_proven();
    if best.score > 0 {
        panel.fact(appraisal.verdict.best_label(), best.score, theme.ink);
    }
    panel.fact(if is_proven { "Par" } else { "Best found in" }, best.moves, theme.ink);
    let (label, measure) = match appraisal.measure {
        Some(Measure::Paths(paths)) => ("Best paths", paths),
        Some(Measure::Greedy(haul)) => ("Greedy walker", haul),
        Some(Measure::Depth(depth)) => ("Depth", depth),
        None => return,
    };
    panel.fact(label, measure.map_or("unknown".to_owned(), |measure| measure.to_string()), theme.ink);
}

fn add_idle_pieces(panel: &mut Panel<'_>, pieces: &[IdlePiece], theme: &Theme) {
    let mut lines = vec![Line::styled("Makes no difference:", theme.gold)];
    for piece in pieces {
        lines.push(Line::from(format!("{} at {}", capitalised(piece.name), piece.spot)));
        panel.optional_lines(std::mem::take(&mut lines));
    }
}
