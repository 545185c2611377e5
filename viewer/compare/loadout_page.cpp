#include "viewer/compare/loadout_page.hpp"

#include "engine/base/figures.hpp"
#include "engine/scenario/library/library.hpp"
#include "engine/scenario/saving.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr std::array<std::int64_t, 3> efforts{200'000, 2'000'000, 10'000'000};

// Calls `draw(i, box)` for each of `count` things, as many to a row as fit.
void show_in_columns(std::size_t count, const auto& draw) {
    Box row;
    const auto across = std::max<std::size_t>(
        1, static_cast<std::size_t>(next_row(0).width() / px(is_narrow() ? 155 : 170)));
    float width = 0;
    for (std::size_t i = 0; i < count; ++i) {
        if (i % across == 0) {
            row = next_row(row_size(24));
            width = row.width() / static_cast<float>(across);
        }
        draw(i, row.cut_left(width - px(4), px(4)));
    }
}

} // namespace

void LoadoutPage::start(Session& session) {
    const Scenario& scenario = *session.scenario();
    const auto request =
        form_.request(scenario, goal_for(session, fighter_), efforts[effort_.in(scenario)]);
    if (!request) return session.complain("The search cannot start", request.error());
    searched_ = *request;
    job_.ask({{scenario.matchup}}, request);
}

void LoadoutPage::face(const Scenario& scenario, const std::string& preset) {
    if (fighter_ >= scenario.matchup->header().fighters.size()) fighter_ = 0;
    form_.follow(scenario, fighter_);
    if (!form_.faces(preset)) form_.toggle_opponent(preset);
}

void LoadoutPage::pick_opponents(const PageRoom& room) {
    const Scenario& scenario = *room.session.scenario();
    const Side side = other(scenario.matchup->header().fighters[fighter_].side);
    Offers offers = preset_offers(scenario, side, Incomplete::refused);
    for (Offer& offer : offers.all) offer.ticked = form_.faces(offer.key);
    room.picker.ask(scenario, {.title = "Opponents",
                               .offers = std::move(offers),
                               .side = side,
                               .take_ticked = [this](const Scenario&, const auto& keys) {
                                   form_.face_presets(keys);
                               }});
}

// `slots` lasts as long as the scenario does, and so as long as the picker.
void LoadoutPage::pick_owned(const PageRoom& room, const SlotChoices& slots) {
    const Scenario& scenario = *room.session.scenario();
    Offers offers =
        offers_for(scenario, scenario.resolved["fighters"].items()[fighter_], *slots.field);
    const auto owned = form_.owned_keys(slots);
    for (Offer& offer : offers.all) offer.ticked = owned.contains(offer.key);
    for (const std::size_t worn : slots.worn)
        if (Offer* offer = offers.find(slots.pieces[worn].value.text())) offer->aside = "worn";
    room.picker.ask(scenario, {.title = "What I own",
                               .offers = std::move(offers),
                               .take_ticked = [this, &slots](const Scenario&, const auto& keys) {
                                   form_.own_only(slots, keys);
                               }});
}

void LoadoutPage::show_settings(const PageRoom& room) {
    const Scenario& scenario = *room.session.scenario();
    show_fighter_choice("loadout.fighter", scenario, fighter_);
    form_.follow(scenario, fighter_);
    effort_.show("loadout.effort", "Effort", names("Quick", "Usual", "Thorough"), scenario);
    Box head = heading_row();
    if (heading_button("against.choose", head, "Choose")) pick_opponents(room);
    draw_text(head, "AGAINST, IN TURN", colour::muted, font::label);
    std::optional<std::string> toggled;
    const auto opponent = [&](const std::string& key, std::string_view label) {
        if (checkbox("against." + key, next_row(row_size(24)), label, form_.faces(key)))
            toggled = key;
    };
    opponent("", "The scenario's other side");
    for (const std::string& key : form_.opponents())
        if (!key.empty())
            opponent(key, is_own_key(key) ? key.substr(own_prefix.size())
                                          : (*scenario.content)["presets"][key]["name"].text());
    if (toggled) form_.toggle_opponent(*toggled);
}

