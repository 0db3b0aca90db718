//! A descent in any phase: the doors, a floor, the choice of a relic, or the end.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::floor::Floor;
use super::menu::open;
use super::{cards, map, status};
use crate::game::Cores;
use crate::maze::Direction;
use crate::modes::Mode;
use crate::modes::mountain::{Door, Relic};
use crate::session::descent::{DescentChoice, KeptDescent, words};
use crate::session::{Message, SolvedLevel, Source, Tone};
use crate::store::Phase;
use crate::tui::context::{Context, FRAME};
use crate::tui::input::{Action, Binding, Gesture, MouseTarget, keys};
use crate::tui::screen::{Caution, Help, Next, Screen};
use crate::tui::screens::dialog::Dialog;
use crate::tui::screens::share::{ShareScreen, Shareable};
use crate::tui::screens::viewer::Viewer;
use crate::tui::screens::{ending, play, preview};
use crate::tui::task::Task;
use crate::tui::widgets::{List, Painter, centred};

/// The status stands on either side of a board that is seen through the Spyglass.
const BESIDE_A_SPIED_BOARD: Margin = Margin::new(17, 0);

pub struct DescentScreen {
    pub kept: KeptDescent,
    /// The descent that was asked for, until the player has been asked about the unfinished one.
    put_off: Option<DescentChoice>,
    /// It outlasts the descent's last floor, until the player has seen how that ended.
    floor: Option<Floor>,
    /// Over the doors, the relics, or at the end the floors.
    cursor: List,
    prefers_the_map: bool,
    making_ahead: Option<(Vec<Door>, Task<()>)>,
    /// For a door that was chosen before its level was ready.
    entering: Option<Task<Option<Arc<SolvedLevel>>>>,
}

