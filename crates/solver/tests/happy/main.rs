//! Happy Cubes, against a brute force that shares no code with the solver.

mod brute_force;

use brute_force::Grid;
use oorandom::Rand32;
use tantalizer::happy::{
    Assembly, Difficulty, Face, Fault, Fraction, Node, Piece, Placement, Pose, Set, SetError,
    generate,
};

fn grid(piece: Piece) -> Grid {
    let cells = 0..piece.side();
    cells.clone().map(|row| cells.clone().map(|column| piece.has(row, column)).collect()).collect()
}

/// Sets with no, one and many solutions: a cube is cut in a chequered or a random way, and then
/// now and again a cell is moved from one piece to another.
fn samples() -> impl Iterator<Item = Set> {
    let mut random = Rand32::new(7);
    let mut below = move |bound: usize| random.rand_range(0..bound as u32) as usize;
    let sample = move || {
        let (side, chequered) = ([4, 4, 5, 5, 5, 6, 7, 8][below(8)], below(2) == 0);
        let salt = [(); 64].map(|()| below(6));
        let owner = |cell: [usize; 3]| {
            let touches = |face: &Face| {
                (0..side * side).any(|at| face.cell(side, at / side, at % side) == cell)
            };
            let faces: Vec<Face> = Face::ALL.into_iter().filter(touches).collect();
            let place = cell.iter().fold(0, |sum, &at| match chequered {
                true => 3 * sum + if at % (side - 1) == 0 { at / (side - 1) } else { 2 },
                false => 9 * sum + at,
            });
            faces[(salt[place % 64] + cell.iter().sum::<usize>()) % faces.len()]
        };
        let piece = |face: Face| {
            Piece::new(side, |row, column| owner(face.cell(side, row, column)) == face)
        };
        let mut pieces =
            Face::ALL.map(|face| piece(face).expect("a side").posed(Pose::ALL[below(8)]));
        if below(4) == 0 {
            pieces[0] = pieces[0].toggled(0, below(side));
            pieces[1] = pieces[1].toggled(0, below(side));
        }
        Set::new(pieces).ok()
    };
    std::iter::repeat_with(sample).flatten()
}

#[test]
fn poses_are_the_turns_and_flips_of_the_grid() {
    for piece in samples().take(20).flat_map(|set| *set.pieces()) {
        assert_eq!(
            Pose::ALL.map(|pose| grid(piece.posed(pose))).to_vec(),
            brute_force::eight(&grid(piece))
        );
        for (first, second) in Pose::ALL.into_iter().flat_map(|it| Pose::ALL.map(|next| (it, next)))
        {
            assert_eq!(piece.posed(first).posed(second), piece.posed(first.then(second)));
        }
    }
}

#[test]
fn solutions_and_column_sums_agree_with_the_brute_force() {
    let mut kinds = [0; 3];
    for set in samples().take(40) {
        let grids = set.pieces().map(grid);
        let (solutions, indicators) = (set.solutions(), set.analyse().indicators);
        assert_eq!(solutions.len(), brute_force::solutions(&grids), "{set:?}");
        assert!(solutions.iter().flat_map(|it| it.images()).all(|it| it.is_solved(&set)));
        assert_eq!(
            (indicators.c1, 8 * indicators.levels[0]),
            brute_force::least_column_sums(&grids)
        );
        assert_eq!(indicators.levels[4] == 0, solutions.is_empty());
        assert!(indicators.levels[4] >= solutions.len());
        kinds[solutions.len().min(2)] += 1;
    }
    assert!(kinds.iter().all(|&count| count >= 3), "{kinds:?}");
}

#[test]
fn the_relation_is_the_papers() {
    for set in samples().take(10) {
        for (a, b) in Placement::all().flat_map(|a| Placement::all().map(move |b| (a, b))) {
            let related = brute_force::related(&grid(set.silhouette(a)), &grid(set.silhouette(b)));
            assert_eq!(set.fits(a, b), related && a.piece() != b.piece());
        }
    }
}

