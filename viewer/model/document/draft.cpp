#include "viewer/model/document/draft.hpp"

#include "engine/formats/toml.hpp"
#include "engine/platform/files.hpp"
#include "engine/play/play.hpp"
#include "engine/play/share.hpp"
#include "engine/scenario/saving.hpp"
#include "engine/timeline/unstated.hpp"
#include "viewer/model/document/sharing.hpp"

namespace rollscope::viewer {
namespace {

constexpr int draft_version = 1;

std::unexpected<Problems> damaged_draft() { return refuse({}, "the draft is damaged"); }

// Saving finds a table's comments by where the table stood in its list, so those places are kept.
void for_each_listed_table(Value& value, const std::function<void(Value&)>& visit) {
    if (value.is_table())
        for (Member& member : value.as_table()) for_each_listed_table(member.value, visit);
    if (!value.is_list()) return;
    for (Value& item : value.as_list()) {
        if (item.is_table()) visit(item);
        for_each_listed_table(item, visit);
    }
}

// The scenarios of a draft, each once. Others name them by position.
class DraftScenarios {
public:
    // One that can be edited and saved. These come first, so that fights find them.
    Value open(const std::optional<Scenario>& scenario) {
        if (!scenario) return {};
        return position_of(*scenario, [&](Value& entry) {
            Value::List places;
            for_each_listed_table(
                entry.slot("written") = scenario->written, [&](const Value& table) {
                    const Origin& origin = table.origin();
                    const bool in_text = origin.source == scenario->written.origin().source;
                    places.emplace_back(in_text ? Value::List{origin.line, origin.column}
                                                : Value{});
                });
            entry.set("places", std::move(places));
            if (scenario->text) entry.set("text", *scenario->text);
        });
    }

    // One that only plays a fight, such as a replay's or a visitor's.
    Value played(const Scenario& scenario) {
        return position_of(scenario,
                           [&](Value& entry) { entry.set("resolved", scenario.resolved); });
    }

    Value finish() && { return std::move(entries_); }

private:
    Value position_of(const Scenario& scenario, const auto& fill) {
        const auto position = std::ranges::find(known_, scenario.matchup) - known_.begin();
        if (position == std::ssize(known_)) {
            known_.push_back(scenario.matchup);
            fill(entries_.emplace_back(report_of(Trust{scenario.warnings})));
        }
        return position;
    }

