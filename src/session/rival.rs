//! When the robot's total is worth showing to a player.

use super::solved_level::SolvedLevel;

impl SolvedLevel {
    /// The robot's total, if that is two thirds of best or more. Almost any path beats a lower one.
    pub fn rival(&self) -> Option<u32> {
        let best = self.best()?.score;
        self.robot.filter(|&robot| 3 * robot >= 2 * best)
    }
}
