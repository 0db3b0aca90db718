//! That the idea of a hint is true of the best route, and fits its line.

use mazeward::game::{Cancel, GameState, Playthrough};
use mazeward::maze::Dice;
use mazeward::modes::coin::{self, CoinMaze, Reach, RobotsWay};
use mazeward::modes::dragon::{self, DragonMaze};
use mazeward::modes::dungeon::{self, Dungeon, ThiefPlan};
use mazeward::modes::{AnyPlaythrough, Idea, Level, Mode};
use mazeward::session::{Command, FrontEnd, Game, Report, SolvedLevel, describe};
use mazeward::store::campaign;

use crate::support::levels::any_puzzle;
use crate::support::{best, generated, level};

/// The campaign, some generated levels and many odd ones.
fn levels(mode: Mode) -> Vec<Level> {
    let mut levels: Vec<Level> = campaign(mode).iter().map(|stage| stage.level.clone()).collect();
    for seed in 0..3 {
        levels.extend(
            ["easy", "medium", "expert"].map(|it| generated(&format!("{}-{it}-{seed}", mode.name()))),
        );
    }
    let dice = &mut Dice::new(1);
    levels.extend((0..400).map(|_| Level::new(any_puzzle(mode, dice))));
    levels
}

/// Each best route, with each of its turns and the idea there.
fn for_each_idea(mode: Mode, mut check: impl FnMut(&AnyPlaythrough, usize, &Idea)) {
    for level in levels(mode) {
        let Some(plan) = level.puzzle.solve(&Cancel::default()).plan().cloned() else { continue };
        let route = level.puzzle.start().continued(0, &plan.moves);
        for turn in 0..route.turns() {
            if let Some(idea) = route.idea(turn, true) {
                assert!((turn + 1..=route.turns()).contains(&idea.turn), "{idea:?} at {turn}");
                check(&route, turn, &idea);
            }
        }
    }
}

fn numbers_in(text: &str) -> Vec<u32> {
    text.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect()
}

fn is_true_of_coins(route: &Playthrough<CoinMaze>, from: usize, idea: &Idea) -> bool {
    use coin::Event::{Doubled, RobotStopped};
    let maze = route.level();
    let says = |words| idea.gist.contains(words);
    let (told, place) =
        (numbers_in(&idea.gist).first().copied(), idea.place.as_ref().map(|place| place.cell));
    let happens = |event| route.events(idea.turn).contains(&event);
    let is_paid =
        |turn| route.events(turn).iter().any(|it| matches!(it, RobotStopped { bag: 1.., pays: true, .. }));
    if says("gets nothing") {
        return !(from + 1..=route.turns()).any(is_paid);
    } else if says("Corner") {
        return happens(RobotStopped {
            cell: place.unwrap(),
            is_home: false,
            bag: told.unwrap(),
            pays: true,
        });
    } else if says("helper") {
        let way = RobotsWay::of(maze, route.position(from)).ahead;
        let is_taken_from_it = |cell| way.contains(&cell) && route.position(idea.turn).trail.contains(cell);
        let home = RobotStopped { cell: maze.destination(), is_home: true, bag: told.unwrap(), pays: true };
        return happens(home) && place.is_none_or(is_taken_from_it);
    } else if says("doubles") {
        return happens(Doubled(2 * told.unwrap())) && place == Some(route.position(idea.turn).state.player);
    }
    let robot = RobotsWay::of(maze, route.end());
    let is_left =
        |&cell: &usize| maze.worth(cell) > 0 && !route.end().trail.contains(cell) && !robot.has_used(cell);
    let left: Vec<_> = (0..maze.course().grid().area()).filter(is_left).collect();
    let coins = left.iter().map(|&cell| maze.worth(cell)).sum();
    match &idea.place {
        Some(place) => left.contains(&place.cell) && numbers_in(&idea.gist) == [coins, left.len() as u32],
        None => coins == Reach::of(maze, route.position(from)).cut_off,
    }
}

fn is_true_of_a_dungeon(route: &Playthrough<Dungeon>, from: usize, idea: &Idea) -> bool {
    use dungeon::Event::{BridgeFell, CaughtThief, TookGems, TookOil};
    let says = |words| idea.gist.to_lowercase().contains(words);
    let player = |turn| route.position(turn).state.player;
    let has = |turn, is_it: fn(&dungeon::Event) -> bool| route.events(turn).iter().any(is_it);
    let takes_gems = |&turn: &usize| has(turn, |it| matches!(it, TookGems { .. }));
    let catches = |turn| has(turn, |it| matches!(it, CaughtThief { .. }));
    let Some(place) = &idea.place else {
        return !(from + 1..route.turns()).any(|turn| takes_gems(&turn) || catches(turn));
    };
    let is_there = player(idea.turn) == place.cell;
    if says("aside") {
        let was_his = ThiefPlan::of(route, from).unwrap().steps.iter().any(|step| step.to == place.cell);
        is_there && was_his && takes_gems(&idea.turn) && (idea.turn..=route.turns()).any(catches)
    } else if says("catch") {
        let sack = u32::from(route.position(from).state.thief.unwrap().sack);
        let told = numbers_in(&idea.gist).first().copied().unwrap_or(0);
        let sack = if says("fetch") { sack + told } else { told };
        is_there && route.events(idea.turn).contains(&CaughtThief { sack })
    } else if says("bridge") {
        player(idea.turn - 1) == place.cell && has(idea.turn, |it| matches!(it, BridgeFell { .. }))
    } else if says("oil") {
        let caves = (from + 1..idea.turn).filter(takes_gems).count() as u32;
        let told = numbers_in(&idea.gist).first().copied().unwrap_or(0);
        is_there && caves == told && has(idea.turn, |it| matches!(it, TookOil { .. }))
    } else if says("leave a cave") {
        !route.end().trail.contains(place.cell) && numbers_in(&idea.gist) == [route.level().worth(place.cell)]
    } else {
        is_there && takes_gems(&idea.turn)
    }
}

