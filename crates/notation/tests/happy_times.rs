//! A class's times as teachers have them.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tantalizer_notation::happy::times::read;

const SAMPLE: &str =
    "Student,Watt,Da Vinci,Newton\nAda Example,95,4:10,80\nBo,,312,62\nMax,130,200,\n";
const READ: &str = "Watt 95 - 130; Da Vinci 250 312 200; Newton 80 62 -";

fn summary(text: &str) -> String {
    let times = match read(text) {
        Ok(times) => times,
        Err(error) => return error.to_string(),
    };
    let cubes = times.cubes.into_iter().map(|cube| {
        let cells = cube.seconds.iter().map(|it| it.map_or("-".into(), |it| it.to_string()));
        format!("{} {}", cube.name, cells.collect::<Vec<_>>().join(" "))
    });
    cubes.collect::<Vec<_>>().join("; ")
}

#[test]
fn as_spreadsheets_and_people_write_it() {
    for text in [
        SAMPLE.into(),
        SAMPLE.replace(',', "\t"),
        SAMPLE.replace(',', ";").replace('\n', "\r\n"),
        SAMPLE.replace(',', ", ").replace('\n', "\r"),
        SAMPLE.replace(',', " | ").replacen('\n', "\n---|---|---|---\n", 1),
        SAMPLE.replace("Ada Example", "\"Example, Ada\""),
        SAMPLE.replace("Student", ""),
        SAMPLE.replace("Student,", ""),
        SAMPLE.replace("Watt", "Watt (s)"),
        SAMPLE.replace(",,", ",DNF,").replace(",\n", ",#N/A\n"),
        SAMPLE.replace('\n', ",,\n\n"),
        SAMPLE.replacen('\n', "\n,s,s,s\n", 1),
        format!("\u{feff}sep=,\nClass 9b,,,\nMarch,Room B,,\n\n{SAMPLE}"),
        format!("{SAMPLE}Cy,,,\nAverage,112,254,71\nMax,130,312,80\nTimed by hand\n"),
        "No.,Age,Watt,Da Vinci,Newton,Total\n1,14,95,250,80,425\n2,15,,312,62,374\n3,14,130,200,,330".into(),
        "Watt,Da Vinci,Newton\n95,250,80\n,312,62\n130,200".into(),
        "Name    Watt  Da Vinci  Newton\nAda B   95    250       80\nBo      -     312       62\nCy      130   200       -".into(),
    ] {
        assert_eq!(summary(&text), READ, "{text}");
    }
}

#[test]
fn numbers_for_headings_or_none() {
    assert_eq!(summary("Student,5,12\nAda,95,80"), "5 95; 12 80");
    assert_eq!(summary("95 80\n70 1:00"), "Column 1 95 70; Column 2 80 60");
    assert_eq!(summary("1,95,80\n2,70,60\n3,50,40"), "Column 1 95 70 50; Column 2 80 60 40");
}

#[test]
fn ways_to_write_a_time() {
    for (cell, seconds) in [
        ("95.5", "95.5"),
        ("95,5", "95.5"),
        ("95.125", "95.125"),
        ("1.250e+02", "125"),
        ("01:35", "95"),
        ("1:35.25", "95.25"),
        ("75:00", "4500"),
        ("0:01:35", "95"),
        ("1:00:35", "3635"),
        ("1:35:00", "95"),
        ("1:35:00 AM", "95"),
        ("95 s", "95"),
        ("1m35s", "95"),
        ("1 min 35", "95"),
        ("1.5 min", "90"),
        ("1’35″", "95"),
        ("1 234", "1234"),
        ("1.234,5", "1234.5"),
    ] {
        assert_eq!(summary(&format!("A;B\n{cell};50")), format!("A {seconds}; B 50"), "{cell}");
    }
    assert_eq!(summary("A (min);B (m:ss)\n1.5;1:30"), "A 90; B 90");
    assert_eq!(summary("A;B\n0:02:00;0:01:35"), "A 120; B 95");
}

