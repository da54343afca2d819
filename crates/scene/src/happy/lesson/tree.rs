//! The greedy tree, as far as the backtracking has got.

use glam::{Vec2, vec2};
use tantalizer::happy::{Analysis, PIECES};
use tantalizer_play::Spot;
use tantalizer_play::happy::GreedyTree;
use tantalizer_words::happy::face_name;
use tantalizer_words::text;

use crate::area::Area;
use crate::happy::colours::colour;
use crate::legible::LEAST_TEXT;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

/// Draws the tree after a step. Nodes that are still to come are blank, to keep the answer back.
pub fn draw_tree(analysis: &Analysis, step: usize, size: Vec2) -> Picture {
    let (mut picture, tree) = (Picture::new(size), GreedyTree::new(analysis));
    let (labels, area) = Area::of(size).inset(4.0).split_x((size.x * 0.15).clamp(52.0, 84.0));
    let (across, leaves) = spread(tree);
    let pitch = vec2((area.size.x / leaves).min(110.0), area.size.y / (PIECES as f32 + 0.25));
    let radius = (pitch.x * 0.44).min(pitch.y * 0.3).clamp(1.5, 24.0);
    let height = |level: usize| area.corner.y + pitch.y * (level as f32 + 0.45);
    let place = |node: usize| {
        vec2(
            area.centre().x + (across[node] - leaves / 2.0) * pitch.x,
            height(tree.nodes[node].level),
        )
    };

    let size = (labels.size.x * 0.19).max(LEAST_TEXT + 1.0);
    for (level, count) in [1].into_iter().chain(analysis.indicators.levels).enumerate() {
        let at = |line: f32| vec2(labels.centre().x, height(level) + line * size * 0.6);
        let pieces = text!(happy_tree_pieces, count = level + 1).to_string();
        picture.add(Shape::text(pieces, at(-1.0), size, Paint::Ink).bold());
        picture.add(Shape::text(
            text!(happy_tree_ways, count).to_string(),
            at(1.0),
            size,
            Paint::Muted,
        ));
    }
    let path: Vec<usize> = tree.path(step).collect();
    for (node, parent) in (0..tree.nodes.len()).filter_map(|node| Some((node, tree.parent(node)?)))
    {
        let (paint, width) = match node {
            _ if path.contains(&node) => (Paint::Accent, 4.0),
            _ if node <= step => (Paint::Ink, 1.5),
            _ => (Paint::Faint, 1.2),
        };
        picture.add(Shape::stroked(Path::line(&[place(parent), place(node)]), paint, width));
    }
    for (node, it) in tree.nodes.iter().enumerate() {
        let (at, spot) = (place(node), Spot::Node(node));
        let (under, mark) = (at + vec2(0.0, radius * 1.65), radius * 0.6);
        if node > step {
            picture.add(
                Shape::filled(Path::circle(at, radius * 0.7), Paint::Paper)
                    .outlined(Paint::Faint, 1.5),
            );
        } else {
            picture.disc(&colour(it.placement.piece()), at, radius, spot);
            if tree.is_solution(node) {
                picture.tick(under, mark * 1.5, Paint::Ink);
            } else if tree.is_dead_end(node) {
                picture.cross(under, mark, Paint::Muted);
            }
        }
        if node == step {
            picture.add(Shape::stroked(Path::circle(at, radius + 3.0), Paint::Accent, 3.0));
        }
        let (level, piece, face) = (it.level, it.placement.piece() + 1, face_name(it.face));
        let name = if node <= step {
            text!(happy_button_node_tried, step = node, level, piece, face)
        } else {
            text!(happy_button_node, step = node, level)
        };
        picture.button(
            Path::rounded(Area::around(at, pitch.min(Vec2::splat(56.0))), 6.0),
            spot,
            name.to_string(),
        );
    }
    picture
}

/// Where each node is across the tree, counted in leaves, and how many leaves there are.
fn spread(tree: GreedyTree) -> (Vec<f32>, f32) {
    let (mut across, mut leaves) = (vec![0.0; tree.nodes.len()], 0.0);
    for node in (0..across.len()).rev() {
        let children = tree.children(node);
        if let Some((first, last)) = children.clone().next().zip(children.last()) {
            across[node] = f32::midpoint(across[first], across[last]);
        } else {
            across[node] = leaves + 0.5;
            leaves += 1.0;
        }
    }
    (across.into_iter().map(|from_right| leaves - from_right).collect(), f32::max(leaves, 1.0))
}
