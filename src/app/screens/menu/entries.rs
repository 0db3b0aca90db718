//! What each menu offers.

use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::entry::{Choice, Entry, numbered};
use super::settings;
use crate::app::input::keys::Action;
use crate::app::navigation::destination::{Destination, Ending, FormKind, LevelGroup, ListPurpose, MenuKind};
use crate::app::navigation::loading::ScreenRequest;
use crate::app::navigation::next::{Next, Placement, Submission};
use crate::formats::printable;
use crate::modes::english::count;
use crate::modes::{Difficulty, Draft, Level, LevelKind, Mode, Recipe};
use crate::session::{NextLevel, Origin, SolvedLevel, sentences, series};
use crate::store::{
    CHAPTER_TITLES, Daily, EditedFile, EditorOpening, ListedLevel, Pack, Profile, Records, SaveHeader,
    SavedGame, campaign, folder_title,
};

pub(super) const LADDER: &str = "Ladder";

/// `day` is the one that the daily menu shows.
pub(super) fn of(kind: &MenuKind, profile: &Profile, today: Date, day: Date) -> Vec<Entry> {
    match kind {
        MenuKind::Title => title(profile, today),
        MenuKind::More => more(),
        MenuKind::Mode(mode) => mode_menu(*mode, profile),
        MenuKind::Generate(mode) => generate(*mode),
        MenuKind::PlainMaze => plain_mazes(),
        MenuKind::Daily => {
            numbered(Mode::ALL.map(|mode| daily(Daily { mode, day }, &profile.records, today)))
        }
        MenuKind::Settings => settings::entries(profile),
        MenuKind::Unwinnable(solved, origin) => unwinnable(solved, origin.as_ref()),
        MenuKind::Ending(ending) => after_a_pack(ending, profile),
        MenuKind::NewFile(file) => games_for(file),
        MenuKind::ChoosePack(choice) => numbered(choice.packs.iter().cloned().map(moving_to)),
    }
}

fn title(profile: &Profile, today: Date) -> Vec<Entry> {
    let play = match profile.saves.latest() {
        Some(saved) => resume("Continue", saved).with_hidden_shortcut(Action::Continue),
        None => going_on("Play", series::level_to_play(profile, today), &profile.records, Placement::Above),
    };
    let games = Mode::ALL.map(|mode| {
        Entry::showing(mode.title(), mode.words().blurb(), Destination::Menu(MenuKind::Mode(mode)))
    });
    let daily = Entry::showing(
        "Daily",
        "A level a day for each game, the same for everyone. Monday is the easiest.",
        Destination::Menu(MenuKind::Daily),
    );
    let editor = Entry::showing(
        "Make a level",
        "Draw a level of your own. It is solved as you draw.",
        Destination::Shelf,
    );
    let more = Entry::showing(
        "More",
        "Settings, replays and records, packs, codes, plain mazes and solvers.",
        Destination::Menu(MenuKind::More),
    );
    let others = [
        daily.with_value(streak(profile, today)),
        editor.with_value(unsaved_drawings(profile)).with_hidden_shortcut(Action::Edit),
        more,
    ];
    let mut entries = numbered([play].into_iter().chain(games).chain(others));
    entries.push(
        Entry::new("Quit", "A game in progress is kept.", Choice::Go(Next::Quit)).with_shortcut(Action::Quit),
    );
    entries
}

/// An entry that leads straight into a level, and says which.
fn going_on(label: &str, next_level: NextLevel, records: &Records, placement: Placement) -> Entry {
    let detail = match &next_level {
        &NextLevel::OnLadder(mode) => {
            format!("{}: a level of the ladder, on rung {}.", mode.title(), records.ladder(mode).rung())
        }
        NextLevel::InCampaign(level) => format!("{}: {}.", level.mode().title(), level.title()),
        NextLevel::Daily(daily) => format!("{}: today's level.", daily.mode.title()),
        NextLevel::Another(recipe) => format!("{}: another level like your last.", recipe.kind.title()),
        NextLevel::InList(..) => "The next level of the pack that you were playing.".to_owned(),
        NextLevel::EndOfChapter(..) | NextLevel::Nothing => String::new(),
    };
    Entry::new(label, detail, Choice::GoOn(next_level, placement))
}

fn unsaved_drawings(profile: &Profile) -> String {
    match profile.drawings.len() {
        0 => String::new(),
        drawings => format!("{drawings} unsaved"),
    }
}

