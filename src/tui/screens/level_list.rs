//! A list of levels with their stars, beside a preview: the campaign, a pack, Load, and the choice of a maze to watch.

use std::borrow::Cow;
use std::path::PathBuf;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::dialog::Dialog;
use super::editor::Editor;
use super::enter_code;
use super::preview::{self, FilePreviews, Previews, draw_note};
use crate::maze::Direction;
use crate::modes::english::capitalised;
use crate::modes::{Level, Mode};
use crate::session::{ListedLevel, Pack, PackItem, Source};
use crate::store::{LevelFile, LevelRecord, OpenError, PLAYED, Profile, Records, Track, folder_title};
use crate::tui::context::Context;
use crate::tui::input::{Action, Binding, Gesture, MouseTarget, keys};
use crate::tui::screen::{Nature, Next, Screen};
use crate::tui::task::Task;
use crate::tui::widgets::{List, Painter, Theme, bold, column, cycled, fit, stars, tabs};

const WATCHED_GAME: &str = "watched game";
const LIST_WIDTH: u16 = 32;
/// What is left of a row beside the frame and the cursor.
const ROW_WIDTH: u16 = LIST_WIDTH - 5;
const LONGEST_PATH: u16 = 300;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A campaign or a pack, to be played through.
    Play,
    Load,
    Watch,
}

/// Which levels a list holds.
#[derive(Clone)]
enum Group {
    Game(Mode),
    /// The packs in the maps folders.
    Packs,
    /// A folder or a pack file.
    Pack(PathBuf),
}

enum Row {
    TypeAPath,
    /// The heading above the main path or the side trips.
    Heading(Pack),
    /// With the number that picks a level, from 1, unless it is a loose file.
    Item(Option<usize>, PackItem),
}

impl Row {
    fn item(&self) -> Option<&PackItem> {
        if let Self::Item(_, item) = self { Some(item) } else { None }
    }

    fn level(&self) -> Option<&ListedLevel> {
        self.item()?.level()
    }

    fn bookmark_name(&self) -> Cow<'_, str> {
        match self {
            Self::TypeAPath => "path".into(),
            Self::Heading(pack) => (&pack.title).into(),
            Self::Item(_, PackItem::Level(level)) => level.fingerprint.as_ref().into(),
            Self::Item(_, PackItem::NotALevel(LevelFile { path, line: Some(line), .. })) => {
                format!("{}:{line}", path.display()).into()
            }
            Self::Item(_, PackItem::Pack { path, .. } | PackItem::NotALevel(LevelFile { path, .. })) => {
                path.to_string_lossy()
            }
        }
    }

    fn line(&self, records: &Records, theme: &Theme) -> Line<'static> {
        let with_note = |name: &str, colour, note: String| {
            Line::from(vec![
                column(name, ROW_WIDTH - note.chars().count() as u16, colour),
                Span::styled(note, theme.dim),
            ])
        };
        match self {
            Self::TypeAPath => Line::styled("Type a path…", theme.ink),
            Self::Heading(pack) => {
                let (earned, all) = pack.stars(records);
                with_note(&pack.title, theme.accent, format!("{earned}/{all}★")).style(bold(theme.accent))
            }
            Self::Item(number, item @ PackItem::Level(level)) => {
                let number = match number {
                    Some(number) if item.file().is_some() => format!("{number:>2} "),
                    // A campaign level's number would be taken for its ID.
                    Some(_) => "  ".to_owned(),
                    None => String::new(),
                };
                let mut line = level_line(level, ROW_WIDTH - number.len() as u16, records, theme);
                line.spans.insert(0, Span::styled(number, theme.accent));
                line
            }
            Self::Item(_, pack @ PackItem::Pack { .. }) => {
                with_note(&pack.title(), theme.accent, "pack".to_owned())
            }
            Self::Item(_, other) => with_note(&other.title(), theme.dim, "not a level".to_owned()),
        }
    }
}

pub struct LevelList {
    purpose: Purpose,
    group: Group,
    rows: Vec<Row>,
    list: List,
    previews: FilePreviews,
    reading: Option<Task<Pack>>,
    /// The row that the bookmarks last pointed to. The cursor goes there whenever that changes.
    bookmarked: Option<String>,
}

impl LevelList {
    pub fn of_game(mode: Mode, purpose: Purpose) -> Self {
        Self::new(Group::Game(mode), purpose)
    }

    pub fn of_packs() -> Self {
        Self::new(Group::Packs, Purpose::Play)
    }

