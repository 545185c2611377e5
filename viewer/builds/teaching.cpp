// The points that a fighter puts in its skill trees, and the skills that it is taught.
#include "engine/base/text.hpp"
#include "viewer/builds/builds_tab.hpp"
#include "viewer/ui/explain.hpp"
#include "viewer/ui/touch.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

// A list of more starts folded.
constexpr std::size_t most_chips_unfolded = 40;

struct Slid {
    int value = 0;
    bool held = false;
    bool let_go = false;
};

Slid slider(const std::string& id, Box box, const Field& field, int value) {
    clickable(id, box);
    claim_drags(box, DragAxis::across);
    Slid slid{value, ImGui::IsItemActive(), ImGui::IsItemDeactivated()};
    const Box track = Box::around(box.centre(), {box.width() - px(14), px(6)});
    if (slid.held || slid.let_go) {
        const double along = (ImGui::GetMousePos().x - track.min.x) / std::max(1.0F, track.width());
        slid.value = static_cast<int>(
            std::lround(std::lerp(field.min, field.max, std::clamp(along, 0.0, 1.0))));
    }
    const double share = (slid.value - field.min) / (field.max - field.min);
    progress_bar(track, share);
    canvas().AddCircleFilled(track.point(static_cast<float>(share), 0.5F), px(6.5F),
                             slid.held || ImGui::IsItemHovered() ? colour::white
                             : share > 0                         ? colour::text
                                                                 : colour::faint);
    return slid;
}

} // namespace

void BuildsTab::draw_points(const Scenario& scenario, std::size_t fighter, const Field& field) {
    const std::string path = fmt::format("fighters.{}.{}", fighter, field.key);
    const Value& values = scenario.resolved["fighters"].items()[fighter];
    const Field& item = field.fields.front();
    const auto& rows = facts_of(scenario, fighter).points.at(&field);

    Box head = heading_row();
    if (heading_button(path + ".add", head, "Add")) {
        Offers offers = offers_for(scenario, values, field);
        for (const PointsRow& row : rows)
            if (Offer* listed = offers.find(row.key); listed && row.own) listed->aside = "its own";
        // With the least that shows it, for the user to raise.
        const auto add = [this, path, &field](const Scenario& now, const std::string& key) {
            if (fighter_at(now, path)[field.key][key].number() == 0)
                form_.submit(path, refit_with_value(now, path + "." + key, 1));
        };
        form_.pick(scenario, {.title = field.label, .offers = std::move(offers), .take = add},
                   fighter);
    }
    tip("Points that were earned elsewhere, as in another vocation");
    draw_text(head, upper_case(field.label), colour::muted, font::label);

    for (const PointsRow& entry : rows) {
        const std::string inner = path + "." + entry.key;
        const int points = values[field.key][entry.key].small_integer();
        Box row = Form::field_row();
        const Box name = row.cut_left(std::min(px(150), row.width() * 0.36F), px(4));
        const Box number = row.cut_right(px(52), px(6));
        if (clickable(inner + ".name", name))
            form_.open_entry({{field.collection, entry.key}, fighter});
        card_on_hover(&entry.card);
        draw_text(name, entry.card.name, points > 0 ? colour::text : colour::muted);

        const Slid slid = slider(inner + ".slider", row, item, points);
        if (slid.held) {
            Value trial = values;
            trial.slot(field.key).set(entry.key, slid.value);
            tooltip([&] { show_card(card_for(scenario, trial, field.collection, entry.key)); });
        }
        if (slid.let_go && slid.value != points)
            form_.submit(inner, refit_with_value(scenario, inner, slid.value));
        form_.control(scenario, item, slid.value, inner, number);
        form_.show_refusal(std::array{inner});
    }
    form_.show_refusal(std::array{path});
}

void BuildsTab::pick_skills(const Scenario& scenario, std::size_t fighter, const Field& field) {
    const std::string path = fmt::format("fighters.{}.{}", fighter, field.key);
    const Value& values = scenario.resolved["fighters"].items()[fighter];
    Offers offers = offers_for(scenario, values, field);
    for (const Value& key : values[field.key].items())
        if (Offer* known = offers.find(key.text())) known->ticked = true;
    const auto keep = [this, path, &field](const Scenario& now, std::vector<std::string> ticked) {
        // Those that stay keep their order, so that ticking nothing new changes nothing.
        const Value& before = fighter_at(now, path)[field.key];
        Value::List keys;
        for (const Value& key : before.items())
            if (std::erase(ticked, key.text()) > 0) keys.push_back(key);
        keys.insert(keys.end(), ticked.begin(), ticked.end());
        if (Value{keys} != before) form_.submit(path, refit_with_value(now, path, std::move(keys)));
    };
    form_.pick(scenario, {.title = field.label, .offers = std::move(offers), .take_ticked = keep},
               fighter);
}

void BuildsTab::draw_taught(const Scenario& scenario, std::size_t fighter, const Field& field) {
    const std::string path = fmt::format("fighters.{}.{}", fighter, field.key);
    const TaughtList& list = facts_of(scenario, fighter).taught.at(&field);
    gap(6);
    if (!form_.group_is_open(
            path, field.label, list.cards.size() <= most_chips_unfolded,
            fmt::format("{} {}", list.cards.size(), list.given ? "listed by hand" : "taught")))
        return form_.show_refusal(std::array{path});

    Box row;
    for (std::size_t i = 0; i < list.cards.size(); ++i) {
        const Card& card = list.cards[i];
        const float width = chip_width(card.name);
        if (row.width() < width) row = next_row(row_size(25)).inset(0, px(2));
        const Box chip = row.cut_left(width, px(4));
        if (clickable(fmt::format("{}.{}", path, i), chip))
            form_.open_entry({{field.item().collection, card.key}, fighter});
        card_on_hover(&card);
        draw_chip(chip, card.name, ImGui::IsItemHovered() ? colour::accent : colour::muted);
    }
    Box foot = next_row(row_size(28)).inset(0, px(2));
    if (heading_button(path + ".choose", foot, "Choose")) pick_skills(scenario, fighter, field);
    tip("A list of your own no longer follows the level and the points");
    if (list.given && heading_button(path + ".taught", foot, "As taught"))
        form_.submit(path, refit_as_taught(scenario, fighter, field));
    draw_text(foot, list.given ? "This list stays as it is" : "They follow its level and points",
              colour::muted, font::small);
    form_.show_refusal(std::array{path});
}

} // namespace rollscope::viewer
