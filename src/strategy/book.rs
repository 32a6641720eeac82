//! Writes a solved tree as a strategy. People keep these files, so they use nothing but the
//! script API, which never breaks.

use crate::hit_and_blow::{Position, Rules, Solution, Tree};

const MARK: &str = "//! Written by `sandbox solve";

/// Whether `solve` wrote this script, and so may replace it.
pub(crate) fn is_generated(script: &str) -> bool {
    script.lines().take(3).any(|line| line.starts_with(MARK))
}

/// `flags` are those that make `solve` find this tree again.
pub(crate) fn write(rules: Rules, solution: &Solution, flags: &[String]) -> String {
    let mut cases = String::new();
    add_cases(&solution.tree, &Position::new(rules), "", &mut cases);
    let quality =
        if solution.proven { "the proven minimum" } else { "not proven to be the minimum" };
    let flags: String = flags.iter().map(|flag| format!(" {flag}")).collect();
    format!(
        r#"//! Finds all {count} secrets of {rules} in {total} guesses, {quality}.
{MARK}{flags} --out FILE`.

fn guess(game) {{
    book(game) ?? game.best_guess("expected_size")
}}

// The tree's guess, or () off the tree. With one or two candidates left, either is best.
fn book(game) {{
    if game.length != {length} || game.symbols != {symbols:?} {{ return; }}
    if game.duplicates != {duplicates} || game.leading_zero != {leading_zero} {{ return; }}
    let line = "";
    for turn in game.history {{ line += `${{turn.guess}}:${{turn.hit}}${{turn.blow}} `; }}
    switch line {{
{cases}    }}
}}
"#,
        count = rules.count(),
        total = solution.total,
        length = rules.length(),
        symbols = rules.symbols(),
        duplicates = rules.duplicates(),
        leading_zero = rules.leading_zero(),
    )
}

fn add_cases(tree: &Tree, position: &Position, line: &str, cases: &mut String) {
    if position.candidates().len() <= 2 {
        return;
    }
    *cases += &format!("\"{line}\" => \"{}\",\n", tree.guess);
    for (score, branch) in &tree.branches {
        let line = format!("{line}{}:{}{} ", tree.guess, score.hit(), score.blow());
        add_cases(branch, &position.after(tree.guess, *score), &line, cases);
    }
}
