//! Playing, solving and editing towers.

mod answer_key;
mod editor;
mod game;
mod goal;
mod graph;
mod hint;
mod lesson;
mod marks;
mod plan;
pub mod recipe;
mod scramble;
mod search_tree;
mod session;
mod shown_edges;
mod tally;
mod turn;
mod walkthrough;

pub use answer_key::AnswerKey;
pub use editor::{Edit, blank};
pub use game::{Controls, Game, Play, Towers};
pub use graph::{describe_graph, has_big_graph};
pub use lesson::{ArrangementFactor, Feedback, Learn, Lesson, Race, Score};
pub use marks::{MARKED, marks};
pub use plan::{Landing, Plan, nearest_fit};
pub use scramble::written_unsolved;
pub use search_tree::{Branch, SearchTree};
pub use session::{FigureSource, Intent, Session, State};
pub use shown_edges::ShownEdges;
pub use tally::MapResult;
pub use turn::Turn;
pub use walkthrough::{Browse, Selection, Walkthrough};
