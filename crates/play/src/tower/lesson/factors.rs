use tantalizer::tower::Tower;

use crate::tower::big_number;

/// Past this many blocks, the rest share one factor.
const MOST_BLOCKS_APART: usize = 8;

/// One factor of the number of arrangements.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Factor {
    /// What it multiplies by.
    pub times: String,
    /// What it counts, in a few words.
    pub label: String,
    /// The same in a sentence.
    pub reason: String,
    /// The product up to here.
    pub product: String,
    /// The block that it is about, if it is about one.
    pub block: Option<usize>,
}

impl Factor {
    /// What it counts, without giving it away.
    pub fn teaser(&self) -> String {
        self.block.map_or_else(|| self.label.clone(), |block| format!("block {}", block + 1))
    }
}

/// The factors whose product is [`Tower::arrangements`].
pub fn factors(tower: &Tower) -> Vec<Factor> {
    let (solid, height) = (tower.solid(), tower.height());
    let (axes, rotations) = (solid.cornerstones().len(), solid.rotations());
    let mut factors = Vec::new();
    let mut add = |times: String, label: String, reason: String, product: &str, block| {
        factors.push(Factor { times, label, reason, product: big_number(product), block });
    };
    let mut product = axes as u64;
    let (label, choice) = match (solid.rests(), solid.has_opposite_faces()) {
        (true, _) => ("block 1 hides a pair", "pairs to hide"),
        (false, true) => ("block 1 goes on the rod", "pairs of corners the rod goes through"),
        (false, false) => ("block 1 hides a face", "faces to hide"),
    };
    let reason = format!(
        "Turning the whole tower changes nothing, so block 1 only chooses which of {axes} {choice}."
    );
    add(axes.to_string(), label.into(), reason, &product.to_string(), Some(0));

    let (all, last) = (tower.arrangements().to_string(), height.min(MOST_BLOCKS_APART));
    for block in 1..last {
        product *= rotations as u64;
        let (faces, turns) = (solid.faces(), rotations / solid.faces());
        let reason = match solid.rests() {
            true => format!(
                "Block {} can rest on any of {faces} faces, turned {turns} ways.",
                block + 1
            ),
            false => format!(
                "Block {} can show any of {faces} faces in front, turned {turns} ways.",
                block + 1
            ),
        };
        add(
            rotations.to_string(),
            format!("block {}: {faces} × {turns}", block + 1),
            reason,
            &product.to_string(),
            Some(block),
        );
    }
    let twists = if solid.twists() > 1 { ", and half of the blocks take each twist" } else { "" };
    if last < height {
        let reason = format!("Each of the other blocks has {rotations} ways too{twists}.");
        add("…".into(), format!("{} more blocks", height - last), reason, &all, None);
    } else if let Some(splits) =
        tower.arrangements().to_u64().map(|all| all / product).filter(|&it| it > 1)
    {
        let reason = format!(
            "Levels alternate between two twists, and there are {splits} ways to share them out."
        );
        add(splits.to_string(), "ways to share the twists".into(), reason, &all, None);
    }
    factors
}

#[test]
fn the_factors_are_the_papers() {
    let times = |at: usize| {
        let factors = factors(&tantalizer_notation::tower::library::all()[at].puzzle.tower);
        let times: Vec<&str> = factors.iter().map(|it| it.times.as_str()).collect();
        format!("{} = {}", times.join(" "), factors[factors.len() - 1].product)
    };
    assert_eq!(times(0), "3 24 24 24 = 41,472");
    assert_eq!(times(1), "4 24 24 24 24 24 10 = 318,504,960");
    assert_eq!(times(8), "4 12 12 12 12 12 = 995,328");
    assert_eq!(times(9), "6 60 60 60 3 = 3,888,000");
    assert_eq!(times(10), "6 120 120 120 = 10,368,000");
}
