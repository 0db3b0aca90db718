//! `mazeward descend`: which descent, and in which front end.

use super::args::DescendArgs;
use super::console::{Answer, Console};
use super::full_screen::full_screen;
use super::line_play::descent::{json, text};
use crate::session::descent::DescentChoice;
use crate::tui::screens::descent;

pub fn descend(args: &DescendArgs, console: Console) -> Answer {
    let by_tier_and_seed = DescentChoice { tier: args.tier, seed: args.seed, ..DescentChoice::default() };
    let choice = args.daily_args.day().map_or(by_tier_and_seed, DescentChoice::of_day);
    if args.text {
        text::play(choice, console)
    } else if args.json {
        json::play(choice, console)
    } else {
        full_screen([descent::open(choice)], console)
    }
}
