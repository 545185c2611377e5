// One digest over 1,000 seeds of every shipped scenario: every bit of every event, and the odds.
// It is compared with the file that is named. The digests say nothing of whether the rules are
// right.
#include "engine/analysis/odds/odds_report.hpp"
#include "engine/formats/json.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/workers.hpp"
#include "engine/replay/codec_keys.hpp"
#include "engine/replay/replay.hpp"
#include "engine/scenario/scenario.hpp"

#include <fmt/format.h>

#include <bit>

namespace rollscope {
namespace {

constexpr std::size_t seeds = 1'000;

// Takes the same keys as the replay's writer, many times faster.
class Hasher {
public:
    Hasher& operator()(std::string_view /*key*/, const auto& field) {
        add(field);
        return *this;
    }
    Hasher& unless_default(std::string_view key, const auto& field) { return (*this)(key, field); }
    Hasher& as_flag(std::string_view key, double number) { return (*this)(key, number); }

    std::string digest() const { return digest_of(bytes_); }

private:
    template <class Field>
    void add(const Field& field) {
        // A size has 32 bits in WebAssembly.
        if constexpr (std::same_as<Field, std::size_t> && sizeof field < sizeof(std::uint64_t))
            add(std::uint64_t{field});
        else if constexpr (std::is_arithmetic_v<Field> || std::is_enum_v<Field>)
            bytes_.append(std::bit_cast<std::array<char, sizeof field>>(field).data(),
                          sizeof field);
        else
            codec::keys(*this, field);
    }

    void add(Time time) { add(time.count()); }
    void add(const std::string& text) { bytes_.append(text.c_str(), text.size() + 1); }

    template <class Item>
    void add(const std::optional<Item>& item) {
        add(item.has_value());
        if (item) add(*item);
    }

    template <class Item>
    void add(const std::vector<Item>& items) {
        add(items.size());
        for (const Item& item : items) add(item);
    }

    std::string bytes_;
};

std::string digest_of_fight(const Matchup& matchup, Seed seed) {
    Hasher hasher;
    for (const Event& event : matchup.record(Dice{seed})) {
        hasher("time", event.time)("type", std::string{event.type()})("cause", event.cause);
        std::visit([&](const auto& body) { codec::keys(hasher, body); }, event.body);
    }
    return hasher.digest();
}

std::string digest_of_scenario(const Scenario& scenario) {
    std::vector<std::string> fights(seeds);
    Workers{}.run(seeds,
                  [&](std::size_t i) { fights[i] = digest_of_fight(*scenario.matchup, i + 1); });
    const Odds odds = analyse(OddsRequest{scenario, {}, {.fights = seeds}}).value();
    return digest_of(
        to_json(Value::List{Value::list_of(fights), odds_report(odds, legend_of(scenario))}));
}

} // namespace
} // namespace rollscope

int main(int argc, char** argv) {
    using namespace rollscope;
    std::string lines;
    for (const ShippedScenario& shipped : shipped_scenarios())
        lines += fmt::format("{} {}\n", digest_of_scenario(load_scenario(shipped.path).value()),
                             shipped.name);
    const std::string all = digest_of(lines) + " all\n";
    const bool same =
        argc == 2 &&
        read_file(argv[1], limit::scenario_bytes, "digests").value_or("") == lines + all;
    fmt::print("{}{}", same ? "" : lines, all);
    if (!same) fmt::print(stderr, "These are not the digests of the file.\n");
    return same ? 0 : 1;
}
