//! The command line, as clap reads it.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, ValueEnum, ValueHint};
use clap_complete::Shell;
use jiff::Timestamp;
use jiff::civil::Date;

use crate::formats::{ReadOptions, WallLetters};
use crate::game::Rung;
use crate::maze::Spot;
use crate::maze::route::Finder;
use crate::modes::dragon::Breed;
use crate::modes::mountain::Tier;
use crate::modes::{Custom, Difficulty, LevelKind, Recipe, short_seed};
use crate::store::day_of;

const EXAMPLES: &str = "\
Examples:
  mazeward                                     Open the title menu
  mazeward descend                             Go down the mountain
  mazeward play dragon --ladder                Climb the ladder
  mazeward play dungeon --daily                Play today's level
  mazeward play dragon --difficulty hard       Play a random level
  mazeward play dragon-3                       Play a level of the campaign
  mazeward play dragon-hard-7                  Play a generated level by its ID
  mazeward --text                              Play in sentences, with a screen reader
  mazeward edit dragon                         Draw a level of your own
  mazeward generate dragon | mazeward solve -  Make a level and solve it
  mazeward verify coin-easy-1 --moves SES      Check some moves
  mazeward watch maze.txt --solver astar       Watch A* at work on your own maze
  mazeward watch maze --loop                   Watch mazes being carved and solved

--text goes with descend too, and with all of play: the campaign, --ladder, --daily and
a folder of levels. Type next there to go on after a win, and help for the rest.

Exit status: 0 solved or won, 1 no solution or not won, 2 bad usage or input.
MAZEWARD_HOME names the folder for saves, replays, records, settings and maps.";

const PLAY_EXAMPLES: &str = "\
Examples:
  mazeward play dragon-3          A level of a campaign, by its ID
  mazeward play coin --ladder     The ladder
  mazeward play dungeon --daily   Today's level
  mazeward play maps/friends      A pack, which is a folder of levels
  mazeward play dragon --rung 12  A new level of that rung
  mazeward play dungeon-hard-7    A generated level, by its ID
  mazeward play maze.txt          A file

Add --text to any of these to play in sentences. There, next goes on to the next level,
share names this one, records tells how far you have got, and help gives the rest.";

