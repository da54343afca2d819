//! The sheet that pieces are cut from.

use std::ops::RangeInclusive;

use tantalizer_words::{Text, text};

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

/// A material's lengths, in millimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lengths {
    /// How thick it is.
    pub thickness: f32,
    /// How wide a laser's cut in it is.
    pub kerf: f32,
}

impl Material {
    /// The thickness in millimetres, or what is wrong with it. Paper templates need no more.
    pub fn thickness(&self) -> Result<f32, Text> {
        let thickness = millimetres(&self.thickness).filter(|it| THICKNESSES.contains(it));
        thickness.ok_or(text!(happy_thickness_wrong))
    }

    /// What a laser cutter needs, unless either length is wrong.
    pub fn lengths(&self) -> Option<Lengths> {
        let kerf = millimetres(&self.kerf).filter(|it| KERFS.contains(it))?;
        Some(Lengths { thickness: self.thickness().ok()?, kerf })
    }

    /// What is wrong with the kerf. A wrong thickness is told first, in place of the templates.
    pub fn kerf_warning(&self) -> Option<Text> {
        (self.thickness().is_ok() && self.lengths().is_none()).then(|| text!(happy_kerf_wrong))
    }
}

/// A length with any decimals after a point or a comma.
fn millimetres(typed: &str) -> Option<f32> {
    let length = typed.trim().trim_end_matches("mm").trim_end().replace(',', ".");
    length.parse().ok().filter(|_| length.chars().all(|it| it.is_ascii_digit() || it == '.'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_are_read_as_people_type_them() {
        let read = [" 3 mm", "0,15", ".8", "8.", "12.5mm"].map(millimetres);
        assert_eq!(read, [3.0, 0.15, 0.8, 8.0, 12.5].map(Some));
        for typed in ["", ".", "-1", ".+5", "1.2.3", "1e1", "3 cm", "inf"] {
            assert_eq!(millimetres(typed), None, "{typed}");
        }
    }

    #[test]
    fn the_limits_are_allowed_and_nothing_beyond_them() {
        let of = |thickness: &str, kerf: &str| Material {
            thickness: thickness.into(),
            kerf: kerf.into(),
        };
        assert_eq!(of("1", "0").lengths(), Some(Lengths { thickness: 1.0, kerf: 0.0 }));
        assert_eq!(of("22", "0.8").lengths(), Some(Lengths { thickness: 22.0, kerf: 0.8 }));
        for (thickness, kerf) in [("0.9", "0"), ("22.1", "0"), ("8", "-0.1"), ("8", "0.81")] {
            assert_eq!(of(thickness, kerf).lengths(), None, "{thickness}, {kerf}");
        }
    }

    #[test]
    fn one_fault_is_told_at_a_time() {
        let mut material = Material { thickness: "99".into(), kerf: "9".into() };
        assert_eq!(material.thickness(), Err(text!(happy_thickness_wrong)));
        assert_eq!(material.kerf_warning(), None);
        material.thickness = "3".into();
        assert_eq!(material.thickness(), Ok(3.0));
        assert_eq!(material.kerf_warning(), Some(text!(happy_kerf_wrong)));
    }
}
