use mazeward::maze::route::{Finder, Trace};
use mazeward::maze::{Dice, Direction, Grid};
use mazeward::modes::{Difficulty, Level, LevelKind, Mode, Recipe};
use mazeward::store::open_level_file;
use mazeward::tui::Next;
use mazeward::tui::screens::viewer::{Demo, Viewer};

use crate::support::levels::any_puzzle;
use crate::support::{Driver, level, path};

const COINS: &str = "S 20 30 40\n5 # # 50\n5 5 D 60";

fn watching(case: &str) -> Driver {
    let level = open_level_file(&path("tests/cases").join(case), Default::default()).unwrap();
    Driver::watching(level, Some(Finder::Robot))
}

#[test]
fn the_robot_can_be_paused_stepped_either_way_and_sped_up() {
    let mut driver = watching("coin/sample-1.txt");
    driver
        .wait(0.6)
        .press("Space")
        .shows("Recursion depth 3")
        .shows("Running total 98")
        .shows("explore(2,0) 3");
    driver
        .wait(2.0)
        .shows("Recursion depth 3")
        .press("Right")
        .shows("depth 4")
        .press("Left Left")
        .shows("depth 2");
    driver
        .press("+ + Space")
        .shows("4×")
        .wait(1.2)
        .shows("collects 491 coins")
        .press("Home")
        .shows("depth 1");
}

#[test]
fn the_robot_backtracks_and_says_when_there_is_no_path() {
    let mut driver = watching("coin/sample-3.txt");
    driver.press("End").shows("There is no path").press("Left").shows("is a dead end");
}

#[test]
fn watch_the_robot_runs_three_mazes() {
    let mut driver = Driver::new();
    driver
        .press("3 3 Enter Enter")
        .shows("Maze #1")
        .press("Enter")
        .shows("Maze #2")
        .press("Enter")
        .shows("Maze #3");
    driver.press("Enter").shows("Watch the robot");
}

#[test]
fn the_lesson_goes_back_to_the_same_maze_and_waits_while_one_is_played() {
    let mut driver = Driver::new().opening(Viewer::open_robots_lesson(Grid::new(6, 8)));
    let first = driver.press("Home").lacks("previous").screen();
    assert_eq!(driver.press("Enter").shows("P previous").press("p Home").screen(), first);
    driver.press("Enter").shows("T try it").press("t").shows("Steps 0");
    driver.press("Esc").shows("Maze #2");
}

#[test]
fn the_robot_can_be_watched_from_any_coin_maze_which_is_no_help() {
    let mut driver = Driver::playing(level(COINS));
    driver.walk("E").press("p").shows("Call stack").press("e").lacks("Verdict");
    driver.press("Enter").shows("Steps 1").walk("EESSW").shows("★ ★ ★").lacks("Assisted");
    driver.press("p").shows("Call stack");
}

#[test]
fn the_robot_says_why_it_takes_each_step() {
    let mut driver = Driver::watching(level("S 1 2\n3 # 4\n5 # D"), Some(Finder::Robot));
    driver.press("Home");
    for caption in [
        "South is open, so it calls itself there.",
        "South is open, so it calls itself there.",
        "South is the edge, east a block, north visited, west the edge: it returns.",
        "South is a dead end, east a block, north visited, west the edge: it returns.",
        "South is a dead end. East is open, so it calls itself there.",
        "South is a block. East is open, so it calls itself there.",
        "South is open, so it calls itself there.",
        "South is open, so it calls itself there.",
        "This is the destination, so it stops. Its path collects 7 coins.",
    ] {
        driver.shows(caption).press("Right");
    }
}

#[test]
fn each_caption_of_the_robot_fits_and_foretells_its_next_step() {
    let dice = &mut Dice::new(1);
    for mode in Mode::ALL.into_iter().cycle().take(60) {
        let puzzle = any_puzzle(mode, dice);
        let trace = Trace::record(Finder::Robot, puzzle.course(), |_| 0);
        let mut driver = Driver::watching(Level::new(puzzle.clone()), Some(Finder::Robot));
        driver.press("Home");
        for (at, next) in trace.moments()[1..].iter().enumerate() {
            let here = trace.stack(at).next().unwrap();
            let way = puzzle
                .course()
                .maze
                .way_between(here, next.cell())
                .map_or("", Direction::name)
                .to_lowercase();
            let screen = driver.screen().to_lowercase();
            let endings = if next.backtracks {
                vec!["it returns.".to_owned()]
            } else {
                vec![format!("{way} is open, so it calls itself there."), format!("it calls itself {way}.")]
            };
            assert!(endings.iter().any(|ending| screen.contains(ending)), "{screen}");
            driver.press("Right");
        }
    }
}

