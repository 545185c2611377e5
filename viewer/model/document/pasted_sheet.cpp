#include "viewer/model/document/pasted_sheet.hpp"

#include "engine/base/text.hpp"
#include "engine/scenario/sheet/labels.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope::viewer {

void PastedSheet::follow(const std::string& text, const Scenario& scenario, std::size_t fighter) {
    if (text == text_ && scenario.matchup == matchup_ && fighter == fighter_) return;
    *this = {};
    text_ = text;
    matchup_ = scenario.matchup;
    fighter_ = fighter;
    if (const auto labels = SheetLabels::of(*scenario.game, Side::left))
        for (const Value& line : (*labels)->words()["example"].items())
            example_.push_back(line.text());
    if (text.find_first_not_of(" \t\r\n") == std::string::npos) return;

    auto read = read_sheet(text, scenario, fighter);
    if (!read) {
        refusal_ = "The text " + read.error().front().what;
        return;
    }
    reading_ = std::move(*read);
    notes_ = reading_->notes;
    if (reading_->read.empty()) return;
    auto refit = reading_->scenario ? Refit{*reading_->scenario}
                                    : refit_as_written(scenario, fighter, reading_->fighter);
    if (!refit) {
        refusal_ = "It cannot be used as it is: " + refit.error().front().what;
        return;
    }
    result_ = std::move(*refit);
    const auto value_in = [&](const Scenario& version, const SheetFigure& figure) {
        return version.resolved["fighters"].items()[fighter][figure.key];
    };
    // A list that loses something is not left as it was.
    std::erase_if(reading_->defaults, [&](const SheetFigure& figure) {
        return !reading_->scenario &&
               value_in(scenario, figure) != value_in(result_->scenario, figure);
    });
    if (!result_->dropped.empty())
        notes_.push_back(fmt::format("These no longer fit, and will be dropped: {}.",
                                     fmt::join(result_->dropped, ", ")));
}

std::string PastedSheet::summary() const {
    if (!reading_) return "";
    return fmt::format("{} read, {} not read", reading_->read.size(), reading_->unread.size());
}

} // namespace rollscope::viewer
