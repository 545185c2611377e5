#include "viewer/ui/entry_picker.hpp"

#include "engine/base/text.hpp"
#include "engine/scenario/library/library.hpp"
#include "viewer/ui/explain.hpp"
#include "viewer/ui/figure.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/touch.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

// The subtitle, and as many of the lines that say more as could fit a row.
std::string figures_in_brief(const Card& card) {
    constexpr std::size_t longest_row = 90;
    std::string text = card.subtitle;
    for (const std::string& line : card.lines)
        if (text.size() < longest_row && !card.subtitle.contains(line))
            text += (text.empty() ? "" : " · ") + line;
    return text;
}

// What a row says at its right, and in which colour.
std::pair<std::string_view, Rgba> tag_of(const Offer& offer, bool is_current) {
    if (offer.ruled_out) return {"not for this fighter", colour::bad};
    if (!offer.lack.empty()) return {offer.lack, colour::critical};
    if (!offer.aside.empty()) return {offer.aside, colour::muted};
    if (is_current) return {"chosen", colour::accent};
    return {offer.card.basis == Basis::assumed && !offer.card.lines.empty() ? "assumed" : "",
            colour::faint};
}

} // namespace

void EntryPicker::ask(const Scenario& scenario, Picking picking) {
    *this = {};
    picking_ = std::move(picking);
    asked_of_ = scenario.matchup;
    to_open_ = true;
    const std::vector<Offer>& offers = picking_->offers.all;
    has_cards_ = std::ranges::any_of(offers, [](const Offer& offer) {
        return !offer.card.lines.empty() || !offer.refusal.empty();
    });
    if (!std::ranges::contains(picking_->offers.places, picking_->place)) picking_->place.clear();
    search_again();
    const auto current = std::ranges::find(matches_, picking_->current,
                                           [&](std::size_t i) { return offers[i].key; });
    if (current != matches_.end()) pointed_ = static_cast<std::size_t>(current - matches_.begin());
}

void EntryPicker::search_again() {
    matches_ = picking_->offers.matching(search_, picking_->place);
    // A name that is typed in full is wanted wherever it is worn.
    if (matches_.empty()) matches_ = picking_->offers.matching(search_);
    pointed_ = 0;
    to_reveal_ = true;
    count();
}

void EntryPicker::count() {
    const std::vector<Offer>& offers = picking_->offers.all;
    const auto complete =
        std::ranges::count_if(matches_, [&](std::size_t i) { return offers[i].lack.empty(); });
    if (picking_->take_ticked)
        tally_ = fmt::format("{} ticked", std::ranges::count(offers, true, &Offer::ticked));
    else if (complete < std::ssize(matches_))
        tally_ = fmt::format("{} complete of {}", complete, matches_.size());
    else
        tally_ = fmt::format("{} listed", matches_.size());
}

void EntryPicker::choose(Offer& offer) {
    if (picking_->take_ticked) {
        offer.ticked = !offer.ticked && offer.refusal.empty();
        count();
    } else if (offer.refusal.empty()) {
        answer_ = offer.key;
    }
}

void EntryPicker::draw(const Scenario& scenario, const Looks& looks) {
    if (!picking_) return;
    if (to_open_) {
        ImGui::OpenPopup("picker");
        has_looks_ = std::ranges::any_of(picking_->offers.all,
                                         [&](const Offer& offer) { return looks.has(offer.look); });
    }
    modal("picker", {has_cards_ ? 940.0F : 440.0F, is_narrow() ? 820.0F : 680.0F}, [&](Box box) {
        if (scenario.matchup == asked_of_) draw_content(box, looks);
        if (answer_ || scenario.matchup != asked_of_) ImGui::CloseCurrentPopup();
    });
    to_open_ = false;
    if (ImGui::IsPopupOpen("picker")) return;

    const EntryPicker closed = std::exchange(*this, {});
    if (!closed.answer_) return;
    const Picking& picking = *closed.picking_;
    if (closed.to_copy_) return picking.copy(scenario, *closed.answer_);
    if (picking.take) return picking.take(scenario, *closed.answer_);
    std::vector<std::string> keys;
    for (const Offer& offer : picking.offers.all)
        if (offer.ticked) keys.push_back(offer.key);
    picking.take_ticked(scenario, keys);
}

