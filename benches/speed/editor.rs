//! What an author waits for.

use mazeward::game::Cancel;
use mazeward::maze::Dice;
use mazeward::modes::{Appraisal, Custom, Difficulty, Draft, Edit, LevelId, Mode, Recipe};
use mazeward::store::campaign;

use crate::{millis, percentile};

const MAZES: u64 = 20;
const EDITS: usize = 10;

pub fn verdict_and_harder() {
    verdict();
    harder();
}

/// After a wall is painted at random in a Hard maze.
fn verdict() {
    let cancel = Cancel::default();
    let dice = &mut Dice::new(1);
    let (mut solves, mut verdicts) = (Vec::new(), Vec::new());
    for seed in 0..MAZES {
        let level = LevelId { mode: Mode::Dragon, difficulty: Difficulty::Hard, seed }.level();
        let original = Draft::of(&level).expect("it is small");
        for _ in 0..EDITS {
            let spot = original.size().spot(dice.below(original.size().area()));
            let Ok(draft) = original.edited(Edit::Paint { spot, brush: 0 }) else { continue };
            solves.push(millis(|| draft.puzzle().solve(&cancel)));
            verdicts.push(millis(|| draft.idle_pieces(&Appraisal::of(&draft.puzzle(), &cancel), &cancel)));
        }
    }
    report("the whole verdict on 15 x 25", &verdicts, &solves);
}

fn harder() {
    let cancel = Cancel::default();
    let custom = Custom { rows: Some(11), cols: Some(15), ..Custom::default() };
    let (mut solves, mut searches) = (Vec::new(), Vec::new());
    for seed in 0..MAZES {
        let difficulty = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard][seed as usize % 3];
        let level = Recipe { custom, ..Recipe::preset(Mode::Dragon, difficulty) }.generate(seed);
        let draft = Draft::of(&level.expect("the settings are valid")).expect("it is small");
        solves.push(millis(|| draft.puzzle().solve(&cancel)));
        searches.push(millis(|| draft.harder_drafts(&cancel)));
    }
    report("make it harder on 11 x 15", &searches, &solves);

    let (mut solves, mut searches) = (Vec::new(), Vec::new());
    for stage in campaign(Mode::Dragon).iter().rev().take(5) {
        let draft = Draft::of(&stage.level).expect("it is small");
        solves.push(millis(|| draft.puzzle().solve(&cancel)));
        searches.push(millis(|| draft.harder_drafts(&cancel)));
    }
    report("make it harder on the last five of the campaign", &searches, &solves);
}

fn report(name: &str, times: &[f64], solves: &[f64]) {
    let median = percentile(times, 50);
    let worst = percentile(times, 100);
    let ratio = median / percentile(solves, 50);
    println!("  {name}: median {median:.1} ms, worst {worst:.1} ms; the median is {ratio:.1}x one solve");
}
