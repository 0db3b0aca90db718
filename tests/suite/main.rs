//! Every test is in this one crate, so that they share their helpers and are linked once.

mod architecture;
mod support;

/// Rules, generators and solvers.
mod model {
    mod campaign;
    mod carving;
    mod catalog;
    mod coin_pieces;
    mod descent;
    mod drafts;
    mod dragon_pieces;
    mod dungeon_pieces;
    mod expert;
    mod generators;
    mod history;
    mod ideas;
    mod ladder_levels;
    mod large;
    mod pieces;
    mod routes;
    mod rung_conditions;
    mod session;
    mod solvers;
    mod tips;
}

/// Level files, and what the game stores.
mod files {
    mod codes;
    mod fixtures;
    mod forms;
    mod levels;
    mod nothing_lost;
    mod own_text;
    mod pictures;
    mod refusals;
    mod safety;
    mod settings;
    mod worksheets;
}

/// The screens, driven by keys with no terminal.
mod app {
    mod boards;
    mod bookmarks;
    mod coin_counts;
    mod daily;
    mod descent;
    mod drawings;
    mod editor;
    mod editor_saving;
    mod hints;
    mod keeping;
    mod key_bar;
    mod keyboards;
    mod ladder;
    mod legend;
    mod losing;
    mod make_a_level;
    mod menus;
    mod mouse;
    mod pack_files;
    mod packs;
    mod pictures;
    mod plain_mazes;
    mod planning;
    mod playing;
    mod robots;
    mod screens;
    mod sharing;
    mod slow_levels;
    mod thiefs_way;
    mod viewer;
    mod walking_out;
}

/// The real binary.
mod binary {
    #[cfg(unix)]
    mod authors;
    mod check;
    mod commands;
    #[cfg(unix)]
    mod cursor;
    mod descent;
    #[cfg(target_os = "linux")]
    mod full_disk;
    mod ladder;
    mod line_play;
    #[cfg(unix)]
    mod misread_keys;
    #[cfg(unix)]
    mod mouse_and_keys;
    #[cfg(unix)]
    mod plain_mazes;
    #[cfg(unix)]
    mod terminal;
}
