//! The panels beside the dragon maze.

use ratatui::style::Style;
use ratatui::text::Span;

use super::figures::{dragon_colour, stun_mark};
use crate::game::{Move, Position};
use crate::maze::Direction;
use crate::modes::Outcome;
use crate::modes::dragon::{Deed, DragonMaze, DragonReply, DragonState, Forecast, State};
use crate::modes::english::{capitalised, count};
use crate::session::SolvedLevel;
use crate::ui::panel::{Panel, TEXT_WIDTH, labelled, par_spans, rung_spans};
use crate::ui::theme::{Theme, bold};

/// The time, the turn and the key, and how hard the level is.
pub(super) fn hero<'a>(
    maze: &DragonMaze,
    position: Position<'_, State>,
    solved: &SolvedLevel,
    theme: &'a Theme,
) -> Panel<'a> {
    let mut panel = Panel::new("Hero", theme);
    if let Some(limit) = maze.time_limit() {
        panel.countdown("Time", limit - position.turn, limit);
    }
    let key = match maze.key() {
        Some(_) if position.state.is_unlocked => labelled("Key", "taken", theme.good, theme),
        Some(_) => labelled("Key", "not yet", theme.gold, theme),
        None => Vec::new(),
    };
    panel.spread(labelled("Turn", position.turn, theme.ink, theme), key);
    panel.spread(par_spans(solved, theme), rung_spans(solved, theme));
    panel
}

/// How the dragons move, and what they will do. `None` in a maze with no dragon.
pub(super) fn dragons<'a>(
    maze: &DragonMaze,
    state: State,
    forecasts: &[Forecast],
    theme: &'a Theme,
) -> Option<Panel<'a>> {
    let title = match maze.dragons() {
        [] => return None,
        [only] => format!("{} dragon", capitalised(only.breed.name())),
        _ => "Dragons".to_owned(),
    };
    let mut panel = Panel::new(title, theme);
    if state.outcome == Some(Outcome::Eaten) {
        panel.text("You were caught.", bold(theme.bad));
    } else if theme.marks_danger && !forecasts.is_empty() {
        if let [only] = maze.dragons() {
            panel.text(only.breed.rule_in_brief(), theme.ink);
        }
        add_replies(&mut panel, maze, state, forecasts, theme);
    } else {
        add_rules(&mut panel, maze, state, theme);
    }
    Some(panel)
}

fn add_rules(panel: &mut Panel<'_>, maze: &DragonMaze, state: State, theme: &Theme) {
    for (index, dragon) in state.dragons() {
        let breed = maze.dragons()[index].breed;
        if maze.dragons().len() == 1 {
            panel.text(breed.rule(), theme.ink);
        } else {
            panel.text(&format!("{} {}", index + 1, capitalised(breed.name())), dragon_colour(index, theme));
            panel.text(breed.rule_in_brief(), theme.ink);
        }
        if let Some(stun) = dragon.stun() {
            let label = format!("{} for", capitalised(stun.name()));
            panel.fact(&label, count(dragon.turns_to_miss(), "turn"), theme.ice);
        }
    }
}

/// The columns that the player's own move takes.
const MOVE_WIDTH: usize = 5;
/// The rows in the order in which the key bar shows the arrows.
const ROWS: [Move; 5] = [Move::ALL[0], Move::ALL[2], Move::ALL[3], Move::ALL[1], Move::Wait];

/// Adds a row for each move, always in the same place, and a column for each dragon.
fn add_replies(
    panel: &mut Panel<'_>,
    maze: &DragonMaze,
    state: State,
    forecasts: &[Forecast],
    theme: &Theme,
) {
    // The space after the last column may hang over the edge.
    let width = (usize::from(TEXT_WIDTH) + 1 - MOVE_WIDTH) / state.dragons().count().max(1);
    let first_column = |text: &str, style: Style| Span::styled(format!("{text:MOVE_WIDTH$}"), style);

    let mut heading = vec![first_column("You", theme.dim.into())];
    for (index, dragon) in state.dragons() {
        let text = format!("{:width$}", column_heading(maze, index, dragon, width));
        heading.push(Span::styled(
            text,
            if maze.dragons().len() == 1 { theme.dim } else { dragon_colour(index, theme) },
        ));
    }
    panel.line(heading);

    for step in ROWS {
        let label = step.direction().map_or("wait", Direction::arrow);
        let Some(forecast) = forecasts.iter().find(|forecast| forecast.step == step) else {
            panel.line(Span::styled(format!("{label:MOVE_WIDTH$}(no way)"), theme.tint(theme.dim, 0.6)));
            continue;
        };
        let mut row = vec![first_column(label, bold(theme.player))];
        match forecast.outcome {
            Some(Outcome::Won) => row.push(Span::styled("you escape", bold(theme.good))),
            Some(Outcome::OutOfTime) => row.push(Span::styled("time runs out", bold(theme.bad))),
            _ => row.extend(forecast.replies.iter().map(|reply| reply_span(reply, width, theme))),
        }
        panel.line(row);
    }
}

/// A stunned dragon's has the turns that it will miss.
fn column_heading(maze: &DragonMaze, index: usize, dragon: DragonState, width: usize) -> String {
    let number = index + 1;
    let breed = capitalised(maze.dragons()[index].breed.name());
    let turns = dragon.turns_to_miss();
    let wordings = match (maze.dragons().len(), dragon.stun()) {
        (1, None) => vec!["Then it".to_owned()],
        (1, Some(stun)) => vec![format!("{}: {}", capitalised(stun.name()), count(turns, "turn"))],
        (_, Some(stun)) => {
            vec![format!("{number} {} {turns}", stun.name()), format!("{number} {}{turns}", stun_mark(stun))]
        }
        (_, None) => {
            vec![format!("{number} {breed}"), format!("{number}{breed}").chars().take(width - 1).collect()]
        }
    };
    wordings.into_iter().find(|text| text.len() < width).unwrap_or_default()
}

/// In the longest words that fit.
fn reply_span(reply: &DragonReply, width: usize, theme: &Theme) -> Span<'static> {
    let steps: String = reply.steps.iter().map(|&way| way.arrow()).collect();
    let after_steps = |words: [&str; 3]| {
        vec![format!("{steps} {}", words[0]), format!("{steps} {}", words[1]), words[2].to_owned()]
    };
    let plain = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();
    let (wordings, style): (Vec<String>, Style) = match reply.deed {
        Deed::Eats => (plain(&["eats you", "eats"]), bold(theme.bad)),
        Deed::IsDrivenOff => (plain(&["is driven off", "flees"]), bold(theme.gold)),
        Deed::Smashes => (after_steps(["smashes a wall", "smash", "smash"]), bold(theme.gold)),
        Deed::Fights => (after_steps(["fights", "fight", "fight"]), bold(theme.gold)),
        Deed::SwapsGates => (after_steps(["swaps gates", "swaps", "swaps"]), bold(theme.gold)),
        Deed::Walks => (vec![format!("goes {steps}"), steps.clone()], theme.ink.into()),
        Deed::Misses(stun) => (plain(&[&format!("is {}", stun.name()), "still"]), theme.ice.into()),
        Deed::IsStuck => (plain(&["is stuck", "stuck"]), theme.good.into()),
        Deed::IsTooLate => (Vec::new(), Style::new()),
    };
    let text = wordings.into_iter().find(|text| text.chars().count() < width).unwrap_or_default();
    Span::styled(format!("{text:width$}"), style)
}
