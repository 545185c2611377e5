// A batch in parts, for several machines, and the parts joined again.
#pragma once

#include "engine/analysis/odds/odds_report.hpp"

namespace rollscope {

struct Shard {
    static constexpr std::int64_t most = 1'000'000;

    std::int64_t number = 1; // from 1
    std::int64_t of = 1;

    // "2/8". The origin is where it was typed.
    static Checked<Shard> parse(const Value& text);

    Sampling part_of(Sampling whole) const; // an unbroken run of its seeds
};

// The report of the shard's own fights, with all that `merge_shards` needs.
Value shard_report(const Odds& odds, const OddsRequest& whole, Shard shard);

struct Merged {
    Legend legend;
    Odds odds;
};

// Each report's origin names it in a refusal. They must be every shard of one batch, once each.
// They are compared with one another and never with today's rules.
Checked<Merged> merge_shards(std::span<const Value> reports);

} // namespace rollscope
