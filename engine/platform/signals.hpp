// Signals that would end the program at once, turned into things that it can answer.
#pragma once

#include <stop_token>

namespace rollscope {

// From now on Ctrl+C, `kill` and a closed terminal still end the program, but wait for any
// `EndingDelay`.
void watch_requests_to_end();

// From now on Ctrl+C only stops `interruption`. One that comes over a second after the first ends
// the program. Sooner it is taken for the same, since `timeout` and the like send two.
void catch_interrupt();

// The same for every request to end.
void catch_requests_to_end();

std::stop_token interruption();
bool interrupted();

// While one lives no signal that is watched ends the program, so that its owner can clean up. The
// program ends with the last of them.
class EndingDelay {
public:
    EndingDelay();
    EndingDelay(const EndingDelay&) = delete;
    EndingDelay& operator=(const EndingDelay&) = delete;
    ~EndingDelay();

    static bool is_awaited(); // a signal has come
};

// From now on a file that reaches the user's limit on size fails to be written, as on a full disk.
void survive_file_size_limit();

// From now on a write to a program that has ended fails.
void survive_closed_pipes();

} // namespace rollscope
