// The Copy and CSV buttons that stand beside every result.
#pragma once

#include "viewer/model/jobs/job.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

class FileDialog;
class Session;

enum class ResultForm : bool { text, csv };

// Gives the terminal's text, or rows made by `csv_row`. Copy makes the text safe for a spreadsheet.
using ResultWriter = std::function<std::string(ResultForm)>;

// ID.copy and ID.csv, which take their room off the row's right. The file is offered as NAME.csv.
// `write` is called at the click; without one the buttons are disabled.
void result_buttons(const std::string& id, Box& row, std::string_view name,
                    const ResultWriter& write);

// The same for what is long to write. At the click `prepare` gives a writer that owns all it needs,
// which then runs off the drawing thread.
void long_result_buttons(const std::string& id, Box& row, std::string_view name,
                         const std::function<ResultWriter()>& prepare);

// One more button beside those, which saves what `prepare` gives as LABEL.csv.
void csv_button(const std::string& id, Box& row, std::string_view label, std::string_view hint,
                const std::function<ResultWriter()>& prepare);

// `titled_panel`, with the buttons in the title's row.
Box result_panel(const std::string& id, Box box, std::string_view title, std::string_view aside,
                 const ResultWriter& write);

// Does what the buttons ask for. The App has one.
class ResultExports {
public:
    void serve(Session& session, FileDialog& dialog); // in each frame, after the panels
    bool busy() const { return copying_.busy(); }

private:
    Job<std::string> copying_;
};

} // namespace rollscope::viewer
