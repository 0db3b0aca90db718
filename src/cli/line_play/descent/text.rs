//! The Descent in sentences. It is the same saved descent as on the full screen.

use jiff::Timestamp;

use super::lines::{Line, Maker, Reply, help, obey, sight};
use crate::cli::console::{Answer, Console, Failure, LineLimit, LineReader};
use crate::cli::line_play::request::{FRONT_END, Request};
use crate::formats::write_level_code;
use crate::modes::english::listed;
use crate::modes::mountain::{Door, FLOORS, Relic};
use crate::session::descent::{Deed, DescentChoice, Event, KeptDescent, words};
use crate::session::{Player, Report, offer_of_a_walk, sentences};
use crate::store::{Folders, Phase, SavedFloor, Store};

// These words are for a descent that is over.
const AGAIN: &str = "again";
const FLOORS_WORD: &str = "floors";

pub fn play(choice: DescentChoice, console: Console) -> Answer {
    let mut player = Player::new(Store::new(Folders::find()?), rand::random());
    let kept = open(choice, &mut player)?;
    let put_off = Some(choice).filter(|_| kept.stands_in_the_way);
    let mut talk = TextDescent { kept, put_off, player, console };
    let conversation = talk.converse();
    if let Err(unsaved) = talk.player.store.write_on_the_way_out() {
        console.complain(unsaved);
    }
    conversation?;
    Ok(talk.kept.descent.state().is_finished())
}

fn open(choice: DescentChoice, player: &mut Player) -> Result<KeptDescent, Failure> {
    let seed = player.seed_for_a_level();
    Ok(KeptDescent::open(choice, &player.store, seed, Timestamp::now())?)
}

fn ways_on() -> String {
    format!(
        "Type {AGAIN} for another descent, {FLOORS_WORD} to practise these ones with all the usual help, or quit."
    )
}

struct TextDescent {
    kept: KeptDescent,
    /// The descent that was asked for, while an unfinished one stands in its way.
    put_off: Option<DescentChoice>,
    player: Player,
    console: Console,
}

impl TextDescent {
    fn converse(&mut self) -> Result<(), Failure> {
        let greeting = self.greeting();
        self.answer(greeting)?;
        let mut maker = Maker::default();
        maker.keep_ahead_of(&self.kept.descent);
        let mut reader = LineReader::new(LineLimit::LONG);
        while let Some(text) = reader.read()? {
            let is_over = self.kept.descent.state().is_over();
            let answer = match Line::parse(&text) {
                _ if is_over && text.eq_ignore_ascii_case(AGAIN) => self.begin_another()?,
                _ if is_over && text.eq_ignore_ascii_case(FLOORS_WORD) => self.floors(),
                Line::OfAnyGame(Request::Quit) => break,
                Line::OfAnyGame(Request::Help) => self.help(),
                Line::OfAnyGame(request @ (Request::Look(_) | Request::Map)) => {
                    match sight(&self.kept.descent, &request) {
                        Some(seen) => seen.unwrap_or_else(|unknown| unknown.to_string()),
                        None => self.arrival(),
                    }
                }
                Line::Status => self.status(),
                line => self.obey(&line),
            };
            self.answer(answer)?;
            maker.keep_ahead_of(&self.kept.descent);
        }
        Ok(())
    }

    /// Nothing is told until it is on disk.
    fn answer(&mut self, text: String) -> Result<(), Failure> {
        self.kept.save(&mut self.player);
        for notice in self.player.store.take_notices() {
            self.console.complain(notice.text);
        }
        self.console.print(text + "\n")
    }

    fn greeting(&mut self) -> String {
        let title = words::title(self.kept.descent.state());
        let mut lines = vec![format!("The Descent. {title}. {} Type help for the rules.", words::PITCH)];
        if self.put_off.is_some() {
            lines.push(format!(
                "This is your unfinished descent, and not the one that you asked for. \
                 Play on, or type leave to give it up and then {AGAIN} to begin the other."
            ));
        }
        lines.push(self.arrival());
        lines.join("\n")
    }

    fn begin_another(&mut self) -> Result<String, Failure> {
        let choice = self.put_off.take().unwrap_or(self.kept.choice_to_follow());
        self.kept = open(choice, &mut self.player)?;
        Ok(self.greeting())
    }

    fn help(&self) -> String {
        let rules = self.kept.descent.game().map(|game| game.history().playthrough().rules_in_brief() + "\n");
        rules.unwrap_or_default() + &help(&self.kept.descent)
    }

    fn status(&self) -> String {
        let state = self.kept.descent.state();
        let rule = |(name, relic): (String, &Relic)| format!("\n{name}: {}", relic.rule());
        let rules: String =
            words::relics(&self.kept.descent).into_iter().zip(&state.relics).map(rule).collect();
        format!("{}{rules}", self.standing())
    }

    fn standing(&self) -> String {
        let descent = &self.kept.descent;
        let state = descent.state();
        let relics = words::relics(descent);
        let relics =
            if relics.is_empty() { String::new() } else { format!(" You hold the {}.", listed(&relics)) };
        let thread = format!("{} thread of {}", state.thread, descent.most_thread());
        format!(
            "Floor {} of {FLOORS}. You have {thread}, and a hoard of {}.{relics}",
            state.floor(),
            state.hoard
        )
    }

