//! A menu is a value: its heading, its entries and what each leads to, and a picture to stand beside them.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::{play, preview};
use crate::maze::Direction;
use crate::modes::{Level, LevelKind, Mode};
use crate::tui::context::Context;
use crate::tui::input::{Action, Binding, keys};
use crate::tui::screen::{Help, Nature, Next, Screen};
use crate::tui::widgets::{LEAST_SIZE, List, Painter, centred, column, padded, wrap};

const LIST_WIDTH: u16 = 36;
/// Of a row: the cursor, the key and the spaces round them.
const OTHER_COLUMNS: u16 = 6;

pub struct Entry {
    pub label: String,
    /// Shown beside the label.
    value: String,
    /// Shown while the cursor is on it.
    pub detail: String,
    /// The key that chooses it at once. With none, it has the digit of its place, as the first always does.
    shortcut: Option<Binding>,
    /// Whether the menu opens on it, whatever was chosen last.
    is_recommended: bool,
    choose: Box<dyn FnOnce(&mut Context) -> Next>,
    turn: Option<Turn>,
}

/// What the left and right arrows do on an entry.
struct Turn {
    does: &'static str,
    change: Box<Change>,
}

type Change = dyn FnOnce(Direction, &mut Context);

impl Entry {
    pub fn new(label: impl Into<String>, detail: impl Into<String>, next: Next) -> Self {
        Self::doing(label, detail, |_| next)
    }

    pub fn doing(
        label: impl Into<String>,
        detail: impl Into<String>,
        choose: impl FnOnce(&mut Context) -> Next + 'static,
    ) -> Self {
        Self {
            label: label.into(),
            value: String::new(),
            detail: detail.into(),
            shortcut: None,
            is_recommended: false,
            choose: Box::new(choose),
            turn: None,
        }
    }

    pub fn with_value(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }

    pub fn with_shortcut(self, binding: Binding) -> Self {
        Self { shortcut: Some(binding), ..self }
    }

    pub fn recommended_if(self, is_recommended: bool) -> Self {
        Self { is_recommended, ..self }
    }

    pub fn turning(self, does: &'static str, change: impl FnOnce(Direction, &mut Context) + 'static) -> Self {
        Self { turn: Some(Turn { does, change: Box::new(change) }), ..self }
    }

    fn key(&self, place: usize) -> Option<Action> {
        let digit = keys::PICK.actions.get(place).copied();
        if place == 0 { digit } else { self.shortcut_action().or(digit) }
    }

    fn shortcut_action(&self) -> Option<Action> {
        self.shortcut.map(|binding| binding.actions[0])
    }

    fn is_picked_by(&self, action: Action, place: usize) -> bool {
        [self.key(place), self.shortcut_action()].contains(&Some(action))
    }
}

