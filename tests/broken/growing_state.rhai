fn grow() { for key in 0..1000000000 { this[`${key}`] = blob(200); } }

fn guess(game) { this.grow() }
fn play(game) { this.grow() }
