//! Sets of cells and of digits, one bit a member.

use core::{fmt, iter, ops};

use crate::{Cell, Digit};

macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident($bits:ty) of $size:literal $member:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $set($bits);

        impl $set {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);
            /// The set of all members.
            pub const ALL: Self = Self((1 << $size) - 1);

            /// The set in which bit `i` stands for the member of index `i`. Higher bits are dropped.
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            /// The set of one member.
            pub const fn only(member: $member) -> Self {
                Self(1 << member.index())
            }

            /// Bit `i` stands for the member of index `i`.
            pub const fn bits(self) -> $bits {
                self.0
            }

            /// The number of members.
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether the set has no member.
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `member` is in the set.
            pub const fn contains(self, member: $member) -> bool {
                self.0 & Self::only(member).0 != 0
            }

            /// Adds `member`.
            pub const fn insert(&mut self, member: $member) {
                self.0 |= Self::only(member).0;
            }

            /// Takes `member` out.
            pub const fn remove(&mut self, member: $member) {
                self.0 &= !Self::only(member).0;
            }

            /// The lowest member.
            pub const fn first(self) -> Option<$member> {
                match self.0 {
                    0 => None,
                    bits => Some($member::from_index(bits.trailing_zeros() as usize)),
                }
            }

            /// The members, lowest first.
            pub fn iter(mut self) -> impl Iterator<Item = $member> + Clone {
                iter::from_fn(move || {
                    let first = self.first()?;
                    self.0 &= self.0 - 1;
                    Some(first)
                })
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, |set, member| set | Self::only(member))
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        bit_set!(@operator $set BitAnd bitand BitAndAssign bitand_assign |a, b| a & b);
        bit_set!(@operator $set BitOr bitor BitOrAssign bitor_assign |a, b| a | b);
        bit_set!(@operator $set Sub sub SubAssign sub_assign |a, b| a & !b);
    };
    (@operator $set:ident $op:ident $method:ident $assign_op:ident $assign:ident
        |$a:ident, $b:ident| $bits:expr) => {
        impl ops::$op for $set {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl ops::$assign_op for $set {
            fn $assign(&mut self, other: Self) {
                *self = ops::$op::$method(*self, other);
            }
        }
    };
}

bit_set! {
    /// A set of cells. `&`, `|` and `-` give the intersection, the union and the difference.
    CellSet(u128) of 81 Cell
}

bit_set! {
    /// A set of digits. `&`, `|` and `-` give the intersection, the union and the difference.
    DigitSet(u16) of 9 Digit
}
