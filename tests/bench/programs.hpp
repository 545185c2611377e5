// Timing whole programs, start-up and all.
#pragma once

#include <string>
#include <vector>

namespace rollscope::bench {

struct Cost {
    double seconds = 0;

    bool succeeded = true;
    std::string output; // of all the copies
};

// Runs `copies` of the command at once.
Cost run_program(std::vector<std::string> command, int copies = 1);

} // namespace rollscope::bench
