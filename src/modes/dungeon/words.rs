//! All that the dungeon says: of itself, of a move, and of a position in sentences.

use std::sync::LazyLock;

use super::idea::crux;
use super::joins::{Join, caves_in_reach};
use super::level::Dungeon;
use super::pieces::{self, BRIDGE, END, GEMS, OIL, START, THIEF, TORCH, WRAP};
use super::reach::Reach;
use super::thief_plan::ThiefPlan;
use super::turn::{Event, State};
use crate::game::{Move, Obstacle, Playthrough, Position, Tally};
use crate::maze::{Cell, Course, Direction};
use crate::modes::common::description::{Description, MOST_LISTED, each_way, locate, offset, ways_on};
use crate::modes::common::english::{capitalised, count, listed};
use crate::modes::common::idea::Idea;
use crate::modes::common::narration::{Narration, News};
use crate::modes::common::outcome::Outcome;
use crate::modes::common::piece::{Piece, by_letter, help_with};
use crate::modes::common::words::{Features, Words, move_name};

pub const FEATURES: Features =
    Features { can_wait: false, has_corridors: true, can_walk_out: false, is_one_path: false };

pub struct DungeonWords;

impl Words for DungeonWords {
    fn blurb(&self) -> &'static str {
        "Caves and tunnels, with more treasure than your torch has light for."
    }

    fn difficulty_blurbs(&self) -> [&'static str; 3] {
        [
            "No torch: take everything, in the fewest moves.",
            "The torch will not last for every cave.",
            "A short torch, and passages that wrap round the edges.",
        ]
    }

    fn help(&self) -> &'static str {
        static HELP: LazyLock<String> =
            LazyLock::new(|| help_with(include_str!("../../../assets/help/dungeon.txt"), &pieces::ALL));
        &HELP
    }

    fn turn(&self) -> &'static str {
        "move"
    }

    fn score(&self, score: u32) -> Option<String> {
        Some(format!("{score} in treasure"))
    }

    fn short_result(&self, tally: Tally) -> String {
        format!("{} in {}", tally.score, count(tally.moves, "move"))
    }

    fn won(&self) -> &'static str {
        "Reached the End"
    }

    // The best route is the richest and not the quickest, so its length would only puzzle.
    fn missed_win(&self, _: u32) -> String {
        "kept End in reach".to_owned()
    }

    fn out_of_time(&self) -> &'static str {
        "Torch went out"
    }

    fn obstacle(&self, _: Obstacle) -> &'static str {
        "no passage leads to End"
    }
}

impl Narration for Dungeon {
    fn instructions(&self, best: Tally) -> String {
        let present = self.kinds_of_piece();
        match [&THIEF, &BRIDGE, &OIL].into_iter().find(|piece| present.contains(piece)) {
            _ if best.score == 0 => "Reach the End in as few moves as you can.".to_owned(),
            Some(piece) => format!("Gather gems, then reach the End. {}", piece.gist()),
            None => "Gather all the treasure that you can. Go to the End last.".to_owned(),
        }
    }

    fn outcome(state: State) -> Option<Outcome> {
        state.outcome
    }

    fn news(&self, event: Event) -> Option<News> {
        Some(match event {
            Event::TookGems { worth } => News::notable(format!("You take gems worth {worth}.")),
            Event::TookOil { oil } => News::notable(format!("The oil adds {}.", count(oil, "move"))),
            Event::BridgeFell { .. } => News::unwelcome("The bridge falls behind you."),
            Event::CaughtThief { sack: 0 } => News::notable("You catch the thief, with his sack empty."),
            Event::CaughtThief { sack } => {
                News::notable(format!("You catch the thief, and his {sack} is yours!"))
            }
            Event::ThiefStole { worth, .. } => News::unwelcome(format!("The thief takes {worth}.")),
            Event::ThiefLeft { sack, .. } => News::unwelcome(format!("The thief gets away with {sack}.")),
            Event::ThiefStepped { .. } => return None,
        })
    }

    fn warning(&self, position: Position<'_, State>) -> Option<&'static str> {
        let reach = Reach::of(self, position.state);
        match reach.steps_to_end() {
            None => Some("End is out of reach: no passage leads there."),
            Some(_) if !reach.includes_end() => Some("End is out of reach: the torch will not last."),
            Some(_) => None,
        }
    }

    fn idea(route: &Playthrough<Self>, from: usize, _: bool) -> Option<Idea> {
        crux(route, from)
    }
}

impl Description for Dungeon {
    fn kinds_of_piece(&self) -> Vec<&'static Piece> {
        let wraps = Direction::ALL.into_iter().any(|way| self.course().maze.wraps(way));
        let mut present = vec![&START, &END];
        present.extend(self.has_treasure().then_some(&GEMS));
        present.extend(wraps.then_some(&WRAP));
        present.extend(self.torch.map(|_| &TORCH));
        present.extend(self.pieces().thief.map(|_| &THIEF));
        present.extend(self.pieces().flasks.first().map(|_| &OIL));
        present.extend(self.pieces().bridges.first().map(|_| &BRIDGE));
        present
    }

