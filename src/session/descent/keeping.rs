//! A descent that is kept: opening the unfinished one or a new one, saving it, and what past ones have earned.

use jiff::Timestamp;
use jiff::civil::Date;

use super::rules::Descent;
use super::words::{goal, introduction_of};
use crate::modes::mountain::{Guardian, Mountain, Tier};
use crate::modes::{Mode, Piece, dragon};
use crate::session::opening::CannotOpen;
use crate::session::player::Player;
use crate::store::{DescentLock, RecordsChange, SavedDescent, Store, day_of, seed_of};

/// Records know what has been explained by these, so they must never change.
const THREAD_ID: &str = "thread";
const GOAL_IDS: [&str; Mode::ALL.len()] = ["vault", "mine", "lair"];

/// Which descent the player has asked for. What is left out does not matter to them.
#[derive(Clone, Copy, Default)]
pub struct DescentChoice {
    pub tier: Option<Tier>,
    pub seed: Option<u64>,
    pub day: Option<Date>,
    /// Whether an unfinished descent will not do, even of that tier.
    pub is_new: bool,
}

impl DescentChoice {
    pub fn of_tier(tier: Tier) -> Self {
        Self { tier: Some(tier), ..Self::default() }
    }

    pub fn of_day(day: Date) -> Self {
        Self { tier: Some(Tier::DAILY), seed: Some(seed_of(day)), day: Some(day), is_new: false }
    }

    fn is_met_by(self, descent: &SavedDescent) -> bool {
        !self.is_new
            && self.tier.is_none_or(|tier| tier == descent.mountain.tier)
            && self.seed.is_none_or(|seed| seed == descent.mountain.seed)
            && self.day.is_none_or(|day| Some(day) == descent.day)
    }

    /// `seed` is for a choice that has none.
    pub fn begin(self, seed: u64, now: Timestamp) -> Descent {
        let mountain = Mountain { tier: self.tier.unwrap_or(Tier::FIRST), seed: self.seed.unwrap_or(seed) };
        let mut descent = Descent::new(mountain, now);
        descent.saved.day = self.day;
        descent
    }
}

pub struct KeptDescent {
    pub descent: Descent,
    /// Those before it, the latest first.
    pub earlier: Vec<SavedDescent>,
    /// Whether it is an unfinished one, and not the one that was chosen.
    pub stands_in_the_way: bool,
    lock: Option<DescentLock>,
    last_saved: Option<SavedDescent>,
}

/// What a player must be told before their first move on a floor, since moves are not free there.
pub struct Briefing {
    pub goal: String,
    /// With what is told of it.
    pub guardian: Option<(&'static Guardian, String)>,
    pub new_pieces: Vec<&'static Piece>,
}

impl KeptDescent {
    /// The unfinished descent if there is one, whatever was chosen. It waits for the disk and the solver.
    pub fn open(choice: DescentChoice, store: &Store, seed: u64, now: Timestamp) -> Result<Self, CannotOpen> {
        let (lock, next_number) = store.lock_descents().ok_or(CannotOpen::DescentIsOpenElsewhere)?;
        let mut earlier = store.descents();
        let unfinished = earlier.first().filter(|latest| !latest.is_over());
        let stands_in_the_way = unfinished.is_some_and(|unfinished| !choice.is_met_by(unfinished));
        let descent = if unfinished.is_some() {
            Descent::resume(earlier.remove(0))?
        } else {
            let is_first_try = |day| day == day_of(now) && earlier.iter().all(|it| it.day != Some(day));
            let mut descent = choice.begin(seed, now);
            descent.saved.number = next_number;
            descent.saved.is_scored = choice.day.is_none_or(is_first_try);
            descent
        };
        Ok(Self { descent, earlier, stands_in_the_way, lock: Some(lock), last_saved: None })
    }

    /// One that is over, to be looked at again.
    pub fn of_past(saved: SavedDescent, store: &Store) -> Result<Self, CannotOpen> {
        let mut earlier = store.descents();
        earlier.retain(|other| other.number < saved.number);
        Ok(Self {
            last_saved: Some(saved.clone()),
            descent: Descent::resume(saved)?,
            earlier,
            stands_in_the_way: false,
            lock: None,
        })
    }

