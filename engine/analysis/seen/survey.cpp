#include "engine/analysis/seen/survey.hpp"

#include "engine/grid/cells.hpp"

#include <fmt/format.h>

#include <map>

namespace rollscope::seen {
namespace {

std::string_view verb_of(const DecisionOption& option) {
    return std::string_view{option.key}.substr(0, option.key.find('@'));
}

// Chooses for the attacker in a steered fight. An empty key leaves a decision to its own policy.
struct Steerer {
    const Header& header;
    const Subject& subject;
    Seed seed;

    bool is_on_target(const DecisionOption& option) const {
        const std::string aim = " on " + header.fighters[index(subject.target)].name;
        return verb_of(option) == subject.skill &&
               (option.label.ends_with(aim) || option.label.contains(aim + " from "));
    }

    // The move after which the skill can be aimed at the target, else the one that ends nearest.
    std::string move_toward(const Position& now, std::span<const DecisionOption> options) const {
        const auto gap = [&](const Position& position) {
            const Scene scene = position.scene();
            return grid::distance(scene[subject.attacker].cell.value_or(Cell{}),
                                  scene[subject.target].cell.value_or(Cell{}));
        };
        const auto& skills = header.fighters[index(subject.attacker)].skills;
        std::string best;
        std::optional<int> least;
        for (const DecisionOption& option : options) {
            if (!option.key.contains('@') || std::ranges::contains(skills, verb_of(option)))
                continue;
            GoalTally none;
            const auto then =
                now.apply(option.key, Dice{seed}, none)->next_decision(Dice{seed}, none);
            if (then->progress().decider != subject.attacker) continue;
            if (std::ranges::any_of(then->options(),
                                    [&](const DecisionOption& next) { return is_on_target(next); }))
                return option.key;
            if (!least) least = gap(now);
            if (const int apart = gap(*then); apart < *least) {
                least = apart;
                best = option.key;
            }
        }
        return best;
    }

    std::string choose(const Position& now) const {
        const std::vector<DecisionOption> options = now.options();
        std::vector<std::string> uses;
        for (const DecisionOption& option : options) {
            if (is_on_target(option)) return option.key;
            if (verb_of(option) == subject.skill) uses.push_back(option.key);
        }
        // Every other fight tries other aims, for a skill that reaches more than it is aimed at.
        if (!header.map.empty() && (uses.empty() || seed % 2 == 1))
            return move_toward(now, options);
        return uses.empty() ? "" : uses[mix(seed + now.progress().rolls) % uses.size()];
    }
};

void add_influences(std::vector<Influence>& influences, const Header& header, const Scene& scene,
                    FighterId id) {
    const Fighter& fighter = header.fighters[index(id)];
    for (std::size_t stat = 0; stat < scene[id].stats.size(); ++stat) {
        for (const StatModifier& modifier : scene[id].stats[stat].modifiers) {
            if (std::ranges::contains(fighter.stats[stat].modifiers, modifier)) continue;
            std::string stacks;
            for (const HeldStatus& held : scene[id].statuses)
                if (held.stacks > 1 && card_name(header, held.key) == modifier.origin)
                    stacks = fmt::format("{} stacks of ", held.stacks);
            influences.emplace_back(stacks + modifier.origin + " on " + fighter.name,
                                    header.stats[stat].label);
        }
    }
}

// Blows with the same signature have the same ranges.
std::string signature_of(const Blow& blow) {
    std::string signature =
        fmt::format("{} {} {}", blow.part.source, blow.part.number, blow.part.heals);
    for (const Step* step : blow.settled_steps())
        signature += fmt::format("|{} {}", step->label, step->operand);
    for (const Die& die : blow.dice)
        if (die.kind == RollKind::range) signature += fmt::format("|{} {}", die.low, die.high);
    return signature;
}

class Surveyor {
public:
    Surveyor(const Header& header, SeenCheck& check) : header_(header), check_(check) {}

    void note(const Episode& episode, const Take& take) {
        const Subject& subject = *episode.subject;
        for (const Event& event : take.events)
            if (const auto* action = event.as<event::Action>())
                check_.uses += action->actor == subject.attacker && action->key == subject.skill;
        if (take.blows.empty()) return;
        Scene scene = episode.from->scene();
        EventIndex applied = 0;
        for (const Blow& blow : take.blows) {
            while (applied < blow.event) scene.apply(take.events[applied++]);
            std::vector<Influence> influences;
            add_influences(influences, header_, scene, subject.attacker);
            if (subject.target != subject.attacker)
                add_influences(influences, header_, scene, subject.target);
            if (blow.action &&
                &blow == &*std::ranges::find(take.blows, blow.action, &Blow::action)) {
                note_volley({episode, volley_in(take, blow.part.heals), influences, scene.round});
                if (!blow.part.heals &&
                    std::ranges::contains(take.set_off, blow.action, &Blow::action))
                    note_if_nearer(
                        found_.nearest_with_set_off,
                        {episode, volley_in(take, false, true), influences, scene.round, true});
            }
            note_sighting({episode, blow, std::move(influences), scene.round});
        }
    }

