#include "engine/scenario/library/copies.hpp"

#include "engine/base/text.hpp"
#include "engine/scenario/library/folder.hpp"
#include "engine/scenario/library/references.hpp"
#include "engine/schema/vocabulary.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope {
namespace {

// Follows references to the library's keys, and those of what it copies in turn.
class LibraryCopier {
public:
    LibraryCopier(Value& written, const Game& game, const Value& known, Problems& problems)
        : written_(written), game_(game), known_(known), problems_(problems) {}

    void follow(const Value& value, const Field& field) {
        for (EntryReference& reference : references_in(value, field)) want(std::move(reference));
    }

    void follow_content(const Value& content) {
        for (const auto& [collection, entries] : content.members())
            if (const Field* field = entry_field(game_, collection))
                for (const Member& entry : entries.members()) follow(entry.value, *field);
    }

    void want(EntryReference reference) {
        if (is_own_key(reference.key.text())) wanted_.push_back(std::move(reference));
    }

    void copy_all() {
        while (!wanted_.empty())
            for (const auto& [collection, key] : std::exchange(wanted_, {})) copy(collection, key);
    }

private:
    void copy(const std::string& collection, const Value& key) {
        const std::array<const Value*, 2> held{&written_["content"][collection],
                                               &known_[collection]};
        const auto is_held = [&](const std::string& exact) {
            return !(*held[0])[exact].is_null() || !(*held[1])[exact].is_null();
        };
        if (is_held(key.text())) return;
        if (!library_) library_ = read_unchecked_library();
        // Case and accents count only where the library has both spellings.
        if (!library_->find(game_, collection, key.text()) &&
            (entry_named(*held[0], key.text()) || entry_named(*held[1], key.text())))
            return;
        const auto item = library_->named(&game_, collection, key);
        if (item && is_held((*item)->key)) return;
        const auto put =
            item.and_then([&](const auto* found) { return put_copy(written_, *found); });
        if (!put) {
            if (!std::ranges::contains(problems_, put.error().front().what, &Problem::what))
                problems_.emplace_back(key.origin(), put.error().front().what);
            return;
        }
        follow((*item)->entry, *entry_field(game_, collection));
        follow_content((*item)->content);
    }

    Value& written_;
    const Game& game_;
    const Value& known_;
    Problems& problems_;
    std::vector<EntryReference> wanted_;
    std::optional<Library> library_; // read only if it is needed
};

std::string copied_character(const Value& fighter, const Value& presets) {
    const std::string& preset = fighter["preset"].text();
    const Member* named = is_own_key(preset) ? entry_named(presets, preset) : nullptr;
    return named ? named->key : "";
}

} // namespace

void copy_from_library(Value& written, const Game& game, const Value& known, Problems& problems) {
    if (!written["content"].is_null() && !written["content"].is_table()) return;
    LibraryCopier copier{written, game, known, problems};
    for (const Field& field : whole_field(game).fields)
        if (field.key != "content") copier.follow(written[field.key], field);
    copier.follow_content(written["content"]);
    copier.copy_all();
}

void drop_departed_copies(Value& written, const Value& before) {
    for (const Value& fighter : before["fighters"].items()) {
        const Value& presets = written["content"][character_collection];
        const std::string key = copied_character(fighter, presets);
        // A copy that this very edit has changed is wanted.
        if (key.empty() || presets[key] != before["content"][character_collection][key] ||
            std::ranges::any_of(written["fighters"].items(), [&](const Value& one) {
                return copied_character(one, presets) == key;
            }))
            continue;
        Value& content = written.slot("content");
        content.slot(character_collection).erase(key);
        if (content[character_collection].members().empty()) content.erase(character_collection);
        if (content.members().empty()) written.erase("content");
    }
}

Checked<void> put_copy(Value& written, const LibraryItem& item) {
    Value content = written["content"];
    for (const auto& [collection, entries] : item.content.members()) {
        for (const auto& [key, entry] : entries.members()) {
            const Value& ours = content[collection][key];
            if (ours.is_null())
                content.slot(collection).set(key, entry);
            else if (!is_own_key(key) && !same_in_any_order(ours, entry))
                return refuse(entry.origin(),
                              fmt::format("{} has its own {}, which this scenario defines "
                                          "otherwise, and all fighters share one content",
                                          in_quotes(item.key), in_quotes(key)));
        }
    }
    content.slot(item.collection).set(item.key, item.entry);
    written.set("content", std::move(content));
    return {};
}

Checked<Scenario> with_copies(const Scenario& scenario, std::string_view collection,
                              std::span<const Value> keys) {
    Value written = scenario.written;
    Problems problems;
    LibraryCopier copier{written, *scenario.game, *scenario.content, problems};
    for (const Value& key : keys) copier.want({std::string{collection}, key});
    copier.copy_all();
    if (!problems.empty()) return std::unexpected{std::move(problems)};
    if (written == scenario.written) return scenario;
    auto with = resolve_edit(scenario, std::move(written));
    if (with) with->warnings = scenario.warnings;
    return with;
}

std::string character_key(const Scenario& scenario, std::size_t fighter) {
    const auto fighters = scenario.written["fighters"].items();
    if (fighter >= fighters.size()) return "";
    return copied_character(fighters[fighter], (*scenario.content)[character_collection]);
}

bool has_stale_copy(const Scenario& scenario, const LibraryItem& item) {
    const Value& copy = scenario.written["content"][item.collection][item.key];
    return item.game == scenario.game && !copy.is_null() && !same_in_any_order(copy, item.entry);
}

Value with_copies_listed(Value report, const Scenario& scenario) {
    for (const auto& [collection, entries] : scenario.written["content"].members()) {
        for (const auto& [key, entry] : entries.members()) {
            if (!is_own_key(key)) continue;
            const Value copy = Value::Table{{"kind", collection}, {"key", key}, {"entry", entry}};
            Value::List& copies = report.slot("copies").as_list();
            if (!std::ranges::contains(copies, copy)) copies.push_back(copy);
        }
    }
    return report;
}

} // namespace rollscope
