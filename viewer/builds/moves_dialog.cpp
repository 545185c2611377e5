#include "viewer/builds/moves_dialog.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/scenario/setting.hpp"
#include "viewer/ui/explain.hpp"
#include "viewer/ui/probe.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {

void draw_move_share(Box row, const Moves& moves, const WeightedMove& move) {
    const double share = moves.share_of(move);
    fill(row, colour::well, 4);
    fill(row.slice(0, static_cast<float>(share)), fade(colour::accent, 0.25), 4);
    row = row.inset(px(8), 0);
    draw_text(row.cut_right(px(48), px(4)), percent(share, 1), colour::text, font::small,
              Align::right);
    draw_text(row, move.name, colour::text);
}

void MovesDialog::ask(const Scenario& scenario, MovesQuestion question) {
    *this = {};
    question_ = std::move(question);
    asked_of_ = scenario.matchup;
    to_open_ = true;
}

void MovesDialog::draw(const Scenario& scenario, Form& form, const Looks& looks) {
    if (!question_) return;
    if (picker_.is_open()) {
        to_open_ = true;
        return picker_.draw(scenario, looks);
    }
    if (std::exchange(to_open_, false)) ImGui::OpenPopup("moves");
    modal("moves", {560, is_narrow() ? 720.0F : 520.0F}, [&](Box box) {
        if (scenario.matchup == asked_of_)
            draw_content(box, scenario, form);
        else
            ImGui::CloseCurrentPopup();
    });
    if (!ImGui::IsPopupOpen("moves")) *this = {};
}

void MovesDialog::draw_content(Box box, const Scenario& scenario, Form& form) {
    const Field& field = *question_->field;
    const std::size_t count = question_->moves.all.size();
    draw_text(box.cut_top(px(28), px(4)), "Your moves for " + question_->name, colour::text,
              font::title);

    Box last = box.cut_bottom(px(target_size(30)), px(8));
    Box tools =
        is_narrow() ? box.cut_bottom(px(finger_size), px(8)) : last.cut_left(px(280), px(8));
    const bool room = static_cast<double>(count) < field.max;
    if (button("moves.add", tools.cut_left(tools.width() * 0.42F, px(6)), "Add a move",
               room ? Emphasis::plain : Emphasis::disabled))
        pick_move(scenario);
    if (button("moves.copy", tools, "Copy another's")) pick_model(scenario);
    tip("Start from the known moves and weights of one that is complete");

    scrolling("moves.list", box, [&] { show_moves(scenario); });

    const bool use = button("moves.use", last.cut_right(last.width() * 0.6F, px(6)), "Use these",
                            count > 0 ? Emphasis::primary : Emphasis::disabled);
    if (button("moves.cancel", last, "Cancel")) ImGui::CloseCurrentPopup();
    if (!use) return;
    auto edited = question_->edit(
        scenario, Value{question_->figures}.set(field.key, question_->moves.written(field)));
    if (!edited) {
        refusal_ = edited.error().front().what;
        return;
    }
    form.submit(question_->path, std::move(edited));
    ImGui::CloseCurrentPopup();
}

