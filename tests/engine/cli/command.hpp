// Running the command line and expecting an exit status.
#pragma once

#include "engine/formats/json.hpp"
#include "tests/engine/scenario/small_duel.hpp"
#include "tests/support/process.hpp"

namespace rollscope::test {

inline std::string output_of(const Words& arguments, int status = 0) {
    const Finished finished = run_rollscope(arguments);
    CHECK_MESSAGE(finished.status == status, finished.err);
    return finished.out;
}

inline Value json_of(Words arguments, int status = 0) {
    arguments.emplace_back("--json");
    const auto report = parse_json(output_of(arguments, status));
    REQUIRE(report.has_value());
    return *report;
}

// `rollscope` in the script is the program.
inline Finished in_shell(const std::string& script) {
    return Process{{"sh", "-c", "PATH=${0%/*}:$PATH; " + script, built("rollscope")}}.wait();
}

// The sanitizers reserve far more address space than any cap on memory allows.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool memory_can_be_capped = false;
#else
constexpr bool memory_can_be_capped = true;
#endif

// Bad input has status 2, a message on standard error and nothing on standard output.
inline std::string complaint_of(const Words& arguments) {
    const Finished finished = run_rollscope(arguments);
    CHECK(finished.status == 2);
    CHECK(finished.out == "");
    return finished.err;
}

} // namespace rollscope::test
