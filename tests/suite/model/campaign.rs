use mazeward::game::{Cancel, Move};
use mazeward::maze::Cell;
use mazeward::maze::route::{Finder, UNREACHED, distances};
use mazeward::modes::AnyPlaythrough;
use mazeward::modes::dragon::Breed;
use mazeward::modes::{Level, Mode, Puzzle};
use mazeward::store::campaign;

use crate::support::best;

fn stage(mode: Mode, name: &str) -> &'static Level {
    campaign(mode).iter().map(|stage| &stage.level).find(|level| level.title() == name).unwrap()
}

#[test]
fn each_game_has_twelve_named_levels_with_these_bests() {
    let bests = |mode| -> Vec<(u32, u32)> {
        let check = |level: &Level| {
            assert!(level.name.is_some() && level.tip.as_ref().is_some_and(|tip| tip.chars().count() <= 78));
            let plan = best(level);
            assert!(plan.proven && level.puzzle.start().continued(0, &plan.moves).end().is_won());
            (plan.tally.score, plan.tally.moves)
        };
        campaign(mode).iter().map(|stage| check(&stage.level)).collect()
    };
    let (coins, _): (Vec<u32>, Vec<u32>) = bests(Mode::Coin).into_iter().unzip();
    assert_eq!(coins, [200, 260, 195, 560, 740, 1595, 802, 991, 1383, 1819, 1545, 2241]);
    let (hauls, pars): (Vec<u32>, Vec<u32>) = bests(Mode::Dungeon).into_iter().unzip();
    assert_eq!(hauls, [38, 81, 142, 170, 174, 228, 425, 312, 394, 390, 539, 502]);
    assert_eq!(pars, [7, 16, 13, 15, 14, 26, 23, 24, 41, 30, 26, 38]);
    let (_, pars): (Vec<u32>, Vec<u32>) = bests(Mode::Dragon).into_iter().unzip();
    assert_eq!(pars, [12, 18, 17, 17, 30, 18, 40, 59, 63, 75, 80, 95]);
}

/// Every line of play that earns three stars.
fn perfect_lines(level: &Level) -> Vec<AnyPlaythrough> {
    let (best, aim) = (best(level).tally, level.puzzle.aim());
    let (mut open, mut perfect) = (vec![level.puzzle.start()], Vec::new());
    while let Some(line) = open.pop() {
        let verdict = line.solve(line.turns(), &Cancel::default());
        if verdict.plan().is_some_and(|plan| aim.compare(plan.tally, best).is_eq()) {
            let nexts = Move::ALL.map(|step| line.continued(line.turns(), &[step]));
            open.extend(nexts.into_iter().filter(|next| next.turns() > line.turns()));
            perfect.extend(line.end().is_won().then_some(line));
        }
    }
    perfect
}

#[track_caller]
fn assert_teaches(mode: Mode, name: &str, uses_the_idea: impl Fn(&Puzzle, &AnyPlaythrough) -> bool) {
    let level = stage(mode, name);
    let lines = perfect_lines(level);
    assert!(!lines.is_empty() && lines.iter().all(|line| uses_the_idea(&level.puzzle, line)), "{name}");
}

fn cells(line: &AnyPlaythrough) -> impl Iterator<Item = Cell> + Clone {
    (0..=line.turns()).map(|turn| line.standing(turn).player)
}

fn goes_the_long_way(puzzle: &Puzzle, line: &AnyPlaythrough) -> bool {
    line.turns() > Finder::Bfs.find(puzzle.course()).unwrap().len()
}

fn is_breed(puzzle: &Puzzle, breed: Breed) -> bool {
    matches!(puzzle, Puzzle::Dragon(maze) if maze.dragons()[0].breed == breed)
}

/// The dragon's tile and its turns to miss, at each turn.
fn dragon_states(line: &AnyPlaythrough) -> Vec<(Cell, u16)> {
    let AnyPlaythrough::Dragon(inner) = line else { panic!("another mode") };
    let dragons = (0..=inner.turns()).filter_map(|turn| inner.position(turn).state.dragons().next());
    dragons.map(|(_, dragon)| (dragon.cell(), dragon.turns_to_miss())).collect()
}

