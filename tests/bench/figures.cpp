#include "tests/bench/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace rollscope::bench {
namespace {

std::map<std::string, std::vector<double>> samples;

} // namespace

void keep(benchmark::State& state, const std::string& figure, double value) {
    samples[state.name().substr(0, state.name().find('/')) + " " + figure].push_back(value);
    state.counters[figure] = value;
}

// A shared machine runs at one of two speeds for seconds at a time, so two medians may be of
// different speeds. Each figure is that of its quickest repetition instead.
std::optional<double> best(const std::string& figure) {
    const std::vector<double>& values = samples[figure];
    if (values.empty()) return std::nullopt;
    return figure.ends_with("/s") ? std::ranges::max(values) : std::ranges::min(values);
}

std::optional<double> ratio(const std::string& top, const std::string& bottom) {
    const auto a = best(top);
    const auto b = best(bottom);
    return a && b ? std::optional{*a / *b} : std::nullopt;
}

void add(const std::string& name, int repetitions, std::function<void(benchmark::State&)> measure) {
    benchmark::RegisterBenchmark(name,
                                 [measure = std::move(measure)](benchmark::State& state) {
                                     for ([[maybe_unused]] const auto iteration : state)
                                         measure(state);
                                 })
        ->Iterations(1)
        ->Repetitions(repetitions)
        ->DisplayAggregatesOnly()
        ->Unit(benchmark::kMillisecond);
}

double seconds_for(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count();
}

std::string fault_file(const std::string& name) {
    return ROLLSCOPE_SOURCE_DIR "/tests/faults/" + name + ".toml";
}

void print_line(std::string_view what, std::optional<double> value, std::string_view target) {
    fmt::print("{:<62}{:>14}   {}\n", what, value ? fmt::format("{:.3f}", *value) : "not measured",
               target);
}

} // namespace rollscope::bench
