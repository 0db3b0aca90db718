//! The screen of a game: it turns keys into commands, and keeps what the last report left to show.

use std::time::Duration;

use super::clock::FRAME;
use super::context::Context;
use super::controller::Controller;
use super::destination::{Destination, PlaybackKind};
use super::keys::{self, Action, Binding};
use super::move_animation::MoveAnimation;
use super::navigation::{Next, Placement};
use super::opening::Opening;
use super::task::Task;
use super::upcoming::UpcomingLevel;
use crate::game::{Advice, Move};
use crate::maze::Direction;
use crate::modes::{AnyPlaythrough, Difficulty, Mode, Recipe};
use crate::session::{Command, FrontEnd, Game, Message, Recorder, Report, Tone, describe, warning};
use crate::store::campaign;

const ON_SCREEN: FrontEnd = FrontEnd { control: keys::key_for, has_a_board: true };
const NO_RECORD: &str = "This run will then set no record.";

pub struct PlayScreen {
    pub game: Game,
    pub recorder: Recorder,
    /// What the last key did.
    pub message: Option<Message>,
    pub hint: Option<Move>,
    pub shows_overview: bool,
    pub animation: Option<MoveAnimation>,
    /// The share code of the ending on screen, or its replay's path.
    pub share_code: Option<String>,
    upcoming: Option<UpcomingLevel>,
    waiting: Option<WaitingCommand>,
    /// The action that needs a second press, or a direction after it.
    half_given: Option<Action>,
}

/// A command that will be performed once the solver has answered.
struct WaitingCommand {
    command: Command,
    advice: Task<Advice>,
}

pub(super) fn bindings_in_play(mode: Mode) -> Vec<Binding> {
    let features = mode.features();
    // Where there is no waiting, the key is bound only so that it can be refused with a reason.
    let wait = if features.can_wait { keys::WAIT } else { keys::WAIT.to("no waiting here").in_bar(false) };
    vec![
        keys::MOVE,
        keys::DASH.in_bar(features.has_corridors),
        wait,
        keys::UNDO,
        keys::REDO,
        keys::HINT,
        keys::SOLUTION,
        keys::RESTART,
        keys::NEW_LEVEL,
        keys::OVERVIEW,
        keys::HELP,
        keys::BACK.to("menu"),
        keys::QUIT,
    ]
}

/// No move key works on a result, so moves left over from a held key cannot dismiss it.
fn bindings_on_result(is_won: bool) -> Vec<Binding> {
    let mut bindings = vec![
        keys::CHOOSE.to(if is_won { "next level" } else { "rewind" }),
        keys::UNDO,
        keys::REVIEW,
        keys::SOLUTION,
        keys::RESTART,
        keys::NEW_LEVEL.to("new").in_bar(!is_won),
        keys::HELP,
        keys::BACK.to("menu"),
        keys::REDO.in_bar(false),
        keys::OVERVIEW.in_bar(false),
        keys::QUIT.in_bar(false),
    ];
    if !is_won {
        bindings.push(keys::HINT.in_bar(false));
    }
    bindings
}

impl Controller for PlayScreen {
    fn mode(&self) -> Option<Mode> {
        Some(self.game.mode())
    }

    fn bindings(&self) -> Vec<Binding> {
        let standing = self.game.standing();
        if standing.is_over() {
            bindings_on_result(standing.is_won())
        } else {
            bindings_in_play(self.game.mode())
        }
    }

