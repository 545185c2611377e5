// Monsters whose moves are not known, and the moves that a user can start from.
#include "engine/formats/toml.hpp"
#include "engine/games/dq9/content/bestiary.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace rollscope::dq9 {
namespace {

// A move whose figures for monsters are known, and the sheets that it suits.
struct SuggestedMove {
    std::string_view skill;
    int least_attack = 0;
    int least_mp = 0;
    std::string_view family; // any, if empty
};

// The first that suits is taken. A spell is suggested only with the MP for two casts.
constexpr auto suggested_moves = std::to_array<SuggestedMove>({{"hellfire", 400, 0, "dragon"},
                                                               {"dark-breath", 180, 0, "dragon"},
                                                               {"fire-breath", 0, 0, "dragon"},
                                                               {"kacrackle", 450, 100},
                                                               {"kafrizz", 220, 36},
                                                               {"frizzle", 130, 12},
                                                               {"crackle", 80, 16},
                                                               {"crack", 40, 6},
                                                               {"claw"}});

constexpr int weight_of_suggested_attack = 2;
constexpr int actions_of_suggested_boss = 2;

Value moves_to_start_from(const MonsterEntry& monster) {
    const auto suits = [&](const SuggestedMove& move) {
        return monster.stats[Stat::attack] >= move.least_attack &&
               monster.stats[Stat::mp] >= move.least_mp &&
               (move.family.empty() || move.family == monster.family);
    };
    return Value::List{Value::Table{{monster_key::skill, *monster.attack},
                                    {monster_key::weight, weight_of_suggested_attack}},
                       std::ranges::find_if(suggested_moves, suits)->skill};
}

Value keys_to_start_from(const MonsterEntry& monster) {
    Value keys = Value::Table{{monster_key::actions, moves_to_start_from(monster)}};
    if (monster.boss && monster.lacks(Unknown::actions))
        keys.set(monster_key::actions_per_round, actions_of_suggested_boss);
    return keys;
}

} // namespace

std::optional<EntryGap> gap_in_monster(const Value& content, std::string_view key) {
    const auto monster = entry_of<MonsterEntry>(content, key);
    if (!monster.lacks_moves()) return std::nullopt;
    return EntryGap{"moves not known", keys_to_start_from(monster)};
}

std::optional<EntryGap> gap_in_preset(const Value& content, std::string_view key) {
    const Value& preset = content["presets"][key];
    const Value& monster = preset[monster_key::monster];
    if (monster.is_null() || !preset[monster_key::actions].items().empty()) return std::nullopt;
    return gap_in_monster(content, monster.text());
}

// Each list counts alike, and the switches between them are left out.
Value moves_spelled_out(const MonsterEntry& monster) {
    using Share = Keyed<double>::value_type;
    Keyed<double> shares;
    for (const WrittenPattern& list : monster.lists) {
        const std::vector<double> weights = weights_in(list);
        const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
        for (std::size_t i = 0; i < weights.size(); ++i) {
            const std::optional<EntryKey>& skill = (*list.moves)[i].skill;
            if (!skill) continue;
            const auto found = std::ranges::find(shares, **skill, &Share::first);
            (found == shares.end() ? shares.emplace_back(**skill, 0) : *found).second +=
                weights[i] / total / static_cast<double>(monster.lists.size());
        }
    }
    if (shares.empty()) return {};
    std::ranges::stable_sort(shares, std::greater{}, &Share::second);
    shares.resize(std::min(shares.size(), most_moves));
    Value::List moves;
    for (const auto& [skill, share] : shares)
        moves.emplace_back(
            Value::Table{{monster_key::skill, skill},
                         {monster_key::weight, std::max(1.0, std::round(share * most_weight))}});
    return Value::Table{{monster_key::actions, std::move(moves)}};
}

std::string why_it_cannot_play(const MonsterEntry& monster) {
    const Value count = keys_to_start_from(monster)[monster_key::actions_per_round];
    return fmt::format(
        "the moves of {} are not known, and one that only attacked would be far weaker than the "
        "game's; give them on the fighter{}, starting from this guess: {} = {}",
        monster.name,
        count.is_null() ? ""
                        : fmt::format(", with {} = {} or the true count",
                                      monster_key::actions_per_round, count.integer()),
        monster_key::actions, toml_literal(moves_to_start_from(monster)));
}

std::string why_it_cannot_arrive(const MonsterEntry& monster, std::string_view skill_name) {
    const std::array<std::string, 3> path{"content", std::string{MonsterEntry::collection},
                                          monster.key};
    return fmt::format("{} brings in {}, whose moves are not known; give them under [{}], starting "
                       "from this guess: {} = [{{ moves = {} }}]",
                       skill_name, monster.name, toml_key(path), monster_key::lists,
                       toml_literal(moves_to_start_from(monster)));
}

} // namespace rollscope::dq9
