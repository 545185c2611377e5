#include "engine/scenario/library/characters.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"
#include "engine/scenario/library/backup.hpp"
#include "engine/scenario/library/item_file.hpp"
#include "engine/scenario/library/references.hpp"
#include "engine/scenario/sheet/character_table.hpp"
#include "engine/schema/checker.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope::cli {
namespace {

Value item_report(const LibraryItem& item) {
    Value report = Value::Table{{"name", item.name()},
                                {"key", item.key},
                                {"game", item.game->key},
                                {"kind", item.is_character() ? "characters" : item.collection},
                                {"file", printable(item.file.string())},
                                {"entry", item.entry}};
    if (!item.content.is_null()) report.set("content", item.content);
    return report;
}

// What it is, such as its class, and its level.
std::string item_summary(const LibraryItem& item) {
    if (!item.is_character()) return item.name();
    std::string summary;
    const auto add = [&](const std::string& part) {
        summary += (summary.empty() ? "" : ", ") + part;
    };
    for (const Field& field : item.game->schema.fighter) {
        const Value& given = item.entry[field.key];
        if (field.sets_preset && given.is_text()) add(given.text());
        if (field.key == "level" && given.is_number()) add(fmt::format("level {}", given.number()));
    }
    if (!item.entry[owns_key].is_null()) add("says what it owns");
    return summary;
}

// One run of the command.
class CharactersRun {
public:
    CharactersRun(const Arguments& arguments, const Game* game)
        : arguments_(arguments), words_(arguments.all("WORD")), game_(game),
          collection_(arguments.text("--kind", "characters")) {
        if (collection_ == "characters") collection_ = character_collection;
    }

    Checked<void> list() const {
        const Library library =
            arguments_.has("--removed") ? Library{removed_items()} : read_library();
        Value report = Value::Table{{"folder", printable(library_dir().value_or("").string())},
                                    {"characters", Value::List{}},
                                    {"content", Value::List{}},
                                    {"damaged", Value::List{}}};
        std::vector<Row> rows;
        for (const LibraryItem& item : library.items) {
            if ((game_ && item.game != game_) ||
                (arguments_.has("--kind") && item.collection != collection_))
                continue;
            Value entry = item_report(item);
            rows.push_back(
                {item.key, entry["game"].text(), entry["kind"].text(), item_summary(item)});
            report.slot(item.is_character() ? "characters" : "content").as_list().push_back(entry);
        }
        Warnings warnings;
        for (const auto& [file, problems] : library.damaged) {
            Value::List texts;
            for (const Problem& problem : problems) texts.emplace_back(printable(problem.text()));
            warnings.emplace_back("damaged", texts.front().text() + " (the file is left alone)");
            report.slot("damaged").as_list().emplace_back(
                Value::Table{{"file", printable(file.string())}, {"problems", std::move(texts)}});
        }
        if (arguments_.has("--json")) {
            print_json(report);
            return {};
        }
        print_table(rows);
        if (rows.empty())
            print(arguments_.has("--removed")
                      ? "Nothing has been removed.\n"
                      : "None yet. `rollscope characters add SCENARIO` keeps a fighter.\n");
        print_warnings(warnings);
        return {};
    }

    Checked<void> show() const {
        return named(words_[0]).transform([&](const LibraryItem& item) {
            if (arguments_.has("--json")) return print_json(item_report(item));
            print(printable("# " + item.file.string()) + '\n');
            const std::string text = item_text(item);
            for (std::string_view line : split(text, '\n')) {
                if (line.ends_with('\r')) line.remove_suffix(1);
                if (line.data() != text.data() + text.size()) print(printable(line) + '\n');
            }
        });
    }

    Checked<void> add() const {
        Warnings left_out;
        auto items = items_in(words_[0], left_out);
        if (!items) return std::unexpected{std::move(items.error())};
        if (arguments_.has("--name") && items->size() != 1)
            return refuse({}, "--name is for one character, and the file has several");
        if (arguments_.has("--name")) items->front().entry.set("name", arguments_.text("--name"));
        return change(adding(std::move(*items)), "Added", left_out);
    }

