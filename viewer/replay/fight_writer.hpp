// What the Copy and CSV buttons of a fight's lists write.
#pragma once

#include "engine/report/results/fight_tables.hpp"
#include "engine/report/results/text_parts.hpp"
#include "engine/report/wording.hpp"
#include "viewer/model/playback/tracks.hpp"
#include "viewer/ui/result_buttons.hpp"

namespace rollscope::viewer {

// It keeps the fight alive, and `table_of` must own whatever else it uses. `part` follows the
// fight's title.
inline ResultWriter fight_writer(std::shared_ptr<const Recording> recording, std::string part,
                                 std::function<ResultTable(const Recording&)> table_of) {
    return [fight = std::move(recording), part = std::move(part),
            table_of = std::move(table_of)](ResultForm form) {
        const ResultTable table = table_of(*fight);
        if (form == ResultForm::csv) return table.csv();
        return standalone_text(fight_title(fight->timeline.header()) + " · " + part, table.text(),
                               fight->trust);
    };
}

} // namespace rollscope::viewer
