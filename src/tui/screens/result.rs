//! What a game's screen shows and offers once it has ended.

use std::cmp::Ordering;

use ratatui::text::{Line, Span};

use crate::modes::{Mode, Outcome, Standing};
use crate::session::daily::DailyGame;
use crate::session::{Game, Sitting, SolvedLevel, Source};
use crate::tui::context::Context;
use crate::tui::input::{Binding, keys};
use crate::tui::widgets::panel::TEXT_WIDTH;
use crate::tui::widgets::{Panel, Theme, bold, stars};

/// So many lessons teach enough of a game to begin the Descent with.
const LESSONS_BEFORE_THE_DESCENT: usize = 4;

/// No key moves the player on a result, so moves left over from a held key cannot dismiss it.
pub fn bindings(sitting: &Sitting, context: &Context) -> Vec<Binding> {
    let is_won = sitting.game.standing().is_won();
    let is_short = sitting.game.invites_another_try();
    let going_on = match sitting.next(context.records()) {
        Some(Source::Daily(_)) => "next daily",
        Some(Source::EndOfTrack(..)) => "finish",
        Some(_) => "next level",
        None if is_short => "new level",
        None => "finish",
    };
    let (enter, new_level) = match (is_won, is_short) {
        (true, true) => ("try again", keys::NEW_LEVEL.to(going_on)),
        (true, false) => (going_on, keys::NEW_LEVEL.in_bar(false)),
        (false, _) if sitting.source.is_a_ladder() => ("rewind", keys::NEW_LEVEL.to("skip")),
        (false, _) => ("rewind", keys::NEW_LEVEL.in_bar(false)),
    };
    let mut bindings = vec![keys::CHOOSE.to(enter)];
    bindings.extend(offers_the_descent(sitting, context).then_some(keys::DESCEND));
    bindings.extend([
        keys::UNDO.in_bar(!is_won),
        keys::RESTART.in_bar(!is_short),
        new_level,
        keys::REVIEW,
        keys::COPY.in_bar(is_won),
        keys::SOLUTION.in_bar(false),
        keys::REDO.in_bar(false),
        keys::OVERVIEW.in_bar(false),
        keys::EDIT_A_COPY,
    ]);
    bindings.extend((sitting.game.mode() == Mode::Coin).then_some(keys::WATCH_ROBOT));
    bindings.extend((!is_won).then_some(keys::HINT.in_bar(false)));
    bindings.extend([keys::MORE_BY_ARROWS, keys::HELP, keys::BACK.to("menu"), keys::QUIT]);
    bindings
}

/// What happened, the stars, and what is next.
pub fn panel<'a>(sitting: &Sitting, outcome: Outcome, context: &Context, theme: &'a Theme) -> Panel<'a> {
    let game = &sitting.game;
    let standing = game.standing();
    let earned = game.solved().stars(standing);

    let mut panel = Panel::new("Result", theme);
    let banner = format!("{:^1$}", game.mode().words().outcome(outcome), usize::from(TEXT_WIDTH));
    panel.line(Span::styled(banner, theme.chip(if standing.is_won() { theme.good } else { theme.bad })));
    if game.solved().is_pending {
        panel
            .text("The level is still being solved. If you leave, the game waits under Continue.", theme.ink);
        return panel;
    }
    panel.line(spaced_stars(earned, theme));
    if standing.is_won() && earned < 3 {
        add_shortfall(&mut panel, game, theme);
    }
    if let Some(robot) = game.solved().rival() {
        add_race(&mut panel, standing, robot, theme);
    }
    panel.text(&context.keymap.fill_in(comment(game.solved(), earned)), theme.ink);
    if sitting.is_a_test {
        panel.text("A test sets no record.", theme.dim);
    } else if standing.is_won() && game.is_assisted() {
        panel.text("Assisted: no record.", theme.ghost);
    } else if sitting.is_at_a_new_record() {
        panel.text("A new record!", bold(theme.gold));
    }

    if let Some(remark) = DailyGame::of(sitting).and_then(|daily| daily.remark(context.records())) {
        panel.text(remark, bold(theme.ink));
    }
    if let Some(result) = sitting.ladder_result(context.records()) {
        let style = if result.is_a_climb() { bold(theme.good) } else { theme.ink.into() };
        panel.line("");
        panel.text(&result.in_words().replace(": ", ":\n"), style);
    } else if let Some(next) = sitting.next(context.records()).filter(|_| standing.is_won()) {
        panel.line("");
        panel.text(&next_in_words(&next), bold(theme.accent));
    }
    if offers_the_descent(sitting, context) {
        panel.line("");
        panel.text(
            &context.keymap.fill_in("Ready for the Descent? {descend} takes you there."),
            bold(theme.gold),
        );
    }
    panel
}

/// After a lesson, until the player has tried it.
fn offers_the_descent(sitting: &Sitting, context: &Context) -> bool {
    let game = &sitting.game;
    let has_won_a_lesson =
        game.standing().is_won() && game.solved().campaign_id.is_some() && !sitting.is_a_test;
    let has_learnt_enough = context.records().campaign_wins(game.mode()) >= LESSONS_BEFORE_THE_DESCENT;
    has_won_a_lesson && has_learnt_enough && context.profile().descent.is_none()
}

/// Which of the player and the robot has won.
fn add_race(panel: &mut Panel<'_>, standing: Standing, robot: u32, theme: &Theme) {
    let own = standing.score;
    let (text, colour) = match own.cmp(&robot) {
        _ if !standing.is_won() => (format!("The robot wins, with {robot}."), theme.ghost),
        Ordering::Less => (format!("The robot wins, {robot} to {own}."), theme.ghost),
        Ordering::Equal => (format!("You and the robot draw, with {own}."), theme.ink),
        Ordering::Greater => (format!("You beat the robot, {own} to {robot}."), theme.good),
    };
    panel.text(&text, bold(colour));
}

/// Why a win has not earned every star.
fn add_shortfall(panel: &mut Panel<'_>, game: &Game, theme: &Theme) {
    let solved = game.solved();
    let words = game.mode().words();
    panel.fact("You", words.short_result(game.standing().tally()), theme.player);
    if let Some(best) = solved.best() {
        panel.fact(solved.verdict.best_label(), words.short_result(best), theme.good);
    }
}

fn next_in_words(next: &Source) -> String {
    match next {
        Source::Level(level) => format!("Next: {}", level.title()),
        Source::EndOfTrack(_, track) => format!("That ends the {}.", track.title().to_lowercase()),
        Source::Daily(daily) => format!("Next: the daily {}", daily.mode.title().to_lowercase()),
        Source::AfterFile(..) | Source::File(_) => "Next: on with the pack".to_owned(),
        Source::Ladder(_) | Source::Recipe(_) | Source::Saved(_) => "Next: a new level".to_owned(),
    }
}

fn spaced_stars(earned: u8, theme: &Theme) -> Line<'static> {
    let stars = stars(earned, theme);
    let each: Vec<String> = stars.content.chars().map(String::from).collect();
    Line::styled(each.join("  "), stars.style.bold()).centered()
}

/// With the names of actions in braces.
fn comment(solved: &SolvedLevel, stars: u8) -> &'static str {
    let is_proven = solved.verdict.is_proven();
    match stars {
        0 if solved.best().is_none() => "{restart} starts again.",
        0 => "{choose} rewinds to your last chance to win.",
        3 if is_proven => "Perfect play!",
        3 => "No better is known!",
        _ if is_proven => "{review} shows where you could do better.",
        _ => "{solution} shows the best found.",
    }
}
