//! A descent in words, for the screen and for the ear.

use super::rules::{Deed, Descent, Event, Gain};
use crate::modes::english::capitalised;
use crate::modes::mountain::{Door, DoorKind, FLOORS, Guardian, HOARD_FOR_SPARE_THREAD, Prize, Relic, SONGS};
use crate::modes::{Mode, Puzzle};
use crate::session::command::{Command, Report};
use crate::session::game::Game;
use crate::session::message::{self, FrontEnd, Message, Tone};
use crate::store::{SavedDescent, day_of};

pub const PITCH: &str = "Twelve floors down, through all three games. Going back costs thread.";
pub const WHY_THREAD: &str =
    "Going back and hints use up thread. Miss a floor with none left, and the descent ends.";

/// The part of the mountain in which a game is played.
pub fn region(mode: Mode) -> &'static str {
    match mode {
        Mode::Coin => "The Vaults",
        Mode::Dungeon => "The Mines",
        Mode::Dragon => "The Lairs",
    }
}

/// Such as "The Mines" or "Latchmaw's lair".
pub fn place(door: Door) -> String {
    door.guardian().map_or(region(door.mode).to_owned(), |guardian| format!("{}'s lair", guardian.name))
}

pub fn door_name(door: Door) -> &'static str {
    match door.kind {
        DoorKind::Gentle => "Gentle door",
        DoorKind::Steep => "Steep door",
        DoorKind::Guardian => "Guardian",
    }
}

/// Such as "1 thread" or "Canary or Crown".
pub fn prize(descent: &Descent, door: Door) -> String {
    match descent.prize(door) {
        Prize::Thread(_) if door.floor == FLOORS => "the Heart".to_owned(),
        Prize::Thread(thread) => format!("{thread} thread"),
        Prize::OneOf([one, other]) => format!("{} or {}", one.name(), other.name()),
    }
}

/// What a player should weigh before they take it, in one line.
pub fn about_a_door(descent: &Descent, door: Door) -> String {
    let relic = |relic: Relic| format!("{} ({})", relic.name(), relic.gist());
    let is_full = descent.state().thread >= descent.most_thread();
    match (door.guardian(), descent.prize(door)) {
        (Some(guardian), _) => guardian.legend.to_owned(),
        (_, Prize::OneOf([one, other])) => format!("Harder. Win {} or {}.", relic(one), relic(other)),
        _ if door.kind == DoorKind::Steep => {
            "Harder, for a richer hoard. You can carry no more relics.".to_owned()
        }
        _ if is_full => {
            format!("Easier. Thread that you cannot hold adds {HOARD_FOR_SPARE_THREAD} to your hoard.")
        }
        _ => "Easier. It gives thread, which pays for going back and for hints.".to_owned(),
    }
}

/// The Canary has the songs that it has left.
pub fn relics(descent: &Descent) -> Vec<String> {
    let state = descent.state();
    let name = |&relic: &Relic| match relic {
        Relic::Canary => format!("{} ({})", relic.name(), SONGS.saturating_sub(state.songs)),
        _ => relic.name().to_owned(),
    };
    state.relics.iter().map(name).collect()
}

/// What clears the floor.
pub fn goal(game: &Game) -> String {
    let best = game.solved().best().map_or(0, |best| best.score);
    match game.mode() {
        Mode::Coin => format!("Reach the goal with the best, {best} coins. No cell can be entered twice."),
        Mode::Dungeon => format!("Reach the End with the best haul, {best}, before your torch burns out."),
        Mode::Dragon => "Take the key, and get out by the exit. Any escape clears the floor.".to_owned(),
    }
}

/// It is the first dragon of its maze.
pub(super) fn introduction_of(guardian: &Guardian, game: &Game) -> String {
    let Puzzle::Dragon(maze) = &game.solved().level.puzzle else { return guardian.legend.to_owned() };
    let which = if maze.dragons().len() == 1 { "the" } else { "dragon 1, a" };
    let shape = maze
        .dragons()
        .first()
        .map(|it| format!(" Here {} is {which} {}.", guardian.name, it.breed.piece().name));
    format!("{}{}", guardian.legend, shape.unwrap_or_default())
}

/// Such as "Eaten" or "Short by 25".
pub fn miss(game: &Game) -> Option<String> {
    let standing = game.standing();
    match game.solved().best() {
        Some(best) if game.is_won_short_of_best() => {
            Some(format!("Short by {}", best.score - standing.score))
        }
        _ => standing
            .outcome
            .filter(|_| standing.is_lost())
            .map(|lost| game.mode().words().outcome(lost).to_owned()),
    }
}

/// What the player can do about a miss. `None` unless the floor is missed.
pub fn way_back(descent: &Descent, front_end: FrontEnd<'_>) -> Option<Message> {
    let game = descent.game()?;
    let miss = miss(game)?;
    let control = |command| capitalised(&(front_end.control)(command));
    let way = if descent.state().is_over() {
        "Your thread has run out, and the descent is over.".to_owned()
    } else if !descent.costs_thread(Command::Rewind) {
        format!("{} goes back to your last chance, at no more cost.", control(Command::Rewind))
    } else if descent.state().thread == 0 {
        format!("The Spindle can still save you: {} takes that move back.", control(Command::Undo))
    } else {
        format!("{} goes back to your last chance, for 1 thread.", control(Command::Rewind))
    };
    // With no board, the sentence before this one has told of a loss.
    let is_told = !front_end.has_a_board && game.standing().is_lost();
    Some(Message::new(Tone::Bad, if is_told { way } else { format!("{miss}. {way}") }))
}

