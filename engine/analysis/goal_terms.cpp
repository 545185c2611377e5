#include "engine/analysis/goal_terms.hpp"

#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"
#include "engine/sim/rewards.hpp"

#include <fmt/format.h>

namespace rollscope {
namespace {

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
    std::string name;
};

// The keys of all that have the name or the key which was written are added to `named`.
Term::Argument among(std::vector<Subject> subjects, std::string_view what,
                     std::vector<NamedSubject>& named, bool any = false) {
    return [subjects = std::move(subjects), what, &named,
            any](std::string_view written) -> Argument {
        std::vector<std::string> spellings;
        std::vector<std::string> known;
        for (const auto& [key, name] : subjects) {
            spellings.insert(spellings.end(), {std::string{key}, name});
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
        const NamedSubject found{keys, meant.empty() ? std::string{written}
                                                     : spellings[meant.front() / 2 * 2 + 1]};
        if (!std::ranges::contains(named, found)) named.push_back(found);
        return static_cast<std::uint16_t>(std::ranges::find(named, found) - named.begin());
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
    Variable hp{GoalTerm::hp};
    hp.arguments[0] = static_cast<std::uint16_t>(side);
    return {std::move(name), hp, GoalTerm::hp_share};
}

// Another game's counter is known too, so that its refusal can say why.
std::vector<Term> own_counts(const Game& game, const Term::Argument& who,
                             std::vector<NamedSubject>& named) {
    std::vector<Term> terms;
    for (const std::string_view key : counter_keys()) {
        Term& term = terms.emplace_back(std::string{key}, GoalTerm::own_count);
        term.arguments = {who};
        term.optional_arguments = 1;
        term.variable.arguments[1] = static_cast<std::uint16_t>(named.size());
        named.push_back({{term.name}, upper_case(key.substr(0, 1)) + term.name.substr(1)});
        if (!std::ranges::contains(game.counters, key, &GameCounter::key))
            term.refusal = fmt::format("{} has no {}", game.name, key);
    }
    return terms;
}

Term removed_points(const Game& game, const Term::Argument& who, std::vector<NamedSubject>& named) {
    std::vector<Subject> kinds;
    for (const std::string_view key : game.removable) kinds.emplace_back(key, upper_case(key));
    Term term{"removed", GoalTerm::removed, {}, {among(kinds, "a kind of point", named), who}, 1};
    if (kinds.empty()) term.refusal = fmt::format("{} has no removal of points", game.name);
    return term;
}

Term dropped_items(const Game& game, const Matchup& matchup, std::vector<NamedSubject>& named,
                   bool any) {
    std::vector<Subject> items;
    bool rewards = false;
    for (const AccountEntry& account : matchup.accounts()) {
        const auto kind = reward_kind_of(account);
        rewards = rewards || kind.has_value();
        if (kind == RewardKind::drop) items.emplace_back(account.name, account.name);
    }
    Term term{"drops", GoalTerm::drops, {}, {among(items, "dropped in this fight", named, any)}};
    if (!rewards) term.refusal = fmt::format("{} has no drops", game.name);
    return term;
}

std::vector<Term> terms_of(const Game& game, const Matchup& matchup,
                           std::vector<NamedSubject>& named, bool any_subject) {
    const Header& header = matchup.header();
    std::vector<Subject> skills;
    for (const AccountEntry& account : matchup.accounts())
        if (!reward_kind_of(account)) skills.emplace_back(account.key, account.name);
    std::vector<Subject> statuses;
    for (const Card& card : header.cards)
        if (card.kind == EntryKind::status) statuses.emplace_back(card.key, card.name);
    std::vector<Subject> rules;
    for (const RolledRule& rolled : game.rolled_rules)
        if (!rolled.success.empty()) rules.emplace_back(rolled.key, std::string{rolled.title});

    const Term::Argument who = [&header](std::string_view written) {
        return side_or_fighter(header, written);
    };
    const Term::Argument rule = among(std::move(rules), "a rule that can succeed or fail", named);
    const Term::Argument status =
        among(std::move(statuses), "a status in this fight", named, any_subject);
    std::vector<Term> terms{
        {.name = "winner", .variable = GoalTerm::winner, .words = winners(game, header)},
        {.name = "outcome", .variable = GoalTerm::winner, .words = winners(game, header)},
        {.name = "margin",
         .variable = GoalTerm::margin,
         .share = GoalTerm::margin,
         .is_signed = true},
        {"rounds", GoalTerm::rounds},
        {"actions", GoalTerm::actions},
        {"hp", GoalTerm::hp, GoalTerm::hp_share, {who}},
        hp_of_side("left.hp", Side::left),
        hp_of_side("right.hp", Side::right),
        {"winner.hp", GoalTerm::winner_hp_share, GoalTerm::winner_hp_share},
        {"kills", GoalTerm::kills, {}, {whole_side(header)}, 1},
        {"falls", GoalTerm::falls, {}, {who}, 1},
        {"casts",
         GoalTerm::casts,
         {},
         {among(std::move(skills), "a skill in this fight", named, any_subject), who},
         1},
        {"landed", GoalTerm::landed, {}, {status, who}, 1},
        {"uptime", GoalTerm::uptime, GoalTerm::uptime, {status, who}},
        {"damage", GoalTerm::damage, {}, {who}, 1},
        {"healing", GoalTerm::healing, {}, {who}, 1},
        removed_points(game, who, named),
        dropped_items(game, matchup, named, any_subject),
        {"rolls", GoalTerm::rolls, {}, {rule, who}, 1},
        {"successes", GoalTerm::successes, {}, {rule, who}, 1}};
    std::ranges::move(own_counts(game, who, named), std::back_inserter(terms));
    return terms;
}

// " by Iop", or nothing for everyone.
std::string with_who(std::string_view link, std::uint16_t argument, const Header& header) {
    const Who who = who_of(argument);
    for (const Fighter& fighter : header.fighters)
        if (who.id == fighter.id || (who.side == fighter.side && alone(header, fighter)))
            return fmt::format(" {} {}", link, fighter.name);
    return who.side ? fmt::format(" {} the {} side", link, name_of(*who.side)) : "";
}

} // namespace

std::optional<std::array<Variable, 2>> ratio_of(const Variable& variable) {
    const auto as = [&](GoalTerm term) {
        Variable other = variable;
        other.id = std::to_underlying(term);
        return other;
    };
    switch (static_cast<GoalTerm>(variable.id)) {
    case GoalTerm::hp_share: return std::array{as(GoalTerm::hp), as(GoalTerm::max_hp)};
    case GoalTerm::uptime: return std::array{as(GoalTerm::turns_with), as(GoalTerm::turns)};
    default: return std::nullopt;
    }
}

GoalTerms::GoalTerms(const Game& game, const Matchup& matchup, bool any_subject)
    : header_(&matchup.header()), terms_(terms_of(game, matchup, named_, any_subject)) {}

GoalCounter GoalTerms::counter_for(const Variable& variable) const {
    const auto [first, second] = variable.arguments;
    switch (static_cast<GoalTerm>(variable.id)) {
    case GoalTerm::max_hp: return {Counted::max_hp, who_of(first)};
    case GoalTerm::kills:
        return {Counted::fall, {.side = other(who_of(first).side.value_or(Side::left))}};
    case GoalTerm::falls: return {Counted::fall, who_of(first)};
    case GoalTerm::own_count: return {Counted::own, who_of(first), named_[second].keys};
    case GoalTerm::casts: return {Counted::cast, who_of(second), named_[first].keys};
    case GoalTerm::landed: return {Counted::status, who_of(second), named_[first].keys};
    case GoalTerm::rolls: return {Counted::roll, who_of(second), named_[first].keys};
    case GoalTerm::successes: return {Counted::success, who_of(second), named_[first].keys};
    case GoalTerm::damage: return {Counted::damage, who_of(first)};
    case GoalTerm::healing: return {Counted::healing, who_of(first)};
    case GoalTerm::removed: return {Counted::removal, who_of(second), named_[first].keys};
    case GoalTerm::drops:
        return {Counted::cast,
                {},
                {reward_account(RewardKind::drop, named_[first].name, Side::left).key}};
    case GoalTerm::turns_with: return {Counted::turn_with, who_of(second), named_[first].keys};
    case GoalTerm::turns: return {Counted::turn, who_of(second)};
    default: return {Counted::hp, who_of(first)};
    }
}

Measure GoalTerms::measure_of(const Variable& variable, std::string_view written) const {
    const std::uint16_t first = variable.arguments[0];
    const std::uint16_t second = variable.arguments[1];
    const auto count = [&](std::string label, std::string unit = "") {
        return Measure{std::string{trimmed(written)}, std::move(label), std::move(unit)};
    };
    const auto share = [&](std::string label, bool is_signed = false) {
        return Measure{std::string{trimmed(written)}, std::move(label), "", true, is_signed};
    };
    const auto who = [&](std::string_view link, std::uint16_t argument) {
        return with_who(link, argument, *header_);
    };
    const auto subject = [&] { return named_[first].name; };
    using enum GoalTerm;
    switch (static_cast<GoalTerm>(variable.id)) {
    case rounds: return count("Rounds", "rounds");
    case actions: return count("Actions", "actions");
    case winner_hp_share: return share("The winner's HP");
    case margin: return share("Margin of the left side", true);
    case kills: return count("Kills" + who("by", first == Variable::left_out ? 0 : first));
    case falls: return count("Falls" + who("of", first));
    case own_count: return count(named_[second].name + who("for", first));
    case casts: return count("Casts of " + subject() + who("by", second));
    case landed: return count(subject() + " landed" + who("on", second));
    case rolls: return count("Rolls of " + subject() + who("for", second));
    case successes: return count("Successes of " + subject() + who("for", second));
    case damage: return count("Damage" + who("by", first), "HP");
    case healing: return count("Healing" + who("by", first), "HP");
    case removed: return count(subject() + " removed" + who("by", second), subject());
    case drops: return count("Drops of " + subject());
    case uptime: return share("Uptime of " + subject() + who("on", second));
    default: return count("HP left" + who("to", first), "HP");
    }
}

std::vector<Measure> measures_offered(const Game& game, const Matchup& matchup) {
    const Header& header = matchup.header();
    const GoalTerms terms{game, matchup, false};
    std::vector<Measure> offered;
    const auto offer = [&](const std::string& text) {
        const auto variable = Condition::parse_number(text, "", terms.vocabulary());
        if (!variable) return;
        Measure measure = terms.measure_of(*variable, text);
        if (!std::ranges::contains(offered, measure.label, &Measure::label))
            offered.push_back(std::move(measure));
    };
    const auto for_both_sides = [&](std::string_view opening) {
        for (const Side side : {Side::left, Side::right})
            offer(fmt::format("{}{})", opening, name_of(side)));
    };
    for (const char* text : {"margin", "rounds", "actions"}) offer(text);
    for (const char* opening : {"hp(", "damage(", "healing("}) for_both_sides(opening);
    for (const std::string_view points : game.removable)
        for_both_sides(fmt::format("removed({}, ", points));
    for (const GameCounter& counter : game.counters) offer(std::string{counter.key});
    if (header.fighters.size() > 2) {
        for_both_sides("falls(");
        for (const Fighter& fighter : header.fighters)
            offer(fmt::format("damage({})", index(fighter.id)));
    }
    for (const AccountEntry& account : matchup.accounts())
        if (reward_kind_of(account) == RewardKind::drop)
            offer(fmt::format("drops({})", account.name));
    for (const Card& card : header.cards)
        if (card.kind == EntryKind::status) for_both_sides(fmt::format("uptime({}, ", card.key));
    return offered;
}

} // namespace rollscope
