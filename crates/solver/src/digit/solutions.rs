//! The search. It fills one face at a time, and keeps for each leg the holds from which that leg
//! can still start. So it meets each cube once, however many fresh starts fit, and stores none.

use alloc::{vec, vec::Vec};

use super::cube::marked;
use super::legs::{Holds, Leg, Route, Seen, legs};
use super::{Cube, FACES, Mark, Riddle, Rules};
use crate::{Budget, Listing, Progress};

/// Something to put on a face.
struct Choice {
    mark: Option<Mark>,
    /// A bit for its digit, if no other face may then have it.
    digit: u16,
    /// For each leg, the starts from which it is readable whenever it is looked at.
    starts: Vec<Holds>,
}

/// The work of filling one face.
struct Level {
    face: usize,
    choices: Vec<Choice>,
    /// The numbers that this face completes: a leg, a start, and an index on that route.
    completes: Vec<[usize; 3]>,
}

/// Lists the cubes that fit a riddle. Marks that the rules count as one have one form. A cube is blank
/// exactly where some run of the script never looks.
pub struct Solutions {
    pub(super) legs: Vec<Leg>,
    pub(super) rules: Rules,
    /// A search for each later leg alone, until it has found a cube. A leg that no cube fits would
    /// otherwise be refuted anew for every way to fit the others.
    probes: Vec<Self>,
    levels: Vec<Level>,
    cube: Cube,
    /// How many faces are filled.
    depth: usize,
    /// For each depth: the next choice to try, the digits used, and the starts left to each leg.
    next: [usize; FACES],
    used: [u16; FACES + 1],
    starts: Vec<Holds>,
}

impl Solutions {
    /// Starts the list.
    pub fn new(riddle: &Riddle) -> Self {
        Self::keeping(riddle, &Cube::default())
    }

    /// Lists only the cubes that have these marks.
    pub(super) fn keeping(riddle: &Riddle, given: &Cube) -> Self {
        let (legs, rules) = (legs(riddle), riddle.rules());
        let alone = |leg: &Leg| Self::over(vec![leg[..1].to_vec()], &Cube::default(), rules);
        Self { probes: legs[1..].iter().map(alone).collect(), ..Self::over(legs, given, rules) }
    }

    fn over(legs: Vec<Leg>, given: &Cube, rules: Rules) -> Self {
        // Faces come in the order in which they are first seen, so that numbers are tested early.
        let looks = legs.iter().flat_map(|leg| &leg[0].numbers).flat_map(|number| &number.looks);
        let (mut levels, mut filled) = (Vec::new(), 0);
        for face in looks.map(|hold| hold.front()).chain(0..FACES) {
            if filled >> face & 1 == 0 {
                filled |= 1 << face;
                let choices = choices(&legs, face, given[face], rules);
                levels.push(Level { face, choices, completes: completes(&legs, face, filled) });
            }
        }
        let starts = vec![Holds::MAX; legs.len() * (FACES + 1)];
        let (cube, next, used) = Default::default();
        Self { legs, rules, probes: Vec::new(), levels, cube, depth: 0, next, used, starts }
    }

    /// For each leg, the holds from which it fits the cube that was found last.
    pub(super) fn fitting_starts(&self) -> &[Holds] {
        &self.starts[FACES * self.legs.len()..]
    }

    /// About how much of the search is over, from 0 to 1000.
    pub(super) fn thousandths(&self) -> usize {
        let deeper = |rest: usize, depth: usize| {
            let finished = self.next[depth].saturating_sub(usize::from(depth < self.depth));
            (1000 * finished + rest) / self.levels[depth].choices.len().max(1)
        };
        (0..=self.depth).rev().fold(0, deeper)
    }

