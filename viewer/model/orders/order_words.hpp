// Orders as the tables show them: a short phrase each, and why one can never be played.
#pragma once

#include "viewer/model/orders/order_lists.hpp"

#include <map>

namespace rollscope::viewer {

struct OrderWords {
    std::string what;      // "Frizz"
    std::string aim;       // "on Slime 2", "to (1, 3)"; empty if it is left to the game
    std::string usual_aim; // what the game then does: "on the weakest"
    std::string when;
    std::string never; // why it can never be played, if so
    std::optional<std::size_t> target;

    std::string phrase() const { return aim.empty() ? what : what + " " + aim; }
};

// "the weakest enemy", "itself", for a choice of how to find a target.
std::string target_rule_words(std::string_view choice);

// Those of a whole scenario. It is worked out once for each version.
class OrderBook {
public:
    using Lines = std::vector<std::vector<OrderWords>>;

    explicit OrderBook(const Scenario& scenario);

    const Lines& lines(std::size_t fighter, const Field& list) const;
    const OrderWords* find(const OrderPlace& place) const;

private:
    void mark_unplayable(const Scenario& scenario);

    std::map<std::pair<std::size_t, const Field*>, Lines> lists_;
};

// The orders that cannot stay if this fighter goes: those aimed at it, and those whose condition
// speaks of what only it has. `written` is the scenario's without the fighter.
std::vector<OrderPlace> orders_needing(const Scenario& scenario, std::size_t fighter,
                                       Value written);

} // namespace rollscope::viewer
