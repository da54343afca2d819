//! Version 1 of each family's text and link, with every setting and every tag. Each link holds the
//! puzzle of a text, so neither can change its meaning unseen. Add samples freely, but never change one.
#![cfg(test)]

use tantalizer::digit::{Hold, Mark};
use tantalizer::happy::{Assembly, Face, Placement, Pose};
use tantalizer::nine::{Board, Shape};
use tantalizer_notation::Reading;
use tantalizer_notation::digit::link::DigitLink;
use tantalizer_notation::happy::Position;
use tantalizer_notation::happy::link::{HappyLink, StudyView};
use tantalizer_notation::link::{Guide, Link, Mode, View};
use tantalizer_notation::nine::link::NineLink;
use tantalizer_notation::tower::link::{CensusView, TowerLink};
use tantalizer_notation::tower::work::{Stage, Work};

const TOWER: &str = include_str!("samples/tower-ordered-1.txt");
const SLICES: &str = include_str!("samples/slices-1.txt");
const NINE: &str = include_str!("samples/nine-named-1.txt");
const HAPPY: &str = include_str!("samples/happy-1.txt");
const DIGIT: &str = include_str!("samples/digit-properties-1.txt");

const VIEW: View = View {
    mode: Mode::Learn,
    challenge: true,
    assignment: None,
    to_beat: None,
    race: false,
    moves: 12,
    step: Some(2),
    page: [3, 1],
    guide: None,
};

fn read(text: &str) -> Link {
    Reading::of(text, None).unwrap().link()
}

#[track_caller]
fn check(fragment: &str, expected: &Link) {
    assert_eq!(Link::open(fragment).as_ref(), Ok(expected));
}

/// `link_samples.rs` has the tower's other tags.
#[test]
fn a_tower() {
    let Link::Tower(bare) = read(TOWER) else { panic!("another family") };
    let census = Some(CensusView { plot: true, blocks: 3, solutions: 1728 });
    let link = TowerLink { obstacle: true, whole_graph: true, census, ..bare.clone() };
    check("1cqaiiqmaiwcjod4yskznfmelwaale5lrvy", &Link::Tower(link));

    for (fragment, stage) in [
        ("12iaiiqmaiwcjod4ygiqaaaaadf7kolq", Stage::Graph),
        ("12iaiiqmaiwcjod4ygjaaaaaaejmfali", Stage::Components),
        ("12iaiiqmaiwcjod4ygjqaaaaaqjvp6ey", Stage::Directions),
        ("12iaiiqmaiwcjod4ygkaaaaaakqk34ky", Stage::Tests),
        ("12iaiiqmaiwcjod4ygkqaaaaa6qtrcfi", Stage::Stack),
        ("12iaiiqmaiwcjod4yglaaaaaaz4a6mfq", Stage::Proof),
        ("12iaiiqmaiwcjod4yglqaaaaan4zuska", Stage::History),
        ("12iaiiqmaiwcjod4ygijaaaaainojoba", Stage::Search),
        ("12iaiiqmaiwcjod4ygizaaaaa4nxdqoq", Stage::Census),
        ("12iaiiqmaiwcjod4ygjjaaaaa3bem6oi", Stage::Cases),
        ("12iaiiqmaiwcjod4ygjzaaaaapb5gaby", Stage::Overlaps),
    ] {
        let work = Work { stage, ..Work::default() };
        check(fragment, &Link::Tower(TowerLink { work, ..bare.clone() }));
    }
}

#[test]
fn slices_and_the_proof_of_their_obstacle() {
    let Link::Tower(bare) = read(SLICES) else { panic!("another family") };
    let view = View { mode: Mode::Learn, ..View::default() };
    let work = Work { stage: Stage::Proof, step: 2, ..Work::default() };
    check(
        "1tafoiqmaiycyhaeoguyqfthcwqlfossjbqwyzrnijqwwzleeyzmiaaa4xaal3eyite",
        &Link::Tower(TowerLink { view, work, proved_blocks: Some(vec![0, 2, 3, 4]), ..bare }),
    );
}

