//! A game being played. It turns keys into commands, and keeps what the last report left to show.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::dialog::Dialog;
use super::editor::Editor;
use super::robot_run::RobotRun;
use super::share::{ShareScreen, Shareable};
use super::tabletop::Tabletop;
use super::viewer::{PlaybackKind, Viewer};
use super::{descent, ending, play_keys, result, unwinnable};
use crate::formats::is_level_code_shaped;
use crate::game::{Advice, Aim, Move};
use crate::modes::english::{count, sentence};
use crate::modes::{AnyPlaythrough, Level, LevelKind, Mode};
use crate::session::daily::DailyGame;
use crate::session::{
    Command, FrontEnd, Game, Message, Opened, Report, Sitting, SolvedLevel, Source, Tone, describe, warning,
};
use crate::store::{LevelText, OpenError, Records};
use crate::tui::boards::BoardView;
use crate::tui::boards::layout::{BoardLayout, heading};
use crate::tui::context::{Context, FRAME, LastRun};
use crate::tui::input::{Action, Binding, Gesture, Key, MouseTarget, keys};
use crate::tui::screen::{Caution, Help, Loaded, Loader, Next, Screen};
use crate::tui::task::Task;
use crate::tui::widgets::{Painter, Panel, Theme, bold, stars};

/// How many turns the line about one new piece stays, before that about the next.
const TURNS_AN_INTRODUCTION: usize = 3;

pub fn open(source: Source) -> Next {
    Next::load(move |loader| load(source, loader))
}

pub fn load(source: Source, loader: &Loader<'_>) -> Loaded {
    Ok(match source.open(loader.store, loader.seed, loader.cancel)? {
        Opened::Game(sitting) => Box::new(PlayScreen::new(*sitting)),
        Opened::End(end) => Box::new(ending::menu(end)),
    })
}

/// For a level that its source has made already.
pub fn open_made(level: Level, source: Source) -> Next {
    Next::load(move |loader| Ok(Box::new(PlayScreen::new(Sitting::open(level, source, loader.store)?))))
}

/// The same, but from the start whatever is saved.
pub fn open_afresh(level: Level, source: Source) -> Next {
    Next::load(move |loader| Ok(Box::new(PlayScreen::new(Sitting::afresh(level, source, loader.store)))))
}

/// For an entry that leads straight into a level.
pub fn describe_source(source: &Source, records: &Records) -> String {
    match source {
        &Source::Ladder(mode) => {
            format!("{}: a level of the ladder, on rung {}.", mode.title(), records.ladder(mode).rung())
        }
        Source::Level(level) => format!("{}: {}.", level.mode().title(), level.title()),
        Source::Daily(daily) => format!("{}: today's level.", daily.mode.title()),
        Source::Recipe(recipe) => format!("{}: another level like your last.", recipe.kind.title()),
        Source::AfterFile(..) => "The next level of the pack that you were playing.".to_owned(),
        Source::File(_) | Source::Saved(_) | Source::EndOfTrack(..) => String::new(),
    }
}

pub struct PlayScreen {
    pub sitting: Sitting,
    pub table: Tabletop,
    /// The line about a new piece, which stands in place of the tip.
    introduction: Option<&'static str>,
    robot: Option<RobotRun>,
    solving: Option<Task<Arc<SolvedLevel>>>,
    waiting: Option<WaitingCommand>,
    /// Its answer is the level, if its file has changed.
    rereading: Option<Task<Result<Option<Level>, OpenError>>>,
    warns_of_no_win: bool,
}

/// A command that will be performed once the solver has answered.
struct WaitingCommand {
    command: Command,
    /// `None` while the level itself is being solved, since that may give the answer.
    advice: Option<Task<Advice>>,
}

