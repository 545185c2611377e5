// A fighter's tie to the library: keeping it, and how it differs from the character that is kept.
#include "engine/base/figures.hpp"
#include "viewer/builds/builds_tab.hpp"
#include "viewer/model/document/my_characters.hpp"
#include "viewer/model/document/my_library.hpp"
#include "viewer/ui/button_flow.hpp"
#include "viewer/ui/probe.hpp"

#include <fmt/format.h>

#include <ranges>

namespace rollscope::viewer {
namespace {

constexpr std::size_t most_edits_shown = 3;

void mark_last_line(const std::string& id) {
    probe::mark(id, {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
}

} // namespace

const BuildsTab::Tie& BuildsTab::tie_of(const Scenario& scenario, std::size_t fighter) {
    const std::pair now{scenario.matchup, my_library().revision()};
    if (std::exchange(tied_, now) != now) ties_.clear();
    const auto [place, is_new] = ties_.try_emplace(fighter);
    Tie& tie = place->second;
    if (!is_new) return tie;
    if (const LibraryItem* character = character_behind(scenario, fighter)) {
        tie.name = character->name();
        tie.edits = edits_since(*character, scenario, fighter);
    }
    // A monster's figures are the game's.
    if ((is_guided(fighter) || is_own_key(facts_of(scenario, fighter).preset)) &&
        !moves_field_of(*scenario.game, scenario.matchup->header().fighters[fighter].side))
        tie.borrowed.emplace(scenario, fighter);
    return tie;
}

bool BuildsTab::keep(Session& session, std::size_t fighter, Keeping how) {
    auto kept = (how == Keeping::as_new ? keep_as_new : keep_over)(*session.scenario(), fighter);
    if (!kept) {
        session.complain("The character was not kept", kept.error());
        return false;
    }
    session.note_library_change();
    session.edit(std::move(kept->scenario));
    Message told{!kept->left_out.empty(), kept->name + " is kept in My characters"};
    for (const Warning& warning : kept->left_out) told.lines.push_back(warning.text);
    session.tell(std::move(told));
    return true;
}

void BuildsTab::draw_keep_button(const Scenario& scenario, std::size_t fighter, ButtonFlow& row) {
    if (!tie_of(scenario, fighter).name.empty()) return;
    if (row.button(fmt::format("fighters.{}.keep", fighter), "Keep as mine"))
        due_ = [this, fighter](Session& session) {
            if (keep(session, fighter, Keeping::as_new)) page_ = Page::characters;
        };
    tip("In My characters, for any fight of this game");
}

void BuildsTab::draw_tie(const Scenario& scenario, std::size_t fighter) {
    const Tie& tie = tie_of(scenario, fighter);
    const std::string path = fmt::format("fighters.{}.", fighter);
    if (!tie.edits.empty()) {
        gap(4);
        paragraph(fmt::format("Differs from {} in My characters", tie.name), colour::critical,
                  font::strong);
        mark_last_line(path + "differs");
        for (const Edit& edit : tie.edits | std::views::take(most_edits_shown))
            paragraph(fmt::format("{}: {} here, {} there", edit.label, edit.after, edit.before),
                      colour::muted, font::small);
        if (tie.edits.size() > most_edits_shown)
            paragraph(fmt::format("and {} more", tie.edits.size() - most_edits_shown),
                      colour::muted, font::small);
        gap(2);
        ButtonFlow row;
        if (row.button(path + "update", "Update mine", Emphasis::primary))
            due_ = [fighter](Session& session) { keep(session, fighter, Keeping::over); };
        tip("The character becomes this fighter");
        if (row.button(path + "reload", "Load mine"))
            if (const LibraryItem* character = character_behind(scenario, fighter))
                form_.submit(path + "preset", with_character(scenario, fighter, *character));
        tip("This fighter becomes the character again");
        if (row.button(path + "keep", "Keep both"))
            due_ = [fighter](Session& session) { keep(session, fighter, Keeping::as_new); };
        tip("This fighter becomes another character");
    }
    draw_borrowed(scenario, fighter);
    gap(4);
}

void BuildsTab::draw_borrowed(const Scenario& scenario, std::size_t fighter) {
    const auto& borrowed = tie_of(scenario, fighter).borrowed;
    form_.ring(borrowed ? borrowed->paths : std::set<std::string>{});
    if (!borrowed || borrowed->paths.empty()) return;
    gap(4);
    Box row = next_row(18);
    mark_last_line(fmt::format("fighters.{}.borrowed", fighter));
    Form::draw_ring(row.cut_left(px(10), px(6)).centre());
    draw_text(row,
              fmt::format("marks what you have not given: {}",
                          counted(std::ssize(borrowed->paths), "figure")),
              borrowed->grave ? colour::critical : colour::muted, font::small);
}

} // namespace rollscope::viewer
