#include "engine/analysis/compare/matrix.hpp"

#include "engine/analysis/odds/odds_report.hpp"
#include "engine/scenario/edit.hpp"
#include "engine/schema/checker.hpp"

namespace rollscope {
namespace {

std::vector<Matrix::Preset> presets_for(const Scenario& scenario, Side side,
                                        std::span<const std::string> wanted) {
    std::vector<Matrix::Preset> all;
    std::vector<Matrix::Preset> chosen;
    for (const auto& [key, entry] : (*scenario.content)["presets"].members()) {
        if (!suits(*scenario.game, entry, side)) continue;
        all.emplace_back(key, entry["name"].text());
        if (std::ranges::contains(wanted, key)) chosen.push_back(all.back());
    }
    return chosen.empty() ? all : chosen;
}

Matrix::Tile cell_from(const Odds& odds) {
    Matrix::Tile cell{.fights = odds.fights, .met = odds.met, .mean_rounds = mean_rounds(odds)};
    for (std::size_t i = 0; i < count_of<Outcome>; ++i)
        cell.outcomes[i] = odds.outcome(static_cast<Outcome>(i));
    return cell;
}

} // namespace

double Matrix::mean_of_row(std::size_t row) const {
    std::int64_t met = 0;
    std::int64_t fights = 0;
    for (std::size_t column = 0; column < right.size(); ++column) {
        met += at(row, column).met.count;
        fights += at(row, column).fights;
    }
    return share_of(met, fights).value;
}

Checked<Scenario> preset_against(const Scenario& scenario, const std::string& left,
                                 const std::string& right) {
    Value written = scenario.written;
    for (const Side side : {Side::left, Side::right}) {
        const Value fighter = Value::Table{{"preset", side == Side::left ? left : right}};
        replace_side(written, *scenario.game, side, {&fighter, 1});
    }
    return resolve(std::move(written));
}

Checked<Matrix> analyse(const MatrixRequest& request, const Workers& workers,
                        const SoFar<Matrix>& so_far) {
    const Scenario& scenario = request.scenario;
    Problems problems;
    std::vector<std::string> wanted(request.presets.size());
    std::ranges::transform(request.presets, wanted.begin(), [&](const Value& name) {
        return check(name, field::reference("", "preset", "presets"), "", *scenario.content,
                     problems)
            .text();
    });
    if (!problems.empty()) return std::unexpected{std::move(problems)};

    Matrix matrix{presets_for(scenario, Side::left, wanted),
                  presets_for(scenario, Side::right, wanted)};
    matrix.cells.resize(matrix.left.size() * matrix.right.size());
    matrix.trust.warnings = scenario.warnings;
    const auto cells = static_cast<double>(matrix.cells.size());
    for (std::size_t i = 0; i < matrix.cells.size(); ++i) {
        const auto pair = preset_against(scenario, matrix.left[i / matrix.right.size()].key,
                                         matrix.right[i % matrix.right.size()].key);
        if (!pair) return std::unexpected{pair.error()};
        const auto played = static_cast<double>(i);
        const auto odds =
            analyse(OddsRequest{*pair, request.goal, {request.first_seed, request.fights}},
                    workers.part(played / cells, (played + 1) / cells));
        if (!odds) return std::unexpected{odds.error()};
        if (odds->fights < request.fights) return matrix;
        matrix.cells[i] = cell_from(*odds);
        matrix.unfinished.merge(odds->unfinished());
        matrix.trust.add(trust_in(*pair));
        if (so_far) so_far(matrix);
    }
    matrix.finished = true;
    return matrix;
}

} // namespace rollscope
