//! `thoi map`: the world as an SVG picture.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use anyhow::{Result, ensure};
use thoi_content::{Content, Direction, Room, RoomId};

use crate::config::Config;
use crate::report::say;
use crate::world;

/// Pixels from one room to the next.
const CELL: i64 = 36;
const ROOM: i64 = 22;
/// Cells around each plane, which hold its heading.
const MARGIN: i64 = 2;
/// Planes are set in rows at least this many cells wide.
const NARROWEST: i64 = 24;
const PLAIN_ROOM: [u8; 3] = [0xb0; 3];
const LEGEND: &str = "Dashed: has a condition. Arrow: one way. ▲▼: up, down. Red edge: hazard or PvP.";
const STYLE: &str = "text{font:13px monospace;text-anchor:middle;fill:#ddd}\
    .heading{text-anchor:start;font-weight:bold}.stairs{font-size:8px}\
    .area{font-size:11px;paint-order:stroke;stroke:#14161a;stroke-width:4px;pointer-events:none}\
    line{stroke:#888;stroke-width:2}.locked{stroke-dasharray:3 2}.one-way{marker-end:url(#arrow)}\
    .danger{stroke:#f33;stroke-width:2}";

type Point = (i64, i64);

pub fn run(config: &Config) -> Result<()> {
    let content = world::load(config)?.content;
    ensure!(!content.ids::<Room>().is_empty(), "there are no rooms to draw in {}", config.data_dir.display());
    say(Picture::of(&content));
    Ok(())
}

/// Every plane of the grid, side by side. Places are in cells.
struct Picture<'a> {
    content: &'a Content,
    places: BTreeMap<RoomId, Point>,
    headings: Vec<(Point, String)>,
    size: Point,
}

impl<'a> Picture<'a> {
    fn of(content: &'a Content) -> Self {
        let mut planes: Vec<_> = content.grid().planes().iter().map(|rooms| Plane::of(content, rooms)).collect();
        planes[1..].sort_by_key(|plane| -plane.size.1);
        let cells: i64 = planes.iter().map(|plane| plane.size.0 * plane.size.1).sum();
        let width = planes.iter().map(|plane| plane.size.0).fold(cells.isqrt().max(NARROWEST), i64::max);
        let mut picture = Self { content, places: BTreeMap::new(), headings: Vec::new(), size: (width + 1, 1) };
        let (mut left, mut top) = (0, 1);
        for plane in planes {
            if left + plane.size.0 > width {
                (left, top) = (0, picture.size.1);
            }
            picture.places.extend(plane.places.iter().map(|&(room, (x, y))| (room, (left + 1 + x, top + MARGIN + y))));
            picture.headings.push(((left + 1, top + 1), plane.heading));
            picture.size.1 = picture.size.1.max(top + plane.size.1);
            left += plane.size.0;
        }
        picture
    }

