#include "viewer/builds/seen/seen_dialog.hpp"

#include "engine/base/text.hpp"
#include "viewer/builds/seen/seen_chart.hpp"
#include "viewer/ui/explain.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/result_buttons.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

// Gives the room under the label.
Box under_seen_label(Box box, std::string_view label) {
    draw_text(box.cut_top(px(18)), label, colour::muted, font::label);
    return box;
}

std::optional<std::size_t> seen_fighter_choice(const std::string& id, Box box, const Header& header,
                                               std::size_t chosen) {
    std::optional<std::size_t> clicked;
    dropdown(id, box, header.fighters[chosen].name, [&] {
        for (std::size_t i = 0; i < header.fighters.size(); ++i)
            if (menu_item(fmt::format("{}.{}", id, i), header.fighters[i].name,
                          name_of(header.fighters[i].side), i == chosen))
                clicked = i;
    });
    return clicked;
}

} // namespace

void SeenDialog::open(const Scenario& scenario, std::size_t attacker) {
    if (attacker != attacker_ || !asked_of_) choose_attacker(scenario, attacker);
    to_open_ = to_focus_ = true;
}

// After an edit the question stays as far as it can, so that a mended stat can be checked again.
void SeenDialog::choose_attacker(const Scenario& scenario, std::size_t attacker) {
    const Header& header = scenario.matchup->header();
    attacker = attacker < header.fighters.size() ? attacker : 0;
    const std::string skill = skill_ < skills_.size() ? skills_[skill_].key : "";
    skills_ = skills_to_check(scenario, attacker);
    const auto kept = std::ranges::find(skills_, skill, &AccountEntry::key);
    skill_ = kept == skills_.end() ? 0 : kept - skills_.begin();
    if (attacker != attacker_ || kept == skills_.end() || target_ >= header.fighters.size()) {
        target_ = usual_target(header, attacker);
        entered_.clear();
    }
    attacker_ = attacker;
    asked_of_ = scenario.matchup;
}

