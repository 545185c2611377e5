// The loadouts that one fighter could have, from the description of its fields.
#pragma once

#include "engine/analysis/search/slot_choices.hpp"
#include "engine/scenario/scenario.hpp"

namespace rollscope {

// Each is text or a table whose origin is where it was typed.
struct Limits {
    Value::List locked; // a field, a slot such as "charms.2", or a piece that is worn
    // Pieces, or a field for all of its pieces. Else it is what the fighter owns, if it is a
    // character that says so, or everything.
    std::optional<Value::List> owned;

    bool operator==(const Limits&) const = default;
};

// Where the pieces to choose among come from.
enum class Stock : std::uint8_t { everything, owned, given };
constexpr auto names_of(Stock) { return names("everything", "owned", "given"); }

using Loadout = std::vector<Picks>; // one for each of `all_choices`

// Its loadouts obey the limits and the game's rules on single pieces. One can still be illegal as a
// whole, which only resolving the scenario shows.
class LoadoutSpace {
public:
    static Checked<LoadoutSpace> of(const Scenario& scenario, std::size_t fighter,
                                    const Limits& limits = {});

    std::span<const SlotChoices> all_choices() const { return choices_; }
    Stock stock() const { return stock_; }
    Loadout worn() const;
    // The game's rough guess at the best, which may be far from `worn`. With none, it is `worn`.
    const Loadout& promising() const { return promising_; }
    std::optional<std::vector<Loadout>> all(std::size_t limit) const;
    std::vector<Loadout> near(const Loadout& loadout) const; // one field differs

    Value changed_fields(const Loadout& loadout) const; // a table
    std::size_t changed_slots(const Loadout& loadout) const;

private:
    std::vector<SlotChoices> choices_;
    Loadout promising_;
    Stock stock_ = Stock::everything;
};

} // namespace rollscope
