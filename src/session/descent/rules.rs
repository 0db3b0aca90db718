//! The rules of the Descent: doors, prizes, and what help costs. No game's own rules change.

use std::sync::Arc;

use jiff::Timestamp;

use super::levels::Levels;
use crate::game::{Cancel, Cores, to_letters};
use crate::modes::mountain::{
    Door, DoorKind, FIRST_THREAD, FLOORS, HOARD_FOR_SPARE_THREAD, MOST_THREAD, MOST_THREAD_WITH_THE_CROWN,
    Mountain, Prize, Relic, SONGS,
};
use crate::session::command::{Command, Report};
use crate::session::game::Game;
use crate::session::history::History;
use crate::session::solved_level::SolvedLevel;
use crate::store::{FloorHelp, LevelText, Phase, SavedDescent, SavedFloor, StoredFileError, WayBack};

/// The steps of a hint, counted as [`FloorHelp::hint_steps`] counts them.
const IDEA: u8 = 1;
const PLACE: u8 = 2;
const MOVE: u8 = 3;

pub struct Descent {
    pub(super) saved: SavedDescent,
    pub levels: Levels,
    /// That of the last floor that was entered.
    game: Option<Game>,
}

/// What came of a command on a floor.
#[derive(Debug, PartialEq, Eq)]
pub struct Deed {
    pub event: Event,
    pub has_spent_thread: bool,
}

/// The moves that these name are numbered from 1.
#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    /// As in any game.
    Game(Report),
    Cleared(Gain),
    CanarySang {
        spoiled_by: usize,
    },
    /// A hint has found the floor spoiled, and has paid for the way back.
    Spoiled {
        by: usize,
    },
    /// The same, found by a step of a hint that cost nothing. So it names no move.
    SpoiledSomewhere,
    Rewound {
        spoiled_by: usize,
    },
    NothingIsSpoiled,
}

/// What clearing a floor has given.
#[derive(Debug, PartialEq, Eq)]
pub struct Gain {
    pub hoard: u32,
    pub thread: u32,
    /// More for the hoard, in place of thread that could not be held.
    pub for_spare_thread: u32,
}

/// Why something was not done. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Denied {
    #[error("that costs 1 thread, and you have none left")]
    NoThread,
    #[error("that is your own path, and going back costs thread")]
    OwnPath,
    #[error("this floor is cleared already")]
    Cleared,
    #[error("this floor is not cleared yet, and none can be skipped")]
    NotCleared,
    #[error("there is no such help until the descent is over")]
    NotOffered,
    #[error("choose a door first")]
    DoorFirst,
    #[error("choose a relic first")]
    RelicFirst,
    #[error("there is no such choice here")]
    NoSuchChoice,
    #[error("the descent is over")]
    Over,
}

/// How it stands.
impl Descent {
    pub fn new(mountain: Mountain, started: Timestamp) -> Self {
        let saved = SavedDescent {
            number: 0,
            mountain,
            started,
            day: None,
            is_scored: true,
            phase: Phase::Doors,
            thread: FIRST_THREAD,
            hoard: 0,
            relics: Vec::new(),
            songs: 0,
            floors: Vec::new(),
        };
        Self { saved, levels: Levels::of(mountain), game: None }
    }

    /// It waits for the solver.
    pub fn resume(saved: SavedDescent) -> Result<Self, StoredFileError> {
        let game_of = |floor: &SavedFloor| {
            let (level, playthrough) = floor.replay()?;
            Ok(Game::resume(
                SolvedLevel::new(level, &Cancel::default()),
                History::at(playthrough, floor.turn),
            ))
        };
        let game = saved.floors.last().map(game_of).transpose()?;
        Ok(Self { levels: Levels::of(saved.mountain), game, saved })
    }

    pub fn state(&self) -> &SavedDescent {
        &self.saved
    }

    /// That of the floor that is open, or on which the descent has ended.
    pub fn game(&self) -> Option<&Game> {
        let is_on_it = self.saved.phase != Phase::Relic && self.saved.floors.len() == self.saved.floor();
        self.game.as_ref().filter(|_| is_on_it)
    }

    /// Those of the first floor that has not been entered.
    pub fn next_doors(&self) -> Vec<Door> {
        let floor = self.saved.floors.len() + 1;
        if floor > FLOORS || self.saved.is_over() { Vec::new() } else { self.saved.mountain.doors(floor) }
    }

