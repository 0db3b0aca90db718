//! The page: a heading, the board, the key to its pieces, and any solution.

use std::borrow::Cow;

use unicode_width::UnicodeWidthChar;

use super::board::{Board, CELL, route};
use crate::formats::text::printable;
use crate::game::{Move, Verdict, to_letters};
use crate::modes::english::capitalised;
use crate::modes::{Level, Mode, Piece};

/// In the page's own units. At its printed width, the longest page fits A4 and US Letter.
const WIDTH: f64 = 800.0;
const PRINTED_MILLIMETRES: f64 = 180.0;
const GREATEST_HEIGHT: f64 = 1120.0;
const MARGIN: f64 = 30.0;
const GAP: f64 = 14.0;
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

/// With a verdict, the route is drawn in, or the page says why there is none.
pub fn write_worksheet(level: &Level, verdict: Option<&Verdict>) -> String {
    let mut board = Board::of(&level.puzzle);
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
    if let Some(verdict) = verdict {
        board.svg +=
            &verdict.plan().map(|plan| route(level.puzzle.course(), &plan.moves)).unwrap_or_default();
        foot.height += GAP;
        for line in solution_in_words(level, verdict) {
            foot.add_text(&line, TEXT_SIZE, 2);
        }
    }
    assemble(level, &head, &board, &foot)
}

/// With what a move is, where paper does not show that.
fn task(level: &Level) -> String {
    let moving = match level.mode() {
        Mode::Coin => " Step north, east, south or west.",
        Mode::Dungeon => " Each circle or dot is one move.",
        Mode::Dragon => " You start at S, and each turn you step or wait.",
    };
    level.puzzle.task() + moving
}

fn assemble(level: &Level, head: &Column, board: &Board, foot: &Column) -> String {
    // Half a cell is left at each edge, for the passages that wrap round.
    let grid = level.puzzle.course().grid();
    let [across, down] = [grid.cols, grid.rows].map(|cells| cells as f64 + 1.0);
    let board_top = MARGIN + head.height + GAP;
    let room_down = GREATEST_HEIGHT - board_top - GAP - foot.height - MARGIN;
    let cell = LARGEST_CELL.min((WIDTH - 2.0 * MARGIN) / across).min(room_down / down);
    let foot_top = board_top + down * cell + GAP;
    let height = foot_top + foot.height + MARGIN;
    let (left, top) = ((WIDTH - (across - 1.0) * cell) / 2.0, board_top + cell / 2.0);
    let printed_height = PRINTED_MILLIMETRES * height / WIDTH;
    let scale = cell / f64::from(CELL);
    let title = escaped(&level.title());
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{PRINTED_MILLIMETRES}mm" height="{printed_height:.1}mm" viewBox="0 0 {WIDTH} {height:.1}" font-family="sans-serif">
<title>{title}</title>
<defs><pattern id="hatching" width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M2 0V4" stroke="black" stroke-width="0.6"/></pattern></defs>
<rect width="100%" height="100%" fill="white"/>
<g transform="translate({MARGIN} {MARGIN})">
{}</g>
<g transform="translate({left:.1} {top:.1}) scale({scale:.5})" {LINE_ART}>
{}</g>
<g transform="translate({MARGIN} {foot_top:.1})">
{}</g>
</svg>
"##,
        head.svg, board.svg, foot.svg
    )
}

const LINE_ART: &str =
    r#"fill="none" stroke="black" stroke-width="0.8" stroke-linecap="round" stroke-linejoin="round""#;

fn solution_in_words(level: &Level, verdict: &Verdict) -> Vec<String> {
    let Some(plan) = verdict.plan() else { return vec![level.explain_no_win(verdict)] };
    let result = level.mode().words().result(plan.tally);
    let waiting = if plan.moves.contains(&Move::Wait) { " Z is a turn of waiting." } else { "" };
    let mut lines = vec![format!("{}: {result}. The arrows show the way.{waiting}", verdict.best_label())];
    if plan.moves.len() <= MOST_MOVES_WRITTEN {
        let in_fives = |moves: &[Move]| Vec::from_iter(moves.chunks(5).map(to_letters)).join(" ");
        lines.extend(plan.moves.chunks(MOVES_A_LINE).map(in_fives));
    }
    lines
}

/// Lines of text, one under another.
#[derive(Default)]
struct Column {
    svg: String,
    height: f64,
}

impl Column {
    fn add_text(&mut self, text: &str, size: f64, most_lines: usize) {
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

    fn add_key_entry(&mut self, symbol: &str, piece: &Piece) {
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
