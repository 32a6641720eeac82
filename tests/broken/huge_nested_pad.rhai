fn go_wrong() {
    let row = [];
    row.pad(10000, 0);
    let rows = [];
    rows.pad(10000, row);
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
