use std::ops::Range;

use mazeward::game::{Cancel, GameState, Move, Tally};
use mazeward::maze::Cell;
use mazeward::maze::route::{Finder, UNREACHED, distances};
use mazeward::modes::dragon::{self, Breed, Tile};
use mazeward::modes::{AnyPlaythrough, Level, Measure, Mode, Puzzle, coin, dungeon};
use mazeward::store::{CampaignId, CampaignLevel, Track, campaign};

use crate::support::best;

fn stage(mode: Mode, name: &str) -> &'static Level {
    campaign(mode).iter().map(|stage| &stage.level).find(|level| level.title() == name).unwrap()
}

/// The bests, the pars and the measures of some levels, by their IDs' numbers less one.
fn figures(mode: Mode, places: Range<usize>) -> (Vec<u32>, Vec<u32>, Vec<u32>) {
    let of_stage = |CampaignLevel { level, .. }: &CampaignLevel| {
        let plan = best(level);
        assert!(plan.proven && level.puzzle.start().continued(0, &plan.moves).end().is_won());
        let (Measure::Paths(measure) | Measure::Greedy(measure) | Measure::Depth(measure)) =
            level.puzzle.measure(&Cancel::default());
        (plan.tally.score, plan.tally.moves, measure.unwrap())
    };
    campaign(mode)[places].iter().map(of_stage).collect()
}

#[test]
fn every_level_is_on_exactly_one_track() {
    for mode in Mode::ALL {
        let played: Vec<_> = Track::ALL.into_iter().flat_map(|track| track.ids(mode)).collect();
        assert_eq!(played.len(), campaign(mode).len());
        assert!(CampaignId::all(mode).all(|id| played.contains(&id)), "{mode:?}");
    }
}

#[test]
fn a_main_path_is_a_dozen_or_more_short_levels() {
    for mode in Mode::ALL {
        assert!((12..=16).contains(&Track::MainPath.ids(mode).count()));
        for id in Track::MainPath.ids(mode) {
            let plan = best(&id.stage().level);
            assert!(plan.proven && plan.tally.moves <= 18, "{id}");
        }
    }
}

#[test]
fn a_main_path_has_every_piece_of_its_game_and_the_liveliest_early() {
    for (mode, early) in [
        (Mode::Coin, &["runaway"][..]),
        (Mode::Dungeon, &["thief"]),
        (Mode::Dragon, &["rivals", "cracked-wall", "plate"]),
    ] {
        let pieces_of = |id: CampaignId| id.stage().level.puzzle.pieces_to_introduce();
        let is_met_within = |levels, name| {
            Track::MainPath.ids(mode).take(levels).flat_map(pieces_of).any(|piece| piece.id == name)
        };
        for piece in Track::SideTrips.ids(mode).flat_map(pieces_of) {
            assert!(is_met_within(usize::MAX, piece.id), "{}", piece.id);
        }
        for (later, &name) in early.iter().enumerate() {
            assert!(is_met_within(4 + 2 * later, name), "{name}");
        }
    }
}

#[test]
fn a_wrong_id_is_answered_with_the_last_of_each_game() {
    let answer = "coin-0".parse::<CampaignId>().unwrap_err();
    for mode in Mode::ALL {
        assert!(answer.contains(&CampaignId::all(mode).last().unwrap().to_string()), "{answer}");
    }
}

#[test]
fn the_coin_levels_have_these_bests_and_the_later_ones_one_best_path() {
    let (coins, ..) = figures(Mode::Coin, 0..12);
    assert_eq!(coins, [200, 260, 195, 560, 740, 1595, 802, 991, 1383, 1819, 1545, 2241]);
    let (coins, pars, best_paths) = figures(Mode::Coin, 12..24);
    assert_eq!(coins, [51, 71, 106, 135, 151, 155, 162, 223, 210, 221, 215, 275]);
    assert_eq!(pars, [8, 12, 15, 16, 24, 24, 23, 32, 27, 34, 36, 44]);
    assert_eq!(best_paths, [1; 12]);
}

