// How a fighter's better fights differ from its worse ones, beyond what noise would give.
#include "engine/analysis/why/batch.hpp"

#include <algorithm>
#include <cmath>

namespace rollscope::why {
namespace {

constexpr std::size_t smallest_group = 20;

struct Groups {
    Contrast contrast{};
    Fights better;
    Fights worse;
};

Groups groups_of(const Batch& batch) {
    const std::size_t rarer = std::min(batch.wins.size(), batch.losses.size());
    if (rarer >= std::max(smallest_group, batch.finished.size() / 20) ||
        3 * rarer >= batch.finished.size())
        return {Contrast::wins_and_losses, batch.wins, batch.losses};
    const bool loses = batch.losses.size() >= batch.wins.size();
    const Fights ranked = batch.by_lead(loses ? batch.losses : batch.wins);
    const auto third = std::ssize(ranked) / 3;
    Groups groups{loses ? Contrast::among_losses : Contrast::among_wins};
    if (third == 0 || batch.endings[ranked.front()].lead() == batch.endings[ranked.back()].lead())
        return groups;
    groups.better.assign(ranked.begin(), ranked.begin() + third);
    groups.worse.assign(ranked.end() - third, ranked.end());
    return groups;
}

// Something that happens on some of its occasions.
struct Rate {
    CauseKind kind{};
    WhySubject subject;
    Column times;
    Column occasions;
    // The times less those that the rolls' own chances give. Chances that change as a fight goes
    // on, or as one side gets ahead, then make no difference. Empty for what is no roll.
    std::vector<double> surplus;
};

struct Tested {
    Cause cause;
    double deviations = 0;
};

// Fights are independent and the occasions within one are not, so the noise is taken fight by
// fight. It is the larger of two estimates, since a small group can be steady by accident.
std::optional<Tested> test(const Rate& rate, const Groups& groups, const Batch& batch) {
    const std::array fights{rate.occasions.showing(groups.better),
                            rate.occasions.showing(groups.worse)};
    const Column tested{rate.surplus.empty() ? rate.times.amounts : rate.surplus};
    std::vector<WhyFigure> figures;
    figures.reserve(fights.size());
    for (const Fights& group : fights)
        figures.emplace_back(figures.empty() ? "better" : "worse", rate.subject,
                             rate.times.sum(group), rate.occasions.sum(group));
    const double occasions = figures[0].of + figures[1].of;
    if (std::min(fights[0].size(), fights[1].size()) < smallest_group) return std::nullopt;
    const double overall = (figures[0].amount + figures[1].amount) / occasions;
    constexpr double fewest_expected = 10; // for the normal curve to hold in its tails
    if (std::min(overall, 1 - overall) * std::min(figures[0].of, figures[1].of) < fewest_expected)
        return std::nullopt;

    const auto squares_about = [&](double mean, const Fights& group) {
        double squares = 0;
        for (const std::size_t fight : group) {
            const double off = tested.amounts[fight] - mean * rate.occasions.amounts[fight];
            squares += off * off;
        }
        return squares;
    };
    const double mean = (tested.sum(fights[0]) + tested.sum(fights[1])) / occasions;
    const double spread =
        (squares_about(mean, fights[0]) + squares_about(mean, fights[1])) / occasions;
    std::array<double, 2> means{};
    double pooled = 0;
    double apart = 0;
    for (std::size_t i = 0; i < fights.size(); ++i) {
        means[i] = tested.sum(fights[i]) / figures[i].of;
        pooled += spread / figures[i].of;
        apart += squares_about(means[i], fights[i]) / (figures[i].of * figures[i].of);
    }
    const double noise = std::sqrt(std::max(pooled, apart));
    const double gap = means[0] - means[1];
    const double shown_gap = figures[0].rate() - figures[1].rate();

    // What the sentence shows must be large enough to read, and mostly what was tested.
    if (noise == 0 || std::abs(shown_gap) < 0.01 || gap / shown_gap < 0.5) return Tested{};
    const std::size_t higher = shown_gap > 0 ? 0 : 1;
    Fights examples = fights[higher];
    std::erase_if(examples, [&](std::size_t fight) {
        return rate.times.amounts[fight] / rate.occasions.amounts[fight] < figures[higher].rate();
    });
    if (examples.empty()) examples = fights[higher];
    const double deviations = std::abs(gap) / noise;
    // Deviations grow with the root of the count of fights; this is the size of the effect.
    const double strength = deviations / std::sqrt(static_cast<double>(batch.finished.size()));
    return Tested{
        batch.cause(rate.kind, 0.2 + 0.7 * strength, std::move(figures), rate.times, examples),
        deviations};
}

// By Bonferroni's bound, noise alone passes this for one of so many rates in one batch in a
// hundred.
double deviations_needed(std::size_t rates) {
    if (rates <= 10) return 3.3;
    if (rates <= 30) return 3.6;
    return rates <= 100 ? 3.9 : 4.5;
}

void for_each_rate(const Batch& batch, const std::function<void(const Rate&)>& take) {
    const std::vector<WhySubject> escapes = batch.subjects(Topic::escape);
    for (const WhySubject& roll : batch.subjects(Topic::rolls)) {
        if (std::ranges::contains(escapes, roll)) continue; // its success is the outcome
        Rate rate{CauseKind::luck, roll, batch.column(Topic::successes, roll),
                  batch.column(Topic::rolls, roll), batch.column(Topic::expected, roll).amounts};
        for (std::size_t i = 0; i < rate.surplus.size(); ++i)
            rate.surplus[i] = rate.times.amounts[i] - rate.surplus[i] / parts_of_a_success;
        take(rate);
    }
    take({CauseKind::first_turn, {}, batch.total(Topic::first_turn), batch.total(Topic::ending)});
    take({CauseKind::early_target,
          {},
          batch.total(Topic::early_target),
          batch.total(Topic::early_blows)});
    for (const auto& [kind, topic] : {std::pair{CauseKind::early_skill, Topic::early_attack},
                                      {CauseKind::early_lost_turns, Topic::early_lost}})
        for (const WhySubject& subject : batch.subjects(topic))
            take({kind, subject, batch.column(topic, subject),
                  batch.column(Topic::early_turns,
                               {subject.whose, subject.fighter, "", subject.detail})});
}

// A foe that uses one attack less uses another more, which says nothing new.
bool is_other_side_of_coin(const Cause& cause) {
    return cause.kind == CauseKind::early_skill &&
           cause.figures[0].rate() > cause.figures[1].rate();
}

} // namespace

Differences differences_in(const Batch& batch) {
    const Groups groups = groups_of(batch);
    std::vector<Tested> all;
    for_each_rate(batch, [&](const Rate& rate) {
        if (auto tested = test(rate, groups, batch)) all.push_back(std::move(*tested));
    });
    Differences found{groups.contrast, std::ssize(all)};
    for (Tested& one : all)
        if (one.deviations >= deviations_needed(all.size()) && !is_other_side_of_coin(one.cause))
            found.causes.push_back(std::move(one.cause));
    return found;
}

std::optional<Cause> closest_fight(const Batch& batch, Contrast contrast) {
    const bool loses = contrast == Contrast::among_losses;
    const Fights ranked = batch.by_lead(loses ? batch.losses : batch.wins);
    if (contrast == Contrast::wins_and_losses || ranked.size() < 2) return std::nullopt;
    Column left;
    left.amounts.reserve(batch.endings.size());
    for (const Ending& ending : batch.endings)
        left.amounts.push_back(loses ? ending.foes_hp : ending.own_hp);
    const std::size_t closest = loses ? ranked.front() : ranked.back();
    return batch.cause(CauseKind::closest, 0.22,
                       {{"closest", {}, left.amounts[closest], 1},
                        {"mean", {}, left.sum(ranked), static_cast<double>(ranked.size())}},
                       batch.total(Topic::ending), {closest});
}

} // namespace rollscope::why
