//! The screen of a game: it turns keys into commands, and keeps what the last report left to show.

use std::sync::Arc;
use std::time::Duration;

use super::{bindings, cautions, sharing};
use crate::app::context::{Context, FRAME};
use crate::app::input::keys::{self, Action, Binding};
use crate::app::input::mouse::{Gesture, MouseTarget};
use crate::app::input::second_press::REPEAT_GAP;

use crate::app::navigation::destination::{Destination, MenuKind, PlaybackKind};
use crate::app::navigation::going_on;
use crate::app::navigation::loading::ScreenRequest;
use crate::app::navigation::next::{Next, Placement};
use crate::app::navigation::upcoming::UpcomingLevel;
use crate::app::screens::controller::{Caution, Controller};
use crate::app::screens::move_animation::MoveAnimation;
use crate::app::task::Task;
use crate::formats::{is_level_code_shaped, printable};
use crate::game::{Advice, Move};
use crate::maze::{Cell, Direction};
use crate::modes::english::sentence;
use crate::modes::{AnyPlaythrough, Level, Mode};
use crate::session::{
    Command, FrontEnd, Game, Message, NextLevel, Origin, Recorder, Report, SolvedLevel, Tone, describe,
    introductions, warning,
};
use crate::store::{LevelFile, LevelText, OpenError};

/// A key that is held as the game ends may pause this long before it repeats.
const REPEAT_DELAY: Duration = Duration::from_millis(700);
/// How many turns the line about one new piece stays, before that about the next.
const TURNS_AN_INTRODUCTION: usize = 3;

pub struct PlayScreen {
    pub game: Game,
    pub recorder: Recorder,
    /// What the last key did.
    pub message: Option<Message>,
    /// The line about a new piece, which stands in place of the tip.
    pub introduction: Option<&'static str>,
    pub hint: Option<Move>,
    pub shows_overview: bool,
    pub animation: Option<MoveAnimation>,
    /// The share code of the ending on screen, or its replay's path.
    pub share_code: Option<String>,
    pub next_level: NextLevel,
    upcoming: Option<UpcomingLevel>,
    solving: Option<Task<Arc<SolvedLevel>>>,
    waiting: Option<WaitingCommand>,
    rereading: Option<Reread>,
    is_about_to_dash: bool,
    /// Until then, an arrow on a result is taken for one left over from the game.
    ignores_arrows_until: Duration,
}

/// A command that will be performed once the solver has answered.
struct WaitingCommand {
    command: Command,
    /// `None` while the level itself is being solved, since that may give the answer.
    advice: Option<Task<Advice>>,
}

impl Controller for PlayScreen {
    fn mode(&self) -> Option<Mode> {
        Some(self.game.mode())
    }

    fn is_at_the_ladder(&self) -> bool {
        self.recorder.is_on_ladder()
    }

    fn bindings(&self) -> Vec<Binding> {
        let standing = self.game.standing();
        let mut bindings = if self.game.awaits_its_grade() {
            vec![keys::HELP, keys::BACK.to("menu"), keys::QUIT]
        } else if standing.is_over() {
            let what_enter_does = if standing.is_won() { self.next_level.words() } else { "rewind" };
            bindings::on_result(standing.is_won(), self.recorder.is_on_ladder(), what_enter_does)
        } else {
            bindings::for_game(&self.game)
        };
        // A review prices each mistake against par.
        bindings.retain(|binding| self.solving.is_none() || binding.actions != [Action::Review]);
        if self.is_a_test() { bindings::for_a_test(bindings) } else { bindings }
    }

    fn caution(&self, action: Action, context: &Context) -> Option<Caution> {
        cautions::before(action, &self.game, &self.recorder, &context.profile().records)
    }

