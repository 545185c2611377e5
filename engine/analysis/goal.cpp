#include "engine/analysis/goal.hpp"

#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"
#include "engine/sim/rewards.hpp"

#include <fmt/format.h>

namespace rollscope {
namespace {

enum class GoalMeasure : std::uint8_t {
    winner,
    rounds,
    actions,
    winner_hp_share,
    hp,
    hp_share,
    max_hp,
    kills,
    falls,
    own_count, // one of the game's counters
    casts,
    landed,
    rolls,
    successes
};

// The others have to be counted during the fight.
bool is_in_result(GoalMeasure measure) {
    using enum GoalMeasure;
    return is_one_of(measure, winner, rounds, actions, winner_hp_share);
}

using Argument = std::expected<std::uint16_t, std::string>;

// An argument that says who is a side, or a fighter's id after the sides.
constexpr std::uint16_t sides = count_of<Side>;

Who who_of(std::uint16_t argument) {
    if (argument == Variable::left_out) return {};
    if (argument < sides) return {.side = static_cast<Side>(argument)};
    return {.id = static_cast<FighterId>(argument - sides)};
}

bool alone(const Header& header, const Fighter& fighter) {
    return std::ranges::count(header.fighters, fighter.side, &Fighter::side) == 1;
}

Argument side_or_fighter(const Header& header, std::string_view written) {
    std::vector<std::string> known{"left", "right"};
    for (const Fighter& fighter : header.fighters) known.push_back(fighter.name);
    // A fighter that is called after its side, and is all of it, leaves no doubt.
    for (const Fighter& fighter : header.fighters)
        if (alone(header, fighter) && folded(fighter.name) == name_of(fighter.side))
            known[sides + index(fighter.id)] = std::to_string(index(fighter.id));
    Argument named = one_of(std::move(known), "a side or a fighter")(written);
    for (std::size_t id = 0; !named && id < header.fighters.size(); ++id)
        if (written == std::to_string(id)) return static_cast<std::uint16_t>(id + sides);
    return named;
}

Term::Argument whole_side(const Header& header) {
    return [&header](std::string_view written) {
        return side_or_fighter(header, written).and_then([&](std::uint16_t who) -> Argument {
            if (who < sides) return who;
            if (const Fighter& fighter = header.fighters[who - sides]; alone(header, fighter))
                return static_cast<std::uint16_t>(fighter.side);
            return std::unexpected{"kills are counted by side: left or right"};
        });
    };
}

// Something that an argument can name.
struct Subject {
    std::string_view key;
    std::string_view name;
};

// The keys of all that have the name or the key which was written are added to `named`.
Term::Argument among(std::vector<Subject> subjects, std::string_view what,
                     std::vector<std::vector<std::string>>& named, bool any = false) {
    return [subjects = std::move(subjects), what, &named,
            any](std::string_view written) -> Argument {
        std::vector<std::string> spellings;
        std::vector<std::string> known;
        for (const auto& [key, name] : subjects) {
            spellings.insert(spellings.end(), {std::string{key}, std::string{name}});
            if (!std::ranges::contains(known, key)) known.emplace_back(key);
        }
        // Namesakes, such as two skills' Burns, count together.
        const auto meant = names_meant(written, spellings);
        std::vector<std::string> keys;
        for (const Subject& subject : subjects)
            if (std::ranges::any_of(
                    meant, [&](std::size_t i) { return subjects[i / 2].name == subject.name; }) &&
                (folded(subject.name) == folded(written) || folded(subject.key) == folded(written)))
                keys.emplace_back(subject.key);
        if (std::ranges::any_of(meant, [&](std::size_t i) {
                return subjects[i / 2].name != subjects[meant.front() / 2].name;
            }))
            return std::unexpected{doubt_between(written, spellings, meant) + "; write its key"};
        if (keys.empty() && any) keys.emplace_back(written);
        if (keys.empty())
            return std::unexpected{
                fmt::format("{} is not {}{}", in_quotes(written), what,
                            known.empty() ? "" : "; " + suggestion(written, known))};
        if (!std::ranges::contains(named, keys)) named.push_back(keys);
        return static_cast<std::uint16_t>(std::ranges::find(named, keys) - named.begin());
    };
}

std::vector<Term::Word> winners(const Game& game, const Header& header) {
    std::vector<Term::Word> words;
    words.reserve(game.outcomes.size() + header.fighters.size());
    for (const Outcome outcome : game.outcomes)
        words.emplace_back(std::string{name_of(outcome)}, index(outcome));

    for (const Fighter& fighter : header.fighters)
        words.emplace_back(fighter.name, index(victory(fighter.side)));
    return words;
}

Term hp_of_side(std::string name, Side side) {
    Variable hp{GoalMeasure::hp};
    hp.arguments[0] = static_cast<std::uint16_t>(side);
    return {std::move(name), hp, GoalMeasure::hp_share};
}

// Another game's counter is known too, so that its refusal can say why.
std::vector<Term> own_counts(const Game& game, const Term::Argument& who,
                             std::vector<std::vector<std::string>>& named) {
    std::vector<Term> terms;
    for (const std::string_view key : counter_keys()) {
        Term& term = terms.emplace_back(std::string{key}, GoalMeasure::own_count);
        term.arguments = {who};
        term.optional_arguments = 1;
        term.variable.arguments[1] = static_cast<std::uint16_t>(named.size());
        named.push_back({term.name});
        if (!std::ranges::contains(game.counters, key, &GameCounter::key))
            term.refusal = fmt::format("{} has no {}", game.name, key);
    }
    return terms;
}

std::vector<Term> vocabulary(const Game& game, const Matchup& matchup,
                             std::vector<std::vector<std::string>>& named, bool any_subject) {
    const Header& header = matchup.header();
    std::vector<Subject> skills;
    for (const AccountEntry& account : matchup.accounts())
        if (!reward_kind_of(account)) skills.emplace_back(account.key, account.name);
    std::vector<Subject> statuses;
    for (const Card& card : header.cards)
        if (card.kind == EntryKind::status) statuses.emplace_back(card.key, card.name);
    std::vector<Subject> rules;
    for (const RolledRule& rolled : game.rolled_rules)
        if (!rolled.success.empty()) rules.emplace_back(rolled.key, rolled.title);

    const Term::Argument who = [&header](std::string_view written) {
        return side_or_fighter(header, written);
    };
    const Term::Argument rule = among(std::move(rules), "a rule that can succeed or fail", named);
    std::vector<Term> terms{
        {.name = "winner", .variable = GoalMeasure::winner, .words = winners(game, header)},
        {.name = "outcome", .variable = GoalMeasure::winner, .words = winners(game, header)},
        {"rounds", GoalMeasure::rounds},
        {"actions", GoalMeasure::actions},
        {"hp", GoalMeasure::hp, GoalMeasure::hp_share, {who}},
        hp_of_side("left.hp", Side::left),
        hp_of_side("right.hp", Side::right),
        {"winner.hp", GoalMeasure::winner_hp_share, GoalMeasure::winner_hp_share},
        {"kills", GoalMeasure::kills, {}, {whole_side(header)}, 1},
        {"falls", GoalMeasure::falls, {}, {who}, 1},
        {"casts",
         GoalMeasure::casts,
         {},
         {among(std::move(skills), "a skill in this fight", named, any_subject), who},
         1},
        {"landed",
         GoalMeasure::landed,
         {},
         {among(std::move(statuses), "a status in this fight", named, any_subject), who},
         1},
        {"rolls", GoalMeasure::rolls, {}, {rule, who}, 1},
        {"successes", GoalMeasure::successes, {}, {rule, who}, 1}};
    std::ranges::move(own_counts(game, who, named), std::back_inserter(terms));
    return terms;
}

Variable as(Variable variable, GoalMeasure measure) {
    variable.id = std::to_underlying(measure);
    return variable;
}

GoalCounter counter_for(const Variable& variable, std::span<const std::vector<std::string>> named) {
    const auto [first, second] = variable.arguments;
    switch (static_cast<GoalMeasure>(variable.id)) {
    case GoalMeasure::max_hp: return {Counted::max_hp, who_of(first)};
    case GoalMeasure::kills:
        return {Counted::fall, {.side = other(who_of(first).side.value_or(Side::left))}};
    case GoalMeasure::falls: return {Counted::fall, who_of(first)};
    case GoalMeasure::own_count: return {Counted::own, who_of(first), named[second]};
    case GoalMeasure::casts: return {Counted::cast, who_of(second), named[first]};
    case GoalMeasure::landed: return {Counted::status, who_of(second), named[first]};
    case GoalMeasure::rolls: return {Counted::roll, who_of(second), named[first]};
    case GoalMeasure::successes: return {Counted::success, who_of(second), named[first]};
    default: return {Counted::hp, who_of(first)};
    }
}

// Those who arrive later on a side share their accounts, under an id that no goal can name.
FighterRef owner_of(const AccountEntry& account, const Header& header) {
    return {account.fighter.value_or(static_cast<FighterId>(header.fighters.size())), account.side};
}

} // namespace

Checked<Goal> Goal::parse(std::string_view text, std::string source, const Game& game,
                          const Matchup& matchup, Absent absent) {
    const bool any_subject = absent == Absent::never_met;
    std::vector<std::vector<std::string>> named;
    auto condition =
        Condition::parse_line(text, source, vocabulary(game, matchup, named, any_subject));
    if (!condition) return std::unexpected{std::move(condition.error())};

    Goal goal;
    goal.source_ = source;
    goal.condition_ = std::move(*condition);
    const auto count = [&](const Variable& variable) {
        if (std::ranges::contains(goal.counted_, variable)) return;
        goal.counted_.push_back(variable);
        goal.counters_.push_back(counter_for(variable, named));
    };
    for (const Variable& variable : goal.condition_.variables()) {
        const auto measure = static_cast<GoalMeasure>(variable.id);
        if (measure == GoalMeasure::hp_share) {
            count(as(variable, GoalMeasure::hp));
            count(as(variable, GoalMeasure::max_hp));
        } else if (!is_in_result(measure)) {
            count(variable);
        }
    }
    if (goal.counted_.size() > GoalTally::capacity)
        return refuse(Origin::named(std::move(source)),
                      fmt::format("the condition is over the limit of {} different counts",
                                  GoalTally::capacity));
    return goal;
}

Goal Goal::or_victory_of(Side side, const Game& game, const Matchup& matchup) const {
    if (!is_left_win() || side == Side::left) return *this;
    return parse(right_win, "", game, matchup).value();
}

Checked<Goal> Goal::read_for(const Game& game, const Matchup& matchup) const {
    if (is_left_win()) return *this;
    return parse(text(), source_, game, matchup, Absent::never_met)
        .transform_error([&](Problems problems) {
            const auto& fighters = matchup.header().fighters;
            problems.front().what.insert(0,
                                         fmt::format("in the fight of {} and {}, ",
                                                     fighters.front().name, fighters.back().name));
            return problems;
        });
}

Judge::Judge(const Matchup& matchup, Goal goal)
    : matchup_(&matchup), goal_(std::move(goal)), opening_(matchup.opening()) {
    const auto accounts = matchup.accounts();
    for (GoalCounter& counters : goal_.counters_)
        for (std::size_t i = 0; counters.counter == Counted::cast && i < accounts.size(); ++i)
            counters.accounts[i] = std::ranges::contains(counters.keys, accounts[i].key) &&
                                   counters.who.includes(owner_of(accounts[i], matchup.header()));
}

Verdict Judge::play(Seed seed) const {
    if (!goal_.counters_.empty()) return play_on(*opening_, Dice{seed}, empty_tally());
    Result result;
    matchup_->play(seed, {&result, 1}, nullptr);
    return verdict_of(result, {});
}

Verdict Judge::play_on(const Position& position, Dice dice, GoalTally so_far) const {
    const Result result = position.play_on(dice, so_far);
    return verdict_of(result, so_far);
}

Verdict Judge::verdict_of(const Result& result, const GoalTally& goal_tally) const {
    return {result.outcome, holds(result, goal_tally),
            static_cast<float>(result.hp_share[0] - result.hp_share[1])};
}

bool Judge::met(Seed seed, const Result& result) const {
    return goal_.counters_.empty() ? holds(result, {}) : play(seed).met;
}

bool Judge::holds(const Result& result, const GoalTally& goal_tally) const {
    if (goal_.is_left_win()) return result.outcome == Outcome::left;
    // What the rules have not decided is no success, unless it is what was asked for.
    if (result.outcome == Outcome::unfinished &&
        !goal_.condition_.asks_for(GoalMeasure::winner, index(Outcome::unfinished)))
        return false;
    const auto count = [&](const Variable& variable) {
        return static_cast<double>(
            goal_tally[std::ranges::find(goal_.counted_, variable) - goal_.counted_.begin()]);
    };
    return goal_.condition_.holds([&](const Variable& variable) -> double {
        switch (static_cast<GoalMeasure>(variable.id)) {
        case GoalMeasure::winner: return std::to_underlying(result.outcome);
        case GoalMeasure::rounds: return result.rounds;
        case GoalMeasure::actions: return result.actions;
        case GoalMeasure::winner_hp_share:
            for (const Side side : {Side::left, Side::right})
                if (result.outcome == victory(side)) return result.hp_share[index(side)];
            return 0;
        case GoalMeasure::hp_share:
            return count(as(variable, GoalMeasure::hp)) /
                   std::max(1.0, count(as(variable, GoalMeasure::max_hp)));
        default: return count(variable);
        }
    });
}

} // namespace rollscope
