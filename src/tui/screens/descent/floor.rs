//! A floor being played: the usual board, with a price on going back and on hints.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::briefing::BriefingScreen;
use super::status;
use crate::modes::english::sentence;
use crate::session::descent::{Briefing, Descent, Event, KeptDescent, words};
use crate::session::{Command, FrontEnd, Game, Message, Report, Tone, warning};
use crate::tui::boards::Motion;
use crate::tui::boards::layout::BoardLayout;
use crate::tui::context::Context;
use crate::tui::input::{Action, Binding, Gesture, MouseTarget, keys};
use crate::tui::screen::{Caution, Next};
use crate::tui::screens::dialog::Dialog;
use crate::tui::screens::play_keys;
use crate::tui::screens::tabletop::Tabletop;
use crate::tui::widgets::panel::TEXT_WIDTH;
use crate::tui::widgets::{Painter, Panel, Theme};

/// How long spent thread takes to fall, in seconds.
const UNWINDING: f64 = 0.9;

pub struct Floor {
    pub table: Tabletop,
    /// Until it has been shown.
    briefing: Option<Briefing>,
    /// From when thread is spent until the next command.
    spending: Option<Motion>,
    /// Moves that were typed ahead must not run past the Canary's song.
    has_just_sung: bool,
}

impl Floor {
    pub fn new(kept: &KeptDescent, context: &mut Context) -> Self {
        let control = &|command| control(command, context);
        let mut table = Tabletop::default();
        table.message = words::way_back(&kept.descent, FrontEnd { control, has_a_board: true });
        Self { table, briefing: kept.brief(&mut context.player), spending: None, has_just_sung: false }
    }

    pub fn brief(&mut self) -> Next {
        self.briefing.take().map_or(Next::Stay, |briefing| Next::show(BriefingScreen::new(briefing)))
    }

