//! The one place that decides which lines of a file are its grid, and in what form.
//!
//! Prose may stand above a grid but not below it, so the grid is the last stretch of rows before the
//! settings. Each form finds its own such stretch, and the one that explains the most characters wins.

use std::ops::Range;

use super::ReadError;
use super::form::{Form, TILE_WALLS};
use super::lines::{Kind, Line};

pub(super) struct Layout<'a> {
    pub form: Form,
    pub above: &'a [Line<'a>],
    pub rows: &'a [Line<'a>],
    pub below: &'a [Line<'a>],
}

impl<'a> Layout<'a> {
    fn new(form: Form, lines: &'a [Line<'a>], rows: Range<usize>) -> Self {
        Self { form, above: &lines[..rows.start], below: &lines[rows.end..], rows: &lines[rows] }
    }

    pub fn size_line(&self) -> Option<&Line<'a>> {
        self.above.iter().rev().find(|line| line.is_size_line())
    }
}

pub(super) fn recognise<'a>(lines: &'a [Line<'a>], wall: Option<char>) -> Result<Layout<'a>, ReadError> {
    if lines.iter().all(|line| line.kind == Kind::Blank) {
        return Err(ReadError::new("it is empty"));
    }
    if let Some(header) =
        lines.iter().position(|line| says(line, &["type", "octile"])).filter(|_| wall.is_none())
    {
        return find_moving_ai(lines, header);
    }
    let bottom = lines.iter().rposition(|line| line.kind == Kind::Text).map_or(0, |last| last + 1);
    let forms: Vec<Form> = match wall {
        Some(wall) => vec![named_wall(&lines[..bottom], wall.to_ascii_uppercase())],
        // Where the evidence is equal, the later one wins.
        None => [Form::Bits, Form::Coin, Form::Dungeon, Form::Dragon, Form::Micromouse]
            .into_iter()
            .chain(TILE_WALLS.into_iter().rev().map(|wall| Form::Tiles { wall }))
            .collect(),
    };
    let candidates =
        forms.iter().flat_map(|form| stretches(form, lines).into_iter().map(move |rows| (form, rows)));
    let (_, form, mut rows) = candidates
        .filter_map(|(form, rows)| {
            Some(((rows.end == bottom, evidence(form, &lines[rows.clone()])?), form, rows))
        })
        .max_by_key(|(rank, ..)| *rank)
        .ok_or_else(|| ReadError::new(NO_GRID))?;
    if let [first, second, ..] = &lines[rows.clone()]
        && form.is_tile_maze()
        && first.is_size_line()
        && (first.words().count() == 2 || first.words().count() != second.words().count())
    {
        rows.start += 1;
    }
    if matches!(form, Form::Tiles { .. } | Form::Dragon) {
        rows = with_blank_edges(lines, rows);
    }
    let layout = Layout::new(form.clone(), lines, rows);
    check_nothing_is_left_above(&layout)?;
    Ok(layout)
}

const NO_GRID: &str = "no maze was found in it: if its walls are not one of # X * %, name them with --wall";

/// A Moving AI map may hold any character, so it is known by its header alone.
fn find_moving_ai<'a>(lines: &'a [Line<'a>], header: usize) -> Result<Layout<'a>, ReadError> {
    let Some(map) = lines[header..].iter().position(|line| says(line, &["map"])) else {
        return Err(lines[header].error("this Moving AI header does not end with the line \"map\""));
    };
    let first = header + map + 1;
    let first = first + lines[first..].iter().take_while(|line| line.kind == Kind::Blank).count();
    let count =
        lines[first..].iter().take_while(|line| matches!(line.kind, Kind::Text | Kind::Classic)).count();
    Ok(Layout::new(Form::MovingAi, lines, first..first + count))
}

fn says(line: &Line<'_>, words: &[&str]) -> bool {
    line.words().count() == words.len()
        && line.words().zip(words).all(|(word, said)| word.eq_ignore_ascii_case(said))
}

/// Rows of nothing but spaces count as floor only if the size line leaves no doubt of it.
fn with_blank_edges(lines: &[Line<'_>], rows: Range<usize>) -> Range<usize> {
    let width = lines[rows.start].text.chars().count();
    let is_floor = |line: &&Line<'_>| line.kind == Kind::Blank && line.text.chars().count() == width;
    let start = rows.start - lines[..rows.start].iter().rev().take_while(is_floor).count();
    let end = rows.end + lines[rows.end..].iter().take_while(is_floor).count();
    let stated = |line: &Line<'_>| line.words().take(2).flat_map(str::parse).collect::<Vec<usize>>();
    let size = lines[..start].last().filter(|line| line.is_size_line()).map(stated).unwrap_or_default();
    if size == [end - start, width] || size == [width, end - start] { start..end } else { rows }
}

/// With a named wall anything can be floor, so the floor is learnt from the rows that cannot be a title.
fn named_wall(lines: &[Line<'_>], wall: char) -> Form {
    let paragraph = &lines[lines.iter().rposition(|line| line.kind != Kind::Text).map_or(0, |gap| gap + 1)..];
    let last_width = paragraph.last().map(Line::length);
    let is_as_wide = |line: &Line<'_>| Some(line.length()) == last_width;
    let is_uniform = |line: &Line<'_>| {
        line.text.split_whitespace().flat_map(str::chars).all(|c| line.text.trim().starts_with(c))
    };
    let sure = paragraph.iter().enumerate().filter(|&(index, line)| match index {
        0 if paragraph.len() > 1 => is_as_wide(line) && is_uniform(line),
        _ => line.text.contains(wall) || is_as_wide(line),
    });
    Form::NamedWall {
        wall,
        floor: sure.flat_map(|(_, line)| line.text.chars()).map(|c| c.to_ascii_uppercase()).collect(),
    }
}

/// Each stretch of lines that could be a grid of this form.
fn stretches(form: &Form, lines: &[Line<'_>]) -> Vec<Range<usize>> {
    let mut stretches: Vec<Range<usize>> = Vec::new();
    for row in (0..lines.len()).filter(|&row| form.fit(&lines[row]).is_row()) {
        match stretches.last_mut() {
            Some(last) if belong_together(form, &lines[last.end - 1], &lines[last.end..row], &lines[row]) => {
                last.end = row + 1
            }
            _ => stretches.push(row..row + 1),
        }
    }
    stretches
}

/// Whether two rows, and the lines between them, are parts of one grid.
fn belong_together(form: &Form, upper: &Line<'_>, between: &[Line<'_>], lower: &Line<'_>) -> bool {
    let is_as_wide = || form.width(upper) == form.width(lower);
    let has_wall = |line: &Line<'_>| line.text.contains(|c| form.is_wall(c));
    let is_walled = |line: &Line<'_>| {
        line.text.trim_start().starts_with(|c| form.is_wall(c))
            && line.text.trim_end().ends_with(|c| form.is_wall(c))
    };
    match (form, between) {
        (_, []) => true,
        // A garbled row. Taking it in lets the reader point at it.
        (_, [line]) if line.kind != Kind::Blank => line.kind != Kind::Classic && is_as_wide(),
        // A line of passages with no passage in it.
        (Form::Dungeon, [_]) => is_as_wide() || (form.fit(upper).is_pure() && upper.text.contains("--")),
        (Form::Micromouse, [_]) => is_as_wide(),
        // A spreadsheet's empty rows.
        (Form::Coin, _) => {
            between.iter().all(|line| line.kind == Kind::Blank) && is_as_wide() && form.fit(upper).is_pure()
        }
        // Rows of nothing but floor, which a maze with walls down its sides cannot have.
        (Form::Tiles { .. }, _) => {
            between.iter().all(|line| line.kind == Kind::Blank)
                && form.fit(upper).is_pure()
                && has_wall(upper)
                && !(is_walled(upper) && is_walled(lower))
                && (is_as_wide() || !is_solid(form, upper))
        }
        _ => false,
    }
}

fn is_solid(form: &Form, line: &Line<'_>) -> bool {
    line.text.trim().chars().all(|c| form.is_wall(c))
}

/// How many characters a form explains in these rows. `None` if they cannot be of that form.
fn evidence(form: &Form, rows: &[Line<'_>]) -> Option<usize> {
    // A size line looks like a row of coins, and must not make a maze of another form look like one.
    let rows = &rows[usize::from(rows[0].is_size_line() && rows[0].words().all(super::lines::is_number))..];
    form.is_plausible(rows).then(|| rows.iter().map(|row| form.fit(row).ink).sum())
}

/// What stands above the grid is skipped as prose, so it must not be a piece of the grid, or another one.
fn check_nothing_is_left_above(layout: &Layout<'_>) -> Result<(), ReadError> {
    let Layout { form, above, rows, .. } = layout;
    for stretch in stretches(form, above) {
        let stands_alone = stretch.start == 0
            || above[stretch.start - 1].kind != Kind::Text
            || above[stretch.start - 1].is_size_line();
        let upper = &above[stretch];
        let is_pure = upper.iter().all(|line| line.kind == Kind::Blank || form.fit(line).is_pure());
        let is_piece =
            stands_alone && !upper[0].is_size_line() && form.width(&upper[0]) == form.width(&rows[0]);
        let is_grid = upper.len() > 1 && !upper.iter().all(|line| is_solid(form, line));
        if is_pure && (is_piece || is_grid) {
            let cause = format!(
                "a grid starts here, but there are rows at line {} too: a file holds one grid, with no gap in it",
                upper[0].number
            );
            return Err(rows[0].error(cause));
        }
    }
    Ok(())
}
