//! How a game ended: its panel, and its share code.

use ratatui::text::{Line, Span};

use crate::app::keys::Keymap;
use crate::app::play::PlayScreen;
use crate::formats::{REPLAY_LABEL, SHARE_LABEL, is_code_shaped};
use crate::modes::Outcome;
use crate::session::{Game, SolvedLevel};
use crate::ui::panel::{Panel, TEXT_WIDTH};
use crate::ui::text::{fit, stars};
use crate::ui::theme::{Theme, bold};

const MOST_CODE_ROWS: u16 = 2;
const CUT_NOTE: &str = " (copy takes it whole)";

pub(super) fn panel<'a>(play: &PlayScreen, outcome: Outcome, keymap: &Keymap, theme: &'a Theme) -> Panel<'a> {
    let solved = play.game.solved();
    let standing = play.game.standing();
    let words = play.game.mode().words();
    let earned = solved.stars(standing);

    let mut panel = Panel::new("Result", theme);
    let banner = format!("{:^1$}", words.outcome(outcome), usize::from(TEXT_WIDTH));
    panel.line(Span::styled(banner, theme.chip(if standing.is_won() { theme.good } else { theme.bad })));
    panel.line(spaced_stars(earned, theme));
    panel.fact("You", words.short_result(standing.tally()), theme.player);
    if let Some(robot) = solved.robot.and_then(|total| words.score(total)) {
        panel.fact("Robot", robot, theme.ghost);
    }
    if let Some(best) = solved.best() {
        panel.fact(solved.verdict.best_label(), words.short_result(best), theme.good);
    }
    panel.line("");
    panel.text(&keymap.fill_in(comment(solved, earned)), theme.ink);
    if play.is_a_test() {
        panel.text("A test sets no record.", theme.dim);
    } else if play.game.is_assisted() {
        panel.text("Assisted: no record.", theme.ghost);
    } else if play.recorder.is_at_a_new_record(&play.game) {
        panel.text("A new record!", bold(theme.gold));
    }
    panel
}

fn spaced_stars(earned: u8, theme: &Theme) -> Line<'static> {
    let stars = stars(earned, theme);
    let each: Vec<String> = stars.content.chars().map(String::from).collect();
    Line::styled(each.join("  "), stars.style.bold()).centered()
}

/// With the names of actions in braces.
fn comment(solved: &SolvedLevel, stars: u8) -> &'static str {
    let is_proven = solved.verdict.is_proven();
    match stars {
        0 if solved.best().is_none() => "{restart} starts again.",
        0 => "{choose} rewinds to your last chance to win.",
        3 if is_proven => "Perfect play!",
        3 => "No better is known!",
        _ if is_proven => "{review} shows where you could do better.",
        _ => "{solution} shows the best found.",
    }
}

/// The line above the share code, when the last key has left no message.
pub(super) fn summary(game: &Game, outcome: Outcome, theme: &Theme) -> Line<'static> {
    let standing = game.standing();
    let colour = if standing.is_won() { theme.good } else { theme.bad };
    Line::styled(game.mode().words().ending(outcome, standing.tally()), bold(colour))
}

/// The share code, or the path of the replay.
pub(super) fn code_lines(code: &str, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let is_share_code = is_code_shaped(code);
    let label = if is_share_code { SHARE_LABEL } else { REPLAY_LABEL };
    let colour = if is_share_code { theme.ink } else { theme.dim };
    let width = width - label.len() as u16;
    let capacity = width * MOST_CODE_ROWS;
    let mut shown = fit(code, capacity);
    if shown.ends_with('…') {
        shown = fit(code, capacity - CUT_NOTE.len() as u16) + CUT_NOTE;
    }
    let letters: Vec<char> = shown.chars().collect();
    let mut lines = Vec::new();
    for part in letters.chunks(width.into()) {
        let start = if lines.is_empty() { label.to_owned() } else { " ".repeat(label.len()) };
        lines.push(Line::from(vec![
            Span::styled(start, theme.dim),
            Span::styled(String::from_iter(part), colour),
        ]));
    }
    lines
}
