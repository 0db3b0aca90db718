//! A game as it stands, told in sentences.

use std::ops::Range;

use super::game::Game;
use super::sitting::Sitting;
use super::solved_level::SolvedLevel;
use crate::formats::draw;
use crate::game::{Aim, Cancel, Move, Plan, Review, to_letters};
use crate::modes::english::count;
use crate::modes::{NewsKind, Outcome, move_name, spell};
use crate::store::{Ladder, Progress, Records, SavedGame};

/// A longer path is more than anyone could listen to.
pub(super) const MOST_TURNINGS_TOLD: usize = 200;

/// What the level is, what to do in it, and how well that can be done.
pub fn introduction(sitting: &Sitting) -> String {
    let solved = sitting.game.solved();
    let level = &solved.level;
    let author = level.author.as_ref().map(|author| format!(", by {author}"));
    let title = format!("{}{}.", level.full_title(": "), author.unwrap_or_default());
    let mut sentences = vec![title, solved.instructions()];
    if solved.best().is_some() {
        sentences.push(best_in_play(solved));
    }
    // Any other level that was made for a rung has that in its title.
    if sitting.source.day().is_some() {
        sentences.extend(rung(solved));
    }
    sentences.join(" ")
}

/// The level's own tip, if it has one.
pub fn tip(solved: &SolvedLevel) -> Option<String> {
    solved.level.tip.as_ref().map(|tip| format!("Tip: {tip}"))
}

/// `played` holds the indexes of the moves that have just been made.
pub fn what_happened(game: &Game, played: Range<usize>) -> Vec<String> {
    let playthrough = game.history().playthrough();
    let what_was_done = match playthrough.moves()[played.clone()] {
        [] => return Vec::new(),
        [Move::Wait] => "You wait.".to_owned(),
        [step] => format!("You go {}.", move_name(step)),
        _ => format!("You play {}.", game.mode().words().turns(played.len())),
    };
    let is_one_move = played.len() == 1;
    let news = played.flat_map(|index| playthrough.news(index + 1));
    let news: Vec<String> =
        news.filter(|news| is_one_move || news.kind != NewsKind::Routine).map(|news| news.text).collect();
    let mut sentences = vec![what_was_done];
    sentences.extend(news.chunk_by(PartialEq::eq).map(|same| match same.len() {
        1 => same[0].clone(),
        times => format!("{} That happens {times} times.", same[0]),
    }));
    sentences
}

/// Where the player is and what can be done there, or how the game ended.
pub fn situation(game: &Game) -> String {
    let history = game.history();
    let standing = game.standing();
    match standing.outcome {
        Some(outcome) => game.mode().words().ending(outcome, standing.tally()),
        None => {
            let spot = history.playthrough().course().grid().spot(standing.player);
            let warning = history.playthrough().warning(history.turn()).map(|cause| format!("{cause} "));
            let situation = history.playthrough().situation(history.turn());
            format!("{}You are at {spot}. {situation}", warning.unwrap_or_default())
        }
    }
}

/// The rest of a best win, from a turn of this run. Its letters can be typed as one line.
pub fn solution(game: &Game, from: usize, plan: &Plan) -> String {
    let words = game.mode().words();
    let kind = if plan.proven { "Solution" } else { "Suggestion" };
    let start = match game.history().turn() - from {
        0 => format!("{kind} from here"),
        _ if from == 0 => format!("{kind} from the start"),
        too_far => {
            format!("There is no win from here. Take back {}. {kind} from there", words.turns(too_far))
        }
    };
    let moves = spell(&plan.moves, MOST_TURNINGS_TOLD);
    let letters = to_letters(&plan.moves).to_lowercase();
    format!("{start}: {moves}. That finishes {}.\nAs one line: {letters}", words.outlook(plan.tally))
}

