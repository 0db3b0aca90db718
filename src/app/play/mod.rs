//! A game being played.

mod adviser;
mod beat;
mod keeping;
mod moving;

pub use beat::Beat;

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;

use self::adviser::{Adviser, Want};
use super::context::{Context, FRAME, Next, Placement};
use super::keys::{self, Action, Binding};
use super::viewer::Viewer;
use super::{Opening, Screen};
use crate::game::Move;
use crate::modes::{AnyPlaythrough, History};
use crate::modes::{Difficulty, Mode, Recipe};
use crate::session::SolvedLevel;
use crate::store::{Save, campaign};

const NO_RECORD: &str = "This run will then set no record.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Advice,
}

pub struct Play {
    pub solved: Arc<SolvedLevel>,
    pub history: History,
    /// What the last key did.
    pub message: Option<(Tone, String)>,
    pub hint: Option<Move>,
    pub overview: bool,
    pub beat: Option<Beat>,
    /// Whether the ending on screen has just set a record.
    pub is_record: bool,
    /// The share code of the ending on screen, or its replay's path.
    pub code: Option<String>,
    adviser: Adviser,
    /// The key that needs a second press, or a direction after it.
    armed: Option<Action>,
    recipe: Option<Recipe>,
    /// The game's name in its save, and when it began. Given when it is first saved.
    identity: Option<(String, Timestamp)>,
}

pub(super) fn bindings_in_play(mode: Mode) -> Vec<Binding> {
    let mut bindings = vec![keys::MOVE, keys::RUN.in_bar(mode.features().has_corridors)];
    // Elsewhere the key is bound only so that it can be refused with a reason.
    bindings.push(if mode.features().can_wait {
        keys::WAIT
    } else {
        keys::WAIT.to("no waiting here").in_bar(false)
    });
    bindings.extend([
        keys::UNDO,
        keys::REDO,
        keys::HINT,
        keys::SOLUTION,
        keys::RESTART,
        keys::NEW,
        keys::MAP,
    ]);
    bindings.extend([keys::HELP, keys::BACK.to("menu"), keys::QUIT]);
    bindings
}

impl Play {
    pub(super) fn new(solved: Arc<SolvedLevel>, recipe: Option<Recipe>) -> Self {
        Self {
            history: History::new(solved.level.puzzle.start()),
            adviser: Adviser::new(&solved),
            solved,
            message: None,
            hint: None,
            overview: false,
            beat: None,
            is_record: false,
            code: None,
            armed: None,
            recipe,
            identity: None,
        }
    }

    pub(super) fn resume(solved: Arc<SolvedLevel>, history: History, save: &Save) -> Self {
        Self { history, identity: Some((save.game.clone(), save.started)), ..Self::new(solved, None) }
    }

    /// A game that starts at a turn of some line.
    pub(super) fn from_line(solved: Arc<SolvedLevel>, line: &AnyPlaythrough, turn: usize) -> Self {
        let mut play = Self::new(solved, None);
        play.history.take_over(line, turn);
        play
    }

    fn mode(&self) -> Mode {
        self.solved.level.mode()
    }

    fn is_over(&self) -> bool {
        self.history.standing().outcome.is_some()
    }

    /// No move key works on a result, so moves left over from a held key cannot dismiss it.
    pub(super) fn bindings(&self) -> Vec<Binding> {
        if !self.is_over() {
            return bindings_in_play(self.mode());
        }
        let is_won = self.history.standing().is_won();
        let mut bindings = vec![
            keys::CHOOSE.to(if is_won { "next level" } else { "rewind" }),
            keys::UNDO,
            keys::REVIEW,
            keys::SOLUTION,
            keys::RESTART,
        ];
        bindings.extend([keys::NEW.to("new").in_bar(!is_won), keys::HELP, keys::BACK.to("menu")]);
        bindings.extend([keys::REDO, keys::MAP, keys::QUIT].map(|binding| binding.in_bar(false)));
        bindings.extend((!is_won).then_some(keys::HINT.in_bar(false)));
        bindings
    }

    pub(super) fn begin(&mut self, context: &mut Context) {
        self.settle(context);
        if self.history.turn() > 0 && !self.is_over() {
            self.say(
                Tone::Plain,
                format!(
                    "Playing on after {}. R starts again.",
                    self.mode().words().turns(self.history.turn())
                ),
            );
        }
    }

