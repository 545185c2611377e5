// How the App starts a scenario that has no file: a game's starter, or a character's first fight.
#include "engine/games/registry.hpp"
#include "viewer/model/document/my_library.hpp"
#include "viewer/model/document/newcomer.hpp"
#include "viewer/shell/app.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {

void App::offer_way_in() {
    const auto first = std::ranges::find(shipped_, default_scenario, &ShippedScenario::name);
    std::error_code missing;
    if (preferences_.offers_entry && first != shipped_.end() && !session_.unsaved() &&
        std::filesystem::equivalent(first->path, session_.opened().file, missing) &&
        std::ranges::none_of(my_library().get().items, &LibraryItem::is_character))
        way_in_.show(WayIn::Strip::offer, session_);
}

void App::draw_new_menu() {
    if (menu_item("new.character", "Enter my character…")) ask_for_game(GuideStep::who);
    draw_text(next_row(24).inset(px(8), 0), "A SCENARIO OF", colour::muted, font::label);
    for (const Game* game : games())
        if (menu_item("new." + std::string{game->key}, game->name)) start(starter_of(*game));
}

void App::ask_for_game(GuideStep first) {
    first_step_ = first;
    way_in_.ask_for_game();
}

void App::draw_game_question() {
    const Game* game = way_in_.draw_games(looks_);
    if (!game && !ImGui::IsPopupOpen("games")) first_step_ = GuideStep::who;
    if (!game) return;
    start(blank_fighter(*game, "My character").and_then([&](Value blank) {
        return first_fight(*game, std::move(blank));
    }),
          std::exchange(first_step_, GuideStep::who));
}

void App::start(Checked<Scenario> scenario, std::optional<GuideStep> guided) {
    if (!scenario) return session_.complain("No scenario was started", scenario.error());
    unless_unsaved([this, scenario = std::move(*scenario), guided] {
        session_.start(scenario);
        tab_ = Tab::builds;
        if (guided) builds_.guide(session_, *guided);
    });
}

void App::run(Errand errand) {
    switch (errand.kind) {
    case Errand::Kind::enter_character: return ask_for_game(GuideStep::who);
    case Errand::Kind::paste_character: return ask_for_game(GuideStep::sheet);
    case Errand::Kind::add_table:
        return dialog_.ask(
            {"Add the characters of a CSV file", {".csv", ".tsv"}, "", [this](const auto& path) {
                 table_.ask(path);
             }});
    case Errand::Kind::start_scenario: return start(std::move(*errand.scenario));
    case Errand::Kind::show_first_fight:
        tab_ = Tab::replay;
        return way_in_.show(WayIn::Strip::odds, session_);
    case Errand::Kind::add_to_matrix:
        tab_ = Tab::compare;
        return compare_.add_to_matrix(*session_.scenario(), errand.character);
    case Errand::Kind::add_to_search:
        tab_ = Tab::compare;
        return compare_.add_to_search(*session_.scenario(), errand.character);
    }
}

bool App::poll() {
    const bool changed = session_.poll();
    if (tab_ != Tab::builds) return changed;
    const std::uint64_t revision = my_library().revision();
    return std::exchange(library_seen_, revision) != revision || changed;
}

} // namespace rollscope::viewer
