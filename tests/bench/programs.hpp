// Timing whole programs, start-up and all.
#pragma once

#include <string>
#include <vector>

namespace rollscope::bench {

struct Cost {
    double seconds = 0;
    double peak_megabytes = 0;
    bool succeeded = true;
};

// Runs `copies` of the command at once, with their output dropped.
Cost run_program(std::vector<std::string> command, int copies = 1);

} // namespace rollscope::bench
