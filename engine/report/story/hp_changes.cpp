#include "engine/report/story/hp_changes.hpp"

#include "engine/report/bare_events.hpp"
#include "engine/report/english.hpp"
#include "engine/report/sides.hpp"
#include "engine/report/wording.hpp"

#include <algorithm>

namespace rollscope {
namespace {

// The status that made the change, as by its tick.
std::optional<EventIndex> status_behind(const Timeline& timeline, const HpChange& change) {
    const auto origin = origin_of(timeline, change.event);
    return origin && is_status(timeline[*origin]) ? origin : std::nullopt;
}

} // namespace

std::string source_name(const Timeline& timeline, const HpChange& change) {
    if (change.kind == HpChangeKind::max_hp) return "Max HP";
    const std::string_view key = key_of(timeline, change);
    for (const EntryKind kind : {EntryKind::skill, EntryKind::passive, EntryKind::status})
        if (const Card* card = timeline.card(kind, key, change.source)) return card->name;

    // A game may put all that is no skill under one key that has no card.
    const auto origin = origin_of(timeline, change.event);
    if (origin && (key.empty() || is_status(timeline[*origin]))) return name_at(timeline, *origin);
    const bool heals = !change.is_loss();
    if (key.empty()) return heals ? "Healing" : "Damage";
    if (timeline.header().cards.empty() || timeline.header().is_from_another_engine())
        return words_of_key(key);
    if (origin && !heals && doer_of(timeline[*origin]) != change.source) return "Retaliation";
    return !origin && heals ? "Regeneration" : words_of_key(key);
}

std::string blow_name(const Timeline& timeline, const HpChange& change) {
    if (change.kind != HpChangeKind::max_hp && key_of(timeline, change).empty() &&
        stands_alone(timeline, change.event))
        return "";
    const auto status = status_behind(timeline, change);
    return without_aside(status ? name_at(timeline, *status) : source_name(timeline, change));
}

bool is_self_inflicted(const Timeline& timeline, const HpChange& change) {
    return change.is_loss() && change.source == change.target && !status_behind(timeline, change);
}

std::string blow_with_owner(const Timeline& timeline, const HpChange& change) {
    std::string name = blow_name(timeline, change);
    if (!change.source || (name.empty() && change.source == change.target)) return name;
    if (change.source != change.target) return as_deed_of(timeline, *change.source, name);
    return is_self_inflicted(timeline, change) ? "its own " + name : name;
}

// The rules show a save as a last step that cuts the damage down to all but one HP, and name that
// step after what saves. With no steps, it shows as enough damage that yet leaves some HP.
std::optional<Save> save_in(const Timeline& timeline, const HpChange& change) {
    const auto* damage = timeline[change.event].as<event::Damage>();
    if (!damage || change.after <= 0 || change.before <= 0) return std::nullopt;
    if (damage->amount >= change.before) return Save{damage->amount, ""};
    const Steps& steps = damage->steps;
    if (change.after != 1 || steps.size() < 2) return std::nullopt;
    const double uncut = steps[steps.size() - 2].value;
    const bool cuts = steps.back().op == Op::at_most ||
                      (steps.back().op == Op::subtract && steps.back().operand == 1 &&
                       uncut == static_cast<double>(change.before) && steps.size() == 2);
    if (!cuts || !(uncut >= static_cast<double>(change.before))) return std::nullopt;
    return Save{static_cast<Hp>(std::min(uncut, static_cast<double>(limit::amount))),
                steps.back().label};
}

} // namespace rollscope
