//! What `look` answers: a short account of the board, or all of it, or the part that is asked for.

use super::game::Game;
use super::sentences::{MOST_TURNINGS_TOLD, best_in_play, situation, tip};
use crate::formats::{printable, quoted};
use crate::game::Move;
use crate::maze::route::Finder;
use crate::modes::english::count;
use crate::modes::{Topic, spell};

/// A short answer tells a topic in full only if it then stays within this.
const MOST_WORDS: usize = 150;
const ALL: [&str; 2] = ["all", "everything"];
/// These add nothing to what is asked.
const FILLERS: [&str; 4] = ["at", "the", "for", "around"];

#[derive(Debug, thiserror::Error)]
#[error("Nothing here is called {asked}. Type {offer}.")]
pub struct NoSuchThing {
    asked: String,
    offer: String,
}

/// `asked` is what follows the word look: nothing, all, a topic, or any words of the whole account, such as a place.
pub fn look(game: &Game, asked: &str) -> Result<String, NoSuchThing> {
    let board = game.history().playthrough().survey(game.history().turn());
    let wanted = stems(asked);
    if wanted.is_empty() {
        return Ok(in_short(game, &board));
    }
    let topics: Vec<Topic> = board.into_iter().chain(asides(game)).collect();
    let is_called = |names: &[&str]| names.iter().any(|name| stems(name) == wanted);
    let all_lines = topics.iter().flat_map(|topic| &topic.lines);
    if is_called(&ALL) {
        return Ok(account(game, all_lines));
    }
    if let Some(topic) = topics.iter().find(|topic| is_called(topic.names)) {
        let lines: Vec<&str> = topic.lead.iter().chain(&topic.lines).map(String::as_str).collect();
        return Ok(if lines.is_empty() { "There is none just now.".to_owned() } else { lines.join("\n") });
    }
    let has_the_words = |line: &&str| stems(line).windows(wanted.len()).any(|words| words == wanted);
    let lines: Vec<&str> = all_lines.map(String::as_str).filter(has_the_words).collect();
    if lines.is_empty() {
        // A place that no line names is told with its row.
        let its_row = asked.split_once(',').and_then(|(row, _)| look(game, &format!("row {row}")).ok());
        return its_row
            .ok_or_else(|| NoSuchThing { asked: printable(&quoted(asked)), offer: offer(&topics) });
    }
    Ok(lines.join("\n"))
}

fn in_short(game: &Game, topics: &[Topic]) -> String {
    let answer = |is_whole: &[bool]| {
        let told = || topics.iter().zip(is_whole);
        let lines = told().flat_map(|(topic, &is_whole)| if is_whole { &topic.lines } else { &topic.gist });
        let cut_short = told().filter(|&(topic, &is_whole)| !is_whole && topic.lines != topic.gist);
        format!("{}\nFor more, type {}.", account(game, lines), offer(cut_short.map(|(topic, _)| topic)))
    };
    let mut is_whole = vec![false; topics.len()];
    for place in 0..topics.len() {
        is_whole[place] = true;
        is_whole[place] = answer(&is_whole).split_whitespace().count() <= MOST_WORDS;
    }
    answer(&is_whole)
}

/// Some lines about the board, between the situation and how the game stands against the best.
fn account<'a>(game: &Game, lines: impl Iterator<Item = &'a String>) -> String {
    let history = game.history();
    let grid = history.playthrough().course().grid();
    let size = format!("{} and {}", count(grid.rows, "row"), count(grid.cols, "column"));
    let played = game.mode().words().turns(history.turn());
    let mut progress = vec![format!("You have played {played}."), best_in_play(game.solved())];
    let best = game.solved().best().filter(|_| !game.standing().is_over());
    progress.extend(best.and_then(|best| history.playthrough().margin(history.turn(), best)));

    let mut account = vec![situation(game), format!("There are {size}, from 0,0 in the north-west.")];
    account.extend(lines.cloned());
    account.push(progress.join(" "));
    account.join("\n")
}

/// The topics that a short answer leaves out.
fn asides(game: &Game) -> Vec<Topic> {
    let solved = game.solved();
    let start = solved.level.puzzle.course().grid().spot(solved.level.puzzle.course().start);
    let path = |whose: &str, moves: &[Move]| {
        (!moves.is_empty())
            .then(|| format!("{whose} path from {start}: {}.", spell(moves, MOST_TURNINGS_TOLD)))
    };
    let mut topics = vec![Topic::new(&["path", "moves"], path("Your", game.history().moves()))];
    let robots_route = solved.is_a_race().then(|| solved.level.puzzle.route(Finder::Robot)).flatten();
    topics.extend(robots_route.map(|route| Topic::new(&["robot"], path("The robot's", &route.moves))));
    topics.extend(tip(solved).map(|tip| Topic::new(&["tip"], [tip])));
    topics
}

/// Such as "look gems, look caves or look all".
fn offer<'a>(topics: impl IntoIterator<Item = &'a Topic>) -> String {
    let commands: Vec<String> = topics.into_iter().map(|topic| format!("look {}", topic.names[0])).collect();
    if commands.is_empty() { "look all".to_owned() } else { format!("{} or look all", commands.join(", ")) }
}

/// Its words without capitals, punctuation or plurals, so that "Rubies," finds "ruby".
fn stems(text: &str) -> Vec<String> {
    let text = text.to_lowercase();
    let words =
        text.split_whitespace().map(|word| word.trim_matches(|letter: char| !letter.is_alphanumeric()));
    let stem = |word: &str| match word.strip_suffix("ies") {
        Some(stem) => format!("{stem}y"),
        None => word.strip_suffix('s').unwrap_or(word).to_owned(),
    };
    words.filter(|word| !FILLERS.contains(word)).map(stem).collect()
}