type Entries = dyn Fn(&Context) -> Vec<Entry> + Send;
type Note = dyn Fn(&Painter<'_>) -> String + Send;
type Picture = dyn Fn(&mut Painter<'_>, Rect) + Send;

pub struct Menu {
    heading: String,
    /// They are made afresh for each use, so that they always show how things stand.
    entries: Box<Entries>,
    note: Box<Note>,
    picture: Box<Picture>,
    kind: Option<LevelKind>,
    /// The list in the bookmarks that knows what was chosen last.
    bookmark: Option<String>,
    has_a_ladder: bool,
    /// For a menu that is about no kind of level.
    help: fn() -> Help,
    pub list: List,
}

impl Menu {
    pub fn new(
        heading: impl Into<String>,
        entries: impl Fn(&Context) -> Vec<Entry> + Send + 'static,
    ) -> Self {
        Self {
            heading: heading.into(),
            entries: Box::new(entries),
            note: Box::new(|_| String::new()),
            picture: Box::new(|_, _| {}),
            kind: None,
            bookmark: None,
            has_a_ladder: false,
            help: Help::general,
            list: List::default(),
        }
    }

    /// Above the entries.
    pub fn with_note(self, note: impl Fn(&Painter<'_>) -> String + Send + 'static) -> Self {
        Self { note: Box::new(note), ..self }
    }

    pub fn with_picture(self, picture: impl Fn(&mut Painter<'_>, Rect) + Send + 'static) -> Self {
        Self { picture: Box::new(picture), ..self }
    }

    pub fn picturing(self, level: &Level) -> Self {
        let puzzle = level.puzzle.clone();
        self.with_picture(move |painter, area| preview::draw_level(painter, area, &puzzle))
    }

    /// It then has that game's colours and help.
    pub fn about(self, kind: impl Into<LevelKind>) -> Self {
        Self { kind: Some(kind.into()), ..self }
    }

    /// It then opens where it was left. Any other opens on its first entry.
    pub fn bookmarked(self, name: impl Into<String>) -> Self {
        Self { bookmark: Some(name.into()), ..self }
    }

    pub fn with_help(self, help: fn() -> Help) -> Self {
        Self { help, ..self }
    }

    pub fn with_a_ladder(self) -> Self {
        Self { has_a_ladder: true, ..self }
    }

    pub fn entries(&self, context: &Context) -> Vec<Entry> {
        (self.entries)(context)
    }

    fn choose(&mut self, place: usize, entry: Entry, context: &mut Context) -> Next {
        self.list.go_to(place);
        let next = (entry.choose)(context);
        if let Some(list) = self.bookmark.as_ref().filter(|_| !matches!(next, Next::Back | Next::Quit)) {
            context.player.remember_choice(list, &entry.label);
        }
        next
    }

    /// Draws its entries in the middle of one area, and the detail of the one at the cursor in another.
    pub fn draw_entries(&self, painter: &mut Painter<'_>, area: Rect, detail: Rect) {
        let Painter { theme, context, .. } = *painter;
        let entries = self.entries(context);
        self.list.draw(painter, centred(area, area.width, entries.len() as u16), |place| {
            let entry = &entries[place];
            // Only a key of one character fits.
            let key = entry.key(place).and_then(|action| context.keymap.label(action).parse::<char>().ok());
            Line::from(vec![
                Span::styled(format!("{}  ", key.unwrap_or(' ')), theme.accent),
                column(&entry.label, area.width - OTHER_COLUMNS - entry.value.len() as u16, theme.ink),
                Span::styled(entry.value.clone(), theme.dim),
            ])
        });
        painter.caption(detail, &entries[self.list.cursor()].detail, theme.ink);
    }

    /// Returns some rows that are left free below the entries, and the room for a picture.
    pub fn draw_framed(&self, painter: &mut Painter<'_>, area: Rect, free_rows: u16) -> [Rect; 2] {
        let width = (area.width * 3 / 4).clamp(LEAST_SIZE.width, 120);
        let height = (area.height * 3 / 4).clamp(LEAST_SIZE.height, 36);
        let above_keys = painter.footer(centred(area, width, height));
        let [top, detail] = above_keys.layout(&Layout::vertical([Fill(1), Length(1)]));
        let inside = padded(painter.frame(top, &self.heading));
        let [left, right] = inside.layout(&Layout::horizontal([Length(LIST_WIDTH), Fill(1)]));

        let note = (self.note)(painter);
        let note = if note.is_empty() {
            Vec::new()
        } else {
            wrap(&(note + "\n"), LIST_WIDTH - 4, painter.theme.ink)
        };
        let heights = [note.len() as u16, self.list.len() as u16, free_rows];
        let used = centred(left, LIST_WIDTH, heights.iter().sum());
        let [note_area, entries, free] = used.layout(&Layout::vertical(heights));
        painter.lines(note_area.inner(Margin::new(2, 0)), note);
        self.draw_entries(painter, entries, detail);
        [free, padded(right)]
    }
}

impl Screen for Menu {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let entries = self.entries(context);
        let turn = entries.get(self.list.cursor()).and_then(|entry| entry.turn.as_ref());
        let mut bindings = vec![keys::UP_DOWN];
        bindings.extend(turn.map(|turn| keys::LEFT_RIGHT.to(turn.does)));
        bindings.extend([keys::CHOOSE, keys::PICK.in_bar(false)]);
        let shortcuts = entries.iter().filter_map(|entry| entry.shortcut);
        bindings
            .extend(shortcuts.filter(|binding| !binding.is_a_way_out()).map(|binding| binding.in_bar(false)));
        bindings.extend([keys::JUMP.in_bar(false), keys::HELP, keys::BACK, keys::QUIT]);
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let cursor = self.list.cursor();
        let mut entries = self.entries(context);
        let picked = (0..entries.len()).find(|&place| entries[place].is_picked_by(action, place));
        match (action, picked) {
            (_, Some(place)) => return self.choose(place, entries.swap_remove(place), context),
            (Action::Choose, _) => return self.choose(cursor, entries.swap_remove(cursor), context),
            (Action::Go(way), _) if !way.is_vertical() => {
                if let Some(turn) = entries.swap_remove(cursor).turn {
                    (turn.change)(way, context);
                }
            }
            _ => self.list.act(action),
        }
        Next::Stay
    }

    fn draw(&self, painter: &mut Painter<'_>, area: Rect) {
        let [_, room] = self.draw_framed(painter, area, 0);
        (self.picture)(painter, room);
    }

    fn nature(&self) -> Nature {
        Nature::Menu
    }

    fn mode(&self) -> Option<Mode> {
        self.kind.map(LevelKind::mode)
    }

    /// A game's menus explain that game, so they list its keys and not their own.
    fn help(&self) -> Help {
        self.kind.map_or_else(self.help, play::help_before_playing)
    }

    fn is_at_the_ladder(&self) -> bool {
        self.has_a_ladder
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }

    fn begin(&mut self, context: &mut Context) {
        let entries = self.entries(context);
        let labels: Vec<&str> = entries.iter().map(|entry| entry.label.as_str()).collect();
        let latest =
            self.bookmark.as_ref().and_then(|list| context.profile().bookmarks.latest_among(list, &labels));
        let recommended = entries.iter().position(|entry| entry.is_recommended);
        self.list = List::new(entries.len(), recommended.or(latest).unwrap_or(0));
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        self.list.set_len(self.entries(context).len());
        Next::Stay
    }
}