    pub(super) fn take_over(&mut self, other: &Self, context: &mut Context) {
        self.history.take_over(other.history.playthrough(), other.history.turn());
        self.settle(context);
        self.say(Tone::Plain, "Playing on from here. This run is now assisted.");
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let armed = self.armed.take();
        if let Some(warning) = self.warning(action).filter(|_| armed != Some(action)) {
            self.armed = Some(action);
            self.say(Tone::Advice, warning);
            return Next::Stay;
        }
        match action {
            Action::Go(direction) if armed != Some(Action::RunNext) => {
                self.step(Move::Step(direction), context)
            }
            Action::Go(direction) | Action::Run(direction) => self.run(direction, context),
            Action::RunNext => {
                self.armed = Some(action);
                self.say(Tone::Advice, "Run which way?");
            }
            Action::Wait => self.step(Move::Wait, context),
            Action::Undo => self.undo(context),
            Action::Redo => self.redo(context),
            Action::Restart => self.restart(context),
            Action::Map => {
                self.overview ^= true;
                self.message = self
                    .overview
                    .then(|| (Tone::Plain, "This is the overview. M returns to the close-up.".to_owned()));
            }
            Action::Hint => return self.ask(Want::Hint, context),
            Action::Solution => return self.ask(Want::Solution, context),
            Action::Review => {
                let line = self.history.playthrough().continued(self.history.turn(), &[]);
                return Next::show(Screen::Viewer(Box::new(Viewer::review(self.solved.clone(), line))));
            }
            Action::Choose if !self.history.standing().is_won() => return self.ask(Want::Rewind, context),
            Action::Choose | Action::New => return Next::Open(self.sequel(context), Placement::Instead),
            _ => {}
        }
        Next::Stay
    }

    /// What to say before a key that would cost something if it were a slip.
    fn warning(&self, action: Action) -> Option<String> {
        let (is_over, assisted) = (self.is_over(), self.history.run().assisted);
        let (key, gain, cost) = match action {
            Action::New if !is_over => {
                ("N", "for a new level", format!("The {} menu keeps this game.", self.mode().title()))
            }
            Action::Solution if !is_over => ("O", "to see the solution", NO_RECORD.to_owned()),
            Action::Hint if !assisted => ("Tab", "for a hint", NO_RECORD.to_owned()),
            _ => return None,
        };
        Some(format!("Press {key} again {gain}. {cost}"))
    }

    /// The next level of the campaign, or another like this one.
    fn sequel(&self, context: &mut Context) -> Opening {
        let mode = self.mode();
        let stages = Mode::ALL.into_iter().skip(mode as usize).flat_map(campaign);
        if let Some(next) = self.solved.stage.and_then(|stage| stages.clone().nth(stage + 1)) {
            return Opening::Play(next.level.clone(), None);
        }
        let fallback = if self.solved.stage.is_some() { Difficulty::Hard } else { Difficulty::Easy };
        let difficulty = self.solved.level.id.map_or(fallback, |id| id.difficulty);
        Opening::Generate(self.recipe.unwrap_or(Recipe::preset(mode, difficulty)), context.seed())
    }

    fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.message = Some((tone, text.into()));
    }

    /// Brings everything that follows from the player's place in the history up to date.
    fn settle(&mut self, context: &mut Context) {
        (self.message, self.hint, self.beat, self.is_record) = (None, None, None, false);
        self.adviser.forget_position();
        self.code = self.share_code(context);
        self.save(context);
        if self.is_over() && !self.history.standing().is_won() {
            self.ask(Want::Blame, context);
        }
    }

    pub(super) fn next_frame(&self, context: &Context) -> Option<Duration> {
        self.beat?.progress(context.profile.settings, context.clock).map(|_| FRAME)
    }

    /// What the game is about, for as long as there is nothing else to say.
    pub fn tip(&self) -> String {
        let SolvedLevel { level, verdict, .. } = &*self.solved;
        let Some(best) = verdict.best() else { return level.explain_no_win(verdict) };
        let aim = self.history.playthrough().instructions(best);
        level.tip.clone().unwrap_or_else(|| aim.to_owned())
    }
}
