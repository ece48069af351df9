fn main() {
    // Cargo sees a change to a file that is built in, but not a new file.
    if std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=../data");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