    /// Puts a choice on the face at the present depth, and says whether the riddle still fits.
    fn put(&mut self, choice: usize, budget: &mut Budget) -> bool {
        let (depth, count) = (self.depth, self.legs.len());
        let Level { face, choices, completes } = &self.levels[depth];
        let choice = &choices[choice];
        budget.spend(1);
        if self.used[depth] & choice.digit != 0 {
            return false;
        }
        (self.cube[*face], self.used[depth + 1]) = (choice.mark, self.used[depth] | choice.digit);
        let (before, starts) = self.starts[depth * count..][..2 * count].split_at_mut(count);
        budget.spend(count / 8 + completes.len() / 32);
        for leg in 0..count {
            starts[leg] = before[leg] & choice.starts[leg];
            if starts[leg] == 0 {
                return false;
            }
        }
        for &[leg, start, at] in completes {
            if starts[leg] >> start & 1 == 1 {
                let number = &self.legs[leg][start].numbers[at];
                budget.spend(number.properties.iter().map(|it| it.cost()).sum());
                let fits = |value| number.properties.iter().all(|it| it.holds(value));
                if !number.on(&self.cube, self.rules).is_some_and(fits) {
                    starts[leg] &= !(1 << start);
                    if starts[leg] == 0 {
                        return false;
                    }
                }
            }
        }
        // No start that is left looks at a blank face, so only the converse needs testing.
        let (mut seen, written) = (Seen::NO_FACE, marked(&self.cube));
        self.legs.iter().zip(starts).any(|(leg, starts)| {
            budget.spend(starts.count_ones() as usize / 4);
            seen = seen.then(leg, *starts);
            seen.covers(written)
        })
    }
}

impl Listing for Solutions {
    type Item = Cube;

    fn advance(&mut self, budget: &mut Budget) -> Progress<Cube> {
        while let Some(probe) = self.probes.last_mut() {
            match probe.advance(budget) {
                Progress::Found(_) => self.probes.pop(),
                unproved => return unproved,
            };
        }
        while budget.left() > 0 {
            let (level, choice) = (&self.levels[self.depth], self.next[self.depth]);
            if choice == level.choices.len() {
                if self.depth == 0 {
                    return Progress::Done;
                }
                self.cube[level.face] = None;
                self.depth -= 1;
                continue;
            }
            self.next[self.depth] += 1;
            if self.put(choice, budget) {
                if self.depth + 1 == FACES {
                    return Progress::Found(self.cube);
                }
                self.depth += 1;
                self.next[self.depth] = 0;
            }
        }
        Progress::Paused
    }
}

fn choices(legs: &[Leg], face: usize, given: Option<Mark>, rules: Rules) -> Vec<Choice> {
    let allows = |route: &Route, mark: Option<Mark>| {
        route.numbers.iter().all(|number| {
            let mut looks = number.looks.iter().enumerate().filter(|it| it.1.front() == face);
            looks.all(|(at, &hold)| match mark.and_then(|it| it.seen(hold).read(rules)) {
                Some(0) => at > 0 || number.looks.len() == 1,
                digit => digit.is_some(),
            })
        })
    };
    let choice = |mark: Option<Mark>| {
        let starts =
            |leg: &Leg| (0..leg.len()).map(|at| Holds::from(allows(&leg[at], mark)) << at).sum();
        let digit = mark.filter(|_| !rules.repeats_allowed).map_or(0, |it| 1 << it.digit);
        Choice { mark, digit, starts: legs.iter().map(starts).collect() }
    };
    let marks = [None].into_iter().chain(Mark::all(rules).map(Some));
    let offered = marks.filter(|&mark| given.is_none_or(|it| Some(it.plain(rules)) == mark));
    offered.map(choice).filter(|it| !it.starts.contains(&0)).collect()
}

fn completes(legs: &[Leg], face: usize, filled: u8) -> Vec<[usize; 3]> {
    let mut completes = Vec::new();
    for (leg, routes) in legs.iter().enumerate() {
        for (start, route) in routes.iter().enumerate() {
            for (at, number) in route.numbers.iter().enumerate() {
                let faces = number.looks.iter().fold(0, |faces, hold| faces | 1 << hold.front());
                if faces & !filled == 0 && faces >> face & 1 == 1 {
                    completes.push([leg, start, at]);
                }
            }
        }
    }
    completes
}
