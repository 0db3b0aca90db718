//! How the pieces of an unfinished path cross the sweep's frontier.

/// What crosses the frontier at one place.
///
/// Strands cannot cross each other, so those with both ends on the frontier pair up like brackets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Plug {
    Empty,
    /// The left end of a strand whose other end is further right.
    Opens,
    Closes,
    /// A strand that leads back to the start or the destination.
    Anchored,
}

/// A [`Plug`] for each place on the frontier, two bits each, from the left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Strands(u64);

impl Strands {
    pub const NONE: Self = Self(0);
    pub const PLACES: usize = 32;

    pub fn plug(self, place: usize) -> Plug {
        match (self.0 >> (2 * place)) & 3 {
            0 => Plug::Empty,
            1 => Plug::Opens,
            2 => Plug::Closes,
            _ => Plug::Anchored,
        }
    }

    pub fn with(self, place: usize, plug: Plug) -> Self {
        Self(self.0 & !(3 << (2 * place)) | (plug as u64) << (2 * place))
    }

    /// Moves every plug one place right, as the frontier starts a new row.
    pub fn shifted(self) -> Self {
        Self(self.0 << 2)
    }

    /// Where the strand that opens or closes at `place` has its other end.
    pub fn partner(self, mut place: usize) -> usize {
        let near = self.plug(place);
        let mut depth = 1;
        while depth > 0 {
            place = if near == Plug::Opens { place + 1 } else { place - 1 };
            match self.plug(place) {
                Plug::Empty | Plug::Anchored => {}
                plug if plug == near => depth += 1,
                _ => depth -= 1,
            }
        }
        place
    }
}
