//! The game in sentences, for screen readers and plain terminals. It saves as the full-screen game does.

use std::ops::Range;

use jiff::Timestamp;

use super::going_on;
use super::levels::{self, Start};
use super::request::{FRONT_END, HELP, Request, play_words};
use super::stocking::StockThread;
use crate::cli::console::{Answer, Console, Failure, LineLimit, LineReader};
use crate::cli::records;
use crate::game::Move;
use crate::modes::english::sentence;
use crate::modes::{Level, NewsKind, move_name};
use crate::session::{
    Command, Game, NextLevel, Origin, PlayerData, Recorder, Report, SolvedLevel, describe, introductions,
    ladder, offer_of_a_walk, sentences,
};
use crate::store::{Folders, LevelText, SavedGame, Store, StoreRequest};

/// A line of many moves tells only of its last few pieces of news.
const MOST_NEWS: usize = 5;
// These words need a store, so `--json` has none of them.
const CONTINUE: &str = "continue";
const NEXT: &str = "next";
const SHARE: &str = "share";
const RUNG: &str = "rung";
const RECORDS: &str = "records";

pub fn play(start: Start<'_>, console: Console) -> Answer {
    let mut store = Store::new(Folders::find()?);
    let mut player = PlayerData::new(store.profile(), rand::random());
    let (level, origin) = levels::first(start, &mut store, &mut player, console)?;
    let (game, recorder, earlier) = open(level, origin, &player)?;
    let mut text_game = TextGame { game, recorder, earlier, stocking: None, player, store, console };
    let conversation = text_game.converse();
    text_game.save();
    conversation?;
    Ok(text_game.game.standing().is_won())
}

/// With an unfinished game of the level, for the player to take up. On the ladder that is taken up at once.
fn open(
    level: Level,
    origin: Option<Origin>,
    player: &PlayerData,
) -> Result<(Game, Recorder, Option<SavedGame>), Failure> {
    let mut earlier = player.profile.saves.of_level(&LevelText::of(&level)).cloned();
    let (mut game, recorder) = match earlier.take_if(|_| origin == Some(Origin::Ladder)) {
        Some(saved) => Recorder::resume(&saved, origin, &player.profile.saves)?,
        None => (Game::new(SolvedLevel::recalled(level, &player.profile.saves)), Recorder::new(origin)),
    };
    game.solve(&player.profile.records);
    Ok((game, recorder, earlier))
}

