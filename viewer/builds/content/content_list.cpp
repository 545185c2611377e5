#include "viewer/builds/content/content_list.hpp"

#include "viewer/model/document/kept_content.hpp"
#include "viewer/model/document/my_library.hpp"
#include "viewer/model/document/own_content.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr const char* kept_list_path = "content.kept";

std::function<Checked<void>()> changing_library(std::string label, LibraryChange steps) {
    return [label = std::move(label), steps = std::move(steps)] {
        return my_library().change(label, steps).transform([](const LibraryChange&) {});
    };
}

void draw_entry_row(Box row, std::string_view name, std::string_view aside) {
    row = row.inset(px(6), 0);
    draw_text(row.cut_right(text_width(aside, font::small), px(8)), aside, colour::muted,
              font::small);
    draw_text(row, name, colour::text);
}

void pick_to_copy(const Scenario& scenario, Form& form, const Field& kind) {
    const auto copy = [&form, collection = kind.key](const Scenario& now, const std::string& key) {
        form.submit("", Checked<Scenario>{now}); // it may have come from the library
        form.open_entry({.entry = {collection, key}, .copy = true});
    };
    form.pick(scenario, {.title = "Copy: " + kind.label,
                         .offers = offers_for(scenario, scenario.resolved["fighters"].items()[0],
                                              field::reference("", kind.label, kind.key)),
                         .take = copy,
                         .only_lists = true});
}

} // namespace

void ContentList::show_entry(const Scenario& scenario, Form& form, const std::string& id,
                             const EntryRef& entry, std::string_view aside) {
    const Box row = next_row(row_size(26));
    if (list_row(fmt::format("{}.{}.{}", id, entry.collection, entry.key), row, false))
        form.open_entry({entry});
    draw_entry_row(row, entry.in(scenario)["name"].text(),
                   entry.field(*scenario.game).label + std::string{aside});
}

void ContentList::show_kept(const Scenario& scenario, Form& form, const LibraryItem& item) {
    const EntryRef entry{item.collection, item.key};
    const std::string id = fmt::format("{}.{}.{}", kept_list_path, entry.collection, entry.key);
    Box row = next_row(row_size(28)).inset(0, px(1));
    if (renamed_ == entry) {
        if (std::exchange(to_focus_, false)) focus_next_field();
        text_field("content.rename", row, new_name_, "", ImGuiInputTextFlags_AutoSelectAll);
        if (!ImGui::IsItemDeactivated()) return;
        if (new_name_ != item.name())
            change_ = changing_library("Renamed " + item.name(), renaming(item, new_name_));
        renamed_ = {};
        return;
    }
    const Box more = row.cut_right(px(row_size(26)), px(2));
    if (button(id + ".more", more, "…", Emphasis::quiet)) ImGui::OpenPopup(id.c_str());
    bool to_open = list_row(id, row, false);
    popup_under(id, more, 220, [&] {
        to_open = menu_item("option.open", "Open in this scenario");
        if (menu_item("option.rename", "Rename")) {
            renamed_ = entry;
            new_name_ = item.name();
            to_focus_ = true;
        }
        if (menu_item("option.remove", "Remove from the library"))
            change_ = changing_library("Removed " + item.name(), removing(item));
    });
    draw_entry_row(row, item.name(), entry.field(*scenario.game).label);
    if (!to_open) return;
    auto brought_in = with_kept_entry(scenario, entry);
    if (brought_in) form.open_entry({entry});
    form.submit(kept_list_path, std::move(brought_in));
}

void ContentList::show_library(const Scenario& scenario, Form& form) {
    heading("In my library");
    MyLibrary& library = my_library();
    bool any = false;
    for (const LibraryItem& item : library.get().items) {
        if (item.game != scenario.game || item.is_character()) continue;
        show_kept(scenario, form, item);
        any = true;
    }
    if (!any)
        paragraph("What you keep from an entry's form is offered in every scenario of this game.",
                  colour::muted, font::small);
    if (const auto change = std::exchange(change_, nullptr)) form.submit(kept_list_path, change());
    if (!library.undo_label().empty()) {
        Box row = next_row(row_size(28) + 4).inset(0, px(2));
        const bool undo = heading_button("content.library.undo", row, "Undo");
        draw_text(row, library.undo_label(), colour::muted, font::small);
        if (undo) form.submit(kept_list_path, library.undo().transform([&] { return scenario; }));
    }
    form.show_refusal(std::array{std::string{kept_list_path}});
}

void ContentList::show(Session& session, Form& form) {
    const Scenario& scenario = *session.scenario();
    if (std::exchange(known_, scenario.matchup) != scenario.matchup) {
        own_.clear();
        shipped_.clear();
        for (const EntryRef& entry : own_entries(scenario))
            own_.emplace_back(entry, source_of(scenario, entry) == EntrySource::changed
                                         ? ", changed"
                                     : users_of(scenario, entry).empty() ? ", not used"
                                                                         : "");
        for (const auto& [collection, entries] : scenario.resolved["content"].members())
            for (const Member& member : entries.members())
                if (EntryRef entry{collection, member.key};
                    source_of(scenario, entry) == EntrySource::shipped)
                    shipped_.push_back(std::move(entry));
    }

    gap(8);
    dropdown("content.new", next_row(target_size(30)), "New, from a copy of…", [&] {
        for (const Field& kind : scenario.game->schema.collections)
            if (!(*scenario.content)[kind.key].members().empty() &&
                menu_item("option." + kind.key, kind.label))
                pick_to_copy(scenario, form, kind);
    });
    heading("In this scenario");
    if (own_.empty())
        paragraph("Nothing of your own yet. Copy an entry, or open one by the pencil on its tile.",
                  colour::muted, font::small);
    for (const auto& [entry, aside] : own_) show_entry(scenario, form, "content.own", entry, aside);
    show_library(scenario, form);
    gap(6);
    if (form.group_is_open("content", "Shipped, in this fight", false,
                           std::to_string(shipped_.size())))
        for (const EntryRef& entry : shipped_)
            show_entry(scenario, form, "content.used", entry, "");
}

} // namespace rollscope::viewer
