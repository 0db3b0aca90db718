//! A game's own menu, and the menu that generates its levels.

use super::level_list::{LevelList, Purpose};
use super::menu::{Entry, Menu};
use super::page::Page;
use super::unfinished::Unfinished;
use super::viewer::Viewer;
use super::{custom, play, preview};
use crate::formats::printable;
use crate::maze::Direction;
use crate::modes::{Difficulty, LevelKind, Mode, Recipe};
use crate::session::{Source, ladder, sentences};
use crate::store::{Records, SavedGame, campaign};
use crate::tui::context::Context;
use crate::tui::input::{Action, keys};
use crate::tui::screen::Next;

/// Until so many levels of its campaign are won, a game's menu opens on that.
const FIRST_LESSONS: usize = 3;
/// Expert is no harder than Hard by its rung, so only its IDs and its flag lead to it.
pub const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

pub fn of(mode: Mode) -> Menu {
    Menu::new(mode.title(), move |context| entries(mode, context))
        .with_note(move |_| mode.words().blurb().to_owned())
        .picturing(preview::showpiece(mode))
        .about(mode)
        .bookmarked(mode.name())
        .with_a_ladder()
}

fn entries(mode: Mode, context: &Context) -> Vec<Entry> {
    let mut entries = vec![ladder_entry(mode, context.records()), campaign_entry(mode, context.records())];
    entries.extend(match mode {
        Mode::Coin => Some(watch_the_robot()),
        Mode::Dungeon => Some(Entry::new(
            "Build a dungeon",
            "Choose its size, interconnectivity, wrapping and treasure.",
            Next::show(custom::form("Build a dungeon", mode.into())),
        )),
        Mode::Dragon => None,
    });
    entries.extend([
        Entry::new(
            "Load a maze",
            "A built-in level, or a map file of your own.",
            Next::show(LevelList::of_game(mode, Purpose::Load)),
        ),
        Entry::new(
            "Generate a random maze",
            "A new level, with its best worked out.",
            Next::show(generate(mode)),
        ),
        Entry::new("Help", "The rules and the keys.", Next::Do(Action::Help)),
    ]);
    if mode == Mode::Dragon {
        entries.push(Entry::new("About", "Version, developers and licence.", Next::show(about(mode))));
        entries.push(Entry::new("Exit", "Quit Mazeward. A game in progress is kept.", Next::Quit));
    }
    let saves = &context.profile().saves;
    entries.extend(saves.latest(|saved| saved.header.mode == mode).map(continuing));
    if saves.iter().any(|saved| saved.header.mode == mode && saved.has_moves()) {
        let detail = "Every game is kept until you win it or discard it.";
        let list = Next::show(Unfinished::new(mode));
        entries.push(Entry::new("Unfinished games", detail, list).with_shortcut(keys::PREVIOUS_GAME));
    }
    entries
}

pub fn continuing(saved: &SavedGame) -> Entry {
    let game =
        if saved.kind == LevelKind::Maze { String::new() } else { format!("{}: ", saved.kind.title()) };
    let detail = format!("{game}{}, {}.", printable(&saved.header.title), sentences::when_it_was_left(saved));
    Entry::new("Continue", detail, play::open(Source::Saved(Box::new(saved.clone()))))
        .with_value(if saved.is_lost() { "lost" } else { "" })
        .with_shortcut(keys::CONTINUE)
}

fn ladder_entry(mode: Mode, records: &Records) -> Entry {
    let ladder = records.ladder(mode);
    let detail = if ladder.waiting_level().is_some() {
        "Your level on this rung is waiting for you."
    } else {
        "Endless levels on 20 rungs. Solve one to go up, or choose any rung."
    };
    let rung = ladder.rung();
    let choose_rung = move |way, context: &mut Context| {
        ladder::choose_rung(
            mode,
            rung.moved_by(if way == Direction::West { -1 } else { 1 }),
            &mut context.player,
        );
    };
    Entry::new("Ladder", detail, play::open(Source::Ladder(mode)))
        .with_value(sentences::place_on(ladder))
        .turning("rung", choose_rung)
}

fn campaign_entry(mode: Mode, records: &Records) -> Entry {
    let won = records.campaign_wins(mode);
    let levels = Next::show(LevelList::of_game(mode, Purpose::Play));
    Entry::new("Campaign", "A main path of short levels that teach the game, and longer side trips.", levels)
        .with_value(format!("{won} of {}", campaign(mode).len()))
        .recommended_if(won < FIRST_LESSONS)
}

fn watch_the_robot() -> Entry {
    let kind = LevelKind::Game(Mode::Coin);
    let remark = " Two mazes have a dead end. The third may have no path.";
    let form = custom::asking("Watch the robot · Size of its three mazes", kind, remark, move |custom| {
        Viewer::open_robots_lesson(custom.grid_or(kind.preset_grid(Difficulty::Easy)))
    });
    let detail = "See it find its way through three coin mazes by recursion.";
    Entry::new("Watch the robot", detail, Next::show(form.bookmarked("robot")))
}

fn generate(mode: Mode) -> Menu {
    let entries = move |_: &Context| {
        let presets = DIFFICULTIES.into_iter().zip(mode.words().difficulty_blurbs());
        let mut entries =
            Vec::from_iter(presets.map(|(difficulty, blurb)| generating(mode.into(), difficulty, blurb)));
        // A dungeon's own menu has this.
        entries.extend((mode != Mode::Dungeon).then(|| custom_entry(mode.into())));
        entries
    };
    Menu::new(format!("{} · Generate", mode.title()), entries)
        .with_note(|_| "Whichever you choose can be won. Can you match its par?".to_owned())
        .picturing(preview::showpiece(mode))
        .about(mode)
        .bookmarked(format!("generate {}", mode.name()))
}

pub fn generating(kind: LevelKind, difficulty: Difficulty, detail: &str) -> Entry {
    let level = play::open(Source::Recipe(Recipe::preset(kind, difficulty)));
    Entry::new(difficulty.title(), detail, level.instead()).with_value(kind.preset_grid(difficulty))
}

pub fn custom_entry(kind: LevelKind) -> Entry {
    let form = custom::form(format!("{} · Custom", kind.title()), kind);
    Entry::new("Custom", "Choose the settings yourself.", Next::show(form))
}

fn about(mode: Mode) -> Page {
    let mut text = format!("# Mazeward\n{}.\n\n", env!("CARGO_PKG_DESCRIPTION"));
    let facts = [
        ("Game", mode.title()),
        ("Version", env!("CARGO_PKG_VERSION")),
        ("Developers", env!("CARGO_PKG_AUTHORS")),
        ("Licence", env!("CARGO_PKG_LICENSE")),
    ];
    for (label, value) in facts {
        text += &format!("`{label:12}`{value}\n");
    }
    Page::marked_up("About", Some(mode), &text)
}