#[test]
fn the_review_of_a_loss_does_not_lead_to_the_editor_which_would_show_the_solution() {
    let mut driver = Driver::playing(level("S 1 D\n2 # 3"));
    driver.walk("S").press("v e").lacks("Verdict").press("Esc e").shows("Verdict");
}

#[test]
fn one_key_switches_solver_and_any_search_takes_about_ten_seconds() {
    let floor = format!("{}\n", ".".repeat(512));
    let maze = level(&format!("H{}{}{}E", &floor[1..], floor.repeat(510), &floor[2..513].replace('\n', ".")));
    let mut driver = Driver::watching(maze, Some(Finder::Robot));
    driver
        .press("Tab")
        .shows("▸ BFS 262144 1022")
        .wait(9.0)
        .lacks("Found")
        .wait(1.5)
        .shows("Found a path of 1022 steps");
    driver.press("Tab").shows("▸ A* 1023 1022");
}

#[test]
fn a_review_prices_each_mistake_and_play_resumes_from_it_as_assisted() {
    let mut driver = Driver::playing(level(COINS));
    driver.walk("SSEE").press("v").shows("Move 1 gave up 185 coins: east was better");
    driver.press("Enter").shows("Playing on").walk("EEESSW").shows("★ ★ ★").shows("Assisted");
}

#[test]
fn looking_at_a_review_costs_nothing() {
    let mut driver = Driver::playing(level(COINS));
    driver.walk("SSEE").press("v End Esc u u u u").walk("EEESSW").shows("A new record!");
}

#[test]
fn the_solution_plays_the_rest_and_leaves_the_game_where_it_was() {
    let mut driver = Driver::playing(level(COINS));
    driver
        .walk("E")
        .press("o")
        .shows("Press O again")
        .press("o")
        .shows("1/6")
        .wait(3.0)
        .shows("Reached the goal: 200 coins");
    driver.press("Esc").shows("Steps 1").shows("Assisted");
}

#[test]
fn a_replay_shows_the_best_route_as_a_ghost() {
    let mut driver = Driver::new();
    driver.paste("coin-hard-7:SS").press("End").lacks("&").press("b").shows("&");
}

#[test]
fn a_search_a_solution_and_a_demo_can_each_start_still() {
    let recipe = Recipe::preset(LevelKind::Maze, Difficulty::Easy);
    let demo = Demo { recipe, seed: 7, finder: Some(Finder::Robot), loops: true };
    let solving = |finder| {
        Next::load(move |loader| {
            Ok(Box::new(Viewer::of_solving(level(COINS), finder, loader)?.paused_if(true)))
        })
    };
    let carving = Next::load(move |loader| Ok(Box::new(Viewer::of_demo(demo, loader)?.paused_if(true))));
    for show in [solving(Some(Finder::Bfs)), solving(None), carving] {
        let mut driver = Driver::new().opening(show);
        let still = driver.wait(3.0).screen();
        assert_eq!(driver.press("Home").screen(), still);
        assert_ne!(driver.press("Space").wait(1.0).press("Space").screen(), still);
    }
}

#[test]
fn a_star_writes_g_plus_h_on_its_frontier_and_nowhere_else() {
    let maze = level("#########\n#       #\n# S    E#\n#       #\n#########");
    let mut driver = Driver::watching(maze, Some(Finder::Astar));
    let screen = driver.press("Home Right").screen();
    let board = screen.lines().filter_map(|line| line.split('│').nth(1));
    let numbers_in = |row: &str| row.chars().filter(char::is_ascii_digit).collect::<String>();
    let rows: Vec<String> = board.map(numbers_in).filter(|row| !row.is_empty()).collect();
    // The columns; and then each row's own number, and its frontier.
    assert_eq!(rows, ["012345678", "0", "177", "275", "377", "4"]);
}

#[test]
fn a_campaign_id_opens_from_a_paste_and_is_what_its_result_shares() {
    let mut driver = Driver::new();
    driver.paste("Coin-1").shows("Pocket Change").walk("SSEE").press("c");
    assert_eq!(driver.clipboard.as_deref(), Some("coin-1:SSEE"));
}