    Checked<void> copy() const {
        return named(words_[0]).and_then([&](LibraryItem item) {
            item.entry.set("name", words_[1]);
            item.key = read_library().unused_key(*item.game, item.collection, words_[1]);
            return change(adding({item}), "Added");
        });
    }

    Checked<void> rename() const {
        return named(words_[0]).and_then([&](const LibraryItem& item) {
            return change(renaming(item, words_[1]), "Renamed it to");
        });
    }

    Checked<void> remove() const {
        LibraryChange steps;
        for (const std::string& name : words_) {
            const auto item = named(name);
            if (!item) return std::unexpected{item.error()};
            if (std::ranges::none_of(steps,
                                     [&](auto& step) { return step.before->has_key_of(*item); }))
                steps.emplace_back(*item);
        }
        return change(std::move(steps), "Removed");
    }

    Checked<void> restore() const {
        Library removed;
        for (LibraryItem& item : removed_items())
            if ((!game_ || item.game == game_) &&
                !removed.find(*item.game, item.collection, item.key))
                removed.items.push_back(std::move(item));
        if (removed.items.empty()) return refuse({}, "nothing has been removed or overwritten");
        const LibraryItem* item = &removed.items.front();
        if (!words_.empty()) {
            const auto found = removed.named(game_, collection_, words_[0]);
            if (!found &&
                items_meant(removed.items, game_, collection_, own_key(words_[0])).empty())
                return refuse({}, in_quotes(words_[0]) + " is not in `characters list --removed`");
            if (!found) return std::unexpected{found.error()};
            item = *found;
        }
        return report(change_library(adding({*item}), IfTaken::replace), "Restored");
    }

    Checked<void> owns() const {
        const auto character = named(words_[0]);
        if (!character) return std::unexpected{character.error()};
        if (!character->is_character()) return refuse({}, "only a character owns things");
        LibraryItem now = *character;
        if (arguments_.has("--clear")) now.entry.erase(owns_key);
        const Arguments pieces{{{"owns", {words_.begin() + 1, words_.end()}}}};
        const auto owned = owns_with(now, list_from(pieces, "owns"));
        if (!owned) return std::unexpected{owned.error()};
        if (words_.size() > 1 || arguments_.has("--clear")) {
            const auto made = change_library(owning(*character, *owned));
            if (!made) return std::unexpected{made.error()};
            now = *made->front().after;
        }
        const Value& kept = now.entry[owns_key];
        if (arguments_.has("--json")) {
            print_json(Value::Table{{"key", now.key}, {"owns", kept}});
            return {};
        }
        for (const Field& field : entry_field(*now.game, now.collection)->find(owns_key)->fields) {
            std::string line;
            for (const Value& piece : kept[field.key].items())
                line += ", " + (piece.is_text() ? piece.text() : to_json(piece));
            print(printable(fmt::format("{}: {}", field.key,
                                        kept[field.key].is_null() ? "not limited"
                                                                  : "what it wears" + line)) +
                  '\n');
        }
        return {};
    }

    Checked<void> export_all() const {
        const bool json = arguments_.has("--json");
        if (words_.empty() && json) return refuse({}, "with --json, export needs a FILE to write");
        Warnings left_out;
        auto done = words_.empty() ? backup_text(&left_out).transform(print)
                                   : save_backup(words_[0], &left_out);
        if (done && json) print_json(Value::Table{{"file", printable(words_[0])}});
        print_warnings(left_out);
        return done;
    }

    Checked<void> import_all() const {
        return restore_backup(words_[0]).transform([&](const RestoredBackup& restored) {
            if (arguments_.has("--json"))
                return print_json(change_report(restored.added, restored.remarks)
                                      .set("already_there", restored.already_there));
            print(restored.summary() + '\n');
            print_warnings(restored.remarks);
        });
    }

