#include "engine/report/story/verdict.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/english.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

namespace rollscope {
namespace {

std::string share_words(Hp part, Hp whole) {
    return part == whole ? "all"
                         : percent(static_cast<double>(part) / static_cast<double>(whole), 0);
}

// Each gives a fact about the winning side, or nothing if there is none worth telling.
struct WinnersFacts {
    const Timeline& timeline;
    const Summary& summary;
    std::span<const Moment> moments;
    std::span<const HpChange> changes;
    Side winner;

    bool wins(std::optional<FighterId> id) const {
        return id && timeline.fighter(*id).side == winner;
    }

    bool alone() const {
        return std::ranges::count(timeline.fighters(), winner, &Fighter::side) == 1;
    }
    std::string losers() const { return side_in_sentence(timeline.fighters(), other(winner)); }

    std::string save() const {
        for (const HpChange& change : changes) {
            const auto save = wins(change.target) ? save_in(timeline, change) : std::nullopt;
            if (!save) continue;
            const std::string saved = alone() ? "it" : timeline.fighter(change.target).name;
            return save->saviour.empty()
                       ? saved + " survived a lethal hit"
                       : fmt::format("{} saved {} from a lethal hit", save->saviour, saved);
        }
        return "";
    }

    std::string flight() const {
        const Scene scene = timeline.scene_after(timeline.size() - 1);
        std::int64_t gone = 0;
        for (const Fighter& fighter : timeline.fighters()) {
            if (wins(fighter.id)) continue;
            if (scene[fighter.id].presence != Presence::gone) return "";
            ++gone;
        }
        return gone == 0 ? "" : losers() + " left the fight";
    }

    std::string lost_turns() const {
        constexpr std::int64_t telling = 3;
        std::array<std::int64_t, 2> lost{};
        for (const Moment& moment : moments)
            if (moment.kind == MomentKind::lost_turn) ++lost[wins(moment.fighter) ? 0 : 1];
        return lost[1] - lost[0] < telling ? "" : losers() + " lost " + counted(lost[1], "turn");
    }

    std::string healing() const {
        Hp taken = 0;
        Hp healed = 0;
        for (const HpChange& change : changes)
            if (wins(change.target))
                (change.is_loss() ? taken : healed) += std::abs(change.after - change.before);
        if (healed == 0 || healed * 3 < taken) return "";
        return fmt::format("it healed {} of the HP that it lost",
                           share_words(std::min(healed, taken), taken));
    }

    std::string luck() const {
        for (const SideLuck& side : summary.luck) {
            const bool won = side.side == winner;
            if (side.word().ends_with("lucky") && (side.deviations > 0) == won)
                return fmt::format("{} was {}", won ? "it" : losers(), side.word());
        }
        return "";
    }

    // For a fight with nothing else to tell.
    std::string exchange() const {
        std::array<Hp, 2> taken{};
        for (const Fighter& fighter : timeline.fighters())
            taken[wins(fighter.id) ? 0 : 1] += summary.fighters[index(fighter.id)].damage_taken;
        if (taken[1] == 0) return "";
        if (taken[0] == 0) return "it took no damage";
        if (taken[0] >= taken[1]) return "it had more HP to lose";
        return fmt::format("it dealt {} and took {}", grouped(taken[1]), grouped(taken[0]));
    }

    std::string main_source() const {
        Hp whole = 0;
        const SourceTotal* best = nullptr;
        const auto dealt = [](const SourceTotal& one) { return one.damage - one.to_own_side; };
        for (const SourceTotal& source : summary.sources) {
            if (!wins(source.fighter)) continue;
            whole += dealt(source);
            if (!best || dealt(source) > dealt(*best)) best = &source;
        }
        if (whole <= 0) return "";
        return fmt::format("{}{} dealt {} of its damage",
                           alone() ? "" : possessive(timeline.fighter(*best->fighter).name) + " ",
                           without_aside(best->name), share_words(dealt(*best), whole));
    }
};

// "Blade has 20% HP left and Gunner 5%"
std::string standing_of(const Timeline& timeline) {
    const Scene scene = timeline.scene_after(timeline.size() - 1);
    const auto left_to = [&](Side side) { return percent(hp_share_of(timeline, scene, side), 0); };
    return fmt::format("{} has {} HP left and {} {}",
                       side_in_sentence(timeline.fighters(), Side::left), left_to(Side::left),
                       side_in_sentence(timeline.fighters(), Side::right), left_to(Side::right));
}

} // namespace

std::string reason_for_result(const Timeline& timeline, const Summary& summary,
                              std::span<const Moment> moments, std::span<const HpChange> changes) {
    const event::End* end = timeline.end();
    if (!end || !is_one_of(end->outcome, Outcome::left, Outcome::right))
        return (end && !end->reason.empty() ? end->reason + "; " : "") + standing_of(timeline);

    const WinnersFacts facts{timeline, summary, moments, changes,
                             end->outcome == Outcome::left ? Side::left : Side::right};
    if (std::string flight = facts.flight(); !flight.empty()) return flight;
    const std::string source = facts.main_source();
    for (const auto fact : {&WinnersFacts::save, &WinnersFacts::lost_turns, &WinnersFacts::healing,
                            &WinnersFacts::luck, &WinnersFacts::exchange})
        if (const std::string text = (facts.*fact)(); !text.empty())
            return source.empty() ? text : fmt::format("{}, and {}", text, source);
    return source;
}

} // namespace rollscope
