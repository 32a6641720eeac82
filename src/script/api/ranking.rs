//! `best_guess` and `best_guesses`.

use rhai::{Array, Dynamic, FnPtr, NativeCallContext};

use super::show;
use super::{Api, amount, codes, general, sets};
use crate::hit_and_blow::{Code, CodeSet, Criterion, Position, View};
use crate::script::Fallible;
use crate::script::runtime::{heap, meter, running};

const CRITERIA: [(&str, Criterion); 4] = [
    ("worst_case", Criterion::WorstCase),
    ("expected_size", Criterion::ExpectedSize),
    ("entropy", Criterion::Entropy),
    ("parts", Criterion::Parts),
];
const MAX_CLOSURES: usize = 16;
const MAX_LISTS: usize = 200_000;

pub(super) fn register(api: &mut Api) {
    api.item(
        "HitAndBlow.best_guess(criterion, pool?) -> Code",
        r#"The guess that splits the candidates best. The criterion is `"worst_case"`, `"expected_size"`, `"entropy"`, `"parts"`, or a closure from a guess's `sizes` to a cost, of which the lowest wins. The pool, a set or an array, defaults to every code. Ties go to a candidate, then to the smallest code. It is exact for rules of up to 40,000 codes; in larger games it judges a fixed, evenly spread sample until the position is small enough."#,
        (r#"new_game("mastermind").best_guess("worst_case")"#, "1122"),
    )
    .add(|context: NativeCallContext, game: View, criterion: Dynamic| best(&context, &game, &criterion, None))
    .add(|context: NativeCallContext, game: View, criterion: Dynamic, pool: Dynamic| best(&context, &game, &criterion, Some(&pool)));
    api.item(
        "HitAndBlow.best_guesses(criterion, n: int, pool?) -> array",
        "The n best guesses, best first.",
        (r#"new_game("mastermind").best_guesses(|sizes| -sizes.len, 2)"#, "[1123, 1124]"),
    )
    .add(|context: NativeCallContext, game: View, criterion: Dynamic, n: i64| {
        best_few(&context, &game, &criterion, n, None)
    })
    .add(
        |context: NativeCallContext, game: View, criterion: Dynamic, n: i64, pool: Dynamic| {
            best_few(&context, &game, &criterion, n, Some(&pool))
        },
    );
}

fn best(
    context: &NativeCallContext,
    game: &View,
    criterion: &Dynamic,
    pool: Option<&Dynamic>,
) -> Fallible<Code> {
    let ranked = rank(context, &game.position, criterion, 1, pool)?;
    ranked.first().copied().ok_or_else(|| match game.position.candidates().is_empty() {
        true => "there is no best guess, because no candidate is left".into(),
        false => "there is no best guess, because the pool is empty".into(),
    })
}

fn best_few(
    context: &NativeCallContext,
    game: &View,
    criterion: &Dynamic,
    n: i64,
    pool: Option<&Dynamic>,
) -> Fallible<Array> {
    Ok(rank(context, &game.position, criterion, amount(n)?, pool)?
        .into_iter()
        .map(Dynamic::from)
        .collect())
}

fn rank(
    context: &NativeCallContext,
    position: &Position,
    criterion: &Dynamic,
    n: usize,
    pool: Option<&Dynamic>,
) -> Fallible<Vec<Code>> {
    let pool = pool.map(|pool| read_pool(pool, position)).transpose()?;
    meter::charge(position.ranking_work(pool.as_ref()))?;
    let ranked = if let Some(closure) = criterion.read_lock::<FnPtr>() {
        heap::uncounted(|| rank_by_closure(context, position, &closure, n, pool.as_ref()))?
    } else {
        let criterion = named_criterion(criterion)?;
        heap::uncounted(|| position.best_guesses(criterion, n, pool.as_ref()))
    };
    // The script gets a billed copy, so that freeing it balances.
    let billed = ranked.clone();
    heap::uncounted(|| drop(ranked));
    Ok(billed)
}

fn named_criterion(value: &Dynamic) -> Fallible<Criterion> {
    let name = value.as_immutable_string_ref().ok();
    let found =
        CRITERIA.iter().find(|(known, _)| name.as_deref().is_some_and(|name| name == known));
    found.map(|&(_, criterion)| criterion).ok_or_else(|| {
        let names = CRITERIA.map(|(name, _)| format!("{name:?}")).join(", ");
        format!("a criterion is {names} or a closure, not {}", show::described(value)).into()
    })
}

fn read_pool(pool: &Dynamic, position: &Position) -> Fallible<CodeSet> {
    let rules = position.rules();
    if let Some(set) = pool.read_lock::<CodeSet>() {
        return if set.rules() == rules {
            Ok(set.clone())
        } else {
            Err("the pool is from a game with other rules".into())
        };
    }
    let items = pool
        .as_array_ref()
        .map_err(|_| format!("a pool is a set or an array, not {}", show::described(pool)))?;
    meter::charge(items.len() as u64)?;
    Ok(CodeSet::from_codes(
        rules,
        items.iter().map(|item| codes::argument(item, Some(rules))).collect::<Fallible<_>>()?,
    ))
}

/// Names a closure together with what it captures. `None` if that could change between calls.
fn identity(closure: &FnPtr) -> Option<String> {
    let mut identity = closure.fn_name().to_owned();
    for captured in closure.iter_curry() {
        if captured.is_shared() || !(captured.is_int() || captured.is_float() || captured.is_bool())
        {
            return None;
        }
        identity += &format!(" {captured:?}");
    }
    Some(identity)
}

fn rank_by_closure(
    context: &NativeCallContext,
    position: &Position,
    closure: &FnPtr,
    n: usize,
    pool: Option<&CodeSet>,
) -> Fallible<Vec<Code>> {
    // Settling here and after each call keeps other allocations out of a call's remembered fuel.
    meter::settle()?;
    running::with(|run| {
        let identity = identity(closure);
        let mut answers = identity
            .as_ref()
            .and_then(|name| run.costs.0.borrow_mut().remove(name))
            .unwrap_or_default();
        let cost_of = |sizes: &[u32]| match answers.get(sizes) {
            Some(&(cost, fuel)) if fuel < meter::fuel_left() => meter::charge(fuel).map(|()| cost),
            _ => {
                let (effects, fuel) = (run.effects.get(), meter::fuel_left());
                let cost = heap::counted(|| call(context, closure, sizes))?;
                if identity.is_some() && run.effects.get() == effects && answers.len() < MAX_LISTS {
                    answers.insert(sizes.into(), (cost, fuel - meter::fuel_left()));
                }
                Ok(cost)
            }
        };
        let ranked = position.best_guesses_by(cost_of, n, pool);
        let mut costs = run.costs.0.borrow_mut();
        if let Some(identity) = identity.filter(|_| costs.len() < MAX_CLOSURES) {
            costs.insert(identity, answers);
        }
        ranked
    })
}

fn call(context: &NativeCallContext, closure: &FnPtr, sizes: &[u32]) -> Fallible<f64> {
    let cost = closure.call_raw(context, None, [sets::sizes_array(sizes).into()])?;
    meter::settle()?;
    general::number(&cost).map_err(|_| {
        format!("a criterion must return a number, not {}", show::described(&cost)).into()
    })
}
