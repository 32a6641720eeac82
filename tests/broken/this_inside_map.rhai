fn init(game) { this.offset = 1; }

fn guess(game) { [0, 1, 2, 3].map(|digit| digit + this.offset) }
fn play(game) { [0].map(|hand| hand + this.offset)[0] }