Wish SeenDialog::draw(Session& session) {
    if (std::exchange(to_open_, false)) ImGui::OpenPopup("seen");
    if (!ImGui::IsPopupOpen("seen")) {
        job_.suspend();
        return Wish::none;
    }
    const Scenario& scenario = *session.scenario();
    if (asked_of_ != scenario.matchup) choose_attacker(scenario, attacker_);
    Wish wish = Wish::none;
    modal("seen", {780, is_narrow() ? 900.0F : 760.0F}, [&](Box box) {
        draw_text(box.cut_top(px(28), px(6)), "Check against my game", colour::text, font::title);
        const Box buttons = box.cut_bottom(px(target_size(30)), px(8));
        draw_question(box, scenario);
        follow(scenario);
        const Box progress = box.cut_top(px(4), px(6));
        if (job_.busy()) progress_bar(progress, std::max(0.1, job_.progress()));
        scrolling("seen.answer", box, [&] {
            for (const Problem& problem : job_.problems()) {
                paragraph(problem.what, colour::bad);
                probe::mark("refusal", {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
            }
            if (job_.answer())
                show_answer(*job_.answer());
            else if (job_.problems().empty())
                paragraph(job_.busy()
                              ? "Playing the hit with every kind of roll…"
                              : "Type a damage or a heal as your game showed it, for one hit "
                                "or for a whole action. You will see whether the model gives "
                                "it, and if not, which stat would.",
                          colour::muted);
        });
        wish = draw_buttons(buttons, session);
    });
    return wish;
}

void SeenDialog::draw_question(Box& box, const Scenario& scenario) {
    const Header& header = scenario.matchup->header();
    const float height = px(18 + target_size(30));
    Box row = box.cut_top(height, px(6));
    const float width = is_narrow() ? row.width() / 2 - px(3) : row.width() * 0.225F;
    const auto next = [&](std::string_view label) {
        return under_seen_label(row.cut_left(width, px(6)), label);
    };
    if (const auto attacker = seen_fighter_choice("seen.attacker", next("WHO"), header, attacker_))
        choose_attacker(scenario, *attacker);
    const auto list_skills = [&] {
        for (std::size_t i = 0; i < skills_.size(); ++i)
            if (menu_item("seen.skill." + skills_[i].key, skills_[i].name,
                          skills_[i].kind == EntryKind::skill ? "" : name_of(skills_[i].kind),
                          i == skill_))
                skill_ = i;
    };
    dropdown("seen.skill", next("USED"), skills_.empty() ? "Nothing" : skills_[skill_].name,
             list_skills, 280);
    if (is_narrow()) row = box.cut_top(height, px(6));
    target_ = seen_fighter_choice("seen.target", next("ON"), header, target_).value_or(target_);

    row = under_seen_label(row, "FOR");
    const Box check = row.cut_right(px(64), px(6));
    if (std::exchange(to_focus_, false)) focus_next_field();
    text_field("seen.number", row, typed_, "1,250 or 425K", ImGuiInputTextFlags_AutoSelectAll);
    const bool is_entered = ImGui::IsItemDeactivated() && enter_pressed();
    const bool can = !trimmed(typed_).empty() && !skills_.empty();
    if ((button("seen.check", check, "Check", can ? Emphasis::primary : Emphasis::disabled) ||
         is_entered) &&
        can) {
        entered_ = typed_;
        to_focus_ = is_entered;
    }
}

void SeenDialog::follow(const Scenario& scenario) {
    if (entered_.empty()) return job_.forget();
    const std::string& skill = skills_[skill_].key;
    JobQuestion question{{scenario.matchup}, {attacker_, skill, target_, entered_}};
    const bool may_change = job_.busy() || !job_.is_about(question);
    job_.follow(std::move(question), [&] {
        return read_seen_number(entered_).transform([&](const SeenNumber& number) {
            return SeenRequest{scenario, attacker_, skill, target_, number};
        });
    });
    if (const SeenCheck* check = job_.answer(); check && may_change)
        words_ = Words{seen_verdict(*check),
                       seen_details(*check),
                       seen_lines(*check),
                       seen_explanations(*check),
                       check->nearest ? nearest_words(*check) : "",
                       seen_scope(*check)};
}

void SeenDialog::show_answer(const SeenCheck& check) const {
    paragraph(words_->verdict,
              check.verdict == SeenVerdict::fits      ? colour::good
              : check.verdict == SeenVerdict::outside ? colour::bad
                                                      : colour::critical,
              font::strong);
    probe::mark("seen.verdict." + std::string{name_of(check.verdict)},
                {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
    for (const std::string& detail : words_->details) {
        gap(3);
        paragraph(detail, colour::muted);
    }
    if (check.nearest) {
        gap(10);
        show_seen_chart(words_->lines, check.seen);
        if (!words_->explanations.empty()) heading("What would explain it");
        for (std::size_t i = 0; i < words_->explanations.size(); ++i) {
            const bool is_slip = i < check.stat_fits.size() && check.stat_fits[i].slip;
            paragraph(words_->explanations[i], is_slip ? colour::critical : colour::text,
                      is_slip ? font::strong : font::body);
            gap(4);
        }
        heading(check.is_given() ? "How it comes about" : "The nearest");
        paragraph(words_->nearest, colour::muted);
        gap(4);
        show_steps(check.nearest->steps, nearest_result(check));
    }
    gap(10);
    paragraph(words_->scope, colour::muted, font::small);
}

Wish SeenDialog::draw_buttons(Box row, Session& session) {
    const SeenCheck* check = job_.answer();
    if (button("seen.close", row.cut_right(px(68), px(6)), "Close")) ImGui::CloseCurrentPopup();
    const auto write = [&](ResultForm form) {
        return form == ResultForm::csv ? seen_csv(*check) : seen_text(*check);
    };
    result_buttons("seen", row, "check", check ? ResultWriter{write} : ResultWriter{});
    const bool can_watch = check && check->nearest && check->nearest->event;
    if (!button("seen.watch", row.cut_left(px(130)), "Watch this hit",
                can_watch ? Emphasis::plain : Emphasis::disabled))
        return Wish::none;
    session.show_event(check->nearest->seed, check->nearest->forces, *check->nearest->event);
    ImGui::CloseCurrentPopup();
    return Wish::show_replay;
}

} // namespace rollscope::viewer
