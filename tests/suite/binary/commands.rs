use std::io::Read;
use std::process::Stdio;

use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin_cmd;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::support::{best_moves, generated, path};

fn mazeward<S: AsRef<std::ffi::OsStr>>(args: impl IntoIterator<Item = S>) -> Command {
    let mut command = cargo_bin_cmd!("mazeward");
    command.args(args).current_dir(path("tests/cases"));
    command
}

/// The exit status, standard output and standard error.
fn run(line: &str, input: &str) -> (i32, String, String) {
    let output = mazeward(line.split(' ')).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[track_caller]
fn assert_refused(line: &str, input: &str, cause: &str) {
    let (status, out, error) = run(line, input);
    assert!(status == 2 && out.is_empty() && error.contains(cause), "{line}: {status} {out} {error}");
    assert!(!error.contains(|letter: char| letter.is_control() && letter != '\n'), "{error:?}");
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    why: String,
    run: Vec<String>,
    stdin: String,
    exit: i32,
    json: Map<String, Value>,
    stdout: Option<String>,
    stdout_starts: Option<String>,
    stderr: Vec<String>,
}

#[test]
fn every_case_gets_its_right_answer() {
    let read = |name: &str| std::fs::read_to_string(path("tests/cases").join(name)).unwrap();
    let cases: Vec<Case> =
        read("expected.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(cases.len() > 100);
    for case in cases {
        let output = mazeward(&case.run).write_stdin(&*case.stdin).output().unwrap();
        let (out, error) =
            (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
        let context = format!("{:?} ({}):\n{out}{error}", case.run, case.why);
        assert_eq!(output.status.code(), Some(case.exit), "{context}");
        assert!(case.exit != 2 || out.is_empty(), "{context}");
        assert!(case.stderr.iter().all(|word| error.to_lowercase().contains(word)), "{context}");
        assert!(case.stdout.is_none_or(|name| out == read(&name)), "{context}");
        assert!(case.stdout_starts.is_none_or(|name| out.starts_with(&read(&name))), "{context}");
        for (field, value) in &case.json {
            assert_eq!(serde_json::from_str::<Value>(&out).unwrap().get(field), Some(value), "{context}");
        }
    }
}

#[test]
fn json_has_exactly_its_documented_fields() {
    let json = |line| run(line, "3 5 1\nXXXXX\nXH.KE\nXXXXX").1;
    assert_eq!(
        json("solve - --json"),
        "{\"mode\":\"dragon\",\"solver\":\"best\",\"solvable\":false,\"proven\":true,\"moves\":null,\"steps\":null,\"score\":null,\"needs\":3}\n"
    );
    assert_eq!(
        json("solve - --json --solver astar"),
        "{\"mode\":\"dragon\",\"solver\":\"astar\",\"solvable\":true,\"proven\":true,\"moves\":\"EEE\",\"steps\":3,\"score\":0,\"visited\":4}\n"
    );
    assert_eq!(
        json("verify - --json --moves e"),
        "{\"level\":\"-\",\"mode\":\"dragon\",\"outcome\":\"out-of-time\",\"steps\":1,\"score\":0,\"name\":null,\"best\":null,\"par\":null,\"proven\":true,\"stars\":0}\n"
    );
}

#[test]
fn solve_draws_its_path_with_no_colour_in_a_pipe() {
    let expected = "   S   +   +\n   5   #   D\n\nBest: 50 coins in 3 moves\nMoves: EES\n";
    assert_eq!(run("solve -", "S 20 30\n5 # D"), (0, expected.to_owned(), String::new()));
}

#[test]
fn draw_prints_a_worksheet_and_fails_only_for_a_solution_that_there_is_not() {
    let walled_in = "HXE\nXXX";
    for (line, level, expected) in
        [("draw - --solution", "H.E\nXXX", 0), ("draw -", walled_in, 0), ("draw - --solution", walled_in, 1)]
    {
        let (status, out, _) = run(line, level);
        assert_eq!(status, expected, "{line} on {level}");
        assert!(roxmltree::Document::parse(&out).unwrap().root_element().has_tag_name("svg"));
    }
    assert_refused("draw no-such-level", "", "no-such-level");
}

#[test]
fn what_generate_prints_is_the_level_of_that_id() {
    for mode in ["coin", "dungeon", "dragon"] {
        let (_, text, _) = run(&format!("generate {mode} --difficulty medium --seed 5"), "");
        assert_eq!(run("solve - --json", &text), run(&format!("solve {mode}-medium-5 --json"), ""));
    }
}

#[test]
fn a_file_wins_over_an_id_of_the_same_name() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("coin-easy-1"), "S 7 D").unwrap();
    mazeward(["verify", "coin-easy-1", "--moves", "EE"]).current_dir(&folder).assert().stdout(
        "Won: 7 coins in 2 moves\nBest: 7 coins in 2 moves. The robot gets 7 coins. Rung: 1.\n3 stars of 3.\n",
    );
}

#[test]
fn verify_takes_a_share_code_or_a_replay_and_names_an_impossible_move() {
    let code = format!("dragon-easy-7:{}", best_moves(&generated("dragon-easy-7")));
    assert_eq!(
        run(&format!("verify {code}"), "").1,
        "Won: 29 turns\nPar: 29 turns. Rung: 5.\n3 stars of 3.\n"
    );
    let replay = |moves| {
        format!(
            r#"{{"version":1,"mode":"coin","title":"","played":"2026-01-01T00:00:00Z","outcome":"won","score":999,
            "steps":1,"stars":3,"assisted":false,"id":null,"level":["   S   7   D"],"moves":"{moves}"}}"#
        )
    };
    assert!(run("verify -", &replay("EE")).1.starts_with("Won: 7 coins in 2 moves\n"));
    assert_refused("verify -", &replay("EN"), "move 2");
    assert_refused("replay -", &replay("EEE"), "move 3");
    assert_refused("verify -", &replay("EE").replace("\"version\":1", "\"version\":2"), "newer");
}

