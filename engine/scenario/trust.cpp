#include "engine/scenario/trust.hpp"

#include <algorithm>

namespace rollscope {
namespace {

template <class Item>
void add_new(std::vector<Item>& to, const std::vector<Item>& more) {
    for (const Item& item : more)
        if (!std::ranges::contains(to, item)) to.push_back(item);
}

std::string note_of(const Value& entry) {
    return entry["note"].is_null() ? "No source is given for its figures." : entry["note"].text();
}

} // namespace

void Trust::add(const Trust& other) {
    add_new(warnings, other.warnings);
    add_new(assumptions, other.assumptions);
}

std::vector<Assumption> assumed_in(const Value& content) {
    std::vector<Assumption> assumed;
    for (const auto& [collection, entries] : content.members())
        for (const auto& [key, entry] : entries.members())
            if (entry["basis"] == Basis::assumed)
                assumed.emplace_back(collection, key, entry["name"].text(), note_of(entry));
    return assumed;
}

Trust trust_in(const Scenario& scenario) {
    Trust trust;
    const Remarks& remarks = scenario.matchup->remarks();
    add_new(trust.warnings, scenario.warnings);
    for (const RuleEntry& rule : scenario.game->rulebook(remarks))
        if (rule.basis == Basis::assumed && !std::ranges::contains(remarks.idle_rules, rule.key))
            trust.assumptions.emplace_back("rules", rule.key, rule.title, rule.sentence);
    for (const Value& fighter : scenario.resolved["fighters"].items())
        if (const std::string& preset = fighter["assumed"]["preset"].text(); !preset.empty())
            add_new(trust.assumptions,
                    {{"presets", preset, "The preset " + preset, note_of(fighter["assumed"])}});
    for (Assumption& entry : assumed_in(scenario.resolved["content"]))
        if (!std::ranges::contains(remarks.idle_content, std::pair{entry.kind, entry.key}))
            trust.assumptions.push_back(std::move(entry));
    return trust;
}

Value report_of(const Trust& trust) {
    Value::List warnings;
    for (const auto& [kind, text] : trust.warnings)
        warnings.emplace_back(Value::Table{{"kind", kind}, {"text", text}});
    Value::List assumptions;
    for (const auto& [kind, key, name, note] : trust.assumptions)
        assumptions.emplace_back(
            Value::Table{{"key", key}, {"kind", kind}, {"name", name}, {"note", note}});
    return Value::Table{{"warnings", std::move(warnings)}, {"assumptions", std::move(assumptions)}};
}

Trust trust_from(const Value& report) {
    Trust trust;
    for (const Value& warning : report["warnings"].items())
        trust.warnings.emplace_back(warning["kind"].text(), warning["text"].text());
    for (const Value& one : report["assumptions"].items())
        trust.assumptions.emplace_back(one["kind"].text(), one["key"].text(), one["name"].text(),
                                       one["note"].text());
    return trust;
}

} // namespace rollscope
