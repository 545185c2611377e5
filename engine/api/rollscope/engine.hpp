// Rollscope's engine as a library. This header needs C++17 and nothing but the standard library.
#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#pragma GCC visibility push(default)

namespace rollscope::engine {

// Bad input. `what` has a line for each problem, which says where and why.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// One recorded fight. Copies share it, and any thread may use one.
class Fight {
public:
    static Fight load(const std::string& replay_path); // or another engine's log

    std::string outcome() const; // "left", "right", "draw", "unfinished", or a game's own: "fled"
    int rounds() const;

    std::string replay() const; // JSON Lines, as a replay file holds them
    std::string text() const;
    std::string csv() const;

private:
    friend class Scenario;
    struct Parts;
    explicit Fight(std::shared_ptr<const Parts> parts);

    std::shared_ptr<const Parts> parts_;
};

struct Odds {
    double share = 0; // of left wins, or of the fights that met the goal
    double low = 0;   // the ends of its 95% interval
    double high = 0;
    std::string json; // as `rollscope odds --json` gives it
};

struct Measured {
    double mean = 0;
    double low = 0; // the ends of its 95% interval
    double high = 0;
    std::string json; // as `rollscope odds --measure TERM --json` gives it
};

// Copies share it, and any thread may use one. Settings, forces and goals are written as on the
// command line: "rules.stage=false", "187=false", "winner == left and rounds <= 6".
class Scenario {
public:
    static Scenario load(const std::string& path_or_name,
                         const std::vector<std::string>& settings = {});
    static Scenario parse(const std::string& toml, const std::vector<std::string>& settings = {});

    std::string game() const;
    std::string title() const;

    Fight play(std::uint64_t seed = 1, const std::vector<std::string>& forces = {}) const;
    Odds odds(std::int64_t fights = 1000, std::uint64_t first_seed = 1,
              const std::string& goal = "") const;
    Measured measure(const std::string& term, std::int64_t fights = 1000, // "damage(left)"
                     std::uint64_t first_seed = 1) const;

private:
    struct Parts;
    explicit Scenario(std::shared_ptr<const Parts> parts);

    std::shared_ptr<const Parts> parts_;
};

} // namespace rollscope::engine

#pragma GCC visibility pop
