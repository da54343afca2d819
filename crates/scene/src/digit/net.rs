//! The cube laid flat, as it is held at the start. There a digit with no turns is upright.

use glam::Vec2;
use tantalizer::Solid;
use tantalizer::digit::FACES;
use tantalizer_play::Spot;
use tantalizer_play::digit::CubeView;
use tantalizer_words::digit as words;

use super::glyph::{self, ON_FACE};
use super::{HUES, LETTER_WIDTH};
use crate::area::Area;
use crate::legible::{FINGER, LEAST_TEXT};
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};
use crate::solid::net::Net;

/// The square of each face, on a net with sides of this length.
pub fn squares(side: f32, centre: Vec2) -> [Area; FACES] {
    let net = Net::new(Solid::Cube).centred(side, centre);
    std::array::from_fn(|face| Area::around(net.centre(face), Vec2::splat(side)))
}

/// In pixels: the least side of a face, which must suit a finger and hold the longest name.
pub fn least_face() -> f32 {
    let letters = |face| words::face(face).to_string().chars().count() as f32;
    let longest = (0..FACES).map(letters).fold(0.0, f32::max);
    FINGER.max(longest * LETTER_WIDTH * LEAST_TEXT + 5.0)
}

/// The largest net that fits.
pub fn fitted(area: Area) -> [Area; FACES] {
    squares((area.size / Net::new(Solid::Cube).bounds().size).min_element(), area.centre())
}

/// Draws the net. With `pressable`, each face is a button.
pub fn draw(picture: &mut Picture, view: &CubeView, area: Area, pressable: bool) {
    for (face, square) in fitted(area).into_iter().enumerate() {
        let (side, spot) = (square.size.x, Spot::Face(0, face));
        let tile = Path::rounded(square.inset(side * 0.025), side * 0.14);
        picture.add(Shape::filled(tile.clone(), Paint::Hue(HUES[face])).of(spot));
        let is_lit = view.lit.contains(&face) || view.wrong.contains(&face);
        picture.add(match is_lit {
            true => Shape::stroked(tile, Paint::Accent, 3.0),
            false => Shape::stroked(tile, ON_FACE, 1.0).faded(0.25),
        });
        // The name takes the foot of the face, and the digit the rest.
        let size = (side * 0.16).max(LEAST_TEXT);
        let (upper, foot) = square.inset(side * 0.05).split_y(side * 0.9 - size * 1.1);
        picture.add(Shape::text(words::face(face).to_string(), foot.at(0.5, 0.4), size, ON_FACE));
        if let Some(mark) = view.cube[face] {
            let spin = if face == view.roll.to.front() { view.spin } else { 0.0 };
            let place = |point: Vec2| upper.centre() + point * upper.size.y * 1.3;
            picture.add(glyph::shape(mark.digit, f32::from(mark.turns) - spin, ON_FACE, &place));
        }
        if view.wrong.contains(&face) {
            picture.alert(square.at(0.85, 0.15), (side * 0.1).max(7.0));
        }
        if pressable {
            let name = words::describe_face(&view.cube, face).to_string();
            picture.button(Path::rounded(square, 0.0), spot, name);
        }
    }
}

#[test]
fn the_net_folds_with_each_face_upright_as_the_solver_has_it() {
    let squares = squares(1.0, Vec2::ZERO);
    for hold in tantalizer::digit::Hold::all() {
        let towards_top = squares[hold.top()].centre() - squares[hold.front()].centre();
        if (towards_top.length() - 1.0).abs() < 1e-3 {
            let up = Vec2::from_angle(f32::from(hold.tilt()) * std::f32::consts::FRAC_PI_2)
                .rotate(Vec2::NEG_Y);
            assert!(towards_top.abs_diff_eq(up, 1e-3));
        }
    }
}

#[test]
fn a_phones_net_grows_for_long_names() {
    let phone = Area::of(Vec2::new(328.0, 160.0));
    let tile = || fitted(super::cube_and_net(phone).1)[0].size.x;
    assert!((tile() - FINGER).abs() < 0.01);
    let portuguese = std::fs::read_to_string("../../locales/pt/digit.ftl").unwrap();
    tantalizer_words::choose_language("pt", portuguese);
    // "esquerda" is 42 px wide, and a tile is drawn a little smaller than its face.
    assert!(tile() * 0.95 > 46.0);
}
