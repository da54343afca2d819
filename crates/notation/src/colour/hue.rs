use std::fmt;

/// A hue in sRGB. It prints as `#rrggbb`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// From a number such as `0xd8402b`.
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// Its English name, if it is exactly a hue that has one.
    pub fn name(self) -> Option<&'static str> {
        NAMED.iter().find(|it| it.1 == self).map(|it| it.0)
    }

    /// Reads `#rrggbb` or `#rgb`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#')?.chars().map(|it| Some(it.to_digit(16)? as u8));
        match *digits.collect::<Option<Vec<u8>>>()? {
            [r, g, b] => Some(Self([r * 17, g * 17, b * 17])),
            [r1, r2, g1, g2, b1, b2] => Some(Self([r1 * 16 + r2, g1 * 16 + g2, b1 * 16 + b2])),
            _ => None,
        }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// The hues that have English names, in the order in which they are handed out.
pub(super) const NAMED: &[(&str, Rgb)] = &[
    ("red", Rgb::hex(0x00d2_3a26)),
    ("blue", Rgb::hex(0x0020_62cc)),
    ("yellow", Rgb::hex(0x00fb_d530)),
    ("green", Rgb::hex(0x0025_a87e)),
    ("white", Rgb::hex(0x00fa_f9f4)),
    ("black", Rgb::hex(0x002a_2a30)),
    ("orange", Rgb::hex(0x00f6_8f38)),
    ("cyan", Rgb::hex(0x0080_d8fa)),
    ("purple", Rgb::hex(0x007a_3a8c)),
    ("pink", Rgb::hex(0x00f5_a9c8)),
    ("brown", Rgb::hex(0x0080_5230)),
    ("grey", Rgb::hex(0x009b_a0a8)),
    ("lime", Rgb::hex(0x00b4_dc5a)),
    ("magenta", Rgb::hex(0x00c0_2a88)),
    ("teal", Rgb::hex(0x000e_6b72)),
    ("navy", Rgb::hex(0x001c_2f6e)),
];

/// The named hues, and then others without end, each far round the colour wheel from the last.
pub(super) fn palette() -> impl Iterator<Item = Rgb> {
    const GOLDEN_ANGLE: u32 = 137;
    const RANGES: [(u32, u32); 3] = [(120, 235), (50, 170), (175, 245)];
    let generated = (0..u32::MAX).map(|at| {
        let (low, high) = RANGES[at as usize % RANGES.len()];
        let channel = |peak: u32| {
            let away = ((at % 360 * GOLDEN_ANGLE + 360 - peak) % 360).abs_diff(180);
            (low + (high - low) * (away.clamp(60, 120) - 60) / 60) as u8
        };
        Rgb([0, 120, 240].map(channel))
    });
    NAMED.iter().map(|&(_, hue)| hue).chain(generated)
}
