//! What an author waits for.

use std::time::Duration;

use mazeward::game::Cancel;
use mazeward::maze::Direction::{East, South};
use mazeward::maze::{Dice, Grid, Spot};
use mazeward::modes::{
    Appraisal, Custom, Difficulty, Draft, Edit, Level, LevelId, Mode, Recipe, Tuning, Wish,
};
use mazeward::tui::input::{Gesture, MouseTarget};
use mazeward::tui::screens::editor::Editor;
use mazeward::tui::{self, DisplayOptions};
use mazeward::tui::{Effect, Input};
use ratatui::layout::Rect;

use crate::frames::{clock, frame_times, opened};
use crate::{millis, percentile};

const MAZES: u64 = 20;
const LARGEST: Grid = Grid::new(64, 64);
const EDITS: usize = 10;

pub fn waiting() {
    verdict();
    harder();
    dragging();
}

/// After a wall is painted at random in a Hard maze.
fn verdict() {
    let cancel = Cancel::default();
    let dice = &mut Dice::new(1);
    let (mut solves, mut verdicts) = (Vec::new(), Vec::new());
    for seed in 0..MAZES {
        let level = LevelId { mode: Mode::Dragon, difficulty: Difficulty::Hard, seed }.level();
        let original = Draft::of(&level).expect("it is small");
        for _ in 0..EDITS {
            let spot = original.size().spot(dice.below(original.size().area()));
            let Ok(draft) = original.edited(Edit::Paint { spot, brush: 0 }) else { continue };
            solves.push(millis(|| draft.puzzle().solve(&cancel)));
            verdicts.push(millis(|| draft.remarks(&Appraisal::of(&draft.puzzle(), &cancel), &cancel)));
        }
    }
    report("the whole verdict on 15 x 25", &verdicts, &solves);
}

fn harder() {
    let cancel = &Cancel::default();
    let of_size = |rows, cols| Custom { rows: Some(rows), cols: Some(cols), ..Custom::default() };
    let recipes = [
        ("an Expert coin maze", Recipe::preset(Mode::Coin, Difficulty::Expert)),
        ("an Expert dungeon", Recipe::preset(Mode::Dungeon, Difficulty::Expert)),
        ("an Expert dragon maze", Recipe::preset(Mode::Dragon, Difficulty::Expert)),
        (
            "a 25 x 45 dragon maze",
            Recipe { custom: of_size(25, 45), ..Recipe::preset(Mode::Dragon, Difficulty::Hard) },
        ),
    ];
    for (name, recipe) in recipes {
        let (mut solves, mut searches) = (Vec::new(), Vec::new());
        for seed in 0..MAZES / 2 {
            let draft =
                Draft::of(&recipe.generate(seed).expect("the settings are valid")).expect("it is small");
            let Ok(tuning) = Tuning::new(Wish::Harder, draft.clone(), cancel) else { continue };
            solves.push(millis(|| draft.puzzle().solve(cancel)));
            searches.push(millis(|| tuning.offers_among(&tuning.tweaks, cancel)));
        }
        report(&format!("every change that could make {name} harder"), &searches, &solves);
    }
}

/// From a move of the mouse to its frame, with the solver at work on another thread and with no solver.
fn dragging() {
    for mode in Mode::ALL {
        let [solving, idle] = [true, false].map(|has_a_solver| drag_times(mode, has_a_solver));
        let [median, baseline] = [&solving, &idle].map(|times| percentile(times, 50));
        println!(
            "  a drag on the largest {}: median {median:.2} ms, 99th percentile {:.2} ms; {:.2}x the {baseline:.2} ms with no solver",
            mode.title().to_lowercase(),
            percentile(&solving, 99),
            median / baseline
        );
    }
}

fn drag_times(mode: Mode, has_a_solver: bool) -> Vec<f64> {
    let (mut app, _home) = opened(Editor::open_copy(&largest_level(mode)));
    let mut searches = Vec::new();
    let times = frame_times(Rect::new(0, 0, 80, 24), Duration::from_millis(5), |frame, buffer| {
        // Each stroke is along one row, and leaves a way round it.
        let (row, col) = (2 + frame / 20 * 2, 2 + frame % 20);
        let gesture = if col == 2 { Gesture::Click } else { Gesture::Drag };
        let mut effects = app.update(Input::Wake, clock());
        effects.extend(
            app.point(gesture, MouseTarget::Cell(LARGEST.cell(row, col)), clock()).unwrap_or_default(),
        );
        for effect in effects {
            if let (Effect::Work(work), true) = (effect, has_a_solver) {
                searches.push(std::thread::spawn(work));
            }
        }
        tui::draw(&app, DisplayOptions::default(), buffer);
    });
    drop(app);
    for search in searches {
        search.join().expect("no search panics");
    }
    times
}

/// One that is slow to solve.
fn largest_level(mode: Mode) -> Level {
    let dice = &mut Dice::new(1);
    let mut draft = Draft::blank(mode).edited(Edit::Resize(LARGEST)).expect("it is within the limit");
    let mut edit = |edit| draft = draft.edited(edit).unwrap_or(draft.clone());
    let at = |row, col| Spot { row, col };
    for spot in (0..LARGEST.area()).map(|cell| LARGEST.spot(cell)) {
        match mode {
            Mode::Coin => edit(Edit::Adjust { spot, brush: 0, by: dice.below(99) as i32 }),
            Mode::Dungeon => {
                [East, South].into_iter().for_each(|way| edit(Edit::Join { spot, way, brush: 0 }))
            }
            Mode::Dragon => {}
        }
    }
    match mode {
        Mode::Coin => {}
        Mode::Dungeon => {
            edit(Edit::Paint { spot: at(63, 63), brush: 3 });
            (1..=20).for_each(|cave| edit(Edit::Paint { spot: at(3 * cave, 40 + cave), brush: 4 }));
        }
        Mode::Dragon => {
            let pieces =
                [(at(62, 63), 3), (at(50, 50), 4), (at(30, 60), 5), (at(60, 30), 5), (at(45, 45), 5)];
            pieces.into_iter().for_each(|(spot, brush)| edit(Edit::Paint { spot, brush }));
        }
    }
    draft.level().expect("nothing is missing")
}

fn report(name: &str, times: &[f64], solves: &[f64]) {
    let median = percentile(times, 50);
    let worst = percentile(times, 100);
    let ratio = median / percentile(solves, 50);
    println!("  {name}: median {median:.1} ms, worst {worst:.1} ms; the median is {ratio:.1}x one solve");
}
