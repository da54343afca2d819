use tantalizer::Resumable;
use tantalizer::census::{Census, Formula};

use crate::{median, report, time};

pub fn run() {
    let census = time(|| Census::new(4).map(Census::finish));
    report("Harary's census: every game of four cubes, solved", census, 2000.0);
    report("Burnside's count for twelve cubes (median)", median(|| Formula::new(12)), 16.0);
}
