#include "engine/analysis/unfinished.hpp"

#include "engine/analysis/statistics.hpp"
#include "engine/base/figures.hpp"

#include <fmt/format.h>

namespace rollscope {

void Unfinished::add(Seed played, Outcome outcome) {
    const bool one = outcome == Outcome::unfinished;
    merge({one ? 1 : 0, 1, one && played <= limit::seed ? std::optional{played} : std::nullopt});
}

void Unfinished::merge(const Unfinished& other) {
    count += other.count;
    fights += other.fights;
    if (other.seed) seed = std::min(*other.seed, seed.value_or(limit::seed));
}

Trust with_unfinished(Trust trust, const Unfinished& unfinished) {
    if (unfinished.count > 0)
        trust.warnings.emplace_back(
            std::string{unfinished_warning},
            fmt::format("{} of {} met a limit of the engine, and {} neither a win nor a draw{}",
                        grouped(unfinished.count), counted(unfinished.fights, "fight"),
                        unfinished.count == 1 ? "counts as" : "count as",
                        unfinished.seed ? fmt::format("; seed {} shows why", *unfinished.seed)
                                        : ""));
    return trust;
}

Value with_trust(Value report, const Trust& trust, const Unfinished& unfinished) {
    const Share share = share_of(unfinished.count, unfinished.fights);
    report.slot("outcomes")
        .set(name_of(Outcome::unfinished),
             Value::Table{{"count", unfinished.count},
                          {"share", share.value},
                          {"low", share.low},
                          {"high", share.high},
                          {"seed", unfinished.seed ? *unfinished.seed : Value{}}});
    report.overlay(report_of(with_unfinished(trust, unfinished)));
    return report;
}

} // namespace rollscope