    fn obey(&mut self, line: &Line) -> String {
        let turn_before = self.kept.descent.game().map_or(0, |game| game.history().turn());
        let Reply { deed, error } = obey(&mut self.kept.descent, line);
        match (deed, error) {
            (Some(deed), error) => self.tell(&deed, error, turn_before),
            (None, Some(error)) if self.kept.descent.state().is_over() => format!("{error} {}", ways_on()),
            (None, Some(error)) => error,
            (None, None) => self.arrival(),
        }
    }

    fn tell(&mut self, deed: &Deed, error: Option<String>, turn_before: usize) -> String {
        let descent = &self.kept.descent;
        let Some(game) = descent.game() else { return self.arrival() };
        let turn = game.history().turn();
        let mut sentences = sentences::what_happened(game, turn_before.min(turn)..turn);
        sentences.extend(error);
        if deed.has_spent_thread {
            sentences.push(format!("You spend 1 thread, and have {} left.", descent.state().thread));
            sentences
                .extend(KeptDescent::is_thread_news(&mut self.player).then(|| words::WHY_THREAD.to_owned()));
        }
        if turn != turn_before {
            sentences.push(sentences::situation(game));
        }
        // What happened has told the news of a move already.
        let message = match deed.event {
            Event::Game(Report::Advanced) if !game.standing().is_over() => offer_of_a_walk(game, FRONT_END),
            _ => words::describe(deed, descent, FRONT_END),
        };
        sentences.extend(message.map(|message| message.text));
        if descent.state().is_over() {
            return format!("{}\n{}", sentences.join(" "), self.end());
        }
        sentences.extend(descent.is_cleared().then(|| "Type next.".to_owned()));
        sentences.join(" ")
    }

    /// Where the player has come to, and what there is to do.
    fn arrival(&mut self) -> String {
        let mut lines = vec![self.standing()];
        match self.kept.descent.state().phase {
            Phase::Doors => lines.extend(self.doors()),
            Phase::Floor => lines.extend(self.floor()),
            Phase::Relic => {
                let describe = |(number, relic): (u8, Relic)| {
                    format!("{number}: the {}. {}", relic.name(), relic.rule())
                };
                lines.extend((1..).zip(self.kept.descent.offer()).map(describe));
                lines.push("Type 1 or 2 to take a relic.".to_owned());
            }
            Phase::Over => return self.end(),
        }
        lines.join("\n")
    }

    fn doors(&self) -> Vec<String> {
        let descent = &self.kept.descent;
        let describe = |(number, door): (u8, Door)| {
            let about = words::about_a_door(descent, door);
            let game = format!("a {} of rung {}", door.mode.title().to_lowercase(), door.rung);
            let gain = format!("{} for the hoard, and {}", descent.worth(door), words::prize(descent, door));
            format!("{number}: {}, to {game}. It gives {gain}. {about}", words::door_name(door))
        };
        let mut lines: Vec<String> = (1..).zip(descent.next_doors()).map(describe).collect();
        let choices = if lines.len() == 1 { "1" } else { "1 or 2" };
        let spyglass = if descent.holds(Relic::Spyglass) { " look and map use the Spyglass." } else { "" };
        lines.push(format!("Type {choices} to go in.{spyglass}"));
        lines
    }

    fn floor(&mut self) -> Vec<String> {
        let descent = &self.kept.descent;
        let (Some(game), Some(floor)) = (descent.game(), descent.state().floors.last()) else {
            return Vec::new();
        };
        if floor.is_cleared {
            return vec!["This floor is cleared. Type next.".to_owned()];
        }
        let mut lines =
            vec![format!("{}, rung {}. {}", words::place(floor.door), floor.door.rung, words::goal(game))];
        let new_pieces =
            self.kept.brief(&mut self.player).into_iter().flat_map(|briefing| briefing.new_pieces);
        lines.extend(new_pieces.filter_map(|piece| piece.whole_rule()));
        lines.push(sentences::situation(game));
        lines.extend(words::way_back(descent, FRONT_END).map(|message| message.text));
        lines
    }

    fn end(&self) -> String {
        let state = self.kept.descent.state();
        let mut lines = Vec::from_iter(state.is_finished().then(|| self.kept.ending()));
        lines.extend([
            format!(
                "{}, with a hoard of {}. {}",
                words::result(state),
                state.hoard,
                self.kept.against_the_best()
            ),
            format!("To share: {}", words::line_to_share(state)),
            ways_on(),
        ]);
        lines.join("\n")
    }

    fn floors(&self) -> String {
        let command = |floor: &SavedFloor| {
            let code = write_level_code(&floor.replay().ok()?.0).ok()?;
            Some(format!(
                "Floor {}, {}: mazeward play {code} --text",
                floor.door.floor,
                words::place(floor.door)
            ))
        };
        let lines: Vec<String> = self.kept.descent.state().floors.iter().filter_map(command).collect();
        if lines.is_empty() { "You entered no floor.".to_owned() } else { lines.join("\n") }
    }
}
