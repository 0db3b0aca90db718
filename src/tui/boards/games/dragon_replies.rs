//! The dragons' panel: how they move, and what they will do after each move of the player's.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::game::Move;
use crate::maze::Direction;
use crate::modes::Outcome;
use crate::modes::dragon::{Breed, Deed, DragonMaze, DragonReply, DragonState, Forecast, State, Stun};
use crate::modes::english::{capitalised, count};
use crate::tui::boards::Thing;
use crate::tui::boards::legend::{LegendEntry, add_column};
use crate::tui::widgets::panel::TEXT_WIDTH;
use crate::tui::widgets::sprite::Sprite;
use crate::tui::widgets::{Panel, Theme, bold};

/// Its shape tells its breed and its state, and its colour which dragon it is. Among glyphs, a number does that.
pub fn dragon_thing(maze: &DragonMaze, index: usize, dragon: DragonState, theme: &Theme) -> Thing {
    let thing = Thing::of(maze.dragons()[index].breed.piece());
    let backdrop = dragon.stun().map(|stun| Sprite::named(stun.name()));
    let number = char::from_digit(index as u32 + 1, 10).filter(|_| maze.dragons().len() > 1);
    let suffix = backdrop.map(|backdrop| backdrop.glyph(Direction::East)).or(number);
    let text = Some([thing.glyph()].into_iter().chain(suffix).collect());
    let name = match dragon.stun() {
        Some(Stun::Frozen) => "Frozen",
        Some(Stun::Dazed) => "Dazed",
        None => thing.name,
    };
    Thing { name, backdrop, text, needs_naming: false, ..thing.coloured(theme.dragon(index)) }
}

/// `None` in a maze with no dragon, and once the game is over.
pub fn panel<'a>(
    maze: &DragonMaze,
    state: State,
    forecasts: &[Forecast],
    has_sprites: bool,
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
        Replies { maze, state, forecasts, theme }.add_to(&mut panel, has_sprites);
    } else {
        add_rules(&mut panel, maze, state, theme);
    }
    add_stuns(&mut panel, state, theme);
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

/// Such as "Dazed for 2 turns". An orb freezes every dragon alike, and one line does for them all.
fn add_stuns(panel: &mut Panel<'_>, state: State, theme: &Theme) {
    let mut last_told = None;
    for (index, dragon) in state.dragons() {
        let Some(stun) = dragon.stun() else { continue };
        let words = format!("{} for {}", capitalised(stun.name()), count(dragon.turns_to_miss(), "turn"));
        if stun == Stun::Dazed || last_told.as_ref() != Some(&words) {
            panel.text(&words, if stun == Stun::Dazed { theme.dragon(index) } else { theme.ice });
        }
        last_told = Some(words);
    }
}

/// Where "Hunter" has no room, "Hunt" reads better than "Hunte".
fn shortened(name: &str, room: usize) -> String {
    let name = if name.len() > room { name.trim_end_matches("er") } else { name };
    name.chars().take(room).collect()
}

/// The columns that the player's own move takes.
const MOVE_WIDTH: usize = 5;
/// Longer words would run into the next dragon's, and read as one phrase.
const SHARED_ROOM: usize = 8;
/// Up, down, left, right and wait.
const ROWS: [Move; 5] = [Move::ALL[0], Move::ALL[2], Move::ALL[3], Move::ALL[1], Move::Wait];

/// A table with a row for each move, always in the same place, and a column for each dragon.
struct Replies<'a> {
    maze: &'a DragonMaze,
    state: State,
    forecasts: &'a [Forecast],
    theme: &'a Theme,
}

impl Replies<'_> {
    fn add_to(&self, panel: &mut Panel<'_>, has_sprites: bool) {
        self.add_heading(panel, has_sprites);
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

    /// Each column is headed by its dragon, as the board draws it.
    fn add_heading(&self, panel: &mut Panel<'_>, has_sprites: bool) {
        let Self { maze, state, theme, .. } = *self;
        let mut pictures = vec![Line::default(); 3];
        let mut names = [Line::from(Span::styled("You", theme.dim))];
        for (place, (index, dragon)) in state.dragons().enumerate() {
            let thing = dragon_thing(maze, index, dragon, theme);
            let column = MOVE_WIDTH + place * self.column_width();
            let name = match maze.dragons().len() {
                1 => Span::styled("Then it", theme.dim),
                // Hints and news call it by its number, which no sprite shows.
                _ if has_sprites => {
                    let name = shortened(thing.name, self.column_width() - 3);
                    Span::styled(format!("{} {name}", index + 1), thing.style(theme))
                }
                _ => thing.as_text(theme),
            };
            add_column(&mut names, column, vec![name.into()]);
            add_column(&mut pictures, column, LegendEntry::of(&thing, true, theme).look);
        }
        if has_sprites && maze.dragons().len() > 1 {
            panel.optionally(|panel| pictures.into_iter().for_each(|line| panel.line(line)));
        }
        names.into_iter().for_each(|line| panel.line(line));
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
            Some(Outcome::Eaten) => row.push_span(Span::styled("you are eaten", bold(theme.bad))),
            _ => row.extend(forecast.replies.iter().map(|reply| self.reply(reply))),
        }
        row
    }

    /// In the longest words that fit.
    fn reply(&self, reply: &DragonReply) -> Span<'static> {
        let theme = self.theme;
        let arrows = reply.steps.iter().map(|way| way.arrow()).collect::<Vec<_>>().join(" ");
        let (wordings, style): (Vec<String>, Style) = match reply.deed {
            // Of two that meet, only the loser has anything unusual to report.
            Deed::Walks | Deed::Fights | Deed::Eats => {
                (vec![format!("goes {arrows}"), arrows], bold(theme.dragon(reply.dragon)))
            }
            Deed::IsDrivenOff => (vec!["is gone".into(), "gone".into()], bold(theme.gold)),
            Deed::Smashes => (vec![format!("{arrows} smashes wall"), "smash".into()], bold(theme.gold)),
            Deed::SwapsGates => (vec![format!("{arrows} swaps gates"), "plate".into()], bold(theme.gold)),
            Deed::Misses(stun) => {
                (vec![format!("is {}", stun.name()), stun.name().into(), "still".into()], theme.ice.into())
            }
            Deed::IsStuck => (vec!["is stuck".into(), "stuck".into()], theme.dim.into()),
            Deed::IsTooLate => (Vec::new(), Style::new()),
        };
        let width = self.column_width();
        let room = if self.state.dragons().count() == 1 { width } else { width.min(SHARED_ROOM) };
        let text = wordings.into_iter().find(|text| text.chars().count() < room).unwrap_or_default();
        Span::styled(format!("{text:width$}"), style)
    }
}
