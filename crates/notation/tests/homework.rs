//! Class lists as people have them, and the file of a set.

use tantalizer_notation::homework::Set;
use tantalizer_notation::homework::class_list::{Layout, read};
use tantalizer_notation::text::decode;
use tantalizer_notation::tower::text;

const SAMPLE: &str = include_str!("samples/homework-1.txt");

#[cfg(test)]
fn names(text: &str) -> Vec<String> {
    read(text, None).unwrap().students.into_iter().map(|student| student.name).collect()
}

#[test]
fn one_class_in_many_forms() {
    let forms = [
        "Ada Example\nZoé Sample",
        "\u{feff}Name\r\n\r\n  Ada   Example \r\nZoé Sample\r\n",
        "Ada Example,\rZoé Sample,\r",
        "Ada\tExample\nZoé\tSample",
        "Ada,Example\nZoé,Sample",
        "```\n| Name | Class |\n|---|---|\n| Ada Example | 9B |\n| Zoé Sample | 9B |\n```",
        "1,Ada Example,9B\n2,Zoé Sample,9B",
        "First name, Last name\nAda, Example\nZoé, Sample",
        "Student ID,Parent name,Student name\n1,Cy Example,Ada Example\n2,Di Sample,Zoé Sample",
        "sep=;\nName;Vorname\nExample;Ada\nSample;Zoé",
        "Class 9B,,\n,,\n\"ID\",\"Surname\",\"Given name\"\n1,Example,Ada\n2,Sample,Zoé\n,,",
        "Nr|Uczeń\n1|Ada Example\n2|Zoé Sample",
        "Name,Note\nAda Example,\"two\nlines, \"\"quoted\"\"\"\nZoé Sample,",
    ];
    for form in forms {
        assert_eq!(names(form), ["Ada Example", "Zoé Sample"], "{form}");
    }
}

#[test]
fn a_surname_before_a_comma_is_part_of_the_name() {
    let forms = [
        "Example, Ada\nSample, Bo",
        "Name\nExample, Ada\nSample, Bo",
        "\"Example, Ada\"\n\"Sample, Bo\"",
        "\"Example, Ada\",9B\n\"Sample, Bo\",9B",
        "Example, Ada;9B\nSample, Bo;9B",
    ];
    for form in forms {
        assert_eq!(names(form), ["Example, Ada", "Sample, Bo"], "{form}");
    }
}

#[test]
fn odd_names_are_kept_as_they_are() {
    let odd = ["=SUM(A1)", "\"Bo\" Sample", "<b>Ada</b>", "Example, Cy", "見本 花子", "Student 7"];
    assert_eq!(names(&odd.join("\n")), odd);
    assert_eq!(names("Ada, Bo, Cy"), ["Ada", "Bo", "Cy"]);
}

#[test]
fn a_spreadsheets_unicode_text_is_read() {
    let units = "\u{feff}Name\tEmail\r\nZoé Sample\tzoe@example.org\r\n".encode_utf16();
    let bytes: Vec<u8> = units.flat_map(u16::to_le_bytes).collect();
    let student = read(&decode(&bytes).unwrap(), None).unwrap().students.remove(0);
    assert_eq!([student.name, student.email], ["Zoé Sample", "zoe@example.org"]);
}

#[test]
fn what_is_assumed_is_said_and_can_be_overridden() {
    let text = "Year 9\nID,Name,Tutor\n1,Ada Example,Cy\n2,,Cy\n3,Ada Example,Di";
    let notes = [
        "Line 1 was skipped as a title.",
        "Line 4 has no name, and was skipped.",
        "Line 5: another “Ada Example”. Each gets a puzzle.",
    ];
    assert_eq!(read(text, None).unwrap().notes, notes);
    let chosen = read(text, Some(&Layout { header: false, names: vec![2, 0] })).unwrap();
    assert_eq!([&chosen.students[0].name, &chosen.students[2].name], ["Tutor ID", "Cy 2"]);
}

#[test]
fn a_bad_list_is_refused_with_its_place_and_cause() {
    let error = |text: &str| read(text, None).unwrap_err().to_string();
    assert_eq!(error("Ada\n\"Bo\nCy"), "Line 2: a quotation mark is never closed.");
    assert!(error(&"Ada\n".repeat(1001)).starts_with("Line 1001: a set holds at most 1,000"));
    assert!(error(&format!("Ada\n{}", "o".repeat(121))).ends_with("more than 120 characters."));
    assert!(error(&"o".repeat(2 << 20)).contains("1 MB"));
    assert_eq!(names(&"Ada\n".repeat(1000)).len(), 1000);
}

#[test]
fn a_set_of_version_1_still_opens() {
    let set = Set::read(SAMPLE).unwrap();
    let (student, puzzle) = &set.tasks[1];
    assert_eq!((set.id, set.title.as_str(), set.tasks.len()), (4242, "Class 9B", 2));
    assert_eq!([&student.name, &student.email], ["Échantillon, Zoé", "zoe@example.org"]);
    assert!(text::write(puzzle).ends_with("YRBYGB\nGRGYBY\nBYYRGY\nGGBGBR\n"));
    assert_eq!(Set::read(&format!("\u{feff}{}\r\n", SAMPLE.replace('\n', "\r\n"))), Ok(set));
}

#[test]
fn a_damaged_set_is_refused_with_its_place_and_cause() {
    let lines: Vec<&str> = SAMPLE.lines().collect();
    let error = |text: &str| Set::read(text).unwrap_err().to_string();
    let newer = SAMPLE.replace("homework 1", "homework 2");
    assert_eq!(error(&newer), "Line 1: a newer Tantalizer saved this set.");
    assert_eq!(error(&lines[..4].join("\n")), "Line 3: it promises 2 students, but has 1.");
    let swapped = [0, 1, 2, 4, 3].map(|at| lines[at]).join("\n");
    assert_eq!(error(&swapped), "Line 4: this is not the link of student 1 of this set.");
    assert!(error(&SAMPLE.replace(&lines[4][20..30], "")).starts_with("Line 5: This link has"));
}
