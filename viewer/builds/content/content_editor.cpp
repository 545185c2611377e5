#include "viewer/builds/content/content_editor.hpp"

#include "viewer/model/document/my_library.hpp"
#include "viewer/ui/explain.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

// Where what an action on the whole entry was refused for is shown.
constexpr const char* action_path = "content.actions";

// One who has it, or else one who could.
std::size_t likely_user_of(const Scenario& scenario, const EntryRef& entry) {
    if (const auto users = users_of(scenario, entry); !users.empty()) return users.front();
    for (std::size_t i = 0; i < scenario.matchup->header().fighters.size(); ++i)
        if (field_holding(scenario, i, entry.collection)) return i;
    return 0;
}

void scrolling_panel(const std::string& id, Box box, const std::function<void()>& content) {
    fill(box, colour::panel, 8);
    scrolling(id, box.inset(px(12), px(10)), content);
}

// Where the card has no room beside the form, its first lines stay above it.
void draw_card_strip(Box box, const Card& card) {
    fill(box, colour::panel, 8);
    box = box.inset(px(12), px(5));
    draw_title(box.cut_top(px(22)), card.name, card.subtitle);
    for (const std::string& line : std::span{card.lines}.first(std::min(card.lines.size(), 2UZ)))
        draw_text(box.cut_top(px(17)), line, colour::text, font::small);
}

} // namespace

void ContentEditor::follow(const Session& session, Form& form) {
    const Scenario& scenario = *session.scenario();
    // Before any dialog has taken the key.
    escaped_ = ImGui::IsKeyPressed(ImGuiKey_Escape, false) && !ImGui::GetIO().WantTextInput &&
               !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (std::exchange(openings_, session.openings()) != openings_) trail_.clear();
    if (auto request = form.take_entry_request()) {
        if (!request->fighter)
            request->fighter = is_open() ? fighter_ : likely_user_of(scenario, request->entry);
        if (request->copy)
            ask_name(scenario, std::move(*request));
        else
            open(scenario, request->entry, *request->fighter);
    }
    if (naming_) draw_naming(scenario, form);
}

void ContentEditor::open(const Scenario& scenario, const EntryRef& entry, std::size_t fighter) {
    if (!is_open()) odds_.measure_from(scenario);
    trail_.erase(std::ranges::find(trail_, entry), trail_.end());
    trail_.push_back(entry);
    fighter_ = fighter;
    part_ = 0;
    gone_copy_.reset();
    odds_.end_sweep();
}

// A copy that is gone, as when its making is undone, gives way to its original until it is back.
void ContentEditor::follow_copy(const Scenario& scenario) {
    EntryRef& shown = trail_.back();
    if (gone_copy_ && !gone_copy_->in(scenario).is_null()) {
        if (original_in(scenario, *gone_copy_) == shown) shown = *gone_copy_;
        gone_copy_.reset();
    } else if (shown.in(scenario).is_null() && facts_.entry == shown && facts_.original) {
        gone_copy_ = std::exchange(shown, *facts_.original);
    } else {
        return;
    }
    odds_.end_sweep();
}

void ContentEditor::learn(const Scenario& scenario) {
    const EntryRef& entry = trail_.back();
    if (fighter_ >= scenario.matchup->header().fighters.size()) fighter_ = 0;
    const std::uint64_t revision = my_library().revision();
    if (facts_.of != scenario.matchup || facts_.entry != entry || facts_.revision != revision)
        facts_ = {scenario.matchup,
                  revision,
                  entry,
                  source_of(scenario, entry),
                  kept_state(scenario, entry),
                  original_in(scenario, entry),
                  users_of(scenario, entry),
                  card_of_entry(scenario, fighter_, entry)};
}

Wish ContentEditor::draw(Box box, Session& session, Form& form) {
    const Scenario& scenario = *session.scenario();
    const float gutter = px(gutter_size());
    Box head = box.cut_top(px(target_size(30) + (is_narrow() ? 0.0F : 6.0F)), gutter);
    if (const auto path = form.take_sweep_request()) {
        odds_.sweep(scenario, *path);
        part_ = 2;
    }
    follow_copy(scenario);
    const bool exists = !trail_.back().in(scenario).is_null();
    if (exists) learn(form.preview() ? *form.preview() : scenario);
    const auto form_part = [&] {
        show_standing(scenario, form);
        fields_.draw(scenario, trail_.back(), form);
    };
    const auto odds_part = [&] { odds_.show(session, fighter_, form); };
    if (!exists) {
        odds_.suspend();
        scrolling_panel("content.gone", box, [&] {
            paragraph("This entry is no longer in the scenario. Undo or Redo brings it back.",
                      colour::muted);
        });
    } else if (is_narrow()) {
        part_ = segments("content.part", box.cut_top(px(finger_size), gutter),
                         names("Form", "Card", "Odds"), part_)
                    .value_or(part_);
        if (part_ != 2) odds_.suspend();
        if (part_ == 0) draw_card_strip(box.cut_top(px(66), gutter), facts_.card);
        scrolling_panel(fmt::format("content.panel.{}", part_), box, [&] {
            if (part_ == 2) return odds_part();
            if (part_ == 1) return show_card(facts_.card);
            form_part();
        });
    } else {
        const float side = std::round(std::clamp(box.width() * 0.25F, px(290), px(460)));
        scrolling_panel("content.odds", box.cut_right(side, gutter), odds_part);
        scrolling_panel("content.card", box.cut_right(side, gutter),
                        [&] { show_card(facts_.card); });
        scrolling_panel("content.form", box, form_part);
    }

    // These come last, since they replace the scenario or the entry that was being drawn.
    const bool back = button("content.back", head.cut_left(px(is_narrow() ? 56 : 76), px(10)),
                             trail_.size() > 1 ? "Back" : "Done", Emphasis::primary);
    tip("", "Esc");
    const Wish wish = draw_head(head, session);
    if (back || escaped_) {
        trail_.pop_back();
        odds_.end_sweep();
    }
    return wish;
}

