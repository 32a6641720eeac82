//! Forecasts as complex numbers.
//!
//! The hands are the cube roots of one, and a forecast is the mean of the hands that it expects.
//! One complex weight then says both how far to trust a forecast and how to rotate it.

use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

use crate::janken::Hand;

const SIN_120: f32 = 0.866_025_4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Complex {
    pub re: f32,
    pub im: f32,
}

impl Complex {
    pub fn of(hand: Hand) -> Self {
        let (re, im) = [(1.0, 0.0), (-0.5, SIN_120), (-0.5, -SIN_120)][hand.index()];
        Self { re, im }
    }

    /// The sum of the three hands, so weighted.
    pub fn weighted([rock, paper, scissors]: [f32; 3]) -> Self {
        Self { re: rock - 0.5 * (paper + scissors), im: SIN_120 * (paper - scissors) }
    }

    /// How far the number lies in the direction of each hand.
    pub fn projections(self) -> [f32; 3] {
        [self.re, -0.5 * self.re + SIN_120 * self.im, -0.5 * self.re - SIN_120 * self.im]
    }

    pub fn conjugate(self) -> Self {
        Self { re: self.re, im: -self.im }
    }

    pub fn norm_squared(self) -> f32 {
        self.re * self.re + self.im * self.im
    }

    pub fn length(self) -> f32 {
        self.norm_squared().sqrt()
    }

    pub fn nearest_hand(self) -> Hand {
        let projections = self.projections();
        let is_nearer = |a: Hand, b: Hand| projections[a.index()] > projections[b.index()];
        Hand::ALL.into_iter().fold(Hand::Rock, |a, b| if is_nearer(b, a) { b } else { a })
    }

    pub fn flushed(self) -> Self {
        Self { re: flushed(self.re), im: flushed(self.im) }
    }
}

/// Zero in place of a negligible number. Left to decay, it would become subnormal, and arithmetic
/// on those is many times slower.
pub(super) fn flushed(x: f32) -> f32 {
    if x.abs() < 1e-12 { 0.0 } else { x }
}

impl Add for Complex {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { re: self.re + other.re, im: self.im + other.im }
    }
}

impl Sub for Complex {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { re: self.re - other.re, im: self.im - other.im }
    }
}

impl Mul for Complex {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self {
            re: self.re * other.re - self.im * other.im,
            im: self.re * other.im + self.im * other.re,
        }
    }
}

impl Mul<f32> for Complex {
    type Output = Self;

    fn mul(self, scale: f32) -> Self {
        Self { re: self.re * scale, im: self.im * scale }
    }
}

impl Sum for Complex {
    fn sum<I: Iterator<Item = Self>>(numbers: I) -> Self {
        numbers.fold(Self::default(), Add::add)
    }
}