#[test]
fn verify_grades_a_win_and_gives_only_a_levels_own_name() {
    let grade = |line, input| serde_json::from_str::<Value>(&run(line, input).1).unwrap();
    let named = grade("verify - --json --moves SEE", "S 20 30\n5 40 D\nname: Two Ways");
    let fields = ["name", "score", "best", "par", "stars"].map(|field| named[field].to_string());
    assert_eq!(fields, ["\"Two Ways\"", "45", "95", "5", "1"]);
    assert_eq!(grade("verify coin/sample-1.txt --json --moves S", "").get("name"), Some(&Value::Null));
}

#[test]
fn verify_gives_each_of_several_replays_a_line_and_exits_with_the_worst() {
    let (won, unfinished, refused) = ("coin-1:SSEE", "dragon-1:E", "coin-1:SSS");
    let (status, out, _) = run(&format!("verify {won} missing\x1b.json {refused} {unfinished} --json"), "");
    let objects: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((status, objects.len()), (2, 4));
    assert_eq!([&objects[0]["level"], &objects[0]["outcome"]], [won, "won"]);
    assert_eq!(objects[1]["error"], "there is no such file");
    assert_eq!(objects[2]["level"], refused);
    assert!(objects[2]["error"].as_str().unwrap().starts_with("move 3"));
    assert_eq!([&objects[3]["level"], &objects[3]["outcome"]], [unfinished, "unfinished"]);

    let status = |names: [&str; 2]| run(&format!("verify {}", names.join(" ")), "").0;
    assert_eq!([[won, won], [unfinished, won], [refused, unfinished]].map(status), [0, 1, 2]);
}

#[test]
fn the_rows_of_verify_are_one_line_each_and_moves_are_played_on_every_level() {
    let (_, out, _) = run("verify coin-1 bad/stray.txt \x1b[2J --moves SSEE", "");
    let rows: Vec<&str> = out.lines().collect();
    assert_eq!(rows.len(), 3, "{out}");
    assert!(
        rows[0].starts_with("coin-1 ") && rows[0].contains("Won: 15 coins in 4 moves. 1 star of 3."),
        "{out}"
    );
    assert!(rows[1].starts_with("bad/stray.txt ") && rows[1].contains("error: line"), "{out}");
    assert!(!out.contains('\x1b'));
}

