//! The live verdict. One search runs at a time: an edit asks it to stop, and the next begins once it has.

use crate::game::{Rung, Tally};
use crate::modes::english::count;
use crate::modes::{Appraisal, Draft, Measure, Puzzle};
use crate::tui::context::Context;
use crate::tui::input::Action;
use crate::tui::task::Task;
use crate::tui::widgets::panel::labelled;
use crate::tui::widgets::{Painter, Panel, Theme, bold};

enum Finding {
    Appraisal(Appraisal),
    /// These take a solve for each piece, so the verdict does not wait for them.
    Remarks(Vec<String>),
}

pub struct Appraiser {
    /// The draft as it can be drawn.
    pub puzzle: Puzzle,
    /// Why it is not a level yet, with the names of actions in braces.
    missing: Option<String>,
    /// `None` until it is known, and so for the remarks.
    pub appraisal: Option<Appraisal>,
    pub remarks: Option<Vec<String>>,
    search: Option<Task<Finding>>,
    /// Whether that search has been asked to stop, so that its answer is worth nothing.
    is_stopping: bool,
}

impl Appraiser {
    pub(super) fn new(draft: &Draft) -> Self {
        Self {
            puzzle: draft.puzzle(),
            missing: draft.what_is_missing(),
            appraisal: None,
            remarks: None,
            search: None,
            is_stopping: false,
        }
    }

    pub(super) fn start_again(&mut self, draft: &Draft) {
        self.pause();
        *self = Self { search: self.search.take(), is_stopping: self.is_stopping, ..Self::new(draft) };
    }

    /// Until the next tick, so that a screen above the editor has the cores to itself.
    pub(super) fn pause(&mut self) {
        if let Some(search) = &self.search {
            search.cancel.request();
            self.is_stopping = true;
        }
    }

    pub(super) fn tick(&mut self, draft: &Draft, context: &mut Context) {
        match Task::finish(&mut self.search) {
            None => {}
            Some(_) if self.is_stopping => self.is_stopping = false,
            Some(Finding::Appraisal(appraisal)) => self.appraisal = Some(appraisal),
            Some(Finding::Remarks(remarks)) => self.remarks = Some(remarks),
        }
        if self.search.is_none() && self.missing.is_none() && self.remarks.is_none() {
            self.search = Some(self.next_search(draft, context));
        }
    }

    fn next_search(&self, draft: &Draft, context: &mut Context) -> Task<Finding> {
        let Some(appraisal) = self.appraisal.clone() else {
            let puzzle = self.puzzle.clone();
            return context.spawn(move |cancel| Finding::Appraisal(Appraisal::of(&puzzle, cancel)));
        };
        let draft = draft.clone();
        context.spawn(move |cancel| Finding::Remarks(draft.remarks(&appraisal, cancel)))
    }

    pub(super) fn panel<'a>(&self, painter: &Painter<'a>) -> Panel<'a> {
        let theme = painter.theme;
        let mut panel = Panel::new("Verdict", theme);
        match (&self.missing, &self.appraisal) {
            (Some(missing), _) => panel.text(&painter.context.keymap.fill_in(missing), theme.gold),
            (None, None) => panel.text("Solving…", theme.dim),
            (None, Some(appraisal)) => match appraisal.verdict.best() {
                Some(best) => add_win(&mut panel, appraisal, best, theme),
                None => {
                    let puzzle = &self.puzzle;
                    panel.text(&puzzle.mode().words().no_win(&appraisal.verdict, puzzle.limit()), theme.bad);
                }
            },
        }
        let key = painter.context.keymap.label(Action::Remarks);
        add_remarks(&mut panel, self.remarks.as_deref().unwrap_or_default(), &key, theme);
        panel
    }
}

fn add_win(panel: &mut Panel<'_>, appraisal: &Appraisal, best: Tally, theme: &Theme) {
    panel.text("It can be won.", bold(theme.good));
    let fact = |label, value: u32| labelled(label, value, theme.ink, theme);
    let par = fact(if appraisal.verdict.is_proven() { "Par" } else { "Best found in" }, best.moves);
    let rung = appraisal.effort.map(|effort| fact("Rung", Rung::of_effort(effort).number()));
    panel.spread(par, rung.unwrap_or_default());
    if best.score > 0 {
        panel.fact(appraisal.verdict.best_label(), best.score, theme.ink);
    }
    let (label, measure) = match appraisal.measure {
        Some(Measure::Paths(paths)) => ("Best paths", paths),
        Some(Measure::Greedy(haul)) => ("Greedy walker", haul),
        Some(Measure::Depth(depth)) => ("Depth", depth),
        None => return,
    };
    panel.fact(label, measure.map_or("unknown".to_owned(), |measure| measure.to_string()), theme.ink);
}

/// `key` lists them all, since a short screen has room for only the first.
fn add_remarks(panel: &mut Panel<'_>, remarks: &[String], key: &str, theme: &Theme) {
    if remarks.len() > 1 {
        panel.text(&format!("{}: press {key}.", count(remarks.len(), "remark")), theme.dim);
    }
    for remark in remarks {
        panel.optionally(|panel| panel.text(remark, theme.gold));
    }
}
