// A monster as a player reads it.
#include "engine/base/figures.hpp"
#include "engine/games/dq9/content/bestiary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

namespace rollscope::dq9 {
namespace {

std::string key_in_words(std::string_view key) {
    std::string words{key};
    std::ranges::replace_if(words, [](char c) { return c == '_' || c == '-'; }, ' ');
    return words;
}

std::string monster_subtitle(const MonsterEntry& monster) {
    std::vector<std::string> parts;
    if (!monster.bestiary.empty()) parts.push_back("No. " + monster.bestiary);
    if (!monster.lacks(Unknown::level)) parts.push_back(fmt::format("level {}", monster.level));
    if (!monster.family.empty()) parts.push_back(monster.family);
    if (monster.boss) parts.push_back(monster.kind ? key_in_words(name_of(*monster.kind)) : "boss");
    return fmt::to_string(fmt::join(parts, " · "));
}

void add_listing(Card& card, std::string_view head, const std::vector<std::string>& items) {
    if (!items.empty()) card.lines.push_back(fmt::format("{}: {}", head, fmt::join(items, ", ")));
}

template <Named Key>
std::vector<std::string> percentages_of(const Defences::Figures<Key>& figures) {
    std::vector<std::string> items;
    for (std::size_t i = 0; i < count_of<Key>; ++i)
        if (const auto& figure = figures.items[i])
            items.push_back(fmt::format("{} {}%", key_in_words(all_names<Key>[i]), *figure));
    return items;
}

std::string move_in_words(const WrittenMove& move, const Value& content) {
    return move.skill ? content[SkillEntry::collection][**move.skill]["name"].text()
                      : fmt::format("to list {}", move.list.value_or(0));
}

// Slots that hold the same move are added up.
std::vector<std::string> moves_with_shares(const WrittenPattern& list, const Value& content) {
    const std::vector<double> weights = weights_in(list);
    Keyed<double> sums;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const std::string name = move_in_words((*list.moves)[i], content);
        const auto found = std::ranges::find(sums, name, &Keyed<double>::value_type::first);
        (found == sums.end() ? sums.emplace_back(name, 0) : *found).second += weights[i];
    }
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    std::vector<std::string> items;
    for (const auto& [name, sum] : sums) items.push_back(name + " " + percent(sum / total, 0));
    return items;
}

std::vector<std::string> moves_by_turns(const WrittenPattern& list, const Value& content) {
    std::vector<std::string> items;
    for (std::size_t i = 0; i < list.moves->size(); ++i) {
        const std::string name = move_in_words((*list.moves)[i], content);
        if (list.rule == PatternRule::pairs && i % 2 == 1)
            items.back() += " or " + name;
        else
            items.push_back(name);
    }
    return items;
}

void add_moves(Card& card, const MonsterEntry& monster, const Value& content) {
    if (monster.lists.empty())
        card.lines.emplace_back(monster.lacks_moves() ? "Its moves are not known"
                                                      : "It only attacks");
    for (std::size_t i = 0; i < monster.lists.size(); ++i) {
        const WrittenPattern& list = monster.lists[i];
        const std::string head = monster.lists.size() > 1 ? fmt::format("List {}", i + 1) : "Moves";
        if (is_one_of(list.rule, PatternRule::in_order, PatternRule::pairs))
            add_listing(card, head + ", in turn", moves_by_turns(list, content));
        else
            add_listing(card, head, moves_with_shares(list, content));
    }
    const int most = std::max(monster.least_actions, monster.most_actions.value_or(0));
    if (monster.even_round_actions)
        card.lines.push_back(fmt::format("Actions: {} in odd rounds, {} in even ones",
                                         span_text(monster.least_actions, most),
                                         *monster.even_round_actions));
    else if (most > 1)
        card.lines.push_back(span_text(monster.least_actions, most) + " actions a round");
}

void add_spoils(Card& card, const MonsterEntry& monster) {
    card.lines.push_back(
        fmt::format("{} experience, {} gold", grouped(monster.experience), grouped(monster.gold)));
    std::vector<std::string> drops;
    for (const auto& drop : {monster.common_drop, monster.rare_drop, monster.third_drop})
        if (drop) drops.push_back(drop->name + " " + percent(drop->rate));
    add_listing(card, monster.later_drops.empty() ? "Drops" : "Drops at boss level 1", drops);
}

void add_guesses(Card& card, const MonsterEntry& monster) {
    constexpr auto guesses =
        names("", "actions a round", "resistances to ailments", "resistance to instant death",
              "evasion", "block", "level", "endless MP");
    static_assert(guesses.size() == count_of<Unknown>);
    std::vector<std::string> guessed;
    for (const Unknown what : monster.unknown)
        if (what != Unknown::lists) guessed.emplace_back(guesses[index(what)]);
    add_listing(card, "Assumed", guessed);
}

} // namespace

Card card_of(const MonsterEntry& monster, const Value& content) {
    Card card = plain_card(monster, EntryKind::passive, monster.key, monster_subtitle(monster));
    const auto stat = [&](Stat which) { return grouped(monster.stats[which]); };
    card.lines.push_back(fmt::format("HP {}, MP {}, attack {}, defence {}, agility {}",
                                     stat(Stat::hp), stat(Stat::mp), stat(Stat::attack),
                                     stat(Stat::defence), stat(Stat::agility)));
    add_moves(card, monster, content);
    if (monster.metal)
        card.lines.emplace_back("Metal: spells and ailments fail, and a blow deals 0 or 1");
    add_listing(card, "Chances", percentages_of<Bonus>(monster.defences.bonuses));
    add_listing(card, "Takes of elements", percentages_of<Element>(monster.defences.elements));
    add_listing(card, "Takes of ailments", percentages_of<Hazard>(monster.defences.hazards));
    add_spoils(card, monster);
    add_guesses(card, monster);
    return card;
}

} // namespace rollscope::dq9
