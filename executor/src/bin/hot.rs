//! The same program under another name, so that a hot-reloading build leaves `quarrel` as it was.

fn main() -> std::process::ExitCode {
    executor::main()
}