    /// The work of making the levels behind them. It uses one core, so that no key waits for it.
    pub fn making_ahead(&self) -> impl FnOnce(&Cancel) + Send + use<> {
        let (levels, doors) = (self.levels.clone(), self.next_doors());
        move |cancel| {
            for door in doors {
                levels.make(door, Cores::One, cancel);
            }
        }
    }

    pub fn prize(&self, door: Door) -> Prize {
        self.saved.mountain.prize(door, &self.saved.relics)
    }

    /// The relics to choose from, if that is to be done now.
    pub fn offer(&self) -> Vec<Relic> {
        match self.saved.floors.last().map(|floor| self.prize(floor.door)) {
            Some(Prize::OneOf(relics)) if self.saved.phase == Phase::Relic => relics.to_vec(),
            _ => Vec::new(),
        }
    }

    /// What clearing a floor adds to the hoard, unless it is flawless.
    pub fn worth(&self, door: Door) -> u32 {
        if self.holds(Relic::Crown) { door.worth() * 3 / 2 } else { door.worth() }
    }

    pub fn holds(&self, relic: Relic) -> bool {
        self.saved.relics.contains(&relic)
    }

    pub fn most_thread(&self) -> u32 {
        if self.holds(Relic::Crown) { MOST_THREAD_WITH_THE_CROWN } else { MOST_THREAD }
    }

    /// Whether the floor that was entered last is cleared.
    pub fn is_cleared(&self) -> bool {
        self.saved.floors.last().is_some_and(|floor| floor.is_cleared)
    }

    /// Whether it has had no going back and no hint so far.
    pub fn is_flawless(&self) -> bool {
        self.saved.floors.last().is_some_and(|floor| !floor.help.is_flawed)
    }

    /// Whether the player has been told that it is spoiled, and has not yet gone back.
    pub fn is_owed_a_way_back(&self) -> bool {
        self.saved.floors.last().is_some_and(|floor| floor.help.way_back == WayBack::Paid)
    }

    /// It depends on nothing that is hidden, so it can always be shown.
    pub fn costs_thread(&self, command: Command) -> bool {
        let (Some(game), Some(floor)) = (self.game(), self.saved.floors.last()) else { return false };
        let is_unpaid = floor.help.way_back == WayBack::Unpaid;
        match command {
            Command::Undo => is_unpaid && !self.can_use_spindle(),
            Command::Restart | Command::Rewind => is_unpaid,
            Command::Hint | Command::NextMove if game.standing().is_over() => is_unpaid,
            Command::Hint => floor.help.hint_steps == 0 && !self.is_lantern_next(),
            Command::NextMove => floor.help.hint_steps == 0,
            _ => false,
        }
    }

    fn can_use_spindle(&self) -> bool {
        self.holds(Relic::Spindle) && self.saved.floors.last().is_some_and(|it| !it.help.has_used_spindle)
    }

    /// Whether a hint would now be the Lantern's.
    pub fn is_lantern_next(&self) -> bool {
        let is_playing = self.game().is_some_and(|game| !game.standing().is_over());
        let is_unlit = |floor: &SavedFloor| !floor.help.has_used_lantern && floor.help.hint_steps == 0;
        self.holds(Relic::Lantern) && is_playing && self.saved.floors.last().is_some_and(is_unlit)
    }
}

/// Between floors.
impl Descent {
    /// Takes a door or a relic, by its place from 0. It waits for a level that has not been made.
    pub fn choose(&mut self, place: usize) -> Result<(), Denied> {
        match self.saved.phase {
            Phase::Doors => {
                let door = *self.next_doors().get(place).ok_or(Denied::NoSuchChoice)?;
                let level = self.levels.make(door, Cores::All, &Cancel::default());
                self.enter(door, level.expect("nothing can cancel it"));
            }
            Phase::Relic => {
                let relic = *self.offer().get(place).ok_or(Denied::NoSuchChoice)?;
                self.saved.relics.push(relic);
                self.saved.thread = self.saved.thread.min(self.most_thread());
                self.saved.phase = Phase::Doors;
            }
            Phase::Floor => return Err(Denied::NoSuchChoice),
            Phase::Over => return Err(Denied::Over),
        }
        Ok(())
    }

    fn enter(&mut self, door: Door, solved: Arc<SolvedLevel>) {
        let level = LevelText::of(&solved.level);
        let help = FloorHelp::default();
        self.saved.floors.push(SavedFloor {
            door,
            level,
            moves: String::new(),
            turn: 0,
            is_cleared: false,
            help,
        });
        self.saved.phase = Phase::Floor;
        self.game = Some(Game::new(solved));
    }

