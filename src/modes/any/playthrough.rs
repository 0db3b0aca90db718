//! A playthrough of any mode. This is the one place where the games' own types are put out of sight.

use crate::game::{
    self, Advice, Cancel, GameState, MAX_MOVES, Move, Playthrough, Refused, Review, Tally, Trail, Verdict,
};
use crate::maze::{Cell, Course, Direction};
use crate::modes::coin::CoinMaze;
use crate::modes::common::description::{Description, Topic};
use crate::modes::common::idea::Idea;
use crate::modes::common::mode::Mode;
use crate::modes::common::narration::{Narration, News};
use crate::modes::common::outcome::Standing;
use crate::modes::common::refusal::Refusal;
use crate::modes::dragon::DragonMaze;
use crate::modes::dungeon::Dungeon;

#[derive(Clone)]
pub enum AnyPlaythrough {
    Coin(Playthrough<CoinMaze>),
    Dungeon(Playthrough<Dungeon>),
    Dragon(Playthrough<DragonMaze>),
}

/// Evaluates one expression, whichever game's variant of `Self` is in hand.
macro_rules! for_any {
    ($any:expr, $inner:ident => $body:expr) => {
        match $any {
            Self::Coin($inner) => $body,
            Self::Dungeon($inner) => $body,
            Self::Dragon($inner) => $body,
        }
    };
}
pub(super) use for_any;

/// What a [`Playthrough`] does.
impl AnyPlaythrough {
    pub fn course(&self) -> &Course {
        for_any!(self, inner => inner.level().course())
    }

    pub fn moves(&self) -> &[Move] {
        for_any!(self, inner => inner.moves())
    }

    pub fn turns(&self) -> usize {
        self.moves().len()
    }

    pub fn standing(&self, turn: usize) -> Standing {
        for_any!(self, inner => standing(inner, turn))
    }

    pub fn end(&self) -> Standing {
        self.standing(self.turns())
    }

    pub fn trail(&self, turn: usize) -> Trail<'_> {
        for_any!(self, inner => inner.position(turn).trail)
    }

    pub fn allows(&self, turn: usize, step: Move) -> bool {
        for_any!(self, inner => inner.allows(turn, step))
    }

    pub fn is_fatal(&self, turn: usize, step: Move) -> bool {
        for_any!(self, inner => inner.is_fatal(turn, step))
    }

    pub fn play(&mut self, step: Move) -> Result<(), Refused<Refusal>> {
        self.branch(self.turns(), step)
    }

    pub fn branch(&mut self, turn: usize, step: Move) -> Result<(), Refused<Refusal>> {
        for_any!(self, inner => inner.branch(turn, step))
    }

    pub fn truncate(&mut self, turn: usize) {
        for_any!(self, inner => inner.truncate(turn))
    }

    pub fn continued(&self, turn: usize, moves: &[Move]) -> Self {
        match self {
            Self::Coin(inner) => Self::Coin(inner.continued(turn, moves)),
            Self::Dungeon(inner) => Self::Dungeon(inner.continued(turn, moves)),
            Self::Dragon(inner) => Self::Dragon(inner.continued(turn, moves)),
        }
    }

    /// Plays on with moves written as letters. White space between them is ignored.
    pub fn with_letters(mut self, letters: &str) -> Result<Self, BadMove> {
        let letters = letters.chars().filter(|letter| !letter.is_whitespace());
        if letters.clone().nth(MAX_MOVES).is_some() {
            return Err(BadMove::TooMany);
        }
        for (number, letter) in (1..).zip(letters) {
            let step = Move::from_letter(letter).ok_or(BadMove::Unknown { number, letter })?;
            self.play(step).map_err(|refusal| BadMove::Refused { number, letter: step.letter(), refusal })?;
        }
        Ok(self)
    }

    pub fn solve(&self, turn: usize, cancel: &Cancel) -> Verdict {
        for_any!(self, inner => inner.solve(turn, cancel))
    }

    pub fn advise(&self, turn: usize, cancel: &Cancel) -> Advice {
        for_any!(self, inner => game::advise(inner, turn, cancel))
    }

    pub fn review(&self, cancel: &Cancel) -> Review {
        for_any!(self, inner => game::review(inner, cancel))
    }

    pub fn walk(&self, turn: usize, target: Cell) -> Option<Vec<Move>> {
        for_any!(self, inner => game::walk(inner, turn, target))
    }

    pub fn dash(&self, turn: usize, first: Direction) -> Result<Vec<Move>, Refused<Refusal>> {
        for_any!(self, inner => game::dash(inner, turn, first))
    }
}

