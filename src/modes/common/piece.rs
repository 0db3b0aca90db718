//! One row of a game's table of pieces. The legend, help, editor, worksheet and first meeting all read it.

use super::limits::BrokenLimit;

#[derive(Debug, PartialEq, Eq)]
pub struct Piece {
    /// Records know the piece by this, so it must never change.
    pub id: &'static str,
    /// As level files and the map in `--text` write it. Empty if they do not.
    pub letter: &'static str,
    /// What a sentence calls it.
    pub name: &'static str,
    /// What a legend or a list calls it, where there is little room.
    pub label: &'static str,
    /// One line that names it and says what it does. Empty if its name says it all.
    pub rule: &'static str,
    /// The rest of the rule, for where there is room.
    fine_print: &'static str,
    /// Whether a player who meets it for the first time is told its rule.
    pub(crate) is_introduced: bool,
    /// The most that a level may have.
    pub(crate) limit: usize,
    /// What to say of one more.
    refusal: &'static str,
}

type Text = &'static str;

impl Piece {
    pub(crate) const fn new(id: Text, letter: Text, name: Text, label: Text) -> Self {
        let limit = usize::MAX;
        Self { id, letter, name, label, rule: "", fine_print: "", is_introduced: false, limit, refusal: "" }
    }

    pub(crate) const fn with_rule(self, rule: Text) -> Self {
        Self { rule, ..self }
    }

    pub(crate) const fn introduced_by(self, rule: Text) -> Self {
        Self { rule, is_introduced: true, ..self }
    }

    pub(crate) const fn with_fine_print(self, fine_print: Text) -> Self {
        Self { fine_print, ..self }
    }

    pub(crate) const fn at_most(self, limit: usize, refusal: Text) -> Self {
        Self { limit, refusal, ..self }
    }

    /// Its letter, on a map that has one character for each cell.
    pub fn mark(&self) -> char {
        self.letter.chars().next().unwrap_or(' ')
    }

    /// The first sentence of its rule.
    pub(crate) fn gist(&self) -> &'static str {
        self.rule.split_inclusive('.').next().unwrap_or_default()
    }

    /// Its rule and its fine print.
    pub fn whole_rule(&self) -> Option<String> {
        let whole = format!("{} {}", self.rule, self.fine_print);
        (!self.rule.is_empty()).then(|| whole.trim_end().to_owned())
    }

    pub(crate) fn too_many(&self) -> BrokenLimit {
        BrokenLimit::because(self.refusal)
    }
}

/// A page of help with a paragraph for each rule in place of `{pieces}`. Each piece's name is stressed.
pub(crate) fn help_with(page: &str, pieces: &[&Piece]) -> String {
    let stressed =
        |piece: &&Piece| Some(piece.whole_rule()?.replacen(piece.name, &format!("`{}`", piece.name), 1));
    let rules: Vec<String> = pieces.iter().filter_map(stressed).collect();
    page.replace("{pieces}", &rules.join("\n"))
}

/// Such as "X wall, E exit".
pub(crate) fn by_letter(pieces: impl IntoIterator<Item = &'static Piece>) -> String {
    let lettered = pieces.into_iter().filter(|piece| !piece.letter.is_empty());
    let entries: Vec<String> = lettered.map(|piece| format!("{} {}", piece.letter, piece.name)).collect();
    entries.join(", ")
}
