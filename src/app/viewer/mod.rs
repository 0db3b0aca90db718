//! The one viewer, for replays, reviews, solutions and searches.

mod playhead;
mod reel;

pub use playhead::Playhead;
pub use reel::{GameKind, GameReel, Reel, SearchReel, Series};

use std::sync::Arc;
use std::time::Duration;

use super::context::{Context, FRAME, Next};
use super::keys::{self, Action, Binding};
use super::page::Topic;
use super::play::Beat;
use crate::maze::Direction;
use crate::maze::route::Finder;
use crate::modes::AnyPlaythrough;
use crate::modes::Level;
use crate::session::SolvedLevel;

pub struct Viewer {
    pub reel: Reel,
    pub playhead: Playhead,
    /// Whether the player has switched from the usual view, which for a large search is the overview.
    pub other_view: bool,
    pub beat: Option<Beat>,
}

impl Viewer {
    fn new(reel: Reel, at: usize, playing: bool) -> Self {
        Self { playhead: Playhead::new(reel.last(), at, playing), reel, other_view: false, beat: None }
    }

    pub(super) fn replay(solved: Arc<SolvedLevel>, line: AnyPlaythrough) -> Self {
        Self::new(Reel::Game(GameReel::new(GameKind::Replay, solved, line)), 0, true)
    }

    pub(super) fn review(solved: Arc<SolvedLevel>, line: AnyPlaythrough) -> Self {
        Self::new(Reel::Game(GameReel::new(GameKind::Review, solved, line)), 0, false)
    }

    pub(super) fn solution(
        solved: Arc<SolvedLevel>,
        line: AnyPlaythrough,
        from: usize,
        proven: bool,
    ) -> Self {
        Self::new(Reel::Game(GameReel::new(GameKind::Solution { from, proven }, solved, line)), from, true)
    }

    pub(super) fn search(level: Level, finder: Finder, series: Option<Series>) -> Self {
        Self::new(Reel::Search(SearchReel::new(level, finder, series)), 0, true)
    }

    pub fn level(&self) -> &Level {
        match &self.reel {
            Reel::Game(game) => &game.solved.level,
            Reel::Search(search) => &search.level,
        }
    }

    pub(super) fn topic(&self) -> Topic {
        if matches!(self.reel, Reel::Game(_)) { Topic::Replays } else { Topic::Solvers }
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let play = keys::PLAY_PAUSE.to(if self.playhead.playing { "pause" } else { "play" });
        let mut bindings = vec![play, keys::LEFT_RIGHT, keys::JUMP, keys::LEAP.in_bar(false), keys::SPEED];
        bindings.extend(match &self.reel {
            Reel::Game(game) => game.bindings(self.playhead.at),
            Reel::Search(search) => search.bindings(),
        });
        bindings.extend([keys::MAP.to("zoom"), keys::HELP, keys::BACK, keys::QUIT]);
        bindings
    }

    pub(super) fn begin(&mut self, context: &mut Context) {
        if let Reel::Game(game) = &mut self.reel {
            game.begin(context);
        }
        self.playhead.advance(context.clock, context.profile.settings);
    }

    pub(super) fn tick(&mut self, context: &mut Context) {
        let before = self.playhead.at;
        self.playhead.advance(context.clock, context.profile.settings);
        if let Reel::Game(game) = &mut self.reel
            && game.take_review()
            && game.kind == GameKind::Review
            && before == 0
            && !self.playhead.playing
        {
            // A review opens on its first mistake, unless the player has already begun to look around.
            self.playhead.seek(game.mistakes().first().map_or(self.playhead.last, |first| first.turn - 1));
        }
        self.animate(before, context);
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let Playhead { at, last, .. } = self.playhead;
        match (action, &mut self.reel) {
            (Action::PlayPause, _) => self.playhead.toggle(),
            (Action::Go(Direction::East), _) => self.playhead.seek(at + 1),
            (Action::Go(_), _) => self.playhead.seek(at.saturating_sub(1)),
            (Action::First, _) => self.playhead.seek(0),
            (Action::Last, _) => self.playhead.seek(last),
            (Action::Leap { forward: true }, _) => self.playhead.seek(at + last.div_ceil(10)),
            (Action::Leap { forward: false }, _) => self.playhead.seek(at.saturating_sub(last.div_ceil(10))),
            (Action::Faster, _) => self.playhead.change_speed(1),
            (Action::Slower, _) => self.playhead.change_speed(-1),
            (Action::Map, _) => self.other_view ^= true,
            (Action::Ghost, Reel::Game(game)) => game.toggle_ghost(),
            (Action::Switch, Reel::Game(game)) => self.playhead.seek(game.next_mistake(at).unwrap_or(at)),
            (Action::Switch, Reel::Search(search)) => {
                search.finder = keys::cycled(&Finder::ALL, search.finder, Direction::East);
                self.playhead.restart(self.reel.last());
            }
            (Action::Choose, Reel::Game(game)) => return game.play_on(at),
            (Action::Choose, Reel::Search(search)) => return search.go_on(context),
            _ => {}
        }
        self.animate(at, context);
        Next::Stay
    }

    /// Only a single step forward has a beat.
    fn animate(&mut self, before: usize, context: &Context) {
        if let Reel::Game(game) = &self.reel
            && self.playhead.at != before
        {
            self.beat = Beat::of(&game.line, self.playhead.at, context.clock)
                .filter(|_| self.playhead.at == before + 1);
        }
    }

    pub(super) fn next_frame(&self, context: &Context) -> Option<Duration> {
        let beat = self.beat.and_then(|beat| beat.progress(context.profile.settings, context.clock));
        (self.playhead.playing || beat.is_some()).then_some(FRAME)
    }
}
