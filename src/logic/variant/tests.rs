//! Random combinations of rules against brute force, and each field against what the manual says.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::testing::{Layout, Oracle, rules_with, variants};
use crate::{
    logic::{
        Game, Move, Point, Replay,
        explanation::graded_proof,
        generate::Dealer,
        hints,
        preset::PresetFile,
        random::Random,
        rules::{Action, Cell, Cells, CellsMut, Deal, Face, GameState, LogEvent, Reasoning, Rules, Status},
        solver::{
            self, Position,
            general::{self, Outcome},
        },
        work::Allowance,
    },
    testing::for_all,
};

fn deal(rules: &Rules, seed: u64) -> Deal {
    Dealer::new(rules, seed, rules.grid().centre()).finish().unwrap()
}

/// The position of a deal in which just these cells are open.
fn showing(rules: &Rules, deal: &Deal, opened: &[Cell]) -> Position {
    let (game, mut cells) = GameState::dealt(rules, &Deal { given: None, ..deal.clone() });
    opened.iter().for_each(|&cell| cells.edit(cell, |state| state.covered = false));
    Position::of(&game, &cells)
}

fn share(layouts: &[Layout], cell: Cell) -> f64 {
    layouts.iter().filter(|&layout| layout >> cell & 1 == 1).count() as f64 / layouts.len() as f64
}

fn safe_cells(rules: &Rules, deal: &Deal) -> Vec<Cell> {
    rules.grid().cells().filter(|cell| !deal.mines.contains(cell)).collect()
}

#[test]
fn odds_proofs_and_hints_agree_with_brute_force() {
    let mut proofs = 0;
    for_all(400, (variants("first_click: Given"), any::<u64>(), 0..5_usize), |((fields, rules), seed, open)| {
        let (oracle, deal) = (Oracle::new(&rules), deal(&rules, seed));
        let position = showing(&rules, &deal, Random::new(seed, 0).choose(&mut safe_cells(&rules, &deal), open));
        assert_eq!(Position::from_text_under(&rules, &position.to_string()).unwrap().faces, position.faces, "{fields}");
        let (layouts, analysis) = (oracle.layouts(&position), solver::analyse(&position).unwrap());
        assert!(analysis.exact && layouts.contains(&deal.mines.iter().map(|mine| 1 << mine).sum()), "{fields}");
        for cell in position.covered() {
            assert!((analysis.chance(cell) - share(&layouts, cell)).abs() < 1e-9, "{cell} of {fields}\n{position}");
        }

        let steps = graded_proof(&position, &analysis, analysis.safe(&position));
        assert_eq!(steps.last().is_some_and(|step| !step.safe.is_empty()), analysis.safe(&position).next().is_some());
        for (index, step) in steps.iter().enumerate() {
            let mut cited = oracle.layouts_by(&position, &step.sources());
            for earlier in &steps[..index] {
                cited.retain(|&it| {
                    earlier.concluded().all(|cell| (it >> cell & 1 == 1) == earlier.mines.contains(&cell))
                });
            }
            let follows = |cell| share(&cited, cell) == f64::from(step.mines.contains(&cell));
            assert!(step.concluded().all(follows), "{step:?} of {fields}\n{position}");
            proofs += 1;
        }
        for page in hints::hint(&rules, &position, None) {
            assert!(page.safe.iter().all(|&cell| share(&layouts, cell) == 0.0), "{fields}\n{position}");
            assert!(page.mines.iter().all(|&cell| share(&layouts, cell) == 1.0), "{fields}\n{position}");
        }
    });
    assert!(proofs > 200, "{proofs}");
}

fn is_cleared_from(oracle: &Oracle, rules: &Rules, deal: &Deal, mut opened: Vec<Cell>) -> bool {
    loop {
        let position = showing(rules, deal, &opened);
        let (layouts, before) = (oracle.layouts(&position), opened.len());
        opened.extend(position.covered().filter(|&cell| share(&layouts, cell) == 0.0));
        if opened.len() == before {
            return before as u32 == rules.safe_cells();
        }
    }
}