/// What to tell the player of a deed. `None` if the position says it all.
pub fn describe(deed: &Deed, descent: &Descent, front_end: FrontEnd<'_>) -> Option<Message> {
    let game = descent.game()?;
    let turn = game.mode().words().turn();
    let rewind = capitalised(&(front_end.control)(Command::Rewind));
    let (tone, text) = match &deed.event {
        Event::Game(Report::Advanced) if game.standing().is_over() => return way_back(descent, front_end),
        Event::Game(Report::Advanced) if descent.is_owed_a_way_back() => {
            (Tone::Bad, format!("The floor is still spoiled. {rewind} goes back, at no more cost."))
        }
        Event::Game(Report::Undone) if descent.costs_thread(Command::Undo) => {
            (Tone::Plain, "The Spindle takes that move back for nothing.".to_owned())
        }
        Event::Game(Report::Undone) => {
            (Tone::Plain, "Going further back is free until your next move.".to_owned())
        }
        Event::Game(Report::Restarted) => (Tone::Plain, "Back at the start.".to_owned()),
        // The idea was the Lantern's, and what follows it is not free.
        Event::Game(Report::Idea(idea)) if descent.costs_thread(Command::Hint) => {
            (Tone::Advice, format!("Idea: {}", idea.gist))
        }
        Event::Game(report) => return message::describe(report, game, front_end),
        Event::Cleared(gain) => (Tone::Good, cleared(descent.state(), gain)),
        Event::CanarySang { spoiled_by } => (
            Tone::Bad,
            format!("The Canary sings: {turn} {spoiled_by} spoiled the floor. {rewind} goes back, for free."),
        ),
        Event::Spoiled { by } => (
            Tone::Advice,
            format!("{} {by} spoiled the floor. {rewind} goes back, at no more cost.", capitalised(turn)),
        ),
        Event::SpoiledSomewhere => {
            (Tone::Bad, format!("The floor cannot be cleared from here. {rewind} goes back, for 1 thread."))
        }
        Event::Rewound { spoiled_by } => (
            Tone::Advice,
            format!("Back before {turn} {spoiled_by}, which spoiled the floor. Try another way."),
        ),
        Event::NothingIsSpoiled => {
            (Tone::Good, "Nothing is spoiled: the floor can still be cleared from here.".to_owned())
        }
    };
    Some(Message::new(tone, text))
}

fn cleared(state: &SavedDescent, &Gain { hoard, thread, for_spare_thread: spare }: &Gain) -> String {
    let floor = &state.floors[state.floors.len() - 1];
    let how = if floor.help.is_flawed { "Cleared" } else { "Flawless" };
    let guardian = floor.door.guardian().map(|guardian| format!(" You are past {}.", guardian.name));
    let thread = if thread > 0 { format!(", thread +{thread}") } else { String::new() };
    let spare = if spare > 0 { format!(" Spare thread adds {spare}.") } else { String::new() };
    format!("{how}!{} Hoard +{hoard}{thread}.{spare}", guardian.unwrap_or_default())
}

/// Such as "Tier 2" or "Descent of 2026-12-29".
pub fn title(state: &SavedDescent) -> String {
    match state.day {
        Some(day) if state.is_scored => format!("Descent of {day}"),
        Some(day) => format!("Practice for {day}"),
        None => format!("Tier {}", state.mountain.tier),
    }
}

/// A mark for each floor: flawless, cleared, where the player fell, or not reached.
pub fn route(state: &SavedDescent) -> String {
    let mark = |floor: usize| match state.floors.get(floor - 1).filter(|it| it.is_cleared) {
        Some(cleared) if cleared.help.is_flawed => '◇',
        Some(_) => '◆',
        None if state.is_over() && floor == state.floor() => '×',
        None => '·',
    };
    (1..=FLOORS).map(mark).collect()
}

/// It fits in 80 columns, and gives no move away.
pub fn line_to_share(state: &SavedDescent) -> String {
    let name = match state.day {
        Some(day) if state.is_scored => day.to_string(),
        Some(day) => format!("{day} (practice)"),
        None => format!("tier {} seed {}", state.mountain.tier, state.mountain.seed),
    };
    format!("Mazeward descent {name} {} hoard {}", route(state), state.hoard)
}

/// Such as "Finished, 7 of 12 flawless" or "Fell on floor 5".
pub fn result(state: &SavedDescent) -> String {
    let flawless = state.floors.iter().filter(|floor| floor.is_cleared && !floor.help.is_flawed).count();
    match state.floor() {
        _ if state.is_finished() => format!("Finished, {flawless} of {FLOORS} flawless"),
        floor if state.is_over() => format!("Fell on floor {floor}"),
        floor => format!("Now on floor {floor}"),
    }
}

/// Such as "2026-12-29, tier 2: Fell on floor 5, hoard 640."
pub fn summary(state: &SavedDescent) -> String {
    format!(
        "{}, tier {}: {}, hoard {}.",
        day_of(state.started),
        state.mountain.tier,
        result(state),
        state.hoard
    )
}
