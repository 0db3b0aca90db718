//! What a key can mean.

use crate::maze::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Direction),
    Dash(Direction),
    /// Make the next step a dash.
    PrepareDash,
    Wait,
    Undo,
    Redo,
    Hint,
    Solution,
    Review,
    Restart,
    NewLevel,
    Overview,
    Copy,
    Choose,
    /// Choose the entry that has this digit.
    Pick(char),
    Continue,
    PreviousGame,
    PlainMaze,
    PlayPause,
    First,
    Last,
    LeapBack,
    LeapForward,
    Faster,
    Slower,
    Ghost,
    Switch,
    Edit,
    Paint,
    /// Paint with each move, or stop.
    Pen,
    Erase,
    More,
    Less,
    Test,
    Harder,
    Details,
    Save,
    SaveAs,
    /// Save over a file that was asked about. It has no key.
    Replace,
    Discard,
    Help,
    Back,
    Quit,
}
