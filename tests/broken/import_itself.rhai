import "import_itself" as again;

fn go_wrong() {}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
