//! A level with all that is worked out before the player sees it.

use std::sync::Arc;

use crate::formats::{TooLargeForACode, write_level_code};
use crate::game::{Cancel, Move, Plan, Rung, Tally, Verdict, to_letters};
use crate::maze::route::Finder;
use crate::modes::{AnyPlaythrough, Level, LevelKind, Standing};
use crate::store::{CampaignId, Fingerprint, LevelText, Records, campaign};

#[derive(Clone)]
pub struct SolvedLevel {
    pub level: Level,
    /// Unless it is proven, it gives way to any better win that is seen.
    pub verdict: Verdict,
    has_beaten_the_solver: bool,
    /// The robot's total, where the player races it and it finds a path.
    pub robot: Option<u32>,
    /// `None` without a proven win, and for a plain maze, which is no puzzle.
    pub rung: Option<Rung>,
    /// Its place in the campaign, from 0.
    pub place_in_campaign: Option<usize>,
    pub fingerprint: Fingerprint,
    pub text: LevelText,
}

impl SolvedLevel {
    pub fn new(level: Level, cancel: &Cancel) -> Arc<Self> {
        let verdict = level.puzzle.solve(cancel);
        let races_the_robot = level.mode().features().races_the_robot;
        let robot_route = if races_the_robot { level.puzzle.route(Finder::Robot) } else { None };
        let robot = robot_route.map(|plan| plan.tally.score);
        let is_a_puzzle = level.puzzle.kind() != LevelKind::Maze;
        let rung = is_a_puzzle.then(|| level.puzzle.rung(&verdict, cancel)).flatten();
        let fingerprint = Fingerprint::of(&level.puzzle);
        let place_in_campaign =
            campaign(level.mode()).iter().position(|stage| stage.fingerprint == fingerprint);
        let text = LevelText::of(&level);
        Arc::new(Self {
            level,
            verdict,
            has_beaten_the_solver: false,
            robot,
            rung,
            place_in_campaign,
            fingerprint,
            text,
        })
    }

    /// Makes a playthrough the best found, if it is a better win than any known.
    pub fn consider(self: &mut Arc<Self>, playthrough: &AnyPlaythrough) {
        let end = playthrough.end();
        let beats = |best| self.level.puzzle.aim().compare(end.tally(), best).is_gt();
        if end.is_won() && self.best().is_none_or(beats) {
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

    /// The shortest word that names it.
    pub fn id_or_code(&self) -> Result<String, TooLargeForACode> {
        let campaign_id =
            self.place_in_campaign.and_then(|place| CampaignId::all(self.level.mode()).nth(place));
        match (self.level.id, campaign_id) {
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

    /// The robot's total, if that is two thirds of best or more. Almost any path beats a lower one.
    pub fn rival(&self) -> Option<u32> {
        let best = self.best()?.score;
        self.robot.filter(|&robot| 3 * robot >= 2 * best)
    }

    pub fn stars(&self, standing: Standing) -> u8 {
        if standing.is_won() { self.stars_for_win(standing.tally()) } else { 0 }
    }

    pub fn stars_for_win(&self, win: Tally) -> u8 {
        self.level.puzzle.aim().stars(win, self.best().unwrap_or(win))
    }

    /// Why there is no solution to show.
    pub fn explain_no_win(&self) -> String {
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
