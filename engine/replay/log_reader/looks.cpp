// Figures for the fighters of a log that give none, and a floor for those that stand on cells.
#include "engine/base/text.hpp"
#include "engine/replay/log_reader/draft.hpp"

#include <algorithm>

namespace rollscope::log_reader {
namespace {

// Of assets/looks. Neighbours differ most.
constexpr auto stock_looks = names("warrior", "berserker", "mage", "knight", "sage", "duelist",
                                   "archmage", "paladin", "arcanist", "sorcerer");

// A fighter whose name or role has one of these words gets that look, as it does a stock one.
constexpr auto named_looks =
    names("archer", "soldier", "gunner", "priest", "thief", "ranger", "gladiator", "minstrel",
          "martial-artist", "wolf", "boar", "horse", "rat", "bird", "snake", "spider", "beetle",
          "crab", "toad", "plant", "tree", "goblin", "orc", "ogre", "dragon", "demon", "zombie",
          "ghost", "golem", "elemental", "robot", "mech", "slime", "skeleton", "bat");

class Dresser {
public:
    // Namesakes look alike, so one that comes back is known again.
    void dress(Fighter& fighter) {
        if (fighter.look.empty()) {
            const auto namesake = by_name_.find(fighter.name);
            fighter.look = namesake != by_name_.end() ? namesake->second : choose(fighter);
        }
        by_name_.emplace(fighter.name, fighter.look);
    }

    // Before any is chosen, so that none is taken twice.
    void reserve(const Fighter& fighter) {
        ++uses_[fighter.look.empty() ? std::string{named_look(fighter)} : fighter.look];
    }

private:
    static std::string_view named_look(const Fighter& fighter) {
        const std::string words = '-' + folded(fighter.name + ' ' + fighter.role) + '-';
        const auto is_named = [&](std::string_view look) {
            return words.contains('-' + std::string{look} + '-');
        };
        for (const std::string_view look : named_looks)
            if (is_named(look)) return look;
        for (const std::string_view look : stock_looks)
            if (is_named(look)) return look;
        return {};
    }

    std::string choose(const Fighter& fighter) {
        std::string look{named_look(fighter)};
        if (!look.empty()) return look;
        look = *std::ranges::min_element(
            stock_looks, {}, [&](std::string_view one) { return uses_[std::string{one}]; });
        ++uses_[look];
        return look;
    }

    std::map<std::string, std::string> by_name_;
    std::map<std::string, int> uses_;
};

void lay_floor(Draft& draft) {
    int width = 0;
    int height = 0;
    const auto cover = [&](Cell cell) {
        width = std::clamp(cell.x + 1, width, limit::grid);
        height = std::clamp(cell.y + 1, height, limit::grid);
    };
    for (const Fighter& fighter : draft.header.fighters) {
        if (!fighter.cell) return;
        cover(*fighter.cell);
    }
    for (const Event& event : draft.events) {
        if (const auto* move = event.as<event::Move>())
            for (const Cell cell : move->path) cover(cell);
        if (const auto* arrival = event.as<event::Arrival>())
            cover(arrival->fighter.cell.value_or(Cell{}));
    }
    if (width > 0 && height > 0) draft.header.map = Terrain{}.resized(width, height);
}

} // namespace

void dress(Draft& draft) {
    Dresser dresser;
    for (const Fighter& fighter : draft.header.fighters) dresser.reserve(fighter);
    for (Fighter& fighter : draft.header.fighters) dresser.dress(fighter);
    for (Event& event : draft.events)
        if (auto* arrival = std::get_if<event::Arrival>(&event.body)) {
            dresser.reserve(arrival->fighter);
            dresser.dress(arrival->fighter);
        }
    if (draft.header.map.empty()) lay_floor(draft);
}

} // namespace rollscope::log_reader
