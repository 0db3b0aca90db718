//! A game together with its source, and all that is kept of it: its save, each ending's replay and record, and
//! what it does to the ladder.

use std::sync::Arc;

use jiff::Timestamp;

use super::game::{Game, Unrecorded};
use super::history::{History, Run};
use super::ladder::{self, LadderResult};
use super::player::Player;
use super::solved_level::SolvedLevel;
use super::source::Source;
use crate::game::{Rung, to_letters};
use crate::modes::{Level, Outcome};
use crate::store::{
    Attempt, Bookmark, Fingerprint, FinishedRun, LevelText, PLAYED, Progress, Records, RecordsChange, Replay,
    ReplaySummary, Revision, SaveChange, SaveHeader, SavedGame, SavedGames, SavedRun, SavedVerdict, Store,
    StoredFileError,
};

pub struct Sitting {
    pub game: Game,
    pub source: Source,
    /// Nothing is kept of an author's test.
    pub is_a_test: bool,
    /// The save that it took up, if any.
    pub resumed: Option<SavedGame>,
    /// Made when the game is first saved.
    header: Option<SaveHeader>,
    last_save: Option<Revision>,
    /// As the save holds it, which is worked out once and not at every move.
    verdict: Option<Arc<SavedVerdict>>,
    last_ending: Option<RunEnding>,
    has_beaten_a_record: bool,
}

/// Tells an ending that undo and redo have come back to from a new one.
#[derive(PartialEq)]
struct RunEnding {
    run_name: Option<String>,
    moves: Fingerprint,
}

impl RunEnding {
    fn of(history: &History) -> Self {
        Self { run_name: history.run().name.clone(), moves: Fingerprint::of_moves(history.moves()) }
    }
}

/// Beginning. The level may be still to solve, and only [`Self::new`] is sure not to wait for the disk.
impl Sitting {
    pub fn new(game: Game, source: Source) -> Self {
        Self {
            game,
            source,
            is_a_test: false,
            resumed: None,
            header: None,
            last_save: None,
            verdict: None,
            last_ending: None,
            has_beaten_a_record: false,
        }
    }

    /// Takes up the latest unfinished game of the level, if there is one.
    pub fn open(level: Level, source: Source, store: &Store) -> Result<Self, StoredFileError> {
        let saves = store.saves_of(&LevelText::of(&level));
        match saves.latest(SavedGame::has_moves) {
            Some(saved) => Self::resume(saved, level, source, &saves, store),
            None => Ok(Self::new(Game::new(SolvedLevel::recalled(level, &saves)), source)),
        }
    }

    /// From the start, whatever is saved.
    pub fn afresh(level: Level, source: Source, store: &Store) -> Self {
        let saves = store.saves_of(&LevelText::of(&level));
        Self::new(Game::new(SolvedLevel::recalled(level, &saves)), source)
    }

    pub fn test(level: Level) -> Self {
        let game = Game::new(SolvedLevel::pending(level.clone()));
        Self { is_a_test: true, ..Self::new(game, Source::Level(level)) }
    }

    /// With the source that it began with, unless another is given.
    pub fn of_save(
        known: &SavedGame,
        source: Option<Source>,
        store: &Store,
    ) -> Result<Self, StoredFileError> {
        let saves = store.saves_of(&known.header.level);
        let (level, _) = known.replay()?;
        let source = source.unwrap_or_else(|| Source::Level(level.clone()));
        Self::resume(saves.present_state_of(known), level, source, &saves, store)
    }

