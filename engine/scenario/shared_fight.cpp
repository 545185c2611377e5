#include "engine/scenario/shared_fight.hpp"

#include "engine/scenario/library/library.hpp"
#include "engine/scenario/saving.hpp"
#include "engine/schema/vocabulary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace rollscope {
namespace {

constexpr std::size_t longest_branch_name = 1'000;

// Reads values of the types that a code has, and remembers the first key that had another.
class SharedKeys {
public:
    // No fight has more events, rolls or milliseconds, and any `size_t` holds it.
    static constexpr std::uint32_t most = std::numeric_limits<std::uint32_t>::max();

    void require(bool sound, std::string_view key) {
        if (!sound && fault_.empty()) fault_ = key;
    }

    template <class Count>
    Count count(const Value& value, std::string_view key, std::uint64_t max = most) {
        const bool sound =
            value.is_whole() && value.integer() >= 0 && std::cmp_less_equal(value.integer(), max);
        require(sound, key);
        return static_cast<Count>(sound ? value.integer() : 0);
    }

    std::span<const Value> list(const Value& table, std::string_view key) {
        require(table[key].is_null() || table[key].is_list(), key);
        return table[key].items();
    }

    const std::string& fault() const { return fault_; }

private:
    std::string fault_;
};

SharedPlayhead playhead_from(const Value& value, SharedKeys& keys) {
    SharedPlayhead playhead{keys.count<EventIndex>(value["at"], "at")};
    if (!value["time"].is_null()) playhead.time = keys.count<Time>(value["time"], "time");
    if (!value["selected"].is_null())
        playhead.selected = keys.count<EventIndex>(value["selected"], "selected");
    return playhead;
}

// The content that the fight uses, less all that ships as it is. An entry is as its author wrote it
// where that is known, which is shorter than with every fallback.
Value content_beyond_shipped(const Scenario& scenario) {
    const Content shipped = shipped_content(*scenario.game).value_or(std::make_shared<Value>());
    Value own;
    for (const auto& [collection, entries] : scenario.resolved["content"].members())
        for (const auto& [key, checked] : entries.members()) {
            const Value& as_shipped = (*shipped)[collection][key];
            if (same_in_any_order(checked, as_shipped)) continue;
            const Value& written = scenario.written["content"][collection][key];
            for (const auto& [name, value] : (written.is_null() ? checked : written).members())
                if (!merges(checked) || !same_in_any_order(value, as_shipped[name]))
                    own.slot(collection).slot(key).set(name, value);
        }
    return own;
}

// A character's note and what it owns are private, and no part of the fight.
Value with_named_presets(Value content, const Scenario& scenario) {
    for (const Value& fighter : scenario.written["fighters"].items()) {
        const Member* preset =
            entry_named((*scenario.content)["presets"], fighter["preset"].text());
        if (!preset) continue;
        Value own = scenario.written["content"]["presets"][preset->key];
        if (own.is_null()) continue;
        own.erase(owns_key);
        if (is_own_key(preset->key)) own.erase("note");
        content.slot("presets").set(preset->key, std::move(own));
    }
    return content;
}

// A replay spells out every option and stat, which would make its code half as long again.
Value without_fallbacks(const Value& value, const Field& field) {
    if (field.type == FieldType::list && value.is_list()) {
        Value::List items;
        for (const Value& item : value.items())
            items.push_back(without_fallbacks(item, field.item()));
        return items;
    }
    if (!value.is_table()) return value;
    const Field* record =
        field.type == FieldType::variant ? field.find(value[field.tag].text()) : &field;
    if (!record) return value;
    Value rest = Value::Table{};
    for (const auto& [key, member] : value.members()) {
        const bool mapped = field.type == FieldType::map;
        const Field* inner = mapped ? &field.fields.front() : record->find(key);
        Value least = inner ? without_fallbacks(member, *inner) : member;
        const bool implied =
            inner && !mapped && !inner->optional &&
            least == (inner->type == FieldType::record ? Value::Table{} : inner->fallback);
        if (!implied) rest.set(key, std::move(least));
    }
    return rest;
}

Value with_content(Value scenario, Value content) {
    scenario.erase("content");
    if (!content.is_null()) scenario.set("content", std::move(content));
    return scenario;
}

} // namespace