    pub fn bindings(descent: &Descent) -> Vec<Binding> {
        let Some(game) = descent.game().filter(|_| !descent.is_cleared() && !descent.state().is_over())
        else {
            return vec![keys::CHOOSE.to("go on")];
        };
        // What cannot be paid for leaves the bar, which then has room to say how to give up.
        let priced = |binding: Binding, command, [paid, free]: [&'static str; 2]| match descent
            .costs_thread(command)
        {
            true => binding.to(paid).in_bar(descent.state().thread > 0),
            false => binding.to(free),
        };
        let undo = priced(keys::UNDO, Command::Undo, ["undo (1)", "undo (0)"]);
        let hint = priced(keys::HINT, Command::Hint, ["hint (1)", "hint (0)"]);
        let rewind = priced(keys::REWIND, Command::Rewind, ["rewind (1)", "rewind (0)"]);
        let restart = priced(keys::RESTART, Command::Restart, ["restart (1)", "restart (0)"]);
        if game.standing().is_over() {
            return vec![rewind, undo, restart, hint.in_bar(false), keys::MORE_BY_ENTER];
        }
        let mut bindings = play_keys::for_moving(game);
        if descent.costs_thread(Command::Rewind) || game.history().turn() == 0 {
            bindings.extend([undo, hint, rewind, restart]);
        } else {
            bindings.extend([rewind, undo, hint, restart]);
        }
        bindings.extend([keys::REDO.in_bar(false), keys::MORE_BY_ENTER]);
        bindings
    }

    /// The keys for undo, restart and a hint are free everywhere else, so a habit must not spend thread here.
    pub fn caution(action: Action, descent: &Descent) -> Option<Caution> {
        let game = descent.game()?;
        let (command, gain) = match action {
            Action::Hint => (Command::Hint, "for a hint"),
            _ if game.history().turn() == 0 => return None,
            Action::Undo => (Command::Undo, "to go back"),
            Action::Restart => (Command::Restart, "to restart"),
            // After a miss, the line that offers it has given its price.
            Action::Rewind if !game.standing().is_over() => (Command::Rewind, "to rewind"),
            _ => return None,
        };
        if !descent.costs_thread(command) {
            // The Lantern asks too, so that every hint begins with two presses.
            let cost = "It is free, but the floor will not be flawless.".to_owned();
            return (command == Command::Hint && descent.is_lantern_next()).then_some(Caution { gain, cost });
        }
        let cost = match descent.state().thread {
            0 => return None,
            1 => "It costs your last thread.".to_owned(),
            thread => format!("It costs 1 of your {thread} thread."),
        };
        Some(Caution { gain, cost })
    }

    /// `None` for the menu of actions.
    pub fn act(&mut self, action: Action, kept: &mut KeptDescent, context: &mut Context) -> Option<Next> {
        let game = kept.descent.game()?;
        if matches!(action, Action::Go(_)) && self.has_just_sung && !self.table.heeds_an_arrow(context) {
            return Some(Next::Stay);
        }
        match self.table.command_for(action, game, context) {
            Some(command) => Some(self.give(command, kept, context)),
            None => (action != Action::Choose).then_some(Next::Stay),
        }
    }

    pub fn point(
        &mut self,
        gesture: Gesture,
        target: MouseTarget,
        kept: &mut KeptDescent,
        context: &mut Context,
    ) -> Option<Next> {
        let MouseTarget::Cell(cell) = target else { return None };
        let command = self.table.command_for_cell(cell, gesture, kept.descent.game()?)?;
        Some(self.give(command, kept, context))
    }

    fn give(&mut self, command: Command, kept: &mut KeptDescent, context: &mut Context) -> Next {
        let turn_of = |descent: &Descent| descent.game().map_or(0, |game| game.history().turn());
        let before = turn_of(&kept.descent);
        let deed = match kept.descent.perform(command) {
            Ok(deed) => deed,
            Err(denied) => {
                self.table.say(Tone::Bad, sentence(denied));
                return Next::Stay;
            }
        };
        kept.save(&mut context.player);
        let descent = &kept.descent;
        let Some(game) = descent.game() else { return Next::Stay };
        if turn_of(descent) != before {
            self.table.enter_position(game, context);
        }
        match &deed.event {
            Event::Game(report) => self.table.show(report, game, context),
            Event::Cleared(_) | Event::CanarySang { .. } => self.table.show(&Report::Advanced, game, context),
            _ => {}
        }
        let front_end = FrontEnd { control: &|command| control(command, context), has_a_board: true };
        let is_unwarned = deed.event == Event::Game(Report::Advanced) && !descent.is_owed_a_way_back();
        let warning = warning(game, front_end).filter(|_| is_unwarned);
        self.table.message = warning.or_else(|| words::describe(&deed, descent, front_end));
        self.has_just_sung = matches!(deed.event, Event::CanarySang { .. });
        self.spending = deed.has_spent_thread.then(|| Motion::new(UNWINDING, context));
        if deed.has_spent_thread && KeptDescent::is_thread_news(&mut context.player) {
            return Next::show(Dialog::new("You have spent 1 thread", words::WHY_THREAD.to_owned(), "Go on"));
        }
        Next::Stay
    }

    pub fn is_moving(&self, context: &Context) -> bool {
        self.table.is_moving(context) || self.spending.is_some_and(|motion| motion.seconds(context).is_some())
    }

    pub fn draw(&self, descent: &Descent, painter: &mut Painter<'_>, area: Rect) {
        let Painter { theme, context, .. } = *painter;
        let (Some(game), Some(floor)) = (descent.game(), descent.state().floors.last()) else { return };
        let view = self.table.view(game, painter);
        let layout = BoardLayout::new(area, &view, theme);
        let panels = if game.standing().is_over() {
            vec![result(descent, game, theme)]
        } else {
            let mut panels = view.panels(game.solved(), layout.room(), theme);
            panels[0].add_to_title(&format!("Rung {}", floor.door.rung));
            panels.push(view.legend(layout.room(), self.table.shows_overview, theme));
            panels
        };
        let foot = layout.draw_panels_and_keys(painter, panels);
        let otherwise =
            || if floor.is_cleared { "This floor is cleared.".to_owned() } else { words::goal(game) };
        painter.message(
            foot,
            &self.table.message.clone().unwrap_or_else(|| Message::new(Tone::Plain, otherwise())),
        );

        let heading = format!("Floor {} · {}", floor.door.floor, words::place(floor.door));
        layout.draw_board(painter, &heading, &view, self.table.shows_overview);
        if !descent.state().relics.is_empty() {
            layout.label_board(painter, &format!(" {} ", words::relics(descent).join(" · ")));
        }
        let fallen = self.spending.map(|motion| motion.seconds(context).map(|seconds| seconds / UNWINDING));
        status::draw_on_frame(descent, fallen, painter, layout.board);
    }
}

/// Enter never spends thread, so rewinding has a key of its own here.
fn control(command: Command, context: &Context) -> String {
    match command {
        Command::Rewind => context.keymap.way_to(Action::Rewind),
        _ => context.keymap.label_of_command(command),
    }
}

fn result<'a>(descent: &Descent, game: &Game, theme: &'a Theme) -> Panel<'a> {
    let state = descent.state();
    let (banner, colour, comment) = match words::miss(game) {
        Some(miss) if state.is_over() => (miss, theme.bad, "You have no thread to find your way back by."),
        Some(miss) => (miss, theme.bad, "That is a miss. Go back, and try another way."),
        None if descent.is_flawless() => {
            ("Flawless".to_owned(), theme.gold, "With no going back and no hint, it counts double.")
        }
        None => ("Cleared".to_owned(), theme.good, "A flawless floor would have counted double."),
    };
    let mut panel = Panel::new("Result", theme);
    panel.line(Span::styled(format!("{banner:^0$}", usize::from(TEXT_WIDTH)), theme.chip(colour)));
    panel.text(comment, theme.ink);
    panel.line("");
    if let Some(best) = game.solved().best().filter(|_| game.is_won_short_of_best()) {
        panel.fact("You", game.standing().score, theme.player);
        panel.fact("Best", best.score, theme.good);
    }
    panel.fact("Thread", format!("{} of {}", state.thread, descent.most_thread()), theme.gold);
    panel.fact("Hoard", state.hoard, theme.gold);
    panel
}
