//! All that the dungeon says: of itself, of a move, and of a position in sentences.

use std::sync::LazyLock;

use super::haul::gems_after;
use super::idea::crux;
use super::joins::{Join, caves_in_reach};
use super::level::{Dungeon, Gem, Gems};
use super::pieces::{self, BRIDGE, END, GEMS, OIL, START, THIEF, TORCH, WRAP};
use super::placed::{Bridge, Pieces};
use super::reach::Reach;
use super::thief_plan::ThiefPlan;
use super::turn::{Event, State};
use crate::game::{Move, Obstacle, Playthrough, Position, Tally};
use crate::maze::{Cell, Course, Direction};
use crate::modes::common::description::{
    Description, MOST_LISTED, Topic, Walks, each_way, first_few, place, spell, ways_on,
};
use crate::modes::common::english::{count, listed};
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
        let present = self.kinds_of_piece();
        let bridges =
            if present.contains(&&BRIDGE) { " Type look bridges to hear where those are." } else { "" };
        let wrapping = if present.contains(&&WRAP) { format!(" {}", WRAP.rule) } else { String::new() };
        format!("@ you, {}.{wrapping}{bridges}", by_letter(present))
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
        if playthrough.events(turn).iter().any(|event| matches!(event, Event::TookGems { .. })) {
            sentences.push(format!("This cave had {}.", kinds(dungeon.treasure(position.state.player))));
        }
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

    fn survey(playthrough: &Playthrough<Self>, turn: usize) -> Vec<Topic> {
        let dungeon = playthrough.level();
        let position = playthrough.position(turn);
        let state = position.state;
        let goals = dungeon.course().goals().to_vec();
        let course = Course::new(state.maze(dungeon).into_owned(), state.player, goals);
        let walks = Walks::new(&course, state.player, |_| false);
        let ends = walks.locate(&walks.find(|cell| course.is_goal(cell)), |end| {
            contents(dungeon, position, end).map_or("End".to_owned(), |things| format!("End, with {things},"))
        });
        let Pieces { thief, flasks, bridges: all_bridges } = dungeon.pieces();
        let topics = [
            Some(Topic::new(&["end", "goal", "exit"], ends).first_line_in_short()),
            dungeon.has_treasure().then(|| gems(playthrough, turn, &walks)),
            flasks.first().map(|_| oil(dungeon, state, &walks)),
            thief.map(|_| {
                Topic::new(&["thief"], where_the_thief_goes(playthrough, turn))
                    .led_by(where_the_thief_is(playthrough, turn))
            }),
            all_bridges.first().map(|_| bridges(dungeon, state)),
            Some(Topic::new(&["caves", "passages", "tunnels"], how_caves_are_joined(dungeon, state))),
        ];
        topics.into_iter().flatten().collect()
    }

    fn map_marks(&self, position: Position<'_, State>) -> impl Fn(Cell) -> Option<char> {
        move |cell| {
            if position.state.has_the_thief_on(cell) {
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

/// What the player holds, and each cave's gems: first those that the light lasts to, and then the rest.
fn gems(playthrough: &Playthrough<Dungeon>, turn: usize, walks: &Walks<'_>) -> Topic {
    let dungeon = playthrough.level();
    let position = playthrough.position(turn);
    let lit = Reach::of(dungeon, position.state).lit();
    // As on the board, End and a cave with oil are never marked.
    let can_be_marked =
        |cave| !dungeon.course().is_goal(cave) && position.state.oil_at(dungeon, cave).is_none();
    let is_too_far = |cave| position.state.outcome.is_none() && can_be_marked(cave) && !lit.contains(cave);
    let caves = walks.find(|cave| dungeon.treasure_left(position, cave) > 0);
    let (too_far, in_reach): (Vec<Cell>, Vec<Cell>) = caves.into_iter().partition(|&cave| is_too_far(cave));

    let name = |cave| {
        let subject = if is_too_far(cave) { "Too far: a cave" } else { "A cave" };
        format!("{subject} with gems worth {} ({})", dungeon.worth(cave), kinds(dungeon.treasure(cave)))
    };
    let (_, held) = gems_after(playthrough, turn);
    let mut lines = Vec::from_iter((held.worth() > 0).then(|| format!("You carry {}.", kinds(held))));
    lines.extend(walks.locate(&in_reach, name));
    lines.extend(walks.locate(&too_far, name));
    let grid = dungeon.course().grid();
    let gist = [
        first_few("Gems", &in_reach, |cave| format!("{} {}", dungeon.worth(cave), walks.in_short(cave))),
        first_few("Too far", &too_far, |cave| format!("{} at {}", dungeon.worth(cave), grid.spot(cave))),
    ];
    Topic::new(&["gems", "treasure", "hoards"], lines).in_short(gist.into_iter().flatten())
}

/// Such as "2 diamonds and 1 ruby".
fn kinds(gems: Gems) -> String {
    let of_a_kind = |gem: Gem| match (gems.count(gem), gem) {
        (0, _) => None,
        (1, Gem::Diamond) => Some("1 diamond".to_owned()),
        (1, Gem::Sapphire) => Some("1 sapphire".to_owned()),
        (1, Gem::Ruby) => Some("1 ruby".to_owned()),
        (number, _) => Some(format!("{number} {}", gem.plural().to_lowercase())),
    };
    listed(&Vec::from_iter(Gem::ALL.into_iter().filter_map(of_a_kind)))
}

fn oil(dungeon: &Dungeon, state: State, walks: &Walks<'_>) -> Topic {
    let caves = walks.find(|cave| state.oil_at(dungeon, cave).is_some());
    let moves = |cave| count(state.oil_at(dungeon, cave).unwrap_or(0), "move");
    let lines = walks.locate(&caves, |cave| format!("Oil for {}", moves(cave)));
    let gist = first_few("Oil", &caves, |cave| format!("{} {}", moves(cave), walks.in_short(cave)));
    Topic::new(&["oil", "flasks"], lines).in_short(gist)
}

fn bridges(dungeon: &Dungeon, state: State) -> Topic {
    let line = |bridge: &Bridge| {
        let has_fallen = state.has_fallen(dungeon, bridge.from, bridge.way);
        let what = if has_fallen { "A fallen bridge once led" } else { "A rope bridge leads" };
        let from = dungeon.course().grid().spot(bridge.from);
        format!("{what} {} from {from}.", move_name(Move::Step(bridge.way)))
    };
    Topic::new(&["bridges"], dungeon.pieces().bridges.iter().map(line))
}

fn where_the_thief_is(playthrough: &Playthrough<Dungeon>, turn: usize) -> Option<String> {
    let state = playthrough.position(turn).state;
    let thief = state.thief?;
    let place = place(playthrough.level().course().grid(), state.player, thief.cell());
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

/// Such as "If you take nothing, the thief goes to 0,1 then 0,2 and leaves from there.", and what he takes when.
fn where_the_thief_goes(playthrough: &Playthrough<Dungeon>, turn: usize) -> Vec<String> {
    let Some(ThiefPlan { steps, .. }) = ThiefPlan::of(playthrough, turn).filter(|it| !it.steps.is_empty())
    else {
        return Vec::new();
    };
    let dungeon = playthrough.level();
    let spot = |cave| dungeon.course().grid().spot(cave);
    let told = &steps[..steps.len().min(MOST_THIEF_STEPS_TOLD)];
    let places: Vec<String> = told.iter().map(|step| spot(step.to).to_string()).collect();
    let end = if steps.len() > told.len() { "goes on" } else { "leaves" };
    let mut lines = vec![format!(
        "If you take nothing, the thief goes to {} and {end} from there.",
        places.join(" then ")
    )];
    for (before, step) in told.iter().enumerate() {
        let worth = dungeon.treasure_left(playthrough.position(turn), step.to);
        if worth > 0 && told[..before].iter().all(|earlier| earlier.to != step.to) {
            lines.push(format!("He takes {worth} at {} in {}.", spot(step.to), count(before + 1, "move")));
        }
    }
    lines
}

/// Such as "gems worth 15 and oil for 4 moves".
fn contents(dungeon: &Dungeon, position: Position<'_, State>, cell: Cell) -> Option<String> {
    let worth = dungeon.treasure_left(position, cell);
    let gems = (worth > 0).then(|| format!("gems worth {worth}"));
    let oil = position.state.oil_at(dungeon, cell).map(|oil| format!("oil for {}", count(oil, "move")));
    let things: Vec<String> = gems.into_iter().chain(oil).collect();
    (!things.is_empty()).then(|| listed(&things))
}

/// Such as "east 2 moves to gems worth 15".
fn describe_passage(dungeon: &Dungeon, position: Position<'_, State>, first: Direction) -> Option<String> {
    let player = position.state.player;
    let join = Join::leaving(dungeon, position.state, player, first)?;
    Some(describe_join(join, |cave| match contents(dungeon, position, cave) {
        Some(things) if dungeon.course().is_goal(cave) => format!("End, with {things}"),
        None if dungeon.course().is_goal(cave) => "End".to_owned(),
        _ if cave == player => "this same place".to_owned(),
        None if dungeon.course().maze.passage_count(cave) == 1 => "an empty dead end".to_owned(),
        None => "an empty cave".to_owned(),
        Some(things) => things,
    }))
}

/// A passage with more bends than this is better run along.
const MOST_BENDS_TOLD: usize = 12;

/// Such as "east 2 moves to End". One that bends is told move by move.
fn describe_join(join: Join, name: impl Fn(Cell) -> String) -> String {
    let length = count(join.moves.len(), "move");
    let way = if join.moves.iter().all(|&step| step == join.moves[0]) {
        format!("{} {length}", move_name(join.moves[0]))
    } else {
        format!("{} ({length})", spell(&join.moves, MOST_BENDS_TOLD))
    };
    let Some(cave) = join.far_end else { return format!("{way} to a fallen bridge") };
    let bridge = if join.has_a_bridge { ", over a bridge" } else { "" };
    let edge = if join.wraps { ", round the edge" } else { "" };
    format!("{way} to {}{bridge}{edge}", name(cave))
}

/// A line for each cave, such as "From 0,2: east 2 moves to 0,4; south 1 move to End at 1,2."
fn how_caves_are_joined(dungeon: &Dungeon, state: State) -> Vec<String> {
    let grid = dungeon.course().grid();
    let mut caves = caves_in_reach(dungeon, state, MOST_LISTED + 1);
    let heading = match caves.len() {
        0 => return Vec::new(),
        1..=MOST_LISTED => "The caves are joined like this.".to_owned(),
        _ => format!("The nearest {MOST_LISTED} caves are joined like this."),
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
