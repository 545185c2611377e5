// What the edits to an entry do to the odds, and the sweep of one of its numbers.
#pragma once

#include "viewer/builds/form.hpp"
#include "viewer/model/document/entry_facts.hpp"

namespace rollscope::viewer {

class EntryOdds {
public:
    void measure_from(const Scenario& scenario) { before_ = scenario; }
    void sweep(const Scenario& scenario, const std::string& path, double breadth = 1);
    void end_sweep();

    // It flows down a scrolling region. It follows the measure, the goal, or this fighter's side's
    // wins.
    void show(const Session& session, std::size_t fighter, Form& form);

    void suspend() {
        comparing_.suspend();
        sweeping_.suspend();
    }
    bool busy() const { return comparing_.busy() || sweeping_.busy(); }
    const Comparison* comparison() const { return comparing_.answer(); }
    const Sweep* swept() const { return sweep_ ? &*sweep_ : nullptr; }

private:
    void show_change(const Session& session, const Goal& goal, std::size_t fighter);
    void show_sweep(const Session& session, const Goal& goal, std::size_t fighter, Form& form);

    std::optional<Scenario> before_;
    Job<Comparison> comparing_;

    std::string swept_path_;
    double breadth_ = 1;
    SweepRange range_;
    Job<Sweep> sweeping_;
    std::optional<Sweep> sweep_; // it stays on show until the next has something
    Problems sweep_problems_;
    bool to_reveal_ = false;
};

} // namespace rollscope::viewer
