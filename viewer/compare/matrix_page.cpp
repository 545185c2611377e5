#include "viewer/compare/matrix_page.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/wording.hpp"
#include "viewer/model/document/my_characters.hpp"
#include "viewer/ui/probe.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr std::array<std::int64_t, 3> cell_counts{200, 1'000, 10'000};

// A side with more presets than a matrix can show starts with a few.
constexpr std::size_t most_presets_at_first = 30;
constexpr std::size_t few_presets = 12;

// The presets that can play on that side, in the game's order.
std::vector<std::string> playable_presets(const Scenario& scenario, Side side) {
    std::vector<std::string> keys;
    for (const auto& [key, preset] : (*scenario.content)["presets"].members())
        if (suits(*scenario.game, preset, side) &&
            !scenario.game->gap_in(*scenario.content, "presets", key))
            keys.push_back(key);
    return keys;
}

// None if all fit. Otherwise the neighbours of the side's first fighter, which are of its strength.
Value::List presets_at_first(const Scenario& scenario) {
    Value::List chosen;
    for (const Side side : {Side::left, Side::right}) {
        const auto keys = playable_presets(scenario, side);
        if (keys.size() <= most_presets_at_first) continue;
        const Value& first =
            *std::ranges::find(scenario.resolved["fighters"].items(), side,
                               [](const Value& one) { return one["side"].choice<Side>(); });
        const Field* kind = kind_field_of(*scenario.game, first);
        const auto own =
            kind ? preset_having(scenario, *kind, first[kind->key].text()) : std::nullopt;
        const auto at = static_cast<std::size_t>(std::ranges::find(keys, own) - keys.begin());
        const std::size_t from =
            std::min(at - std::min(at, few_presets / 2), keys.size() - few_presets);
        for (const std::string& key : std::span{keys}.subspan(from, few_presets))
            chosen.emplace_back(key);
    }
    return chosen;
}

float widest_name(std::span<const Matrix::Preset> presets) {
    float widest = 0;
    for (const Matrix::Preset& preset : presets)
        widest = std::max(widest, text_width(preset.name, font::small));
    return std::min(widest, px(140));
}

// Short enough for the side panel, where the presets' names stand above.
std::string outcome_label(Outcome outcome) {
    if (outcome == Outcome::left) return "Left wins";
    return outcome == Outcome::right ? "Right wins" : outcome_name({}, outcome);
}

double share_in(const Matrix::Tile& cell, Outcome outcome) {
    return share_of(cell.outcomes[index(outcome)].count, cell.fights).value;
}

// Of the fights that neither side won: draws, flights, and those left unfinished.
double undecided_share(const Matrix::Tile& cell) {
    return share_of(cell.fights - cell.outcomes[index(Outcome::left)].count -
                        cell.outcomes[index(Outcome::right)].count,
                    cell.fights)
        .value;
}

// "12", or with fights that neither side won "12 =80", on two lines where there is room.
void draw_figures(Box box, double share, double undecided, Rgba ink) {
    const Font face = box.width() > px(50) && box.height() > px(24) ? font::strong : font::tiny;
    std::string text = whole_points(share);
    if (undecided > 0) {
        const std::string rest = "=" + whole_points(undecided);
        if (box.height() >= face.pixels() + px(13)) {
            box = box.inset(0, (box.height() - face.pixels() - px(13)) / 2);
            draw_text(box.cut_bottom(px(13)), "= " + whole_points(undecided), ink, font::tiny,
                      Align::centre);
        } else if (text_width(text + " " + rest, face) <= box.width()) {
            text += " " + rest;
        } else if (undecided >= 0.5) {
            text = rest;
        }
    }
    if (text_width("100", face) <= box.width()) draw_text(box, text, ink, face, Align::centre);
}

} // namespace

void MatrixPage::draw_cell(Box box, const Matrix& matrix, CellIndex at, bool of_wins) {
    const Matrix::Tile& cell = matrix.at(at.row, at.column);
    if (cell.fights == 0) return fill(box, colour::well, 3);
    if (clickable(fmt::format("cell.{}.{}", at.row, at.column), box)) pick_ = at;
    const double share = cell.share().value;
    const double undecided = of_wins ? undecided_share(cell) : 0;
    // A draw leans to neither side, so it cools the colour and is never taken for a loss.
    const double lead = 2 * share + undecided - 1;
    const double heat = std::abs(lead);
    fill(box, blend(colour::raised, lead < 0 ? colour::right : colour::left, heat), 3);
    if (pick_ == at || ImGui::IsItemHovered()) frame(box, colour::white, 3, pick_ == at ? 2.5F : 1);
    draw_figures(box, share, undecided, heat > 0.55 ? colour::ink : colour::text);
    if (undecided > 0) probe::mark(fmt::format("undecided.{}.{}", at.row, at.column), box);
    if (!ImGui::IsItemHovered()) return;
    std::string text = fmt::format("{} against {}: {}", matrix.left[at.row].name,
                                   matrix.right[at.column].name, share_text(cell.share()));
    for (const Outcome outcome : {Outcome::draw, Outcome::fled, Outcome::unfinished})
        if (const double part = share_in(cell, outcome); part > 0)
            text += fmt::format(". {}: {}%", outcome_label(outcome), whole_points(part));
    tip(text);
}

