//! That the idea of a hint is true of the best route, is safe to follow, and fits its line.

use mazeward::game::{Cancel, GameState, Move, Playthrough, Rules, Status};
use mazeward::maze::route::distances;
use mazeward::maze::{Cell, Dice};
use mazeward::modes::coin::{self, CoinMaze, Reach, RobotsWay};
use mazeward::modes::dragon::{self, DragonMaze};
use mazeward::modes::dungeon::{self, Dungeon, ThiefPlan};
use mazeward::modes::{AnyPlaythrough, Idea, Level, Mode};
use mazeward::session::{Command, FrontEnd, Game, Report, SolvedLevel, describe};
use mazeward::store::campaign;

use crate::support::levels::{any_puzzle, on_the_ladder};
use crate::support::{best, built_in, generated, level};

const BY_EAR: FrontEnd<'_> = FrontEnd { control: &|_| "hint".to_owned(), has_a_board: false };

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

/// The best route from the start, and from a few places where a player has strayed from it. Each with its first turn.
fn best_routes(level: &Level, dice: &mut Dice) -> Vec<(AnyPlaythrough, usize)> {
    let finished = |so_far: AnyPlaythrough| {
        let from = so_far.turns();
        let verdict = so_far.solve(from, &Cancel::default());
        Some((so_far.continued(from, &verdict.plan().filter(|plan| plan.proven)?.moves), from))
    };
    let Some((best, _)) = finished(level.puzzle.start()) else { return Vec::new() };
    let strayed = |_| {
        let mut so_far = best.continued(dice.below(best.turns()), &[]);
        for _ in 0..4 {
            _ = so_far.play(dice.pick(&Move::ALL));
        }
        finished(so_far)
    };
    let mut routes: Vec<_> = (0..3).filter_map(strayed).collect();
    routes.push((best, 0));
    routes
}