fn more() -> Vec<Entry> {
    numbered([
        Entry::showing(
            "Replays and records",
            "Every game you finished, and your bests.",
            Destination::Records,
        ),
        Entry::showing(
            "Packs",
            "Play the levels that you or a friend have put together.",
            Destination::LevelList(ListPurpose::Play, LevelGroup::Packs),
        ),
        Entry::showing(
            "Enter a code",
            "Open a level's ID or code, or a friend's game. Any menu takes a pasted one.",
            Destination::Form(FormKind::Code),
        ),
        Entry::showing(
            "Plain mazes",
            "Just walls: walk a maze of any size, or watch one being made.",
            Destination::Menu(MenuKind::PlainMaze),
        ),
        Entry::showing(
            "Watch solvers",
            "Compare the robot, breadth-first search and A* on any level.",
            Destination::LevelList(ListPurpose::Watch, LevelGroup::Game(Mode::Dragon)),
        ),
        Entry::showing(
            "Settings",
            "Colours (with a colour-blind theme), characters, motion, mouse and keys.",
            Destination::Menu(MenuKind::Settings),
        ),
    ])
}

fn streak(profile: &Profile, today: Date) -> String {
    match profile.records.streak(today) {
        0 => String::new(),
        days => count(days, "day"),
    }
}

fn resume(label: &str, saved: &SavedGame) -> Entry {
    let SaveHeader { mode, title, .. } = &saved.header;
    let game = if saved.kind == LevelKind::Maze { String::new() } else { format!("{}: ", mode.title()) };
    let detail = format!("{game}{}, {}.", printable(title), sentences::when_it_was_left(saved));
    let request = ScreenRequest::Continue(Box::new(saved.clone()));
    Entry::new(label, detail, Choice::Go(Next::open(request))).with_value(if saved.is_lost {
        "lost"
    } else {
        ""
    })
}

fn mode_menu(mode: Mode, profile: &Profile) -> Vec<Entry> {
    let mut entries = vec![ladder(mode, &profile.records), campaign_entry(mode, &profile.records)];
    if mode.features().races_the_robot {
        entries.push(Entry::showing(
            "Watch the robot",
            "See it find its way through three coin mazes by recursion.",
            Destination::Form(FormKind::RobotMazes),
        ));
    }
    entries.extend([
        Entry::showing(
            "Load a maze",
            "A built-in level, or a map file of your own.",
            Destination::LevelList(ListPurpose::Load, LevelGroup::Game(mode)),
        ),
        Entry::showing(
            "Generate a random maze",
            "A new level, with its best worked out.",
            Destination::Menu(MenuKind::Generate(mode)),
        ),
        Entry::showing("Help", "The rules and the keys.", Destination::Rules(mode)),
        Entry::showing("About", "Version, developers and licence.", Destination::About(mode)),
        Entry::new("Exit", "Back to the title.", Choice::Go(Next::Back)),
    ]);
    let mut entries = numbered(entries);
    for (age, saved) in profile.saves.of(mode).enumerate() {
        entries.push(match age {
            0 => resume("Continue", saved).with_shortcut(Action::Continue),
            1 => resume("Previous game", saved).with_shortcut(Action::PreviousGame),
            _ => resume(&format!("{age} games ago"), saved),
        });
    }
    entries
}

fn ladder(mode: Mode, records: &Records) -> Entry {
    let ladder = records.ladder(mode);
    let detail = if ladder.waiting_level().is_some() {
        "Your level on this rung is waiting for you."
    } else {
        "Endless levels on 20 rungs. Solve one to go up, or choose any rung."
    };
    Entry::new(LADDER, detail, Choice::Go(Next::open(ScreenRequest::Ladder(mode))))
        .with_value(sentences::place_on(ladder))
}

fn campaign_entry(mode: Mode, records: &Records) -> Entry {
    let won = campaign(mode).iter().filter(|stage| records.has_won(&stage.fingerprint)).count();
    let levels = Destination::LevelList(ListPurpose::Play, LevelGroup::Game(mode));
    Entry::showing("Campaign", "Two chapters of set levels. The first ones teach the game.", levels)
        .with_value(format!("{won} of {}", campaign(mode).len()))
}

fn generate(mode: Mode) -> Vec<Entry> {
    let preset = |difficulty: Difficulty| {
        let choice = Choice::generating(Recipe::preset(mode, difficulty));
        Entry::new(difficulty.title(), mode.words().difficulty_blurb(difficulty), choice)
            .with_value(LevelKind::Game(mode).preset_grid(difficulty))
    };
    let mut entries = Vec::from(Difficulty::ALL.map(preset));
    let form = Destination::Form(FormKind::Custom(mode.into()));
    entries.push(Entry::showing("Custom", "Choose the settings yourself.", form));
    numbered(entries)
}

fn daily(daily: Daily, records: &Records, today: Date) -> Entry {
    let (weekday, rung) = (daily.day.strftime("%A"), daily.rung());
    let detail = if daily.day == today {
        format!("Today's level is of rung {rung}. Win any of the three to keep your streak.")
    } else {
        format!("That {weekday}'s level is of rung {rung}. Only today's levels keep your streak.")
    };
    let status = if records.has_won_daily(daily) { "won" } else { "to play" };
    Entry::new(daily.mode.title(), detail, Choice::Daily(daily)).with_value(status)
}

