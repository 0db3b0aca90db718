//! Make a level: new levels, unsaved drawings, and the author's own levels and packs, beside a preview.

use std::path::Path;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::dialog::Dialog;
use super::editor::Editor;
use super::level_list::{LevelList, Purpose};
use super::play;
use super::preview::{self, FilePreviews, Previews};
use super::share::{ShareScreen, Shareable};
use crate::formats::printable;
use crate::game::Cancel;
use crate::modes::Mode;
use crate::modes::english::count;
use crate::session::{Pack, PackItem, Source, share_pack};
use crate::store::{Drawing, LevelFile, folder_title};
use crate::tui::context::Context;
use crate::tui::input::{Action, Binding, Gesture, MouseTarget, keys};
use crate::tui::screen::{Help, Nature, Next, Screen};
use crate::tui::task::Task;
use crate::tui::widgets::{List, Painter, Theme, column};

const BOOKMARK: &str = "make";
/// How far the list looks into packs that lie in packs. Links may lead round in a circle.
const DEEPEST: usize = 3;
const LIST_WIDTH: u16 = 38;
/// What is left of a row beside the frame, the cursor and the digit.
const ROW_WIDTH: u16 = LIST_WIDTH - 8;

const NEW_LEVEL_NOTE: &str = "Draw a level, and it is solved as you go. Once you have saved it, it is listed \
    here.\n\nTo start from any other level, press {edit} on it.\n\nTo make a pack, save each level under a name \
    such as trip/1.";
const PACK_NOTE: &str = "{choose} plays this pack, and {copy} shares it as one text.";

#[derive(Clone)]
enum Row {
    NewLevel(Mode),
    Drawing(Box<Drawing>),
    Item {
        item: PackItem,
        /// How many packs it lies in.
        depth: usize,
        /// How many levels it holds, if it is a folder.
        levels: Option<usize>,
    },
}

impl Row {
    /// The loose files first, and then each pack, followed by what a folder holds.
    fn of_pack(mut pack: Pack, depth: usize, cancel: &Cancel) -> Vec<Self> {
        pack.items.sort_by_key(|item| matches!(item, PackItem::Pack { .. }));
        let mut rows = Vec::new();
        for item in pack.items {
            let folder = match &item {
                PackItem::Pack { path, is_a_folder: true } => Some(Pack::at(path, cancel)),
                _ => None,
            };
            rows.push(Self::Item {
                item,
                depth,
                levels: folder.as_ref().map(|folder| folder.levels().count()),
            });
            if let Some(folder) = folder.filter(|_| depth < DEEPEST) {
                rows.extend(Self::of_pack(folder, depth + 1, cancel));
            }
        }
        rows
    }

    fn item(&self) -> Option<&PackItem> {
        if let Self::Item { item, .. } = self { Some(item) } else { None }
    }

    fn label(&self) -> String {
        match self {
            Self::NewLevel(mode) => format!("New {}", mode.title().to_lowercase()),
            Self::Drawing(drawing) => {
                let Drawing { draft, file, .. } = &**drawing;
                let title = draft.name.clone().or(file.as_ref().map(|file| folder_title(&file.path)));
                title.unwrap_or_else(|| format!("{} {}", draft.mode().title(), draft.size()))
            }
            Self::Item { item, .. } => item.title(),
        }
    }

    /// What the cursor and the bookmarks know it by.
    fn key(&self) -> String {
        match (self, self.item().and_then(PackItem::file)) {
            (Self::Drawing(drawing), _) => drawing.name.clone(),
            (Self::Item { item: PackItem::Pack { path, .. }, .. }, _) | (_, Some(LevelFile { path, .. })) => {
                path.to_string_lossy().into_owned()
            }
            _ => self.label(),
        }
    }

    fn line(&self, digit: Option<char>, theme: &Theme) -> Line<'static> {
        let (colour, value) = match self {
            Self::NewLevel(_) => (theme.ink, String::new()),
            Self::Drawing(_) => (theme.ink, "unsaved".to_owned()),
            Self::Item { levels: Some(levels), .. } => (theme.accent, count(*levels, "level")),
            Self::Item { item: PackItem::Pack { .. }, .. } => (theme.accent, "pack".to_owned()),
            Self::Item { item: PackItem::Level(level), .. } => (theme.ink, level.mode.name().to_owned()),
            Self::Item { item: PackItem::NotALevel(_), .. } => (theme.dim, "not a level".to_owned()),
        };
        let indent = if let Self::Item { depth, .. } = self { "  ".repeat(*depth) } else { String::new() };
        Line::from(vec![
            Span::styled(format!("{}  ", digit.unwrap_or(' ')), theme.accent),
            column(&(indent + &self.label()), ROW_WIDTH.saturating_sub(value.len() as u16), colour),
            Span::styled(value, theme.dim),
        ])
    }
}

