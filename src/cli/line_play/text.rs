//! The game in sentences, for screen readers and plain terminals. It saves as the full-screen game does.

use std::ops::Range;

use jiff::Timestamp;

use super::request::{FRONT_END, HELP, Request, play_words};
use crate::cli::console::{Answer, Console, Failure, LineLimit, LineReader};
use crate::game::{Cancel, Move};
use crate::modes::{Level, NewsKind, move_name};
use crate::session::{
    Command, Game, Origin, PlayerData, Recorder, Report, SolvedLevel, describe, offer_of_a_walk, sentences,
};
use crate::store::{Folders, SavedGame, Store};

/// A line of many moves tells only of its last few pieces of news.
const MOST_NEWS: usize = 5;
/// The word that takes up a saved game. No other front end needs one.
const CONTINUE: &str = "continue";

pub fn play(level: Level, origin: Option<Origin>, console: Console) -> Answer {
    let mut store = Store::new(Folders::find()?);
    let player = PlayerData::new(store.profile(), rand::random());
    let mut game = Game::new(SolvedLevel::new(level, &Cancel::default()));
    game.recall_best_found(&player.profile.records);
    let earlier = player.profile.saves.of_level(&game.solved().text).cloned();
    let mut text_game = TextGame { game, recorder: Recorder::new(origin), earlier, player, store, console };
    let conversation = text_game.converse();
    text_game.save();
    conversation?;
    Ok(text_game.game.standing().is_won())
}

struct TextGame {
    game: Game,
    recorder: Recorder,
    /// An unfinished game of this level, until it is taken up.
    earlier: Option<SavedGame>,
    player: PlayerData,
    store: Store,
    console: Console,
}

impl TextGame {
    fn converse(&mut self) -> Result<(), Failure> {
        self.console.print(self.greeting() + "\n")?;
        let mut reader = LineReader::new(LineLimit::LONG);
        while let Some(line) = reader.read()? {
            let answer = match Request::parse(&line) {
                _ if line.eq_ignore_ascii_case(CONTINUE) => self.resume()?,
                Request::Moves(words) => self.play(&words),
                Request::Command(command) => self.perform(command),
                Request::Look => sentences::survey(&self.game),
                Request::Map => sentences::map(&self.game),
                Request::Help => self.help(),
                Request::Quit => break,
            };
            // A move is on disk before it is answered. Lines that arrive together share one write.
            if !reader.has_line_waiting() {
                self.save();
            }
            self.console.print(answer + "\n")?;
        }
        Ok(())
    }

    fn greeting(&mut self) -> String {
        let solved = self.game.solved();
        let mut lines = vec![sentences::introduction(solved)];
        if solved.best().is_some() {
            lines[0] += &format!(" {}", sentences::best_in_play(solved));
        }
        lines.push("Type n, e, s or w to move, look to hear where everything is, or help.".to_owned());
        if let Some(earlier) = &self.earlier {
            let when = sentences::when_it_was_left(earlier);
            lines.push(format!("You left a game of this level {when}. Type {CONTINUE} to go on with it."));
        }
        lines.push(self.situation());
        lines.join("\n")
    }

    fn help(&self) -> String {
        format!("{}\n{HELP}", self.game.mode().words().rules_in_brief())
    }

    fn resume(&mut self) -> Result<String, Failure> {
        let Some(earlier) = self.earlier.take() else {
            return Ok("There is no earlier game of this level to go on with.".to_owned());
        };
        self.save();
        let saves = self.store.saved_games();
        (self.game, self.recorder) = Recorder::resume(saves.present_state_of(&earlier), &Cancel::default())?;
        self.game.recall_best_found(&self.player.profile.records);
        Ok(self.situation())
    }

    fn play(&mut self, words: &[String]) -> String {
        let before = self.game.history().turn();
        let result = play_words(&mut self.game, words);
        let played = before..self.game.history().turn();
        let mut sentences = self.what_happened(played.clone());
        match result {
            Ok(()) => {}
            // The ending says why the rest of the line was not played.
            Err(_) if !played.is_empty() && self.game.standing().is_over() => {}
            Err(rejection) => sentences.push(rejection.to_string()),
        }
        sentences.push(self.situation());
        sentences.join(" ")
    }

    fn perform(&mut self, command: Command) -> String {
        let was_assisted = self.game.is_assisted();
        let before = self.game.history().turn();
        let report = self.game.perform(command);
        let turn = self.game.history().turn();
        let mut sentences = match report {
            Report::Advanced => self.what_happened(before.min(turn)..turn),
            Report::Undone => vec!["Undone.".to_owned()],
            _ => Vec::from_iter(self.say(&report)),
        };
        if report.changes_position() {
            sentences.push(self.situation());
        } else if self.game.is_assisted() && !was_assisted {
            sentences.push("This run will now set no record.".to_owned());
        }
        sentences.join(" ")
    }

    fn say(&self, report: &Report) -> Option<String> {
        describe(report, &self.game, FRONT_END).map(|message| message.text)
    }

    /// `played` holds the indexes of the moves that have just been made.
    fn what_happened(&self, played: Range<usize>) -> Vec<String> {
        let playthrough = self.game.history().playthrough();
        let what_was_done = match playthrough.moves()[played.clone()] {
            [] => return Vec::new(),
            [Move::Wait] => "You wait.".to_owned(),
            [step] => format!("You go {}.", move_name(step)),
            _ => format!("You play {}.", self.game.mode().words().turns(played.len())),
        };
        let is_one_move = played.len() == 1;
        let news = played.flat_map(|index| playthrough.news(index + 1));
        let news: Vec<String> =
            news.filter(|news| is_one_move || news.kind != NewsKind::Routine).map(|news| news.text).collect();
        let mut sentences = vec![what_was_done];
        sentences.extend_from_slice(&news[news.len().saturating_sub(MOST_NEWS)..]);
        sentences
    }

    fn situation(&mut self) -> String {
        let mut sentences = vec![sentences::situation(&self.game)];
        sentences.extend(offer_of_a_walk(&self.game, FRONT_END).map(|offer| offer.text));
        let standing = self.game.standing();
        if standing.is_over() {
            // An ending is recorded at once, since the next line may undo it.
            self.save();
        }
        if standing.is_won() {
            sentences.extend(self.grade());
        } else if standing.is_lost() {
            let report = self.game.perform(Command::NameLosingMove);
            sentences.extend(self.say(&report));
        }
        if standing.is_over() {
            sentences.push("Type undo, restart or quit.".to_owned());
        }
        sentences.join(" ")
    }

    fn grade(&self) -> Vec<String> {
        let solved = self.game.solved();
        let mut sentences =
            vec![sentences::stars(solved.stars(self.game.standing())), sentences::best_in_play(solved)];
        if self.game.is_assisted() {
            sentences.push("Assisted: no record.".to_owned());
        } else if self.recorder.is_at_a_new_record(&self.game) {
            sentences.push("A new record!".to_owned());
        }
        sentences
    }

    fn save(&mut self) {
        self.recorder.record(&mut self.game, &mut self.player, Timestamp::now());
        self.store.serve(self.player.take_requests());
        for notice in self.store.take_notices() {
            self.console.complain(notice);
        }
    }
}
