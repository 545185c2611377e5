// "Enter my character": the left panel shows one part of the fighter at a time. The edits are those
// of the open scenario, so the odds follow them and Undo takes them back.
#include "engine/scenario/edit.hpp"
#include "viewer/builds/builds_tab.hpp"
#include "viewer/model/document/kinds.hpp"
#include "viewer/model/document/moves.hpp"
#include "viewer/model/document/my_characters.hpp"
#include "viewer/ui/button_flow.hpp"
#include "viewer/ui/figure.hpp"
#include "viewer/ui/probe.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

namespace rollscope::viewer {
namespace {

constexpr auto step_labels = names("1 Who", "2 Sheet", "3 Skills", "4 Opponent");
constexpr auto step_titles =
    names("Who is your character?", "Your stats", "Your skills and gear", "Whom do you fight?");

// What a player chooses for a character, and the ranks that go with it. Orders can wait.
bool is_of_skills_step(const Game& game, const Field& field) {
    if (field.slots || is_companion(field) || field.loadout != LoadoutRole::no) return true;
    if (!field.group.empty() || is_of_level(game, field)) return false;
    return field.type == FieldType::map ||
           (field.type == FieldType::integer && (!field.optional || !field.yields_to.empty()));
}

void show_hint(std::string_view words) {
    paragraph(in_touch_words(words), colour::muted, font::small);
    gap(8);
}

} // namespace

void BuildsTab::guide(const Session& session, GuideStep first) {
    guide_ = {first, session.openings()};
    shown_ = {};
    part_ = 0;
    page_ = Page::rules;
    ties_.clear();
}

bool BuildsTab::is_guided(std::size_t fighter) const {
    return guide_ && fighter == shown_[index(Side::left)];
}

void BuildsTab::draw_guide(Box box, const Scenario& scenario, const Looks& looks) {
    const std::size_t fighter = shown_[index(Side::left)];
    const std::size_t step = std::to_underlying(guide_->step);
    std::size_t next =
        segments("guide.step", box.cut_top(px(target_size(32)), px(8)), step_labels, step)
            .value_or(step);
    Box foot = box.cut_bottom(px(target_size(30)), px(8));
    Box head = box.cut_top(px(target_size(30)), px(6));
    const bool of_sheet = guide_->step == GuideStep::sheet;
    const bool was_pasting = of_sheet && guide_->pasting;
    const std::size_t old_way = was_pasting ? 0 : 1;
    std::size_t way = old_way;
    if (of_sheet)
        way = segments("guide.way", head.cut_right(px(150)), names("Paste", "Type"), way)
                  .value_or(way);
    draw_text(head, step_titles[step], colour::text, font::title);
    if (of_sheet && has_taught_list(*scenario.game, Side::left))
        draw_text(box.cut_top(px(18), px(6)), "Optional: they follow from level and gear.",
                  colour::muted, font::small);
    if (was_pasting) {
        guide_->sheet.draw(box, scenario, fighter);
        // Ctrl+V is the sheet's, and opens no share code. A field that has the keyboard needs the
        // key.
        if (!ImGui::IsAnyItemActive())
            ImGui::SetKeyOwner(ImGuiKey_V, ImGui::GetID("guide"), ImGuiInputFlags_LockThisFrame);
    } else {
        scrolling(fmt::format("guide.page.{}", step), box, [&] {
            draw_step(scenario, fighter, looks);
            gap(12);
        });
        guide_->just_turned = false;
    }

    const bool last = guide_->step == GuideStep::opponent;
    if (last &&
        button("guide.finish", foot.cut_right(px(132), px(6)), "Save and fight", Emphasis::primary))
        due_ = [this](Session& session) { finish_guide(session); };
    if (!last && button("guide.next", foot.cut_right(px(132), px(6)), "Next", Emphasis::primary))
        ++next;
    if (step > 0 && button("guide.back", foot.cut_right(px(64), px(6)), "Back")) --next;
    const bool left = button("guide.leave", foot.cut_left(px(104)), "Leave steps", Emphasis::quiet);
    tip("The fighter stays as it is, with the whole of its panel");

    // A sheet that is refused holds the way on, where its reason shows, but not the way back.
    const bool turned = next != step || left || way > old_way;
    if (was_pasting && turned && !use_pasted_sheet() && next > step) return;
    if (way != old_way) guide_->pasting = way == 0;
    if (next != step) {
        guide_->step = static_cast<GuideStep>(next);
        guide_->just_turned = true;
    }
    if (left) guide_.reset();
}

bool BuildsTab::use_pasted_sheet() {
    const PastedSheet& sheet = guide_->sheet.sheet();
    if (!sheet.result()) return sheet.refusal().empty();
    form_.submit("guide.sheet", Checked<Refit>{*sheet.result()});
    guide_->sheet = {};
    guide_->pasting = false;
    return true;
}

void BuildsTab::draw_step(const Scenario& scenario, std::size_t fighter, const Looks& looks) {
    const Game& game = *scenario.game;
    const auto draw_those = [&](const auto& wanted) {
        const std::span<const Field> all = game.schema.fighter;
        for (auto first = all.begin(); first != all.end();) {
            const auto last = std::find_if_not(first, all.end(), wanted);
            draw_fields(scenario, fighter, {first, last}, looks);
            first = std::find_if(last, all.end(), wanted);
        }
    };
    form_.show_refusal(std::array{std::string{"guide.sheet"}});
    switch (guide_->step) {
    case GuideStep::who:
        show_hint(is_narrow() ? "All of this can be changed later."
                              : "All of this can be changed later. The panel on the right is "
                                "your opponent's.");
        draw_identity(scenario, fighter, looks);
        return draw_those(
            [&](const Field& field) { return is_of_level(game, field) && field.key != level_key; });
    case GuideStep::sheet:
        show_hint("Type over a figure. Tab goes to the next.");
        draw_borrowed(scenario, fighter);
        gap(4);
        for (const Field& field : game.schema.fighter) {
            if (!is_sheet(field)) continue;
            const std::string& group = field.fields.front().group;
            // A group that has only defaults would start folded.
            if (guide_->just_turned)
                form_.unfold(fmt::format("fighters.{}.{}", fighter, field.key), group);
            if (group.empty() && field.group.empty()) heading(field.label);
            draw_fields(scenario, fighter, {&field, 1}, looks);
        }
        return;
    case GuideStep::skills:
        show_hint("Click a place to fill it, and type a few letters of the name.");
        if (const auto& borrowed = tie_of(scenario, fighter).borrowed) form_.ring(borrowed->paths);
        draw_build(scenario, fighter);
        return draw_those([&](const Field& field) { return is_of_skills_step(game, field); });
    case GuideStep::opponent: return draw_meeting(scenario, looks);
    }
}

void BuildsTab::draw_meeting(const Scenario& scenario, const Looks& looks) {
    show_hint("Click to choose another. Your other characters come first.");
    const auto& fighters = scenario.matchup->header().fighters;
    const auto draw_tile = [&](const Fighter& fighter, const std::string& id, const char* verb) {
        Box tile = next_row(58).inset(0, px(3));
        const bool clicked = clickable(id, tile);
        fill(tile, ImGui::IsItemHovered() ? colour::hovered : colour::raised, 6);
        tile = tile.inset(px(10), px(6));
        draw_portrait(looks[fighter.look], tile.cut_left(px(40), px(10)).centre(), px(20),
                      fighter.side, 1);
        draw_text(tile.cut_right(text_width(verb), px(8)), verb, colour::accent);
        const Value& level = scenario.resolved["fighters"].items()[index(fighter.id)][level_key];
        if (!level.is_null())
            draw_text(tile.cut_bottom(px(18)), fmt::format("Level {}", level.integer()),
                      colour::muted, font::small);
        draw_text(tile, fighter.name, colour::text, font::strong);
        return clicked;
    };
    const auto has_room = [&](Side side) {
        return std::cmp_less(std::ranges::count(fighters, side, &Fighter::side),
                             scenario.game->schema.most_fighters[index(side)]);
    };
    for (const Fighter& fighter : fighters) {
        if (fighter.side != Side::right) continue;
        if (draw_tile(fighter, fmt::format("guide.opponent.{}", index(fighter.id)), "Change"))
            pick_preset(scenario, index(fighter.id));
        form_.show_refusal(std::array{fmt::format("fighters.{}.preset", index(fighter.id))});
        // A monster has no sheet that a player could copy.
        if (moves_field_of(*scenario.game, Side::right)) continue;
        if (ButtonFlow{}.button(fmt::format("guide.opponent_sheet.{}", index(fighter.id)),
                                "Paste this opponent's sheet"))
            sheet_.ask(index(fighter.id));
        tip("To fight a player who is not in the list. What the sheet leaves out stays as it is");
    }
    if (has_room(Side::right) && ButtonFlow{}.button("guide.add_opponent", "Add an opponent"))
        pick_newcomer(scenario, Side::right, "guide.add");

    heading("Your side");
    for (const Fighter& fighter : fighters)
        if (fighter.side == Side::left &&
            draw_tile(fighter, fmt::format("guide.member.{}", index(fighter.id)), "Edit"))
            due_ = [this, member = index(fighter.id)](const Session&) { guide_member(member); };
    if (has_room(Side::left) && ButtonFlow{}.button("guide.add_member", "Enter a teammate"))
        due_ = [this](Session& session) { add_guided_member(session); };
    form_.show_refusal(std::array{std::string{"guide.add"}});
}

void BuildsTab::guide_member(std::size_t fighter) {
    shown_[index(Side::left)] = fighter;
    guide_ = {GuideStep::who, guide_->openings};
    ties_.clear();
}

void BuildsTab::add_guided_member(Session& session) {
    const Scenario& scenario = *session.scenario();
    const std::size_t last = scenario.matchup->header().fighters.size();
    auto edited = blank_fighter(*scenario.game, "My teammate").and_then([&](Value blank) {
        Value written = scenario.written;
        written.slot("fighters").as_list().push_back(blank.set("side", Side::left));
        return rewritten(scenario, std::move(written));
    });
    if (!edited) return session.complain("No teammate was added", edited.error());
    session.edit(std::move(*edited));
    guide_member(last);
}

void BuildsTab::finish_guide(Session& session) {
    for (std::size_t i = 0; i < session.scenario()->matchup->header().fighters.size(); ++i) {
        const Scenario& scenario = *session.scenario();
        const bool entered = scenario.written["fighters"].items()[i]["preset"].is_null();
        if (scenario.matchup->header().fighters[i].side != Side::left) continue;
        if (entered ? !keep(session, i, Keeping::as_new)
                    : !tie_of(scenario, i).edits.empty() && !keep(session, i, Keeping::over))
            return;
    }
    // The library has all that was entered.
    if (session.opened().file.empty() && is_only_a_pairing(*session.scenario()))
        session.take_as_saved();
    session.play_seed(session.seed());
    guide_.reset();
    page_ = Page::characters;
    errand_ = {Errand::Kind::show_first_fight};
}

void BuildsTab::draw_guide_caution(const Scenario& scenario) {
    const auto& borrowed = tie_of(scenario, shown_[index(Side::left)]).borrowed;
    const std::string words = borrowed ? borrowed->in_words() : "";
    if (words.empty()) return;
    const bool grave = borrowed->grave;
    if (grave) {
        paragraph("These odds are not yours yet", colour::critical, font::strong);
        probe::mark("guide.caution", {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
    }
    paragraph(words, grave ? colour::critical : colour::muted, font::small);
}

} // namespace rollscope::viewer
