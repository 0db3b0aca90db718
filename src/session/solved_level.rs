//! A level with all that is worked out about it. Only a large one is shown before that is done.

use std::sync::Arc;

use crate::formats::{TooLargeForACode, write_level_code};
use crate::game::{Cancel, Move, Plan, Rung, Tally, Verdict, to_letters};
use crate::maze::route::Finder;
use crate::modes::{AnyPlaythrough, Difficulty, Level, LevelKind, Standing};
use crate::store::{CampaignId, Fingerprint, LevelText, Records, SavedGames, SavedVerdict};

#[derive(Clone)]
pub struct SolvedLevel {
    pub level: Level,
    /// Unless it is proven, it gives way to any better win that is seen.
    pub verdict: Verdict,
    /// Whether the solver is still to answer. Until it does, the verdict is unknown.
    pub is_pending: bool,
    has_beaten_the_solver: bool,
    /// The robot's total, where the player races it and it finds a path.
    pub robot: Option<u32>,
    /// `None` without a proven win, and for a plain maze, which is no puzzle.
    pub rung: Option<Rung>,
    pub campaign_id: Option<CampaignId>,
    pub fingerprint: Fingerprint,
    pub text: LevelText,
}

impl SolvedLevel {
    pub fn new(level: Level, cancel: &Cancel) -> Arc<Self> {
        Self::pending(level).solve(cancel)
    }

    /// It can be shown and played at once. If one of its `saves` knows its verdict, it is not even pending.
    pub fn recalled(level: Level, saves: &SavedGames) -> Arc<Self> {
        let pending = Self::pending(level);
        let known = saves.iter().find_map(|game| game.progress.verdict.as_deref());
        known.and_then(|saved| pending.with_saved_verdict(saved)).unwrap_or(pending)
    }

    pub(super) fn pending(level: Level) -> Arc<Self> {
        let races_the_robot = level.puzzle.sum_of_piles().is_some();
        let robot_route = if races_the_robot { level.puzzle.route(Finder::Robot) } else { None };
        let fingerprint = Fingerprint::of(&level.puzzle);
        Arc::new(Self {
            verdict: Verdict::Unknown,
            is_pending: true,
            has_beaten_the_solver: false,
            robot: robot_route.map(|plan| plan.tally.score),
            rung: None,
            campaign_id: CampaignId::all(level.mode()).find(|id| id.stage().fingerprint == fingerprint),
            fingerprint,
            text: LevelText::of(&level),
            level,
        })
    }

    /// It does no work unless it is pending.
    pub fn solve(self: &Arc<Self>, cancel: &Cancel) -> Arc<Self> {
        if !self.is_pending {
            return self.clone();
        }
        let puzzle = &self.level.puzzle;
        let verdict = puzzle.solve(cancel);
        let is_a_puzzle = puzzle.kind() != LevelKind::Maze;
        let rung = is_a_puzzle.then(|| puzzle.rung(&verdict, cancel)).flatten();
        self.with_verdict(verdict, rung)
    }

    fn with_verdict(&self, verdict: Verdict, rung: Option<Rung>) -> Arc<Self> {
        Arc::new(Self { verdict, rung, is_pending: false, ..self.clone() })
    }

    /// `None` if its moves do not win.
    fn with_saved_verdict(&self, saved: &SavedVerdict) -> Option<Arc<Self>> {
        Some(match saved {
            SavedVerdict::Win { moves, proven, rung } => {
                let win =
                    self.level.puzzle.start().with_letters(moves).ok().filter(|it| it.end().is_won())?;
                let plan = Plan { moves: win.moves().to_vec(), tally: win.end().tally(), proven: *proven };
                self.with_verdict(Verdict::Win(plan), *rung)
            }
            SavedVerdict::NoWin(obstacle) => self.with_verdict(Verdict::NoWin(*obstacle), None),
            SavedVerdict::Unknown => self.with_verdict(Verdict::Unknown, None),
        })
    }

