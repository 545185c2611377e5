// The search for a better loadout: its limits, and the finalists to apply or save.
#pragma once

#include "viewer/compare/parts.hpp"
#include "viewer/model/jobs/search_form.hpp"

namespace rollscope::viewer {

// A search is long, so it waits to be asked, and goes on while other tabs are shown.
class LoadoutPage {
public:
    Wish draw(const PageRoom& room);
    void face(const Scenario& scenario, const std::string& preset);

    void poll() { job_.poll(); }
    bool busy() const { return job_.busy(); }
    const BestLoadouts* best() const {
        return job_.answer() && job_.answer()->finished ? job_.answer() : nullptr;
    }

private:
    void start(Session& session);
    void show_settings(const PageRoom& room);
    void pick_opponents(const PageRoom& room);
    void show_choices(const PageRoom& room, const SlotChoices& slots);
    void pick_owned(const PageRoom& room, const SlotChoices& slots);
    void show_finalists(const PageRoom& room) const;
    void show_finalist(const PageRoom& room, std::size_t rank) const;
    Checked<Scenario> with_finalist(const Scenario& scenario, std::size_t rank) const;

    std::size_t fighter_ = 0;
    Effort effort_;
    SearchForm form_;
    std::optional<OptimizeRequest> searched_; // what the answer is about
    Job<BestLoadouts> job_;
};

} // namespace rollscope::viewer
