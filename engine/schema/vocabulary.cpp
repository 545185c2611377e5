#include "engine/schema/vocabulary.hpp"

#include "engine/base/log.hpp"
#include "engine/base/stopping.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/assets.hpp"
#include "engine/platform/paths.hpp"

#include <algorithm>

namespace rollscope {
namespace {

// It is read only once a word is met that is not English.
const Value& dictionary() {
    static const Value words = [] {
        Checked<Value> read;
        // In one go: whatever it gave way to might need it too.
        run_until_stopped({}, [&] { read = read_asset(data_dir() / "assets" / "french.toml"); });
        if (!read) log::warn(read.error().front().text());
        return std::move(read).value_or(Value{});
    }();
    return words;
}

bool has_word(std::span<const Value> words, const std::string& wanted) {
    return std::ranges::any_of(words,
                               [&](const Value& word) { return squashed(word.text()) == wanted; });
}

// The first that passes the first test that any passes.
template <class Item>
const Item* first_match(std::span<const Item> items, const auto&... tests) {
    auto found = items.end();
    static_cast<void>((((found = std::ranges::find_if(items, tests)) != items.end()) || ...));
    return found == items.end() ? nullptr : &*found;
}

} // namespace

std::span<const Value> french_for(std::string_view key) {
    return dictionary()["words"][key].items();
}

std::span<const Value> english_for(std::string_view key) {
    return dictionary()["english"][key].items();
}

const Field* field_named(std::span<const Field> fields, std::string_view name) {
    if (const Field* exact =
            first_match(fields, [&](const Field& field) { return field.key == name; }))
        return exact;
    const std::string wanted = squashed(name);
    if (wanted.empty()) return nullptr;
    return first_match(
        fields, [&](const Field& field) { return squashed(field.key) == wanted; },
        [&](const Field& field) { return squashed(field.label) == wanted; },
        [&](const Field& field) { return has_word(french_for(field.key), wanted); },
        [&](const Field& field) { return has_word(english_for(field.key), wanted); });
}

const std::string* choice_named(std::span<const std::string> choices, std::string_view name) {
    if (const auto exact = std::ranges::find(choices, name); exact != choices.end()) return &*exact;
    const std::string wanted = squashed(name);
    return first_match(
        choices, [&](const std::string& choice) { return squashed(choice) == wanted; },
        [&](const std::string& choice) { return has_word(french_for(choice), wanted); });
}

std::optional<bool> flag_named(std::string_view name) {
    const std::array<std::string, 6> words{"true", "false", "yes", "no", "on", "off"};
    const std::string* word = choice_named(words, name);
    return word ? std::optional{(word - words.data()) % 2 == 0} : std::nullopt;
}

std::vector<const Member*> entries_named(const Value& collection, std::string_view name) {
    const auto entries = collection.members();
    if (const auto exact = std::ranges::find(entries, name, &Member::key); exact != entries.end())
        return {&*exact};
    std::vector<const Member*> found;
    const std::string wanted = squashed(name);
    const auto gather = [&](const auto& test) {
        for (const Member& entry : entries)
            if (test(entry)) found.push_back(&entry);
        return !found.empty();
    };
    const auto has_key = [&](const Member& entry) { return squashed(entry.key) == wanted; };
    const auto is_called = [&](const Member& entry) { return entry.value["name"].text() == name; };
    const auto is_named = [&](const Member& entry) {
        return squashed(entry.value["name"].text()) == wanted && !has_key(entry);
    };
    if (wanted.empty()) return found;
    if (!gather(is_called)) {
        // One entry's key may be another's name.
        gather(has_key);
        if (!gather(is_named))
            gather([&](const Member& entry) {
                return squashed(entry.value["french"].text()) == wanted;
            });
    }
    // Of namesakes, the one whose key is that name is the plain one.
    const auto plain = [&](const Member* entry) {
        return std::ranges::all_of(found, [&](const Member* other) {
            return squashed(other->value["name"].text()) == squashed(entry->key);
        });
    };
    if (std::ranges::count_if(found, plain) == 1) return {*std::ranges::find_if(found, plain)};
    return found;
}

const Member* entry_named(const Value& collection, std::string_view name) {
    const auto found = entries_named(collection, name);
    return found.size() == 1 ? found.front() : nullptr;
}

std::optional<std::string> key_for_french(const Value& scenario, const Value& shipped,
                                          std::string_view name) {
    const std::string wanted = squashed(name);
    if (wanted.empty()) return std::nullopt;
    for (const auto& [key, words] : dictionary()["conditions"][scenario["game"].text()].members())
        if (squashed(key) == wanted || has_word(words.items(), wanted)) return key;
    std::optional<std::string> found;
    for (const Value* content : {&scenario["content"], &shipped}) {
        for (const Member& collection : content->members()) {
            for (const auto& [key, entry] : collection.value.members()) {
                if (squashed(key) == wanted) return std::nullopt;
                if (!found && squashed(entry["french"].text()) == wanted) found = key;
            }
        }
    }
    return found;
}

} // namespace rollscope
