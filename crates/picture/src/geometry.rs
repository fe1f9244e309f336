//! Points, quadrilaterals and the perspective between them.

use std::{array, ops};

use nalgebra::{Cholesky, SMatrix, SVector};

/// A place in a picture, in pixels from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// The distance to the right.
    pub x: f32,
    /// The distance down.
    pub y: f32,
}

impl Point {
    /// The point at `x` and `y`.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// Whether it is in a picture whose bottom right corner is `extent`.
    pub(crate) fn is_within(self, extent: Self) -> bool {
        (0.0..extent.x).contains(&self.x) && (0.0..extent.y).contains(&self.y)
    }

    /// Positive if `other` points clockwise from this.
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl ops::Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl ops::Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl ops::Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Four corners, clockwise.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quad(pub(crate) [Point; 4]);

impl Quad {
    /// Puts corners in order, from the one at the top left.
    pub(crate) fn around(mut corners: [Point; 4]) -> Self {
        let centre = Self(corners).centre();
        let angle = |corner: &Point| (corner.y - centre.y).atan2(corner.x - centre.x);
        corners.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
        Self(corners)
    }

    pub(crate) fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// Bilinear interpolation between the corners.
    pub(crate) fn at(self, across: f32, down: f32) -> Point {
        let [a, b, c, d] = self.0;
        a.towards(b, across).towards(d.towards(c, across), down)
    }

    pub(crate) fn area(self) -> f32 {
        let [a, b, c, d] = self.0;
        (c - a).cross(d - b) / 2.0
    }

    /// The side of a square of the same area.
    pub(crate) fn size(self) -> f32 {
        self.area().max(0.0).sqrt()
    }

    fn sides(self) -> [Point; 4] {
        array::from_fn(|corner| self.0[(corner + 1) % 4] - self.0[corner])
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        self.sides().iter().zip(self.0).all(|(side, corner)| side.cross(point - corner) >= 0.0)
    }

    /// Whether no side is `ratio` times as long as the next, and no angle's sine is below `sine`.
    pub(crate) fn is_squarish(self, ratio: f32, sine: f32) -> bool {
        let sides = self.sides();
        (0..4).all(|index| {
            let (side, next) = (sides[index], sides[(index + 1) % 4]);
            let (a, b) = (side.length(), next.length());
            a < ratio * b && b < ratio * a && side.cross(next) > sine * a * b
        })
    }
}

/// That a point of the picture has one lattice coordinate: `axis` 0 is x, and 1 is y.
#[derive(Clone, Copy)]
pub(crate) struct Constraint {
    pub(crate) point: Point,
    pub(crate) axis: usize,
    pub(crate) value: f32,
    pub(crate) weight: f32,
}

/// A perspective map from the picture to a lattice, in which a cell is a unit square.
#[derive(Clone, Copy)]
pub(crate) struct Homography {
    /// Points are measured from here and in this unit, which keeps the fit well conditioned.
    origin: Point,
    unit: f32,
    /// The 3×3 matrix by rows, without its last element, which is 1.
    matrix: [f32; 8],
}

impl Homography {
    /// The direct linear transform by weighted least squares. A ridge on the two perspective
    /// terms keeps a fit to a few cells nearly affine.
    pub(crate) fn fit(
        origin: Point,
        unit: f32,
        constraints: impl Iterator<Item = Constraint>,
    ) -> Self {
        let (mut normal, mut sums) = (SMatrix::<f64, 8, 8>::zeros(), SVector::<f64, 8>::zeros());
        for Constraint { point, axis, value, weight } in constraints {
            let Point { x, y } = (point - origin) * (1.0 / unit);
            let mut row = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, -value * x, -value * y];
            row[3 * axis..][..3].copy_from_slice(&[x, y, 1.0]);
            let row = SVector::from(row.map(f64::from));
            normal.syger(weight.into(), &row, &row, 1.0);
            sums += row * f64::from(weight * value);
        }
        normal[(6, 6)] += 2.0;
        normal[(7, 7)] += 2.0;
        let solution = Cholesky::new_unchecked(normal).solve(&sums);
        Self { origin, unit, matrix: array::from_fn(|index| solution[index] as f32) }
    }

    pub(crate) fn to_lattice(self, point: Point) -> [f32; 2] {
        let [a, b, c, d, e, f, g, h] = self.matrix;
        let Point { x, y } = (point - self.origin) * (1.0 / self.unit);
        [a * x + b * y + c, d * x + e * y + f].map(|term| term / (g * x + h * y + 1.0))
    }

    pub(crate) fn to_picture(self, [u, v]: [f32; 2]) -> Point {
        let [a, b, c, d, e, f, g, h] = self.matrix;
        // Cramer's rule.
        let (of_x, of_y) = (Point::new(a - u * g, d - v * g), Point::new(b - u * h, e - v * h));
        let sum = Point::new(u - c, v - f);
        self.origin + Point::new(sum.cross(of_y), of_x.cross(sum)) * (self.unit / of_x.cross(of_y))
    }
}