void EntryPicker::draw_head(Box row) {
    if (picking_->take_ticked &&
        button("picker.done", row.cut_right(px(70), px(6)), "Done", Emphasis::primary))
        answer_.emplace();
    if (button("picker.cancel", row.cut_right(px(76), px(6)), "Cancel")) ImGui::CloseCurrentPopup();
    if (const std::string& label = picking_->emptying;
        !label.empty() && button("picker.empty", row.cut_right(button_width(label), px(6)), label))
        answer_.emplace();
    draw_text(row, picking_->title, colour::text, font::title);
}

// As many rows of buttons as the places need.
void EntryPicker::draw_places(Box& box) {
    if (picking_->offers.places.size() < 2) return;
    Box row;
    const auto offer = [&](const std::string& place, std::string_view label) {
        const float width = button_width(label) - px(6);
        if (row.width() < width) row = box.cut_top(px(row_size(26)), px(4));
        if (!button("picker.place." + std::string{label}, row.cut_left(width, px(3)), label,
                    place == picking_->place ? Emphasis::chosen : Emphasis::quiet))
            return;
        picking_->place = place;
        search_again();
    };
    offer("", "all");
    for (const std::string& place : picking_->offers.places) offer(place, place);
    box.cut_top(px(4));
}

void EntryPicker::draw_tick_buttons(Box row) {
    for (const bool ticked : {false, true}) {
        const bool clicked = button(ticked ? "picker.all" : "picker.none",
                                    row.cut_right(px(56), px(4)), ticked ? "All" : "None");
        tip(ticked ? "Tick all that are listed" : "Untick all that are listed");
        if (!clicked) continue;
        for (const std::size_t i : matches_) {
            Offer& offer = picking_->offers.all[i];
            offer.ticked = ticked && offer.refusal.empty();
        }
        count();
    }
}

void EntryPicker::draw_content(Box box, const Looks& looks) {
    draw_head(box.cut_top(px(target_size(30)), px(10)));
    Box search = box.cut_top(px(target_size(30)), px(8));
    if (picking_->take_ticked) draw_tick_buttons(search.cut_right(px(116), px(6)));
    if (to_open_) focus_next_field();
    if (text_field("picker.search", search, search_,
                   has_cards_ ? "Search names, French names and cards" : "Search"))
        search_again();
    draw_places(box);
    const Box tally = box.cut_bottom(px(18), px(3));
    Box beside;
    if (has_cards_)
        beside = box.width() < px(520) ? box.cut_bottom(std::round(box.height() * 0.44F), px(8))
                                       : box.cut_right(std::round(box.width() * 0.42F), px(16));
    draw_text(tally, tally_, colour::muted, font::small);
    draw_list(box, looks);
    if (!has_cards_ || matches_.empty()) return;

    Offer& offer = picking_->offers.all[matches_[pointed_]];
    if (is_narrow() && picking_->take) {
        Box foot = beside.cut_bottom(px(finger_size), px(6));
        if (picking_->copy) draw_copy_button(foot.cut_left(foot.width() / 2, px(6)), offer);
        if (button("picker.choose", foot, "Choose",
                   offer.refusal.empty() ? Emphasis::primary : Emphasis::disabled))
            choose(offer);
    }
    scrolling("picker.card", beside, [&] { show_offer(offer, looks); });
}

void EntryPicker::draw_copy_button(Box box, const Offer& offer) {
    if (!button("picker.copy", box, "Copy and edit")) return;
    answer_ = offer.key;
    to_copy_ = true;
}

