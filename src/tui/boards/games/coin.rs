//! The coin maze's board and panel.

use crate::game::{Playthrough, Position};
use crate::maze::{Cell, Direction};
use crate::modes::coin::{CoinMaze, Event, Metal, Reach, Robot, RobotsWay, Square, State};
use crate::modes::english::count;
use crate::session::SolvedLevel;
use crate::tui::boards::board::{Actor, Board, Effect, Flight, Floor, Forecast, Ground, Mark, MarkKind, Way};
use crate::tui::boards::scene::Links;
use crate::tui::boards::{Scene, Thing};
use crate::tui::widgets::panel::is_first_level;
use crate::tui::widgets::{Panel, Theme};

pub struct CoinBoard<'a> {
    maze: &'a CoinMaze,
    position: Position<'a, State>,
    /// What the last move caused.
    events: Vec<Event>,
    reach: Reach,
    robot: RobotsWay,
    /// `None` if every pile is of a metal.
    richest_pile: Option<u32>,
}

impl<'a> CoinBoard<'a> {
    pub fn new(playthrough: &'a Playthrough<CoinMaze>, turn: usize) -> Self {
        let maze = playthrough.level();
        let position = playthrough.position(turn);
        let reach = Reach::of(maze, position);
        let robot = RobotsWay::of(maze, position);
        let piles = (0..maze.course().grid().area()).map(|cell| maze.worth(cell));
        let richest_pile = piles.max().filter(|_| !maze.is_all_metals());
        Self { maze, position, robot, events: playthrough.events(turn), reach, richest_pile }
    }

    /// Where piles are of any size, those up to a third of the richest look like copper, and so on.
    fn thing_at(&self, cell: Cell) -> Thing {
        thing_of(self.maze.square(cell), |coins| match self.richest_pile {
            Some(richest) => Metal::ALL[((3 * u32::from(coins) - 1) / richest) as usize],
            None => Metal::of_pile(coins).unwrap_or(Metal::Copper),
        })
    }

    fn robots_thing(&self) -> Option<Thing> {
        self.maze.robot().map(|(_, robot)| Thing::of(robot.piece()))
    }
}

/// `metal_of` says what a pile looks like.
pub fn thing_of(square: Square, metal_of: impl Fn(u8) -> Metal) -> Thing {
    let piece = square.piece();
    let (sprite, number) = match square {
        Square::Pile(coins) => match metal_of(coins) {
            Metal::Copper => ("copper", coins.to_string()),
            Metal::Silver => ("silver", coins.to_string()),
            Metal::Gold => ("gold", coins.to_string()),
        },
        Square::Doubler => (piece.id, piece.letter.to_owned()),
        _ => return Thing::of(piece),
    };
    Thing {
        text: Some(number.clone()),
        number,
        needs_naming: piece.is_introduced,
        ..Thing::new(sprite, piece.label)
    }
}

