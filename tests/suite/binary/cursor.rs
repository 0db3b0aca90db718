//! The terminal's cursor, which magnifiers and screen readers follow.

use tempfile::TempDir;

use crate::support::eventually;
use crate::support::pty::Session;
use crate::support::{best_moves, generated};

/// Waits for the cursor to lie hidden on a glyph, somewhere other than it did. Returns its row and column.
#[track_caller]
fn expect_cursor_on(session: &Session, glyph: &str, before: Option<(u16, u16)>) -> (u16, u16) {
    eventually(|| {
        let screen = session.screen();
        let (row, column) = screen.cursor_position();
        let is_on_glyph = screen.cell(row, column).is_some_and(|cell| cell.contents() == glyph);
        if is_on_glyph && screen.hide_cursor() && before != Some((row, column)) {
            Ok((row, column))
        } else {
            Err(format!("the cursor is at {row},{column}:\n{}", screen.contents()))
        }
    })
}

#[test]
fn it_follows_the_player_in_each_game_and_in_the_overview() {
    for id in ["coin-easy-7", "dungeon-easy-7", "dragon-easy-7", "dragon-hard-7"] {
        let home = TempDir::new().unwrap();
        let mut game = Session::mazeward(home.path(), &["play", id, "--ascii"]);
        let start = expect_cursor_on(&game, "@", None);
        let first_step = best_moves(&generated(id)).chars().find(|&letter| letter != 'Z').unwrap();
        expect_cursor_on(game.walk(&first_step.to_string()), "@", Some(start));
        game.send("m").expect("This is the overview");
        expect_cursor_on(&game, "@", None);
    }
}

#[test]
fn it_follows_the_editors_cursor() {
    let home = TempDir::new().unwrap();
    let mut editor = Session::mazeward(home.path(), &["play", "coin-easy-7", "--ascii"]);
    editor.expect("Legend");
    editor.send("e").expect("Brush");
    let (row, column) = expect_cursor_on(&editor, "@", None);
    editor.walk("E");
    eventually(|| {
        let screen = editor.screen();
        let (new_row, new_column) = screen.cursor_position();
        let to_its_left = screen.contents_between(row, column, row, new_column.max(column));
        (new_row == row && to_its_left.contains('[')).then_some(()).ok_or(screen.contents())
    });
}

#[test]
fn it_follows_the_chosen_row_of_a_menu() {
    let home = TempDir::new().unwrap();
    let mut menu = Session::mazeward(home.path(), &[]);
    let first = expect_cursor_on(&menu, "▸", None);
    expect_cursor_on(menu.walk("S"), "▸", Some(first));
}
