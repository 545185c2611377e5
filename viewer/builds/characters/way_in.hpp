// What leads a newcomer to their own character's fight: the offer over the first duel, the choice
// of a game, and the odds over the fight that comes of it.
#pragma once

#include "viewer/model/jobs/scenario_odds.hpp"
#include "viewer/model/playback/looks.hpp"
#include "viewer/ui/box.hpp"
#include "viewer/ui/wish.hpp"

namespace rollscope::viewer {

class WayIn {
public:
    enum class Strip : std::uint8_t { none, offer, odds };

    // It lasts until it is closed, or something else is opened.
    void show(Strip strip, const Session& session);
    Strip strip() const { return strip_; }
    bool was_declined() const { return declined_; }

    // Takes its room off the top of the box.
    Wish draw_strip(Box& box, const Session& session, const ScenarioOdds& odds);

    void ask_for_game() { to_open_ = true; }
    const Game* draw_games(const Looks& looks); // the one that was chosen, if any

private:
    struct GameTile {
        const Game* game = nullptr;
        std::string look;
    };

    static Wish draw_odds(Box row, const Session& session, const ScenarioOdds& odds);

    Strip strip_ = Strip::none;
    std::size_t openings_ = 0;
    bool declined_ = false;
    bool to_open_ = false;
    std::vector<GameTile> tiles_;
};

} // namespace rollscope::viewer
