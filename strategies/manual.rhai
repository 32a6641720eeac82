//! You, at the keyboard.

fn guess(game) { game.ask(`[${game.turn + 1}] : your guess = `) }
fn secret(game) { game.ask("Your secret (not shown): ") }
fn play(game) { game.ask("Your hand, one key (g rock, c scissors, p paper, q quit): ") }
