//! The wording of towers.

mod answers;
mod blocks;
mod sides;
mod solids;

pub use answers::{maps, reason, row_name, what_is_proved};
pub use blocks::{all_blocks, describe_block, one_of_blocks, showing};
pub use sides::{component_name, hidden_names, on_side, pair_of_sides, side_name};
pub use solids::{size, solid_count, solid_keyword, solid_name, solid_plural};
