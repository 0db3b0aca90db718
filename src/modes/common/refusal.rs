//! Why a game's rules do not allow a move.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("a wall is in the way")]
    Wall,
    #[error("a block is in the way")]
    Block,
    #[error("that is the edge of the maze")]
    Edge,
    #[error("no cell may be entered twice")]
    Visited,
    #[error("a robot's path is as good as a wall")]
    RobotsPath,
    #[error("there is no waiting in this game")]
    NoWaiting,
    #[error("that bridge has fallen")]
    FallenBridge,
    #[error("only a dragon can smash a cracked wall")]
    CrackedWall,
    #[error("that gate is shut until someone steps on a plate")]
    ShutGate,
    #[error("the exit is locked until you have the key")]
    Locked,
}
