// What the pages of the Compare tab have in common.
#pragma once

#include "viewer/ui/analysis_parts.hpp"
#include "viewer/ui/entry_picker.hpp"
#include "viewer/ui/file_dialog.hpp"
#include "viewer/ui/trust_view.hpp"
#include "viewer/ui/wish.hpp"

namespace rollscope::viewer {

struct PageRoom {
    Box settings; // inside a panel
    Box results;
    Session& session;
    FileDialog& dialog;
    EntryPicker& picker;
};

// The first of two panels: that share of the width, or in the narrow layout of the height.
Box cut_first_result(Box& results, float share);

// Which of a page's three efforts is chosen. Until the user picks one it is the middle one, or in a
// large fight the least.
class Effort {
public:
    std::size_t in(const Scenario& scenario) const {
        return picked_.value_or(is_large_fight(scenario.matchup->header()) ? 0 : 1);
    }
    void show(const std::string& id, std::string_view title,
              std::span<const std::string_view> labels, const Scenario& scenario);

private:
    std::optional<std::size_t> picked_;
};

// Each flows down a scrolling region.
void show_options(const std::string& id, std::string_view title,
                  std::span<const std::string_view> labels, std::size_t& chosen);
void show_fighter_choice(const std::string& id, const Scenario& scenario, std::size_t& fighter);

} // namespace rollscope::viewer
