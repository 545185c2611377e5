// A batch in parts, for several machines, and the parts joined again.
#pragma once

#include "engine/analysis/odds/odds_report.hpp"

#include <map>

namespace rollscope {

struct Shard {
    static constexpr std::int64_t most = 1'000'000;
    static constexpr std::size_t most_bytes = limit::replay_line_bytes; // of one, as JSON

    std::int64_t number = 1; // from 1
    std::int64_t of = 1;

    // "2/8". The origin is where it was typed.
    static Checked<Shard> parse(const Value& text);

    Sampling part_of(Sampling whole) const; // an unbroken run of its seeds
};

// The report of the shard's own fights, with all that `ShardMerger` needs. It plays a few fights of
// its own, and if it is stopped the shard will not merge.
Value shard_report(const Odds& odds, const OddsRequest& whole, Shard shard,
                   const std::stop_token& stop = {});

struct Merged {
    Legend legend;
    Odds odds;
};

// Adds up every shard of one batch, once each and in any order, and keeps only the first. They are
// compared with one another and never with today's rules.
class ShardMerger {
public:
    Checked<void> add(const Value& report); // its origin names it in a refusal
    Checked<Merged> finish() &&;

private:
    Checked<void> add_totals(const Value& report);

    Value first_;
    std::map<std::int64_t, Origin> seen_; // by number
    Merged merged_{{}, Odds{limit::seed}};
};

} // namespace rollscope
