#include "engine/report/story/verdict.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/report/bare_events.hpp"
#include "engine/report/english.hpp"
#include "engine/report/sides.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

#include <map>
#include <ranges>

namespace rollscope {
namespace {

constexpr std::size_t usual_verdict_length = 130;

double ratio(Hp part, Hp whole) { return static_cast<double>(part) / static_cast<double>(whole); }

// What one side's characters came to the fight with, and what they did there.
struct SideRecord {
    int fighters = 0;
    std::string name; // of its only fighter; empty for a team
    Hp first_hp = 0;
    Hp dealt = 0; // to its foes
    Hp lost = 0;
    Hp regained = 0;
};

// Facts in the winners' favour. Each is empty if it does not hold, or is not worth telling.
class WinnersFacts {
public:
    WinnersFacts(const Timeline& timeline, const Summary& summary, std::span<const Moment> moments,
                 std::span<const HpChange> changes, Side winner)
        : timeline_(timeline), summary_(summary), moments_(moments), changes_(changes),
          winner_(winner) {
        for (const Fighter& fighter : timeline.fighters()) {
            if (!is_character(fighter)) continue;
            SideRecord& side = record_of(fighter.id);
            side.name = ++side.fighters == 1 ? fighter.name : "";
            side.first_hp += fighter.hp;
        }
        for (const HpChange& change : changes) {
            if (!is_character(timeline.fighter(change.target))) continue;
            SideRecord& side = record_of(change.target);
            (change.is_loss() ? side.lost : side.regained) +=
                std::abs(change.after - change.before);
        }
        for (const SourceTotal& source : summary.sources) {
            if (source.fighter) record_of(*source.fighter).dealt += to_foes(source);
            if (wins(source.fighter) && to_foes(source) > (best_ ? to_foes(*best_) : 0))
                best_ = &source;
        }
    }

    // A fight that is stopped with both sides standing goes to the one that has more left.
    std::string given_reason() const {
        const std::string& reason = timeline_.end()->reason;
        const auto standing = [&](Side side) {
            return std::ranges::count_if(timeline_.fighters(), [&](const Fighter& fighter) {
                return fighter.side == side && is_character(fighter) &&
                       summary_.fighters[index(fighter.id)].presence == Presence::standing;
            });
        };
        const auto ours = standing(winner_);
        const auto theirs = standing(other(winner_));
        if (reason.empty() || theirs == 0) return reason;
        if (ours > theirs)
            return fmt::format("{} with {} standing against {}", reason, ours, theirs);
        const Scene last = timeline_.scene_after(timeline_.size() - 1);
        return fmt::format("{} with {} on {} HP", reason, losers(),
                           percent(hp_share_of(timeline_, last, other(winner_)), 0));
    }

    // Only if that ended the fight: slimes that merge leave it too.
    std::string flight() const {
        if (timeline_.header().is_from_another_engine()) return ""; // it may have gone to the bench
        for (const Event& event : timeline_.events() | std::views::reverse) {
            if (event.is<event::Defeat>()) break;
            if (const auto* gone = event.as<event::Departure>();
                gone && !wins(gone->target) && is_character(timeline_.fighter(gone->target)))
                return (lost_.fighters == 1 ? lost_.name : "the last foe") + " left the fight";
        }
        return "";
    }

    std::string save() const {
        for (const HpChange& change : changes_) {
            if (!wins(change.target) || !is_character(timeline_.fighter(change.target))) continue;
            const auto save = save_in(timeline_, change);
            if (!save) continue;
            const std::string& saved = timeline_.fighter(change.target).name;
            if (save->saviour.empty()) return saved + " survived a lethal hit";
            return fmt::format("{} stopped a lethal hit{}", save->saviour,
                               won_.fighters == 1 ? "" : " on " + saved);
        }
        return "";
    }

