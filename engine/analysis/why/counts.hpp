// What one recorded fight shows of one fighter, as counts.
#pragma once

#include "engine/analysis/why/why.hpp"
#include "engine/timeline/timeline.hpp"

namespace rollscope::why {

// Unless it says otherwise, each is about the fighter in question. Those that matter least are
// last, since they are the ones dropped from a fight that has too many counts.
enum class Topic : std::uint8_t {
    ending,        // 1, at the last event
    capped,        // 1 if the fight ran out of rounds
    fled,          // by side
    drawn,         // in another way than at the cap
    left_standing, // when the other side has won, before the cap
    never_acts,
    first_to_fall, // of its side, by fighter
    last_to_fall,
    fall_round, // summed over its falls
    last_blow,  // by source
    burst,      // falls from half its HP or more in one turn
    turns,
    lost_turn, // by status
    pass,      // by reason
    spent,     // turns begun with too little of a resource
    drained,   // points of a resource that foes took
    blows,     // that hit or missed a foe
    miss,      // by reason
    cast,      // by skill, as are the next four
    fired,     // a passive, or a skill that is no action
    dealt,
    side_effect, // uses that did something other than damage
    wasted,      // casts that were left to chance, and of which nothing came
    attacker,    // damage taken, by fighter
    damage_taken,
    first_turn,   // 1 if its side had it
    escape,       // 1 for the rule whose success ended the fight in flight
    early_turns,  // by fighter; this and the next four are in the early rounds only
    early_lost,   // by fighter and status
    early_attack, // turns in which a foe struck with a skill
    early_blows,  // of foes at its side, while all of that stands
    early_target, // those of them at the fighter
    rolls,        // by owner, rule and stake, as are the next two
    successes,
    expected,  // successes, in `parts_of_a_success`
    held_back, // decisions against a skill, by the reason that they give
};

constexpr double parts_of_a_success = 1'000'000;

struct Ending {
    Outcome outcome = Outcome::unfinished;
    int rounds = 0;
    double own_hp = 0; // the shares that are left to the two sides
    double foes_hp = 0;

    double lead() const { return own_hp - foes_hp; }
};

// Plain data, so that a team of workers can share it.
class FightCounts {
public:
    struct Count {
        Topic topic{};
        WhySubject subject;
        std::int64_t amount = 0;
        EventIndex event = 0; // the one that shows it best
    };

    Ending ending;
    std::int64_t work = 0; // to record the fight, in events or their like

    void add(const Count& count); // does nothing once it is full
    std::size_t size() const { return size_; }
    Count operator[](std::size_t i) const;

private:
    struct Text {
        std::uint16_t at = 0;
        std::uint16_t size = 0;
    };
    struct Packed {
        std::int64_t amount = 0;
        std::uint32_t event = 0;
        Text key;
        Text detail;
        std::uint16_t fighter = 0;
        Whose whose{};
        Topic topic{};
    };

    std::optional<Text> keep(std::string_view text);

    std::array<Packed, 512> counts_;
    std::array<char, 4096> letters_{};
    std::uint16_t size_ = 0;
    std::uint16_t letters_used_ = 0;
};

// The timeline must have an end. Only a fight that outlasts `early_rounds` has early counts.
FightCounts count_fight(const Timeline& timeline, FighterId fighter, int early_rounds);

} // namespace rollscope::why
