//! A file that cannot be read is told the true cause.

use mazeward::formats::{ReadOptions, WallLetters, import_text};

use crate::support::{best_moves, level, refusal};

const MAZE: &str = "#####\n#S.E#\n#####\n";

fn with_walls(walls: &str) -> ReadOptions {
    ReadOptions { wall: walls.parse().ok(), ..ReadOptions::default() }
}

#[track_caller]
fn assert_refused(text: &str, walls: &str, says: &str) {
    let message = refusal(text, with_walls(walls));
    assert!(message.contains(says), "{message}");
}

#[test]
fn several_characters_may_be_wall() {
    let expected = Ok(level("#####\n#S..#\n###.#\n#E..#\n#####"));
    let digits = "1 1 1 1 1\n1 S 0 0 1\n1 2 2 0 1\n1 E 0 0 1\n1 1 1 1 1";
    assert_eq!(import_text(digits, with_walls("12")), expected);
    assert_eq!(import_text("wwwww\nwS..w\nw~~.w\nwE..w\nwwwww", with_walls("~W")), expected);
    let listed = "[[1, 0, 1, 1], [1, 0, 0, 1], [1, 2, 0, 1], [1, 0, 0, 1], [1, 0, 1, 1]]";
    assert_eq!(best_moves(&import_text(listed, with_walls("21")).unwrap()), "SESSWS");

    assert_refused(digits, "", "(0, 1, 2) may be wall: say which, as in --wall 1, or --wall 12 for several");
    assert_refused("707\n707\n707", "", "(0, 7) may be wall: say which, as in --wall 7 or --wall 0");
    assert_refused(digits, "34", "--wall names '34', but the grid has none");
    assert!("".parse::<WallLetters>().is_err() && "0123456789ABCDEFG".parse::<WallLetters>().is_err());
}

#[test]
fn one_wall_is_stored_as_earlier_releases_stored_it() {
    for walls in ["1", "w", "█", "12"] {
        let stored = format!(r#"{{"from":null,"to":null,"wall":"{walls}"}}"#);
        assert_eq!(serde_json::from_str::<ReadOptions>(&stored).unwrap().wall, Some(walls.parse().unwrap()));
        assert_eq!(serde_json::to_string(&with_walls(walls)).unwrap(), stored);
    }
}

#[test]
fn a_usual_wall_with_an_unusual_floor_is_not_called_unusual() {
    assert_refused(
        "#~~~~~#\n#~###~#\n#~~~~~#\n#~~#~~#",
        "",
        "its tiles are not the usual ones: say which is the wall, with --wall '#' or --wall '~'",
    );
}

#[test]
fn a_usual_wall_may_be_the_floor() {
    assert_refused("**#****\n*******\n*-----*\n*******\n****$**", "", "--wall '*' or --wall '-'");
    assert_refused("S%%%%%%\n%%%%%%%\n%%%@%%%\n%%%%%%E", "", "--wall '%' or --wall '@'");
    assert_refused("#####\n#S.~#\n#..E#\n#####", "", "if all but '#' is floor, say so with --wall '#'");
}

#[test]
fn short_rows_are_filled_out_with_a_named_wall_too() {
    let ragged = "****\n*S1*\n*..*****\n*.....F*\n********";
    assert_eq!(import_text(ragged, with_walls("*")), Ok(level(&ragged.replace('1', "."))));
    assert_refused(ragged, "", "--wall '*'");
    assert_refused("1 1 1 1\n0 0 0\n1 1 1 1", "1", "ragged");
    assert_refused("WWWWW\nS---E\nWWWWW\nWith thanks to Wanda", "w", "ragged");
}

#[test]
fn a_gap_is_reported_only_where_there_is_one() {
    let files = [
        ("#######\n#S....#\n#~~~~.#\n#~~~~.#\n#E....#\n#######", "line 3, column 2: '~' is not a tile"),
        ("#####\n#S..#\nsome words\nand some more\n#E..#\n#####", "line 3, column 1: this is not a row"),
        ("#####\n#S..#\n#####\n\n#E..#\n#####", "with no gap in it"),
        ("|S    |\n+--+  +\n|G    |\n+--+--+", "line 1, column 1: this drawing starts without its top wall"),
        ("+--+--+\n|S    |\n+--+  +\n\n|G    |\n+--+--+", "line 4, column 1: this blank line"),
        ("+ - + - +\n| S   G |\n+ - + - +", "this wall has spaces at both ends"),
    ];
    for (text, says) in files {
        assert_refused(text, "", says);
    }
}

#[test]
fn a_long_line_is_refused_for_its_length() {
    let long = "a".repeat(33_000);
    assert_refused(
        &format!("{MAZE}name: {long}"),
        "",
        "\"name\" is too long: a line is limited to 32,768 bytes",
    );
    assert_refused(
        &format!("{long}\n\n{MAZE}"),
        "",
        "this line is too long: a line is limited to 32,768 bytes",
    );
}

#[test]
fn truth_values_and_rows_in_an_object_are_named() {
    for walls in ["", "1", "T"] {
        for text in [
            "maze = [[True, False, True],\n [True, False, True]]",
            "[[true,false],[true,true]]",
            "TRUE,FALSE\nTRUE,FALSE",
        ] {
            assert_refused(text, walls, "True and False");
        }
        for text in
            ["{\"maze\": [[1,0,1],[1,0,1]]}", "{\n \"size\": 2,\n \"rows\": [\n  \"#S#\",\n  \"#E#\"\n ]\n}"]
        {
            assert_refused(text, walls, "inside a JSON object");
        }
    }
    assert_eq!(level(&format!("True or false?\n\n{MAZE}")), level(MAZE));
}

#[test]
fn each_slip_is_told_its_own_cause() {
    let files = [
        (
            "[[1, None, 1],\n [1, 0, 1]]",
            "",
            "line 1: a tile in brackets is one digit or letter, not \"None\"",
        ),
        ("[[1.0, 0.0], [1.0, 0.0]]", "", "one digit or letter, not \"1.0\""),
        ("1 1 1\n0 10 0\n1 1 1", "1", "line 2, column 3: a tile is one digit, not \"10\""),
        ("#,#,#\nS,,E\n#,#,#", "", "write . in each empty cell"),
        ("+--+--+\n|S\t|\n+--+  +\n|G    |\n+--+--+", "", "a tab cannot be lined up"),
        ("+--+--+\n|S    |\n+--+  +\n|G   |\n+--+--+", "", "this wall is not in line with the posts"),
        ("D53B93\n95442A\n8393EA\nC46C56\n\n0,0", "", "this is one place"),
        ("type octile\nheight 2\nmap\n...\n...", "", "has no width line"),
        ("type octile\nheight 2\nwidth 3\nmap", "", "a height of 2, but the grid's is 0"),
        ("type octile\nheight 2\nwidth 3\nmap\n.@.\n...", "@", "this is a Moving AI map"),
    ];
    for (text, walls, says) in files {
        assert_refused(text, walls, says);
    }
}