    fn begin(&mut self, context: &mut Context) {
        self.record(context);
        self.enter_position(context);
        self.make_the_next_level_early(context);
        let history = self.game.history();
        if history.turn() > 0 && !self.game.standing().is_over() && self.message.is_none() {
            let played = self.game.mode().words().turns(history.turn());
            self.say(
                Tone::Plain,
                format!("Playing on after {played}. {} starts again.", keys::RESTART.label),
            );
        } else if history.turn() == 0 && history.run_index() > 0 {
            self.message = describe(&Report::Restarted, &self.game, ON_SCREEN);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let half_given = self.half_given.take();
        if half_given != Some(action)
            && let Some(prompt) = self.prompt_for_second_key(action)
        {
            self.half_given = Some(action);
            self.say(Tone::Advice, prompt);
            return Next::Stay;
        }
        let command = match action {
            Action::Go(direction) if half_given == Some(Action::PrepareDash) => Command::Dash(direction),
            Action::Go(direction) if self.is_undo_by_stepping_back(direction) => Command::Undo,
            Action::Go(direction) => Command::Move(Move::Step(direction)),
            Action::Dash(direction) => Command::Dash(direction),
            Action::Wait => Command::Move(Move::Wait),
            Action::Undo => Command::Undo,
            Action::Redo if self.game.is_on_old_path() => Command::FollowOldPath,
            Action::Redo => Command::Redo,
            Action::Restart => Command::Restart,
            Action::Hint => Command::Hint,
            Action::Solution => Command::ShowSolution,
            Action::Choose if self.game.standing().is_lost() => Command::Rewind,
            Action::Choose | Action::NewLevel => {
                return Next::Open(self.next_level(context), Placement::Instead);
            }
            Action::Review => return self.play_back(PlaybackKind::Review, self.game.history().turn(), &[]),
            Action::Overview => return self.toggle_overview(),
            Action::PrepareDash => {
                self.half_given = Some(action);
                return Next::Stay;
            }
            _ => return Next::Stay,
        };
        self.give(command, context)
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        let Some(waiting) = &self.waiting else { return Next::Stay };
        let Some(advice) = waiting.advice.poll() else { return Next::Stay };
        let command = waiting.command;
        self.waiting = None;
        self.game.learn(advice);
        self.give(command, context)
    }

    fn next_frame(&self, context: &Context) -> Option<Duration> {
        self.animation?.progress(context.settings(), context.clock).map(|_| FRAME)
    }
}

impl PlayScreen {
    pub(super) fn new(game: Game, recorder: Recorder) -> Self {
        Self {
            game,
            recorder,
            message: None,
            hint: None,
            shows_overview: false,
            animation: None,
            share_code: None,
            upcoming: None,
            waiting: None,
            half_given: None,
        }
    }

    pub(super) fn take_over(&mut self, other: &AnyPlaythrough, turn: usize, context: &mut Context) {
        self.game.take_over(other, turn);
        self.record(context);
        self.enter_position(context);
        self.say(Tone::Plain, "Playing on from here. This run is now assisted.");
    }

    /// What to say after a key that needs another: a direction, or a second press in case it was a slip.
    fn prompt_for_second_key(&self, action: Action) -> Option<String> {
        let is_over = self.game.standing().is_over();
        let again = |binding: Binding, gain: &str, cost: &str| {
            format!("Press {} again {gain}. {cost}", binding.label)
        };
        match action {
            Action::PrepareDash => Some("Run which way?".to_owned()),
            Action::NewLevel if !is_over => {
                let cost = format!("The {} menu keeps this game.", self.game.mode().title());
                Some(again(keys::NEW_LEVEL, "for a new level", &cost))
            }
            Action::Solution if !is_over => Some(again(keys::SOLUTION, "to see the solution", NO_RECORD)),
            Action::Hint if !self.game.is_assisted() => Some(again(keys::HINT, "for a hint", NO_RECORD)),
            _ => None,
        }
    }

    fn is_undo_by_stepping_back(&self, direction: Direction) -> bool {
        let is_back = self.game.history().moves().last() == Some(&Move::Step(direction.opposite()));
        is_back && self.game.mode().features().is_one_path
    }

    /// Performs a command now, or as soon as the solver has answered.
    fn give(&mut self, command: Command, context: &mut Context) -> Next {
        if command.needs_advice() && self.wait_for_advice(command, context) {
            self.say(Tone::Plain, "Thinking…");
            return Next::Stay;
        }
        let report = self.game.perform(command);
        self.record(context);
        self.show(&report, context)
    }

