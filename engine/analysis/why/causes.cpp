// What stands out in a batch. A weight is about the share of the fights, or of the fighter's turns,
// that the thing spoils.
#include "engine/analysis/why/batch.hpp"

#include <algorithm>

namespace rollscope::why {
namespace {

constexpr double worth_saying = 0.05; // the least share that gets a sentence, or a part of one

double size_of(const Fights& fights) { return static_cast<double>(fights.size()); }

class Findings {
public:
    Findings(const Batch& batch, const Fights& fights) : batch_(batch), fights_(fights) {}

    double sum(Topic topic) const { return batch_.total(topic).sum(fights_); }
    double sum(Topic topic, const WhySubject& subject) const {
        return batch_.column(topic, subject).sum(fights_);
    }

    double fights_showing(Topic topic) const {
        return size_of(batch_.total(topic).showing(fights_));
    }

    // The few subjects that make up most of a topic.
    std::vector<WhyFigure> leading(Topic topic, std::string_view what, double of,
                                   std::size_t most) const {
        std::vector<WhyFigure> figures = batch_.ranked(topic, what, fights_, of);
        const double all = sum(topic);
        while (figures.size() > most ||
               (figures.size() > 1 && figures.back().amount < all * worth_saying))
            figures.pop_back();
        return figures;
    }

    // Its seed shows the first figure's subject under that topic.
    void add(CauseKind kind, double weight, Topic topic, std::vector<WhyFigure> figures) {
        const Column shown = batch_.column(topic, figures.front().subject);
        causes.push_back(batch_.cause(kind, weight, std::move(figures), shown, fights_));
    }

    // The topic's largest subject as a share of `of`, if that is at least `least`.
    void add_share(CauseKind kind, double weight, Topic topic, std::string_view what, double of,
                   double least = worth_saying) {
        auto figures = leading(topic, what, of, 1);
        if (figures.empty() || figures.front().rate() < least) return;
        const double share = figures.front().rate();
        add(kind, weight * share, topic, std::move(figures));
    }

    // The topic's whole share of `of`, and then its commonest reason if that is known.
    void add_with_reason(CauseKind kind, double weight, Topic topic, std::string_view what,
                         double of, double least) {
        const WhyFigure whole{std::string{what}, {}, sum(topic), of};
        if (whole.rate() < least) return;
        const WhyFigure reason = leading(topic, "reason", whole.amount, 1).front();
        std::vector figures{whole};
        if (!reason.subject.detail.empty()) figures.push_back(reason);
        causes.push_back(batch_.cause(kind, weight * whole.rate(), std::move(figures),
                                      batch_.column(topic, reason.subject), fights_));
    }

