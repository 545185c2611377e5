// Messages on standard error. SPDLOG_LEVEL=debug shows the quiet ones too.
#pragma once

#include <string_view>

namespace rollscope::log {

void debug(std::string_view message);
void info(std::string_view message);
void warn(std::string_view message);
void error(std::string_view message);

} // namespace rollscope::log
