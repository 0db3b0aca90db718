//! The mountain in cross-section. Its floors wind down through three galleries, and the thread shows the way that
//! the hero came.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::Line;

use crate::modes::Mode;
use crate::modes::mountain::{Door, FLOORS, Guardian, Relic};
use crate::session::descent::{Descent, words};
use crate::store::Phase;
use crate::tui::boards::Thing;
use crate::tui::input::MouseTarget;
use crate::tui::widgets::canvas::{Extent, Point, Region, grain};
use crate::tui::widgets::pixels::Pixels;
use crate::tui::widgets::{Painter, Theme, bold, centred};

/// How many floors each gallery has, from the top.
const GALLERIES: [i32; 3] = [2, 4, 6];
/// Those of the sprites, the largest first.
const SIDES: [i32; 3] = [16, 12, 8];

/// Where things lie, in pixels.
#[derive(Clone, Copy)]
struct Plan {
    room: Region,
    side: i32,
}

impl Plan {
    fn new(area: Rect) -> Self {
        let room = Region::of_pixels(area);
        let fits = |&side: &i32| 39 * side / 4 <= room.size.width && 9 * side / 2 <= room.size.height;
        Self { room, side: SIDES.into_iter().find(fits).unwrap_or(SIDES[2]) }
    }

    /// From one chamber to the next. Its height is even, so that each gallery starts on a row of text.
    fn pitch(self) -> Extent {
        Extent::new(13 * self.side / 8, self.side + 2 * (self.side / 6))
    }

    /// Floor 0 is the slope outside the first door.
    fn chamber(self, floor: usize) -> Region {
        let (mut gallery, mut place) = (0, floor as i32 - 1);
        while place >= GALLERIES[gallery] {
            place -= GALLERIES[gallery];
            gallery += 1;
        }
        let heading = if gallery % 2 == 0 { 1 } else { -1 };
        let x =
            self.room.middle().x + heading * (2 * place + 1 - GALLERIES[gallery]) * self.pitch().width / 2;
        let top = self.room.corner.y + self.room.size.height
            - (GALLERIES.len() - gallery) as i32 * self.pitch().height;
        let size = Extent::new(11 * self.side / 8, self.side);
        Region { corner: Point { x: x - size.width / 2, y: top }, size }
    }

    /// The way from the floor before: along the ground, and then down any shaft.
    fn way_to(self, floor: usize) -> [[Point; 2]; 2] {
        let [from, to] =
            [floor - 1, floor].map(|floor| self.chamber(floor).middle().shifted(0, self.side / 2 - 1));
        let bend = Point { x: to.x, y: from.y };
        [[from, bend], [bend, to]]
    }

    /// The top of the rock in a column. The flanks follow the galleries, and the peak takes the room above them.
    fn skyline(self, x: i32) -> i32 {
        let first = self.chamber(1).grown(self.side / 4).corner;
        let shoulder = self.room.middle().x - first.x;
        let from_middle = (x - self.room.middle().x).abs();
        let crag = (grain(Point { x: x / 3, y: 0 }) % 2) as i32;
        let height = if from_middle > shoulder {
            (from_middle - shoulder) * self.pitch().height / self.pitch().width
        } else {
            (from_middle - shoulder) * (first.y - self.room.corner.y).min(shoulder) / shoulder
        };
        first.y + height - crag
    }
}

/// A chamber, or one of two doors in it.
struct Room {
    region: Region,
    /// `None` while it is dark.
    mode: Option<Mode>,
    thing: Option<Thing>,
    /// Its place among those that the cursor moves over.
    choice: Option<usize>,
}

fn portrait(guardian: &Guardian) -> Thing {
    Thing::new(&guardian.name.to_lowercase(), "")
}

/// Away from the map. `middle` is in pixels.
pub fn draw_portrait(guardian: &Guardian, painter: &mut Painter<'_>, middle: Point, side: i32) {
    let theme = painter.theme;
    let portrait = portrait(guardian);
    if theme.is_colourless() {
        painter.canvas(painter.buffer.area).put(middle.in_text(), portrait.glyph(), portrait.style(theme));
    } else {
        portrait.draw(painter, Region::round(middle, Extent::new(side, side)), side);
    }
}

fn emblem(floor: usize, mode: Mode) -> Thing {
    match (Guardian::of_floor(floor), mode) {
        (Some(guardian), _) => portrait(guardian),
        (None, Mode::Coin) => Thing::new("gold", ""),
        (None, Mode::Dungeon) => Thing::new("diamond", ""),
        (None, Mode::Dragon) => Thing::new("stalker", ""),
    }
}