#[test]
fn a_route_finder_counts_the_cells_that_it_visits_and_dfs_is_the_robot() {
    let solve = |solver, maze| {
        serde_json::from_str::<Value>(&run(&format!("solve - --json --solver {solver}"), maze).1).unwrap()
    };
    let open = "#######\n#..S.E#\n#.....#\n#######";
    assert_eq!(["robot", "astar"].map(|solver| solve(solver, open)["visited"].clone()), [5, 3]);
    assert!(solve("bfs", open)["visited"].as_u64() > Some(4));
    assert_eq!(solve("bfs", "######\n#S.#E#\n######")["visited"], 2);
    assert_eq!(solve("best", open).get("visited"), None);
    assert_eq!(solve("DFS", open), solve("robot", open));
}

#[test]
fn bad_usage_and_bad_input_get_one_clear_message() {
    assert_refused("solve missing.txt", "", "missing.txt");
    assert_refused("play - --text", "S 7 D", "cannot be -");
    assert_refused("solve coin", "", "coin");
    assert_refused("solve \x1b[2Jcoin", "", "coin");
    assert_refused("generate \x1b]0;x\x07", "", "possible values");
    assert_refused("generate dragon --torch 9", "", "torch");
    assert_refused("generate dungeon --seed 1 --torch 2", "", "too short");
    assert_refused("generate dungeon --rows 1025", "", "1024");
    assert_refused("play coin-easy-1 --seed 2", "", "options of generate");
    assert_refused("solve coin/sample-1.txt --from 0,0", "", "--from");
    assert_refused("verify coin-easy-1 --moves SX", "", "move 2");
    assert_refused("verify coin-easy-1", "", "colon");
    assert_refused("classic coin coin/sample-1.txt dungeon/plain.txt", "", "not a coin maze");
    assert_refused("solve -", &"x".repeat(32 * 1024 * 1024 + 1), "32 MiB");
    assert_refused("verify -", &format!("dungeon-easy-7:{}E", "EW".repeat(1_000_000)), "2,000,000");
}

#[test]
fn with_no_terminal_the_full_screen_commands_say_so_in_one_line() {
    for line in ["--ascii", "play coin", "watch coin-easy-1", "replay coin-easy-1:"] {
        assert_refused(line, "", "needs a terminal");
        assert_eq!(run(line, "").2.lines().count(), 1);
    }
}

#[test]
fn ascii_holds_for_messages_too() {
    let (_, _, error) = run("solve - --ascii", "XXXXX\nXHé.E\nXXXXX");
    assert!(error.is_ascii() && error.contains("line 2"), "{error}");
}

#[test]
fn ascii_escapes_json_and_svg_and_changes_nothing_that_they_hold() {
    const LEVEL: &str = "XXXXX\nXH.EX\nXXXXX\n\nname: Café ↘ 🐉\ntip: Go ← first, then ╲ up";
    let home = tempfile::TempDir::new().unwrap();
    let code = run("share - --ascii", LEVEL).1;
    let both_ways = |line: &str, input: &str| {
        let [plain, ascii] = [line.to_owned(), format!("{line} --ascii")].map(|line| {
            let mut command = mazeward(line.split(' '));
            let output = command.env("MAZEWARD_HOME", home.path()).write_stdin(input).output().unwrap();
            String::from_utf8(output.stdout).unwrap()
        });
        assert!(ascii.is_ascii() && !plain.is_ascii(), "{line}");
        [plain, ascii]
    };
    for (line, input) in [
        ("check - --json", LEVEL),
        ("verify - --moves EE --json", LEVEL),
        (&format!("play {} --json", code.trim()), "look all\n↘\n"),
        ("descend --seed 1 --json", "leave\n"),
    ] {
        let parse = |text: String| Vec::from_iter(text.lines().map(|it| it.parse::<Value>().unwrap()));
        let [plain, ascii] = both_ways(line, input).map(parse);
        assert_eq!(plain, ascii, "{line}");
    }
    let [plain, ascii] = both_ways("draw -", LEVEL).map(|svg| {
        let document = roxmltree::Document::parse(&svg).unwrap();
        String::from_iter(document.descendants().filter_map(|node| node.text()))
    });
    assert_eq!(plain, ascii);
}

