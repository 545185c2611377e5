#include "engine/base/text.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"
#include "engine/scenario/library/folder.hpp"
#include "engine/scenario/library/item_file.hpp"
#include "engine/scenario/library/references.hpp"
#include "engine/schema/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace rollscope {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t versions_kept = 10; // of each item, among the removed

// The name of a removed file begins with its number, which rises.
std::uint64_t removal_number(const fs::path& file) {
    return read_count(split(file.filename().string(), '-').front()).value_or(0);
}

bool is_in_use(const fs::path& file) {
    std::error_code missing;
    return fs::exists(fs::symlink_status(file, missing));
}

std::string label_of(const LibraryItem& item) {
    return in_quotes(item.name().empty() ? item.key : item.name());
}

// Works out the files of a change, and refuses it before any is touched.
class ChangePlanner {
public:
    ChangePlanner(fs::path home, IfTaken if_taken) : home_(std::move(home)), if_taken_(if_taken) {}

    Checked<void> plan(LibraryChange& steps) {
        for (LibraryStep& step : steps)
            if (auto taken = step.before ? take_out(*step.before) : Checked<void>{}; !taken)
                return taken;
        for (LibraryStep& step : steps)
            if (auto put = step.after ? put_in(step) : Checked<void>{}; !put) return put;
        Problems problems;
        for (const LibraryStep& step : steps) {
            if (!step.after) continue;
            for (const Problem& problem : check_item(*step.after, library_.items))
                problems.emplace_back(Origin{}, label_of(*step.after) + ": " + problem.what);
        }
        if (!problems.empty()) return std::unexpected{std::move(problems)};
        for (const LibraryStep& step : steps)
            if (auto spared = step.before ? check_unused(*step.before) : Checked<void>{}; !spared)
                return spared;
        return {};
    }

private:
    Checked<void> take_out(LibraryItem& before) {
        const LibraryItem* now = library_.find(*before.game, before.collection, before.key);
        if (!now || now->text != before.text)
            return refuse({}, fmt::format("{} has been {} since it was read, so nothing is changed",
                                          label_of(before), now ? "edited" : "removed or renamed"));
        before = *now;
        library_.items.erase(library_.items.begin() + (now - library_.items.data()));
        return {};
    }

    Checked<void> settle_key(LibraryStep& step) {
        LibraryItem& after = *step.after;
        if (const std::string name{trimmed(after.name())}; name != after.name())
            after.entry.set("name", name);
        if (after.is_character()) after.key = own_key(after.name());
        if (!is_own_key(after.key)) after.key = own_key(after.key);
        const LibraryItem* taken = library_.find(*after.game, after.collection, after.key);
        if (!taken) return {};
        if (if_taken_ == IfTaken::number && after.is_character()) {
            after.entry.set("name", library_.unused_name(*after.game, after.name()));
            after.key = own_key(after.name());
        } else if (if_taken_ == IfTaken::number) {
            after.key = library_.unused_key(*after.game, after.collection,
                                            after.key.substr(own_prefix.size()));
        } else if (std::ranges::contains(planned_, taken->file)) {
            return refuse({}, label_of(after) + " is given twice");
        } else if (if_taken_ == IfTaken::refuse || step.before) {
            return refuse({}, fmt::format("your library already has {}",
                                          after.is_character() ? label_of(after) : after.key));
        } else if (Problems problems = check_item(*taken, library_.items); !problems.empty()) {
            problems.emplace_back(Origin::named(taken->file.string()),
                                  "is damaged, and is left alone; mend it or delete it");
            return std::unexpected{std::move(problems)};
        } else {
            return take_out(step.before.emplace(*taken));
        }
        return {};
    }

    Checked<void> put_in(LibraryStep& step) {
        LibraryItem& after = *step.after;
        if (!after.game || !entry_field(*after.game, after.collection))
            return refuse({}, in_quotes(after.collection) + " is not a kind of the game's content");
        if (!is_utf8(after.name()) || !is_utf8(after.key) || trimmed(after.name()).empty())
            return refuse({}, "a name is text in UTF-8, and is not empty");
        if (auto settled = settle_key(step); !settled) return settled;
        if (step.before && after.text.empty()) after.text = step.before->text;
        if (step.before && step.before->has_key_of(after))
            after.file = step.before->file;
        else
            after.file = unused_file(after);
        std::string text = item_text(after);
        if (text.size() > limit::scenario_bytes)
            return refuse({}, label_of(after) + " is over the limit of 1 MiB for a file");
        auto stored = parse_item(std::move(text), after.file);
        if (!stored) return refuse({}, label_of(after) + ": " + stored.error().front().what);
        planned_.push_back(stored->file);
        library_.items.push_back(after = std::move(*stored));
        return {};
    }

    fs::path unused_file(const LibraryItem& item) const {
        const fs::path folder = home_ / (item.is_character() ? characters_folder : entries_folder);
        const auto named = [&](const std::string& stem) { return folder / (stem + ".toml"); };
        return named(first_free(
            file_stem_for(item.key.substr(own_prefix.size())), '-', [&](const std::string& stem) {
                return is_in_use(named(stem)) || std::ranges::contains(planned_, named(stem));
            }));
    }

