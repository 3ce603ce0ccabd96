//! The XML of a Tametsi level, as nodes and hints.

use std::collections::{BTreeSet, HashMap};

use quick_xml::{Reader, escape::unescape, events::Event};

use crate::logic::{
    message::{Phrase, say},
    problem::{Problem, excerpt, place_after},
    variant::{MAX_TOTALS, MAX_VARIANT_CELLS},
};

const COLORS: [(&str, [u8; 3]); 9] = [
    ("RED", [217, 83, 79]),
    ("ORANGE", [232, 140, 48]),
    ("YELLOW", [222, 196, 50]),
    ("GREEN", [92, 184, 107]),
    ("BLUE", [79, 157, 224]),
    ("INDIGO", [92, 100, 214]),
    ("VIOLET", [165, 108, 214]),
    ("PINK", [230, 120, 175]),
    ("GREY", [140, 140, 140]),
];

pub struct Level {
    pub title: String,
    pub author: String,
    pub text: String,
    /// There is at least one.
    pub nodes: Vec<Node>,
    pub regions: Vec<Hint>,
    pub lines: Vec<Hint>,
}

pub struct Node {
    /// The indices of the other nodes that it counts.
    pub edges: Vec<usize>,
    pub at: [f32; 2],
    pub corners: Vec<[f32; 2]>,
    pub has_mine: bool,
    pub is_revealed: bool,
    pub is_secret: bool,
}

pub struct Hint {
    /// There is at least one.
    pub nodes: Vec<usize>,
    pub color: String,
    pub figure_at: Option<[f32; 2]>,
}

/// A `PUZZLE`, `NODE`, `HINT` or `COLUMN_HINT`.
struct Element<'a> {
    name: String,
    before: &'a str,
    /// The text of each innermost element in it, by name, with all the text before that.
    fields: HashMap<String, (&'a str, String)>,
}

fn elements(text: &str) -> Result<Vec<Element<'_>>, Problem> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().allow_dangling_amp = true;
    let before = |offset: u64| &text[..text.floor_char_boundary(offset as usize)];
    let at = |offset, cause| Problem::at(place_after(before(offset)), cause);
    let (mut open, mut done, mut innermost) = (Vec::<Element>::new(), Vec::new(), None);
    let mut content = String::new();
    loop {
        let offset = reader.buffer_position();
        let event = reader.read_event();
        match event.map_err(|it| at(reader.error_position(), say!("tametsi-xml", reason = excerpt(&it.to_string()))))? {
            Event::Start(tag) => {
                let name = String::from_utf8_lossy(tag.name().as_ref()).into_owned();
                if open.is_empty() && name != "PUZZLE" {
                    return Err(at(offset, say!("tametsi-not-a-level")));
                } else if ["PUZZLE", "NODE", "HINT", "COLUMN_HINT"].contains(&name.as_str()) {
                    open.push(Element { name, before: before(offset), fields: HashMap::new() });
                }
                innermost = Some(reader.buffer_position());
                content.clear();
            }
            Event::Text(part) => content += &String::from_utf8_lossy(&part),
            Event::CData(part) => content += &String::from_utf8_lossy(&part),
            Event::GeneralRef(name) => {
                let written = format!("&{};", String::from_utf8_lossy(&name));
                content += &unescape(&written).unwrap_or(written.as_str().into());
            }
            Event::End(tag) => {
                let (name, start) = (String::from_utf8_lossy(tag.name().as_ref()).into_owned(), innermost.take());
                if let Some(element) = open.pop_if(|element| element.name == name) {
                    done.push(element);
                    if open.is_empty() {
                        return Ok(done);
                    }
                } else if let (Some(element), Some(start)) = (open.last_mut(), start) {
                    element.fields.insert(name, (before(start), content.trim().into()));
                }
            }
            Event::Eof if open.is_empty() => return Err(at(0, say!("tametsi-not-a-level"))),
            Event::Eof => return Err(at(offset, say!("tametsi-cut"))),
            _ => {}
        }
    }
}

