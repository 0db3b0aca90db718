//! How the pieces of an unfinished path cross the sweep's frontier.

const CROSSING_BITS: usize = 2;
const CROSSING_MASK: u64 = 0b11;

/// What crosses the frontier at one place.
///
/// Strands cannot cross each other, so those with both ends on the frontier pair up like brackets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Crossing {
    Empty,
    /// The left end of a strand whose other end is further right.
    Opens,
    /// The right end of such a strand.
    Closes,
    /// A strand that leads back to the start or the destination.
    Anchored,
}

/// A [`Crossing`] for each place on the frontier, two bits each, from the left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Strands(u64);

impl Strands {
    pub const NONE: Self = Self(0);
    pub const PLACES: usize = u64::BITS as usize / CROSSING_BITS;

    pub fn crossing(self, place: usize) -> Crossing {
        match (self.0 >> (CROSSING_BITS * place)) & CROSSING_MASK {
            0 => Crossing::Empty,
            1 => Crossing::Opens,
            2 => Crossing::Closes,
            _ => Crossing::Anchored,
        }
    }

    pub fn with(self, place: usize, crossing: Crossing) -> Self {
        let shift = CROSSING_BITS * place;
        let others = self.0 & !(CROSSING_MASK << shift);
        Self(others | ((crossing as u64) << shift))
    }

    /// Moves every crossing one place right, as the frontier starts a new row.
    pub fn shifted(self) -> Self {
        Self(self.0 << CROSSING_BITS)
    }

    /// Where the strand that opens or closes at `place` has its other end.
    pub fn partner(self, mut place: usize) -> usize {
        let near = self.crossing(place);
        let mut depth = 1;
        while depth > 0 {
            place = if near == Crossing::Opens { place + 1 } else { place - 1 };
            match self.crossing(place) {
                Crossing::Empty | Crossing::Anchored => {}
                crossing if crossing == near => depth += 1,
                _ => depth -= 1,
            }
        }
        place
    }
}
