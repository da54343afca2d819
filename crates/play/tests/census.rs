//! The page on Harary's census.

use tantalizer::Resumable;
use tantalizer::tower::Counter;
use tantalizer_api::{Answer, Job, Refusal, Report, Request};
use tantalizer_play::census::{Census, Change, renaming};

fn work(census: &mut Census, steps: u64) {
    let mut job = Job::new(&census.request().expect("something to do"));
    job.run(steps);
    let Report { answer: Answer::Census { bars }, status } = job.report() else {
        panic!("refused")
    };
    census.receive(bars, status);
}

#[test]
fn the_formula_in_steps() {
    let census = Census::default();
    assert_eq!(
        census.steps().map(|step| step.count.to_string()),
        ["10 pairs", "220 kinds of cube", "100,290,905 sets", "24 renamings", "4,207,395 games"]
    );
    let names: Vec<String> =
        census.formula.terms.iter().map(|it| renaming(it).to_string()).collect();
    assert_eq!(names, ["No change", "(AB)", "(AB)(CD)", "(ABC)", "(ABCD)"]);
    assert_eq!(census.request(), None);
}

#[test]
fn each_view_keeps_to_its_sizes() {
    let mut census = Census::default();
    for (change, blocks) in
        [(Change::Blocks(99), 12), (Change::Plot(true), 4), (Change::Blocks(0), 1)]
    {
        census.apply(change);
        assert_eq!(census.blocks, blocks);
    }
    let refused = Job::new(&Request::Census { blocks: 5 });
    assert!(matches!(
        refused.report().answer,
        Answer::Refused(Refusal::OutOfRange { fewest: 1, most: 4 })
    ));
}

#[test]
fn a_partial_count_never_passes_for_the_whole() {
    let mut census = Census::default();
    census.apply(Change::Plot(true));
    work(&mut census, 50_000);
    assert!(census.caption().to_string().ends_with(" of 4,207,395 games…"));
    assert!(census.about_chosen().to_string().starts_with("So far, "));
    assert_eq!(census.request(), Some(Request::Census { blocks: 4 }));
}

#[test]
fn each_bar_has_an_example_with_its_solutions() {
    let mut census = Census::default();
    census.apply(Change::Plot(true));
    census.apply(Change::Blocks(3));
    work(&mut census, u64::MAX);
    assert!(census.caption().to_string().starts_with("Of the 5,306 games with 3 cubes"));
    assert_eq!(census.request(), None);
    for bar in census.bars.clone() {
        census.apply(Change::Bar(bar.solutions));
        let counts = Counter::new(&census.example().unwrap().tower).finish();
        assert_eq!(counts.solutions.value.to_u64(), Some(bar.solutions as u64));
    }
}
