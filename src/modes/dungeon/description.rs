//! A dungeon in sentences.

use super::level::Dungeon;
use super::turn::State;
use crate::game::{Playthrough, Position};
use crate::maze::{Cell, Direction};
use crate::modes::description::{Description, locate, ways_on};
use crate::modes::english::count;

impl Description for Dungeon {
    fn map_key(&self) -> String {
        "@ you, $ gems, S Start, E End. A passage that leaves the map wraps round.".to_owned()
    }

    fn moves_left(&self, position: Position<'_, State>) -> Option<u32> {
        position.state.light
    }

    fn situation(playthrough: &Playthrough<Self>, turn: usize) -> String {
        let dungeon = playthrough.level();
        let position = playthrough.position(turn);
        let mut sentences = Vec::new();
        if position.state.haul > 0 {
            sentences.push(format!("You carry {} in treasure.", position.state.haul));
        }
        sentences.push(ways_on(|way| describe_passage(dungeon, position, way)));
        if let Some(light) = position.state.light {
            sentences.push(format!("The torch has {} left.", count(light, "move")));
        }
        sentences.join(" ")
    }

    fn survey(playthrough: &Playthrough<Self>, turn: usize) -> Vec<String> {
        let dungeon = playthrough.level();
        let position = playthrough.position(turn);
        let course = dungeon.course();
        locate(
            course,
            position.state.player,
            |_| false,
            |cell| match lying(dungeon, position, cell) {
                0 if course.is_goal(cell) => Some("End".to_owned()),
                0 => None,
                worth if course.is_goal(cell) => Some(format!("End, with gems worth {worth},")),
                worth => Some(format!("A cave with gems worth {worth}")),
            },
        )
    }

    fn map_mark(&self, position: Position<'_, State>, cell: Cell) -> Option<char> {
        (lying(self, position, cell) > 0 && !self.course().is_goal(cell)).then_some('$')
    }
}

fn lying(dungeon: &Dungeon, position: Position<'_, State>, cell: Cell) -> u32 {
    if position.trail.contains(cell) { 0 } else { dungeon.worth(cell) }
}

/// Where a passage leads, through any tunnels.
fn describe_passage(dungeon: &Dungeon, position: Position<'_, State>, first: Direction) -> Option<String> {
    let course = dungeon.course();
    let player = position.state.player;
    let mut heading = first;
    let mut here = course.maze.step(player, first)?;
    let mut moves = 1;
    while dungeon.is_tunnel(here) && !course.is_goal(here) && here != player {
        (heading, here) = course.maze.passages(here).find(|&(way, _)| way != heading.opposite())?;
        moves += 1;
    }
    let place = match lying(dungeon, position, here) {
        _ if course.is_goal(here) => "End".to_owned(),
        _ if here == player => "this same place".to_owned(),
        0 if course.maze.passage_count(here) == 1 => "an empty dead end".to_owned(),
        0 => "an empty cave".to_owned(),
        worth => format!("gems worth {worth}"),
    };
    Some(format!("{} to {place}", count(moves, "move")))
}
