#include "engine/analysis/audit/repeats.hpp"

#include "engine/analysis/audit/printed.hpp"
#include "engine/timeline/unstated.hpp"

#include <algorithm>
#include <bit>
#include <map>

namespace rollscope {
namespace {

constexpr std::size_t most_rolls_remembered = 1'000'000;
constexpr double no_coincidence = 1e-12; // a run of rolls that is less likely does not come twice

struct Fingerprint {
    std::uint64_t value = 0;

    Fingerprint with_bits(std::uint64_t bits) const {
        const std::uint64_t mixed = (value ^ bits) * 0x9E3779B97F4A7C15 + 1;
        return {mixed ^ (mixed >> 29)};
    }
    Fingerprint with(double number) const {
        return with_bits(std::rotl(std::bit_cast<std::uint64_t>(number), 32)).with_bits(0);
    }
    Fingerprint with(std::string_view text) const {
        Fingerprint print = with_bits(text.size());
        for (const char letter : text) print = print.with_bits(static_cast<unsigned char>(letter));
        return print;
    }
};

// Roughly, and rather too high than too low.
double likelihood_of(const event::Roll& roll) {
    if (!roll.in_doubt() || roll.forced) return 1;
    if (roll.kind == RollKind::chance)
        return roll.succeeded() ? roll.chance.value : 1 - roll.chance.value;
    if (roll.kind == RollKind::range) return 0.5;
    double total = 0;
    for (const Choice& choice : roll.choices) total += std::max(0.0, choice.weight);
    return roll.choices[static_cast<std::size_t>(roll.outcome)].weight / total;
}

} // namespace

bool Repeats::was_seen(std::uint64_t roll) {
    return rolls_.size() < most_rolls_remembered ? !rolls_.insert(roll).second
                                                 : rolls_.contains(roll);
}

// A draw of many digits names its roll. Any other roll is named by all that came before it, and
// never by its own outcome: to drop the outcomes that were seen before would load the dice.
std::vector<bool> Repeats::among(const Timeline& timeline) {
    const Header& header = timeline.header();
    const Fingerprint game = Fingerprint{}.with(header.game);
    Fingerprint history = game.with_bits(header.seed);
    double likelihood = 1;
    std::map<std::string_view, const event::Roll*> last_in_action; // by rule
    std::vector<bool> repeated;
    for (const Event& event : timeline.events()) {
        if (event.is<event::Turn, event::Action>()) last_in_action.clear();
        const auto* roll = event.as<event::Roll>();
        if (!roll) continue;
        const double faces = roll->draw ? faces_behind(*roll->draw) : 1;
        const event::Roll* last = std::exchange(last_in_action[roll->rule], roll);
        history = history.with(roll->rule);
        if (!roll->in_doubt() || roll->forced)
            repeated.push_back(false);
        else if (faces == countless_faces)
            repeated.push_back(was_seen(game.with(roll->rule).with(*roll->draw).value));
        else if (roll->draw && last && last->draw == roll->draw && last->actor == roll->actor &&
                 last->target != roll->target)
            repeated.push_back(true);
        else
            repeated.push_back((seed_of(header) || likelihood < no_coincidence) &&
                               was_seen(history.value));
        history = history.with(roll->draw.value_or(roll->outcome));
        likelihood *= std::min(1 / faces, likelihood_of(*roll));
    }
    if (likelihood < no_coincidence && !fights_.insert(history.with_bits(1).value).second)
        repeated.assign(repeated.size(), true);
    return repeated;
}

} // namespace rollscope
