#include "engine/base/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace rollscope {
namespace {

std::string with_commas(std::string digits) {
    const std::size_t first = digits.starts_with('-') ? 1 : 0;
    for (std::size_t at = std::min(digits.find('.'), digits.size()); at > first + 3;)
        digits.insert(at -= 3, ",");
    return digits;
}

std::string tidied(std::string digits) {
    if (digits.contains('.')) {
        digits.erase(digits.find_last_not_of('0') + 1);
        if (digits.ends_with('.')) digits.pop_back();
    }
    return digits == "-0" ? "0" : with_commas(std::move(digits));
}

} // namespace

std::string grouped(std::int64_t number) { return with_commas(fmt::to_string(number)); }

std::string decimal(double number, int max_decimals) {
    return tidied(fmt::format("{:.{}f}", number, max_decimals));
}

std::string part_of(double whole, double part, int decimals, Rounding rounding) {
    constexpr double noise = 1e-11; // of arithmetic, such as 0.1 + 0.2
    const auto is_at_end = [&](double number) {
        return std::min(std::abs(number), std::abs(std::abs(number) - whole)) < noise;
    };
    double scale = 1;
    for (int i = 0; i < decimals; ++i) scale *= 10;
    const auto rounded = [&] {
        if (rounding == Rounding::down) return std::floor((part + noise) * scale) / scale;
        if (rounding == Rounding::up) return std::ceil((part - noise) * scale) / scale;
        // A tie may be printed either way, so it counts as the end that it could become.
        const double toward_end = std::abs(part) < whole / 2 ? -noise
                                  : std::abs(part) < whole   ? noise
                                                             : -noise;
        return std::round((std::abs(part) + toward_end) * scale) / scale;
    };
    if (is_at_end(part)) return fmt::format("{:.{}f}", std::round(part) + 0.0, decimals);
    for (; is_at_end(rounded()) && scale * noise < 1; ++decimals) scale *= 10;
    return fmt::format("{:.{}f}", rounding == Rounding::nearest ? part : rounded(), decimals);
}

std::string percent(double fraction, int max_decimals) {
    return tidied(part_of(100, fraction * 100, max_decimals)) + "%";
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
