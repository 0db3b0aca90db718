//! Plain mazes, and levels that are made and solved in the viewer.

use mazeward::maze::Grid;
use mazeward::maze::route::Finder;
use mazeward::modes::{Difficulty, Level, LevelKind, Mode, Recipe};
use mazeward::tui::screens::viewer::{Demo, Viewer};
use mazeward::tui::{DisplayOptions, Next};
use ratatui::layout::Size;

use crate::support::{Driver, best_moves, level, text_of};

fn playing(driver: &Driver) -> Level {
    driver.game().solved().level.clone()
}

fn watched(driver: &Driver) -> Level {
    driver.top::<Viewer>().level().clone()
}

fn showing(kind: impl Into<LevelKind>, finder: Option<Finder>, loops: bool) -> Driver {
    let recipe = Recipe::preset(kind, Difficulty::Easy);
    let demo = Demo { recipe, seed: 7, finder, loops };
    Driver::new().opening(Next::load(move |loader| Ok(Box::new(Viewer::of_demo(demo, loader)?))))
}

#[test]
fn a_maze_that_fits_the_window_is_the_largest_that_does_not_scroll() {
    for (window, tiles) in [(Size::new(80, 24), Grid::new(19, 25)), (Size::new(160, 48), Grid::new(43, 65))] {
        let mut driver = Driver::new();
        driver.app.context.window = window;
        driver.press("7 5").shows("Fit the window").press("Enter");
        assert_eq!(playing(&driver).puzzle.course().grid(), tiles);
        let screen = text_of(&driver.frame(window.width, window.height, DisplayOptions::default()));
        let bottom_wall = "██".repeat(tiles.cols);
        assert!(screen.contains("@") && screen.contains("E ") && screen.contains(&bottom_wall), "{screen}");
    }
}

#[test]
fn a_maze_is_called_a_maze_and_leads_to_another_like_it_even_after_a_quit() {
    let mut driver = Driver::new();
    driver.press("7 5 5 3 Enter 4 Enter").shows("Maze 7 x 9").lacks("ragon");
    driver.press("?").shows("Maze · Help").lacks("ragon").press("Esc");
    let first = playing(&driver);
    let moves = best_moves(&first);
    driver.walk(&moves[..1]);

    let mut later = driver.another();
    later.shows("Maze 7 x 9,").press("c").walk(&moves[1..]).press("Enter").shows("Maze 7 x 9");
    assert_ne!(playing(&later).puzzle, first.puzzle);
}

#[test]
fn a_new_level_after_someones_own_maze_is_a_maze_of_its_size() {
    let mut driver = Driver::playing(level("#######\n#S    #\n##### #\n#E    #\n#######\n\nname: Mine"));
    driver.shows("Maze · Mine").press("n n").shows("Maze 5 x 7");
}

#[test]
fn a_dungeon_is_carved_and_then_solved_on_one_timeline_that_runs_both_ways() {
    let mut driver = showing(Mode::Dungeon, Some(Finder::Robot), false);
    driver.shows("dungeon-easy-7").shows("Kruskal's algorithm").shows("Regions 30").shows("Extra 0 of 4");
    let first = driver.press("Home").screen();
    driver.press("Right").shows("Regions 29").shows("their wall is opened");
    while !driver.screen().contains("4 of 4") {
        driver.press("Right");
    }
    driver.shows("Regions 1").shows("An extra passage");
    driver.press("Right").shows("Cells visited 1").press("Left").shows("Extra 4 of 4");
    driver.press("End").shows("This is the goal").press("Tab").shows("Cells visited 1");
    assert_eq!(driver.press("Home").screen().lines().nth(9), first.lines().nth(9));
    assert!(driver.press("Space").wait(60.0).shows("Found a path").app.next_frame().is_none());
}

#[test]
fn a_dragon_maze_has_no_carving_and_is_played_perfectly() {
    showing(Mode::Dragon, None, false).lacks("Kruskal").shows("Solution").wait(30.0).shows("Escaped");
}

#[test]
fn a_loop_replaces_each_level_with_the_next_unless_it_is_paused() {
    let mut driver = showing(LevelKind::Maze, Some(Finder::Robot), true);
    let mut seen = vec![watched(&driver)];
    driver.press("Tab + + + +");
    for _ in 0..75 {
        seen.push(watched(driver.wait(1.0)));
    }
    seen.dedup();
    assert!(seen.len() >= 4, "{}", seen.len());
    driver.press("End").shows("▸ BFS").wait(30.0);
    assert_eq!(Some(&watched(&driver)), seen.last());
    driver.press("Esc").shows("The Descent");
}

#[test]
fn the_viewer_has_rulers_and_the_numbers_that_a_search_goes_by() {
    let watching =
        |finder| Driver::watching(level("#######\n#S  # #\n# #   #\n#   #E#\n#######"), Some(finder));
    let mut flood = watching(Finder::Bfs);
    flood.press("End").shows("0 1 2 3 4 5 6").shows("Distance 6");
    let board: String = flood.screen().lines().filter_map(|line| line.split('│').nth(1)).collect();
    let numbers: Vec<&str> = board.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
    // The columns; and then each row's own number, and its distances.
    assert_eq!(numbers.join(" "), "0 1 2 3 4 5 6 0 1 1 2 6 2 1 3 4 5 3 2 3 4 4");

    watching(Finder::Astar)
        .press("Home Right Right")
        .shows("g, steps so far 2")
        .shows("h, least to go 4")
        .shows("g + h 6");
}

#[test]
fn a_maze_with_gates_and_no_dragon_is_no_plain_maze_and_its_overview_shows_them() {
    let mut driver = Driver::playing(crate::support::level("XXXXXXX\nXHPG.KE\nXXOXXXX\nXXXXXXX"));
    driver.shows("Dragon maze").press("m").shows("_ Plate").shows("╫ Gate").shows("┄ Open").shows("K Key");
}
