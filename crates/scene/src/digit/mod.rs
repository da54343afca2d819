//! Pictures of the digit cube.

mod cube;
mod glyph;
mod lesson;
mod net;
mod numbers;
pub mod print;

use glam::{Vec2, Vec2Swizzles, vec2};
use tantalizer::digit::{FACES, Mark};
use tantalizer_notation::colour::{Colour, Rgb};
use tantalizer_notation::digit::Puzzle;
use tantalizer_notation::link::Mode;
use tantalizer_play::Spot;
use tantalizer_play::digit::{CubeView, Drag, Page, Roll, Session, Transcript};
use tantalizer_words::text;

use crate::area::Area;
use crate::figure::{FixedFigures, SLIDE, Subject};
use crate::legible::LEAST_TEXT;
use crate::{Picture, cheer};

/// Each face has a hue, so that it can be followed from view to view. All are pale, to carry dark digits.
const HUES: [Rgb; FACES] = [
    Rgb::hex(0x00ff_dd6b),
    Rgb::hex(0x00ff_b98a),
    Rgb::hex(0x009f_e0b4),
    Rgb::hex(0x00a5_cdfb),
    Rgb::hex(0x00ff_b8cb),
    Rgb::hex(0x00d9_d4c6),
];

/// About how wide a letter is, for its size.
const LETTER_WIDTH: f32 = 0.56;

/// About the largest size at which a label fits in a width. It is never too small to read.
fn size_to_fit(label: &str, width: f32) -> f32 {
    (width / (LETTER_WIDTH * label.chars().count().max(14) as f32)).max(LEAST_TEXT)
}

fn unlettered(hue: Rgb) -> Colour {
    Colour { symbol: String::new(), name: String::new(), hue }
}

/// What a session shows, with the cube perhaps dragged through part of a twist.
pub fn draw(session: &Session, size: Vec2, drag: Option<Drag>) -> Picture {
    let (mut picture, area) = (Picture::new(size), Area::of(size).inset(6.0));
    let (riddle, mut view) = (&session.puzzle().riddle, session.cube_view());
    if let Some(Drag { twist, part }) = drag {
        let from = session.game.hold();
        view.roll = Roll { from, to: from.twisted(twist), part };
    }
    if let Some(Spot::Face(_, face)) = session.pointed {
        view.lit.push(face);
    }
    match (session.mode(), session.lesson.page(riddle)) {
        (Mode::Learn, Page::Digits) => {
            lesson::digits(&mut picture, &session.lesson, riddle.rules(), area);
        }
        (Mode::Learn, Page::Run { line }) => lesson::run(&mut picture, riddle, line, area),
        (Mode::Learn, Page::CubesLeft { numbers }) => {
            lesson::cubes_left(&mut picture, riddle, &session.lesson, numbers, area);
        }
        (mode, _) => {
            let rest = numbers::draw(&mut picture, riddle, &view.transcript, area);
            let (solid, flat) = cube_and_net(rest);
            cube::draw(&mut picture, &view, solid);
            if mode == Mode::Play && session.shows_swipe() && drag.is_none() {
                cube::draw_swipe(&mut picture, solid);
            }
            net::draw(&mut picture, &view, flat, mode == Mode::Play);
            if let Some(t) = session.game.cheer.progress().filter(|_| mode == Mode::Play) {
                cheer::draw(&mut picture, &HUES.map(unlettered), solid.centre(), t);
            }
        }
    }
    picture
}

/// A cube beside its net, with nothing to press.
pub(crate) fn draw_cube_and_net(picture: &mut Picture, view: &CubeView, area: Area) {
    let (solid, flat) = cube_and_net(area);
    cube::draw(picture, view, solid);
    net::draw(picture, view, flat, false);
}

/// The net gets faces that can be read, and the cube the most that is left: beside it, over it, or in its empty corner.
fn cube_and_net(area: Area) -> (Area, Area) {
    let face = (area.size.min_element() / 6.5)
        .max(net::least_face())
        .min((area.size / vec2(4.0, 3.0)).min_element());
    let net = vec2(4.0, 3.0) * face;
    let both = Area::around(area.centre(), area.size.min(area.size.yx() * 1.1 + net));
    let corner = Area { corner: both.at(1.0, 1.0) - net, size: net };
    let (left, right) = both.split_x(both.size.x - net.x);
    // The gap is for the arc of a first swipe.
    let beside = (left.split_x(left.size.x * 0.92).0, right);
    let over = both.split_y(both.size.y - net.y);
    let diagonal = (Area { size: both.size - vec2(3.0, 2.0) * face, ..both }, corner);
    let side = |it: &(Area, Area)| it.0.size.min_element();
    // The corner looks less tidy, so it must gain something.
    let straight = if side(&beside) > side(&over) { beside } else { over };
    if side(&diagonal) > side(&straight) * 1.15 { diagonal } else { straight }
}

/// The cube on show, at rest, and its net. Each has the numbers that have been read so far.
pub(crate) fn figures(session: &Session) -> FixedFigures {
    let now = session.cube_view();
    let view = CubeView {
        cube: now.cube,
        roll: Roll::still(now.roll.to),
        transcript: Transcript { digits: now.transcript.digits, ..Transcript::default() },
        ..CubeView::default()
    };
    let mut cube = Picture::new(SLIDE);
    let rest =
        numbers::draw(&mut cube, &session.puzzle().riddle, &view.transcript, Area::of(SLIDE));
    let mut net = cube.clone();
    cube::draw(&mut cube, &view, rest);
    net::draw(&mut net, &view, rest, false);
    FixedFigures(vec![
        (Subject::Cube, text!(picture_cube), cube.into()),
        (Subject::Nets, text!(picture_net), net.into()),
    ])
}

/// A cube beside the blanks for a riddle's numbers. Its digits give nothing away.
pub(crate) fn thumbnail(puzzle: &Puzzle) -> Picture {
    let size = vec2(150.0, 110.0);
    let (mut picture, (solid, blanks)) = (Picture::new(size), Area::of(size).split_x(86.0));
    let cube = [(8, 0), (0, 0), (0, 0), (2, 0), (5, 1), (0, 0)]
        .map(|(digit, turns)| Some(Mark { digit, turns }));
    cube::draw(&mut picture, &CubeView { cube, ..CubeView::default() }, solid);
    numbers::blanks(&mut picture, &puzzle.riddle, blanks.inset(3.0));
    picture
}
