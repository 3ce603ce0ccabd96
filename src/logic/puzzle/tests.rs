//! Puzzles against brute force, and the reading of their files.

use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::{
    logic::{
        preset::{Preset, PresetFile},
        rules::{Action, Cell, Cells, Deal, GameState, Neighbours, Reasoning, Rules},
        variant::TotalField,
    },
    testing::seeded,
};

fn puzzle(fields: &str) -> Result<Rules, String> {
    let text = format!("(name: \"A\", {fields})");
    Preset::parse(text.as_bytes(), "").map(|preset| preset.rules).map_err(|it| it.within("a").to_string())
}

fn deal_of(rules: &Rules) -> Deal {
    Deal::clone(rules.puzzle.as_ref().unwrap())
}

/// Every layout that fits the laws, the totals and what the `open` cells show.
fn fitting(rules: &Rules, deal: &Deal, open: &[Cell]) -> Vec<Vec<Cell>> {
    let shown = |mines: &[Cell]| {
        let (game, cells) =
            GameState::dealt(rules, &Deal { mines: mines.into(), given: None, silent: deal.silent.clone() });
        (game.totals().to_vec(), Vec::from_iter(open.iter().map(|&it| game.face_when_open(it, cells.get(it).count))))
    };
    let (covered, truth) = (Vec::from_iter(rules.grid().cells().filter(|it| !open.contains(it))), shown(&deal.mines));
    let layouts = (0..1_u32 << covered.len()).filter(|bits| bits.count_ones() == rules.mines);
    let layouts =
        layouts.map(|bits| Vec::from_iter((0..covered.len()).filter(|it| bits >> it & 1 == 1).map(|it| covered[it])));
    layouts.filter(|mines| rules.check_layout(mines).is_ok() && shown(mines) == truth).collect()
}

/// The cells that are undecided once all that is certain has been opened.
fn stuck_cells(rules: &Rules, deal: &Deal) -> Vec<Cell> {
    let mut open = deal.given.clone().unwrap();
    loop {
        let layouts = fitting(rules, deal, &open);
        let mined_in = |cell: Cell| layouts.iter().filter(|mines| mines.contains(&cell)).count();
        let covered: Vec<_> = rules.grid().cells().filter(|cell| !open.contains(cell)).collect();
        if !covered.iter().any(|&cell| mined_in(cell) == 0) {
            return covered.into_iter().filter(|&cell| mined_in(cell) < layouts.len()).collect();
        }
        open.extend(covered.into_iter().filter(|&cell| mined_in(cell) == 0));
    }
}

