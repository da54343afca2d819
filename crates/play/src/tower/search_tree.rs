//! The plainest search there is: add one block at a time, and back up at each dead end.
//! It is the one to show and to follow by hand, not the solver's tuned one.

use tantalizer::Placement;
use tantalizer::tower::Tower;

/// Nobody could take in more of a tree than this.
const MOST_BRANCHES: usize = 2_000;

/// One way to stack the first few blocks with no repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The branch that it adds a block to.
    pub parent: Option<usize>,
    /// The block that it adds.
    pub block: usize,
    /// How that stands.
    pub placement: Placement,
    /// How many placements had been tried when it was reached.
    pub tries: u32,
}

/// Where the search goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchTree {
    /// In the order in which they are reached, so each comes straight before its own branches.
    pub branches: Vec<Branch>,
    /// False if the search was cut short.
    pub complete: bool,
    /// How many placements it tried in all.
    pub tries: u32,
    height: usize,
}

/// The tower so far.
struct PartialTower<'a> {
    tower: &'a Tower,
    /// By side and colour.
    shown: Vec<Vec<bool>>,
    per_twist: [usize; 2],
}

impl PartialTower<'_> {
    fn colour(&self, block: usize, placement: Placement, side: usize) -> usize {
        self.tower.blocks()[block][self.tower.solid().face_on(placement, side)]
    }

    fn fits(&self, block: usize, placement: Placement) -> bool {
        let most = self.tower.height().div_ceil(self.tower.solid().twists());
        let repeats = |side: usize| self.shown[side][self.colour(block, placement, side)];
        self.per_twist[placement.twist] < most && !(0..self.shown.len()).any(repeats)
    }

    fn set(&mut self, &Branch { block, placement, .. }: &Branch, on: bool) {
        for side in 0..self.shown.len() {
            let colour = self.colour(block, placement, side);
            self.shown[side][colour] = on;
        }
        let count = &mut self.per_twist[placement.twist];
        *count = if on { *count + 1 } else { *count - 1 };
    }
}

impl SearchTree {
    /// Searches to the end, or as far as is worth drawing.
    pub fn new(tower: &Tower) -> Self {
        let (solid, height) = (tower.solid(), tower.height());
        let colours = tower.colours().last().map_or(0, |last| last + 1);
        let shown = vec![vec![false; colours]; solid.sides()];
        let mut partial = PartialTower { tower, shown, per_twist: [0; 2] };
        let mut tree = Self { branches: Vec::new(), complete: true, tries: 0, height };
        // For each block so far: the branch below it, and the placements left to try.
        let mut untried = vec![(None, solid.cornerstones().into_iter())];
        while let Some(block) = untried.len().checked_sub(1) {
            let (parent, placements) = &mut untried[block];
            let Some(placement) = placements.next() else {
                parent.inspect(|&at: &usize| partial.set(&tree.branches[at], false));
                untried.pop();
                continue;
            };
            tree.tries += 1;
            if partial.fits(block, placement) {
                if tree.branches.len() == MOST_BRANCHES {
                    return Self { complete: false, ..tree };
                }
                let branch = Branch { parent: *parent, block, placement, tries: tree.tries };
                partial.set(&branch, true);
                let next: Vec<_> = solid.placements().filter(|_| block + 1 < height).collect();
                untried.push((Some(tree.branches.len()), next.into_iter()));
                tree.branches.push(branch);
            }
        }
        tree
    }

    /// Whether a branch is a whole tower.
    pub fn is_solution(&self, at: usize) -> bool {
        self.branches[at].block + 1 == self.height
    }

    /// Whether the next block is known not to fit on a branch in any way.
    pub fn is_dead_end(&self, at: usize) -> bool {
        let ends = self.branches.get(at + 1).map_or(self.complete, |next| next.parent != Some(at));
        ends && !self.is_solution(at)
    }

    /// The first branch that is a whole tower.
    pub fn first_solution(&self) -> Option<usize> {
        (0..self.branches.len()).find(|&at| self.is_solution(at))
    }

    /// The branches that lead to this one, and itself, bottom first.
    pub fn path_to(&self, at: usize) -> Vec<usize> {
        let mut path: Vec<_> =
            std::iter::successors(Some(at), |&it| self.branches[it].parent).collect();
        path.reverse();
        path
    }

    /// The branches that place the blocks in these ways, as far as the tree has them.
    pub fn path_of(&self, placements: impl IntoIterator<Item = Placement>) -> Vec<usize> {
        let mut parent = None;
        let step_up = |placement: Placement| {
            parent = self
                .branches
                .iter()
                .position(|it| (it.parent, it.placement) == (parent, placement));
            parent
        };
        placements.into_iter().map_while(step_up).collect()
    }
}

#[test]
fn a_complete_tree_has_a_top_branch_for_each_solution() {
    use tantalizer::Listing;
    use tantalizer::tower::Solutions;
    let mut complete = 0;
    for tower in tantalizer_notation::tower::library::all().iter().map(|it| &it.puzzle.tower) {
        let tree = SearchTree::new(tower);
        if tree.complete {
            let tops = (0..tree.branches.len()).filter(|&at| tree.is_solution(at));
            assert_eq!(tops.count(), Solutions::new(tower).items().count());
            complete += 1;
        }
    }
    assert!(complete >= 9, "{complete}");
}
