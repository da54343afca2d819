//! From handed-in links to marks.

use tantalizer_notation::homework::csv::Dialect;
use tantalizer_notation::homework::hand_in::{HandInError, read_file};
use tantalizer_notation::link::{Assignment, Scheme, View};
use tantalizer_notation::tower::link::TowerLink;
use tantalizer_play::homework::{Intent, Mail, Marking, links_table, marks_table};
use tantalizer_words::Text;

use crate::{SITE, Tab, class, marks, url, worked};

fn flags(marking: &Marking) -> Vec<String> {
    marking.students.iter().chain(&marking.strays).map(|row| row.flags.to_string()).collect()
}

#[test]
fn links_are_found_however_a_mail_treats_them() {
    let mut tab = Tab::with_list("Ada Example");
    let set = tab.make();
    let link = url(worked(&set, 0, 1));
    let wrapped = |width: usize, gap: &str| {
        let lines = link.as_bytes().chunks(width).map(|it| str::from_utf8(it).unwrap());
        lines.collect::<Vec<_>>().join(gap)
    };
    let mails = [
        format!("Here (I am #1!): <{link}>."),
        format!("[mine]({link}), see https://example.org/help#top"),
        format!("{link}Sent from my phone"),
        format!("{}\nthanks a lot", wrapped(SITE.len() + 1, "\r\n> > ")),
        wrapped(75, "=\n"),
        link.to_uppercase(),
        format!("https://scanner.example/?url={}&data=1", link.replace('#', "%23")),
    ];
    for mail in mails {
        let marking = tab.mark(&mail);
        assert_eq!((marking.links, marks(&marking)), (1, vec!["1000".into()]), "{mail}");
    }
}

#[test]
fn whatever_is_amiss_is_flagged_and_nothing_is_dropped() {
    let mut tab = Tab::with_list(&class(6));
    let set = tab.make();
    let from = |set_id, student| {
        let assignment = Some(Assignment { set: set_id, student, scheme: Scheme::DrawnGraph });
        url(TowerLink { view: View { assignment, ..View::default() }, ..worked(&set, 0, 1) })
    };
    let whole = url(worked(&set, 3, 1));
    let wrong = if &whole[60..61] == "a" { "b" } else { "a" };
    let pasted = [
        url(worked(&set, 0, 3)),
        url(worked(&set, 0, 1)),
        from(7, 2),
        set.link(2).url(SITE),
        [&whole[..60], wrong, &whole[61..]].concat(),
        url(TowerLink { view: View::default(), ..worked(&set, 4, 1) }),
        from(8, 1),
        from(7, 40),
        whole[..70].into(),
    ];
    let marking = tab.mark(&pasted.join("\n"));
    let best = marking.students[0].total().unwrap();
    assert!(best >= 3 && marking.students[3].total() == Some(1));
    let flags = flags(&marking);
    assert_eq!(
        flags[0],
        format!("Duplicate: line 1 earns {best}, line 2 earns 1. The best counts.")
    );
    let expected = [
        "Missing. Line 3: an answer to another puzzle, not marked.",
        "Missing. Line 4: a link with no work in it.",
        "Line 5: one character of the link was damaged, and has been mended.",
        "Line 6: their puzzle, in a link that has lost its student number.",
        "Missing.",
        "Line 7: student 1 of another set, set 8.",
        "Line 8: student 40, whom this set does not have.",
    ];
    assert_eq!(flags[1..8], expected);
    assert!(flags[8].starts_with("Line 9: a damaged link.") && flags[8].ends_with("cut short."));
    assert_eq!(
        marking.summary().to_string(),
        "Marked: 3 of 6. Links found: 9. Links that are no student’s: 3."
    );
}

#[test]
fn a_quoted_or_doubled_link_beside_real_work_is_no_fault() {
    let mut tab = Tab::with_list(&class(2));
    let set = tab.make();
    let (own, [sent, other]) = (url(worked(&set, 0, 1)), [0, 1].map(|it| set.link(it).url(SITE)));
    let marking = tab.mark(&format!("{own} <{own}>\n> {sent}\n> {other}\n> {other}"));
    assert_eq!(flags(&marking), ["", "Missing. Line 3: a link with no work in it."]);
    assert_eq!(marking.students[0].total(), Some(1));
}

#[test]
fn a_link_that_a_scanner_hides_is_flagged_while_work_is_missing() {
    let mut tab = Tab::with_list("Ada");
    let (set, hidden) = (tab.make(), "https://protect-eu.mimecast.com/s/AbC");
    assert!(flags(&tab.mark(hidden))[1].starts_with("Line 1: this address may hide a link"));
    assert_eq!(flags(&tab.mark(&format!("{hidden} {}", url(worked(&set, 0, 1))))), [""]);
}

#[test]
fn a_saved_mail_adds_its_link_to_what_was_pasted() {
    let mut tab = Tab::with_list(&class(2));
    let set = tab.make();
    tab.mark(&url(worked(&set, 0, 1)));
    let fragments = read_file(url(worked(&set, 1, 1)).as_bytes()).unwrap();
    let no_link = Text::from(&HandInError::NoLink);
    tab.act(Intent::Mails(vec![
        Err(no_link.clone()),
        Ok(Mail { name: "bo.eml".into(), fragments }),
    ]));
    assert_eq!(flags(tab.open().final_marking().unwrap()), ["", ""]);
    assert_eq!(tab.open().file_errors, [no_link]);
}

#[test]
fn an_oversized_paste_is_refused_and_not_stored() {
    let mut tab = Tab::with_list("Ada Example");
    tab.make();
    tab.mark("earlier");
    tab.act(Intent::Paste("x".repeat(5 << 20)));
    assert_eq!(tab.open().marking, Err(HandInError::TooLarge));
    assert_eq!(tab.0.store.read("tantalizer.handed-in.1.7").unwrap(), "earlier");
}

#[test]
fn names_stay_text_in_both_files() {
    let mut tab = Tab::with_list("=SUM(A1)\nÉchantillon, Zoé\nBo \"B\" Sample\n007");
    let set = tab.make();
    let expected = "\u{feff}number,name,graph,components,directions,tower,total,flags,email,id\r\n\
        1,'=SUM(A1),,,,,,Missing.,,\r\n\
        2,\"Échantillon, Zoé\",1,0,0,0,1,,,\r\n\
        3,\"Bo \"\"B\"\" Sample\",,,,,,Missing.,,\r\n\
        4,'007,,,,,,Missing.,,\r\n";
    assert_eq!(marks_table(&tab.mark(&url(worked(&set, 1, 1)))).file(Dialect::Commas), expected);
    let first = format!("1,'=SUM(A1),,{}", set.link(0).url(SITE));
    let links = links_table(&set, SITE).file(Dialect::Commas);
    assert_eq!(
        links.lines().take(2).collect::<Vec<_>>(),
        ["\u{feff}number,name,email,link", &first]
    );
}
