//! What each menu offers.

use std::sync::Arc;

use super::{Command, Entry, MenuKind};
use crate::app::browser::Purpose;
use crate::app::form::FormKind;
use crate::app::keys::cycled;
use crate::app::{Clock, Opening};
use crate::formats::printable;
use crate::game::Verdict;
use crate::modes::english::count;
use crate::modes::{Difficulty, Level, Mode, Recipe};
use crate::session::SolvedLevel;
use crate::store::{Glyphs, Profile, Save, Settings, Speed, ThemeName, campaign, daily_id, day_of};

pub(super) fn of(kind: &MenuKind, profile: &Profile, clock: Clock) -> Vec<Entry> {
    match kind {
        MenuKind::Title => title(profile, clock),
        MenuKind::Mode(mode) => mode_menu(*mode, profile),
        MenuKind::Generate(mode) => generate(*mode),
        MenuKind::Daily => daily(profile, clock),
        MenuKind::Settings => settings(profile.settings),
        MenuKind::Unwinnable(solved) => unwinnable(solved),
    }
}

fn entry(label: &str, detail: &str, command: Command) -> Entry {
    Entry { key: ' ', label: label.to_owned(), value: String::new(), detail: detail.to_owned(), command }
}

impl Entry {
    fn valued(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }
}

fn numbered(entries: impl IntoIterator<Item = Entry>) -> impl Iterator<Item = Entry> {
    "1234567890Q".chars().zip(entries).map(|(key, entry)| Entry { key, ..entry })
}

fn resume(key: char, label: &str, mode: Mode, save: &Save) -> Entry {
    let detail = format!(
        "{}: {}, after {}.",
        mode.title(),
        printable(&save.title),
        mode.words().turns(save.history.turn)
    );
    Entry { key, ..entry(label, &detail, Command::Open(Opening::resume(save))) }
}

fn title(profile: &Profile, clock: Clock) -> Vec<Entry> {
    let saves =
        Mode::ALL.into_iter().filter_map(|mode| Some((mode, profile.saves[mode as usize].current.as_ref()?)));
    let latest =
        saves.max_by_key(|(_, save)| save.saved).map(|(mode, save)| resume('C', "Continue", mode, save));
    let stages = || Mode::ALL.into_iter().flat_map(campaign);
    let progress = match stages().filter(|stage| profile.records.has_won(&stage.fingerprint)).count() {
        0 => "start here".to_owned(),
        won => format!("{won} of {}", stages().count()),
    };
    let streak = match profile.records.streak(day_of(clock.now)) {
        0 => String::new(),
        days => count(days as u64, "day"),
    };
    let game = |mode: Mode| entry(mode.title(), mode.words().blurb(), Command::Menu(MenuKind::Mode(mode)));
    let entries = [
        entry(
            "Campaign",
            "Twelve levels for each game. The first ones teach it.",
            Command::Browse(Purpose::Campaign, None),
        )
        .valued(progress),
        game(Mode::Coin),
        game(Mode::Dungeon),
        game(Mode::Dragon),
        entry(
            "Watch the robot",
            "See it find its way through three coin mazes by recursion.",
            Command::Ask(FormKind::Robot),
        ),
        entry(
            "Watch solvers",
            "Compare the robot, breadth-first search and A* on any level.",
            Command::Browse(Purpose::Watch, Some(Mode::Dragon)),
        ),
        entry(
            "Daily",
            "One level a day for each game, the same for everyone.",
            Command::Menu(MenuKind::Daily),
        )
        .valued(streak),
        entry("Replays and records", "Every game you finished, and your bests.", Command::Ledger),
        entry(
            "Enter a code",
            "Play a level by its ID, or watch a friend's share code.",
            Command::Ask(FormKind::Code),
        ),
        entry("Settings", "Colours, characters and motion.", Command::Menu(MenuKind::Settings)),
        entry("Quit", "A game in progress is kept.", Command::Quit),
    ];
    latest.into_iter().chain(numbered(entries)).collect()
}

