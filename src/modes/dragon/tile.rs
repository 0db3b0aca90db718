//! What a dragon maze's grid is made of.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Wall,
    Floor,
    Key,
    Orb,
    Exit,
}
