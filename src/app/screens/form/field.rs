//! One answer of a form, as it is typed.

use tui_input::{Input, InputRequest};

pub struct Field {
    pub label: &'static str,
    /// The answer if nothing is typed. Typing replaces it, and a cursor key takes it up to be changed.
    pub suggestion: String,
    pub text: Input,
    /// The mouse can change a number.
    pub is_number: bool,
}

impl Field {
    pub(super) fn new(label: &'static str, suggestion: &str) -> Self {
        Self {
            label,
            suggestion: suggestion.to_owned(),
            text: Input::default(),
            is_number: suggestion.parse::<u32>().is_ok(),
        }
    }

    pub fn split_at_cursor(&self) -> (&str, &str) {
        let text = self.text.value();
        let offset = text.char_indices().nth(self.text.cursor()).map_or(text.len(), |(offset, _)| offset);
        text.split_at(offset)
    }

    pub(super) fn move_cursor(&mut self, request: InputRequest) {
        if self.text.value().is_empty() {
            self.text = Input::new(self.suggestion.clone());
        }
        self.text.handle(request);
    }

    pub(super) fn step_by(&mut self, step: i32) {
        let number = self.answer().parse::<u32>().unwrap_or(0);
        self.text = Input::new(number.saturating_add_signed(step).to_string());
    }

    pub(super) fn answer(&self) -> &str {
        match self.text.value().trim() {
            "" => &self.suggestion,
            typed => typed,
        }
    }
}
