use strategy_sandbox::__binary;

#[global_allocator]
static ALLOCATOR: __binary::Allocator = __binary::Allocator;

fn main() -> std::process::ExitCode {
    __binary::main()
}
