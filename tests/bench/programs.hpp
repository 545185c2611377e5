// Timing whole programs, start-up and all.
#pragma once

#include <string>
#include <vector>

namespace rollscope::bench {

struct Cost {
    double seconds = 0;
    double megabytes = 0; // the peak of the last process to end
    bool succeeded = true;
    std::string output; // of all the copies
};

// Runs `copies` of the command at once.
Cost run_program(std::vector<std::string> command, int copies = 1);

// For a true peak of memory. The command's output is dropped.
Cost run_apart(std::vector<std::string> command);

} // namespace rollscope::bench