    fn task(&self) -> String {
        let aim = if self.has_treasure() { "Carry as much treasure as you can" } else { "Find the way" };
        let lasts = |torch| format!(" before the torch goes out, in {}", count(torch, "move"));
        format!("{aim} from S to E{}.", self.torch.map(lasts).unwrap_or_default())
    }

    fn map_key(&self) -> String {
        let bridges = if self.pieces().bridges.is_empty() { "" } else { "; look lists the bridges" };
        format!("@ you, {}{bridges}. {}", by_letter(self.kinds_of_piece()), WRAP.rule)
    }

    fn moves_left(&self, position: Position<'_, State>) -> Option<u32> {
        position.state.light
    }

    fn used_up(&self, position: Position<'_, State>) -> Vec<Cell> {
        let is_emptied = |&cave: &Cell| self.worth(cave) > 0 && self.treasure_left(position, cave) == 0;
        let mut caves: Vec<Cell> = if self.has_pieces() {
            self.hoards().map(|(cave, _)| cave).filter(is_emptied).collect()
        } else if self.has_treasure() {
            // There may be a million caves, but with no thief only those on the trail can be empty.
            position.trail.cells().filter(is_emptied).collect()
        } else {
            Vec::new()
        };
        let flask_caves = self.pieces().flasks.iter().map(|flask| flask.cave);
        caves.extend(flask_caves.filter(|&cave| position.state.oil_at(self, cave).is_none()));
        caves
    }

    fn situation(playthrough: &Playthrough<Self>, turn: usize) -> String {
        let dungeon = playthrough.level();
        let position = playthrough.position(turn);
        let mut sentences = Vec::new();
        if position.state.haul > 0 {
            sentences.push(format!("You carry {} in treasure.", position.state.haul));
        }
        sentences.extend(where_the_thief_is(playthrough, turn));
        sentences.push(ways_on(|way| describe_passage(dungeon, position, way)));
        if let Some(light) = position.state.light {
            let to_end = Reach::of(dungeon, position.state).steps_to_end();
            let to_end = to_end.map(|steps| format!(", and End is {steps} away")).unwrap_or_default();
            sentences.push(format!("The torch has {} left{to_end}.", count(light, "move")));
        }
        sentences.join(" ")
    }

    fn survey(playthrough: &Playthrough<Self>, turn: usize) -> Vec<String> {
        let dungeon = playthrough.level();
        let position = playthrough.position(turn);
        let State { player, .. } = position.state;
        let goals = dungeon.course().goals().to_vec();
        let course = Course::new(position.state.maze(dungeon).into_owned(), player, goals);
        let mut lines = locate(
            &course,
            player,
            |_| false,
            |cell| match contents(dungeon, position, cell) {
                None if course.is_goal(cell) => Some("End".to_owned()),
                Some(things) if course.is_goal(cell) => Some(format!("End, with {things},")),
                things => things.map(|things| format!("A cave with {things}")),
            },
        );
        lines.extend(where_the_thief_goes(playthrough, turn));
        for bridge in &dungeon.pieces().bridges {
            let has_fallen = position.state.has_fallen(dungeon, bridge.from, bridge.way);
            let way = move_name(Move::Step(bridge.way));
            let what = if has_fallen { "a fallen bridge once led" } else { "a rope bridge leads" };
            lines.push(capitalised(&format!("{what} {way} from {}.", course.grid().spot(bridge.from))));
        }
        lines.extend(how_caves_are_joined(dungeon, position.state));
        lines
    }

    fn map_marks(&self, position: Position<'_, State>) -> impl Fn(Cell) -> Option<char> {
        move |cell| {
            if position.state.thief.is_some_and(|thief| thief.cell() == cell) {
                Some(THIEF.mark())
            } else if self.course().is_goal(cell) {
                None
            } else if self.treasure_left(position, cell) > 0 {
                Some(GEMS.mark())
            } else {
                position.state.oil_at(self, cell).map(|_| OIL.mark())
            }
        }
    }
}