    /// Where the level has been chosen now counts for more than where it was then.
    fn resume(
        saved: &SavedGame,
        level: Level,
        source: Source,
        saves: &SavedGames,
        store: &Store,
    ) -> Result<Self, StoredFileError> {
        let SavedGame { header, progress, .. } = saved;
        let runs = saved.replay()?.1.into_iter().zip(&progress.runs).map(|(playthrough, run)| Run {
            playthrough,
            assisted: run.assisted,
            name: run.name.clone(),
            unaided_win: run.unaided_win.clone(),
        });
        let history = History::resume(runs.collect(), progress.run, progress.turn);
        // An ending is saved before it is recorded, and the program may have been stopped between the two.
        let is_recorded = || history.run().name.as_ref().is_some_and(|name| store.records().has_run(name));
        let owes_an_ending = history.standing().is_won() || (history.standing().is_lost() && !is_recorded());
        let mut game = Game::resume(SolvedLevel::recalled(level, saves), history);
        game.unrecorded = Unrecorded { change: owes_an_ending, ending: owes_an_ending, ..game.unrecorded };
        let source = match source {
            Source::Level(_) => Source::of_save(header).unwrap_or(source),
            chosen => chosen,
        };
        Ok(Self {
            resumed: Some(saved.clone()),
            header: Some(header.clone()),
            last_save: Some(progress.revision),
            ..Self::new(game, source)
        })
    }
}

/// What a front end asks of it.
impl Sitting {
    /// `None` if no level follows this one.
    pub fn next(&self, records: &Records) -> Option<Source> {
        self.source.next(self.game.solved(), records).filter(|_| !self.is_a_test)
    }

    /// Only a level that was made for a rung is shown with one.
    pub fn rung(&self) -> Option<Rung> {
        self.game.solved().rung.filter(|_| self.source.is_measured())
    }

    /// `None` unless the game is played on the ladder.
    pub fn ladder_result(&self, records: &Records) -> Option<LadderResult> {
        LadderResult::of(&self.game, records).filter(|_| self.source.is_a_ladder())
    }

    /// Whether the ending at which the game stands beat an earlier record. A first finish has none to beat.
    pub fn is_at_a_new_record(&self) -> bool {
        self.has_beaten_a_record && self.last_ending == Some(RunEnding::of(self.game.history()))
    }

    /// The line about a piece that the player has not met, and has then. The campaign has tips for this, and other
    /// levels are asked for by name.
    pub fn introduce_a_piece(&self, player: &mut Player) -> Option<&'static str> {
        let pieces = self.game.solved().level.puzzle.pieces_to_introduce().into_iter();
        let mut new = pieces.filter(|it| self.source.is_measured() && !player.profile.records.has_met(it.id));
        let piece = new.next()?;
        player.change_records(RecordsChange::Met(piece.id));
        Some(piece.rule)
    }

    /// The player is going on to the next level. On the ladder that settles this one, and its save is dropped.
    pub fn leave(&mut self, player: &mut Player) {
        if self.source.is_a_ladder() {
            ladder::leave(&self.game, player);
            self.remove_save(player);
        }
    }

    /// Keeps whatever has happened since the last call.
    pub fn record(&mut self, player: &mut Player, now: Timestamp) {
        let mut unrecorded = std::mem::take(&mut self.game.unrecorded);
        if self.game.awaits_its_grade() {
            self.game.unrecorded.ending = std::mem::take(&mut unrecorded.ending);
        }
        if !unrecorded.change || self.is_a_test {
            return;
        }
        player.remember_choice(PLAYED, self.game.solved().fingerprint.as_ref());
        if let Some(series) = self.source.series(self.game.solved()) {
            player.bookmark(Bookmark::Series(series));
        }
        self.record_help(&unrecorded, player);
        self.record_on_ladder(&unrecorded, player);
        let header = self.header(player, now);
        let standing = self.game.standing();
        let is_new = unrecorded.ending && self.last_ending != Some(RunEnding::of(self.game.history()));
        let outcome = standing.outcome.filter(|_| is_new);
        let run = outcome.map(|outcome| self.finish_run(outcome, header.started, player, now));
        // Another thread may write the queue at any moment, and the save must name a run before it is recorded.
        self.save(header, player, now);
        if let Some(run) = run {
            self.record_run(run, player);
        }
        if standing.is_won() && !self.game.awaits_its_grade() {
            self.remove_save(player);
        }
    }
}

/// Keeping.
impl Sitting {
    fn record_help(&self, unrecorded: &Unrecorded, player: &mut Player) {
        let level = &self.game.solved().fingerprint;
        let had_help = unrecorded.had_help || self.game.history().runs().iter().any(|run| run.assisted);
        if had_help && !player.profile.records.has_had_help(level) {
            player.change_records(RecordsChange::Helped(level.clone()));
        }
    }