pub struct MakeALevel {
    /// Never empty.
    rows: Vec<Row>,
    list: List,
    /// Those that the rows show.
    drawings: Vec<Drawing>,
    listing: Option<Task<Vec<Row>>>,
    previews: FilePreviews,
    /// Until the player does something, the cursor goes to the bookmarked row as soon as that is listed.
    follows_bookmarks: bool,
}

impl Default for MakeALevel {
    fn default() -> Self {
        Self {
            rows: Mode::ALL.map(Row::NewLevel).into(),
            list: List::default(),
            drawings: Vec::new(),
            listing: None,
            previews: Previews::new(LevelFile::open),
            follows_bookmarks: true,
        }
    }
}

impl MakeALevel {
    fn row(&self) -> &Row {
        &self.rows[self.list.cursor()]
    }

    /// Only new levels and drawings have one, since those rows are there before any file has been read.
    fn digit_of(&self, place: usize) -> Option<char> {
        "1234567890".chars().nth(place).filter(|_| self.rows[place].item().is_none())
    }

    /// The cursor stays with its row. If that has gone, it stays where it is.
    fn fill(&mut self, files: Option<Vec<Row>>, context: &Context) {
        let key = self.row().key();
        let files =
            files.unwrap_or_else(|| self.rows.iter().filter(|row| row.item().is_some()).cloned().collect());
        self.drawings = context.profile().drawings.clone();
        let drawings = self.drawings.iter().map(|drawing| Row::Drawing(Box::new(drawing.clone())));
        self.rows = Mode::ALL.map(Row::NewLevel).into_iter().chain(drawings).chain(files).collect();
        let keys: Vec<String> = self.rows.iter().map(Row::key).collect();
        let bookmarked = context.profile().bookmarks.latest_among(BOOKMARK, &keys);
        let place = bookmarked.filter(|_| self.follows_bookmarks).or(keys.iter().position(|it| *it == key));
        self.list = List::new(self.rows.len(), place.unwrap_or(self.list.cursor()));
    }

    fn choose(&self, context: &mut Context) -> Next {
        context.player.remember_choice(BOOKMARK, &self.row().key());
        match self.row() {
            &Row::NewLevel(mode) => Next::show(Editor::blank(mode, None)),
            Row::Drawing(drawing) => Editor::open_drawing(drawing.name.clone()),
            Row::Item { item: PackItem::Pack { path, .. }, .. } => {
                Next::show(LevelList::of_pack(path.clone(), Purpose::Play))
            }
            Row::Item { item, .. } => {
                item.file().map_or(Next::Stay, |file| Editor::open_file(file.path.clone()))
            }
        }
    }

    fn detail(&self) -> String {
        match (self.row(), self.row().item().and_then(|item| item.level().zip(item.file()))) {
            (Row::NewLevel(mode), _) => {
                format!("Open the editor on a blank {}.", mode.title().to_lowercase())
            }
            (Row::Drawing(drawing), _) => {
                format!(
                    "Go on with what you drew on {} UTC.",
                    drawing.changed.strftime("%Y-%m-%d at %H:%M:%S")
                )
            }
            (_, Some((level, file))) => format!("{}, in the file {}", level.mode.title(), file.title()),
            _ => String::new(),
        }
    }

    fn draw_preview(&self, painter: &mut Painter<'_>, area: Rect) {
        let note = match (self.row(), self.row().item().and_then(PackItem::file)) {
            (_, Some(file)) => return preview::draw_file(painter, area, self.previews.of(file)),
            (Row::Drawing(drawing), _) => match drawing.draft.level() {
                Ok(level) => return preview::draw_framed_level(painter, area, &level),
                Err(_) => "This drawing is not a whole level yet.",
            },
            (Row::NewLevel(_), _) => NEW_LEVEL_NOTE,
            (Row::Item { .. }, _) => PACK_NOTE,
        };
        let note = painter.context.keymap.fill_in(note);
        preview::draw_note(painter, area, &self.row().label(), &note, painter.theme.ink);
    }
}

