//! The viewer: its timeline, and a game played back.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::search;
use super::table::{Table, game_heading};
use crate::app::viewer::{GameKind, GameReel, Playhead, Reel, Viewer};
use crate::game::{Mistake, Price, Review};
use crate::modes::english::capitalised;
use crate::modes::move_name;
use crate::ui::canvas::Point;
use crate::ui::modes::view_of_game;
use crate::ui::painter::{Painter, stars};
use crate::ui::panel::Panel;
use crate::ui::theme::{Theme, bold};

/// The mistakes that the panel lists at once.
const LISTED: usize = 4;

pub fn draw(painter: &mut Painter<'_>, area: Rect, viewer: &Viewer) {
    let table = Table::new(area, &view_of_game(&viewer.level().puzzle.start(), 0));
    let mistakes = match &viewer.reel {
        Reel::Game(game) => {
            draw_game(painter, &table, viewer, game);
            game.mistakes()
        }
        Reel::Search(reel) => {
            search::draw(painter, &table, viewer, reel);
            &[]
        }
    };
    timeline(painter, table.board, &viewer.playhead, mistakes);
}

/// It takes the place of the board's bottom border.
fn timeline(painter: &mut Painter<'_>, board: Rect, playhead: &Playhead, mistakes: &[Mistake]) {
    let (theme, Playhead { at, last, gear, playing, .. }) = (painter.theme, playhead);
    let speed = if *gear < 0 { format!("1/{}×", 1 << -gear) } else { format!("{}×", 1 << gear) };
    let count = format!(" {at:>0$}/{last} {speed:>4} ", last.to_string().len());
    let state = if *playing { "  ▸ " } else { " || " };
    let left = Point { x: i32::from(board.x) + 1, y: i32::from(board.bottom()) - 1 };
    let (bar, width) = (left.shifted(4, 0), i32::from(board.width) - 6 - count.chars().count() as i32);
    let place = |step: usize| (step as i64 * i64::from(width - 1) / (*last).max(1) as i64) as i32;

    let mut canvas = painter.canvas(board);
    canvas.write(left, state, bold(theme.accent));
    canvas.fill(bar, (width, 1), '─', theme.dim);
    canvas.fill(bar, (place(*at), 1), '━', bold(theme.accent));
    for mistake in mistakes {
        canvas.put(bar.shifted(place(mistake.turn - 1), 0), '×', bold(theme.bad));
    }
    canvas.put(bar.shifted(place(*at), 0), '●', bold(theme.ink));
    canvas.write(bar.shifted(width, 0), &count, theme.ink);
}

fn draw_game(painter: &mut Painter<'_>, table: &Table, viewer: &Viewer, game: &GameReel) {
    let (theme, at, solved) = (painter.theme, viewer.playhead.at, &*game.solved);
    let mistake = game.mistakes().iter().find(|mistake| mistake.turn == at + 1);
    let mut view = view_of_game(&game.line, at);
    view.scene = view.scene.with_hint(mistake.map(|it| it.better));
    if let Some(ghost) = &game.ghost {
        view.scene = view.scene.with_ghost(ghost, at);
    }
    view.scene.animation =
        viewer.beat.and_then(|beat| beat.progress(painter.app.profile().settings, painter.app.clock()));
    table.draw_board(painter, &game_heading(solved), &view, viewer.other_view);

    let mut panels = view.board.panels(solved, theme);
    panels.insert(0, summary(game, at, theme));
    panels.push(view.legend(viewer.other_view, theme));
    let (mode, state) = (solved.level.mode(), game.line.standing(at));
    let (text, style) = match (mistake, state.outcome, game.line.moves().get(at)) {
        (Some(mistake), ..) => (mode.words().mistake(*mistake), bold(theme.bad)),
        (_, Some(outcome), _) => {
            (mode.words().ending(outcome, state.tally()), bold(view.scene.player_colour(theme)))
        }
        (.., Some(&next)) => (
            format!(
                "Next is {} {}: {}. Playing on from here sets no record.",
                mode.words().turn(),
                at + 1,
                move_name(next)
            ),
            theme.ink.into(),
        ),
        (.., None) => ("The moves end here, with the game unfinished.".to_owned(), theme.ink.into()),
    };
    let foot = table.draw_rest(painter, &panels);
    painter.caption(foot, &text, style);
}

fn summary<'a>(game: &GameReel, at: usize, theme: &'a Theme) -> Panel<'a> {
    let (mode, end) = (game.solved.level.mode(), game.line.end());
    let title = match game.kind {
        GameKind::Replay => "Replay",
        GameKind::Review => "Review",
        GameKind::Solution { proven: true, .. } => "Solution",
        GameKind::Solution { proven: false, .. } => "Suggestion",
    };
    let mut panel = Panel::new(title, theme);
    if !matches!(game.kind, GameKind::Solution { .. }) {
        let ending = end.outcome.map_or("Unfinished", |outcome| mode.words().outcome(outcome));
        panel.spread(vec![Span::styled(ending, bold(theme.ink))], vec![stars(game.solved.stars(end), theme)]);
    }
    match (&game.review, game.kind) {
        (_, GameKind::Solution { from: 0, .. }) => panel.text("From the start.", theme.dim),
        (_, GameKind::Solution { from, .. }) => {
            panel.text(&format!("From {} {} on.", mode.words().turn(), from + 1), theme.dim)
        }
        (None, _) => panel.text("Finding mistakes…", theme.dim),
        (Some(Review::Unproven), _) => panel.text("This level is too large to price moves.", theme.dim),
        (Some(Review::Priced { .. }), _) if game.solved.best().is_none() => {
            panel.text("There was no win.", theme.dim)
        }
        (Some(Review::Priced { mistakes, .. }), _) if mistakes.is_empty() => {
            panel.text("No mistakes.", theme.good)
        }
        (Some(Review::Priced { mistakes, complete }), _) => {
            let next = mistakes.partition_point(|mistake| mistake.turn <= at);
            let first = next.saturating_sub(1).min(mistakes.len().saturating_sub(LISTED));
            for mistake in mistakes.iter().skip(first).take(LISTED) {
                let price = match mistake.price {
                    Price::Game { .. } => "lost it".to_owned(),
                    Price::Score(lost) => format!("-{lost}"),
                    Price::Moves(lost) => format!("+{}", mode.words().turns(lost as usize)),
                };
                let cursor = if mistake.turn == at + 1 { '▸' } else { '×' };
                panel.fact(
                    &format!("{cursor} {} {}", capitalised(mode.words().turn()), mistake.turn),
                    price,
                    theme.bad,
                );
            }
            if mistakes.len() > LISTED {
                panel.text(
                    &format!("{}{} in all", if *complete { "" } else { "Over " }, mistakes.len()),
                    theme.dim,
                );
            }
        }
    }
    panel
}
