//! The viewer: a show above a timeline, and before it the carving of a level that was made to be watched.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::carving;
use super::playback::{Playback, PlaybackKind};
use super::playhead::Playhead;
use super::search::{Occasion, Search};
use super::show::{Cue, Moment, Show};
use crate::maze::route::Finder;
use crate::maze::{Carver, Carving, Dice, Direction, Grid};
use crate::modes::{AnyPlaythrough, Level, Mode, Recipe, coin};
use crate::session::SolvedLevel;
use crate::store::LevelText;
use crate::tui::boards::Motion;
use crate::tui::boards::games::view_of_game;
use crate::tui::context::{Context, FRAME};
use crate::tui::input::{Action, Binding, Gesture, MouseTarget, keys};
use crate::tui::screen::{Help, Loader, Next, Screen};
use crate::tui::screens::dialog::Dialog;
use crate::tui::screens::editor::Editor;
use crate::tui::widgets::Painter;

/// Page Up and Page Down cross the timeline in this many presses.
const LEAPS: usize = 10;
/// How long a demo that loops rests on its solution.
const REST: Duration = Duration::from_secs(2);
/// Some custom settings make a level for only some seeds.
const MOST_SEEDS_TRIED: u64 = 100;

/// A level that is made before one's eyes, and then solved.
#[derive(Clone, Copy)]
pub struct Demo {
    pub recipe: Recipe,
    pub seed: u64,
    /// `None` for perfect play.
    pub finder: Option<Finder>,
    /// Whether another follows it, for ever.
    pub loops: bool,
}

impl Demo {
    fn next(self) -> Self {
        Self { seed: self.seed.wrapping_add(1), ..self }
    }
}

pub struct Viewer {
    show: Box<dyn Show>,
    /// It comes first on the timeline.
    carving: Option<Carving>,
    playhead: Playhead,
    shows_other_view: bool,
    motion: Option<Motion>,
    next_demo: Option<Demo>,
    next_demo_at: Option<Duration>,
}

/// What it can be opened on.
impl Viewer {
    fn new(show: impl Show + 'static, at: usize, is_playing: bool) -> Self {
        Self {
            playhead: Playhead::new(show.last(), at, is_playing),
            show: Box::new(show),
            carving: None,
            shows_other_view: false,
            motion: None,
            next_demo: None,
            next_demo_at: None,
        }
    }

    pub fn of_game(kind: PlaybackKind, solved: Arc<SolvedLevel>, playthrough: AnyPlaythrough) -> Self {
        let at = if let PlaybackKind::Solution { from, .. } = kind { from } else { 0 };
        Self::new(Playback::new(kind, solved, playthrough), at, kind != PlaybackKind::Review)
    }

    pub fn of_replay(level: Level, playthrough: AnyPlaythrough, loader: &Loader<'_>) -> Self {
        let mut solved = solve(level, loader);
        solved.consider(&playthrough);
        Self::of_game(PlaybackKind::Replay, solved, playthrough)
    }

    pub fn of_search(level: Level, finder: Finder) -> Self {
        Self::new(Search::record(level, finder, Occasion::Alone), 0, true)
    }

    /// With a route finder, or else by perfect play. The error is why there is nothing to watch.
    pub fn of_solving(level: Level, finder: Option<Finder>, loader: &Loader<'_>) -> Result<Self, String> {
        if let Some(finder) = finder {
            return Ok(Self::of_search(level, finder));
        }
        let solved = solve(level, loader);
        let plan = solved.verdict.plan().ok_or_else(|| solved.explain_no_win())?;
        let playthrough = solved.level.puzzle.start().continued(0, &plan.moves);
        Ok(Self::of_game(
            PlaybackKind::Solution { from: 0, proven: plan.proven },
            solved.clone(),
            playthrough,
        ))
    }

    pub fn of_demo(first: Demo, loader: &Loader<'_>) -> Result<Self, String> {
        let mut demo = first;
        let (level, carver) = loop {
            match demo.recipe.generate_with_carver(demo.seed, loader.cancel) {
                Ok(made) => break made,
                Err(error) if demo.seed.wrapping_sub(first.seed) == MOST_SEEDS_TRIED => {
                    return Err(error.to_string());
                }
                Err(_) => demo = demo.next(),
            }
        };
        let mut viewer = Self::of_solving(level, demo.finder, loader)?;
        viewer.carving = carver.as_ref().map(Carver::record);
        viewer.next_demo = demo.loops.then(|| demo.next());
        viewer.playhead.parts += u8::from(viewer.carving.is_some());
        viewer.play_from(0);
        Ok(viewer)
    }

    /// For the level of the game that opens it, which it leads back to.
    pub fn of_the_robot(level: Level) -> Self {
        Self::new(Search::record(level, Finder::Robot, Occasion::InAGame), 0, true)
    }

    pub fn open_robots_lesson(grid: Grid) -> Next {
        Next::load(move |loader| {
            let mazes = coin::generate_lesson(grid, &mut Dice::new(loader.seed));
            let mazes = mazes.into_iter().map(Level::new).collect();
            Ok(Box::new(Self::new(Search::of_lesson(mazes, 0), 0, true)))
        })
    }

    pub fn paused_if(mut self, is_paused: bool) -> Self {
        self.playhead.playing &= !is_paused;
        self
    }
}

fn solve(level: Level, loader: &Loader<'_>) -> Arc<SolvedLevel> {
    let saves = loader.store.saves_of(&LevelText::of(&level));
    let mut solved = SolvedLevel::recalled(level, &saves).solve(loader.cancel);
    solved.recall_best_found(&loader.store.records());
    solved
}

