#include "engine/replay/log_warnings.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/assets.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace rollscope {
namespace {

constexpr std::size_t most_unknown_looks = 10;

std::vector<std::string> shipped_look_keys() {
    std::vector<std::string> keys;
    for (const auto& file : files_in(data_dir() / "assets" / "looks", ".toml"))
        if (const auto read = read_asset(file))
            for (const Member& look : (*read)["looks"].members()) keys.push_back(look.key);
    return keys;
}

} // namespace

Problems warnings_about(const Replay& replay) {
    const Timeline& log = replay.timeline;
    if (!log.header().is_from_another_engine()) return {};
    static const std::vector<std::string> known = shipped_look_keys();
    Problems warnings = replay.guesses;
    std::set<std::string_view> seen;
    const auto check_look = [&](const std::string& look, std::uint32_t line) {
        if (look.empty() || known.empty() ||
            warnings.size() == replay.guesses.size() + most_unknown_looks ||
            !seen.insert(look).second || std::ranges::contains(known, look) ||
            std::ranges::contains(known, folded(look)))
            return;
        warnings.push_back({{replay.flaw.where.source, line},
                            fmt::format("the look {} is not known, and is drawn as plain; {}",
                                        in_quotes(look), suggestion(look, known))});
    };
    for (const Fighter& fighter : log.header().fighters)
        check_look(fighter.look, replay.header_line);
    for (EventIndex i = 0; i < log.size(); ++i)
        if (const auto* arrival = log[i].as<event::Arrival>())
            check_look(arrival->fighter.look, replay.lines[i]);
    std::ranges::stable_sort(warnings, {}, [](const Problem& one) { return one.where.line; });
    return warnings;
}

} // namespace rollscope