/// What each mistake cost, a line each. That of a win names the better moves too, and so counts as help.
pub fn review(game: &mut Game) -> String {
    let standing = game.standing();
    if !standing.is_over() {
        return "There is a review once the game has ended.".to_owned();
    }
    if game.solved().best().is_none() {
        return game.solved().explain_no_win();
    }
    let played = game.history().playthrough().continued(game.history().turn(), &[]);
    let review = game.solved().verdict.is_proven().then(|| played.review(&Cancel::default()));
    let Some(Review::Priced { mistakes, complete }) = review else {
        return "This level is too large to price moves.".to_owned();
    };
    if mistakes.is_empty() {
        return "No mistakes.".to_owned();
    }
    if standing.is_won() {
        game.count_as_help();
    }
    let words = game.mode().words();
    let tell =
        |&mistake| if standing.is_won() { words.correction(mistake) } else { words.cost_of(mistake) + "." };
    let over = if complete { "" } else { "Over " };
    let mut lines = vec![format!("{over}{}.", count(mistakes.len(), "mistake"))];
    lines.extend(mistakes.iter().map(tell));
    lines.join("\n")
}

/// The grid as a level file draws it, with everyone where they are now.
pub fn map(game: &Game) -> String {
    let playthrough = game.history().playthrough();
    let turn = game.history().turn();
    let player = game.standing().player;
    let marks = playthrough.map_marks(turn);
    let mark = |cell| if cell == player { Some('@') } else { marks(cell) };
    format!("{}\n{}", draw(&game.solved().level.puzzle, mark).trim_end(), playthrough.map_key())
}

/// Such as "Best: 200 coins in 6 moves."
pub fn best(solved: &SolvedLevel) -> String {
    let Some(best) = solved.best() else { return solved.explain_no_win() };
    let mut sentences = vec![standards(solved, &solved.level.mode().words().result(best), solved.robot)];
    sentences.extend(rung(solved));
    sentences.join(" ")
}

/// The same for someone who is playing, without the rung.
///
/// The length of a coin maze's best path would give that path away.
pub fn best_in_play(solved: &SolvedLevel) -> String {
    let Some(best) = solved.best() else { return solved.explain_no_win() };
    let puzzle = &solved.level.puzzle;
    let words = solved.level.mode().words();
    let result = match puzzle.sum_of_piles() {
        Some(all) => format!("{}, which leaves {}", words.short_result(best), all - best.score),
        None if puzzle.aim() == Aim::Richest => words.short_result(best),
        None => words.result(best),
    };
    standards(solved, &result, solved.rival())
}

/// What a player's result can be held against.
fn standards(solved: &SolvedLevel, best: &str, robot: Option<u32>) -> String {
    let mut sentences = vec![format!("{}: {best}.", solved.verdict.best_label())];
    let robot = robot.and_then(|total| solved.level.mode().words().score(total));
    sentences.extend(robot.map(|robot| format!("The robot gets {robot}.")));
    sentences.join(" ")
}

fn rung(solved: &SolvedLevel) -> Option<String> {
    solved.rung.map(|rung| format!("Rung: {rung}."))
}

/// The player's own best on the level, such as "Your record: 31 turns. 2 stars of 3."
pub fn record(solved: &SolvedLevel, records: &Records) -> Option<String> {
    let tally = records.level(&solved.fingerprint)?.record?.tally();
    let result = solved.level.mode().words().short_result(tally);
    Some(format!("Your record: {result}. {}", stars(solved.stars_for_win(tally))))
}

/// Such as "rung 5, highest 7".
pub fn place_on(ladder: &Ladder) -> String {
    format!("rung {}, highest {}", ladder.rung(), ladder.highest())
}

/// Such as "2 stars of 3."
pub fn stars(earned: u8) -> String {
    format!("{} of 3.", count(earned, "star"))
}

/// Such as "after 12 moves".
pub fn when_it_was_left(saved: &SavedGame) -> String {
    let Progress { run, turn, .. } = saved.progress;
    let played = saved.header.mode.words().turns(turn);
    match saved.outcome {
        Some(Outcome::Won) => format!("won after {played}"),
        Some(_) => format!("lost after {played}"),
        None if turn == 0 && run > 0 => "just after a restart".to_owned(),
        None => format!("after {played}"),
    }
}