#[test]
fn logic_clears_a_board_from_its_given_cells_and_from_no_fewer() {
    for_all(150, (variants("first_click: Given, guessing: Never"), any::<u64>()), |((fields, rules), seed)| {
        let (oracle, deal) = (Oracle::new(&rules), deal(&rules, seed));
        let given = deal.given.clone().unwrap();
        assert!(deal.silent.len() as f64 <= 0.3 * f64::from(rules.safe_cells()));
        assert!(is_cleared_from(&oracle, &rules, &deal, given.clone()), "{fields} {deal:?}");
        for spared in &given {
            let fewer = given.iter().filter(|&cell| cell != spared).copied().collect();
            assert!(!is_cleared_from(&oracle, &rules, &deal, fewer), "{spared} of {fields} {deal:?}");
        }
    });
}

#[test]
fn laws_are_refused_just_where_no_layout_obeys_them() {
    for_all(150, (variants("first_click: Given"), 0..12_u32), |((fields, rules), mines)| {
        let rules = Rules { mines, ..rules };
        let has_layout = !Oracle::new(&rules).layouts(&Position::showing(&rules, vec![Face::Covered; 15])).is_empty();
        assert_eq!(crate::logic::generate::impossible_law(&rules).is_none(), has_layout, "{mines} in {fields}");
    });
}

/// Boards too large for brute force, on which the search has to learn and to start afresh.
#[test]
fn the_search_and_the_count_find_the_same_certain_cells() {
    let laws = [
        "Groups(of: Mines, joined: Orthogonal, count: [1]), EachMine(among: Orthogonal, has: [1, 2])",
        "Groups(of: Safe, joined: Orthogonal, count: [1]), Groups(of: Mines, joined: Orthogonal, at_edge: true)",
        "Groups(of: Mines, joined: Orthogonal, size: [2, 4])",
        r#"Never(pattern: ["..", ".."])"#,
    ];
    for (seed, law) in (0..16).zip(laws.iter().cycle()) {
        let rules =
            rules_with(&format!("width: 6, height: 6, mines: 12, first_click: Given, shown: OffBy(1), laws: [{law}]"))
                .unwrap();
        let deal = deal(&rules, seed);
        let position = showing(&rules, &deal, deal.given.as_ref().unwrap());
        let (analysis, partial) = (solver::analyse(&position).unwrap(), position.partial(position.conditions().0));
        let (mut search, _) = general::find_layout(&rules, partial, &mut Random::new(0, 0), Allowance::UNLIMITED);
        assert!(analysis.exact);
        for (cell, is_mine) in position.covered().flat_map(|cell| [(cell, false), (cell, true)]) {
            let is_possible = search.find(Some((cell, is_mine)), u32::MAX, Allowance::UNLIMITED) == Outcome::Found;
            assert_eq!(is_possible, analysis.chance(cell) != f64::from(!is_mine), "{cell} of {law}\n{position}");
        }
    }
}

#[test]
fn a_graded_board_is_cleared_by_steps_of_that_grade() {
    for (seed, (grade, name)) in
        (0..6).zip([(Reasoning::Single, "Single"), (Reasoning::Pairs, "Pairs")].into_iter().cycle())
    {
        let laws = "laws: [Groups(of: Mines, joined: Adjacent, count: [1])], weights: [[1, 2]]";
        let rules = rules_with(&format!(
            "width: 6, height: 5, mines: 11, {laws}, first_click: Given, guessing: Never, reasoning: {name}"
        ));
        let rules = rules.unwrap();
        let ((mut game, mut cells), mut hardest) = (GameState::dealt(&rules, &deal(&rules, seed)), None);
        while game.status() != Status::Won {
            let position = Position::of(&game, &cells);
            let analysis = solver::analyse(&position).unwrap();
            let steps = graded_proof(&position, &analysis, analysis.safe(&position));
            hardest = hardest.max(steps.iter().map(|step| step.grade()).max());
            game.play(&mut cells, Action::Open(steps.last().unwrap().safe[0]));
        }
        assert_eq!(hardest, Some(grade), "{seed}");
    }
}

