//! A name for each condition.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Condition {
    ProvenWin,
    EffortWithinTheRung,
    Sprites,

    WallAllRound,
    OneExit,
    NoTimeLimit,
    ShortEscape,
    Detour,
    Depth,
    LivelyWin,
    Twist,
    Stages,
    NoSealedFloor,
    EveryTileMatters,

    NoWrapping,
    Torch,
    Thief,
    ShortHaul,
    HalfTheTreasure,
    TreasureLeft,
    TightTorch,
    EveryPieceMatters,
    ThiefTurnedAndCaught,
    Porter,
    Bait,
    Snatch,
    FewBestRoutes,
    FewHoards,
    OneFlask,

    Robot,
    FewPiles,
    NoPileOfOne,
    NoSmallChange,
    NoPayUnasked,
    RichBag,
    OneWayToSteer,
    LongSteering,
    DoubledBag,
    NearMisses,
}

/// Each condition that was checked, and whether it is met.
pub type Checks = Vec<(Condition, bool)>;
