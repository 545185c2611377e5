// A sheet of whole-number stats, for the games whose stats are such.
#pragma once

#include "engine/schema/field.hpp"
#include "engine/timeline/header.hpp"

#include <span>

namespace rollscope {

struct StatInfo {
    std::string_view key;
    std::string_view label;
    int most = 0; // either side of zero
    int step = 1; // as in Field
};

template <class Stat, std::size_t Count>
struct SheetOf {
    std::array<int, Count> values{};

    // From a checked record of `stat_fields`. What is left out is 0.
    static SheetOf read(const Value& record, const std::array<StatInfo, Count>& infos) {
        SheetOf sheet;
        for (std::size_t i = 0; i < Count; ++i)
            sheet.values[i] = record[infos[i].key].small_integer();
        return sheet;
    }

    // Adds a piece of gear, and names it on those of the stats that are shown.
    void add(const SheetOf& bonuses, const std::string& origin, std::span<StatValue> shown) {
        for (std::size_t i = 0; i < Count; ++i) {
            values[i] += bonuses.values[i];
            if (bonuses.values[i] != 0 && i < shown.size())
                shown[i].modifiers.emplace_back(origin, bonuses.values[i]);
        }
    }

    int operator[](Stat stat) const { return values[index(stat)]; }
    int& operator[](Stat stat) { return values[index(stat)]; }
    bool operator==(const SheetOf&) const = default;
};

// Each may be left out, and is then 0.
std::vector<Field> stat_fields(std::span<const StatInfo> infos);

std::vector<StatEntry> stat_entries(std::span<const StatInfo> infos);

// "+40 Agility, −10 Intelligence"
std::string bonuses_text(std::span<const int> values, std::span<const StatInfo> infos);

} // namespace rollscope
