#include "engine/base/log.hpp"

#include "engine/base/text.hpp"

#include <spdlog/cfg/env.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

namespace rollscope::log {
namespace {

void write(spdlog::level::level_enum level, std::string_view message) {
    static const auto logger = [] {
        auto made = spdlog::stderr_color_mt("rollscope");
        made->set_pattern("%^%l%$: %v");
        spdlog::cfg::load_env_levels();
        return made;
    }();
    logger->log(level, "{}", printable(message));
}

} // namespace

void debug(std::string_view message) { write(spdlog::level::debug, message); }
void info(std::string_view message) { write(spdlog::level::info, message); }
void warn(std::string_view message) { write(spdlog::level::warn, message); }
void error(std::string_view message) { write(spdlog::level::err, message); }

} // namespace rollscope::log
