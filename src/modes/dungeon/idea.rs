//! The crux of a dungeon: the thief, a bridge, the oil, or what to leave.

use std::ops::RangeInclusive;

use super::level::Dungeon;
use super::reach::Reach;
use super::thief_plan::steps_ahead;
use super::turn::{Event, State};
use crate::game::Playthrough;
use crate::maze::Cell;
use crate::maze::route::{UNREACHED, distances};
use crate::modes::common::english::count;
use crate::modes::common::idea::Idea;

/// `route` is won, and the player stands at its turn `from`.
pub(super) fn crux(route: &Playthrough<Dungeon>, from: usize) -> Option<Idea> {
    let dungeon = route.level();
    if !dungeon.has_treasure() && !dungeon.has_pieces() {
        return None;
    }
    let reader = RouteReader { route, dungeon, from };
    // Nothing that comes after the oil is told before it, or the player would set out with too short a torch.
    let last_turn = reader.fetch_oil().map_or(route.turns(), |oil| oil.turn);
    // What a player is least likely to think of comes first.
    let readings = [
        RouteReader::turn_the_thief,
        RouteReader::catch_the_thief,
        RouteReader::time_a_bridge,
        RouteReader::fetch_oil,
        RouteReader::leave_treasure,
        RouteReader::race_the_thief,
        RouteReader::order_the_caves,
    ];
    let mut ideas = readings.into_iter().filter_map(|read| read(&reader));
    ideas.find(|idea| idea.turn <= last_turn).or_else(|| Some(reader.walk()))
}

struct RouteReader<'a> {
    route: &'a Playthrough<Dungeon>,
    dungeon: &'a Dungeon,
    from: usize,
}

