//! What a game sends to the store: its save, each ending's replay and record, and what it does to the ladder.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;

use super::game::{Game, Unrecorded};
use super::history::{History, Run};
use super::ladder::{self, LadderResult};
use super::player_data::PlayerData;
use super::solved_level::SolvedLevel;
use crate::formats::printable;
use crate::game::to_letters;
use crate::modes::{Outcome, Recipe};
use crate::store::{
    Attempt, Bookmark, Fingerprint, FinishedRun, Folders, LevelFile, PLAYED, Progress, Records,
    RecordsChange, Replay, ReplaySummary, Revision, SaveChange, SaveHeader, SavedGame, SavedGames, SavedRun,
    SavedVerdict, Series, StoreRequest, StoredFileError,
};

/// A level of the campaign or from a code needs none, since the level itself says enough.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Recipe(Recipe),
    File(LevelFile),
    Daily(Date),
    Ladder,
    /// A test of a drawing, of which nothing is stored.
    Editor,
}

impl Origin {
    fn of_save(header: &SaveHeader) -> Option<Self> {
        match header {
            SaveHeader { ladder: true, .. } => Some(Self::Ladder),
            SaveHeader { daily: Some(day), .. } => Some(Self::Daily(*day)),
            SaveHeader { recipe: Some(recipe), .. } => Some(Self::Recipe(*recipe)),
            SaveHeader { file, .. } => file.clone().map(Self::File),
        }
    }

    /// Whether its levels are made for a rung.
    pub fn is_measured(&self) -> bool {
        matches!(self, Self::Ladder | Self::Daily(_) | Self::Recipe(Recipe { rung: Some(_), .. }))
    }
}

/// Keeps one game. A front end that stores nothing simply has none.
#[derive(Default)]
pub struct Recorder {
    pub origin: Option<Origin>,
    /// Made when the game is first saved.
    header: Option<SaveHeader>,
    last_save: Option<Revision>,
    /// As the save holds it, which is worked out once and not at every move.
    verdict: Option<Arc<SavedVerdict>>,
    last_ending: Option<Ending>,
    has_beaten_a_record: bool,
}

/// Tells an ending that undo and redo have come back to from a new one.
#[derive(PartialEq)]
struct Ending {
    run_name: Option<String>,
    moves: Fingerprint,
}

impl Ending {
    fn of(history: &History) -> Self {
        Self { run_name: history.run().name.clone(), moves: Fingerprint::of_moves(history.moves()) }
    }
}

impl Recorder {
    pub fn new(origin: Option<Origin>) -> Self {
        Self { origin, ..Self::default() }
    }

    /// A saved game as it stood, and the recorder that goes on with its save.
    ///
    /// `origin` is where the level has been chosen now, which counts for more than where it was then.
    pub fn resume(
        saved: &SavedGame,
        origin: Option<Origin>,
        saves: &SavedGames,
    ) -> Result<(Game, Self), StoredFileError> {
        let SavedGame { header, progress, .. } = saved;
        let (level, playthroughs) = saved.replay()?;
        let runs = playthroughs.into_iter().zip(&progress.runs).map(|(playthrough, run)| Run {
            playthrough,
            assisted: run.assisted,
            name: run.name.clone(),
            unaided_win: run.unaided_win.clone(),
        });
        let history = History::resume(runs.collect(), progress.run, progress.turn);
        let game = Game::resume(SolvedLevel::recalled(level, saves), history);
        let recorder = Self {
            header: Some(header.clone()),
            last_save: Some(progress.revision),
            ..Self::new(origin.or_else(|| Origin::of_save(header)))
        };
        Ok((game, recorder))
    }

    /// Stores whatever has happened since the last call.
    pub fn record(&mut self, game: &mut Game, player: &mut PlayerData, now: Timestamp) {
        let mut unrecorded = std::mem::take(&mut game.unrecorded);
        if game.awaits_its_grade() {
            game.unrecorded.ending = std::mem::take(&mut unrecorded.ending);
        }
        if !unrecorded.change || self.origin == Some(Origin::Editor) {
            return;
        }
        bookmark(game.solved(), self.origin.as_ref(), player);
        self.record_on_ladder(game, &unrecorded, player);
        self.drop_a_save_of_another_origin(player);
        let origin = self.origin.as_ref();
        let header = self.header.get_or_insert_with(|| header(game.solved(), origin, player, now)).clone();
        if let Some(outcome) = game.standing().outcome
            && unrecorded.ending
            && self.last_ending != Some(Ending::of(game.history()))
        {
            let run = finished_run(game, outcome, header.started, self.daily(), player, now);
            self.last_ending = Some(Ending::of(game.history()));
            let records = &player.profile.records;
            let had_a_record = records.level(&run.fingerprint).is_some_and(|level| level.record.is_some());
            self.has_beaten_a_record = had_a_record && records.is_beaten_by(&run);
            player.change_records(RecordsChange::Run(Box::new(run)));
        }
        self.save(game, header, player, now);
    }

    pub fn is_on_ladder(&self) -> bool {
        self.origin == Some(Origin::Ladder)
    }

    /// `None` unless the game is played on the ladder.
    pub fn ladder_result(&self, game: &Game, records: &Records) -> Option<LadderResult> {
        LadderResult::of(game, records).filter(|_| self.is_on_ladder())
    }

    /// The day whose daily level this is.
    pub fn daily(&self) -> Option<Date> {
        if let Some(Origin::Daily(day)) = self.origin { Some(day) } else { None }
    }

