// The dialog in which the user gives a fighter its moves and their weights.
#pragma once

#include "viewer/builds/form.hpp"
#include "viewer/model/document/moves.hpp"

namespace rollscope::viewer {

// Makes the edit, with these keys on the fighter.
using EditWithKeys = std::function<Checked<Scenario>(const Scenario&, const Value& keys)>;

struct MovesQuestion {
    std::string path; // of the control that asked
    std::string name; // of whoever gets the moves
    Value fighter;    // with at least its side and its kind
    const Field* field = nullptr;
    Moves moves;        // to start from
    Value figures;      // further numbers of the fighter's that are guessed with them
    bool known = false; // the game has moves for it, which these are to replace
    EditWithKeys edit;
};

// A row of such a list, with no controls.
void draw_move_share(Box row, const Moves& moves, const WeightedMove& move);

class MovesDialog {
public:
    void ask(const Scenario& scenario, MovesQuestion question);
    void draw(const Scenario& scenario, Form& form, const Looks& looks);

private:
    void draw_content(Box box, const Scenario& scenario, Form& form);
    void show_moves(const Scenario& scenario);
    void draw_number(const std::string& id, Box box, const Field& field, int& number);
    void pick_move(const Scenario& scenario);
    void pick_model(const Scenario& scenario);

    std::optional<MovesQuestion> question_;
    std::shared_ptr<const Matchup> asked_of_;
    bool to_open_ = false;
    std::string refusal_;
    std::string typing_id_;
    std::string typing_;
    EntryPicker picker_; // it stands in for the dialog while it is open
};

} // namespace rollscope::viewer
