// The salts that keep apart the rolls of an ability's skills, triggers and effects.
#pragma once

#include "engine/sim/place.hpp"

#include <vector>

namespace rollscope::sxs {

enum class SaltId : std::uint32_t {};

// Each part's salt is nested in that of the part that holds it, and the outermost depends on who
// equips the ability. So an ability keeps only the nesting, and each wearer gets its own salts.
class SaltTree {
public:
    static constexpr SaltId root{};

    explicit SaltTree(Salt of_ability) : nodes_{{root, of_ability}} {}

    SaltId add(SaltId parent, Salt own) {
        nodes_.push_back({parent, own});
        return static_cast<SaltId>(nodes_.size() - 1);
    }

    // By SaltId.
    std::vector<Salt> salts_for(FighterRef wearer) const {
        std::vector<Salt> salts;
        salts.reserve(nodes_.size());
        for (const Node& node : nodes_)
            salts.push_back(salts.empty() ? node.own + axis::actor(wearer.dice_key)
                                          : salts[index(node.parent)].within(node.own));
        return salts;
    }

private:
    struct Node {
        SaltId parent;
        Salt own;
    };

    std::vector<Node> nodes_;
};

} // namespace rollscope::sxs
