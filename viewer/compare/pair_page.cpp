#include "viewer/compare/pair_page.hpp"

#include "engine/base/figures.hpp"
#include "viewer/ui/measure_histogram.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr std::array<std::int64_t, 4> pair_counts{1'000, 10'000, 100'000, 1'000'000};
constexpr std::string_view as_saved = "As opened or last saved";

void draw_figure_of(Box box, std::string_view label, std::string_view figure,
                    std::string_view under, Rgba ink) {
    draw_text(box.cut_top(px(20)), label, colour::muted, font::small);
    Font font{32, true};
    if (const float width = text_width(figure, font); width > box.width())
        font.size = std::max(16.0F, std::floor(font.size * box.width() / width) - 1);
    draw_text(box.cut_top(px(38)), figure, ink, font);
    draw_text(box, under, colour::muted, font::small);
}

const Scenario& build_b(const Session& session) {
    return session.tried_build() ? *session.tried_build() : *session.scenario();
}

void show_tried_build(Session& session) {
    draw_text(next_row(target_size(28)), "The scenario as it is now", colour::text);
    heading("B");
    draw_text(next_row(24), "With a break-even value", colour::text);
    const Box row = next_row(target_size(28));
    if (button("pair.keep", row.slice(0, 0.49F), "Keep B")) session.edit(*session.tried_build());
    tip("Make this change to the open scenario");
    if (button("pair.drop", row.slice(0.51F, 1), "Drop B")) session.drop_tried_build();
}

} // namespace

void PairPage::choose(const std::string& file) {
    loading_.start([file](const Workers&, const auto&) {
        return load_scenario(file).transform([&](Scenario&& loaded) {
            return std::pair{std::move(loaded), std::filesystem::path{file}.filename().string()};
        });
    });
}

void PairPage::take_chosen(Session& session) {
    auto loaded = loading_.take();
    if (!loaded) return;
    if (!*loaded) return session.complain("The scenario does not open", loaded->error());
    if ((*loaded)->first.game != session.scenario()->game)
        return session.tell({.bad = true, .title = "That is a fight of another game"});
    std::tie(chosen_, chosen_name_) = std::move(**loaded);
}

void PairPage::show_sources(const PageRoom& room) {
    if (menu_item("pair.a.saved", as_saved, "", !chosen_)) chosen_.reset();
    if (menu_item("pair.a.pin", "Pin B as it is now")) {
        chosen_ = *room.session.scenario();
        chosen_name_ = "A pinned version";
    }
    if (menu_item("pair.a.file", "A file…"))
        room.dialog.ask({"Compare with a scenario", {".toml"}, "", [this](const auto& path) {
                             choose(path.string());
                         }});
    for (const ShippedScenario& other : shipped_)
        if (other.game == room.session.scenario()->game->key &&
            menu_item("pair.a." + other.name, other.title, other.name))
            choose(other.path.string());
}

Wish PairPage::show_settings(const PageRoom& room) {
    draw_text(next_row(20), "A", colour::muted, font::label);
    bool edit = false;
    if (room.session.tried_build()) {
        show_tried_build(room.session);
    } else {
        dropdown("pair.a", next_row(target_size(28)), chosen_ ? chosen_name_ : as_saved,
                 [&] { show_sources(room); });
        heading("B");
        Box row = next_row(target_size(28));
        edit = button("pair.edit", row.cut_right(px(60), px(6)), "Edit");
        draw_text(row, "The scenario as it is now", colour::text);
    }
    show_options("pair.fights", "Fights of each", names("1k", "10k", "100k", "1M"), fights_);
    draw_work("pair", next_row(32).inset(0, px(3)), job_);
    if (!edits_.empty()) heading("From A to B");
    for (const auto& [label, before, after] : edits_) {
        paragraph(label, colour::muted, font::small);
        paragraph(fmt::format("{} → {}", before, after), colour::text, font::small);
        gap(5);
    }
    show_assumptions("pair.assumptions", trust_);
    return edit ? Wish::show_builds : Wish::none;
}