#[derive(Parser)]
#[command(name = "mazeward", bin_name = "mazeward", version, about, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Subcommand>,
    /// Go on from wherever you last were, in sentences, for screen readers and plain terminals
    #[arg(long)]
    pub text: bool,
    /// Write only ASCII characters
    #[arg(long, global = true)]
    pub ascii: bool,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Go straight into a game
    #[command(after_help = PLAY_EXAMPLES)]
    Play(PlayArgs),
    /// Resume your descent, or begin one: twelve floors through all three games
    #[command(
        after_help = "Examples:\n  mazeward descend --daily\n  mazeward descend --tier 3 --seed 7 --text"
    )]
    Descend(DescendArgs),
    /// Print a level file
    #[command(after_help = "Examples:\n  mazeward generate dragon --difficulty hard --seed 7\n  \
        mazeward generate coin --rung 10\n  \
        mazeward generate dungeon --rows 6 --cols 9 --interconnectivity 8 --treasure 30 --wrap")]
    Generate {
        #[arg(value_parser = named(LevelKind::ALL, LevelKind::name), ignore_case = true)]
        mode: LevelKind,
        #[command(flatten)]
        generate_args: GenerateArgs,
        #[command(flatten)]
        daily_args: DailyArgs,
    },
    /// Print a level with its solution drawn in
    #[command(after_help = "Examples:\n  mazeward solve coin-hard-7 --json\n  \
        mazeward solve arena.map --from 1,3 --to 40,7 --solver astar")]
    Solve {
        /// A level ID or code, a file, or - for standard input
        #[arg(value_hint = ValueHint::FilePath)]
        level: PathBuf,
        #[arg(long, default_value = "best", ignore_case = true)]
        solver: Solver,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        read_args: ReadArgs,
    },
    /// Grade some moves, or any number of replays
    #[command(
        after_help = "Examples:\n  mazeward verify maze.txt --moves NNEZS\n  mazeward verify coin-easy-1:SES --json\n  \
        mazeward verify replays/*.json"
    )]
    Verify {
        /// Replay files or share codes; with --moves, level IDs or files; or - for standard input
        #[arg(required = true, value_name = "LEVEL", value_hint = ValueHint::FilePath)]
        levels: Vec<PathBuf>,
        /// N, E, S and W to step, Z to wait
        #[arg(long)]
        moves: Option<String>,
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        read_args: ReadArgs,
    },
    /// Say of each level whether it can be won, with its best, its par and how hard it is
    #[command(
        after_help = "Examples:\n  mazeward check dragon-expert-7 maze.txt\n  mazeward check maps --json"
    )]
    Check {
        /// Level IDs, files and folders, or - for standard input
        #[arg(required = true, value_name = "LEVEL", value_hint = ValueHint::AnyPath)]
        levels: Vec<PathBuf>,
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        read_args: ReadArgs,
    },
    /// Draw a level, with a verdict after every change
    #[command(
        after_help = "Examples:\n  mazeward edit dragon\n  mazeward edit maze.txt\n  mazeward edit dragon-expert-7"
    )]
    Edit {
        /// coin, dungeon or dragon for a blank level; a file, old or new; or a level ID or code to copy
        #[arg(value_name = "MODE|LEVEL", value_hint = ValueHint::FilePath)]
        what: Option<PathBuf>,
        #[command(flatten)]
        read_args: ReadArgs,
    },
    /// Print a level code: one word that holds the whole level. For a pack, print a code on each line
    #[command(
        after_help = "Example:\n  mazeward play $(mazeward share maze.txt)\n  mazeward share trip > trip.txt"
    )]
    Share {
        /// A level ID or code, a file, a folder, or - for standard input
        #[arg(value_hint = ValueHint::AnyPath)]
        level: PathBuf,
        #[command(flatten)]
        read_args: ReadArgs,
    },
    /// Print a level, or a sheet of several, as an SVG picture to use as a worksheet
    #[command(after_help = "Examples:\n  mazeward draw dragon-3 --solution > patience.svg\n  \
        mazeward draw coin-1 coin-2 coin-3 > mazes.svg\n  mazeward draw maps/class --solver robot > answers.svg")]
    Draw {
        /// Level IDs or codes, files and packs, or - for standard input
        #[arg(required = true, value_name = "LEVEL", value_hint = ValueHint::AnyPath)]
        levels: Vec<PathBuf>,
        /// Add the best route
        #[arg(long)]
        solution: bool,
        /// Add this solver's route instead
        #[arg(long, ignore_case = true)]
        solver: Option<Solver>,
        #[command(flatten)]
        read_args: ReadArgs,
    },
    /// Animate a solver full-screen, on a level that you name or on a new one
    #[command(
        after_help = "Examples:\n  mazeward watch dungeon-hard-7 --solver bfs\n  mazeward watch maze --loop"
    )]
    Watch(WatchArgs),
    /// Open a replay in the viewer
    #[command(after_help = "Example:\n  mazeward replay coin-easy-1:SES")]
    Replay {
        /// A replay file, a share code, or - for standard input
        #[arg(value_hint = ValueHint::FilePath)]
        replay: PathBuf,
    },
    /// Print your rungs, your campaign stars, your daily streak and your descents
    #[command(after_help = "Example:\n  mazeward records --json")]
    Records {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// The classic console games, for scripts and classrooms
    #[command(subcommand)]
    Classic(Classic),
    /// Print shell completions
    #[command(after_help = "Example:\n  source <(mazeward completions bash)")]
    Completions { shell: Shell },
}

