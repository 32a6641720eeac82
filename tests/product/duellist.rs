//! The shipped duellist is strong, and no secret is safer against it than another.

use crate::support::Desk;

#[test]
fn the_duellist_beats_the_readable_script_with_all_items() {
    let game = "--game duel --rules numer0n --items all --matches 300 --seed 1";
    assert_eq!(
        Desk::new().json(&format!("compare duellist tactician {game}"))["verdict"],
        "better"
    );
}

#[test]
fn the_duellist_finds_the_first_code_no_sooner_than_the_last() {
    let desk = Desk::new();
    let gap = |strategy: &str| {
        let [first, last] = ["123", "654"].map(|secret| {
            let rules = "--digits 3 --symbols 1-6 --seed 1";
            desk.json(&format!("repeat 300 --strategy {strategy} --answer {secret} {rules}"))["mean"]
                .as_f64()
                .unwrap()
        });
        (first - last).abs()
    };
    // Three standard errors of the difference are about 0.2 guesses.
    assert!(gap("duellist") < 0.2);
    assert!(gap("optimal") > 1.0);
}
