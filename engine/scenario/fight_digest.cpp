#include "engine/scenario/fight_digest.hpp"

#include "engine/base/stopping.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <bit>

namespace rollscope {
namespace {

// Facts as bytes that are the same on every machine: each number is a double, whatever its type.
class DigestedFacts {
public:
    void operator()(const auto&... facts) { (add(facts), ...); }
    const std::string& bytes() const { return bytes_; }

private:
    void add(double number) {
        auto bits = std::bit_cast<std::uint64_t>(number == 0 ? 0.0 : number); // −0 is 0
        for (int i = 0; i < 8; ++i, bits >>= 8) bytes_ += static_cast<char>(bits & 0xFF);
    }

    void add(std::integral auto number) { add(static_cast<double>(number)); }
    void add(FighterId id) { add(std::to_underlying(id)); }
    void add(Named auto choice) { add(name_of(choice)); }
    void add(Cell cell) { (*this)(cell.x, cell.y); }
    void add(const Choice& choice) { add(choice.weight); }

    void add(std::string_view text) {
        add(text.size());
        bytes_ += text;
    }

    void add(const Fighter& one) { (*this)(one.side, one.hp, one.max_hp, one.cell, one.owner); }

    template <class Item>
    void add(const std::vector<Item>& items) {
        add(items.size());
        for (const Item& item : items) add(item);
    }

    template <class Item>
    void add(const std::optional<Item>& item) {
        add(item.has_value());
        if (item) add(*item);
    }

    std::string bytes_;
};

void add_facts(DigestedFacts& add, const EventBody& body) {
    using namespace event;
    const Overloaded facts_by_type{
        [&](const Round& e) { add(e.number); },
        [&](const Turn& e) { add(e.actor); },
        [&](const Action& e) { add(e.actor, e.key, e.kind, e.target, e.cell); },
        [&](const Trigger& e) { add(e.actor, e.key); },
        [&](const Impact& e) { add(e.actor, e.cells); },
        [&](const Hit& e) { add(e.actor, e.target); },
        [&](const Roll& e) {
            add(e.rule, e.actor, e.target, e.draw.value_or(0), e.outcome);
            if (e.kind == RollKind::chance) add(e.chance.value);
            if (e.kind == RollKind::range) add(e.low, e.high);
            if (e.kind == RollKind::pick) add(e.choices);
        },
        [&](const Miss& e) { add(e.target); },
        [&](const Damage& e) { add(e.target, e.amount, e.absorbed, e.hp, e.critical, e.blocked); },
        [&](const Heal& e) { add(e.target, e.amount, e.hp); },
        [&](const Status& e) {
            add(e.target, e.held.key, e.change, e.held.stacks, e.held.turns, e.held.shield);
        },
        [&](const StatChange& e) { add(e.target, e.key, e.now.value); },
        [&](const MaxHp& e) { add(e.target, e.max_hp); },
        [&](const ResourceChange& e) { add(e.target, e.now.value, e.now.max); },
        [&](const Cooldowns& e) { add(e.target, e.turns); },
        [&](const Battlefield& e) { add(e.key, e.stacks, e.cells); },
        [&](const Move& e) { add(e.target, e.path); },
        [&](const Arrival& e) { add(e.fighter); },
        [&](const Departure& e) { add(e.target); },
        [&](const Defeat& e) { add(e.target); },
        [&](const Revival& e) { add(e.target, e.hp); },
        [&](const Reward& e) { add(e.target, e.amount); },
        [&](const End& e) { add(e.outcome); },
        [](const auto&) {}};
    std::visit(facts_by_type, body);
}

} // namespace

std::string fight_digest(std::span<const Fighter> fighters, std::span<const Event> events) {
    DigestedFacts add;
    add(fighters.size());
    for (const Fighter& fighter : fighters) add(fighter);
    for (const Event& event : events) {
        stop_point();
        add(event.type(), event.time.count());
        add_facts(add, event.body);
    }
    return fmt::format("{:016x}", XXH3_64bits(add.bytes().data(), add.bytes().size()));
}

} // namespace rollscope
