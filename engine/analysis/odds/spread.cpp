#include "engine/analysis/odds/spread.hpp"

#include "engine/analysis/statistics.hpp"

#include <cmath>

namespace rollscope {
namespace {

// No batch that could be played comes near it, and two of it can be added.
constexpr Total most_squares = Total{1} << 125;

// Rounded down, also below zero.
std::int64_t cell_of(std::int64_t ticks, std::int64_t width) {
    return ticks / width - (ticks % width < 0 ? 1 : 0);
}

std::int64_t cells_needed(const Spread& spread, std::int64_t width) {
    return cell_of(spread.greatest.ticks, width) - cell_of(spread.least.ticks, width) + 1;
}

std::int64_t cell_width_for(const Spread& spread) {
    std::int64_t width = 1;
    while (cells_needed(spread, width) > Spread::most_cells) width *= 10;
    return width;
}

// Adds the cells of `from` to wider ones, or to ones as wide, that begin with that of `least`.
void pour(const Spread& from, std::int64_t least, std::int64_t width, std::vector<Bin>& into) {
    std::int64_t cell = cell_of(from.least.ticks, from.width);
    for (const Bin& bin : from.cells)
        into[cell_of(cell++ * from.width, width) - cell_of(least, width)].merge(bin);
}

// How far the true mean may be from the one seen, towards a bound that is `room` away. The spread
// allowed for is the one that fights at the bound would bring if they moved the mean that far, so
// the interval is not empty when the fights seen are all alike. For 0 and 1 it is Wilson's.
double reach_towards(double room, double variance, double fights) {
    if (room <= 0) return 0;
    const double k = z_of_95 * z_of_95 / fights;
    const double lean = k * (room - variance / room);
    return (lean + std::sqrt(lean * lean + 4 * (1 + k) * k * variance)) / (2 * (1 + k));
}

// In ticks, what a fight that has not been seen is taken to lie between.
std::pair<double, double> likely_bounds(const Spread& spread, const Measure& measure) {
    constexpr std::int64_t enough_to_show_a_range = 30;
    const auto least = static_cast<double>(spread.least.ticks);
    const auto greatest = static_cast<double>(spread.greatest.ticks);
    const double floor = measure.is_signed ? -measure.scale() : 0;
    const double ceiling = measure.is_share ? measure.scale() : std::max(1.0, 2 * greatest);
    if (spread.fights < enough_to_show_a_range || least == greatest) return {floor, ceiling};
    const double beyond = std::max(1.0, (greatest - least) / 4);
    return {std::max(floor, least - beyond), std::min(ceiling, greatest + beyond)};
}

} // namespace

void Spread::add(Seed seed, std::int64_t ticks) {
    const Total square = Total{ticks} * ticks;
    if (fights == 0 || ticks < least.ticks || ticks > greatest.ticks)
        return merge({1, ticks, square, {ticks, seed}, {ticks, seed}, 1, {Bin{1, seed}}});
    ++fights;
    sum += ticks;
    squares = std::min(most_squares, squares + square);
    for (Extreme* end : {&least, &greatest})
        if (ticks == end->ticks) end->seed = std::min(end->seed, seed);
    cells[cell_of(ticks, width) - cell_of(least.ticks, width)].merge({1, seed});
}

void Spread::merge(const Spread& other) {
    if (other.fights == 0) return;
    if (fights == 0) {
        *this = other;
        return;
    }
    const auto lower = [](const Extreme& one) { return std::pair{one.ticks, one.seed}; };
    const auto higher = [](const Extreme& one) { return std::pair{-one.ticks, one.seed}; };
    Spread both{fights + other.fights, sum + other.sum,
                std::min(most_squares, squares + other.squares),
                std::ranges::min(least, other.least, {}, lower),
                std::ranges::min(greatest, other.greatest, {}, higher)};
    both.width = cell_width_for(both);
    both.cells.resize(static_cast<std::size_t>(cells_needed(both, both.width)));
    pour(*this, both.least.ticks, both.width, both.cells);
    pour(other, both.least.ticks, both.width, both.cells);
    *this = std::move(both);
}

bool Spread::is_sound() const {
    if (fights == 0) return *this == Spread{};
    if (least.ticks < -most_ticks || least.ticks > greatest.ticks || greatest.ticks > most_ticks)
        return false;
    Total counted = 0;
    for (const Bin& cell : cells) counted += cell.count;
    return counted == fights && width == cell_width_for(*this) &&
           std::ssize(cells) == cells_needed(*this, width) && sum >= counted * least.ticks &&
           sum <= counted * greatest.ticks && squares <= most_squares &&
           static_cast<double>(squares) * static_cast<double>(fights) >=
               0.999 * static_cast<double>(sum) * static_cast<double>(sum);
}

MeanOfMeasure mean_of(const Spread& spread, const Measure& measure) {
    const auto fights = static_cast<double>(spread.fights);
    // About a whole number near the mean, so that large values lose nothing to rounding.
    const Total centre = spread.sum / spread.fights;
    const double offset = static_cast<double>(spread.sum % spread.fights) / fights;
    const Total explained =
        spread.squares < most_squares ? centre * (spread.sum + spread.sum % spread.fights) : 0;
    const double variance =
        std::max(0.0, static_cast<double>(spread.squares - explained) / fights - offset * offset);
    const double mean = static_cast<double>(spread.sum) / fights;
    const auto [floor, ceiling] = likely_bounds(spread, measure);
    const double low = std::max(floor, mean - reach_towards(mean - floor, variance, fights));
    const double high = std::min(ceiling, mean + reach_towards(ceiling - mean, variance, fights));
    return {mean / measure.scale(), low / measure.scale(), high / measure.scale()};
}

std::string MeasureBar::label(const Measure& measure) const {
    if (from == to) return measure.text_of(from);
    return measure.text_of(from) + (measure.is_share || from < 0 ? " to " : "–") +
           measure.text_of(to);
}

std::vector<MeasureBar> bars_of(const Spread& spread, const Measure& measure) {
    constexpr std::int64_t most_bars = 32;
    constexpr std::int64_t whole = Measure::ticks_in_a_share;
    if (spread.fights == 0) return {};
    const bool in_ranges = measure.is_share && spread.least.ticks != spread.greatest.ticks;
    const std::int64_t narrowest = in_ranges ? whole / 1'000 : 1;
    std::int64_t width = spread.width;
    for (int step = 0; width < narrowest || cells_needed(spread, width) > most_bars; ++step)
        width = step % 3 == 1 ? width / 2 * 5 : width * 2; // 1, 2, 5, 10
    std::vector<Bin> bins(static_cast<std::size_t>(cells_needed(spread, width)));
    pour(spread, spread.least.ticks, width, bins);

    std::vector<MeasureBar> bars;
    bars.reserve(bins.size());
    for (std::int64_t from = cell_of(spread.least.ticks, width) * width; const Bin& bin : bins) {
        // Only a difference of two margins goes past the whole.
        const std::int64_t to = !in_ranges                      ? from + width - 1
                                : spread.greatest.ticks > whole ? from + width
                                                                : std::min(whole, from + width);
        bars.emplace_back(measure.value_of(from), measure.value_of(to), bin);
        from += width;
    }
    return bars;
}

} // namespace rollscope
