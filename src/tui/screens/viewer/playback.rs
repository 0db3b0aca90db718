//! A game played back, with its mistakes and the best route.

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::show::{Cue, Moment, Show};
use crate::game::{Mistake, Price, Review};
use crate::modes::english::capitalised;
use crate::modes::{AnyPlaythrough, Level, Words, move_name};
use crate::session::{Game, Sitting, SolvedLevel, Source};
use crate::tui::boards::games::view_of_game;
use crate::tui::boards::layout::{BoardLayout, heading};
use crate::tui::context::Context;
use crate::tui::input::{Action, Binding, keys};
use crate::tui::screen::{Help, Next};
use crate::tui::screens::play::PlayScreen;
use crate::tui::task::Task;
use crate::tui::widgets::{Painter, Panel, Theme, bold, stars};

/// The mistakes that the panel lists at once.
const LISTED: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlaybackKind {
    Replay,
    Review,
    Solution { from: usize, proven: bool },
}

pub struct Playback {
    kind: PlaybackKind,
    solved: Arc<SolvedLevel>,
    playthrough: AnyPlaythrough,
    /// `None` while it is being worked out, and for a solution.
    review: Option<Review>,
    /// The best route, while it is shown.
    ghost: Option<AnyPlaythrough>,
    reviewing: Option<Task<Review>>,
}

impl Playback {
    pub(super) fn new(kind: PlaybackKind, solved: Arc<SolvedLevel>, playthrough: AnyPlaythrough) -> Self {
        Self { kind, solved, playthrough, review: None, ghost: None, reviewing: None }
    }

    fn is_solution(&self) -> bool {
        matches!(self.kind, PlaybackKind::Solution { .. })
    }

    /// A game that is not won can still be played on, so its better moves wait until the best route is asked for.
    fn names_better_moves(&self) -> bool {
        self.playthrough.end().is_won() || self.ghost.is_some()
    }

    /// The place just before the next mistake, going round to the first after the last.
    fn next_mistake(&self, at: usize) -> Option<usize> {
        let places = || self.mistakes().iter().map(|mistake| mistake.turn - 1);
        places().find(|&place| place > at).or_else(|| places().next())
    }

    fn toggle_ghost(&mut self) {
        self.ghost = match (&self.ghost, self.solved.verdict.plan()) {
            (None, Some(plan)) => Some(self.solved.level.puzzle.start().continued(0, &plan.moves)),
            _ => None,
        };
    }

    /// In the game that opened the viewer, or else in a new one.
    fn play_on(&self, turn: usize) -> Next {
        let (solved, playthrough) = (self.solved.clone(), self.playthrough.clone());
        Next::BackAnd(Box::new(move |below, context| {
            if let Some(play) = below.as_a_mut::<PlayScreen>() {
                play.take_over(&playthrough, turn, context);
                return Next::Stay;
            }
            let source = Source::Level(solved.level.clone());
            let mut game = Game::new(solved);
            game.take_over(&playthrough, turn);
            Next::show(PlayScreen::new(Sitting::new(game, source)).despite_no_win())
        }))
    }
}

impl Show for Playback {
    fn level(&self) -> &Level {
        &self.solved.level
    }

    fn last(&self) -> usize {
        self.playthrough.turns()
    }

    fn help(&self) -> Help {
        Help::new("Replays", include_str!("../../../../assets/help/replays.txt"))
    }

    fn leaves_help_to_the_game(&self) -> bool {
        self.kind == PlaybackKind::Review && !self.playthrough.end().is_won()
    }

    fn bindings(&self, at: usize) -> Vec<Binding> {
        let mut bindings = Vec::new();
        if !self.mistakes().is_empty() {
            bindings.push(keys::SWITCH.to("next mistake"));
        }
        if !self.playthrough.standing(at).is_over() {
            bindings.push(keys::CHOOSE.to("play on"));
        }
        if let Some(plan) = self.solved.verdict.plan()
            && !self.is_solution()
        {
            bindings.push(keys::GHOST.to(match plan.proven {
                _ if self.leaves_help_to_the_game() => "solution",
                true => "best route",
                false => "best found",
            }));
        }
        bindings
    }

    fn act(&mut self, action: Action, at: usize) -> Cue {
        match action {
            Action::Ghost if self.leaves_help_to_the_game() => Cue::Go(Next::back_and_do(Action::Solution)),
            Action::Ghost => {
                self.toggle_ghost();
                Cue::Go(Next::Stay)
            }
            Action::Switch => Cue::Seek(self.next_mistake(at).unwrap_or(at)),
            _ => Cue::Go(self.play_on(at)),
        }
    }

