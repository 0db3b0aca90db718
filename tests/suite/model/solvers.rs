//! Each solver against brute force, which knows only the rules.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use mazeward::game::{
    Advice, Cancel, GameState, Move, Obstacle, Playthrough, Price, Review, Status, Tally, Verdict,
};
use mazeward::maze::{Dice, Grid};
use mazeward::modes::coin::{CoinMaze, Square, count_best_paths};
use mazeward::modes::dragon::{DragonMaze, State, Tile, depth};
use mazeward::modes::{AnyPlaythrough, Mode, Puzzle};
use proptest::prelude::*;

use crate::support::levels::{any_puzzle, corridor_coin_maze, wander};
use crate::support::{level, seeded};

/// All that decides what can follow a playthrough, apart from the time.
fn what_matters(line: &AnyPlaythrough) -> String {
    let visited = |matters: &dyn Fn(usize) -> bool| -> BTreeSet<usize> {
        line.trail(line.turns()).cells().filter(|&cell| matters(cell)).collect()
    };
    let player = line.end().player;
    match line {
        // A robot's path follows from the order of the player's, and so does what a doubler gives.
        AnyPlaythrough::Coin(inner) if !inner.level().is_a_sum() => format!("{:?}", line.moves()),
        AnyPlaythrough::Coin(_) => format!("{player} {:?}", visited(&|_| true)),
        AnyPlaythrough::Dungeon(inner) => {
            let mut state = inner.end().state;
            state.light = None;
            format!("{state:?} {:?}", visited(&|cell| inner.level().worth(cell) > 0))
        }
        AnyPlaythrough::Dragon(inner) => format!("{:?}", inner.end().state),
    }
}

/// The best result that can follow a line. It tries every move in every distinct position.
fn brute_force(puzzle: &Puzzle, line: &AnyPlaythrough) -> Option<Tally> {
    let (mut queue, mut seen, mut wins) = (VecDeque::from([line.clone()]), HashSet::new(), Vec::new());
    while let Some(line) = queue.pop_front() {
        let end = line.end();
        wins.extend(end.is_won().then(|| end.tally()));
        // Breadth-first order reaches each position at its earliest, and later is never better.
        if end.outcome.is_none() && seen.insert(what_matters(&line)) {
            for step in Move::ALL {
                let mut next = line.clone();
                queue.extend(next.play(step).ok().map(|()| next));
            }
        }
    }
    wins.into_iter().max_by(|&one, &other| puzzle.aim().compare(one, other))
}

fn check_solver(mode: Mode, seed: u64) {
    let dice = &mut Dice::new(seed);
    check_against_brute_force(&any_puzzle(mode, dice), dice);
}

fn check_against_brute_force(puzzle: &Puzzle, dice: &mut Dice) {
    let line = wander(puzzle, dice.below(6), dice);
    match (line.solve(line.turns(), &Cancel::default()), brute_force(puzzle, &line)) {
        (Verdict::Win(plan), Some(best)) => {
            assert!(plan.proven);
            assert!(puzzle.aim().compare(plan.tally, best).is_eq(), "{plan:?} against {best:?}");
            let end = line.continued(line.turns(), &plan.moves).end();
            assert!(end.is_won());
            assert_eq!(end.tally(), plan.tally);
        }
        (verdict @ Verdict::NoWin(_), None) if line.end().outcome.is_none() => {
            let needs = verdict.needs();
            let wins_within = |limit| {
                let eased = puzzle.with_limit(limit);
                let line = eased.start().continued(0, line.moves());
                brute_force(&eased, &line).is_some()
            };
            assert_eq!(wins_within(needs), needs.is_some());
            assert!(needs.is_none_or(|needs| !wins_within(Some(needs - 1))));
        }
        (verdict, best) => assert_eq!((verdict, best), (Verdict::NoWin(Obstacle::Ended), None)),
    }
}

/// Mostly 1s, so that many paths are as rich as each other.
fn with_small_piles(puzzle: &Puzzle) -> Puzzle {
    let Puzzle::Coin(maze) = puzzle else { panic!("another mode") };
    let grid = maze.course().grid();
    let square = |cell| match maze.square(cell) {
        Square::Pile(coins) => Square::Pile(1 + coins / 90),
        other => other,
    };
    CoinMaze::new(grid, (0..grid.area()).map(square).collect(), maze.course().start, maze.destination())
        .into()
}

fn add_score_of_every_path(game: &mut Playthrough<CoinMaze>, scores: &mut Vec<u32>) {
    let turn = game.turns();
    scores.extend((game.end().state.status() == Status::Won).then(|| game.end().state.coins));
    for step in Move::ALL {
        if game.branch(turn, step).is_ok() {
            add_score_of_every_path(game, scores);
        }
    }
}

fn check_count_of_paths(puzzle: &Puzzle, dice: &mut Dice) {
    let AnyPlaythrough::Coin(game) = wander(puzzle, dice.below(4), dice) else { panic!("another mode") };
    if game.end().state.status() == Status::Playing {
        let mut scores = Vec::new();
        add_score_of_every_path(&mut game.clone(), &mut scores);
        let best = scores.iter().max();
        let best_paths = scores.iter().filter(|&score| Some(score) == best).count() as u32;
        assert_eq!(count_best_paths(game.level(), game.end(), &Cancel::default()), Some(best_paths));
    }
}