void MatrixPage::draw_map(Box box, const Matrix& matrix, bool of_wins) {
    if (of_wins && std::ranges::any_of(matrix.cells, [](const Matrix::Tile& cell) {
            return cell.fights > 0 && undecided_share(cell) > 0;
        }))
        draw_text(box.cut_bottom(px(20)),
                  "= marks the share of fights that neither side won, such as draws", colour::muted,
                  font::small);
    const auto rows = static_cast<float>(matrix.left.size());
    const auto columns = static_cast<float>(matrix.right.size());
    const float longest = widest_name(matrix.right);
    const float labels = widest_name(matrix.left) + px(10);
    const float width = std::min(px(130), (box.width() - labels - px(56)) / columns);
    const bool slanted = width < longest + px(6);
    Box head = box.cut_top(slanted ? longest * 0.8F + px(10) : px(24));
    head.cut_left(labels);
    for (const Matrix::Preset& preset : matrix.right) {
        const Box place = head.cut_left(width);
        if (slanted)
            draw_slanted(place.point(0.4F, 1) - ImVec2{0, px(6)}, longest + px(2), preset.name,
                         colour::text, font::small);
        else
            draw_text(place, preset.name, colour::text, font::small, Align::centre);
    }
    draw_text(head.cut_left(px(52)).cut_bottom(px(24)), "Mean", colour::muted, font::small,
              Align::right);

    const float height =
        std::clamp((box.height() - px(2)) / rows / px(1) - 1, is_narrow() ? 28.0F : 20.0F, 72.0F);
    scrolling("matrix.map", box, [&] {
        for (std::size_t row = 0; row < matrix.left.size(); ++row) {
            Box line = next_row(height);
            draw_text(line.cut_left(labels - px(8), px(8)), matrix.left[row].name, colour::text,
                      font::small, Align::right);
            for (std::size_t column = 0; column < matrix.right.size(); ++column)
                draw_cell(line.cut_left(width).inset(px(1)), matrix, {row, column}, of_wins);
            if (matrix.at(row, 0).fights > 0)
                draw_text(line.cut_left(px(52)),
                          matrix.mean_of_row(row).transform(whole_points).value_or(""),
                          colour::muted, font::body, Align::right);
        }
    });
}

Wish MatrixPage::show_pick(Session& session, const Matrix& matrix) const {
    if (!pick_ || pick_->row >= matrix.left.size() || pick_->column >= matrix.right.size()) {
        show_remark(in_touch_words("Click a cell for its odds and its fights."), colour::muted);
        return Wish::none;
    }
    const Matrix::Preset& left = matrix.left[pick_->row];
    const Matrix::Preset& right = matrix.right[pick_->column];
    const Matrix::Tile& cell = matrix.at(pick_->row, pick_->column);
    if (cell.fights == 0) return Wish::none;
    gap(8);
    paragraph(fmt::format("{} against {}", left.name, right.name), colour::text, font::strong);
    pair_row(counted(cell.fights, "fight"), fmt::format("{:.1f} rounds each", cell.mean_rounds),
             colour::muted, font::small);
    if (!session.goal().is_left_win()) pair_row("Goal", share_text(cell.share()), colour::good);
    std::optional<Seed> seed;
    for (const Outcome outcome : session.scenario()->game->outcomes) {
        const Bin& bin = cell.outcomes[index(outcome)];
        if (outcome == Outcome::unfinished && bin.count == 0) continue;
        Box row = next_row(target_size(32)).inset(0, px(2));
        if (button(fmt::format("matrix.watch.{}", name_of(outcome)), row.cut_right(px(62), px(8)),
                   "Watch", bin.seed() ? Emphasis::plain : Emphasis::disabled))
            seed = bin.seed();
        const std::string share = share_text(share_of(bin.count, cell.fights));
        draw_text(row.cut_right(text_width(share, font::small) + px(2)), share, colour::text,
                  font::small, Align::right);
        draw_text(row, outcome_label(outcome), colour_of(outcome));
    }
    const bool open = button("matrix.odds", next_row(36).inset(0, px(3)), "Open in Odds");
    tip("Puts these two in the scenario, as an edit that can be undone", "Ctrl+Z");
    if (!seed && !open) return Wish::none;

    const auto pair = preset_against(*session.scenario(), left.key, right.key, teammates_);
    if (!pair) return Wish::none; // it has been played, so it can be set up
    if (seed)
        session.show_visitor({*pair, "the presets"}, *seed);
    else
        session.edit(*pair);
    return seed ? Wish::show_replay : Wish::show_odds;
}

