//! The dungeon's board and panels.

use ratatui::text::Span;

use crate::game::{Move, Playthrough, Position};
use crate::maze::{Cell, Direction};
use crate::modes::dungeon::pieces::{BRIDGE, END, GEMS, OIL, START, THIEF, WRAP};
use crate::modes::dungeon::{self, Dungeon, Event, Gem, Gems, Lit, Passage, Reach, State, ThiefPlan, Tool};
use crate::modes::english::count;
use crate::session::SolvedLevel;
use crate::tui::boards::board::{Actor, Board, Effect, Flight, Floor, Forecast, Ground, Mark, MarkKind, Way};
use crate::tui::boards::scene::{Links, Step};
use crate::tui::boards::{Scene, Thing};
use crate::tui::widgets::panel::{is_first_level, labelled, par_spans};
use crate::tui::widgets::sprite::Sprite;
use crate::tui::widgets::{Panel, Theme, bold};

/// In the overview of a larger dungeon, gems would hide the passages.
const MOST_CELLS_FOR_LANDMARKS: usize = 1024;
/// How many of the piles ahead of the thief his panel lists. More would leave a legend of glyphs no room.
const PILES_LISTED: usize = 2;

pub struct DungeonBoard<'a> {
    playthrough: &'a Playthrough<Dungeon>,
    dungeon: &'a Dungeon,
    position: Position<'a, State>,
    /// What the last move caused.
    events: Vec<Event>,
    thief_plan: Option<ThiefPlan>,
    reach: Reach<'a>,
    lit: Lit,
}

impl<'a> DungeonBoard<'a> {
    pub fn new(playthrough: &'a Playthrough<Dungeon>, turn: usize) -> Self {
        let dungeon = playthrough.level();
        let position = playthrough.position(turn);
        let reach = Reach::of(dungeon, position.state);
        let events = playthrough.events(turn);
        Self {
            playthrough,
            dungeon,
            position,
            events,
            thief_plan: ThiefPlan::of(playthrough, turn),
            lit: reach.lit(),
            reach,
        }
    }

    fn turn(&self) -> usize {
        self.position.turn as usize
    }
}

fn gem_sprite(gem: Gem) -> &'static str {
    match gem {
        Gem::Diamond => "diamond",
        Gem::Sapphire => "sapphire",
        Gem::Ruby => "ruby",
    }
}

/// One of each kind that it has, the most precious first, and what they are all worth.
fn hoard(gems: Gems) -> Thing {
    let kinds: Vec<Gem> =
        [Gem::Diamond, Gem::Ruby, Gem::Sapphire].into_iter().filter(|&gem| gems.count(gem) > 0).collect();
    let name = if let [only] = kinds[..] { only.plural() } else { GEMS.label };
    let sprites = kinds.into_iter().map(|gem| Sprite::named(gem_sprite(gem))).collect();
    Thing { sprites, number: gems.worth().to_string(), ..Thing::new("diamond", name) }
}

pub fn thing_of(tool: Tool) -> Thing {
    match tool {
        Tool::Passage(Passage::Open) => Thing::new("floor", ""),
        Tool::Passage(Passage::Rock) => Thing::new("wall", ""),
        Tool::Passage(Passage::Bridge) => Thing::of(&BRIDGE),
        Tool::Mark(dungeon::Mark::Start) => Thing::of(&START),
        Tool::Mark(dungeon::Mark::End) => Thing::of(&END),
        Tool::Mark(dungeon::Mark::Thief) => Thing::of(&THIEF),
        Tool::Gem(gem) => Thing::new(gem_sprite(gem), gem.plural()),
        Tool::Oil => Thing::of(&OIL),
    }
}

