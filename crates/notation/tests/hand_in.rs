//! Links as mail programs and scanners deliver them.
#![cfg(test)]

use tantalizer_notation::homework::hand_in::{Cover, HandInError, Hidden, read, read_file};
use tantalizer_notation::link::Link;

const FRAGMENT: &str = "1haaiiqcgageinxhgndxxjljeq33nmv3w64tlebxg6lragitheaijeqeowc6ni";
/// `Mine: https://example.org/#` and the fragment.
const IN_BASE_64: &str = "TWluZTogaHR0cHM6Ly9leGFtcGxlLm9yZy8jMWhhYWlpcWNnYWdlaW54aGduZHh4amxqZXEzM25t\r\n\
    djN3NjR0bGVieGc2bHJhZ2l0aGVhaWplcWVvd2M2bmk=";

fn fragments(text: &str) -> Vec<String> {
    read(text).unwrap().links.into_iter().map(|found| found.fragment).collect()
}

#[test]
fn whole_and_damaged_links_are_found_whatever_comes_before_them() {
    let changed = FRAGMENT.replace("xx", "xy");
    for form in [
        "FRAGMENT",
        "Mine is FRAGMENT.",
        "https://example.org/#FRAGMENT?utm_source=x",
        "https://urldefense.com/v3/__https://example.org/*FRAGMENT__;Iw!!AbC$",
        "https://urldefense.proofpoint.com/v2/url?u=https-3A__example.org_-23FRAGMENT&d=DwMF",
        "https://scanner.example/?url=https%3A%2F%2Fexample.org%2F%23FRAGMENT&data=05%7C01",
        "https://scanner.example/?url=https%253A%252F%252Fexample.org%252F%2523FRAGMENT%26data",
        "</p>&#160;<a style=\"color:#1a73e8\" href=\"https://example.org/#FRAGMENT\">",
    ] {
        for fragment in [FRAGMENT, &changed, &FRAGMENT[..40]] {
            assert_eq!(fragments(&form.replace("FRAGMENT", fragment)), [fragment], "{form}");
        }
    }
    for tag in ["<wbr>", "<wbr/>"] {
        assert_eq!(fragments(&format!("x{}{tag}{}y", &FRAGMENT[..9], &FRAGMENT[9..])), [FRAGMENT]);
    }
    assert_eq!(fragments(&format!("#{}\n> {} and so", &changed[..30], &changed[30..])), [changed]);
    assert_eq!(
        fragments("I am #1! Id 1f0e3dad99908345f7439f8ffabdffc4, 1BxiMVs7XRA5nFMdKvBdBZjgmUUq"),
        [""; 0]
    );
}

#[test]
fn a_whole_link_opens_whatever_is_added_after_it() {
    for added in ["%20", "?utm_source=x", "&a=b", "%0D%0A", " thanks", ")."] {
        assert_eq!(Link::open(&format!("/#{FRAGMENT}{added}")), Ok(Link::open(FRAGMENT).unwrap()));
    }
}

#[test]
fn what_may_hide_a_link_is_pointed_out() {
    let pasted = "Hi\nhttps://protect-eu.mimecast.com/s/AbC\nContent-Transfer-Encoding: base64";
    let expected =
        [(2, Cover::Address), (3, Cover::Encoding)].map(|(line, cover)| Hidden { line, cover });
    assert_eq!(read(pasted).unwrap().hidden, expected);
}

#[test]
fn any_coded_address_is_pointed_out_once_and_a_plain_one_never() {
    let lines =
        |text: &str| read(text).unwrap().hidden.iter().map(|it| it.line).collect::<Vec<_>>();
    let coded = "https://links.example/c/Ab3dE";
    assert_eq!(lines(&format!("bit.ly/mine\n{coded}\nhttps://example.org/news\n{coded}")), [1, 2]);
    assert_eq!(lines("https://scanner.example?d=example.org&u=aHR0cHM6"), [1]);
    assert_eq!(lines(&format!("{coded}#{FRAGMENT}")), [0; 0]);
}

#[test]
fn a_saved_mail_gives_its_link_once() {
    let part = |encoding: &str, body: &str| {
        format!(
            "Content-Type: text/plain\r\nContent-Transfer-Encoding: {encoding}\r\n\r\n{body}\r\n"
        )
    };
    let encoded = part("base64", IN_BASE_64);
    let printable = part(
        "quoted-printable",
        &format!("Zo=C3=A9 /=23=31{}=\r\n{}", &FRAGMENT[1..9], &FRAGMENT[9..]),
    );
    let both = format!(
        "Content-Type: multipart/alternative; boundary=b\r\n\r\n--b\r\n{encoded}--b\r\n{printable}--b--\r\n"
    );
    let forwarded = format!("From: ada@example.org\r\nContent-Type: message/rfc822\r\n\r\n{both}");
    let mailbox = format!(
        "From a Mon May 4 10:00:00\n{}\nFrom b Mon May 4 10:01:00\n{encoded}",
        part("7bit", "Hi")
    );
    let wide = FRAGMENT.chars().flat_map(|it| [it, '\0']).collect();
    for file in [encoded, printable, both, forwarded, mailbox, wide, format!("Ada: #{FRAGMENT}")] {
        assert_eq!(read_file(file.as_bytes()), Ok(vec![FRAGMENT.into()]), "{file}");
    }
    assert_eq!(read_file(b"Subject: Late\r\n\r\nTomorrow"), Err(HandInError::NoLink));
}

#[test]
fn too_much_is_refused() {
    assert_eq!(read(&"x".repeat(5 << 20)), Err(HandInError::TooLarge));
    assert_eq!(read_file(&vec![0; 5 << 20]), Err(HandInError::TooLarge));
    assert_eq!(read(&"a/#1 ".repeat(5001)), Err(HandInError::TooManyLinks));
}