impl Screen for PlayScreen {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let game = &self.sitting.game;
        let mut bindings = if game.awaits_its_grade() {
            vec![keys::HELP, keys::BACK.to("menu"), keys::QUIT]
        } else if game.standing().is_over() {
            result::bindings(&self.sitting, context)
        } else {
            play_keys::as_things_stand(game)
        };
        // A review prices each mistake against par.
        bindings.retain(|binding| !game.solved().is_pending || binding.actions != [Action::Review]);
        if self.sitting.is_a_test { play_keys::for_a_test(bindings) } else { bindings }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        // Enter and Space only skip the robot, but a move is made too.
        let only_skips = self.is_robot_running(context) && matches!(action, Action::Choose | Action::Wait);
        self.robot.iter_mut().for_each(RobotRun::skip);
        if only_skips {
            return Next::Stay;
        }
        let game = &self.sitting.game;
        let standing = game.standing();
        match self.table.command_for(action, game, context) {
            Some(Command::Restart) => return self.restart(context),
            Some(Command::Move(step)) if game.is_a_step_back(step) => {
                return self.give(Command::Undo, context);
            }
            Some(command) => return self.give(command, context),
            None => {}
        }
        match action {
            Action::Go(_) if self.table.heeds_an_arrow(context) => Dialog::of_actions(self, context),
            Action::Choose if standing.is_lost() => self.give(Command::Rewind, context),
            Action::Choose if game.invites_another_try() => self.restart(context),
            Action::Choose if standing.is_won() => self.go_on(None, context),
            Action::Choose => Dialog::of_actions(self, context),
            Action::NewLevel => self.go_on(Some(Source::like(&game.solved().level)), context),
            Action::Edit => {
                self.count_as_help(context);
                Editor::open_copy(&self.sitting.game.solved().level)
            }
            Action::WatchRobot => Next::show(Viewer::of_the_robot(game.solved().level.clone())),
            Action::Test => Next::Back,
            Action::Copy => self.share(context),
            Action::Review => {
                // That of a win shows where it could have been better. That of a loss gives nothing away.
                if standing.is_won() {
                    self.count_as_help(context);
                }
                self.play_back(PlaybackKind::Review, self.sitting.game.history().turn(), &[])
            }
            Action::Descend => descent::open_menu().instead(),
            _ => Next::Stay,
        }
    }

    fn draw(&self, painter: &mut Painter<'_>, area: Rect) {
        let Painter { theme, context, .. } = *painter;
        let game = &self.sitting.game;
        let level = &game.solved().level;
        let view = self.view(painter);
        let layout = BoardLayout::new(area, &view, theme);
        let panels = if let Some(outcome) = game.standing().outcome {
            vec![result::panel(&self.sitting, outcome, context, theme)]
        } else {
            let mut panels = view.panels(game.solved(), layout.room(), theme);
            if let Some(rung) = self.sitting.rung() {
                panels[0].add_to_title(&format!("Rung {rung}"));
            }
            panels[0].optionally(|panel| add_record(panel, game, context.records(), theme));
            panels.push(view.legend(layout.room(), self.table.shows_overview, theme));
            panels
        };
        let foot = layout.draw_panels_and_keys(painter, panels);
        painter.message(foot, &self.foot_message(context));

        // The board comes last, so that what flies to a counter passes over the panels.
        let heading = if self.sitting.is_a_test {
            format!("Test · {}", level.title())
        } else {
            heading(&game.solved().level)
        };
        layout.draw_board(painter, &heading, &view, self.table.shows_overview);
        if let Some(author) = &level.author {
            layout.label_board(painter, &format!(" by {author} "));
        }
    }

    fn mode(&self) -> Option<Mode> {
        Some(self.sitting.game.mode())
    }

    fn help(&self) -> Help {
        let puzzle = &self.sitting.game.solved().level.puzzle;
        let mut help = rules(puzzle.kind());
        if let (LevelKind::Game(Mode::Dragon), Some(limit)) = (puzzle.kind(), puzzle.limit()) {
            let limit =
                format!("This level has a `time limit`: you must be out within {}.\n", count(limit, "turn"));
            help.text.insert_str(0, &limit);
        }
        help
    }

    fn is_at_the_ladder(&self) -> bool {
        self.sitting.source.is_a_ladder()
    }

    fn caution(&self, action: Action, context: &Context) -> Option<Caution> {
        let game = &self.sitting.game;
        let result = self.sitting.ladder_result(context.records());
        let caution = result.and_then(|result| play_keys::caution_on_the_ladder(action, game, &result));
        let daily = DailyGame::of(&self.sitting).filter(|daily| daily.would_show_help(context.records()));
        let caution = caution.or_else(|| daily.and(play_keys::caution_on_a_daily(action, game)));
        caution.or_else(|| play_keys::caution_in_any_game(action, game)).filter(|_| !self.sitting.is_a_test)
    }

    fn point(&mut self, gesture: Gesture, target: MouseTarget, context: &mut Context) -> Option<Next> {
        let MouseTarget::Cell(cell) = target else { return None };
        let command = self.table.command_for_cell(cell, gesture, &self.sitting.game)?;
        self.robot.iter_mut().for_each(RobotRun::skip);
        Some(self.give(command, context))
    }

    fn responds_to_hover(&self, target: MouseTarget, context: &Context) -> bool {
        self.table.responds_to_hover(target, &self.sitting.game, context)
    }

    fn type_key(&mut self, _: Key) {
        self.robot.iter_mut().for_each(RobotRun::skip);
    }

    /// A level that takes long to solve is played meanwhile.
    fn get_ready(&mut self, context: &mut Context) -> bool {
        let level = self.sitting.game.solved().clone();
        if let Some(solved) = Task::finish(&mut self.solving) {
            self.sitting.game.take_solution(solved, context.records());
        } else if !level.is_pending {
            self.sitting.game.take_solution(level, context.records());
        } else if self.solving.is_none() {
            self.solving = Some(context.spawn(move |cancel| level.solve(cancel)));
        }
        self.solving.is_none()
    }

    fn begin(&mut self, context: &mut Context) {
        self.get_ready(context);
        if self.is_hopeless() {
            return;
        }
        self.warns_of_no_win = false;
        self.record(context);
        self.robot = RobotRun::of(&self.sitting.game, context);
        let history = self.sitting.game.history();
        if history.turn() > 0 && !self.sitting.game.standing().is_over() {
            let played = self.sitting.game.mode().words().turns(history.turn());
            let restart = context.keymap.label(Action::Restart);
            self.table.say(Tone::Plain, format!("Playing on after {played}. {restart} starts again."));
        } else if history.turn() == 0 && history.run_index() > 0 {
            self.describe(&Report::Restarted, context);
        }
        self.enter_position(context);
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        if self.is_hopeless() {
            let warning = unwinnable::menu(self.sitting.game.solved().clone(), self.sitting.source.clone());
            return Next::show(warning).instead();
        }
        match Task::finish(&mut self.rereading) {
            Some(Ok(Some(level))) => return open_afresh(level, self.sitting.source.clone()).instead(),
            Some(Err(error)) => {
                self.table.say(Tone::Bad, format!("The file no longer opens: {}", error.cause()))
            }
            Some(Ok(None)) | None => {}
        }
        if self.solving.is_some() && self.get_ready(context) {
            self.record(context);
        }
        let Some(waiting) = self.waiting.as_ref().filter(|_| self.solving.is_none()) else {
            return Next::Stay;
        };
        if let Some(task) = &waiting.advice {
            let Some(advice) = task.poll() else { return Next::Stay };
            self.sitting.game.learn(advice);
        }
        let command = waiting.command;
        self.waiting = None;
        self.give(command, context)
    }

    fn next_frame(&self, context: &Context) -> Option<Duration> {
        (self.table.is_moving(context) || self.is_robot_running(context)).then_some(FRAME)
    }
}

