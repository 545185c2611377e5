// An analysis that runs where no memory is shared: the request goes as text, and replies come back.
#pragma once

#include "engine/analysis/analysis_codec.hpp"

namespace rollscope {

std::string write_request(const Analyses::Request& request);

// An answer so far, which costs nothing until it is asked for.
using WriteReply = std::function<std::string()>;

// Does the analysis, and gives the last reply.
std::string serve_request(std::string_view request, const Workers& workers,
                          const std::function<void(const WriteReply&)>& so_far);

std::string write_refusal(const Problems& problems);
Checked<Analyses::Answer> read_reply(std::string_view reply);

} // namespace rollscope