Wish ContentEditor::draw_head(Box row, Session& session) {
    const Scenario& scenario = *session.scenario();
    const auto action = [&](const char* id, std::string_view label, std::string_view keys,
                            Emphasis emphasis) {
        const bool clicked =
            button(id, row.cut_right(button_width(label) - px(6), px(4)), label, emphasis);
        tip("", keys);
        return clicked;
    };
    const auto enabled = [](bool can) { return can ? Emphasis::plain : Emphasis::disabled; };
    const bool save = action("builds.save", "Save", "Ctrl+S",
                             session.unsaved() ? Emphasis::chosen : Emphasis::plain);
    const bool redo =
        action("builds.redo", "Redo", "Ctrl+Y", enabled(session.history().can_redo()));
    const bool undo =
        action("builds.undo", "Undo", "Ctrl+Z", enabled(session.history().can_undo()));
    const bool watch =
        action("builds.watch", is_narrow() ? "Watch" : "Watch a fight", "", Emphasis::plain);
    if (const EntryRef& entry = trail_.back(); !is_narrow() && !entry.in(scenario).is_null()) {
        const std::string& name = entry.in(scenario)["name"].text();
        draw_text(row.cut_left(text_width(name, font::title), px(12)), name, colour::text,
                  font::title);
        draw_text(row, fmt::format("{} · {}", entry.field(*scenario.game).label, entry.key),
                  colour::muted, font::small);
    }
    if (undo) session.undo();
    if (redo) session.redo();
    if (!watch) return save ? Wish::save_scenario : Wish::none;
    session.watch_from_start();
    return Wish::show_replay;
}

void ContentEditor::show_standing(const Scenario& scenario, Form& form) {
    std::string users;
    for (const std::size_t user : facts_.users)
        users += (users.empty() ? "" : ", ") + scenario.matchup->header().fighters[user].name;
    const std::string what =
        facts_.source == EntrySource::shipped ? "As shipped. A change holds in this scenario only."
        : facts_.source == EntrySource::changed ? "Changed, in this scenario only."
        : facts_.original
            ? fmt::format("Your copy of {}.", facts_.original->in(scenario)["name"].text())
            : "Your own.";
    // One line each, so that the first edit does not move the form under the pointer.
    draw_text(next_row(18), what, colour::muted, font::small);
    draw_text(next_row(18),
              users.empty() ? "No fighter has it, so it changes no fight." : "Used by " + users,
              users.empty() ? colour::critical : colour::muted, font::small);
    gap(4);
    show_actions(scenario, form);
    form.show_refusal(std::array{std::string{action_path}});
    fill(next_row(13).inset(0, px(6)), colour::line);
}

void ContentEditor::show_keeping(const Scenario& scenario, Form& form, ButtonFlow& row) const {
    const EntryRef& entry = trail_.back();
    constexpr auto labels = names("Keep in my library", "In my library", "Update my library");
    if (row.button("content.keep", labels[std::to_underlying(facts_.kept)],
                   facts_.kept == Kept::same ? Emphasis::disabled : Emphasis::chosen))
        form.submit(action_path, keep_entry(scenario, entry));
    tip("There any scenario of this game can pick it, with your entries that it refers to");
    if (facts_.kept == Kept::otherwise && row.button("content.fetch", "Take the library's"))
        form.submit(action_path, with_kept_version(scenario, entry));
}

void ContentEditor::show_actions(const Scenario& scenario, Form& form) {
    const EntryRef entry = trail_.back();
    const bool own = facts_.source == EntrySource::own;
    ButtonFlow row;
    if (row.button("content.copy", own ? "Copy" : "Make my copy",
                   own ? Emphasis::plain : Emphasis::chosen))
        form.open_entry({.entry = entry, .fighter = fighter_, .copy = true});
    if (own) show_keeping(scenario, form, row);
    if (row.button("content.give", "Give to…")) ImGui::OpenPopup("content.give");
    popup_under("content.give", {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, 220, [&] {
        for (const Fighter& fighter : scenario.matchup->header().fighters) {
            const std::size_t position = index(fighter.id);
            const bool has = std::ranges::contains(facts_.users, position);
            if (!menu_item(fmt::format("content.give.{}", position), fighter.name,
                           has ? "has it" : "", has))
                continue;
            fighter_ = position;
            facts_.of.reset();
            if (has) continue;
            const bool swap = facts_.original &&
                              std::ranges::contains(users_of(scenario, *facts_.original), position);
            form.submit(action_path,
                        swap ? with_in_place_of(scenario, position, *facts_.original, entry.key)
                             : with_entry_given(scenario, position, entry));
        }
    });
    if (facts_.source == EntrySource::changed && row.button("content.reset", "Put back"))
        form.submit(action_path, without_entry(scenario, entry));
    if (own && facts_.original && row.button("content.original", "Back to the original"))
        form.submit(action_path, with_original_back(scenario, entry));
    if (own && facts_.original) tip("Whoever has this copy gets the original, and the copy goes");
    if (own && row.button("content.remove", "Remove"))
        form.submit(action_path, without_entry(scenario, entry));
}

} // namespace rollscope::viewer