fn is_true_of_dragons(route: &Playthrough<DragonMaze>, from: usize, idea: &Idea) -> bool {
    use dragon::Event::{DroveOff, Smashed, SwappedGates, TookOrb};
    let says = |words| idea.gist.to_lowercase().contains(words);
    let state = |turn| route.position(turn).state;
    let Some(place) = &idea.place else {
        return dragon::depth(route.level(), state(from), &Cancel::default()) == Some(0);
    };
    let holds_a_dragon = |turn| state(turn).dragon_on(place.cell).is_some();
    let is_trap = says("trap") || says("stuck");
    let spell = (from..=idea.turn).rev().take_while(|&turn| is_trap && holds_a_dragon(turn));
    let done = spell.last().unwrap_or(idea.turn);
    let is_in_order = if says("before the key") {
        !state(done).is_unlocked
    } else {
        !says("take the key") || (!state(from).is_unlocked && state(idea.turn).is_unlocked)
    };
    let is_its_event = |event| match event {
        DroveOff { cell, .. } => says("drive off") && cell == place.cell,
        Smashed { cell, .. } => (says("smash") || says("daze")) && cell == place.cell,
        SwappedGates { plate, .. } => says("gate") && plate == place.cell,
        TookOrb => says("orb") && state(idea.turn).player() == place.cell,
        _ => false,
    };
    let is_at_its_place = if is_trap {
        done < idea.turn
    } else if says("aside") {
        holds_a_dragon(idea.turn)
    } else if says("longer") {
        state(idea.turn).player() == place.cell
    } else {
        route.events(idea.turn).into_iter().any(is_its_event)
    };
    is_in_order && is_at_its_place
}

#[test]
fn every_idea_is_true_of_the_best_route_and_names_no_way() {
    for mode in Mode::ALL {
        for_each_idea(mode, |route, from, idea| {
            let is_true = match route {
                AnyPlaythrough::Coin(route) => is_true_of_coins(route, from, idea),
                AnyPlaythrough::Dungeon(route) => is_true_of_a_dungeon(route, from, idea),
                AnyPlaythrough::Dragon(route) => is_true_of_dragons(route, from, idea),
            };
            assert!(is_true, "{idea:?} at turn {from} of {:?}", route.moves());
            let words: Vec<&str> = idea.gist.split([' ', ',', '.', ':']).collect();
            assert!(!["north", "south", "east", "west"].iter().any(|way| words.contains(way)), "{idea:?}");
        });
    }
}

#[test]
fn every_step_fits_one_line_and_no_idea_is_told_twice_on_the_way_to_it() {
    let front_end = FrontEnd { control: &|_| "hint".to_owned(), has_a_board: false };
    for level in Mode::ALL.into_iter().flat_map(levels) {
        let mut game = Game::new(SolvedLevel::new(level, &Cancel::default()));
        let mut last_idea_ends = 0;
        while game.solved().best().is_some() && !game.standing().is_over() {
            let report = game.perform(Command::Hint);
            let text = describe(&report, &game, front_end).unwrap().text;
            assert!(text.chars().count() <= 78, "{text}");
            match report {
                Report::Hint(hint) => _ = game.perform(Command::Move(hint.step)),
                Report::Idea(idea) => {
                    assert!(text.contains("Hint") && game.history().turn() >= last_idea_ends, "{text}");
                    last_idea_ends = idea.turn;
                }
                report => assert!(matches!(report, Report::IdeaPlace(_)), "{report:?}"),
            }
        }
    }
}

fn first_gist(text: &str) -> String {
    let level = level(text);
    level.puzzle.start().continued(0, &best(&level).moves).idea(0, true).unwrap().gist
}

#[test]
fn an_idea_names_what_the_win_rests_on() {
    assert!(first_gist("XXXXXXX\nXH.K..E\nXXXXXXX\nXXXXXDX").starts_with("Nothing is left but to walk"));
    assert_eq!(
        first_gist("XXXXXXXX\nXP.HGK.E\nXXXXXXXX"),
        "Before the key, swap the gates to open your way."
    );
    // The orb lies on the way, but the dragon could never have caught the hero.
    assert!(first_gist("XXXXXXX\nXH.F..E\nXXXXXXX\nXXXXXDX").starts_with("Nothing is left but to walk"));
    assert!(first_gist("S--0--0--E\n|\n0  0  0  0\n\noil: 1,0 9\ntorch: 2").starts_with("Fetch oil first"));
}