    pub fn of_pack(path: PathBuf, purpose: Purpose) -> Self {
        Self::new(Group::Pack(path), if purpose == Purpose::Watch { purpose } else { Purpose::Play })
    }

    fn new(group: Group, purpose: Purpose) -> Self {
        let previews = Previews::new(LevelFile::open);
        Self {
            purpose,
            group,
            rows: Vec::new(),
            list: List::default(),
            previews,
            reading: None,
            bookmarked: None,
        }
    }

    fn row(&self) -> Option<&Row> {
        self.rows.get(self.list.cursor())
    }

    /// The game whose tab is chosen, in the one list that has tabs.
    fn tab(&self) -> Option<Mode> {
        if let (Purpose::Watch, &Group::Game(mode)) = (self.purpose, &self.group) { Some(mode) } else { None }
    }

    fn change_tab(&mut self, mode: Mode, context: &mut Context) {
        context.player.remember_choice(WATCHED_GAME, mode.name());
        *self = Self::of_game(mode, self.purpose);
        self.begin(context);
    }

    /// The files go in above the built-in levels, and must not slide another level under the cursor.
    fn fill(&mut self, files: Vec<PackItem>) {
        let cursor = self.list.cursor();
        let is_on_campaign = self.rows.iter().take(cursor + 1).any(|row| matches!(row, Row::Heading(_)));
        let from_end = self.rows.len() - cursor;
        let mut numbers = 1..;
        let mut numbered = |item: PackItem| Row::Item(item.level().and_then(|_| numbers.next()), item);
        let Group::Game(mode) = self.group else {
            self.rows = files.into_iter().map(numbered).collect();
            return self.list.set_len(self.rows.len());
        };
        self.rows = Vec::from_iter((self.purpose != Purpose::Play).then_some(Row::TypeAPath));
        self.rows.extend(files.into_iter().map(|item| Row::Item(None, item)));
        for pack in Track::ALL.map(|track| Pack::of_track(mode, track)) {
            self.rows.push(Row::Heading(pack.clone()));
            self.rows.extend(pack.items.into_iter().map(&mut numbered));
        }
        self.list =
            List::new(self.rows.len(), if is_on_campaign { self.rows.len() - from_end } else { cursor });
    }