    std::string lost_turns() const {
        constexpr std::int64_t telling = 3;
        std::int64_t ours = 0;
        std::int64_t theirs = 0;
        std::map<std::string, std::int64_t> by_status;
        for (const Moment& moment : moments_) {
            if (moment.kind != MomentKind::lost_turn) continue;
            ++(wins(moment.fighter) ? ours : theirs);
            if (!wins(moment.fighter)) ++by_status[name_at(timeline_, moment.event)];
        }
        if (theirs - ours < telling) return "";
        const auto& [status, turns] =
            *std::ranges::max_element(by_status, {}, [](const auto& one) { return one.second; });
        const bool named = turns * 2 > theirs && !status.empty() && !has_words(status, "turn");
        return fmt::format("{} lost {}{}", losers(), counted(theirs, "turn"),
                           named ? (turns == theirs ? " to " : ", most to ") + status : "");
    }

    std::string healing() const {
        if (won_.regained == 0 || won_.regained * 3 < won_.lost) return "";
        return fmt::format("{} healed back {} the HP lost", winners(),
                           won_.regained >= won_.lost
                               ? "all"
                               : percent(ratio(won_.regained, won_.lost), 0) + " of");
    }

    // Luck explains only a close fight, and only if the losers did not have as much of it.
    std::string luck() const {
        const SideLuck& ours = summary_.luck[index(winner_)];
        const SideLuck& theirs = summary_.luck[index(other(winner_))];
        if (ours.deviations - theirs.deviations < 1 ||
            hp_share_of(timeline_, timeline_.scene_after(timeline_.size() - 1), winner_) > 1.0 / 3)
            return "";
        const bool good = ours.deviations > 0 && ours.word().ends_with("lucky");
        if (!good && (theirs.deviations > 0 || !theirs.word().ends_with("lucky"))) return "";
        return fmt::format("{} {} {} with the rolls", good ? winners() : losers(),
                           good && won_.fighters > 1 ? "were" : "was",
                           (good ? ours : theirs).word());
    }

    std::string unharmed() const {
        return won_.dealt > 0 && won_.lost == 0 ? winners() + " lost no HP" : "";
    }

    // Of these two leads, only the larger is told.
    std::string more_damage() const {
        return lead_in(&SideRecord::dealt) >= lead_in(&SideRecord::first_hp)
                   ? lead_words("dealt", lead_in(&SideRecord::dealt), "damage")
                   : "";
    }

    std::string more_hp() const {
        return more_damage().empty() ? lead_words("had", lead_in(&SideRecord::first_hp), "HP") : "";
    }

    // The fall that left a team short-handed.
    std::string first_fall() const {
        if (summary_.falls.size() < 2 || lost_.fighters < 2 || wins(summary_.falls[0].fighter))
            return "";
        const Fall& fall = summary_.falls[0];
        const std::string when = in_round(timeline_, fall.round);
        return fmt::format("{} fell first{}{}", timeline_.fighter(fall.fighter).name,
                           when.empty() ? "" : ",", when);
    }

    // Ways to go on from `fact` to the winners' largest source of damage, the best first. That a
    // fighter's only skill dealt all its damage says nothing.
    std::vector<std::string> main_source_after(const std::string& fact) const {
        if (!best_ ||
            (won_.fighters == 1 && (to_foes(*best_) == won_.dealt || best_->is_unnamed())))
            return {};
        const double share = ratio(to_foes(*best_), won_.dealt);
        const std::string owners = possessive(timeline_.fighter(*best_->fighter).name);
        const std::string with_owner = source_with_owner(timeline_, *best_);
        const std::string name =
            best_->summon || best_->is_unnamed() ? with_owner : without_aside(best_->name);
        const std::string owned = won_.fighters == 1 ? name : with_owner;
        if (!fact.empty() && fact == more_damage())
            return {fact + (share > 0.5 && !best_->is_unnamed() ? ", mostly with " : ", led by ") +
                    owned};
        const std::string whose = won_.fighters == 1    ? owners
                                  : is_of_winners(fact) ? "their"
                                                        : "the winners'";
        std::vector ways{
            joined(fact, fmt::format("{} dealt {} of {} damage", owned, percent(share, 0), whose))};
        if (is_of_winners(fact) && share >= 0.25) ways.push_back(fact + ", and relied on " + name);
        return ways;
    }

