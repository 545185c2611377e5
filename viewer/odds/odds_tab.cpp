#include "viewer/odds/odds_tab.hpp"

#include "engine/analysis/odds/odds_report.hpp"
#include "engine/base/figures.hpp"
#include "engine/report/points.hpp"
#include "engine/report/results/text_parts.hpp"
#include "viewer/odds/odds_details.hpp"
#include "viewer/ui/odds_summary.hpp"
#include "viewer/ui/trust_view.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr std::array<std::int64_t, 4> batch_sizes{1'000, 10'000, 100'000, 1'000'000};
constexpr std::size_t seeds_to_find = 6; // at a time
constexpr std::string_view sources_title = "Damage and healing";
constexpr std::string_view sources_aside = "mean per fight";
constexpr std::string_view rewards_title = "Rewards";
constexpr std::string_view rewards_aside = "mean per fight";
constexpr std::string_view rules_title = "Rolls";
constexpr std::string_view rules_aside = "observed against expected";

void show_batch(ScenarioOdds& measured, std::int64_t fights) {
    heading("Fights");
    const auto chosen =
        static_cast<std::size_t>(std::ranges::find(batch_sizes, fights) - batch_sizes.begin());
    if (const auto clicked = segments("odds.fights", next_row(target_size(28)),
                                      names("1k", "10k", "100k", "1M"), chosen)) {
        measured.fights = batch_sizes[*clicked];
        if (measured.job.cancelled()) measured.job.forget();
    }
    const Box row = next_row(target_size(30)).inset(0, px(3));
    if (measured.job.busy()) {
        if (cancellable("odds.cancel", row, measured.job.progress())) measured.job.cancel();
    } else if (const Odds* odds = measured.so_far()) {
        draw_text(
            row,
            fmt::format("Seeds {} to {}{}", odds->first_seed,
                        grouped(static_cast<std::int64_t>(odds->first_seed) + odds->fights - 1),
                        odds->fights < fights ? ", cancelled" : ""),
            colour::muted, font::small);
    }
}

std::optional<Seed> show_notable(const Odds* odds, bool has_round_cap) {
    constexpr auto labels =
        names("The median fight", "The closest", "The shortest", "The longest", "An upset");
    heading("Watch");
    std::optional<Seed> asked;
    const auto offer = [&](std::string_view key, std::string_view label, std::optional<Seed> seed) {
        Box row = next_row(target_size(26) + 4).inset(0, px(2));
        if (button("odds." + std::string{key}, row, "",
                   seed ? Emphasis::plain : Emphasis::disabled))
            asked = seed;
        row = row.inset(px(10), 0);
        fill_arrow(row.cut_left(px(8), px(8)).centre(), {1, 0}, px(4),
                   seed ? colour::accent : colour::faint);
        draw_text(row, label, seed ? colour::text : colour::faint);
        draw_text(row, seed ? fmt::format("seed {}", *seed) : "none", colour::muted, font::small,
                  Align::right);
    };
    if (const auto seed = odds ? odds->unfinished().seed : std::nullopt)
        offer("unfinished", "An unfinished fight", seed);
    for (std::size_t i = 0; i < labels.size(); ++i)
        offer(all_names<Notable>[i], labels[i],
              odds ? seed_of(*odds, static_cast<Notable>(i)) : std::nullopt);
    if (const auto seed = odds && has_round_cap ? odds->capped.seed() : std::nullopt)
        offer("capped", "A fight to the cap", seed);
    return asked;
}

std::optional<Seed> draw_details(Box box, const ShownOdds& shown) {
    const Odds& odds = shown.odds;
    const Scenario& scenario = shown.scenario;
    const float width = std::round(box.width() * 0.54F);
    Box top =
        box.cut_top(std::round(std::max(box.height() * 0.42F, box.height() - px(440))), px(7));
    const auto by_length = draw_lengths(top.cut_left(width, px(7)), shown);
    const auto by_hp = draw_hp_left(top, shown);
    scrolling("odds.sources",
              result_panel("odds.sources", box.cut_left(width, px(7)), sources_title, sources_aside,
                           shown.writer(OddsPart::sources)),
              [&] { show_sources(odds, *scenario.matchup); });
    if (const auto rewards = reward_rows(odds, scenario.matchup->accounts()); !rewards.empty()) {
        const float whole = px(46 + 20 * static_cast<float>(rewards.size()));
        const Box panel = box.cut_top(std::round(std::min(whole, box.height() / 2)), px(7));
        scrolling("odds.rewards",
                  result_panel("odds.rewards", panel, rewards_title, rewards_aside,
                               shown.writer(OddsPart::rewards)),
                  [&] { show_rewards(rewards); });
    }
    scrolling(
        "odds.rules",
        result_panel("odds.rules", box, rules_title, rules_aside, shown.writer(OddsPart::rules)),
        [&] { show_rules(odds, scenario); });
    return by_length ? by_length : by_hp;
}

