// Why a fighter loses: what stands out in counts over a batch of recorded fights.
#pragma once

#include "engine/analysis/analysis.hpp"
#include "engine/analysis/statistics.hpp"
#include "engine/analysis/unfinished.hpp"

namespace rollscope {

// In four runs: how fights end, turns, skills, and differences between fights. docs/why.md says
// what each counts.
enum class CauseKind : std::uint8_t {
    round_cap,
    flight,
    draw,
    left_standing,
    never_acts,
    first_to_fall,
    last_to_fall,
    last_blow,
    burst,
    damage_taken,
    attackers,
    lost_turns,
    passes,
    spent,
    drained,
    misses,
    unused_skills,
    silent_passives,
    rarely_used,
    wasted_skill,
    weak_skill,
    weak_passive,
    luck,
    first_turn,
    early_skill,
    early_lost_turns,
    early_target,
    closest
};
constexpr auto names_of(CauseKind) {
    return names("round_cap", "flight", "draw", "left_standing", "never_acts", "first_to_fall",
                 "last_to_fall", "last_blow", "burst", "damage_taken", "attackers", "lost_turns",
                 "passes", "spent", "drained", "misses", "unused_skills", "silent_passives",
                 "rarely_used", "wasted_skill", "weak_skill", "weak_passive", "luck", "first_turn",
                 "early_skill", "early_lost_turns", "early_target", "closest");
}

// Whose doing or lot something is, as the fighter in question sees it.
enum class Whose : std::uint8_t { nobody, fighter, allies, foes };
constexpr auto names_of(Whose) { return names("nobody", "fighter", "allies", "foes"); }

// What a count is of.
struct WhySubject {
    Whose whose = Whose::nobody;
    std::uint16_t fighter = 0; // its position in the scenario, for Whose::fighter
    std::string key;           // of a skill, a passive, a status, a resource or a rule
    std::string detail;        // an arrival's name, what a roll is about, or a reason

    auto operator<=>(const WhySubject&) const = default;
};

struct WhyFigure {
    std::string what; // "falls": the things that `amount` counts, or the fights that it is over
    WhySubject subject;
    double amount = 0;
    double of = 0;

    double rate() const { return of > 0 ? amount / of : 0; }
    bool operator==(const WhyFigure&) const = default;
};

struct Cause {
    CauseKind kind{};
    std::vector<WhyFigure> figures; // the seed shows the first
    Seed seed = 0;
    EventIndex event = 0;
    double weight = 0; // for the order only

    bool operator==(const Cause&) const = default;
};

// The two groups of fights that are set against each other, the better first. Where nearly all end
// one way, they are the best third and the worst third of those, by the HP left at the end.
enum class Contrast : std::uint8_t { wins_and_losses, among_losses, among_wins };
constexpr auto names_of(Contrast) { return names("wins_and_losses", "among_losses", "among_wins"); }

struct Why {
    std::int64_t wins = 0;
    std::int64_t losses = 0;  // every finished fight that it does not win
    std::int64_t defeats = 0; // those of them that the other side wins
    Unfinished unfinished;    // its `fights` are all that were played; no cause counts these
    Contrast contrast = Contrast::wins_and_losses;
    std::int64_t rates_compared = 0;
    int early_rounds = 0;      // the opening of a fight, which nine in ten outlast
    std::vector<Cause> causes; // the weightiest first
    bool finished = false;

    Share chance() const { return share_of(wins, unfinished.fights); }
    bool measured() const { return unfinished.fights > 0; }
    bool operator==(const Why&) const = default;
};

struct WhyRequest {
    using Answer = Why;
    static constexpr std::string_view key = "why";
    static constexpr std::int64_t most_fights = 100'000; // the counts of each are kept

    Scenario scenario;
    std::size_t fighter = 0;
    Seed first_seed = 1;
    std::optional<std::int64_t> fights; // by default, fewer the more events a fight has
};

// When it is stopped it gives what an unbroken run of the first seeds shows.
Checked<Why> analyse(const WhyRequest& request, const Workers& workers = {},
                     const SoFar<Why>& so_far = {});

} // namespace rollscope
