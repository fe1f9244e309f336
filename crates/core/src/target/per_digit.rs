//! One number for each digit, with arithmetic on all nine at once.
//!
//! Native builds leave the vectorising to the compiler. For wasm each operation names its
//! instruction, so that its speed does not depend on how the build is optimised. Both give the same
//! bits.

#![allow(unsafe_code)]

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use core::arch::wasm32::*;
use core::ops::{Add, BitAnd, Div, Mul, Shr, Sub};

/// The values of digits 1 to 9, padded to three vectors of four.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub(super) struct PerDigit<T>(pub(super) [T; 12]);

pub(super) type Ints = PerDigit<i32>;
pub(super) type Floats = PerDigit<f32>;

/// Combines two values digit by digit: with a wasm instruction, or else with an expression.
macro_rules! combine {
    ($left:expr, $right:expr, $instruction:ident, |$a:ident, $b:ident| $scalar:expr) => {
        cfg_select! {
            all(target_arch = "wasm32", target_feature = "simd128") => {{
                let ([a, b, c], [x, y, z]) = ($left.vectors(), $right.vectors());
                Self::from_vectors([$instruction(a, x), $instruction(b, y), $instruction(c, z)])
            }}
            _ => {{
                let mut result = $left;
                for digit in 0..12 {
                    let ($a, $b) = (result.0[digit], $right.0[digit]);
                    result.0[digit] = $scalar;
                }
                result
            }}
        }
    };
}

macro_rules! operator {
    ($type:ty, $trait:ident::$method:ident, $($how:tt)*) => {
        impl $trait for $type {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                combine!(self, other, $($how)*)
            }
        }
    };
}

operator!(Floats, Add::add, f32x4_add, |a, b| a + b);
operator!(Floats, Mul::mul, f32x4_mul, |a, b| a * b);
operator!(Floats, Div::div, f32x4_div, |a, b| a / b);
operator!(Ints, Add::add, i32x4_add, |a, b| a + b);
operator!(Ints, Sub::sub, i32x4_sub, |a, b| a - b);
operator!(Ints, Mul::mul, i32x4_mul, |a, b| a * b);
operator!(Ints, BitAnd::bitand, v128_and, |a, b| a & b);

impl Shr<u32> for Ints {
    type Output = Self;
    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        cfg_select! {
            all(target_arch = "wasm32", target_feature = "simd128") => {
                let [a, b, c] = self.vectors();
                Self::from_vectors([i32x4_shr(a, bits), i32x4_shr(b, bits), i32x4_shr(c, bits)])
            }
            _ => { Self(self.0.map(|value| value >> bits)) }
        }
    }
}

impl Ints {
    #[inline(always)]
    pub(super) fn all(value: i32) -> Self {
        cfg_select! {
            all(target_arch = "wasm32", target_feature = "simd128") => {
                Self::from_vectors([i32x4_splat(value); 3])
            }
            _ => { Self([value; 12]) }
        }
    }

    #[inline(always)]
    pub(super) fn min(self, other: Self) -> Self {
        combine!(self, other, i32x4_min, |a, b| a.min(b))
    }

    #[inline(always)]
    pub(super) fn max(self, other: Self) -> Self {
        combine!(self, other, i32x4_max, |a, b| a.max(b))
    }

    #[inline(always)]
    pub(super) fn highest(self) -> i32 {
        let [a, b, c, d, ..] = self.max(self.rotated()).max(self.rotated().rotated()).0;
        a.max(c).max(b.max(d))
    }

    #[inline(always)]
    pub(super) fn total(self) -> i32 {
        let [a, b, c, d, ..] = (self + self.rotated() + self.rotated().rotated()).0;
        (a + c) + (b + d)
    }

    /// The floats that have these bits.
    #[inline(always)]
    pub(super) fn as_floats(self) -> Floats {
        // SAFETY: the two types have one layout, and any bits are valid in both.
        unsafe { core::mem::transmute::<Self, Floats>(self) }
    }

    /// With the first of the three vectors moved to the end.
    #[inline(always)]
    fn rotated(self) -> Self {
        cfg_select! {
            all(target_arch = "wasm32", target_feature = "simd128") => {
                let [a, b, c] = self.vectors();
                Self::from_vectors([b, c, a])
            }
            _ => { Self(core::array::from_fn(|digit| self.0[(digit + 4) % 12])) }
        }
    }
}

impl Floats {
    #[inline(always)]
    pub(super) fn all(value: f32) -> Self {
        Ints::all(value.to_bits() as i32).as_floats()
    }

    #[inline(always)]
    pub(super) fn total(self) -> f32 {
        let once = self.bits().rotated();
        let [a, b, c, d, ..] = (self + once.as_floats() + once.rotated().as_floats()).0;
        (a + c) + (b + d)
    }

    #[inline(always)]
    pub(super) fn bits(self) -> Ints {
        // SAFETY: as in `as_floats`.
        unsafe { core::mem::transmute::<Self, Ints>(self) }
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
macro_rules! as_vectors {
    ($($type:ty),*) => {$(
        impl $type {
            #[inline(always)]
            fn vectors(self) -> [v128; 3] {
                // SAFETY: the compiler checks the sizes, and any bits are valid in both types.
                unsafe { core::mem::transmute::<Self, [v128; 3]>(self) }
            }

            #[inline(always)]
            fn from_vectors(vectors: [v128; 3]) -> Self {
                // SAFETY: as in `vectors`.
                unsafe { core::mem::transmute::<[v128; 3], Self>(vectors) }
            }
        }
    )*};
}
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
as_vectors!(Ints, Floats);