void LoadoutPage::show_choices(const PageRoom& room, const SlotChoices& slots) {
    const std::string& key = slots.field->key;
    draw_text(next_row(26), slots.field->label, colour::text, font::strong);
    if (!slots.worn.empty()) draw_text(next_row(20), "LOCK", colour::muted, font::label);
    show_in_columns(slots.worn.size(), [&](std::size_t slot, Box box) {
        const std::string& name = slots.pieces[slots.worn[slot]].name;
        if (checkbox(fmt::format("lock.{}.{}", key, slot), box,
                     slots.ordered() ? fmt::format("{}. {}", slot + 1, name) : name,
                     form_.locked(slots, slot)))
            form_.toggle_lock(slots, slot);
    });
    // A game that has a shortlist has too many pieces for a page.
    if (slots.field->slots && room.session.scenario()->game->shortlist) {
        Box row = heading_row();
        if (heading_button(fmt::format("own.{}.choose", key), row, "Choose"))
            pick_owned(room, slots);
        tip("Tick what you own. Until then it tries the most promising pieces of the whole game");
        draw_text(row, fmt::format("AMONG {} PIECES", form_.count_owned(slots)), colour::muted,
                  font::label);
        return gap(10);
    }
    Picks others;
    for (std::size_t i = 0; i < slots.pieces.size(); ++i)
        if (!std::ranges::contains(slots.worn, i)) others.push_back(i);
    if (slots.field->type == FieldType::choice || others.empty()) return gap(10);

    std::ranges::sort(others, {}, [&](std::size_t piece) { return slots.pieces[piece].name; });
    Box row = next_row(28).inset(0, px(3));
    for (const bool owned : {false, true})
        if (button(fmt::format("own.{}.{}", key, owned ? "all" : "none"),
                   row.cut_right(px(52), px(4)), owned ? "All" : "None", Emphasis::quiet))
            for (const std::size_t piece : others) form_.set_owned(slots, piece, owned);
    draw_text(row, "I ALSO OWN", colour::muted, font::label);
    show_in_columns(others.size(), [&](std::size_t i, Box box) {
        const bool owned = form_.owned(slots, others[i]);
        if (checkbox(fmt::format("own.{}.{}", key, i), box, slots.pieces[others[i]].name, owned))
            form_.set_owned(slots, others[i], !owned);
    });
    gap(10);
}

// Later edits to the rest of the scenario are kept; a loadout from another finalist is not.
Checked<Scenario> LoadoutPage::with_finalist(const Scenario& scenario, std::size_t rank) const {
    const Scenario& searched = searched_->scenario;
    const std::size_t fighter = searched_->fighter;
    const auto now = scenario.resolved["fighters"].items();
    const Value& then = searched.resolved["fighters"].items()[fighter];
    if (scenario.game != searched.game || fighter >= now.size() ||
        now[fighter]["name"] != then["name"])
        return refuse({}, then["name"].text() + " is no longer in the scenario");
    Value fields = Value::Table{};
    for (const Field& field : scenario.game->schema.fighter)
        if (field.loadout != LoadoutRole::no && now[fighter][field.key] != then[field.key])
            fields.set(field.key, then[field.key]);
    fields.overlay(job_.answer()->finalists[rank].fields);
    return with_fields(scenario, fighter, fields);
}