    fn begin(&mut self, context: &mut Context) {
        self.record(context);
        let history = self.game.history();
        if history.turn() > 0 && !self.game.standing().is_over() {
            let played = self.game.mode().words().turns(history.turn());
            let restart = context.keymap.label(Action::Restart);
            self.say(Tone::Plain, format!("Playing on after {played}. {restart} starts again."));
        } else if history.turn() == 0 && history.run_index() > 0 {
            self.describe(&Report::Restarted, context);
        }
        self.enter_position(context);
        self.upcoming = going_on::make_early(&self.next_level, context);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let is_dash = std::mem::take(&mut self.is_about_to_dash);
        let standing = self.game.standing();
        let command = match action {
            Action::Go(_) if standing.is_over() => return self.arrow_on_result(context),
            Action::Go(direction) if is_dash => Command::Dash(direction),
            Action::Go(direction) if self.is_undo_by_stepping_back(direction) => Command::Undo,
            Action::Go(direction) => Command::Move(Move::Step(direction)),
            Action::Dash(direction) => Command::Dash(direction),
            Action::Wait => Command::Move(Move::Wait),
            Action::WalkOut => Command::WalkOut,
            Action::Undo => Command::Undo,
            Action::Redo if self.game.is_on_old_path() => Command::FollowOldPath,
            Action::Redo => Command::Redo,
            Action::Restart => {
                if let Some(Origin::File(file)) = &self.recorder.origin {
                    self.rereading = Some(reread(file, self.game.solved(), context));
                }
                Command::Restart
            }
            Action::Hint => Command::Hint,
            Action::Solution => Command::ShowSolution,
            Action::Choose if standing.is_lost() => Command::Rewind,
            Action::Choose if standing.is_won() => return self.go_on(context),
            Action::Choose => return Next::ShowActions,
            Action::NewLevel if matches!(self.next_level, NextLevel::Nothing) => {
                return going_on::go_to(
                    NextLevel::like(&self.game.solved().level),
                    None,
                    Placement::Instead,
                    context,
                );
            }
            Action::NewLevel => return self.go_on(context),
            Action::Edit => {
                self.count_as_help(context);
                return Next::open(ScreenRequest::EditCopy(self.game.solved().level.clone()));
            }
            Action::Test => return Next::Back,
            Action::Copy => return self.share(),
            Action::Review => {
                // That of a win shows where it could have been better. That of a loss gives nothing away.
                if standing.is_won() {
                    self.count_as_help(context);
                }
                return self.play_back(PlaybackKind::Review, self.game.history().turn(), &[]);
            }
            Action::Overview => return self.toggle_overview(context),
            Action::PrepareDash => {
                self.is_about_to_dash = true;
                self.say(Tone::Advice, "Run which way?");
                return Next::Stay;
            }
            _ => return Next::Stay,
        };
        self.give(command, context)
    }

    fn point(&mut self, gesture: Gesture, target: MouseTarget, context: &mut Context) -> Option<Next> {
        let MouseTarget::Cell(cell) = target else { return None };
        let command = self.command_for_cell(cell, gesture)?;
        self.is_about_to_dash = false;
        Some(self.give(command, context))
    }

    fn responds_to_hover(&self, target: MouseTarget, context: &Context) -> bool {
        let MouseTarget::Cell(cell) = target else { return false };
        let shows_replies = self.game.solved().level.puzzle.has_replies() && context.settings().danger_marks;
        shows_replies && !self.shows_overview && self.game.move_onto(cell).is_some()
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        match Task::finish(&mut self.rereading) {
            Some(Ok(Some(level))) => {
                return Next::Open(
                    ScreenRequest::NewGame(level, self.recorder.origin.clone()),
                    Placement::Instead,
                );
            }
            Some(Err(error)) => self.say(Tone::Bad, format!("The file no longer opens: {}", error.cause())),
            Some(Ok(None)) | None => {}
        }
        if self.solving.is_some() && self.receive_solution(context) {
            self.record(context);
            self.share_code = Recorder::share_code(&self.game, &context.profile().folders);
        }
        let Some(waiting) = self.waiting.as_ref().filter(|_| self.solving.is_none()) else {
            return Next::Stay;
        };
        if let Some(task) = &waiting.advice {
            let Some(advice) = task.poll() else { return Next::Stay };
            self.game.learn(advice);
        }
        let command = waiting.command;
        self.waiting = None;
        self.give(command, context)
    }

