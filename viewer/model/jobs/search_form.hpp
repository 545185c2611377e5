// What the user has chosen for a search for a loadout: locks, what is owned, and opponents.
#pragma once

#include "engine/analysis/search/optimize.hpp"

#include <map>
#include <set>

namespace rollscope::viewer {

class SearchForm {
public:
    // Choices last through edits, and go with the fighter or the game.
    void follow(const Scenario& scenario, std::size_t fighter);

    const Checked<LoadoutSpace>& space() const { return space_; } // with no limit

    bool locked(const SlotChoices& slots, std::size_t slot) const;
    void toggle_lock(const SlotChoices& slots, std::size_t slot);

    // What is worn is always owned. The ticks begin as what a character says that it owns.
    bool owned(const SlotChoices& slots, std::size_t piece) const;
    void set_owned(const SlotChoices& slots, std::size_t piece, bool owned);

    // For a list of references. It may name pieces that the game's shortlist left out of `slots`.
    std::set<std::string> owned_keys(const SlotChoices& slots) const;
    void own_only(const SlotChoices& slots, std::span<const std::string> keys);
    std::size_t count_owned(const SlotChoices& slots) const;

    // A preset's key, or nothing for the scenario's own other side. The last one cannot be dropped.
    bool faces(const std::string& opponent) const { return opponents_.contains(opponent); }
    void toggle_opponent(const std::string& opponent);
    void face_presets(std::span<const std::string> presets); // these and no other preset
    const std::set<std::string>& opponents() const { return opponents_; }

    Checked<OptimizeRequest> request(const Scenario& scenario, const Goal& goal,
                                     std::int64_t fights) const;

private:
    void tick_belongings(const Scenario& scenario);

    const Game* game_ = nullptr;
    std::shared_ptr<const Matchup> matchup_;
    std::size_t fighter_ = 0;
    Checked<LoadoutSpace> space_;
    std::set<std::string> locked_;                          // slots, as for --lock
    std::set<std::pair<std::string, std::string>> lacking_; // the keys of a field and a piece
    // By field: the keys of all that is owned, once they have been ticked one by one.
    std::map<const Field*, std::set<std::string>> owned_;
    Value belongings_;     // the `owns` that the ticks began from
    bool by_hand_ = false; // the user has changed the ticks since
    std::set<std::string> opponents_{""};
};

} // namespace rollscope::viewer
