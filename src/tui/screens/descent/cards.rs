//! The cards below the map: the doors, the relics on offer, or how the descent ended.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::modes::mountain::{Door, Relic};
use crate::session::descent::{Descent, KeptDescent, words};
use crate::store::{Phase, SavedFloor};
use crate::tui::input::MouseTarget;
use crate::tui::widgets::panel::labelled;
use crate::tui::widgets::{Painter, Theme, bold, padded, wrap};

struct Card {
    title: String,
    lines: Vec<Line<'static>>,
}

pub fn height(phase: Phase) -> u16 {
    if phase == Phase::Relic { 5 } else { 4 }
}

/// Side by side. Until the end each is a choice, and `cursor` is on one of them.
pub fn draw(kept: &KeptDescent, cursor: usize, painter: &mut Painter<'_>, area: Rect) {
    let theme = painter.theme;
    let descent = &kept.descent;
    let state = descent.state();
    let width = area.width / 2;
    let cards: Vec<Card> = match state.phase {
        Phase::Over => {
            let floor = state.floors.get(cursor).map(|floor| of_floor(floor, painter));
            std::iter::once(of_result(kept, theme)).chain(floor).collect()
        }
        Phase::Relic => descent.offer().into_iter().map(|relic| of_relic(relic, width - 4, theme)).collect(),
        _ => descent.next_doors().into_iter().map(|door| of_door(door, descent, theme)).collect(),
    };
    let places = Layout::horizontal(vec![Length(width); cards.len()]).flex(Flex::Center).split(area);
    for (place, (&frame, Card { title, lines })) in places.iter().zip(cards).enumerate() {
        let inside = painter.frame(frame, if state.is_over() { &title } else { "" });
        painter.lines(padded(inside), lines);
        if !state.is_over() {
            let is_chosen = place == cursor;
            let (mark, style) =
                if is_chosen { ("▸", theme.chip(theme.accent)) } else { (" ", bold(theme.accent)) };
            painter.render(padded(frame), Span::styled(format!("{mark} {}  {title} ", place + 1), style));
            painter.hotspots.add(frame, MouseTarget::Row(place));
            if is_chosen {
                painter.hotspots.focus = Some(padded(frame).as_position());
            }
        }
    }
}

fn of_door(door: Door, descent: &Descent, theme: &Theme) -> Card {
    let colour = theme.colour(&format!("{}.accent", door.mode.name()));
    let mut game = vec![
        Span::styled(door.mode.title(), bold(colour)),
        Span::styled(format!(", rung {}  ", door.rung), theme.ink),
    ];
    game.extend(labelled("Hoard", format!("+{}", descent.worth(door)), theme.gold, theme));
    let prize = labelled("Prize", words::prize(descent, door), theme.gold, theme);
    Card {
        title: format!("{} · {}", words::door_name(door), words::place(door)),
        lines: vec![game.into(), prize.into()],
    }
}

fn of_relic(relic: Relic, width: u16, theme: &Theme) -> Card {
    Card { title: relic.name().to_owned(), lines: wrap(&relic.rule(), width, theme.ink) }
}

fn of_result(kept: &KeptDescent, theme: &Theme) -> Card {
    let state = kept.descent.state();
    let hoard = Line::from(labelled("Hoard", state.hoard, theme.gold, theme));
    Card { title: words::result(state), lines: vec![hoard, Line::styled(kept.against_the_best(), theme.ink)] }
}

fn of_floor(floor: &SavedFloor, painter: &Painter<'_>) -> Card {
    let Painter { theme, context, .. } = *painter;
    let door = floor.door;
    let how = match floor {
        SavedFloor { is_cleared: false, .. } => "not cleared",
        SavedFloor { help, .. } if help.is_flawed => "cleared",
        _ => "flawless",
    };
    let lines = vec![
        Line::styled(format!("{}, rung {}: {how}", door.mode.title(), door.rung), theme.ink),
        Line::styled(
            context.keymap.fill_in("{review} watch  {solution} solution  {restart} practise"),
            theme.accent,
        ),
    ];
    Card { title: format!("Floor {} · {}", door.floor, words::place(door)), lines }
}