    /// Help and rehearsal count however the level was opened. A win counts only on the ladder itself.
    fn record_on_ladder(&self, game: &Game, unrecorded: &Unrecorded, player: &mut PlayerData) {
        let Unrecorded { had_help, went_back, ending, .. } = *unrecorded;
        if self.is_on_ladder() {
            ladder::begin(game, player);
        }
        let won = ending && self.is_on_ladder() && game.standing().is_won();
        let solved = won && ladder::is_solved(game);
        // After any other ending, the level can only be solved by going back.
        let went_back = went_back || (ending && !won);
        ladder::note(
            game,
            Attempt { had_help, went_back, solved, won_short_of_best: won && !solved },
            player,
        );
    }

    /// A save's header never changes. So a game that was begun elsewhere, and is taken up on the ladder or as a daily
    /// level, gets a new save that says so.
    fn drop_a_save_of_another_origin(&mut self, player: &mut PlayerData) {
        let purpose = (self.is_on_ladder(), self.daily());
        let is_outdated = |header: &mut SaveHeader| (header.ladder, header.daily) != purpose;
        if self.header.take_if(is_outdated).is_some() {
            self.replace_save(None, player);
        }
    }

    /// The player is going on to the next level. On the ladder that settles this one, and its save is dropped.
    pub fn leave(&mut self, game: &Game, player: &mut PlayerData) {
        if self.is_on_ladder() {
            ladder::leave(game, player);
            self.replace_save(None, player);
        }
    }

    /// A lost game is saved too, since it can be undone.
    fn save(&mut self, game: &Game, header: SaveHeader, player: &mut PlayerData, now: Timestamp) {
        let standing = game.standing();
        self.verdict = self.verdict.take().or_else(|| game.solved().verdict_to_save().map(Arc::new));
        let saved = (!standing.is_won() || game.awaits_its_grade()).then(|| SavedGame {
            header,
            progress: Progress { verdict: self.verdict.clone(), ..progress(game.history(), player, now) },
            kind: game.solved().level.puzzle.kind(),
            is_lost: standing.is_lost(),
        });
        self.replace_save(saved, player);
    }

    fn replace_save(&mut self, saved: Option<SavedGame>, player: &mut PlayerData) {
        let replaces = std::mem::replace(&mut self.last_save, saved.as_ref().map(|it| it.progress.revision));
        let change = SaveChange { replaces, game: saved };
        player.profile.saves.apply(change.clone());
        player.request(StoreRequest::Save(Box::new(change)));
    }

    /// Whether the ending at which a game stands beat an earlier record. A first finish has none to beat.
    pub fn is_at_a_new_record(&self, game: &Game) -> bool {
        self.has_beaten_a_record && self.last_ending == Some(Ending::of(game.history()))
    }

    /// The share code of the ending at which a game stands, or the path of its replay if the level is too large.
    pub fn share_code(game: &Game, folders: &Folders) -> Option<String> {
        let history = game.history();
        let run_name = history.run().name.as_ref().filter(|_| game.standing().is_over())?;
        let code = game.solved().share_code(history.moves());
        Some(code.unwrap_or_else(|_| printable(&folders.replay(run_name).to_string_lossy())))
    }
}

/// A level that stands alone, such as one from a code, leaves the player in the series that they were in.
fn bookmark(solved: &SolvedLevel, origin: Option<&Origin>, player: &mut PlayerData) {
    player.remember_choice(PLAYED, solved.fingerprint.as_ref());
    if let Some(series) = series_of(solved, origin) {
        player.bookmark(Bookmark::Series(series));
    }
}

fn series_of(solved: &SolvedLevel, origin: Option<&Origin>) -> Option<Series> {
    let mode = solved.level.mode();
    match origin {
        Some(Origin::Ladder) => Some(Series::Ladder(mode)),
        Some(Origin::Daily(_)) => Some(Series::Daily(mode)),
        Some(Origin::File(file)) if file.list.is_some() => Some(Series::Files { file: file.clone(), mode }),
        Some(&Origin::Recipe(recipe)) => Some(Series::Generated(recipe)),
        _ if solved.place_in_campaign.is_some() => Some(Series::Campaign(mode)),
        _ => solved.level.id.map(|id| Series::Generated(Recipe::preset(mode, id.difficulty))),
    }
}

fn header(
    solved: &SolvedLevel,
    origin: Option<&Origin>,
    player: &mut PlayerData,
    now: Timestamp,
) -> SaveHeader {
    let level = &solved.level;
    SaveHeader {
        name: player.unique_name(now),
        mode: level.mode(),
        title: level.title(),
        started: now,
        id: level.id,
        recipe: if let Some(&Origin::Recipe(recipe)) = origin { Some(recipe) } else { None },
        file: if let Some(Origin::File(file)) = origin { Some(file.clone()) } else { None },
        daily: if let Some(&Origin::Daily(day)) = origin { Some(day) } else { None },
        ladder: origin == Some(&Origin::Ladder),
        level: solved.text.clone(),
    }
}

fn progress(history: &History, player: &mut PlayerData, now: Timestamp) -> Progress {
    Progress {
        revision: player.new_revision(),
        saved: player.profile.saves.time_for_a_save(now),
        runs: history.runs().iter().map(saved_run).collect(),
        run: history.run_index(),
        turn: history.turn(),
        verdict: None,
    }
}

fn saved_run(run: &Run) -> SavedRun {
    SavedRun {
        moves: to_letters(run.playthrough.moves()),
        assisted: run.assisted,
        name: run.name.clone(),
        unaided_win: run.unaided_win.clone(),
    }
}

fn finished_run(
    game: &mut Game,
    outcome: Outcome,
    begun: Timestamp,
    daily: Option<Date>,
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
        daily,
        begun,
        best_found: solved.route_that_beats_the_solver(),
        replay: Replay { summary, id: solved.level.id, level: solved.text.clone(), moves },
    }
}
