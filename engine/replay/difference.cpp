#include "engine/replay/difference.hpp"

#include "engine/base/stopping.hpp"
#include "engine/formats/json.hpp"
#include "engine/replay/codec.hpp"
#include "engine/replay/log_reader/fields.hpp"
#include "engine/replay/log_reader/records.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope {
namespace {

// These say in other words, or by a position, what other keys say.
constexpr auto wording = names("label", "reason", "text", "summary", "about", "choice", "remark",
                               "detail", "origin", "role", "look", "stat");
// Every replay leaves these out when they are zero or false. Any other key that a saved replay
// lacks may be one that a later version added.
constexpr auto zero_if_absent =
    names("absorbed", "critical", "blocked", "evaded", "turns", "shield", "forced", "map");
// These tell a reader least, so they are named only when nothing else differs.
constexpr auto named_last = names("draw", "time", "cause");
// Two runs of one fight in another engine may log a clock's times, and addresses for instances.
constexpr auto of_the_run = names("time", "duration", "instance");
// The reader infers these from other lines of a log, so they count only where both logs state them.
// Any other key has a fixed default, and to leave it out is to say that.
constexpr auto inferred =
    names("cause", "id", "actor", "source", "target", "key", "element", "number", "of", "amount",
          "max", "draw", "steps", "low_steps", "high_steps");
// It gathers these for a fighter from all the events, later ones included.
constexpr auto gathered = names("skills", "passives", "cooldowns", "resources");

// With each fighter's stats under their keys, since a later version may have more of them.
Value with_named_stats(Value fighter, const Header& header) {
    Value named = Value::Table{};
    for (std::size_t i = 0; i < header.stats.size(); ++i)
        named.set(header.stats[i].key, fighter["stats"].items()[i]);
    return std::move(fighter.set("stats", std::move(named)));
}

Value facts_of(const Timeline& timeline, EventIndex at, Draws draws) {
    Value facts = encode(timeline[at], at);
    if (timeline[at].is<event::Arrival>())
        facts.set("fighter", with_named_stats(facts["fighter"], timeline.header()));
    if (draws == Draws::ignored) facts.erase("draw");
    return facts;
}

// Cards and rules are wording, and a branch's name and the notes are the user's.
Value facts_of(const Header& header) {
    Value facts = encode(header);
    for (const char* key : {"cards", "rules", "branch", "notes", "scenario", "stats"})
        facts.erase(key);
    for (Value& fighter : facts.slot("fighters").as_list())
        fighter = with_named_stats(fighter, header);
    for (const StatEntry& stat : header.stats)
        facts.slot("stats").slot(stat.key).set("unit", stat.unit);
    return facts;
}

std::vector<std::string_view> keys_to_compare(const Value& older) {
    std::vector<std::string_view> keys;
    if (!older["type"].is_null()) keys.emplace_back("type");
    for (const Member& member : older.members())
        if (!std::ranges::contains(wording, member.key)) keys.emplace_back(member.key);
    keys.insert(keys.end(), zero_if_absent.begin(), zero_if_absent.end());
    std::ranges::stable_partition(
        keys, [](std::string_view key) { return !std::ranges::contains(named_last, key); });
    return keys;
}

// The first key of the older value that the newer one contradicts.
std::optional<FieldDifference> contradiction(const Value& older, const Value& newer,
                                             const std::string& path = "") {
    const auto inner = [&](std::string_view key) {
        return path.empty() ? std::string{key} : fmt::format("{}.{}", path, key);
    };
    if (older.is_table() && newer.is_table()) {
        for (const std::string_view key : keys_to_compare(older))
            if (auto found = contradiction(older[key], newer[key], inner(key))) return found;
        return std::nullopt;
    }
    for (std::size_t i = 0; i < std::min(older.items().size(), newer.items().size()); ++i)
        if (auto found =
                contradiction(older.items()[i], newer.items()[i], inner(std::to_string(i))))
            return found;
    if (older.is_list() && newer.is_list() ? older.items().size() == newer.items().size()
                                           : older == newer)
        return std::nullopt;
    return FieldDifference{path, older, newer};
}

std::optional<FieldDifference> field_difference(const Value& first, const Value& second,
                                                Older which) {
    auto found = contradiction(first, second);
    if (found && which == Older::either && !contradiction(second, first)) return std::nullopt;
    return found;
}

// So may its maximum HP be, which counts only if `max_is_stated` by both fights.
Value without_gathered(Value fighter, bool max_is_stated) {
    for (const std::string_view key : gathered) fighter.erase(key);
    if (!max_is_stated) fighter.erase("max_hp");
    return fighter;
}

// Which keys a fight states, for one event after another.
class StatedKeys {
public:
    explicit StatedKeys(LogLines log) : log_(log), records_(log.text), record_(records_.next()) {}

    bool is_log() const { return !log_.text.empty(); }

    bool has(EventIndex event, std::string_view key) {
        return !is_log() || !log_reader::member_of(line_of(event), key).is_null();
    }

    bool arrival_has_max_hp(EventIndex event) {
        return !is_log() || has_max_hp(log_reader::member_of(line_of(event), "fighter"));
    }