    pub(super) fn verdict_to_save(&self) -> Option<SavedVerdict> {
        Some(match &self.verdict {
            _ if self.is_pending => return None,
            Verdict::Win(plan) => {
                SavedVerdict::Win { moves: to_letters(&plan.moves), proven: plan.proven, rung: self.rung }
            }
            Verdict::NoWin(obstacle) => SavedVerdict::NoWin(*obstacle),
            Verdict::Unknown => SavedVerdict::Unknown,
        })
    }

    /// Makes a playthrough the best found, if it is a better win than any known.
    pub fn consider(self: &mut Arc<Self>, playthrough: &AnyPlaythrough) {
        let end = playthrough.end();
        let beats = |best| self.level.puzzle.aim().compare(end.tally(), best).is_gt();
        if !self.is_pending && end.is_won() && self.best().is_none_or(beats) {
            let plan = Plan { moves: playthrough.moves().to_vec(), tally: end.tally(), proven: false };
            let solved = Arc::make_mut(self);
            solved.verdict = Verdict::Win(plan);
            solved.has_beaten_the_solver = true;
        }
    }

    pub fn recall_best_found(self: &mut Arc<Self>, records: &Records) {
        let letters = records.level(&self.fingerprint).and_then(|level| level.best_found.as_ref());
        if let Some(Ok(playthrough)) = letters.map(|letters| self.level.puzzle.start().with_letters(letters))
        {
            self.consider(&playthrough);
        }
    }

    pub(super) fn route_that_beats_the_solver(&self) -> Option<String> {
        self.verdict.plan().filter(|_| self.has_beaten_the_solver).map(|plan| to_letters(&plan.moves))
    }

    pub fn place_on_main_path(&self) -> Option<usize> {
        self.campaign_id?.place_on_main_path()
    }

    /// The shortest word that names it.
    pub fn id_or_code(&self) -> Result<String, TooLargeForACode> {
        match (self.level.id, self.campaign_id) {
            (Some(id), _) => Ok(id.to_string()),
            (None, Some(id)) => Ok(id.to_string()),
            (None, None) => write_level_code(&self.level),
        }
    }

    pub fn share_code(&self, moves: &[Move]) -> Result<String, TooLargeForACode> {
        Ok(format!("{}:{}", self.id_or_code()?, to_letters(moves)))
    }

    pub fn best(&self) -> Option<Tally> {
        self.verdict.best()
    }

    /// Whether the robot runs the level first. Only the main path and the mazes from Easy to Hard are made for that.
    pub fn is_a_race(&self) -> bool {
        let is_easy_to_hard = self.level.id.is_some_and(|id| id.difficulty != Difficulty::Expert);
        self.robot.is_some() && (is_easy_to_hard || self.place_on_main_path().is_some())
    }

    /// The robot's total, in a race or if it is two thirds of best or more. Almost any path beats a lower one.
    pub fn rival(&self) -> Option<u32> {
        let best = self.best()?.score;
        self.robot.filter(|&robot| self.is_a_race() || 3 * robot >= 2 * best)
    }

    pub fn stars(&self, standing: Standing) -> u8 {
        if standing.is_won() { self.stars_for_win(standing.tally()) } else { 0 }
    }

    pub fn stars_for_win(&self, win: Tally) -> u8 {
        self.level.puzzle.aim().stars(win, self.best().unwrap_or(win))
    }

    /// Why there is no solution to show.
    pub fn explain_no_win(&self) -> String {
        if self.is_pending {
            return "This level is large, and is still being solved. You can play meanwhile.".to_owned();
        }
        self.level.explain_no_win(&self.verdict)
    }

    /// What to do in this game, or why it cannot be done.
    pub fn instructions(&self) -> String {
        match self.best() {
            Some(best) => self.level.puzzle.start().instructions(best).to_owned(),
            None => self.explain_no_win(),
        }
    }

    /// What the level is about, for as long as there is nothing else to say.
    pub fn tip(&self) -> String {
        match &self.level.tip {
            Some(tip) if self.best().is_some() => tip.clone(),
            _ => self.instructions(),
        }
    }
}
