//! The rules used from Rust: `cargo run --example library`.

use strategy_sandbox::{CodeError, Rules};

fn main() -> Result<(), CodeError> {
    let rules = Rules::NUMER0N;
    let secret = rules.parse_code("817")?;
    let mut candidates = rules.codes();
    while let Some(guess) = candidates.get(0) {
        let score = guess.score(secret);
        println!(
            "{:3} left: {guess} gets {} hit {} blow",
            candidates.len(),
            score.hit(),
            score.blow()
        );
        if score == rules.win() {
            break;
        }
        candidates = candidates.narrow(guess, score);
    }
    Ok(())
}
