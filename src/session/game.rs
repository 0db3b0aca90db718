//! Moves, undo and hints.

use std::cell::OnceCell;
use std::sync::Arc;

use super::adviser::{Adviser, Inquiry};
use super::command::{Command, Hint, Report};
use super::history::History;
use super::lesson::Lesson;
use super::old_path::OldPath;
use super::solved_level::SolvedLevel;
use crate::game::{Advice, Aim, Cancel, Mistake, Move, Plan, Refused};
use crate::maze::{Cell, Direction};
use crate::modes::{AnyPlaythrough, Mode, Refusal, Standing};
use crate::store::Records;

pub struct Game {
    solved: Arc<SolvedLevel>,
    pub(super) history: History,
    adviser: Adviser,
    lesson: Option<Lesson>,
    old_path: OldPath,
    /// For the present position. It takes a search, so it is found only when asked for.
    walk_out: OnceCell<Option<Vec<Move>>>,
    pub(super) unrecorded: Unrecorded,
}

/// What has happened since the game was last recorded.
#[derive(Clone, Copy, Default)]
pub(super) struct Unrecorded {
    pub change: bool,
    pub ending: bool,
    pub had_help: bool,
    pub went_back: bool,
}

impl Game {
    pub fn new(solved: Arc<SolvedLevel>) -> Self {
        let history = History::new(solved.level.puzzle.start());
        Self {
            unrecorded: Unrecorded { change: true, ..Unrecorded::default() },
            ..Self::resume(solved, history)
        }
    }

    pub(super) fn resume(solved: Arc<SolvedLevel>, history: History) -> Self {
        Self {
            solved,
            history,
            adviser: Adviser::default(),
            lesson: None,
            old_path: OldPath::default(),
            walk_out: OnceCell::new(),
            unrecorded: Unrecorded::default(),
        }
    }

    /// Takes the level once it is solved, and any better win than the solver's that the records or this game know of.
    pub fn take_solution(&mut self, solved: Arc<SolvedLevel>, records: &Records) {
        self.unrecorded.change |= self.solved.is_pending;
        self.solved = solved;
        self.solved.recall_best_found(records);
        self.solved.consider(self.history.playthrough());
    }

    /// Waits for the solver if it must.
    pub fn solve(&mut self, records: &Records) {
        self.take_solution(self.solved.solve(&Cancel::default()), records);
    }

    /// Whether it is won, but its stars cannot be told until par is known.
    pub fn awaits_its_grade(&self) -> bool {
        self.solved.is_pending && self.standing().is_won()
    }

    /// A dragon maze has no score, so no escape is short of best.
    pub fn is_won_short_of_best(&self) -> bool {
        let standing = self.standing();
        standing.is_won() && self.solved.best().is_some_and(|best| standing.score < best.score)
    }

    /// Whether it is escaped, or won with the best score.
    pub fn is_solved(&self) -> bool {
        self.standing().is_won() && !self.is_won_short_of_best()
    }

    /// Whether it is a coin maze or a dungeon, and won with a star still to earn. Extra moves alone can cost one.
    pub fn invites_another_try(&self) -> bool {
        let standing = self.standing();
        standing.is_won() && self.solved.level.puzzle.aim() != Aim::Fastest && self.solved.stars(standing) < 3
    }

    /// The share code of the ending at which it stands, unless the level is too large to have a code.
    pub fn share_code(&self) -> Option<String> {
        self.standing().outcome.and_then(|_| self.solved.share_code(self.history.moves()).ok())
    }

