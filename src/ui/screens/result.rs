//! How a game ended: its panel, and its share code.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use crate::app::keys;
use crate::app::play::PlayScreen;
use crate::modes::Outcome;
use crate::session::{Game, SolvedLevel};
use crate::ui::panel::{Panel, TEXT_WIDTH};
use crate::ui::text::{fit, stars};
use crate::ui::theme::{Theme, bold};

const CUT_NOTE: &str = " (printed whole on exit)";

pub(super) fn panel<'a>(play: &PlayScreen, outcome: Outcome, theme: &'a Theme) -> Panel<'a> {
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
        let label = if solved.verdict.is_proven() && best.score == 0 { "Par" } else { solved.best_label() };
        panel.fact(label, words.short_result(best), theme.good);
    }
    panel.line("");
    panel.text(&comment(solved, earned), theme.ink);
    if play.game.is_assisted() {
        panel.text("Assisted: no record.", theme.ghost);
    } else if play.recorder.has_just_set_a_record() {
        panel.text("A new record!", bold(theme.gold));
    }
    panel
}

fn spaced_stars(earned: u8, theme: &Theme) -> Line<'static> {
    let stars = stars(earned, theme);
    let each: Vec<String> = stars.content.chars().map(String::from).collect();
    Line::styled(each.join("  "), stars.style.bold()).centered()
}

fn comment(solved: &SolvedLevel, stars: u8) -> String {
    let is_proven = solved.verdict.is_proven();
    match stars {
        0 if solved.best().is_none() => format!("{} starts again.", keys::RESTART.label),
        0 => format!("{} rewinds to your last chance to win.", keys::CHOOSE.label),
        3 if is_proven => "Perfect play!".to_owned(),
        3 => "No better is known!".to_owned(),
        _ if is_proven => format!("{} shows where you could do better.", keys::REVIEW.label),
        _ => format!("{} shows the best found.", keys::SOLUTION.label),
    }
}

/// The lines above the keys: a message or a summary, and then the share code.
pub(super) fn foot(
    game: &Game,
    message: Option<Line<'static>>,
    code: &str,
    room: Size,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let standing = game.standing();
    let mut lines = Vec::from_iter(message);
    // A long share code needs the row more than a summary does.
    let has_room_for_summary = code.len() + "Replay ".len() <= room.width.into();
    if lines.is_empty() && standing.is_won() && has_room_for_summary {
        let summary = game.mode().words().ending(Outcome::Won, standing.tally());
        lines.push(Line::styled(summary, bold(theme.good)));
    }
    let room = Size::new(room.width, room.height.saturating_sub(lines.len() as u16));
    lines.extend(code_lines(code, game.solved().level.id.is_some(), room, theme));
    lines
}

fn code_lines(code: &str, is_share_code: bool, room: Size, theme: &Theme) -> Vec<Line<'static>> {
    let (label, colour) = if is_share_code { ("Share ", theme.ink) } else { ("Replay ", theme.dim) };
    let width = room.width - label.len() as u16;
    let capacity = width * room.height;
    let mut shown = fit(code, capacity);
    if shown.ends_with('…') {
        shown = fit(code, capacity.saturating_sub(CUT_NOTE.len() as u16)) + CUT_NOTE;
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
