//! The sheet that pieces are cut from.

use std::ops::RangeInclusive;

/// In millimetres. The thickest still fits the largest piece on a page.
pub const THICKNESSES: RangeInclusive<f32> = 1.0..=22.0;
const KERFS: RangeInclusive<f32> = 0.0..=0.8;

/// Its lengths, as they were typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Material {
    /// How thick it is.
    pub thickness: String,
    /// How wide a laser's cut in it is.
    pub kerf: String,
}

impl Default for Material {
    fn default() -> Self {
        Self { thickness: "8".into(), kerf: "0".into() }
    }
}

impl Material {
    /// The thickness in millimetres, or what is wrong with it.
    pub fn thickness(&self) -> Result<f32, &'static str> {
        millimetres(&self.thickness)
            .filter(|it| THICKNESSES.contains(it))
            .ok_or("The thickness must be a number of millimetres, from 1 to 22.")
    }

    /// The kerf in millimetres, or what is wrong with it.
    pub fn kerf(&self) -> Result<f32, &'static str> {
        millimetres(&self.kerf)
            .filter(|it| KERFS.contains(it))
            .ok_or("The kerf must be a number of millimetres, from 0 to 0.8.")
    }
}

/// A length with any decimals after a point or a comma. Rust's reader of floats is too large to ship.
fn millimetres(typed: &str) -> Option<f32> {
    let length = typed.trim().trim_end_matches("mm").trim_end();
    let (whole, decimals) = length.split_once(['.', ',']).unwrap_or((length, ""));
    let digits: u32 = [whole, decimals].concat().parse().ok()?;
    let is_plain = decimals.bytes().all(|it| it.is_ascii_digit());
    is_plain.then_some(digits as f32 / 10_u32.checked_pow(decimals.len() as u32)? as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_are_read_as_people_type_them() {
        let read = [" 3 mm", "0,15", ".8", "8.", "12.5mm"].map(millimetres);
        assert_eq!(read, [3.0, 0.15, 0.8, 8.0, 12.5].map(Some));
        for typed in ["", ".", "-1", ".+5", "1.2.3", "1e1", "3 cm", "0.00000000001"] {
            assert_eq!(millimetres(typed), None, "{typed}");
        }
    }

    #[test]
    fn the_limits_are_allowed_and_nothing_beyond_them() {
        let of = |thickness: &str, kerf: &str| {
            let material = Material { thickness: thickness.into(), kerf: kerf.into() };
            [material.thickness().is_ok(), material.kerf().is_ok()]
        };
        assert_eq!([of("1", "0"), of("22", "0.8")], [[true; 2]; 2]);
        assert_eq!([of("0.9", "-0.1"), of("22.1", "0.81")], [[false; 2]; 2]);
    }
}