#[test]
fn draw_takes_several_levels_or_a_pack_and_any_solver() {
    let robots = run("solve coin/sample-1.txt --solver robot", "").1;
    let result = robots.lines().find(|line| line.starts_with("Robot: ")).unwrap();
    assert!(run("draw coin/sample-1.txt --solver robot", "").1.contains(result));
    assert!(run("draw dragon-3 --solver bfs", "").1.contains("these moves do not win"));
    assert_eq!(run("draw coin-1 --solver best", ""), run("draw coin-1 --solution", ""));
    let (status, mazes, _) = run("draw coin-1 coin/sample-1.txt", "");
    assert!(status == 0 && mazes.contains("2. sample-1") && !mazes.contains("solution"));

    // One of the folder's mazes is sealed.
    let pack = run("share coin", "").1;
    for (status, answers, _) in [run("draw coin --solver robot", ""), run("draw - --solver robot", &pack)] {
        assert!(status == 1 && answers.contains(result) && answers.contains("There is no path"));
    }
    assert_refused("draw coin-1 nowhere.txt", "", "no such file");
}

#[test]
fn help_has_examples_and_completions_name_the_commands() {
    assert!(run("--help", "").1.contains("mazeward generate dragon | mazeward solve -"));
    assert_eq!(run("--version", "").1, format!("mazeward {}\n", env!("CARGO_PKG_VERSION")));
    assert!(
        ["bash", "zsh", "fish"]
            .iter()
            .all(|shell| run(&format!("completions {shell}"), "").1.contains("interconnectivity"))
    );
}

#[test]
fn the_moves_in_the_helps_examples_can_be_played() {
    let help = ["--help", "verify --help", "replay --help"].map(|line| run(line, "").1).concat();
    let examples: Vec<&str> =
        help.lines().filter_map(|line| line.split_once(" coin-easy-1")).map(|(_, rest)| rest).collect();
    assert_eq!(examples.len(), 3);
    for rest in examples {
        let arguments = rest.split("  ").next().unwrap();
        let (status, _, error) = run(&format!("verify coin-easy-1{arguments}"), "");
        assert_eq!((status, error), (1, String::new()), "{arguments}");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_mazeward"));
    command
        .args("generate dungeon --rows 300 --cols 300".split(' '))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn classic_coin_ends_with_its_input_and_repeats_with_its_seed() {
    assert_eq!(run("classic coin", "5\n").0, 2);
    let (status, out, _) =
        run("classic coin --seed 4", "\u{feff}-5\r\n99999999999999999999\r\n5.0\r\n 5 \r\n6");
    assert_eq!(
        (status, out.matches("Invalid input!").count(), out.matches("must be an integer").count()),
        (0, 2, 1)
    );
    let mazes = run("classic coin --seed 4", "5\n6\n").1.split_once('\n').unwrap().1.to_owned();
    assert!(out.ends_with(&mazes) && mazes.contains("Maze #3"));
}

#[test]
fn classic_dungeon_goes_on_after_an_unknown_word_and_ends_with_its_torch() {
    let (status, out, error) =
        run("classic dungeon --file dungeon/torch-short.txt", "S\nup\nS\nW\nS\nE\nE\n");
    assert_eq!((status, error.lines().count()), (1, 1));
    assert!(out.ends_with("\nThe torch went out.\n"));
    let (status, out, _) = run("classic dungeon 4 12 3 y 50 --seed 1", "");
    assert!(
        status == 1 && out.lines().any(|line| line.starts_with("Location: ") && line.contains(',')),
        "{out}"
    );
}

#[test]
fn a_plain_maze_is_printed_as_a_tile_maze_and_takes_only_a_size() {
    let (_, maze, said) = run("generate maze --rows 2 --cols 3", "");
    assert_eq!((maze.len(), &maze[..10], said.as_str()), (5 * 8, "#######\n#S", ""));
    assert!(run("solve - --json", &maze).1.starts_with(r#"{"mode":"dragon""#));
    assert_refused("generate maze --rows 512", "", "2 to 511");
    assert_refused("generate maze --wrap", "", "wrap is not a setting");
    assert_refused("watch maze --cols 1", "", "2 to 511");
    assert_refused("watch coin-easy-1 --loop", "", "--loop");
}

#[test]
fn the_classic_game_refuses_a_maze_with_a_runaway() {
    assert_refused("classic coin -", "S . 5\nR 5 D", "no runaway or helper");
}