/// With no orb, a dragon that stays where it is has a wall in its way.
fn traps_the_dragon(line: &AnyPlaythrough) -> bool {
    dragon_states(line)[..line.turns()].windows(2).filter(|pair| pair[0] == pair[1]).count() >= 3
}

#[test]
fn three_stars_in_an_early_coin_level_take_its_idea() {
    assert_teaches(Mode::Coin, "Pocket Change", goes_the_long_way);
    assert_teaches(Mode::Coin, "Not So Fast", |puzzle, line| {
        let course = puzzle.course();
        let is_at_the_door = |cell| course.maze.passages(cell).any(|(_, next)| course.is_goal(next));
        goes_the_long_way(puzzle, line) && cells(line).take(line.turns()).any(is_at_the_door)
    });
    assert_teaches(Mode::Coin, "Fool's Gold", |puzzle, line| {
        let robot = puzzle.start().continued(0, &puzzle.route(Finder::Robot).unwrap().moves);
        let takes_the_pile = |line| cells(line).any(|cell| puzzle.worth(cell) == 100);
        takes_the_pile(&robot) && !takes_the_pile(line) && line.turns() > robot.turns()
    });
}

#[test]
fn three_stars_in_an_early_dungeon_take_its_idea() {
    assert_teaches(Mode::Dungeon, "First Gems", goes_the_long_way);
    assert_teaches(Mode::Dungeon, "The Long Way", goes_the_long_way);
    assert_teaches(Mode::Dungeon, "Over the Edge", |puzzle, line| {
        let leaves_the_map = |(cell, step): (Cell, &Move)| {
            puzzle.course().grid().beside(cell, step.direction().unwrap()).is_none()
        };
        cells(line).zip(line.moves()).any(leaves_the_map)
    });
    assert_teaches(Mode::Dungeon, "Short Wick", |puzzle, line| {
        line.end().score < best(&Level::new(puzzle.with_limit(None))).tally.score
    });
}

#[test]
fn three_stars_in_an_early_dragon_maze_take_its_idea() {
    assert_teaches(Mode::Dragon, "The Key", goes_the_long_way);
    assert_teaches(Mode::Dragon, "Behind the Wall", |puzzle, line| {
        is_breed(puzzle, Breed::Stalker) && traps_the_dragon(line)
    });
    assert_teaches(Mode::Dragon, "Patience", |_, line| line.moves().contains(&Move::Wait));
    assert_teaches(Mode::Dragon, "Cold Snap", |_, line| {
        dragon_states(line).iter().any(|&(_, turns_to_miss)| turns_to_miss > 0)
    });
    assert_teaches(Mode::Dragon, "Round and Round", |puzzle, line| {
        // What is left once each step straight back has cancelled the one before it.
        let mut taut: Vec<Cell> = Vec::new();
        for cell in cells(line) {
            match taut.iter().rev().position(|&earlier| earlier == cell) {
                Some(back @ (0 | 1)) => taut.truncate(taut.len() - back),
                Some(_) => return is_breed(puzzle, Breed::Hunter),
                None => taut.push(cell),
            }
        }
        false
    });
    assert_teaches(Mode::Dragon, "Double Time", |puzzle, line| {
        is_breed(puzzle, Breed::Swift) && traps_the_dragon(line)
    });
}

#[test]
fn no_campaign_level_shows_treasure_or_floor_that_cannot_be_reached() {
    for stage in Mode::ALL.into_iter().flat_map(campaign) {
        let course = stage.level.puzzle.course();
        let reach = distances(&course.maze, &[course.start], |_| false);
        let is_cut_off = |cell: Cell| course.maze.passage_count(cell) > 0 && reach[cell] == UNREACHED;
        assert!(!(0..reach.len()).any(is_cut_off), "{}", stage.level.title());
    }
}
