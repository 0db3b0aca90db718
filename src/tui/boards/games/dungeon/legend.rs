//! The dungeon's legend, and the editor's brushes.

use ratatui::text::Span;

use super::caves::{self, CaveDrawing, FOOTPRINT};
use super::passages::split_where_he_turns_back;
use crate::maze::{Cell, Direction};
use crate::modes::dungeon::{Bridge, Mark, Passage, ThiefStep, Tool, pieces};
use crate::tui::boards::LegendEntry;
use crate::tui::boards::games::markers::{help_entries, is_covered, player_entry};
use crate::tui::widgets::theme::{Theme, bold};

/// A look and its name, if the board has any such thing.
type Sighting = (Option<Span<'static>>, &'static str);

pub(super) fn legend(drawing: &CaveDrawing<'_>, thief_steps: &[ThiefStep]) -> Vec<LegendEntry> {
    let CaveDrawing { scene, theme, .. } = *drawing;
    let sightings = in_caves(drawing)
        .into_iter()
        .chain(of_thief(drawing, thief_steps))
        .chain(in_passages(drawing, thief_steps));
    let mut entries = vec![player_entry(scene, theme)];
    entries.extend(sightings.filter_map(|(look, name)| Some(LegendEntry::new(look?, name))));
    entries.extend(help_entries(scene, theme));
    entries
}

fn in_caves(drawing: &CaveDrawing<'_>) -> [Sighting; 6] {
    let CaveDrawing { dungeon, position, lit, scene, layout, theme } = *drawing;
    let course = dungeon.course();
    let thief = position.state.thief.map(|thief| thief.cell());
    let in_view = |&cell: &Cell| !is_covered(cell, scene) && Some(cell) != thief;
    let cells: Vec<Cell> = layout.visible_cells().filter(in_view).collect();
    let first = |look: &dyn Fn(Cell) -> Option<Span<'static>>| cells.iter().copied().find_map(look);

    let worth = |cell| dungeon.treasure_left(position, cell);
    let is_labelled = |cell| course.is_goal(cell) || cell == course.start;
    let gems = |cell| (worth(cell) > 0 && !is_labelled(cell)).then(|| caves::gems(worth(cell), theme));
    let oil = |cell| position.state.oil_at(dungeon, cell).map(|oil| caves::flask(oil, theme));
    let prize = |cell| gems(cell).or_else(|| oil(cell));
    let is_empty = |cell| course.maze.passage_count(cell) > 0 && !is_labelled(cell) && prize(cell).is_none();
    let step = || Span::styled(" • ", caves::step(false, theme).style);
    [
        (first(&|cell| course.is_goal(cell).then(|| caves::goal(worth(cell), theme))), pieces::END.label),
        (first(&|cell| gems(cell).filter(|_| lit.contains(cell))), pieces::GEMS.label),
        (first(&|cell| (is_empty(cell) && !scene.ghost_path.contains(cell)).then(step)), "A step"),
        (first(&|cell| oil(cell).filter(|_| lit.contains(cell))), pieces::OIL.label),
        (first(&|cell| (cell == course.start).then(|| caves::start(theme))), pieces::START.label),
        (
            first(&|cell| prize(cell).filter(|_| !lit.contains(cell)).map(|it| caves::too_far(&it, theme))),
            "Too far",
        ),
    ]
}

fn of_thief(drawing: &CaveDrawing<'_>, steps: &[ThiefStep]) -> [Sighting; 3] {
    let theme = drawing.theme;
    let (outward, later) = split_where_he_turns_back(steps);
    let is_dotted = |step: &&ThiefStep| !takes_passage(outward, step.from, step.way);
    let first_dotted = later.iter().find(is_dotted);
    let dots = |step: &ThiefStep| if step.way.is_vertical() { " ┆ " } else { "┄┄┄" };
    [
        (drawing.position.state.thief.map(|_| caves::thief_look(theme)), pieces::THIEF.label),
        (outward.first().map(|_| Span::styled("─→─", theme.bad)), "His way"),
        (first_dotted.map(|step| Span::styled(dots(step), theme.bad)), "Later"),
    ]
}

fn in_passages(drawing: &CaveDrawing<'_>, thief_steps: &[ThiefStep]) -> [Sighting; 4] {
    let CaveDrawing { dungeon, position, theme, .. } = *drawing;
    let (fallen, standing): (Vec<Bridge>, Vec<Bridge>) = dungeon
        .pieces()
        .bridges
        .iter()
        .partition(|bridge| position.state.has_fallen(dungeon, bridge.from, bridge.way));
    let mut planks: Vec<char> = standing.iter().map(|bridge| caves::bridge(bridge.way, theme).0).collect();
    planks.sort_unstable();
    planks.dedup();
    let bridges = match planks[..] {
        [] => None,
        [only] => Some(only.to_string().repeat(3)),
        [one, other, ..] => Some(format!("{one} {other}")),
    };
    let wraps = [Direction::East, Direction::South].into_iter().any(|way| dungeon.course().maze.wraps(way));
    [
        (bridges.map(|look| Span::styled(look, bold(theme.ice))), pieces::BRIDGE.label),
        (fallen.first().map(|_| Span::styled(" × ", bold(theme.bad))), "Fallen"),
        (wraps.then(|| Span::styled(" →a", bold(theme.accent))), pieces::WRAP.label),
        (
            shows_footprints(drawing, thief_steps)
                .then(|| Span::styled(format!("{FOOTPRINT}•{FOOTPRINT}"), theme.player)),
            "Trail",
        ),
    ]
}

/// A bridge or the thief's way hides them.
fn shows_footprints(drawing: &CaveDrawing<'_>, thief_steps: &[ThiefStep]) -> bool {
    let CaveDrawing { dungeon, scene, layout, .. } = *drawing;
    layout.visible_cells().any(|cell| {
        let mut walked =
            Direction::ALL.into_iter().filter(|way| scene.path.directions(cell) & way.bit() != 0);
        walked.any(|way| !dungeon.is_bridge(cell, way) && !takes_passage(thief_steps, cell, way))
    })
}

/// In either direction.
fn takes_passage(steps: &[ThiefStep], cell: Cell, way: Direction) -> bool {
    steps
        .iter()
        .any(|step| (step.from, step.way) == (cell, way) || (step.to, step.way.opposite()) == (cell, way))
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