#[test]
fn a_rescue_keeps_the_laws_the_totals_and_what_shows() {
    let mut rescues = 0;
    for_all(80, (variants("first_click: Given, guessing: Rescued"), any::<u64>()), |((fields, rules), seed)| {
        let mut game = Game::new(&rules, seed).unwrap();
        while let Some(next) = game.best_move() {
            let before = game.position();
            game.play(next).unwrap();
            let (after, replay) = (game.position(), game.replay().unwrap());
            let layout: Layout = replay.board().mines.iter().map(|mine| 1 << mine).sum();
            assert!(Oracle::new(&rules).layouts(&after).contains(&layout), "{fields}");
            assert!(
                rules
                    .grid()
                    .cells()
                    .all(|it| before.is_covered(it) || before.faces[it as usize] == after.faces[it as usize])
            );
        }
        let replay = game.replay().unwrap();
        rescues += replay.log.events().iter().filter(|(_, event)| matches!(event, LogEvent::Relaid(_))).count();
        assert_eq!(game.status(), Status::Won, "{fields}");
        assert_eq!(PresetFile::of(&rules).rules_as_played().as_ref(), Ok(&rules));
        assert_eq!(Replay::read("a.sfr", &replay.write("a.sfr").unwrap()).unwrap(), [replay]);
    });
    assert!(rescues > 10, "{rescues}");
}

/// A game on these rows, joined by `/`.
fn game_on(fields: &str, rows: &str) -> Game {
    let size = format!("width: {}, height: {}", rows.find('/').unwrap_or(rows.len()), rows.split('/').count());
    let mines = (0..)
        .zip(rows.split('/'))
        .flat_map(|(y, row)| row.match_indices('*').map(move |(x, _)| Point::new(x as u32, y)));
    let mines: Vec<_> = mines.collect();
    Game::with_mines(&rules_with(&format!("{size}, mines: {}, {fields}", mines.len())).unwrap(), &mines).unwrap()
}

fn rows_after(game: &mut Game, moves: &[Move]) -> String {
    moves.iter().for_each(|&it| _ = game.play(it).unwrap());
    game.position().to_string().lines().skip(1).collect::<Vec<_>>().join("/")
}

#[test]
fn each_kind_of_number_shows_what_the_manual_says() {
    let rows = "**../*.*./.*../...*";
    for (fields, label) in [
        ("counts: Sum", "5"),
        ("counts: Runs", "3"),
        ("counts: LongestRun", "3"),
        ("counts: RunLengths", "[1,1,3]"),
        ("counts: Sight", "1"),
        ("weights: [[1, 2], [2, 1]]", "9"),
        ("weights: [[1, -1], [-1, 1]]", "[-3]"),
        ("weights: [[1, -1], [-1, 1]], shown: Absolute", "3"),
        ("weights: [[1, -1], [-1, 1]], shown: Modulo(5)", "2"),
        ("counts: Sight, shown: OffBy(2)", "3"),
    ] {
        let shown = rows_after(&mut game_on(fields, rows), &[Move::Open(Point::new(1, 1))]);
        assert_eq!(shown, format!("..../.{label}../..../...."), "{fields}");
    }
    let open = [Move::Open(Point::new(1, 1))];
    assert_eq!(rows_after(&mut game_on("counts: Runs", "****/*.**/***."), &open), "..../.1../....");
    assert_eq!(rows_after(&mut game_on("counts: Sight, wrap: true", "..../..../.*.*"), &open), "..../.5../....");
}

#[test]
fn a_label_floods_and_chords_only_where_it_proves_its_neighbours_safe() {
    let [corner, beside, mine] = [(0, 0), (2, 0), (3, 0)].map(|(x, y)| Point::new(x, y));
    let flood = |fields| rows_after(&mut game_on(fields, "...*./....."), &[Move::Open(corner)]);
    assert_eq!(flood("counts: Runs"), "001../001..");
    // Three mines would show the same in the corner, and in the next cell too.
    assert_eq!(flood("shown: Modulo(3)"), "0..../.....");
    assert_eq!(flood("weights: [[1, -1]]"), "0..../.....");

    let chord = |fields, more: &[Move]| {
        rows_after(
            &mut game_on(fields, "...*./....."),
            &[&[Move::Open(beside), Move::Flag(mine)], more, &[Move::Chord(beside)]].concat(),
        )
    };
    assert_eq!(chord("shown: Modulo(3)", &[]), "..1F./.....");
    let two_more = [(1, 0), (1, 1)].map(|(x, y)| Move::Open(Point::new(x, y)));
    assert_eq!(chord("shown: Modulo(3)", &two_more), ".01F./.011.");
}

