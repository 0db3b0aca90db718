//! The game in sentences, for screen readers and plain terminals. It saves as the full-screen game does.

use jiff::Timestamp;

use super::background::InBackground;
use super::going_on;
use super::request::{FRONT_END, Request, help, play_words};
use crate::cli::console::{Answer, Console, Failure, LineLimit, LineReader};
use crate::cli::records;
use crate::game::Cancel;
use crate::modes::Level;
use crate::modes::english::sentence;
use crate::session::daily::DailyGame;
use crate::session::{
    Command, Opened, Player, Report, Sitting, Source, describe, ladder, look, offer_of_a_walk, sentences,
};
use crate::store::{Folders, Records, SavedGame, Store};

/// Below it, a level is made too quickly for anyone to wonder.
const FIRST_SLOW_RUNG: u32 = 13;
// `--json` has none of these words.
const CONTINUE: &str = "continue";
const NEXT: &str = "next";
const SHARE: &str = "share";
const SHARE_GAME: &str = "share game";
const REWIND: &str = "rewind";
const RUNG: &str = "rung";
const RECORDS: &str = "records";

/// `first` gives the source to start on, and its level if that is made already.
pub fn play(
    first: impl FnOnce(&Records) -> Result<(Source, Option<Level>), Failure>,
    console: Console,
) -> Answer {
    let mut player = Player::new(Store::new(Folders::find()?), rand::random());
    let (source, level) = first(&player.profile.records)?;
    let sitting = open(source.clone(), level, &mut player, console)?;
    let (sitting, earlier) = set_aside_its_save(sitting, source, &player);
    run(sitting, earlier, player, console)
}

/// As the title's Play does, it takes up an unfinished game at once.
pub fn play_on(console: Console) -> Answer {
    let mut player = Player::new(Store::new(Folders::find()?), rand::random());
    let sitting = open(going_on::where_left_off(&player.profile), None, &mut player, console)?;
    run(sitting, None, player, console)
}

fn run(sitting: Sitting, earlier: Option<SavedGame>, player: Player, console: Console) -> Answer {
    let mut text_game = TextGame { sitting, earlier, stocking: None, player, console };
    let conversation = text_game.converse();
    text_game.stocking = None;
    text_game.save();
    if let Err(unsaved) = text_game.player.store.write_on_the_way_out() {
        console.complain(unsaved);
    }
    conversation?;
    Ok(text_game.sitting.game.standing().is_won())
}

fn open(
    source: Source,
    level: Option<Level>,
    player: &mut Player,
    console: Console,
) -> Result<Sitting, Failure> {
    let store = player.store.clone();
    if let Source::Ladder(mode) = source
        && let Some(rung) = ladder::rung_to_wait_for(mode, &store)
        && rung.number() >= FIRST_SLOW_RUNG
    {
        console.print(format_args!("Making a level of rung {rung}, which may take some seconds.\n"))?;
    }
    Ok(match level {
        Some(level) => Sitting::open(level, source, &store)?,
        None => match source.open(&store, player.seed_for_a_level(), &Cancel::default())? {
            Opened::Game(sitting) => *sitting,
            Opened::End(_) => return Err(Failure::because("no level follows this one")),
        },
    })
}

/// A new game, with the unfinished one for the player to take up. On the ladder or a daily level that is kept in hand.
fn set_aside_its_save(mut sitting: Sitting, source: Source, player: &Player) -> (Sitting, Option<SavedGame>) {
    match sitting.resumed.take().filter(|_| !source.is_one_attempt()) {
        None => (sitting, None),
        earlier => (Sitting::afresh(sitting.game.solved().level.clone(), source, &player.store), earlier),
    }
}

