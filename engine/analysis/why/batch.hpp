// The counts of a batch of fights, and the sums and examples that are drawn from them.
#pragma once

#include "engine/analysis/why/counts.hpp"

#include <map>

namespace rollscope::why {

using Fights = std::vector<std::size_t>; // positions in a batch

// One count, in every fight of a batch.
struct Column {
    std::vector<double> amounts;
    std::vector<EventIndex> events;

    double sum(const Fights& fights) const;
    Fights showing(const Fights& fights) const; // those in which it is not 0
};

class Batch {
public:
    Batch(const Header& fought, std::size_t position, Seed first)
        : header(fought), fighter(fought.fighters[position]), first_seed(first) {}

    void add(const FightCounts& counts); // of the next seed

    Column column(Topic topic, const WhySubject& subject) const;
    Column total(Topic topic) const; // over its subjects
    std::vector<WhySubject> subjects(Topic topic) const;

    // A figure for each subject that these fights show, as a part of `of`, the largest first.
    std::vector<WhyFigure> ranked(Topic topic, std::string_view what, const Fights& fights,
                                  double of) const;

    // With the seed and event of the median fight among those that show the column, of which there
    // must be one.
    Cause cause(CauseKind kind, double weight, std::vector<WhyFigure> figures, const Column& shown,
                const Fights& fights) const;

    Fights by_lead(Fights fights) const; // the best for the fighter first
    bool has_allies() const;

    const Header& header;
    const Fighter& fighter;
    Seed first_seed;
    std::vector<Ending> endings;
    Fights finished;
    Fights wins;
    Fights losses;

private:
    struct Sample {
        std::uint32_t fight = 0;
        std::uint32_t event = 0;
        std::int64_t amount = 0;
    };

    Column empty_column() const;
    static void add_to(Column& column, std::span<const Sample> samples);

    std::map<Topic, std::map<WhySubject, std::vector<Sample>>> samples_;
};

// Each gives all that stands out, in any order.
std::vector<Cause> causes_of_ending(const Batch& batch);
std::vector<Cause> causes_in_turns(const Batch& batch);
std::vector<Cause> causes_in_skills(const Batch& batch);

struct Differences {
    Contrast contrast{};
    std::int64_t rates_compared = 0;
    std::vector<Cause> causes;
};
Differences differences_in(const Batch& batch);

// How near its losses come to a win, or its wins to a loss, where nearly all end one way.
std::optional<Cause> closest_fight(const Batch& batch, Contrast contrast);

// All but the early rounds and whether it is finished, which the batch does not know.
Why why_of(const Batch& batch);

} // namespace rollscope::why
