// The benchmark's measurements, and the table that sums them up.
#pragma once

#include <benchmark/benchmark.h>

#include <chrono>
#include <functional>
#include <optional>
#include <string>

namespace rollscope::bench {

// Under the name of the benchmark and of the figure: "duel fights/s".
void keep(benchmark::State& state, const std::string& figure, double value);
std::optional<double> best(const std::string& figure);
std::optional<double> ratio(const std::string& top, const std::string& bottom);

// `measure` runs once in each repetition, and keeps its own figures.
void add(const std::string& name, int repetitions, std::function<void(benchmark::State&)> measure);

double seconds_for(const std::function<void()>& work);

void print_line(std::string_view what, std::optional<double> value, std::string_view target);

// The path of an input under tests/faults.
std::string fault_file(const std::string& name);

// Each part has one of each.
void add_batches(const char* baseline);
void add_analysis();
void add_limits();
void add_scaling();
void add_window();
void print_batches();
void print_analysis();
void print_limits();
void print_scaling();
void print_window();

} // namespace rollscope::bench