    fn next_frame(&self, context: &Context) -> Option<Duration> {
        self.animation?.progress(context.settings(), context.clock).map(|_| FRAME)
    }
}

impl PlayScreen {
    pub(in crate::app) fn new(mut game: Game, recorder: Recorder, context: &mut Context) -> Self {
        let level = game.solved().clone();
        let mut solving = None;
        if level.is_pending {
            solving = Some(context.spawn(move |cancel| level.solve(cancel)));
        } else {
            game.take_solution(level, &context.profile().records);
        }
        Self {
            solving,
            next_level: NextLevel::Nothing,
            introduction: None,
            game,
            recorder,
            message: None,
            hint: None,
            shows_overview: false,
            animation: None,
            share_code: None,
            upcoming: None,
            waiting: None,
            rereading: None,
            is_about_to_dash: false,
            ignores_arrows_until: Duration::ZERO,
        }
    }

    /// Returns false while the level is still being solved.
    pub(in crate::app) fn receive_solution(&mut self, context: &Context) -> bool {
        if let Some(solved) = Task::finish(&mut self.solving) {
            self.game.take_solution(solved, &context.profile().records);
        }
        self.solving.is_none()
    }

    /// The screen to show in its place, if it has not begun and cannot be won. An author's test goes ahead anyway.
    pub(in crate::app) fn warning_of_no_win(&self) -> Option<Destination> {
        let solved = self.game.solved();
        let has_begun = self.game.history().runs().iter().any(|run| run.playthrough.turns() > 0);
        let is_hopeless = solved.verdict.is_solvable() == Some(false) && !has_begun && !self.is_a_test();
        is_hopeless
            .then(|| Destination::Menu(MenuKind::Unwinnable(solved.clone(), self.recorder.origin.clone())))
    }

    pub(in crate::app) fn take_over(&mut self, other: &AnyPlaythrough, turn: usize, context: &mut Context) {
        self.game.take_over(other, turn);
        self.record(context);
        self.enter_position(context);
        self.say(Tone::Plain, "Playing on from here. This run is now assisted.");
    }

    pub fn is_a_test(&self) -> bool {
        self.recorder.origin == Some(Origin::Editor)
    }

    fn command_for_cell(&self, cell: Cell, gesture: Gesture) -> Option<Command> {
        let features = self.game.mode().features();
        let standing = self.game.standing();
        let history = self.game.history();
        let is_on_path = features.is_one_path && history.playthrough().trail(history.turn()).contains(cell);
        let may_go = !standing.is_over() || (standing.is_lost() && is_on_path);
        match gesture {
            _ if !may_go => None,
            Gesture::Click if cell == standing.player => {
                features.can_wait.then_some(Command::Move(Move::Wait))
            }
            Gesture::Click => Some(Command::GoTo(cell)),
            Gesture::Drag if features.is_one_path && cell != standing.player => Some(Command::GoTo(cell)),
            _ => None,
        }
    }

    fn arrow_on_result(&mut self, context: &Context) -> Next {
        let now = context.clock.elapsed;
        if now >= self.ignores_arrows_until {
            return Next::ShowActions;
        }
        self.ignores_arrows_until = self.ignores_arrows_until.max(now + REPEAT_GAP);
        Next::Stay
    }

