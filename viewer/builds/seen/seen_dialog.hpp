// The dialog "Check against my game": a skill, a target and a number, and what the model says.
#pragma once

#include "engine/report/seen_report.hpp"
#include "viewer/model/document/session.hpp"
#include "viewer/ui/box.hpp"
#include "viewer/ui/wish.hpp"

namespace rollscope::viewer {

class SeenDialog {
public:
    // It keeps its last question, if that was of the same fighter.
    void open(const Scenario& scenario, std::size_t attacker);
    Wish draw(Session& session);
    bool busy() const { return job_.busy(); }

private:
    struct Words {
        std::string verdict;
        std::vector<std::string> details;
        std::vector<SeenLine> lines;
        std::vector<std::string> explanations;
        std::string nearest;
        std::string scope;
    };

    void choose_attacker(const Scenario& scenario, std::size_t attacker);
    void draw_question(Box& box, const Scenario& scenario);
    void follow(const Scenario& scenario);
    void show_answer(const SeenCheck& check) const;
    Wish draw_buttons(Box row, Session& session);

    std::shared_ptr<const Matchup> asked_of_;
    std::size_t attacker_ = 0;
    std::size_t target_ = 0;
    std::vector<AccountEntry> skills_;
    std::size_t skill_ = 0;
    std::string typed_;
    std::string entered_; // what is being checked
    bool to_open_ = false;
    bool to_focus_ = false;
    Job<SeenCheck> job_;
    std::optional<Words> words_; // of the answer
};

} // namespace rollscope::viewer