fn rooms_of(floor: usize, descent: &Descent, plan: Plan) -> Vec<Room> {
    let state = descent.state();
    let region = plan.chamber(floor);
    if state.phase == Phase::Doors && floor == state.floor() {
        let doors = descent.next_doors();
        let size = Extent::new((region.size.width + 1) / doors.len() as i32, region.size.height);
        let room = |(place, door): (usize, &Door)| Room {
            region: Region { corner: region.corner.shifted(place as i32 * size.width, 0), size },
            mode: Some(door.mode),
            thing: Some(emblem(floor, door.mode)),
            choice: Some(place),
        };
        return doors.iter().enumerate().map(room).collect();
    }
    let mode = state.floors.get(floor - 1).map(|entered| entered.door.mode);
    let thing = match mode {
        Some(_) if floor == FLOORS && state.is_finished() => Some(Thing::new("heart", "")),
        Some(_) if floor == state.floors.len() && !state.is_finished() => None,
        Some(mode) => Some(emblem(floor, mode)),
        None => Guardian::of_floor(floor).map(|_| emblem(floor, Mode::Dragon)),
    };
    vec![Room { region, mode, thing, choice: mode.and(state.is_over().then_some(floor - 1)) }]
}

/// `cursor` is on a door, or at the end on a floor.
pub fn draw(descent: &Descent, cursor: usize, painter: &mut Painter<'_>, area: Rect) {
    let theme = painter.theme;
    let state = descent.state();
    let plan = Plan::new(area);
    let mut rooms: Vec<Room> = (1..=FLOORS).flat_map(|floor| rooms_of(floor, descent, plan)).collect();
    // A hero who has finished is outside again.
    let hero_at = plan.chamber(if state.is_finished() { 0 } else { state.floors.len() });
    rooms.push(Room { region: hero_at, mode: None, thing: Some(Thing::new("hero", "")), choice: None });
    if theme.is_colourless() {
        draw_in_glyphs(descent, &rooms, plan, painter, area);
    } else {
        draw_in_pixels(descent, &rooms, plan, painter, area);
    }
    for (floor, mark) in (1..).zip(words::route(state).chars()) {
        let name = Guardian::of_floor(floor).map_or(floor.to_string(), |guardian| guardian.name.to_owned());
        let label = if mark == '·' { name } else { format!("{name}{mark}") };
        let is_chosen = state.is_over() && floor == cursor + 1;
        let style = if is_chosen { theme.chip(theme.gold) } else { theme.ink.into() };
        let below = plan.chamber(floor).middle().shifted(0, plan.side / 2).in_text();
        painter.canvas(area).centre(below, &label, style);
    }
    for (room, place) in rooms.iter().filter_map(|room| Some((room.region, room.choice?))) {
        painter.hotspots.add(room.in_text().on(area), MouseTarget::Row(place));
        if place == cursor && !state.is_over() {
            let above = room.middle().shifted(0, -plan.side / 2 - 1).in_text();
            painter.canvas(area).put(above, '▼', theme.chip(theme.gold));
        }
    }
}

fn draw_in_pixels(descent: &Descent, rooms: &[Room], plan: Plan, painter: &mut Painter<'_>, area: Rect) {
    let theme = painter.theme;
    let state = descent.state();
    let mut pixels = Pixels::new(area);
    for position in area.positions() {
        let upper = Point::from(position).in_pixels();
        for point in [upper, upper.shifted(0, 1)] {
            pixels.put(point, colour_of_scenery(point, plan, state.is_finished(), theme));
        }
    }
    let dark = theme.colour("hollow");
    let headroom = plan.side / 6;
    // The way to the first floor is a ledge in the open air, and then a mouth in the rock.
    let outside = plan.chamber(0);
    pixels.fill(
        Region { corner: outside.corner.shifted(1, plan.side), size: Extent::new(outside.size.width, 2) },
        theme.colour("crag"),
    );
    pixels.fill(
        Region {
            corner: plan.chamber(1).corner.shifted(-plan.side, plan.side - headroom - 1),
            size: Extent::new(plan.side, headroom + 1),
        },
        dark,
    );
    for [from, to] in (2..=FLOORS).flat_map(|floor| plan.way_to(floor)) {
        let [from, to] = [from, to].map(|end| end.shifted(0, -headroom / 2));
        pixels.fill(Region::between(from, to, headroom + 1), dark);
    }
    let (hero, chambers) = rooms.split_last().expect("the hero is always there");
    for room in chambers {
        let of_game = |part| room.mode.map_or(dark, |mode| theme.colour(&format!("{}.{part}", mode.name())));
        // A chamber that nobody has lit looks smaller than it is.
        let inset = if room.mode.is_none() && room.thing.is_none() { plan.side / 4 } else { 0 };
        fill_an_arch(&mut pixels, room.region, inset, of_game("top"));
        fill_an_arch(&mut pixels, room.region, inset + 1, of_game("chequer"));
    }
    for [from, to] in (1..=state.floors.len()).flat_map(|floor| plan.way_to(floor)) {
        pixels.fill(Region::between(from, to, 1), theme.colour_of_letter(b'y'));
    }
    for room in chambers.iter().chain([hero]) {
        if let Some(thing) = &room.thing {
            // The largest sprites are only smaller ones doubled, and would fill a chamber.
            let side = plan.side.min(SIDES[1]);
            let standing =
                Region { corner: room.region.corner.shifted(0, (plan.side - side) / 2), ..room.region };
            thing.paint(&mut pixels, standing, side, theme);
        }
    }
    pixels.show(painter.buffer);
}