/// Backtracks in random order, and says whether it found a solution and how many placings it made.
fn wander(tree: &[Node], at: usize, random: &mut Rand32) -> (bool, usize) {
    let below = (at + 1..tree.len()).take_while(|&it| tree[it].level > tree[at].level);
    let mut children: Vec<usize> =
        below.filter(|&it| tree[it].level == tree[at].level + 1).collect();
    children.sort_by_cached_key(|_| random.rand_u32());
    let mut steps = 0;
    for child in children {
        let (solved, more) = wander(tree, child, random);
        steps += 1 + more;
        if solved {
            return (true, steps);
        }
    }
    (tree[at].level == 5, steps)
}

#[test]
fn the_chance_and_the_steps_are_those_of_random_backtracking() {
    const RUNS: u32 = 4000;
    let mut random = Rand32::new(1);
    for set in samples().take(12) {
        let analysis = set.analyse();
        let runs: Vec<_> = (0..RUNS).map(|_| wander(&analysis.tree, 0, &mut random)).collect();
        let mean = runs.iter().map(|run| run.1).sum::<usize>() as f64 / f64::from(RUNS);
        let lucky = runs.iter().filter(|&&run| run == (true, 5)).count() as f64 / f64::from(RUNS);
        assert!((mean - analysis.indicators.steps.to_f64()).abs() <= 0.05 * mean);
        assert!((lucky - analysis.indicators.probability.to_f64()).abs() < 0.03);
    }
}

#[test]
fn every_node_is_a_faultless_partial_cube() {
    for set in samples().take(20) {
        let mut path = vec![Assembly::default()];
        for node in set.analyse().tree {
            path.truncate(node.level + 1);
            let assembly = path[node.level].with(node.face, node.placement);
            assert_eq!(
                (assembly.placed().count(), assembly.faults(&set)),
                (node.level + 1, vec![])
            );
            path.push(assembly);
        }
    }
}

#[test]
fn generated_sets_have_one_solution_and_their_difficulty() {
    for side in Piece::SIDES {
        for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let set = generate(side, difficulty, 3).unwrap();
            assert_eq!((set.side(), brute_force::solutions(&set.pieces().map(grid))), (side, 1));
            assert_eq!(Difficulty::of(set.analyse().indicators.steps), difficulty);
        }
    }
    assert_eq!(generate(9, Difficulty::Easy, 0), None);
}

#[test]
fn overlaps_and_gaps_are_found() {
    let piece = |top: bool| Piece::new(4, move |row, _| top || row > 0).unwrap();
    let bare = Piece::new(4, |_, _| false).unwrap();
    let set = Set::new([piece(true), piece(true), piece(false), bare, bare, bare]).unwrap();
    let pair = |one, other| {
        let lying = |piece| Placement::new(piece, Pose::default()).unwrap();
        Assembly::default().with(Face::Front, lying(one)).with(Face::Top, lying(other)).faults(&set)
    };
    assert_eq!(pair(0, 1), [0, 1, 2, 3].map(|x| Fault::Overlap([x, 3, 3])));
    assert_eq!(pair(3, 4), [1, 2].map(|x| Fault::Gap([x, 3, 3])));
    assert_eq!(pair(2, 0), []);
}

#[test]
fn broken_sets_are_refused() {
    let [small, bare] = [4, 5].map(|side| Piece::new(side, |_, _| false).unwrap());
    let with = |piece| Set::new([bare, bare, piece, bare, bare, bare]);
    assert_eq!(with(small), Err(SetError::Side { piece: 2, side: 4, expected: 5 }));
    assert_eq!(
        with(bare.toggled(4, 0)),
        Err(SetError::DetachedCorner { piece: 2, row: 4, column: 0 })
    );
    assert_eq!(with(bare), Err(SetError::Total { found: 54, needed: 98 }));
    assert_eq!(Fraction::parse("38/4").unwrap().to_string(), "19/2");
}