impl Board for DungeonBoard<'_> {
    fn ground(&self) -> Ground {
        Ground::Caves
    }

    fn floor(&self, cell: Cell) -> Floor {
        if self.dungeon.is_tunnel(cell) { Floor::Tunnel } else { Floor::Open }
    }

    fn thing_on(&self, cell: Cell, scene: &Scene<'_>) -> Option<Thing> {
        let course = self.dungeon.course();
        let gems =
            (self.dungeon.treasure_left(self.position, cell) > 0).then(|| hoard(self.dungeon.treasure(cell)));
        let oil = self.position.state.oil_at(self.dungeon, cell);
        let number = gems.as_ref().map(|gems| gems.number.clone()).unwrap_or_default();
        Some(match (gems, oil) {
            _ if course.is_goal(cell) => Thing { number, ..Thing::of(&END) },
            (Some(gems), Some(oil)) => {
                let sprites = [gems.sprites[0], Sprite::named(OIL.id)].into_iter().collect();
                Thing { sprites, number: format!("{number}+{oil}"), ..Thing::of(&OIL) }
            }
            (Some(gems), None) if scene.is_in_play && !self.lit.contains(cell) => {
                Thing { name: "Too far", is_faint: true, number: number + "×", ..gems }
            }
            (Some(gems), None) => gems,
            (None, Some(oil)) => {
                Thing { number: format!("+{oil}"), text: Some(format!("!{oil}")), ..Thing::of(&OIL) }
            }
            (None, None) => return (cell == course.start).then(|| Thing::of(&START)),
        })
    }

    fn thing_across(&self, cell: Cell, way: Direction) -> Option<Thing> {
        let course = self.dungeon.course();
        let wraps = course.maze.step(cell, way).is_some() && course.grid().beside(cell, way).is_none();
        let thing = match self.dungeon.is_bridge(cell, way) {
            true if self.position.state.has_fallen(self.dungeon, cell, way) => {
                Thing::new("fallen-bridge", "Fallen")
            }
            true => Thing::of(&BRIDGE),
            false => wraps.then(|| Thing::of(&WRAP))?,
        };
        // Either end gives a bridge, and it is drawn once.
        (wraps || matches!(way, Direction::East | Direction::South)).then(|| thing.facing(way))
    }

    fn actors(&self, _: &Theme) -> Vec<Actor> {
        let before = self.playthrough.position(self.turn().saturating_sub(1)).state.thief;
        let goes_west = self.thief_plan.as_ref().and_then(ThiefPlan::next_way) == Some(Direction::West);
        let thing = Thing::of(&THIEF).facing(if goes_west { Direction::West } else { Direction::East });
        let steps =
            before.zip(self.position.state.thief).map(|(before, now)| vec![before.cell(), now.cell()]);
        Vec::from_iter(steps.map(|steps| Actor { thing, steps }))
    }

    /// The thief's way has an arrow at each step until he first turns back, and is only dotted after that.
    fn forecast(&self, _: &Scene<'_>, theme: &Theme) -> Forecast {
        let Some(ThiefPlan { steps, .. }) = &self.thief_plan else { return Forecast::default() };
        let turns_back =
            |&index: &usize| steps[..index].iter().any(|earlier| earlier.from == steps[index].to);
        let onward = (0..steps.len()).find(turns_back).unwrap_or(steps.len());
        let arrows =
            steps[..onward].iter().map(|step| Mark::arrow(step.to, step.way, "His way", theme.ghost));
        let links = Links::new(steps[onward..].iter().map(|step| Step {
            from: step.from,
            direction: step.way,
            to: step.to,
        }));
        Forecast {
            way: Some(Way::new(links, "Later", theme.tint(theme.ghost, 0.45), true)),
            marks: arrows.map(|arrow| Mark { kind: MarkKind::Signpost, ..arrow }).collect(),
        }
    }

    fn effects(&self, scene: &Scene<'_>, theme: &Theme) -> Vec<Effect> {
        let player = scene.player;
        let effect = |&event| {
            Some(match event {
                Event::TookGems { worth } => {
                    Effect::taking(player, format!("+{worth}"), hoard(self.dungeon.treasure(player)), theme)
                }
                Event::TookOil { oil } => {
                    Effect::taking(player, format!("Torch +{oil}"), Thing::of(&OIL), theme)
                }
                Event::BridgeFell { .. } => Effect::burst(scene.came_from, "It falls!", theme.blue, 0.6),
                Event::CaughtThief { sack } => {
                    Effect::burst(player, format!("Caught! +{sack}"), theme.gold, 1.5)
                        .with_flight(Thing::new("sack", ""), Flight::ToTheCounter)
                }
                Event::ThiefStole { cave, worth } => {
                    Effect::burst(cave, format!("Steals {worth}"), theme.bad, 0.3)
                }
                Event::ThiefLeft { cell, .. } => Effect::burst(cell, "He gets away!", theme.bad, 0.0)
                    .with_flight(Thing::of(&THIEF), Flight::Away),
                Event::ThiefStepped { .. } => return None,
            })
        };
        self.events.iter().filter_map(effect).collect()
    }

    fn landmarks(&self) -> Vec<Cell> {
        let area = self.dungeon.course().grid().area();
        (0..area).take_while(|_| area <= MOST_CELLS_FOR_LANDMARKS).collect()
    }

    fn panels<'a>(&self, solved: &SolvedLevel, _: bool, theme: &'a Theme) -> Vec<Panel<'a>> {
        [self.expedition(solved, theme), self.whereabouts(theme)]
            .into_iter()
            .chain(self.thief(theme))
            .collect()
    }
}

