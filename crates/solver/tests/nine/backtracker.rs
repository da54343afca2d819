//! A plain backtracker that shares nothing with the solver: fill the lowest free cell, in every way.

/// How many ways there are to finish the cube round a tricube of colours 0, 1 and 2.
pub fn completions(dicubes: &[[usize; 2]], tricube: [usize; 3]) -> usize {
    let mut cube = [None; 27];
    for (colour, cell) in tricube.into_iter().enumerate() {
        cube[cell] = Some(colour);
    }
    fill(&mut cube, dicubes, 0)
}

fn allowed(cube: &[Option<usize>; 27], cell: usize, colour: usize) -> bool {
    let apart = |other: usize| [1, 3, 9].iter().all(|step| cell / step % 3 != other / step % 3);
    cube[cell].is_none() && (0..27).all(|other| cube[other] != Some(colour) || apart(other))
}

fn fill(cube: &mut [Option<usize>; 27], dicubes: &[[usize; 2]], used: u32) -> usize {
    let Some(cell) = cube.iter().position(Option::is_none) else { return 1 };
    let mut ways = 0;
    for (at, &[a, b]) in dicubes.iter().enumerate().filter(|(at, _)| used >> at & 1 == 0) {
        for (here, there) in [(a, b), (b, a)] {
            if !allowed(cube, cell, here) {
                continue;
            }
            for next in
                [1, 3, 9].into_iter().filter(|step| cell / step % 3 < 2).map(|step| cell + step)
            {
                if allowed(cube, next, there) {
                    (cube[cell], cube[next]) = (Some(here), Some(there));
                    ways += fill(cube, dicubes, used | 1 << at);
                    (cube[cell], cube[next]) = (None, None);
                }
            }
        }
    }
    ways
}
