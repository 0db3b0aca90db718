//! A game played back, with its mistakes.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::board_layout::{BoardLayout, game_heading};
use crate::app::PlaybackKind;
use crate::app::keys::Action;
use crate::app::screens::viewer::{GamePlayback, Viewer};
use crate::game::{Mistake, Price, Review};
use crate::modes::english::capitalised;
use crate::modes::{Words, move_name};
use crate::ui::modes::view_of_game;
use crate::ui::painter::Painter;
use crate::ui::panel::Panel;
use crate::ui::text::stars;
use crate::ui::theme::{Theme, bold};

/// The mistakes that the panel lists at once.
const LISTED: usize = 4;

/// Returns where the board is.
pub(super) fn draw(painter: &mut Painter<'_>, area: Rect, viewer: &Viewer, game: &GamePlayback) -> Rect {
    let theme = painter.theme;
    let settings = painter.app.profile().settings;
    let at = viewer.moment();
    let mistake = game.mistakes().iter().find(|mistake| mistake.turn == at + 1);

    let mut view = view_of_game(&game.playthrough, at);
    let better = mistake.filter(|_| game.names_better_moves()).map(|mistake| mistake.better);
    view.scene = view.scene.with_hint(better);
    if let Some(ghost) = &game.ghost {
        view.scene = view.scene.with_ghost(ghost, at);
    }
    view.scene.has_rulers = true;
    view.scene.animation = viewer.animation.and_then(|shown| shown.progress(settings, painter.app.clock()));
    let layout = BoardLayout::new(area, &view);
    layout.draw_board(painter, &game_heading(&game.solved), &view, viewer.shows_other_view);

    let mut panels = vec![summary(game, at, theme)];
    panels.extend(view.board.panels(&game.solved, theme).into_iter().map(Panel::dispensable));
    panels.push(view.legend(layout.room(), viewer.shows_other_view, theme));
    let foot = layout.draw_panels_and_keys(painter, panels);

    let words = game.solved.level.mode().words();
    let standing = game.playthrough.standing(at);
    if let Some(&mistake) = mistake {
        let key = painter.app.plain_keymap().label(Action::Ghost);
        painter.caption(foot, &mistake_caption(game, mistake, &key), bold(theme.bad));
    } else if let Some(outcome) = standing.outcome {
        painter.caption(
            foot,
            &words.ending(outcome, standing.tally()),
            bold(view.scene.player_colour(theme)),
        );
    } else if let Some(&next) = game.playthrough.moves().get(at) {
        let next = format!("{} {}: {}", words.turn(), at + 1, move_name(next));
        painter.caption(foot, &format!("Next is {next}. Playing on from here sets no record."), theme.ink);
    } else {
        painter.caption(foot, "The moves end here, with the game unfinished.", theme.ink);
    }
    layout.board
}

/// `key` shows the best route.
fn mistake_caption(game: &GamePlayback, mistake: Mistake, key: &str) -> String {
    let words = game.solved.level.mode().words();
    if game.names_better_moves() {
        words.correction(mistake)
    } else if game.leaves_help_to_the_game() {
        format!("{}. {key} shows the solution, as help.", words.cost_of(mistake))
    } else {
        format!("{}. {key} shows the better move.", words.cost_of(mistake))
    }
}

fn summary<'a>(game: &GamePlayback, at: usize, theme: &'a Theme) -> Panel<'a> {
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