impl Screen for DescentScreen {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let descent = &self.kept.descent;
        let pick = keys::PICK.in_bar(false);
        let other = keys::LEFT_RIGHT.to("choose").in_bar(self.cursor.len() > 1);
        let mut bindings = match (&self.floor, descent.state().phase) {
            (Some(_), _) => Floor::bindings(descent),
            _ if self.entering.is_some() => Vec::new(),
            (None, Phase::Over) => self.bindings_at_the_end(),
            (None, Phase::Relic) => {
                vec![other, keys::CHOOSE.to("take it").not_in_menu(), pick, keys::MORE_BY_ARROWS]
            }
            (None, _) => {
                let mut bindings = vec![other, keys::CHOOSE.to("go in").not_in_menu(), pick];
                let spyglass = keys::OVERVIEW.to(if self.prefers_the_map { "spyglass" } else { "map" });
                bindings.extend(descent.holds(Relic::Spyglass).then_some(spyglass));
                bindings.push(keys::MORE_BY_ARROWS);
                bindings
            }
        };
        bindings.extend(
            (!descent.state().is_over())
                .then_some(keys::DISCARD.to("give up").in_bar(descent.state().thread == 0)),
        );
        bindings.extend([keys::HELP, keys::BACK.to("menu"), keys::QUIT]);
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let descent = &mut self.kept.descent;
        let is_over = descent.state().is_over();
        match (action, &mut self.floor) {
            (Action::Discard, _) => {
                descent.give_up();
                self.arrive(context)
            }
            (Action::Choose, Some(_)) if is_over && descent.state().is_finished() => {
                self.arrive(context);
                Next::show(ending::of_the_descent(self.kept.ending()))
            }
            (Action::Choose, Some(_)) if is_over || descent.go_on().is_ok() => self.arrive(context),
            (_, Some(floor)) => match floor.act(action, &mut self.kept, context) {
                Some(next) => next,
                None => Dialog::of_actions(self, context),
            },
            (Action::Go(way), None) if way.is_vertical() => Dialog::of_actions(self, context),
            (Action::Go(way), None) => {
                self.cursor.act(Action::Go(if way == Direction::West {
                    Direction::North
                } else {
                    Direction::South
                }));
                Next::Stay
            }
            (_, None) if is_over => self.act_at_the_end(action),
            (_, None) => self.act_on_a_choice(action, context),
        }
    }

    fn draw(&self, painter: &mut Painter<'_>, area: Rect) {
        let descent = &self.kept.descent;
        if let Some(floor) = &self.floor {
            return floor.draw(descent, painter, area);
        }
        let phase = descent.state().phase;
        let cursor = self.cursor.cursor();
        let rows = Layout::vertical([Fill(1), Length(cards::height(phase)), Length(1)]);
        let [picture, below, foot] = painter.footer(centred(area, 160, 48)).layout(&rows);
        if phase == Phase::Relic {
            map::draw_relics(&descent.offer(), cursor, painter, picture);
        } else if let Some(level) = self.spied_level() {
            preview::draw_level(painter, picture.inner(BESIDE_A_SPIED_BOARD), &level.level.puzzle);
        } else {
            map::draw(descent, cursor, painter, picture);
        }
        status::draw_in_corners(descent, painter, picture);
        cards::draw(&self.kept, cursor, painter, centred(below, 100, below.height));
        painter.message(foot, &self.message());
    }

    fn mode(&self) -> Option<Mode> {
        self.floor.as_ref().and(self.kept.descent.game()).map(|game| game.mode())
    }

    /// On a floor, its game's rules come first. What their page says from the stars on does not hold here.
    fn help(&self) -> Help {
        let mut help = help();
        if let Some(mode) = self.mode() {
            let rules = mode.words().help().split("`Stars").next().unwrap_or_default();
            help.text = format!("{rules}# The Descent\n{}", help.text);
        }
        help
    }

    fn caution(&self, action: Action, _: &Context) -> Option<Caution> {
        match action {
            Action::Discard => {
                Some(Caution { gain: "to give up", cost: "The descent ends here.".to_owned() })
            }
            _ => self.floor.as_ref().and(Floor::caution(action, &self.kept.descent)),
        }
    }

    fn point(&mut self, gesture: Gesture, target: MouseTarget, context: &mut Context) -> Option<Next> {
        if let Some(floor) = &mut self.floor {
            return floor.point(gesture, target, &mut self.kept, context);
        }
        let is_clicked = self.entering.is_none() && self.cursor.point(gesture, target)?;
        Some(Next::choose_if(is_clicked && !self.kept.descent.state().is_over()))
    }

    fn responds_to_hover(&self, target: MouseTarget, context: &Context) -> bool {
        let floor_and_game = self.floor.as_ref().zip(self.kept.descent.game());
        floor_and_game.is_some_and(|(floor, game)| floor.table.responds_to_hover(target, game, context))
    }

    fn begin(&mut self, context: &mut Context) {
        self.arrive(context);
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        if let Some(choice) = self.put_off.take() {
            return Next::show(question_about_giving_up(&self.kept, choice));
        }
        if Task::finish(&mut self.entering).is_some() {
            self.choose(context);
        }
        let doors = self.kept.descent.next_doors();
        self.making_ahead.take_if(|(old_doors, _)| *old_doors != doors);
        if self.making_ahead.is_none() && self.entering.is_none() {
            self.making_ahead = Some((doors, context.spawn(self.kept.descent.making_ahead())));
        }
        self.floor.as_mut().map_or(Next::Stay, Floor::brief)
    }

    fn next_frame(&self, context: &Context) -> Option<Duration> {
        self.floor.as_ref()?.is_moving(context).then_some(FRAME)
    }
}

impl DescentScreen {
    pub(super) fn new(kept: KeptDescent, choice: DescentChoice) -> Self {
        Self {
            put_off: Some(choice).filter(|_| kept.stands_in_the_way),
            kept,
            floor: None,
            cursor: List::default(),
            prefers_the_map: false,
            making_ahead: None,
            entering: None,
        }
    }

    /// Saves the phase that the descent has come to, and shows it.
    fn arrive(&mut self, context: &mut Context) -> Next {
        self.kept.save(&mut context.player);
        let descent = &self.kept.descent;
        let state = descent.state();
        self.entering = None;
        self.floor = (state.phase == Phase::Floor).then(|| Floor::new(&self.kept, context));
        self.cursor = match state.phase {
            Phase::Over => List::new(state.floors.len(), state.floors.len()),
            Phase::Relic => List::new(descent.offer().len(), 0),
            Phase::Doors | Phase::Floor => List::new(descent.next_doors().len(), 0),
        };
        Next::Stay
    }

    fn door_at_the_cursor(&self) -> Option<Door> {
        let descent = &self.kept.descent;
        descent
            .next_doors()
            .get(self.cursor.cursor())
            .copied()
            .filter(|_| descent.state().phase == Phase::Doors)
    }

