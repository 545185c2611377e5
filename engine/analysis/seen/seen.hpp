// Whether the model can give a number that a player saw in the game: this skill, on that fighter,
// for so much. Every figure of the answer comes from a hit that the rules really played.
#pragma once

#include "engine/analysis/analysis.hpp"
#include "engine/analysis/unfinished.hpp"

namespace rollscope {

// The whole numbers that a screen may mean: one, or for "1.2M" all that round or are cut to that.
struct SeenNumber {
    Hp value = 0;
    Hp low = 0;
    Hp high = 0;

    Hp distance_to(Hp amount) const { return std::max({low - amount, amount - high, Hp{0}}); }
    bool meets(Hp least, Hp most) const { return least <= high && most >= low; }
    bool operator==(const SeenNumber&) const = default;
};

Checked<SeenNumber> read_seen_number(std::string_view text, const Origin& origin = {});

// The skills and passives of a fighter, to which damage and heals are credited.
std::vector<AccountEntry> skills_to_check(const Scenario& scenario, std::size_t fighter);

std::size_t usual_target(const Header& header, std::size_t attacker); // its first enemy

// By its key, its name or its French name.
Checked<AccountEntry> skill_to_check(const Scenario& scenario, std::size_t fighter,
                                     const Value& name);

enum class HitKind : std::uint8_t { ordinary, critical, blocked };
constexpr auto names_of(HitKind) { return names("ordinary", "critical", "blocked"); }

enum class SeenVerdict : std::uint8_t {
    fits,           // in the plainest situation that was met
    fits_sometimes, // in another
    between,        // it is within a plain range, where no roll was found to give it
    outside,
    no_hit // the skill did not harm or heal the target in any fight
};
constexpr auto names_of(SeenVerdict) {
    return names("fits", "fits_sometimes", "between", "outside", "no_hit");
}

struct SeenCheck {
    // What one hit, or one whole action, gives with its own rolls at their two ends. Amounts are
    // before shields, and before the HP that the target has or lacks cut them short.
    struct Range {
        std::string source; // the status or follow-up that deals it; empty for the skill itself
        int hit = 0;        // which of several, from 1; 0 for the only one, or a whole action
        int hits = 0;       // of a whole action; 0 for one hit
        bool heals = false;
        std::optional<HitKind> kind; // none for an action whose hits may be of any kind
        std::vector<std::string> conditions;
        bool plain = true;
        Hp low = 0;
        Hp high = 0;
        double chance = 0; // of its kind, among such hits that land; 0 for a whole action

        bool operator==(const Range&) const = default;
    };

    // The hit that gives the number, or else comes nearest.
    struct Nearest {
        Range range;
        Hp amount = 0;
        Hp absorbed = 0;       // of that, by shields
        Steps steps;           // of a whole action, those of its first hit
        std::vector<Hp> parts; // of a whole action
        int round = 0;
        Seed seed = 0;
        std::vector<Force> forces;
        std::optional<EventIndex> event; // none if the attacker had to be made to use the skill

        bool operator==(const Nearest&) const = default;
    };

    // Values of one stat with which the plain hit's range would hold the number.
    struct StatFit {
        std::string owner; // the fighter's name
        std::string path;
        std::string label;
        bool is_rate = false;
        double value = 0; // that it has
        double from = 0;
        double to = 0;
        HitKind kind = HitKind::ordinary;
        int hit = 0; // these two as in Range
        int hits = 0;
        std::optional<double> slip; // such a value that is one slip of the keys from its own

        bool operator==(const StatFit&) const = default;
    };

    std::string attacker;
    std::string target;
    std::string skill;
    SeenNumber seen;
    SeenVerdict verdict = SeenVerdict::no_hit;
    std::vector<Range> ranges; // the plain ones, and those of the nearest hit's situation
    std::optional<Nearest> nearest;
    double chance = 0;       // of the number, among such hits or actions that land
    bool every_roll = false; // of the ranges that hold the number was accounted for
    std::vector<StatFit> stat_fits;

    // What was looked at.
    std::int64_t fights = 0;
    std::int64_t steered_fights = 0; // of those: the attacker used the skill whenever it could
    std::int64_t hits = 0;
    std::int64_t uses = 0; // of the skill, on anyone
    std::int64_t other_situations = 0;
    Hp least = 0; // of one hit in any of them
    Hp most = 0;
    bool shielded = false; // a shield took part of some hit
    Unfinished unfinished;

    bool is_given() const { return verdict <= SeenVerdict::fits_sometimes; }
    bool measured() const { return fights > 0; }
    bool operator==(const SeenCheck&) const = default;
};

struct SeenRequest {
    using Answer = SeenCheck;
    static constexpr std::string_view key = "seen";

    Scenario scenario;
    std::size_t attacker = 0;
    std::string skill; // its key
    std::size_t target = 0;
    SeenNumber seen;
};

// The answer so far is the whole of it but for `stat_fits`.
Checked<SeenCheck> analyse(const SeenRequest& request, const Workers& workers = {},
                           const SoFar<SeenCheck>& so_far = {});

} // namespace rollscope
