//! A small level of each game, played perfectly and over again, for the title.

use std::sync::LazyLock;
use std::time::Duration;

use ratatui::layout::Rect;

use crate::formats::read_level;
use crate::game::Cancel;
use crate::modes::{AnyPlaythrough, Mode};
use crate::session::SolvedLevel;
use crate::tui::boards::games::view_of_game;
use crate::tui::context::{Context, FRAME};
use crate::tui::widgets::hotspots::Hotspots;
use crate::tui::widgets::{Painter, Theme};

/// In the order of [`Mode::ALL`].
const LEVELS: [&str; 3] = [
    include_str!("../../../assets/title/coin.txt"),
    include_str!("../../../assets/title/dungeon.txt"),
    include_str!("../../../assets/title/dragon.txt"),
];
const SECONDS_A_TURN: f64 = 0.8;
/// How many turns' time a game rests at its end.
const REST: usize = 2;
/// So that a title which nobody watches uses no processor time.
const PLAYS_FOR: Duration = Duration::from_secs(20);

static GAMES: LazyLock<[Option<AnyPlaythrough>; 3]> = LazyLock::new(|| LEVELS.map(played_perfectly));

fn played_perfectly(text: &str) -> Option<AnyPlaythrough> {
    let solved = SolvedLevel::new(read_level(text).ok()?, &Cancel::default());
    Some(solved.level.puzzle.start().continued(0, &solved.verdict.plan()?.moves))
}

pub struct Showreel {
    /// On the program's clock.
    stops_at: Duration,
    /// How long it has stood still in all, so that it goes on from where it stopped.
    stood_for: Duration,
}

impl Showreel {
    pub fn new() -> Self {
        Self { stops_at: PLAYS_FOR, stood_for: Duration::ZERO }
    }

    pub fn play_on(&mut self, context: &Context) {
        let now = context.clock.elapsed;
        self.stood_for += now.saturating_sub(self.stops_at);
        self.stops_at = now + PLAYS_FOR;
    }

    fn is_playing(&self, context: &Context) -> bool {
        context.clock.elapsed < self.stops_at && !context.settings().reduced_motion
    }

    pub fn next_frame(&self, context: &Context) -> Option<Duration> {
        self.is_playing(context).then_some(FRAME)
    }

    pub fn draw(&self, mode: Mode, painter: &mut Painter<'_>, area: Rect) {
        let Some(game) = &GAMES[mode as usize] else { return };
        let context = painter.context;
        let played = context.clock.elapsed.min(self.stops_at) - self.stood_for;
        let turns =
            if context.settings().reduced_motion { 0.0 } else { played.as_secs_f64() / SECONDS_A_TURN };
        let turn = turns as usize % (game.turns() + 1 + REST);
        let mut view = view_of_game(game, turn.min(game.turns()));
        if (1..=game.turns()).contains(&turn) && self.is_playing(context) {
            view.scene.seconds_since_move = Some(turns.fract() * SECONDS_A_TURN);
        }
        let theme = &Theme::new(context.settings(), painter.theme.forced, Some(mode));
        view.draw_whole(
            &mut Painter { buffer: painter.buffer, theme, hotspots: Hotspots::default(), ..*painter },
            area,
        );
    }
}