    /// Help and rehearsal count however the level was opened. A win counts only on the ladder itself.
    fn record_on_ladder(&self, unrecorded: &Unrecorded, player: &mut Player) {
        let Unrecorded { had_help, went_back, ending, .. } = *unrecorded;
        if self.source.is_a_ladder() {
            ladder::begin(&self.game, player);
        }
        let won = ending && self.source.is_a_ladder() && self.game.standing().is_won();
        let won_short_of_best = won && self.game.is_won_short_of_best();
        // After any other ending, the level can only be solved by going back.
        let went_back = went_back || (ending && !won);
        let attempt = Attempt { had_help, went_back, solved: won && !won_short_of_best, won_short_of_best };
        ladder::note(&self.game, attempt, player);
    }

    /// A save's header never changes. So a game that was begun elsewhere, and is taken up on the ladder or as a daily
    /// level, gets a new save that says so.
    fn header(&mut self, player: &mut Player, now: Timestamp) -> SaveHeader {
        let (ladder, daily) = (self.source.is_a_ladder(), self.source.day());
        if self.header.take_if(|header| (header.ladder, header.daily) != (ladder, daily)).is_some() {
            self.remove_save(player);
        }
        let solved = self.game.solved();
        let new_header = || SaveHeader {
            name: player.unique_name(now),
            mode: solved.level.mode(),
            title: solved.level.title(),
            started: now,
            id: solved.level.id,
            recipe: if let Source::Recipe(recipe) = self.source { Some(recipe) } else { None },
            file: if let Source::File(file) = &self.source { Some(file.clone()) } else { None },
            daily,
            ladder,
            level: solved.text.clone(),
        };
        self.header.get_or_insert_with(new_header).clone()
    }

    /// Gives the run a name, if it has none yet.
    fn finish_run(
        &mut self,
        outcome: Outcome,
        begun: Timestamp,
        player: &mut Player,
        now: Timestamp,
    ) -> FinishedRun {
        let name = self.game.history.run_mut().name.get_or_insert_with(|| player.unique_name(now)).clone();
        let solved = self.game.solved();
        let standing = self.game.standing();
        let summary = ReplaySummary {
            mode: self.game.mode(),
            title: solved.level.title(),
            played: now,
            outcome,
            score: standing.score,
            steps: standing.turn,
            stars: solved.stars(standing),
            assisted: self.game.is_assisted(),
        };
        let moves = to_letters(self.game.history().moves());
        FinishedRun {
            name,
            fingerprint: solved.fingerprint.clone(),
            aim: solved.level.puzzle.aim(),
            daily: self.source.day(),
            begun,
            is_solved: self.game.is_solved(),
            best_found: solved.route_that_beats_the_solver(),
            replay: Replay { summary, id: solved.level.id, level: solved.text.clone(), moves },
        }
    }

    fn record_run(&mut self, run: FinishedRun, player: &mut Player) {
        let records = &player.profile.records;
        let had_a_record = records.level(&run.fingerprint).is_some_and(|level| level.record.is_some());
        self.has_beaten_a_record = had_a_record && records.is_beaten_by(&run);
        self.last_ending = Some(RunEnding::of(self.game.history()));
        player.change_records(RecordsChange::Run(Box::new(run)));
    }

    fn save(&mut self, header: SaveHeader, player: &mut Player, now: Timestamp) {
        let solved = self.game.solved();
        let history = self.game.history();
        self.verdict = self.verdict.take().or_else(|| solved.verdict_to_save().map(Arc::new));
        let progress = Progress {
            revision: player.new_revision(),
            saved: player.time_for_a_save(now),
            runs: history.runs().iter().map(saved_run).collect(),
            run: history.run_index(),
            turn: history.turn(),
            verdict: self.verdict.clone(),
        };
        let replaces = self.last_save.replace(progress.revision);
        let game = SavedGame {
            header,
            progress,
            kind: solved.level.puzzle.kind(),
            outcome: history.standing().outcome,
        };
        player.change_saves(SaveChange::Keep { replaces, game: Box::new(game) });
    }

    fn remove_save(&mut self, player: &mut Player) {
        if let Some(revision) = self.last_save.take() {
            player.change_saves(SaveChange::Remove(revision));
        }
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