struct TextGame {
    game: Game,
    recorder: Recorder,
    /// An unfinished game of this level, until it is taken up.
    earlier: Option<SavedGame>,
    stocking: Option<StockThread>,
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
                _ if line.eq_ignore_ascii_case(NEXT) => self.go_on()?,
                _ if line.eq_ignore_ascii_case(SHARE) => self.share(),
                _ if line.eq_ignore_ascii_case(RECORDS) => records::in_words(&self.player.profile.records),
                Request::Moves(words) if words.first().is_some_and(|word| word == RUNG) => {
                    self.choose_rung(&words[1..].join(" "))?
                }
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
        let mut lines = vec![sentences::introduction(solved, self.recorder.origin.as_ref())];
        lines.extend(sentences::tip(solved));
        for piece in
            introductions::new_pieces(&self.game, self.recorder.origin.as_ref(), &self.player.profile.records)
        {
            lines.push(introductions::introduce(piece, &mut self.player).to_owned());
        }
        lines.push("Type n, e, s or w to move, look to hear where everything is, or help.".to_owned());
        if let Some(earlier) = &self.earlier {
            let when = sentences::when_it_was_left(earlier);
            lines.push(format!("You left a game of this level {when}. Type {CONTINUE} to go on with it."));
        }
        let played = self.game.history().turn();
        if played > 0 {
            lines.push(format!("Playing on after {}.", self.game.mode().words().turns(played)));
        }
        // A level of the ladder waits from the moment that it is seen.
        if self.recorder.is_on_ladder() {
            self.save();
            self.stocking = Some(StockThread::start(self.game.mode(), self.player.profile.folders.clone()));
        }
        lines.push(self.situation());
        lines.join("\n")
    }

    fn help(&self) -> String {
        format!("{}\n{HELP}\n{}", self.game.history().playthrough().rules_in_brief(), going_on::HELP)
    }

    fn resume(&mut self) -> Result<String, Failure> {
        let Some(earlier) = self.earlier.take() else {
            return Ok("There is no earlier game of this level to go on with.".to_owned());
        };
        self.save();
        let saves = self.store.saved_games();
        let origin = self.recorder.origin.take();
        (self.game, self.recorder) = Recorder::resume(saves.present_state_of(&earlier), origin, &saves)?;
        self.game.solve(&self.player.profile.records);
        Ok(self.situation())
    }

    fn next_level(&self) -> NextLevel {
        NextLevel::after(self.game.solved(), self.recorder.origin.as_ref(), &self.player.profile.records)
    }

    fn go_on(&mut self) -> Result<String, Failure> {
        if !self.game.standing().is_won() && !self.recorder.is_on_ladder() {
            return Ok("Win this level first. Only a level of the ladder can be skipped.".to_owned());
        }
        self.save();
        self.recorder.leave(&self.game, &mut self.player);
        self.save();
        // A win has told of its step already.
        if let Some(step) = self.ladder_result().filter(|_| !self.game.standing().is_won()) {
            self.console.print(step + "\n")?;
        }
        self.open_next_level()
    }

    /// The level in hand waits on its own rung.
    fn choose_rung(&mut self, number: &str) -> Result<String, Failure> {
        if !self.recorder.is_on_ladder() {
            return Ok("A rung is chosen on the ladder: start the game with --ladder.".to_owned());
        }
        let rung = match number.parse() {
            Ok(rung) => rung,
            Err(no_such_rung) => return Ok(sentence(&no_such_rung)),
        };
        self.save();
        ladder::choose_rung(self.game.mode(), rung, &mut self.player);
        self.save();
        self.open_next_level()
    }

    /// Returns its greeting.
    fn open_next_level(&mut self) -> Result<String, Failure> {
        self.stocking = None;
        let Some((level, origin)) =
            levels::next(self.next_level(), &mut self.store, &mut self.player, self.console)?
        else {
            let elsewhere = going_on::elsewhere(self.game.mode(), &self.player.profile.records);
            return Ok(format!("No level follows this one. {elsewhere}"));
        };
        self.player.profile.saves = self.store.saved_games();
        (self.game, self.recorder, self.earlier) = open(level, origin, &self.player)?;
        Ok(self.greeting())
    }

    fn ladder_result(&self) -> Option<String> {
        self.recorder.ladder_result(&self.game, &self.player.profile.records).map(|result| result.in_words())
    }

    fn share(&self) -> String {
        self.game.solved().id_or_code().unwrap_or_else(|too_large| sentence(&too_large))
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
            let also =
                if self.recorder.is_on_ladder() { ", and this level will not raise your rung" } else { "" };
            sentences.push(format!("This run will now set no record{also}."));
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
            sentences.extend(going_on::ending(self.game.mode(), &self.next_level(), &self.player));
        } else if standing.is_lost() {
            let report = self.game.perform(Command::NameLosingMove);
            sentences.extend(self.say(&report));
        }
        if standing.is_over() {
            sentences.extend(self.ladder_result());
            sentences.push(self.ways_on().to_owned());
        }
        sentences.join(" ")
    }

    fn ways_on(&self) -> &'static str {
        let may_go_on = self.recorder.is_on_ladder() || self.game.standing().is_won();
        if may_go_on && levels::has_next(&self.next_level(), &self.player) {
            "Type next, undo, restart or quit."
        } else {
            "Type undo, restart or quit."
        }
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
        let requests = self.player.take_requests();
        let changes_records = requests.iter().any(|request| matches!(request, StoreRequest::Records(_)));
        self.store.serve(requests);
        // Another copy of the game may have moved the rung meanwhile.
        if changes_records {
            self.player.profile.records = self.store.records();
        }
        for notice in self.store.take_notices() {
            self.console.complain(notice);
        }
    }
}