#[test]
fn given_cells_flood_unless_that_would_clear_the_board() {
    let rules = rules_with("width: 5, height: 1, mines: 1, first_click: Given").unwrap();
    let open_after = |mine| {
        let (game, cells) = GameState::dealt(&rules, &Deal { mines: vec![mine], given: Some(vec![0]), silent: vec![] });
        (game.status(), (0..5).filter(|&cell| !cells.get(cell).covered).count())
    };
    assert_eq!([3, 4].map(open_after), [(Status::Ready, 3), (Status::Ready, 1)]);
}

#[test]
fn tiles_touch_where_their_polygons_do() {
    let counts = |text: &str, neighbours| {
        let rules =
            Rules::from_ron(&text.replace("guessing:", &format!("wrap: true, neighbours: {neighbours}, guessing:")))
                .unwrap();
        Vec::from_iter(BTreeSet::from_iter(rules.points().map(|point| rules.neighbours(point).count())))
    };
    for (text, touching, beside) in [
        (include_str!("../../../assets/presets/triangles.ron"), &[12][..], &[3][..]),
        (include_str!("../../../assets/presets/cairo.ron"), &[7], &[5]),
        (include_str!("../../../assets/presets/octagons.ron"), &[4, 8], &[4, 8]),
    ] {
        assert_eq!([counts(text, "Adjacent"), counts(text, "Orthogonal")], [touching, beside]);
    }
    // Bricks share half of an edge, and a gap within the tolerance is none.
    let bricks = "grid: Tiles(across: (2, 0), down: (1, 1.004), cells: [[(0, 0), (2, 0), (2, 1), (0, 1), (0, 0)]])";
    let rules = rules_with(&format!("width: 3, height: 3, mines: 1, neighbours: Orthogonal, {bricks}")).unwrap();
    assert_eq!(rules.topology.around(4).collect::<Vec<_>>(), [1, 2, 3, 5, 6, 7]);
    assert_eq!(rules.grid().cells().filter(|&cell| !rules.grid().is_at_edge(cell)).collect::<Vec<_>>(), [4]);
}