/// The panels.
impl DungeonBoard<'_> {
    /// The haul, the torch, the way to End and the moves.
    fn expedition<'a>(&self, solved: &SolvedLevel, theme: &'a Theme) -> Panel<'a> {
        let State { haul, light, .. } = self.position.state;
        let mut panel = Panel::new("Expedition", theme);
        if let Some(best) = solved.best().filter(|best| best.score > 0) {
            let best = labelled(solved.verdict.best_label(), best.score, theme.good, theme);
            panel.spread(labelled("Haul", haul, theme.player, theme), best);
        }
        if let Some((light, torch)) = light.zip(self.dungeon.torch) {
            panel.countdown("Torch", light, torch.max(light));
        }
        if light.is_some() || !self.reach.includes_end() {
            let steps = self.reach.steps_to_end().map_or("none".to_owned(), |steps| steps.to_string());
            panel.fact("Steps to End", steps, if self.reach.includes_end() { theme.ink } else { theme.bad });
        }
        if !is_first_level(solved) {
            panel.spread(labelled("Moves", self.turn(), theme.ink, theme), par_spans(solved, theme));
        }
        panel
    }

    /// Where the player is, the gems that were found there and in all, and the ways on.
    fn whereabouts<'a>(&self, theme: &'a Theme) -> Panel<'a> {
        let player = self.position.state.player;
        let kind = if self.dungeon.is_tunnel(player) { "Tunnel" } else { "Cave" };
        let mut panel = Panel::new(format!("{kind} at {}", self.dungeon.course().grid().spot(player)), theme);
        let (found, carried) = dungeon::gems_after(self.playthrough, self.turn());
        panel.spread(Vec::new(), vec![Span::styled("Here Yours", theme.dim)]);
        for gem in Gem::ALL {
            let glyph = thing_of(Tool::Gem(gem)).as_text(theme);
            let number = |gems: Gems, width: usize| {
                let style = if gems.count(gem) > 0 { bold(theme.ink) } else { theme.dim.into() };
                Span::styled(format!(" {:>width$}", gems.count(gem)), style)
            };
            let name = Span::styled(format!(" {}", gem.plural()), theme.dim);
            panel.spread(vec![glyph, name], vec![number(found, 1), number(carried, 5)]);
        }
        let ways = [Direction::West, Direction::North, Direction::South, Direction::East].into_iter();
        let open = ways.filter(|&way| self.playthrough.allows(self.turn(), Move::Step(way)));
        panel.fact("Next moves", open.map(Direction::arrow).collect::<Vec<_>>().join(" "), theme.player);
        panel
    }

    /// His sack, and what he will do when. `None` unless he is in the game.
    fn thief<'a>(&self, theme: &'a Theme) -> Option<Panel<'a>> {
        let (thief, plan) = self.position.state.thief.zip(self.thief_plan.as_ref())?;
        let mut panel = Panel::new(format!("Thief · Sack {}", thief.sack), theme);
        let mut piles = Vec::new();
        for (moves, step) in (1_usize..).zip(&plan.steps) {
            let worth = self.dungeon.treasure_left(self.position, step.to);
            let is_first_visit = || plan.steps[..moves - 1].iter().all(|earlier| earlier.to != step.to);
            if piles.len() < PILES_LISTED && worth > 0 && is_first_visit() {
                piles.push((worth, moves));
            }
        }
        for (worth, moves) in piles {
            panel.optionally(|panel| {
                panel.fact(&format!("Takes {worth} in"), count(moves, "move"), theme.bad)
            });
        }
        panel.fact("Leaves in", count(plan.leaves_in(), "move"), theme.bad);
        for &(players_step, step) in &plan.exceptions {
            panel.text(&exception(players_step, step), theme.ink);
        }
        Some(panel)
    }
}

/// What the thief does instead, if the player's step takes the gems that he is after.
fn exception(players_step: Direction, thiefs_step: Option<Direction>) -> String {
    let deed = match thiefs_step {
        Some(way) => format!("turns {}", way.name().to_lowercase()),
        None => "leaves at once".to_owned(),
    };
    format!("Take the gems {} now, and he {deed}.", players_step.arrow())
}
