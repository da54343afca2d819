//! A solver that knows nothing of graphs, and takes its rotations from the face order alone.

use std::collections::BTreeSet;

use tantalizer::tower::Tower;

/// What one block shows round the tower, anticlockwise from above, and its twist.
pub type Showing = (Vec<usize>, usize);

fn group(generators: &[&[usize]]) -> Vec<Vec<usize>> {
    let mut found = vec![(0..generators[0].len()).collect::<Vec<_>>()];
    let mut at = 0;
    while at < found.len() {
        for generator in generators {
            let next: Vec<_> = generator.iter().map(|&place| found[at][place]).collect();
            if !found.contains(&next) {
                found.push(next);
            }
        }
        at += 1;
    }
    assert_eq!(found.len(), 24);
    found
}

fn showings(block: &[usize]) -> Vec<Showing> {
    let show =
        |turned: &[usize], ring: &[usize]| ring.iter().map(|&at| block[turned[at]]).collect();
    if block.len() == 6 {
        // A quarter turn about the vertical, and one about the left-right axis.
        let turns = group(&[&[2, 3, 1, 0, 4, 5], &[4, 5, 2, 3, 1, 0]]);
        return turns.iter().map(|turned| (show(turned, &[2, 0, 3, 1]), 0)).collect();
    }
    // A third of a turn about the vertical, and a quarter turn about the vertex where the top meets
    // sides 2, 3 and 4.
    let turns = group(&[&[0, 1, 4, 5, 6, 7, 2, 3], &[2, 5, 3, 4, 0, 6, 7, 1]]);
    let rings = [[3, 2, 7, 6, 5, 4], [4, 3, 2, 7, 6, 5]];
    (0..2).flat_map(|twist| turns.iter().map(move |it| (show(it, &rings[twist]), twist))).collect()
}

/// Every solution, with none of the tower's symmetries divided out.
pub fn solutions(tower: &Tower) -> Vec<Vec<Showing>> {
    let mut partial: Vec<Vec<Showing>> = vec![Vec::new()];
    for block in tower.blocks() {
        let showings = showings(block);
        let mut taller = Vec::new();
        for below in &partial {
            for next in &showings {
                if below.iter().all(|(ring, _)| ring.iter().zip(&next.0).all(|(a, b)| a != b)) {
                    taller.push([below.as_slice(), std::slice::from_ref(next)].concat());
                }
            }
        }
        partial = taller;
    }
    if tower.blocks()[0].len() == 8 {
        partial.retain(|all| {
            let twisted: usize = all.iter().map(|(_, twist)| twist).sum();
            twisted.abs_diff(all.len() - twisted) <= 1
        });
    }
    partial
}

pub fn distinct(solutions: &[Vec<Showing>]) -> usize {
    let least_view = |solution: &Vec<Showing>| {
        let sides = solution[0].0.len();
        let view = |at: usize| -> Vec<usize> {
            let side = move |step: usize| if at < sides { at + step } else { at - step } % sides;
            let ring =
                |(ring, _): &Showing| (0..sides).map(|it| ring[side(it)]).collect::<Vec<_>>();
            solution.iter().flat_map(ring).collect()
        };
        (0..2 * sides).map(view).min()
    };
    solutions.iter().map(least_view).collect::<BTreeSet<_>>().len()
}

/// Each component, as the pair that it takes from each block.
pub fn components(tower: &Tower) -> Vec<Vec<usize>> {
    let pairs: &[[usize; 2]] = match tower.blocks()[0].len() {
        6 => &[[0, 1], [2, 3], [4, 5]],
        _ => &[[0, 1], [2, 5], [3, 6], [4, 7]],
    };
    let blocks = tower.blocks();
    let picks = |code: usize| -> Vec<usize> {
        (0..blocks.len() as u32).map(|at| code / pairs.len().pow(at) % pairs.len()).collect()
    };
    let sparse = |picks: &Vec<usize>| {
        let ends = picks.iter().zip(blocks).flat_map(|(&at, block)| pairs[at].map(|it| block[it]));
        let ends: Vec<_> = ends.collect();
        ends.iter().all(|end| ends.iter().filter(|&other| other == end).count() <= 2)
    };
    (0..pairs.len().pow(blocks.len() as u32)).map(picks).filter(sparse).collect()
}

/// How many sets of `size` components share no edge.
pub fn disjoint_sets(components: &[Vec<usize>], size: usize) -> usize {
    if size == 0 {
        return 1;
    }
    let starting_at = |at: usize| {
        let apart = |it: &&Vec<usize>| it.iter().zip(&components[at]).all(|(a, b)| a != b);
        let later: Vec<_> = components[at + 1..].iter().filter(apart).cloned().collect();
        disjoint_sets(&later, size - 1)
    };
    (0..components.len()).map(starting_at).sum()
}
