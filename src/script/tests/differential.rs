//! A program must print the same in the host as in a stock engine, wherever it stands.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Dynamic, Engine, EvalAltResult, OptimizationLevel};

use super::generator::Generator;
use super::{run_file, run_typed};
use crate::script::Abort;
use crate::script::rhai_ext::{fix_hashing, hand_constant};

/// Nothing is changed but that the hands are defined, and limits that differ by build.
fn stock_engine(level: OptimizationLevel) -> (Engine, Rc<RefCell<Vec<String>>>) {
    fix_hashing();
    let mut engine = Engine::new();
    // As constants of a module, Rhai's optimiser would let them hide a parameter of the same name.
    #[expect(deprecated, reason = "volatile rather than deprecated; the version is pinned")]
    engine.on_var(|name, _, context| {
        Ok(hand_constant(name).filter(|_| !context.scope().contains(name)).map(Dynamic::from))
    });
    let printed = Rc::new(RefCell::new(Vec::new()));
    let lines = printed.clone();
    engine.set_max_call_levels(64).set_max_expr_depths(0, 0);
    engine.set_optimization_level(level);
    engine.on_print(move |line| lines.borrow_mut().push(line.to_owned()));
    (engine, printed)
}

/// The programs that the two engines agree on.
#[derive(Default)]
struct Outcomes {
    finished: Vec<String>,
    failed: Vec<String>,
}

/// Compares the two engines. A program has one statement or
/// function on each line, and its last line is an expression.
fn compare(programs: impl Iterator<Item = String>) -> Outcomes {
    // Rhai's optimiser changes a few programs, such as one whose closure captures a constant. The
    // host optimises most functions and no top level, so it may agree with either.
    let engines = [OptimizationLevel::None, OptimizationLevel::Simple].map(stock_engine);
    let stock = |source: &str| {
        engines.each_ref().map(|(engine, printed)| {
            printed.borrow_mut().clear();
            engine.run(source).map(|()| printed.take())
        })
    };
    let mut outcomes = Outcomes::default();
    for program in programs {
        let (statements, last) = program.rsplit_once('\n').unwrap_or(("", &program));
        let flat = format!("{statements}\nprint([{last}]);");
        let (functions, body): (Vec<_>, Vec<_>) =
            flat.lines().partition(|line| line.starts_with("fn "));
        let nested = format!("{}\nfn test_it() {{ {} }}", functions.join("\n"), body.join(" "));

        let expected = stock(&flat);
        assert_same(&expected, run_file(&flat, ""), "at the top level", &flat);
        assert_same(&expected, run_typed(&flat).map(|(_, lines)| lines), "in the REPL", &flat);
        match &expected {
            [Ok(_), _] | [_, Ok(_)] => outcomes.finished.push(program.clone()),
            [Err(error), _] => outcomes.failed.push(format!("{program}\n{error}")),
        }

        let expected = stock(&format!("{nested}\ntest_it();"));
        assert_same(&expected, run_file(&nested, ""), "in a function", &nested);
        let importer = r#"import "other" as other; fn test_it() { other::test_it() }"#;
        assert_same(&expected, run_file(importer, &nested), "in a module", &nested);
        let typed = run_typed(&nested).and_then(|(session, _)| run_file(&session.as_script(), ""));
        assert_same(&expected, typed, "in the strategy `repl`", &nested);
    }
    outcomes
}

#[track_caller]
fn assert_same(
    stock: &[Result<Vec<String>, Box<EvalAltResult>>; 2],
    host: Result<Vec<String>, Abort>,
    place: &str,
    source: &str,
) {
    let agree = stock.iter().any(|stock| match (stock, &host) {
        (Ok(stock), Ok(host)) => stock == host,
        (Err(_), Err(_)) => true,
        // The host lets a closure read a constant while a method runs on it.
        (Err(error), Ok(_)) => matches!(error.unwrap_inner(), EvalAltResult::ErrorDataRace(..)),
        (Ok(_), Err(_)) => false,
    });
    assert!(agree, "{place}:\n{source}\nRhai: {stock:?}\nhost: {host:?}");
}

fn programs_in(text: &str) -> impl Iterator<Item = String> {
    let programs = text.split("\n\n").filter(|block| !block.starts_with("//"));
    programs.map(|program| program.trim().to_owned())
}

#[test]
fn valid_programs_print_what_they_print_in_rhai() {
    let programs = programs_in(include_str!("valid_programs.txt"));
    assert_eq!(compare(programs).failed, [""; 0]);
}

#[test]
fn programs_that_fail_in_rhai_fail_here_too() {
    assert_eq!(compare(programs_in(include_str!("failing_programs.txt"))).finished, [""; 0]);
}

#[test]
fn generated_programs_print_what_they_print_in_rhai() {
    const PROGRAMS: u64 = 300;
    let finished = compare((0..PROGRAMS).map(|seed| Generator::new(seed).program())).finished.len();
    assert!(finished as u64 > PROGRAMS * 3 / 4, "only {finished} ran to their end");
}
