//! The viewer's keys.

use std::sync::Arc;
use std::time::Duration;

use super::game_playback::GamePlayback;
use super::playhead::Playhead;
use crate::app::context::{Context, FRAME};
use crate::app::input::keys::{self, Action, Binding};
use crate::app::input::mouse::{Gesture, MouseTarget};
use crate::app::navigation::destination::PlaybackKind;
use crate::app::navigation::loading::ScreenRequest;
use crate::app::navigation::next::{Next, Placement};
use crate::app::navigation::viewing::{CarvedDemo, Demo, Searches};
use crate::app::screens::controller::{Controller, cycled, scrolled_cursor};
use crate::app::screens::move_animation::MoveAnimation;
use crate::maze::route::Finder;
use crate::maze::{Carving, Direction};
use crate::modes::coin::ROBOT_MAZES;
use crate::modes::{AnyPlaythrough, Level, Mode};
use crate::session::SolvedLevel;

/// Page Up and Page Down cross the timeline in this many presses.
const LEAPS: usize = 10;
/// How long a demo that loops rests on its solution.
const REST: Duration = Duration::from_secs(2);

pub enum Playback {
    Game(Box<GamePlayback>),
    Searches(Box<Searches>),
}

impl Playback {
    /// The last place on its timeline.
    fn last(&self) -> usize {
        match self {
            Self::Game(game) => game.playthrough.turns(),
            Self::Searches(searches) => searches.trace().moments().len() - 1,
        }
    }
}

pub struct Viewer {
    pub playback: Playback,
    pub playhead: Playhead,
    /// Whether the player has switched from the usual view, which for a large search is the overview.
    pub shows_other_view: bool,
    pub animation: Option<MoveAnimation>,
    /// Its carving comes first on the timeline.
    carved_demo: Option<CarvedDemo>,
    /// When a demo that loops goes on to its next level.
    next_demo_at: Option<Duration>,
}

impl Viewer {
    pub(in crate::app) fn of_game(
        kind: PlaybackKind,
        solved: Arc<SolvedLevel>,
        playthrough: AnyPlaythrough,
    ) -> Self {
        let playback = Playback::Game(Box::new(GamePlayback::new(kind, solved, playthrough)));
        match kind {
            PlaybackKind::Replay => Self::new(playback, 0, true),
            PlaybackKind::Review => Self::new(playback, 0, false),
            PlaybackKind::Solution { from, .. } => Self::new(playback, from, true),
        }
    }

    pub(in crate::app) fn of_searches(searches: Box<Searches>) -> Self {
        Self::new(Playback::Searches(searches), 0, true)
    }

    fn new(playback: Playback, at: usize, playing: bool) -> Self {
        let playhead = Playhead::new(playback.last(), at, playing);
        Self {
            playback,
            playhead,
            shows_other_view: false,
            animation: None,
            carved_demo: None,
            next_demo_at: None,
        }
    }

    pub(in crate::app) fn in_a_demo(mut self, carved_demo: CarvedDemo) -> Self {
        self.playhead.parts += u8::from(carved_demo.carving.is_some());
        self.carved_demo = Some(carved_demo);
        self.playhead.restart(0, self.carving_length() + self.playback.last());
        self
    }

    pub(in crate::app) fn paused(mut self) -> Self {
        self.playhead.playing = false;
        self
    }

    fn carving(&self) -> Option<&Carving> {
        self.carved_demo.as_ref()?.carving.as_ref()
    }

    /// The places that it takes on the timeline, from before its first step to after its last.
    fn carving_length(&self) -> usize {
        self.carving().map_or(0, |carving| carving.steps().len() + 1)
    }

    pub fn carving_on_screen(&self) -> Option<&Carving> {
        self.carving().filter(|_| self.playhead.at < self.carving_length())
    }

    /// The playhead's place in the game or the search.
    pub fn moment(&self) -> usize {
        self.playhead.at.saturating_sub(self.carving_length())
    }

    /// With the solver that is on screen now.
    fn next_demo(&self) -> Option<Demo> {
        let demo = self.carved_demo.as_ref().map(|carved_demo| carved_demo.demo).filter(|demo| demo.loops)?;
        let finder =
            if let Playback::Searches(searches) = &self.playback { Some(searches.finder) } else { None };
        Some(Demo { finder, ..demo.next() })
    }

    /// A demo goes on only if it has played to its end, and the player has left it there.
    fn go_on_with_the_demo(&mut self, was_playing: bool, now: Duration) -> Next {
        let Some(demo) = self.next_demo() else { return Next::Stay };
        if self.playhead.at < self.playhead.last {
            self.next_demo_at = None;
        } else if was_playing {
            self.next_demo_at = Some(now + REST);
        }
        match self.next_demo_at.take_if(|due| *due <= now) {
            Some(_) => Next::Open(ScreenRequest::Demo(demo), Placement::Instead),
            None => Next::Stay,
        }
    }

    pub fn level(&self) -> &Level {
        match &self.playback {
            Playback::Game(game) => &game.solved.level,
            Playback::Searches(searches) => &searches.level,
        }
    }

    /// Only a single step forward from `before` is animated.
    fn animate(&mut self, before: usize, context: &Context) {
        let at = self.moment();
        match &self.playback {
            _ if at == before => {}
            Playback::Game(game) if at == before + 1 => {
                self.animation = MoveAnimation::start(&game.playthrough, at, context.clock);
            }
            _ => self.animation = None,
        }
    }
}

