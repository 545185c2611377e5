#include "engine/cli/check_replays.hpp"

#include "engine/analysis/audit/contradictions.hpp"
#include "engine/base/figures.hpp"
#include "engine/base/log.hpp"
#include "engine/base/text.hpp"
#include "engine/cli/output.hpp"
#include "engine/replay/log_warnings.hpp"
#include "engine/replay/replay.hpp"
#include "engine/report/results/audit_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <set>

namespace rollscope::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_printed_of_a_file = 50;
constexpr std::size_t most_log_warnings = 20;
constexpr std::size_t most_problems_in_json = 100'000;

bool has_log_ending(const fs::path& path) {
    return std::ranges::contains(names(".replay", ".jsonl", ".ndjson"), path.extension().string());
}

// One file is in memory at a time. In text its problems are printed as it is read.
class ReplayCheck {
public:
    explicit ReplayCheck(bool as_json) : as_json_(as_json) {}

    void add_folder(const fs::path& folder) {
        std::set<fs::path> logs;
        std::error_code unreadable;
        for (const auto& entry : fs::directory_iterator{folder, unreadable})
            if (entry.is_regular_file(unreadable) &&
                (has_log_ending(entry.path()) || kind_by_content(entry.path()) == FileKind::replay))
                logs.insert(entry.path());
        if (logs.empty())
            add_unread(
                {{Origin::named(folder.string()), "is a folder with no replay or log in it"}});
        for (const fs::path& path : logs) add_file(path);
    }

    void add_file(const fs::path& path) {
        std::error_code missing;
        if (const auto real = fs::canonical(path, missing);
            !missing && !paths_.insert(real.string()).second)
            return;
        if (path.extension() == ".toml")
            return add_unread({{Origin::named(path.string()),
                                "is a scenario, not a replay; check it by itself"}});
        const auto replay = load_replay(path);
        if (!replay) return add_unread(replay.error());
        if (replay->integrity == Integrity::broken)
            add_unread({replay->flaw});
        else
            ++files_;
        if (replay->integrity == Integrity::altered) {
            ++altered_;
            tell(replay->flaw, "altered");
        }
        events_ += std::ssize(replay->timeline);
        add_contradictions(*replay);
        dice_.add(replay->timeline);
        // One script wrote all the files, so a warning is given once.
        for (const Problem& warning : warnings_about(*replay))
            if (warned_.size() < most_log_warnings && warned_.insert(warning.what).second)
                warnings_.push_back(Warning::at(warning.where, "log", warning.what));
    }

    Exit finish() && {
        const std::vector<RuleVerdict> rules = dice_.verdicts();
        const auto suspects = std::ranges::count(rules, true, &RuleVerdict::suspect);
        const Exit exit = unread_ > 0                                 ? Exit::bad_input
                          : contradictions_ + altered_ + suspects > 0 ? Exit::negative
                                                                      : Exit::done;
        if (as_json_) {
            print_json(
                Value::Table{{"valid", exit == Exit::done},
                             {"files", files_ + unread_},
                             {"events", events_},
                             {"contradictions", contradictions_},
                             {"problems", std::move(problems_)},
                             {"rules", dice_report(rules)},
                             {"repeated_rolls", dice_.repeats()},
                             {"warnings", report_of(Trust{.warnings = warnings()})["warnings"]}});
        } else if (events_ > 0) {
            print((contradictions_ + altered_ > 0 ? "\n" : "") + dice_text(rules));
            print_remark(totals(suspects));
            print_warnings(warnings());
        }
        return exit;
    }

private:
    void list(const Problem& problem, std::string_view kind, Value event = {}) {
        if (problems_.size() == most_problems_in_json) return;
        problems_.emplace_back(
            Value::Table{{"file", problem.where.source ? *problem.where.source : ""},
                         {"line", problem.where.line},
                         {"event", std::move(event)},
                         {"kind", kind},
                         {"text", problem.what}});
    }

    void tell(const Problem& problem, std::string_view kind, Value event = {}) {
        if (as_json_) return list(problem, kind, std::move(event));
        print(printable(problem.text()) + '\n');
    }

    void add_unread(const Problems& problems) {
        ++unread_;
        for (const Problem& problem : problems) {
            if (as_json_) list(problem, "unreadable");
            std::fflush(stdout); // on a terminal the files then stay in order
            log::error(problem.text());
        }
    }

    void add_contradictions(const Replay& replay) {
        const auto found = contradictions_in(replay.timeline);
        const auto& file = replay.flaw.where.source;
        contradictions_ += std::ssize(found);
        const std::size_t told =
            as_json_ ? found.size() : std::min(found.size(), most_printed_of_a_file);
        for (const auto& [event, kind, text] : std::span{found}.first(told))
            tell({{file, replay.lines[event]}, text}, name_of(kind), event);
        if (told < found.size())
            tell({{file},
                  fmt::format("and {} more, which --json lists",
                              grouped(static_cast<std::int64_t>(found.size() - told)))},
                 "");
    }

    Warnings warnings() const {
        Warnings all = warnings_;
        if (dice_.repeats() == 0) return all;
        all.push_back(
            {"repeated_rolls",
             fmt::format("the dice test left out {} as repeats of others, as from a copy of a "
                         "file, a seed that was played twice or a draw that was used again",
                         counted(dice_.repeats(), "roll"))});
        return all;
    }

    std::string totals(std::int64_t suspects) const {
        const auto some = [](std::int64_t count, std::string_view noun) {
            return count == 0 ? fmt::format("no {}", noun) : counted(count, noun);
        };
        return fmt::format("{}, {}: {}, {}{}{}.", counted(files_ + unread_, "file"),
                           counted(events_, "event"), some(contradictions_, "contradiction"),
                           some(suspects, "suspect rule"),
                           altered_ > 0 ? ", " + counted(altered_, "altered file") : "",
                           unread_ > 0 ? ", " + counted(unread_, "unreadable file") : "");
    }

    bool as_json_;
    DiceAudit dice_;
    std::set<std::string> paths_;
    std::set<std::string> warned_;
    Warnings warnings_;
    Value::List problems_;
    std::int64_t files_ = 0; // that read to their end
    std::int64_t unread_ = 0;
    std::int64_t altered_ = 0;
    std::int64_t events_ = 0;
    std::int64_t contradictions_ = 0;
};

} // namespace

Exit check_replays(std::span<const std::string> names, bool as_json) {
    ReplayCheck check{as_json};
    for (const std::string& name : names) {
        std::error_code missing;
        fs::is_directory(name, missing) ? check.add_folder(name) : check.add_file(name);
    }
    return std::move(check).finish();
}

} // namespace rollscope::cli