/// Each best route, with each of its turns and the idea there.
fn for_each_idea(mode: Mode, mut check: impl FnMut(&AnyPlaythrough, usize, &Idea)) {
    let dice = &mut Dice::new(2);
    for level in levels(mode).into_iter().chain([5, 9, 12].map(|rung| on_the_ladder(mode, rung))) {
        for (route, from) in best_routes(&level, dice) {
            for turn in from..route.turns() {
                if let Some(idea) = route.idea(turn, true) {
                    assert!((turn + 1..=route.turns()).contains(&idea.turn), "{idea:?} at {turn}");
                    check(&route, turn, &idea);
                }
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
        !says("after the key") || (!state(from).is_unlocked && state(idea.turn).is_unlocked)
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

/// Each game that goes on from this one by a shortest way to the nearest of some cells, or ends on the way.
fn straight_to<R: Rules>(
    so_far: Playthrough<R>,
    cells: &[Cell],
) -> impl Iterator<Item = Playthrough<R>> + use<R> {
    let level = so_far.level();
    let passages = level.open_passages(so_far.end());
    let walks = distances(&passages, cells, |cell| level.course().is_goal(cell));
    let goals = level.course().goals().to_vec();
    let mut under_way = vec![so_far];
    std::iter::from_fn(move || {
        loop {
            let game = under_way.pop()?;
            let state = game.end().state;
            if walks[state.player()] == 0 || state.status() != Status::Playing {
                return Some(game);
            }
            for (way, next) in passages.passages(state.player()) {
                let is_nearer =
                    walks[next] < walks[state.player()] && (walks[next] == 0 || !goals.contains(&next));
                let mut longer = game.clone();
                if is_nearer && longer.play(Move::Step(way)).is_ok() {
                    under_way.push(longer);
                }
            }
        }
    })
}

/// For a player who takes it at its word. Where it says nothing of the way, the route shows that it can be done.
fn is_safe_to_follow<R: Rules>(route: &Playthrough<R>, from: usize, idea: &Idea, stops: &[Cell]) -> bool {
    const ERRANDS: [&str; 9] =
        ["Turn it", "Do that", "Beat him", "Catch him", "Step on", "Make for", "Empty", "Take", "Go by"];
    const MOST_WAYS_TRIED: usize = 20;
    let level = route.level();
    let keeps_best = |game: Playthrough<R>| {
        let best = game.solve(game.turns(), &Cancel::default()).best();
        best.is_some_and(|best| level.aim().compare(best, route.end().tally()).is_ge())
    };
    let is_errand = |action: &str| ERRANDS.iter().any(|errand| action.starts_with(errand));
    let errand = idea.place.as_ref().filter(|place| is_errand(&place.action));
    let so_far = route.continued(from, &[]);
    if errand.is_some_and(|place| place.is_roundabout) {
        true
    } else if idea.gist.contains("but to walk") || idea.gist.contains("then walk") {
        // That leaves nothing to think about, so any shortest way must do.
        let mut games = vec![so_far];
        let stops = errand.map(|place| place.cell).into_iter().chain(stops.iter().copied());
        for cells in stops.map(|cell| vec![cell]).chain([level.course().goals().to_vec()]) {
            games =
                games.into_iter().flat_map(|game| straight_to(game, &cells)).take(MOST_WAYS_TRIED).collect();
        }
        games.into_iter().all(keeps_best)
    } else if let Some(place) = errand {
        // Each solve is slow, so the way that the route takes is looked for first.
        let ways: Vec<_> = straight_to(so_far, &[place.cell]).collect();
        ways.iter().any(|game| route.moves().starts_with(game.moves())) || ways.into_iter().any(keeps_best)
    } else {
        true
    }
}

/// Whether the torch lasts until the idea is done, with no oil that it has not spoken of.
fn is_within_the_light(route: &Playthrough<Dungeon>, from: usize, idea: &Idea) -> bool {
    route.position(from).state.light.is_none_or(|light| idea.turn - from <= light as usize)
}

fn check_every_idea(mode: Mode) {
    for_each_idea(mode, |route, from, idea| {
        let (is_true, is_safe) = match route {
            AnyPlaythrough::Coin(route) => {
                (is_true_of_coins(route, from, idea), is_safe_to_follow(route, from, idea, &[]))
            }
            AnyPlaythrough::Dungeon(route) => (
                is_true_of_a_dungeon(route, from, idea),
                is_within_the_light(route, from, idea) && is_safe_to_follow(route, from, idea, &[]),
            ),
            AnyPlaythrough::Dragon(route) => {
                let key = route.level().key().filter(|_| !route.position(from).state.is_unlocked);
                (is_true_of_dragons(route, from, idea), is_safe_to_follow(route, from, idea, key.as_slice()))
            }
        };
        assert!(is_true, "untrue: {idea:?} at turn {from} of {:?}", route.moves());
        assert!(is_safe, "unsafe: {idea:?} at turn {from} of {:?}", route.moves());
        let words: Vec<&str> = idea.gist.split([' ', ',', '.', ':']).collect();
        assert!(!["north", "south", "east", "west"].iter().any(|way| words.contains(way)), "{idea:?}");
    });
}

#[test]
fn every_idea_in_a_coin_maze_is_true_and_keeps_best_in_reach() {
    check_every_idea(Mode::Coin);
}

#[test]
fn every_idea_in_a_dungeon_is_true_and_keeps_best_in_reach() {
    check_every_idea(Mode::Dungeon);
}

#[test]
fn every_idea_in_a_dragon_maze_is_true_and_keeps_best_in_reach() {
    check_every_idea(Mode::Dragon);
}

#[test]
fn every_step_fits_one_line_and_no_idea_is_told_twice_on_the_way_to_it() {
    for level in Mode::ALL.into_iter().flat_map(levels) {
        let mut game = Game::new(SolvedLevel::new(level, &Cancel::default()));
        let mut last_idea_ends = 0;
        while game.solved().best().is_some() && !game.standing().is_over() {
            let report = game.perform(Command::Hint);
            let text = describe(&report, &game, FrontEnd { has_a_board: true, ..BY_EAR }).unwrap().text;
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
    // The plate lies on the way, but the way that is open now is a longer one.
    assert_eq!(first_gist("XXXXXXX\nXHP.G.E\nX.XXX.X\nX.....X\nXXXXXXX"), "Swap the gates to open your way.");
    // The orb lies on the way, but the dragon could never have caught the hero.
    assert!(first_gist("XXXXXXX\nXH.F..E\nXXXXXXX\nXXXXXDX").starts_with("Nothing is left but to walk"));
    assert!(first_gist("S--0--0--E\n|\n0  0  0  0\n\noil: 1,0 9\ntorch: 2").starts_with("Fetch oil first"));
}

const OIL_FIRST: &str = "\
0--0--S--0
|  |  |  |
0--0--0  0
|  |  |  |
0  0  0  E

treasure: 0,1 1 0 0
treasure: 1,2 1 0 0
treasure: 2,2 2 0 0
torch: 6
oil: 2,0 6";

/// What is said at each `?` among the moves.
fn hints(level: Level, keys: &str) -> Vec<String> {
    let mut game = Game::new(SolvedLevel::new(level, &Cancel::default()));
    let mut hints = Vec::new();
    for key in keys.chars() {
        let report = game.perform(Move::from_letter(key).map_or(Command::Hint, Command::Move));
        if key == '?' {
            hints.push(describe(&report, &game, BY_EAR).unwrap().text);
        }
    }
    hints
}

#[test]
fn oil_that_is_one_step_away_is_not_passed_over() {
    for (level, keys, flask) in
        [(built_in("dungeon-17"), "EWSNWNWNEWSSWS??", "4,2"), (level(OIL_FIRST), "SWW??", "2,0")]
    {
        let hints = hints(level, keys);
        assert!(hints[0].starts_with("Idea: Fetch oil first"), "{hints:?}");
        assert!(hints[1].starts_with(&format!("Make for the flask at {flask}.")), "{hints:?}");
    }
}

#[test]
fn a_place_says_whether_to_go_straight_there_from_where_the_player_is_now() {
    let place = |keys| hints(level("S x2 D\n5 5 #"), keys).pop().unwrap();
    assert!(place("??").starts_with("Do that on the doubler at 0,1, but do not go straight there."));
    assert!(place("?S?").starts_with("Do that on the doubler at 0,1."));
}