    fn share(&mut self) -> Next {
        match sharing::things_to_share(&self.game, self.share_code.clone(), self.recorder.daily()) {
            Ok(texts) => return Next::show(Destination::Share(texts)),
            Err(too_large) => self.say(Tone::Bad, sentence(too_large)),
        }
        Next::Stay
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
        } else if self.solving.is_some() {
            self.waiting = Some(WaitingCommand { command, advice: None });
        } else if let Some(inquiry) = self.game.inquiry() {
            let advice = Some(context.spawn(move |cancel| inquiry.answer(cancel)));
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
        self.describe(report, context);
        if report.changes_position() {
            self.enter_position(context);
        }
        match report {
            Report::Hint(hint) => self.hint = Some(hint.step),
            Report::Advanced => {
                let history = self.game.history();
                self.animation = MoveAnimation::start(history.playthrough(), history.turn(), context.clock);
                self.note_ending(context);
            }
            _ => {}
        }
        Next::Stay
    }

    /// For the line that is printed on quitting. A level code would fill the terminal, so a replay's path stands in for it.
    fn note_ending(&self, context: &mut Context) {
        let Some((code, run)) = self.share_code.as_ref().zip(self.game.history().run().name.as_ref()) else {
            return;
        };
        let replay = printable(&context.profile().folders.replay(run).to_string_lossy());
        context.last_code = Some(if is_level_code_shaped(code) { replay } else { code.clone() });
    }

    fn describe(&mut self, report: &Report, context: &Context) {
        let control = &|command| context.keymap.label_of_command(command);
        self.message = describe(report, &self.game, FrontEnd { control, has_a_board: true });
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
        self.next_level =
            NextLevel::after(self.game.solved(), self.recorder.origin.as_ref(), &context.profile().records);
        self.ignores_arrows_until = context.clock.elapsed + REPEAT_DELAY;
        let control = &|command| context.keymap.label_of_command(command);
        if let Some(warning) = warning(&self.game, FrontEnd { control, has_a_board: true }) {
            self.message = Some(warning);
        } else if self.game.standing().is_lost() {
            self.give(Command::NameLosingMove, context);
        }
        self.introduce_a_piece(context);
    }

    /// Only where the line will be seen, since it is not shown again.
    fn introduce_a_piece(&mut self, context: &mut Context) {
        let is_due = self.game.history().turn().is_multiple_of(TURNS_AN_INTRODUCTION);
        if !is_due || self.message.is_some() || self.game.standing().is_over() {
            return;
        }
        let origin = self.recorder.origin.as_ref();
        if let Some(&piece) =
            introductions::new_pieces(&self.game, origin, &context.profile().records).first()
        {
            self.introduction = Some(introductions::introduce(piece, &mut context.player));
        }
    }

    fn count_as_help(&mut self, context: &mut Context) {
        self.game.count_as_help_on_the_ladder();
        self.record(context);
    }

    fn toggle_overview(&mut self, context: &Context) -> Next {
        self.shows_overview = !self.shows_overview;
        self.message = None;
        if self.shows_overview {
            let key = context.keymap.label(Action::Overview);
            self.say(Tone::Plain, format!("This is the overview. {key} returns to the close-up."));
        }
        Next::Stay
    }

    /// Shows the first `turn` turns of this run, and then some other moves.
    fn play_back(&self, kind: PlaybackKind, turn: usize, then: &[Move]) -> Next {
        let playthrough = self.game.history().playthrough().continued(turn, then);
        Next::show(Destination::Playback(kind, self.game.solved().clone(), playthrough))
    }

    fn go_on(&mut self, context: &mut Context) -> Next {
        self.recorder.leave(&self.game, &mut context.player);
        going_on::go_to(self.next_level.clone(), self.upcoming.clone(), Placement::Instead, context)
    }

    fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.message = Some(Message::new(tone, text));
    }
}

/// Its answer is the level, if that has changed.
type Reread = Task<Result<Option<Level>, OpenError>>;

fn reread(file: &LevelFile, solved: &SolvedLevel, context: &mut Context) -> Reread {
    let file = file.clone();
    let known = solved.text.clone();
    context.spawn(move |_| Ok(Some(file.open()?).filter(|level| LevelText::of(level) != known)))
}
