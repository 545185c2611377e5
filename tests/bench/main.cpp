// The benchmark. Its one argument, if any, is the baseline program; the rest go to Google
// Benchmark.
#include "tests/bench/figures.hpp"

#include <fmt/format.h>

int main(int argc, char** argv) {
    using namespace rollscope::bench;
    benchmark::Initialize(&argc, argv);
    add_batches(argc > 1 ? argv[1] : nullptr);
    add_analysis();
    add_limits();
    add_scaling();
    add_window();
    benchmark::RunSpecifiedBenchmarks();
    fmt::print("\n{:<62}{:>14}   {}\n", "Quickest repetitions", "Measured", "Target");
    print_batches();
    print_analysis();
    print_limits();
    print_scaling();
    print_window();
}
