//! What any screen with a game on it does: it turns keys and clicks into commands, and shows what came of them.

use std::time::Duration;

use crate::game::Move;
use crate::maze::Cell;
use crate::session::{Command, Game, Message, Report, Tone};
use crate::tui::boards::games::view_of_game;
use crate::tui::boards::{BoardView, Motion};
use crate::tui::context::Context;
use crate::tui::input::second_press::REPEAT_GAP;
use crate::tui::input::{Action, Gesture, MouseTarget};
use crate::tui::widgets::Painter;

/// A key that is held as the game is won may pause this long before it repeats.
const DEAF_AFTER_A_WIN: Duration = Duration::from_millis(700);
/// A loss comes as a surprise, and the player goes on steering for a while.
const DEAF_AFTER_A_LOSS: Duration = Duration::from_millis(2500);

#[derive(Default)]
pub struct Tabletop {
    /// What the last key did.
    pub message: Option<Message>,
    pub shows_overview: bool,
    hint: Option<Move>,
    motion: Option<Motion>,
    is_about_to_dash: bool,
    /// Until then, an arrow on a result is taken for one left over from the game.
    ignores_arrows_until: Duration,
}

impl Tabletop {
    /// It must see every action. `None` for one that is no command, or that it has dealt with itself.
    pub fn command_for(&mut self, action: Action, game: &Game, context: &Context) -> Option<Command> {
        let is_dash = std::mem::take(&mut self.is_about_to_dash);
        match action {
            Action::Overview => self.toggle_overview(context),
            Action::PrepareDash => {
                self.is_about_to_dash = true;
                self.say(Tone::Advice, "Run which way?");
            }
            _ => {}
        }
        Some(match action {
            Action::Go(_) if game.standing().is_over() => return None,
            Action::Go(direction) if is_dash => Command::Dash(direction),
            Action::Go(direction) => Command::Move(Move::Step(direction)),
            Action::Dash(direction) => Command::Dash(direction),
            Action::Wait => Command::Move(Move::Wait),
            Action::WalkOut => Command::WalkOut,
            Action::Undo => Command::Undo,
            Action::Redo if game.is_on_old_path() => Command::FollowOldPath,
            Action::Redo => Command::Redo,
            Action::Restart => Command::Restart,
            Action::Rewind => Command::Rewind,
            Action::Hint => Command::Hint,
            Action::Solution => Command::ShowSolution,
            _ => return None,
        })
    }

    pub fn command_for_cell(&mut self, cell: Cell, gesture: Gesture, game: &Game) -> Option<Command> {
        let features = game.mode().features();
        let standing = game.standing();
        let history = game.history();
        let is_on_path = features.is_one_path && history.playthrough().trail(history.turn()).contains(cell);
        let may_go = !standing.is_over() || (standing.is_lost() && is_on_path);
        let command = match gesture {
            _ if !may_go => return None,
            Gesture::Click if cell == standing.player => {
                features.can_wait.then_some(Command::Move(Move::Wait))?
            }
            Gesture::Click => Command::GoTo(cell),
            Gesture::Drag if features.is_one_path && cell != standing.player => Command::GoTo(cell),
            _ => return None,
        };
        self.is_about_to_dash = false;
        Some(command)
    }

    /// Whether an arrow that is pressed on a result was meant for the result.
    pub fn heeds_an_arrow(&mut self, context: &Context) -> bool {
        let now = context.clock.elapsed;
        if now >= self.ignores_arrows_until {
            return true;
        }
        self.ignores_arrows_until = self.ignores_arrows_until.max(now + REPEAT_GAP);
        false
    }

    pub fn responds_to_hover(&self, target: MouseTarget, game: &Game, context: &Context) -> bool {
        let MouseTarget::Cell(cell) = target else { return false };
        let shows_replies = game.solved().level.puzzle.has_replies() && context.settings().danger_marks;
        shows_replies && !self.shows_overview && game.move_onto(cell).is_some()
    }

    /// Drops all that belonged to the last position.
    pub fn enter_position(&mut self, game: &Game, context: &Context) {
        self.hint = None;
        self.motion = None;
        let deaf_for = if game.standing().is_lost() { DEAF_AFTER_A_LOSS } else { DEAF_AFTER_A_WIN };
        self.ignores_arrows_until = context.clock.elapsed + deaf_for;
    }

    /// Puts a hint or a move on the board.
    pub fn show(&mut self, report: &Report, game: &Game, context: &Context) {
        match report {
            Report::Hint(hint) => self.hint = Some(hint.step),
            Report::Advanced => {
                let history = game.history();
                self.motion = Some(view_of_game(history.playthrough(), history.turn()).start_motion(context));
            }
            _ => {}
        }
    }

    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.message = Some(Message::new(tone, text));
    }

    pub fn is_moving(&self, context: &Context) -> bool {
        self.motion.is_some_and(|motion| motion.seconds(context).is_some())
    }

    pub fn view<'a>(&self, game: &'a Game, painter: &Painter<'_>) -> BoardView<'a> {
        let playthrough = game.history().playthrough();
        let turn = game.history().turn();
        let mut view = view_of_game(playthrough, turn);
        view.scene = view.scene.with_hint(self.hint).with_old_path(&game.old_path());
        view.scene.is_in_play = !game.standing().is_over();
        view.scene.idea = game.marked_cell();
        if let MouseTarget::Cell(cell) = painter.hovered {
            view.scene.hovered = game.move_onto(cell);
        }
        if painter.theme.marks_danger {
            view.scene = view.scene.with_dangers(playthrough, turn);
        }
        view.scene.seconds_since_move = self.motion.and_then(|motion| motion.seconds(painter.context));
        view
    }

    fn toggle_overview(&mut self, context: &Context) {
        self.shows_overview = !self.shows_overview;
        self.message = None;
        if self.shows_overview {
            let key = context.keymap.label(Action::Overview);
            self.say(Tone::Plain, format!("This is the overview. {key} returns to the close-up."));
        }
    }
}