#[test]
fn a_pattern_on_hexagons_keeps_its_shape_in_every_row_and_turns_six_ways() {
    let rules =
        rules_with(r#"width: 3, height: 3, mines: 1, grid: Hex, laws: [Never(pattern: ["***"], turned: true)]"#)
            .unwrap();
    let lines = BTreeSet::from_iter(rules.law_conditions().iter().map(|it| it.cells.clone()));
    let wanted = [[0, 1, 2], [0, 3, 7], [1, 3, 6], [1, 4, 8], [2, 4, 7], [3, 4, 5], [6, 7, 8]];
    assert_eq!(Vec::from_iter(lines), wanted);
}

#[test]
fn rules_that_make_no_sense_are_refused_at_their_line() {
    let square = "[(0, 0), (1, 0), (1, 1), (0, 1)]";
    let tiles = |cells: &str| format!("grid: Tiles(across: (2, 0), down: (0, 1), cells: [{square},\n{cells}])");
    for (fields, wanted) in [
        ("\nlaws: [EachRow(has: [2])]", "p:2:8: no layout with this many mines (5) obeys this law"),
        (
            "laws: [EachRow(has: [1, 2]),\nEachMine(among: Orthogonal, has: [1])]",
            "p:2:1: no layout with this many mines (5) obeys this law together",
        ),
        ("\nshown: Table({0: [\"a\"], 1: [\"b\"], 3: [\"c\"]})", "p:2:8: a number can have the value 2"),
        ("\nshown: Table({0: [\"[a]\"]})", "p:2:8: `[a]` cannot be a label"),
        ("\nshown: Modulo(1)", "p:2:8: `Modulo` divides"),
        ("\nshown: OffBy(4294967295)", "p:2:8: `OffBy` takes"),
        ("counts: RunLengths,\nshown: OffBy(1)", "p:2:8: `RunLengths` gives a list"),
        ("counts: Sight,\nweights: [[2]]", "p:2:10: `weights` go only with"),
        ("counts: Runs,\nneighbours: Knight", "p:2:13: `neighbours` goes only with"),
        ("\nweights: [[1, 2], [3]]", "p:2:10: row 2 is not as long"),
        ("\nweights: [[100]]", "p:2:10: a weight is from"),
        ("\nsilent: 20", "p:2:9: this is a share"),
        ("\ndensity: 0.2", "p:2:10: give `mines` or `density`"),
        ("laws: [Never(pattern: [\"**\"]),\nNever(pattern: [\"--\"])]", "p:2:1: a pattern needs at least"),
        ("\nlaws: [Never(pattern: [\"*o\"])]", "p:2:8: the pattern has `o`"),
        ("\nlaws: [Never(pattern: [\"*********\"])]", "p:2:8: this has more than the limit of 8"),
        ("\nlaws: [EachRow()]", "p:2:8: this law says nothing"),
        ("\nlaws: [EachMine(among: Adjacent, has: [])]", "p:2:8: `has` takes 1 to"),
        ("wrap: true,\nlaws: [Groups(of: Safe, joined: Adjacent, at_edge: true)]", "p:2:8: `at_edge` needs an edge"),
        ("totals: [Rows,\nRegion(cells: [(4, 0)], color: \"x123\")]", "p:2:1: 4,0 is not a cell"),
        ("totals: [Rows,\nRegion(cells: [(0, 0)], color: \"red\")]", "p:2:1: `red` is no colour"),
        ("goal: Cross(from: (0, 0), to: (3, 3)),\nfirst_click: Given", "p:2:14: a walker begins"),
        (&tiles("[(1, 0), (2, 0), (3, 0)]"), "p:2:1: this polygon is flat"),
        (&tiles("[(1, 0), (2, 1), (2, 0), (1, 1)]"), "p:2:1: this polygon crosses itself"),
        (&tiles("[(1, 0), (2, 0)]"), "p:2:1: a polygon has 3 to"),
        (&tiles("[(1, 0), (2, 0), (NaN, 1)]"), "p:2:1: a coordinate is"),
        (&tiles("[(0.5, 0), (2, 0), (2, 1)]"), "polygon 1 overlaps polygon 2"),
        (&tiles("[(1, 0), (3, 0), (3, 1)]"), "overlaps polygon 2 of another repeat"),
        ("HALVES,\nlaws: [Never(pattern: [\"**\"])]", "p:2:8: a pattern needs rows and columns"),
    ] {
        let message = rules_with(&format!("width: 4, height: 4, mines: 5, {fields}")).unwrap_err();
        assert!(message.contains(wanted), "{message}\n{wanted}");
    }
    let too_large = rules_with("width: 101, height: 100, mines: 5, shown: Absolute").unwrap_err();
    assert!(too_large.contains("at most 10000 cells"), "{too_large}");
    assert_eq!(rules_with("width: 10, height: 5, density: 0.21").unwrap().mines, 11);
}

#[test]
fn a_search_that_cannot_succeed_says_why() {
    let rules =
        rules_with("width: 8, height: 8, mines: 20, first_click: Given, laws: [EachMine(among: Orthogonal, has: [1])]");
    let failure = Dealer::new(&Rules { mines: 19, ..rules.unwrap() }, 0, 0).finish().unwrap_err().to_string();
    assert_eq!(failure, "No layout with this many mines (19) obeys the laws.");
    let rules =
        rules_with(r#"width: 4, height: 4, mines: 6, first_click: Opening, laws: [Never(pattern: ["..", ".."])]"#)
            .unwrap();
    assert!(Dealer::new(&rules, 0, 5).finish().unwrap_err().to_string().contains("begins at this cell"));
}

#[test]
fn the_rules_are_stated_and_cited_in_words() {
    let said = |fields: &str| {
        let statements = rules_with(&format!("width: 6, height: 6, mines: 12, {fields}")).unwrap().statements();
        statements[0].in_words().to_string()
    };
    for (fields, wanted) in [
        ("weights: [[1, -1]], shown: Absolute", "A mine on a tinted cell counts as −1. A minus sign is left out."),
        (
            r#"laws: [Never(pattern: ["***"], turned: true)]"#,
            "No three mines lie next to one another in a row or a column.",
        ),
        (r#"laws: [Never(pattern: ["*-", "-*"])]"#, "nowhere. Its rows are: mine, anything; anything, mine."),
        (r#"laws: [Never(pattern: ["..", ".."])]"#, "Every 2×2 block has a mine."),
        ("laws: [EachMine(among: Orthogonal, has: [2, 1])]", "Each mine has 1 or 2 mines sharing a side with it."),
        ("laws: [EachColumn(has: [2], runs: [1])]", "Each column has exactly 2 mines, in exactly 1 unbroken run."),
        (
            "laws: [Groups(of: Safe, joined: Orthogonal, count: [1], at_edge: true)]",
            "form a single group, joined side to side, and it reaches the edge.",
        ),
    ] {
        assert!(said(fields).ends_with(wanted), "{}", said(fields));
    }

    let rules = rules_with(r#"width: 4, height: 2, mines: 3, laws: [Never(pattern: ["***"])]"#).unwrap();
    let position = Position::from_text_under(&rules, "4x2/3\nFF..\n2__.").unwrap();
    let pages: Vec<_> = hints::hint(&rules, &position, None).iter().map(|page| page.text.to_string()).collect();
    assert_eq!(
        pages[1..],
        [
            "Start from the law that no three mines lie next to one another in a row.",
            "The ticked cell is safe: a mine there would make three mines next to one another in a row."
        ]
    );
}

#[test]
fn no_total_stands_where_another_does() {
    let region = "Region(cells: [(0, 0), (1, 0)], color: \"#e83\")";
    let text = format!(
        "(name: \"A\", width: 3, height: 3, mines: 2, totals: [Rows, {region}, {}, {}])",
        region.replace("(1, 0)", "(2, 0)"),
        region.replace(", (1, 0)", "")
    );
    let rules = Rules::from_ron(&text).unwrap();
    let badges: Vec<_> = rules.variant.totals.iter().filter_map(|total| total.badge).collect();
    assert_eq!(badges, [(0, 0), (2, 0), (0, 1)]);
}

#[test]
fn squares_drawn_as_tiles_have_the_runs_of_squares() {
    let square = |x: u32, y: u32| format!("[({x}, {y}), ({0}, {y}), ({0}, {1}), ({x}, {1})]", x + 1, y + 1);
    let labels = |rules: Rules, mines: u32| {
        let numbers = rules.variant.numbers.as_ref().unwrap();
        let label = |cell| numbers.labels_at(&rules.topology, cell, |other| mines >> other & 1 == 1)[0];
        Vec::from_iter(rules.grid().cells().map(|cell| numbers.text(label(cell)).unwrap().clone()))
    };
    for (width, height) in [(3, 1), (3, 3)] {
        let all = Vec::from_iter((0..width * height).map(|cell| square(cell % width, cell / width))).join(",");
        let [plain, repeated, drawn] = [
            format!("width: {width}, height: {height}"),
            format!(
                "width: {width}, height: {height}, grid: Tiles(across: (1, 0), down: (0, 1), cells: [{}])",
                square(0, 0)
            ),
            format!("width: 1, height: 1, grid: Tiles(across: (9, 0), down: (0, 9), cells: [{all}])"),
        ]
        .map(|grid| rules_with(&format!("{grid}, mines: 1, counts: RunLengths")).unwrap());
        for mines in 0..1 << (width * height) {
            assert_eq!(
                [labels(repeated.clone(), mines), labels(drawn.clone(), mines)],
                [(); 2].map(|()| labels(plain.clone(), mines))
            );
        }
    }
}

#[test]
fn the_rings_of_the_shipped_tiles_have_no_gaps() {
    for text in [
        include_str!("../../../assets/presets/triangles.ron"),
        include_str!("../../../assets/presets/cairo.ron"),
        include_str!("../../../assets/presets/octagons.ron"),
    ] {
        let rules = Rules::from_ron(text).unwrap();
        assert!(rules.grid().patch().unwrap().cells.iter().all(|cell| !cell.ring.contains(&None)), "{text}");
    }
}

#[test]
fn what_only_a_long_search_or_a_close_reading_would_find_is_refused_at_once() {
    for (fields, wanted) in [
        ("laws: [EachMine(among: Orthogonal, has: [1])]", "no layout"),
        ("laws: [Groups(of: Mines, joined: Adjacent, size: [4, 6])]", "no layout"),
        ("shown: Table({0: [\"a\"], 0: [\"b\"]})", "has 0 twice"),
        ("laws: [Never([\"**\"])]", "the name of a field"),
    ] {
        let message = rules_with(&format!("width: 16, height: 16, mines: 41, {fields}")).unwrap_err();
        assert!(message.contains(wanted), "{message}");
    }
}
