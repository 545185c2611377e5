// What holds for every fight on the grid, over random teams of the shipped content and over teams
// whose content is made up.
#include "engine/formats/terrain.hpp"
#include "engine/scenario/saving.hpp"
#include "tests/engine/games/sword_x_staff/skirmish.hpp"
#include "tests/support/made_up.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <set>

namespace rollscope::test {
namespace {

// ROLLSCOPE_SEEDS asks for a longer search.
Seed seeds_or(Seed usual) {
    const char* const asked = std::getenv("ROLLSCOPE_SEEDS"); // NOLINT(concurrency-mt-unsafe)
    return asked ? std::stoull(asked) : usual;
}

// One to four real players a side, each with any Techniques, Charms and Fantomon. Some fights are
// on a small, crowded map, and some off the grid.
class TeamMaker {
public:
    TeamMaker(const Scenario& model, Seed seed) : model_(model), bits_(mix(seed)) {}

    Value written() {
        Value made = model_.written;
        const std::size_t field = below(8);
        if (field == 0) made.slot("rules").set("field", "none");
        if (field == 1 || field == 2) made.slot("rules").set("map", small_map());
        Value::List fighters;
        for (const Side side : {Side::left, Side::right})
            for (std::size_t count = std::min<std::size_t>(4, 1 + below(6)); count > 0; --count) {
                Value& fighter = fighters.emplace_back(character());
                fighter.set("side", side);
                if (field > 4) fighter.set("cell", value_of(free_cell_in_box(side)));
            }
        return made.set("fighters", std::move(fighters));
    }

private:
    std::size_t below(std::size_t count) { return mix(++bits_) % count; }

    const Member& any_entry(std::string_view collection) {
        const auto entries = (*model_.content)[collection].members();
        return entries[below(entries.size())];
    }

    Value four_of(std::string_view collection) {
        std::vector<std::string> keys;
        while (keys.size() < 4)
            if (const std::string& key = any_entry(collection).key;
                !std::ranges::contains(keys, key))
                keys.push_back(key);
        return Value::list_of(keys);
    }

    Value character() {
        Value made =
            table(fmt::format("preset = 'player-{:02}', unrestricted = true", 1 + below(12)));
        made.set("techniques", four_of("techniques")).set("charms", four_of("charms"));
        const Member& fantomon = any_entry("fantomon");
        made.slot("fantomon")
            .set("kind", fantomon.key)
            .set("adult", !fantomon.value["gauge_full"].is_null() && below(3) != 0);
        return made;
    }

    // Its first and last rows are open, so there is room for everyone.
    std::string small_map() {
        std::string rows = "LLLL...\n";
        for (int y = 0; y < 4; ++y) {
            for (int x = 0; x < 7; ++x) rows += below(4) == 0 ? '#' : '.';
            rows += '\n';
        }
        return rows + "...RRRR\n";
    }

    Cell free_cell_in_box(Side side) {
        for (;;) {
            const std::size_t place = below(20);
            const Cell cell{static_cast<std::int16_t>(8 + place % 5),
                            static_cast<std::int16_t>((side == Side::left ? 10 : 6) + place / 5)};
            if (!std::ranges::contains(taken_, cell)) return taken_.emplace_back(cell);
        }
    }

    const Scenario& model_;
    std::uint64_t bits_;
    Cells taken_;
};

Scenario any_two_players() {
    return must(resolve(table(R"(format = 2, game = 'sword-x-staff', fighters = [
        { side = 'left', preset = 'player-01' }, { side = 'right', preset = 'player-02' }])")));
}

// The kinds of event and of move that some fights had, to show that a search reached the grid.
struct Seen {
    std::set<std::string_view> kinds;

    void add(const Timeline& fight) {
        for (const Event& now : fight.events()) {
            const auto* move = now.as<event::Move>();
            const auto* patch = now.as<event::Battlefield>();
            kinds.insert(move                             ? name_of(move->kind)
                         : patch && !patch->cells.empty() ? "ground"
                                                          : now.type());
        }
    }

    void check() const {
        for (const char* kind : {"walk", "push", "jump", "ground", "impact", "arrival", "departure",
                                 "resource", "defeat"})
            CHECK_MESSAGE(kinds.contains(kind), std::string{kind});
    }
};

TEST_CASE("random teams of the shipped content keep every invariant, and finish") {
    const Scenario model = any_two_players();
    Seen seen;
    for (Seed seed = 1; seed <= seeds_or(60); ++seed) {
        CAPTURE(seed);
        const Scenario teams = must(resolve(TeamMaker{model, seed}.written()));
        seen.add(play(teams, seed));
        CHECK_MESSAGE(breach_of_invariants(teams, seed) == "",
                      fresh_toml(*teams.game, teams.written));

        std::vector<Result> results(10);
        teams.matchup->play(seed, results, nullptr);
        CHECK_MESSAGE(!std::ranges::contains(results, Outcome::unfinished, &Result::outcome),
                      fresh_toml(*teams.game, teams.written));
    }
    seen.check();
}

TEST_CASE("random teams with made-up content keep to the board, and all recorders end alike") {
    const Scenario model = any_two_players();
    const Seed seeds = seeds_or(20);
    Seen seen;
    Seed changes = 0;
    for (Seed seed = 1; seed <= seeds; ++seed) {
        CAPTURE(seed);
        const MadeUp made = make_up(must(resolve(TeamMaker{model, seed}.written())), seed);
        changes += made.changes;
        seen.add(play(made.scenario, seed));
        CHECK_MESSAGE(breach_with_any_content(made.scenario, seed) == "",
                      fresh_toml(*made.scenario.game, made.scenario.resolved));
    }
    CHECK(changes > 4 * seeds);
    seen.check();
}

} // namespace
} // namespace rollscope::test
