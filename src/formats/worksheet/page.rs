//! The page: a heading, the board, the key to its pieces, and any solution.

use std::borrow::Cow;

use unicode_width::UnicodeWidthChar;

use super::board::{Board, CELL};
use super::finding::Finding;
use crate::formats::text::printable;
use crate::game::{Move, to_letters};
use crate::modes::english::capitalised;
use crate::modes::{Level, Mode, Piece};

/// In the page's own units. At its printed width, the longest page fits A4 and US Letter.
pub(super) const WIDTH: f64 = 800.0;
const PRINTED_MILLIMETRES: f64 = 180.0;
pub(super) const GREATEST_HEIGHT: f64 = 1120.0;
pub(super) const MARGIN: f64 = 30.0;
pub(super) const GAP: f64 = 14.0;
const LARGEST_CELL: f64 = 90.0;
const KEY_CELL: f64 = 24.0;
const KEY_SIZE: f64 = 14.0;
const TITLE_SIZE: f64 = 28.0;
const TEXT_SIZE: f64 = 15.0;
/// The mean width of a letter in prose, as a share of its size.
const LETTER_WIDTH: f64 = 0.56;
/// Capitals are wide, so a line holds fewer of them.
const MOVES_A_LINE: usize = 40;
/// A longer solution is only drawn, and not spelt out too.
const MOST_MOVES_WRITTEN: usize = 3 * MOVES_A_LINE;

/// With a finding, the route is drawn in, or the page says why there is none.
pub fn write_worksheet(level: &Level, finding: Option<&Finding>) -> String {
    let board = Board::of(&level.puzzle).with_route(level.puzzle.course(), finding, "solution");
    let mut head = Column::default();
    head.add_text(&level.title(), TITLE_SIZE, 2);
    let author = level.author.as_ref().map(|author| format!("By {author}."));
    for paragraph in [author.as_ref(), Some(&task(level)), level.tip.as_ref()].into_iter().flatten() {
        head.add_text(paragraph, TEXT_SIZE, 3);
    }
    let mut foot = Column::default();
    for (symbol, piece) in &board.key {
        foot.add_key_entry(symbol, piece);
    }
    if let Some(finding) = finding {
        foot.height += GAP;
        for line in solution_in_words(level, finding) {
            foot.add_text(&line, TEXT_SIZE, 2);
        }
    }
    assemble(level, &head, &board, &foot)
}

/// With what a move is, where paper does not show that.
pub(super) fn task(level: &Level) -> String {
    let moving = match level.mode() {
        Mode::Coin => " Step north, east, south or west.",
        Mode::Dungeon => " Each circle or dot is one move.",
        Mode::Dragon => " You start at S, and each turn you step or wait.",
    };
    level.puzzle.task() + moving
}

fn assemble(level: &Level, head: &Column, board: &Board, foot: &Column) -> String {
    let top = MARGIN + head.height + GAP;
    let height = GREATEST_HEIGHT - top - GAP - foot.height - MARGIN;
    let (drawn, cell) = fitted(board, Room { left: MARGIN, top, width: WIDTH - 2.0 * MARGIN, height });
    let foot_top = top + (board.grid.rows as f64 + 1.0) * cell + GAP;
    let head = format!("<g transform=\"translate({MARGIN} {MARGIN})\">\n{}</g>\n", head.svg);
    document(
        &level.title(),
        foot_top + foot.height + MARGIN,
        &(head + &drawn + &foot.placed(MARGIN, foot_top)),
    )
}

#[derive(Clone, Copy)]
pub(super) struct Room {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

/// A board at the top of some room, and the size that its cells then have.
pub(super) fn fitted(board: &Board, room: Room) -> (String, f64) {
    // Half a cell is left at each edge, for the passages that wrap round.
    let [across, down] = [board.grid.cols, board.grid.rows].map(|cells| cells as f64 + 1.0);
    let cell = LARGEST_CELL.min(room.width / across).min(room.height / down);
    let (left, top) = (room.left + (room.width - (across - 1.0) * cell) / 2.0, room.top + cell / 2.0);
    let scale = cell / f64::from(CELL);
    let place = format!("translate({left:.1} {top:.1}) scale({scale:.5})");
    (format!("<g transform=\"{place}\" {LINE_ART}>\n{}</g>\n", board.svg), cell)
}

pub(super) fn document(title: &str, height: f64, body: &str) -> String {
    let printed_height = PRINTED_MILLIMETRES * height / WIDTH;
    let title = escaped(title);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{PRINTED_MILLIMETRES}mm" height="{printed_height:.1}mm" viewBox="0 0 {WIDTH} {height:.1}" font-family="sans-serif">
<title>{title}</title>
<defs><pattern id="hatching" width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M2 0V4" stroke="black" stroke-width="0.6"/></pattern></defs>
<rect width="100%" height="100%" fill="white"/>
{body}</svg>
"##
    )
}

