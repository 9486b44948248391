fn main() -> std::process::ExitCode {
    madang::run()
}
