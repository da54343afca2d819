//! A second solver that shares nothing with the first. It rolls a cube of vectors through the script,
//! tries every digit every way up on each new face, and reads digits off their lit segments.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use tantalizer::digit::{Cube, Kind, Line, Mark, Property, Riddle, Rules, Step, Twist};

type Vector = [i32; 3];

/// Where each face looks, and where the head of an unturned digit points: x right, y up, z front.
const FACES: [[Vector; 2]; 6] = [
    [[0, 0, 1], [0, 1, 0]],
    [[0, 0, -1], [0, 1, 0]],
    [[-1, 0, 0], [0, 1, 0]],
    [[1, 0, 0], [0, 1, 0]],
    [[0, 1, 0], [0, 0, -1]],
    [[0, -1, 0], [0, 0, 1]],
];

/// Clockwise from the top, and then the middle. The 1 is centred, so it is its own half turn.
const SEGMENTS: [&str; 10] =
    ["abcdef", "", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];

fn cross(a: Vector, b: Vector) -> Vector {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

fn minus(a: Vector) -> Vector {
    a.map(|it| -it)
}

static HALF_TURNS: LazyLock<Vec<Option<u8>>> = LazyLock::new(|| (0..10).map(half_turn).collect());

fn half_turn(digit: u8) -> Option<u8> {
    let across = |it: u8| if it == b'g' { it } else { b'a' + (it - b'a' + 3) % 6 };
    let turned: BTreeSet<u8> = SEGMENTS[usize::from(digit)].bytes().map(across).collect();
    (0..10).find(|&it| SEGMENTS[usize::from(it)].bytes().eq(turned.iter().copied()))
}

fn holds(Property { kind, negated }: Property, number: u32) -> bool {
    let among =
        |term: fn(u32) -> u32| (0..=number).map(term).find(|&it| it >= number) == Some(number);
    negated
        != match kind {
            Kind::Square => among(|it| it * it),
            Kind::TwiceSquare => among(|it| 2 * it * it),
            Kind::Cube => among(|it| it * it * it),
            Kind::Triangular => among(|it| it * (it + 1) / 2),
            Kind::Prime => number > 1 && (2..number.min(1000)).all(|it| number / it * it != number),
            Kind::Palindrome => number.to_string().chars().rev().eq(number.to_string().chars()),
            Kind::MultipleOf(factor) => number / factor * factor == number,
            Kind::Equals(other) => number == other,
            Kind::Any => true,
            _ => unimplemented!("{kind:?}"),
        }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    cube: Cube,
    /// The directions, on the cube, of the viewer and of the ceiling.
    front: Vector,
    up: Vector,
    numbers: Vec<u32>,
    digits: String,
}

impl State {
    fn after(self, step: Step, rules: Rules) -> Vec<Self> {
        let right = cross(self.up, self.front);
        let held = |front, up| Self { front, up, ..self.clone() };
        match step {
            Step::Twist(Twist::Left) => vec![held(right, self.up)],
            Step::Twist(Twist::Right) => vec![held(minus(right), self.up)],
            Step::Twist(Twist::Bottom) => vec![held(self.up, minus(self.front))],
            Step::Twist(Twist::Top) => vec![held(minus(self.up), self.front)],
            Step::Fresh => {
                let pairs = FACES.iter().flat_map(|a| FACES.map(|b| (a[0], b[0])));
                pairs.filter(|&(a, b)| cross(a, b) != [0; 3]).map(|(a, b)| held(a, b)).collect()
            }
            Step::Home => vec![held(FACES[0][0], FACES[0][1])],
            Step::Look => {
                let face = FACES.iter().take_while(|it| it[0] != self.front).count();
                let every = (0..40).map(|at| Mark { digit: at / 4, turns: at % 4 });
                let marks = self.cube[face].map_or_else(|| every.collect(), |there| vec![there]);
                marks.into_iter().filter_map(|mark| self.look(face, mark, rules)).collect()
            }
            _ => unimplemented!("{step:?}"),
        }
    }

    fn look(&self, face: usize, mark: Mark, rules: Rules) -> Option<Self> {
        let is_second_form =
            mark.turns >= 2 && HALF_TURNS[usize::from(mark.digit)] == Some(mark.digit);
        let used =
            (0..6).any(|it| it != face && self.cube[it].is_some_and(|it| it.digit == mark.digit));
        if is_second_form || used && !rules.repeats_allowed || rules.six_is_nine && mark.digit == 9
        {
            return None;
        }
        let head = (0..mark.turns).fold(FACES[face][1], |head, _| cross(head, self.front));
        let digit = match head {
            _ if head == self.up => Some(mark.digit),
            _ if head == minus(self.up) => HALF_TURNS[usize::from(mark.digit)],
            _ => (mark.digit == 0 && rules.zero_sideways).then_some(0),
        }?;
        let mut next = self.clone();
        next.cube[face] = Some(mark);
        next.digits.push(char::from(b'0' + digit));
        Some(next)
    }

    fn end_number(mut self, properties: &[Property]) -> Option<Self> {
        let digits = std::mem::take(&mut self.digits);
        let number: u32 = digits.parse().ok()?;
        self.numbers.push(number);
        (number.to_string() == digits && properties.iter().all(|&it| holds(it, number)))
            .then_some(self)
    }
}

/// Every cube with every sequence of numbers that it gives, unless the cases outnumber `most`.
pub fn solve(riddle: &Riddle, most: usize) -> Option<BTreeSet<(Cube, Vec<u32>)>> {
    let [front, up] = FACES[0];
    let start = State { cube: [None; 6], front, up, numbers: Vec::new(), digits: String::new() };
    let mut states = vec![start];
    for line in riddle.lines() {
        for step in line.steps() {
            states = states
                .into_iter()
                .flat_map(|it| it.after(step, riddle.rules()))
                .take(most)
                .collect();
            if states.len() == most {
                return None;
            }
        }
        let properties = match line {
            Line::Read { property, .. } => &[*property][..],
            Line::ReadWithAll { properties, .. } => properties,
            _ => continue,
        };
        states = states.into_iter().filter_map(|it| it.end_number(properties)).collect();
    }
    Some(states.into_iter().map(|it| (it.cube, it.numbers)).collect())
}
