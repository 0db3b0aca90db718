//! The preview of whatever a list's cursor is on, made on another thread.

use crate::app::context::Context;
use crate::app::task::Task;

/// One is made at a time, since a held key would otherwise have a hundred large ones in memory.
pub(super) struct Previews<Subject, Preview> {
    last: Option<(Subject, Preview)>,
    making: Option<Task<(Subject, Preview)>>,
}

impl<Subject, Preview> Default for Previews<Subject, Preview> {
    fn default() -> Self {
        Self { last: None, making: None }
    }
}

impl<Subject: PartialEq + Send + 'static, Preview: Send + 'static> Previews<Subject, Preview> {
    /// `None` until it has been made.
    pub fn of(&self, wanted: &Subject) -> Option<&Preview> {
        self.last.as_ref().filter(|(subject, _)| subject == wanted).map(|(_, preview)| preview)
    }

    /// Call this until the preview is there.
    pub fn want(&mut self, subject: Subject, make: fn(&Subject) -> Preview, context: &mut Context) {
        if let Some(made) = Task::finish(&mut self.making) {
            self.last = Some(made);
        }
        if self.making.is_none() && self.of(&subject).is_none() {
            self.making = Some(context.spawn(move |_| {
                let preview = make(&subject);
                (subject, preview)
            }));
        }
    }
}
