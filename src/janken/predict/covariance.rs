//! The covariance of a mixer's weights: a Hermitian matrix, laid out for vector instructions.
//!
//! Sums run in an order that [`LANES`] fixes, so the processor cannot change a result.

use fearless_simd::{Level, dispatch, f32x16, prelude::*};

use super::complex::Complex;

const LANES: usize = 16;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Lanes {
    re: [f32; LANES],
    im: [f32; LANES],
}

/// [`Lanes`] in registers.
#[derive(Clone, Copy)]
struct Registers<S: Simd> {
    re: f32x16<S>,
    im: f32x16<S>,
}

impl<S: Simd> Registers<S> {
    #[inline(always)]
    fn splat(simd: S, number: Complex) -> Self {
        Self { re: f32x16::splat(simd, number.re), im: f32x16::splat(simd, number.im) }
    }

    #[inline(always)]
    fn load(simd: S, lanes: &Lanes) -> Self {
        Self { re: f32x16::load_array(simd, lanes.re), im: f32x16::load_array(simd, lanes.im) }
    }

    #[inline(always)]
    fn store(self) -> Lanes {
        Lanes { re: *self.re, im: *self.im }
    }

    #[inline(always)]
    fn plus_product(self, a: Self, b: Self) -> Self {
        Self {
            re: self.re + (a.re * b.re - a.im * b.im),
            im: self.im + (a.re * b.im + a.im * b.re),
        }
    }
}

/// Complex numbers, padded with zeros to whole lanes.
#[derive(Clone)]
pub(super) struct Column(Vec<Lanes>);

impl Column {
    pub fn zeros(len: usize) -> Self {
        Self(vec![Lanes::default(); len.div_ceil(LANES)])
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Complex {
        let lanes = &self.0[index / LANES];
        Complex { re: lanes.re[index % LANES], im: lanes.im[index % LANES] }
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, number: Complex) {
        let lanes = &mut self.0[index / LANES];
        (lanes.re[index % LANES], lanes.im[index % LANES]) = (number.re, number.im);
    }
}

/// Each column from the lanes that hold its diagonal entry down. The rest follows by symmetry.
#[derive(Clone)]
pub(super) struct Covariance(Vec<Column>);

impl Covariance {
    pub fn bytes(size: usize) -> usize {
        size * (size + 2 * LANES) / 2 * size_of::<Complex>()
    }

    pub fn diagonal(size: usize, variance: f32) -> Self {
        let mut matrix = Self((0..size).map(|j| Column::zeros(size - j / LANES * LANES)).collect());
        (0..size).for_each(|j| *matrix.variance(j) = variance);
        matrix
    }

    pub fn variance(&mut self, index: usize) -> &mut f32 {
        &mut self.0[index].0[0].re[index % LANES]
    }
}

/// Takes the outer square of `correction` off the matrix, and sets `product` to the result times
/// the conjugate of `signals`. Doing both in one pass halves the traffic to memory.
pub(super) fn correct_and_multiply(
    level: Level,
    matrix: &mut Covariance,
    correction: &Column,
    signals: &Column,
    product: &mut Column,
) {
    dispatch!(level, simd => sweep(simd, matrix, correction, signals, product));
}

/// Inlined, so that it is compiled for each instruction set.
#[inline(always)]
fn sweep<S: Simd>(
    simd: S,
    matrix: &mut Covariance,
    correction: &Column,
    signals: &Column,
    product: &mut Column,
) {
    product.0.fill(Lanes::default());
    for (top, columns) in matrix.0.chunks_mut(LANES).enumerate() {
        // What the entries above the diagonal lanes add. Writing single lanes of the product
        // between its loads would stall the processor.
        let mut above = Lanes::default();
        for (lane, column) in columns.iter_mut().enumerate() {
            let j = top * LANES + lane;
            let across = Registers::splat(simd, correction.get(j).conjugate() * -1.0);
            let signal = Registers::splat(simd, signals.get(j).conjugate());
            let mut reflected = Registers::splat(simd, Complex::default());
            for (row, stored) in (top..).zip(&mut column.0) {
                let entries = Registers::load(simd, stored)
                    .plus_product(Registers::load(simd, &correction.0[row]), across);
                *stored = entries.store();
                product.0[row] =
                    Registers::load(simd, &product.0[row]).plus_product(entries, signal).store();
                if row > top {
                    reflected =
                        reflected.plus_product(entries, Registers::load(simd, &signals.0[row]));
                }
            }
            (above.re[lane], above.im[lane]) =
                (reflected.re.reduce_sum(), reflected.im.reduce_sum());
        }
        let (below, above) =
            (Registers::load(simd, &product.0[top]), Registers::load(simd, &above));
        product.0[top] = Registers { re: below.re + above.re, im: below.im - above.im }.store();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_a_matrix_multiplies_like_the_whole() {
        const SIZE: usize = 37;
        let [mut correction, mut signals, mut product] = [(); 3].map(|()| Column::zeros(SIZE));
        for i in 0..SIZE {
            correction.set(i, Complex { re: (i % 5) as f32, im: (i % 3) as f32 - 1.0 });
            signals.set(i, Complex { re: (i % 4) as f32 - 2.0, im: (i % 7) as f32 });
        }
        let mut matrix = Covariance::diagonal(SIZE, 2.0);
        correct_and_multiply(Level::new(), &mut matrix, &correction, &signals, &mut product);
        for i in 0..SIZE {
            let entry = |j| {
                let diagonal = Complex { re: if i == j { 2.0 } else { 0.0 }, im: 0.0 };
                diagonal - correction.get(i) * correction.get(j).conjugate()
            };
            let expected: Complex = (0..SIZE).map(|j| entry(j) * signals.get(j).conjugate()).sum();
            assert_eq!(product.get(i), expected);
        }
    }

    #[test]
    fn the_processor_does_not_change_a_bit_of_the_product() {
        const SIZE: usize = 50;
        let mut column = Column::zeros(SIZE);
        (0..SIZE).for_each(|i| {
            column.set(i, Complex { re: 1.0 / (i + 3) as f32, im: (i as f32).sqrt() })
        });
        let [plain, best] = [Level::baseline(), Level::new()].map(|level| {
            let (mut matrix, mut product) = (Covariance::diagonal(SIZE, 0.1), Column::zeros(SIZE));
            correct_and_multiply(level, &mut matrix, &column, &column, &mut product);
            (0..SIZE).map(|i| product.get(i)).collect::<Vec<_>>()
        });
        assert_eq!(plain, best);
    }
}