    Checked<void> purge() const {
        const auto count = std::ssize(removed_items());
        return forget_removed_items().transform([&] {
            if (arguments_.has("--json")) return print_json(Value::Table{{"purged", count}});
            print(fmt::format("Deleted {} for good.\n", counted(count, "old version")));
        });
    }

private:
    Checked<LibraryItem> named(const std::string& name) const {
        const Library library = read_library();
        return library.named(game_, collection_, name).transform([](const auto* item) {
            return *item;
        });
    }

    Checked<Scenario> scenario_in(const std::string& file) const {
        if (!is_replay_file(file)) return load_scenario(file, arguments_.all("--set"));
        if (arguments_.has("--set")) return refuse({}, "--set is for a scenario, not a replay");
        return load_replay(file).and_then([](const Replay& replay) {
            return resolve(replay.timeline.header().scenario, Shipped::used, FromLibrary::no);
        });
    }

    Checked<std::vector<LibraryItem>> items_in(const std::string& file, Warnings& left_out) const {
        const auto alone = [](LibraryItem item) { return std::vector{std::move(item)}; };
        if (is_table_file(file))
            return read_character_table(file, game_).transform([&](CharacterTable&& table) {
                left_out = table.remarks();
                return std::move(table.characters);
            });
        if (kind_by_content(file) == FileKind::library_item)
            return read_file(file, limit::scenario_bytes, "a file of the library")
                .and_then([&](const std::string& text) { return parse_item(text, file); })
                .transform(alone);
        const auto scenario = scenario_in(file);
        if (!scenario) return std::unexpected{scenario.error()};
        if (collection_ == character_collection)
            return fighter_from(arguments_, scenario->matchup->header(), "--fighter")
                .transform([&](std::size_t fighter) {
                    return alone(character_from(*scenario, fighter, &left_out));
                });

        Problems problems;
        const auto kinds = keys_of(scenario->game->schema.collections);
        if (!std::ranges::contains(kinds, collection_))
            return refuse({}, fmt::format("--kind: {} is not one of the game's; {}",
                                          in_quotes(collection_), suggestion(collection_, kinds)));
        if (!arguments_.has("--key")) return refuse({}, "--kind needs --key, to say which entry");
        const Value key =
            check(as_typed("--key", arguments_.text("--key")),
                  field::reference("", "entry", collection_), "", *scenario->content, problems);
        if (!problems.empty()) return std::unexpected{std::move(problems)};
        return alone(entry_from(*scenario, collection_, key.text()));
    }

    static Value change_report(const LibraryChange& made, const Warnings& warnings) {
        Value report = Value::Table{{"stored", Value::List{}}, {"removed", Value::List{}}};
        for (const auto& [before, after] : made) {
            if (after) report.slot("stored").as_list().push_back(item_report(*after));
            if (before) report.slot("removed").as_list().push_back(item_report(*before));
        }
        return std::move(report.set("warnings", report_of(Trust{warnings})["warnings"]));
    }

    Checked<void> change(LibraryChange steps, std::string_view verb,
                         const Warnings& warnings = {}) const {
        const IfTaken if_taken = arguments_.has("--replace") ? IfTaken::replace : IfTaken::refuse;
        return report(change_library(std::move(steps), if_taken), verb, warnings);
    }

    Checked<void> report(const Checked<LibraryChange>& made, std::string_view verb,
                         const Warnings& warnings = {}) const {
        return made.transform([&](const LibraryChange& steps) {
            if (arguments_.has("--json")) return print_json(change_report(steps, warnings));
            for (const auto& [before, after] : steps) {
                const LibraryItem& item = after ? *after : *before;
                const bool kept = before && !is_renaming({before, after});
                print(printable(fmt::format("{} {} ({}, {}){}", verb, item.name(), item.key,
                                            item.game->key,
                                            !kept   ? ""
                                            : after ? "; `characters restore` brings the last back"
                                                    : "; `characters restore` brings it back")) +
                      '\n');
            }
            print_warnings(warnings);
        });
    }

