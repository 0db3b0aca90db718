//! The viewer's keys.

use std::sync::Arc;
use std::time::Duration;

use super::game_playback::GamePlayback;
use super::playhead::Playhead;
use crate::app::clock::FRAME;
use crate::app::context::Context;
use crate::app::controller::Controller;
use crate::app::cursor::{cycled, scrolled_cursor};
use crate::app::destination::PlaybackKind;
use crate::app::keys::{self, Action, Binding};
use crate::app::mouse::{Gesture, Pointee};
use crate::app::move_animation::MoveAnimation;
use crate::app::navigation::{Next, Placement};
use crate::app::opening::Opening;
use crate::app::searches::Searches;
use crate::maze::Direction;
use crate::maze::route::Finder;
use crate::modes::coin::ROBOT_MAZES;
use crate::modes::{AnyPlaythrough, Level, Mode};
use crate::session::SolvedLevel;

/// Page Up and Page Down cross the timeline in this many presses.
const LEAPS: usize = 10;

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
        Self { playback, playhead, shows_other_view: false, animation: None }
    }

    pub fn level(&self) -> &Level {
        match &self.playback {
            Playback::Game(game) => &game.solved.level,
            Playback::Searches(searches) => &searches.level,
        }
    }

    /// Only a single step forward from `before` is animated.
    fn animate(&mut self, before: usize, context: &Context) {
        let at = self.playhead.at;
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
        let mut bindings = vec![play, keys::LEFT_RIGHT, keys::JUMP, keys::LEAP.in_bar(false), keys::SPEED];
        bindings.extend(match &self.playback {
            Playback::Game(game) => game.bindings(self.playhead.at),
            Playback::Searches(searches) => search_bindings(searches),
        });
        bindings.extend([
            keys::OVERVIEW.to("zoom"),
            keys::EDIT_A_COPY,
            keys::MORE_BY_ARROWS,
            keys::HELP,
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
        let before = self.playhead.at;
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
        Next::Stay
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let Playhead { at, last, .. } = self.playhead;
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
            (Action::Edit, _) => return Next::open(Opening::EditCopy(self.level().clone())),
            (Action::Ghost, Playback::Game(game)) => game.toggle_ghost(),
            (Action::Switch, Playback::Game(game)) => self.playhead.seek(game.next_mistake(at).unwrap_or(at)),
            (Action::Switch, Playback::Searches(searches)) => {
                searches.finder = cycled(&Finder::ALL, &searches.finder, Direction::East);
                self.playhead.restart(self.playback.last());
            }
            (Action::Choose, Playback::Game(game)) => {
                return Next::PlayFrom(game.solved.clone(), game.playthrough.clone(), at);
            }
            (Action::Choose, Playback::Searches(searches)) => return after_searches(searches, context),
            _ => {}
        }
        self.animate(at, context);
        Next::Stay
    }

    fn point(&mut self, gesture: Gesture, pointee: Pointee, context: &mut Context) -> Option<Next> {
        let Playhead { at, last, .. } = self.playhead;
        let place = match (gesture, pointee) {
            (Gesture::Click | Gesture::Drag, Pointee::Moment(moment)) => moment,
            _ => scrolled_cursor(at, last + 1, gesture)?,
        };
        self.playhead.seek(place);
        self.animate(at, context);
        Some(Next::Stay)
    }

    fn next_frame(&self, context: &Context) -> Option<Duration> {
        let progress =
            self.animation.and_then(|animation| animation.progress(context.settings(), context.clock));
        (self.playhead.playing || progress.is_some()).then_some(FRAME)
    }
}

fn search_bindings(searches: &Searches) -> Vec<Binding> {
    let enter = match searches.robot_maze {
        Some(ROBOT_MAZES) => "finish",
        Some(_) => "next maze",
        None => "play this level",
    };
    vec![keys::SWITCH.to("next solver"), keys::CHOOSE.to(enter)]
}

fn after_searches(searches: &Searches, context: &mut Context) -> Next {
    let opening = match searches.robot_maze {
        Some(ROBOT_MAZES) => return Next::Back,
        Some(number) => Opening::RobotMaze {
            grid: searches.level.puzzle.course().grid(),
            number: number + 1,
            seed: context.player.seed_for_a_level(),
        },
        None => Opening::Play(searches.level.clone(), None),
    };
    Next::Open(opening, Placement::Instead)
}
