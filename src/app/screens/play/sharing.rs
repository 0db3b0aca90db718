//! What the key that shares offers during a game, and at its end.

use jiff::civil::Date;

use crate::app::input::typed_path::file_stem;
use crate::app::navigation::destination::Shareable;
use crate::formats::{TooLargeForACode, is_code_shaped};
use crate::session::{Game, sentences};

/// `ending` is the share code of a game that is over. A daily level's result comes first, since it gives no move away.
pub(super) fn things_to_share(
    game: &Game,
    ending: Option<String>,
    daily: Option<Date>,
) -> Result<Vec<Shareable>, TooLargeForACode> {
    let title = game.solved().level.title();
    let shareable = |name, text| Shareable { name, text, file_stem: file_stem(&title) };
    let mut things = Vec::new();
    if let Some(code) = ending {
        things.extend(daily.map(|day| shareable("result", sentences::daily_result(game, day))));
        let name = if is_code_shaped(&code) { "game" } else { "replay's path" };
        things.push(shareable(name, code));
    }
    match game.solved().id_or_code() {
        Ok(code) => things.push(shareable("level", code)),
        Err(too_large) if things.is_empty() => return Err(too_large),
        Err(_) => {}
    }
    Ok(things)
}
