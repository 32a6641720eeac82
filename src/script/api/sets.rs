//! Sets of codes.

use rhai::{Array, Dynamic, FnPtr, NativeCallContext};

use super::codes::{self, score_argument};
use super::{Api, amount, general, item, show};
use crate::hit_and_blow::{Code, CodeSet, Score, Turn};
use crate::messages::message;
use crate::script::Fallible;
use crate::script::compile::Callback;
use crate::script::runtime::copying::charge_set;
use crate::script::runtime::{heap, meter, running};
use crate::text::counted;

const CODES_PER_FUEL: u64 = 64;
const SHOWN: usize = 8;

#[derive(Clone)]
struct Part {
    score: Score,
    codes: CodeSet,
}

pub(super) fn register(api: &mut Api) {
    api.section("api-section-sets-of-codes");
    api.value("Set", summary);
    api.equality(|a: &CodeSet, b: &CodeSet| charge(a).map(|()| a == b));
    api.module.set_iter(std::any::TypeId::of::<CodeSet>(), |set| {
        let set: CodeSet = set.cast();
        Box::new((0..).map_while(move |index| set.get(index).map(Dynamic::from)))
    });
    api.operator("contains", |set: CodeSet, code: Dynamic| {
        codes::argument(&code, None).map(|code| set.contains(code))
    });
    api.item("Set[index: int] -> Code", (r#"new_game("numer0n").codes[-1]"#, "987"))
        .add(|set: &mut CodeSet, index: i64| item(index, set.len(), |index| set.get(index)));
    api.length("Set.len -> int", (r#"new_game("numer0n").codes.len"#, "720"), CodeSet::len);
    api.item("Set.pick() -> Code", (r#"new_game("numer0n").codes.pick().len"#, "3")).add(
        |set: CodeSet| -> Fallible<Code> {
            let index = general::index_below(set.len().max(1))?;
            Ok(set.get(index).ok_or_else(|| message!("script-pick-empty-set"))?)
        },
    );
    api.item("Set.sample(n: int) -> Set", (r#"new_game("numer0n").codes.sample(5).len"#, "5"))
        .add(sample);
    api.item(
        "Set.filter(keep: FnPtr) -> Set",
        (
            r#"new_game("numer0n").codes.filter(|code| code.digits.sum() == 3)"#,
            "6 codes: 012 021 102 120 201 210",
        ),
    )
    .add(filter);
    api.item(
        "Set.map(change: FnPtr) -> array",
        (r#"new_game("numer0n").codes.narrow("012", 0, 3).map(|code| code[0])"#, "[1, 2]"),
    )
    .add(|context: NativeCallContext, set: CodeSet, change: FnPtr| -> Fallible<Array> {
        let change = Callback::new(&context, &change)?;
        set.iter().map(|code| change.call([&Dynamic::from(code)])).collect()
    });
    api.item(
        "Set.narrow(guess, hit: int, blow: int) -> Set",
        (r#"new_game("numer0n").codes.narrow("012", 0, 3)"#, "2 codes: 120 201"),
    )
    .add(|set: CodeSet, guess: Dynamic, hit: i64, blow: i64| -> Fallible<CodeSet> {
        charge_set(set.narrow(played_against(&set, &guess)?, score_argument(hit, blow)?))
    });
    api.item(
        "Set.to_array() -> array",
        (r#"new_game("numer0n").codes.narrow("012", 0, 3).to_array()"#, "[120, 201]"),
    )
    .add(|set: CodeSet| {
        meter::reserve(set.len() as u64 * 40)
            .map(|()| set.iter().map(Dynamic::from).collect::<Array>())
    });
    api.item(
        "Set.digit_counts(place?: int) -> array",
        (
            r#"new_game("baseball").codes.digit_counts(0)"#,
            "[0, 56, 56, 56, 56, 56, 56, 56, 56, 56]",
        ),
    )
    .add(|set: CodeSet| digit_counts(&set, None))
    .add(|set: CodeSet, place: i64| {
        let length = set.rules().length();
        digit_counts(&set, Some(item(place, length, |place| (place < length).then_some(place))?))
    });
    register_statistics(api);
    register_parts(api);
}

fn register_statistics(api: &mut Api) {
    api.item(
        "Set.sizes(guess) -> array",
        (r#"new_game("numer0n").codes.sizes("012")"#, "[252, 210, 126, 63, 42, 21, 3, 2, 1]"),
    )
    .add(|set: CodeSet, guess: Dynamic| {
        statistic(&set, &guess, CodeSet::sizes).map(|sizes| sizes_array(&sizes))
    });
    api.item(
        "Set.worst_case(guess) -> int",
        (r#"new_game("numer0n").codes.worst_case("012")"#, "252"),
    )
    .add(|set: CodeSet, guess: Dynamic| {
        statistic(&set, &guess, CodeSet::worst_case).map(|size| size as i64)
    });
    api.item(
        "Set.expected_size(guess) -> float",
        (r#"new_game("numer0n").codes.expected_size("012").round()"#, "180.0"),
    )
    .add(|set: CodeSet, guess: Dynamic| statistic(&set, &guess, CodeSet::expected_size));
    api.item(
        "Set.entropy(guess) -> float",
        (r#"new_game("numer0n").codes.entropy("012").floor()"#, "2.0"),
    )
    .add(|set: CodeSet, guess: Dynamic| statistic(&set, &guess, CodeSet::entropy));
    api.item("Set.parts(guess) -> int", (r#"new_game("numer0n").codes.parts("012")"#, "9")).add(
        |set: CodeSet, guess: Dynamic| {
            statistic(&set, &guess, CodeSet::parts).map(|parts| parts as i64)
        },
    );
}

fn register_parts(api: &mut Api) {
    api.value("Part", |Part { score, codes }: &Part| {
        format!("{} hit {} blow, {}", score.hit(), score.blow(), counted(codes.len(), "code"))
    });
    api.item(
        "Set.split(guess) -> array",
        (r#"new_game("numer0n").codes.split("012")[0]"#, "0 hit 1 blow, 252 codes"),
    )
    .add(|set: CodeSet, guess: Dynamic| -> Fallible<Array> {
        let parts = set.split(scored_against(&set, &guess)?);
        charge_set(set)?;
        Ok(parts.into_iter().map(|(score, codes)| Dynamic::from(Part { score, codes })).collect())
    });
    api.item("Part.hit -> int", (r#"new_game("numer0n").codes.split("012")[-1].hit"#, "3"))
        .add(|part: &mut Part| part.score.hit() as i64);
    api.item("Part.blow -> int", (r#"new_game("numer0n").codes.split("012")[0].blow"#, "1"))
        .add(|part: &mut Part| part.score.blow() as i64);
    api.item(
        "Part.codes -> Set",
        (r#"new_game("numer0n").codes.split("012")[-1].codes"#, "1 code: 012"),
    )
    .add(|part: &mut Part| part.codes.clone());
}

pub(super) fn sizes_array(sizes: &[u32]) -> Array {
    sizes.iter().map(|&size| i64::from(size).into()).collect()
}

fn summary(set: &CodeSet) -> String {
    counted(set.len(), "code") + first_codes(set).as_str()
}

/// What follows the number of codes where a set is shown.
pub(in crate::script) fn first_codes(set: &CodeSet) -> String {
    let first: String = set.iter().take(SHOWN).map(|code| format!(" {code}")).collect();
    let colon = if set.is_empty() { "" } else { ":" };
    let more = if set.len() > SHOWN { " ..." } else { "" };
    format!("{colon}{first}{more}")
}

pub(super) fn charge(set: &CodeSet) -> Fallible<()> {
    meter::charge(2 + set.len() as u64 / CODES_PER_FUEL)
}

/// Reads a guess, and pays for scoring it against the whole set.
pub(super) fn scored_against(set: &CodeSet, guess: &Dynamic) -> Fallible<Code> {
    charge(set)?;
    codes::argument(guess, Some(set.rules().for_guesses()))
}

/// A guess from a game's history may repeat a colour, as a person's may on a board.
fn played_against(set: &CodeSet, guess: &Dynamic) -> Fallible<Code> {
    let Some(rules) = set.rules().for_guesses().with_duplicates().filter(|_| guess.is::<Code>())
    else {
        return scored_against(set, guess);
    };
    charge(set)?;
    codes::argument(guess, Some(rules))
}

fn statistic<T>(set: &CodeSet, guess: &Dynamic, measure: fn(&CodeSet, Code) -> T) -> Fallible<T> {
    let guess = scored_against(set, guess)?;
    Ok(heap::uncounted(|| measure(set, guess)))
}

fn sample(set: CodeSet, n: i64) -> Fallible<CodeSet> {
    let n = amount(n)?;
    if n >= set.len() {
        return Ok(set);
    }
    meter::charge(n as u64)?;
    let ranks = running::with(|run| run.draw(|rng| rand::seq::index::sample(rng, set.len(), n)))?;
    Ok(CodeSet::from_codes(set.rules(), ranks.iter().filter_map(|rank| set.get(rank)).collect()))
}

fn filter(context: NativeCallContext, set: CodeSet, keep: FnPtr) -> Fallible<CodeSet> {
    let (keep, mut kept) = (Callback::new(&context, &keep)?, Vec::new());
    for code in set.iter() {
        let answer = keep.call([&Dynamic::from(code)])?;
        let wrong = |_| message!("script-filter-result", value = show::described(&answer));
        if answer.as_bool().map_err(wrong)? {
            kept.push(code);
        }
    }
    Ok(CodeSet::from_codes(set.rules(), kept))
}

fn digit_counts(set: &CodeSet, place: Option<usize>) -> Fallible<Array> {
    meter::charge(set.len() as u64 / 8)?;
    Ok(set.digit_counts(place).iter().map(|&count| (count as i64).into()).collect())
}

/// The answer in a host value that has `hit` and `blow`.
pub(in crate::script) fn score_in(value: &Dynamic) -> Option<Score> {
    fn of<T: Clone + 'static>(value: &Dynamic, score: fn(&T) -> Score) -> Option<Score> {
        value.read_lock::<T>().map(|value| score(&value))
    }
    of(value, |score: &Score| *score)
        .or(of(value, |part: &Part| part.score))
        .or(of(value, |turn: &Turn| turn.score))
}
