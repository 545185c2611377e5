#include "viewer/builds/characters/way_in.hpp"

#include "engine/base/figures.hpp"
#include "engine/games/registry.hpp"
#include "engine/report/points.hpp"
#include "engine/report/sides.hpp"
#include "viewer/model/document/newcomer.hpp"
#include "viewer/ui/figure.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {

void WayIn::show(Strip strip, const Session& session) {
    strip_ = strip;
    openings_ = session.openings();
}

Wish WayIn::draw_strip(Box& box, const Session& session, const ScenarioOdds& odds) {
    if (openings_ != session.openings() || !session.scenario()) strip_ = Strip::none;
    if (strip_ == Strip::none) return Wish::none;
    Box row = box.cut_top(px(target_size(28) + 8), px(gutter_size()));
    fill(row, blend(colour::panel, colour::accent, 0.14), 8);
    row = row.inset(px(4));
    const bool closed =
        button("way_in.close", row.cut_right(px(target_size(28)), px(4)), "×", Emphasis::quiet);
    tip(strip_ == Strip::offer ? "It stays under New" : "");
    Wish wish = Wish::none;
    if (strip_ == Strip::odds) {
        wish = draw_odds(row, session, odds);
    } else {
        constexpr std::string_view label = "Enter my character";
        constexpr std::string_view words =
            "This duel is an example. Paste or type your own stats, and see your odds.";
        const bool roomy = row.width() > button_width(label) + text_width(words) + px(14);
        if (button("way_in.enter", row.cut_left(roomy ? button_width(label) : row.width(), px(12)),
                   label, Emphasis::primary))
            ask_for_game();
        draw_text(row, roomy ? words : "", colour::text);
    }
    if (closed) declined_ |= std::exchange(strip_, Strip::none) == Strip::offer;
    return wish;
}

Wish WayIn::draw_odds(Box row, const Session& session, const ScenarioOdds& odds) {
    Wish wish = Wish::none;
    for (const auto& [id, label, leads_to] :
         {std::tuple{"way_in.odds", "All the odds", Wish::show_odds},
          {"way_in.builds", "Change the build", Wish::show_builds}})
        if (!is_narrow() && button(id, row.cut_right(button_width(label), px(5)), label))
            wish = leads_to;
    row.cut_left(px(8));
    const std::string name = side_name(session.scenario()->matchup->header().fighters, Side::left);
    const Odds* so_far = odds.so_far();
    const Share share = so_far ? so_far->share(Outcome::left) : Share{};
    const std::string headline =
        fmt::format("{}: {} to win", name, so_far ? value_text(share) : "…");
    const Box first =
        is_narrow() ? row.cut_top(px(22)) : row.cut_left(text_width(headline, font::title), px(12));
    probe::mark("way_in.share", first);
    draw_text(first, headline, colour::left, is_narrow() ? font::strong : font::title);
    const Warnings& warnings = session.trust().warnings;
    if (const auto doubt = std::ranges::find(warnings, "stand_in", &Warning::kind);
        doubt != warnings.end())
        draw_text(row, doubt->text, colour::critical, font::small);
    else if (so_far)
        draw_text(row,
                  fmt::format("{}, over {}. This is one of them.", interval_text(share),
                              counted(so_far->fights, "fight")),
                  colour::muted, font::small);
    return wish;
}

const Game* WayIn::draw_games(const Looks& looks) {
    if (std::exchange(to_open_, false)) {
        ImGui::OpenPopup("games");
        tiles_.clear();
        for (const Game* game : games())
            if (const auto starter = starter_of(*game))
                tiles_.emplace_back(game, starter->matchup->header().fighters.front().look);
    }
    const Game* chosen = nullptr;
    const std::size_t across = is_narrow() ? 2 : 4;
    const std::size_t rows = (tiles_.size() + across - 1) / across;
    const ImVec2 size{is_narrow() ? 380.0F : 700.0F,
                      target_size(30) + 42 + 176 * static_cast<float>(rows)};
    rigid_modal("games", size, [&](Box box) {
        Box head = box.cut_top(px(target_size(30)), px(12));
        const bool cancelled = button("games.cancel", head.cut_right(px(76), px(6)), "Cancel");
        draw_text(head, "Which game do you play?", colour::text, font::title);
        const float pitch = (box.width() + px(8)) / static_cast<float>(across);
        Box row;
        for (std::size_t i = 0; i < tiles_.size(); ++i) {
            if (i % across == 0) row = box.cut_top(px(168), px(8));
            Box tile = row.cut_left(pitch - px(8), px(8));
            const auto& [game, look] = tiles_[i];
            if (clickable("games." + std::string{game->key}, tile)) chosen = game;
            fill(tile, ImGui::IsItemHovered() ? colour::hovered : colour::raised, 8);
            tile = tile.inset(px(6));
            draw_text(tile.cut_bottom(px(26), px(4)), game->name, colour::text, font::strong,
                      Align::centre);
            draw_framed_figure(looks[look], tile, Side::left);
        }
        if (chosen || cancelled) ImGui::CloseCurrentPopup();
    });
    return chosen;
}

} // namespace rollscope::viewer