fn where_the_thief_is(playthrough: &Playthrough<Dungeon>, turn: usize) -> Option<String> {
    let state = playthrough.position(turn).state;
    let thief = state.thief?;
    let place = offset(playthrough.level().course().grid(), state.player, thief.cell());
    let plan = ThiefPlan::of(playthrough, turn)?;
    let deed = |step: Option<Direction>| {
        step.map_or("leave".to_owned(), |way| format!("go {}", move_name(Move::Step(way))))
    };
    let mut sentence =
        format!("The thief is {place}, with {} in his sack. He will {}", thief.sack, deed(plan.next_way()));
    for &(players_step, step) in &plan.exceptions {
        sentence += &format!(", or {} if you go {}", deed(step), move_name(Move::Step(players_step)));
    }
    sentence += ".";
    if !plan.steps.is_empty() {
        sentence += &format!(" If you take nothing, he leaves in {}.", count(plan.leaves_in(), "move"));
    }
    Some(sentence)
}

/// A longer way is more than anyone could listen to.
const MOST_THIEF_STEPS_TOLD: usize = 40;

/// Such as "If you take nothing, the thief goes to 0,1 then 0,2 and leaves from there."
fn where_the_thief_goes(playthrough: &Playthrough<Dungeon>, turn: usize) -> Option<String> {
    let steps = ThiefPlan::of(playthrough, turn).filter(|plan| !plan.steps.is_empty())?.steps;
    let grid = playthrough.level().course().grid();
    let told = steps.iter().take(MOST_THIEF_STEPS_TOLD);
    let places: Vec<String> = told.map(|step| grid.spot(step.to).to_string()).collect();
    let end = if steps.len() > places.len() { "goes on" } else { "leaves" };
    Some(format!("If you take nothing, the thief goes to {} and {end} from there.", places.join(" then ")))
}

/// Such as "gems worth 15 and oil for 4 moves".
fn contents(dungeon: &Dungeon, position: Position<'_, State>, cell: Cell) -> Option<String> {
    let worth = dungeon.treasure_left(position, cell);
    let gems = (worth > 0).then(|| format!("gems worth {worth}"));
    let oil = position.state.oil_at(dungeon, cell).map(|oil| format!("oil for {}", count(oil, "move")));
    let things: Vec<String> = gems.into_iter().chain(oil).collect();
    (!things.is_empty()).then(|| listed(&things))
}

/// Such as "2 moves to gems worth 15".
fn describe_passage(dungeon: &Dungeon, position: Position<'_, State>, first: Direction) -> Option<String> {
    let player = position.state.player;
    let join = Join::leaving(dungeon, position.state, player, first)?;
    Some(describe_join(join, |cave| match contents(dungeon, position, cave) {
        _ if dungeon.course().is_goal(cave) => "End".to_owned(),
        _ if cave == player => "this same place".to_owned(),
        None if dungeon.course().maze.passage_count(cave) == 1 => "an empty dead end".to_owned(),
        None => "an empty cave".to_owned(),
        Some(things) => things,
    }))
}

fn describe_join(join: Join, name: impl Fn(Cell) -> String) -> String {
    let moves = count(join.moves, "move");
    match join.far_end {
        None => format!("{moves} to a fallen bridge"),
        Some(cave) if join.has_a_bridge => format!("{moves} to {}, over a bridge", name(cave)),
        Some(cave) => format!("{moves} to {}", name(cave)),
    }
}

/// A line for each cave, such as "From 0,2: east 2 moves to 0,4; south 3 moves to End at 2,3."
fn how_caves_are_joined(dungeon: &Dungeon, state: State) -> Vec<String> {
    let grid = dungeon.course().grid();
    let mut caves = caves_in_reach(dungeon, state, MOST_LISTED + 1);
    let heading = match caves.len() {
        0 => return Vec::new(),
        1..=MOST_LISTED => "The caves are joined like this. A passage may bend on its way.".to_owned(),
        _ => format!("The nearest {MOST_LISTED} caves are joined like this. A passage may bend on its way."),
    };
    caves.truncate(MOST_LISTED);
    // In reading order, a listener can tell where to find a cave's line.
    caves.sort_unstable();

    let name = |cave| match grid.spot(cave) {
        spot if dungeon.course().is_goal(cave) => format!("End at {spot}"),
        spot => spot.to_string(),
    };
    let mut lines = vec![heading];
    for cave in caves {
        let ways = each_way(|way| Some(describe_join(Join::leaving(dungeon, state, cave, way)?, name)));
        let you = if cave == state.player { ", where you are" } else { "" };
        lines.push(format!("From {}{you}: {}.", grid.spot(cave), ways.as_deref().unwrap_or("no way on")));
    }
    lines
}