impl Element<'_> {
    fn text(&self, field: &str) -> &str {
        self.fields.get(field).map_or("", |(_, text)| text)
    }

    fn problem(&self, field: &str, cause: Phrase) -> Problem {
        Problem::at(place_after(self.fields.get(field).map_or(self.before, |(before, _)| before)), cause)
    }

    fn words(&self, field: &str) -> impl Iterator<Item = &str> {
        self.text(field).split(',').map(str::trim).filter(|word| !word.is_empty())
    }

    fn flag(&self, field: &str) -> Result<bool, Problem> {
        let word = self.text(field).to_lowercase();
        let wrong = |_| self.problem(field, say!("tametsi-flag", field = field, found = excerpt(&word)));
        if word.is_empty() { Ok(false) } else { word.parse().map_err(wrong) }
    }

    /// At least `least` points.
    fn points(&self, field: &str, least: usize) -> Result<Vec<[f32; 2]>, Problem> {
        let numbers: Option<Vec<f32>> =
            self.words(field).map(|it| it.parse().ok().filter(|it: &f32| it.abs() < 1e9)).collect();
        match numbers.as_deref().map(<[f32]>::as_chunks) {
            Some((points, [])) if points.len() >= least => Ok(points.into()),
            _ => Err(self.problem(field, say!("tametsi-points", field = field, count = least.max(1)))),
        }
    }

    /// The indices of the nodes that a field lists, each once.
    fn nodes(&self, field: &str, indices: &HashMap<&str, usize>) -> Result<Vec<usize>, Problem> {
        let unknown = |id| self.problem(field, say!("tametsi-no-node", id = excerpt(id)));
        let listed = self.words(field).map(|id| indices.get(id).copied().ok_or_else(|| unknown(id)));
        listed.collect::<Result<BTreeSet<_>, _>>().map(Vec::from_iter)
    }

    fn color(&self) -> Result<String, Problem> {
        let known = COLORS.iter().find(|(name, _)| name.eq_ignore_ascii_case(self.text("COLOR")));
        let (rgb, is_dark) = (known.unwrap_or(&COLORS[COLORS.len() - 1]).1, self.flag("IS_DARK")?);
        Ok(format!("#{}", hex::encode(rgb.map(|part| if is_dark { part / 2 } else { part }))))
    }
}

impl Level {
    pub fn read(text: &str) -> Result<Self, Problem> {
        let elements = elements(text)?;
        let named = |name: &'static str| elements.iter().filter(move |element| element.name == name);
        let (puzzle, mut indices) = (&elements[elements.len() - 1], HashMap::new());
        for (index, node) in named("NODE").enumerate() {
            if index >= MAX_VARIANT_CELLS as usize {
                return Err(node.problem("", say!("tametsi-too-large", limit = MAX_VARIANT_CELLS)));
            } else if node.text("ID").is_empty() || indices.insert(node.text("ID"), index).is_some() {
                return Err(node.problem("ID", say!("tametsi-id")));
            }
        }
        if indices.is_empty() {
            return Err(puzzle.problem("", say!("tametsi-no-nodes")));
        }
        let node = |(index, element): (usize, &Element)| {
            let at = element.points("POS", 1)?[0];
            Ok(Node {
                edges: element.nodes("EDGES", &indices)?.into_iter().filter(|&other| other != index).collect(),
                at,
                corners: element.points("POINTS", 3)?.into_iter().map(|[x, y]| [at[0] + x, at[1] + y]).collect(),
                has_mine: element.flag("HAS_MINE")?,
                is_revealed: element.flag("REVEALED")?,
                is_secret: element.flag("SECRET")?,
            })
        };
        let hints = |name| {
            let hint = |(index, element): (usize, &Element)| {
                if index >= MAX_TOTALS {
                    return Err(element.problem("", say!("list-too-long", limit = MAX_TOTALS)));
                }
                let figure_at = element.points("TEXT_LOCATION", 0)?.first().copied();
                Ok(Hint { nodes: element.nodes("IDS", &indices)?, color: element.color()?, figure_at })
            };
            named(name).filter(|it| it.words("IDS").next().is_some()).enumerate().map(hint).collect::<Result<_, _>>()
        };
        Ok(Self {
            title: puzzle.text("TITLE").into(),
            author: puzzle.text("AUTHOR").into(),
            text: puzzle.text("TEXT").into(),
            nodes: named("NODE").enumerate().map(node).collect::<Result<_, Problem>>()?,
            regions: hints("HINT")?,
            lines: hints("COLUMN_HINT")?,
        })
    }
}