/// The turns of the shortest win with no dragon, no cracked wall and no gate, from where a playthrough ends.
fn walk_left(maze: &DragonMaze, state: State) -> Option<u32> {
    let tile = |cell| match state.tile(maze, cell) {
        tile @ (Tile::Wall | Tile::Key | Tile::Exit) => tile,
        _ => Tile::Floor,
    };
    let grid = maze.course().grid();
    let bare = Puzzle::from(DragonMaze::new(grid, (0..grid.area()).map(tile).collect(), state.player()));
    if state.status() == Status::Won {
        Some(0)
    } else {
        brute_force(&bare, &bare.start()).map(|win| win.moves)
    }
}

/// Depth as it is defined, by a peer's Dijkstra over each state and whether its last turn was a gain.
fn depth_by_definition(from: &Playthrough<DragonMaze>) -> Option<u32> {
    let maze = from.level();
    let mut ways_to = HashMap::from([(from.end().state, from.clone())]);
    let mut walks = HashMap::new();
    let successors = |&(state, has_gained): &(State, bool)| {
        let mut walk = |state: State| {
            *walks.entry((state.player(), state.is_unlocked)).or_insert_with(|| walk_left(maze, state))
        };
        let mut next_nodes = Vec::new();
        for step in Move::ALL {
            let mut next = ways_to[&state].clone();
            if next.play(step).is_ok() {
                let after = next.end().state;
                let is_gain = walk(after) < walk(state);
                ways_to.entry(after).or_insert(next);
                next_nodes.push(((after, is_gain), u32::from(has_gained && !is_gain)));
            }
        }
        next_nodes
    };
    let is_won = |(state, _): &(State, bool)| state.status() == Status::Won;
    pathfinding::prelude::dijkstra(&(from.end().state, true), successors, is_won).map(|(_, feints)| feints)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn depth_is_the_fewest_feints(seed: u64) {
        let dice = &mut Dice::new(seed);
        let puzzle = any_puzzle(Mode::Dragon, dice).with_limit(None);
        let AnyPlaythrough::Dragon(game) = wander(&puzzle, dice.below(4), dice) else { panic!("another mode") };
        let state = game.end().state;
        if state.outcome.is_none() {
            prop_assert_eq!(depth(game.level(), state, &Cancel::default()), depth_by_definition(&game));
        }
    }

    #[test]
    fn the_best_haul_is_the_best(seed: u64) {
        check_solver(Mode::Dungeon, seed);
    }

    #[test]
    fn the_quickest_escape_is_the_quickest(seed: u64) {
        check_solver(Mode::Dragon, seed);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_richest_path_is_the_richest(seed: u64) {
        check_solver(Mode::Coin, seed);
    }

    #[test]
    fn best_paths_are_counted(seed: u64) {
        let dice = &mut Dice::new(seed);
        check_count_of_paths(&with_small_piles(&any_puzzle(Mode::Coin, dice)), dice);
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn the_richest_path_through_corridors_too_wide_to_sweep_is_the_richest(seed: u64) {
        let dice = &mut Dice::new(seed);
        check_against_brute_force(&corridor_coin_maze(Grid::new(9, 9), 9, dice), dice);
    }

    #[test]
    fn best_paths_through_corridors_are_counted(seed: u64) {
        let dice = &mut Dice::new(seed);
        check_count_of_paths(&with_small_piles(&corridor_coin_maze(Grid::new(9, 9), 12, dice)), dice);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_review_names_exactly_the_moves_that_made_things_worse(seed: u64, mode in 0..3_usize) {
        let dice = &mut Dice::new(seed);
        let puzzle = any_puzzle(Mode::ALL[mode], dice);
        let line = wander(&puzzle, 14, dice);
        let bests: Vec<_> = (0..=line.turns()).map(|turn| brute_force(&puzzle, &line.continued(turn, &[]))).collect();
        let expected: Vec<_> = (1..bests.len()).filter_map(|turn| match (bests[turn - 1]?, bests[turn]) {
            (_, None) => Some((turn, None)),
            (was, Some(is)) if puzzle.aim().compare(was, is).is_eq() => None,
            (was, Some(is)) if was.score > is.score => Some((turn, Some(Price::Score(was.score - is.score)))),
            (was, Some(is)) => Some((turn, Some(Price::Moves(is.moves - was.moves)))),
        }).collect();

        let Review::Priced { mistakes, complete: true } = line.review(&Cancel::default()) else { panic!("unpriced") };
        let short_of_losing = |price| Some(price).filter(|price| !matches!(price, Price::Game { .. }));
        let found: Vec<_> = mistakes.iter().map(|mistake| (mistake.turn, short_of_losing(mistake.price))).collect();
        prop_assert_eq!(found, expected);

        let last_chance = match line.advise(line.turns(), &Cancel::default()) {
            Advice::WinFrom { turn, .. } => Some(turn),
            _ => None,
        };
        prop_assert_eq!(last_chance, bests.iter().rposition(Option::is_some));
    }
}

#[test]
fn a_level_with_no_win_is_told_its_cause() {
    let said = |text| {
        let level = level(text);
        level.explain_no_win(&level.puzzle.solve(&Cancel::default()))
    };
    assert_eq!(
        said("2 5 9\nH.X.E\nXDXXX"),
        "This level cannot be won: walls shut off the key or the way out."
    );
    assert_eq!(said("2 5 2\nH..DE\nXXXXX"), "This level cannot be won: the dragon stops every way out.");
    assert!(said("H.G.E\nXXXXX").ends_with("no safe way can be opened past its gates or cracked walls."));
    assert_eq!(
        said("2 5 2\nH...E\nXXXXX"),
        "This level cannot be won in time: it needs 4 turns, the limit is 2."
    );
}
