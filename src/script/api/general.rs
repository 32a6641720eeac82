//! Chance, and arithmetic on arrays.

use std::cmp::Ordering;

use rand::RngExt;
use rhai::{Array, Dynamic};

use super::{Api, show};
use crate::messages::message;
use crate::script::Fallible;
use crate::script::runtime::values::{float, int};
use crate::script::runtime::{meter, running};

pub(super) fn register(api: &mut Api) {
    api.section("api-section-chance");
    api.item("random(n: int) -> int", ("random(6) in 0..6", "true")).add(|n: i64| {
        match u64::try_from(n) {
            Ok(n @ 1..) => number_below(n).map(|number| number as i64),
            _ => Err(message!("script-random-bound", n).into()),
        }
    });
    api.item("random_float() -> float", ("random_float() < 1.0", "true")).add(uniform);
    api.item("random_normal() -> float", ("random_normal().abs() < 9.0", "true")).add(normal);
    api.item("pick(items: array) -> ?", ("pick([ROCK, PAPER]) != SCISSORS", "true")).add(
        |items: &mut Array| match items.len() {
            0 => Err(message!("script-pick-empty-array").into()),
            length => index_below(length).map(|index| items[index].clone()),
        },
    );
    api.item("weighted(weights: array) -> int", ("weighted([0, 4, 0])", "1")).add(weighted);

    api.section("api-section-arrays-of-numbers");
    api.item("Array.sum() -> ?", ("[1, 2, 3].sum()", "6")).add(sum);
    api.item("Array.min() -> ?", ("[3, 1.5, 2].min()", "1.5"))
        .add(|items: &mut Array| extreme(items, Ordering::Less).map(|index| items[index].clone()));
    api.item("Array.max() -> ?", ("[3, 1.5, 2].max()", "3")).add(|items: &mut Array| {
        extreme(items, Ordering::Greater).map(|index| items[index].clone())
    });
    api.item("Array.argmax() -> int", ("[2, 7, 7].argmax()", "1"))
        .add(|items: &mut Array| extreme(items, Ordering::Greater).map(|index| index as i64));
}

pub(super) fn index_below(length: usize) -> Fallible<usize> {
    number_below(length as u64).map(|index| index as usize)
}

fn number_below(bound: u64) -> Fallible<u64> {
    running::with(|run| run.draw(|rng| rng.random_range(0..bound)))
}

fn uniform() -> Fallible<f64> {
    running::with(|run| run.draw(|rng| rng.random()))
}

/// Box and Muller's method. The platform's own `ln` and `cos` may differ in the last digit.
fn normal() -> Fallible<f64> {
    let radius = (-2.0 * libm::log(1.0 - uniform()?)).sqrt();
    Ok(radius * libm::cos(std::f64::consts::TAU * uniform()?))
}

#[inline]
pub(super) fn number(value: &Dynamic) -> Fallible<f64> {
    let number = int(value).map(|whole| whole as f64).or_else(|| float(value));
    number
        .filter(|number| !number.is_nan())
        .ok_or_else(|| message!("script-not-a-number", value = show::described(value)).into())
}

pub(super) fn numbers(items: &Array) -> Fallible<Vec<f64>> {
    meter::charge(items.len() as u64 / 8)?;
    items.iter().map(number).collect()
}

fn weighted(weights: &mut Array) -> Fallible<i64> {
    let weights = numbers(weights)?;
    let total: f64 = weights.iter().sum();
    let last = weights.iter().rposition(|&weight| weight > 0.0);
    let are_usable = total.is_finite() && weights.iter().all(|&weight| weight >= 0.0);
    let last = last.filter(|_| are_usable).ok_or_else(|| message!("script-bad-weights"))?;
    let mut left = uniform()? * total;
    let chosen = weights.iter().position(|weight| {
        left -= weight;
        left < 0.0
    });
    Ok(chosen.unwrap_or(last) as i64)
}

fn sum(items: &mut Array) -> Fallible<Dynamic> {
    meter::charge(items.len() as u64 / 8)?;
    if !items.iter().all(Dynamic::is_int) {
        return items.iter().map(number).sum::<Fallible<f64>>().map(Dynamic::from);
    }
    let total = items.iter().try_fold(0_i64, |total, item| total.checked_add(int(item)?));
    Ok(total.ok_or_else(|| message!("script-sum-too-large"))?.into())
}

pub(super) fn extreme(items: &Array, wanted: Ordering) -> Fallible<usize> {
    meter::charge(items.len() as u64 / 8)?;
    let mut best = 0;
    let mut record = number(items.first().ok_or_else(|| message!("script-no-extreme"))?)?;
    for (index, item) in items.iter().enumerate().skip(1) {
        let real = number(item)?;
        let exact = int(item).zip(int(&items[best])).map(|(a, b)| a.cmp(&b));
        if exact.or(real.partial_cmp(&record)) == Some(wanted) {
            (best, record) = (index, real);
        }
    }
    Ok(best)
}