std::optional<Seed> show_details(const ShownOdds& shown) {
    const Odds& odds = shown.odds;
    const Scenario& scenario = shown.scenario;
    const auto title = [&](const char* name, std::string_view words, std::string_view aside,
                           OddsPart part) {
        Box row = next_row(row_size(24));
        result_buttons(std::string{"odds."} + name, row, name, shown.writer(part));
        draw_title(row, words, "");
        draw_text(next_row(18), aside, colour::muted, font::small);
    };
    constexpr float histogram_height = 232;
    const auto by_length = draw_lengths(next_card(histogram_height), shown);
    const auto by_hp = draw_hp_left(next_card(histogram_height), shown);
    card("odds.sources", [&] {
        title("sources", sources_title, sources_aside, OddsPart::sources);
        show_sources(odds, *scenario.matchup);
    });
    if (const auto rewards = reward_rows(odds, scenario.matchup->accounts()); !rewards.empty())
        card("odds.rewards", [&] {
            title("rewards", rewards_title, rewards_aside, OddsPart::rewards);
            show_rewards(rewards);
        });
    card("odds.rules", [&] {
        title("rules", rules_title, rules_aside, OddsPart::rules);
        show_rules(odds, scenario);
    });
    return by_length ? by_length : by_hp;
}

std::optional<Seed> show_outcomes(ScenarioOdds& odds, const Session& session, WhyPanel& why) {
    const Scenario& scenario = *session.scenario();
    Box row = next_row(row_size(24));
    const Odds* so_far = odds.so_far();
    result_buttons("odds", row, "odds",
                   so_far ? ShownOdds{*so_far, scenario, session.goal()}.writer(OddsPart::outcomes)
                          : ResultWriter{});
    draw_title(row, "Outcomes", "");
    gap(4);
    show_odds_summary(odds, session);
    why.show_opener(so_far);
    show_assumptions("odds.assumptions", session.trust());
    show_batch(odds, odds.fights_of(scenario));
    return show_notable(odds.so_far(), scenario.matchup->header().round_cap != 0);
}

ResultWriter found_writer(const Found& found, const Scenario& scenario, const Goal& condition) {
    return [=](ResultForm form) {
        if (form == ResultForm::csv) return found_csv(found, scenario);
        std::vector<TextRow> rows = seed_rows(found);
        add_endings(rows, found, scenario);
        return standalone_text(scenario.title() + " · " + condition.text(), table_text(rows, "r"),
                               with_unfinished(trust_in(scenario), found.unfinished));
    };
}

} // namespace

void OddsTab::draw_goal(Box box, Session& session, const Odds* odds) {
    box = titled_panel(box, "Goal", "what counts as a success");
    goal_.draw_goal(box.cut_top(px(target_size(28)), px(5)), session);
    if (goal_.problem()) return draw_text(box, goal_.problem()->what, colour::bad, font::small);
    if (!odds) return;
    const Share share = odds->goal_share();
    const std::string value = value_text(share);
    draw_text(box.cut_left(text_width(value, font::title), px(8)), value, colour::text,
              font::title);
    draw_text(box, interval_text(share), colour::muted, font::small);
}

void OddsTab::poll(const Scenario* scenario) {
    if (!scenario || !search_.is_about({{scenario->matchup}})) search_.forget();
    search_.poll();
    why_.poll();
}

void OddsTab::find(const Scenario& scenario, Seed first_seed) {
    first_seed_ = first_seed;
    search_.ask<FindRequest>({{scenario.matchup}}, FindRequest{.scenario = scenario,
                                                               .goal = condition_,
                                                               .first_seed = first_seed,
                                                               .wanted = seeds_to_find});
}