impl RouteReader<'_> {
    fn state(&self, turn: usize) -> State {
        self.route.position(turn).state
    }

    fn player(&self, turn: usize) -> Cell {
        self.state(turn).player
    }

    fn turns_ahead(&self) -> RangeInclusive<usize> {
        self.from + 1..=self.route.turns()
    }

    fn turns_with(&self, is_wanted: fn(&Event) -> bool) -> impl DoubleEndedIterator<Item = usize> {
        self.turns_ahead().filter(move |&turn| self.route.events(turn).iter().any(is_wanted))
    }

    /// Gems that lie at the only End are left out, since they take no planning.
    fn turns_with_gems(&self) -> impl DoubleEndedIterator<Item = usize> {
        let with_gems = self.turns_with(|event| matches!(event, Event::TookGems { .. }));
        with_gems.filter(|&turn| turn < self.route.turns() || self.dungeon.course().goals().len() > 1)
    }

    /// With the place where the player is when it is done.
    fn errand(&self, gist: impl Into<String>, turn: usize, action: &str, thing: &'static str) -> Idea {
        Idea::new(gist, turn).reaching(action, thing, self.route, self.from..=turn)
    }

    /// Its turn, and what is in his sack.
    fn catch(&self) -> Option<(usize, u32)> {
        let sack_in = |event| if let Event::CaughtThief { sack } = event { Some(sack) } else { None };
        self.state(self.from).thief?;
        self.turns_ahead()
            .find_map(|turn| Some((turn, self.route.events(turn).into_iter().find_map(sack_in)?)))
    }

    /// Gems that the player takes, and so changes where the thief goes before he is caught.
    fn turn_the_thief(&self) -> Option<Idea> {
        let (caught, _) = self.catch().filter(|&(_, sack)| sack > 0)?;
        let turns_him = |&turn: &usize| {
            let undisturbed: Vec<_> = steps_ahead(self.dungeon, self.state(turn - 1)).collect();
            let mut stands = (turn..caught).filter_map(|later| self.state(later).thief).enumerate();
            stands.any(|(index, thief)| undisturbed.get(index).is_some_and(|step| step.to != thief.cell()))
        };
        let turn = self.turns_with_gems().find(turns_him)?;
        let gist = "Turn the thief aside: take gems he wants, then catch him.";
        Some(self.errand(gist, turn, "Beat him to", "cave"))
    }

    fn catch_the_thief(&self) -> Option<Idea> {
        let (turn, sack) = self.catch()?;
        let thief = self.state(self.from).thief?;
        let more = sack - u32::from(thief.sack);
        let is_last_chance =
            self.dungeon.thief_step(self.player(turn), self.state(turn).hoards_taken).is_none();
        let gist = match (more, sack) {
            (0, 0) => "Catch the thief before he takes anything.".to_owned(),
            (0, _) => format!("Catch the thief, or he will leave with his {sack}."),
            _ if is_last_chance => format!("Let the thief fetch {more}, but catch him before he leaves."),
            _ => format!("Let the thief fetch {more} for you, and then catch him."),
        };
        Some(self.errand(gist, turn, "Catch him at", "place"))
    }

    /// A bridge that is crossed from the end that is further off, later than it could be, or with no way back.
    fn time_a_bridge(&self) -> Option<Idea> {
        self.dungeon.pieces().bridges.first()?;
        let walks = self.walks(self.from);
        self.turns_with(|event| matches!(event, Event::BridgeFell { .. })).find_map(|turn| {
            let entry = self.player(turn - 1);
            let landing = self.player(turn);
            let is_passed_by = (self.from..turn - 1).any(|earlier| self.player(earlier) == entry);
            let gist = if walks[landing] < walks[entry] {
                "Keep a bridge for later, and cross it from its far end."
            } else if is_passed_by {
                "Pass a bridge by at first, and come back to cross it."
            } else if self.cuts_off_gems(turn) {
                "Take some gems before a bridge falls and cuts them off."
            } else {
                return None;
            };
            Some(Idea::new(gist, turn).reaching(
                "Step onto that bridge from",
                "place",
                self.route,
                self.from..=turn - 1,
            ))
        })
    }

    /// Whether after a turn there is no way back to some cave that the route empties before it.
    fn cuts_off_gems(&self, turn: usize) -> bool {
        let walks = self.walks(turn);
        self.turns_with_gems().any(|earlier| earlier < turn && walks[self.player(earlier)] == UNREACHED)
    }

    /// From the player to each location, with the bridges as they stand after a turn.
    fn walks(&self, turn: usize) -> Vec<u32> {
        let maze = self.state(turn).maze(self.dungeon);
        distances(&maze, &[self.player(turn)], |cell| self.dungeon.course().is_goal(cell))
    }

    fn fetch_oil(&self) -> Option<Idea> {
        let moves_ahead = (self.route.turns() - self.from) as u32;
        self.state(self.from).light.filter(|&light| light < moves_ahead)?;
        let turn = self.turns_with(|event| matches!(event, Event::TookOil { .. })).next()?;
        let caves_before = self.turns_with_gems().filter(|&with_gems| with_gems < turn).count();
        let gist = match caves_before {
            0 => "Fetch oil first, or the torch will be too short.".to_owned(),
            caves => format!("You will need oil, but empty {} on the way to it.", count(caves, "cave")),
        };
        Some(self.errand(gist, turn, "Make for", "flask"))
    }

    /// Treasure that looks as if it could be had, and that the route does not bring to End.
    fn leave_treasure(&self) -> Option<Idea> {
        let now = self.route.position(self.from);
        let lit = Reach::of(self.dungeon, now.state).lit();
        let end = self.route.end();
        let catches_him = self.catch().is_some();
        let is_in_his_sack = |cave| self.dungeon.treasure_left(end, cave) == 0;
        let is_taken = |cave| end.trail.contains(cave) || (catches_him && is_in_his_sack(cave));
        let caves = self.dungeon.hoards().map(|(cave, _)| cave);
        let left = caves.filter(|&cave| self.dungeon.treasure_left(now, cave) > 0 && !is_taken(cave));
        let richest = left.filter(|&cave| lit.contains(cave)).max_by_key(|&cave| self.dungeon.worth(cave))?;
        let gist = format!("Do not go for everything: leave a cave worth {}.", self.dungeon.worth(richest));
        Some(Idea::new(gist, self.route.turns()).at("Leave", "cave", richest))
    }

    /// Gems that he would have had before the game ends.
    fn race_the_thief(&self) -> Option<Idea> {
        let undisturbed = steps_ahead(self.dungeon, self.state(self.from));
        let mut in_time = undisturbed.take(self.route.turns() - self.from - 1);
        let turn =
            in_time.find_map(|step| self.turns_with_gems().find(|&turn| self.player(turn) == step.to))?;
        Some(self.errand("Get to some gems before the thief does.", turn, "Beat him to", "cave"))
    }

    fn order_the_caves(&self) -> Option<Idea> {
        let caves = self.turns_with_gems().count();
        let last = self.turns_with_gems().next_back()?;
        Some(if caves == 1 {
            self.errand("Empty one more cave, and then walk to End.", last, "Empty", "cave")
        } else {
            let gist = format!("Empty {caves} more caves, in the order that walks least.");
            Idea::new(gist, last).at("Finish with", "cave", self.player(last))
        })
    }

    fn walk(&self) -> Idea {
        Idea::new("Nothing is left but to walk to End.", self.route.turns())
    }
}
