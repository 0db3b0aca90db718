//! What a front end may ask of a game, and what it hears back.

use crate::game::{Mistake, Move, Plan, Refused, Tally};
use crate::maze::{Cell, Direction};
use crate::modes::{Idea, IdeaPlace, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Move),
    Dash(Direction),
    /// Walk to a cell. Where no cell is entered twice, one on the path is gone back to.
    GoTo(Cell),
    /// Take the walk that is left, once there is nothing more to it.
    WalkOut,
    Undo,
    Redo,
    /// Play on along the tail of a path that was backed out of.
    FollowOldPath,
    Restart,
    /// The next step of three: the idea, its place, and the next move. After a loss, the move that would have won.
    Hint,
    NextMove,
    ShowSolution,
    NameLosingMove,
    /// Go back to the last turn that had a win.
    Rewind,
}

impl Command {
    /// Whether it may have to wait for a solver.
    pub fn needs_advice(self) -> bool {
        match self {
            Self::Hint | Self::NextMove | Self::ShowSolution | Self::NameLosingMove | Self::Rewind => true,
            Self::Move(_)
            | Self::Dash(_)
            | Self::GoTo(_)
            | Self::WalkOut
            | Self::Undo
            | Self::Redo
            | Self::FollowOldPath
            | Self::Restart => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// The game went forward: by a move, a dash or a redo.
    Advanced,
    Undone,
    Restarted,
    RestartUndone,
    Rewound,

    Refused(Refused<Refusal>),
    /// The first step of a dash or a walk would have been fatal.
    StoppedShort,
    NoWayThere,
    NoWalkOut,
    NothingToUndo,
    NothingToRedo,
    AlreadyAtStart,
    AlreadyWon,

    Idea(Idea),
    IdeaPlace(IdeaPlace),
    Hint(Hint),
    /// There is no win from here, but there was one this many turns ago.
    TakeBack(usize),
    /// Perfect play from a turn of this run.
    Solution {
        from: usize,
        plan: Plan,
    },
    /// Only its turn may be told.
    LosingMove(Mistake),
    /// The losing move, with the one that would have won. That is help.
    Correction(Mistake),
    NeverWinnable,
    /// The solver ran out of budget.
    NoSuggestion,
}

impl Report {
    /// Whether the player now stands somewhere else in the game's history.
    pub fn changes_position(&self) -> bool {
        matches!(self, Self::Advanced | Self::Undone | Self::Restarted | Self::RestartUndone | Self::Rewound)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub step: Move,
    /// What the whole game comes to if every hint is followed.
    pub outlook: Tally,
    pub proven: bool,
}
