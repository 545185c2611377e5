// Signals that would end the program at once, turned into things that it can answer.
#pragma once

#include <stop_token>
#include <thread>

namespace rollscope {

// From now on the first Ctrl+C only sets `interrupted`; a second one ends the program.
void catch_interrupt();

// From now on Ctrl+C and the system's request to end, as from `kill`, only set `interrupted`.
void catch_requests_to_end();

bool interrupted();

// Catches Ctrl+C, and passes it on to `source` for as long as the returned thread lives.
std::jthread stop_on_interrupt(std::stop_source source);

// From now on a file that reaches the user's limit on size fails to be written, as on a full disk.
void survive_file_size_limit();

// From now on a write to a program that has ended fails.
void survive_closed_pipes();

} // namespace rollscope
