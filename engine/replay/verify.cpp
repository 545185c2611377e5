#include "engine/replay/verify.hpp"

#include "engine/formats/json.hpp"
#include "engine/replay/codec.hpp"
#include "engine/replay/record.hpp"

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

// With each fighter's stats under their keys, since a later version may have more of them.
Value with_named_stats(Value fighter, const Header& header) {
    Value named = Value::Table{};
    for (std::size_t i = 0; i < header.stats.size(); ++i)
        named.set(header.stats[i].key, fighter["stats"].items()[i]);
    return std::move(fighter.set("stats", std::move(named)));
}

Value facts_of(const Timeline& timeline, EventIndex at) {
    Value facts = encode(timeline[at], at);
    if (timeline[at].is<event::Arrival>())
        facts.set("fighter", with_named_stats(facts["fighter"], timeline.header()));
    return facts;
}

// What the scenario determines. Cards and rules are wording, and a branch's name is the user's.
Value facts_of(const Header& header) {
    Value facts = encode(header);
    for (const char* key : {"cards", "rules", "branch", "scenario", "stats"}) facts.erase(key);
    for (Value& fighter : facts.slot("fighters").as_list())
        fighter = with_named_stats(fighter, header);
    for (const StatEntry& stat : header.stats)
        facts.slot("stats").slot(stat.key).set("unit", stat.unit);
    return facts;
}

std::string briefly(const Value& value) {
    if (value.is_null()) return "absent";
    return value.is_list() ? "a list of " + std::to_string(value.items().size()) : to_json(value);
}

// The first key of the saved value that the played one contradicts.
std::optional<std::string> first_difference(const Value& saved, const Value& played,
                                            const std::string& path) {
    const auto inner = [&](std::string_view key) {
        return path.empty() ? std::string{key} : fmt::format("{}.{}", path, key);
    };
    if (saved.is_table() && played.is_table()) {
        std::vector<std::string_view> keys;
        if (!saved["type"].is_null()) keys.emplace_back("type");
        for (const Member& member : saved.members()) keys.emplace_back(member.key);
        keys.insert(keys.end(), zero_if_absent.begin(), zero_if_absent.end());
        for (const std::string_view key : keys)
            if (!std::ranges::contains(wording, key))
                if (auto found = first_difference(saved[key], played[key], inner(key)))
                    return found;
        return std::nullopt;
    }
    for (std::size_t i = 0; i < std::min(saved.items().size(), played.items().size()); ++i)
        if (auto found =
                first_difference(saved.items()[i], played.items()[i], inner(std::to_string(i))))
            return found;
    if (saved.is_list() && played.is_list() ? saved.items().size() == played.items().size()
                                            : saved == played)
        return std::nullopt;
    return fmt::format("{} is {} in the file and {} when played again", path, briefly(saved),
                       briefly(played));
}

} // namespace

Checked<std::optional<Difference>> verify(const Timeline& timeline) {
    const Header& header = timeline.header();
    const auto scenario = resolve(header.scenario, Shipped::unused);
    if (!scenario) return std::unexpected{scenario.error()};
    const Timeline again = record(*scenario, header.seed, header.forces);

    for (EventIndex i = 0; i < std::min(timeline.size(), again.size()); ++i)
        if (stop_point(); timeline[i] != again[i])
            if (auto what = first_difference(facts_of(timeline, i), facts_of(again, i), ""))
                return Difference{i, std::move(*what)};
    if (timeline.size() != again.size())
        return Difference{std::min(timeline.size(), again.size()),
                          fmt::format("the file has {} events, and the fight played again has {}",
                                      timeline.size(), again.size())};
    return first_difference(facts_of(header), facts_of(again.header()), "")
        .transform([](std::string&& what) { return Difference{std::nullopt, std::move(what)}; });
}

Problem flaw_of(const Replay& replay) {
    if (replay.integrity != Integrity::altered) return replay.flaw;
    const auto difference = verify(replay.timeline).value_or(std::nullopt);
    if (!difference) return replay.flaw;
    return {{replay.flaw.where.source, difference->line()},
            "the file was altered, as its digest shows, and this is the first line that differs: " +
                difference->what};
}

Checked<Scenario> verified_scenario(const Replay& replay) {
    if (replay.integrity != Integrity::whole) return std::unexpected{Problems{flaw_of(replay)}};
    const auto difference = verify(replay.timeline);
    Origin where{replay.flaw.where.source, 1};
    if (!difference)
        return refuse(where, "today's rules cannot set up its scenario: " +
                                 difference.error().front().what);
    if (!*difference) return resolve(replay.timeline.header().scenario, Shipped::unused);
    where.line = (*difference)->line();
    return refuse(where, "the replay does not verify, so it cannot be analysed or branched: " +
                             (*difference)->what);
}

} // namespace rollscope
