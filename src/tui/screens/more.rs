//! The menu of everything that the title has no room for, and the plain mazes under it.

use std::sync::LazyLock;

use super::game_menu::{DIFFICULTIES, custom_entry, generating};
use super::level_list::{LevelList, Purpose};
use super::make_a_level::MakeALevel;
use super::menu::{Entry, Menu};
use super::records::RecordsScreen;
use super::viewer::{Demo, Viewer};
use super::{enter_code, play, settings};
use crate::maze::Grid;
use crate::maze::route::Finder;
use crate::modes::{Difficulty, Level, LevelKind, Mode, Recipe};
use crate::session::Source;
use crate::tui::boards::layout::tiles_in_window;
use crate::tui::context::Context;
use crate::tui::screen::Next;

static SAMPLE_MAZE: LazyLock<Level> = LazyLock::new(|| {
    Recipe::maze_within(Grid::new(17, 19)).generate(1).expect("its size is within the limits")
});

pub fn menu() -> Menu {
    Menu::new("More", entries).picturing(&SAMPLE_MAZE).bookmarked("more")
}

pub fn unsaved_drawings(context: &Context) -> String {
    match context.profile().drawings.len() {
        0 => String::new(),
        drawings => format!("{drawings} unsaved"),
    }
}

fn entries(context: &Context) -> Vec<Entry> {
    vec![
        Entry::new(
            "Replays and records",
            "Your rungs, stars, streaks and descents, and every game that you finished.",
            Next::show(RecordsScreen::default()),
        ),
        Entry::new(
            "Packs",
            "Play the levels that you or a friend have put together.",
            Next::show(LevelList::of_packs()),
        ),
        Entry::new(
            "Make a level",
            "Draw a level of your own. It is solved as you draw.",
            Next::show(MakeALevel::default()),
        )
        .with_value(unsaved_drawings(context)),
        Entry::new(
            "Enter a code",
            "Open a level's ID or code, or a friend's game. Any menu takes a pasted one.",
            Next::show(enter_code::code_form()),
        ),
        Entry::new(
            "Plain mazes",
            "Just walls: walk a maze of any size, or watch one being made.",
            Next::show(plain_mazes()),
        ),
        Entry::new(
            "Watch solvers",
            "Compare the robot, breadth-first search and A* on any level.",
            Next::show(LevelList::of_game(Mode::Dragon, Purpose::Watch)),
        ),
        Entry::new(
            "Settings",
            "Colours (with a colour-blind theme), characters, motion, mouse and keys.",
            Next::show(settings::menu()),
        ),
    ]
}

fn plain_mazes() -> Menu {
    Menu::new("Plain mazes", plain_maze_entries)
        .with_note(|_| "No dragon, and just one way through. Sizes are in rooms.".to_owned())
        .picturing(&SAMPLE_MAZE)
        .about(LevelKind::Maze)
        .bookmarked("generate maze")
}

fn plain_maze_entries(context: &Context) -> Vec<Entry> {
    let fitting = play::open(Source::Recipe(Recipe::maze_within(tiles_in_window(context.window))));
    let mut entries = vec![Entry::new(
        "Fit the window",
        "The largest maze that this window shows whole.",
        fitting.instead(),
    )];
    entries.extend(DIFFICULTIES.map(|difficulty| {
        let scrolls = "It scrolls as you go, and the overview shows all of it.";
        generating(
            LevelKind::Maze,
            difficulty,
            if difficulty == Difficulty::Easy { "It fits any window." } else { scrolls },
        )
    }));
    let demo = Next::load(|loader| {
        let recipe = Recipe::preset(LevelKind::Maze, Difficulty::Medium);
        let demo = Demo { recipe, seed: loader.seed, finder: Some(Finder::Robot), loops: true };
        Ok(Box::new(Viewer::of_demo(demo, loader)?))
    });
    let detail = "Kruskal's algorithm carves each one, and the robot solves it.";
    entries.extend([custom_entry(LevelKind::Maze), Entry::new("Watch mazes being made", detail, demo)]);
    entries
}