#[derive(Args)]
pub struct PlayArgs {
    /// coin, dungeon, dragon or maze; or a level ID or code, a file, a folder of levels, or - for standard input
    #[arg(value_name = "MODE|LEVEL", value_hint = ValueHint::AnyPath)]
    pub what: PathBuf,
    /// Play line by line in sentences, for screen readers and plain terminals
    #[arg(long, conflicts_with = "json")]
    pub text: bool,
    /// Play line by line in JSON, for programs
    #[arg(long)]
    pub json: bool,
    /// Play your unfinished level on the game's ladder, or the next
    #[arg(long, conflicts_with_all = ["json", "daily"])]
    pub ladder: bool,
    #[command(flatten)]
    pub generate_args: GenerateArgs,
    #[command(flatten)]
    pub daily_args: DailyArgs,
    #[command(flatten)]
    pub read_args: ReadArgs,
}

#[derive(Args)]
pub struct DescendArgs {
    /// From 1 to 4. Each is three rungs harder [default: 1]
    #[arg(long, value_name = "N", conflicts_with = "daily")]
    pub tier: Option<Tier>,
    /// The same seed and tier make the same mountain [default: random]
    #[arg(long, value_name = "S", conflicts_with = "daily")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub daily_args: DailyArgs,
    /// Play line by line in sentences, for screen readers and plain terminals
    #[arg(long, conflicts_with = "json")]
    pub text: bool,
    /// Play line by line in JSON, for programs. Nothing is stored
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct WatchArgs {
    /// coin, dungeon, dragon or maze; or a level ID or code, a file, or - for standard input
    #[arg(value_name = "MODE|LEVEL", value_hint = ValueHint::FilePath)]
    pub what: PathBuf,
    /// [default: robot, but best for a new dragon maze]
    #[arg(long, ignore_case = true)]
    pub solver: Option<Solver>,
    /// Go on to a new level for ever
    #[arg(long = "loop")]
    pub loops: bool,
    /// Start still, to be stepped through
    #[arg(long)]
    pub paused: bool,
    #[command(flatten)]
    pub generate_args: GenerateArgs,
    #[command(flatten)]
    pub read_args: ReadArgs,
}

#[derive(clap::Subcommand)]
pub enum Classic {
    /// The robot solves three random coin mazes, or the given files
    Coin {
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
        /// The same seed makes the same mazes [default: random]
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Walk a dungeon, one move a line: N, E, S, W or the whole word
    #[command(
        after_help = "Examples:\n  mazeward classic dungeon 5 6 2 N 30\n  mazeward classic dungeon --file dungeon.txt"
    )]
    Dungeon(ClassicDungeon),
}

#[derive(Args)]
pub struct ClassicDungeon {
    #[arg(required_unless_present = "file")]
    rows: Option<usize>,
    #[arg(required_unless_present = "file")]
    cols: Option<usize>,
    /// Extra passages, which make loops
    #[arg(required_unless_present = "file")]
    interconnectivity: Option<usize>,
    /// Whether passages may wrap round the edges
    #[arg(required_unless_present = "file", value_name = "Y|N", value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true, action = clap::ArgAction::Set)]
    wrap: Option<bool>,
    /// The percentage of caves with treasure
    #[arg(required_unless_present = "file")]
    percent: Option<usize>,
    /// Play this dungeon file instead
    #[arg(long, conflicts_with = "rows")]
    pub file: Option<PathBuf>,
    /// The same seed makes the same dungeon [default: random]
    #[arg(long)]
    pub seed: Option<u64>,
}

impl ClassicDungeon {
    pub fn custom(&self) -> Custom {
        let Self { rows, cols, interconnectivity, wrap, percent, .. } = *self;
        Custom { rows, cols, wrap, interconnectivity, treasure: percent, torch: Some(0), ..Custom::default() }
    }
}

#[derive(Clone, Copy, ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Solver {
    /// Perfect play
    Best,
    /// The recursive robot, also called dfs
    #[value(alias = "dfs")]
    Robot,
    /// Breadth-first search
    Bfs,
    /// A*
    Astar,
}

impl Solver {
    pub fn finder(self) -> Option<Finder> {
        match self {
            Self::Best => None,
            Self::Robot => Some(Finder::Robot),
            Self::Bfs => Some(Finder::Bfs),
            Self::Astar => Some(Finder::Astar),
        }
    }
}

