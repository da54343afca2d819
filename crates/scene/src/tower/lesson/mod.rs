//! The pictures of the lesson.

mod arrows;
mod components;
mod pairs;
mod proof;
mod search;
#[cfg(test)]
mod tests;

use glam::{Vec2, vec2};
use tantalizer::tower::Edge;
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::work::Stage;
use tantalizer_play::tower::{Lesson, Race, Session, Towers};
use tantalizer_play::{Rules, Spot};

use super::layout::Layout;
use super::multigraph::{Look, Multigraph};
use super::pose::Pose;
use super::posed_blocks::{PosedBlocks, rows_of};
use super::styles::{BlockStyles, Highlights};
use super::view::usual_camera;
use crate::area::Area;
use crate::graph;
use crate::path::Path;
use crate::picture::Picture;
use crate::solid::Mesh;

/// Which of a stage's pictures to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonPicture {
    /// The one that the stage is about.
    Main,
    /// The other half: guessing's rival in the race, or the tree of the search.
    Method,
}

/// What every picture of the lesson is drawn from.
struct Scene<'a> {
    puzzle: &'a Puzzle,
    lesson: &'a Lesson,
    graph: Multigraph<'a>,
    highlights: Highlights,
}

impl LessonPicture {
    /// Draws it at this size.
    pub fn draw(self, session: &Session, size: Vec2) -> Picture {
        let lesson = &session.lesson;
        let puzzle = lesson.race.as_ref().map_or(session.puzzle(), |race| &race.puzzle).as_ref();
        let pointed = session.pointed.filter(|spot| match lesson.work.stage {
            // Pointing at a face lights its opposite, which here is the answer.
            Stage::Graph => matches!(spot, Spot::Edge(..)),
            // The pointer may still be on a part of the other puzzle.
            Stage::Guessing => false,
            _ => true,
        });
        let mentioned = lesson.feedback.iter().flat_map(|feedback| feedback.spots.iter().copied());
        let highlights = Highlights(mentioned.chain(pointed).collect());
        let scene = Scene { puzzle, lesson, graph: Multigraph::new(puzzle), highlights };
        let (mut picture, area) = (Picture::new(size), Area::of(size).inset(4.0));
        match (lesson.work.stage, &lesson.race) {
            (_, Some(race)) if self == Self::Method => scene.draw_rival(&mut picture, area, race),
            (Stage::Guessing | Stage::History | Stage::Census, _) => scene.draw_guess(&mut picture),
            (Stage::Search, _) if self == Self::Method => scene.draw_tree(&mut picture, area),
            (Stage::Search, _) => scene.draw_branch(&mut picture),
            (Stage::Graph, _) if !puzzle.tower.solid().has_opposite_faces() => {
                scene.draw_block_and_net(&mut picture, 0, area);
            }
            (Stage::Graph, _) => scene.draw_pairs(&mut picture, area),
            (Stage::Components, _) => scene.draw_components(&mut picture, area),
            (Stage::Directions, _) => scene.draw_directions(&mut picture, area),
            (Stage::Tests, _) => scene.draw_tests(&mut picture, area),
            (Stage::Stack, _) => {
                scene.draw_arrows(&mut picture, area, Some(lesson.game.selected), false);
            }
            (Stage::Proof, _) => scene.draw_proof(&mut picture, area),
        }
        picture
    }
}

impl Scene<'_> {
    fn lit(&self, look: Look) -> Look {
        look.lit_if(self.highlights.edge(self.puzzle, look.edge))
    }

    /// Makes each label of a graph a button, as large as a finger if there is room.
    fn edge_buttons(&self, picture: &mut Picture, looks: &[Look], layout: &graph::Layout) {
        const FINGER: f32 = 22.0;
        for (look, at) in
            looks.iter().zip(&layout.labels).filter_map(|(look, at)| Some((look, (*at)?)))
        {
            let others = layout.labels.iter().flatten().filter(|&&other| other != at);
            let radius = others.map(|other| other.distance(at) / 2.0).fold(FINGER, f32::min);
            let name = self.lesson.describe_edge(self.puzzle, look.edge, look.ends);
            picture.button(Path::circle(at, radius), look.spot(), name.to_string());
        }
    }

    /// The tower that is being counted, or the one that the guesser is trying.
    fn draw_guess(&self, picture: &mut Picture) {
        let (tower, start) = (&self.puzzle.tower, Towers::start(self.puzzle));
        let (stack, counted) = match &self.lesson.race {
            Some(race) => (&race.guess, None),
            None => (&*start, self.lesson.counted_block(tower)),
        };
        let styles = &BlockStyles::new(self.puzzle, Highlights::of([counted.map(Spot::Block)]))
            .with_repeats(stack);
        let (mesh, layout) = (
            &Mesh::new(tower.solid()),
            Layout::scrolling(tower, picture.size, (false, false), (0.0, 1.0)),
        );
        layout.table.draw(picture, styles, &rows_of(tower.solid(), stack));
        let (camera, poses) = (usual_camera(tower.solid()), &Pose::all_of(mesh, stack));
        PosedBlocks { mesh, styles, camera, poses, current: None }.draw(
            picture,
            &layout.blocks,
            layout.window,
        );
    }

    fn draw_rival(&self, picture: &mut Picture, area: Area, race: &Race) {
        if let Some(tree) = race.search_tree() {
            let reached = tree.branches.partition_point(|it| it.tries <= race.rival_score.steps);
            return self.draw_branches(picture, area, tree, reached, &[]);
        }
        let tower = &self.puzzle.tower;
        let look = |edge: Edge| match race.picks.iter().position(|&it| it == edge) {
            Some(at) => Look::plain(self.puzzle, edge).in_component(at / tower.height()),
            None => Look::plain(self.puzzle, edge).unused(),
        };
        self.graph.draw(picture, &tower.edges().map(look).collect::<Vec<_>>(), area);
    }
}

/// Parts an area in two, the first with this share: side by side, or one over the other if it is tall.
fn halves(area: Area, share: f32) -> (Area, Area) {
    let cut = area.size * vec2(share, share);
    if area.size.x > area.size.y { area.split_x(cut.x) } else { area.split_y(cut.y) }
}
