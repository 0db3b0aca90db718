//! The settings.

use super::menu::{Entry, Menu};
use super::page::Page;
use super::preview;
use crate::formats::printable;
use crate::maze::Direction;
use crate::modes::Mode;
use crate::store::{Glyphs, Settings, Speed, ThemeName};
use crate::tui::context::Context;
use crate::tui::input::keys;
use crate::tui::screen::Next;
use crate::tui::widgets::{Painter, cycled};

const THEMES: &[(ThemeName, &str)] = &[
    (ThemeName::Dark, "Dark"),
    (ThemeName::Light, "Light"),
    (ThemeName::ColourBlind, "Colour-blind"),
    (ThemeName::Colourless, "Colourless"),
    (ThemeName::Terminal, "Terminal"),
];
const GLYPHS: &[(Glyphs, &str)] = &[(Glyphs::Unicode, "Unicode"), (Glyphs::Ascii, "ASCII")];
const SPEEDS: &[(Speed, &str)] = &[(Speed::Slow, "Slow"), (Speed::Normal, "Normal"), (Speed::Fast, "Fast")];
const SWITCH: &[(bool, &str)] = &[(true, "On"), (false, "Off")];

pub fn menu() -> Menu {
    Menu::new("Settings", entries)
        .with_note(overrides)
        .picturing(preview::showpiece(Mode::Dragon))
        .bookmarked("settings")
}

fn entries(context: &Context) -> Vec<Entry> {
    let now = context.settings();
    let keys_file = printable(&context.profile().folders.keys().to_string_lossy());
    let themes = "Dark, Light, Colour-blind, Colourless, or Terminal for your own colours.";
    let characters = "ASCII is for fonts that lack lines and blocks.";
    let motion = "No flashes, sparks or moving title.";
    let speed = "For effects, replays and solvers.";
    let danger = "Show each dragon's reply to your moves, and where it would eat you.";
    vec![
        setting("Theme", themes, THEMES, now, |it| &mut it.theme),
        setting("Characters", characters, GLYPHS, now, |it| &mut it.glyphs),
        setting("Reduced motion", motion, SWITCH, now, |it| &mut it.reduced_motion),
        setting("Animation speed", speed, SPEEDS, now, |it| &mut it.animation_speed),
        setting("Danger marks", danger, SWITCH, now, |it| &mut it.danger_marks),
        setting("Mouse", "While it is off, you can select text as usual.", SWITCH, now, |it| &mut it.mouse),
        Entry::new("Keys", format!("Change any key in {keys_file}"), Next::show(keys_page(&keys_file))),
    ]
}

/// `options` has each value with its name, and `field` finds the setting.
fn setting<T: Copy + PartialEq + 'static>(
    label: &str,
    detail: &str,
    options: &'static [(T, &str)],
    mut now: Settings,
    field: fn(&mut Settings) -> &mut T,
) -> Entry {
    let present = *options.iter().find(|(value, _)| value == field(&mut now)).unwrap_or(&options[0]);
    let turn = move |way, context: &mut Context| {
        context.player.change_settings(|settings| *field(settings) = cycled(options, &present, way).0);
    };
    let choose = move |context: &mut Context| {
        turn(Direction::East, context);
        Next::Stay
    };
    Entry::doing(label, detail, choose).turning("change", turn).with_value(present.1)
}

fn keys_page(path: &str) -> Page {
    let text =
        include_str!("../../../assets/help/keys.txt").replace("{names}", &keys::action_names().join(", "));
    Page::plain("Changing the keys", &text.replace("{path}", path))
}

fn overrides(painter: &Painter<'_>) -> String {
    let forced = painter.theme.forced;
    let mut note = String::new();
    if forced.no_colour {
        note += "NO_COLOR, or this terminal, overrides the theme.\n";
    }
    if forced.ascii {
        note += "--ascii, or this terminal, overrides the characters.";
    }
    note
}
