use super::grade::Grade;

/// Defines [`Technique`] from each one's name for programs, and its lowest grade in tenths.
/// Those after the semicolon are for other sizes and rules, and have no grade.
macro_rules! techniques {
    (
        $($(#[$doc:meta])* $technique:ident $name:literal $tenths:literal,)*;
        $($(#[$other_doc:meta])* $other:ident $other_name:literal,)*
    ) => {
        /// A way to find a step.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        pub enum Technique {
            $($(#[$doc])* $technique,)*
            $($(#[$other_doc])* $other,)*
            /// Not logic: the techniques have run out, and the digit is taken from the solution.
            Reveal,
        }

        impl Technique {
            /// Every technique that has a grade, by lowest grade.
            pub const ALL: &[Self] = &[$(Self::$technique),*];

            /// A name for programs, such as `hidden-single` or `xy-wing`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$technique => $name,)*
                    $(Self::$other => $other_name,)*
                    Self::Reveal => "reveal",
                }
            }

            /// The grade of this technique's easiest steps, if the scale has it.
            pub const fn lowest_grade(self) -> Option<Grade> {
                match self {
                    $(Self::$technique => Some(Grade::from_tenths($tenths)),)*
                    $(Self::$other)|* | Self::Reveal => None,
                }
            }
        }
    };
}

techniques! {
    /// The last blank cell of a unit.
    FullHouse "full-house" 10,
    /// The only place for a digit in a unit.
    HiddenSingle "hidden-single" 12,
    /// Pointing that leaves a hidden single.
    DirectPointing "direct-pointing" 17,
    /// A hidden pair that leaves a hidden single.
    DirectHiddenPair "direct-hidden-pair" 20,
    /// The only candidate of a cell.
    NakedSingle "naked-single" 23,
    /// A hidden triple that leaves a hidden single.
    DirectHiddenTriple "direct-hidden-triple" 25,
    /// A box's places for a digit all lie on one line.
    Pointing "pointing" 26,
    /// A line's places for a digit all lie in one box.
    Claiming "claiming" 28,
    /// Two cells of a unit with only two digits between them.
    NakedPair "naked-pair" 30,
    /// Two lines whose places for a digit lie on two crossing lines.
    XWing "x-wing" 32,
    /// Two digits with only two places in a unit.
    HiddenPair "hidden-pair" 34,
    /// Three cells of a unit with only three digits between them.
    NakedTriple "naked-triple" 36,
    /// An X-Wing with three lines.
    Swordfish "swordfish" 38,
    /// Three digits with only three places in a unit.
    HiddenTriple "hidden-triple" 40,
    /// Strong links on one digit in two parallel lines.
    Skyscraper "skyscraper" 40,
    /// Strong links on one digit in a row and a column.
    TwoStringKite "two-string-kite" 41,
    /// Strong links on one digit in a box and another unit.
    TurbotFish "turbot-fish" 41,
    /// A pivot XY that sees the pincers XZ and YZ.
    XyWing "xy-wing" 42,
    /// A Turbot Fish in which the box's places lie on one row and one column.
    EmptyRectangle "empty-rectangle" 43,
    /// Any other two strong links on one digit in which a place is a group of cells.
    GroupedTurbotFish "grouped-turbot-fish" 43,
    /// A pivot XYZ that sees the pincers XZ and YZ.
    XyzWing "xyz-wing" 44,
    /// Four cells that would allow two solutions. It assumes that there is only one.
    UniqueRectangle "unique-rectangle" 45,
    /// Four cells of a unit with only four digits between them.
    NakedQuad "naked-quad" 50,
    /// An X-Wing with four lines.
    Jellyfish "jellyfish" 52,
    /// Four digits with only four places in a unit.
    HiddenQuad "hidden-quad" 54,
    /// A chain of three or more strong links on one digit.
    XChain "x-chain" 54,
    /// Three cells of a unit with four digits, and a cell with two of those.
    WxyzWing "wxyz-wing" 55,
    /// The one cell with three candidates, where all others have two. It assumes one solution.
    BugPlusOne "bug-plus-one" 56,
    /// A WXYZ-Wing with four to six cells in its unit.
    AlsXz "als-xz" 63,
    /// A chain or a loop through cells with two candidates.
    XyChain "xy-chain" 66,
    // The scale has no W-Wing, so it costs what any chain of its length does.
    /// Two cells XY that cannot both be Y.
    WWing "w-wing" 71,
    /// An alternating inference chain.
    Chain "chain" 71,
    /// A candidate that leaves its digit with no place in some unit.
    Nishio "nishio" 76,
    /// Chains from every candidate of a cell to one conclusion.
    CellForcingChain "cell-forcing-chain" 82,
    /// Chains from every place for a digit in a unit to one conclusion.
    UnitForcingChain "unit-forcing-chain" 82,
    /// Forcing chains that build on what they have already ruled out.
    DynamicForcingChain "dynamic-forcing-chain" 87,
    ;
    /// The last blank cell of a cage.
    LastInCage "last-in-cage",
    /// The ways to fill a cage.
    CageCombinations "cage-combinations",
    /// A digit that every combination of a cage has.
    CageDigit "cage-digit",
    /// The sum of the cells that some cages leave over in some units, or have outside them.
    InniesAndOuties "innies-and-outies",
    /// A cell that sees all of a unit's places for a digit.
    CommonPeers "common-peers",
    /// Some lines and equally many regions hold the same digits where they do not overlap.
    LawOfLeftovers "law-of-leftovers",
    /// A candidate from which other steps lead to a contradiction.
    Forcing "forcing",
}
