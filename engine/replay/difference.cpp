#include "engine/replay/difference.hpp"

#include "engine/base/stopping.hpp"
#include "engine/formats/json.hpp"
#include "engine/replay/codec.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope {
namespace {

// These say in other words, or by a position, what other keys say.
constexpr auto wording = names("label", "reason", "text", "summary", "about", "choice", "remark",
                               "detail", "origin", "role", "look", "stat");
// Every replay leaves these out when they are zero or false. Any other key that a saved replay
// lacks may be one that a later version added.
constexpr auto zero_if_absent =
    names("absorbed", "critical", "blocked", "evaded", "turns", "shield", "forced", "map");
// These tell a reader least, so they are named only when nothing else differs.
constexpr auto named_last = names("draw", "time", "cause");

// With each fighter's stats under their keys, since a later version may have more of them.
Value with_named_stats(Value fighter, const Header& header) {
    Value named = Value::Table{};
    for (std::size_t i = 0; i < header.stats.size(); ++i)
        named.set(header.stats[i].key, fighter["stats"].items()[i]);
    return std::move(fighter.set("stats", std::move(named)));
}

Value facts_of(const Timeline& timeline, EventIndex at, Draws draws) {
    Value facts = encode(timeline[at], at);
    if (timeline[at].is<event::Arrival>())
        facts.set("fighter", with_named_stats(facts["fighter"], timeline.header()));
    if (draws == Draws::ignored) facts.erase("draw");
    return facts;
}

// Cards and rules are wording, and a branch's name and the notes are the user's.
Value facts_of(const Header& header) {
    Value facts = encode(header);
    for (const char* key : {"cards", "rules", "branch", "notes", "scenario", "stats"})
        facts.erase(key);
    for (Value& fighter : facts.slot("fighters").as_list())
        fighter = with_named_stats(fighter, header);
    for (const StatEntry& stat : header.stats)
        facts.slot("stats").slot(stat.key).set("unit", stat.unit);
    return facts;
}

std::vector<std::string_view> keys_to_compare(const Value& older) {
    std::vector<std::string_view> keys;
    if (!older["type"].is_null()) keys.emplace_back("type");
    for (const Member& member : older.members())
        if (!std::ranges::contains(wording, member.key)) keys.emplace_back(member.key);
    keys.insert(keys.end(), zero_if_absent.begin(), zero_if_absent.end());
    std::ranges::stable_partition(
        keys, [](std::string_view key) { return !std::ranges::contains(named_last, key); });
    return keys;
}

// The first key of the older value that the newer one contradicts.
std::optional<FieldDifference> contradiction(const Value& older, const Value& newer,
                                             const std::string& path = "") {
    const auto inner = [&](std::string_view key) {
        return path.empty() ? std::string{key} : fmt::format("{}.{}", path, key);
    };
    if (older.is_table() && newer.is_table()) {
        for (const std::string_view key : keys_to_compare(older))
            if (auto found = contradiction(older[key], newer[key], inner(key))) return found;
        return std::nullopt;
    }
    for (std::size_t i = 0; i < std::min(older.items().size(), newer.items().size()); ++i)
        if (auto found =
                contradiction(older.items()[i], newer.items()[i], inner(std::to_string(i))))
            return found;
    if (older.is_list() && newer.is_list() ? older.items().size() == newer.items().size()
                                           : older == newer)
        return std::nullopt;
    return FieldDifference{path, older, newer};
}

std::optional<FieldDifference> field_difference(const Value& first, const Value& second,
                                                Older which) {
    auto found = contradiction(first, second);
    if (found && which == Older::either && !contradiction(second, first)) return std::nullopt;
    return found;
}

} // namespace

std::optional<EventDifference> first_difference(const Timeline& one, const Timeline& other,
                                                Older older, Draws draws) {
    const EventIndex shared = std::min(one.size(), other.size());
    for (EventIndex i = 0; i < shared; ++i)
        if (stop_point(); one[i] != other[i])
            if (auto field =
                    field_difference(facts_of(one, i, draws), facts_of(other, i, draws), older))
                return EventDifference{i, std::move(field)};
    if (one.size() != other.size()) return EventDifference{shared};
    return std::nullopt;
}

std::optional<FieldDifference> header_difference(const Header& older, const Header& newer) {
    return contradiction(facts_of(older), facts_of(newer));
}

std::optional<FieldDifference> lineup_difference(const Header& one, const Header& other) {
    const auto lineup_of = [](const Header& header) -> Value {
        const Value facts = facts_of(header);
        return Value::Table{
            {"game", facts["game"]}, {"fighters", facts["fighters"]}, {"map", facts["map"]}};
    };
    return field_difference(lineup_of(one), lineup_of(other), Older::either);
}

std::string briefly(const Value& value) {
    if (value.is_null()) return "absent";
    return value.is_list() ? "a list of " + std::to_string(value.items().size()) : to_json(value);
}

} // namespace rollscope
