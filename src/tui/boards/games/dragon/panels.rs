//! The panels beside the dragon maze.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::figures::{DragonFigure, dragon_colour};
use crate::game::{Move, Position};
use crate::maze::Direction;
use crate::modes::Outcome;
use crate::modes::dragon::{Breed, Deed, DragonMaze, DragonReply, Forecast, State, Stun};
use crate::modes::english::{capitalised, count};
use crate::session::SolvedLevel;
use crate::tui::widgets::panel::{Panel, TEXT_WIDTH, labelled, par_spans};
use crate::tui::widgets::theme::{Theme, bold};

/// The time and the turn.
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
    panel.spread(labelled("Turn", position.turn, theme.ink, theme), par_spans(solved, theme));
    panel
}

/// How the dragons move, and what they will do. `None` in a maze with no dragon, and once the game is over.
pub(super) fn dragons<'a>(
    maze: &DragonMaze,
    state: State,
    forecasts: &[Forecast],
    theme: &'a Theme,
) -> Option<Panel<'a>> {
    let title = match maze.dragons() {
        _ if state.outcome.is_some() => return None,
        [] => return None,
        [only] => format!("{} dragon", only.breed.piece().label),
        _ => "Dragons".to_owned(),
    };
    let mut panel = Panel::new(title, theme);
    if theme.marks_danger {
        if let [only] = maze.dragons() {
            panel.optionally(|panel| panel.text(reminder(only.breed), theme.dim));
        }
        Replies { maze, state, forecasts, theme }.add_to(&mut panel);
    } else {
        add_rules(&mut panel, maze, state, theme);
    }
    add_stuns(&mut panel, maze, state, theme);
    Some(panel)
}

fn add_rules(panel: &mut Panel<'_>, maze: &DragonMaze, state: State, theme: &Theme) {
    if let [only] = maze.dragons() {
        return panel.text(only.breed.piece().rule, theme.ink);
    }
    for breed in Breed::ALL {
        if state.dragons().any(|(index, _)| maze.dragons()[index].breed == breed) {
            panel.text(breed.piece().label, theme.dim);
            panel.text(reminder(breed), theme.ink);
        }
    }
}

/// A breed's rule is too long for one line of a panel.
fn reminder(breed: Breed) -> &'static str {
    match breed {
        Breed::Stalker => "One step, toward you.",
        Breed::Hunter => "Finds its way to you.",
        Breed::Swift => "Two steps, toward you.",
    }
}

/// Such as "Dz Dazed for 2 turns". An orb freezes every dragon alike, and one line does for them all.
fn add_stuns(panel: &mut Panel<'_>, maze: &DragonMaze, state: State, theme: &Theme) {
    let mut last_told = None;
    for (index, dragon) in state.dragons() {
        let Some(stun) = dragon.stun() else { continue };
        let words = format!(" {} for {}", capitalised(stun.name()), count(dragon.turns_to_miss(), "turn"));
        if stun == Stun::Dazed || last_told.as_ref() != Some(&words) {
            let tag = DragonFigure::new(maze, index, dragon, theme).tag(theme);
            panel.line(vec![tag, Span::styled(words.clone(), theme.ice)]);
        }
        last_told = Some(words);
    }
}

/// The columns that the player's own move takes.
const MOVE_WIDTH: usize = 5;
/// Longer words would run into the next dragon's, and read as one phrase.
const SHARED_ROOM: usize = 8;
/// Up, down, left, right and wait.
const ROWS: [Move; 5] = [Move::ALL[0], Move::ALL[2], Move::ALL[3], Move::ALL[1], Move::Wait];

/// A table with a row for each move, always in the same place, and a column for each dragon.
///
/// The player's moves are arrows, and the dragons' steps are points of the compass.
struct Replies<'a> {
    maze: &'a DragonMaze,
    state: State,
    forecasts: &'a [Forecast],
    theme: &'a Theme,
}