Value value_of(const SharedFight& fight) {
    Value value;
    if (!fight.scenario.is_null()) value.set("scenario", fight.scenario);
    if (fight.shipped == Shipped::unused) value.set("alone", true);
    value.set("seed", fight.seed);
    for (const auto& [roll, outcome] : fight.forces)
        value.slot("forced").as_list().emplace_back(
            Value::Table{{"roll", index(roll)}, {"outcome", outcome}});
    if (!fight.branch.empty()) value.set("branch", fight.branch);
    for (const auto& [event, text] : fight.notes)
        value.slot("notes").as_list().emplace_back(Value::Table{{"event", event}, {"text", text}});
    if (const auto& playhead = fight.playhead) {
        value.set("at", playhead->event);
        if (playhead->time) value.set("time", playhead->time->count());
        if (playhead->selected) value.set("selected", *playhead->selected);
    }
    if (!fight.digest.empty()) value.set("digest", fight.digest);
    return value;
}

std::expected<SharedFight, std::string> shared_fight_from(const Value& value) {
    SharedKeys keys;
    SharedFight fight{.scenario = value["scenario"],
                      .shipped = value["alone"].flag() ? Shipped::unused : Shipped::used,
                      .seed = keys.count<Seed>(value["seed"], "seed", limit::seed),
                      .branch = value["branch"].text(),
                      .digest = value["digest"].text()};
    keys.require(fight.branch.size() <= longest_branch_name, "branch");
    for (const Value& force : keys.list(value, "forced")) {
        const auto roll = keys.count<RollId>(force["roll"], "forced");
        keys.require(force["outcome"].is_number() &&
                         (fight.forces.empty() || fight.forces.back().roll < roll),
                     "forced");
        fight.forces.emplace_back(roll, force["outcome"].number());
    }
    for (const Value& note : keys.list(value, "notes")) {
        const auto event = keys.count<EventIndex>(note["event"], "notes");
        keys.require(!note["text"].text().empty() &&
                         (fight.notes.empty() || fight.notes.back().event < event),
                     "notes");
        fight.notes.emplace_back(event, note["text"].text());
    }
    if (!value["at"].is_null()) fight.playhead = playhead_from(value, keys);
    if (!keys.list(value, "choices").empty())
        return std::unexpected{"imposes choices, so it needs a later version of Rollscope"};
    if (!keys.fault().empty())
        return std::unexpected{fmt::format("is not well made: \"{}\" does not read", keys.fault())};
    return fight;
}

// What was written keeps its presets, but a fallback there may be overriding one, and it may lean
// on content that it does not carry. A replay of an earlier version may lack what today's entries
// have. So each form is tried, the shortest first.
void put_scenario(SharedFight& fight, const Scenario& scenario) {
    const auto fits = [&](Value form, Shipped shipped) {
        fight.scenario = std::move(form);
        fight.shipped = shipped;
        const auto again = resolve(fight.scenario, shipped, FromLibrary::no);
        return again && same_fight(*again, scenario);
    };
    const Field& whole = whole_field(*scenario.game);
    const Value own = content_beyond_shipped(scenario);
    const Value with_presets = with_named_presets(own, scenario);
    const Value resolved = without_fallbacks(scenario.resolved, whole);
    if (fits(with_content(without_fallbacks(scenario.written, whole), with_presets),
             Shipped::used) ||
        fits(with_content(scenario.written, with_presets), Shipped::used) ||
        fits(with_content(resolved, own), Shipped::used) || fits(resolved, Shipped::unused))
        return;
    fight.scenario = scenario.resolved;
    fight.shipped = Shipped::unused;
}

} // namespace rollscope