    // Before any event is asked for.
    bool lineup_has_max_hp(std::size_t id) const {
        if (!is_log()) return true;
        const Value header = line();
        const auto& fighters = log_reader::member_of(header, "fighters").items();
        return id < fighters.size() && has_max_hp(fighters[id]);
    }

private:
    static bool has_max_hp(const Value& fighter) {
        return !log_reader::member_of(fighter, "max_hp").is_null();
    }

    Value line() const { return record_ ? parse_json(record_->text).value_or(Value{}) : Value{}; }

    Value line_of(EventIndex event) {
        for (; passed_ <= event; ++passed_) {
            do record_ = records_.next();
            while (record_ && record_->line < log_.of_events[passed_]);
        }
        return line();
    }

    LogLines log_;
    log_reader::Records records_;
    std::optional<log_reader::Record> record_; // the header, and then the last event passed
    EventIndex passed_ = 0;
};

std::optional<FieldDifference> said_difference(const Value& one, const Value& other, EventIndex at,
                                               std::array<StatedKeys, 2>& stated) {
    // Between two logs, the words of a note or a reason are part of what happened.
    const bool two_logs = stated[0].is_log() && stated[1].is_log();
    std::vector<std::string_view> keys{"type"};
    for (const Value* facts : {&one, &other})
        for (const Member& member : facts->members()) keys.emplace_back(member.key);
    std::ranges::stable_partition(
        keys, [](std::string_view key) { return !std::ranges::contains(named_last, key); });

    for (const std::string_view key : keys) {
        if (one[key] == other[key] || std::ranges::contains(of_the_run, key) ||
            (!two_logs && std::ranges::contains(wording, key)))
            continue;
        const bool in_one = stated[0].has(at, key);
        const bool in_other = stated[1].has(at, key);
        // HP that were left out follow from an amount that was not.
        const bool both_say = key == "hp" ? in_one || in_other : in_one && in_other;
        const bool one_is_enough = two_logs && !std::ranges::contains(inferred, key);
        const bool is_said = both_say || (one_is_enough && (in_one || in_other));
        if (!is_said) continue;
        if (!two_logs && (one[key].is_null() || other[key].is_null()) &&
            !std::ranges::contains(zero_if_absent, key))
            continue;
        const auto told = [&](const Value& facts) {
            return key == "fighter"
                       ? without_gathered(facts[key], stated[0].arrival_has_max_hp(at) &&
                                                          stated[1].arrival_has_max_hp(at))
                       : facts[key];
        };
        const std::string path{key};
        if (auto found = contradiction(told(one), told(other), path);
            found && contradiction(told(other), told(one), path))
            return found;
    }
    return std::nullopt;
}

} // namespace

std::optional<EventDifference> first_difference(const Timeline& one, const Timeline& other,
                                                Older older, Draws draws,
                                                const BothLogLines& logs) {
    std::array stated{StatedKeys{logs[0]}, StatedKeys{logs[1]}};
    const bool of_log = stated[0].is_log() || stated[1].is_log();
    const EventIndex shared = std::min(one.size(), other.size());
    // A log's count of hits may have been made afterwards, so the hit that is extra says more.
    std::optional<EventDifference> in_count;
    for (EventIndex i = 0; i < shared; ++i) {
        if (stop_point(); one[i] == other[i]) continue;
        Value first = facts_of(one, i, draws);
        Value second = facts_of(other, i, draws);
        auto field = of_log ? said_difference(first, second, i, stated)
                            : field_difference(first, second, older);
        if (of_log && field && field->field == "of") {
            if (!in_count) in_count = EventDifference{i, std::move(field)};
            first.erase("of");
            second.erase("of");
            field = said_difference(first, second, i, stated);
        }
        if (field) return EventDifference{i, std::move(field)};
    }
    if (one.size() != other.size()) return EventDifference{shared};
    return in_count;
}

std::optional<FieldDifference> header_difference(const Header& older, const Header& newer) {
    return contradiction(facts_of(older), facts_of(newer));
}

std::optional<FieldDifference> lineup_difference(const Header& one, const Header& other,
                                                 const BothLogLines& logs) {
    const std::array stated{StatedKeys{logs[0]}, StatedKeys{logs[1]}};
    const bool of_log = one.is_from_another_engine() || other.is_from_another_engine();
    const auto lineup_of = [&](const Header& header) -> Value {
        Value facts = facts_of(header);
        if (of_log) {
            facts.erase("map"); // the reader lays a floor under all the cells that a log names
            Value::List& fighters = facts.slot("fighters").as_list();
            for (std::size_t id = 0; id < fighters.size(); ++id)
                fighters[id] =
                    without_gathered(std::move(fighters[id]), stated[0].lineup_has_max_hp(id) &&
                                                                  stated[1].lineup_has_max_hp(id));
        }
        return Value::Table{
            {"game", facts["game"]}, {"fighters", facts["fighters"]}, {"map", facts["map"]}};
    };
    return field_difference(lineup_of(one), lineup_of(other), Older::either);
}

std::string briefly(const Value& value) {
    if (value.is_null()) return "absent";
    return value.is_list() ? "a list of " + std::to_string(value.items().size()) : to_json(value);
}

} // namespace rollscope
