// The page "My content": the scenario's own entries, the library's, and all that the fight uses.
#pragma once

#include "engine/scenario/library/library.hpp"
#include "viewer/builds/form.hpp"

namespace rollscope::viewer {

class ContentList {
public:
    // It flows down a scrolling region.
    void show(Session& session, Form& form);

private:
    void show_entry(const Scenario& scenario, Form& form, const std::string& id,
                    const EntryRef& entry, std::string_view aside);
    void show_library(const Scenario& scenario, Form& form);
    void show_kept(const Scenario& scenario, Form& form, const LibraryItem& item);

    std::shared_ptr<const Matchup> known_;              // what the lists are of
    std::vector<std::pair<EntryRef, std::string>> own_; // each with a few words on it
    std::vector<EntryRef> shipped_;                     // that the fight uses
    EntryRef renamed_;                                  // in the library
    std::string new_name_;
    bool to_focus_ = false;
    std::function<Checked<void>()> change_; // to the library, once its items are drawn
};

} // namespace rollscope::viewer