/// It keeps to the ground, however far it is inset from the other sides.
fn fill_an_arch(pixels: &mut Pixels, within: Region, inset: i32, colour: Color) {
    let corner = within.corner.shifted(inset, inset);
    let Extent { width, height } = Extent::new(within.size.width - 2 * inset, within.size.height - inset);
    pixels.fill(Region { corner: corner.shifted(1, 0), size: Extent::new(width - 2, 1) }, colour);
    pixels.fill(Region { corner: corner.shifted(0, 1), size: Extent::new(width, height - 1) }, colour);
}

/// Night lasts until a descent is finished.
fn colour_of_scenery(point: Point, plan: Plan, is_dawn: bool, theme: &Theme) -> Color {
    let depth = point.y - plan.skyline(point.x);
    let is_high = point.y < plan.chamber(1).corner.y - 1;
    let is_low = point.y + (grain(point) % 6) as i32 > plan.chamber(4).corner.y;
    let is_deep = point.y + (grain(point) % 4) as i32 > plan.chamber(FLOORS).corner.y;
    theme.colour(match depth {
        ..0 if is_dawn && is_low => "dawn",
        ..0 if !is_dawn && point.y > plan.room.corner.y + 3 && grain(point) < 3 => "dim",
        ..0 => "sky",
        _ if is_high && depth <= plan.side / 8 + (grain(point) % 2) as i32 => "snow",
        0 => "crag",
        _ if is_deep => "deep",
        _ if grain(Point { x: point.x / 2, y: point.y }).is_multiple_of(7) => "vein",
        _ => "rock",
    })
}

fn draw_in_glyphs(descent: &Descent, rooms: &[Room], plan: Plan, painter: &mut Painter<'_>, area: Rect) {
    let theme = painter.theme;
    let mut canvas = painter.canvas(area);
    for x in area.columns().map(|column| i32::from(column.x)) {
        let slope = if x < plan.room.middle().x { '╱' } else { '╲' };
        canvas.put(Point { x, y: plan.skyline(x) }.in_text(), slope, theme.wall);
    }
    for floor in 1..=FLOORS {
        let is_walked = floor <= descent.state().floors.len();
        let (glyph, colour) = if is_walked { ('━', theme.gold) } else { ('∙', theme.wall) };
        for [from, to] in plan.way_to(floor).map(|ends| ends.map(|end| end.shifted(0, -2))) {
            canvas.fill_region(Region::between(from, to, 1).in_text(), glyph, colour);
        }
    }
    let (hero, chambers) = rooms.split_last().expect("the hero is always there");
    for room in chambers {
        let inside = painter.frame(room.region.in_text().on(area), "");
        let glyph = room.thing.as_ref().map(|thing| Line::from(thing.as_text(theme)).centered());
        painter.lines(centred(inside, inside.width, 1), glyph.unwrap_or_default());
    }
    painter.canvas(area).put(hero.region.middle().shifted(0, -1).in_text(), '@', bold(theme.player));
}

/// Each on a plinth, above its card.
pub fn draw_relics(relics: &[Relic], cursor: usize, painter: &mut Painter<'_>, area: Rect) {
    let theme = painter.theme;
    let room = Region::of_pixels(area);
    let side = 24;
    for (place, relic) in relics.iter().enumerate() {
        let middle = room.middle().shifted((2 * place as i32 - 1) * (side / 2 + 3), 0);
        let region = Region::round(middle, Extent::new(side, side));
        let thing = Thing { is_faint: place != cursor, ..Thing::new(&relic.name().to_lowercase(), "") };
        if theme.is_colourless() {
            let inside = painter.frame(centred(region.in_text().on(area), 16, 5), "");
            painter.lines(
                centred(inside, inside.width, 1),
                Line::styled(relic.name(), thing.style(theme)).centered(),
            );
        } else {
            let mut pixels = Pixels::new(area);
            let plinth = Region { corner: region.corner.shifted(0, side), size: Extent::new(side, side) };
            pixels.fill(plinth.grown(-1), theme.face);
            pixels.fill(Region { size: Extent::new(side, 2), ..plinth }, theme.top);
            thing.paint(&mut pixels, region, side, theme);
            pixels.show(painter.buffer);
        }
        painter.hotspots.add(region.in_text().on(area), MouseTarget::Row(place));
    }
}