impl Viewer {
    pub fn level(&self) -> &Level {
        self.show.level()
    }

    /// The places that it takes on the timeline, from before its first step to after its last.
    fn carving_length(&self) -> usize {
        self.carving.as_ref().map_or(0, |carving| carving.steps().len() + 1)
    }

    /// The playhead's place in the show.
    fn moment(&self) -> usize {
        self.playhead.at.saturating_sub(self.carving_length())
    }

    fn play_from(&mut self, at: usize) {
        self.playhead.restart(at, self.carving_length() + self.show.last());
    }

    /// Only a single step forward from `before` is animated.
    fn animate(&mut self, before: usize, context: &Context) {
        let at = self.moment();
        if at != before {
            let game = self.show.playthrough().filter(|_| at == before + 1);
            self.motion = game.map(|game| view_of_game(game, at).start_motion(context));
        }
    }

    /// A demo goes on only if it has played to its end, and the player has left it there.
    fn go_on_with_the_demo(&mut self, was_playing: bool, now: Duration) -> Next {
        let Some(demo) = self.next_demo else { return Next::Stay };
        if self.playhead.at < self.playhead.last {
            self.next_demo_at = None;
        } else if was_playing {
            self.next_demo_at = Some(now + REST);
        }
        if self.next_demo_at.take_if(|due| *due <= now).is_none() {
            return Next::Stay;
        }
        let demo = Demo { finder: self.show.finder(), ..demo };
        Next::load(move |loader| Ok(Box::new(Self::of_demo(demo, loader)?))).instead()
    }
}

impl Screen for Viewer {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let play = keys::PLAY_PAUSE.to(if self.playhead.playing { "pause" } else { "play" });
        let mut bindings = vec![play, keys::LEFT_RIGHT, keys::JUMP.in_bar(false), keys::LEAP.in_bar(false)];
        bindings.extend(self.show.bindings(self.moment()));
        bindings.extend([keys::SPEED, keys::OVERVIEW.to("zoom").in_bar(false)]);
        // The editor shows the solution.
        bindings.extend((!self.show.leaves_help_to_the_game()).then_some(keys::EDIT_A_COPY));
        bindings.extend([keys::MORE_BY_ARROWS, keys::HELP.in_bar(false), keys::BACK, keys::QUIT]);
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let Playhead { at, last, .. } = self.playhead;
        let moment = self.moment();
        match action {
            Action::PlayPause => self.playhead.toggle(),
            Action::Go(direction) if direction.is_vertical() => return Dialog::of_actions(self, context),
            Action::Go(Direction::East) => self.playhead.seek(at + 1),
            Action::Go(_) => self.playhead.seek(at.saturating_sub(1)),
            Action::First => self.playhead.seek(0),
            Action::Last => self.playhead.seek(last),
            Action::LeapForward => self.playhead.seek(at + last.div_ceil(LEAPS)),
            Action::LeapBack => self.playhead.seek(at.saturating_sub(last.div_ceil(LEAPS))),
            Action::Faster => self.playhead.change_speed(1),
            Action::Slower => self.playhead.change_speed(-1),
            Action::Overview => self.shows_other_view = !self.shows_other_view,
            Action::Edit => return Editor::open_copy(self.level()),
            _ => match self.show.act(action, moment) {
                Cue::Seek(place) => self.playhead.seek(self.carving_length() + place),
                Cue::PlayAgain => self.play_from(self.carving_length()),
                Cue::Go(next) => return next,
            },
        }
        self.animate(moment, context);
        Next::Stay
    }

    fn draw(&self, painter: &mut Painter<'_>, area: Rect) {
        let board = match self.carving.as_ref().filter(|_| self.playhead.at < self.carving_length()) {
            Some(shown) => carving::draw(painter, area, self.level(), shown, self.playhead.at),
            None => {
                let seconds_since_move = self.motion.and_then(|motion| motion.seconds(painter.context));
                let moment =
                    Moment { at: self.moment(), seconds_since_move, shows_other_view: self.shows_other_view };
                self.show.draw(painter, area, moment)
            }
        };
        self.playhead.draw(painter, board, self.show.mistakes());
    }

    fn mode(&self) -> Option<Mode> {
        Some(self.level().mode())
    }

    fn help(&self) -> Help {
        self.show.help()
    }

    fn point(&mut self, gesture: Gesture, target: MouseTarget, context: &mut Context) -> Option<Next> {
        let before = self.moment();
        self.playhead.seek(match (gesture, target) {
            (Gesture::Click | Gesture::Drag, MouseTarget::Moment(place)) => place,
            (Gesture::Wheel(Direction::North), _) => self.playhead.at.checked_sub(1)?,
            (Gesture::Wheel(_), _) => self.playhead.at + 1,
            _ => return None,
        });
        self.animate(before, context);
        Some(Next::Stay)
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        let before = self.moment();
        let was_playing = self.playhead.playing;
        self.playhead.advance(context.clock, context.settings());
        // The player may already have begun to look around.
        if let Some(start) = self.show.tick(context).filter(|_| before == 0 && !was_playing) {
            self.playhead.seek(start);
        }
        self.animate(before, context);
        self.go_on_with_the_demo(was_playing, context.clock.elapsed)
    }

    fn next_frame(&self, context: &Context) -> Option<Duration> {
        let is_moving = self.motion.is_some_and(|motion| motion.seconds(context).is_some());
        let until_next_demo = self.next_demo_at.map(|due| due.saturating_sub(context.clock.elapsed));
        (self.playhead.playing || is_moving).then_some(FRAME).or(until_next_demo)
    }
}