#[test]
fn the_dungeons_have_these_bests_and_greed_fails_in_the_last_eight() {
    let (hauls, pars, _) = figures(Mode::Dungeon, 0..12);
    assert_eq!(hauls, [38, 81, 142, 170, 174, 228, 425, 312, 394, 390, 539, 502]);
    assert_eq!(pars, [7, 16, 13, 15, 14, 26, 23, 24, 41, 30, 26, 38]);
    let (hauls, pars, greedy_hauls) = figures(Mode::Dungeon, 12..24);
    assert_eq!(hauls, [15, 12, 29, 12, 24, 32, 29, 48, 44, 63, 44, 77]);
    assert_eq!(pars, [9, 13, 7, 11, 21, 20, 18, 22, 19, 24, 28, 29]);
    assert_eq!(greedy_hauls, [11, 0, 19, 7, 15, 18, 18, 30, 22, 40, 15, 40]);
    assert!(hauls.iter().zip(greedy_hauls).skip(4).all(|(haul, greedy)| 100 * greedy <= 70 * haul));
}

#[test]
fn the_dragon_mazes_have_these_pars_and_depths() {
    let (_, pars, depths) = figures(Mode::Dragon, 0..12);
    assert_eq!(pars, [12, 18, 17, 17, 30, 18, 40, 59, 63, 75, 80, 95]);
    assert_eq!(depths, [0, 1, 2, 1, 2, 1, 2, 2, 4, 2, 5, 9]);
    let (_, pars, depths) = figures(Mode::Dragon, 12..24);
    assert_eq!(pars, [10, 11, 10, 12, 12, 14, 25, 33, 44, 64, 70, 75]);
    assert_eq!(depths, [1, 1, 1, 2, 2, 4, 5, 7, 8, 10, 12, 15]);
    for stage in &campaign(Mode::Dragon)[12..] {
        let grid = stage.level.puzzle.course().grid();
        assert!(grid.rows <= 11 && grid.cols <= 17, "{}", stage.level.title());
    }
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
    let goes_round_a_loop = |puzzle: &Puzzle, line: &AnyPlaythrough| {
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
    };
    for name in ["Ring a Roses", "Round and Round"] {
        assert_teaches(Mode::Dragon, name, goes_round_a_loop);
    }
    for name in ["Quick March", "Double Time"] {
        assert_teaches(Mode::Dragon, name, |puzzle, line| {
            is_breed(puzzle, Breed::Swift) && traps_the_dragon(line)
        });
    }
}

fn piles_left(puzzle: &Puzzle, line: &AnyPlaythrough) -> Vec<u32> {
    let unvisited = (0..puzzle.course().grid().area()).filter(|&cell| !cells(line).any(|it| it == cell));
    unvisited.map(|cell| puzzle.worth(cell)).filter(|&worth| worth > 0).collect()
}

#[test]
fn three_stars_with_the_three_metals_mean_leaving_the_right_piles() {
    assert_teaches(Mode::Coin, "Small Change", |puzzle, line| piles_left(puzzle, line) == [1; 4]);
    assert_teaches(Mode::Coin, "One Short", |puzzle, line| piles_left(puzzle, line) == [1]);
    assert_teaches(Mode::Coin, "Out of Reach", |puzzle, line| piles_left(puzzle, line).contains(&25));
}

fn coin_events(line: &AnyPlaythrough) -> Vec<coin::Event> {
    let AnyPlaythrough::Coin(inner) = line else { panic!("another mode") };
    (1..=inner.turns()).flat_map(|turn| inner.events(turn)).collect()
}

