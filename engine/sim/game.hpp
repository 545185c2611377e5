// What a game offers to the rest of Rollscope.
#pragma once

#include "engine/schema/field.hpp"
#include "engine/sim/matchup.hpp"
#include "engine/sim/rule.hpp"

#include <memory>
#include <optional>

namespace rollscope {

// The chance of each count, from 0 up.
struct Distribution {
    std::string label;
    std::vector<double> chances;
};

// A piece of the rules that `calc` works out alone. The last step holds the result.
struct Formula {
    Field inputs; // a record, whose key and label are the formula's
    std::function<Steps(const Value& inputs)> work_out;
    std::function<std::vector<Distribution>(const Value& inputs)> distributions; // may be empty

    template <class Inputs>
    Formula(std::string_view key, std::string_view label, const Fields<Inputs>& fields,
            Steps (*steps_of)(const Inputs&),
            std::vector<Distribution> (*distributions_of)(const Inputs&) = nullptr)
        : inputs(field::record(key, label, fields.described())),
          work_out([=](const Value& checked) { return steps_of(fields.read(checked)); }) {
        if (distributions_of)
            distributions = [=](const Value& checked) {
                return distributions_of(fields.read(checked));
            };
    }
};

// An entry of the content as one fighter would use it. All of the values are checked.
struct Candidate {
    const Value& content;
    const Value& fighter;
    std::string_view collection;
    std::string_view key;
    const Value* rules = nullptr; // the scenario's, for a card; without them, the defaults hold
};

// Of an entry whose sources do not give all that it needs, such as a monster's moves.
struct EntryGap {
    std::string brief; // for a list: "moves not known"
    Value start;       // keys of a fighter that would fill it, to start from; null if none can
};

// For orders that name their target.
Checked<FighterId> fighter_named(const Header& header, const Written<std::string>& name);

struct Game {
    std::string_view key;
    std::string_view name;
    std::vector<Outcome> outcomes; // `unfinished` last
    Schema schema;
    std::span<const RolledRule> rolled_rules;
    std::span<const Rule> other_rules;
    std::span<const GameCounter> counters;
    std::span<const std::string_view> removable; // points that one takes from another: "ap"
    std::vector<Formula> formulas;

    // Takes a scenario that has passed the schema, and checks what a schema cannot say.
    Checked<std::shared_ptr<const Matchup>> (*prepare)(const Value& scenario);

    // The game's limits on what a fighter may have, which `unrestricted = true` lifts. This one is
    // why it cannot have the entry, if it cannot, whatever else it has; pickers ask it too.
    std::optional<std::string> (*objection)(const Candidate&) = [](const Candidate&) {
        return std::optional<std::string>{};
    };

    // The other limits, such as those on what goes together. The fighter has passed the schema.
    Problems (*breaches)(const Value& fighter, const Value& content) =
        [](const Value&, const Value&) { return Problems{}; };
    // Gives the keys that a checked scenario leaves out the defaults that depend on the rest.
    void (*fill_in)(Value& scenario, const Value& content) = nullptr;
    // Nothing for a collection whose entries have no card.
    std::optional<Card> (*card)(const Candidate&) = [](const Candidate&) {
        return std::optional<Card>{};
    };
    // Nothing for an entry that is complete. `prepare` refuses one whose gap is not filled, even on
    // an unrestricted fighter.
    std::optional<EntryGap> (*gap_in)(const Value& content, std::string_view collection,
                                      std::string_view key) =
        [](const Value&, std::string_view, std::string_view) { return std::optional<EntryGap>{}; };
    // What a complete entry has in place of such a gap, as keys of a fighter to start one's own
    // from: a monster's moves with their weights. Null if it has nothing of the kind.
    Value (*spelled_out)(const Value& content, std::string_view collection, std::string_view key) =
        [](const Value&, std::string_view, std::string_view) { return Value{}; };
    // Of entries that a fighter may have, those that a search for its loadout should try, the most
    // promising first. Null for a game that has few enough to try them all.
    std::vector<std::string> (*shortlist)(const Value& content, const Value& fighter,
                                          std::string_view collection,
                                          std::span<const std::string> allowed) = nullptr;

    // Under the default options, or those of the set-up that made the remarks.
    std::vector<RuleEntry> rulebook(const Remarks& remarks = {}) const;
    // `objection`, unless the fighter is unrestricted.
    std::optional<std::string> refusal_of(const Candidate& candidate) const;
};

} // namespace rollscope