void PairPage::show_verdict(const Scenario& a, const Session& session) const {
    show_problems(job_.problems());
    const Comparison* comparison = job_.answer();
    if (!comparison) return;
    const Gauge& gauge = comparison->gauge;
    const Box figures = next_row(82);
    const bool stacked = figures.width() < px(480);
    const auto draw_level = [&](Box box, const std::string& label, const Estimate& level) {
        draw_figure_of(box, label, value_text(gauge, level), interval_text(gauge, level),
                       colour::text);
    };
    draw_level(figures.slice(0, stacked ? 0.48F : 0.3F), "A · " + a.title(),
               comparison->level_before());
    draw_level(stacked ? figures.slice(0.52F, 1) : figures.slice(0.32F, 0.62F),
               "B · " + build_b(session).title(), comparison->level_after());
    draw_figure_of(stacked ? next_row(82) : figures.slice(0.64F, 1), in_unit(gauge, "B less A"),
                   comparison->same ? "0" : with_margin(gauge, comparison->change()),
                   gauge.measure ? counted(comparison->differing(), "fight") + " changed"
                                 : fmt::format("{} gained, {} lost",
                                               counted(comparison->pairs.gained, "fight"),
                                               grouped(comparison->pairs.lost)),
                   colour_of(comparison->gain()));
    draw_change_in_well(next_row(30).inset(0, px(2)), comparison);
    gap(6);
    paragraph(verdict_on(*comparison), colour::text, font::strong);
    show_warnings(trust_, comparison->unfinished);
    if (comparison->same)
        return show_remark("Edit the scenario in Builds, or choose another A.", colour::muted);
    show_remark(left_out_remark(*comparison));
    show_remark(saturation_remark(*comparison));
    show_remark(pairing_remark(*comparison), colour::muted);
}

Wish PairPage::draw_turned(Box box, const Scenario& a, Session& session) const {
    const Comparison* comparison = job_.answer();
    const std::span<const Turned> turned =
        comparison ? seeds_to_watch(*comparison) : std::span<const Turned>{};
    const Scenario& b = build_b(session);
    const ResultWriter write = writer_of(
        turned.empty() ? nullptr : comparison, b, trust_,
        [&](const Comparison& done) { return turned_text(done, a, b, session.goal()); },
        [&](const Comparison& done) { return turned_csv(done, a, b, session.goal()); });
    const Measure* measure = session.goal().measure();
    const std::string aside =
        turned.empty()
            ? ""
            : fmt::format("{}{} of {} · click one to watch it", measure ? "" : "the first ",
                          turned.size(),
                          grouped(measure ? comparison->differing() : comparison->turned_count));
    box = result_panel("pair.seeds", box,
                       measure ? "Fights that differ most" : "Fights that ended otherwise",
                       in_touch_words(aside), write);
    if (comparison && turned.empty())
        draw_text(box, "None", colour::muted, font::body, Align::centre);
    Wish wish = Wish::none;
    const bool stacked = box.width() < px(measure ? 680 : 480); // B under A
    const float height = !stacked                  ? row_size(30)
                         : is_narrow() || !measure ? 2 * finger_size
                                                   : 2 * row_size(29);
    long_list("pair.turned", box, turned.size(), height, std::nullopt, [&](std::size_t i, Box row) {
        const Seed seed = turned[i].seed;
        const int width = !measure ? (stacked ? 76 : 100) : stacked ? 104 : 190;
        Box name = row.cut_left(px(static_cast<float>(width)));
        if (measure) {
            const std::int64_t change = turned[i].after.ticks - turned[i].before.ticks;
            if (stacked) name = name.inset(0, name.height() / 2 - px(20));
            draw_text(stacked ? name.cut_bottom(px(20)) : name.cut_right(px(100)),
                      fight_change_text(*measure, change),
                      change * measure->direction() > 0 ? colour::good : colour::bad, font::small);
        }
        draw_text(name, fmt::format("Seed {}", seed), colour::text);
        const auto offer = [&](const char* letter, Box half, const Scenario& scenario,
                               const Verdict& verdict) {
            if (button(fmt::format("pair.{}.{}", seed, letter), half, "")) {
                session.show_visitor({scenario, fmt::format("build {}", letter)}, seed);
                wish = Wish::show_replay;
            }
            half = half.inset(px(10), 0);
            fill_arrow(half.cut_left(px(8), px(8)).centre(), {1, 0}, px(4), colour::accent);
            draw_text(
                half,
                fmt::format("{}: {}", letter, verdict_text(scenario, session.goal(), verdict)),
                colour_of(verdict.outcome));
        };
        if (stacked) row = row.inset(0, px(3));
        const Box first = stacked ? row.cut_top(row.height() / 2) : row.cut_left(row.width() / 2);
        offer("A", first.inset(px(2)), a, turned[i].before);
        offer("B", row.inset(px(2)), b, turned[i].after);
    });
    return wish;
}