impl Board for CoinBoard<'_> {
    fn ground(&self) -> Ground {
        Ground::Numbers
    }

    fn floor(&self, cell: Cell) -> Floor {
        if self.maze.square(cell) == Square::Block { Floor::Wall } else { Floor::Open }
    }

    fn thing_on(&self, cell: Cell, scene: &Scene<'_>) -> Option<Thing> {
        let square = self.maze.square(cell);
        let thing = self.thing_at(cell);
        match square {
            Square::Block | Square::Empty | Square::Robot(_) => None,
            Square::Pile(_) | Square::Doubler if scene.path.contains(cell) || self.robot.has_used(cell) => {
                None
            }
            Square::Pile(coins) if scene.is_in_play && !self.reach.contains(cell) => {
                let number = format!("{coins}×");
                Some(Thing { name: "Cut off", is_faint: true, text: Some(number.clone()), number, ..thing })
            }
            _ => Some(thing),
        }
    }

    /// One that is cornered stays where it is, and one that is home has gone.
    fn actors(&self, _: &Theme) -> Vec<Actor> {
        let RobotsWay { behind, ahead, ends_at_home, .. } = &self.robot;
        let is_running = self.position.state.robot.is_some();
        let Some(thing) = self.robots_thing().filter(|_| is_running || !ends_at_home) else {
            return Vec::new();
        };
        let has_stepped = self.events.iter().any(|event| matches!(event, Event::RobotEntered { .. }));
        let steps = behind[behind.len() - 1 - usize::from(has_stepped)..].to_vec();
        let goes_west = ahead.first().is_some_and(|&next| next + 1 == behind[behind.len() - 1]);
        let facing = if goes_west { Direction::West } else { Direction::East };
        vec![Actor { thing: Thing { is_faint: !is_running, ..thing.facing(facing) }, steps }]
    }

    fn tracks(&self, theme: &Theme) -> Option<Way> {
        let colour = theme.tint(self.robots_thing()?.own_colour(theme), 0.6);
        let is_home = self.position.state.robot.is_none() && self.robot.ends_at_home;
        let cells =
            Vec::from_iter(self.robot.behind.iter().copied().chain(is_home.then(|| self.maze.destination())));
        Some(Way::new(Links::through(&self.maze.course().maze, &cells), "Its path", colour, false))
    }

    /// Its way is dotted, and ends in an arrow into the goal or a cross where it would be cornered.
    fn forecast(&self, _: &Scene<'_>, theme: &Theme) -> Forecast {
        let Some((running, thing)) = self.position.state.robot.zip(self.robots_thing()) else {
            return Forecast::default();
        };
        let (maze, colour) = (&self.maze.course().maze, thing.own_colour(theme));
        let cells = [&[running.cell], &self.robot.ahead[..]].concat();
        let last = cells[cells.len() - 1];
        let way_in = cells.iter().nth_back(1).and_then(|&before| maze.way_between(before, last));
        let end = match way_in.filter(|_| self.robot.ends_at_home) {
            Some(way) => Mark::arrow(last, way, "Home", colour),
            None => Mark {
                cell: last,
                look: Thing::new("danger", "Cornered").coloured(colour),
                kind: MarkKind::Sign,
            },
        };
        Forecast {
            way: Some(Way::new(Links::through(maze, &cells), "Its way", colour, true)),
            marks: vec![end],
        }
    }

    fn effects(&self, scene: &Scene<'_>, theme: &Theme) -> Vec<Effect> {
        let player = scene.player;
        let effect = |&event| {
            Some(match event {
                Event::Collected(coins) => {
                    Effect::taking(player, format!("+{coins}"), self.thing_at(player), theme)
                }
                Event::Doubled(_) => Effect::burst(player, "Doubled!", theme.gold, 1.0),
                Event::RobotEntered { .. } => return None,
                Event::RobotStopped { cell, is_home, bag, pays } => {
                    let stop = if is_home { "Home" } else { "Cornered" };
                    if pays {
                        Effect::burst(cell, format!("{stop}! +{bag}"), theme.gold, 1.0)
                            .with_flight(Thing::new("sack", ""), Flight::ToTheCounter)
                    } else {
                        Effect::burst(cell, format!("{stop}: {bag} lost"), theme.bad, 0.0)
                            .with_flight(Thing::new("sack", ""), Flight::Away)
                    }
                }
            })
        };
        self.events.iter().filter_map(effect).collect()
    }

    /// The player's coins beside the best, and the steps taken.
    fn panels<'a>(&self, solved: &SolvedLevel, _: bool, theme: &'a Theme) -> Vec<Panel<'a>> {
        let Position { state, turn, .. } = self.position;
        let full = solved.best().map_or(0, |best| best.score).max(state.coins);
        let mut panel = Panel::new("Coins", theme);
        panel.gauge("You", state.coins, full, theme.player);
        if let Some(robot) = solved.rival() {
            panel.gauge("Robot", robot, full, theme.ghost);
        }
        if let Some(best) = solved.best() {
            let label = if solved.verdict.is_proven() { "Best" } else { "Best found" };
            panel.gauge(label, best.score, full, theme.good);
            let within_reach = self.maze.all_coins() - self.reach.cut_off;
            match within_reach.checked_sub(best.score) {
                _ if !self.maze.is_a_sum() => {}
                None => {
                    panel.text(&format!("Too many cut off for the best: {}", self.reach.cut_off), theme.bad)
                }
                Some(_) if is_first_level(solved) => {}
                Some(spare) => panel.fact("Coins to spare", spare, theme.ink),
            }
        }
        if turn > 0 || !is_first_level(solved) {
            panel.fact("Steps", turn, theme.ink);
        }
        [panel].into_iter().chain(self.robots_panel(theme)).collect()
    }
}

impl CoinBoard<'_> {
    /// Its bag, and how it would end if the player stayed put. `None` unless it is running.
    fn robots_panel<'a>(&self, theme: &'a Theme) -> Option<Panel<'a>> {
        let (running, (_, robot)) = self.position.state.robot.zip(self.maze.robot())?;
        let mut panel = Panel::new(format!("{} · Bag {}", robot.piece().label, running.bag), theme);
        let aim = if robot == Robot::Helper { "Get it home first." } else { "Corner it." };
        panel.optionally(|panel| panel.text(aim, theme.ink));
        panel.text("On this way:", theme.dim);
        let is_home = self.robot.ends_at_home;
        let (fate, colour) =
            if robot.pays(is_home) { ("You get", theme.good) } else { ("You lose", theme.bad) };
        panel.fact(
            if is_home { "Home in" } else { "Cornered in" },
            count(self.robot.turns_left(), "move"),
            colour,
        );
        panel.fact(fate, running.bag + self.robot.coins_ahead(self.maze), colour);
        Some(panel)
    }
}