void MovesDialog::show_moves(const Scenario& scenario) {
    paragraph(question_->known
                  ? "These take the place of its known moves, and of any order or condition that "
                    "those follow. They are your guess, and the odds rest on it."
                  : "Its moves are not known, so these are your guess, and the odds rest on it. "
                    "One that only attacks can be far easier than the real one.",
              colour::critical, font::small);
    if (!refusal_.empty()) {
        gap(6);
        paragraph("Not changed: " + refusal_, colour::bad, font::small);
        probe::mark("refusal", {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
    }
    gap(8);
    const float remove = px(row_size(26));
    Box head = next_row(20);
    head.cut_right(remove, px(4));
    draw_text(head.cut_right(px(64), px(6)), "WEIGHT", colour::muted, font::label);
    draw_text(head.inset(px(8), 0), "SHARE", colour::muted, font::label, Align::right);
    draw_text(head.inset(px(8), 0), "MOVE", colour::muted, font::label);

    Moves& moves = question_->moves;
    std::optional<std::size_t> removed;
    for (std::size_t i = 0; i < moves.all.size(); ++i) {
        Box row = Form::field_row();
        if (button(fmt::format("moves.{}.remove", i), row.cut_right(remove, px(4)), "×"))
            removed = i;
        draw_number(fmt::format("moves.{}.weight", i), row.cut_right(px(64), px(6)),
                    *weight_field_of(*question_->field), moves.all[i].weight);
        clickable(fmt::format("moves.{}", i), row);
        if (ImGui::IsItemHovered()) {
            const Card card =
                card_for(scenario, question_->fighter, reference_in(*question_->field).collection,
                         moves.all[i].key);
            card_on_hover(&card);
        }
        draw_move_share(row, moves, moves.all[i]);
    }
    if (removed) moves.all.erase(moves.all.begin() + static_cast<std::ptrdiff_t>(*removed));

    gap(8);
    for (const Field& field : scenario.game->schema.fighter) {
        if (field.type != FieldType::integer || !question_->figures[field.key].is_number())
            continue;
        int number = question_->figures[field.key].small_integer();
        Box row = Form::field_row();
        row.cut_right(remove, px(4));
        draw_number("moves." + field.key, row.cut_right(px(64), px(6)), field, number);
        question_->figures.set(field.key, number);
        draw_text(row.inset(px(8), 0), field.label, colour::text);
    }
}

// The number follows each letter that leaves one which the field can have, and so do the shares.
void MovesDialog::draw_number(const std::string& id, Box box, const Field& field, int& number) {
    std::string shown = typing_id_ == id ? typing_ : std::to_string(number);
    if (text_field(id, box, shown, "", ImGuiInputTextFlags_AutoSelectAll)) {
        const auto typed = typed_number(field, shown, {});
        if (typed) number = static_cast<int>(*typed);
        refusal_ = typed || trimmed(shown).empty() ? "" : typed.error().front().what;
    }
    if (ImGui::IsItemActive()) {
        typing_id_ = id;
        typing_ = shown;
    } else if (typing_id_ == id) {
        typing_id_.clear();
    }
}

void MovesDialog::pick_move(const Scenario& scenario) {
    Offers offers = offers_for(scenario, question_->fighter, *question_->field);
    for (const WeightedMove& move : question_->moves.all)
        if (Offer* held = offers.find(move.key)) held->aside = "it has this";
    const auto add = [this](const Scenario& now, const std::string& key) {
        std::vector<WeightedMove>& moves = question_->moves.all;
        WeightedMove added = Moves::read(now, *question_->field, Value::List{key}).all.front();
        // As likely as the rarest, since a weight of 1 beside copied ones would never come up.
        if (!moves.empty())
            added.weight = std::ranges::min(moves, {}, &WeightedMove::weight).weight;
        moves.push_back(std::move(added));
        refusal_.clear();
    };
    picker_.ask(scenario, {.title = "Add a move", .offers = std::move(offers), .take = add});
}

void MovesDialog::pick_model(const Scenario& scenario) {
    const Field* kind = kind_field_of(*scenario.game, question_->fighter);
    if (!kind) return;
    Offers offers = kind_offers(scenario, question_->fighter, *kind);
    std::erase_if(offers.all, [&](const Offer& offer) {
        return !offer.lack.empty() ||
               Moves::known(scenario, *question_->field, kind->collection, offer.key).all.empty();
    });
    const auto copy = [this, kind](const Scenario& now, const std::string& key) {
        question_->moves = Moves::known(now, *question_->field, kind->collection, key);
        refusal_.clear();
    };
    picker_.ask(scenario, {.title = "Copy the moves of",
                           .offers = std::move(offers),
                           .side = question_->fighter["side"].choice<Side>(),
                           .take = copy});
}

} // namespace rollscope::viewer