    fn bookmark_name(&self) -> &'static str {
        match self.purpose {
            Purpose::Play => PLAYED,
            Purpose::Load => "loaded",
            Purpose::Watch => "watched",
        }
    }

    fn follow_bookmarks(&mut self, profile: &Profile) {
        let names: Vec<_> = self.rows.iter().map(Row::bookmark_name).collect();
        let latest = profile.bookmarks.latest_among(self.bookmark_name(), &names);
        let next = self.next_to_play(latest, &profile.records).filter(|_| self.purpose == Purpose::Play);
        let Some(place) = next.or(latest) else { return };
        if self.bookmarked.as_deref() != Some(&names[place]) {
            self.bookmarked = Some(names[place].to_string());
            self.list.go_to(place);
        }
    }

    /// The level after one that has been won, if that is still to win. A list that is new begins at its first such level.
    fn next_to_play(&self, latest: Option<usize>, records: &Records) -> Option<usize> {
        let rows = self.rows.iter().enumerate().skip(latest.unwrap_or(0));
        let mut wins =
            rows.filter_map(|(place, row)| Some((place, records.has_won(&row.level()?.fingerprint))));
        let Some(latest) = latest else { return wins.find(|&(_, is_won)| !is_won).map(|(place, _)| place) };
        match (wins.next(), wins.next()) {
            (Some((played, true)), Some((next, false))) if played == latest => Some(next),
            _ => None,
        }
    }

    fn pick(&mut self, digit: char) -> Next {
        let wanted = digit.to_digit(10).map(|number| number as usize);
        let picked =
            self.rows.iter().position(|row| matches!(row, Row::Item(number, _) if *number == wanted));
        self.list.go_to(picked.unwrap_or(self.list.cursor()));
        Next::choose_if(picked.is_some())
    }

    fn choose(&mut self, context: &mut Context) -> Next {
        let Some(row) = self.row() else { return Next::Stay };
        if !matches!(row, Row::Heading(_)) {
            context.player.remember_choice(self.bookmark_name(), &row.bookmark_name());
        }
        match row {
            Row::Heading(pack) => {
                let unwon = pack.levels().position(|level| !context.records().has_won(&level.fingerprint));
                self.list.go_to(self.list.cursor() + 1 + unwon.unwrap_or(0));
                self.choose(context)
            }
            Row::TypeAPath => {
                Next::show(enter_code::path_form(self.mode().unwrap_or(Mode::Dragon), self.purpose))
            }
            Row::Item(_, PackItem::Pack { path, .. }) => {
                Next::show(Self::of_pack(path.clone(), self.purpose))
            }
            Row::Item(_, item) => {
                let (item, purpose) = (item.clone(), self.purpose);
                Next::load(move |loader| {
                    let (level, source) = read(item)?;
                    enter_code::load_level(level, source, purpose, loader)
                })
            }
        }
    }

    /// A file of the player's own is opened itself, and a built-in level or a line of a pack file as a copy.
    fn edit(&self) -> Next {
        let Some(item) = self.row().and_then(Row::item).filter(|item| item.level().is_some()).cloned() else {
            return Next::Stay;
        };
        match item.file() {
            Some(LevelFile { path, line: None, .. }) => Editor::open_file(path.clone()),
            _ => Next::load(move |_| Editor::of_copy(&read(item)?.0)),
        }
    }

    fn draw_list(&self, painter: &mut Painter<'_>, area: Rect) {
        let Painter { theme, context, .. } = *painter;
        let title = match (self.purpose, &self.group) {
            (_, Group::Pack(path)) => folder_title(path),
            (_, Group::Packs) => "Packs".to_owned(),
            (Purpose::Play, Group::Game(mode)) => format!("{} · Campaign", mode.title()),
            (Purpose::Load, Group::Game(mode)) => format!("{} · Load", mode.title()),
            (Purpose::Watch, _) => "Watch solvers".to_owned(),
        };
        let tab_rows = self.tab().map_or(0, |_| 2);
        let height = (self.rows.len() + usize::from(tab_rows) + 2).min(area.height.into()) as u16;
        let inside = painter.frame(Rect { height, ..area }, &title);
        let [head, body] = inside.layout(&Layout::vertical([Length(tab_rows), Fill(1)]));
        if let Some(chosen) = self.tab() {
            tabs(painter, head, &Mode::ALL.map(|mode| capitalised(mode.name())), chosen as usize);
        }
        self.list.draw(painter, body, |place| self.rows[place].line(context.records(), theme));
    }

    /// Returns the level that it shows.
    fn draw_preview(&self, painter: &mut Painter<'_>, area: Rect) -> Option<&Level> {
        let maps = fit(&painter.context.profile().folders.maps().to_string_lossy(), LONGEST_PATH);
        let (title, note) = match self.row() {
            Some(Row::Item(_, item)) => match (item.file(), item.level().map(|level| &level.source)) {
                (Some(file), _) => {
                    preview::draw_file(painter, area, self.previews.of(file));
                    return self.previews.of(file)?.as_ref().ok();
                }
                (None, Some(Source::Level(level))) => {
                    preview::draw_framed_level(painter, area, level);
                    return Some(level);
                }
                (None, _) => (item.title(), "A pack. Enter opens it.".to_owned()),
            },
            Some(Row::Heading(pack)) => {
                (pack.title.clone(), preview::stars_in_words(pack, painter.context.records()))
            }
            Some(Row::TypeAPath) => ("Your own mazes".to_owned(), format!("{PATH_NOTE}\n\n./maps\n{maps}")),
            None if self.reading.is_some() => (String::new(), "Reading…".to_owned()),
            None => ("Nothing here yet".to_owned(), format!("{NO_PACKS_NOTE}\n\n./maps\n{maps}")),
        };
        draw_note(painter, area, &title, &note, painter.theme.ink);
        None
    }
}

const PATH_NOTE: &str = "Press Enter and type the path of a map file or a folder, or a level ID such as \
    dragon-hard-7.\n\nMaps in these folders are listed here:";
const NO_PACKS_NOTE: &str = "Paste a pack that a friend has sent, or put your own together under Make a level.\n\n\
    A pack is a folder of level files, or one file of level codes. Those in these folders are listed under Packs:";

/// A file that was listed as no level is tried too, since it may have been mended.
fn read(item: PackItem) -> Result<(Level, Source), String> {
    match (item.file(), item.level().map(|level| &level.source)) {
        (Some(file), _) => Ok((file.open().map_err(with_advice)?, Source::File(file.clone()))),
        (None, Some(source @ Source::Level(level))) => Ok((level.clone(), source.clone())),
        (None, _) => Err(format!("{} is a pack.", item.title())),
    }
}