    fn links(&self, f: &mut fmt::Formatter, id: RoomId, (x, y): Point) -> fmt::Result {
        for (way, exit) in self.content[id].exits.iter() {
            let Some(((dx, dy), &(to_x, to_y))) = way.offset().zip(self.places.get(&exit.room)) else { continue };
            let back = self.content[exit.room].exits.get(way.opposite()).filter(|back| back.room == id);
            if back.is_some() && exit.room < id {
                continue;
            }
            let locked = exit.condition.is_some() || back.is_some_and(|back| back.condition.is_some());
            let class = [(locked, "locked"), (back.is_none(), "one-way")]
                .map(|(applies, name)| if applies { name } else { "" });
            let (dx, dy) = (i64::from(dx) * ROOM / 2, i64::from(dy) * ROOM / 2);
            let [x1, y1, x2, y2] = [x * CELL + dx, y * CELL + dy, to_x * CELL - dx, to_y * CELL - dy];
            writeln!(f, r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" class="{}"/>"#, class.join(" ").trim())?;
        }
        Ok(())
    }

    fn room(&self, f: &mut fmt::Formatter, id: RoomId, (x, y): Point) -> fmt::Result {
        let room = &self.content[id];
        let [r, g, b] = room.color.and_then(|spec| spec.foreground()).map_or(PLAIN_ROOM, |color| color.rgb());
        let ink = if 3 * u32::from(r) + 6 * u32::from(g) + u32::from(b) > 1100 { "#000" } else { "#fff" };
        let class = if room.hazard.is_some() || room.pvp { "danger" } else { "" };
        let stairs = [(Direction::Up, '▲', -5), (Direction::Down, '▼', 11)];
        let stairs = stairs.into_iter().filter_map(|(way, sign, y)| Some((way, sign, y, room.exits.get(way)?.room)));
        write!(f, r#"<g transform="translate({},{})"><title>{id}: {}"#, x * CELL, y * CELL, escaped(&room.name))?;
        stairs.clone().try_for_each(|(way, _, _, to)| write!(f, "; {way} to {to}"))?;
        let edge = -ROOM / 2;
        write!(f, r#"</title><rect x="{edge}" y="{edge}" width="{ROOM}" height="{ROOM}" rx="3" class="{class}" "#)?;
        write!(f, r##"fill="#{r:02x}{g:02x}{b:02x}"/>"##)?;
        write!(f, r#"<text y="4" style="fill:{ink}">{}</text>"#, escaped(&room.symbol().to_string()))?;
        for (_, sign, y, _) in stairs {
            write!(f, r#"<text x="16" y="{y}" class="stairs">{sign}</text>"#)?;
        }
        writeln!(f, "</g>")
    }

    /// Names each district of the first plane, above the middle of its rooms.
    fn areas(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut areas = BTreeMap::<&str, Vec<Point>>::new();
        for id in &self.content.grid().planes()[0] {
            if let Some(area) = &self.content[*id].area {
                areas.entry(area).or_default().push(self.places[id]);
            }
        }
        for (area, places) in areas {
            let middle = |axis: fn(&Point) -> i64| places.iter().map(axis).sum::<i64>() / places.len() as i64;
            let (x, y) = (middle(|place| place.0) * CELL, middle(|place| place.1) * CELL + CELL / 2 + 4);
            writeln!(f, r#"<text x="{x}" y="{y}" class="area">{}</text>"#, escaped(area))?;
        }
        Ok(())
    }
}

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (width, height) = (self.size.0 * CELL, (self.size.1 + 1) * CELL);
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
        writeln!(f, r#"viewBox="0 0 {width} {height}"><style>{STYLE}</style>"#)?;
        write!(f, r#"<marker id="arrow" refX="4" refY="2" markerWidth="4" markerHeight="4" orient="auto">"#)?;
        writeln!(f, r##"<path d="M0 0L4 2L0 4z" fill="#ddd"/></marker>"##)?;
        writeln!(f, r##"<rect width="100%" height="100%" fill="#14161a"/>"##)?;
        for ((x, y), heading) in [&((1, 1), LEGEND.into())].into_iter().chain(&self.headings) {
            let (x, y) = (x * CELL - ROOM / 2, y * CELL + ROOM / 2);
            writeln!(f, r#"<text x="{x}" y="{y}" class="heading">{}</text>"#, escaped(heading))?;
        }
        self.places.iter().try_for_each(|(&id, &place)| self.links(f, id, place))?;
        self.places.iter().try_for_each(|(&id, &place)| self.room(f, id, place))?;
        self.areas(f)?;
        f.write_str("</svg>")
    }
}

/// One plane's rooms, from its own top left corner.
struct Plane {
    places: Vec<(RoomId, Point)>,
    heading: String,
    size: Point,
}

impl Plane {
    fn of(content: &Content, rooms: &[RoomId]) -> Self {
        /// About this many characters of a heading fit over one cell.
        const LETTERS: usize = 4;
        let cells = rooms.iter().filter_map(|&room| Some((room, content.grid().cell(room)?)));
        let (left, top) = cells.clone().fold((0, 0), |(x, y), (_, cell)| (cell.x.min(x), cell.y.min(y)));
        let places: Vec<_> =
            cells.map(|(room, cell)| (room, (i64::from(cell.x - left), i64::from(cell.y - top)))).collect();
        let first = &content[rooms[0]];
        let areas: BTreeSet<_> = rooms.iter().map(|&room| &content[room].area).collect();
        let name = first.area.as_ref().filter(|_| areas.len() == 1).unwrap_or(&first.name);
        let heading = format!("{name} ({})", rooms[0]);
        let least = (heading.chars().count().div_ceil(LETTERS) as i64, 0);
        let size = places
            .iter()
            .fold(least, |(width, height), &(_, (x, y))| (width.max(x + MARGIN + 1), height.max(y + MARGIN)));
        Self { places, heading, size }
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(char::is_control, " ")
}
