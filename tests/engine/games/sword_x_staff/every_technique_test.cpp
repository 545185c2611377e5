// Every shipped Technique is played, and each thing that its entry promises is found in the events.
// Both are put as signs, such as "fireball: fire hit at 330": the key of a cause, and what it did.
#include "engine/games/sword_x_staff/game.hpp"
#include "tests/engine/games/sword_x_staff/casters.hpp"

#include <cmath>
#include <set>

namespace rollscope::test {
namespace {

using Signs = std::set<std::string>;

const Value& entries() {
    static const Content shipped = must(shipped_content(sxs::game()));
    return *shipped;
}

bool is_among(std::string_view text, std::initializer_list<std::string_view> texts) {
    return std::ranges::contains(texts, text);
}

// The signs that a Technique's entry promises, with those of all that it leads to.
class Promises {
public:
    Promises(const std::string& key, bool on_grid) : on_grid_(on_grid) {
        technique(key, entries()["techniques"][key]);
    }

    Signs signs;

private:
    // A skill or a status, with the time in it if that is fixed.
    struct Cause {
        std::string key;
        std::string time;
    };

    void expect(const Cause& cause, std::string_view what) {
        signs.insert(fmt::format("{}: {}{}", cause.key, what, cause.time));
    }

    void technique(const std::string& key, const Value& entry) {
        expect({key}, "cast");
        if (on_grid_ && entry["approach"].text() != "none") expect({key}, "jump");
        if (entry["recast"].is_table()) expect({key}, "recast");
        skill(key, entry);
    }

    // Off the grid the foe stands in the first zone of a hit.
    void skill(const std::string& key, const Value& entry) {
        bool had_zone = false;
        for (const Value& hits : entry["hits"].items()) {
            if (hits["zone"].flag() && std::exchange(had_zone, true) && !on_grid_) continue;
            for (const Value& at : hits["at"].items()) {
                const Cause cause{key, fmt::format(" at {}", std::lround(at.number() * 1000))};
                if (!hits["coefficient"].is_null()) expect(cause, entry["element"].text() + " hit");
                effects(cause, hits);
            }
            if (const std::string& next = hits["follow_up"].text(); !next.empty())
                skill(next, entries()["skills"][next]);
        }
    }

    void effects(const Cause& cause, const Value& owner) {
        for (const Value& one : owner["effects"].items())
            if (on_grid_ || !needs_the_grid(one)) effect(cause, one);
    }

    static bool needs_the_grid(const Value& effect) {
        return is_among(effect["do"].text(), {"push", "pull", "retreat", "summon"}) ||
               effect["among"]["others_only"].flag() ||
               entries()["statuses"][effect["status"].text()]["trap"].number() > 0;
    }

    void effect(const Cause& cause, const Value& effect) {
        const std::string& kind = effect["do"].text();
        if (kind == "apply") return status(cause, effect["status"].text());
        if (kind == "summon") return summon(cause, effect["unit"].text());
        if (is_among(kind, {"push", "pull"})) return expect(cause, "push");
        if (kind == "retreat") return expect(cause, "jump");
        if (kind == "remove") return expect(cause, "spent " + effect["status"].text());
        if (kind == "spend-shields") return expect(cause, "broken ward");
        if (kind == "dispel") return expect(cause, "dispelled " + effect["kind"].text());
        if (kind == "strike") {
            expect(cause, effect["element"].text() + " hit");
            return effects(cause, effect);
        }
        if (kind != "apply-one") return expect(cause, kind);
        for (const Value& key : effect["statuses"].items()) status(cause, key.text());
    }

    void status(const Cause& cause, const std::string& key) {
        const Value& entry = entries()["statuses"][key];
        const bool laid = on_grid_ && (entry["ground"].flag() || entry["trap"].number() > 0);
        expect(cause, (laid ? "laid " : entry["shield"].is_table() ? "shield " : "applied ") + key);
        for (const Value& modifier : entry["modifiers"].items()) {
            if (modifier["when"].is_list())
                signs.insert("counts in a hit: " + entry["name"].text());
            else
                expect({key}, "stat " + modifier["stat"].text());
        }
        if (entry["aura"].is_table()) status({key}, entry["aura"]["status"].text());
        triggers(key, entry);
    }

    void triggers(const std::string& key, const Value& entry) {
        for (const Value& trigger : entry["triggers"].items())
            if (on_grid_ || !is_among(trigger["on"].text(), {"moved", "foe-enters"}))
                effects({key}, trigger);
    }

    void summon(const Cause& cause, const std::string& key) {
        const Value& entry = entries()["summons"][key];
        expect(cause, "arrival of " + entry["look"].text());
        for (const Value& own : entry["techniques"].items())
            technique(own.text(), entries()["companion_techniques"][own.text()]);
        for (const Value& own : entry["charms"].items())
            triggers(own.text(), entries()["companion_charms"][own.text()]);
    }

