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

constexpr std::size_t most_edits_shown = 16;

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

// It has the foot of the panel, so that the first edit moves no field, and it shows at any scroll.
void BuildsTab::draw_tie(Box& panel, const Scenario& scenario, std::size_t fighter) {
    const Tie& tie = tie_of(scenario, fighter);
    if (tie.edits.empty()) return;
    const std::string path = fmt::format("fighters.{}.", fighter);
    Box box = panel.cut_bottom(px(row_size(28) + 54), px(6));
    fill(box, colour::well, 6);
    frame(box, fade(colour::critical, 0.5), 6);
    box = box.inset(px(8), px(6));
    Box row = box.cut_bottom(px(row_size(28)), px(4));

    const auto in_words = [](const Edit& edit) {
        return fmt::format("{}: {} here, {} there", edit.label, edit.after, edit.before);
    };
    clickable(path + "differs", box);
    if (ImGui::IsItemHovered())
        tooltip([&] {
            for (const Edit& edit : tie.edits | std::views::take(most_edits_shown))
                paragraph(in_words(edit), colour::text, font::small);
        });
    draw_text(box.cut_top(px(20)), fmt::format("Differs from {} in My characters", tie.name),
              colour::critical, font::strong);
    const std::string more =
        tie.edits.size() > 1 ? fmt::format("and {} more", tie.edits.size() - 1) : "";
    draw_text(box.cut_right(text_width(more, font::small), px(6)), more, colour::muted,
              font::small);
    draw_text(box, in_words(tie.edits.front()), colour::muted, font::small);

    const auto offer = [&](const char* id, const char* label, const char* hint, Emphasis emphasis) {
        const bool clicked =
            button(path + id, row.cut_left(button_width(label) - px(6), px(4)), label, emphasis);
        tip(hint);
        return clicked;
    };
    if (offer("update", "Update mine", "The character becomes this fighter", Emphasis::primary))
        due_ = [fighter](Session& session) { keep(session, fighter, Keeping::over); };
    if (offer("reload", "Load mine", "This fighter becomes the character again", Emphasis::plain))
        if (const LibraryItem* character = character_behind(scenario, fighter))
            form_.submit(path + "preset", with_character(scenario, fighter, *character));
    if (offer("keep", "Keep both", "This fighter becomes another character", Emphasis::plain))
        due_ = [fighter](Session& session) { keep(session, fighter, Keeping::as_new); };
}

void BuildsTab::draw_borrowed(const Scenario& scenario, std::size_t fighter) {
    const auto& borrowed = tie_of(scenario, fighter).borrowed;
    form_.ring(borrowed ? borrowed->paths : std::set<std::string>{});
    if (!borrowed || borrowed->paths.empty()) return;
    gap(4);
    Box row = next_row(18);
    probe::mark(fmt::format("fighters.{}.borrowed", fighter), row);
    Form::draw_ring(row.cut_left(px(10), px(6)).centre());
    draw_text(row,
              fmt::format("marks what you have not given: {}",
                          counted(std::ssize(borrowed->paths), "figure")),
              borrowed->grave ? colour::critical : colour::muted, font::small);
}

} // namespace rollscope::viewer