    const Arguments& arguments_;
    std::span<const std::string> words_;
    const Game* game_; // null for any
    std::string collection_;
};

struct CharactersAction {
    std::string_view name;
    std::string_view words;
    std::size_t least;
    std::size_t most;
    std::string_view options; // beside --json
    Checked<void> (CharactersRun::*run)() const;
};

constexpr std::size_t any_count = 10'000;
constexpr auto characters_actions = std::to_array<CharactersAction>(
    {{"list", "", 0, 0, "--game --kind --removed", &CharactersRun::list},
     {"show", "NAME", 1, 1, "--game --kind", &CharactersRun::show},
     {"add", "FILE", 1, 1, "--game --fighter --name --replace --kind --key --set",
      &CharactersRun::add},
     {"copy", "NAME NEW", 2, 2, "--game --kind --replace", &CharactersRun::copy},
     {"rename", "NAME NEW", 2, 2, "--game --kind", &CharactersRun::rename},
     {"remove", "NAME...", 1, any_count, "--game --kind", &CharactersRun::remove},
     {"restore", "[NAME]", 0, 1, "--game --kind", &CharactersRun::restore},
     {"owns", "NAME [PIECE...]", 1, any_count, "--game --clear", &CharactersRun::owns},
     {"export", "[FILE]", 0, 1, "", &CharactersRun::export_all},
     {"import", "FILE", 1, 1, "", &CharactersRun::import_all},
     {"purge", "", 0, 0, "", &CharactersRun::purge}});

Checked<Exit> run_characters(const Arguments& arguments) {
    const CharactersAction& action = *std::ranges::find(
        characters_actions, arguments.text("ACTION", "list"), &CharactersAction::name);
    if (const std::size_t given = arguments.all("WORD").size();
        given < action.least || given > action.most)
        return refuse(
            {}, fmt::format("expected `{}`; a name with spaces goes in quotes",
                            trimmed(fmt::format("characters {} {}", action.name, action.words))));
    for (const Option& option : characters_command().options)
        if (option.name.starts_with('-') && option.name != "--json" && arguments.has(option.name) &&
            !action.options.contains(option.name))
            return refuse({},
                          fmt::format("{} is not for `characters {}`", option.name, action.name));
    Checked<const Game*> game = nullptr;
    if (arguments.has("--game")) game = game_named(as_typed("--game", arguments.text("--game")));
    return game
        .and_then([&](const Game* one) { return (CharactersRun{arguments, one}.*action.run)(); })
        .transform([] { return Exit::done; });
}

} // namespace

Subcommand characters_command() {
    Option action{.name = "ACTION"};
    for (const CharactersAction& one : characters_actions) {
        action.choices.emplace_back(one.name);
        action.help += action.help.empty() ? "" : ", ";
        action.help += trimmed(fmt::format("{} {}", one.name, one.words));
    }
    const auto flag = [](const char* name, const char* help) {
        return Option{.name = name, .help = help, .takes = Takes::nothing};
    };
    return {.name = "characters",
            .summary =
                "Keep your own characters and content, which any scenario can use as my/NAME",
            .options = {action,
                        {.name = "WORD", .help = "What the action takes", .takes = Takes::many},
                        option::fighter(),
                        {.name = "--name", .help = "Add it under this name", .value_name = "NAME"},
                        flag("--replace", "Add it in place of one of the same name"),
                        {.name = "--game", .help = "Only this game's", .value_name = "GAME"},
                        {.name = "--kind",
                         .help = "An entry of this kind, such as spells, in place of a character",
                         .value_name = "KIND"},
                        {.name = "--key", .help = "The entry to add", .value_name = "KEY"},
                        flag("--removed", "List what restore can bring back"),
                        flag("--clear", "First forget what it owned"),
                        option::set(),
                        option::json()},
            .examples = {"characters list", "characters add sxs-duel --fighter 0 --name Aria"},
            .run = run_characters};
}

} // namespace rollscope::cli
