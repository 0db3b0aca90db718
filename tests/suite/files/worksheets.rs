//! Levels as pictures to print.

use mazeward::formats::{Finding, write_sheet, write_worksheet};
use mazeward::maze::Dice;
use mazeward::maze::route::Finder;
use mazeward::modes::{Level, Mode};
use roxmltree::{Document, Node};

use crate::support::levels::any_puzzle;
use crate::support::{generated, level};

fn text_in(svg: &str) -> String {
    let document = Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    Vec::from_iter(texts.filter_map(|node| node.text())).join(" ")
}

#[test]
fn any_level_is_sound_xml_that_fits_a_page_with_an_arrow_for_each_step() {
    let dice = &mut Dice::new(1);
    for round in 0..300 {
        let words = Some("long ".repeat(round * 3));
        let puzzle = any_puzzle(Mode::ALL[round % 3], dice);
        let level = Level { name: words.clone(), tip: words.clone(), author: words, ..Level::new(puzzle) };
        let finding = Finding::of(&level, None);
        let svg = write_worksheet(&level, Some(&finding));
        let document = Document::parse(&svg).unwrap();
        let height: f64 =
            document.root_element().attribute("height").unwrap().trim_end_matches("mm").parse().unwrap();
        assert!(height <= 253.0 && !svg.contains("scale(-"), "{height}");
        let route = document.descendants().find(|node| node.attribute("id") == Some("solution"));
        let steps =
            finding.verdict.plan().map(|plan| plan.moves.iter().filter_map(|step| step.direction()).count());
        assert_eq!(route.map(|route| route.children().filter(|node| node.is_element()).count()), steps);
    }
}

#[test]
fn a_sheet_has_every_level_in_order_on_whole_pages_with_the_robots_route() {
    let dice = &mut Dice::new(2);
    let exercise = |round: usize| {
        let level = Level::new(any_puzzle(Mode::ALL[round / 7 % 3], dice)).called(format!("Maze <{round}>"));
        let finding = Finding::of(&level, Some(Finder::Robot));
        (level, Some(finding))
    };
    let levels: Vec<_> = (1..=40).map(exercise).collect();
    let svg = write_sheet(&levels);
    let document = Document::parse(&svg).unwrap();
    let pages = document.descendants().filter(|node| node.attribute("class") == Some("page")).count();
    assert!((7..20).contains(&pages) && !svg.contains("scale(-"), "{pages}");
    assert_eq!(document.root_element().attribute("height").unwrap(), format!("{}.0mm", 252 * pages));
    let text = text_in(&svg);
    let places = (1..=40).map(|number| text.find(&format!("{number}. Maze <{number}>")).unwrap());
    assert!(places.is_sorted());
    for (number, (level, _)) in (1..).zip(&levels) {
        let route =
            document.descendants().find(|it| it.attribute("id") == Some(&format!("solution-{number}")));
        let arrows = route.map(|route| route.children().filter(|node| node.is_element()).count());
        assert_eq!(arrows, level.puzzle.route(Finder::Robot).map(|plan| plan.moves.len()));
    }
}

#[test]
fn wide_letters_stay_between_the_margins() {
    // Their widths in DejaVu Sans, as shares of their size.
    for (letter, width) in [('W', 0.99), ('O', 0.79), ('m', 0.97), ('Щ', 1.09), ('迷', 1.0)] {
        let words = Some(letter.to_string().repeat(400));
        let svg = write_worksheet(&Level { name: words.clone(), tip: words, ..level("H.E") }, None);
        let document = Document::parse(&svg).unwrap();
        let has_it = |node: &Node| node.has_tag_name("text") && node.text().unwrap().contains(letter);
        for line in document.descendants().filter(has_it) {
            let size: f64 = line.attribute("font-size").unwrap().parse().unwrap();
            let letters = line.text().unwrap().matches([letter, '…']).count();
            assert!(letters as f64 * width * size <= 740.0, "{letters} of {letter}");
        }
        assert!(text_in(&svg).matches(letter).count() > 150);
    }
}

#[test]
fn a_name_and_a_tip_stay_text() {
    let name = "</text><script>a</script> &amp; \"é\"";
    let level =
        Level { name: Some(name.to_owned()), tip: Some("]]>\u{1b}\u{ffff}<!--".to_owned()), ..level("H.E") };
    let svg = write_worksheet(&level, None);
    assert!(text_in(&svg).starts_with(name) && text_in(&svg).contains("]]>\u{fffd}\u{fffd}<!--"));
    assert!(!svg.contains("<script"));
}

#[test]
fn the_key_has_the_pieces_of_this_level_and_no_solution_is_given_unasked() {
    let text = text_in(&write_worksheet(&generated("dragon-expert-1"), None));
    assert!(text.contains("cracked wall") && text.contains("two steps a turn"), "{text}");
    assert!(!text.contains("plate") && !text.contains("orb") && !text.contains("arrows"), "{text}");
}