impl Controller for Viewer {
    fn mode(&self) -> Option<Mode> {
        Some(self.level().mode())
    }

    fn bindings(&self) -> Vec<Binding> {
        let play = keys::PLAY_PAUSE.to(if self.playhead.playing { "pause" } else { "play" });
        let mut bindings = vec![play, keys::LEFT_RIGHT, keys::JUMP.in_bar(false), keys::LEAP.in_bar(false)];
        bindings.extend(match &self.playback {
            Playback::Game(game) => game.bindings(self.moment()),
            Playback::Searches(searches) => search_bindings(searches),
        });
        bindings.extend([
            keys::SPEED,
            keys::OVERVIEW.to("zoom").in_bar(false),
            keys::EDIT_A_COPY,
            keys::MORE_BY_ARROWS,
            keys::HELP.in_bar(false),
            keys::BACK,
            keys::QUIT,
        ]);
        bindings
    }

    fn begin(&mut self, context: &mut Context) {
        if let Playback::Game(game) = &mut self.playback {
            game.start_review(context);
        }
        self.playhead.advance(context.clock, context.settings());
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        let before = self.moment();
        let was_playing = self.playhead.playing;
        self.playhead.advance(context.clock, context.settings());
        let is_untouched = before == 0 && !self.playhead.playing;
        if let Playback::Game(game) = &mut self.playback {
            let has_new_review = game.receive_review();
            // A review opens on its first mistake, unless the player has already begun to look around.
            if has_new_review && game.kind == PlaybackKind::Review && is_untouched {
                self.playhead
                    .seek(game.mistakes().first().map_or(self.playhead.last, |first| first.turn - 1));
            }
        }
        self.animate(before, context);
        self.go_on_with_the_demo(was_playing, context.clock.elapsed)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let Playhead { at, last, .. } = self.playhead;
        let moment = self.moment();
        match (action, &mut self.playback) {
            (Action::PlayPause, _) => self.playhead.toggle(),
            (Action::Go(direction), _) if direction.is_vertical() => return Next::ShowActions,
            (Action::Go(Direction::East), _) => self.playhead.seek(at + 1),
            (Action::Go(_), _) => self.playhead.seek(at.saturating_sub(1)),
            (Action::First, _) => self.playhead.seek(0),
            (Action::Last, _) => self.playhead.seek(last),
            (Action::LeapForward, _) => self.playhead.seek(at + last.div_ceil(LEAPS)),
            (Action::LeapBack, _) => self.playhead.seek(at.saturating_sub(last.div_ceil(LEAPS))),
            (Action::Faster, _) => self.playhead.change_speed(1),
            (Action::Slower, _) => self.playhead.change_speed(-1),
            (Action::Overview, _) => self.shows_other_view = !self.shows_other_view,
            (Action::Edit, _) => return Next::open(ScreenRequest::EditCopy(self.level().clone())),
            (Action::Ghost, Playback::Game(game)) if game.leaves_help_to_the_game() => {
                return Next::BackAndDo(Action::Solution);
            }
            (Action::Ghost, Playback::Game(game)) => game.toggle_ghost(),
            (Action::Switch, Playback::Game(game)) => self.playhead.seek(game.next_mistake(at).unwrap_or(at)),
            (Action::Switch, Playback::Searches(searches)) => {
                searches.finder = cycled(&Finder::ALL, &searches.finder, Direction::East);
                self.playhead.restart(self.carving_length(), self.carving_length() + self.playback.last());
            }
            (Action::Choose, Playback::Game(game)) => {
                return Next::PlayFrom(game.solved.clone(), game.playthrough.clone(), moment);
            }
            (Action::Choose, Playback::Searches(searches)) => return after_searches(searches, context),
            _ => {}
        }
        self.animate(moment, context);
        Next::Stay
    }

    fn point(&mut self, gesture: Gesture, target: MouseTarget, context: &mut Context) -> Option<Next> {
        let Playhead { at, last, .. } = self.playhead;
        let place = match (gesture, target) {
            (Gesture::Click | Gesture::Drag, MouseTarget::Moment(moment)) => moment,
            _ => scrolled_cursor(at, last + 1, gesture)?,
        };
        let before = self.moment();
        self.playhead.seek(place);
        self.animate(before, context);
        Some(Next::Stay)
    }

    fn next_frame(&self, context: &Context) -> Option<Duration> {
        let progress =
            self.animation.and_then(|animation| animation.progress(context.settings(), context.clock));
        let until_next_demo = self.next_demo_at.map(|due| due.saturating_sub(context.clock.elapsed));
        (self.playhead.playing || progress.is_some()).then_some(FRAME).or(until_next_demo)
    }
}

fn search_bindings(searches: &Searches) -> Vec<Binding> {
    let enter = match searches.robot_maze {
        Some(ROBOT_MAZES) => "finish",
        Some(_) => "next maze",
        None => "play it",
    };
    vec![keys::SWITCH.to("next solver"), keys::CHOOSE.to(enter)]
}

fn after_searches(searches: &Searches, context: &mut Context) -> Next {
    let request = match searches.robot_maze {
        Some(ROBOT_MAZES) => return Next::Back,
        Some(number) => ScreenRequest::RobotMaze {
            grid: searches.level.puzzle.course().grid(),
            number: number + 1,
            seed: context.player.seed_for_a_level(),
        },
        None => ScreenRequest::Play(searches.level.clone(), None),
    };
    Next::Open(request, Placement::Instead)
}
