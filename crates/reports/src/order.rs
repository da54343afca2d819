//! An order for a new puzzle of any family, with its defaults.

use tantalizer::Solid;
use tantalizer::tower::{Difficulty, Recipe};
use tantalizer_notation::link::Link;
use tantalizer_notation::{digit, happy, nine, tower};

/// The side of the Happy Cubes in the shops.
const USUAL_SIDE: usize = 5;

/// Every difficulty, easiest first.
pub const DIFFICULTIES: [Difficulty; 4] =
    [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Impossible];

/// The word that asks for a difficulty.
pub fn difficulty_name(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "easy",
        Difficulty::Medium => "medium",
        Difficulty::Hard => "hard",
        _ => "impossible",
    }
}

/// What can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A tower of this solid.
    Tower(Solid),
    /// A nine-colour set.
    Nine,
    /// A Happy Cube.
    Happy,
    /// A digit riddle.
    Digit,
}

impl Kind {
    /// Every kind.
    pub fn all() -> Vec<Self> {
        let towers = Solid::ALL.iter().copied().map(Self::Tower);
        towers.chain([Self::Nine, Self::Happy, Self::Digit]).collect()
    }

    /// The word that asks for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tower(solid) => solid.plural(),
            Self::Nine => "nine",
            Self::Happy => "happy",
            Self::Digit => "digits",
        }
    }
}

/// Which puzzle to make. Whatever is `None` takes its default.
#[derive(Clone, Copy, Debug)]
pub struct Order {
    /// What to make.
    pub kind: Kind,
    /// Which of all such puzzles.
    pub seed: u64,
    /// The height of a tower.
    pub blocks: Option<usize>,
    /// The width of a Happy Cube.
    pub side: Option<usize>,
    /// For a tower or a Happy Cube.
    pub difficulty: Option<Difficulty>,
}

impl Order {
    /// The text of the puzzle, or what is wrong with the order.
    pub fn make(self) -> Result<String, String> {
        let is_tower = matches!(self.kind, Kind::Tower(_));
        let is_happy = self.kind == Kind::Happy;
        if self.blocks.is_some() && !is_tower {
            return Err("only a tower has a number of blocks".into());
        } else if self.side.is_some() && !is_happy {
            return Err("only a Happy Cube has a side".into());
        } else if self.difficulty.is_some() && !is_tower && !is_happy {
            return Err("only towers and Happy Cubes have a difficulty".into());
        }
        let link: Link = match self.kind {
            Kind::Tower(solid) => self.tower(solid)?.into(),
            Kind::Nine => nine::Puzzle::generate(self.seed).into(),
            Kind::Happy => self.happy()?.into(),
            Kind::Digit => digit::Puzzle::generate(self.seed).into(),
        };
        Ok(link.text())
    }

    fn tower(self, solid: Solid) -> Result<tower::Puzzle, String> {
        // The classic sets have as many blocks as the tower has sides.
        let usual =
            if solid.has_few_maps() { solid.sides() } else { *Recipe::sizes(solid).start() };
        let (blocks, seed) = (self.blocks.unwrap_or(usual), self.seed);
        let difficulty = self.difficulty.unwrap_or(Difficulty::Medium);
        tower::Puzzle::generate(Recipe::new(solid, blocks, difficulty, seed))
            .map_err(|error| error.to_string())
    }

    fn happy(self) -> Result<happy::Puzzle, String> {
        let difficulty = match self.difficulty {
            Some(Difficulty::Easy) => tantalizer::happy::Difficulty::Easy,
            Some(Difficulty::Medium) | None => tantalizer::happy::Difficulty::Medium,
            Some(Difficulty::Hard) => tantalizer::happy::Difficulty::Hard,
            Some(_) => {
                return Err("a Happy Cube is easy, medium or hard".into());
            }
        };
        let side = self.side.unwrap_or(USUAL_SIDE);
        happy::Puzzle::generate(side, difficulty, self.seed)
            .ok_or_else(|| format!("a side is from 4 to 8 cells, not {side}"))
    }
}