const NOT_WITH_A_RUNG: [&str; 9] =
    ["difficulty", "rows", "cols", "interconnectivity", "treasure", "wrap", "torch", "breed", "time_limit"];

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Generated levels", allow_negative_numbers = true)]
pub struct GenerateArgs {
    /// [default: easy]
    #[arg(long, value_parser = named(Difficulty::ALL, Difficulty::name), ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// A level of measured difficulty, from 1 to 20. It does not move your rung
    #[arg(long, value_name = "N", conflicts_with_all = NOT_WITH_A_RUNG)]
    rung: Option<Rung>,
    /// The same seed makes the same level [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Coin: 5 to 10. Dungeon: 3 to 1024. Dragon: 7 to 25. Maze: 2 to 511 rooms
    #[arg(long, value_name = "R")]
    rows: Option<usize>,
    /// As for rows, but a coin maze is never square, and a dragon maze may have 45
    #[arg(long, value_name = "C")]
    cols: Option<usize>,
    /// Dungeon: extra passages, which make loops
    #[arg(long, value_name = "K")]
    interconnectivity: Option<usize>,
    /// Dungeon: the percentage of caves with treasure
    #[arg(long, value_name = "PERCENT")]
    treasure: Option<usize>,
    /// Dungeon: let passages wrap round the edges
    #[arg(long)]
    wrap: bool,
    /// Dungeon: the most moves allowed, or 0 for no torch
    #[arg(long, value_name = "MOVES")]
    torch: Option<u32>,
    /// Dragon: how it moves
    #[arg(long, value_parser = named(Breed::ALL, Breed::name), ignore_case = true)]
    breed: Option<Breed>,
    /// Dragon: the most turns allowed, or 0 for no limit
    #[arg(long, value_name = "TURNS")]
    time_limit: Option<u32>,
}

impl GenerateArgs {
    pub fn recipe(&self, kind: LevelKind) -> Recipe {
        let Self {
            difficulty, rows, cols, interconnectivity, treasure, wrap, torch, breed, time_limit, ..
        } = *self;
        let wrap = wrap.then_some(true);
        let custom = Custom { rows, cols, wrap, interconnectivity, treasure, torch, breed, time_limit };
        Recipe { kind, difficulty: difficulty.unwrap_or(Difficulty::Easy), custom, rung: self.rung }
    }
}

#[derive(Args)]
pub struct DailyArgs {
    /// Today's, which is the same for everyone, or a past day's
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day_that_has_come)]
    daily: Option<Option<Date>>,
}

impl DailyArgs {
    pub fn day(&self) -> Option<Date> {
        self.daily.map(|day| day.unwrap_or_else(today))
    }
}

pub fn today() -> Date {
    day_of(Timestamp::now())
}

fn day_that_has_come(text: &str) -> Result<Date, String> {
    let today = today();
    let is_in_full = |day: &Date| day.year() > 0 && day.to_string() == text;
    match text.parse().ok().filter(is_in_full) {
        None if LevelKind::named(text).is_some() => Err(format!("name the game first, as in {text} --daily")),
        None => Err(format!("it is not a date such as {today}")),
        Some(day) if day > today => Err(format!("that day is still to come: today is {today} (UTC)")),
        Some(day) => Ok(day),
    }
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Mazes from other programs")]
pub struct ReadArgs {
    /// Set or replace the start, counting from 0
    #[arg(long, value_name = "ROW,COL")]
    from: Option<Spot>,
    /// Set or replace the goal
    #[arg(long, value_name = "ROW,COL")]
    to: Option<Spot>,
    /// The characters that are wall in a tile maze
    #[arg(long, value_name = "CHARS")]
    wall: Option<WallLetters>,
}

impl ReadArgs {
    pub fn options(&self) -> ReadOptions {
        ReadOptions { from: self.from, to: self.to, wall: self.wall }
    }
}

/// Reads one of the model's own enums, which know nothing of clap.
fn named<T: Copy + Send + Sync + 'static, const N: usize>(
    all: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.map(name)).try_map(move |text| {
        all.into_iter().find(|&value| name(value).eq_ignore_ascii_case(&text)).ok_or("it is not in the list")
    })
}

pub fn seed_or_random(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| short_seed(rand::random()))
}