    pub fn solved(&self) -> &Arc<SolvedLevel> {
        &self.solved
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn mode(&self) -> Mode {
        self.solved.level.mode()
    }

    pub fn standing(&self) -> Standing {
        self.history.standing()
    }

    pub fn is_assisted(&self) -> bool {
        self.history.is_assisted()
    }

    /// The place that a hint has told, while the player may still be carrying out its idea.
    pub fn marked_cell(&self) -> Option<Cell> {
        self.lesson.as_ref().filter(|_| !self.standing().is_over())?.marked_cell(self.history.turn())
    }

    /// The moves of the path that the player has backed out of, each with the cell that it was made from.
    pub fn old_path(&self) -> Vec<(Cell, Move)> {
        if self.mode().features().is_one_path { self.old_path.moves_ahead(&self.history) } else { Vec::new() }
    }

    /// Whether the player has come back to it by a new way, and can follow it.
    pub fn is_on_old_path(&self) -> bool {
        let can_redo = self.history.turn() < self.history.playthrough().turns();
        !can_redo && !self.old_path.rest_from_here(&self.history).is_empty()
    }

    /// Whether it leads back along a path that cannot be walked twice.
    pub fn is_a_step_back(&self, step: Move) -> bool {
        let way_back = self.history.moves().last().and_then(|last| last.direction()).map(Direction::opposite);
        self.mode().features().is_one_path && way_back.is_some_and(|way| step == Move::Step(way))
    }

    /// The moves that [`Command::WalkOut`] would play, if it is on offer.
    pub fn walk_out(&self) -> Option<&[Move]> {
        self.walk_out.get_or_init(|| self.history.playthrough().walk_out(self.history.turn())).as_deref()
    }

    /// The allowed move that leaves the player on a cell, if there is one.
    pub fn move_onto(&self, cell: Cell) -> Option<Move> {
        let playthrough = self.history.playthrough();
        let player = self.standing().player;
        let leads_there = |step: &Move| match step.direction() {
            Some(direction) => playthrough.course().maze.step(player, direction) == Some(cell),
            None => player == cell,
        };
        Move::ALL.into_iter().find(leads_there).filter(|&step| playthrough.allows(self.history.turn(), step))
    }

    /// Waits for the solver if it must. To keep from waiting, first answer the [`Self::inquiry`] elsewhere.
    pub fn perform(&mut self, command: Command) -> Report {
        let run = self.history.run_index();
        let report = match command {
            Command::Move(step) => self.play(&[step]).unwrap_or_else(Report::Refused),
            Command::Dash(direction) => self.dash(direction).unwrap_or_else(Report::Refused),
            Command::GoTo(cell) => self.go_to(cell),
            Command::WalkOut => self.take_walk_out(),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::FollowOldPath => self.follow_old_path(),
            Command::Restart => self.restart(),
            Command::Hint => self.hint().unwrap_or_else(|no_win| no_win),
            Command::NextMove => self.next_move().unwrap_or_else(|no_win| no_win),
            Command::ShowSolution => self.solution().unwrap_or_else(|no_win| no_win),
            Command::NameLosingMove => self.losing_move().map_or_else(|no_win| no_win, Report::LosingMove),
            Command::Rewind => self.rewind(),
        };
        if report.changes_position() {
            self.leave_position();
            self.unrecorded.went_back |= report != Report::Advanced;
        }
        // Another run has had no help from it.
        self.lesson.take_if(|_| self.history.run_index() != run);
        if report == Report::Advanced && self.standing().is_over() {
            self.reach_ending();
        }
        report
    }

    /// What the solver must be asked before there can be advice here, if anything.
    pub fn inquiry(&self) -> Option<Inquiry> {
        self.adviser
            .recall(&self.solved.verdict, &self.history)
            .is_none()
            .then(|| Inquiry::about(&self.history))
    }

    /// Takes the answer to an inquiry that was made in this very position.
    pub fn learn(&mut self, advice: Advice) {
        if let Advice::WinFrom { turn, plan } = &advice
            && !self.solved.verdict.is_proven()
        {
            self.solved.consider(&self.history.playthrough().continued(*turn, &plan.moves));
        }
        self.adviser.learn(advice, &self.history);
    }

    /// Plays on from a turn of some other playthrough of this level, such as a solution. That assists the run.
    pub fn take_over(&mut self, other: &AnyPlaythrough, turn: usize) {
        self.history.take_over(other, turn);
        self.lesson = None;
        self.leave_position();
        self.count_as_help();
    }

    /// Within this run. The moves that it takes back can be redone.
    pub(super) fn go_back_to(&mut self, turn: usize) {
        self.history.rewind(turn);
        self.leave_position();
    }

    /// For a look at something that shows the best route. It counts on the ladder and in a daily result,
    /// but the run can still set a record.
    pub fn count_as_help(&mut self) {
        self.unrecorded.had_help = true;
        self.unrecorded.change = true;
    }

    fn reach_ending(&mut self) {
        self.history.note_ending();
        self.unrecorded.ending = true;
        self.solved.consider(self.history.playthrough());
    }

    fn leave_position(&mut self) {
        self.adviser.forget_position();
        self.walk_out.take();
        self.unrecorded.change = true;
    }

    fn play(&mut self, steps: &[Move]) -> Result<Report, Refused<Refusal>> {
        if self.mode().features().is_one_path {
            self.old_path.keep_redoable(&self.history);
        }
        for &step in steps {
            self.history.play(step)?;
        }
        Ok(Report::Advanced)
    }

    fn dash(&mut self, direction: Direction) -> Result<Report, Refused<Refusal>> {
        let steps = self.history.playthrough().dash(self.history.turn(), direction)?;
        if steps.is_empty() { Ok(Report::StoppedShort) } else { self.play(&steps) }
    }

    fn go_to(&mut self, cell: Cell) -> Report {
        let playthrough = self.history.playthrough();
        let turn = self.history.turn();
        let was_there = |&earlier: &usize| playthrough.standing(earlier).player == cell;
        if self.mode().features().is_one_path
            && let Some(earlier) = (0..turn).find(was_there)
        {
            self.history.rewind(earlier);
            return Report::Undone;
        }
        match playthrough.walk(turn, cell) {
            None => Report::NoWayThere,
            Some(steps) if steps.is_empty() => Report::StoppedShort,
            Some(steps) => self.play(&steps).unwrap_or_else(Report::Refused),
        }
    }

    fn take_walk_out(&mut self) -> Report {
        let Some(steps) = self.walk_out().map(<[Move]>::to_vec) else { return Report::NoWalkOut };
        self.play(&steps).unwrap_or_else(Report::Refused)
    }

    fn undo(&mut self) -> Report {
        let was_at_start = self.history.turn() == 0;
        if !self.history.undo() {
            Report::NothingToUndo
        } else if was_at_start {
            Report::RestartUndone
        } else {
            Report::Undone
        }
    }

    fn redo(&mut self) -> Report {
        if self.history.redo() { Report::Advanced } else { Report::NothingToRedo }
    }

    fn follow_old_path(&mut self) -> Report {
        let rest = self.old_path.rest_from_here(&self.history);
        if rest.is_empty() { Report::NothingToRedo } else { self.play(&rest).unwrap_or_else(Report::Refused) }
    }

    fn restart(&mut self) -> Report {
        self.old_path = OldPath::default();
        if self.history.restart() { Report::Restarted } else { Report::AlreadyAtStart }
    }

    fn hint(&mut self) -> Result<Report, Report> {
        if self.standing().is_lost() {
            let mistake = self.losing_move()?;
            self.mark_assisted();
            return Ok(Report::Correction(mistake));
        }
        let next_move = self.next_move()?;
        let Report::Hint(_) = next_move else { return Ok(next_move) };
        let (turn, plan) = self.last_chance()?;
        let route = self.history.playthrough().continued(turn, &plan.moves);
        Ok(Lesson::next_step(&mut self.lesson, &route, turn, plan.proven).unwrap_or(next_move))
    }

    fn next_move(&mut self) -> Result<Report, Report> {
        if self.standing().is_won() {
            return Err(Report::AlreadyWon);
        }
        let (turn, plan) = self.last_chance()?;
        self.mark_assisted();
        Ok(match self.history.turn() - turn {
            0 => Report::Hint(Hint { step: plan.moves[0], outlook: plan.tally, proven: plan.proven }),
            too_far => Report::TakeBack(too_far),
        })
    }

    fn solution(&mut self) -> Result<Report, Report> {
        let (from, plan) = self.last_chance()?;
        self.mark_assisted();
        Ok(Report::Solution { from, plan })
    }

    fn losing_move(&mut self) -> Result<Mistake, Report> {
        let (turn, plan) = self.last_chance()?;
        Ok(Mistake::losing(turn, &plan))
    }

    fn rewind(&mut self) -> Report {
        let Ok((turn, _)) = self.last_chance() else { return self.undo() };
        self.history.rewind(turn);
        Report::Rewound
    }

    /// The latest turn with a win, and perfect play from there. Otherwise, the report that there is none.
    fn last_chance(&mut self) -> Result<(usize, Plan), Report> {
        let advice = self.adviser.recall(&self.solved.verdict, &self.history).unwrap_or_else(|| {
            let advice = Inquiry::about(&self.history).answer(&Cancel::default());
            self.learn(advice.clone());
            advice
        });
        match advice {
            Advice::WinFrom { turn, plan } => Ok((turn, plan)),
            Advice::Hopeless => Err(Report::NeverWinnable),
            Advice::Unknown => Err(Report::NoSuggestion),
        }
    }

    fn mark_assisted(&mut self) {
        self.history.run_mut().assisted = true;
        self.count_as_help();
    }
}
