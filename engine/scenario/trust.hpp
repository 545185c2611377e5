// How far to trust a result: what every report says beside its figures.
#pragma once

#include "engine/scenario/scenario.hpp"

namespace rollscope {

// A rule or an entry of the content whose basis is `assumed`.
struct Assumption {
    std::string kind; // "rules", or the entry's collection
    std::string key;
    std::string name;
    std::string note;
    bool operator==(const Assumption&) const = default;
};

struct Trust {
    Warnings warnings;
    std::vector<Assumption> assumptions;

    void add(const Trust& other); // each once
    bool operator==(const Trust&) const = default;
};

Trust trust_in(const Scenario& scenario);
// `content` has tables of entries by collection.
std::vector<Assumption> assumed_in(const Value& content);

// The keys `warnings` and `assumptions`.
Value report_of(const Trust& trust);
Trust trust_from(const Value& report);

} // namespace rollscope
