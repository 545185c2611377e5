#include "tests/engine/games/sword_x_staff/duel.hpp"

#include "engine/formats/toml.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

std::string joined(std::string_view first, std::string_view second) {
    return fmt::format("{}{}{}", first, second.empty() ? "" : ", ", second);
}

char letter_of(FighterId id) { return id == left ? 'L' : 'R'; }

} // namespace

Duel::Duel(Shipped shipped) : shipped_(shipped) {
    written_ = table("format = 2, game = 'sword-x-staff', fighters = []");
    rules("field = 'none', at_cap = 'draw', stage = false, governor = false");
    define("classes", "plain", "tier = 1, look = 'duelist'");
    define("ranks", "plain", R"(mastery = 1000, affinity = 1000, rating = 1000, effect = 1000,
                                first_pvp = 1, second_pvp = 1)");
    fighter(add(Side::left), "name = 'Left'");
    fighter(add(Side::right), "name = 'Right'");
}

FighterId Duel::enter(Value written) {
    Value::List& fighters = written_.slot("fighters").as_list();
    const std::size_t id = fighters.size();
    written.overlay(table(fmt::format("name = 'Fighter {}', stats.spd = {}", id, 10'000 - id)));
    fighters.push_back(std::move(written));
    return static_cast<FighterId>(id);
}

FighterId Duel::add(Side side) {
    Value written = table(R"(class = 'plain', rank = 'plain', skill_level = 127,
        stats = { hp = 100000, atk = 1000, def = 0, crit_dmg = 0, block_efficiency = 0 })");
    written.set("side", name_of(side));
    return enter(std::move(written));
}

FighterId Duel::add_like(FighterId like, std::string_view fields) {
    const FighterId added = enter(written_fighter(like));
    fighter(added, fields);
    return added;
}

Value& Duel::written_fighter(FighterId who) {
    return written_.slot("fighters").as_list()[index(who)];
}

Duel& Duel::rules(std::string_view fields) {
    written_.slot("rules").overlay(table(fields));
    return *this;
}

Duel& Duel::fighter(FighterId who, std::string_view fields) {
    written_fighter(who).overlay(table(fields));
    return *this;
}

Duel& Duel::preset(FighterId who, std::string_view key) {
    for (const char* own : {"class", "rank", "skill_level", "stats"})
        written_fighter(who).erase(own);
    written_fighter(who).set("preset", key);
    return fighter(who, "skill_rank = 22, techniques = [], charms = []");
}

Duel& Duel::without(FighterId who, std::string_view key) {
    written_fighter(who).erase(key);
    return *this;
}

Duel& Duel::stats(FighterId who, std::string_view fields) {
    written_fighter(who).slot("stats").overlay(table(fields));
    return *this;
}

Duel& Duel::define(std::string_view collection, std::string_view key, std::string_view fields) {
    written_.slot("content").slot(collection).slot(key).set("name", key).overlay(table(fields));
    return *this;
}

Duel& Duel::status(std::string_view key, std::string_view fields) {
    return define("statuses", key, "kind = 'buff'").define("statuses", key, fields);
}

Duel& Duel::technique(FighterId who, std::string_view key, std::string_view fields) {
    written_fighter(who).slot("techniques").as_list().emplace_back(key);
    return define("techniques", key, fields);
}

Duel& Duel::charm(FighterId who, std::string_view key, std::string_view fields) {
    written_fighter(who).slot("charms").as_list().emplace_back(key);
    return define("charms", key, fields);
}

Duel& Duel::attack(FighterId who, std::string_view key, std::string_view fields,
                   std::string_view effects) {
    const auto hits =
        fmt::format("hits = [{{ at = [0.5], coefficient = 1, effects = [{}] }}]", effects);
    return technique(who, key, joined(hits, fields));
}

Duel& Duel::support(FighterId who, std::string_view key, std::string_view fields,
                    std::string_view effects) {
    const auto hits = fmt::format("hits = [{{ at = [0.5], effects = [{}] }}]", effects);
    return technique(who, key, joined(hits, fields));
}

Duel& Duel::when(FighterId who, std::string_view key, std::string_view trigger,
                 std::string_view effects) {
    return charm(who, key, fmt::format("triggers = [{{ {}, effects = [{}] }}]", trigger, effects));
}

Duel& Duel::holds(FighterId who, std::string_view key, std::string_view fields, int turns) {
    return status(key, fields)
        .when(
            who, fmt::format("gives-{}", key), "on = 'battle-start'",
            fmt::format("{{ do = 'apply', on = 'self', status = '{}', turns = {} }}", key, turns));
}

Timeline Duel::play(int rounds, Script script) {
    written_.slot("rules").set("round_cap", rounds);
    return scripted(scenario(), std::move(script));
}

Amounts damage_from(const Timeline& timeline, std::string_view key) {
    Amounts found;
    for (const auto& damage : all<event::Damage>(timeline))
        if (damage.key == key) found.push_back(damage.amount);
    return found;
}

Amounts shields_of(const Timeline& timeline, FighterId holder) {
    Amounts found;
    for (const auto& status : all<event::Status>(timeline))
        if (status.target == holder && status.change == StatusChange::applied &&
            status.held.shield > 0)
            found.push_back(status.held.shield);
    return found;
}

Turns turns_of(const Timeline& timeline, std::string_view key) {
    Turns found;
    int number = 0;
    for (const Event& now : timeline.events()) {
        if (const auto* turn = now.as<event::Turn>()) number = turn->number;
        if (const auto* action = now.as<event::Action>(); action && action->key == key)
            found.push_back(number);
    }
    return found;
}

std::string turn_order(const Timeline& timeline) {
    std::string order;
    for (const auto& turn : all<event::Turn>(timeline)) order += letter_of(turn.actor);
    return order;
}

Texts action_keys(const Timeline& timeline) {
    Texts keys;
    for (const auto& action : all<event::Action>(timeline)) keys.push_back(action.key);
    return keys;
}

std::vector<double> chances_of(const Timeline& timeline, std::string_view rule) {
    std::vector<double> chances;
    for (const auto& roll : rolls_of(timeline, rule)) chances.push_back(roll.chance.value);
    return chances;
}

int times_fired(const Timeline& timeline, std::string_view key) {
    return static_cast<int>(
        std::ranges::count(all<event::Trigger>(timeline), key, &event::Trigger::key));
}

Texts history_of(const Timeline& timeline, std::string_view key) {
    Texts history;
    std::string when = "before";
    for (const Event& now : timeline.events()) {
        if (const auto* turn = now.as<event::Turn>())
            when = fmt::format("{}{}", letter_of(turn->actor), turn->number);
        const auto* status = now.as<event::Status>();
        if (!status || status->held.key != key || status->change == StatusChange::aged) continue;
        const bool ended = status->change == StatusChange::ended;
        history.push_back(
            fmt::format("{} {}", ended ? status->reason : name_of(status->change), when));
    }
    return history;
}

std::vector<int> hit_milliseconds(const Timeline& timeline) {
    const EventIndex action = indices_of<event::Action>(timeline).at(0);
    std::vector<int> times;
    for (const EventIndex i : indices_of<event::Hit>(timeline))
        if (timeline.enclosing<event::Action>(i) == action)
            times.push_back(static_cast<int>((timeline[i].time - timeline[action].time).count()));
    return times;
}

double opening_stat(const Timeline& timeline, FighterId who, std::string_view key) {
    const auto& stats = timeline.header().stats;
    const auto found = std::ranges::find(stats, key, &StatEntry::key);
    return timeline.fighter(who).stats.at(found - stats.begin()).value;
}

doctest::String toString(Near near) {
    return fmt::format("{} ± {}", near.value, near.margin).c_str();
}

} // namespace rollscope::test
