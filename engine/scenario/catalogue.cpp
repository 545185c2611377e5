#include "engine/scenario/catalogue.hpp"

#include "engine/base/log.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/assets.hpp"
#include "engine/games/registry.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"
#include "engine/scenario/library/library.hpp"
#include "engine/schema/checker.hpp"
#include "engine/schema/original.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

namespace rollscope {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_key = 80;
constexpr std::size_t most_owned = 2'000; // pieces for one field of a loadout

std::vector<fs::path> scenario_files() {
    return files_in(data_dir() / "assets" / "scenarios", ".toml");
}

// Each entry that `written` names is checked, in place. Copies of the content then share it.
void check_entries(Value& content, const Value& written, const Field& collections,
                   Problems& problems) {
    for (const auto& [name, entries] : written.members()) {
        for (const auto& [key, entry] : entries.members()) {
            if (key.empty() || key.size() > longest_key + (is_own_key(key) ? own_prefix.size() : 0))
                problems.emplace_back(
                    entry.origin(),
                    fmt::format("content.{}: a key has 1 to {} bytes", name, longest_key));
            Value& merged = content.slot(name).slot(key);
            Value checked = check(merged, *collections.find(name),
                                  fmt::format("content.{}.{}", name, key), content, problems);
            if (!checked.is_null()) merged = std::move(checked.share());
        }
    }
}

Checked<Content> read_content(const Game& game) {
    const fs::path folder = data_dir() / "assets" / "games" / game.key;
    log::debug("reading " + folder.string());
    const auto files = files_in(folder, ".toml");
    if (files.empty() && !game.schema.collections.empty())
        return refuse(Origin::named(folder.string()),
                      "the game's content is missing; ROLLSCOPE_DATA can name the data folder");
    Value all = Value::Table{};
    for (const fs::path& file : files) {
        auto part = read_asset(file);
        if (!part) return std::unexpected{part.error()};
        for (Member& collection : part->as_table())
            if (collection.value.is_table())
                for (Member& entry : collection.value.as_table()) entry.value.share();
        all.overlay(*part);
    }
    Problems problems;
    Content content = extend(game, std::make_shared<const Value>(Value::Table{}), all, problems);
    if (!problems.empty()) return std::unexpected{std::move(problems)};
    return content;
}

void drop_what_is_replaced(Value& content, const Value& changes) {
    for (const auto& [name, entries] : changes.members())
        for (const auto& [key, entry] : entries.members())
            if (!merges(entry) && !content[name][key].is_null()) content.slot(name).set(key, {});
}

// A change to a preset takes the place of what yields to it, as the same key on a fighter would.
void drop_what_yields(Value& content, const Value& changes, const Game& game) {
    for (const auto& [key, change] : changes["presets"].members())
        for (const Field& field : game.schema.fighter)
            if (!field.yields_to.empty() && !change[field.yields_to].is_null() &&
                content["presets"][key].is_table())
                content.slot("presets").slot(key).erase(field.key);
}

Field owns_field(const Game& game) {
    std::vector<Field> lists;
    for (const Field& field : game.schema.fighter)
        if (field.loadout != LoadoutRole::no && field.type != FieldType::choice)
            lists.push_back(
                field::list(field.key, field.label, field.item(), 0, most_owned).if_given());
    return field::record(owns_key, "Owns", std::move(lists)).if_given();
}

} // namespace

bool merges(const Value& entry) {
    const Value& given = entry[merge_key];
    return given.is_flag() ? given.flag() : given.is_null() || flag_named(given.text()) != false;
}

std::vector<Field> collections_of(const Game& game) {
    std::vector<Field> all = game.schema.collections;
    for (Field& collection : all)
        collection.fields.push_back(
            field::text(copy_of_key, "Copy of", longest_key)
                .if_given()
                .explained("The key of its original. Who may have that one may have this"));
    all.push_back(field::collection("presets", "Preset", game.schema.fighter));
    all.back().fields.push_back(owns_field(game));
    for (Field& collection : all)
        collection.fields.push_back(
            field::flag(merge_key, "Merge", true)
                .or_else({})
                .if_given()
                .explained("Whether it keeps what it does not give of a shipped entry of its key"));
    return all;
}

Checked<Content> shipped_content(const Game& game) {
    static std::mutex mutex;
    static std::map<std::string_view, Checked<Content>> known;
    const std::scoped_lock lock{mutex};
    if (!known.contains(game.key)) known.emplace(game.key, read_content(game));
    return known.at(game.key);
}

Content extend(const Game& game, const Content& base, const Value& written, Problems& problems) {
    if (!written.is_null() && !written.is_table())
        problems.emplace_back(written.origin(), "content: expected a table of keys");
    if (!written.is_table()) return base;

    const Field collections = field::record("", "", collections_of(game));
    Value usable = Value::Table{};
    const std::size_t before = problems.size();
    for (const auto& [name, entries] : written.members()) {
        const auto complain = [&](std::string_view what) {
            problems.emplace_back(entries.origin(),
                                  fmt::format("content: {} {}", in_quotes(name), what));
        };
        if (!collections.find(name))
            complain("is an unknown key; " + suggestion(name, keys_of(collections.fields)));
        else if (!entries.is_table())
            complain(fmt::format("must be a table of entries, as in [content.{}.my-key]", name));
        else
            usable.set(name, entries);
        if (problems.size() > before + collections.fields.size()) break;
    }

    Value merged = *base;
    drop_what_yields(merged, usable, game);
    drop_what_is_replaced(merged, usable);
    merged.overlay(usable);
    check_entries(merged, usable, collections, problems);
    for (Member& collection : merged.as_table()) collection.value.share();
    return std::make_shared<const Value>(std::move(merged));
}

std::vector<ShippedScenario> shipped_scenarios() {
    std::vector<ShippedScenario> all;
    for (const fs::path& file : scenario_files()) {
        const Value written = read_asset(file).value_or(Value{});
        all.emplace_back(file.stem().string(), file, written["game"].text(),
                         written["title"].text(), written["description"].text());
    }
    return all;
}

Checked<fs::path> locate(const std::string& name) {
    std::error_code unreadable;
    if (fs::exists(name, unreadable) && !fs::is_directory(name, unreadable)) return name;
    std::vector<std::string> shipped;
    for (const fs::path& file : scenario_files()) {
        if (file.stem() == name) return file;
        shipped.push_back(file.stem().string());
    }
    if (fs::is_directory(name, unreadable))
        return refuse(Origin::named(name), "is a folder, not a file");
    if (name.contains('/') || name.contains('.'))
        return refuse(Origin::named(name), "no such file");
    return refuse(Origin::named(name),
                  "no such file or shipped scenario; " + suggestion(name, shipped));
}

Checked<const Game*> game_named(const Value& key) {
    if (const Game* exact = find_game(key.text())) return exact;
    std::vector<std::string> known;
    for (const Game* game : games()) {
        if (squashed(key.text()) == squashed(game->key) ||
            squashed(key.text()) == squashed(game->name))
            return game;
        known.emplace_back(game->key);
    }
    return refuse(key.origin(), fmt::format("{} is not a known game; {}", in_quotes(key.text()),
                                            suggestion(key.text(), known)));
}

} // namespace rollscope