/// What its game's [`Narration`] says.
impl AnyPlaythrough {
    pub fn instructions(&self, best: Tally) -> String {
        for_any!(self, inner => inner.level().instructions(best))
    }

    /// Of the move that led to `turn`.
    pub fn news(&self, turn: usize) -> Vec<News> {
        for_any!(self, inner => {
            inner.events(turn).into_iter().filter_map(|event| inner.level().news(event)).collect()
        })
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Coin(_) => Mode::Coin,
            Self::Dungeon(_) => Mode::Dungeon,
            Self::Dragon(_) => Mode::Dragon,
        }
    }

    pub fn warning(&self, turn: usize) -> Option<&'static str> {
        if self.standing(turn).is_over() {
            return None;
        }
        for_any!(self, inner => inner.level().warning(inner.position(turn)))
    }

    pub fn walk_out(&self, turn: usize) -> Option<Vec<Move>> {
        if self.standing(turn).is_over() {
            return None;
        }
        for_any!(self, inner => inner.level().walk_out(inner.position(turn)))
    }

    /// Of what follows turn `from`, in a playthrough that is won.
    pub fn idea(&self, from: usize, is_proven: bool) -> Option<Idea> {
        for_any!(self, inner => Narration::idea(inner, from, is_proven))
    }
}

/// What its game's [`Description`] says.
impl AnyPlaythrough {
    pub fn rules_in_brief(&self) -> String {
        for_any!(self, inner => inner.level().rules_in_brief())
    }

    /// In reading order, and each cell once.
    pub fn used_up(&self, turn: usize) -> Vec<Cell> {
        let mut cells = for_any!(self, inner => inner.level().used_up(inner.position(turn)));
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    pub fn moves_left(&self, turn: usize) -> Option<u32> {
        for_any!(self, inner => inner.level().moves_left(inner.position(turn)))
    }

    pub fn situation(&self, turn: usize) -> String {
        for_any!(self, inner => Description::situation(inner, turn))
    }

    pub fn margin(&self, turn: usize, best: Tally) -> Option<String> {
        for_any!(self, inner => inner.level().margin(inner.position(turn), best))
    }

    pub fn survey(&self, turn: usize) -> Vec<Topic> {
        for_any!(self, inner => Description::survey(inner, turn))
    }

    pub fn map_marks(&self, turn: usize) -> Box<dyn Fn(Cell) -> Option<char> + '_> {
        for_any!(self, inner => Box::new(inner.level().map_marks(inner.position(turn))))
    }

    pub fn map_key(&self) -> String {
        for_any!(self, inner => inner.level().map_key())
    }
}

fn standing<R: Narration>(playthrough: &Playthrough<R>, turn: usize) -> Standing {
    let state = playthrough.position(turn).state;
    Standing { player: state.player(), turn: turn as u32, score: state.score(), outcome: R::outcome(state) }
}

/// Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMove {
    #[error("move {number} is {letter:?}, but the moves are N, E, S, W and Z (wait)")]
    Unknown { number: usize, letter: char },
    #[error("move {number} ({letter}) is refused: {refusal}")]
    Refused { number: usize, letter: char, refusal: Refused<Refusal> },
    #[error("there are more moves than the limit of 2,000,000")]
    TooMany,
}
