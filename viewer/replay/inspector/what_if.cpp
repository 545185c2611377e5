#include "viewer/replay/inspector/what_if.hpp"

#include "engine/base/figures.hpp"
#include "engine/play/play.hpp"
#include "engine/report/luck_report.hpp"
#include "engine/report/wording.hpp"
#include "viewer/replay/inspector/luck_panel.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

void draw_swing(Box row, const Session& session, const Luck& luck, const event::Roll& roll) {
    clickable("swing", row);
    tip("The win chance after this outcome less the win chance just before the roll, in points, "
        "with its 95% interval");
    draw_text(row.cut_left(text_width("Swing"), px(8)), "Swing", colour::muted);
    const Swing* swing = luck.swing_of(roll.id);
    if (!swing)
        return draw_text(row, roll.in_doubt() ? "not measured yet" : "none", colour::faint,
                         font::body, Align::right);
    const Gain gain = gain_of(session.playback().timeline(), luck, session.goal(), *swing);
    if (!gain.change.told_from_zero())
        return draw_text(row, with_margin(gain.change) + ", within noise", colour::muted,
                         font::body, Align::right);
    draw_text(row, fmt::format("{} for {}", with_margin(gain.change), gain.name), colour_of(gain),
              font::strong, Align::right);
}

std::optional<double> draw_flip(Box box, const Timeline& timeline, const event::Roll& roll) {
    const event::Roll flipped{.rule = roll.rule, .outcome = 1 - roll.outcome};
    const bool clicked =
        button("what_if", box, fmt::format("What if: {}?", outcome_of(timeline, flipped)),
               Emphasis::primary);
    tip("Plays on from here with the same dice, as a branch");
    return clicked ? std::optional{flipped.outcome} : std::nullopt;
}

std::optional<double> draw_other_choices(Box box, const event::Roll& roll) {
    if (button("what_if", box, "What if it had been…", Emphasis::primary))
        ImGui::OpenPopup("what_if");
    std::optional<double> chosen;
    popup_under("what_if", box, 210, [&] {
        for (std::size_t i = 0; i < roll.choices.size(); ++i)
            if (roll.choices[i].weight > 0 && static_cast<double>(i) != roll.outcome &&
                menu_item("what_if." + std::to_string(i), roll.choices[i].label))
                chosen = static_cast<double>(i);
    });
    return chosen;
}

} // namespace

std::optional<double> WhatIf::draw_range(Box box, const event::Roll& roll) {
    std::optional<double> chosen;
    const float third = box.width() / 3 - px(3);
    const auto end = [&](const char* id, Box part, const char* label, double value) {
        if (button(id, part, label, value == roll.outcome ? Emphasis::disabled : Emphasis::primary))
            chosen = value;
        tip(fmt::format("What if it had been {}?", decimal(value, 4)));
    };
    end("what_if.low", box.cut_left(third, px(4)), "If lowest", roll.low);
    end("what_if.high", box.cut_right(third, px(4)), "If highest", roll.high);
    if (text_field("what_if.value", box, typed_, "If exactly…",
                   ImGuiInputTextFlags_EnterReturnsTrue))
        if (const auto typed = typed_outcome(roll, typed_)) chosen = *typed;
    if (!ImGui::IsItemActive()) typed_.clear();
    return chosen;
}

std::optional<Force> WhatIf::draw(Box box, const Session& session, const Luck* luck,
                                  const event::Roll& roll) {
    fill(box.cut_top(1, px(4)), colour::line);
    const Box controls = box.cut_bottom(px(30), px(3));
    if (luck) draw_swing(box, session, *luck, roll);
    const Recording& recording = *session.playback().recording();
    if (!recording.scenario || !roll.in_doubt()) {
        button("what_if", controls,
               roll.in_doubt() ? "This replay does not verify" : "No other outcome was possible",
               Emphasis::disabled);
        if (!recording.scenario && !recording.scenario.error().empty())
            tip(recording.scenario.error().front().text());
        return std::nullopt;
    }
    const auto outcome = roll.kind == RollKind::chance
                             ? draw_flip(controls, recording.timeline, roll)
                         : roll.kind == RollKind::range ? draw_range(controls, roll)
                                                        : draw_other_choices(controls, roll);
    return outcome.transform([&](double value) { return Force{roll.id, value}; });
}

} // namespace rollscope::viewer
