//! A game being played, and its result.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::table::{Table, game_heading};
use crate::app::play::{Play, Tone};
use crate::game::Tally;
use crate::modes::Outcome;
use crate::session::SolvedLevel;
use crate::ui::modes::view_of_game;
use crate::ui::painter::{Painter, fit, padded, stars};
use crate::ui::panel::Panel;
use crate::ui::theme::{Theme, bold};

pub fn draw(painter: &mut Painter<'_>, area: Rect, play: &Play) {
    let (theme, profile) = (painter.theme, painter.app.profile());
    let (solved, line, turn) = (&*play.solved, play.history.playthrough(), play.history.turn());
    let mut view = view_of_game(line, turn);
    view.scene = view.scene.with_hint(play.hint);
    if theme.marks_danger {
        view.scene = view.scene.with_dangers(line, turn);
    }
    view.scene.animation = play.beat.and_then(|beat| beat.progress(profile.settings, painter.app.clock()));
    let table = Table::new(area, &view);
    table.draw_board(painter, &game_heading(solved), &view, play.overview);

    let mut panels = view.board.panels(solved, theme);
    if let Some(outcome) = play.history.standing().outcome {
        panels[0] = result(play, outcome, theme);
    } else {
        if play.history.run().assisted {
            panels[0].fact("Assisted", "no record", theme.ghost);
        } else if let Some(record) = profile.records.level(&solved.fingerprint).and_then(|level| level.record)
        {
            let is_scored = solved.best().is_some_and(|best| best.score > 0);
            let value = if is_scored { record.score } else { record.steps };
            let shown =
                vec![stars(record.stars, theme), Span::styled(format!(" {value:>4}"), bold(theme.ink))];
            panels[0].spread(vec![Span::styled("Record", theme.dim)], shown);
        }
        panels.push(view.legend(play.overview, theme));
    }
    let foot = padded(table.draw_rest(painter, &panels));
    painter.lines(foot, &message(play, foot, theme));
}

fn message(play: &Play, Rect { width, height, .. }: Rect, theme: &Theme) -> Vec<Line<'static>> {
    let said = play.message.as_ref().map(|(tone, text)| {
        let style = match tone {
            Tone::Plain => theme.ink.into(),
            Tone::Good => bold(theme.good),
            Tone::Bad => bold(theme.bad),
            Tone::Advice => bold(theme.gold),
        };
        Line::styled(fit(text, width), style)
    });
    let Some(code) = &play.code else {
        return vec![said.unwrap_or_else(|| Line::styled(fit(&play.tip(), width), theme.ink))];
    };
    // A long share code needs the row more than a summary does.
    let (mode, state) = (play.solved.level.mode(), play.history.standing());
    let summary = state.outcome.filter(|_| state.is_won() && code.len() + 7 <= width.into());
    let said =
        said.or(summary.map(|won| Line::styled(mode.words().ending(won, state.tally()), bold(theme.good))));
    let (label, colour) =
        if play.solved.level.id.is_some() { ("Share ", theme.ink) } else { ("Replay ", theme.dim) };
    let (rows, room) = (height.saturating_sub(said.is_some().into()), width - label.len() as u16);
    let mut code = fit(code, room * rows);
    if code.ends_with('…') {
        let note = " (printed whole on exit)";
        code = fit(&code, (room * rows).saturating_sub(note.len() as u16)) + note;
    }
    let letters: Vec<char> = code.chars().collect();
    let parts = letters.chunks(room.into()).zip([label].into_iter().chain(std::iter::repeat(""))).map(
        |(part, start)| {
            let start = Span::styled(format!("{start:0$}", label.len()), theme.dim);
            Line::from(vec![start, Span::styled(String::from_iter(part), colour)])
        },
    );
    said.into_iter().chain(parts).collect()
}

fn result<'a>(play: &Play, outcome: Outcome, theme: &'a Theme) -> Panel<'a> {
    let (solved, state, mode) = (&*play.solved, play.history.standing(), play.solved.level.mode());
    let (mut panel, earned) = (Panel::new("Result", theme), solved.stars(state));
    let colour = if state.is_won() { theme.good } else { theme.bad };
    panel.line(Span::styled(format!("{:^22}", mode.words().outcome(outcome)), theme.chip(colour)));
    let spaced: Vec<String> = stars(earned, theme).content.chars().map(String::from).collect();
    panel.line(Line::styled(spaced.join("  "), stars(earned, theme).style.bold()).centered());

    let tally = |tally: Tally| mode.words().short_result(tally);
    panel.fact("You", tally(state.tally()), theme.player);
    if let Some(robot) = solved.robot {
        panel.fact("Robot", mode.words().score(robot).unwrap_or_default(), theme.ghost);
    }
    if let Some(best) = solved.best() {
        let label = if solved.verdict.is_proven() && best.score == 0 { "Par" } else { solved.best_label() };
        panel.fact(label, tally(best), theme.good);
    }
    panel.line("");
    panel.text(verdict(solved, earned), theme.ink);
    if play.history.run().assisted {
        panel.text("Assisted: no record.", theme.ghost);
    } else if play.is_record {
        panel.text("A new record!", bold(theme.gold));
    }
    panel
}

fn verdict(solved: &SolvedLevel, stars: u8) -> &'static str {
    match stars {
        0 if solved.best().is_none() => "R starts again.",
        0 => "Enter rewinds to your last chance to win.",
        3 if solved.verdict.is_proven() => "Perfect play!",
        3 => "No better is known!",
        _ if solved.verdict.is_proven() => "V shows where you could do better.",
        _ => "O shows the best found.",
    }
}