fn share_level(file: LevelFile) -> Next {
    Next::load(move |_| Ok(Box::new(ShareScreen::new(vec![Shareable::level_code(&file.open()?)?]))))
}

fn share_a_pack(path: &Path) -> Next {
    let path = path.to_owned();
    Next::load(move |_| {
        let shared = share_pack(&path)?;
        let screen = ShareScreen::new(vec![Shareable::new("pack", shared.text, &folder_title(&path))]);
        let warning = printable(&format!("Only levels are shared. Left out: {}", shared.left_out.join(", ")));
        Ok(Box::new(if shared.left_out.is_empty() { screen } else { screen.with_warning(warning) }))
    })
}

impl Screen for MakeALevel {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let mut bindings = vec![keys::UP_DOWN];
        bindings.extend(match self.row().item() {
            None => vec![keys::CHOOSE],
            Some(PackItem::Level(_)) => vec![keys::CHOOSE.to("edit"), keys::TEST.to("play"), keys::COPY],
            Some(PackItem::Pack { .. }) => vec![keys::CHOOSE.to("play"), keys::COPY],
            Some(PackItem::NotALevel(_)) => Vec::new(),
        });
        bindings.extend([keys::MORE_BY_SIDE_ARROWS, keys::PICK.in_bar(false)]);
        bindings.extend(keys::LIST_TAIL);
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        self.follows_bookmarks = false;
        let item = self.row().item();
        match (action, item, item.and_then(PackItem::file).cloned()) {
            (Action::Choose, ..) => return self.choose(context),
            (Action::Test, _, Some(file)) => return play::open(Source::File(file)),
            (Action::Copy, _, Some(file)) => return share_level(file),
            (Action::Copy, Some(PackItem::Pack { path, .. }), _) => return share_a_pack(path),
            (Action::Go(way), ..) if !way.is_vertical() => return Dialog::of_actions(self, context),
            (Action::Pick(digit), ..) => {
                let picked = (0..self.rows.len()).find(|&place| self.digit_of(place) == Some(digit));
                self.list.go_to(picked.unwrap_or(self.list.cursor()));
                return Next::choose_if(picked.is_some());
            }
            _ => self.list.act(action),
        }
        Next::Stay
    }

    fn draw(&self, painter: &mut Painter<'_>, area: Rect) {
        let theme = painter.theme;
        let [list, preview, foot] = preview::beside_a_list(painter, area, LIST_WIDTH);
        let inside = painter.frame(list, "Make a level");
        self.list.draw(painter, inside, |place| self.rows[place].line(self.digit_of(place), theme));
        self.draw_preview(painter, preview);
        painter.caption(foot, &self.detail(), theme.ink);
    }

    fn nature(&self) -> Nature {
        Nature::Menu
    }

    fn help(&self) -> Help {
        Help::new("Make a level", include_str!("../../../assets/help/make-a-level.txt"))
    }

    /// The first click on a level or a pack only selects it, so that the mouse can reach its other actions.
    fn point(&mut self, gesture: Gesture, target: MouseTarget, _: &mut Context) -> Option<Next> {
        let before = self.list.cursor();
        let is_clicked = self.list.point(gesture, target)?;
        self.follows_bookmarks = false;
        Some(Next::choose_if(is_clicked && (self.list.cursor() == before || self.row().item().is_none())))
    }

    fn begin(&mut self, context: &mut Context) {
        self.fill(None, context);
        self.come_back(context);
    }

    /// The editor or another program may have changed the files meanwhile.
    fn come_back(&mut self, context: &mut Context) {
        let folders = context.profile().folders.clone();
        self.previews = Previews::new(LevelFile::open);
        self.listing =
            Some(context.spawn(move |cancel| Row::of_pack(Pack::of_maps(&folders, cancel), 0, cancel)));
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        let files = Task::finish(&mut self.listing);
        if files.is_some() || self.drawings != context.profile().drawings {
            self.fill(files, context);
        }
        if let Some(file) = self.rows[self.list.cursor()].item().and_then(PackItem::file) {
            self.previews.want(file, context);
        }
        Next::Stay
    }
}