    bool on_grid_;
};

std::string sign_of(const event::Status& status) {
    const std::string& key = status.held.key;
    switch (status.change) {
    case StatusChange::applied: return (status.held.shield > 0 ? "shield " : "applied ") + key;
    case StatusChange::ticked: return key == "taint" ? "tick" : "";
    case StatusChange::aged: return "spent " + key; // a stack, where a trigger is the cause
    case StatusChange::ended:
        if (status.reason != "dispelled") return status.reason + " " + key;
        return is_among(key, {"boon", "ward"}) ? "dispelled buff" : "dispelled debuff";
    default: return {};
    }
}

std::string sign_of(const Event& now) {
    if (const auto* hit = now.as<event::Hit>()) return hit->element + " hit";
    if (const auto* status = now.as<event::Status>()) return sign_of(*status);
    if (const auto* stat = now.as<event::StatChange>()) return "stat " + stat->key;
    if (const auto* move = now.as<event::Move>()) return std::string{name_of(move->kind)};
    if (const auto* patch = now.as<event::Battlefield>()) return "laid " + patch->key;
    if (const auto* come = now.as<event::Arrival>()) return "arrival of " + come->fighter.look;
    if (const auto* heal = now.as<event::Heal>(); heal && heal->amount > 0) return "heal";
    const auto* note = now.as<event::Note>();
    return note && note->text.starts_with("is advanced") ? "advance" : "";
}

std::string key_of(const Event& cause) {
    if (const auto* action = cause.as<event::Action>()) return action->key;
    if (const auto* trigger = cause.as<event::Trigger>()) return trigger->key;
    if (const auto* status = cause.as<event::Status>()) return status->held.key;
    return {};
}

// Takes out of `missing` the signs that the fight shows.
void strike_out(Signs& missing, const Timeline& fight) {
    std::string last_cast; // in this turn
    for (const Event& now : fight.events()) {
        if (now.is<event::Turn>()) last_cast.clear();
        if (const auto* action = now.as<event::Action>())
            missing.erase(action->key + (std::exchange(last_cast, action->key) == action->key
                                             ? ": recast"
                                             : ": cast"));
        if (const auto* note = now.as<event::Note>())
            std::erase_if(missing, [&](std::string_view sign) {
                constexpr std::string_view head = "counts in a hit: ";
                return sign.starts_with(head) && note->text.ends_with(fmt::format(
                                                     "{} in this hit", sign.substr(head.size())));
            });
        const std::string what = sign_of(now);
        for (auto at = now.cause; at && !what.empty(); at = fight[*at].cause) {
            const std::string sign = fmt::format("{}: {}", key_of(fight[*at]), what);
            missing.erase(sign);
            missing.erase(fmt::format("{} at {}", sign, (now.time - fight[*at].time).count()));
        }
    }
}

// Gives every effect something to act on. All are under 30% HP, with a buff and three kinds of
// debuff, of which one is an Erosion. The caster has a shield, and its first foe falls to any hit.
// Two foes attack and step back, and the last takes 5% of everyone's HP. The ally acts just after
// the caster, and hits every foe.
void furnish(Duel& fight, const std::string& key) {
    const Value& entry = entries()["techniques"][key];
    fight.rules("round_cap = 4")
        .fighter(left, fmt::format("class = '{}', techniques = ['{}']",
                                   entry["classes"].items()[0].text(), key))
        .define("techniques", key, "cooldown = 0")
        .holds(left, "ward", "shield = { of = 'max-hp', coefficient = 0.001 }")
        .status("boon", "")
        .status("taint", "kind = 'debuff', family = 'erosion', triggers = [{ on = 'turn-start' }]")
        .status("hex", "kind = 'debuff'")
        .status("jinx", "kind = 'debuff'");
    for (const FighterId who : {left, right, third, fourth, fifth, sixth})
        fight.stats(who, "hp = 100000000, atk = 500000")
            .when(who, "plight", "on = 'battle-start'", R"({ do = 'pay', share = 0.71 },
                { do = 'apply', on = 'self', status = 'boon' },
                { do = 'apply', on = 'self', status = 'taint', turns = 9 },
                { do = 'apply', on = 'self', status = 'hex' },
                { do = 'apply', on = 'self', status = 'jinx' })");
    wound(fight.stats(right, "hp = 1000"), right, 0.5);
    fight.stats(left, "spd = 10002").stats(sixth, "spd = 10001").stats(fifth, "atk = 5000000");
    for (const FighterId who : {third, fourth})
        fight.attack(who, "jab", "", "{ do = 'retreat', cells = 2 }");
    for (const FighterId who : {fifth, sixth}) fight.attack(who, "sweep", all_around);
}

void check_promises(const std::string& key, std::span<const Scenario> scenarios, bool on_grid) {
    constexpr Seed most_seeds = 200;
    Signs missing = Promises{key, on_grid}.signs;
    for (Seed seed = 1; seed <= most_seeds && !missing.empty(); ++seed)
        for (const Scenario& scenario : scenarios) strike_out(missing, play(scenario, seed));
    CHECK(Texts(missing.begin(), missing.end()) == Texts{});
    for (const Scenario& scenario : scenarios) CHECK(breach_of_invariants(scenario, 1) == "");
}

// The foes stand in a huddle, or at each distance in a line.
TEST_CASE("each Technique does on the grid all that its entry says") {
    for (const auto& [key, entry] : entries()["techniques"].members()) {
        CAPTURE(key);
        std::vector<Scenario> scenarios;
        for (const Cells& foes : {Cells{{10, 6}, {10, 7}, {11, 7}, {9, 6}},
                                  Cells{{10, 6}, {10, 7}, {10, 8}, {10, 9}}}) {
            Skirmish fight = casting_among("plain", key, foes, {{11, 12}});
            furnish(fight, key);
            scenarios.push_back(fight.scenario());
        }
        check_promises(key, scenarios, true);
    }
}

TEST_CASE("each Technique does off the grid all that needs no cell") {
    for (const auto& [key, entry] : entries()["techniques"].members()) {
        CAPTURE(key);
        Duel fight{Shipped::used};
        for (const Side side : {Side::right, Side::right, Side::right, Side::left}) fight.add(side);
        furnish(fight, key);
        check_promises(key, std::array{fight.scenario()}, false);
    }
}

} // namespace
} // namespace rollscope::test