void MatrixPage::follow(const Scenario& scenario) {
    if (std::exchange(followed_, scenario.matchup) == scenario.matchup) return;
    if (std::exchange(game_, scenario.game) != scenario.game) presets_ = presets_at_first(scenario);
    std::erase_if(presets_, [&](const Value& key) {
        return (*scenario.content)["presets"][key.text()].is_null() &&
               !character_of_key(scenario, key.text());
    });
}

// A side that has none chosen gets them all, which must stay so.
void MatrixPage::include(const Scenario& scenario, const std::string& preset) {
    follow(scenario);
    std::vector<std::string> wanted{preset};
    for (const Side side : {Side::left, Side::right})
        if (const auto keys = playable_presets(scenario, side);
            std::ranges::find_first_of(presets_, keys, {}, &Value::text) == presets_.end())
            wanted.insert(wanted.end(), keys.begin(), keys.end());
    for (const std::string& key : wanted)
        if (!std::ranges::contains(presets_, key, &Value::text)) presets_.emplace_back(key);
    pick_.reset();
}

void MatrixPage::pick_presets(const PageRoom& room) {
    const Scenario& scenario = *room.session.scenario();
    Offers offers = preset_offers(scenario, std::nullopt, Incomplete::refused);
    for (const Side side : {Side::left, Side::right}) {
        const auto keys = playable_presets(scenario, side);
        const auto is_chosen = [&](const std::string& key) {
            return std::ranges::contains(presets_, key, &Value::text);
        };
        const bool all = std::ranges::none_of(keys, is_chosen);
        for (const std::string& key : keys)
            if (all || is_chosen(key)) offers.find(key)->ticked = true;
    }
    for (const Value& key : presets_)
        if (Offer* chosen = offers.find(key.text())) chosen->ticked = true;
    room.picker.ask(scenario, {.title = "Presets",
                               .offers = std::move(offers),
                               .take_ticked = [this](const Scenario&, const auto& keys) {
                                   presets_.assign(keys.begin(), keys.end());
                                   pick_.reset();
                               }});
}

Wish MatrixPage::draw(const PageRoom& room) {
    Session& session = room.session;
    const Scenario& scenario = *session.scenario();
    follow(scenario);
    const auto request = [&] {
        return MatrixRequest{.scenario = scenario,
                             .goal = session.goal().without_measure(),
                             .presets = presets_,
                             .fights = cell_counts[fights_.in(scenario)],
                             .teammates = teammates_};
    };
    job_.follow(
        {{scenario.matchup}, {session.goal().text(), fights_.in(scenario), teammates_, presets_}},
        [&]() -> Checked<MatrixRequest> { return request(); });
    ResultWriter write;
    if (matrix() && matrix()->finished)
        write = writer_of(
            matrix(), scenario, matrix()->trust,
            [&](const Matrix& done) { return matrix_text(done, request(), Colour::off); },
            [&](const Matrix& done) { return to_csv(done, *scenario.game); });
    const Box map =
        result_panel("matrix", room.results,
                     session.goal().is_left_win() ? "Wins of each preset, in %"
                                                  : session.goal().text() + ", in %",
                     session.goal().measure()
                         ? "the matrix does not use the measure · rows fight on the left"
                         : "the presets, not this scenario's builds · rows fight on the left",
                     write);
    if (matrix()) {
        // A finger needs a cell of some size, so on a phone the matrix scrolls sideways.
        const float least = widest_name(matrix()->left) + px(74) +
                            px(row_size(0)) * static_cast<float>(matrix()->right.size());
        scrolling_sideways("matrix.sideways", map, is_narrow() ? least : 0, [&](Box box) {
            draw_map(box, *matrix(), session.goal().is_left_win());
        });
    }

    Wish wish = Wish::none;
    scrolling("matrix.settings", room.settings, [&] {
        fights_.show("matrix.fights", "Fights in each cell", names("200", "1k", "10k"), scenario);
        Box head = heading_row();
        if (heading_button("matrix.presets", head, "Choose")) pick_presets(room);
        tip("A side that has none ticked gets every preset that is complete");
        draw_text(head,
                  matrix() ? fmt::format("PRESETS: {} BY {}", matrix()->left.size(),
                                         matrix()->right.size())
                           : "PRESETS",
                  colour::muted, font::label);
        if (scenario.matchup->header().fighters.size() > 2) {
            const bool kept = teammates_ == Teammates::kept;
            gap(6);
            if (checkbox("matrix.teams", next_row(row_size(24)), "Keep the teammates", kept))
                teammates_ = kept ? Teammates::dropped : Teammates::kept;
            tip("Each preset takes the place of its side's first fighter, and the others stay");
        }
        draw_work("matrix", next_row(32).inset(0, px(3)), job_);
        show_problems(job_.problems());
        if (!matrix()) return;
        wish = show_pick(session, *matrix());
        show_warnings(matrix()->trust, matrix()->unfinished);
        show_assumptions("matrix.assumptions", matrix()->trust);
    });
    return wish;
}

} // namespace rollscope::viewer
