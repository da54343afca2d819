//! The lines of a script, and their steps.

use alloc::{vec, vec::Vec};

use super::{Kind, Property, Twist};

/// One thing that is done with the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// The digit in front is written down.
    Look,
    /// The cube is twisted.
    Twist(Twist),
    /// The cube is picked up anew, held in any way. A script does this with [`Line::Fresh`].
    Fresh,
    /// The cube is held as it was at the start. A script does this with [`Line::Home`].
    Home,
}

/// One line of a script.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Line {
    /// A number is read.
    Read {
        /// What is true of it.
        property: Property,
        /// Whether it is the number sought.
        asked: bool,
        /// The looks that give its digits, among twists.
        run: Vec<Step>,
    },
    /// The cube is twisted between numbers.
    Twist(Vec<Twist>),
    /// A fresh start.
    Fresh,
    /// The cube is held as it was at the start of the script, whatever has come since.
    Home,
    /// A number with several properties is read. Make one with [`Line::read`].
    #[non_exhaustive]
    ReadWithAll {
        /// Everything that is true of it.
        properties: Vec<Property>,
        /// Whether it is the number sought.
        asked: bool,
        /// The looks that give its digits, among twists.
        run: Vec<Step>,
    },
}

impl Line {
    /// A line that reads a number with all these properties. With one, it is a [`Line::Read`].
    pub fn read(properties: Vec<Property>, asked: bool, run: Vec<Step>) -> Self {
        match properties[..] {
            [] => Self::Read { property: Kind::Any.into(), asked, run },
            [property] => Self::Read { property, asked, run },
            _ => Self::ReadWithAll { properties, asked, run },
        }
    }

    /// What is true of its number. A line that reads none has no properties.
    pub fn properties(&self) -> &[Property] {
        match self {
            Self::Read { property, .. } => core::slice::from_ref(property),
            Self::ReadWithAll { properties, .. } => properties,
            Self::Twist(_) | Self::Fresh | Self::Home => &[],
        }
    }

    /// Whether it reads a number.
    #[doc(hidden)]
    pub fn is_number(&self) -> bool {
        matches!(self, Self::Read { .. } | Self::ReadWithAll { .. })
    }

    /// The first of its properties that a number lacks.
    #[doc(hidden)]
    pub fn property_lacked_by(&self, number: u32) -> Option<Property> {
        self.properties().iter().copied().find(|it| !it.holds(number))
    }

    /// Its steps, in order.
    #[doc(hidden)]
    pub fn steps(&self) -> Vec<Step> {
        match self {
            Self::Read { run, .. } | Self::ReadWithAll { run, .. } => run.clone(),
            Self::Twist(twists) => twists.iter().map(|&it| Step::Twist(it)).collect(),
            Self::Fresh => vec![Step::Fresh],
            Self::Home => vec![Step::Home],
        }
    }

    /// How many digits it reads.
    #[doc(hidden)]
    pub fn digits(&self) -> usize {
        self.steps().iter().filter(|&&it| it == Step::Look).count()
    }

    /// Whether it reads the number sought.
    #[doc(hidden)]
    pub fn is_asked(&self) -> bool {
        matches!(self, Self::Read { asked: true, .. } | Self::ReadWithAll { asked: true, .. })
    }

    /// Says whether its number is the one sought, if it reads one.
    #[doc(hidden)]
    pub fn set_asked(&mut self, is_asked: bool) {
        if let Self::Read { asked, .. } | Self::ReadWithAll { asked, .. } = self {
            *asked = is_asked;
        }
    }

    /// Whether the hold after it owes nothing to the hold before.
    #[doc(hidden)]
    pub fn resets_hold(&self) -> bool {
        matches!(self, Self::Fresh | Self::Home)
    }
}
