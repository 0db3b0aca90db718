//! What a game sends to the store: its save, and each ending's replay and record.

use jiff::Timestamp;

use super::game::Game;
use super::history::{History, Run};
use super::player_data::PlayerData;
use super::solved_level::SolvedLevel;
use crate::formats::{ShareCode, printable};
use crate::game::{Cancel, to_letters};
use crate::modes::{Outcome, Recipe};
use crate::store::{
    Fault, FinishedRun, Folders, Replay, ReplaySummary, SavedGame, SavedRun, StoreRequest, day_of,
};

/// Keeps one game. A front end that stores nothing simply has none.
#[derive(Default)]
pub struct Recorder {
    /// What made the level, for more like it.
    pub recipe: Option<Recipe>,
    /// Given when the game is first saved.
    identity: Option<Identity>,
    has_just_set_a_record: bool,
}

#[derive(Clone)]
struct Identity {
    name: String,
    started: Timestamp,
}

impl Recorder {
    pub fn new(recipe: Option<Recipe>) -> Self {
        Self { recipe, ..Self::default() }
    }

    /// A saved game as it stood, and the recorder that goes on with its save.
    pub fn resume(saved: &SavedGame, cancel: &Cancel) -> Result<(Game, Self), Fault> {
        let (level, playthroughs) = saved.replay()?;
        let runs = playthroughs.into_iter().zip(&saved.runs).map(|(playthrough, run)| Run {
            playthrough,
            assisted: run.assisted,
            name: run.name.clone(),
        });
        let history = History::resume(runs.collect(), saved.run, saved.turn);
        let game = Game::with_history(SolvedLevel::new(level, cancel), history);
        let identity = Identity { name: saved.name.clone(), started: saved.started };
        Ok((game, Self { identity: Some(identity), ..Self::default() }))
    }

    /// Stores whatever has happened since the last call.
    pub fn record(&mut self, game: &mut Game, player: &mut PlayerData, now: Timestamp) {
        let unrecorded = std::mem::take(&mut game.unrecorded);
        if !unrecorded.change {
            return;
        }
        let new_identity = || Identity { name: player.unique_name(now), started: now };
        let identity = self.identity.get_or_insert_with(new_identity).clone();
        self.has_just_set_a_record = false;
        if let Some(outcome) = game.standing().outcome.filter(|_| unrecorded.ending) {
            let run = finished_run(game, outcome, &identity, player, now);
            self.has_just_set_a_record = player.profile.records.add(&run);
            player.request(StoreRequest::Record(Box::new(run)));
        }
        save(game, identity, player, now);
    }

    pub fn has_just_set_a_record(&self) -> bool {
        self.has_just_set_a_record
    }

    /// The share code of the ending at which a game stands, or the path of its replay.
    pub fn share_code(game: &Game, folders: &Folders) -> Option<String> {
        let history = game.history();
        let run_name = history.run().name.as_ref().filter(|_| game.standing().is_over())?;
        Some(match game.solved().level.id {
            Some(id) => ShareCode { id, moves: to_letters(history.moves()) }.to_string(),
            None => printable(&folders.replay(run_name).to_string_lossy()),
        })
    }
}

/// A lost game is saved too, since it can be undone.
fn save(game: &Game, identity: Identity, player: &mut PlayerData, now: Timestamp) {
    let mode = game.mode();
    let slots = player.profile.saves.entry(mode).or_default();
    if game.standing().is_won() {
        slots.forget(&identity.name);
        return player.request(StoreRequest::Forget(mode, identity.name));
    }
    let SolvedLevel { level, text, .. } = &**game.solved();
    let history = game.history();
    let saved = SavedGame {
        name: identity.name,
        title: level.title(),
        started: identity.started,
        saved: now,
        id: level.id,
        level: text.clone(),
        runs: history.runs().iter().map(saved_run).collect(),
        run: history.run_index(),
        turn: history.turn(),
    };
    slots.keep(saved.clone());
    player.request(StoreRequest::Save(mode, Box::new(saved)));
}

fn saved_run(run: &Run) -> SavedRun {
    SavedRun { moves: to_letters(run.playthrough.moves()), assisted: run.assisted, name: run.name.clone() }
}

fn finished_run(
    game: &mut Game,
    outcome: Outcome,
    identity: &Identity,
    player: &mut PlayerData,
    now: Timestamp,
) -> FinishedRun {
    let name = game.history.run_mut().name.get_or_insert_with(|| player.unique_name(now)).clone();
    let solved = game.solved();
    let standing = game.standing();
    let summary = ReplaySummary {
        mode: game.mode(),
        title: solved.level.title(),
        played: now,
        outcome,
        score: standing.score,
        steps: standing.turn,
        stars: solved.stars(standing),
        assisted: game.is_assisted(),
    };
    let moves = to_letters(game.history().moves());
    FinishedRun {
        name,
        fingerprint: solved.fingerprint.clone(),
        aim: solved.level.puzzle.aim(),
        begun: day_of(identity.started),
        replay: Replay { summary, id: solved.level.id, level: solved.text.clone(), moves },
    }
}
