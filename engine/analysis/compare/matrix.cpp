#include "engine/analysis/compare/matrix.hpp"

#include "engine/analysis/odds/odds_report.hpp"
#include "engine/scenario/edit.hpp"
#include "engine/scenario/library/copies.hpp"
#include "engine/schema/checker.hpp"

namespace rollscope {
namespace {

std::vector<Matrix::Preset> presets_for(const Scenario& scenario, Side side,
                                        std::span<const std::string> wanted) {
    std::vector<Matrix::Preset> all;
    std::vector<Matrix::Preset> chosen;
    for (const auto& [key, entry] : (*scenario.content)["presets"].members()) {
        if (!suits(*scenario.game, entry, side)) continue;
        // One that cannot play is passed over, or refused with the reason if it was asked for.
        if (std::ranges::contains(wanted, key))
            chosen.emplace_back(key, entry["name"].text());
        else if (!scenario.game->gap_in(*scenario.content, "presets", key))
            all.emplace_back(key, entry["name"].text());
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

std::optional<double> Matrix::mean_of_row(std::size_t row) const {
    if (!finished && (row + 1 == left.size() || at(row + 1, 0).fights == 0)) return std::nullopt;
    std::int64_t met = 0;
    std::int64_t fights = 0;
    for (std::size_t column = 0; column < right.size(); ++column) {
        met += at(row, column).met.count;
        fights += at(row, column).fights;
    }
    return share_of(met, fights).value;
}

Checked<Scenario> preset_against(const Scenario& scenario, const std::string& left,
                                 const std::string& right, Teammates teammates) {
    Value written = scenario.written;
    for (const Side side : {Side::left, Side::right}) {
        const Value fighter = Value::Table{{"preset", side == Side::left ? left : right}};
        const auto first =
            std::ranges::find(scenario.matchup->header().fighters, side, &Fighter::side);
        if (teammates == Teammates::kept)
            replace_fighter(written, *scenario.game, *first, fighter);
        else
            replace_side(written, *scenario.game, side, {&fighter, 1});
    }
    return resolve_edit(scenario, std::move(written));
}

Checked<Matrix> analyse(const MatrixRequest& request, const Workers& workers,
                        const SoFar<Matrix>& so_far) {
    auto with_own = with_copies(request.scenario, character_collection, request.presets);
    if (!with_own) return std::unexpected{std::move(with_own.error())};
    const Scenario scenario = lean_copy(std::move(*with_own));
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
    const std::size_t cells = matrix.cells.size();
    const auto share = [&](std::size_t part) {
        return static_cast<double>(part) / static_cast<double>(cells);
    };
    const auto play_cell = [&](std::size_t i, const Scenario& pair) {
        return analyse(OddsRequest{pair, request.goal, {request.first_seed, request.fights}},
                       workers.part(share(i), share(i + 1)))
            .transform([&](const Odds& odds) {
                if (!odds.measured()) return;
                matrix.cells[i] = cell_from(odds);
                matrix.unfinished.merge(odds.unfinished());
                matrix.trust.add(trust_in(pair));
            });
    };
    // Whoever is told may copy all the cells, so a large matrix does not tell of each.
    const std::size_t cells_to_a_telling = 1 + cells / 256;
    Checked<void> played;
    run_until_stopped(workers.stop, [&] {
        for (std::size_t i = 0; i < cells && played; ++i) {
            played = preset_against(scenario, matrix.left[i / matrix.right.size()].key,
                                    matrix.right[i % matrix.right.size()].key, request.teammates)
                         .and_then(std::bind_front(play_cell, i));
            if (so_far && i % cells_to_a_telling == 0 && matrix.measured()) so_far(matrix);
        }
    });
    matrix.finished = cells == 0 || matrix.cells.back().fights == request.fights;
    if (so_far && !matrix.finished && matrix.measured()) so_far(matrix);
    return played.transform([&] { return std::move(matrix); });
}

} // namespace rollscope
