fn main() -> std::process::ExitCode {
    mazeward::run()
}