impl Replies<'_> {
    fn add_to(&self, panel: &mut Panel<'_>) {
        panel.line(self.heading());
        for step in ROWS {
            panel.line(self.row(step));
        }
        let mut replies = self.forecasts.iter().flat_map(|forecast| &forecast.replies);
        if replies.any(|reply| reply.deed == Deed::IsDrivenOff) {
            panel.optionally(|panel| panel.text("Gone means driven off.", self.theme.gold));
        }
    }

    /// The space after the last column may hang over the edge.
    fn column_width(&self) -> usize {
        (usize::from(TEXT_WIDTH) + 1 - MOVE_WIDTH) / self.state.dragons().count().max(1)
    }

    fn heading(&self) -> Line<'static> {
        let Self { maze, state, theme, .. } = *self;
        let mut heading = Line::from(Span::styled(format!("{:MOVE_WIDTH$}", "You"), theme.dim));
        if maze.dragons().len() == 1 {
            heading.push_span(Span::styled("Then it", theme.dim));
            return heading;
        }
        for (index, dragon) in state.dragons() {
            let tag = DragonFigure::new(maze, index, dragon, theme).tag(theme);
            let gap = " ".repeat(self.column_width() - tag.width());
            heading.extend([tag, gap.into()]);
        }
        heading
    }

    fn row(&self, step: Move) -> Line<'static> {
        let theme = self.theme;
        let label = format!("{:MOVE_WIDTH$}", step.direction().map_or("wait", Direction::arrow));
        let Some(forecast) = self.forecasts.iter().find(|forecast| forecast.step == step) else {
            return Line::styled(label + "(no way)", theme.tint(theme.dim, 0.6));
        };
        let mut row = Line::from(Span::styled(label, bold(theme.player)));
        match forecast.outcome {
            Some(Outcome::Won) => row.push_span(Span::styled("you escape", bold(theme.good))),
            Some(Outcome::OutOfTime) => row.push_span(Span::styled("time runs out", bold(theme.bad))),
            Some(Outcome::Eaten) => row.push_span(Span::styled(self.who_eats(forecast), bold(theme.bad))),
            _ => row.extend(forecast.replies.iter().map(|reply| self.reply(reply))),
        }
        row
    }

    fn who_eats(&self, forecast: &Forecast) -> String {
        let mut dragons = forecast.replies.iter().zip(self.state.dragons());
        match dragons.find(|(reply, _)| reply.deed == Deed::Eats).filter(|_| self.maze.dragons().len() > 1) {
            Some((_, (index, dragon))) => {
                format!(
                    "{} eats you",
                    DragonFigure::new(self.maze, index, dragon, self.theme).tag(self.theme)
                )
            }
            None => "eats you".to_owned(),
        }
    }

    /// In the longest words that fit.
    fn reply(&self, reply: &DragonReply) -> Span<'static> {
        let theme = self.theme;
        let ways: Vec<&str> = reply.steps.iter().map(|way| way.name()).collect();
        let steps = ways.join(", ").to_lowercase();
        let initials = ways.iter().map(|way| &way[..1]).collect::<Vec<_>>().join(",");
        let (wordings, style): (Vec<String>, Style) = match reply.deed {
            // Of two that meet, only the loser has anything unusual to report.
            Deed::Walks | Deed::Fights | Deed::Eats => {
                (vec![format!("goes {steps}"), steps, initials], dragon_colour(reply.dragon, theme).into())
            }
            Deed::IsDrivenOff => (vec!["is gone".into(), "gone".into()], bold(theme.gold)),
            Deed::Smashes => (vec![format!("{initials}: smashes wall"), "smash".into()], bold(theme.gold)),
            Deed::SwapsGates => (vec![format!("{initials}: swaps gates"), "plate".into()], bold(theme.gold)),
            Deed::Misses(stun) => {
                (vec![format!("is {}", stun.name()), stun.name().into(), "still".into()], theme.ice.into())
            }
            Deed::IsStuck => (vec!["is stuck".into(), "stuck".into()], theme.dim.into()),
            Deed::IsTooLate => (Vec::new(), Style::new()),
        };
        let width = self.column_width();
        let room = if self.state.dragons().count() == 1 { width } else { width.min(SHARED_ROOM) };
        let text = wordings.into_iter().find(|text| text.len() < room).unwrap_or_default();
        Span::styled(format!("{text:width$}"), style)
    }
}