std::optional<Seed> OddsTab::draw_search(Box box, const Scenario& scenario) {
    const Found* found = search_.answer();
    fill(box, colour::panel, 8);
    box = box.inset(px(12), px(8));
    Box head = box.cut_top(px(row_size(24)), px(4));
    if (found && !found->seeds.empty())
        long_result_buttons("find", head, "seeds",
                            [&] { return found_writer(*found, scenario, condition_); });
    draw_title(
        head, "Find seeds",
        found && found->searched > 0
            ? fmt::format("among seeds {} to {}", grouped(static_cast<std::int64_t>(first_seed_)),
                          grouped(static_cast<std::int64_t>(first_seed_) + found->searched - 1))
            : "");
    Box row = box.cut_top(px(target_size(28)), px(5));
    const bool clicked = button("find.go", row.cut_right(px(64), px(6)), "Find", Emphasis::primary);
    if ((wanted_.draw("find", row, "winner == right and rounds <= 12") && enter_pressed()) ||
        clicked) {
        wanted_.judge(Goal::parse(wanted_.text(), "Find", *scenario.game, *scenario.matchup)
                          .transform([&](Goal&& condition) {
                              condition_ = std::move(condition);
                              find(scenario, FindRequest{}.first_seed);
                          }));
        return std::nullopt;
    }
    std::optional<Seed> asked;
    if (wanted_.problem()) {
        draw_text(box, wanted_.problem()->what, colour::bad, font::small);
    } else if (search_.busy()) {
        if (cancellable("find.cancel", box, search_.progress())) search_.cancel();
    } else if (found) {
        const bool more = button("find.more", box.cut_right(px(64), px(6)), "More");
        if (found->seeds.empty())
            draw_text(box, "None of these fights meets it", colour::muted, font::small);
        const float widest =
            box.width() / static_cast<float>(std::max<std::size_t>(1, found->seeds.size())) - px(4);
        for (const Seed seed : found->seeds) {
            const std::string label = std::to_string(seed);
            if (button("find." + label, box.cut_left(std::min(widest, button_width(label)), px(4)),
                       label))
                asked = seed;
            tip("Watch seed " + label);
        }
        if (more) find(scenario, first_seed_ + static_cast<Seed>(found->searched));
    } else {
        draw_text(box, "The lowest seeds whose fights meet a condition", colour::muted,
                  font::small);
    }
    return asked;
}

std::optional<Seed> OddsTab::draw_side_by_side(Box box, Session& session, ScenarioOdds& odds) {
    const Scenario& scenario = *session.scenario();
    const Box side =
        box.cut_left(std::round(std::clamp(box.width() * 0.24F, px(270), px(400))), px(7));
    fill(side, colour::panel, 8);
    std::optional<Seed> asked;
    scrolling("odds.summary", side.inset(px(12), px(10)), [&] {
        asked = show_outcomes(odds, session, why_);
        show_unmodelled(*scenario.matchup);
    });
    if (why_.is_open()) {
        why_.draw(box, session);
        return asked;
    }
    Box questions = box.cut_top(px(102), px(7));
    const Box finder = questions.cut_left(std::round(questions.width() * 0.54F), px(7));
    if (const auto found = draw_search(finder, scenario)) asked = found;
    draw_goal(questions, session, odds.so_far());
    const Box measure =
        box.cut_top(std::round(px(MeasurePanel::height_for(session.goal()))), px(7));
    if (!odds.so_far())
        fill(box, colour::panel, 8);
    else if (const auto clicked = draw_details(box, {*odds.so_far(), scenario, session.goal()}))
        asked = clicked;
    if (const auto clicked = measure_.draw(measure, session, odds.so_far())) asked = clicked;
    return asked;
}

std::optional<Seed> OddsTab::draw_in_one_column(Box box, Session& session, ScenarioOdds& odds) {
    const Scenario& scenario = *session.scenario();
    std::optional<Seed> asked;
    scrolling("odds.column", box, [&] {
        card("odds.summary", [&] { asked = show_outcomes(odds, session, why_); });
        if (why_.is_open()) why_.show_card(session);
        if (const auto clicked = measure_.draw(next_card(MeasurePanel::height_for(session.goal())),
                                               session, odds.so_far()))
            asked = clicked;
        if (odds.so_far())
            if (const auto clicked = show_details({*odds.so_far(), scenario, session.goal()}))
                asked = clicked;
        draw_goal(next_card(118), session, odds.so_far());
        if (const auto found = draw_search(next_card(132), scenario)) asked = found;
        if (!unmodelled(*scenario.matchup).empty())
            card("odds.unmodelled", [&] { show_unmodelled(*scenario.matchup); });
    });
    return asked;
}

Wish OddsTab::draw(Box box, Session& session, ScenarioOdds& odds) {
    const auto asked = is_narrow() ? draw_in_one_column(box, session, odds)
                                   : draw_side_by_side(box, session, odds);
    if (!asked) return why_.take_wish();
    session.play_seed(*asked);
    return Wish::show_replay;
}

} // namespace rollscope::viewer
