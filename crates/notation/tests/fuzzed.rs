//! What fuzzing has found, and its near relations.

use tantalizer_notation::Reading;
use tantalizer_notation::link::Link;

#[test]
fn a_full_stop_leaves_no_space_at_the_end_of_a_name() {
    for text in ["cubes\n\"dark red .\" G B W Y K", "cubes\nplum\0\0. G B W Y K"] {
        let link = Reading::of(text, None).unwrap().link();
        assert_eq!(Reading::of(&link.text(), None).unwrap().link(), link);
        assert_eq!(Link::open(&link.fragment()), Ok(link));
    }
}

#[test]
fn a_name_that_no_link_could_hold_is_refused() {
    let text = "nine\ntricube: bent 1 2 3\n12 14 23 35 46 47 56 58 69 78 79 89";
    let error = Reading::of(&text.replace('9', "-pl\u{1}um"), None).unwrap_err();
    assert!(
        error.line == Some(3)
            && tantalizer_words::Text::from(&error).to_string().contains("is not a colour"),
        "{error:?}"
    );
}
