//! `mazeward check`.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::console::{Answer, Console, Failure, name_of};
use crate::formats::ReadOptions;
use crate::game::{Cancel, Rung, Verdict};
use crate::modes::coin::MOST_PATHS;
use crate::modes::english::count;
use crate::modes::{Level, Measure, Mode};
use crate::store::{Contents, OpenError, files_under, is_pack, open_level_or_pack};

#[derive(Serialize)]
struct Row<'a> {
    level: &'a str,
    mode: Mode,
    name: Option<&'a str>,
    solvable: Option<bool>,
    proven: bool,
    score: Option<u32>,
    steps: Option<u32>,
    #[serde(flatten)]
    measure: Measure,
    effort: Option<u32>,
    rung: Option<Rung>,
}

pub fn check(names: &[PathBuf], options: ReadOptions, json: bool, console: Console) -> Answer {
    let mut checker = Checker { json, console, are_all_won: true };
    let mut are_all_read = true;
    for name in names {
        if name.is_dir() && is_pack(name) {
            are_all_read &= checker.check_folder(name, options)?;
        } else {
            are_all_read &= checker.check_named(name, options)?;
        }
    }
    if are_all_read { Ok(checker.are_all_won) } else { Err(Failure::AlreadySaid) }
}

struct Checker {
    json: bool,
    console: Console,
    are_all_won: bool,
}

impl Checker {
    /// Returns false if the folder could not be read. A file in it that is not a level stops nothing.
    fn check_folder(&mut self, folder: &Path, options: ReadOptions) -> Result<bool, Failure> {
        if let Err(error) = folder.read_dir() {
            self.console.complain(format_args!("mazeward: {}: {error}", folder.display()));
            return Ok(false);
        }
        let files = files_under(folder);
        if files.is_empty() {
            self.console.complain(format_args!("mazeward: {}: there are no files in it", folder.display()));
        }
        for file in files {
            self.check_named(&file, options)?;
        }
        Ok(true)
    }

    /// Returns false if it was neither a level nor a pack file. A bad line in a pack file stops nothing.
    fn check_named(&mut self, path: &Path, options: ReadOptions) -> Result<bool, Failure> {
        let name = name_of(path);
        let pack = match open_level_or_pack(path, options) {
            Ok(Contents::Pack(pack)) => pack,
            Ok(Contents::Level(level)) => return self.check(&name, Ok(level)),
            Err(error) => return self.check(&name, Err(error)),
        };
        for (file, opened) in pack.levels() {
            self.check(&format!("{name}:{}", file.line.unwrap_or_default()), opened)?;
        }
        Ok(true)
    }

    /// Returns false if there was no level to check.
    fn check(&mut self, name: &str, opened: Result<Level, OpenError>) -> Result<bool, Failure> {
        let level = match opened {
            Ok(level) => level,
            Err(error) => {
                // The rest of the message quotes the file, and each file gets one line.
                let message = error.to_string();
                self.console
                    .complain(format_args!("mazeward: {}", message.lines().next().unwrap_or_default()));
                return Ok(false);
            }
        };
        let verdict = level.puzzle.solve(&Cancel::default());
        let measure = level.puzzle.measure(&Cancel::default());
        let effort = level.puzzle.effort(&verdict, &Cancel::default());
        self.are_all_won &= verdict.plan().is_some();
        if self.json {
            self.console.print_json(&row(name, &level, &verdict, measure, effort))?;
        } else {
            self.console.print_row(name, in_words(&level, &verdict, measure, effort))?;
        }
        Ok(true)
    }
}

fn row<'a>(
    name: &'a str,
    level: &'a Level,
    verdict: &Verdict,
    measure: Measure,
    effort: Option<u32>,
) -> Row<'a> {
    Row {
        level: name,
        mode: level.mode(),
        name: level.name.as_deref(),
        solvable: verdict.is_solvable(),
        proven: verdict.is_proven(),
        score: verdict.best().map(|best| best.score),
        steps: verdict.best().map(|best| best.moves),
        measure,
        effort,
        rung: effort.map(Rung::of_effort),
    }
}

fn in_words(level: &Level, verdict: &Verdict, measure: Measure, effort: Option<u32>) -> String {
    let Some(best) = verdict.best() else { return level.explain_no_win(verdict) };
    let result = level.mode().words().result(best);
    let label = verdict.best_label();
    let measure = match measure {
        Measure::Paths(Some(MOST_PATHS)) => "1,000,000 best paths or more".to_owned(),
        Measure::Paths(Some(paths)) => count(paths, "best path"),
        Measure::Greedy(Some(haul)) => format!("Greedy: {haul}"),
        Measure::Depth(Some(depth)) => format!("Depth: {depth}"),
        Measure::Paths(None) | Measure::Greedy(None) | Measure::Depth(None) => {
            "Too large to measure".to_owned()
        }
    };
    let rung = effort.map(|effort| format!(" Rung: {} (effort {effort}).", Rung::of_effort(effort)));
    format!("Can be won. {label}: {result}. {measure}.{}", rung.unwrap_or_default())
}
