/// With more vertices than this, the search for an order would outlast a frame.
const MOST_TO_ORDER: usize = 64;

/// Reorders `ring` so that many edges join neighbours on it, and few cut across. An order that
/// cannot be bettered by reversing one stretch is left as it is.
pub(crate) fn neighbourly_order(ring: &mut [usize], edges: &[[usize; 2]]) {
    let count = ring.len();
    if count > MOST_TO_ORDER {
        return;
    }
    let place = |vertex: usize| ring.iter().take_while(|&&it| it != vertex).count();
    let mut joins = vec![vec![0_u32; count]; count];
    for [a, b] in edges.iter().map(|edge| edge.map(place)) {
        joins[a][b] += 1;
        joins[b][a] += 1;
    }
    let mut order: Vec<usize> = (0..count).collect();
    let gain = |order: &[usize], &(first, last): &(usize, usize)| {
        let [before, start, end, after] =
            [first - 1, first, last, (last + 1) % count].map(|at| order[at]);
        joins[before][end] + joins[start][after] > joins[before][start] + joins[end][after]
    };
    let stretches = (1..count).flat_map(|first| (first + 1..count).map(move |last| (first, last)));
    while let Some((first, last)) = stretches.clone().find(|stretch| gain(&order, stretch)) {
        order[first..=last].reverse();
    }
    let reordered: Vec<usize> = order.into_iter().map(|at| ring[at]).collect();
    ring.copy_from_slice(&reordered);
}

#[test]
fn a_cycle_becomes_the_ring() {
    let mut ring = [0, 1, 2, 3];
    neighbourly_order(&mut ring, &[[0, 2], [2, 1], [1, 3], [3, 0]]);
    assert_eq!(ring, [0, 2, 1, 3]);
}
