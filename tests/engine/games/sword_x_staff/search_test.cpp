// The search for a cell and an aim passes over options to save time. It must still find what a
// look at every cell of the map would.
#include "engine/games/sword_x_staff/ai/judge.hpp"
#include "engine/games/sword_x_staff/parts.hpp"
#include "tests/engine/games/sword_x_staff/skirmish.hpp"

#include <set>

namespace rollscope::test {
namespace {

// Eight characters scattered over the real map, the first about to cast a made-up Technique.
class RandomChoice {
public:
    RandomChoice(const sxs::Setup& setup, Seed seed)
        : setup_(setup), state_(setup.opening), bits_(mix(seed)) {
        taunt_.control = sxs::Control::taunt;
        fear_.control = sxs::Control::fear;
        mark_.marks = true;
        veil_.stealth = true;
        state_.phase = sxs::Phase::mid_turn;
        state_.turn.walked = static_cast<std::uint8_t>(below(4));
        scatter_fighters();
        make_up_targeting();
    }

    // Gives whether there was any option.
    bool check() {
        const sxs::Stops stops = stops_of(setup_, state_, caster());
        const sxs::Search search{setup_, state_, caster(), terms_, stops};
        const sxs::Judge judge{setup_, state_, caster(), terms_, search, below(3) == 0};
        const std::vector<sxs::Option> every = every_option(search);

        std::multiset<Key> expected;
        for (const sxs::Option& option : every) expected.insert(key_of(option));
        std::multiset<Key> listed;
        search.for_each([](sxs::UnitSet) { return sxs::longest_reach; },
                        [&](const sxs::Option& option) { listed.insert(key_of(option)); });
        CHECK((listed == expected));

        const auto chosen = judge.best([](const sxs::Option&) { return true; });
        REQUIRE(chosen.has_value() == !every.empty());
        const auto score = [&](const sxs::Option& option) { return judge.score_of(option); };
        if (chosen) CHECK((key_of(*chosen) == key_of(std::ranges::max(every, {}, score))));
        return chosen.has_value();
    }

private:
    using Key = std::tuple<std::size_t, int, int, sxs::UnitSet>;
    static Key key_of(const sxs::Option& one) { return {one.stop, one.aim.x, one.aim.y, one.hit}; }

    int below(std::size_t count) { return static_cast<int>(mix(++bits_) % count); }

    template <class Choice>
    Choice any() {
        return static_cast<Choice>(below(count_of<Choice>));
    }

    sxs::FighterState& caster() { return state_[left]; }

    static void give(sxs::FighterState& holder, const sxs::StatusSpec& status, FighterId from) {
        holder.statuses.push_back({.status = &status, .author = {from}});
        holder.summary_cache.refill(holder);
    }

    void scatter_fighters() {
        state_.occupancy = {};
        const int span = 5 + below(12);
        const Cell corner = grid::cell_at(below(21 - span), below(20 - span));
        for (sxs::FighterState& unit : state_.roster.bodies()) {
            do unit.cell = grid::moved(corner, grid::cell_at(below(span), below(span)));
            while (!is_free(setup_, state_, unit.cell));
            state_.occupancy.enter(unit.ref.id, unit.cell);
            unit.hp = unit.max_hp / (1 + below(3));
            if (below(6) == 0) give(unit, mark_, left);
            if (below(6) == 0) give(unit, veil_, left);
        }
        if (below(5) == 0) give(caster(), taunt_, right);
        if (below(5) == 0) give(caster(), fear_, fourth);
    }

    void make_up_targeting() {
        terms_.targets = below(3) == 0 ? sxs::Targets::allies : sxs::Targets::foes;
        terms_.needs_wounded = terms_.targets == sxs::Targets::allies && below(2) == 0;
        terms_.others_only = below(4) == 0;
        terms_.one_target = below(6) == 0;
        terms_.aim = {any<sxs::AimAt>(), 1 + below(6)};
        if (terms_.aim.at == sxs::AimAt::owner) terms_.aim.at = sxs::AimAt::cell;
        if (below(4) == 0) terms_.aim.least = below(terms_.aim.range + 1);
        terms_.area =
            sxs::WrittenArea{any<sxs::Shape>(), 1 + below(3), 1 + below(5), below(4) / 3}.on_grid();
        for (int count = 1 + below(3); count > 0; --count)
            terms_.priority.push_back(any<sxs::Priority>());
    }

    // Hurt if that is needed, and hidden only if no character is left to choose.
    sxs::UnitSet choosable(const sxs::Search& search) const {
        const sxs::UnitSet needy = search.those([&](const sxs::FighterState& unit) {
            return !terms_.needs_wounded || unit.hp < unit.max_hp;
        });
        const bool hides = terms_.targets == sxs::Targets::foes || terms_.needs_wounded;
        const sxs::UnitSet seen = search.those(
            [&](const sxs::FighterState& unit) { return !hides || !kept_summary(unit).stealthy; });
        return (needy & seen) != 0 ? needy & seen : needy;
    }

    std::vector<sxs::Option> every_option(const sxs::Search& search) {
        const sxs::UnitSet taunter =
            search.those([&](const sxs::FighterState& unit) { return &unit == search.taunter(); });
        const sxs::UnitSet wanted = choosable(search);
        std::vector<sxs::Option> found;
        for (std::size_t stop = 0; stop < search.stops().size(); ++stop) {
            const Cell stand = search.stops()[stop].cell;
            const auto where = [&](const sxs::FighterState& unit) {
                return unit.ref.id == left ? stand : unit.cell;
            };
            grid::for_each_within(stand, terms_.aim.range, [&](Cell aim) {
                const sxs::UnitSet on_aim =
                    search.those([&](const sxs::FighterState& unit) { return where(unit) == aim; });
                const sxs::UnitSet hit = search.those([&](const sxs::FighterState& unit) {
                    return terms_.area.covers(stand, aim, where(unit));
                });
                if ((hit & (taunter != 0 ? taunter : wanted)) != 0 &&
                    is_legal(stand, aim, (on_aim & (wanted | taunter)) != 0))
                    found.push_back({stop, aim, hit});
            });
        }
        return found;
    }

    bool is_legal(Cell stand, Cell aim, bool on_target) {
        const int reach = grid::distance(stand, aim);
        if (terms_.aim.at == sxs::AimAt::self) return reach == 0;
        if (terms_.aim.at == sxs::AimAt::facing) return reach == 1;
        if (reach < terms_.aim.least || !setup_.map.floor.has(aim)) return false;
        if (terms_.aim.at == sxs::AimAt::unit) return on_target;
        return terms_.aim.at == sxs::AimAt::cell || state_.occupancy.at(aim).value_or(left) == left;
    }

    const sxs::Setup& setup_;
    sxs::State state_;
    std::uint64_t bits_;
    sxs::Targeting terms_;
    sxs::StatusSpec taunt_, fear_, mark_, veil_;
};

TEST_CASE("the search lists every option once, and its pruning never loses the best") {
    Duel duel;
    for (int added = 0; added < 6; ++added) duel.add(added % 2 == 0 ? Side::left : Side::right);
    const Scenario scenario = duel.rules("field = 'grid'").scenario();
    const sxs::Setup setup = must(sxs::prepare(sxs::Battle{scenario.resolved}));
    constexpr Seed choices = 2000;
    Seed with_options = 0;
    for (Seed seed = 1; seed <= choices; ++seed) {
        CAPTURE(seed);
        with_options += RandomChoice{setup, seed}.check() ? 1 : 0;
    }
    CHECK(with_options > choices / 2);
}

} // namespace
} // namespace rollscope::test
