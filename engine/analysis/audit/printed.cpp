#include "engine/analysis/audit/printed.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace rollscope {

double last_place_of(double number) {
    double scale = 1;
    for (int decimals = 0; decimals <= 12; ++decimals, scale *= 10)
        if (std::round(number * scale) / scale == number) return 1 / scale;
    return 0;
}

// The convergents of a continued fraction are the simplest fractions that come near it.
double faces_behind(double draw) {
    const double slack = std::clamp(last_place_of(draw) / 2, 1e-15, 0.005);
    double faces = 1;
    double fewer = 0;
    for (double rest = draw - std::floor(draw); faces < countless_faces;) {
        if (rest <= 0 || std::abs(std::round(draw * faces) / faces - draw) <= slack) return faces;
        const double term = std::floor(1 / rest);
        rest = 1 / rest - term;
        fewer = std::exchange(faces, term * faces + fewer);
    }
    return countless_faces;
}

std::string as_logged(double number) { return fmt::format("{:.12g}", number + 0.0); }

} // namespace rollscope