const LINE_ART: &str =
    r#"fill="none" stroke="black" stroke-width="0.8" stroke-linecap="round" stroke-linejoin="round""#;

pub(super) fn solution_in_words(level: &Level, finding: &Finding) -> Vec<String> {
    let Some(plan) = finding.verdict.plan() else { return vec![finding.explain_no_win(level)] };
    let label = finding.finder.map_or(finding.verdict.best_label(), |finder| finder.title());
    let result = level.mode().words().result(plan.tally);
    let waiting = if plan.moves.contains(&Move::Wait) { " Z is a turn of waiting." } else { "" };
    let mut lines = vec![format!("{label}: {result}. The arrows show the way.{waiting}")];
    let wins = level.puzzle.start().with_letters(&to_letters(&plan.moves)).is_ok_and(|it| it.end().is_won());
    let blindness = (!wins).then_some("A route finder sees only walls, so these moves do not win.");
    lines.extend(finding.caveat(level).or(blindness).map(String::from));
    if plan.moves.len() <= MOST_MOVES_WRITTEN {
        let in_fives = |moves: &[Move]| Vec::from_iter(moves.chunks(5).map(to_letters)).join(" ");
        lines.extend(plan.moves.chunks(MOVES_A_LINE).map(in_fives));
    }
    lines
}

/// Lines of text, one under another.
#[derive(Default)]
pub(super) struct Column {
    pub svg: String,
    pub height: f64,
}

impl Column {
    pub fn placed(&self, left: f64, top: f64) -> String {
        format!("<g transform=\"translate({left} {top:.1})\">\n{}</g>\n", self.svg)
    }

    pub fn add_text(&mut self, text: &str, size: f64, most_lines: usize) {
        let text = printable(text);
        let lines = wrapped(&text, WIDTH, size);
        for (number, line) in (1..=most_lines).zip(&lines) {
            let cut = if number == most_lines && number < lines.len() { "…" } else { "" };
            self.height += 1.4 * size;
            self.svg += &format!(
                "<text y=\"{:.1}\" font-size=\"{size}\">{}{cut}</text>\n",
                self.height - 0.4 * size,
                escaped(line)
            );
        }
    }

    pub fn add_key_entry(&mut self, symbol: &str, piece: &Piece) {
        let middle = self.height + KEY_CELL / 2.0;
        let (centre, scale) = (KEY_CELL / 2.0, KEY_CELL / f64::from(CELL));
        self.svg += &format!(
            "<g transform=\"translate({centre} {middle:.1}) scale({scale})\" {LINE_ART}>{symbol}</g>\n"
        );
        let left = KEY_CELL + GAP;
        let meaning = piece.whole_rule().unwrap_or_else(|| capitalised(piece.name));
        for line in wrapped(&meaning, WIDTH - left, KEY_SIZE) {
            self.height += 1.2 * KEY_SIZE;
            let (baseline, line) = (self.height, escaped(&line));
            self.svg +=
                &format!("<text x=\"{left}\" y=\"{baseline:.1}\" font-size=\"{KEY_SIZE}\">{line}</text>\n");
        }
        self.height += 10.0;
    }
}

/// The longest lines that all fit between the margins, with room for an ellipsis.
fn wrapped(text: &str, width: f64, size: f64) -> Vec<Cow<'_, str>> {
    let room = (width - 2.0 * MARGIN) / size;
    let fits = |line: &Cow<'_, str>| line.chars().chain(['…']).map(letter_width).sum::<f64>() <= room;
    let mut ways = (1..=(room / LETTER_WIDTH) as usize).rev().map(|letters| textwrap::wrap(text, letters));
    ways.find(|lines| lines.iter().all(fits)).unwrap_or_default()
}

/// As a share of its size. It is generous, since the font is the reader's.
fn letter_width(letter: char) -> f64 {
    match letter {
        ' ' | '.' | ',' | ':' | ';' | '\'' | 'i' | 'j' | 'l' | 'I' => 0.34,
        'f' | 'r' | 't' | '!' | '-' | '(' | ')' => 0.42,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 1.0,
        'a'..='z' | '0'..='9' => 0.64,
        _ if letter.is_ascii() => 0.84,
        _ => match letter.width() {
            Some(0) => 0.0,
            Some(1) if letter.is_lowercase() => 0.95,
            _ => 1.15,
        },
    }
}

/// Whatever a name or a tip holds, it stays text. XML allows neither of the last two code points.
fn escaped(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
