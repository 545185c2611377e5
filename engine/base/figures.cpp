#include "engine/base/figures.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope {
namespace {

std::string with_commas(std::string digits) {
    const std::size_t first = digits.starts_with('-') ? 1 : 0;
    for (std::size_t at = std::min(digits.find('.'), digits.size()); at > first + 3;)
        digits.insert(at -= 3, ",");
    return digits;
}

} // namespace

std::string grouped(std::int64_t number) { return with_commas(fmt::to_string(number)); }

std::string decimal(double number, int max_decimals) {
    std::string digits = fmt::format("{:.{}f}", number, max_decimals);
    if (digits.contains('.')) {
        digits.erase(digits.find_last_not_of('0') + 1);
        if (digits.ends_with('.')) digits.pop_back();
    }
    return digits == "-0" ? "0" : with_commas(std::move(digits));
}

std::string percent(double fraction, int max_decimals) {
    return decimal(fraction * 100, max_decimals) + "%";
}

std::string fixed_percent(double fraction, int decimals) {
    return fmt::format("{:.{}f}%", fraction * 100, decimals);
}

std::string with_sign(std::int64_t number) {
    return (number < 0 ? "−" : "+") + grouped(std::abs(number));
}

std::string span_text(std::int64_t least, std::int64_t most) {
    return least == most ? grouped(least) : grouped(least) + "–" + grouped(most);
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

} // namespace rollscope
