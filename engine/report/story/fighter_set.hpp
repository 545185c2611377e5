// Some fighters, and what a sentence calls them.
#pragma once

#include "engine/timeline/timeline.hpp"

#include <algorithm>

namespace rollscope {

// In the order in which they were first met, each once.
class FighterSet {
public:
    // More than a sentence could tell apart. It keeps the work linear in a fight of thousands.
    static constexpr std::size_t capacity = 4 * limit::fighters;

    void add(FighterId id);
    bool has(FighterId id) const { return std::ranges::contains(ids_, id); }
    bool is_only(std::optional<FighterId> id) const { return ids_.size() == 1 && ids_[0] == id; }
    bool empty() const { return ids_.empty(); }
    std::span<const FighterId> ids() const { return ids_; }
    bool operator==(const FighterSet&) const = default;

    // As `doer` sees them: "Hero and Mage", "itself", "3 foes".
    std::string in_words(const Timeline& timeline, std::optional<FighterId> doer) const;

private:
    std::vector<FighterId> ids_;
};

} // namespace rollscope