#[test]
fn three_stars_with_a_runaway_or_a_helper_take_its_bag_before_any_doubler() {
    let is_paid =
        |event: &coin::Event| matches!(event, coin::Event::RobotStopped { pays: true, bag: 1.., .. });
    let is_doubled = |event: &coin::Event| matches!(event, coin::Event::Doubled(_));
    for name in ["The Runaway", "Head It Off", "The Helper", "Sheepdog", "Long Leash"] {
        assert_teaches(Mode::Coin, name, |_, line| coin_events(line).iter().any(is_paid));
    }
    for name in ["Payday", "Double or Nothing"] {
        assert_teaches(Mode::Coin, name, |_, line| {
            coin_events(line).iter().skip_while(|event| !is_paid(event)).any(is_doubled)
        });
    }
}

fn dungeon_events(line: &AnyPlaythrough) -> impl Iterator<Item = dungeon::Event> {
    let AnyPlaythrough::Dungeon(inner) = line else { panic!("another mode") };
    (1..=inner.turns()).flat_map(|turn| inner.events(turn))
}

fn best_with_no_pieces(puzzle: &Puzzle) -> Tally {
    let Puzzle::Dungeon(dungeon) = puzzle else { panic!("another mode") };
    best(&Level::new((**dungeon).clone().with_pieces(Default::default()))).tally
}

#[test]
fn three_stars_with_a_new_dungeon_piece_take_its_idea() {
    use dungeon::Event::{BridgeFell, CaughtThief};
    let robs_the_thief =
        |line: &AnyPlaythrough| dungeon_events(line).any(|it| matches!(it, CaughtThief { sack: 1.. }));
    assert_teaches(Mode::Dungeon, "A Drop of Oil", |puzzle, line| puzzle.limit() < Some(line.turns() as u32));
    assert_teaches(Mode::Dungeon, "No Way Back", |puzzle, line| {
        let crosses = dungeon_events(line).any(|it| matches!(it, BridgeFell { .. }));
        crosses && line.end().score < best_with_no_pieces(puzzle).score
    });
    assert_teaches(Mode::Dungeon, "Stop, Thief", |_, line| robs_the_thief(line));
    assert_teaches(Mode::Dungeon, "Bait", |_, line| robs_the_thief(line));
    for name in ["Special Delivery", "Head for Heights", "The Back Door", "The Porter", "Partners"] {
        assert_teaches(Mode::Dungeon, name, |puzzle, line| {
            robs_the_thief(line) && line.end().score > best_with_no_pieces(puzzle).score
        });
    }
}

#[test]
fn three_stars_with_a_new_dragon_piece_take_its_idea() {
    use dragon::Event::{DroveOff, Smashed, SwappedGates};
    let teaches = |name, is_the_idea: fn(dragon::Event) -> bool| {
        assert_teaches(Mode::Dragon, name, |_, line| {
            let AnyPlaythrough::Dragon(inner) = line else { panic!("another mode") };
            (1..=inner.turns()).flat_map(|turn| inner.events(turn)).any(is_the_idea)
        });
    };
    teaches("Rivals", |event| matches!(event, DroveOff { .. }));
    teaches("Battering Ram", |event| matches!(event, Smashed { .. }));
    teaches("Open Sesame", |event| matches!(event, SwappedGates { dragon: None, .. }));
    for name in ["Heavy Feet", "The Doorman"] {
        teaches(name, |event| matches!(event, SwappedGates { dragon: Some(_), .. }));
    }
    assert_teaches(Mode::Dragon, "Portcullis", |_, line| {
        let AnyPlaythrough::Dragon(inner) = line else { panic!("another mode") };
        let mut states = (0..inner.turns()).map(|turn| inner.position(turn).state);
        states.any(|state| state.tile(inner.level(), state.player()) == Tile::ShutGate)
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

#[test]
fn every_level_has_a_name_and_a_short_tip_that_needs_no_keyboard_or_screen() {
    for stage in Mode::ALL.into_iter().flat_map(campaign) {
        let tip = stage.level.tip.as_ref().unwrap().to_lowercase();
        assert!(stage.level.name.is_some() && tip.chars().count() <= 78, "{tip}");
        for word in ["arrow", "keys", "steer", "screen", "click", "panel", "@"] {
            assert!(!tip.contains(word), "{tip}");
        }
    }
}