void LoadoutPage::show_finalist(const PageRoom& room, std::size_t rank) const {
    Session& session = room.session;
    const Finalist& finalist = job_.answer()->finalists[rank];
    const Comparison& comparison = finalist.comparison;
    const Gauge& gauge = comparison.gauge;
    gap(8);
    fill(next_row(1), colour::line);
    Box row = next_row(36).inset(0, px(4));
    const std::string id = fmt::format("finalist.{}.", rank);
    const bool save = button(id + "save", row.cut_right(px(56), px(4)), "Save");
    tip("Write the scenario with this loadout to a file");
    const bool apply = button(id + "apply", row.cut_right(px(60), px(6)), "Apply",
                              rank == 0 ? Emphasis::primary : Emphasis::plain);
    draw_text(row.cut_left(px(20)), std::to_string(rank + 1), colour::muted, font::strong);
    const std::string level = value_text(gauge, comparison.level_after());
    draw_text(row.cut_left(std::max(px(62), text_width(level, font::title)), px(8)), level,
              colour::text, font::title);
    const std::string change = finalist.edits.empty() ? "as it was"
                               : gauge.measure        ? gain_text(comparison)
                                                      : with_margin(comparison.change());
    // A mean and its change can be too long to stand beside the buttons.
    const bool below = gauge.measure && text_width(change) > row.width();
    draw_text(below ? next_row(22) : row, change, colour_of(comparison.gain()));
    if (gauge.stands_in())
        paragraph("Wins " + share_text(comparison.after()), colour::muted, font::small);
    for (const Edit& edit : finalist.edits) {
        paragraph(edit.label, colour::muted, font::tiny);
        paragraph(edit.after, colour::text, font::small);
    }
    if (!save && !apply) return;

    const auto version = with_finalist(*session.scenario(), rank);
    if (!version)
        return session.complain("The loadout no longer fits the scenario", version.error());
    if (apply) {
        session.edit(*version);
        return session.tell({.title = is_narrow() ? "Applied; Undo, in Builds, takes it back"
                                                  : "Applied; Ctrl+Z takes it back"});
    }
    room.dialog.ask({"Save the scenario with this loadout",
                     {".toml"},
                     "better.toml",
                     [&session, scenario = *version](const auto& path) {
                         session.save(path, [=] { return save_scenario(scenario, path); });
                     }});
}

void LoadoutPage::show_finalists(const PageRoom& room) const {
    show_problems(job_.problems());
    const BestLoadouts* best = this->best();
    if (!best)
        return paragraph(job_.busy() ? "Racing the loadouts…"
                         : job_.cancelled()
                             ? "The search was cancelled."
                             : "Search races the legal loadouts against each other, drops the poor "
                               "ones early, and measures the best five again on fresh seeds.",
                         colour::muted);
    paragraph(verdict_on(*best), colour::text, font::strong);
    show_remark(fmt::format("{} before; {}.",
                            base_figures(measured_name(searched_->scenario, searched_->goal),
                                         best->gauge, best->base, best->base_values),
                            effort_text(*best)),
                colour::muted);
    show_remark(stock_remark(*best), colour::muted);
    show_remark(saturation_remark(*best));
    show_remark(typing_remark(*best));
    const Fighter& tuned = searched_->scenario.matchup->header().fighters[searched_->fighter];
    show_warnings(with_doubt_of_measure(best->trust, searched_->goal, tuned), best->unfinished);
    if (!job_.is_about({{room.session.scenario()->matchup}}))
        show_remark("The scenario has changed since this search.", colour::muted);
    else if (searched_->goal.identity() != goal_for(room.session, searched_->fighter).identity())
        show_remark("The goal or the measure has changed since this search.", colour::muted);
    for (std::size_t rank = 0; rank < best->finalists.size(); ++rank) show_finalist(room, rank);
    show_assumptions("loadout.assumptions", best->trust);
}

Wish LoadoutPage::draw(const PageRoom& room) {
    Box settings = room.settings;
    const Box work = settings.cut_bottom(px(target_size(30)), px(8));
    scrolling("loadout.settings", settings, [&] { show_settings(room); });
    if (job_.busy())
        draw_work("loadout", work, job_);
    else if (button("loadout.search", work, "Search",
                    form_.space() ? Emphasis::primary : Emphasis::disabled))
        start(room.session);

    Box finalists = room.results;
    Box limits = cut_first_result(finalists, 0.48F);
    // In one column, what Search starts must show next to it.
    if (is_narrow() && (job_.busy() || best())) std::swap(limits, finalists);
    scrolling("loadout.limits", titled_panel(limits, "What it may choose"), [&] {
        if (!form_.space()) return show_problems(form_.space().error());
        for (const SlotChoices& slots : form_.space()->all_choices()) show_choices(room, slots);
    });
    ResultWriter write;
    if (best())
        write = writer_of(
            best(), searched_->scenario, best()->trust,
            [&](const BestLoadouts& done) { return loadouts_text(done, *searched_); },
            [](const BestLoadouts& done) { return to_csv(done); });
    scrolling("loadout.finalists",
              result_panel("loadouts", finalists, "Best loadouts",
                           best() ? "measured again on fresh seeds" : "", write),
              [&] { show_finalists(room); });
    return Wish::none;
}

} // namespace rollscope::viewer
