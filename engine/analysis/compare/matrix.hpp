// Every preset against every other, under a scenario's rules.
#pragma once

#include "engine/analysis/odds/odds.hpp"

namespace rollscope {

struct Matrix {
    struct Preset {
        std::string key;
        std::string name;

        bool operator==(const Preset&) const = default;
    };

    // What `odds` gives for the pair.
    struct Tile {
        std::int64_t fights = 0; // none while it has not been played
        Bin met;
        ByOutcome outcomes;
        double mean_rounds = 0;

        Share share() const { return share_of(met.count, fights); }
        bool operator==(const Tile&) const = default;
    };

    std::vector<Preset> left; // the rows: those that can be on that side
    std::vector<Preset> right;
    std::vector<Tile> cells; // row by row
    bool finished = false;
    Unfinished unfinished; // its seed is that of a fight in one of the cells
    Trust trust;           // of every pair that was played

    const Tile& at(std::size_t row, std::size_t column) const {
        return cells[row * right.size() + column];
    }
    bool measured() const { return finished || cells.front().fights > 0; }
    std::optional<double>
    mean_of_row(std::size_t row) const; // once a later row has begun, or all are done
    bool operator==(const Matrix&) const = default;
};

// Two presets fight one against one, or each in place of its side's first fighter.
enum class Teammates : std::uint8_t { dropped, kept };
constexpr auto names_of(Teammates) { return names("dropped", "kept"); }

struct MatrixRequest {
    using Answer = Matrix;
    static constexpr std::string_view key = "matrix";

    Scenario scenario;
    Goal goal;
    Value::List presets; // names as typed; a side that none of them suits gets every preset
    Seed first_seed = 1;
    std::int64_t fights = 1'000; // in each cell
    Teammates teammates = Teammates::dropped;
};

Checked<Scenario> preset_against(const Scenario& scenario, const std::string& left,
                                 const std::string& right,
                                 Teammates teammates = Teammates::dropped);

// When it is stopped it gives the first cells, of which the last may have fewer fights.
Checked<Matrix> analyse(const MatrixRequest& request, const Workers& workers = {},
                        const SoFar<Matrix>& so_far = {});

} // namespace rollscope
