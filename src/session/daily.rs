//! How a daily level went, and how that is told.

use super::sitting::Sitting;
use crate::modes::Outcome;
use crate::store::{Daily, DailyResult, Fingerprint, Records};

/// What a game of a daily level has to share. It owns all that it needs, so another thread can read the records.
pub struct DailyGame {
    daily: Daily,
    level: Fingerprint,
    /// That at which the game stands, with only the help that its run had.
    ending: Option<DailyResult>,
}

impl DailyGame {
    /// `None` unless the game is played as a daily level.
    pub fn of(sitting: &Sitting) -> Option<Self> {
        let game = &sitting.game;
        let daily = Daily { mode: game.mode(), day: sitting.source.day()? };
        let standing = game.standing();
        let ending = standing.outcome.map(|outcome| DailyResult {
            outcome,
            score: standing.score,
            steps: standing.turn,
            stars: game.solved().stars(standing),
            solved: game.is_solved(),
            assisted: game.is_assisted(),
        });
        Some(Self { daily, level: game.solved().fingerprint.clone(), ending })
    }

    /// Of its ending, or else of the level's best win so far.
    pub fn line_to_share(&self, records: &Records) -> Option<String> {
        let result = self.ending(records).or(records.daily_result(self.daily))?;
        Some(line_to_share(self.daily, result))
    }

    /// What a win has come to, where the stars do not say it all.
    pub fn remark(&self, records: &Records) -> Option<&'static str> {
        let ending = self.ending(records).filter(|ending| ending.outcome == Outcome::Won)?;
        if ending.solved {
            return ending.assisted.then_some("Solved with help.");
        }
        (!records.has_solved_daily(self.daily)).then_some("Not solved yet: only the best score counts.")
    }

    /// Whether help would change what is shared.
    pub fn would_show_help(&self, records: &Records) -> bool {
        !records.has_had_help(&self.level) && !records.has_solved_daily(self.daily)
    }

    fn ending(&self, records: &Records) -> Option<DailyResult> {
        Some(records.with_earlier_help(self.ending?, self.daily, &self.level))
    }
}

/// One line that gives away no move.
pub fn line_to_share(Daily { mode, day }: Daily, result: DailyResult) -> String {
    let stars: String = (0..3).map(|place| if place < result.stars { '★' } else { '☆' }).collect();
    let ending = mode.words().outcome(result.outcome);
    let tally = mode.words().short_result(result.tally());
    let help = if result.assisted { " Assisted." } else { "" };
    let command = format!("mazeward play {} --daily {day}", mode.name());
    format!("Mazeward daily {day} {stars} {ending}: {tally}.{help} Play it: {command}")
}
