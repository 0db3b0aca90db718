//! A route finder at work, beside its call stack or frontier and the other two finders.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::reasoning;
use super::show::{Cue, Moment, Show};
use crate::maze::Direction;
use crate::maze::route::{Estimate, Finder, Trace};
use crate::modes::english::count;
use crate::modes::{Level, Mode, Puzzle};
use crate::session::Source;
use crate::tui::boards::games::view_of_search;
use crate::tui::boards::layout::{BoardLayout, heading};
use crate::tui::input::{Action, Binding, keys};
use crate::tui::screen::{Help, Next};
use crate::tui::screens::play;
use crate::tui::widgets::panel::TEXT_WIDTH;
use crate::tui::widgets::{Painter, Panel, Theme, bold, cycled};

/// How it came to be watched, which decides where it leads.
pub(super) enum Occasion {
    Alone,
    InAGame,
    /// The robot's own mazes, and which of them this is.
    Lesson(Vec<Level>, usize),
}

pub struct Search {
    level: Level,
    /// The one on screen.
    finder: Finder,
    occasion: Occasion,
    /// In the order of [`Finder::ALL`].
    traces: [Trace; 3],
    estimate: Estimate,
}

impl Search {
    pub(super) fn record(level: Level, finder: Finder, occasion: Occasion) -> Self {
        let puzzle = &level.puzzle;
        let traces =
            Finder::ALL.map(|finder| Trace::record(finder, puzzle.course(), |cell| puzzle.worth(cell)));
        let estimate = Estimate::new(puzzle.course());
        Self { level, finder, occasion, traces, estimate }
    }

    pub(super) fn of_lesson(mazes: Vec<Level>, index: usize) -> Self {
        Self::record(mazes[index].clone(), Finder::Robot, Occasion::Lesson(mazes, index))
    }

    fn trace(&self) -> &Trace {
        &self.traces[self.finder as usize]
    }
}

impl Show for Search {
    fn level(&self) -> &Level {
        &self.level
    }

    fn last(&self) -> usize {
        self.trace().moments().len() - 1
    }

    fn help(&self) -> Help {
        Help::new("Solvers", include_str!("../../../../assets/help/solvers.txt"))
    }

    fn bindings(&self, _: usize) -> Vec<Binding> {
        let next_solver = keys::SWITCH.to("next solver");
        match &self.occasion {
            Occasion::Alone => vec![next_solver, keys::CHOOSE.to("play it")],
            Occasion::InAGame => vec![next_solver, keys::CHOOSE.to("your game")],
            Occasion::Lesson(mazes, index) => {
                let enter = keys::CHOOSE.to(if index + 1 < mazes.len() { "next maze" } else { "finish" });
                let previous = (*index > 0).then_some(keys::PREVIOUS_MAZE);
                [enter].into_iter().chain(previous).chain([keys::TRY_MAZE, next_solver]).collect()
            }
        }
    }

    fn act(&mut self, action: Action, _: usize) -> Cue {
        let play_it = || play::open(Source::Level(self.level.clone()));
        match (action, &self.occasion) {
            (Action::Switch, _) => self.finder = cycled(&Finder::ALL, &self.finder, Direction::East),
            // The lesson waits under the game.
            (Action::TryMaze, _) => return Cue::Go(play_it()),
            (Action::PreviousMaze, Occasion::Lesson(mazes, index)) => {
                *self = Self::of_lesson(mazes.clone(), index.saturating_sub(1));
            }
            (_, Occasion::Lesson(mazes, index)) if index + 1 < mazes.len() => {
                *self = Self::of_lesson(mazes.clone(), index + 1);
            }
            (_, Occasion::Lesson(..) | Occasion::InAGame) => return Cue::Go(Next::Back),
            (_, Occasion::Alone) => return Cue::Go(play_it().instead()),
        }
        Cue::PlayAgain
    }

    fn draw(&self, painter: &mut Painter<'_>, area: Rect, moment: Moment) -> Rect {
        let Moment { at, shows_other_view, .. } = moment;
        let theme = painter.theme;
        let unplayed = self.level.puzzle.start();
        let mut view = view_of_search(&unplayed, self.trace(), at);
        view.scene.has_rulers = true;
        let title = match &self.occasion {
            Occasion::Lesson(mazes, index) => {
                format!("Watch the robot · Maze #{} of {}", index + 1, mazes.len())
            }
            Occasion::Alone | Occasion::InAGame => heading(&self.level),
        };
        let layout = BoardLayout::new(area, &view, theme);
        let is_usually_overview = !view.fits(layout.room(), theme);
        let is_overview = is_usually_overview != shows_other_view;
        layout.draw_board(painter, &title, &view, is_overview);

        let mut legend = view.legend(layout.room(), is_overview, theme);
        match self.finder {
            Finder::Bfs if !is_overview => legend.text("Each has its distance.", theme.dim),
            Finder::Astar if !is_overview => legend.text("The number is g + h.", theme.dim),
            _ => {}
        }
        let mut panels = vec![progress(self, at, theme), comparison(self, theme), legend];
        if self.finder == Finder::Robot {
            let used: u16 = panels.iter().map(Panel::height).sum();
            panels.insert(2, call_stack(self, at, layout.side.height.saturating_sub(used + 2), theme));
        }
        let (text, style) = narration(self, at, theme);
        let foot = layout.draw_panels_and_keys(painter, panels);
        painter.caption(foot, &text, style);
        layout.board
    }