    /// From a cleared floor, to its relics or to the next doors.
    pub fn go_on(&mut self) -> Result<(), Denied> {
        self.be_on_a_floor()?;
        let floor = self.saved.floors.last().filter(|floor| floor.is_cleared).ok_or(Denied::NotCleared)?;
        self.saved.phase = match self.prize(floor.door) {
            Prize::OneOf(_) => Phase::Relic,
            Prize::Thread(_) => Phase::Doors,
        };
        Ok(())
    }

    pub fn give_up(&mut self) {
        self.saved.phase = Phase::Over;
    }

    /// The error says what must be done instead.
    pub fn be_on_a_floor(&self) -> Result<(), Denied> {
        match self.saved.phase {
            Phase::Floor => Ok(()),
            Phase::Doors => Err(Denied::DoorFirst),
            Phase::Relic => Err(Denied::RelicFirst),
            Phase::Over => Err(Denied::Over),
        }
    }
}

/// On a floor.
impl Descent {
    /// It may wait for the solver, which is quick on a level of the ladder.
    pub fn perform(&mut self, command: Command) -> Result<Deed, Denied> {
        self.be_on_a_floor()?;
        let thread = self.saved.thread;
        let costs_thread = self.costs_thread(command);
        let is_by_lantern = command == Command::Hint && self.is_lantern_next();
        let canary_listens = self.canary_listens();
        let (Some(game), Some(saved)) = (&mut self.game, self.saved.floors.last_mut()) else {
            return Err(Denied::DoorFirst);
        };
        if saved.is_cleared {
            return Err(Denied::Cleared);
        }
        let mut floor = Floor { game, help: &mut saved.help, can_pay: thread > 0, has_paid: false };
        let mut event = match command {
            Command::Undo | Command::Restart | Command::Rewind => floor.go_back(command, costs_thread)?,
            Command::Hint | Command::NextMove => floor.hint(command, costs_thread, is_by_lantern)?,
            Command::ShowSolution | Command::NameLosingMove => return Err(Denied::NotOffered),
            _ => floor.advance(command, canary_listens)?,
        };
        let has_spent_thread = floor.has_paid;
        saved.moves = to_letters(game.history().playthrough().moves());
        saved.turn = game.history().turn();
        let (door, is_flawless) = (saved.door, !saved.help.is_flawed);
        let is_cleared = game.is_solved();
        saved.is_cleared = is_cleared;
        self.saved.thread -= u32::from(has_spent_thread);
        self.saved.songs += u32::from(matches!(event, Event::CanarySang { .. }));
        if is_cleared {
            event = self.reward(door, is_flawless);
        }
        if self.saved.is_finished() || self.has_fallen() {
            self.saved.phase = Phase::Over;
        }
        Ok(Deed { event, has_spent_thread })
    }

    fn canary_listens(&self) -> bool {
        self.holds(Relic::Canary) && self.saved.songs < SONGS
    }

    fn reward(&mut self, door: Door, is_flawless: bool) -> Event {
        let hoard = self.worth(door) * if is_flawless { 2 } else { 1 };
        let of_the_door = if let Prize::Thread(thread) = self.prize(door) { thread } else { 0 };
        let of_the_fleece =
            u32::from(self.holds(Relic::Fleece) && is_flawless && door.kind == DoorKind::Steep);
        let earned = of_the_door + of_the_fleece;
        let thread = earned.min(self.most_thread().saturating_sub(self.saved.thread));
        let for_spare_thread = HOARD_FOR_SPARE_THREAD * (earned - thread);
        self.saved.hoard = self.saved.hoard.saturating_add(hoard + for_spare_thread);
        self.saved.thread += thread;
        Event::Cleared(Gain { hoard, thread, for_spare_thread })
    }

    /// Whether the floor is missed, and nothing that the player has could mend that.
    fn has_fallen(&self) -> bool {
        let Some(game) = self.game().filter(|game| game.standing().is_over() && !self.is_cleared()) else {
            return false;
        };
        let spindle_would_do =
            || self.can_use_spindle() && spoiling_move(game) == Some(game.history().turn());
        self.saved.thread == 0 && self.costs_thread(Command::Rewind) && !spindle_would_do()
    }
}

/// The open floor, for the length of one command.
struct Floor<'a> {
    game: &'a mut Game,
    help: &'a mut FloorHelp,
    can_pay: bool,
    has_paid: bool,
}