/// Playing.
impl PlayScreen {
    pub fn new(sitting: Sitting) -> Self {
        Self {
            // An author's test goes ahead anyway.
            warns_of_no_win: !sitting.is_a_test,
            sitting,
            table: Tabletop::default(),
            introduction: None,
            robot: None,
            solving: None,
            waiting: None,
            rereading: None,
        }
    }

    pub fn despite_no_win(self) -> Self {
        Self { warns_of_no_win: false, ..self }
    }

    /// Whether it has not begun and cannot be won, so that a warning takes its place.
    fn is_hopeless(&self) -> bool {
        let game = &self.sitting.game;
        let has_begun = || game.history().runs().iter().any(|run| run.playthrough.turns() > 0);
        self.warns_of_no_win && game.solved().verdict.is_solvable() == Some(false) && !has_begun()
    }

    pub fn take_over(&mut self, other: &AnyPlaythrough, turn: usize, context: &mut Context) {
        self.sitting.game.take_over(other, turn);
        self.record(context);
        self.enter_position(context);
        self.table.say(Tone::Plain, "Playing on from here. This run is now assisted.");
    }

    /// Performs a command now, or as soon as the solver has answered.
    fn give(&mut self, command: Command, context: &mut Context) -> Next {
        if command.needs_advice() && self.wait_for_advice(command, context) {
            self.table.say(Tone::Plain, "Thinking…");
            return Next::Stay;
        }
        let report = self.sitting.game.perform(command);
        self.record(context);
        self.show(&report, context)
    }

