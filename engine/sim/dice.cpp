#include "engine/sim/dice.hpp"

#include <algorithm>

namespace rollscope {

Dice Dice::forced(Seed seed, std::span<const Force> forces, const BeforeForcedPick* before_pick) {
    Dice dice{seed};
    dice.forces_ = forces;
    dice.before_pick_ = before_pick;
    return dice;
}

Dice Dice::resumed(Seed fresh, std::span<const double> repeated) {
    Dice dice{fresh};
    dice.repeated_ = repeated;
    return dice;
}

Dice Dice::scripted(std::vector<ScriptedRoll>& script) {
    Dice dice{0};
    dice.script_ = &script;
    return dice;
}

void Dice::announce_pick(RollId id, std::span<const Choice> choices) const {
    if (before_pick_ && !forces_.empty() && forces_.front().roll == id)
        (*before_pick_)(id, choices);
}

std::optional<double> Dice::impose(RollId id, std::string_view rule, bool in_doubt) {
    if (!repeated_.empty()) return std::exchange(repeated_, repeated_.subspan(1)).front();
    if (!forces_.empty() && forces_.front().roll == id)
        return std::exchange(forces_, forces_.subspan(1)).front().outcome;
    if (script_ == nullptr || !in_doubt) return std::nullopt;
    const auto line = std::ranges::find(*script_, rule, &ScriptedRoll::rule);
    if (line == script_->end()) return 0;
    const double outcome = line->outcome;
    script_->erase(line);
    return outcome;
}

} // namespace rollscope