fn with_advice(error: OpenError) -> String {
    let advice = "\n\nTo give an option, choose \"Type a path\" and put it after the path.";
    format!("{error}{}", if error.asks_for_an_option() { advice } else { "" })
}

impl Screen for LevelList {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let mut bindings = vec![keys::UP_DOWN.to("level")];
        match self.tab() {
            Some(_) => bindings.extend([keys::LEFT_RIGHT.to("game"), keys::SWITCH.to("game").in_bar(false)]),
            None => bindings.push(keys::MORE_BY_SIDE_ARROWS),
        }
        let enter = keys::CHOOSE.to(match self.row() {
            Some(Row::Item(_, PackItem::Pack { .. })) => "open",
            _ if self.purpose == Purpose::Watch => "watch",
            _ => "play",
        });
        let edit = keys::EDIT.in_bar(self.row().and_then(Row::level).is_some());
        bindings.extend([enter, keys::PICK.in_bar(false), edit]);
        bindings.extend(keys::LIST_TAIL);
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match (action, self.tab()) {
            (Action::Choose, _) => return self.choose(context),
            (Action::Pick(digit), _) => return self.pick(digit),
            (Action::Edit, _) => return self.edit(),
            (Action::Go(way), None) if !way.is_vertical() => return Dialog::of_actions(self, context),
            (Action::Go(way), Some(mode)) if !way.is_vertical() => {
                self.change_tab(cycled(&Mode::ALL, &mode, way), context)
            }
            (Action::Switch, Some(mode)) => {
                self.change_tab(cycled(&Mode::ALL, &mode, Direction::East), context)
            }
            _ => self.list.act(action),
        }
        Next::Stay
    }

    fn draw(&self, painter: &mut Painter<'_>, area: Rect) {
        let [list, preview, foot] = preview::beside_a_list(painter, area, LIST_WIDTH);
        self.draw_list(painter, list);
        if let Some(level) = self.draw_preview(painter, preview) {
            painter.caption(
                foot,
                level.tip.as_deref().unwrap_or(level.puzzle.kind().title()),
                painter.theme.ink,
            );
        }
    }

    fn nature(&self) -> Nature {
        Nature::Menu
    }

    fn mode(&self) -> Option<Mode> {
        if let Group::Game(mode) = self.group { Some(mode) } else { Some(self.row()?.level()?.mode) }
    }

    fn point(&mut self, gesture: Gesture, target: MouseTarget, context: &mut Context) -> Option<Next> {
        let (Gesture::Click, MouseTarget::Tab(place)) = (gesture, target) else {
            return self.list.point(gesture, target).map(Next::choose_if);
        };
        self.change_tab(*Mode::ALL.get(place)?, context);
        Some(Next::Stay)
    }

    fn begin(&mut self, context: &mut Context) {
        let last_tab = context.profile().bookmarks.latest_among(WATCHED_GAME, &Mode::ALL.map(Mode::name));
        if let Some(place) = last_tab.filter(|_| self.tab().is_some()) {
            self.group = Group::Game(Mode::ALL[place]);
        }
        self.fill(Vec::new());
        self.come_back(context);
    }

    /// The editor or another program may have changed the files meanwhile.
    fn come_back(&mut self, context: &mut Context) {
        let folders = context.profile().folders.clone();
        self.previews = Previews::new(LevelFile::open);
        self.reading = match self.group.clone() {
            Group::Game(_) if self.purpose == Purpose::Play => None,
            Group::Game(mode) => {
                Some(context.spawn(move |cancel| Pack::of_maps(&folders, cancel).only(mode)))
            }
            Group::Packs => Some(context.spawn(move |cancel| Pack::of_packs(&folders, cancel))),
            Group::Pack(path) => Some(context.spawn(move |cancel| Pack::at(&path, cancel))),
        };
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        if let Some(pack) = Task::finish(&mut self.reading) {
            self.fill(pack.items);
        }
        self.follow_bookmarks(context.profile());
        if let Some(file) = self.rows.get(self.list.cursor()).and_then(|row| row.item()?.file()) {
            self.previews.want(file, context);
        }
        Next::Stay
    }
}

/// Its title and its stars.
fn level_line(level: &ListedLevel, width: u16, records: &Records, theme: &Theme) -> Line<'static> {
    let grade = match records.level(&level.fingerprint) {
        Some(LevelRecord { record: None, won: true, .. }) => Span::styled("won", theme.ghost),
        _ => stars(records.stars(&level.fingerprint), theme),
    };
    Line::from(vec![column(&level.title, width.saturating_sub(3), theme.ink), grade])
}
