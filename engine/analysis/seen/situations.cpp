#include "engine/analysis/seen/situations.hpp"

#include <map>

namespace rollscope::seen {
namespace {

void add_once(std::vector<std::string>& all, std::string words) {
    if (!std::ranges::contains(all, words)) all.push_back(std::move(words));
}

// The less of this, the plainer. A critical or a block adds a step that is no condition.
auto clutter_of(const Sighting& sighting, const Blow& blow) {
    return std::tuple{bearing_on(blow, sighting.influences).size(),
                      std::ssize(blow.settled_steps()) - (blow.kind == HitKind::ordinary ? 0 : 1),
                      sighting.influences.size()};
}

std::vector<const Sighting*> worth_exploring(const Survey& found, const SeenNumber& seen) {
    constexpr std::size_t commonest = 100;
    constexpr std::size_t matching = 10;
    std::vector<const Sighting*> all;
    std::map<Part, std::pair<decltype(clutter_of({}, {})), const Sighting*>> plainest;
    for (const Sighting& sighting : found.sightings) {
        all.push_back(&sighting);
        const std::pair entry{clutter_of(sighting, sighting.blow), &sighting};
        auto& best = plainest.try_emplace(sighting.blow.part, entry).first->second;
        best = std::min(best, entry);
    }
    std::ranges::stable_sort(all, std::greater{}, &Sighting::count);
    std::vector<const Sighting*> chosen;
    std::size_t matches = 0;
    for (std::size_t i = 0; i < all.size(); ++i)
        if (i < commonest || plainest[all[i]->blow.part].second == all[i] ||
            (seen.distance_to(all[i]->blow.amount) == 0 && matches++ < matching))
            chosen.push_back(all[i]);
    std::ranges::sort(chosen); // as they were met, so that a fight that can be watched is first
    return chosen;
}

// Its highest roll has every step that a low one may skip.
const Blow& sample_of(const Situation& situation) { return situation.ways.front().most; }

const Step* step_like(const Situation& situation, const Step& wanted) {
    for (const Step* step : sample_of(situation).settled_steps())
        if (step->label == wanted.label) return step;
    return nullptr;
}

bool has_same_ranges(const Situation& one, const Situation& another) {
    const auto ends = [](const Way& way) {
        return std::tuple{way.least.kind, way.least.amount, way.most.amount};
    };
    return std::ranges::equal(one.ways, another.ways, {}, ends, ends);
}

// The first of `alike`, which are those of one part, is the plain one.
std::vector<std::string> conditions_of(const Situation& situation,
                                       std::span<const Situation> alike) {
    const Situation& plain = alike.front();
    const std::vector<Influence>& influences = situation.sighting->influences;
    std::vector<std::string> conditions = bearing_on(sample_of(situation), influences);
    for (const Step* step : sample_of(situation).settled_steps()) {
        const Step* usual = step_like(plain, *step);
        const bool comes_and_goes = std::ranges::any_of(
            alike, [&](const Situation& other) { return !step_like(other, *step); });
        if (comes_and_goes || (step->op == Op::multiply && usual->operand != step->operand))
            add_once(conditions, step->label + " " + operation(*step));
    }
    if (situation.plain) return conditions;
    for (const Step* step : sample_of(plain).settled_steps())
        if (!step_like(situation, *step)) add_once(conditions, "no " + step->label);

    // Where no step tells it from the plain one by name, whatever else it had must.
    if (conditions == plain.conditions)
        for (const Influence& influence : influences) add_once(conditions, influence.words);
    if (conditions == plain.conditions)
        for (const Step* step : sample_of(situation).settled_steps())
            if (step_like(plain, *step)->operand != step->operand)
                add_once(conditions, step->label + " " + operation(*step));
    return conditions;
}

} // namespace

std::vector<std::string> bearing_on(const Blow& blow, std::span<const Influence> influences) {
    std::vector<std::string> words;
    for (const Influence& influence : influences)
        if (mentions(blow.steps, influence.stat)) add_once(words, influence.words);
    return words;
}

std::vector<Situation> situations_of(const Survey& found, const SeenNumber& seen) {
    std::map<Part, std::vector<Situation>> by_part;
    for (const Sighting* sighting : worth_exploring(found, seen)) {
        Situation situation{sighting, ways_of(sighting->episode, sighting->blow)};
        std::vector<Situation>& alike = by_part[situation.part()];
        const auto same = std::ranges::find_if(
            alike, [&](const Situation& other) { return has_same_ranges(situation, other); });
        if (same == alike.end())
            alike.push_back(std::move(situation));
        else if (!sighting->episode.steered &&
                 sighting->influences.size() < same->sighting->influences.size())
            *same = std::move(situation);
    }
    std::vector<Situation> all;
    for (auto& [part, alike] : by_part) {
        std::ranges::stable_sort(alike, {}, [](const Situation& one) {
            return clutter_of(*one.sighting, sample_of(one));
        });
        alike.front().plain = true;
        for (Situation& situation : alike) situation.conditions = conditions_of(situation, alike);
        std::ranges::move(alike, std::back_inserter(all));
    }
    std::ranges::stable_sort(all, std::greater{}, &Situation::plain);
    return all;
}

} // namespace rollscope::seen