Wish PairPage::draw_spread(Box box, const Scenario& a, Session& session) {
    box = titled_panel(box, "Fight by fight", in_touch_words("click a bar to watch one"));
    spread_ = segments("pair.spread", box.cut_top(px(target_size(26)), px(8)),
                       names("B less A", "A", "B"), spread_)
                  .value_or(spread_);
    const Comparison* comparison = job_.answer();
    if (!comparison || !comparison->gauge.measure) return Wish::none;
    const PairedValues& values = comparison->values;
    const std::array spreads{&values.differences, &values.before, &values.after};
    const Measure& measure = *comparison->gauge.measure;
    draw_text(box.cut_bottom(px(18)),
              measure.label + (measure.unit.empty() || measure.label.contains(measure.unit)
                                   ? ""
                                   : ", in " + measure.unit),
              colour::muted, font::small, Align::centre);
    const auto seed = draw_measure_histogram("pair.bar", box, *spreads[spread_], measure);
    if (!seed) return Wish::none;
    const bool of_a = spreads[spread_] == &values.before;
    session.show_visitor({of_a ? a : *session.scenario(), of_a ? "build A" : "build B"}, *seed);
    return Wish::show_replay;
}

Wish PairPage::draw(const PageRoom& room) {
    Wish wish = Wish::none;
    scrolling("pair.settings", room.settings, [&] { wish = show_settings(room); });

    take_chosen(room.session);
    const Scenario& b = build_b(room.session);
    if (chosen_ && chosen_->game != b.game) chosen_.reset();
    const Scenario& a = room.session.tried_build() ? *room.session.scenario()
                        : chosen_                  ? *chosen_
                                                   : *room.session.baseline();
    const Goal& goal = room.session.goal();
    job_.follow({{a.matchup, b.matchup}, {goal.identity(), fights_}},
                [&]() -> Checked<CompareRequest> {
                    edits_ = a.game == b.game ? edits_between(a, b) : std::vector<Edit>{};
                    trust_ = trust_in(a);
                    trust_.add(trust_in(b));
                    return CompareRequest{a, b, goal, {.fights = pair_counts[fights_]}};
                });

    Box box = room.results;
    const std::string played =
        job_.answer() ? counted(job_.answer()->pairs.count, "paired seed") : "";
    const ResultWriter write = writer_of(
        job_.answer(), b, trust_,
        [&](const Comparison& done) {
            return comparison_text(done, a, b, goal, Sampling{}.first_seed);
        },
        [&](const Comparison& done) { return comparison_csv(done, a, b); });
    scrolling(
        "pair.verdict",
        result_panel("pair.comparison", box.cut_top(px(is_narrow() ? 360 : 240), px(gutter_size())),
                     followed_name(Gauge::of(goal), measured_name(a, b, goal)), played, write),
        [&] { show_verdict(a, room.session); });
    if (goal.measure()) {
        const Wish opened = draw_spread(cut_first_result(box, 0.44F), a, room.session);
        if (opened != Wish::none) return opened;
    }
    const Wish watched = draw_turned(box, a, room.session);
    return watched == Wish::none ? wish : watched;
}

} // namespace rollscope::viewer