#[test]
fn assumptions_are_noted() {
    let notes = read("Name,Age,A,B,C\nAda,14,1:35:00,50,\nMean,14,95,50,").unwrap().notes;
    assert_eq!(
        notes,
        [
            "Line 3, “Mean”, was skipped.",
            "Column “Age” was skipped: it does not hold a cube’s times.",
            "Column “C” was skipped: it is empty.",
            "1:35:00 was read as 1:35, in minutes: spreadsheets add the :00.",
        ]
    );
}

#[test]
fn a_row_of_unreadable_times_is_never_dropped_in_silence() {
    let notes = read("Name;A;B\nAda;9x5;8o\nBo;60;70\nCy,61,62\nDi;63;64").unwrap().notes;
    let skipped = |row| format!("Line {row}, was skipped: no time could be read in it.");
    assert_eq!(notes, ["2, “Ada 9x5 8o”", "4, “Cy,61,62”"].map(skipped));
}

#[test]
fn faults_name_the_place_and_the_cause() {
    let with = |cell: &str| SAMPLE.replace("312", cell);
    for (text, start) in [
        (with("3l2"), "Line 3: “3l2”, under “Da Vinci”, is not a time."),
        (with("-312"), "Line 3: “-312”, under “Da Vinci”, is not a time."),
        (with("5:72"), "Line 3: “5:72”, under “Da Vinci”, has more than 59"),
        (with("0"), "Line 3: “0”, under “Da Vinci”, is no time at all."),
        (with("1.312"), "Line 3: “1.312”, under “Da Vinci”, could be thousands"),
        (with(&"9".repeat(400)), "Line 3: “9999999999999999999999999999999999999999…”, under"),
        (with("312,5"), "Line 3: this row has 5 cells, not 4."),
        (with("\"312"), "Line 3: a quotation mark is never closed."),
        (with("3l2").replace("130", "13o"), "Line 3: “3l2”"),
        (SAMPLE.replace("4:10,80", "slow,8o"), "Line 2: “slow”, under “Da Vinci”"),
        (",A,B,C\nAda,95,7o,8o\nBo,61,62,63\nCy,64,65,66".into(), "Line 2: “7o”, under “B”"),
        ("Name Watt Da Vinci\nAda 95 80\nBo 60 70".into(), "Line 1: this row has 4 cells, not 3."),
        ("Ada 95 80\nBo 60 70 80\nCy 61 62 63".into(), "Line 1: this row has 3 cells, not 4."),
        (SAMPLE.replace("Newton", "Watt"), "Line 1: two columns are headed “Watt”."),
        (SAMPLE.replace("Da Vinci", ""), "Line 1: column 3 has times but no heading."),
        ("Name A B\nAda 95 80\nBo 70".into(), "Line 3: this row has 2 cells, not 3."),
        ("Name,Watt\nAda,95".into(), "Times for two cubes or more are needed"),
        ("Name,Watt,Newton".into(), "There are no times here."),
        ("95,".repeat(25), "There are 25 columns of times"),
        ("95,80\n".repeat(1001), "Line 1001: a table holds at most 1,000 students."),
        ("95,80\n".repeat(200_000), "This is larger than 1 MB"),
    ] {
        assert!(summary(&text).starts_with(start), "{}", summary(&text));
    }
}

const SCRAPS: &str =
    "\n|\n|,|,|,|;|\t| |  |\"|:|:00|.|0|1|95|1:35|1,234|é|’|min|(min)|Name|Mean|-| AM";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), cases: 2000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_read_is_a_whole_table(
        head in select(vec!["", "A,B,C\n", SAMPLE]),
        scraps in prop::collection::vec(select(SCRAPS.split('|').collect::<Vec<_>>()), 0..24),
    ) {
        for cubes in read(&[head, &scraps.concat()].concat()).iter().map(|it| &it.cubes) {
            prop_assert!(cubes.len() >= 2);
            for cube in cubes {
                prop_assert_eq!(cube.seconds.len(), cubes[0].seconds.len());
                prop_assert!(cube.seconds.iter().any(Option::is_some));
                prop_assert!(cube.seconds.iter().flatten().all(|&it| it > 0.0 && it <= 86_400.0));
            }
        }
    }
}
