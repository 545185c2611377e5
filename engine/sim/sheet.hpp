// A sheet of whole-number stats, for the games whose stats are such.
#pragma once

#include "engine/schema/binding.hpp"
#include "engine/timeline/header.hpp"

#include <span>

namespace rollscope {

struct StatInfo {
    std::string_view key;
    std::string_view label;
    int most = 0; // either side of zero
    int step = 1; // as in Field
    bool percent_points = false;
};

// It may be left out, and is then 0.
Field stat_field(const StatInfo& info);

// `Infos` is an inline array with a StatInfo for each Stat.
template <class Stat, const auto& Infos>
struct SheetOf {
    std::array<int, Infos.size()> values{};

    static const Fields<SheetOf>& fields() {
        static const auto bound = [] {
            Fields<SheetOf> all;
            for (std::size_t i = 0; i < Infos.size(); ++i)
                all.add({stat_field(Infos[i]), [i](SheetOf& sheet, const Value& checked) {
                             sheet.values[i] = checked.small_integer();
                         }});
            return all;
        }();
        return bound;
    }

    // Adds a piece of gear, and names it on those of the stats that are shown.
    void add(const SheetOf& bonuses, const std::string& origin, std::span<StatValue> shown) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            values[i] += bonuses.values[i];
            if (bonuses.values[i] != 0 && i < shown.size())
                shown[i].modifiers.emplace_back(origin, bonuses.values[i]);
        }
    }

    int operator[](Stat stat) const { return values[index(stat)]; }
    int& operator[](Stat stat) { return values[index(stat)]; }
    bool operator==(const SheetOf&) const = default;
};

std::vector<StatEntry> stat_entries(std::span<const StatInfo> infos);

// "+40 Agility, −10 Intelligence"
std::string bonuses_text(std::span<const int> values, std::span<const StatInfo> infos);

} // namespace rollscope
