fn main() {
    // Cargo sees a change to a file that is built in, but not a new file.
    println!("cargo::rerun-if-changed=../../data");
}
