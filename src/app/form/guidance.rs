//! What the fields of a form accept.

use crate::modes::Mode;

pub(super) const ROBOT_GUIDANCE: &str = " The robot's mazes are left to chance, so some have no path.";
pub(super) const CODE_GUIDANCE: &str = "A level ID such as dragon-hard-7 or a level code to play, or a share code such as dragon-hard-7:ESSE to watch.";
pub(super) const PATH_GUIDANCE: &str = "A map file, a folder of them, or a level ID. If the file marks no start, goal or wall, \
    add --from ROW,COL --to ROW,COL or --wall CHAR.";
pub(super) const SAVE_GUIDANCE: &str = "A name is saved in your maps folder, and is then listed under Load. One such as \
    mypack/1 goes into a pack. For any other place, give a whole path or one that starts with ./";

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