fn mode_menu(mode: Mode, profile: &Profile) -> Vec<Entry> {
    let entries = [
        entry(
            "Load a maze",
            "A built-in level, or a map file of your own.",
            Command::Browse(Purpose::Load, Some(mode)),
        ),
        entry(
            "Generate a random maze",
            "A new level, with its best worked out.",
            Command::Menu(MenuKind::Generate(mode)),
        ),
        entry("Help", "The rules and the keys.", Command::Rules(mode)),
        entry("About", "Version, developers and licence.", Command::About(mode)),
        entry("Exit", "Back to the title.", Command::Back),
    ];
    let slots = &profile.saves[mode as usize];
    let current = slots.current.iter().map(|save| resume('C', "Continue", mode, save));
    let previous = slots.previous.iter().map(|save| resume('P', "Previous game", mode, save));
    numbered(entries).chain(current).chain(previous).collect()
}

fn generate(mode: Mode) -> Vec<Entry> {
    let presets = Difficulty::ALL.map(|difficulty| {
        let command = Command::Generate(Recipe::preset(mode, difficulty));
        entry(difficulty.title(), mode.words().difficulty_blurb(difficulty), command)
            .valued(mode.preset_grid(difficulty))
    });
    let custom = (!mode.questions().is_empty())
        .then(|| entry("Custom", "Choose the settings yourself.", Command::Ask(FormKind::Custom(mode))));
    numbered(presets.into_iter().chain(custom)).collect()
}

fn daily(profile: &Profile, clock: Clock) -> Vec<Entry> {
    let today = day_of(clock.now);
    let entries = Mode::ALL.map(|mode| {
        let (id, is_won) = (daily_id(mode, today), profile.records.has_won_daily(mode, today));
        let begun = profile.saves[mode as usize].find(|save| save.id == Some(id));
        let fresh = Opening::Generate(Recipe::preset(mode, id.difficulty), id.seed);
        let command = Command::Open(begun.map_or(fresh, Opening::resume));
        entry(mode.title(), &format!("Today's level is {id}."), command).valued(if is_won {
            "won"
        } else {
            "to play"
        })
    });
    numbered(entries).collect()
}

fn settings(now: Settings) -> Vec<Entry> {
    const THEMES: [ThemeName; 4] =
        [ThemeName::Dark, ThemeName::Light, ThemeName::ColourBlind, ThemeName::Colourless];
    const GLYPHS: [Glyphs; 2] = [Glyphs::Unicode, Glyphs::Ascii];
    const SPEEDS: [Speed; 3] = [Speed::Slow, Speed::Normal, Speed::Fast];
    let switch = |is_on| if is_on { "On" } else { "Off" };
    let entries = [
        entry(
            "Theme",
            "Colourless uses your terminal's own colours, as NO_COLOR does.",
            Command::Change(|it, way| it.theme = cycled(&THEMES, it.theme, way)),
        )
        .valued(["Dark", "Light", "Colour-blind", "Colourless"][now.theme as usize]),
        entry(
            "Characters",
            "ASCII is for fonts that lack lines and blocks.",
            Command::Change(|it, way| it.glyphs = cycled(&GLYPHS, it.glyphs, way)),
        )
        .valued(["Unicode", "ASCII"][now.glyphs as usize]),
        entry(
            "Reduced motion",
            "No flashes, sparks or moving title.",
            Command::Change(|it, _| it.reduced_motion ^= true),
        )
        .valued(switch(now.reduced_motion)),
        entry(
            "Animation speed",
            "For effects, replays and solvers.",
            Command::Change(|it, way| it.animation_speed = cycled(&SPEEDS, it.animation_speed, way)),
        )
        .valued(["Slow", "Normal", "Fast"][now.animation_speed as usize]),
        entry(
            "Danger marks",
            "Mark the steps on which the dragon would eat you.",
            Command::Change(|it, _| it.danger_marks ^= true),
        )
        .valued(switch(now.danger_marks)),
    ];
    numbered(entries).collect()
}

fn unwinnable(solved: &Arc<SolvedLevel>) -> Vec<Entry> {
    let level = &solved.level;
    let enough = match solved.verdict {
        Verdict::NoWin { needs: Some(needs) } => {
            let label = format!("Play with {}", level.mode().words().turns(needs as usize));
            let eased = Level { puzzle: level.puzzle.with_limit(Some(needs)), id: None, ..level.clone() };
            Some(entry(&label, &level.explain_no_win(&solved.verdict), Command::PlayInstead(eased)))
        }
        _ => None,
    };
    let others = [
        entry("Play it as it is", "Look around, with no way to win.", Command::PlayAnyway(solved.clone())),
        entry("Back", "Choose another level.", Command::Back),
    ];
    numbered(enough.into_iter().chain(others)).collect()
}
