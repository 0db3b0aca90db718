//! The entries of the settings menu.

use super::entry::{Choice, Entry, numbered};
use crate::app::navigation::destination::Destination;
use crate::app::screens::controller::cycled;
use crate::formats::printable;
use crate::store::{Glyphs, Profile, Speed, ThemeName};

const THEMES: [ThemeName; 5] =
    [ThemeName::Dark, ThemeName::Light, ThemeName::ColourBlind, ThemeName::Colourless, ThemeName::Terminal];
const GLYPHS: [Glyphs; 2] = [Glyphs::Unicode, Glyphs::Ascii];
const SPEEDS: [Speed; 3] = [Speed::Slow, Speed::Normal, Speed::Fast];

pub(super) fn entries(profile: &Profile) -> Vec<Entry> {
    let now = profile.settings;
    let theme = Entry::new(
        "Theme",
        "Dark, Light, Colour-blind, Colourless, or Terminal for your own colours.",
        Choice::Change(|settings, way| settings.theme = cycled(&THEMES, &settings.theme, way)),
    );
    let glyphs = Entry::new(
        "Characters",
        "ASCII is for fonts that lack lines and blocks.",
        Choice::Change(|settings, way| settings.glyphs = cycled(&GLYPHS, &settings.glyphs, way)),
    );
    let motion = Entry::new(
        "Reduced motion",
        "No flashes, sparks or moving title.",
        Choice::Change(|settings, _| settings.reduced_motion = !settings.reduced_motion),
    );
    let speed = Entry::new(
        "Animation speed",
        "For effects, replays and solvers.",
        Choice::Change(|settings, way| {
            settings.animation_speed = cycled(&SPEEDS, &settings.animation_speed, way)
        }),
    );
    let danger_marks = Entry::new(
        "Danger marks",
        "Show each dragon's reply to your moves, and where it would eat you.",
        Choice::Change(|settings, _| settings.danger_marks = !settings.danger_marks),
    );
    let mouse = Entry::new(
        "Mouse",
        "While it is off, you can select text as usual.",
        Choice::Change(|settings, _| settings.mouse = !settings.mouse),
    );
    let keys_file = printable(&profile.folders.keys().to_string_lossy());
    let keys = Entry::showing(
        "Keys",
        &format!("Change any key in {keys_file}"),
        Destination::KeysFile(keys_file.clone()),
    );
    numbered([
        theme.with_value(theme_title(now.theme)),
        glyphs.with_value(glyphs_title(now.glyphs)),
        motion.with_value(on_or_off(now.reduced_motion)),
        speed.with_value(speed_title(now.animation_speed)),
        danger_marks.with_value(on_or_off(now.danger_marks)),
        mouse.with_value(on_or_off(now.mouse)),
        keys,
    ])
}

fn theme_title(theme: ThemeName) -> &'static str {
    match theme {
        ThemeName::Dark => "Dark",
        ThemeName::Light => "Light",
        ThemeName::ColourBlind => "Colour-blind",
        ThemeName::Colourless => "Colourless",
        ThemeName::Terminal => "Terminal",
    }
}

fn glyphs_title(glyphs: Glyphs) -> &'static str {
    match glyphs {
        Glyphs::Unicode => "Unicode",
        Glyphs::Ascii => "ASCII",
    }
}

fn speed_title(speed: Speed) -> &'static str {
    match speed {
        Speed::Slow => "Slow",
        Speed::Normal => "Normal",
        Speed::Fast => "Fast",
    }
}

fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "On" } else { "Off" }
}