    Checked<void> check_unused(const LibraryItem& gone) const {
        if (gone.is_character() || library_.find(*gone.game, gone.collection, gone.key)) return {};
        for (const LibraryItem& item : library_.items)
            if (item.game == gone.game && !items_used(item, {&gone, 1}).empty())
                return refuse({}, fmt::format("{} is used by {}; take it from there first",
                                              label_of(gone), label_of(item)));
        return {};
    }

    fs::path home_;
    IfTaken if_taken_;
    Library library_ = read_unchecked_library(); // as it will be
    std::vector<fs::path> planned_;
};

// Writes and removes files, and can put back all that it has done.
class FileJournal {
public:
    // With no text the file is removed.
    Checked<void> put(const fs::path& file, const std::string* text, const std::string* old) {
        auto done = apply(file, text);
        if (done) done_.emplace_back(file, old);
        return done;
    }

    void roll_back() {
        for (; !done_.empty(); done_.pop_back())
            // What was kept among the removed must stay if its item cannot be put back.
            if (!apply(done_.back().first, done_.back().second)) return;
    }

private:
    static Checked<void> apply(const fs::path& file, const std::string* text) {
        if (!text) return remove_file(file);
        return make_folder(file.parent_path()).and_then([&] { return write_file(file, *text); });
    }

    std::vector<std::pair<fs::path, const std::string*>> done_;
};

// In an order that loses nothing if it is cut short: what goes is first kept, and goes last.
Checked<void> write_steps(const LibraryChange& steps, const fs::path& home, FileJournal& journal) {
    std::uint64_t number = 0;
    for (const fs::path& file : files_in(home / removed_folder, ".toml"))
        number = std::max(number, removal_number(file));
    for (const LibraryStep& step : steps) {
        const auto& [before, after] = step;
        const bool same_file = before && after && before->file == after->file;
        if (same_file && before->text == after->text) continue;
        Checked<void> done;
        if (before && !is_renaming(step)) {
            // Written out, so that its name does not rest on its file's.
            const std::string text = item_text(*before);
            const std::string name = fmt::format(
                "{:06}-{}.toml", ++number, file_stem_for(before->key.substr(own_prefix.size())));
            done = journal.put(home / removed_folder / name, &text, nullptr);
        }
        if (done && after)
            done = journal.put(after->file, &after->text, same_file ? &before->text : nullptr);
        if (done && before && !same_file) done = journal.put(before->file, nullptr, &before->text);
        if (!done) return done;
    }
    return {};
}

// Drops what has come back, and the oldest versions.
void tidy_removed(const LibraryChange& steps) {
    std::map<std::tuple<const Game*, std::string, std::string>, std::size_t> versions;
    for (const LibraryItem& item : removed_items()) {
        const bool is_back = std::ranges::any_of(steps, [&](const LibraryStep& step) {
            return step.after && step.after->text == item.text;
        });
        if (is_back || ++versions[{item.game, item.collection, item.key}] > versions_kept)
            std::ignore = remove_file(item.file); // one that stays does no harm
    }
}

Checked<FolderLock> lock_library() {
    const auto home = library_dir();
    if (!home) return refuse({}, "there is no folder for the library; ROLLSCOPE_HOME can name one");
    return make_folder(*home).and_then([&] { return FolderLock::take(*home); });
}

} // namespace

Checked<LibraryChange> change_library(LibraryChange steps, IfTaken if_taken) {
    if (steps.empty()) return steps;
    const auto lock = lock_library();
    if (!lock) return std::unexpected{lock.error()};
    const fs::path home = *library_dir();
    FileJournal journal;
    const auto done = ChangePlanner{home, if_taken}.plan(steps).and_then(
        [&] { return write_steps(steps, home, journal); });
    if (!done) {
        journal.roll_back();
        return std::unexpected{done.error()};
    }
    tidy_removed(steps);
    return steps;
}

LibraryChange adding(std::vector<LibraryItem> items) {
    LibraryChange steps;
    for (LibraryItem& item : items) steps.emplace_back(std::nullopt, std::move(item));
    return steps;
}

LibraryChange replacing(LibraryItem before, LibraryItem after) {
    return {{std::move(before), std::move(after)}};
}

LibraryChange renaming(const LibraryItem& item, const std::string& name) {
    LibraryItem renamed = item;
    renamed.entry.set("name", name);
    return replacing(item, std::move(renamed));
}

bool is_renaming(const LibraryStep& step) {
    return step.before && step.after && step.before->content == step.after->content &&
           Value{step.before->entry}.set("name", step.after->name()) == step.after->entry;
}

LibraryChange removing(LibraryItem item) { return {{std::move(item), std::nullopt}}; }

LibraryChange undoing(LibraryChange made) {
    for (LibraryStep& step : made) std::swap(step.before, step.after);
    std::ranges::reverse(made);
    return made;
}

std::vector<LibraryItem> removed_items() {
    const auto home = library_dir();
    if (!home) return {};
    fetch_kept_files();
    auto files = files_in(*home / removed_folder, ".toml");
    std::ranges::stable_sort(files, std::greater{}, removal_number);
    std::vector<LibraryItem> items;
    for (const fs::path& file : files)
        if (auto item = read_item(file)) items.push_back(std::move(*item));
    return items;
}

Checked<void> forget_removed_items() {
    const auto lock = lock_library();
    if (!lock) return std::unexpected{lock.error()};
    for (const LibraryItem& item : removed_items())
        if (auto removed = remove_file(item.file); !removed) return removed;
    return {};
}

} // namespace rollscope
