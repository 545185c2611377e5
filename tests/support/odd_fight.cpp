#include "tests/support/odd_fight.hpp"

#include <algorithm>
#include <random>

namespace rollscope::test {
namespace {

// Braces draw in order, so each compiler makes the same fight.
class OddFightMaker {
public:
    explicit OddFightMaker(Seed seed) : random_(seed) {}

    Timeline make() {
        Header header{.game = "odd", .title = "Odd", .scenario = Value::Table{{"game", "odd"}}};
        if (either()) header.map = Terrain::parse("...\n...\n...").value();
        for (std::size_t more = 1 + below(4); more > 0; --more)
            header.fighters.push_back(newcomer());
        const std::size_t count = 1 + below(either() ? 3 : 80);
        const bool has_causes = below(4) > 0;
        const bool timeless = below(8) == 0;
        std::vector<Event> events;
        for (Time now{}; events.size() < count;) {
            if (!timeless && below(3) == 0) now += duration();
            std::optional<EventIndex> cause;
            if (has_causes && !events.empty() && below(5) > 0)
                cause = events.size() - 1 - below(either() ? 1 : events.size());
            events.emplace_back(now, cause, body());
        }
        if (either()) events.back().body = event::End{any<Outcome>()};
        return {std::move(header), std::move(events)};
    }

private:
    std::size_t below(std::size_t bound) { return random_() % bound; }
    bool either() { return below(2) == 0; }
    int small() { return static_cast<int>(below(4)); }

    template <class Enum>
    Enum any() {
        return static_cast<Enum>(below(count_of<Enum>));
    }

    FighterId who() { return static_cast<FighterId>(below(fighters_)); }
    std::optional<FighterId> perhaps() { return either() ? std::optional{who()} : std::nullopt; }
    Hp amount() { return std::array<Hp, 5>{0, 1, 7, 100, limit::amount}[below(5)]; }
    Time duration() { return Time{std::array{0, 1, 200, 900, 900, 90'000'000}[below(6)]}; }
    std::string word() { return std::array{"", "a", "b", "%s ## {}\x1b\nЖ"}[below(4)]; }

    // Some are off the map.
    Cell cell() { return {static_cast<std::int16_t>(small()), static_cast<std::int16_t>(small())}; }
    std::vector<Cell> cells() {
        std::vector<Cell> some(below(3));
        std::ranges::generate(some, [&] { return cell(); });
        return some;
    }

    Fighter newcomer() {
        Fighter fighter{static_cast<FighterId>(fighters_++), word(), any<Side>(), amount()};
        fighter.max_hp = std::max<Hp>(1, fighter.hp);
        if (either()) fighter.cell = cell();
        if (either()) fighter.skills = fighter.passives = {word()};
        return fighter;
    }

    event::Roll roll() {
        event::Roll made{
            static_cast<RollId>(rolls_++), word(), who(), perhaps(), word(), any<RollKind>(), 0.5};
        made.outcome = either() ? 1 : 0;
        if (made.kind == RollKind::chance) made.chance = Chance{small() / 3.0};
        if (made.kind == RollKind::range) made.high = small();
        if (made.kind == RollKind::pick) made.choices = {{word(), 0}, {word(), small() / 2.0}};
        return made;
    }

    HeldStatus status() {
        return {word(), static_cast<std::uint32_t>(small()), perhaps(), small(), small(), amount(),
                word()};
    }

    EventBody body() {
        using namespace event;
        switch (below(30)) {
        case 0: return Round{small()};
        case 1: return Turn{small(), who()};
        case 2: return Turn{small(), who(), small()};
        case 3:
        case 4: return Action{who(), word(), duration(), ActionKind::cast, perhaps()};
        case 5:
            return Action{who(), word(), duration(), any<ActionKind>(), perhaps(), cell(), cells()};
        case 6: return Decision{who(), word(), word()};
        case 7: return Trigger{who(), word(), any<EntryKind>(), duration()};
        case 8:
        case 9: return Hit{who(), who(), small(), small(), word()};
        case 10: return Miss{who(), who(), word(), either()};
        case 11: return Heal{who(), perhaps(), word(), amount(), amount()};
        case 12:
        case 13: return Status{who(), any<StatusChange>(), status(), word()};
        case 14: return MaxHp{who(), std::max<Hp>(1, amount())};
        case 15: return ResourceChange{who(), {word(), small(), small()}};
        case 16: return Battlefield{word(), small(), word(), cells()};
        case 17: return Move{who(), cells(), duration(), any<MoveKind>()};
        case 18: return Arrival{newcomer()};
        case 19: return Departure{who(), word()};
        case 20: return Defeat{who()};
        case 21: return Revival{who(), amount()};
        case 22: return either() ? EventBody{Note{who(), word()}} : Reward{who(), word(), amount()};
        case 23:
            return below(4) == 0 ? EventBody{End{any<Outcome>()}} : Cooldowns{who(), {small()}};
        case 24:
        case 25:
        case 26: return roll();
        default:
            return Damage{who(),    perhaps(), word(),   amount(),
                          amount(), amount(),  either(), either()};
        }
    }

    std::mt19937_64 random_;
    std::size_t fighters_ = 0;
    std::size_t rolls_ = 0;
};

} // namespace

Timeline odd_fight(Seed seed) { return OddFightMaker{seed}.make(); }

} // namespace rollscope::test