fn unwinnable(solved: &Arc<SolvedLevel>, origin: Option<&Origin>) -> Vec<Entry> {
    let level = &solved.level;
    let mut entries = Vec::new();
    if let Some(needs) = solved.verdict.needs() {
        let label = format!("Play with {}", level.mode().words().turns(needs as usize));
        let eased = Level { puzzle: level.puzzle.with_limit(Some(needs)), id: None, ..level.clone() };
        let play = Next::Open(ScreenRequest::Play(eased, origin.cloned()), Placement::Instead);
        entries.push(Entry::new(label, solved.explain_no_win(), Choice::Go(play)));
    }
    let game = Destination::new_game(solved.clone(), origin.cloned());
    let play = Next::Show(game, Placement::Instead);
    entries.push(Entry::new("Play it as it is", "Look around, with no way to win.", Choice::Go(play)));
    entries.push(Entry::new("Back", "Choose another level.", Choice::Go(Next::Back)));
    let mut entries = numbered(entries);
    let edit = Next::Open(ScreenRequest::EditCopy(level.clone()), Placement::Instead);
    entries.push(
        Entry::new("Edit a copy", "See what would make it winnable.", Choice::Go(edit))
            .with_shortcut(Action::Edit),
    );
    entries
}

fn plain_mazes() -> Vec<Entry> {
    let preset = |difficulty: Difficulty| {
        let detail = match difficulty {
            Difficulty::Easy => "It fits any window.",
            Difficulty::Medium | Difficulty::Hard => {
                "It scrolls as you go, and the overview shows all of it."
            }
            Difficulty::Expert => "Six thousand rooms. Run along the corridors.",
        };
        let choice = Choice::generating(Recipe::preset(LevelKind::Maze, difficulty));
        Entry::new(difficulty.title(), detail, choice).with_value(LevelKind::Maze.preset_grid(difficulty))
    };
    let fit =
        Entry::new("Fit the window", "The largest maze that this window shows whole.", Choice::FitTheWindow);
    let others = [
        Entry::showing(
            "Custom",
            "Choose the size yourself.",
            Destination::Form(FormKind::Custom(LevelKind::Maze)),
        ),
        Entry::new(
            "Watch mazes being made",
            "Kruskal's algorithm carves each one, and the robot solves it.",
            Choice::Watch(Recipe::preset(LevelKind::Maze, Difficulty::Medium)),
        ),
    ];
    numbered([fit].into_iter().chain(Difficulty::ALL.map(preset)).chain(others))
}

fn games_for(file: &EditedFile) -> Vec<Entry> {
    numbered(Mode::ALL.map(|mode| {
        let opening = EditorOpening::new(Draft::blank(mode), Some(file.clone()));
        let editor = Next::Show(Destination::Editor(Box::new(opening)), Placement::Instead);
        Entry::new(format!("New {}", mode.title().to_lowercase()), mode.words().blurb(), Choice::Go(editor))
    }))
}

fn moving_to(pack: Option<PathBuf>) -> Entry {
    let (label, detail) = match &pack {
        Some(pack) => (folder_title(pack), format!("It becomes the last level of {}", pack.display())),
        None => ("Out of its pack".to_owned(), "It stays among your levels.".to_owned()),
    };
    Entry::new(label, detail, Choice::Go(Next::Submit(Submission::Pack(pack))))
}

fn after_a_pack(ending: &Ending, profile: &Profile) -> Vec<Entry> {
    let Ending { pack, mode, chapter } = ending;
    let records = &profile.records;
    let instead = |label: &str, next_level| going_on(label, next_level, records, Placement::Instead);
    let mut entries = Vec::from_iter(chapter.and_then(|chapter| next_chapter(*mode, chapter, records)));
    entries.push(instead("Climb the ladder", NextLevel::OnLadder(*mode)));
    for other in mode.others().filter(|_| chapter.is_some()) {
        let label = format!("Try the {}", other.title().to_lowercase());
        entries.push(instead(&label, series::next_in_campaign(other, profile)));
    }
    if let Some(level) = pack.levels().find(|level| records.stars(&level.fingerprint) < 3) {
        entries.push(playing("Try for more stars", format!("{} has some left to earn.", level.title), level));
    }
    entries.push(Entry::new("Back", "Choose another level.", Choice::Go(Next::Back)));
    numbered(entries)
}

/// The first later chapter that has a level which is not won.
fn next_chapter(mode: Mode, chapter: usize, records: &Records) -> Option<Entry> {
    (chapter + 1..CHAPTER_TITLES.len()).find_map(|later| {
        let pack = Pack::chapter(mode, later);
        let level = pack.levels().find(|level| !records.has_won(&level.fingerprint))?;
        let label = format!("On to {}", pack.title.to_lowercase());
        Some(playing(&label, format!("{}: {}.", mode.title(), level.title), level))
    })
}

fn playing(label: &str, detail: String, level: &ListedLevel) -> Entry {
    let request = ScreenRequest::of_listed(level.source.clone());
    Entry::new(label, detail, Choice::Go(Next::Open(request, Placement::Instead)))
}
