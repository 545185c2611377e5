// What holds for any roster on any map.
#include "engine/grid/cells.hpp"
#include "tests/engine/games/dofus/arena.hpp"
#include "tests/engine/games/invariants.hpp"

#include <random>

namespace rollscope::test {
namespace {

// Shipped spells are mild, so these add what can go wrong in the middle of a cast.
constexpr auto wild_spells = R"(
[content.spells.quake]
name = "Quake"
ap = 2
min_range = 0
range = 5
area = 2
effects = [{ type = "push", min = 1, max = 4 }, { type = "damage", element = "air", min = 9, steal = true }]
[content.spells.mine]
name = "Mine"
ap = 1
range = 6
effects = [{ type = "glyph", radius = 1, turns = 4, trigger = "entry", effects = [
  { type = "remove", points = "mp", min = 2, steal = true },
  { type = "damage", element = "fire", min = 20, on = "caster" },
  { type = "poison", element = "water", min = 1, max = 30, turns = 3 }] }]
[content.spells.blink]
name = "Blink"
ap = 1
range = 3
effects = [{ type = "teleport" }, { type = "boost", stat = "agility", min = -50, max = 50, on = "caster" }]
)";

std::string random_scenario(std::mt19937& random, const Value& content, bool with_orders) {
    const auto below = [&](std::size_t count) { return random() % count; };
    const auto any_of = [&](std::string_view collection) {
        const auto entries = content[collection].members();
        return entries[below(entries.size())].key;
    };
    std::string text = "format = 2\ngame = 'dofus'\n[rules]\nround_cap = 5\nmap = '''\n........\n";
    for (std::size_t rows = 1 + below(7); rows > 0; --rows) {
        for (int x = 0; x < 8; ++x) text += rows == 1 ? '.' : "......#~LR"[below(10)];
        text += '\n';
    }
    text += std::string{"'''"} + wild_spells;
    for (std::size_t i = 0, count = below(8) == 0 ? 16 : 2 + below(5); i < count; ++i) {
        std::set<std::string> known{std::array{"quake", "mine", "blink"}.at(below(3))};
        for (std::size_t more = below(6); more > 0; --more) known.insert(any_of("spells"));
        text += fmt::format("[[fighters]]\nname = 'F{}'\nside = '{}'\n", i,
                            i % 2 == 0 ? "left" : "right");
        text += fmt::format("weapon = '{}'\nspells = [", any_of("weapons"));
        for (const std::string& spell : known) text += fmt::format("'{}', ", spell);
        text += fmt::format("]\nlevel = {}\n", 1 + below(60));
        for (const char* stat : {"wisdom", "strength", "intelligence", "agility", "fire_percent"})
            text += fmt::format("stats.{} = {}\n", stat, static_cast<int>(below(300)) - 50);
        for (const char* stat : {"ap", "mp", "range", "neutral_flat"})
            text += fmt::format("stats.{} = {}\n", stat, static_cast<int>(below(9)) - 3);
        if (!with_orders || below(2) == 0) continue;
        text += "priorities = [";
        for (const std::string& spell : known)
            text += fmt::format("{{ do = 'cast', spell = '{}', on = '{}' }}, ", spell,
                                std::array{"nearest-enemy", "weakest-ally", "self"}.at(below(3)));
        text += below(2) == 0 ? "{ do = 'default' }]\n" : "{ do = 'approach' }]\n";
    }
    return text;
}

std::string misplaced(const Timeline& fight) {
    const Terrain& map = fight.header().map;
    Scene scene = Scene::opening(fight.header());
    for (const Event& now : fight.events()) {
        if (const auto* move = now.as<event::Move>()) {
            Cell from = *scene[move->target].cell;
            for (const Cell cell : move->path) {
                if (!map.contains(cell) || !walkable(map[cell])) return "a move leaves the floor";
                if (grid::distance(std::exchange(from, cell), cell) != 1 &&
                    move->kind != MoveKind::jump)
                    return "a move skips a cell";
                for (const FighterScene& other : scene.fighters)
                    if (other.hp > 0 && other.cell == cell) return "a move meets a fighter";
            }
        }
        if (const auto* points = now.as<event::ResourceChange>(); points && points->now.value < 0)
            return "points are under 0";
        if (const auto* action = now.as<event::Action>(); action && scene[action->actor].hp == 0)
            return "a fallen fighter acts";
        scene.apply(now);
    }
    return "";
}

TEST_CASE("any roster on any map keeps the invariants, and its fighters on free floor") {
    const Content content = Arena{}.scenario().content;
    for (unsigned seed = 1; seed <= 40; ++seed) {
        std::mt19937 random{seed};
        const std::string text = random_scenario(random, *content, true);
        INFO("seed ", seed, "\n", text);
        const Scenario scenario = must(parse_scenario(text, "random.toml"));
        const Timeline fight = play(scenario, seed);
        for (const auto breach :
             {disorder, reused_place, hp_out_of_range, broken_derivation, misplaced})
            CHECK(breach(fight) == "");
        CHECK(fold_drift(scenario, seed) == "");
        CHECK(recorders_differ(scenario, seed) == "");
    }
}

// A glyph acts later, on whoever is then in it, so what it does is not its cast's doing.
bool comes_of_a_cast(const Timeline& fight, const Event& now) {
    if (now.is<event::Action>()) return true;
    return !now.is<event::Trigger>() && now.cause && comes_of_a_cast(fight, fight[*now.cause]);
}

bool is_welcome(const Timeline& fight, const HeldStatus& held) {
    return std::ranges::any_of(fight.header().cards, [&](const Card& card) {
        return card.kind == EntryKind::status && card.key == held.key &&
               (card.tone == Tone::buff || card.tone == Tone::shield);
    });
}

std::string wrong_side(const Timeline& fight) {
    const auto allied = [&](std::optional<FighterId> source, FighterId target) {
        return fight.fighter(*source).side == fight.fighter(target).side;
    };
    for (const Event& now : fight.events()) {
        if (!comes_of_a_cast(fight, now)) continue;
        if (const auto* hit = now.as<event::Damage>(); hit && allied(hit->source, hit->target))
            return hit->key + " hurts an ally";
        if (const auto* heal = now.as<event::Heal>();
            heal && heal->amount > 0 && !allied(heal->source, heal->target))
            return heal->key + " heals an enemy";
        if (const auto* status = now.as<event::Status>();
            status && status->change == StatusChange::applied &&
            status->held.source != status->target &&
            allied(status->held.source, status->target) != is_welcome(fight, status->held))
            return status->held.key + " lands on the wrong side";
    }
    return "";
}

TEST_CASE("in any roster, no default cast hurts an ally or helps an enemy") {
    const Content content = Arena{}.scenario().content;
    for (unsigned seed = 1; seed <= 150; ++seed) {
        std::mt19937 random{seed};
        const std::string text = random_scenario(random, *content, false);
        INFO("seed ", seed, "\n", text);
        CHECK(wrong_side(play(must(parse_scenario(text, "random.toml")), seed)) == "");
    }
}

TEST_CASE("in the shipped team fight no cast hurts an ally or helps an enemy") {
    const Scenario scenario = shipped("dofus-glyphs");
    for (Seed seed = 1; seed <= 20; ++seed) CHECK(wrong_side(play(scenario, seed)) == "");
}

} // namespace
} // namespace rollscope::test
