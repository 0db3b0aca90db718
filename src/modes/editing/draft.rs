//! A level of any game while it is drawn.

use serde::{Deserialize, Serialize};

use super::brush::{BrushLabel, DraftGrid, Edit};
use super::sheet::{MAX_DRAFT_SIDE, SheetPatch, check_draft_size};
use crate::maze::{Grid, Spot};
use crate::modes::any::level::{Level, Puzzle};
use crate::modes::coin::{self, CoinDraft, Square};
use crate::modes::common::mode::Mode;
use crate::modes::dragon::{self, DragonDraft, Place};
use crate::modes::dungeon::{self, DungeonDraft, Location};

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
    fn with_puzzle(&self, puzzle: &Puzzle) -> Self {
        let grid = match puzzle {
            Puzzle::Coin(maze) => AnyGrid::Coin(CoinDraft::of(maze)),
            Puzzle::Dungeon(dungeon) => AnyGrid::Dungeon(DungeonDraft::of(dungeon)),
            Puzzle::Dragon(maze) => AnyGrid::Dragon(DragonDraft::of(maze)),
        };
        Self { grid, limit: puzzle.limit(), ..self.clone() }
    }

    pub(super) fn inner(&self) -> &dyn DraftGrid {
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
        if let Edit::AdjustLimit(by) = edit {
            draft.limit = self.limit.map(|limit| limit.saturating_add_signed(by).max(1));
        }
        draft.broken_rule().map_or(Ok(draft), Err)
    }

    /// Only a draft that was read from a damaged file can have one.
    pub fn broken_rule(&self) -> Option<String> {
        self.inner().broken_rule()
    }

    pub fn size(&self) -> Grid {
        match &self.grid {
            AnyGrid::Coin(grid) => grid.0.grid(),
            AnyGrid::Dungeon(grid) => grid.0.grid(),
            AnyGrid::Dragon(grid) => grid.0.grid(),
        }
    }

    pub fn brushes(&self) -> Vec<BrushLabel> {
        match self.mode() {
            Mode::Coin => coin::BRUSHES.map(|brush| brush.label).into(),
            Mode::Dungeon => dungeon::BRUSHES.map(|brush| brush.label).into(),
            Mode::Dragon => dragon::BRUSHES.map(|brush| brush.label).into(),
        }
    }

    pub fn describe(&self, spot: Spot) -> String {
        self.inner().describe(spot)
    }
}

/// What turns one draft into another of the same game. It holds only what differs, so that undo can keep thousands.
pub struct DraftPatch {
    grid: GridPatch,
    limit: Option<u32>,
    /// The name, the tip and the author, if any of them differs.
    texts: Option<Box<[Option<String>; 3]>>,
}

enum GridPatch {
    Coin(SheetPatch<Square>),
    Dungeon(SheetPatch<Location>),
    Dragon(SheetPatch<Place>),
}

const SAME_GAME: &str = "a draft never changes its game";

impl Draft {
    pub fn patch_to(&self, other: &Self) -> DraftPatch {
        let grid = match (&self.grid, &other.grid) {
            (AnyGrid::Coin(old), AnyGrid::Coin(new)) => GridPatch::Coin(old.0.patch_to(&new.0)),
            (AnyGrid::Dungeon(old), AnyGrid::Dungeon(new)) => GridPatch::Dungeon(old.0.patch_to(&new.0)),
            (AnyGrid::Dragon(old), AnyGrid::Dragon(new)) => GridPatch::Dragon(old.0.patch_to(&new.0)),
            _ => unreachable!("{SAME_GAME}"),
        };
        let texts_of = |draft: &Self| [&draft.name, &draft.tip, &draft.author].map(Clone::clone);
        let texts = Some(texts_of(other)).filter(|texts| *texts != texts_of(self));
        DraftPatch { grid, limit: other.limit, texts: texts.map(Box::new) }
    }

    pub fn patch(&mut self, patch: DraftPatch) {
        match (&mut self.grid, patch.grid) {
            (AnyGrid::Coin(grid), GridPatch::Coin(cells)) => grid.0.patch(cells),
            (AnyGrid::Dungeon(grid), GridPatch::Dungeon(cells)) => grid.0.patch(cells),
            (AnyGrid::Dragon(grid), GridPatch::Dragon(cells)) => grid.0.patch(cells),
            _ => unreachable!("{SAME_GAME}"),
        }
        self.limit = patch.limit;
        if let Some(texts) = patch.texts {
            [self.name, self.tip, self.author] = *texts;
        }
    }
}

impl DraftPatch {
    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        let cells = match &self.grid {
            GridPatch::Coin(cells) => cells.bytes(),
            GridPatch::Dungeon(cells) => cells.bytes(),
            GridPatch::Dragon(cells) => cells.bytes(),
        };
        let texts: usize = self.texts.iter().flat_map(|texts| texts.iter().flatten()).map(String::len).sum();
        size_of::<Self>() + cells + texts
    }
}