struct TextGame {
    sitting: Sitting,
    /// An unfinished game of this level, until it is taken up.
    earlier: Option<SavedGame>,
    stocking: Option<InBackground>,
    player: Player,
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
                _ if line.eq_ignore_ascii_case(SHARE_GAME) => self.share_game(),
                _ if line.eq_ignore_ascii_case(REWIND) => self.rewind(),
                _ if line.eq_ignore_ascii_case(RECORDS) => records::in_words(&self.player.store),
                Request::Moves(words) if words.first().is_some_and(|word| word == RUNG) => {
                    self.choose_rung(&words[1..].join(" "))?
                }
                Request::Moves(words) => self.play(&words),
                Request::Command(command) => self.perform(command),
                Request::Look(asked) => {
                    look(&self.sitting.game, &asked).unwrap_or_else(|unknown| unknown.to_string())
                }
                Request::Review => self.review(),
                Request::Map => sentences::map(&self.sitting.game),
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
        self.sitting.game.solve(&self.player.profile.records);
        let mut lines = vec![sentences::introduction(&self.sitting)];
        lines.extend(sentences::record(self.sitting.game.solved(), &self.player.profile.records));
        lines.extend(sentences::tip(self.sitting.game.solved()));
        while let Some(line) = self.sitting.introduce_a_piece(&mut self.player) {
            lines.push(line.to_owned());
        }
        lines.push("Type n, e, s or w to move, look to hear where things are, or help.".to_owned());
        if let Some(earlier) = &self.earlier {
            let when = sentences::when_it_was_left(earlier);
            lines.push(format!("You left a game of this level {when}. Type {CONTINUE} to go on with it."));
        }
        let played = self.sitting.game.history().turn();
        if played > 0 {
            lines.push(format!("Playing on after {}.", self.sitting.game.mode().words().turns(played)));
        }
        // A level of the ladder waits from the moment that it is seen.
        if self.sitting.source.is_a_ladder() {
            self.save();
            self.start_stocking();
        }
        lines.push(self.situation());
        lines.join("\n")
    }

    fn start_stocking(&mut self) {
        let mode = self.sitting.game.mode();
        let store = self.player.store.clone();
        let seed = self.player.seed_for_the_stock();
        self.stocking =
            Some(InBackground::start(move |cancel| ladder::make_ahead(mode, &store, seed, cancel)));
    }

    fn help(&self) -> String {
        let game = &self.sitting.game;
        format!(
            "{}\n{}\n{}",
            game.history().playthrough().rules_in_brief(),
            help(game.mode()),
            going_on::HELP
        )
    }

    fn resume(&mut self) -> Result<String, Failure> {
        let Some(earlier) = self.earlier.take() else {
            return Ok("There is no earlier game of this level to go on with.".to_owned());
        };
        self.save();
        self.sitting = Sitting::of_save(&earlier, Some(self.sitting.source.clone()), &self.player.store)?;
        self.sitting.game.solve(&self.player.profile.records);
        Ok(self.situation())
    }

    fn go_on(&mut self) -> Result<String, Failure> {
        if !self.sitting.game.standing().is_won() && !self.sitting.source.is_a_ladder() {
            return Ok("Win this level first. Only a level of the ladder can be skipped.".to_owned());
        }
        self.save();
        self.sitting.leave(&mut self.player);
        self.save();
        // A win has told of its step already.
        if let Some(step) = self.ladder_result().filter(|_| !self.sitting.game.standing().is_won()) {
            self.console.print(step + "\n")?;
        }
        self.open_next_level()
    }

    /// The level in hand waits on its own rung.
    fn choose_rung(&mut self, number: &str) -> Result<String, Failure> {
        if !self.sitting.source.is_a_ladder() {
            return Ok("A rung is chosen on the ladder: start the game with --ladder.".to_owned());
        }
        let rung = match number.parse() {
            Ok(rung) => rung,
            Err(no_such_rung) => return Ok(sentence(&no_such_rung)),
        };
        self.save();
        ladder::choose_rung(self.sitting.game.mode(), rung, &mut self.player);
        self.save();
        self.open_next_level()
    }

    /// Returns its greeting.
    fn open_next_level(&mut self) -> Result<String, Failure> {
        self.stocking = None;
        let Some(source) = going_on::next(&self.sitting, &self.player.profile) else {
            let elsewhere = going_on::elsewhere(self.sitting.game.mode(), &self.player.profile.records);
            return Ok(format!("No level follows this one. {elsewhere}"));
        };
        let sitting = open(source.clone(), None, &mut self.player, self.console)?;
        (self.sitting, self.earlier) = set_aside_its_save(sitting, source, &self.player);
        Ok(self.greeting())
    }

    fn ladder_result(&self) -> Option<String> {
        self.sitting.ladder_result(&self.player.profile.records).map(|result| result.in_words())
    }

    fn share(&mut self) -> String {
        self.save();
        let result =
            DailyGame::of(&self.sitting).and_then(|it| it.line_to_share(&self.player.profile.records));
        let code = self.sitting.game.solved().id_or_code().unwrap_or_else(sentence);
        Vec::from_iter(result.into_iter().chain([code])).join("\n")
    }

    fn share_game(&self) -> String {
        let game = &self.sitting.game;
        game.solved().share_code(game.history().moves()).unwrap_or_else(sentence)
    }

    fn review(&mut self) -> String {
        let review = sentences::review(&mut self.sitting.game);
        let is_costly = self.sitting.source.is_one_attempt() && self.sitting.game.is_won_short_of_best();
        if is_costly { review + "\nThis review counts as help." } else { review }
    }

    /// Before a loss, it would tell for nothing whether there is still a win.
    fn rewind(&mut self) -> String {
        if !self.sitting.game.standing().is_lost() {
            return "Only a lost game is rewound. Type undo to take back a move.".to_owned();
        }
        self.perform(Command::Rewind)
    }

    fn play(&mut self, words: &[String]) -> String {
        let before = self.sitting.game.history().turn();
        let result = play_words(&mut self.sitting.game, words);
        let played = before..self.sitting.game.history().turn();
        let mut sentences = sentences::what_happened(&self.sitting.game, played.clone());
        match result {
            Ok(()) => {}
            // The ending says why the rest of the line was not played.
            Err(_) if !played.is_empty() && self.sitting.game.standing().is_over() => {}
            Err(rejection) => sentences.push(rejection.to_string()),
        }
        sentences.push(self.situation());
        sentences.join(" ")
    }

    fn perform(&mut self, command: Command) -> String {
        let was_assisted = self.sitting.game.is_assisted();
        let before = self.sitting.game.history().turn();
        let daily =
            DailyGame::of(&self.sitting).filter(|it| it.would_show_help(&self.player.profile.records));
        let report = self.sitting.game.perform(command);
        let turn = self.sitting.game.history().turn();
        let mut sentences = match report {
            Report::Advanced => sentences::what_happened(&self.sitting.game, before.min(turn)..turn),
            Report::Undone => vec!["Undone.".to_owned()],
            _ => Vec::from_iter(self.say(&report)),
        };
        if report.changes_position() {
            sentences.push(self.situation());
        } else if self.sitting.game.is_assisted() && !was_assisted {
            let also = if self.sitting.source.is_a_ladder() {
                ", and this level will not raise your rung"
            } else if daily.is_some() {
                ", and your result will say Assisted"
            } else {
                ""
            };
            // A solution ends with the line to type.
            let place = if command == Command::ShowSolution { 0 } else { sentences.len() };
            sentences.insert(place, format!("This run will now set no record{also}."));
        }
        sentences.join(" ")
    }

    fn say(&self, report: &Report) -> Option<String> {
        describe(report, &self.sitting.game, FRONT_END).map(|message| message.text)
    }

    fn situation(&mut self) -> String {
        let mut sentences = vec![sentences::situation(&self.sitting.game)];
        sentences.extend(offer_of_a_walk(&self.sitting.game, FRONT_END).map(|offer| offer.text));
        let standing = self.sitting.game.standing();
        if standing.is_over() {
            // An ending is recorded at once, since the next line may undo it.
            self.save();
        }
        if standing.is_won() {
            sentences.extend(self.grade());
            sentences.extend(going_on::ending(&self.sitting, &self.player.profile));
        } else if standing.is_lost() {
            let report = self.sitting.game.perform(Command::NameLosingMove);
            sentences.extend(self.say(&report));
        }
        if standing.is_over() {
            sentences.extend(self.ladder_result());
            let remark = DailyGame::of(&self.sitting).and_then(|it| it.remark(&self.player.profile.records));
            sentences.extend(remark.map(String::from));
            sentences.push(self.ways_on());
        }
        sentences.join(" ")
    }

    fn ways_on(&self) -> String {
        let standing = self.sitting.game.standing();
        let may_go_on = self.sitting.source.is_a_ladder() || standing.is_won();
        let has_a_next = may_go_on && going_on::next(&self.sitting, &self.player.profile).is_some();
        let next = if has_a_next { "next, " } else { "" };
        let share = if standing.is_won() && self.sitting.source.day().is_some() { "share, " } else { "" };
        let rewind = if standing.is_lost() { "rewind, " } else { "" };
        format!("Type {next}{share}{rewind}review, undo, restart or quit.")
    }

    fn grade(&self) -> Vec<String> {
        let solved = self.sitting.game.solved();
        let mut sentences = vec![
            sentences::stars(solved.stars(self.sitting.game.standing())),
            sentences::best_in_play(solved),
        ];
        if self.sitting.game.is_assisted() {
            sentences.push("Assisted: no record.".to_owned());
        } else if self.sitting.is_at_a_new_record() {
            sentences.push("A new record!".to_owned());
        }
        sentences
    }

    fn save(&mut self) {
        self.sitting.record(&mut self.player, Timestamp::now());
        self.player.store.write();
        // Another copy of the game may have moved the rung meanwhile, or given help.
        if self.sitting.source.is_one_attempt() {
            self.player.profile.records = self.player.store.records();
        }
        for notice in self.player.store.take_notices() {
            self.console.complain(notice.text);
        }
    }
}