    fn is_spying(&self) -> bool {
        self.kept.descent.holds(Relic::Spyglass) && !self.prefers_the_map
    }

    fn spied_level(&self) -> Option<Arc<SolvedLevel>> {
        self.kept.descent.levels.behind(self.door_at_the_cursor().filter(|_| self.is_spying())?)
    }

    fn act_on_a_choice(&mut self, action: Action, context: &mut Context) -> Next {
        let picked = keys::PICK.actions.iter().take(self.cursor.len()).position(|&pick| pick == action);
        self.cursor.go_to(picked.unwrap_or(self.cursor.cursor()));
        self.prefers_the_map ^= action == Action::Overview;
        if picked.is_some() || action == Action::Choose {
            self.choose(context);
        }
        Next::Stay
    }

    /// A level that is not ready gets every core.
    fn choose(&mut self, context: &mut Context) {
        let levels = self.kept.descent.levels.clone();
        if let Some(door) = self.door_at_the_cursor().filter(|&door| levels.behind(door).is_none()) {
            self.making_ahead = None;
            self.entering = Some(context.spawn(move |cancel| levels.make(door, Cores::All, cancel)));
        } else if self.kept.descent.choose(self.cursor.cursor()).is_ok() {
            self.arrive(context);
        }
    }

    fn bindings_at_the_end(&self) -> Vec<Binding> {
        let mut bindings = vec![keys::CHOOSE.to("descend again"), keys::COPY];
        if self.cursor.len() > 0 {
            bindings.extend([
                keys::LEFT_RIGHT.to("floor"),
                keys::REVIEW.to("watch your moves").in_bar(false),
                keys::SOLUTION.to("watch the solution").in_bar(false),
                keys::RESTART.to("practise the floor").in_bar(false),
            ]);
        }
        bindings.push(keys::MORE_BY_ARROWS);
        bindings
    }

    fn act_at_the_end(&self, action: Action) -> Next {
        let state = self.kept.descent.state();
        match (action, state.floors.get(self.cursor.cursor()).cloned()) {
            (Action::Choose, _) => open(self.kept.choice_to_follow()).instead(),
            (Action::Copy, _) => Next::show(ShareScreen::new(vec![Shareable::new(
                "result",
                words::line_to_share(state),
                "descent",
            )])),
            (Action::Review | Action::Solution | Action::Restart, Some(floor)) => Next::load(move |loader| {
                let (level, playthrough) = floor.replay()?;
                Ok(match action {
                    Action::Review => {
                        Box::new(Viewer::of_replay(level, playthrough.continued(floor.turn, &[]), loader))
                    }
                    Action::Solution => Box::new(Viewer::of_solving(level, None, loader)?),
                    _ => play::load(Source::Level(level), loader)?,
                })
            }),
            _ => Next::Stay,
        }
    }

    fn message(&self) -> Message {
        let descent = &self.kept.descent;
        let text = match (descent.state().phase, self.door_at_the_cursor()) {
            _ if self.entering.is_some() => "The door is opening…".to_owned(),
            (Phase::Over, _) => return Message::new(Tone::Advice, words::line_to_share(descent.state())),
            (_, None) => "Take one. It is yours for the rest of this descent.".to_owned(),
            _ if self.is_spying() && self.spied_level().is_none() => {
                "The Spyglass is coming into focus…".to_owned()
            }
            (_, Some(door)) => words::about_a_door(descent, door),
        };
        Message::new(Tone::Plain, text)
    }
}

fn question_about_giving_up(kept: &KeptDescent, choice: DescentChoice) -> Dialog {
    let state = kept.descent.state();
    let reason = format!("You are on floor {} of a descent, with a hoard of {}.", state.floor(), state.hoard);
    Dialog::new("An unfinished descent", reason, "Go on with it").with_choice(
        "Give it up, and begin the new one",
        move || {
            Next::back_to(move |screen: &mut DescentScreen, context| {
                screen.act(Action::Discard, context);
                open(choice).instead()
            })
        },
    )
}

pub(super) fn help() -> Help {
    let relics = Relic::ALL.map(|relic| format!("`{:9}`{}", relic.name(), relic.rule())).join("\n");
    Help::new("The Descent", include_str!("../../../../assets/help/descent.txt").replace("{relics}", &relics))
}
