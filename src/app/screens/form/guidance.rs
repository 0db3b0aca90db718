//! What the forms say about their fields.

use crate::modes::Mode;

pub(super) const ROBOT: &str = " The robot's mazes are left to chance, so some have no path.";
pub(super) const CODE: &str = "A level ID such as dragon-3 or dragon-hard-7, or a level code to play, or a share code such as dragon-hard-7:ESSE to watch.";
pub(super) const PATH: &str = "A map file, a pack, or a level ID. If the file marks no start, goal or wall, \
    add --from ROW,COL --to ROW,COL or --wall CHARS.";
pub(super) const WRITE: &str =
    "Press Enter for this file, or type another. No file that is there already is replaced.";
pub(super) const NEW_PACK: &str =
    "Press Enter for this name, or type another. A pack is a folder in your maps folder.";
pub(super) const RENAME: &str =
    "Type a new name, or press the right arrow to change this one. Its file is renamed to match.";
pub(super) const SAVE: [&str; 2] = [
    "Press Enter for this name, or type another. The level is then listed under Make a level, and under Load.",
    "Leave it empty for your maps folder, or name a pack in that. For any other place, give a whole path or one \
     that starts with ./",
];

/// How many of the editor's details are text. The rest are numbers.
pub(super) const TEXT_DETAILS: usize = 3;

/// The label and the guidance of each of the editor's details.
pub(super) fn detail_fields(mode: Mode) -> Vec<(&'static str, &'static str)> {
    const SIDE: &str = "From 1 to 64. Undo brings back whatever is cut off.";
    let mut fields = vec![
        ("Name", "What lists and headings call it. Up and down go to the other fields."),
        ("Tip", "One line that is shown below the board. 78 characters fit any screen."),
        ("Author", "Your name, if you want it shown."),
        ("Rows", SIDE),
        ("Columns", SIDE),
    ];
    match mode {
        Mode::Coin => {}
        Mode::Dungeon => fields.push(("Torch", "The most moves allowed, or 0 for no torch.")),
        Mode::Dragon => fields.push(("Time limit", "The most turns allowed, or 0 for no limit.")),
    }
    fields
}