    /// Returns false if the advice is at hand.
    fn wait_for_advice(&mut self, command: Command, context: &mut Context) -> bool {
        if let Some(waiting) = &mut self.waiting {
            waiting.command = command;
        } else if let Some(inquiry) = self.game.inquiry() {
            let advice = context.spawn(move |cancel| inquiry.answer(cancel));
            self.waiting = Some(WaitingCommand { command, advice });
        }
        self.waiting.is_some()
    }

    fn show(&mut self, report: &Report, context: &mut Context) -> Next {
        if let Report::Solution { from, plan } = report {
            // The line that names the losing turn is still true when the player comes back.
            self.message.take_if(|_| !self.game.standing().is_over());
            let kind = PlaybackKind::Solution { from: *from, proven: plan.proven };
            return self.play_back(kind, *from, &plan.moves);
        }
        self.message = describe(report, &self.game, ON_SCREEN);
        if report.changes_position() {
            self.enter_position(context);
        }
        match report {
            Report::Hint(hint) => self.hint = Some(hint.step),
            Report::Advanced => {
                let history = self.game.history();
                self.animation = MoveAnimation::start(history.playthrough(), history.turn(), context.clock);
                if self.share_code.is_some() {
                    context.last_code.clone_from(&self.share_code);
                }
            }
            _ => {}
        }
        Next::Stay
    }

    fn record(&mut self, context: &mut Context) {
        self.recorder.record(&mut self.game, &mut context.player, context.clock.now);
    }

    /// Drops all that belonged to the last position.
    fn enter_position(&mut self, context: &mut Context) {
        self.hint = None;
        self.animation = None;
        self.waiting = None;
        self.share_code = Recorder::share_code(&self.game, &context.profile().folders);
        if self.game.standing().is_lost() {
            self.give(Command::NameLosingMove, context);
        } else if let Some(warning) = warning(&self.game, ON_SCREEN) {
            self.message = Some(warning);
        }
    }

    fn toggle_overview(&mut self) -> Next {
        self.shows_overview = !self.shows_overview;
        self.message = None;
        if self.shows_overview {
            self.say(
                Tone::Plain,
                format!("This is the overview. {} returns to the close-up.", keys::OVERVIEW.label),
            );
        }
        Next::Stay
    }

    /// Shows the first `turn` turns of this run, and then some other moves.
    fn play_back(&self, kind: PlaybackKind, turn: usize, then: &[Move]) -> Next {
        let playthrough = self.game.history().playthrough().continued(turn, then);
        Next::show(Destination::Playback(kind, self.game.solved().clone(), playthrough))
    }

    /// The next level of the campaign, or another like this one.
    fn next_level(&self, context: &mut Context) -> Opening {
        let solved = self.game.solved();
        let mode = self.game.mode();
        let mut stages = Mode::ALL.into_iter().skip_while(|&earlier| earlier != mode).flat_map(campaign);
        if let Some(next) = solved.stage.and_then(|stage| stages.nth(stage + 1)) {
            return Opening::Play(next.level.clone(), None);
        }
        Opening::Generate(self.upcoming.clone().unwrap_or_else(|| context.upcoming(self.recipe())))
    }

    fn recipe(&self) -> Recipe {
        let solved = self.game.solved();
        let difficulty = match (solved.level.id, solved.stage) {
            (Some(id), _) => id.difficulty,
            (None, Some(_)) => Difficulty::Hard,
            (None, None) => Difficulty::Easy,
        };
        self.recorder.recipe.unwrap_or(Recipe::preset(self.game.mode(), difficulty))
    }

    /// Only an Expert level takes long enough to be worth it, and a custom one may be huge.
    fn make_the_next_level_early(&mut self, context: &mut Context) {
        if self.recipe().difficulty == Difficulty::Expert {
            let upcoming = context.upcoming(self.recipe());
            self.upcoming = Some(upcoming.clone());
            context.spawn(move |_| upcoming.make());
        }
    }

    fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.message = Some(Message::new(tone, text));
    }
}
