#include "viewer/replay/inspector/roll_list.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/english.hpp"
#include "engine/report/story/summary_report.hpp"
#include "engine/report/wording.hpp"
#include "viewer/replay/fight_writer.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {
namespace {

void draw_listed_roll(Box row, const Timeline& timeline, const event::Roll& roll, double opacity) {
    const auto cell = [&](Box part, const std::string& text, Rgba ink, Align align) {
        draw_text(part, text, fade(ink, opacity), font::small, align);
    };
    const auto owner_id = owner_of(timeline, roll);
    const Fighter* owner = owner_id ? &timeline.fighter(*owner_id) : nullptr;
    const std::string outcome = outcome_of(timeline, roll);
    cell(row.cut_left(px(34), px(7)), std::to_string(index(roll.id)), colour::faint, Align::right);
    cell(row.cut_left(std::clamp(row.width() - px(165), px(28), std::max(px(70), row.width() / 5)),
                      px(5)),
         owner ? owner->name : "Nobody", owner ? colour_of(owner->side) : colour::muted,
         Align::left);
    // A number or a choice says nothing without what it is of.
    const bool bare = roll.kind != RollKind::chance || timeline.header().is_from_another_engine();
    const std::string figure =
        roll.kind == RollKind::range ? outcome : percent(chance_of_outcome(roll), 1);
    cell(row.cut_right(text_width(figure, font::small), px(6)), figure, colour::muted,
         Align::right);
    cell(row,
         roll.kind == RollKind::range ? title_of(timeline, roll)
         : bare                       ? title_of(timeline, roll) + ": " + outcome
         : roll.about.empty()         ? outcome
                                      : capitalised(stake_of(timeline, roll)) + " " + outcome,
         roll.succeeded() ? colour::critical : colour::text, Align::left);
}

} // namespace

float roll_filter_height() { return 2 * row_size(26) + 4; }

void fit_to_fight(RollFilter& filter, const Timeline& timeline) {
    if (filter.actor && index(*filter.actor) >= timeline.fighters().size()) filter.actor.reset();
    if (!filter.rule.empty() && !timeline.rule(filter.rule)) filter.rule.clear();
}

void draw_roll_filter(const std::string& id, Box box, const Timeline& timeline,
                      RollFilter& filter) {
    const RuleEntry* chosen = timeline.rule(filter.rule);
    Box top = box.cut_top(px(row_size(26)), px(4));
    dropdown(id + ".rule", top.cut_left(top.width() / 2 - px(2), px(4)),
             chosen ? chosen->title : "All rules", [&] {
                 if (menu_item("rule.all", "All rules")) filter.rule.clear();
                 for (const RuleEntry& rule : timeline.header().rules)
                     if (rule.rolled &&
                         menu_item("rule." + rule.key, rule.title, "", &rule == chosen))
                         filter.rule = rule.key;
             });
    dropdown(id + ".fighter", top,
             filter.actor ? timeline.fighter(*filter.actor).name : "All fighters", [&] {
                 if (menu_item("actor.all", "All fighters")) filter.actor.reset();
                 for (const Fighter& fighter : timeline.fighters())
                     if (menu_item("actor." + std::to_string(index(fighter.id)), fighter.name, "",
                                   fighter.id == filter.actor))
                         filter.actor = fighter.id;
             });
    if (const auto clicked =
            segments(id + ".outcome", box, names("In doubt", "Success", "Failure", "All"),
                     index(filter.outcomes)))
        filter.outcomes = static_cast<RollOutcomes>(*clicked);
}

std::optional<EventIndex> RollList::draw(Box box, const Playback& playback) {
    const Timeline& timeline = playback.timeline();
    if (!tells_of_luck(timeline)) {
        draw_text(box.cut_top(px(40)), "This log has no rolls", colour::muted, font::body,
                  Align::centre);
        return std::nullopt;
    }
    fit_to_fight(filter, timeline);
    const auto draw_filter = [&](Box room) { draw_roll_filter("rolls", room, timeline, filter); };
    // A low list cannot spare the filter's rows, so they open from the count.
    const bool low = is_narrow() && box.height() < px(330);
    if (!low) draw_filter(box.cut_top(px(roll_filter_height()), px(4)));
    Box count = box.cut_top(px(row_size(24)));
    if (low) {
        const Box anchor = count.cut_right(button_width("Filter"), px(6));
        if (button("rolls.filter", anchor, "Filter")) ImGui::OpenPopup("rolls.filter");
        popup_under("rolls.filter", anchor, 330,
                    [&] { draw_filter(next_row(roll_filter_height())); });
    }
    if (listed_ != playback.recording() || listed_filter_ != filter) {
        listed_ = playback.recording();
        listed_filter_ = filter;
        rolls_ = visible_rolls(timeline, filter);
        followed_.reset();
    }
    long_result_buttons("rolls", count, "rolls", [&] {
        return fight_writer(listed_, "rolls", [rolls = rolls_](const Recording& fight) {
            return roll_table(fight.timeline, rolls);
        });
    });
    draw_text(count.inset(px(4), 0),
              grouped(std::ssize(rolls_)) + " of " + counted(std::ssize(timeline.rolls()), "roll"),
              colour::muted, font::small);

    const auto count_to = [&](EventIndex event) {
        return static_cast<std::size_t>(std::ranges::upper_bound(rolls_, event) - rolls_.begin());
    };
    const EventIndex at = playback.selected_event().value_or(playback.playhead().event);
    const std::size_t current = count_to(at);
    const std::size_t passed = count_to(playback.playhead().event);
    const auto reveal = std::exchange(followed_, at) != at ? std::optional{current} : std::nullopt;
    std::optional<EventIndex> clicked;
    long_list("rolls", box, rolls_.size(), row_size(22), reveal, [&](std::size_t i, Box row) {
        const event::Roll& roll = *timeline[rolls_[i]].as<event::Roll>();
        if (list_row("roll." + std::to_string(index(roll.id)), row, i + 1 == current))
            clicked = followed_ = rolls_[i];
        if (ImGui::IsItemHovered())
            tip(context_of(timeline, rolls_[i]) + " · " + title_of(timeline, roll) + ": " +
                outcome_of(timeline, roll));
        draw_listed_roll(row.inset(px(4), 0), timeline, roll, i < passed ? 1 : 0.45);
    });
    return clicked;
}

} // namespace rollscope::viewer
