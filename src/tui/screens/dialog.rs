//! A few choices over the screen that they belong to: a question, or the menu of every action.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use crate::modes::english::capitalised;
use crate::tui::context::Context;
use crate::tui::input::{Action, Binding, Gesture, MouseTarget, keys};
use crate::tui::screen::{Nature, Next, Screen};
use crate::tui::widgets::{LEAST_SIZE, List, Painter, centred, column, fit, padded, wrap};

const WIDTH: u16 = 42;
/// Kept free whatever the cursor is on, so that the dialog does not jump.
const COST_ROWS: u16 = 2;
/// This leaves the key bar in view.
const GREATEST_HEIGHT: u16 = LEAST_SIZE.height - 4;

struct Choice {
    label: String,
    key: String,
    /// What choosing it costs, if its key would ask for a second press.
    cost: Option<String>,
    /// It must close the dialog.
    choose: Box<dyn FnOnce() -> Next + Send>,
}

pub struct Dialog {
    title: &'static str,
    /// Why it is asking.
    reason: String,
    choices: Vec<Choice>,
    list: List,
}

impl Dialog {
    /// Its first choice only closes it, so that one Enter too many does nothing.
    pub fn new(title: &'static str, reason: String, closing: &str) -> Self {
        Self { title, reason, choices: Vec::new(), list: List::default() }.with_choice(closing, || Next::Back)
    }

    pub fn with_choice(mut self, label: &str, choose: impl FnOnce() -> Next + Send + 'static) -> Self {
        self.add(Choice {
            label: label.to_owned(),
            key: String::new(),
            cost: None,
            choose: Box::new(choose),
        });
        self
    }

    /// With it, the arrows, Enter and Esc reach every action of a screen.
    pub fn of_actions(screen: &dyn Screen, context: &Context) -> Next {
        let mut dialog = Self::new("Actions", String::new(), "Close this menu");
        for binding in screen.bindings(context).into_iter().filter(|binding| binding.in_menu) {
            for &action in binding.actions {
                let label = if binding.actions.len() == 1 { binding.does.to_owned() } else { action.words() };
                dialog.add(Choice {
                    label: capitalised(&label),
                    key: context.keymap.label(action),
                    cost: screen.caution(action, context).map(|caution| caution.cost),
                    choose: Box::new(move || Next::back_and_do(action)),
                });
            }
        }
        Next::show(dialog)
    }

    fn add(&mut self, choice: Choice) {
        self.choices.push(choice);
        self.list.set_len(self.choices.len());
    }
}

impl Screen for Dialog {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![keys::UP_DOWN, keys::CHOOSE, keys::JUMP.in_bar(false), keys::BACK.to("close"), keys::QUIT]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Next {
        if action == Action::Choose {
            return (self.choices.swap_remove(self.list.cursor()).choose)();
        }
        self.list.act(action);
        Next::Stay
    }

    fn draw(&self, painter: &mut Painter<'_>, area: Rect) {
        let theme = painter.theme;
        let cost_rows = if self.choices.iter().any(|choice| choice.cost.is_some()) { COST_ROWS } else { 0 };
        let reason = fit(&self.reason, 4 * WIDTH);
        let reason = if reason.is_empty() { Vec::new() } else { wrap(&reason, WIDTH - 4, theme.gold) };
        let height = ((reason.len() + self.choices.len()) as u16 + cost_rows + 2).min(GREATEST_HEIGHT);
        let inside = painter.frame(centred(area, WIDTH, height), self.title);
        let rows = Layout::vertical([Length(reason.len() as u16), Fill(1), Length(cost_rows)]);
        let [head, body, foot] = inside.layout(&rows);
        painter.lines(padded(head), reason);
        let key_width =
            self.choices.iter().map(|choice| choice.key.chars().count() as u16).max().unwrap_or(0);
        self.list.draw(painter, body, |place| {
            let Choice { label, key, .. } = &self.choices[place];
            Line::from(vec![
                column(label, body.width - key_width - 3, theme.ink),
                Span::styled(key.clone(), theme.accent),
            ])
        });
        if let Some(cost) = &self.choices[self.list.cursor()].cost {
            painter.lines(padded(foot), wrap(cost, padded(foot).width, theme.gold));
        }
    }

    fn nature(&self) -> Nature {
        Nature::Popup
    }

    fn point(&mut self, gesture: Gesture, target: MouseTarget, _: &mut Context) -> Option<Next> {
        let on_the_list = self.list.point(gesture, target).map(Next::choose_if);
        on_the_list.or((gesture == Gesture::Click).then_some(Next::Back))
    }
}
