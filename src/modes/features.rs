//! How the games differ in what the player is offered.

pub struct Features {
    pub can_wait: bool,
    /// Whether it has corridors enough for running to earn a place on the key bar.
    pub has_corridors: bool,
    /// Whether any path to a goal is a win, so that the robot is a rival and its total worth showing.
    pub races_the_robot: bool,
    /// Whether no cell is entered twice. Then a step back can stand for undo, and an old path can be rejoined.
    pub is_one_path: bool,
}