    /// Another like it, or after a finish, one of the next tier.
    pub fn choice_to_follow(&self) -> DescentChoice {
        let state = self.descent.state();
        let tier = state.mountain.tier;
        let next = if state.is_finished() { tier.next().unwrap_or(tier) } else { tier };
        DescentChoice::of_tier(if state.day.is_some() { highest_open_tier(&self.earlier) } else { next })
    }

    /// It waits for the disk. What the player has seen must be there already, or a kill would take it back.
    pub fn save(&mut self, player: &mut Player) {
        let state = self.descent.state();
        if self.last_saved.as_ref() == Some(state) {
            return;
        }
        player.keep_descent(state);
        player.store.write();
        self.last_saved = Some(state.clone());
        self.lock.take_if(|_| state.is_over());
    }

    /// For the floor that is open. The player has then been told.
    pub fn brief(&self, player: &mut Player) -> Option<Briefing> {
        let game = self.descent.game()?;
        let puzzle = &game.solved().level.puzzle;
        let is_a_new_game = is_news(GOAL_IDS[puzzle.mode() as usize], player);
        let mut new_pieces = puzzle.pieces_to_introduce();
        new_pieces.retain(|piece| is_news(piece.id, player));
        // How a dragon chooses its step decides many a maze, and there is no free undo to learn it by.
        if is_a_new_game && game.mode() == Mode::Dragon {
            new_pieces.insert(0, &dragon::pieces::DRAGON);
        }
        let guardian = Guardian::of_floor(self.descent.state().floor())
            .filter(|_| game.history().playthrough().turns() == 0);
        let guardian = guardian.map(|guardian| (guardian, introduction_of(guardian, game)));
        let is_needed = is_a_new_game || guardian.is_some() || !new_pieces.is_empty();
        is_needed.then(|| Briefing { goal: goal(game), guardian, new_pieces })
    }

    /// Call this when thread is spent. It is true only the first time.
    pub fn is_thread_news(player: &mut Player) -> bool {
        is_news(THREAD_ID, player)
    }
}

/// What is said at the end.
impl KeptDescent {
    /// How a descent that is over stands against those before it.
    pub fn against_the_best(&self) -> String {
        let state = self.descent.state();
        let tier = state.mountain.tier;
        match best_hoard(&self.earlier, tier) {
            _ if !state.is_scored => "Only a day's first try is scored.".to_owned(),
            Some(best) if best >= state.hoard => format!("Your best on tier {tier} is {best}."),
            Some(best) => format!("A new best! The old one was {best}."),
            None => format!("Your first score on tier {tier}."),
        }
    }

    /// For a descent that is finished.
    pub fn ending(&self) -> String {
        let tier = self.descent.state().mountain.tier;
        let tale = "Behind Embermother lies the Heart of the mountain, warm as a loaf. You lift it, and every lamp above \
        you lights. Then you wind in your thread, floor by floor, and walk out into the morning.";
        match tier.next() {
            Some(next) if next > highest_open_tier(&self.earlier) => {
                format!("{tale}\n\nFar below, something turns over in its sleep. Tier {next} is open.")
            }
            Some(_) => tale.to_owned(),
            None => format!("{tale}\n\nThe mountain goes no deeper. Nothing in it can hold you now."),
        }
    }
}

fn is_news(id: &'static str, player: &mut Player) -> bool {
    let is_news = !player.profile.records.has_met(id);
    if is_news {
        player.change_records(RecordsChange::Met(id));
    }
    is_news
}

/// Of the descents that have ended and were scored.
pub fn best_hoard(descents: &[SavedDescent], tier: Tier) -> Option<u32> {
    let counts =
        |descent: &&SavedDescent| descent.mountain.tier == tier && descent.is_over() && descent.is_scored;
    descents.iter().filter(counts).map(|descent| descent.hoard).max()
}

/// Finishing a tier opens the next.
pub fn highest_open_tier(descents: &[SavedDescent]) -> Tier {
    let finished = descents.iter().filter(|descent| descent.is_finished()).map(|it| it.mountain.tier).max();
    finished.map_or(Tier::FIRST, |tier| tier.next().unwrap_or(tier))
}