fn small_puzzles() -> impl Strategy<Value = Rules> {
    let rules = [
        "",
        "grid: Hex",
        "totals: [Rows]",
        "counts: RunLengths",
        "weights: [[1, 2], [2, 1]], totals: [Line(cells: [(0, 0)])]",
        "laws: [Never(pattern: [\"**\"])]",
    ];
    (select(rules.to_vec()), vec(select("***....???o_-".chars().collect::<Vec<_>>()), 12)).prop_filter_map(
        "no puzzle",
        |(rules, marks)| {
            puzzle(&format!("layout: {:?}, {rules}", Vec::from_iter(marks.chunks(4).map(String::from_iter)))).ok()
        },
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_verdict_agrees_with_brute_force_and_a_puzzle_survives_its_text(rules in small_puzzles()) {
        let (assessment, stuck) = (assess(&rules, &deal_of(&rules)), stuck_cells(&rules, &deal_of(&rules)));
        prop_assert_eq!((assessment.is_solvable, assessment.is_sure, &assessment.undecided), (stuck.is_empty(), true, &stuck));
        prop_assert_eq!(Preset::parse(PresetFile::of(&rules).bare_text().as_bytes(), "").unwrap().rules, rules);
    }

    #[test]
    fn no_fewer_cells_would_do_and_no_clue_that_is_left_can_be_spared(rules in small_puzzles()) {
        let (deal, is_solvable) = (deal_of(&rules), |deal: &Deal| stuck_cells(&rules, deal).is_empty());
        let opened = fewest_openings(&rules, &deal, Reasoning::Counting).unwrap();
        prop_assert!(opened.is_best && is_solvable(&opened.deal));
        let given = deal.given.clone().unwrap();
        let left: Vec<_> = rules.grid().cells().filter(|it| !given.contains(it) && !deal.mines.contains(it)).collect();
        let added = opened.deal.given.as_ref().unwrap().len() - given.len();
        for bits in (0..1_u32 << left.len()).filter(|bits| bits.count_ones() as usize + 1 == added) {
            let more = (0..left.len()).filter(|it| bits >> it & 1 == 1).map(|it| left[it]);
            let fewer = Deal { given: Some(given.iter().copied().chain(more).collect()), ..deal.clone() };
            prop_assert!(!is_solvable(&fewer));
        }
        let lean = without_spare_clues(&rules, &opened.deal, Reasoning::Counting).unwrap().deal;
        prop_assert!(is_solvable(&lean));
        for cell in rules.grid().cells().filter(|cell| !deal.mines.contains(cell)) {
            let (mut covered, mut silenced) = (lean.clone(), lean.clone());
            covered.given.as_mut().unwrap().retain(|&other| other != cell);
            silenced.silent.extend((!lean.silent.contains(&cell)).then_some(cell));
            prop_assert!([covered, silenced].iter().all(|fewer| *fewer == lean || !is_solvable(fewer)));
        }
    }

    #[test]
    fn just_the_guesses_are_refused_and_only_while_logic_can_finish(rules in small_puzzles()) {
        let (deal, (game, cells)) = (deal_of(&rules), GameState::dealt(&rules, &deal_of(&rules)));
        let (open, covered): (Vec<_>, Vec<_>) = rules.grid().cells().partition(|&cell| !cells.get(cell).covered);
        let (layouts, is_solvable) = (fitting(&rules, &deal, &open), stuck_cells(&rules, &deal).is_empty());
        for cell in covered.into_iter().filter(|_| game.status().takes_moves()) {
            let (pages, is_guess) = (refusal(&game, &cells, Action::Open(cell), false), layouts.iter().any(|it| it.contains(&cell)));
            prop_assert_eq!(!pages.is_empty(), is_guess && is_solvable);
            prop_assert!(!(is_guess && is_plainly_safe(&game, &cells, Action::Open(cell))));
            if let Some(page) = pages.last().filter(|page| page.text.clone().id() == "refused-layout") {
                let agrees = |mines: &Vec<Cell>| page.marks.iter().all(|it| mines.contains(&it.cell) == it.is_mine);
                prop_assert!(layouts.iter().any(|mines| mines.contains(&cell) && agrees(mines)));
            }
        }
    }
}

#[test]
fn a_grade_is_the_hardest_step_that_is_needed() {
    let grade =
        |rows| puzzle(&format!("layout: {rows}")).map(|rules| assess(&rules, &deal_of(&rules)).grade()).unwrap();
    assert_eq!(grade(r#"["o*.", "oo."]"#), Some(Reasoning::Single));
    assert_eq!(grade(r#"["*..*", "oooo"]"#), Some(Reasoning::Pairs));
    assert_eq!(grade(r#"["o*-.", "oo-."]"#), Some(Reasoning::Counting));
    assert_eq!(grade(r#"["o.*", "..."]"#), None);
}

#[test]
fn a_mistake_in_a_layout_is_named_at_its_row() {
    for (fields, wanted) in [
        ("layout: [\n\"o..\",\n\".x.\"]", "a:3:1: `x` is no mark"),
        ("layout: [\n\"o..\",\n\"..\"]", "a:3:1: this row has 2"),
        ("layout: [\n\"o..\",\n\"...\",\n\".**\"], laws: [Never(pattern: [\"**\"])]", "a:4:1: these mines break"),
        ("layout: [\"o.*\"],\nmines: 2", "a:2:8: a puzzle takes its `mines` from its layout, where that is 1"),
        ("layout: [\"o.*\"],\nguessing: Rescued", "a:2:11: a puzzle’s mines stay"),
        ("layout: [\"o.*\"],\nlayers: 2", "a:2:9: the layout’s 1 rows"),
        ("layout: [\"**\"]", "safe"),
        ("layout: []", "at least one row"),
    ] {
        let found = puzzle(fields).unwrap_err();
        assert!(found.contains(wanted), "{found}");
    }
    assert_eq!(puzzle(r#"layout: ["o * .", " . . ."]"#), puzzle(r#"layout: ["o*.", "..."]"#));
}

#[test]
fn a_draft_keeps_its_totals_on_its_cells() {
    let mut draft = Draft::of(&puzzle(r#"layout: ["o*.", "..."]"#).unwrap(), "A".into());
    [0, 2, 4].into_iter().for_each(|cell| draft.paint(cell, Brush::Region(1), true));
    draft.paint(0, Brush::Hole, true);
    draft.resize(2, 3);
    assert_eq!(draft.layout.rows(), ["-*", "..", ".."]);
    assert_eq!(draft.file.totals, [TotalField::Region { cells: vec![(1, 1)], color: REGION_COLORS[1].into() }]);
    assert_eq!(Draft::read(&draft.puzzle_file().bare_text()).as_ref(), Some(&draft));
    draft.erase(3);
    assert!(draft.file.totals.is_empty() && draft.rules().is_ok());
}

/// A level of these nodes: each one's place, what it counts, and the rest of its XML.
fn level(points: &str, nodes: &[(&str, &str, &str)], hints: &str) -> Result<PresetFile, String> {
    let node = |(id, (at, edges, more)): (usize, &(&str, &str, &str))| {
        format!(
            "<NODE><ID>{id}</ID><EDGES>{edges}</EDGES><POS>{at}</POS><POLY><POINTS>{points}</POINTS></POLY>{more}</NODE>\n"
        )
    };
    let nodes: String = nodes.iter().enumerate().map(node).collect();
    let text = format!(
        "<?xml version=\"1.0\"?><PUZZLE><TITLE>A &amp;<!-- --> <![CDATA[B]]></TITLE><GRAPH>\n{nodes}</GRAPH>{hints}</PUZZLE>"
    );
    read_tametsi(text.as_bytes()).map_err(|problem| problem.within("a").to_string())
}

const SQUARE: &str = "-4.8,-4.8,4.8,-4.8,4.8,4.8,-4.8,4.8";
const MINE: &str = "<HAS_MINE>True</HAS_MINE>";

#[test]
fn a_level_of_squares_gets_a_grid_of_squares() {
    let nodes =
        [("0,0", "1,2", "<REVEALED>true</REVEALED>"), ("10,0", "0", MINE), ("0,10", "0", "<SECRET>TRUE</SECRET>")];
    let hints = "<HINT_LIST><HINT><IDS>2,1</IDS><COLOR>RED</COLOR></HINT></HINT_LIST><COLUMN_HINT_LIST><COLUMN_HINT>
        <IDS>0,1</IDS><TEXT_LOCATION>20,0</TEXT_LOCATION></COLUMN_HINT></COLUMN_HINT_LIST>";
    let file = level(SQUARE, &nodes, hints).unwrap();
    assert_eq!((file.name.as_str(), &file.neighbours), ("A & B", &Neighbours::Orthogonal));
    assert_eq!(file.layout.unwrap(), ["o*", "?-"]);
    let region = TotalField::Region { cells: vec![(1, 0), (0, 1)], color: "#d9534f".into() };
    assert_eq!(file.totals, [TotalField::Line { cells: vec![(1, 0), (0, 0)] }, region]);
}

#[test]
fn any_other_level_counts_just_what_its_edges_say() {
    let nodes = [("0,0", "2", "<REVEALED>true</REVEALED>"), ("10,0", "0,2", ""), ("25,3", "", MINE)];
    let rules = level("0,-4,4,4,-4,4", &nodes, "").unwrap().rules(None).unwrap();
    assert_eq!([0, 1, 2].map(|cell| Vec::from_iter(rules.topology.around(cell))), [vec![2], vec![0, 2], vec![]]);
    assert_eq!(Vec::from_iter(rules.topology.counted_by(2)), [0, 1]);
    assert_eq!(assess(&rules, &deal_of(&rules)).grade(), Some(Reasoning::Counting));
}

#[test]
fn a_mistake_in_a_level_is_named_at_its_line() {
    let found = |nodes: &[_]| level(SQUARE, nodes, "").unwrap_err();
    assert!(found(&[("0,0", "", ""), ("10,0", "7", "")]).starts_with("a:3:24: no node has the id `7`"));
    assert!(found(&[("0", "", "")]).contains("`POS` needs pairs"));
    assert!(found(&[("0,0", "", "<SECRET>maybe</SECRET>")]).contains("not `maybe`"));
    assert!(found(&[("0,0", "", "<A>")]).contains("not sound XML"));
    assert!(found(&[("0,0", "", ""), ("1,1", "", "")]).contains("cannot be played here"));
    assert!(read_tametsi(format!("<PUZZLE>{}", "<a>".repeat(200_000)).as_bytes()).is_err());
}