    std::vector<std::shared_ptr<const Matchup>> known_;
    Value::List entries_;
};

Checked<Scenario> scenario_in_draft(const Value& entry, const Origin& file) {
    Value written = entry["written"];
    written.all_from(file);
    std::span<const Value> places = entry["places"].items();
    for_each_listed_table(written, [&](Value& table) {
        if (places.empty()) return;
        if (const auto place = std::exchange(places, places.subspan(1)).front().items();
            place.size() == 2)
            table.from({file.source, static_cast<std::uint32_t>(place[0].integer()),
                        static_cast<std::uint32_t>(place[1].integer())});
    });
    auto scenario = written.is_null() ? resolve(entry["resolved"], Shipped::unused)
                                      : resolve(std::move(written));
    if (!scenario) return scenario;
    scenario->warnings = trust_from(entry).warnings;
    if (const Value& text = entry["text"]; text.is_text()) {
        // Saving takes it for granted that the text reads.
        if (!parse_toml(text.text(), "")) return damaged_draft();
        scenario->text = std::make_shared<const std::string>(text.text());
    }
    return scenario;
}

template <class Item>
const Item* item_at(const std::vector<Item>& items, const Value& position) {
    return position.is_whole() && position.integer() >= 0 && position.integer() < std::ssize(items)
               ? &items[static_cast<std::size_t>(position.integer())]
               : nullptr;
}

Value fight_entry(const Branches& branches, const Branch& fight, DraftScenarios& scenarios) {
    const Header& header = fight.recording->timeline.header();
    Value entry = value_of({.seed = seed_of(header).value_or(0),
                            .forces = header.forces,
                            .branch = header.branch,
                            .notes = fight.notes});
    entry.set("saved", value_of({.notes = fight.saved_notes}));
    entry.set("name", fight.name).set("fork", fight.fork).set("fit", fight.fit);
    if (const auto parent = branches.position_of(fight.parent)) entry.set("parent", *parent);
    if (const auto& scenario = fight.recording->scenario)
        entry.set("played_by", scenarios.played(*scenario));
    // One that is too long to pack comes back from its file, if that is still there.
    if (const auto& log = fight.recording->log; log && !log->text.empty()) {
        if (!log->packed) log->packed = pack_log(log->text);
        if (*log->packed) entry.set("log", **log->packed);
    }
    return entry;
}

Checked<Branch> fight_in_draft(const Value& entry, std::shared_ptr<const Recording> recording,
                               const std::vector<std::optional<Branch>>& earlier) {
    auto noted = shared_fight_from(entry);
    auto saved = shared_fight_from(entry["saved"]);
    if (!noted || !saved) return damaged_draft();
    const std::size_t events = recording->timeline.size();
    gather_stray_notes(noted->notes, events);
    gather_stray_notes(saved->notes, events);
    const auto* parent = item_at(earlier, entry["parent"]);
    Branch fight{.name = entry["name"].text(),
                 .recording = std::move(recording),
                 .fit = entry["fit"].choice<BranchFit>(),
                 .notes = std::move(noted->notes),
                 .saved_notes = std::move(saved->notes)};
    if (parent && *parent) {
        fight.parent = (*parent)->recording;
        const auto both =
            static_cast<std::int64_t>(std::min(events, fight.parent->timeline.size()));
        fight.fork =
            static_cast<EventIndex>(std::clamp<std::int64_t>(entry["fork"].integer(), 0, both - 1));
    }
    return fight;
}

// Null for a fight that only a file held, and that is no longer to be had.
Checked<std::shared_ptr<const Recording>> recording_in_draft(const Value& entry,
                                                             const std::vector<Scenario>& scenarios,
                                                             const std::string& file) {
    if (const Scenario* scenario = item_at(scenarios, entry["played_by"])) {
        auto fight = shared_fight_from(entry);
        if (!fight) return damaged_draft();
        fight->notes.clear();
        return std::make_shared<const Recording>(play_shared(*scenario, *fight), *scenario);
    }
    const bool in_file = entry["in_file"].flag();
    if (entry["log"].is_text())
        return unpack_log(entry["log"].text(), {})
            .and_then([&](ReplayText&& read) {
                return open_replay_text({.file = in_file ? file : ""}, std::move(read));
            })
            .transform([](const Opened& opened) { return opened.recording; });
    if (!in_file) return nullptr;
    const auto opened = open_file({file});
    return opened && opened->is_replay ? opened->recording : nullptr;
}

// Those that could not be brought back are empty.
Checked<std::vector<std::optional<Branch>>>
fights_in_draft(const Value& draft, const std::vector<Scenario>& scenarios) {
    std::vector<std::optional<Branch>> fights;
    for (const Value& entry : draft["fights"].items()) {
        auto recording = recording_in_draft(entry, scenarios, draft["file"].text());
        if (!recording) return std::unexpected{std::move(recording.error())};
        if (!*recording) {
            fights.emplace_back();
            continue;
        }
        auto fight = fight_in_draft(entry, std::move(*recording), fights);
        if (!fight) return std::unexpected{std::move(fight.error())};
        fights.emplace_back(std::move(*fight));
    }
    return fights;
}

Checked<std::vector<Scenario>> scenarios_in_draft(const Value& draft) {
    const Origin file =
        Origin::named(draft["file"].text().empty() ? "the draft" : draft["file"].text());
    // Another version may be the one to bring it back, so a code's digest is tried again.
    const auto code = parse_code(draft["code"].text(), {});
    const Warning* changed = code ? changed_fight_in(code->scenario.warnings) : nullptr;
    std::vector<Scenario> scenarios;
    for (const Value& entry : draft["scenarios"].items()) {
        auto scenario = scenario_in_draft(entry, file);
        if (!scenario) return std::unexpected{std::move(scenario.error())};
        if (changed && !changed_fight_in(scenario->warnings) &&
            same_fight(*scenario, code->scenario))
            scenario->warnings.push_back(*changed);
        // Whether two are of one version of the file goes by the identity of their texts.
        for (const Scenario& earlier : scenarios)
            if (earlier.text && scenario->text && *earlier.text == *scenario->text)
                scenario->text = earlier.text;
        scenarios.push_back(std::move(*scenario));
    }
    return scenarios;
}

Value file_stamp(std::filesystem::file_time_type time) {
    return std::chrono::duration<double>{time.time_since_epoch()}.count();
}

// With the least time, a file that is there counts as changed on disk, and is reloaded.
std::filesystem::file_time_type time_if_unchanged(const Value& draft, const Scenario* saved) {
    const std::filesystem::path file = draft["file"].text();
    const auto now = written_at(file);
    const bool same = file_stamp(now) == draft["saved_at"] ||
                      (saved && saved->text && std::filesystem::file_time_type::min() != now &&
                       read_file(file, limit::scenario_bytes, "") == *saved->text);
    return same ? now : std::filesystem::file_time_type::min();
}

std::optional<Scenario> copy_of(const Scenario* scenario) {
    return scenario ? std::optional{*scenario} : std::nullopt;
}

} // namespace

Value draft_of(const Session& session) {
    const WrittenGoal goal = session.written_goal();
    const Opened& opened = session.opened_;
    DraftScenarios scenarios;
    Value draft = Value::Table{{"version", draft_version},
                               {"name", opened.request.name},
                               {"file", opened.file.string()},
                               {"code", opened.code},
                               {"is_replay", opened.is_replay},
                               {"is_log", opened.is_log},
                               {"settings", Value::list_of(opened.request.settings)},
                               {"saved_at", file_stamp(session.saved_at_)},
                               {"saved", scenarios.open(session.saved_)},
                               {"open", scenarios.open(opened.scenario)},
                               {"replaced", scenarios.open(session.replaced_edits_)},
                               {"goal", goal.condition},
                               {"measure", goal.measure},
                               {"lowest", goal.better == Better::lower},
                               {"chosen", session.branches().chosen()},
                               {"playing", session.playback().playing()},
                               {"place", value_of({.playhead = place_of(session.playback())})}};
    Value::List fights;
    for (const Branch& fight : session.branches().all()) {
        fights.push_back(fight_entry(session.branches(), fight, scenarios));
        if (fight.recording == session.replay_fight_.lock()) fights.back().set("in_file", true);
    }
    if (const auto* visitor = session.visitor()) draft.set("visitor", visitor->name);
    draft.set("fights", std::move(fights)).set("scenarios", std::move(scenarios).finish());
    return draft;
}

Checked<Session> restore_draft(const Value& draft) {
    if (draft["version"] != Value{draft_version})
        return refuse({}, "the draft is of another version of Rollscope");
    const auto scenarios = scenarios_in_draft(draft);
    if (!scenarios) return std::unexpected{scenarios.error()};
    const auto fights = fights_in_draft(draft, *scenarios);
    if (!fights) return std::unexpected{fights.error()};
    const Scenario* saved = item_at(*scenarios, draft["saved"]);
    const Scenario* open = item_at(*scenarios, draft["open"]);
    const auto* chosen = item_at(*fights, draft["chosen"]);
    const auto place = shared_fight_from(draft["place"]);
    if (!chosen || !place || !saved != !open) return damaged_draft();

    // Without the fight that was on show, what else was unsaved is still worth having.
    std::vector<Branch> listed;
    for (const auto& fight : *fights)
        if (fight) listed.push_back(*fight);
    const Problem gone{.what =
                           "today's rules cannot play the replay, so its file is needed: open " +
                           draft["name"].text() + " again"};
    if (listed.empty() && (!open || open == saved)) return std::unexpected{Problems{gone}};
    if (listed.empty())
        listed.emplace_back("Seed 1", std::make_shared<const Recording>(play(*open, 1), *open));
    const auto shown = (*chosen ? **chosen : listed.front()).recording;

    OpenRequest request{.name = draft["name"].text()};
    for (const Value& setting : draft["settings"].items())
        request.settings.push_back(setting.text());
    Session session{{.request = std::move(request),
                     .file = draft["file"].text(),
                     .written_at = time_if_unchanged(draft, saved),
                     .is_replay = draft["is_replay"].flag(),
                     .scenario = copy_of(open),
                     .recording = shown,
                     .code = draft["code"].text(),
                     .is_log = draft["is_log"].flag()}};
    session.saved_ = session.baseline_ = copy_of(saved);
    const WrittenGoal goal{draft["goal"].text(), draft["measure"].text(),
                           draft["lowest"].flag() ? Better::lower : Better::higher};
    if (open != saved) session.history_.record({*saved, goal});
    if (open) session.replaced_edits_ = copy_of(item_at(*scenarios, draft["replaced"]));
    session.replay_fight_.reset();
    for (std::size_t i = 0; i < fights->size(); ++i)
        if ((*fights)[i] && draft["fights"].items()[i]["in_file"].flag())
            session.replay_fight_ = (*fights)[i]->recording;
    if (draft["visitor"].is_text() && *chosen && shown->scenario)
        session.visitor_ = {*shown->scenario, draft["visitor"].text()};
    session.branches_ = Branches{std::move(listed), shown};
    session.load_chosen();

    session.playback_.pause();
    if (place->playhead && *chosen) go_to(session.playback_, *place->playhead);
    if (draft["playing"].flag()) session.playback_.play();
    if (auto dropped = session.keep_what_fits(goal)) session.tell(std::move(*dropped));
    if (std::ranges::any_of(*fights, std::logical_not{}))
        session.complain("A fight could not be brought back", {gone});
    return session;
}

} // namespace rollscope::viewer
