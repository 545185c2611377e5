#include "viewer/builds/characters/characters_page.hpp"

#include "engine/games/registry.hpp"
#include "engine/scenario/library/characters.hpp"
#include "engine/scenario/library/copies.hpp"
#include "viewer/model/document/my_characters.hpp"
#include "viewer/model/document/my_library.hpp"
#include "viewer/model/document/newcomer.hpp"
#include "viewer/ui/button_flow.hpp"
#include "viewer/ui/figure.hpp"
#include "viewer/ui/probe.hpp"

#include <fmt/format.h>

#include <ranges>

namespace rollscope::viewer {
namespace {

constexpr const char* library_unchanged = "My characters were not changed";

void edit_or_complain(Session& session, Checked<Scenario> edited, const std::string& name) {
    edited ? session.edit(std::move(*edited))
           : session.complain(name + " cannot join this fight", edited.error());
}

// Brings the last item into view, but keeps what is at `top` there.
void scroll_up_to(float top) {
    const float window = ImGui::GetWindowPos().y;
    const float hidden = ImGui::GetItemRectMax().y - window - ImGui::GetWindowHeight();
    ImGui::SetScrollY(ImGui::GetScrollY() + std::min(std::max(hidden, 0.0F), top - window));
}

} // namespace

void CharactersPage::draw(Session& session, FileDialog& dialog, const Looks& looks, Shown& shown) {
    const Scenario& scenario = *session.scenario();
    if (const auto now = my_library().revision(); std::exchange(revision_, now) != now)
        faces_.clear();
    draw_head(*scenario.game);
    draw_history();
    draw_game(*scenario.game, scenario, looks, shown);
    for (const Game* game : games())
        if (game != scenario.game) draw_game(*game, scenario, looks, shown);
    draw_foot(session, dialog);
}

std::optional<Errand> CharactersPage::finish(Session& session, const Looks& looks) {
    if (owners_fight_) picker_.draw(*owners_fight_, looks);
    if (!picker_.is_open()) owners_fight_.reset();
    if (const auto due = std::exchange(due_, {})) due(session);
    return std::exchange(errand_, std::nullopt);
}

void CharactersPage::draw_head(const Game& game) {
    heading("A new character");
    ButtonFlow row;
    if (row.button("characters.enter", "Enter")) errand_ = {Errand::Kind::enter_character};
    tip("Step by step, from its name to its first fight");
    if (row.button("characters.paste", "Paste")) errand_ = {Errand::Kind::paste_character};
    tip("From its stats as the game, a spreadsheet or a message gives them");
    if (row.button("characters.table", "CSV")) errand_ = {Errand::Kind::add_table};
    tip("Many at once, from a spreadsheet that has a row for each");
    if (row.button("characters.blank", "Blank"))
        due_ = [this, &game](Session& session) {
            const auto blank = blank_fighter(game, "New character");
            blank ? add(character_of(game, *blank), "Made a blank character", session)
                  : session.complain(library_unchanged, blank.error());
        };
    tip(fmt::format("A character of {} to fill in later", game.name));
}

void CharactersPage::draw_history() {
    for (const bool back : {true, false}) {
        const std::string label = back ? my_library().undo_label() : my_library().redo_label();
        if (label.empty()) continue;
        Box row = next_row(row_size(28)).inset(0, px(2));
        if (heading_button(back ? "characters.undo" : "characters.redo", row,
                           back ? "Undo" : "Redo"))
            due_ = [back](Session& session) {
                if (const auto done = back ? my_library().undo() : my_library().redo(); !done)
                    session.complain(library_unchanged, done.error());
            };
        draw_text(row, label, back ? colour::muted : colour::faint, font::small);
    }
}

void CharactersPage::draw_game(const Game& game, const Scenario& scenario, const Looks& looks,
                               Shown& shown) {
    const auto characters = my_library().get().characters(game);
    if (characters.empty() && &game != scenario.game) return;
    heading(game.name);
    if (characters.empty())
        paragraph("None yet. A character that is kept here can join any fight of its game.",
                  colour::muted, font::small);
    for (const LibraryItem* character : characters) {
        const Box row = next_row(44).inset(0, px(1));
        if (ImGui::IsItemVisible()) {
            bool fighting = false;
            for (std::size_t i = 0; i < scenario.matchup->header().fighters.size(); ++i)
                fighting |= &game == scenario.game && character_key(scenario, i) == character->key;
            draw_row(*character, fmt::format("character.{}.{}", game.key, character->name()), row,
                     fighting, looks);
        }
        if (!is_chosen(*character)) continue;
        gap(3);
        draw_name(*character);
        draw_uses(*character, scenario, shown);
        draw_upkeep(*character);
        fill(next_row(13).inset(0, px(6)), colour::line);
        if (std::exchange(to_reveal_, false)) scroll_up_to(row.min.y);
    }
}

const CharactersPage::Face& CharactersPage::face_of(const LibraryItem& character) {
    const auto [place, is_new] = faces_.try_emplace(character.file);
    Face& face = place->second;
    if (!is_new) return face;
    const auto fight = fight_of(character);
    if (!fight) return face = {.subtitle = fight.error().front().what, .unfinished = true};
    const Value& values = fight->resolved["fighters"].items().front();
    face.look = fight->matchup->header().fighters.front().look;
    face.unfinished = !stand_in_warnings(*fight).empty();
    if (const Field* kind = kind_field_of(*character.game, values))
        face.subtitle =
            (*fight->content)[kind->collection][values[kind->key].text()]["name"].text();
    if (const Value& level = values[level_key]; level.is_number())
        face.subtitle +=
            fmt::format("{}level {}", face.subtitle.empty() ? "" : ", ", level.integer());
    return face;
}

void CharactersPage::draw_row(const LibraryItem& character, const std::string& id, Box row,
                              bool fighting, const Looks& looks) {
    if (list_row(id, row, is_chosen(character)))
        due_ = [this, character](const Session&) {
            is_chosen(character) ? chosen_key_.clear() : choose(character);
        };
    const Face& face = face_of(character);
    row = row.inset(px(6), px(3));
    draw_portrait(looks[face.look], row.cut_left(px(34), px(8)).centre(), px(17), Side::left, 1);
    const auto tag = [](Box& line, std::string_view words, Rgba ink) {
        draw_text(line.cut_right(text_width(words, font::tiny), px(6)), words, ink, font::tiny);
    };
    Box top = row.cut_top(px(20));
    if (fighting) tag(top, "in this fight", colour::accent);
    if (face.unfinished) tag(row, "unfinished", colour::critical);
    draw_text(top, character.name(), colour::text, font::strong);
    draw_text(row, face.subtitle, colour::muted, font::small);
}

bool CharactersPage::is_chosen(const LibraryItem& character) const {
    return character.game == chosen_game_ && character.key == chosen_key_;
}

void CharactersPage::choose(const LibraryItem& character) {
    chosen_game_ = character.game;
    chosen_key_ = character.key;
    name_ = character.name();
    to_reveal_ = true;
}

void CharactersPage::draw_name(const LibraryItem& character) {
    Box row = next_row(target_size(30)).inset(0, px(2));
    draw_text(row.cut_left(px(46)), "Name", colour::muted, font::small);
    if (std::exchange(to_rename_, false)) focus_next_field();
    text_field("characters.name", row, name_, "", ImGuiInputTextFlags_AutoSelectAll);
    if (!ImGui::IsItemDeactivatedAfterEdit() || name_ == character.name()) return;
    due_ = [this, character, name = std::exchange(name_, character.name())](Session& session) {
        alter("Renamed " + character.name(), renaming(character, name), session);
    };
}

void CharactersPage::draw_uses(const LibraryItem& character, const Scenario& scenario,
                               Shown& shown) {
    ButtonFlow row;
    if (character.game != scenario.game) {
        if (row.button("characters.start", "Start a fight with it", Emphasis::primary))
            due_ = [this, character](Session& session) {
                if (auto fight = fight_of(character))
                    errand_ = {Errand::Kind::start_scenario, std::move(*fight)};
                else
                    session.complain(character.name() + " cannot fight", fight.error());
            };
        tip(fmt::format("A new scenario of {}", character.game->name));
        return;
    }
    const auto& fighters = scenario.matchup->header().fighters;
    for (const Side side : {Side::left, Side::right}) {
        if (!suits(*scenario.game, character.entry, side)) continue;
        const std::string word{name_of(side)};
        std::size_t& fighter = shown[index(side)];
        row = {};
        if (row.button("characters.put." + word, "Put on the " + word))
            due_ = [character, fighter](Session& session) {
                edit_or_complain(session, with_character(*session.scenario(), fighter, character),
                                 character.name());
            };
        tip("In the place of " + fighters[fighter].name);
        if (std::cmp_less(std::ranges::count(fighters, side, &Fighter::side),
                          scenario.game->schema.most_fighters[index(side)]) &&
            row.button("characters.add." + word, "Add " + word))
            due_ = [character, side, &fighter, last = fighters.size()](Session& session) {
                auto edited = with_character_added(*session.scenario(), side, character);
                if (edited) fighter = last;
                edit_or_complain(session, std::move(edited), character.name());
            };
    }
    row = {};
    if (row.button("characters.matrix", "To the matrix"))
        errand_ = {Errand::Kind::add_to_matrix, {}, character.key};
    tip("Against every preset, in the Compare tab");
    if (!suits(*scenario.game, character.entry, Side::right)) return;
    if (row.button("characters.search", "To the search"))
        errand_ = {Errand::Kind::add_to_search, {}, character.key};
    tip("As an opponent in the search for a better loadout");
}

void CharactersPage::draw_upkeep(const LibraryItem& character) {
    Box row = next_row(row_size(28) + 4).inset(0, px(2));
    const auto place = [&](std::string_view label) {
        return row.cut_left(button_width(label) - px(6), px(4));
    };
    dropdown("characters.owns", place("It owns   "), "It owns", [&] {
        for (const Field& field : character.game->schema.fighter) {
            if (field.loadout == LoadoutRole::no || field.type == FieldType::choice) continue;
            const Value& owned = character.entry[owns_key][field.key];
            if (menu_item("characters.owns." + field.key, field.label,
                          owned.is_null() ? "all" : std::to_string(owned.items().size())))
                due_ = [this, character, &field](Session& session) {
                    pick_owned(character, field, session);
                };
        }
    });
    if (button("characters.copy", place("Copy"), "Copy"))
        due_ = [this, character](Session& session) {
            add({character.game, character.collection, character.key, character.entry,
                 character.content},
                "Copied " + character.name(), session);
        };
    if (button("characters.remove", place("Remove"), "Remove"))
        due_ = [this, character](Session& session) {
            alter("Removed " + character.name(), removing(character), session);
        };
}

void CharactersPage::pick_owned(const LibraryItem& character, const Field& field,
                                Session& session) {
    auto fight = fight_of(character);
    if (!fight) return session.complain(character.name() + " cannot fight", fight.error());
    owners_fight_ = std::move(*fight);
    const Value& values = owners_fight_->resolved["fighters"].items().front();
    Offers offers = offers_for(*owners_fight_, values, field);
    const Value& worn = values[field.key];
    for (const Value& piece : worn.is_list() ? worn.items() : std::span{&worn, 1})
        if (Offer* offer = offers.find(key_of_piece(field, piece))) {
            offer->aside = "equipped";
            // The list counts copies of a piece that has a quality, and the worn one is counted.
            offer->ticked = !piece.is_table();
        }
    for (const Value& piece : owned_by(*owners_fight_, 0)[field.key].items())
        if (Offer* offer = offers.find(key_of_piece(field, piece))) offer->ticked = true;
    const auto keep = [this, character, &field, &session](const Scenario& its, const auto& keys) {
        alter("Changed what " + character.name() + " owns",
              owning(character, with_owned(owned_by(its, 0), field, keys)), session);
    };
    picker_.ask(*owners_fight_, {.title = fmt::format("{} owns: {}", character.name(), field.label),
                                 .offers = std::move(offers),
                                 .take_ticked = keep});
}

void CharactersPage::add(LibraryItem character, const std::string& label, Session& session) {
    const auto made = my_library().change(label, adding({std::move(character)}), IfTaken::number);
    if (!made) return session.complain(library_unchanged, made.error());
    session.note_library_change();
    choose(*made->front().after);
    to_rename_ = true;
}

void CharactersPage::alter(const std::string& label, LibraryChange steps, Session& session) {
    const auto made = my_library().change(label, std::move(steps));
    if (!made) return session.complain(library_unchanged, made.error());
    session.note_library_change();
    if (made->empty() || !made->front().after) return;
    const auto& [before, after] = made->front();
    choose(*after);
    if (auto following = with_copy_following(*session.scenario(), before->key, *after))
        session.edit(std::move(*following));
}

void CharactersPage::draw_foot(Session& session, FileDialog& dialog) {
    const auto& damaged = my_library().get().damaged;
    if (!damaged.empty()) heading("Damaged files, left as they are");
    for (const DamagedFile& file : damaged) {
        paragraph(file.file.filename().string(), colour::bad, font::strong);
        probe::mark("characters.damaged." + file.file.stem().string(),
                    {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
        tip(file.file.string());
        for (const Problem& problem : file.problems | std::views::take(3))
            paragraph(problem.where.line == 0
                          ? problem.what
                          : fmt::format("Line {}: {}", problem.where.line, problem.what),
                      colour::text, font::small);
        gap(4);
    }
    heading("The whole library");
    ButtonFlow row;
    if (row.button("characters.download", "Download"))
        dialog.ask(
            {"Download the library",
             {".toml"},
             std::string{backup_file_name},
             [&session](const auto& path) { session.tell_of_saving(path, save_backup(path)); }});
    tip("All your characters and content, as one file");
    if (row.button("characters.restore", "Restore"))
        dialog.ask({"Restore a library", {".toml"}, "", [&session](const auto& path) {
                        const auto restored = my_library().restore(path);
                        if (!restored)
                            return session.complain("Nothing was restored", restored.error());
                        if (session.scenario() && !restored->added.empty())
                            session.note_library_change();
                        Message told{!restored->remarks.empty(), restored->summary()};
                        for (const Warning& remark : restored->remarks)
                            told.lines.push_back(remark.text);
                        session.tell(std::move(told));
                    }});
    tip("Adds those of such a file. Nothing here is overwritten");
    gap(6);
}

} // namespace rollscope::viewer
