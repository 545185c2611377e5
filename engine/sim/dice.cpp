#include "engine/sim/dice.hpp"

#include <algorithm>

namespace rollscope {

Dice Dice::forced(Seed seed, std::span<const Force> forces, const BeforeForcedRoll* before_roll) {
    Dice dice{seed};
    dice.forces_ = forces;
    dice.before_roll_ = before_roll;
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

void Dice::announce(const event::Roll& coming) const {
    if (before_roll_ && !forces_.empty() && forces_.front().roll == coming.id)
        (*before_roll_)(coming);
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
