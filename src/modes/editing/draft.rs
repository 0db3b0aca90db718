//! A level of any game while it is drawn.

use serde::{Deserialize, Serialize};

use super::brush::{BrushLabel, DraftGrid, Edit, Removal};
use super::sheet::{MAX_DRAFT_SIDE, check_draft_size};
use crate::maze::{Grid, Spot};
use crate::modes::any::level::{Level, Puzzle};
use crate::modes::coin::CoinDraft;
use crate::modes::common::mode::Mode;
use crate::modes::dragon::DragonDraft;
use crate::modes::dungeon::DungeonDraft;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    grid: AnyGrid,
    /// The torch or the time limit.
    pub limit: Option<u32>,
    pub name: Option<String>,
    pub tip: Option<String>,
    pub author: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum AnyGrid {
    Coin(CoinDraft),
    Dungeon(DungeonDraft),
    Dragon(DragonDraft),
}

#[derive(Debug, thiserror::Error)]
#[error("this level is {0}, and the editor takes up to {MAX_DRAFT_SIDE} x {MAX_DRAFT_SIDE}")]
pub struct TooLargeToEdit(Grid);

impl Draft {
    pub fn blank(mode: Mode) -> Self {
        let grid = match mode {
            Mode::Coin => AnyGrid::Coin(CoinDraft::blank()),
            Mode::Dungeon => AnyGrid::Dungeon(DungeonDraft::blank()),
            Mode::Dragon => AnyGrid::Dragon(DragonDraft::blank()),
        };
        Self { grid, limit: None, name: None, tip: None, author: None }
    }

    pub fn of(level: &Level) -> Result<Self, TooLargeToEdit> {
        let size = level.puzzle.course().grid();
        check_draft_size(size).map_err(|_| TooLargeToEdit(size))?;
        let Level { name, tip, author, .. } = level.clone();
        Ok(Self { name, tip, author, ..Self::blank(level.mode()).with_puzzle(&level.puzzle) })
    }

    /// With the same name, tip and author.
    pub(super) fn with_puzzle(&self, puzzle: &Puzzle) -> Self {
        let grid = match puzzle {
            Puzzle::Coin(maze) => AnyGrid::Coin(CoinDraft::of(maze)),
            Puzzle::Dungeon(dungeon) => AnyGrid::Dungeon(DungeonDraft::of(dungeon)),
            Puzzle::Dragon(maze) => AnyGrid::Dragon(DragonDraft::of(maze)),
        };
        Self { grid, limit: puzzle.limit(), ..self.clone() }
    }

    fn inner(&self) -> &dyn DraftGrid {
        match &self.grid {
            AnyGrid::Coin(grid) => grid,
            AnyGrid::Dungeon(grid) => grid,
            AnyGrid::Dragon(grid) => grid,
        }
    }

    fn inner_mut(&mut self) -> &mut dyn DraftGrid {
        match &mut self.grid {
            AnyGrid::Coin(grid) => grid,
            AnyGrid::Dungeon(grid) => grid,
            AnyGrid::Dragon(grid) => grid,
        }
    }

    pub fn mode(&self) -> Mode {
        match self.grid {
            AnyGrid::Coin(_) => Mode::Coin,
            AnyGrid::Dungeon(_) => Mode::Dungeon,
            AnyGrid::Dragon(_) => Mode::Dragon,
        }
    }

    /// It can be drawn at any time, but solved or written only while nothing is missing.
    pub fn puzzle(&self) -> Puzzle {
        match &self.grid {
            AnyGrid::Coin(grid) => grid.build().into(),
            AnyGrid::Dungeon(grid) => grid.build(self.limit).into(),
            AnyGrid::Dragon(grid) => grid.build(self.limit).into(),
        }
    }

    /// Why it is not a level yet, with the names of actions in braces.
    pub fn what_is_missing(&self) -> Option<String> {
        self.inner().what_is_missing(self.limit.is_some())
    }

    /// Or else what is missing.
    pub fn level(&self) -> Result<Level, String> {
        if let Some(missing) = self.what_is_missing() {
            return Err(missing);
        }
        let Self { name, tip, author, .. } = self.clone();
        Ok(Level { name, tip, author, ..Level::new(self.puzzle()) })
    }

    /// Or else why the edit is refused.
    pub fn edited(&self, edit: Edit) -> Result<Self, String> {
        if let Edit::Resize(size) = edit {
            check_draft_size(size).map_err(|error| error.to_string())?;
        }
        let mut draft = self.clone();
        draft.inner_mut().apply(edit);
        draft.broken_rule().map_or(Ok(draft), Err)
    }

    /// Only a draft that was read from a damaged file can have one.
    pub fn broken_rule(&self) -> Option<String> {
        self.inner().broken_rule()
    }

    pub fn size(&self) -> Grid {
        self.inner().grid()
    }

    pub fn brushes(&self) -> Vec<BrushLabel> {
        self.inner().brushes()
    }

    pub fn describe(&self, spot: Spot) -> String {
        self.inner().describe(spot)
    }

    pub(super) fn removals(&self) -> Vec<Removal> {
        self.inner().removals()
    }
}
