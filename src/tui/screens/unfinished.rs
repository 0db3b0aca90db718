//! Every unfinished game of one mode, to take up or to discard.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::dialog::Dialog;
use super::play;
use super::preview::{self, Previews};
use crate::modes::{AnyPlaythrough, Mode};
use crate::session::{Message, Source, Tone, ladder, sentences};
use crate::store::{SaveChange, SavedGame, day_of};
use crate::tui::boards::games::view_of_game;
use crate::tui::context::Context;
use crate::tui::input::{Action, Binding, keys};
use crate::tui::screen::{Caution, Nature, Next, Screen};
use crate::tui::task::Task;
use crate::tui::widgets::{List, Painter, column};

const LIST_WIDTH: u16 = 36;
const TITLE_WIDTH: u16 = 21;

pub struct Unfinished {
    mode: Mode,
    /// The latest first.
    games: Vec<SavedGame>,
    list: List,
    reading: Option<Task<Vec<SavedGame>>>,
    previews: Previews<SavedGame, Option<AnyPlaythrough>>,
}

impl Unfinished {
    pub fn new(mode: Mode) -> Self {
        let previews =
            Previews::new(|game: &SavedGame| Some(game.replay().ok()?.1.swap_remove(game.progress.run)));
        Self { mode, games: Vec::new(), list: List::default(), reading: None, previews }
    }

    fn game(&self) -> Option<&SavedGame> {
        self.games.get(self.list.cursor())
    }
}

impl Screen for Unfinished {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let of_a_game = [keys::UP_DOWN, keys::CHOOSE.to("play on"), keys::DISCARD, keys::MORE_BY_SIDE_ARROWS];
        of_a_game.into_iter().filter(|_| self.game().is_some()).chain(keys::LIST_TAIL).collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match (action, self.game()) {
            (Action::Choose, Some(game)) => return play::open(Source::Saved(Box::new(game.clone()))),
            (Action::Discard, Some(game)) => {
                ladder::note_discarding(game, &mut context.player);
                context.player.change_saves(SaveChange::Remove(game.progress.revision));
                // A reading that began before this must not bring it back.
                self.begin(context);
                self.games.remove(self.list.cursor());
            }
            (Action::Go(way), _) if !way.is_vertical() => return Dialog::of_actions(self, context),
            _ => self.list.act(action),
        }
        Next::Stay
    }

    fn draw(&self, painter: &mut Painter<'_>, area: Rect) {
        let theme = painter.theme;
        let [left, right, foot] = preview::beside_a_list(painter, area, LIST_WIDTH);
        let inside = painter.frame(left, "Unfinished games");
        self.list.draw(painter, inside, |place| {
            let SavedGame { header, progress, .. } = &self.games[place];
            let day = Span::styled(day_of(progress.saved).to_string(), theme.dim);
            Line::from(vec![column(&header.title, TITLE_WIDTH, theme.ink), day])
        });
        let Some(game) = self.game() else {
            let note = if self.reading.is_some() { "Reading…" } else { "No game is unfinished." };
            return preview::draw_note(painter, right, "", note, theme.dim);
        };
        let inside = painter.frame(right, &game.header.title);
        if let Some(Some(playthrough)) = self.previews.of(game) {
            view_of_game(playthrough, game.progress.turn).draw_whole(painter, inside);
        }
        let when = format!("You left it {}.", sentences::when_it_was_left(game));
        painter.message(foot, &Message::new(Tone::Plain, when));
    }

    fn nature(&self) -> Nature {
        Nature::Menu
    }

    fn mode(&self) -> Option<Mode> {
        Some(self.mode)
    }

    fn caution(&self, action: Action, _: &Context) -> Option<Caution> {
        let cost = "Its moves will be gone.".to_owned();
        (action == Action::Discard).then_some(Caution { gain: "to discard this game", cost })
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }

    fn begin(&mut self, context: &mut Context) {
        let (store, mode) = (context.player.store.clone(), self.mode);
        let is_listed = move |game: &&SavedGame| game.header.mode == mode && game.has_moves();
        self.reading =
            Some(context.spawn(move |_| store.all_saves().iter().filter(is_listed).cloned().collect()));
    }

    fn come_back(&mut self, context: &mut Context) {
        self.begin(context);
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        if let Some(games) = Task::finish(&mut self.reading) {
            self.games = games;
        }
        self.list.set_len(self.games.len());
        if let Some(game) = self.games.get(self.list.cursor()) {
            self.previews.want(game, context);
        }
        Next::Stay
    }
}
