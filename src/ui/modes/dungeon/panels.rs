//! The panels beside the dungeon.

use ratatui::style::Stylize;
use ratatui::text::Span;

use super::caves;
use crate::game::Position;
use crate::maze::{Cell, Direction};
use crate::modes::dungeon::{Dungeon, Event, Gem, Gems, Mark, Passage, Reach, State, ThiefPlan, Tool};
use crate::modes::english::count;
use crate::session::SolvedLevel;
use crate::ui::board::LegendEntry;
use crate::ui::panel::{Panel, labelled, par_spans};
use crate::ui::theme::{Theme, bold};

/// The torch, the way to End, the haul and the moves.
pub(super) fn expedition<'a>(
    dungeon: &Dungeon,
    position: Position<'_, State>,
    reach: &Reach<'_>,
    solved: &SolvedLevel,
    theme: &'a Theme,
) -> Panel<'a> {
    let State { haul, light, .. } = position.state;
    // A line of its own would push a row of the legend off a small screen.
    let rung = solved.rung.map(|rung| format!(" · Rung {rung}")).unwrap_or_default();
    let mut panel = Panel::new(format!("Expedition{rung}"), theme);
    if let Some((light, torch)) = light.zip(dungeon.torch) {
        panel.countdown("Torch", light, torch.max(light));
    }
    let steps = reach.steps_to_end().map_or("none".to_owned(), |steps| steps.to_string());
    panel.fact("Steps to End", steps, if reach.includes_end() { theme.ink } else { theme.bad });
    if let Some(best) = solved.best().filter(|best| best.score > 0) {
        let best = labelled(solved.verdict.best_label(), best.score, theme.good, theme);
        panel.spread(labelled("Haul", haul, theme.player, theme), best);
    }
    panel.spread(labelled("Moves", position.turn, theme.ink, theme), par_spans(solved, theme));
    panel
}

/// His sack, his next step and when he leaves. `None` in a dungeon that never had one.
pub(super) fn thief<'a>(
    dungeon: &Dungeon,
    state: State,
    plan: Option<&ThiefPlan>,
    theme: &'a Theme,
) -> Option<Panel<'a>> {
    dungeon.pieces().thief?;
    let mut panel = Panel::new("Thief", theme);
    let Some((thief, plan)) = state.thief.zip(plan) else {
        panel.text(
            if state.thief.is_some() { "He is still about." } else { "He is out of the game." },
            theme.dim,
        );
        return Some(panel);
    };
    let deed =
        |step: Option<Direction>| step.map_or("leaves".to_owned(), |way| format!("goes {}", way.arrow()));
    panel.spread(
        labelled("Sack", thief.sack, theme.gold, theme),
        labelled("He", deed(plan.next_way()), theme.bad, theme),
    );
    for &(players_step, step) in &plan.exceptions {
        panel.fact(&format!("If you go {}, he", players_step.arrow()), deed(step), theme.bad);
    }
    if !plan.steps.is_empty() {
        panel.fact("Leaves in", count(plan.leaves_in(), "move"), theme.bad);
    }
    Some(panel)
}

/// Where the player stands: what kind of place it is, its treasure and its passages.
pub(super) fn location<'a>(
    dungeon: &Dungeon,
    position: Position<'_, State>,
    events: &[Event],
    theme: &'a Theme,
) -> Panel<'a> {
    let state = position.state;
    let mut panel = Panel::new(location_title(dungeon, state.player), theme);
    let has_taken_gems =
        position.turn == 0 || events.iter().any(|event| matches!(event, Event::TookGems { .. }));
    if has_taken_gems && dungeon.worth(state.player) > 0 {
        panel.spread(
            vec![Span::styled("Taken here", theme.dim)],
            gem_counts(dungeon.treasure(state.player), theme),
        );
    } else {
        panel.fact("Treasure", "none", theme.dim);
    }
    let passage = |direction| passage_or_wall(dungeon, state, direction, theme);
    panel.line(vec![passage(Direction::North), passage(Direction::East)]);
    panel.line(vec![passage(Direction::South), passage(Direction::West)]);
    panel
}

/// Such as "Cave 3,4 · Start".
fn location_title(dungeon: &Dungeon, cell: Cell) -> String {
    let course = dungeon.course();
    let kind = if dungeon.is_tunnel(cell) { "Tunnel" } else { "Cave" };
    let spot = course.grid().spot(cell);
    if course.is_goal(cell) {
        format!("{kind} {spot} · End")
    } else if cell == course.start {
        format!("{kind} {spot} · Start")
    } else {
        format!("{kind} {spot}")
    }
}