#[test]
fn a_nine_colour_set() {
    let Link::Nine(bare) = read(NINE) else { panic!("another family") };
    let cells = [
        0, 1, 10, 13, 14, 26, 25, 24, 21, 8, 17, 2, 5, 12, 9, 18, 19, 4, 3, 15, 6, 7, 16, 23, 22,
        20, 11,
    ];
    let position = Board::default().with(Shape::Bent, 0, &cells[..3]).unwrap();
    let put = |board: Board, (cells, piece)| board.with(Shape::Bent, piece, cells);
    let solution = Some(cells[3..].chunks(2).zip(1..).try_fold(position.clone(), put).unwrap());
    let link = NineLink { view: VIEW, position, solution, exploded: true, ..bare };
    check(
        "16eqcgjxm33omweaqcbyhi6d4qccirdeasaebrejbvgzcuowdhnb4k4qtzebxgc3lfe3escjrsfbcs4sacuaagqavllxlhrlirrc3cokoihpgtyn5wrmaadmuxnka",
        &Link::Nine(link),
    );
}

#[test]
fn a_happy_cube() {
    let Link::Happy(bare) = read(HAPPY) else { panic!("another family") };
    let lying = |(piece, pose): (usize, usize)| Placement::new(piece, Pose::ALL[pose]).unwrap();
    let faces = Face::ALL.into_iter().zip([(0, 0), (2, 3), (5, 6), (4, 5), (1, 3), (3, 3)]);
    let link = HappyLink {
        puzzle: bare.puzzle,
        view: VIEW,
        position: Position::default()
            .with(Some(Face::Back), lying((4, 7)))
            .with(None, lying((1, 2))),
        seconds: 95,
        solution: Some(faces.fold(Assembly::default(), |it, (face, on)| it.with(face, lying(on)))),
        exploded: true,
        series: bare.series,
        study: Some(StudyView {
            of_class: true,
            kendall: false,
            of_times: true,
            page: 4,
            measure: 10,
            ranking: 1,
        }),
    };
    check(
        "13jeiipyan5zadt5mrkssknwwc3dmebrxkytfe3escjrsfbcsibaa7igcdy4xw32xhf5zjfmfeian33637i",
        &Link::Happy(link),
    );
}

#[test]
fn a_digit_riddle() {
    let Link::Digit(bare) = read(DIGIT) else { panic!("another family") };
    let front = |digit, turns| [Some(Mark { digit, turns }), None, None, None, None, None];
    let link = DigitLink {
        puzzle: bare.puzzle,
        view: VIEW,
        position: front(7, 3),
        hold: Hold::new(2, 5).unwrap(),
        solution: Some(front(1, 0)),
        claim: Some("1 1 8".into()),
        draft: Some("ask squ\n\t“é”  ".into()),
    };
    check(
        "1gmqgbsabbeicccyqiecrbzyqoeiqsevusfozsxe6jaobzg64dfoj2hsjwjeetdekcfes7ancaokxfiysamjahcjhiyltnmqhg4lvbie6fae4you6fae5eaqaobodvoi",
        &Link::Digit(link),
    );
}

#[test]
fn text_of_a_later_version_is_refused_as_such() {
    for text in [TOWER, NINE, HAPPY, DIGIT] {
        let error = Reading::of(&text.replace("text 1", "text 2"), None).unwrap_err();
        let error = tantalizer_words::Text::from(&error).to_string();
        assert!(error.starts_with("Line 2: this text is in version 2"), "{error}");
    }
}

#[test]
fn the_screens_for_real_pieces() {
    for (fragment, guide) in [
        ("1oiaiiqmaiwcjod4yceqpk6hpg4", Guide::Kinds),
        ("1oiaiiqmaiwcjod4ygeqgb7glsu", Guide::Entry),
        ("1siaiiqmaiwcjod4ykeqabncjidsa", Guide::Leaflet { page: 0, mirrored: None }),
        ("1siaiiqmaiwcjod4ykesmas2bi5ia", Guide::Leaflet { page: 2, mirrored: Some(true) }),
    ] {
        let mut link = read(TOWER);
        link.view_mut().guide = Some(guide);
        check(fragment, &link);
    }
}
