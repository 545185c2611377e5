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

constexpr float swing_height = 24;

// On a row, or on two small lines in a box that is beside the controls.
void draw_swing(Box box, const Session& session, const Luck& luck, const event::Roll& roll) {
    clickable("swing", box);
    tip("The win chance after this outcome less the win chance just before the roll, in points, "
        "with its 95% interval");
    const bool stacked = box.height() > px(swing_height + 6);
    if (stacked) box = box.inset(0, px(3));
    draw_text(stacked ? box.cut_top(box.height() / 2) : box.cut_left(text_width("Swing"), px(8)),
              "Swing", colour::muted, stacked ? font::small : font::body);
    const auto say = [&](const std::string& words, Rgba ink, bool bold = false) {
        draw_text(box, words, ink, Font{(stacked ? font::small : font::body).size, bold},
                  stacked ? Align::left : Align::right);
    };
    const Swing* swing = luck.swing_of(roll.id);
    if (!swing) return say(roll.in_doubt() ? "not measured yet" : "none", colour::faint);
    const Gain gain = gain_of(session.playback().timeline(), luck, session.goal(), *swing);
    if (!gain.change.told_from_zero())
        return say(with_margin(gain.change) + ", within noise", colour::muted);
    say(fmt::format("{} for {}", with_margin(gain.change), gain.name), colour_of(gain), true);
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

float WhatIf::height(const Luck* luck, float room) {
    const bool swing = luck && (!is_narrow() || room >= px(300));
    return target_size(30) + 8 + (swing ? swing_height : 0);
}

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
    Box controls = box.cut_bottom(px(target_size(30)), px(3));
    if (luck && box.height() >= px(swing_height / 2))
        draw_swing(box, session, *luck, roll);
    else if (luck && roll.in_doubt() && roll.kind != RollKind::range)
        draw_swing(controls.cut_left(controls.width() * 0.4F, px(6)), session, *luck, roll);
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
