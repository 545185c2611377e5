// "Why do I lose?" in the Odds tab: the causes, each with a fight to watch, and the break-even
// values.
#pragma once

#include "engine/analysis/odds/odds.hpp"
#include "engine/report/why/sentences.hpp"
#include "viewer/odds/break_even_table.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

// It works only while it is open and on show. The session must have a scenario.
class WhyPanel {
public:
    // The button that opens and closes it, in a scrolling region. It stands out at poor odds.
    void show_opener(const Odds* odds);
    bool is_open() const { return open_; }

    void draw(Box box, Session& session);
    void show_card(Session& session); // in a column, which scrolls to it as it opens
    Wish take_wish() { return std::exchange(wish_, Wish::none); }

    void poll(); // for every frame, before any drawing
    void report_to(Value& probe_state) const;
    bool busy() const { return job_.busy() || break_even_.job().busy(); }

private:
    bool shows_break_even() const { return !job_.busy() && !job_.cancelled(); }
    void follow(const Scenario& scenario);
    void show(Session& session);
    void show_head(const Session& session);
    void show_causes(Session& session);

    Wish wish_ = Wish::none;
    bool open_ = false;
    bool just_opened_ = false;
    bool shown_ = false; // since the last poll
    std::size_t fighter_ = 0;
    Job<Why> job_;
    Why why_;
    WhyWords words_;
    BreakEvenTable break_even_;
};

} // namespace rollscope::viewer