void EntryPicker::show_offer(const Offer& offer, const Looks& looks) const {
    if (looks.has(offer.look) && !is_narrow()) {
        draw_framed_figure(looks[offer.look], next_row(128), picking_->side);
        gap(8);
    }
    if (!offer.lack.empty()) paragraph(upper_case(offer.lack), colour::critical, font::label);
    if (!offer.refusal.empty()) {
        paragraph(offer.ruled_out ? "Not for this fighter: " + offer.refusal : offer.refusal,
                  offer.ruled_out ? colour::bad : colour::critical, font::small);
        probe::mark("picker.refusal", {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
    } else if (!offer.lack.empty()) {
        paragraph("Choose it, and you are asked for your guess.", colour::critical, font::small);
    }
    if (!offer.lack.empty() || !offer.refusal.empty()) gap(8);
    // What is no entry of the content, such as a kind of order, has no card and no basis.
    if (offer.card.key.empty() && offer.card.lines.empty())
        return paragraph(offer.card.name, colour::text, font::strong);
    show_card(offer.card);
    gap(6);
    paragraph(offer.french.empty()
                  ? "Key: " + offer.key
                  : fmt::format("In French: {} · Key: {}", offer.french, offer.key),
              colour::muted, font::small);
}

void EntryPicker::draw_row(Box row, const Offer& offer, const Looks& looks) const {
    row = row.inset(px(8), 0);
    const bool open = offer.refusal.empty();
    if (picking_->take_ticked) draw_tick(row.cut_left(px(18), px(8)).centre(), offer.ticked);
    if (has_looks_) {
        const float radius = row.height() * 0.42F;
        const Box disc = row.cut_left(2 * radius, px(8));
        if (looks.has(offer.look))
            draw_portrait(looks[offer.look], disc.centre(), radius, picking_->side, open ? 1 : 0.5);
    }
    if (const std::string figures = figures_in_brief(offer.card); has_cards_ && !figures.empty()) {
        row = row.inset(0, px(3));
        draw_text(row.cut_bottom(px(15)), figures, colour::muted, font::tiny);
    }
    const bool is_current = offer.key == picking_->current;
    const auto [tag, ink] = tag_of(offer, is_current);
    draw_text(row.cut_right(std::min(text_width(tag, font::small), row.width() / 2), px(8)), tag,
              ink, font::small, Align::right);
    draw_text(row.cut_left(text_width(offer.card.name), px(8)), offer.card.name,
              is_current ? colour::accent
              : open     ? colour::text
                         : colour::muted);
    if (is_own_key(offer.key))
        draw_chip(Box::around(row.cut_left(chip_width("mine"), px(8)).centre(),
                              {chip_width("mine"), px(16)}),
                  "mine", colour::status);
    const std::string& also = offer.has_namesake ? offer.key : offer.french;
    if (also != offer.card.name &&
        (offer.has_namesake || text_width(also, font::small) < row.width()))
        draw_text(row, also, offer.has_namesake ? colour::muted : colour::faint, font::small);
}

void EntryPicker::draw_list(Box box, const Looks& looks) {
    fill(box, colour::well, 6);
    if (matches_.empty())
        return draw_text(box,
                         search_.empty() ? "There is nothing to choose from" : "Nothing matches",
                         colour::muted, font::body, Align::centre);
    const std::size_t before = pointed_;
    if (ImGui::IsKeyPressed(ImGuiKey_DownArrow)) ++pointed_;
    if (ImGui::IsKeyPressed(ImGuiKey_UpArrow) && pointed_ > 0) --pointed_;
    pointed_ = std::min(pointed_, matches_.size() - 1);
    if (enter_pressed()) choose(picking_->offers.all[matches_[pointed_]]);

    const bool reveal = std::exchange(to_reveal_, to_open_) || pointed_ != before;
    long_list("picker.list", box.inset(px(4)), matches_.size(), has_cards_ ? 40 : row_size(28),
              reveal ? std::optional{pointed_} : std::nullopt, [&](std::size_t i, Box row) {
                  Offer& offer = picking_->offers.all[matches_[i]];
                  // In the row, since the mouse could not leave that without pointing at others.
                  if (picking_->copy && i == pointed_ && !is_narrow() && has_cards_)
                      draw_copy_button(row.cut_right(px(112), px(4)).inset(0, px(5)), offer);
                  const bool clicked = list_row("option." + offer.key, row, i == pointed_);
                  // A finger cannot hover, so its first tap shows the card and its second picks.
                  const bool previews = by_touch() && has_cards_ && picking_->take;
                  if (clicked && (!previews || i == pointed_)) choose(offer);
                  if (clicked || (!by_touch() && ImGui::IsItemHovered() &&
                                  ImGui::GetIO().MouseDelta != ImVec2{}))
                      pointed_ = i;
                  draw_row(row, offer, looks);
              });
}

} // namespace rollscope::viewer