    Survey finish() && { return std::move(found_); }

private:
    void note_sighting(Sighting sighting) {
        const Blow& blow = sighting.blow;
        check_.least = check_.hits++ == 0 ? blow.amount : std::min(check_.least, blow.amount);
        check_.most = std::max(check_.most, blow.amount);
        check_.shielded = check_.shielded || blow.absorbed > 0;
        const auto [known, is_new] =
            known_.try_emplace(signature_of(blow), found_.sightings.size());
        if (is_new) return found_.sightings.push_back(std::move(sighting));
        Sighting& first = found_.sightings[known->second];
        ++first.count;
        std::erase_if(first.influences, [&](const Influence& one) {
            return !std::ranges::contains(sighting.influences, one);
        });
    }

    void note_if_nearer(std::optional<Volley>& nearest, const Volley& volley) const {
        const auto gap = [&](const Volley& one) { return check_.seen.distance_to(one.total()); };
        if (!nearest || gap(volley) < gap(*nearest)) nearest = volley;
    }

    void note_volley(Volley volley) {
        if (volley.blows.size() < 2) return;
        const auto clutter = [](const Volley& one) {
            return std::tuple{one.influences.size(),
                              one.blows[0].settled_steps().size() -
                                  (one.blows[0].kind == HitKind::ordinary ? 0 : 1),
                              -std::ssize(one.blows)};
        };
        note_if_nearer(found_.nearest_volley, volley);
        if (!found_.plainest_volley || clutter(volley) < clutter(*found_.plainest_volley))
            found_.plainest_volley = std::move(volley);
    }

    const Header& header_;
    SeenCheck& check_;
    Survey found_;
    std::map<std::string, std::size_t> known_;
};

} // namespace

void walk(const Matchup& matchup, const Subject& subject, Seed seed, bool steered,
          const std::function<bool(const Episode&, const Take&)>& visit) {
    constexpr int most_choices = 24; // since listing the options on a map is slow
    const Steerer steerer{matchup.header(), subject, seed};
    Episode episode{&subject, matchup.opening(), seed, "", steered};
    for (int choices = 0; !episode.from->progress().outcome;) {
        const bool chooses = steered && episode.from->progress().decider == subject.attacker;
        if (chooses && ++choices > most_choices) return;
        episode.option = chooses ? steerer.choose(*episode.from) : "";
        const Take take = episode.play();
        if (!visit(episode, take)) return;
        episode.from = take.after;
        episode.amounts_before += std::ranges::count_if(take.events, is_amount);
    }
}

Hp Volley::total() const {
    Hp sum = 0;
    for (const Blow& blow : blows) sum += blow.amount;
    return sum;
}

std::vector<Blow> volley_in(const Take& take, bool heals, bool with_set_off) {
    std::vector<Blow> blows;
    for (const Blow& blow : take.blows)
        if (blow.action && blow.part.heals == heals &&
            (blows.empty() || blows.front().action == blow.action))
            blows.push_back(blow);
    if (!with_set_off || blows.empty()) return blows;
    for (const Blow& blow : take.set_off)
        if (blow.action == blows.front().action) blows.push_back(blow);
    std::ranges::sort(blows, {}, &Blow::event);
    return blows;
}

// The work is bounded by counts and not by time, so that the answer is the same everywhere.
Survey survey(const Matchup& matchup, const Subject& subject, SeenCheck& check) {
    constexpr std::int64_t most_fights = 200;
    constexpr std::size_t enough_events = 60'000;
    constexpr std::int64_t enough_hits = 2'000;
    Surveyor surveyor{matchup.header(), check};
    std::size_t events = 0;
    bool decides = false;
    while (check.fights < most_fights && events < enough_events && check.hits < enough_hits) {
        walk(matchup, subject, ++check.fights, false,
             [&](const Episode& episode, const Take& take) {
                 surveyor.note(episode, take);
                 decides = decides || episode.from->progress().decider == subject.attacker;
                 events += take.events.size();
                 if (const auto outcome = take.after->progress().outcome)
                     check.unfinished.add(episode.seed, *outcome);
                 return check.hits < enough_hits;
             });
    }

    // Its own policy may never use the skill on that target, or only after a buff.
    while (decides && check.steered_fights < (check.hits == 0 ? 6 : 2)) {
        const std::int64_t before = check.hits;
        ++check.fights;
        walk(matchup, subject, ++check.steered_fights, true,
             [&](const Episode& episode, const Take& take) {
                 surveyor.note(episode, take);
                 return check.hits == before;
             });
    }
    return std::move(surveyor).finish();
}

std::string card_name(const Header& header, const std::string& key) {
    const auto card = std::ranges::find(header.cards, key, &Card::key);
    return card == header.cards.end() ? key : card->name;
}

} // namespace rollscope::seen
