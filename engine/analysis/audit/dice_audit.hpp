// Whether each rule's rolls, over many fights, come out as often as their stated odds say.
#pragma once

#include "engine/analysis/audit/evidence.hpp"
#include "engine/analysis/audit/repeats.hpp"

#include <map>
#include <tuple>

namespace rollscope {

// Some of a rule's rolls, in which a fault may show that the whole would hide.
struct RollGroup {
    enum class By : std::uint8_t {
        side,        // `name` is the roller's side
        fighter,     // its name
        about,       // what is at stake
        chance,      // `number` is the stated chance, to the nearest per cent
        band,        // `number` is the first of `band_width` per cents
        ends,        // of a range: a roll at either end, which counts if it is at the top
        choice,      // `name` is a label that a pick offered, which counts if it is picked
        last_choice, // the same for whichever is listed last
    };
    static constexpr int band_width = 20;

    By by = By::side;
    std::string name;
    int number = 0;

    auto operator<=>(const RollGroup&) const = default;
};

// The rate of a chance roll is that of success, and of a pick that of its first choice. That of a
// range is the mean place in it, from 0 at its low end to 1 at its high end.
struct RollRate {
    std::int64_t rolls = 0;
    double observed = 0;
    double expected = 0;
};

struct RuleVerdict {
    std::string game;
    std::string key;
    RollKind kind = RollKind::chance;
    RollRate rate;
    bool suspect = false;
    double detectable = 1;          // about the least error in the rate that is found 9 times in 10
    std::optional<RollGroup> group; // where a suspect rule is off, if not throughout
    RollRate in_group;

    bool too_few_to_tell() const;
};

class DiceAudit {
public:
    // Honest dice have a suspect among all their rules in at most one audit of this many.
    static constexpr double audits_per_false_alarm = 20;

    // Rolls that are forced, certain or impossible are passed over, and repeats count once.
    void add(const Timeline& timeline);

    std::int64_t repeats() const { return repeat_count_; }
    std::vector<RuleVerdict> verdicts() const; // in order of game and key

private:
    struct Rule {
        Evidence whole;
        double variance = 0; // of the sum of its outcomes
        std::map<RollGroup, Evidence> groups;
        std::map<RollGroup::By, int> group_counts;

        void add(const event::Roll& roll, const Fighter* roller); // null if it is nobody's
        void add_to(RollGroup group, double outcome, double mean);
        std::pair<double, double> add_choices(const event::Roll& roll);
    };

    std::map<std::tuple<std::string, std::string, RollKind>, Rule> rules_; // by game and key
    Repeats repeats_;
    std::int64_t repeat_count_ = 0;
};

} // namespace rollscope