impl Floor<'_> {
    fn take_help(&mut self, costs_thread: bool) -> Result<(), Denied> {
        if costs_thread && !self.can_pay {
            return Err(Denied::NoThread);
        }
        self.has_paid = costs_thread;
        self.help.is_flawed = true;
        Ok(())
    }

    fn advance(&mut self, command: Command, canary_listens: bool) -> Result<Event, Denied> {
        let before = self.game.history().turn();
        if self.leads_onto_own_path(command) {
            return Err(Denied::OwnPath);
        }
        let report = self.game.perform(command);
        if !report.changes_position() {
            return Ok(Event::Game(report));
        }
        self.leave_position();
        if self.help.way_back == WayBack::Begun {
            self.help.way_back = WayBack::Unpaid;
        }
        let spoiled_by = canary_listens.then(|| spoiling_move(self.game)).flatten();
        let Some(spoiled_by) = spoiled_by.filter(|&spoiled_by| spoiled_by > before) else {
            return Ok(Event::Game(report));
        };
        self.help.way_back = WayBack::Paid;
        Ok(Event::CanarySang { spoiled_by })
    }

    /// Anywhere else, that would take moves back.
    fn leads_onto_own_path(&self, command: Command) -> bool {
        let history = self.game.history();
        let is_on_path = |cell| history.playthrough().trail(history.turn()).contains(cell);
        match command {
            Command::GoTo(cell) => self.game.mode().features().is_one_path && is_on_path(cell),
            Command::Move(step) => self.game.is_a_step_back(step),
            _ => false,
        }
    }

    fn go_back(&mut self, command: Command, costs_thread: bool) -> Result<Event, Denied> {
        let turn = self.game.history().turn();
        if turn == 0 {
            return Ok(Event::Game(Report::AlreadyAtStart));
        }
        self.take_help(costs_thread)?;
        if !costs_thread && self.help.way_back == WayBack::Unpaid {
            self.help.has_used_spindle = true;
        } else {
            self.help.way_back = WayBack::Begun;
        }
        let (target, event) = match command {
            Command::Undo => (turn - 1, Event::Game(Report::Undone)),
            Command::Restart => (0, Event::Game(Report::Restarted)),
            _ => match spoiling_move(self.game) {
                Some(spoiled_by) => (spoiled_by - 1, Event::Rewound { spoiled_by }),
                None => return Ok(Event::NothingIsSpoiled),
            },
        };
        self.game.go_back_to(target);
        self.leave_position();
        Ok(event)
    }

    fn hint(&mut self, command: Command, costs_thread: bool, is_by_lantern: bool) -> Result<Event, Denied> {
        self.take_help(costs_thread)?;
        self.help.has_used_lantern |= is_by_lantern;
        if let Some(by) = spoiling_move(self.game) {
            self.help.hint_steps = 0;
            let is_paid_for = self.help.way_back != WayBack::Unpaid;
            if !is_paid_for && !costs_thread {
                return Ok(Event::SpoiledSomewhere);
            }
            // The rewind is all that this hint gives, and it is never paid for twice.
            self.has_paid = !is_paid_for;
            self.help.way_back = WayBack::Paid;
            return Ok(Event::Spoiled { by });
        }
        // A game that is resumed begins its hint again, so the steps that were told are passed over.
        let wanted = MOVE.min(self.help.hint_steps.saturating_add(1));
        let (step, report) = loop {
            match self.game.perform(command) {
                Report::Idea(_) if wanted > IDEA => {}
                Report::IdeaPlace(_) if wanted > PLACE => {}
                report @ Report::Idea(_) => break (IDEA, report),
                report @ Report::IdeaPlace(_) => break (PLACE, report),
                report => break (MOVE, report),
            }
        };
        if !is_by_lantern {
            self.help.hint_steps = step;
        }
        Ok(Event::Game(report))
    }

    /// A hint is used up once its move has been told, or the game has ended.
    fn leave_position(&mut self) {
        if self.help.hint_steps >= MOVE || self.game.standing().is_over() {
            self.help.hint_steps = 0;
        }
    }
}

/// The first move after which the floor could not be cleared, if there has been one.
fn spoiling_move(game: &Game) -> Option<usize> {
    let history = game.history();
    let best = game.solved().best()?;
    let can_be_cleared = |&turn: &usize| {
        let verdict = history.playthrough().solve(turn, &Cancel::default());
        verdict.best().is_some_and(|left| left.score >= best.score)
    };
    if can_be_cleared(&history.turn()) {
        return None;
    }
    // What is spoiled stays spoiled, so the move can be found by halving.
    let turns: Vec<usize> = (1..=history.turn()).collect();
    turns.get(turns.partition_point(can_be_cleared)).copied()
}
