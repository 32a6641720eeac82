fn main() {
    // The strategies are embedded, and the macro that does it does not notice a new file.
    println!("cargo::rerun-if-changed=strategies");
}