    /// Returns false if the advice is at hand.
    fn wait_for_advice(&mut self, command: Command, context: &mut Context) -> bool {
        if let Some(waiting) = &mut self.waiting {
            waiting.command = command;
        } else if self.solving.is_some() {
            self.waiting = Some(WaitingCommand { command, advice: None });
        } else if let Some(inquiry) = self.sitting.game.inquiry() {
            let advice = Some(context.spawn(move |cancel| inquiry.answer(cancel)));
            self.waiting = Some(WaitingCommand { command, advice });
        }
        self.waiting.is_some()
    }

    fn show(&mut self, report: &Report, context: &mut Context) -> Next {
        if let Report::Solution { from, plan } = report {
            // The line that names the losing turn is still true when the player comes back.
            self.table.message.take_if(|_| !self.sitting.game.standing().is_over());
            let kind = PlaybackKind::Solution { from: *from, proven: plan.proven };
            return self.play_back(kind, *from, &plan.moves);
        }
        self.describe(report, context);
        if report.changes_position() {
            self.enter_position(context);
        }
        self.table.show(report, &self.sitting.game, context);
        if *report == Report::Advanced {
            self.note_ending(context);
        }
        Next::Stay
    }

    /// A level's file is read again, so that an author can change it in another program.
    fn restart(&mut self, context: &mut Context) -> Next {
        if let Source::File(file) = &self.sitting.source {
            let file = file.clone();
            let known = self.sitting.game.solved().text.clone();
            let reread = move |_: &_| Ok(Some(file.open()?).filter(|level| LevelText::of(level) != known));
            self.rereading = Some(context.spawn(reread));
        }
        self.give(Command::Restart, context)
    }

    /// `otherwise` is for a level that no other follows.
    fn go_on(&mut self, otherwise: Option<Source>, context: &mut Context) -> Next {
        self.sitting.leave(&mut context.player);
        if self.sitting.ladder_result(context.records()).is_some_and(|result| result.is_first_at_the_top) {
            return Next::show(ending::of_the_ladder(self.sitting.game.mode())).instead();
        }
        self.sitting.next(context.records()).or(otherwise).map_or(Next::Back, |source| open(source).instead())
    }

    /// A daily level's result comes first, since it gives no move away.
    fn share(&mut self, context: &Context) -> Next {
        let game = &self.sitting.game;
        let title = game.solved().level.title();
        let shareable = |name, text| Shareable::new(name, text, &title);
        let mut texts = Vec::new();
        if let Some(run) = self.finished_run(context) {
            let path = run.replay_if_written().map(|path| shareable("replay's path", path));
            texts.extend(run.share_code.map(|code| shareable("game", code)).or(path));
        }
        match game.solved().id_or_code() {
            Ok(code) => texts.push(shareable("level", code)),
            Err(too_large) if texts.is_empty() => {
                self.table.say(Tone::Bad, sentence(too_large));
                return Next::Stay;
            }
            Err(_) => {}
        }
        let Some(daily) = DailyGame::of(&self.sitting) else { return Next::show(ShareScreen::new(texts)) };
        // The records are read afresh, since another copy of the game may have given help.
        Next::load(move |loader| {
            let line = daily.line_to_share(&loader.store.records());
            texts.splice(..0, line.map(|line| Shareable::new("result", line, &title)));
            Ok(Box::new(ShareScreen::new(texts)))
        })
    }

    /// `None` unless the game stands at an ending that has been recorded.
    fn finished_run(&self, context: &Context) -> Option<LastRun> {
        let game = &self.sitting.game;
        let name = game.history().run().name.as_ref().filter(|_| game.standing().is_over())?;
        Some(LastRun { share_code: game.share_code(), replay: context.profile().folders.replay(name) })
    }

    /// For the line that is printed on quitting, where a level code would fill the terminal.
    fn note_ending(&self, context: &mut Context) {
        if let Some(mut run) = self.finished_run(context) {
            run.share_code.take_if(|code| is_level_code_shaped(code));
            context.last_run = Some(run);
        }
    }

    fn describe(&mut self, report: &Report, context: &Context) {
        let control = &|command| context.keymap.label_of_command(command);
        self.table.message = describe(report, &self.sitting.game, FrontEnd { control, has_a_board: true });
    }

