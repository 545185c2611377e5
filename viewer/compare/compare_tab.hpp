// The Compare tab: the choice among its pages, and the goal and the measure that they follow.
#pragma once

#include "viewer/compare/loadout_page.hpp"
#include "viewer/compare/matrix_page.hpp"
#include "viewer/compare/pair_page.hpp"
#include "viewer/compare/weights_page.hpp"
#include "viewer/ui/condition_field.hpp"
#include "viewer/ui/measure_picker.hpp"

namespace rollscope::viewer {

enum class ComparePage : std::uint8_t { pair, weights, loadout, matrix };
constexpr auto names_of(ComparePage) { return names("compare", "weights", "loadout", "matrix"); }

class CompareTab {
public:
    Wish draw(Box box, Session& session, FileDialog& dialog, const Looks& looks);
    void turn_to(ComparePage page) { page_ = page; }

    // Each turns to its page, with one of the user's characters among its presets.
    void add_to_matrix(const Scenario& scenario, const std::string& character) {
        page_ = ComparePage::matrix;
        matrix_.include(scenario, character);
    }
    void add_to_search(const Scenario& scenario, const std::string& character) {
        page_ = ComparePage::loadout;
        loadout_.face(scenario, character);
    }

    // For a frame in which another tab is shown.
    void suspend() { suspend_all_but(std::nullopt); }
    bool busy() const {
        return pair_.busy() || weights_.busy() || loadout_.busy() || matrix_.busy();
    }

    Value state(const Game& game) const; // for the probe: the page's report, once it has settled

private:
    Wish draw_side_by_side(Box box, Session& session, FileDialog& dialog);
    Wish draw_in_one_column(Box box, Session& session, FileDialog& dialog);
    void draw_page_choice(Box box);
    Wish draw_page(const PageRoom& room);
    void suspend_all_but(std::optional<ComparePage> shown);

    ComparePage page_ = ComparePage::pair;
    ConditionField goal_;
    MeasurePicker measure_;
    EntryPicker picker_;
    PairPage pair_;
    WeightsPage weights_;
    LoadoutPage loadout_;
    MatrixPage matrix_;
};

} // namespace rollscope::viewer