    fn leaves_help_to_the_game(&self) -> bool {
        matches!(self.occasion, Occasion::InAGame)
    }

    fn finder(&self) -> Option<Finder> {
        Some(self.finder)
    }
}

fn progress<'a>(search: &Search, at: usize, theme: &'a Theme) -> Panel<'a> {
    let trace = search.trace();
    let moment = trace.moments()[at];
    let here = trace.stack(at).next();
    let mut panel = Panel::new(trace.finder.title(), theme);
    panel.fact("Cells visited", moment.visited, theme.ink);
    match trace.finder {
        Finder::Robot => {
            panel.fact("Recursion depth", here.map_or(0, |cell| trace.depth(cell)), theme.player)
        }
        Finder::Bfs => {
            panel.fact("Frontier", moment.frontier, theme.gold);
            panel.fact("Distance", trace.distance(moment.cell()), theme.player);
        }
        Finder::Astar => {
            let walked = trace.distance(moment.cell());
            let to_go = search.estimate.from(moment.cell());
            panel.fact("Frontier", moment.frontier, theme.gold);
            panel.fact("g, steps so far", walked, theme.player);
            panel.fact("h, least to go", to_go, theme.player);
            panel.fact("g + h", walked + to_go, theme.ink);
        }
    }
    if search.level.puzzle.sum_of_piles().is_some() {
        panel.fact("Running total", here.map_or(0, |cell| trace.total(cell)), theme.gold);
    }
    panel
}

fn comparison<'a>(search: &Search, theme: &'a Theme) -> Panel<'a> {
    let mut panel = Panel::new("Solvers", theme);
    if search.level.puzzle.sum_of_piles().is_none() {
        panel.text("They see only walls.", theme.dim);
    }
    panel.line(Span::styled(format!("{:>15}{:>7}", "Visited", "Path"), theme.dim));
    for trace in &search.traces {
        let name = match trace.finder {
            Finder::Robot => "Robot",
            Finder::Bfs => "BFS",
            Finder::Astar => "A*",
        };
        let length = trace.route.as_ref().map_or("none".to_owned(), |route| route.len().to_string());
        let is_shown = trace.finder == search.finder;
        let (cursor, style) = if is_shown { ('▸', bold(theme.accent)) } else { (' ', theme.ink.into()) };
        panel.line(Span::styled(format!("{cursor} {name:5}{:>8}{length:>7}", trace.visited()), style));
    }
    panel
}

fn call_stack<'a>(search: &Search, at: usize, rows: u16, theme: &'a Theme) -> Panel<'a> {
    let trace = search.trace();
    let grid = search.level.puzzle.course().grid();
    let mut panel = Panel::new("Call stack", theme);
    if trace.stack(at).next().is_none() {
        panel.text("Every call returned.", theme.dim);
    }
    for (row, cell) in (1..=rows).zip(trace.stack(at)) {
        let depth = trace.depth(cell);
        if row == rows && depth > 1 {
            panel.text(&format!("… and {depth} more"), theme.dim);
            break;
        }
        let style = if row == 1 { bold(theme.player) } else { theme.ink.into() };
        let call = Span::styled(format!("explore({})", grid.spot(cell)), style);
        let depth = Span::styled(depth.to_string(), theme.dim);
        // A call has one row, so in a huge maze its depth gives way.
        if call.width() + depth.width() < TEXT_WIDTH.into() {
            panel.spread(vec![call], vec![depth]);
        } else {
            panel.line(call);
        }
    }
    panel
}

fn narration(search: &Search, at: usize, theme: &Theme) -> (String, Style) {
    let trace = search.trace();
    let grid = search.level.puzzle.course().grid();
    let moment = trace.moments()[at];
    let spot = grid.spot(moment.cell());
    if at + 1 < trace.moments().len() {
        let text = match trace.finder {
            Finder::Robot => reasoning::next_step(&search.level.puzzle, trace, at),
            Finder::Bfs => format!("It enters {spot}, the cell that has waited longest in the frontier."),
            Finder::Astar => format!("It enters {spot}, the frontier cell with the least g + h."),
        };
        return (text, theme.ink.into());
    }
    let Some(route) = &trace.route else {
        return (
            "There is no path: every cell that can be reached has been tried.".to_owned(),
            bold(theme.bad),
        );
    };
    let mode = search.level.mode();
    let haul = match trace.total(moment.cell()) {
        0 => None,
        // The trace only adds piles up, which is not how a robot or a doubler counts.
        _ if matches!(&search.level.puzzle, Puzzle::Coin(maze) if !maze.is_a_sum()) => None,
        total => mode.words().score(total),
    };
    let steps = count(route.len() as u64, "step");
    let goal = if mode == Mode::Coin { "destination" } else { "goal" };
    let text = match (trace.finder, haul) {
        (Finder::Robot, Some(haul)) => format!("This is the {goal}, so it stops. Its path collects {haul}."),
        (Finder::Robot, None) => format!("This is the {goal}, so it stops. Found a path of {steps}."),
        (_, Some(haul)) => format!("Found a path of {steps}, which collects {haul}."),
        (_, None) => format!("Found a path of {steps}."),
    };
    (text, bold(theme.good))
}
