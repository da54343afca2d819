use glam::{Vec2, vec2};
use tantalizer::{Placement, Solid};
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::Spot;
use tantalizer_play::tower::hidden_names;

use super::skin::{Lights, Skins};
use crate::area::Area;
use crate::marks::{ink_on, symbol};
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};
use crate::solid::Skin;
use crate::solid::net::Net;

const WIDTH: f32 = 200.0;

/// One block's net, in which each face is a button.
pub fn net(puzzle: &Puzzle, block: usize, pointed: Option<Spot>) -> Picture {
    let solid = puzzle.tower.solid();
    let shape = Net::new(solid).bounds().size;
    // A card's top corners hold its number and its button, so no net may be too tall for its width.
    let tallest = if solid.has_opposite_faces() { WIDTH } else { 0.55 * WIDTH };
    let mut picture = Picture::new(vec2(WIDTH, (shape.y * WIDTH / shape.x).min(tallest)));
    let net = fitted(solid, Area::of(picture.size).inset(2.5));
    draw_net(
        &mut picture,
        solid,
        &net,
        &Skins::new(puzzle, Lights::of([pointed])).block(block),
        block,
    );
    picture
}

/// The largest net that fits in an area.
pub(super) fn fitted(solid: Solid, area: Area) -> Net {
    let net = Net::new(solid);
    let scale = (area.size / net.bounds().size).min_element();
    net.centred(scale, area.centre())
}

pub(super) fn draw_net(picture: &mut Picture, solid: Solid, net: &Net, skin: &Skin, block: usize) {
    let (standing, edge) = (Placement::default(), Vec2::distance(net.faces[0][0], net.faces[0][1]));
    let names = hidden_names(solid);
    let mut ends = solid.hidden(standing).zip(names.iter().map(String::as_str));
    let above: Vec<_> = ends.by_ref().take(names.len() / 2).collect();
    let sides =
        (0..solid.sides()).map(|side| (solid.face_on(standing, side), solid.side_name(side)));
    for (face, place) in above.into_iter().chain(sides).chain(ends) {
        let (look, centre, outline) =
            (skin.faces[face], net.centre(face), Path::polygon(&net.faces[face]));
        picture.add(
            Shape::filled(outline.clone(), Paint::Hue(look.colour.hue))
                .outlined(Paint::Outline, 1.2),
        );
        // Only a square has room for the name of its place.
        let roomy = net.faces[face].len() == 4;
        picture.add(symbol(
            look.colour,
            centre - vec2(0.0, if roomy { 0.08 * edge } else { 0.0 }),
            if net.faces[face].len() > 4 { 0.62 } else { 0.33 } * edge,
        ));
        if roomy {
            let ink = Paint::Hue(ink_on(look.colour.hue));
            picture.add(Shape::text(place, centre + vec2(0.0, 0.27 * edge), 0.19 * edge, ink));
        }
        picture.button(
            outline,
            look.spot,
            format!("Block {}, {place}: {}", block + 1, look.colour.name),
        );
    }
    for face in (0..solid.faces()).filter(|&face| skin.faces[face].lit) {
        picture.add(Shape::stroked(Path::polygon(&net.faces[face]), Paint::Paper, 0.11 * edge));
        picture.add(Shape::stroked(Path::polygon(&net.faces[face]), Paint::Accent, 0.07 * edge));
    }
}
