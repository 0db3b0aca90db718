//! From reading the player's files to the first frame of the title, with many unfinished games and with none.

use std::fs;
use std::path::Path;

use mazeward::game::{Cancel, Move};
use mazeward::maze::Direction::{East, West};
use mazeward::modes::{Difficulty, LevelId, Mode};
use mazeward::session::{Command, Game, Player, Sitting, SolvedLevel, Source};
use mazeward::store::{Folders, Store};
use mazeward::tui::{self, App, DisplayOptions, Next};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;

use crate::frames::clock;
use crate::median_millis;

const SAVES: usize = 3000;
const MOVES: usize = 400;
const STARTS: usize = 21;

pub fn with_many_saves() {
    let home = TempDir::new().expect("a folder can be made");
    let baseline = median_millis(STARTS, || title(home.path()));
    save_a_long_game(home.path());
    copy_the_save(&home.path().join("saves")).expect("the folder can be written");
    let time = median_millis(STARTS, || title(home.path()));
    println!(
        "  the title with {SAVES} saves of {MOVES} moves: {time:.1} ms, {:.1}x the {baseline:.1} ms with none",
        time / baseline
    );
}

fn player(home: &Path) -> Player {
    Player::new(Store::new(Folders::under(home)), 1)
}

fn title(home: &Path) -> Buffer {
    let mut app = App::new(player(home), clock());
    app.open(Next::Stay);
    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
    tui::draw(&app, DisplayOptions::default(), &mut buffer);
    buffer
}

/// Each move is written by itself, as it is in play.
fn save_a_long_game(home: &Path) {
    let level = LevelId { mode: Mode::Dungeon, difficulty: Difficulty::Easy, seed: 7 }.level();
    let game = Game::new(SolvedLevel::new(level.clone(), &Cancel::default()));
    let mut sitting = Sitting::new(game, Source::Level(level));
    let mut player = player(home);
    for way in [East, West].into_iter().cycle().take(MOVES) {
        sitting.game.perform(Command::Move(Move::Step(way)));
        sitting.record(&mut player, clock().now);
        player.store.write();
    }
}

/// The copies are named for all three games, since the latest few of each are read.
fn copy_the_save(saves: &Path) -> std::io::Result<()> {
    let mut paths = saves.read_dir()?.flatten().map(|entry| entry.path());
    let save = paths.find(|path| path.extension().is_some_and(|it| it == "jsonl")).expect("it was saved");
    for (number, mode) in (1..SAVES).zip(Mode::ALL.into_iter().cycle()) {
        fs::copy(&save, saves.join(format!("{}-{number}.jsonl", mode.name())))?;
    }
    Ok(())
}
