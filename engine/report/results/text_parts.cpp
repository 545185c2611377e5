#include "engine/report/results/text_parts.hpp"

#include "engine/base/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope {

std::string remark_text(const std::optional<std::string>& remark) {
    return remark ? '\n' + printable(*remark) + '\n' : "";
}

std::string bar_of(double length) {
    std::string bar;
    for (auto n = std::lround(length); n > 0; --n) bar += "█";
    return bar;
}

std::string edits_text(std::span<const Edit> edits) {
    std::string text;
    constexpr std::size_t most_on_a_line = 60;
    for (const auto& [label, before, after] : edits) {
        const bool wide = columns(before) + columns(after) > most_on_a_line;
        text += fmt::format("  {}:{}{}{}→ {}\n", printable(label), wide ? "\n      " : " ",
                            printable(before), wide ? "\n    " : " ", printable(after));
    }
    return text;
}

std::string assumptions_text(const Trust& trust) {
    std::string text = trust.assumptions.empty() ? "" : "\nAssumed\n";
    for (const Assumption& one : trust.assumptions)
        text += printable(fmt::format("  {}: {}", one.name, one.note)) + '\n';
    return text;
}

std::string standalone_text(std::string_view title, std::string_view body, const Trust& trust) {
    const std::string heading = printable(title);
    std::string text = body.substr(0, body.find('\n')).contains(heading) ? "" : heading + '\n';
    text += body;
    if (!trust.warnings.empty()) text += "\nWarnings\n";
    for (const Warning& warning : trust.warnings) text += "  " + printable(warning.text) + '\n';
    return text + assumptions_text(trust);
}

} // namespace rollscope