    std::string joined(const std::string& fact, const std::string& next) const {
        if (fact.empty()) return next;
        const bool one_subject = is_of_winners(fact) && is_of_winners(next);
        return fact + ", and " + next.substr(one_subject ? winners().size() + 1 : 0);
    }

private:
    static Hp to_foes(const SourceTotal& source) { return source.damage - source.to_own_side; }

    bool wins(std::optional<FighterId> id) const {
        return id && timeline_.fighter(*id).side == winner_;
    }

    bool is_of_winners(const std::string& fact) const { return fact.starts_with(winners() + ' '); }

    // How many times the losers' figure the winners' is; 0 if the losers have none.
    double lead_in(Hp SideRecord::* figure) const {
        return lost_.*figure > 0 ? ratio(won_.*figure, lost_.*figure) : 0;
    }

    // "Iop dealt 20% more damage than Cra", "the winners had 3.6 times the HP"
    std::string lead_words(std::string_view verb, double times, std::string_view noun) const {
        constexpr double telling = 1.03;
        if (times < telling) return "";
        const bool teams = won_.fighters > 1 && lost_.fighters > 1;
        if (times < 2)
            return fmt::format("{} {} {} more {}{}", winners(), verb, percent(times - 1, 0), noun,
                               teams ? "" : " than " + losers());
        return fmt::format("{} {} {} times the {}{}", winners(), verb,
                           decimal(times, times < 10 ? 1 : 0), noun,
                           teams ? "" : " of " + losers());
    }

    SideRecord& record_of(FighterId id) { return wins(id) ? won_ : lost_; }
    std::string winners() const { return won_.fighters == 1 ? won_.name : "the winners"; }
    std::string losers() const { return side_name(timeline_.fighters(), other(winner_)); }

    const Timeline& timeline_;
    const Summary& summary_;
    std::span<const Moment> moments_;
    std::span<const HpChange> changes_;
    Side winner_;
    SideRecord won_;
    SideRecord lost_;
    const SourceTotal* best_ = nullptr; // the winners' largest source of damage to their foes
};

// "Blade has 20% HP left and Gunner 5%"
std::string standing_of(const Timeline& timeline) {
    const Scene scene = timeline.scene_after(timeline.size() - 1);
    const auto left_to = [&](Side side) { return percent(hp_share_of(timeline, scene, side), 0); };
    for (const Side side : {Side::left, Side::right})
        if (names_on(timeline.fighters(), other(side)).empty())
            return fmt::format("{} has {} HP left", side_name(timeline.fighters(), side),
                               left_to(side));
    return fmt::format("{} has {} HP left and {} {}", side_name(timeline.fighters(), Side::left),
                       left_to(Side::left), side_name(timeline.fighters(), Side::right),
                       left_to(Side::right));
}

} // namespace

std::string reason_for_result(const Timeline& timeline, const Summary& summary,
                              std::span<const Moment> moments, std::span<const HpChange> changes) {
    const event::End* end = timeline.end();
    if (!end || !is_one_of(end->outcome, Outcome::left, Outcome::right))
        return (end && !end->reason.empty() ? end->reason + "; " : "") + standing_of(timeline);

    const WinnersFacts facts{timeline, summary, moments, changes,
                             end->outcome == Outcome::left ? Side::left : Side::right};
    std::vector told{facts.given_reason(), facts.flight(),    facts.save(),     facts.lost_turns(),
                     facts.healing(),      facts.luck(),      facts.unharmed(), facts.more_damage(),
                     facts.more_hp(),      facts.first_fall()};
    std::erase(told, "");
    std::string first = told.empty() ? "" : told.front();
    std::vector<std::string> ways = facts.main_source_after(first);
    for (const std::string& next : told | std::views::drop(1))
        ways.push_back(facts.joined(first, next));
    for (const std::string& way : ways)
        if (first.empty() ||
            columns(fmt::format("{}: {}.", summary.result, way)) <= usual_verdict_length)
            return way;
    return first;
}

} // namespace rollscope
