//! The changes that would make a level harder or easier, to take or leave. They are shown as they are found.

use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::editor::{Editor, view_of_draft};
use crate::game::Rung;
use crate::modes::{CannotTune, Draft, Mode, Offer, Tuning, Wish};
use crate::tui::boards::layout::BoardLayout;
use crate::tui::context::Context;
use crate::tui::input::{Action, Binding, Gesture, MouseTarget, keys};
use crate::tui::screen::{Next, Screen};
use crate::tui::task::Task;
use crate::tui::widgets::{List, Painter, Panel, Theme, bold, column, panel};

/// How many tweaks are tried between two reports of progress.
const BATCH: usize = 32;

pub struct Tuner {
    wish: Wish,
    draft: Draft,
    /// `None` until the draft has been measured.
    tuning: Option<Result<Arc<Tuning>, CannotTune>>,
    tried: usize,
    found: Vec<Offer>,
    offers: Vec<Offer>,
    list: List,
    measuring: Option<Task<Result<Tuning, CannotTune>>>,
    trying: Option<Task<Vec<Offer>>>,
}

impl Tuner {
    pub fn new(wish: Wish, draft: Draft) -> Self {
        Self {
            wish,
            draft,
            tuning: None,
            tried: 0,
            found: Vec::new(),
            offers: Vec::new(),
            list: List::default(),
            measuring: None,
            trying: None,
        }
    }

    /// With the offer at the cursor, if there is one.
    fn draft(&self) -> Draft {
        match (&self.tuning, self.offers.get(self.list.cursor())) {
            (Some(Ok(tuning)), Some(offer)) => tuning.draft_with(offer),
            _ => self.draft.clone(),
        }
    }

    fn draw_offers(&self, painter: &mut Painter<'_>, area: Rect) {
        if self.offers.is_empty() {
            return;
        }
        let theme = painter.theme;
        let inside = painter.frame(area, "Change, and its rung");
        self.list.draw(painter, inside, |index| {
            let offer = &self.offers[index];
            Line::from(vec![
                column(&offer.tweak.words, inside.width - 4, theme.ink),
                Span::styled(format!("{:>2}", Rung::of_effort(offer.effort)), bold(theme.good)),
            ])
        });
    }

    fn comparison<'a>(&self, tuning: &Tuning, theme: &'a Theme) -> Panel<'a> {
        let mut panel = Panel::new("With this one", theme);
        let Some(offer) = self.offers.get(self.list.cursor()) else { return panel };
        let change = |before: Option<u32>, after: u32| match before {
            None => after.to_string(),
            Some(before) if before == after => format!("still {after}"),
            Some(before) => format!("{before} to {after}"),
        };
        let rung = |effort| Rung::of_effort(effort).number();
        panel.fact("Rung", change(tuning.effort.map(rung), rung(offer.effort)), theme.good);
        panel.fact("Effort", change(tuning.effort, offer.effort), theme.good);
        panel.fact("Par", offer.par, theme.ink);
        panel
    }
}

impl Screen for Tuner {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        if self.offers.is_empty() {
            return vec![keys::BACK, keys::QUIT];
        }
        vec![keys::UP_DOWN.to("look"), keys::CHOOSE.to("take it"), keys::BACK.to("leave them"), keys::QUIT]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Next {
        if action == Action::Choose {
            return Editor::hand_back(self.draft());
        }
        self.list.act(action);
        Next::Stay
    }

    fn draw(&self, painter: &mut Painter<'_>, area: Rect) {
        let theme = painter.theme;
        let draft = self.draft();
        let unplayed = draft.puzzle().start();
        let mut view = view_of_draft(&unplayed);
        let spots = self.offers.get(self.list.cursor()).into_iter().flat_map(|offer| &offer.tweak.spots);
        view.scene.cursors = spots.filter_map(|&spot| draft.size().find(spot)).collect();
        let wish = if self.wish == Wish::Harder { "harder" } else { "easier" };
        let layout = BoardLayout::new(area, &view, theme);
        layout.draw_board(painter, &format!("Editor · Make it {wish}"), &view, false);

        let height = if self.offers.is_empty() { 0 } else { self.offers.len() as u16 + 2 };
        let [offers, rest] = layout.side.layout(&Layout::vertical([Length(height), Fill(1)]));
        self.draw_offers(painter, offers);
        let caption = match &self.tuning {
            None => "Measuring the level…".to_owned(),
            Some(Err(reason)) => reason.to_string(),
            Some(Ok(tuning)) => {
                let mut progress = Panel::new("Search", theme);
                progress.gauge("Tried", self.tried as u32, tuning.tweaks.len() as u32, theme.accent);
                panel::stack(painter, rest, vec![self.comparison(tuning, theme), progress]);
                match self.offers.is_empty() {
                    _ if self.tried < tuning.tweaks.len() => {
                        "Trying small changes. You need not wait for them all.".to_owned()
                    }
                    true => format!("No small change makes it {wish}. Change more yourself, and ask again."),
                    false => {
                        "These range from the greatest change to the least. Undo takes one back.".to_owned()
                    }
                }
            }
        };
        let foot = layout.draw_panels_and_keys(painter, Vec::new());
        painter.caption(foot, &caption, theme.ink);
    }

    fn mode(&self) -> Option<Mode> {
        Some(self.draft.mode())
    }

    /// A click shows an offer, and a second takes it.
    fn point(&mut self, gesture: Gesture, target: MouseTarget, _: &mut Context) -> Option<Next> {
        let before = self.list.cursor();
        let is_clicked = self.list.point(gesture, target)?;
        Some(Next::choose_if(is_clicked && self.list.cursor() == before))
    }

    fn begin(&mut self, context: &mut Context) {
        let (wish, draft) = (self.wish, self.draft.clone());
        self.measuring = Some(context.spawn(move |cancel| Tuning::new(wish, draft, cancel)));
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        if let Some(tuning) = Task::finish(&mut self.measuring) {
            self.tuning = Some(tuning.map(Arc::new));
        }
        let Some(Ok(tuning)) = self.tuning.as_ref() else { return Next::Stay };
        let end_of_batch = |start: usize| tuning.tweaks.len().min(start + BATCH);
        if let Some(found) = Task::finish(&mut self.trying) {
            self.tried = end_of_batch(self.tried);
            self.found.extend(found);
            // A player who has begun to look at the offers must not have them changed.
            if self.list.cursor() == 0 {
                self.offers = tuning.shortlist(&self.found);
                self.list.set_len(self.offers.len());
            }
        }
        let batch = self.tried..end_of_batch(self.tried);
        if self.trying.is_none() && !batch.is_empty() {
            let tuning = tuning.clone();
            self.trying =
                Some(context.spawn(move |cancel| tuning.offers_among(&tuning.tweaks[batch], cancel)));
        }
        Next::Stay
    }
}