fn gem_counts(gems: Gems, theme: &Theme) -> Vec<Span<'static>> {
    let mut spans = Vec::new();
    for gem in Gem::ALL {
        let count = Span::raw(gems.count(gem).to_string());
        spans.extend([Span::raw(" "), gem_symbol(gem, theme), count]);
    }
    spans
}

/// Both are padded to half of a panel's width.
fn passage_or_wall(dungeon: &Dungeon, state: State, direction: Direction, theme: &Theme) -> Span<'static> {
    match dungeon.course().maze.step(state.player, direction) {
        Some(_) if state.has_fallen(dungeon, state.player, direction) => {
            Span::styled(format!("{:11}", "× fallen"), theme.tint(theme.bad, 0.7))
        }
        Some(_) if dungeon.is_bridge(state.player, direction) => {
            Span::styled(format!("{} {:9}", direction.arrow(), "Bridge"), bold(theme.ice))
        }
        Some(_) => Span::styled(format!("{} {:9}", direction.arrow(), direction.name()), bold(theme.ink)),
        None => Span::styled(format!("{:11}", "· wall"), theme.tint(theme.dim, 0.6)),
    }
}

/// How many of each gem the player has.
pub(super) fn carrying<'a>(dungeon: &Dungeon, position: Position<'_, State>, theme: &'a Theme) -> Panel<'a> {
    let carried = dungeon.carried(position.trail);
    let mut panel = Panel::new("Carrying", theme);
    for gem in Gem::ALL {
        let name = Span::styled(format!(" {} ({})", gem.plural(), gem.worth()), theme.dim);
        let count = Span::styled(carried.count(gem).to_string(), bold(theme.ink));
        panel.spread(vec![gem_symbol(gem, theme), name], vec![count]);
    }
    panel
}

fn gem_symbol(gem: Gem, theme: &Theme) -> Span<'static> {
    match gem {
        Gem::Diamond => Span::styled("◆", theme.ice),
        Gem::Sapphire => Span::styled("●", theme.blue),
        Gem::Ruby => Span::styled("▲", theme.bad),
    }
}

/// A short screen loses the last entries, so the pieces come first.
pub(super) fn legend(dungeon: &Dungeon, position: Position<'_, State>, theme: &Theme) -> Vec<LegendEntry> {
    let worth = dungeon.course().goals().first().map_or(0, |&goal| dungeon.treasure_left(position, goal));
    let pieces = dungeon.pieces();
    let mut entries = Vec::new();
    if position.state.thief.is_some() {
        entries.push((caves::thief_look(theme), "Thief"));
        entries.push((Span::styled("→──", theme.bad), "His way"));
    }
    if !pieces.flasks.is_empty() {
        entries.push((caves::flask(5, theme), "Oil"));
    }
    if !pieces.bridges.is_empty() {
        entries.push((tool_look(Tool::Passage(Passage::Bridge), theme), "Bridge"));
    }
    entries.extend([
        (Span::styled(" @ ", theme.chip(theme.player)), "You"),
        (caves::goal(worth, theme), if worth > 0 { "End + ◆" } else { "End" }),
        (caves::gems(25, theme), "Worth"),
        (tool_look(Tool::Passage(Passage::Open), theme), "A step"),
        (Span::styled(" S ", theme.chip(theme.dim)), "Start"),
    ]);
    if dungeon.torch.is_some() {
        entries.push((Span::styled("◆25", theme.tint(theme.dim, 0.7)).crossed_out(), "Too far"));
    }
    entries.into_iter().map(|(look, name)| LegendEntry::new(look, name)).collect()
}

pub fn tool_look(tool: Tool, theme: &Theme) -> Span<'static> {
    match tool {
        Tool::Passage(Passage::Open) => Span::styled(" • ", caves::step(false, theme).style),
        Tool::Passage(Passage::Rock) => Span::styled("▒▒▒", theme.wall),
        Tool::Passage(Passage::Bridge) => {
            let (glyph, style) = caves::bridge(Direction::East, theme);
            Span::styled(glyph.to_string().repeat(3), style)
        }
        Tool::Mark(Mark::Start) => Span::styled(" @ ", theme.chip(theme.player)),
        Tool::Mark(Mark::End) => caves::goal(0, theme),
        Tool::Mark(Mark::Thief) => caves::thief_look(theme),
        Tool::Gem(gem) => caves::gems(gem.worth(), theme),
        Tool::Oil => caves::flask(5, theme),
    }
}
