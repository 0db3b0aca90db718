//! A good haul from more caves than can be toured exactly: go for the best treasure nearby, and repeat.

use std::cmp::Reverse;

use super::tour::Remaining;
use crate::game::Cancel;
use crate::maze::Cell;
use crate::maze::route::{Flood, Flow, Route};

/// The most locations looked at, over all attempts.
const BUDGET: usize = 30_000_000;
/// How many of the nearest caves each attempt chooses among. No one number is best on every dungeon.
const OUTLOOKS: [usize; 5] = [1, 2, 3, 5, 8];

/// `None` if cancelled.
pub(super) fn good_route(remaining: &Remaining<'_>, cancel: &Cancel) -> Option<Route> {
    let mut forager =
        Forager { remaining, flood: Flood::new(&remaining.dungeon.course.maze), spent: 0, cancel };
    let hauls = OUTLOOKS.into_iter().filter_map(|outlook| forager.attempt(outlook));
    hauls.max_by_key(|(worth, route)| (*worth, Reverse(route.len()))).map(|(_, route)| route)
}

struct Forager<'a> {
    remaining: &'a Remaining<'a>,
    flood: Flood<'a>,
    spent: usize,
    cancel: &'a Cancel,
}

impl Forager<'_> {
    fn attempt(&mut self, outlook: usize) -> Option<(u32, Route)> {
        let Remaining { dungeon, player, light, caves, .. } = self.remaining;
        let mut treasure_left = vec![0; dungeon.course.grid().area()];
        for &cave in caves {
            treasure_left[cave] = dungeon.worth(cave);
        }
        let mut here = *player;
        let mut route = Route::new();
        let mut haul = 0;
        while self.spent < BUDGET
            && let Some(cave) = self.choose(here, light - route.len() as u32, &treasure_left, outlook)
        {
            if self.cancel.is_requested() {
                return None;
            }
            let leg = self.flood.route_to(cave);
            for passed in dungeon.course.maze.walk(here, leg.iter().copied()) {
                haul += std::mem::take(&mut treasure_left[passed]);
            }
            route.extend(leg);
            here = cave;
        }
        route.extend(self.flood.route(here, &mut (), Flow::to_goal(&dungeon.course))?);
        Some((haul, route))
    }

    /// Of the nearest caves that leave light to reach End, the one worth most for each move.
    fn choose(&mut self, here: Cell, light: u32, treasure_left: &[u32], outlook: usize) -> Option<Cell> {
        let mut seen = Vec::new();
        self.flood.run(&[here], &mut (), |cell, walk| {
            self.spent += 1;
            if self.remaining.dungeon.course.is_goal(cell) || walk + self.remaining.to_end[cell] > light {
                return Flow::Skip;
            }
            if treasure_left[cell] > 0 {
                seen.push((cell, walk));
            }
            if seen.len() == outlook { Flow::Stop } else { Flow::Spread }
        });
        seen.into_iter().max_by_key(|&(cave, walk)| treasure_left[cave] * 1000 / walk).map(|(cave, _)| cave)
    }
}