    fn draw(&self, painter: &mut Painter<'_>, area: Rect, moment: Moment) -> Rect {
        let Moment { at, seconds_since_move, shows_other_view } = moment;
        let theme = painter.theme;
        let mistake = self.mistakes().iter().find(|mistake| mistake.turn == at + 1);

        let mut view = view_of_game(&self.playthrough, at);
        let better = mistake.filter(|_| self.names_better_moves()).map(|mistake| mistake.better);
        view.scene = view.scene.with_hint(better);
        if let Some(ghost) = &self.ghost {
            view.scene = view.scene.with_ghost(ghost, at);
        }
        view.scene.has_rulers = true;
        view.scene.seconds_since_move = seconds_since_move;
        let layout = BoardLayout::new(area, &view, theme);
        let mut panels = vec![summary(self, at, theme)];
        panels.extend(view.panels(&self.solved, layout.room(), theme).into_iter().map(Panel::dispensable));
        panels.push(view.legend(layout.room(), shows_other_view, theme));
        let foot = layout.draw_panels_and_keys(painter, panels);
        layout.draw_board(painter, &heading(&self.solved.level), &view, shows_other_view);

        let words = self.solved.level.mode().words();
        let standing = self.playthrough.standing(at);
        if let Some(&mistake) = mistake {
            let key = painter.context.keymap.label(Action::Ghost);
            painter.caption(foot, &mistake_caption(self, mistake, &key), bold(theme.bad));
        } else if let Some(outcome) = standing.outcome {
            painter.caption(
                foot,
                &words.ending(outcome, standing.tally()),
                bold(view.scene.player_colour(theme)),
            );
        } else if let Some(&next) = self.playthrough.moves().get(at) {
            let next = format!("{} {}: {}", words.turn(), at + 1, move_name(next));
            painter.caption(
                foot,
                &format!("Next is {next}. Playing on from here sets no record."),
                theme.ink,
            );
        } else {
            painter.caption(foot, "The moves end here, with the game unfinished.", theme.ink);
        }
        layout.board
    }

    /// A review opens on its first mistake.
    fn tick(&mut self, context: &mut Context) -> Option<usize> {
        if self.review.is_none() && self.reviewing.is_none() && !self.is_solution() {
            let playthrough = self.playthrough.clone();
            let is_proven = self.solved.verdict.is_proven();
            let review =
                move |cancel: &_| if is_proven { playthrough.review(cancel) } else { Review::Unproven };
            self.reviewing = Some(context.spawn(review));
        }
        self.review = Some(Task::finish(&mut self.reviewing)?);
        let start = self.mistakes().first().map_or(self.last(), |first| first.turn - 1);
        (self.kind == PlaybackKind::Review).then_some(start)
    }

    fn mistakes(&self) -> &[Mistake] {
        match &self.review {
            Some(Review::Priced { mistakes, .. }) => mistakes,
            Some(Review::Unproven) | None => &[],
        }
    }

    fn playthrough(&self) -> Option<&AnyPlaythrough> {
        Some(&self.playthrough)
    }
}

/// `key` shows the best route.
fn mistake_caption(game: &Playback, mistake: Mistake, key: &str) -> String {
    let words = game.solved.level.mode().words();
    if game.names_better_moves() {
        words.correction(mistake)
    } else if game.leaves_help_to_the_game() {
        format!("{}. {key} shows the solution, as help.", words.cost_of(mistake))
    } else {
        format!("{}. {key} shows the better move.", words.cost_of(mistake))
    }
}

fn summary<'a>(game: &Playback, at: usize, theme: &'a Theme) -> Panel<'a> {
    let words = game.solved.level.mode().words();
    let title = match game.kind {
        PlaybackKind::Replay => "Replay",
        PlaybackKind::Review => "Review",
        PlaybackKind::Solution { from, proven } => return solution_summary(from, proven, words, theme),
    };
    let mut panel = Panel::new(title, theme);
    let end = game.playthrough.end();
    let ending = end.outcome.map_or("Unfinished", |outcome| words.outcome(outcome));
    panel.spread(vec![Span::styled(ending, bold(theme.ink))], vec![stars(game.solved.stars(end), theme)]);
    match &game.review {
        None => panel.text("Finding mistakes…", theme.dim),
        Some(Review::Unproven) => panel.text("This level is too large to price moves.", theme.dim),
        Some(Review::Priced { .. }) if game.solved.best().is_none() => {
            panel.text("There was no win.", theme.dim)
        }
        Some(Review::Priced { mistakes, .. }) if mistakes.is_empty() => {
            panel.text("No mistakes.", theme.good)
        }
        Some(Review::Priced { mistakes, complete }) => {
            list_mistakes(&mut panel, mistakes, at, words, theme);
            if mistakes.len() > LISTED {
                let over = if *complete { "" } else { "Over " };
                panel.text(&format!("{over}{} in all", mistakes.len()), theme.dim);
            }
        }
    }
    panel
}

fn solution_summary<'a>(from: usize, proven: bool, words: &dyn Words, theme: &'a Theme) -> Panel<'a> {
    let mut panel = Panel::new(if proven { "Solution" } else { "Suggestion" }, theme);
    match from {
        0 => panel.text("From the start.", theme.dim),
        _ => panel.text(&format!("From {} {} on.", words.turn(), from + 1), theme.dim),
    }
    panel
}

/// Those round the playhead.
fn list_mistakes(panel: &mut Panel<'_>, mistakes: &[Mistake], at: usize, words: &dyn Words, theme: &Theme) {
    let next = mistakes.partition_point(|mistake| mistake.turn <= at);
    let first = next.saturating_sub(1).min(mistakes.len().saturating_sub(LISTED));
    for mistake in mistakes.iter().skip(first).take(LISTED) {
        let price = match mistake.price {
            Price::Game { .. } => "lost it".to_owned(),
            Price::Score(lost) => format!("-{lost}"),
            Price::Moves(lost) => format!("+{}", words.turns(lost as usize)),
        };
        let cursor = if mistake.turn == at + 1 { '▸' } else { '×' };
        panel.fact(&format!("{cursor} {} {}", capitalised(words.turn()), mistake.turn), price, theme.bad);
    }
}
