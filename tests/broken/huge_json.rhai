fn go_wrong() {
    let text = "x";
    text.pad(1000000, "x");
    let copies = [];
    copies.pad(10000, text);
    #{copies: copies}.to_json();
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