    fn record(&mut self, context: &mut Context) {
        self.sitting.record(&mut context.player, context.clock.now);
    }

    /// Drops all that belonged to the last position.
    fn enter_position(&mut self, context: &mut Context) {
        self.table.enter_position(&self.sitting.game, context);
        self.waiting = None;
        let standing = self.sitting.game.standing();
        let control = &|command| context.keymap.label_of_command(command);
        if let Some(warning) = warning(&self.sitting.game, FrontEnd { control, has_a_board: true }) {
            self.table.message = Some(warning);
        } else if standing.is_lost() {
            self.give(Command::NameLosingMove, context);
        }
        // Only where the line will be seen, since it is not shown again.
        let is_due = self.sitting.game.history().turn().is_multiple_of(TURNS_AN_INTRODUCTION);
        if is_due && self.table.message.is_none() && !standing.is_over() {
            self.introduction = self.sitting.introduce_a_piece(&mut context.player).or(self.introduction);
        }
    }

    fn count_as_help(&mut self, context: &mut Context) {
        self.sitting.game.count_as_help();
        self.record(context);
    }

    /// Shows the first `turn` turns of this run, and then some other moves.
    fn play_back(&self, kind: PlaybackKind, turn: usize, then: &[Move]) -> Next {
        let playthrough = self.sitting.game.history().playthrough().continued(turn, then);
        Next::show(Viewer::of_game(kind, self.sitting.game.solved().clone(), playthrough))
    }
}

/// Drawing.
impl PlayScreen {
    fn view(&self, painter: &Painter<'_>) -> BoardView<'_> {
        let game = &self.sitting.game;
        let playthrough = game.history().playthrough();
        if let Some(view) = self.robot.as_ref().and_then(|robot| robot.view(playthrough, painter.context)) {
            return view;
        }
        let mut view = self.table.view(game, painter);
        if let Some(robot) = &self.robot {
            view.scene = view.scene.with_robot_path(robot.trace());
        }
        view
    }

    fn is_robot_running(&self, context: &Context) -> bool {
        self.robot.as_ref().is_some_and(|robot| robot.is_running(context))
    }

    /// What the last key did, or else the result or the tip.
    fn foot_message(&self, context: &Context) -> Message {
        if self.is_robot_running(context) {
            return Message::new(Tone::Advice, "The robot goes first, by recursion. Any key skips it.");
        }
        let game = &self.sitting.game;
        let standing = game.standing();
        match (&self.table.message, standing.outcome, self.introduction) {
            (Some(message), ..) => message.clone(),
            (None, Some(outcome), _) => {
                let tone = if standing.is_won() { Tone::Good } else { Tone::Bad };
                Message::new(tone, game.mode().words().ending(outcome, standing.tally()))
            }
            (None, None, Some(line)) => Message::new(Tone::Advice, line),
            (None, None, None) => Message::new(Tone::Plain, game.solved().tip()),
        }
    }
}

/// The record to beat, or why this run cannot.
fn add_record(panel: &mut Panel<'_>, game: &Game, records: &Records, theme: &Theme) {
    let solved = game.solved();
    if game.is_assisted() {
        panel.fact("Assisted", "no record", theme.ghost);
    } else if let Some(record) = records.level(&solved.fingerprint).and_then(|level| level.record)
        && !solved.is_pending
    {
        let has_a_par = solved.level.puzzle.aim() != Aim::Richest;
        let is_scored = !has_a_par || solved.best().is_some_and(|best| best.score > 0);
        let value = if is_scored { record.score } else { record.steps };
        // The stars are counted again, since a better route may have been found since.
        let earned = solved.stars_for_win(record.tally());
        let shown = vec![stars(earned, theme), Span::styled(format!(" {value:>4}"), bold(theme.ink))];
        panel.spread(vec![Span::styled("Record", theme.dim)], shown);
    }
}

fn rules(kind: LevelKind) -> Help {
    match kind {
        LevelKind::Game(mode) => Help::of_game(mode),
        LevelKind::Maze => Help::new("Maze", include_str!("../../../assets/help/maze.txt")),
    }
}

pub fn help_before_playing(kind: LevelKind) -> Help {
    Help { bindings: Some(play_keys::all(kind)), ..rules(kind) }
}
