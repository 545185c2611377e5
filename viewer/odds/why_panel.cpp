#include "viewer/odds/why_panel.hpp"

#include "engine/report/why/why_report.hpp"
#include "viewer/ui/analysis_parts.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr std::string_view why_title = "Why do I lose?";

// True if its button is clicked.
bool show_cause(std::size_t place, const Cause& cause, const std::string& sentence) {
    constexpr float line_height = 20;
    const float number_width = px(is_narrow() ? 18 : 24);
    const float button_room = px(is_narrow() ? 62 : 84);
    const auto lines = lines_of_paragraph(
        sentence, next_row(0).width() - number_width - button_room - px(10), font::body);
    const float height = line_height * static_cast<float>(lines.size());
    Box row = next_row(std::max(height, row_size(24)) + 10);
    fill({row.min, {row.max.x, row.min.y + 1}}, colour::line);
    const Box action =
        Box::around(row.cut_right(button_room, px(10)).centre(), {button_room, px(row_size(24))});
    row = Box::around(row.centre(), {row.width(), px(height)});
    draw_text(row.cut_left(number_width).cut_top(px(line_height)), std::to_string(place + 1),
              colour::muted, font::label);
    for (const std::string& line : lines)
        draw_text(row.cut_top(px(line_height)), line, colour::text);
    const bool clicked = button(fmt::format("why.watch.{}", place), action, "Watch");
    tip(fmt::format("Open seed {} at event {}, which shows this", cause.seed, cause.event));
    return clicked;
}

} // namespace

void WhyPanel::show_opener(const Odds* odds) {
    const bool poor = odds && 2 * odds->outcome(Outcome::left).count < odds->fights;
    gap(8);
    if (button("why.open", next_row(target_size(30)), why_title,
               open_  ? Emphasis::chosen
               : poor ? Emphasis::primary
                      : Emphasis::plain))
        just_opened_ = open_ = !open_;
    tip("What kills a fighter, what it wastes, and the stats that would make the fight even");
}

void WhyPanel::poll() {
    if (std::exchange(shown_, false)) return;
    job_.suspend();
    break_even_.suspend();
}

void WhyPanel::report_to(Value& probe_state) const {
    if (!why_.finished) return;
    Value::List causes;
    for (const Cause& cause : why_.causes)
        causes.emplace_back(
            Value::Table{{"key", cause.kind}, {"seed", cause.seed}, {"event", cause.event}});
    probe_state.set("why_fighter", fighter_).set("causes", std::move(causes));
}

void WhyPanel::follow(const Scenario& scenario) {
    job_.follow({{scenario.matchup}, {fighter_}},
                [&]() -> Checked<WhyRequest> { return WhyRequest{scenario, fighter_}; });
    const Why* latest = job_.answer();
    if (!latest) {
        why_ = {};
    } else if (*latest != why_) {
        why_ = *latest;
        words_ = words_for(why_, scenario, fighter_);
    }
}

void WhyPanel::show_head(const Session& session) {
    const Scenario& scenario = *session.scenario();
    Box row = next_row(row_size(26));
    if (button("why.close", row.cut_right(button_width("Close"), px(6)), "Close", Emphasis::quiet))
        open_ = false;
    result_buttons("why", row, "why",
                   writer_of(
                       why_.measured() ? &why_ : nullptr, scenario, session.trust(),
                       [this](const Why& why) {
                           const BreakEven* even =
                               shows_break_even() ? break_even_.job().answer() : nullptr;
                           return why_text(why, words_) + (even ? break_even_text(*even) : "");
                       },
                       [this](const Why& why) { return why_csv(why, words_); }));
    draw_title(row, why_title, "");
    gap(6);
    row = next_row(target_size(28));
    const auto& fighters = scenario.matchup->header().fighters;
    if (fighter_ >= fighters.size()) fighter_ = 0;
    dropdown("why.fighter", row.cut_left(std::min(px(220), row.width() * 0.42F), px(12)),
             fighters[fighter_].name, [&] {
                 for (std::size_t i = 0; i < fighters.size(); ++i)
                     if (menu_item(fmt::format("why.fighter.{}", i), fighters[i].name,
                                   name_of(fighters[i].side), i == fighter_))
                         fighter_ = i;
             });
    draw_work("why", row.inset(0, px(2)), job_);
    gap(8);
}

void WhyPanel::show_causes(Session& session) {
    paragraph(words_.headline, colour::text, font::strong);
    paragraph(
        "Each line says what was counted, the weightiest first. Only break-even tries a change.",
        colour::muted, font::small);
    gap(6);
    for (std::size_t i = 0; i < why_.causes.size(); ++i) {
        const Cause& cause = why_.causes[i];
        if (!show_cause(i, cause, words_.sentences[i])) continue;
        session.show_event(cause.seed, {}, cause.event);
        wish_ = Wish::show_replay;
    }
    show_remark(words_.remark, colour::muted);
    for (const Warning& warning : with_unfinished({}, why_.unfinished).warnings)
        show_remark(warning.text);
}

// The causes come first, and have the cores to themselves.
void WhyPanel::show(Session& session) {
    shown_ = true;
    show_head(session);
    follow(*session.scenario());
    show_problems(job_.problems());
    if (why_.measured()) show_causes(session);
    if (!shows_break_even()) return break_even_.suspend();
    if (const Wish wish = break_even_.show(session, fighter_); wish != Wish::none) wish_ = wish;
}

void WhyPanel::show_card(Session& session) {
    if (std::exchange(just_opened_, false))
        ImGui::SetScrollFromPosY(next_row(0).min.y - ImGui::GetWindowPos().y, 0);
    card("why.panel", [&] { show(session); });
}

void WhyPanel::draw(Box box, Session& session) {
    fill(box, colour::panel, 8);
    scrolling("why.panel", box.inset(px(14), px(10)), [&] { show(session); });
}

} // namespace rollscope::viewer