    std::vector<Cause> causes;

private:
    const Batch& batch_;
    const Fights& fights_;
};

double share_in(std::span<const WhyFigure> figures) {
    double share = 0;
    for (const WhyFigure& figure : figures) share += figure.rate();
    return share;
}

void find_falls(Findings& found, double fights) {
    const double falls = found.sum(Topic::last_blow);
    if (falls == 0) return;
    const double often = std::min(1.0, falls / fights);
    std::vector<WhyFigure> figures = found.leading(Topic::last_blow, "falls", falls, 2);
    figures.emplace_back("fights", WhySubject{}, found.fights_showing(Topic::last_blow), fights);
    figures.emplace_back("round", WhySubject{}, found.sum(Topic::fall_round), falls);
    found.add(CauseKind::last_blow, 0.6 * often, Topic::last_blow, std::move(figures));
    found.add_share(CauseKind::burst, 0.8 * often, Topic::burst, "falls", falls, 0.25);
}

// Among many foes no one skill may stand out, though a foe does.
void find_damage(Findings& found, double weight) {
    const double taken = found.sum(Topic::damage_taken);
    if (taken == 0) return;
    const auto sources = found.leading(Topic::damage_taken, "damage", taken, 3);
    const auto foes = found.leading(Topic::attacker, "damage", taken, 3);
    if (share_in(sources) < 0.5 && foes.size() > 1)
        found.add(CauseKind::attackers, weight, Topic::attacker, foes);
    else
        found.add(CauseKind::damage_taken, weight, Topic::damage_taken, sources);
}

// With the reason that its decisions most often give against one of the first few.
void find_unused_skills(Findings& found, const Batch& batch) {
    std::vector<WhyFigure> figures;
    for (const std::string& key : batch.fighter.skills)
        if (const WhySubject skill{.key = key};
            found.sum(Topic::cast, skill) + found.sum(Topic::fired, skill) == 0 &&
            !std::ranges::contains(figures, skill, &WhyFigure::subject))
            figures.emplace_back("fights", skill, 0, size_of(batch.finished));
    if (figures.empty()) return;
    const double weight = 0.25 + 0.25 * static_cast<double>(figures.size()) /
                                     static_cast<double>(batch.fighter.skills.size());
    Column shown = batch.total(Topic::ending);
    if (const Column turns = batch.total(Topic::turns); turns.sum(batch.finished) > 0)
        shown = turns;
    for (WhyFigure& reason : batch.ranked(Topic::held_back, "reason", batch.finished, 0)) {
        const WhySubject skill{.key = reason.subject.key};
        if (const auto found_at = std::ranges::find(figures, skill, &WhyFigure::subject);
            found_at == figures.end() || found_at - figures.begin() > 2)
            continue;
        for (const WhySubject& any : batch.subjects(Topic::held_back))
            if (any.key == skill.key) reason.of += found.sum(Topic::held_back, any);
        shown = batch.column(Topic::held_back, reason.subject);
        figures.push_back(std::move(reason));
        break;
    }
    found.causes.push_back(
        batch.cause(CauseKind::unused_skills, weight, std::move(figures), shown, batch.finished));
}

// Such a passive works all along, and no event comes of it.
bool modifies_stats(const Batch& batch, std::string_view passive) {
    const auto card = std::ranges::find_if(batch.header.cards, [&](const Card& one) {
        return one.kind == EntryKind::passive && one.key == passive;
    });
    return card != batch.header.cards.end() &&
           std::ranges::any_of(batch.fighter.stats, [&](const StatValue& stat) {
               return std::ranges::contains(stat.modifiers, card->name, &StatModifier::origin);
           });
}

// Where no passive of the fighter ever fires, they are such things as gear, which never would.
void find_silent_passives(Findings& found, const Batch& batch) {
    std::vector<WhyFigure> figures;
    bool any_fires = false;
    for (const std::string& key : batch.fighter.passives) {
        const WhySubject passive{.key = key};
        if (found.sum(Topic::fired, passive) + found.sum(Topic::dealt, passive) > 0)
            any_fires = true;
        else if (!modifies_stats(batch, key))
            figures.emplace_back("fights", passive, 0, size_of(batch.finished));
    }
    if (figures.empty() || !any_fires) return;
    found.causes.push_back(batch.cause(CauseKind::silent_passives, 0.15, std::move(figures),
                                       batch.total(Topic::ending), batch.finished));
}

// Only what does next to nothing but deal damage is judged by its damage.
void judge_entry(Findings& found, const Batch& batch, const WhySubject& entry, Topic use) {
    const Column column = batch.column(use, entry);
    const double uses = column.sum(batch.finished);
    if (uses == 0) return;
    const double fights = size_of(batch.finished);
    const WhyFigure used{"fights", entry, size_of(column.showing(batch.finished)), fights};
    if (used.rate() < 2 * worth_saying) return found.add(CauseKind::rarely_used, 0.15, use, {used});

    const WhyFigure casts{"casts", entry, uses, found.sum(Topic::cast)};
    const WhyFigure damage{"damage", entry, found.sum(Topic::dealt, entry),
                           found.sum(Topic::dealt)};
    const WhyFigure wasted{"casts", entry, found.sum(Topic::wasted, entry), uses};
    const bool only_harms =
        damage.amount > 0 && found.sum(Topic::side_effect, entry) < uses * worth_saying;
    if (use == Topic::fired) {
        if (only_harms && damage.rate() < worth_saying)
            found.add(CauseKind::weak_passive, 0.2, use,
                      {damage, {"firings", entry, uses, fights}});
    } else if (only_harms && casts.rate() >= worth_saying && damage.rate() < casts.rate() / 2) {
        found.add(CauseKind::weak_skill, 0.25 + casts.rate() - damage.rate(), use, {casts, damage});
    } else if (wasted.rate() >= 0.4) {
        found.add(CauseKind::wasted_skill, 0.15 + 0.5 * casts.rate() * wasted.rate(), Topic::wasted,
                  {wasted});
    }
}

} // namespace

std::vector<Cause> causes_of_ending(const Batch& batch) {
    using enum CauseKind;
    const bool loses = !batch.losses.empty();
    const Fights& fights = loses ? batch.losses : batch.finished;
    const double all = size_of(fights);
    Findings found{batch, fights};
    if (loses) {
        found.add_share(round_cap, 2, Topic::capped, "fights", all);
        found.add_share(flight, 2, Topic::fled, "fights", all);
        found.add_share(draw, 2, Topic::drawn, "fights", all);
        found.add_share(left_standing, 2, Topic::left_standing, "fights", all);
    }
    if (loses && batch.has_allies()) {
        found.add_share(first_to_fall, 0.7, Topic::first_to_fall, "fights", all, 0.4);
        found.add_share(last_to_fall, 0.75, Topic::last_to_fall, "fights", all, 0.5);
    }
    found.add_share(never_acts, 3, Topic::never_acts, "fights", all);
    find_falls(found, all);
    find_damage(found, 0.1 + 0.55 * std::min(1.0, found.sum(Topic::last_blow) / all));
    return std::move(found.causes);
}

std::vector<Cause> causes_in_turns(const Batch& batch) {
    using enum CauseKind;
    Findings found{batch, batch.finished};
    const double turns = found.sum(Topic::turns);
    if (const auto lost = found.leading(Topic::lost_turn, "turns", turns, 3);
        share_in(lost) >= 0.02)
        found.add(lost_turns, 0.2 + 3 * share_in(lost), Topic::lost_turn, lost);
    found.add_with_reason(passes, 1, Topic::pass, "turns", turns, worth_saying);
    found.add_with_reason(misses, 1.2, Topic::miss, "blows", found.sum(Topic::blows), 0.1);
    found.add_share(spent, 1.5, Topic::spent, "turns", turns);
    for (const Resource& resource : batch.fighter.resources) {
        const WhySubject subject{.key = resource.key};
        const WhyFigure taken{"points", subject, found.sum(Topic::drained, subject), turns};
        const double share =
            taken.rate() / static_cast<double>(std::max<std::int64_t>(1, resource.max));
        if (share >= worth_saying)
            found.add(drained, 2 * std::min(1.0, share), Topic::drained,
                      {taken, {"most", subject, static_cast<double>(resource.max), 1}});
    }
    return std::move(found.causes);
}

std::vector<Cause> causes_in_skills(const Batch& batch) {
    Findings found{batch, batch.finished};
    find_unused_skills(found, batch);
    find_silent_passives(found, batch);
    for (const WhySubject& skill : batch.subjects(Topic::cast))
        judge_entry(found, batch, skill, Topic::cast);
    for (const WhySubject& passive : batch.subjects(Topic::fired))
        if (std::ranges::contains(batch.fighter.passives, passive.key))
            judge_entry(found, batch, passive, Topic::fired);
    return std::move(found.causes);
}

} // namespace rollscope::why
