#include "viewer/model/document/kept_content.hpp"

#include "engine/scenario/library/characters.hpp"
#include "engine/scenario/library/copies.hpp"
#include "viewer/model/document/my_library.hpp"

namespace rollscope::viewer {
namespace {

const LibraryItem* kept_item(const Scenario& scenario, const EntryRef& entry) {
    return my_library().get().find(*scenario.game, entry.collection, entry.key);
}

} // namespace

Kept kept_state(const Scenario& scenario, const EntryRef& entry) {
    const LibraryItem* kept = kept_item(scenario, entry);
    if (!kept) return Kept::no;
    const LibraryItem here = entry_from(scenario, entry.collection, entry.key);
    return same_in_any_order(here.entry, kept->entry) &&
                   same_in_any_order(here.content, kept->content)
               ? Kept::same
               : Kept::otherwise;
}

Checked<void> keep_entry(const Scenario& scenario, const EntryRef& entry) {
    LibraryItem item = entry_from(scenario, entry.collection, entry.key);
    const LibraryItem* kept = kept_item(scenario, entry);
    std::string label = (kept ? "Updated " : "Kept ") + item.name();
    return my_library()
        .change(std::move(label),
                kept ? replacing(*kept, std::move(item)) : adding({std::move(item)}))
        .transform([](const LibraryChange&) {});
}

Checked<Scenario> with_kept_entry(const Scenario& scenario, const EntryRef& entry) {
    return with_copies(scenario, entry.collection, std::array{Value{entry.key}});
}

Checked<Scenario> with_kept_version(const Scenario& scenario, const EntryRef& entry) {
    const LibraryItem* kept = kept_item(scenario, entry);
    if (!kept) return refuse({}, "it is no longer in the library");
    Value written = scenario.written;
    for (const auto& [collection, entries] : kept->content.members())
        for (const Member& carried : entries.members())
            write_entry(written, *scenario.game, {collection, carried.key}, {});
    return put_copy(written, *kept).and_then([&] {
        return resolve_edit(scenario, std::move(written));
    });
}

Scenario with_all_kept(Scenario scenario, const std::string& collection) {
    std::vector<Value> keys;
    for (const LibraryItem* item : my_library().get().entries(*scenario.game, collection))
        if ((*scenario.content)[collection][item->key].is_null()) keys.emplace_back(item->key);
    if (keys.empty()) return scenario;
    if (auto with_all = with_copies(scenario, collection, keys)) return std::move(*with_all);
    for (const Value& key : keys)
        if (auto with_one = with_copies(scenario, collection, {&key, 1}))
            scenario = std::move(*with_one);
    return scenario;
}

} // namespace rollscope::viewer
