#include "engine/analysis/why/batch.hpp"

#include <algorithm>

namespace rollscope::why {

double Column::sum(const Fights& fights) const {
    double all = 0;
    for (const std::size_t fight : fights) all += amounts[fight];
    return all;
}

Fights Column::showing(const Fights& fights) const {
    Fights found = fights;
    std::erase_if(found, [&](std::size_t fight) { return amounts[fight] == 0; });
    return found;
}

void Batch::add(const FightCounts& counts) {
    const std::size_t fight = endings.size();
    endings.push_back(counts.ending);
    if (counts.ending.outcome == Outcome::unfinished) return;
    finished.push_back(fight);
    (counts.ending.outcome == victory(fighter.side) ? wins : losses).push_back(fight);
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const FightCounts::Count count = counts[i];
        samples_[count.topic][count.subject].emplace_back(static_cast<std::uint32_t>(fight),
                                                          static_cast<std::uint32_t>(count.event),
                                                          count.amount);
    }
}

Column Batch::empty_column() const {
    return {std::vector<double>(endings.size()), std::vector<EventIndex>(endings.size())};
}

void Batch::add_to(Column& column, std::span<const Sample> samples) {
    for (const auto [fight, event, amount] : samples) {
        if (static_cast<double>(amount) > column.amounts[fight]) column.events[fight] = event;
        column.amounts[fight] += static_cast<double>(amount);
    }
}

Column Batch::column(Topic topic, const WhySubject& subject) const {
    Column made = empty_column();
    if (const auto all = samples_.find(topic); all != samples_.end())
        if (const auto one = all->second.find(subject); one != all->second.end())
            add_to(made, one->second);
    return made;
}

Column Batch::total(Topic topic) const {
    Column made = empty_column();
    if (const auto all = samples_.find(topic); all != samples_.end())
        for (const auto& [subject, samples] : all->second) add_to(made, samples);
    return made;
}

std::vector<WhySubject> Batch::subjects(Topic topic) const {
    std::vector<WhySubject> found;
    if (const auto all = samples_.find(topic); all != samples_.end())
        for (const auto& [subject, samples] : all->second) found.push_back(subject);
    return found;
}

std::vector<WhyFigure> Batch::ranked(Topic topic, std::string_view what, const Fights& fights,
                                     double of) const {
    std::vector<WhyFigure> figures;
    for (const WhySubject& subject : subjects(topic))
        if (const double amount = column(topic, subject).sum(fights); amount > 0)
            figures.emplace_back(std::string{what}, subject, amount, of);
    std::ranges::stable_sort(figures, std::greater{}, &WhyFigure::amount);
    return figures;
}

// Of the fights that show the median amount, it takes the lowest seed.
Cause Batch::cause(CauseKind kind, double weight, std::vector<WhyFigure> figures,
                   const Column& shown, const Fights& fights) const {
    const Fights examples = shown.showing(fights);
    std::vector<double> amounts;
    amounts.reserve(examples.size());
    for (const std::size_t fight : examples) amounts.push_back(shown.amounts[fight]);
    std::ranges::sort(amounts);
    const double median = amounts.at(amounts.size() / 2);
    std::size_t lowest = endings.size();
    for (const std::size_t fight : examples)
        if (shown.amounts[fight] == median) lowest = std::min(lowest, fight);
    return {kind, std::move(figures), first_seed + lowest, shown.events[lowest], weight};
}

Fights Batch::by_lead(Fights fights) const {
    std::ranges::stable_sort(fights, std::greater{},
                             [&](std::size_t fight) { return endings[fight].lead(); });
    return fights;
}

bool Batch::has_allies() const {
    return std::ranges::count(header.fighters, fighter.side, &Fighter::side) > 1;
}

} // namespace rollscope::why
